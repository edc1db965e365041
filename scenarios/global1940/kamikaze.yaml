title: Kamikaze
question: What can Japan do about a landing near home when it has no ship there?
variant: global1940
focus: [sz24, sz17, Japan]
exact_dice: true
position:
  board: empty
  round: 5
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  units:
    sz24: {US: "1 cruiser, 1 battleship, 1 transport, 1 infantry, 1 tank"}
    Iwo Jima: {Japan: 1 infantry}
steps:
  - note: >-
      The Americans sail for Iwo Jima, with two ships to bombard it. (The kamikaze rules are our reconstruction, made
      without the Pacific rulebook.)
    rule: europe1940.amphib.bombard
    move: ["1 cruiser, 1 battleship, 1 transport", sz24, sz17]
  - move: ["1 infantry, 1 tank", sz17, Iwo Jima]
  - note: >-
      Japan has six **kamikaze** strikes for the whole game. It can use them when an Ally attacks in, or lands from,
      one of six zones near home. Only surface warships can be struck, so the transport is safe.
    rule: global1940.base.kamikaze_when
    end_phase:
    expect: {question: {kind: kamikaze, power: Japan, options: {cruiser: 6, battleship: 6}}}
  - note: >-
      Japan sends two at the cruiser. Each hits on a 1 or 2, and one does. A strike also stops all bombardment from
      the zone, so the troops go in without the battleship's help. The tank wins the island anyway.
    rule: global1940.base.kamikaze_bombardment
    dice: 2 5   4 3  6
    answer: 2 cruisers
    expect:
      units: {sz17: {US: "1 battleship, 1 transport"}}
      owners: {Iwo Jima: US}
      sql: {"select count(*) from rolls where purpose = 'bombardment'": 0}
