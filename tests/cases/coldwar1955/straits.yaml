title: Each passage is shut by an enemy that holds its territories, but not to aircraft
variant: coldwar1955
rules: [coldwar1955.strait.controllers, coldwar1955.strait.start_of_turn, coldwar1955.strait.aircraft]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  wars: [[Pact, NATO]]
  owners: {Egypt: NATO, Panama: NATO, Sumatra: NATO}
  units:
    M-10: {Pact: "1 destroyer, 1 carrier, 1 fighter"}
    M-9: {Pact: 1 carrier}
    I-1: {Pact: 1 destroyer}
    NP-34: {Pact: 1 destroyer}
    M-4: {Pact: 1 destroyer}
    B-2: {Pact: 1 destroyer}
    NA-9: {Pact: 1 destroyer}
    I-6: {Pact: 1 destroyer}
steps:
  - {move: [1 destroyer, M-10, M-9], refused: coldwar1955.strait.start_of_turn}
  - {move: [1 destroyer, I-1, M-12], refused: coldwar1955.strait.start_of_turn}
  - {move: [1 destroyer, NP-34, NA-23], refused: coldwar1955.strait.start_of_turn}
  - {move: [1 destroyer, M-4, NA-22], refused: coldwar1955.strait.start_of_turn}
  - {move: [1 destroyer, B-2, B-1], refused: coldwar1955.strait.start_of_turn}
  - {move: [1 destroyer, NA-9, NA-8, NA-10], refused: coldwar1955.strait.start_of_turn}
  - {move: [1 destroyer, I-6, I-7], refused: coldwar1955.strait.start_of_turn}
  - {ask_passage: Turkish Straits, refused: coldwar1955.strait.start_of_turn}
  - move: [1 fighter, M-10, M-9]
    expect: {has: {M-9: {Pact: 1 fighter}}, log: from M-10 to M-9.}
---
title: Each passage is open and free to the side that holds its territories
variant: coldwar1955
rules: [coldwar1955.strait.controllers, coldwar1955.strait.start_of_turn]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  wars: [[Pact, NATO]]
  owners: {Egypt: Pact, Panama: Pact, Turkey: China, Gibraltar: Pact, Morocco: China, Denmark: Pact, Norway: Pact, United Kingdom: Pact, Normandy: Pact, Malaya: Pact, Sumatra: Pact}
  units:
    M-10: {Pact: 1 destroyer}
    I-1: {Pact: 1 destroyer}
    NP-34: {Pact: 1 destroyer}
    M-4: {Pact: 1 destroyer}
    B-2: {Pact: 1 destroyer}
    NA-9: {Pact: 1 destroyer}
    I-6: {Pact: 1 destroyer}
steps:
  - move: [1 destroyer, M-10, M-9]
  - move: [1 destroyer, I-1, M-12]
  - move: [1 destroyer, NP-34, NA-23]
  - move: [1 destroyer, M-4, NA-22]
  - move: [1 destroyer, B-2, B-1]
  - move: [1 destroyer, NA-9, NA-8, NA-10]
  - move: [1 destroyer, I-6, I-7]
    expect: {treasuries: {Pact: 99}}
---
title: A strait captured this turn opens only next turn
variant: coldwar1955
rules: [coldwar1955.strait.start_of_turn]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Georgia: {Pact: 1 infantry}
    M-10: {Pact: 1 destroyer}
steps:
  - move: [1 infantry, Georgia, Turkey]
  - skip_to: noncombat_move
    expect: {owners: {Turkey: Pact}}
  - {move: [1 destroyer, M-10, M-9], refused: coldwar1955.strait.start_of_turn}
  - edit.turn: [Pact, noncombat_move]
  - move: [1 destroyer, M-10, M-9]
---
title: With one shore on each side a strait is shut to both, except to submarines at Gibraltar
variant: coldwar1955
rules: [coldwar1955.strait.split_closed, coldwar1955.strait.gibraltar_submarines]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  owners: {Denmark: Pact, Morocco: Pact}
  units:
    B-2: {Pact: "1 destroyer, 1 submarine", NATO: 1 destroyer}
    M-4: {Pact: "1 destroyer, 1 submarine"}
steps:
  - {move: [1 destroyer, B-2, B-1], refused: coldwar1955.strait.split_closed}
  - {move: [1 submarine, B-2, B-1], refused: coldwar1955.strait.split_closed}
  - {ask_passage: Danish Straits, refused: coldwar1955.strait.split_closed}
  - {move: [1 destroyer, M-4, NA-22], refused: coldwar1955.strait.split_closed}
  - move: [1 submarine, M-4, NA-22]
  - edit.turn: [NATO, noncombat_move]
  - {move: [1 destroyer, B-2, B-1], refused: coldwar1955.strait.split_closed}
---
title: A major at peace must be asked, and may refuse
variant: coldwar1955
rules: [coldwar1955.strait.permission]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  units:
    M-10: {Pact: 2 destroyers}
steps:
  - {move: [1 destroyer, M-10, M-9], refused: coldwar1955.strait.permission}
  - ask_passage: Turkish Straits
    expect: {question: {kind: passage, power: NATO}}
  - answer: "no"
  - {move: [1 destroyer, M-10, M-9], refused: coldwar1955.strait.permission}
  - ask_passage: Turkish Straits
  - answer: "yes"
  - move: [1 destroyer, M-10, M-9]
    expect: {treasuries: {Pact: 99}}
  - edit.turn: [Pact, noncombat_move]
  - {move: [1 destroyer, M-10, M-9], refused: coldwar1955.strait.permission}
---
title: A friendly minor charges 3 a ship, unless the crossing power has land units there
variant: coldwar1955
rules: [coldwar1955.strait.toll, coldwar1955.strait.toll_waived]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: noncombat_move
  treasuries: {NATO: 11}
  units:
    NP-34: {NATO: "5 destroyers, 1 submarine"}
    Nicaragua: {NATO: "1 infantry"}
    Southern United States: {NATO: 1 fighter}
steps:
  - {move: [4 destroyers, NP-34, NA-23], refused: coldwar1955.strait.toll}
  - move: ["1 destroyer, 1 submarine", NP-34, NA-23]
    expect: {treasuries: {NATO: 5}}
  - move: [1 fighter, Southern United States, Panama]
  - move: [1 destroyer, NP-34, NA-23]
    expect: {treasuries: {NATO: 2}}
  - {move: [1 destroyer, NP-34, NA-23], refused: coldwar1955.strait.toll}
  - move: [1 infantry, Nicaragua, Panama]
  - move: [3 destroyers, NP-34, NA-23]
    expect: {treasuries: {NATO: 2}}
---
title: An unfriendly minor never refuses in peace, and always charges
variant: coldwar1955
rules: [coldwar1955.strait.toll, coldwar1955.strait.toll_waived, coldwar1955.ruling.strait_mixed_holders]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  units:
    NP-34: {Pact: 2 destroyers}
    Panama: {Pact: 1 infantry}
steps:
  - move: [2 destroyers, NP-34, NA-23]
    expect: {treasuries: {Pact: 93, NATO: 124}}
---
title: A minor counts for its side, and submarines at Gibraltar pay it nothing
variant: coldwar1955
rules: [coldwar1955.ruling.strait_mixed_holders]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: noncombat_move
  owners: {Morocco: Spain, Norway: Iraq}
  units:
    M-4: {NATO: "1 destroyer, 1 submarine"}
    B-2: {NATO: 1 destroyer}
steps:
  - {move: [1 destroyer, B-2, B-1], refused: coldwar1955.strait.split_closed}
  - move: [1 submarine, M-4, NA-22]
    expect: {treasuries: {NATO: 124}}
  - move: [1 destroyer, M-4, NA-22]
    expect: {treasuries: {NATO: 121}}
---
title: NATO controls Suez until Egypt is captured
variant: coldwar1955
rules: [coldwar1955.strait.suez]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: noncombat_move
  wars: [[Pact, Egypt]]
  units:
    I-1: {NATO: 2 destroyers}
    M-12: {Pact: 2 destroyers}
    Egypt:
    Jordan: {Pact: 1 tank}
steps:
  - move: [1 destroyer, I-1, M-12]
    expect: {treasuries: {NATO: 124}, owners: {Egypt: Egypt}}
  - edit.owner: [Israel, Pact]
  - edit.turn: [Pact, combat_move]
  - move: [1 tank, Jordan, Egypt]
  - skip_to: noncombat_move
  - {move: [1 destroyer, M-12, I-1], refused: coldwar1955.strait.permission}
  - edit.turn: [NATO, noncombat_move]
  - {move: [1 destroyer, I-1, M-12], refused: coldwar1955.strait.permission}
  - ask_passage: Suez Canal
    expect: {question: {kind: passage, power: Pact}}
---
title: Malacca is entered with NATO's consent and Indonesia's toll, and left for nothing
variant: coldwar1955
rules: [coldwar1955.strait.malacca, coldwar1955.ruling.malacca_trap, coldwar1955.ruling.strait_mixed_holders]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  treasuries: {Pact: 6}
  units:
    I-6: {Pact: 2 destroyers}
steps:
  - {move: [1 destroyer, I-6, I-7], refused: coldwar1955.strait.permission}
  - ask_passage: Strait of Malacca
  - answer: "yes"
  - move: [2 destroyers, I-6, I-7]
    expect: {treasuries: {Pact: 0}}
  - move: [1 destroyer, I-7, SP-1]
  - edit.turn: [Pact, noncombat_move]
  - {move: [1 destroyer, I-7, SP-1], refused: coldwar1955.strait.malacca}
  - ask_passage: Strait of Malacca
  - answer: "yes"
  - move: [1 destroyer, I-7, I-6]
---
title: Ships in the Strait of Malacca are trapped when their side loses it
variant: coldwar1955
rules: [coldwar1955.strait.malacca, coldwar1955.ruling.malacca_trap]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: noncombat_move
  wars: [[Pact, NATO]]
  owners: {Malaya: Pact}
  units:
    I-7: {NATO: "1 destroyer, 1 submarine"}
steps:
  - {move: [1 destroyer, I-7, I-6], refused: coldwar1955.strait.malacca}
  - {move: [1 submarine, I-7, SP-1], refused: coldwar1955.strait.malacca}
---
title: Armies walk over canals and the Turkish Straits, and need a transport for the others
variant: coldwar1955
rules: [coldwar1955.strait.land_crossing]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: noncombat_move
  units:
    Greece: {NATO: 1 infantry}
    Israel: {NATO: 1 infantry}
    Gibraltar: {NATO: 1 infantry}
    United Kingdom: {NATO: 1 infantry}
    Denmark: {NATO: 1 infantry}
    NA-9: {NATO: 1 transport}
steps:
  - edit.alignment: [Egypt, Pro-NATO]
  - edit.alignment: [Syria, Pro-NATO]
  - move: [1 infantry, Greece, Syria]
  - move: [1 infantry, Israel, Libya]
  - {move: [1 infantry, Gibraltar, Morocco], refused: true}
  - {move: [1 infantry, Denmark, Norway], refused: true}
  - {move: [1 infantry, United Kingdom, Normandy], refused: true}
  - land: [1 infantry, United Kingdom, Normandy]
    expect: {treasuries: {NATO: 124}}
