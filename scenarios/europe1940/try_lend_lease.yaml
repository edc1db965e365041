title: Reopen the Arctic route
question: Two things keep the Soviet Union from its Lend-Lease bonus. Can Britain put both right in one turn?
variant: europe1940
focus: [sz109, sz125, sz126, Novgorod]
position:
  board: empty
  round: 5
  power: UK
  phase: combat_move
  wars: [[Germany, USSR]]
  units:
    sz125: {Germany: 1 submarine}
    sz109: {UK: 1 destroyer}
    sz111: {UK: 1 cruiser}
    Novgorod: {USSR: 4 infantry, UK: 1 fighter}
exercise:
  task: >-
    You are Britain. The Soviet Union earns 5 a turn if it holds Archangel, no Axis warship is in Sea Zone 125, and
    no ally has a unit on its soil. Win it that bonus this turn, and lose no unit. The first die will be a 1, and the rest 6s.
  hint:
    - A submarine strikes first, or slips away, unless a destroyer is in the battle. London's naval base gives ships a third move.
    - The fighter in Novgorod is the other trouble. The air base there gives it five moves, just enough for Scotland.
  dice: 1 6 6 6
  goal:
    - text: The Soviet Union meets its Lend-Lease objective.
      sql: {"select amount from objectives where rule = 'europe1940.objective.ussr_lend_lease'": 5}
    - text: Britain loses no unit.
      sql: {"select count(*) from losses where power = 'United Kingdom'": 0}
  moral: Help can cost more than it brings. One British fighter in Russia takes 5 IPCs a turn from Moscow.
  solution:
    - note: Only the destroyer can make the submarine fight. The naval base gives it the three moves that it needs.
      rule: europe1940.sub.destroyer_cancels
      move: [1 destroyer, sz109, sz125]
    - note: It hits, and the submarine misses.
      end_phase:
    - note: The fighter flies round the North Cape to Scotland, and Soviet soil is clear of allies.
      rule: europe1940.objective.ussr_lend_lease
      move: [1 fighter, Novgorod, Scotland]
  wrong:
    - [move: [1 destroyer, sz109, sz125], end_phase]
    - - move: [1 cruiser, sz111, sz125]
      - end_phase
      - answer: all
      - move: [1 fighter, Novgorod, Scotland]
