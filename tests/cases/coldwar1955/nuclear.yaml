title: The opening stockpiles, and who may buy and use what
variant: coldwar1955
rules:
  - coldwar1955.setup.stockpile
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: purchase
  wars: [[China, NATO]]
  units:
    Kwangtung: {China: 1 rocket artillery}
steps:
  - expect:
      sql: {'select power, weapon, count from stockpiles where count > 0': [[Warsaw Pact, standard, 4], [Warsaw Pact, thermonuclear, 2], [NATO, standard, 4], [NATO, thermonuclear, 2]]}
  - edit.treasury: [China, 99]
  - {buy_weapons: standard, refused: coldwar1955.purchase.nuclear}
  - {buy_weapons: thermonuclear, refused: coldwar1955.purchase.nuclear}
  - edit.stockpile: [China, standard, 1]
  - end_phase
  - {nuke: [1 rocket artillery, Kwangtung, Hong Kong], refused: coldwar1955.setup.stockpile}
  - edit.turn: [NATO, purchase]
  - buy_weapons: standard
  - buy_weapons: thermonuclear
  - expect: {treasuries: {NATO: 50}}
---
title: Weapons are paid for at once and arrive with mobilization
variant: coldwar1955
rules:
  - coldwar1955.purchase.nuclear
  - coldwar1955.nuclear.stockpile
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: purchase
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
steps:
  - edit.stockpile: [Warsaw Pact, standard, 0]
  - {buy_weapons: [standard, 5], refused: coldwar1955.purchase.nuclear}
  - {buy_weapons: salted, refused: coldwar1955.purchase.nuclear}
  - buy_weapons: [standard, 4]
  - {end_phase: null, expect: {treasuries: {Warsaw Pact: 3}}}
  - {nuke: [1 rocket artillery, East Germany, Denmark], refused: coldwar1955.nuclear.stockpile}
  - skip_to: noncombat_move
    expect:
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 0}
  - end_turn: null
    expect:
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 4}
---
title: China buys and uses standard weapons, at 24, once it has researched them
variant: coldwar1955
rules:
  - coldwar1955.tech.standard_nuclear_weapon
  - coldwar1955.ruling.nuclear_prices
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: purchase
  wars: [[China, NATO]]
  technologies: {China: [atomic_pile]}
  treasuries: {China: 100}
  units:
    Kwangtung: {China: 1 rocket artillery}
steps:
  - edit.stockpile: [China, standard, 1]
  - {buy_weapons: standard, refused: coldwar1955.purchase.nuclear}
  - edit.tech: [China, standard_nuclear_weapon]
  - buy_weapons: standard
  - {end_phase: null, expect: {treasuries: {China: 76}}}
  - edit.tech: [China, standard_nuclear_weapon, false]
  - {nuke: [1 rocket artillery, Kwangtung, Hong Kong, standard], refused: coldwar1955.setup.stockpile}
  - edit.tech: [China, standard_nuclear_weapon]
  - nuke: [1 rocket artillery, Kwangtung, Hong Kong, standard]
  - expect: {sql: {select count from stockpiles where power = 'China' and weapon = 'standard': 0}}
---
title: China buys and uses thermonuclear weapons, at 50, once it has researched them
variant: coldwar1955
rules:
  - coldwar1955.tech.thermonuclear_weapon
  - coldwar1955.ruling.nuclear_prices
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: purchase
  wars: [[China, NATO]]
  technologies: {China: [atomic_pile]}
  treasuries: {China: 100}
  units:
    Kwangtung: {China: 1 rocket artillery}
steps:
  - edit.stockpile: [China, thermonuclear, 1]
  - {buy_weapons: thermonuclear, refused: coldwar1955.purchase.nuclear}
  - edit.tech: [China, thermonuclear_weapon]
  - buy_weapons: thermonuclear
  - {end_phase: null, expect: {treasuries: {China: 50}}}
  - edit.tech: [China, thermonuclear_weapon, false]
  - nuke: [1 rocket artillery, Kwangtung, Hong Kong, thermonuclear]
    refused: coldwar1955.setup.stockpile
  - edit.tech: [China, thermonuclear_weapon]
  - nuke: [1 rocket artillery, Kwangtung, Hong Kong, thermonuclear]
  - expect:
      sql: {select count from stockpiles where power = 'China' and weapon = 'thermonuclear': 0}
---
title: Warsaw Pact buys and uses salted weapons, at 33, once it has researched them
variant: coldwar1955
rules:
  - coldwar1955.tech.salted_nuclear_weapon
  - coldwar1955.ruling.nuclear_prices
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: purchase
  wars: [[Warsaw Pact, NATO]]
  treasuries: {Warsaw Pact: 100}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
steps:
  - edit.stockpile: [Warsaw Pact, salted, 1]
  - {buy_weapons: salted, refused: coldwar1955.purchase.nuclear}
  - edit.tech: [Warsaw Pact, salted_nuclear_weapon]
  - buy_weapons: salted
  - {end_phase: null, expect: {treasuries: {Warsaw Pact: 67}}}
  - edit.tech: [Warsaw Pact, salted_nuclear_weapon, false]
  - nuke: [1 rocket artillery, East Germany, West Germany, salted]
    refused: coldwar1955.setup.stockpile
  - edit.tech: [Warsaw Pact, salted_nuclear_weapon]
  - nuke: [1 rocket artillery, East Germany, West Germany, salted]
  - expect: {sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'salted': 0}}
---
title: Warsaw Pact buys and uses enhanced radiation weapons, at 50, once it has researched them
variant: coldwar1955
rules:
  - coldwar1955.tech.enhanced_radiation_weapon
  - coldwar1955.ruling.nuclear_prices
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: purchase
  wars: [[Warsaw Pact, NATO]]
  treasuries: {Warsaw Pact: 100}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
steps:
  - edit.stockpile: [Warsaw Pact, enhanced_radiation, 1]
  - {buy_weapons: enhanced_radiation, refused: coldwar1955.purchase.nuclear}
  - edit.tech: [Warsaw Pact, enhanced_radiation_weapon]
  - buy_weapons: enhanced_radiation
  - {end_phase: null, expect: {treasuries: {Warsaw Pact: 50}}}
  - edit.tech: [Warsaw Pact, enhanced_radiation_weapon, false]
  - nuke: [1 rocket artillery, East Germany, West Germany, enhanced_radiation]
    refused: coldwar1955.setup.stockpile
  - edit.tech: [Warsaw Pact, enhanced_radiation_weapon]
  - nuke: [1 rocket artillery, East Germany, West Germany, enhanced_radiation]
  - expect:
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'enhanced_radiation': 0}
---
title: Warsaw Pact buys and uses emp weapons, at 25, once it has researched them
variant: coldwar1955
rules:
  - coldwar1955.tech.nuclear_electromagnetic_pulse_weapon
  - coldwar1955.ruling.nuclear_prices
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: purchase
  wars: [[Warsaw Pact, NATO]]
  treasuries: {Warsaw Pact: 100}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
steps:
  - edit.stockpile: [Warsaw Pact, emp, 1]
  - {buy_weapons: emp, refused: coldwar1955.purchase.nuclear}
  - edit.tech: [Warsaw Pact, nuclear_electromagnetic_pulse_weapon]
  - buy_weapons: emp
  - {end_phase: null, expect: {treasuries: {Warsaw Pact: 75}}}
  - edit.tech: [Warsaw Pact, nuclear_electromagnetic_pulse_weapon, false]
  - {nuke: [1 rocket artillery, East Germany, West Germany, emp], refused: coldwar1955.setup.stockpile}
  - edit.tech: [Warsaw Pact, nuclear_electromagnetic_pulse_weapon]
  - nuke: [1 rocket artillery, East Germany, West Germany, emp]
  - expect: {sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'emp': 0}}
---
title: A price can be overridden
variant: coldwar1955
rules:
  - coldwar1955.ruling.nuclear_prices
options: {event_cards: false}
overrides: {thresholds: {price_standard: 10}}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: purchase
  wars: [[Warsaw Pact, NATO]]
steps:
  - buy_weapons: standard
  - expect: {treasuries: {Warsaw Pact: 89}}
---
title: A standard weapon rolls 15 dice at 4, and its fallout takes 2 a turn for 2
variant: coldwar1955
rules:
  - coldwar1955.nuclear.standard
  - coldwar1955.fallout.standard
  - coldwar1955.ruling.fallout_clock
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Low Countries: {NATO: 40 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, standard, 1]
  - nuke: [1 rocket artillery, East Germany, Low Countries, standard]
  - dice: 4444444444444 55
    skip_to: noncombat_move
    expect: {units: {Low Countries: {NATO: 27 infantry}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 25 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 23 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 23 infantry}}}}
  - expect: {sql: {'select space, weapon, turns_left from fallout': []}}
---
title: A standard weapon deals a facility the total of 15 dice
variant: coldwar1955
rules:
  - coldwar1955.nuclear.standard
  - coldwar1955.nuclear.target_kinds
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    France: {NATO: 3 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, standard, 1]
  - nuke: {units: 1 rocket artillery, source: East Germany, target: France, weapon: standard, facility: major complex}
  - dice: 22222222222222 6
    skip_to: noncombat_move
    expect: {units: {France: {NATO: 3 infantry}}, damage: {France: {major complex: 34, air base: 0}}}
---
title: A salted weapon rolls 10 dice at 4, and its fallout takes 2 a turn for 10
variant: coldwar1955
rules:
  - coldwar1955.nuclear.salted
  - coldwar1955.fallout.salted
  - coldwar1955.ruling.fallout_clock
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Low Countries: {NATO: 40 infantry}
steps:
  - {note: High morale keeps secession dice out of it., edit.morale: [Warsaw Pact, 10]}
  - edit.stockpile: [Warsaw Pact, salted, 1]
  - nuke: [1 rocket artillery, East Germany, Low Countries, salted]
  - {dice: 44444444 55, skip_to: noncombat_move, expect: {units: {Low Countries: {NATO: 32 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 30 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 28 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 26 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 24 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 22 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 20 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 18 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 16 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 14 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 12 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 12 infantry}}}}
  - expect: {sql: {'select space, weapon, turns_left from fallout': []}}
---
title: A salted weapon deals a facility the total of 10 dice
variant: coldwar1955
rules:
  - coldwar1955.nuclear.salted
  - coldwar1955.nuclear.target_kinds
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    France: {NATO: 3 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, salted, 1]
  - nuke: {units: 1 rocket artillery, source: East Germany, target: France, weapon: salted, facility: major complex}
  - dice: 222222222 6
    skip_to: noncombat_move
    expect: {units: {France: {NATO: 3 infantry}}, damage: {France: {major complex: 24, air base: 0}}}
---
title: A thermonuclear weapon rolls 30 dice at 5, and its fallout takes 1 a turn for 1
variant: coldwar1955
rules:
  - coldwar1955.nuclear.thermonuclear
  - coldwar1955.fallout.thermonuclear
  - coldwar1955.ruling.fallout_clock
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Low Countries: {NATO: 40 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, thermonuclear, 1]
  - nuke: [1 rocket artillery, East Germany, Low Countries, thermonuclear]
  - dice: 5555555555555555555555555555 66
    skip_to: noncombat_move
    expect: {units: {Low Countries: {NATO: 12 infantry}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 11 infantry}}}}
  - {end_turn: null, expect: {units: {Low Countries: {NATO: 11 infantry}}}}
  - expect: {sql: {'select space, weapon, turns_left from fallout': []}}
---
title: A thermonuclear weapon deals a facility the total of 30 dice
variant: coldwar1955
rules:
  - coldwar1955.nuclear.thermonuclear
  - coldwar1955.nuclear.target_kinds
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    France: {NATO: 3 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, thermonuclear, 1]
  - nuke: {units: 1 rocket artillery, source: East Germany, target: France, weapon: thermonuclear, facility: major complex}
  - dice: 22222222222222222222222222222 6
    skip_to: noncombat_move
    expect: {units: {France: {NATO: 3 infantry}}, damage: {France: {major complex: 64, air base: 0}}}
---
title: Enhanced radiation kills a unit with each hit, and leaves neither fallout nor ruin
variant: coldwar1955
rules:
  - coldwar1955.nuclear.enhanced_radiation
  - coldwar1955.nuclear.destroy_city
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon]}
  units:
    East Germany: {Warsaw Pact: 2 rocket artillery}
    NA-8: {NATO: 5 heavy cruiser}
    France: {NATO: 1 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, enhanced_radiation, 2]
  - nuke: [1 rocket artillery, East Germany, NA-8, enhanced radiation]
  - nuke: [1 rocket artillery, East Germany, France, enhanced radiation]
  - end_phase
  - dice: 555 666666666666666666666666666 5 66666666666666666666666666666
    end_phase: null
    expect:
      phase: noncombat_move
      units: {NA-8: {NATO: 2 heavy cruiser}, France: null}
      damage: {NA-8: {heavy cruiser: 0}}
      sql: {'select space, weapon, turns_left from fallout': []}
---
title: Radiation is not aimed at facilities, nor EMP at units
variant: coldwar1955
rules:
  - coldwar1955.nuclear.target_kinds
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Low Countries: {NATO: 1 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, enhanced_radiation, 1]
  - edit.stockpile: [Warsaw Pact, emp, 1]
  - nuke: {units: 1 rocket artillery, source: East Germany, target: France, weapon: enhanced radiation, facility: air base}
    refused: coldwar1955.nuclear.target_kinds
  - nuke: [1 rocket artillery, East Germany, Low Countries, emp]
    refused: coldwar1955.nuclear.target_kinds
  - nuke: {units: 1 rocket artillery, source: East Germany, target: France, facility: naval base}
    refused: coldwar1955.nuclear.target_kinds
---
title: EMP raises every facility to its inoperative level, and lowers none
variant: coldwar1955
rules:
  - coldwar1955.nuclear.emp
  - coldwar1955.ruling.emp_floor
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon]}
  damage: {West Germany: {1 minor complex: 23, 1 air base: 11}}
  units:
    East Germany: {Warsaw Pact: 2 rocket artillery}
    France: {NATO: 2 infantry}
steps:
  - edit.stockpile: [Warsaw Pact, emp, 2]
  - nuke: [1 rocket artillery, East Germany, France, emp]
  - nuke: [1 rocket artillery, East Germany, West Germany, emp]
  - end_phase
  - end_phase: null
    expect:
      phase: noncombat_move
      units: {France: {NATO: 2 infantry}}
      damage: {France: {major complex: 40, air base: 12}, West Germany: {minor complex: 23, air base: 12}}
      sql: {'select space, weapon, turns_left from fallout': []}
---
title: Hardening costs 5 and protects one facility from mobilization on
variant: coldwar1955
rules:
  - coldwar1955.tech.radiation_hardening
  - coldwar1955.nuclear.emp
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: purchase
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon], NATO: [nbc_protection]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
steps:
  - {harden: [air base, France], refused: coldwar1955.tech.radiation_hardening}
  - edit.tech: [NATO, radiation_hardening]
  - {harden: [air base, East Germany], refused: coldwar1955.tech.radiation_hardening}
  - {harden: [naval base, France], refused: coldwar1955.tech.radiation_hardening}
  - harden: [air base, France]
  - {harden: [air base, France], refused: coldwar1955.tech.radiation_hardening}
  - expect: {treasuries: {NATO: 119}}
  - end_turn
  - edit.turn: [Warsaw Pact, combat_move]
  - edit.stockpile: [Warsaw Pact, emp, 1]
  - nuke: [1 rocket artillery, East Germany, France, emp]
  - {skip_to: noncombat_move, expect: {damage: {France: {major complex: 40, air base: 0}}}}
---
title: Hardening does not work before mobilization
variant: coldwar1955
rules:
  - coldwar1955.tech.radiation_hardening
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: purchase
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon], NATO: [nbc_protection, radiation_hardening]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    West Germany: {NATO: 1 rocket artillery}
steps:
  - edit.stockpile: [Warsaw Pact, emp, 1]
  - harden: [air base, France]
  - end_phase
  - nuke: [1 rocket artillery, West Germany, Bavaria]
  - end_phase
  - {end_phase: null, expect: {question: {kind: second_strike, power: Warsaw Pact}}}
  - nuke: [1 rocket artillery, East Germany, France, emp]
  - {dice: '555555555555555', skip_to: noncombat_move, expect: {damage: {France: {air base: 12}}}}
---
title: A rebuilt facility is not hardened
variant: coldwar1955
rules:
  - coldwar1955.tech.radiation_hardening
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: purchase
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon], NATO: [nbc_protection, radiation_hardening]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
steps:
  - harden: [air base, France]
  - end_turn
  - edit.turn: [NATO, purchase]
  - demolish: [air base, France]
  - buy: 1 air base
  - skip_to: mobilize
  - place: [1 air base, France]
  - end_turn
  - edit.turn: [Warsaw Pact, combat_move]
  - edit.stockpile: [Warsaw Pact, emp, 1]
  - nuke: [1 rocket artillery, East Germany, France, emp]
  - {skip_to: noncombat_move, expect: {damage: {France: {air base: 12}}}}
---
title: 'Worked example N5: 9 rocket hits are shared 5 and 4'
variant: coldwar1955
rules:
  - coldwar1955.nuclear.rocket_split
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {NATO: 8 infantry, China: 6 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - dice: 444444444 555555
    skip_to: noncombat_move
    expect: {has: {Denmark: {NATO: 3 infantry, China: 2 infantry}}}
---
title: Hits that friends cannot absorb pass to the enemy
variant: coldwar1955
rules:
  - coldwar1955.ruling.rocket_split_shortfall
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {NATO: 9 infantry, China: 1 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - dice: 444444444 555555
    skip_to: noncombat_move
    expect: {has: {Denmark: {NATO: 1 infantry, China: 0 infantry}}}
---
title: Hits that the enemy cannot absorb pass to friends
variant: coldwar1955
rules:
  - coldwar1955.ruling.rocket_split_shortfall
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {NATO: 2 infantry, China: 9 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - dice: 444444444 555555
    skip_to: noncombat_move
    expect: {has: {Denmark: {NATO: 0 infantry, China: 2 infantry}}}
---
title: Accurate rockets spill only what is left over
variant: coldwar1955
rules:
  - coldwar1955.tech.improved_nuclear_rocket_accuracy
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [improved_nuclear_rocket_accuracy]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {NATO: 8 infantry, China: 6 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - dice: 444444444 555555
    skip_to: noncombat_move
    expect: {has: {Denmark: {NATO: 0 infantry, China: 5 infantry}}}
---
title: A missile spills only what is left over
variant: coldwar1955
rules:
  - coldwar1955.nuclear.spill
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {NATO: 8 infantry, China: 6 infantry}
steps:
  - nuke: [1 air base, East Germany, Denmark]
  - dice: 4444444444 55555
    skip_to: noncombat_move
    expect: {has: {Denmark: {NATO: 0 infantry, China: 4 infantry}}}
---
title: A blast takes enemies, with two hits for a two-hit unit, then bystanders, then friends
variant: coldwar1955
rules:
  - coldwar1955.ruling.nuclear_victims
  - coldwar1955.nuclear.spill
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm], NATO: [reactive_armor]}
  units:
    Denmark: {NATO: 2 tank, Sweden: 2 infantry, China: '2 infantry, 1 tank'}
steps:
  - nuke: [1 air base, East Germany, Denmark]
  - end_phase
  - dice: 4444444 55555555
    end_phase: null
    expect: {question: {kind: casualties, power: China, min: 1, max: 1}}
  - {answer: 1 tank, expect: {units: {Denmark: {China: 2 infantry}}}}
---
title: Aircraft that flew are safe, and grounded ones are not
variant: coldwar1955
rules:
  - coldwar1955.ruling.nuclear_victims
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm]}
  units:
    East Germany: {Warsaw Pact: 1 attack aircraft}
    Denmark: {NATO: '1 infantry, 1 bomber'}
steps:
  - move: [1 attack aircraft, East Germany, Denmark]
  - nuke: [1 air base, East Germany, Denmark]
  - dice: '444444444444444'
    skip_to: noncombat_move
    expect: {units: {Denmark: {Warsaw Pact: 1 attack aircraft}}}
---
title: One's own land and an empty enemy's are targets; a friend's, a neutral's and open sea are not
variant: coldwar1955
rules:
  - coldwar1955.ruling.nuclear_targets
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {West Poland: China, Hungary: China}
  units:
    East Germany: {Warsaw Pact: 4 rocket artillery}
    Bavaria: {Warsaw Pact: 3 infantry}
    Hungary: {NATO: 1 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, West Poland]
    refused: coldwar1955.ruling.nuclear_targets
  - {nuke: [1 rocket artillery, East Germany, B-2], refused: coldwar1955.ruling.nuclear_targets}
  - {nuke: [1 rocket artillery, East Germany, Switzerland], refused: coldwar1955.minor.closed_borders}
  - nuke: [1 rocket artillery, East Germany, Hungary]
  - nuke: [1 rocket artillery, East Germany, Bavaria]
  - nuke: {units: 1 rocket artillery, source: East Germany, target: West Germany, facility: air base}
  - dice: 4 55555555555555 44 5555555555555 666666666666666
    skip_to: noncombat_move
    expect:
      units: {Bavaria: {Warsaw Pact: 1 infantry}, Hungary: null}
      damage: {West Germany: {minor complex: 0}}
      has: {West Germany: {NATO: 0 air base}}
---
title: No nuclear attack without a war
variant: coldwar1955
rules:
  - coldwar1955.ruling.nuclear_targets
  - coldwar1955.war.needed_to_attack
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 1 bomber'}
steps:
  - {nuke: [1 rocket artillery, East Germany, West Germany], refused: coldwar1955.war.needed_to_attack}
  - {nuke: [1 bomber, East Germany, West Germany], refused: coldwar1955.war.needed_to_attack}
---
title: The firer chooses to destroy the city
variant: coldwar1955
rules:
  - coldwar1955.nuclear.destroy_city
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
steps:
  - nuke: [1 rocket artillery, East Germany, France]
  - end_phase
  - dice: '555555555555555'
    end_phase: null
    expect: {question: {kind: destroy_city, power: Warsaw Pact, space: France}}
  - {answer: destroy, expect: {sql: {select victory_cities from powers where power = 'NATO': 7}}}
---
title: The firer chooses to spare the city
variant: coldwar1955
rules:
  - coldwar1955.nuclear.destroy_city
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
steps:
  - nuke: [1 rocket artillery, East Germany, France]
  - end_phase
  - dice: '555555555555555'
    end_phase: null
    expect: {question: {kind: destroy_city, power: Warsaw Pact, space: France}}
  - {answer: spare, expect: {sql: {select victory_cities from powers where power = 'NATO': 8}}}
---
title: A bomber drops in step 8, after the rockets and the guns, and owners pick the losses
variant: coldwar1955
rules:
  - coldwar1955.nuclear.delivery
  - coldwar1955.payload.nuclear
  - coldwar1955.ruling.nuclear_victims
  - coldwar1955.nuclear.replaces_combat
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 1 bomber'}
    Denmark: {NATO: '6 infantry, 1 aaa'}
steps:
  - nuke: [1 bomber, East Germany, Denmark]
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - end_phase
  - dice: 555555555555555 333 44444 5555555555
    end_phase: null
    expect: {question: {kind: casualties, power: NATO, min: 5, max: 5}}
  - answer: '4 infantry, 1 aaa'
  - skip_to: noncombat_move
    expect:
      has: {Denmark: {NATO: 2 infantry}}
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 2, 'select space, weapon, turns_left from fallout': [[Denmark, standard, 2], [Denmark, standard, 2]]}
---
title: Only the bombers given weapons drop them; the other drops bombs
variant: coldwar1955
rules:
  - coldwar1955.payload.nuclear
  - coldwar1955.nuclear.replaces_combat
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 2 bomber}
    Denmark: {NATO: 9 infantry}
steps:
  - nuke: [1 bomber, East Germany, Denmark]
  - move: [1 bomber, East Germany, Denmark]
  - dice: 444 555555555555 6666
    skip_to: noncombat_move
    expect:
      has: {Denmark: {NATO: 2 infantry}}
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 3}
---
title: A rocket that fires a weapon neither shells nor attacks
variant: coldwar1955
rules:
  - coldwar1955.nuclear.replaces_combat
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {NATO: 1 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {shell: [1 rocket artillery, East Germany, Denmark], refused: coldwar1955.longrange.exclusive}
  - {move: [1 rocket artillery, East Germany, Denmark], refused: coldwar1955.longrange.exclusive}
---
title: A bomber shot down takes its own weapon with it
variant: coldwar1955
rules:
  - coldwar1955.ruling.bomber_weapons
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 2 bomber}
    Denmark: {NATO: 1 aaa}
steps:
  - nuke: [1 bomber, East Germany, Denmark]
  - nuke: [1 bomber, East Germany, Denmark, thermonuclear]
  - end_phase
  - {dice: '233', end_phase: null, expect: {question: {kind: casualties, power: Warsaw Pact}}}
  - {dice: 4 55555555555555, answer: '1 bomber [strike 2]'}
  - skip_to: noncombat_move
    expect:
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 3, select count from stockpiles where power = 'Warsaw Pact' and weapon = 'thermonuclear': 1, select count(*) from events where kind = 'detonation': 1}
---
title: A bomber that fights in the air and retreats returns its weapon
variant: coldwar1955
rules:
  - coldwar1955.ruling.bomber_weapons
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 bomber}
    Denmark: {NATO: 1 attack aircraft}
steps:
  - standing_orders: {power: Warsaw Pact, retreat_after: 1}
  - nuke: [1 bomber, East Germany, Denmark]
  - dice: 2 4
    skip_to: noncombat_move
    expect:
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 4, 'select space, weapon, turns_left from fallout': []}
---
title: A bomber against a facility faces its guns first
variant: coldwar1955
rules:
  - coldwar1955.nuclear.delivery
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 bomber}
steps:
  - nuke: {units: 1 bomber, source: East Germany, target: West Germany, facility: air base}
  - dice: 333 111111111111111
    skip_to: noncombat_move
    expect: {damage: {West Germany: {air base: 15}}}
---
title: Blast proof tanks alone can be struck only by radiation, though their facilities can
variant: coldwar1955
rules:
  - coldwar1955.tech.nuclear_blast_proof_armor
  - coldwar1955.ruling.blast_proof_check
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [salted_nuclear_weapon, enhanced_radiation_weapon, nuclear_electromagnetic_pulse_weapon], NATO: [nuclear_blast_proof_armor]}
  units:
    East Germany: {Warsaw Pact: 3 rocket artillery}
    West Germany: {NATO: 2 tank}
    Denmark: {NATO: '1 tank, 1 infantry'}
steps:
  - edit.stockpile: [Warsaw Pact, enhanced_radiation, 1]
  - nuke: [1 rocket artillery, East Germany, West Germany]
    refused: coldwar1955.tech.nuclear_blast_proof_armor
  - nuke: [1 rocket artillery, East Germany, West Germany, enhanced radiation]
  - nuke: {units: 1 rocket artillery, source: East Germany, target: West Germany, facility: air base}
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - dice: 5 66666666666666666666666666666 111111111111111 44 5555555555555
    skip_to: noncombat_move
    expect:
      units: {West Germany: {NATO: 1 tank}, Denmark: null}
      damage: {West Germany: {air base: 15}}
---
title: Weapons barred at resolution are returned
variant: coldwar1955
rules:
  - coldwar1955.ruling.blast_proof_check
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {NATO: [nuclear_blast_proof_armor]}
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 1 bomber'}
    Low Countries: {NATO: '1 tank, 1 bomber'}
steps:
  - nuke: [1 rocket artillery, East Germany, Low Countries]
  - nuke: [1 bomber, East Germany, Low Countries]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - nuke: [1 bomber, Low Countries, Bavaria]
  - dice: '555555555555555'
    skip_to: noncombat_move
    expect:
      has: {Low Countries: {NATO: 1 tank}}
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 4, 'select space, weapon, turns_left from fallout': [[Bavaria, standard, 2]]}
