title: Only fighters and jets scramble, once. The rest never fire, but can be casualties
variant: classic_house
rules:
  - classic_house.scramble.choice
  - classic_house.scramble.grounded
  - classic_house.ruling.scramble_once
  - classic_house.ruling.bomber_defence
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 3 tanks}
    Caucasus: {USSR: '1 infantry, 1 fighter, 1 jet, 1 bomber, 1 air transport'}
steps:
  - move: [3 tanks, Ukraine, Caucasus]
  - end_phase:
    expect: {question: {kind: scramble, power: USSR, options: {fighter: 1, jet: 1}, default: {fighter: 1, jet: 1}}}
  - dice: 1 6 6
    answer: none
    expect: {question: {kind: casualties, options: {infantry: 1, air transport: 1, fighter: 1, jet: 1, bomber: 1}}}
  - dice: 6
    answer: 1 bomber
  - answer: press on
  - dice: 6 6 6  6
    answer: stand
    expect: {question: retreat, units: {Caucasus: {Germany: 3 tanks, USSR: '1 infantry, 1 fighter, 1 jet, 1 air transport'}}}
---
title: With the option, aircraft may scramble in a later round
variant: classic_house
rules: [classic_house.ruling.scramble_once]
options: {scramble_each_round: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 1 destroyer, UK: '1 carrier, 1 fighter'}
steps:
  - end_phase:
  - dice: 6 6
    answer: none
  - answer: press on
  - answer: stand
    expect: {question: {kind: scramble, options: {fighter: 1}}}
  - answer: all
  - dice: 3  6
    answer: all
    expect: {phase: noncombat_move, has: {North Sea Zone: {UK: '1 carrier [carrying 1 fighter]', Germany: 0 destroyers}}}
---
title: Equal air forces all dogfight, at their defence values, apart from the surface battle
variant: classic_house
rules:
  - classic_house.air.interception
  - classic_house.dogfight.separate
  - classic_house.ruling.surface_hits_on_aircraft
  - classic_house.ruling.dogfight_matching
  - classic_house.ruling.dogfight_values
  - classic_house.tech.jets
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '1 infantry, 1 fighter, 1 jet'}
    Caucasus: {USSR: '2 infantry, 1 fighter, 1 jet'}
steps:
  - move: ['1 infantry, 1 fighter, 1 jet', Ukraine, Caucasus]
  - end_phase:
  - dice: 4 4
    answer: all
    expect: {question: {kind: casualties, power: USSR, options: {fighter: 1, jet: 1}, max: 1}}
  - dice: 4 5  6  1 1
    answer: 1 jet
    expect:
      units: {Caucasus: {Germany: '1 fighter, 1 jet', USSR: '2 infantry, 1 fighter'}}
      sql:
        SELECT purpose, hits_on FROM rolls:
          [[attacker_dogfight, 3], [attacker_dogfight, 4], [defender_dogfight, 3], [defender_dogfight, 4],
           [attacker, 1], [defender, 2]]
---
title: A table of dogfight values can be supplied
variant: classic_house
rules: [classic_house.ruling.dogfight_values]
overrides: {units: {fighter: {traits: {air_combat: 5}}}}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 1 fighter}
    Caucasus: {USSR: 1 fighter}
steps:
  - move: [1 fighter, Ukraine, Caucasus]
  - end_phase:
  - dice: 5 6
    answer: all
    expect: {units: {Caucasus: {Germany: 1 fighter}}}
---
title: Only the surplus may assault, and it is counted again in each round
variant: classic_house
rules:
  - classic_house.dogfight.commit
  - classic_house.dogfight.each_round
  - classic_house.ruling.dogfight_matching
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 3 fighters}
    Caucasus: {USSR: '1 infantry, 2 fighters, 1 bomber'}
steps:
  - move: [3 fighters, Ukraine, Caucasus]
  - end_phase:
  - answer: all
    expect: {question: {kind: ground_assault, power: Germany, min: 0, max: 1, default: {fighter: 1}}}
  - dice: 1 6 6  6 6
    answer: none
  - answer: press on
  - answer: stand
    expect: {question: {kind: ground_assault, max: 2}}
---
title: An aircraft that holds off neither fires nor can be hit, but the last of a side cannot
variant: classic_house
rules: [classic_house.dogfight.holding, classic_house.ruling.holding_limit, classic_house.aa.every_round]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '1 infantry, 1 fighter'}
    Karelia S.S.R.: {USSR: 2 infantry}
steps:
  - move: ['1 infantry, 1 fighter', Ukraine, Karelia]
  - end_phase:
    expect: {question: {kind: ground_assault, min: 0}}
  - dice: 6  1 1
    answer: none
    expect: {units: {Karelia: {Germany: 1 fighter, USSR: 2 infantry}}}
  - answer: press on
  - dice: 1
    answer: stand
    expect: {units: {Karelia: {USSR: 2 infantry}}}
---
title: The gun fires in every round, up to half the territory's value, and its victims do not fire
variant: classic_house
rules:
  - classic_house.aa.every_round
  - classic_house.aa.dice_limit
  - classic_house.base.aa_hit
  - classic_house.combat.two_phases
  - classic_house.combat.phase_one_kills
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '2 fighters, 1 jet'}
    Karelia S.S.R.: {USSR: 1 infantry}
steps:
  - move: ['2 fighters, 1 jet', Ukraine, Karelia]
  - end_phase:
  - dice: 1 2
    answer: all
    expect: {question: {kind: casualties, power: Germany, max: 1}}
  - dice: 6 6  6
    answer: 1 jet
  - answer: press on
  - answer: stand
  - dice: 2  6  6
    answer: 1 fighter
    expect:
      sql:
        SELECT purpose, len(dice) FROM rolls:
          [[defender_aa, 2], [attacker_assault, 2], [defender, 1], [defender_aa, 1], [attacker_assault, 1], [defender, 1]]
---
title: A damaged gun rolls fewer dice, and radar hits at 2
variant: classic_house
rules: [classic_house.aa.dice_limit, classic_house.tech.radar]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {USSR: [radar]}
  add: {Karelia S.S.R.: {USSR: 1 radar}}
  damage: {Karelia S.S.R.: {1 AA gun: 1}}
  units:
    Ukraine S.S.R.: {Germany: 2 fighters}
    Karelia S.S.R.: {USSR: 1 infantry}
steps:
  - move: [2 fighters, Ukraine, Karelia]
  - end_phase:
  - dice: 2  6  6
    answer: all
    expect: {units: {Karelia: {Germany: 1 fighter, USSR: 1 infantry}}}
---
title: Radar misses on 3
variant: classic_house
rules: [classic_house.tech.radar]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {USSR: [radar]}
  units:
    Ukraine S.S.R.: {Germany: 1 fighter}
    Karelia S.S.R.: {USSR: 1 infantry}
  add: {Karelia S.S.R.: {USSR: 1 radar}}
steps:
  - move: [1 fighter, Ukraine, Karelia]
  - dice: 3  6  6
    end_phase:
    expect: {has: {Karelia: {Germany: 1 fighter}}, question: retreat}
---
title: An assault picks its victim before the other fire, and the victim still fires
variant: classic_house
rules:
  - classic_house.assault.choose_target
  - classic_house.assault.rolled_first
  - classic_house.assault.exposed
  - classic_house.ruling.surface_hits_on_aircraft
  - classic_house.ruling.assault_targets
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '1 infantry, 1 fighter'}
    Caucasus: {USSR: '2 infantry, 1 tank, 1 bomber'}
steps:
  - move: ['1 infantry, 1 fighter', Ukraine, Caucasus]
  - end_phase:
  - answer: all
    expect: {question: {kind: aim, power: Germany, options: {tank: 1, infantry: 1}, default: {tank: 1}}}
  - dice: 3  1
    answer: 1 tank
    expect: {question: {kind: casualties, power: USSR, options: {infantry: 2, bomber: 1}}}
  - dice: 6 6 2
    answer: 1 infantry
    expect: {question: {kind: casualties, power: Germany, options: {infantry: 1, fighter: 1}}}
  - answer: 1 fighter
    expect: {units: {Caucasus: {Germany: 1 infantry, USSR: '1 infantry, 1 bomber'}}}
---
title: Spare hits on a target are wasted, and grounded aircraft are targets once nothing else is left
variant: classic_house
rules: [classic_house.ruling.assault_targets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 2 fighters}
    Caucasus: {USSR: '1 infantry, 1 bomber'}
steps:
  - move: [2 fighters, Ukraine, Caucasus]
  - end_phase:
  - dice: 1 1  6
    answer: all
    expect: {units: {Caucasus: {Germany: 2 fighters, USSR: 1 bomber}}}
  - answer: press on
  - answer: stand
  - dice: 3 6
    answer: all
    expect: {units: {Caucasus: {Germany: 2 fighters}}, owners: {Caucasus: USSR}}
---
title: Scrambled aircraft assault at their defence value, and land where they stood
variant: classic_house
rules: [classic_house.ruling.defender_assault, classic_house.ruling.defender_landing]
overrides: {units: {fighter: {defense: 5}}}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '1 infantry, 1 tank'}
    Caucasus: {USSR: '1 infantry, 1 fighter'}
steps:
  - move: ['1 infantry, 1 tank', Ukraine, Caucasus]
  - end_phase:
  - answer: all
  - answer: all
    expect: {question: {kind: aim, power: USSR}}
  - dice: 5  6 6  1
    answer: 1 tank
    expect: {phase: noncombat_move, units: {Caucasus: {USSR: '1 infantry, 1 fighter'}}}
---
title: A kamikaze adds 2, is lost, takes no hit, and keeps its target from firing
variant: classic_house
rules: [classic_house.kamikaze.dive, classic_house.kamikaze.suppresses, classic_house.ruling.kamikaze_details]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Manchuria: {Japan: '2 infantry, 1 fighter, 1 jet'}
    China: {US: '1 infantry, 2 tanks'}
steps:
  - move: ['2 infantry, 1 fighter, 1 jet', Manchuria, China]
  - end_phase:
  - answer: all
    expect: {question: {kind: dive, power: Japan, default: {}}}
  - answer: all
  - answer: 1 tank
  - dice: 5 6  6 6  1
    answer: 1 tank
    expect:
      units: {China: {Japan: 1 infantry, US: 1 infantry}}
      sql: {"SELECT unit, hits_on FROM rolls": [[fighter, 5], [jet, 6], [infantry, 1], [infantry, 2]]}
---
title: A dive that misses still costs the aircraft and the target's shot, but comes after the AA fire
variant: classic_house
rules: [classic_house.kamikaze.dive, classic_house.kamikaze.suppresses, classic_house.ruling.kamikaze_details]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Japan: {Japan: 2 fighters}
    Japan Sea Zone: {US: 1 battleship}
steps:
  - move: [2 fighters, Japan, Japan Sea Zone]
  - end_phase:
  - dice: 1
    answer: all
    expect: {question: {kind: dive, options: {fighter: 1}}}
  - dice: 6
    answer: all
    expect: {units: {Japan Sea Zone: {US: 1 battleship}}}
---
title: A defending Japanese fighter may dive too
variant: classic_house
rules: [classic_house.ruling.defender_assault]
exact_dice: true
position:
  board: empty
  power: United States
  phase: combat_move
  units:
    China: {US: 1 tank}
    Manchuria: {Japan: '1 infantry, 1 fighter'}
steps:
  - move: [1 tank, China, Manchuria]
  - end_phase:
  - answer: all
  - answer: all
  - dice: 5
    answer: all
    expect: {units: {Manchuria: {Japan: 1 infantry}}}
---
title: Unscrambled aircraft sink with their carrier, and scrambled ones find another place
variant: classic_house
rules: [classic_house.ruling.defender_landing, classic_house.ruling.scramble_once]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 2 submarines, UK: '1 carrier, 2 fighters'}
steps:
  - end_phase:
  - answer: attack
  - answer: 1 fighter
  - answer: none
  - dice: 1 6
    answer: none
    expect: {units: {North Sea Zone: {Germany: 2 submarines, UK: 1 fighter}}}
  - answer: retreat
  - answer: Baltic Sea Zone
    expect: {phase: noncombat_move, units: {North Sea Zone: , United Kingdom: {UK: 1 fighter}}}
---
title: A paratrooper drops after the AA fire, attacks at 2 throughout, and stays when the rest retreat
variant: classic_house
rules:
  - classic_house.para.drop
  - classic_house.para.bonus
  - classic_house.para.unarmed
  - classic_house.para.no_retreat
  - classic_house.ruling.paratroop_details
  - classic_house.ruling.paratroop_left_behind
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '2 infantry, 1 air transport'}
    Karelia S.S.R.: {USSR: 2 infantry}
steps:
  - airdrop: [1 infantry, Ukraine, Karelia]
  - move: [1 infantry, Ukraine, Karelia]
  - end_phase:
  - dice: 2  2 2  6 6
    answer: all
    expect: {units: {Karelia: {Germany: '2 infantry, 1 air transport', USSR: 1 infantry}}}
  - answer: retreat to Ukraine
    expect: {units: {Ukraine: {Germany: 1 infantry}}}
  - dice: 2  6
    answer: stand
    expect: {owners: {Karelia: Germany}}
---
title: A paratrooper and its aircraft can be casualties in the round of the drop
variant: classic_house
rules: [classic_house.para.unarmed, classic_house.ruling.paratroop_details]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '1 infantry, 1 air transport'}
    Caucasus: {USSR: 1 infantry}
steps:
  - airdrop: [1 infantry, Ukraine, Caucasus]
  - dice: 6  1
    end_phase:
    expect: {question: {kind: casualties, options: {infantry: 1, air transport: 1}}}
---
title: A paratrooper dies with its aircraft, even over an empty territory
variant: classic_house
rules: [classic_house.para.drop, classic_house.ruling.paratroop_details]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '1 infantry, 1 air transport'}
steps:
  - airdrop: [1 infantry, Ukraine, Karelia]
  - dice: 1
    end_phase:
    expect: {units: {Karelia: }, owners: {Karelia: USSR}}
---
title: A paratrooper does not drop from the dogfight, and goes home with its aircraft
variant: classic_house
rules:
  - classic_house.para.drop
  - classic_house.ruling.paratroop_details
  - classic_house.ruling.dogfight_matching
  - classic_house.ruling.dogfight_values
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '1 infantry, 1 air transport'}
    Caucasus: {USSR: 1 fighter}
steps:
  - airdrop: [1 infantry, Ukraine, Caucasus]
  - end_phase:
  - dice: 6
    answer: all
  - answer: withdraw aircraft
  - move: [1 air transport, Caucasus, Eastern Europe]
  - dice: 1  # The next power's research.
    end_phase:
    expect: {units: {Eastern Europe: {Germany: '1 infantry, 1 air transport'}}}
---
title: With the option, paratroops on the ground forbid a retreat
variant: classic_house
rules: [classic_house.ruling.paratroop_left_behind]
options: {paratroops_forbid_retreat: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '2 infantry, 1 air transport'}
    Caucasus: {USSR: 2 infantry}
steps:
  - airdrop: [1 infantry, Ukraine, Caucasus]
  - move: [1 infantry, Ukraine, Caucasus]
  - end_phase:
  - dice: 6 6  6 6
    answer: all
    expect: {question: defender_retreat}
---
title: Jets and supersubs can be bought once they are invented
variant: classic_house
rules: [classic_house.tech.jets, classic_house.tech.supersubs]
position: {power: Germany, phase: purchase}
steps:
  - buy: 1 jet
    refused: classic_house.unit.needs_technology
  - buy: 1 supersub
    refused: classic_house.unit.needs_technology
  - edit.tech: [Germany, jets]
  - edit.tech: [Germany, supersubs]
  - buy: 1 jet, 1 supersub
    expect: {treasuries: {Germany: 14}}
