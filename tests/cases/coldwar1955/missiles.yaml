title: An air base launches one missile a turn, at units or a facility
variant: coldwar1955
rules:
  - coldwar1955.longrange.air_base_missile
  - coldwar1955.nuclear.delivery
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    Low Countries: {NATO: 9 infantry}
steps:
  - {nuke: [1 air base, East Germany, Low Countries], refused: coldwar1955.nuclear.delivery}
  - edit.tech: [Warsaw Pact, srbm]
  - nuke: [1 air base, East Germany, Low Countries]
  - {nuke: [1 air base, East Germany, Low Countries], refused: coldwar1955.longrange.air_base_missile}
  - nuke: {units: 1 air base, source: Leningrad, target: West Germany, facility: air base}
  - dice: 4444444 55555555 111111111111111
    skip_to: noncombat_move
    expect: {units: {Low Countries: {NATO: 2 infantry}}, damage: {West Germany: {air base: 15}}}
---
title: Ships need their own technology and a missile technology
variant: coldwar1955
rules:
  - coldwar1955.nuclear.delivery
  - coldwar1955.ruling.launchers
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [long_range_missile_tank]}
  units:
    B-2: {Warsaw Pact: '1 light cruiser, 1 submarine, 1 destroyer'}
    East Germany: {Warsaw Pact: '1 tank, 1 fighter'}
steps:
  - edit.tech: [Warsaw Pact, srbm]
  - {nuke: [1 light cruiser, B-2, Denmark], refused: coldwar1955.nuclear.delivery}
  - {nuke: [1 submarine, B-2, Denmark], refused: coldwar1955.nuclear.delivery}
  - {nuke: [1 destroyer, B-2, Denmark], refused: coldwar1955.nuclear.delivery}
  - {nuke: [1 tank, East Germany, Denmark], refused: coldwar1955.nuclear.delivery}
  - {nuke: [1 fighter, East Germany, Denmark], refused: coldwar1955.nuclear.delivery}
  - edit.tech: [Warsaw Pact, srbm, false]
  - edit.tech: [Warsaw Pact, guided_missile_cruisers]
  - edit.tech: [Warsaw Pact, ballistic_missile_submarine]
  - {nuke: [1 light cruiser, B-2, Denmark], refused: coldwar1955.nuclear.delivery}
  - {nuke: [1 submarine, B-2, Denmark], refused: coldwar1955.nuclear.delivery}
  - edit.tech: [Warsaw Pact, srbm]
  - edit.tech: [Warsaw Pact, mirv]
  - nuke: {units: 1 submarine, source: B-2, target: Denmark, missiles: 2}
    refused: coldwar1955.tech.mirv
  - nuke: ['1 light cruiser, 1 submarine', B-2, Denmark]
  - expect:
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 2}
---
title: An air base must be one's own and work, and fires though invaded
variant: coldwar1955
rules:
  - coldwar1955.ruling.launchers
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {NATO: [srbm]}
  damage: {France: {1 air base: 12}, United Kingdom: {1 air base: 11}}
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 1 tank, 3 infantry'}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - move: [1 tank, East Germany, West Germany]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - {nuke: [1 air base, France, East Germany], refused: coldwar1955.ruling.launchers}
  - {nuke: [1 air base, Japan, Vladivostok], refused: true}
  - nuke: [1 air base, United Kingdom, Bavaria]
  - nuke: [1 air base, West Germany, East Germany]
  - dice: 555555555555555 555555555555555 44 5555555555555
    skip_to: noncombat_move
    expect:
      units: {East Germany: {Warsaw Pact: '1 rocket artillery, 1 infantry'}}
      owners: {West Germany: Warsaw Pact}
---
title: MIRV launches 15 of any mix at one space, on its own turn only
variant: coldwar1955
rules:
  - coldwar1955.tech.mirv
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, mirv], NATO: [srbm, mirv]}
steps:
  - edit.stockpile: [Warsaw Pact, standard, 20]
  - nuke: {units: 1 air base, source: East Germany, target: France, missiles: 13}
  - {nuke: [1 air base, East Germany, Low Countries], refused: coldwar1955.tech.mirv}
  - nuke: {units: 1 air base, source: East Germany, target: France, weapon: thermonuclear, missiles: 2}
  - {nuke: [1 air base, East Germany, France], refused: coldwar1955.tech.mirv}
  - expect: {sql: {select sum(count) from strikes: 15}}
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - nuke: {units: 1 air base, source: France, target: East Germany, missiles: 2}
    refused: coldwar1955.longrange.air_base_missile
  - nuke: [1 air base, France, East Germany]
---
title: A submarine that must fight keeps its weapon
variant: coldwar1955
rules:
  - coldwar1955.tech.ballistic_missile_submarine
  - coldwar1955.longrange.interrupted
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, ballistic_missile_submarine]}
  units:
    B-2: {Warsaw Pact: 1 submarine}
    B-1: {NATO: 1 light cruiser}
    Low Countries: {NATO: 3 infantry}
steps:
  - nuke: [1 submarine, B-2, Low Countries]
  - {nuke: [1 submarine, B-2, Low Countries], refused: coldwar1955.longrange.exclusive}
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - counter_attack: [1 light cruiser, B-1, B-2]
  - end_phase: null
    expect:
      units: {Low Countries: {NATO: 3 infantry}}
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 4}
      log: NATO attacks B-2
---
title: With Sub-Surface Missile it submerges and launches
variant: coldwar1955
rules:
  - coldwar1955.tech.sub_surface_missile
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, ballistic_missile_submarine, sub_surface_missile]}
  units:
    B-2: {Warsaw Pact: 1 submarine}
    B-1: {NATO: 1 light cruiser}
    Low Countries: {NATO: 3 infantry}
steps:
  - nuke: [1 submarine, B-2, Low Countries]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - counter_attack: [1 light cruiser, B-1, B-2]
  - {end_phase: null, expect: {question: {kind: launch, power: Warsaw Pact}}}
  - dice: 44 5555555555555
    answer: submerge and launch
    expect:
      units: {Low Countries: {NATO: 1 infantry}, B-2: {Warsaw Pact: 1 submarine, NATO: 1 light cruiser}}
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 3}
      phase: noncombat_move
---
title: A destroyer keeps two boats from submerging to launch
variant: coldwar1955
rules:
  - coldwar1955.tech.sub_surface_missile
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, ballistic_missile_submarine, sub_surface_missile]}
  units:
    B-2: {Warsaw Pact: 3 submarine}
    B-1: {NATO: 1 destroyer}
    Low Countries: {NATO: 3 infantry}
steps:
  - nuke: [3 submarine, B-2, Low Countries]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - counter_attack: [1 destroyer, B-1, B-2]
  - {end_phase: null, expect: {question: {kind: launch, power: Warsaw Pact}}}
  - dice: 44 5555555555555 6 11
    answer: submerge and launch
    expect:
      units: {Low Countries: {NATO: 1 infantry}}
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 3}
---
title: One standard interceptor cancels 1 of 2 missiles
variant: coldwar1955
rules:
  - coldwar1955.tech.anti_ballistic_missile
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, mirv], NATO: [anti_ballistic_missile, salted_nuclear_weapon, enhanced_radiation_weapon]}
  units:
    France: {NATO: 1 aaa}
    Low Countries: {NATO: 9 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, standard, 6]
  - edit.stockpile: [NATO, standard, 2]
  - nuke: {units: 1 air base, source: East Germany, target: Low Countries, missiles: 2}
  - end_phase
  - {end_phase: null, expect: {question: {kind: interceptors, power: NATO, space: Low Countries}}}
  - dice: 444 555555555555
    answer: [{standard: 1}]
    expect:
      units: {Low Countries: {NATO: 6 infantry}}
      sql: {select count from stockpiles where power = 'NATO' and weapon = 'standard': 1, select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 4, 'select space, weapon, turns_left from fallout': [[Low Countries, standard, 2]]}
---
title: One salted interceptor cancels 1 of 2 missiles
variant: coldwar1955
rules:
  - coldwar1955.tech.anti_ballistic_missile
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, mirv], NATO: [anti_ballistic_missile, salted_nuclear_weapon, enhanced_radiation_weapon]}
  units:
    France: {NATO: 1 aaa}
    Low Countries: {NATO: 9 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, standard, 6]
  - edit.stockpile: [NATO, salted, 2]
  - nuke: {units: 1 air base, source: East Germany, target: Low Countries, missiles: 2}
  - end_phase
  - {end_phase: null, expect: {question: {kind: interceptors, power: NATO, space: Low Countries}}}
  - dice: 444 555555555555
    answer: [{salted: 1}]
    expect:
      units: {Low Countries: {NATO: 6 infantry}}
      sql: {select count from stockpiles where power = 'NATO' and weapon = 'salted': 1, select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 4, 'select space, weapon, turns_left from fallout': [[Low Countries, salted, 10], [Low Countries, standard, 2]]}
---
title: One thermonuclear interceptor cancels 3 of 4 missiles
variant: coldwar1955
rules:
  - coldwar1955.tech.anti_ballistic_missile
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, mirv], NATO: [anti_ballistic_missile, salted_nuclear_weapon, enhanced_radiation_weapon]}
  units:
    France: {NATO: 1 aaa}
    Low Countries: {NATO: 9 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, standard, 6]
  - edit.stockpile: [NATO, thermonuclear, 2]
  - nuke: {units: 1 air base, source: East Germany, target: Low Countries, missiles: 4}
  - end_phase
  - {end_phase: null, expect: {question: {kind: interceptors, power: NATO, space: Low Countries}}}
  - dice: 444 555555555555
    answer: [{thermonuclear: 1}]
    expect:
      units: {Low Countries: {NATO: 6 infantry}}
      sql: {select count from stockpiles where power = 'NATO' and weapon = 'thermonuclear': 1, select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 2, 'select space, weapon, turns_left from fallout': [[Low Countries, standard, 2]]}
---
title: One enhanced radiation interceptor cancels 5 of 6 missiles
variant: coldwar1955
rules:
  - coldwar1955.tech.anti_ballistic_missile
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, mirv], NATO: [anti_ballistic_missile, salted_nuclear_weapon, enhanced_radiation_weapon]}
  units:
    France: {NATO: 1 aaa}
    Low Countries: {NATO: 9 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, standard, 6]
  - edit.stockpile: [NATO, enhanced_radiation, 2]
  - nuke: {units: 1 air base, source: East Germany, target: Low Countries, missiles: 6}
  - end_phase
  - {end_phase: null, expect: {question: {kind: interceptors, power: NATO, space: Low Countries}}}
  - dice: 444 555555555555
    answer: [{enhanced_radiation: 1}]
    expect:
      units: {Low Countries: {NATO: 6 infantry}}
      sql: {select count from stockpiles where power = 'NATO' and weapon = 'enhanced_radiation': 1, select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 0, 'select space, weapon, turns_left from fallout': [[Low Countries, standard, 2]]}
---
title: AAA covers its own territory and its neighbours only, and an EMP intercepts nothing
variant: coldwar1955
rules:
  - coldwar1955.tech.anti_ballistic_missile
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm], NATO: [anti_ballistic_missile, nuclear_electromagnetic_pulse_weapon]}
  units:
    Denmark: {NATO: 1 aaa}
    Low Countries: {NATO: 3 infantry}
steps:
  - edit.stockpile: [NATO, emp, 1]
  - nuke: [1 air base, East Germany, Low Countries]
  - nuke: [1 air base, Leningrad, Denmark]
  - end_phase
  - end_phase: null
    expect:
      question: {kind: interceptors, power: NATO, space: Denmark, options: {standard: 1, thermonuclear: 1}}
  - dice: 44 5555555555555
    answer: [{standard: 1}]
    expect: {units: {Low Countries: {NATO: 1 infantry}, Denmark: {NATO: 1 aaa}}}
---
title: A light cruiser intercepts only with both technologies
variant: coldwar1955
rules:
  - coldwar1955.tech.advanced_anti_air_cruiser
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm], NATO: [anti_ballistic_missile]}
  units:
    NA-8: {NATO: 1 light cruiser}
    Low Countries: {NATO: 3 infantry}
steps:
  - nuke: [1 air base, East Germany, Low Countries]
  - dice: '555555555555555'
    skip_to: noncombat_move
    expect: {sql: {select count from stockpiles where power = 'NATO' and weapon = 'standard': 4}}
  - edit.turn: [Warsaw Pact, combat_move]
  - edit.tech: [NATO, advanced_anti_air_cruiser]
  - nuke: [1 air base, East Germany, Low Countries]
  - skip_to: noncombat_move
    expect:
      sql: {select count from stockpiles where power = 'NATO' and weapon = 'standard': 3}
      units: {Low Countries: {NATO: 3 infantry}}
  - edit.turn: [Warsaw Pact, combat_move]
  - edit.tech: [NATO, anti_ballistic_missile, false]
  - nuke: [1 air base, East Germany, Low Countries]
  - dice: 4 55555555555555
    skip_to: noncombat_move
    expect: {units: {Low Countries: {NATO: 2 infantry}}}
---
title: A submarine intercepts only with both technologies
variant: coldwar1955
rules:
  - coldwar1955.tech.anti_ballistic_missile_submarine
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm], NATO: [anti_ballistic_missile]}
  units:
    NA-8: {NATO: 1 submarine}
    Low Countries: {NATO: 3 infantry}
steps:
  - nuke: [1 air base, East Germany, Low Countries]
  - dice: '555555555555555'
    skip_to: noncombat_move
    expect: {sql: {select count from stockpiles where power = 'NATO' and weapon = 'standard': 4}}
  - edit.turn: [Warsaw Pact, combat_move]
  - edit.tech: [NATO, anti_ballistic_missile_submarine]
  - nuke: [1 air base, East Germany, Low Countries]
  - skip_to: noncombat_move
    expect:
      sql: {select count from stockpiles where power = 'NATO' and weapon = 'standard': 3}
      units: {Low Countries: {NATO: 3 infantry}}
  - edit.turn: [Warsaw Pact, combat_move]
  - edit.tech: [NATO, anti_ballistic_missile, false]
  - nuke: [1 air base, East Germany, Low Countries]
  - dice: 4 55555555555555
    skip_to: noncombat_move
    expect: {units: {Low Countries: {NATO: 2 infantry}}}
---
title: Smart Rocks cancel any number of base and ship missiles free, but no rocket or bomb
variant: coldwar1955
rules:
  - coldwar1955.tech.smart_rocks
  - coldwar1955.ruling.ballistic_scope
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, guided_missile_cruisers, ballistic_missile_submarine], NATO: [smart_rocks]}
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 1 bomber'}
    B-2: {Warsaw Pact: '1 light cruiser, 1 submarine'}
    Denmark: {NATO: 3 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, standard, 5]
  - nuke: [1 air base, East Germany, Denmark]
  - nuke: ['1 light cruiser, 1 submarine', B-2, Denmark]
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - nuke: [1 bomber, East Germany, Denmark]
  - end_phase
  - {end_phase: null, expect: {question: {kind: intercepted, power: NATO, min: 0, max: 3}}}
  - dice: 4 55555555555555 44 5555555555555
    skip_to: noncombat_move
    expect:
      units: {Denmark: {Warsaw Pact: 1 bomber}}
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 0, select count from stockpiles where power = 'NATO' and weapon = 'standard': 4}
---
title: The option caps free cancellations
variant: coldwar1955
rules:
  - coldwar1955.ruling.ballistic_scope
options: {event_cards: false, free_cancellations: 2}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, mirv], NATO: [smart_rocks]}
  units:
    Denmark: {NATO: 3 infantry}
steps:
  - nuke: {units: 1 air base, source: East Germany, target: Denmark, missiles: 3}
  - end_phase
  - {end_phase: null, expect: {question: {kind: intercepted, power: NATO, max: 2}}}
  - {dice: 4 55555555555555, skip_to: noncombat_move, expect: {units: {Denmark: {NATO: 2 infantry}}}}
---
title: ASAT switches off Smart Rocks, and anti-ballistic fire comes last, with kinds hidden
variant: coldwar1955
rules:
  - coldwar1955.tech.asat
  - coldwar1955.ruling.interception
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, asat], NATO: [smart_rocks, anti_ballistic_missile]}
  units:
    Denmark: {NATO: '1 aaa, 2 infantry'}
steps:
  - nuke: [1 air base, East Germany, Denmark, thermonuclear]
  - end_phase
  - {end_phase: null, expect: {question: {kind: intercepted, power: NATO}}}
  - {answer: 1, expect: {question: {kind: asat, power: Warsaw Pact}}}
  - {answer: switch off, expect: {question: {kind: interceptors, power: NATO}}}
  - answer: [{standard: 1}]
    expect:
      phase: noncombat_move
      units: {Denmark: {NATO: '1 aaa, 2 infantry'}}
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'thermonuclear': 1, 'select space, weapon, turns_left from fallout': []}
      not_in_log: sets off
---
title: ASAT may let Smart Rocks work
variant: coldwar1955
rules:
  - coldwar1955.tech.asat
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, asat], NATO: [smart_rocks]}
  units:
    Denmark: {NATO: 2 infantry}
steps:
  - nuke: [1 air base, East Germany, Denmark]
  - end_phase
  - end_phase
  - answer: 1
  - {answer: allow, expect: {phase: noncombat_move, units: {Denmark: {NATO: 2 infantry}}}}
---
title: Brilliant Pebbles cannot be switched off, and serve a third power too
variant: coldwar1955
rules:
  - coldwar1955.tech.brilliant_pebbles
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm, asat], China: [brilliant_pebbles]}
  units:
    Denmark: {NATO: 2 infantry}
steps:
  - nuke: [1 air base, East Germany, Denmark]
  - end_phase
  - {end_phase: null, expect: {question: {kind: intercepted, power: China}}}
  - answer: 1
    expect:
      phase: noncombat_move
      units: {Denmark: {NATO: 2 infantry}}
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 3}
