title: Every battle plays a round before any plays the next, in the order first chosen
variant: classic_house
rules:
  - classic_house.combat.lockstep
  - classic_house.ruling.round_sequence
  - classic_house.retreat.sequence
  - classic_house.base.dice
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 4 infantry}
    Caucasus: {USSR: 2 infantry}
    Karelia S.S.R.: {USSR: 2 infantry}
steps:
  - move: [2 infantry, Ukraine, Caucasus]
  - move: [2 infantry, Ukraine, Karelia]
  - end_phase:
    expect: {question: {kind: battle, power: Germany}}
  - dice: 2 2 3 3  2 2 3 3
    answer: Karelia
    expect: {question: {kind: retreat, power: Germany, space: Karelia}}
  - answer: press on
    expect: {question: {kind: retreat, power: Germany, space: Caucasus}}
  - answer: press on
    expect: {question: {kind: defender_retreat, power: USSR, space: Karelia}}
  - answer: stand
    expect: {question: {kind: defender_retreat, power: USSR, space: Caucasus}}
  - dice: 1 1 6 6  6 6 2 2
    answer: stand
    expect:
      phase: noncombat_move
      units: {Karelia: {Germany: 2 infantry}, Caucasus: {USSR: 2 infantry}}
      sql:
        SELECT battle, combat_round, role FROM rolls:
          [[1, 1, attacker], [1, 1, defender], [2, 1, attacker], [2, 1, defender],
           [1, 2, attacker], [1, 2, defender], [2, 2, attacker], [2, 2, defender]]
        SELECT space, rounds, outcome, attacker_loss, defender_loss FROM battles:
          [[Karelia S.S.R., 2, attacker, 0, 4], [Caucasus, 2, defender, 6, 0]]
---
title: The side that is hit picks its casualties, and they still fire
variant: classic_house
rules: [classic_house.base.casualties]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 1 tank}
    Caucasus: {USSR: '1 infantry, 1 tank'}
steps:
  - move: [1 tank, Ukraine, Caucasus]
  - dice: 3
    end_phase:
    expect: {question: {kind: casualties, power: USSR, options: {infantry: 1, tank: 1}}}
  - dice: 6 2
    answer: 1 tank
    expect: {units: {Caucasus: {USSR: 1 infantry}}}
---
title: Allies defend together, and the attacker picks if they disagree
variant: classic_house
rules: [classic_house.base.joint_defence]
options: {objections: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Caucasus: Germany}
  units:
    Caucasus: {Germany: 1 tank, Japan: 1 tank}
    Persia: {UK: 1 infantry, US: 1 infantry}
steps:
  - move: [1 tank, Caucasus, Persia]
  - dice: 1
    end_phase:
    expect: {question: {kind: casualties, power: UK}}
  - answer: 1 infantry [US]
    expect: {question: {kind: objection, power: US}}
  - answer: object
    expect: {question: {kind: casualties, power: Germany}}
  - dice: 6 2
    answer: 1 infantry [UK]
    expect: {units: {Persia: {US: 1 infantry}}}
---
title: An undefended territory falls before the first round, and nobody retreats to it
variant: classic_house
rules: [classic_house.ruling.undefended]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 3 infantry}
    Caucasus: {USSR: 2 infantry}
steps:
  - move: [2 infantry, Ukraine, Caucasus]
  - move: [1 infantry, Ukraine, Karelia]
  - dice: 6 6 6 6
    end_phase:
    expect:
      owners: {Karelia: Germany}
      sql: {"SELECT space, rounds FROM battles": [[Karelia S.S.R., 0], [Caucasus, 1]]}
  - answer: press on
    expect: {question: {kind: defender_retreat, options: [stand, retreat to Russia, retreat to Persia]}}
---
title: Artillery that wins alone goes back, and takes nothing
variant: classic_house
rules: [classic_house.tech.artillery_no_capture, classic_house.ruling.artillery_withdrawal]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '1 infantry, 1 artillery'}
    Caucasus: {USSR: 1 infantry}
steps:
  - move: ['1 infantry, 1 artillery', Ukraine, Caucasus]
  - dice: 2 2 1
    end_phase:
    expect: {question: {kind: casualties, default: {artillery: 1}}}
  - answer: 1 infantry
    expect: {owners: {Caucasus: USSR}, units: {Caucasus: , Ukraine: {Germany: 1 artillery}}}
---
title: Artillery that lands alone returns to its transport
variant: classic_house
rules: [classic_house.tech.artillery_no_capture, classic_house.ruling.artillery_withdrawal]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 1 artillery}
    Black Sea Zone: {Germany: 1 transport}
steps:
  - land: [1 artillery, Ukraine, Caucasus]
  - end_phase:
    expect: {owners: {Caucasus: USSR}, units: {Caucasus: , Black Sea Zone: {Germany: '1 transport, 1 artillery'}}}
---
title: In later rounds too, no battle gets ahead of another
variant: classic_house
rules: [classic_house.combat.lockstep]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 2 infantry}
    Caucasus: {USSR: 1 infantry}
    Karelia S.S.R.: {USSR: 1 infantry}
steps:
  - move: [1 infantry, Ukraine, Caucasus]
  - move: [1 infantry, Ukraine, Karelia]
  - end_phase:
  - dice: 6 6  6 6
    answer: Caucasus
  - answer: press on
  - answer: press on
  - answer: stand
  - dice: 6 6  6 6
    answer: stand
    expect: {sql: {"SELECT battle FROM rolls WHERE role = 'attacker'": [1, 2, 1, 2]}}
