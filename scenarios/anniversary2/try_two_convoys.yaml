title: Two convoys
question: Which raider should go after which convoy?
variant: anniversary2
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Morocco Algeria: {Germany: 1 bomber}
    sz12: {Germany: 1 submarine}
    sz8: {UK: 1 battleship}
exercise:
  task: >-
    You are Germany. Raid both the British convoy in Sea Zone 8 and the American one in Sea Zone 11, without a battle.
    Your dice will be good.
  focus: [sz8, sz11, sz12, Morocco Algeria]
  hint:
    - Ships in a convoy's zone guard it, and must be fought first.
    - Submarines that come alone can slip past guards that have no destroyer.
  dice: 1 2  2 1
  goal:
    - {text: The UK loses 3 IPCs., treasuries: {UK: 40}}
    - {text: The United States loses 3 IPCs., treasuries: {US: 37}}
  solution:
    - note: The battleship has no destroyer with it, so the submarine can slip past.
      rule: anniversary2.convoy.subs_slip_past
      raid_convoy: [1 submarine, sz12, sz8]
    - note: The bomber takes the unguarded convoy. The way there and back uses all six of its moves.
      rule: anniversary2.ruling.convoy_space
      raid_convoy: [1 bomber, Morocco Algeria, sz11]
    - note: Each raider rolls two dice, and each convoy loses 3 IPCs.
      rule: anniversary2.convoy.damage
      skip_to: noncombat_move
  wrong:
    - [raid_convoy: [1 submarine, sz12, sz11], raid_convoy: [1 bomber, Morocco Algeria, sz8]]
    - [raid_convoy: [1 submarine, sz12, sz11], raid_convoy: [1 bomber, Morocco Algeria, sz11]]
  moral: A convoy loses at most 3 a raid, so spread your raiders. To guard one against submarines, use a destroyer.
