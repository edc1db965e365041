title: Shore defence fires first, at +1, at the landing troops alone, and draws a bombardment at 4
variant: classic_house
rules:
  - classic_house.amphib.shore_defence
  - classic_house.amphib.shore_defence_targets
  - classic_house.amphib.bombardment
  - classic_house.ruling.phase_one_simultaneous
  - classic_house.ruling.bombardment_details
  - classic_house.combat.two_phases
  - classic_house.unit.destroyer_plain
  - classic_house.unit.battleship_damaged
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  damage: {Black Sea Zone: {1 battleship: 1}}
  units:
    Ukraine S.S.R.: {Germany: '2 infantry, 1 tank'}
    Black Sea Zone: {Germany: '1 transport, 2 battleships, 1 destroyer'}
    Caucasus: {USSR: '3 infantry, 1 bomber'}
steps:
  - land: [1 tank, Ukraine, Caucasus]
  - move: [2 infantry, Ukraine, Caucasus]
  - end_phase:
  - answer: all
    expect: {question: {kind: shore_defence, power: USSR, min: 0, max: 3}}
  - dice: 4
    answer: 2 infantry
    expect: {question: {kind: casualties, power: USSR}}
  - dice: 3 3  6 6  6
    answer: 1 infantry [shore defence]
    expect: {units: {Caucasus: {Germany: 2 infantry, USSR: '2 infantry, 1 bomber'}}}
  - answer: press on
  - dice: 6 6  6 6
    answer: stand
    expect:
      sql:
        SELECT purpose, hits_on, len(dice) FROM rolls:
          [[bombardment, 4, 1], [shore_defence, 3, 2], [attacker, 1, 2], [defender, 2, 1], [attacker, 1, 2], [defender, 2, 2]]
---
title: A quiet shore is bombarded at 2, and a grounded aircraft can take the hit
variant: classic_house
rules: [classic_house.amphib.bombardment, classic_house.ruling.bombardment_details]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 1 infantry}
    Black Sea Zone: {Germany: '1 transport, 2 battleships'}
    Caucasus: {USSR: '1 infantry, 1 bomber'}
steps:
  - land: [1 infantry, Ukraine, Caucasus]
  - end_phase:
  - answer: all
    expect: {question: {kind: shore_defence, default: {}}}
  - dice: 2 3
    answer: none
    expect: {question: {kind: casualties, options: {infantry: 1, bomber: 1}, max: 1}}
---
title: Troops land in the round after the sea battle, while the overland attack goes on
variant: classic_house
rules:
  - classic_house.amphib.sea_first
  - classic_house.amphib.lockstep
  - classic_house.ruling.late_landing
  - classic_house.ruling.bombardment_details
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 1 infantry}
    Black Sea Zone: {Germany: '1 transport, 1 tank, 1 battleship', USSR: 1 destroyer}
    Caucasus: {USSR: 1 infantry}
steps:
  - move: [1 tank, Black Sea Zone, Caucasus]
  - move: [1 infantry, Ukraine, Caucasus]
  - end_phase:
  - dice: 4 6  6 1
    answer: Black Sea Zone
    expect: {units: {Caucasus: {USSR: 1 infantry}}, question: {kind: retreat, options: [press on, call off the landing]}}
  - answer: press on
  - answer: stand
    expect: {question: shore_defence}
  - dice: 6  3 6
    answer: none
    expect:
      owners: {Caucasus: Germany}
      sql:
        SELECT combat_round, purpose FROM rolls WHERE space = 'Caucasus':
          [[1, attacker], [1, defender], [2, bombardment], [2, attacker], [2, defender]]
---
title: With the option, a battleship that has fought does not bombard
variant: classic_house
rules: [classic_house.ruling.bombardment_details]
options: {bombard_after_sea_battle: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Black Sea Zone: {Germany: '1 transport, 1 tank, 1 battleship', USSR: 1 destroyer}
    Caucasus: {USSR: 1 infantry}
steps:
  - move: [1 tank, Black Sea Zone, Caucasus]
  - dice: 4 6
    end_phase:
    expect: {question: shore_defence}
  - dice: 3 6
    answer: none
    expect: {owners: {Caucasus: Germany}}
---
title: Troops that come after the land battle is won land unopposed
variant: classic_house
rules: [classic_house.ruling.late_landing_unopposed]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 1 infantry}
    Black Sea Zone: {Germany: '1 transport, 1 tank, 1 destroyer', USSR: 1 destroyer}
    Caucasus: {USSR: 1 infantry}
steps:
  - move: [1 tank, Black Sea Zone, Caucasus]
  - move: [1 infantry, Ukraine, Caucasus]
  - end_phase:
  - dice: 1 6  3 6
    answer: Caucasus
    expect: {units: {Caucasus: {Germany: '1 infantry, 1 tank'}}, owners: {Caucasus: Germany}}
---
title: A retreat on land calls off the landing
variant: classic_house
rules: [classic_house.ruling.late_landing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 1 infantry}
    Black Sea Zone: {Germany: '1 transport, 1 tank, 1 destroyer', USSR: 1 destroyer}
    Caucasus: {USSR: 1 infantry}
steps:
  - move: [1 tank, Black Sea Zone, Caucasus]
  - move: [1 infantry, Ukraine, Caucasus]
  - end_phase:
  - dice: 6 6  3 6
    answer: Caucasus
  - answer: retreat to Ukraine
    expect:
      phase: noncombat_move
      units: {Caucasus: {USSR: 1 infantry}, Black Sea Zone: {Germany: '1 transport, 1 tank, 1 destroyer'}}
---
title: A submarine that stays in the battle keeps the troops aboard
variant: classic_house
rules: [classic_house.amphib.sea_first]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Black Sea Zone: {Germany: '1 transport, 1 tank, 1 carrier', USSR: '1 submarine, 1 destroyer'}
steps:
  - move: [1 tank, Black Sea Zone, Caucasus]
  - end_phase:
  - dice: 1 6
    answer: all
  - answer: press on
  - answer: none
  - answer: stand
  - answer: all
    expect: {phase: noncombat_move, units: {Caucasus: }, owners: {Caucasus: USSR}}
---
title: Troops land once the defending ships have retreated
variant: classic_house
rules: [classic_house.amphib.sea_first]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Black Sea Zone: {Germany: '1 transport, 1 tank, 1 destroyer', USSR: 1 destroyer}
steps:
  - move: [1 tank, Black Sea Zone, Caucasus]
  - dice: 6 6
    end_phase:
  - answer: press on
    expect: {owners: {Caucasus: USSR}}
  - answer: retreat to East Mediterranean Sea Zone
    expect: {owners: {Caucasus: Germany}}
---
title: Shore defence cannot hit aircraft
variant: classic_house
rules: [classic_house.amphib.shore_defence_targets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 1 fighter}
    Black Sea Zone: {Germany: '1 transport, 1 tank'}
    Caucasus: {USSR: 2 infantry}
steps:
  - move: [1 tank, Black Sea Zone, Caucasus]
  - move: [1 fighter, Ukraine, Caucasus]
  - end_phase:
  - answer: all
  - dice: 1 1  6
    answer: all
    expect: {units: {Caucasus: {Germany: 1 fighter, USSR: 2 infantry}}}
---
title: A second wave meets no shore defence
variant: classic_house
rules: [classic_house.amphib.shore_defence, classic_house.amphib.lockstep]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Karelia Sea Zone: {Germany: '1 transport, 1 tank'}
    Baltic Sea Zone: {Germany: '1 transport, 1 tank, 1 destroyer', UK: 1 destroyer}
    Karelia S.S.R.: {USSR: 1 infantry}
steps:
  - move: [1 tank, Karelia Sea Zone, Karelia]
  - move: [1 tank, Baltic Sea Zone, Karelia]
  - end_phase:
  - dice: 1 6  6 6
    answer: Baltic Sea Zone
  - answer: none
  - answer: press on
  - dice: 6 6  6
    answer: stand
    expect: {question: retreat, units: {Karelia: {Germany: 2 tanks, USSR: 1 infantry}}}
---
title: Nobody retreats from a landing that has yet to have a round
variant: classic_house
rules: [classic_house.ruling.late_landing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Black Sea Zone: {Germany: '1 transport, 1 tank, 1 destroyer', USSR: 1 destroyer}
    Caucasus: {USSR: 1 infantry}
steps:
  - move: [1 tank, Black Sea Zone, Caucasus]
  - dice: 3 6
    end_phase:
    expect: {question: shore_defence}
