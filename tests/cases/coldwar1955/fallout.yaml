title: Fallout takes enemies, then neutrals, then friends, one class to a marker
variant: coldwar1955
rules:
  - coldwar1955.fallout.victims
  - coldwar1955.ruling.fallout_details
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
    NA-8: {NATO: 1 submarine, Sweden: 3 submarine, China: 3 submarine}
steps:
  - {note: High morale keeps secession dice out of it., edit.morale: [Warsaw Pact, 10]}
  - edit.stockpile: [Warsaw Pact, salted, 1]
  - nuke: [1 rocket artillery, East Germany, NA-8, salted]
  - {dice: '5555555555', skip_to: noncombat_move}
  - {end_turn: null, expect: {units: {NA-8: {Sweden: 3 submarine, China: 3 submarine}}}}
  - {end_turn: null, expect: {units: {NA-8: {Sweden: 1 submarine, China: 3 submarine}}}}
  - {end_turn: null, expect: {units: {NA-8: {China: 3 submarine}}}}
  - {end_turn: null, expect: {units: {NA-8: {China: 1 submarine}}}}
---
title: The owner picks, before Phase 1, and a two-hit unit dies outright
variant: coldwar1955
rules:
  - coldwar1955.fallout.victims
  - coldwar1955.ruling.fallout_details
  - coldwar1955.ruling.fallout_clock
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {NATO: [reactive_armor]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    West Germany: {NATO: '2 infantry, 2 tank'}
steps:
  - nuke: [1 rocket artillery, East Germany, West Germany]
  - {dice: '555555555555555', skip_to: noncombat_move}
  - end_turn: null
    expect: {power: NATO, phase: start, question: {kind: casualties, power: NATO, min: 2, max: 2}}
  - answer: 2 tank
    expect:
      units: {West Germany: {NATO: 2 infantry}}
      damage: {West Germany: {air base: 0, minor complex: 0}}
---
title: Cargo is not picked
variant: coldwar1955
rules:
  - coldwar1955.ruling.fallout_details
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    NA-8: {NATO: '1 transport, 2 infantry, 2 destroyer'}
steps:
  - nuke: [1 rocket artillery, East Germany, NA-8]
  - {dice: '555555555555555', skip_to: noncombat_move}
  - {end_turn: null, expect: {question: {kind: casualties, power: NATO}}}
  - {answer: 2 infantry, refused: true}
  - {answer: 2 destroyer, expect: {units: {NA-8: {NATO: '1 transport, 2 infantry'}}}}
---
title: Hostility is judged as the fallout acts
variant: coldwar1955
rules:
  - coldwar1955.ruling.fallout_details
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {NATO: 3 infantry, Sweden: 3 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {dice: '555555555555555', skip_to: noncombat_move}
  - edit.war: [Warsaw Pact, NATO, false]
  - edit.war: [Warsaw Pact, Sweden]
  - {end_turn: null, expect: {units: {Denmark: {NATO: 3 infantry, Sweden: 1 infantry}}}}
---
title: A player of its side picks for a minor
variant: coldwar1955
rules:
  - coldwar1955.fallout.victims
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [Warsaw Pact, Japan]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {Japan: '2 infantry, 2 tank'}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {dice: '555555555555555', skip_to: noncombat_move}
  - {end_turn: null, expect: {question: {kind: casualties, power: NATO}}}
---
title: With the option, fallout acts only on the firer's turns
variant: coldwar1955
rules:
  - coldwar1955.ruling.fallout_clock
options: {event_cards: false, fallout_on_firers_turns: true}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {NATO: 9 infantry}
steps:
  - {note: High morale keeps secession dice out of it., edit.morale: [Warsaw Pact, 10]}
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {dice: '555555555555555', skip_to: noncombat_move}
  - {end_turn: null, expect: {units: {Denmark: {NATO: 9 infantry}}}}
  - {end_turn: null, expect: {units: {Denmark: {NATO: 9 infantry}}}}
  - {end_turn: null, expect: {units: {Denmark: {NATO: 7 infantry}}}}
  - {end_turn: null, expect: {units: {Denmark: {NATO: 7 infantry}}}}
  - {end_turn: null, expect: {units: {Denmark: {NATO: 7 infantry}}}}
  - {end_turn: null, expect: {units: {Denmark: {NATO: 5 infantry}}}}
  - {end_turn: null, expect: {units: {Denmark: {NATO: 5 infantry}}}}
  - {end_turn: null, expect: {units: {Denmark: {NATO: 5 infantry}}}}
  - {end_turn: null, expect: {units: {Denmark: {NATO: 5 infantry}}}}
---
title: Markers act and expire separately, whatever they were aimed at
variant: coldwar1955
rules:
  - coldwar1955.fallout.stacks
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 3 rocket artillery}
    West Germany: {NATO: 12 infantry}
steps:
  - nuke: [2 rocket artillery, East Germany, West Germany]
  - nuke: {units: 1 rocket artillery, source: East Germany, target: West Germany, weapon: thermonuclear, facility: air base}
  - {dice: 555555555555555 555555555555555 111111111111111111111111111111, skip_to: noncombat_move}
  - {end_turn: null, expect: {units: {West Germany: {NATO: 7 infantry}}}}
  - {end_turn: null, expect: {units: {West Germany: {NATO: 3 infantry}}}}
  - {end_turn: null, expect: {units: {West Germany: {NATO: 3 infantry}}}}
---
title: NBC Protection waives losses on any turn, and they pass to nobody
variant: coldwar1955
rules:
  - coldwar1955.tech.nbc_protection
  - coldwar1955.ruling.fallout_details
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {NATO: [nbc_protection]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {NATO: '1 tank, 1 mechanized infantry, 1 rocket artillery', Japan: 2 infantry}
steps:
  - {note: High morale keeps secession dice out of it., edit.morale: [Warsaw Pact, 10]}
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {dice: '555555555555555', skip_to: noncombat_move}
  - {end_turn: null, expect: {question: {kind: nbc_protection, power: NATO}}}
  - answer
  - {end_turn: null, expect: {power: China, question: {kind: nbc_protection, power: NATO}}}
  - answer: waive
    expect:
      units: {Denmark: {NATO: '1 tank, 1 mechanized infantry, 1 rocket artillery', Japan: 2 infantry}}
---
title: NBC Protection may be declined
variant: coldwar1955
rules:
  - coldwar1955.tech.nbc_protection
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {NATO: [nbc_protection]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {NATO: 3 tank}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {dice: '555555555555555', skip_to: noncombat_move}
  - end_turn
  - {answer: suffer, expect: {units: {Denmark: {NATO: 1 tank}}}}
---
title: NBC Protection does not cover a stack with infantry
variant: coldwar1955
rules:
  - coldwar1955.tech.nbc_protection
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {NATO: [nbc_protection]}
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {NATO: '1 tank, 1 infantry'}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {dice: '555555555555555', skip_to: noncombat_move}
  - {end_turn: null, expect: {units: {Denmark: null}}}
