title: Two destroyers and a cruiser halt at most 3 ships and 4 submarines, and their owner picks which
variant: coldwar1955
rules: [coldwar1955.block.surface, coldwar1955.block.submarines, coldwar1955.block.who_stops]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    NA-7: {Pact: "3 destroyers, 2 light cruisers, 5 submarines"}
    NA-6: {NATO: "2 destroyers, 1 light cruiser"}
    NA-5: {NATO: 1 transport}
steps:
  - move: ["3 destroyers, 2 light cruisers, 5 submarines", NA-7, NA-5]
    expect: {question: {kind: block, power: NATO, space: NA-6, options: {surface ship: 3, submarine: 4}, min: 0}}
  - {answer: [{surface ship: 4}], refused: true}
  - answer: [{surface ship: 2, submarine: 4}]
    expect: {question: {kind: halted, power: Pact, options: {destroyer: 3, light cruiser: 2}, min: 2, max: 5}}
  - {answer: 1 light cruiser, refused: coldwar1955.block.who_stops}
  - answer: 2 light cruisers, 1 destroyer
    expect: {question: {kind: halted, options: {submarine: 5}, min: 4}}
  - answer: 4 submarines
    expect:
      has:
        NA-6: {Pact: "2 light cruisers, 1 destroyer, 4 submarines"}
        NA-5: {Pact: "0 light cruisers, 2 destroyers, 1 submarine"}
  - {move: [1 destroyer, NA-6, NA-5], refused: coldwar1955.block.surface}
  - {move: [1 submarine, NA-6, NA-5], refused: coldwar1955.block.submarines}
---
title: Cruisers and carriers cannot halt submarines, and a blocker may let everything pass
variant: coldwar1955
rules: [coldwar1955.block.surface, coldwar1955.block.submarines]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    NA-7: {Pact: "1 destroyer, 1 submarine"}
    NA-6: {NATO: "1 carrier, 1 heavy cruiser"}
    NA-5: {NATO: 1 transport}
steps:
  - move: [1 submarine, NA-7, NA-5]
    expect: {question: combat_move, has: {NA-5: {Pact: 1 submarine}}}
  - move: [1 destroyer, NA-7, NA-5]
    expect: {question: {kind: block, options: {surface ship: 1}}}
  - answer: 0
    expect: {has: {NA-5: {Pact: 1 destroyer}}, battles: [NA-5]}
---
title: Ships halted in peace stop and share the zone
variant: coldwar1955
rules: [coldwar1955.block.peacetime]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  units:
    NA-7: {Pact: 1 destroyer}
    NA-6: {NATO: 1 destroyer}
steps:
  - move: [1 destroyer, NA-7, NA-5]
  - answer: 1
  - {move: [1 destroyer, NA-6, NA-5], refused: coldwar1955.block.surface}
  - end_turn:
  - skip_to: combat_move
  - end_phase:
    expect: {power: NATO, phase: noncombat_move, units: {NA-6: {Pact: 1 destroyer, NATO: 1 destroyer}}}
---
title: Ships halted in war must fight there
variant: coldwar1955
rules: [coldwar1955.block.peacetime]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    NA-7: {Pact: 1 destroyer}
    NA-6: {NATO: 1 destroyer}
    NA-5: {NATO: 1 transport}
steps:
  - move: [1 destroyer, NA-7, NA-5]
  - answer:
    expect: {battles: [NA-6]}
---
title: A transport can be halted, which cancels its assault and leaves its cargo aboard
variant: coldwar1955
rules: [coldwar1955.block.non_blockers, coldwar1955.ruling.blocked_plans]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Murmansk: {Pact: 2 infantry}
    NA-7: {Pact: "1 transport, 1 destroyer"}
    NA-6: {Sweden: 1 destroyer}
    NA-5: {NATO: 1 destroyer}
steps:
  - land: [2 infantry, Murmansk, Iceland]
    expect: {question: {kind: block, power: NATO, space: NA-5, options: {surface ship: 1}}}
  - answer: 1
    expect: {has: {NA-5: {Pact: "1 transport [carrying 2 infantry]"}}, battles: [NA-5]}
  - {move: [2 infantry, NA-5, Norway], refused: coldwar1955.ruling.blocked_plans}
  - skip_to: noncombat_move
    expect: {owners: {Iceland: NATO, Norway: NATO}}
---
title: A crossing that is let through goes on to its landing
variant: coldwar1955
rules: [coldwar1955.block.surface, coldwar1955.amphibious.announce]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Murmansk: {Pact: 2 infantry}
    NA-7: {Pact: 1 transport}
    NA-6: {NATO: 1 destroyer}
    NA-5: {NATO: 1 destroyer}
steps:
  - land: [2 infantry, Murmansk, Iceland]
  - answer: 0
    expect: {question: {kind: block, space: NA-5}}
  - answer: 0
    expect: {battles: [Iceland]}
  - skip_to: noncombat_move
    expect: {owners: {Iceland: Pact}, units: {Iceland: {Pact: 2 infantry}, NA-3: {Pact: 1 transport}}}
---
title: A halted cruiser's missile goes back to the stockpile
variant: coldwar1955
rules: [coldwar1955.ruling.blocked_plans]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, Ireland]]
  technologies: {Pact: [SRBM, Guided Missile Cruisers]}
  units:
    NA-7: {Pact: 1 light cruiser}
    NA-6: {NATO: 1 destroyer}
steps:
  - nuke: {units: 1 light cruiser, source: NA-7, target: Ireland, move_to: NA-4}
  - answer: 1
  - skip_to: noncombat_move
    expect:
      has: {NA-6: {Pact: 1 light cruiser}}
      sql:
        "select count(*) from events where kind = 'lost'": 0
        "select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard'": 4
---
title: An allowance lasts the phase, and ships that stop there or start there do not use it
variant: coldwar1955
rules: [coldwar1955.ruling.blocking_budget]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    NA-7: {Pact: "3 destroyers, 2 submarines"}
    NA-6: {NATO: 1 light cruiser, Pact: 1 light cruiser}
    NA-5: {NATO: 1 transport}
steps:
  - move: [1 light cruiser, NA-6, NA-5]
    expect: {question: combat_move}
  - move: [1 destroyer, NA-7, NA-6]
    expect: {question: combat_move}
  - move: [1 destroyer, NA-6, NA-5]
    expect: {question: {kind: block, options: {surface ship: 1}}}
  - answer: 1
  - move: [2 destroyers, NA-7, NA-5]
    expect: {question: combat_move, has: {NA-5: {Pact: 2 destroyers}, NA-6: {Pact: 1 destroyer}}}
---
title: A new phase brings a new allowance
variant: coldwar1955
rules: [coldwar1955.ruling.blocking_budget]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, Ireland]]
  units:
    NA-7: {Pact: 2 destroyers}
    NA-6: {NATO: 1 destroyer}
steps:
  - move: [1 destroyer, NA-7, NA-11]
  - answer: 1
  - skip_to: noncombat_move
  - move: [1 destroyer, NA-7, NA-5]
    expect: {question: {kind: block, options: {surface ship: 1}}}
---
title: A minor blocks in full when at war, and never in peace
variant: coldwar1955
rules: [coldwar1955.ruling.blocking_budget, coldwar1955.noncombat.submarines]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  units:
    NA-7: {Pact: 4 submarines}
    NA-6: {Sweden: 1 destroyer}
steps:
  - move: [1 submarine, NA-7, NA-5]
    expect: {question: noncombat_move, has: {NA-5: {Pact: 1 submarine}}}
  - edit.war: [Pact, Sweden]
  - move: [3 submarines, NA-7, NA-5]
    expect: {question: {kind: halted, power: Pact, min: 2}}
  - answer:
  - end_turn:
    expect: {units: {NA-5: {Pact: 2 submarines}, NA-6: {Pact: 2 submarines, Sweden: 1 destroyer}}}
---
title: A carrier that is halted on its way to the rescue leaves its aircraft to crash
variant: coldwar1955
rules: [coldwar1955.air.must_rescue, coldwar1955.air.no_landing]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  units:
    Smolensk: {Pact: 1 fighter}
    NP-5: {Pact: 1 carrier}
    NP-1: {NATO: 1 destroyer}
steps:
  - move: [1 fighter, Smolensk, NP-2]
  - end_phase:
    expect: {question: {kind: block, space: NP-1}}
  - answer: 1
    expect: {units: {NP-2: , NP-1: {Pact: 1 carrier, NATO: 1 destroyer}}, log: with nowhere to land}
---
title: Destroyers cannot halt quiet submarines
variant: coldwar1955
rules: [coldwar1955.tech.quiet_submarine]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  wars: [[Pact, NATO]]
  technologies: {Pact: [Quiet Submarine]}
  units:
    NA-7: {Pact: 1 submarine}
    NA-6: {NATO: 1 destroyer}
steps:
  - move: [1 submarine, NA-7, NA-5]
    expect: {question: noncombat_move, has: {NA-5: {Pact: 1 submarine}}}
---
title: Assault boats block, and make their zone hostile
variant: coldwar1955
rules: [coldwar1955.tech.assault_boat, coldwar1955.block.non_blockers]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  technologies: {NATO: [Assault Boat]}
  units:
    NA-7: {Pact: 2 destroyers}
    NA-6: {NATO: 1 transport}
    NA-5: {NATO: 1 submarine}
steps:
  - move: [1 destroyer, NA-7, NA-5]
    expect: {question: {kind: block, options: {surface ship: 1}}}
  - undo:
  - skip_to: noncombat_move
  - {move: [1 destroyer, NA-7, NA-6], refused: coldwar1955.noncombat.sea}
