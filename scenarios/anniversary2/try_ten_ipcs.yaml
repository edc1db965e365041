title: Ten IPCs without a shot
question: Can two quiet moves swing two national objectives?
variant: anniversary2
position:
  power: UK
  phase: noncombat_move
  units: {sz12: {UK: "1 submarine, 1 transport, 1 destroyer"}, sz13: null}
  add: {Caucasus: {UK: 1 fighter}}
exercise:
  task: >-
    You are the UK, in the noncombat move. Cost Italy its 5 IPCs for the Mediterranean, and win the Soviet Union back
    its 5 for Archangel.
  focus: [sz12, Italy, Russia, Persia, Egypt]
  hint:
    - Italy's bonus needs Sea Zones 13, 14 and 15 free of enemy surface warships.
    - The Soviet bonus needs no Allied units on any Soviet land.
  goal:
    - text: Italy meets no objective.
      sql: {"select sum(amount) from objectives where power = 'Italy'": 0}
    - text: The Soviet Union meets its objective for Archangel.
      sql: {"select sum(amount) from objectives where power = 'Soviet Union'": 5}
  solution:
    - note: Submarines and transports are not surface warships, so the destroyer goes.
      rule: anniversary2.base.objective_italy_sea
      move: [1 destroyer, sz12, sz13]
    - note: One British fighter in the Caucasus was costing the Soviet Union 5 IPCs a turn. It leaves.
      rule: anniversary2.base.objective_soviet_archangel
      move: [1 fighter, Caucasus, Persia]
  wrong:
    - [move: [1 submarine, sz12, sz13], move: [1 fighter, Caucasus, Persia]]
    - [move: [1 destroyer, sz12, sz13], move: [1 fighter, Caucasus, Russia]]
  moral: Objectives are checked when their owner collects. Italy has its own turn in which to sink that destroyer.
