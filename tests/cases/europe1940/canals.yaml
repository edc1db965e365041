title: A passage costs no movement, and an ally's holding it is enough
variant: europe1940
rules: [europe1940.canal.list, europe1940.canal.start_of_turn]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  units: {sz111: {Italy: 1 cruiser}}
steps:
  - move: [1 cruiser, sz111, sz113]
    expect: {units: {sz113: {Italy: 1 cruiser}}}
  - edit.add: [1 cruiser, sz112, UK]
  - edit.turn: [UK, noncombat_move]
  - edit.remove: [1 cruiser, sz113]
  - move: [1 cruiser, sz112, sz113]
    refused: europe1940.canal.closed
---
title: A strait taken this turn opens with the next turn of its side
variant: europe1940
rules: [europe1940.canal.start_of_turn]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  units: {Spain: {Italy: 1 infantry}, sz92: {Italy: 1 cruiser, Germany: 1 cruiser}}
  owners: {Spain: Italy}
steps:
  - move: [1 infantry, Spain, Gibraltar]
  - end_phase:
    expect: {owners: {Gibraltar: Italy}}
  - move: [1 cruiser, sz92, sz91]
    refused: europe1940.canal.start_of_turn
  - ask_passage: Strait of Gibraltar
    refused: true
  - end_turn
  - edit.turn: [Germany, noncombat_move]
  - move: [1 cruiser, sz92, sz91]
    expect: {units: {sz91: {Germany: 1 cruiser}}}
---
title: An enemy's passage is shut both ways and cannot be asked for
variant: europe1940
rules: [europe1940.canal.closed]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, US]]
  units:
    sz89: {Germany: 1 cruiser}
    sz64: {US: 1 transport}
    sz91: {Germany: 1 cruiser}
    sz92: {Germany: 1 cruiser}
steps:
  - move: [1 cruiser, sz89, sz64]
    refused: europe1940.canal.closed
  - ask_passage: Panama Canal
    refused: europe1940.canal.permission
  - end_phase
  - move: [1 cruiser, sz91, sz92]
    refused: europe1940.canal.closed
  - move: [1 cruiser, sz92, sz91]
    refused: europe1940.canal.closed
---
title: The Turkish Straits are shut to both sides, whichever way Turkey leans
variant: europe1940
rules: [europe1940.canal.closed]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  units: {sz99: {Italy: 1 submarine, UK: 1 submarine}}
steps:
  - move: [1 submarine, sz99, sz100]
    refused: europe1940.canal.closed
  - ask_passage: Turkish Straits
    refused: europe1940.canal.permission
  - edit.owner: [Turkey, Pro-Allies neutrals]
  - edit.turn: [UK, noncombat_move]
  - move: [1 submarine, sz99, sz100]
    refused: europe1940.canal.closed
  - edit.owner: [Turkey, UK]
  - move: [1 submarine, sz99, sz100]
    expect: {units: {sz100: {UK: 1 submarine}}}
---
title: A Turkey that was attacked but has no controller keeps its straits shut
variant: europe1940
rules: [europe1940.canal.closed]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  owners: {Greece: Italy}
  units: {Greece: {Italy: 1 infantry}, sz100: {UK: 1 cruiser}}
steps:
  - move: [1 infantry, Greece, Turkey]
  - dice: 6  1 6 6 6 6 6 6 6
    end_turn:
    expect: {owners: {Turkey: Allied minors}}
  - edit.turn: [UK, noncombat_move]
  - move: [1 cruiser, sz100, sz99]
    refused: europe1940.canal.closed
---
title: Suez needs both banks, which different allies may hold
variant: europe1940
rules: [europe1940.canal.suez_split]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  owners: {Egypt: Italy}
  units: {sz98: {Italy: 1 submarine, UK: 1 submarine}}
steps:
  - move: [1 submarine, sz98, sz81]
    refused: europe1940.canal.suez_split
  - edit.turn: [UK, noncombat_move]
  - move: [1 submarine, sz98, sz81]
    refused: europe1940.canal.suez_split
  - edit.owner: [Trans-Jordan, Germany]
  - edit.turn: [Italy, noncombat_move]
  - move: [1 submarine, sz98, sz81]
    expect: {units: {sz81: {Italy: 1 submarine}}}
---
title: No consent opens a Suez that is split between the sides
variant: europe1940
rules: [europe1940.canal.suez_split]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  wars: [[Germany, US]]
  owners: {Trans-Jordan: Italy}
  units: {sz81: {US: 1 cruiser, USSR: 1 cruiser}}
steps:
  - ask_passage: Suez Canal
    refused: true
  - move: [1 cruiser, sz81, sz98]
    refused: europe1940.canal.suez_split
  - edit.turn: [USSR, noncombat_move]
  - ask_passage: Suez Canal
    refused: true
  - move: [1 cruiser, sz81, sz98]
    refused: europe1940.canal.suez_split
---
title: A power at peace with the holder passes only by consent, which is refused unless given
variant: europe1940
rules: [europe1940.canal.permission, europe1940.ruling.consent_default]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  units: {sz113: {USSR: 1 cruiser}}
steps:
  - move: [1 cruiser, sz113, sz112]
    refused: europe1940.canal.permission
  - ask_passage: Danish Straits
    expect: {question: {kind: passage, power: Germany}}
  - answer
  - move: [1 cruiser, sz113, sz112]
    refused: europe1940.canal.permission
  - ask_passage: Danish Straits
  - answer: "yes"
  - move: [1 cruiser, sz113, sz112]
    expect: {units: {sz112: {USSR: 1 cruiser}}}
---
title: A neutral power gives consent even to its future allies, for one power and one turn
variant: europe1940
rules: [europe1940.ruling.canal_consent]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz89: {UK: 2 cruisers, France: 1 cruiser}}
steps:
  - move: [1 cruiser, sz89, sz64]
    refused: europe1940.canal.permission
  - ask_passage: Panama Canal
    expect: {question: {kind: passage, power: US}}
  - answer: "yes"
  - move: [1 cruiser, sz89, sz64]
  - end_turn
  - edit.turn: [France, noncombat_move]
  - move: [1 cruiser, sz89, sz64]
    refused: europe1940.canal.permission
  - edit.turn: [UK, noncombat_move]
  - move: [1 cruiser, sz89, sz64]
    refused: europe1940.canal.permission
  - edit.war: [US, Germany]
  - move: [1 cruiser, sz89, sz64]
    expect: {units: {sz64: {UK: 2 cruisers}}}
---
title: A neutral power needs the consent of its future allies
variant: europe1940
rules: [europe1940.ruling.canal_consent]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  units: {sz91: {USSR: 1 cruiser}}
steps:
  - move: [1 cruiser, sz91, sz92]
    refused: europe1940.canal.permission
  - ask_passage: Strait of Gibraltar
    expect: {question: {kind: passage, power: UK}}
  - answer: "yes"
  - move: [1 cruiser, sz91, sz92]
    expect: {units: {sz92: {USSR: 1 cruiser}}}
---
title: Suez takes the consent of both holders
variant: europe1940
rules: [europe1940.ruling.canal_consent, europe1940.canal.permission]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  owners: {Egypt: Italy, Trans-Jordan: Germany}
  units: {sz81: {USSR: 1 cruiser}}
steps:
  - ask_passage: Suez Canal
    expect: {question: {kind: passage, power: Italy}}
  - answer: "yes"
    expect: {question: {kind: passage, power: Germany}}
  - answer: "no"
  - move: [1 cruiser, sz81, sz98]
    refused: europe1940.canal.permission
  - ask_passage: Suez Canal
    expect: {question: {kind: passage, power: Germany}}
  - answer: "yes"
  - move: [1 cruiser, sz81, sz98]
    expect: {units: {sz98: {USSR: 1 cruiser}}}
---
title: Consent does not outlast a declaration of war
variant: europe1940
rules: [europe1940.canal.closed]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz89: {Germany: 1 cruiser}, sz64: {US: 1 transport}}
steps:
  - ask_passage: Panama Canal
  - answer: "yes"
  - declare_war: US
  - move: [1 cruiser, sz89, sz64]
    refused: europe1940.canal.closed
---
title: Submarines slip through Gibraltar, and through no other passage
variant: europe1940
rules: [europe1940.canal.gibraltar_subs]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  wars: [[Germany, US]]
  owners: {Denmark: UK}
  units:
    sz91: {Germany: "1 submarine, 1 destroyer"}
    sz89: {Germany: 1 submarine}
    sz98: {Germany: 1 submarine}
    sz99: {Germany: 1 submarine}
    sz112: {Germany: 1 submarine}
steps:
  - move: [1 destroyer, sz91, sz92]
    refused: europe1940.canal.closed
  - move: [1 submarine, sz89, sz64]
    refused: europe1940.canal.closed
  - move: [1 submarine, sz98, sz81]
    refused: europe1940.canal.suez_split
  - move: [1 submarine, sz99, sz100]
    refused: europe1940.canal.closed
  - move: [1 submarine, sz112, sz113]
    refused: europe1940.canal.closed
  - move: [1 submarine, sz91, sz92]
    expect: {units: {sz92: {Germany: 1 submarine}}}
---
title: A neutral power's submarine needs no consent at Gibraltar
variant: europe1940
rules: [europe1940.canal.gibraltar_subs]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  units: {sz92: {USSR: 1 submarine}}
steps:
  - move: [1 submarine, sz92, sz91]
    expect: {units: {sz91: {USSR: 1 submarine}}}
---
title: Aircraft fly along shut passages
variant: europe1940
rules: [europe1940.canal.air]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  units: {Albania: {Italy: 1 fighter}, Tobruk: {Italy: 1 bomber}}
steps:
  - move: [1 fighter, Albania, Romania, [sz97, sz99, sz100]]
  - move: [1 bomber, Tobruk, Ethiopia, [sz96, sz98, sz81, sz76]]
    expect: {units: {Romania: {Italy: 1 fighter}, Ethiopia: {Italy: 1 bomber}}}
---
title: Troops walk across Suez and Panama, but not across Gibraltar or the Danish Straits
variant: europe1940
rules: [europe1940.canal.land]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  wars: [[Germany, US]]
  owners: {Denmark: UK, Norway: UK, Colombia: UK}
  units:
    Egypt: {UK: 1 infantry}
    Colombia: {UK: 1 tank}
    Gibraltar: {UK: 1 tank}
    Denmark: {UK: 1 tank}
    sz92: {UK: 1 transport}
steps:
  - move: [1 infantry, Egypt, Trans-Jordan]
  - move: [1 tank, Colombia, South Eastern Mexico]
  - move: [1 tank, Gibraltar, Morocco]
    refused: true
  - move: [1 tank, Denmark, Norway]
    refused: true
  - land: [1 tank, Gibraltar, Morocco]
    expect:
      units: {Trans-Jordan: {UK: 1 infantry}, South Eastern Mexico: {UK: 1 tank}, Morocco: {UK: 1 tank}}
