title: Facilities neither move, fire nor take hits in a battle
variant: europe1940
rules: [europe1940.facility.inert]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Western Germany: {Germany: 2 tanks}
    France: {France: 1 infantry}
    sz112: {Germany: 1 transport}
steps:
  - move: [1 air base, Western Germany, France]
    refused: europe1940.facility.inert
  - move: [2 tanks, Western Germany, France]
  - dice: 1 1  6
    end_phase:
    expect: {owners: {France: Germany}, damage: {France: {minor complex: 0, air base: 0}}}
  - move: [1 major complex, Western Germany, Holland]
    refused: europe1940.facility.inert
  - move: [1 naval base, Western Germany, sz112]
    refused: true
---
title: An air base adds 1 to the range of what takes off from it
variant: europe1940
rules: [europe1940.facility.air_range]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    United Kingdom: {UK: "1 fighter, 1 tactical bomber, 1 bomber"}
    sz110: {UK: "1 carrier, 1 fighter"}
steps:
  - move: [1 fighter, United Kingdom, Tunisia]
    refused: europe1940.air.total_range
  - move: ["1 fighter, 1 tactical bomber", United Kingdom, Algeria]
  - move: [1 bomber, United Kingdom, Egypt]
    refused: europe1940.air.total_range
  - move: [1 bomber, United Kingdom, Malta]
  - move: [1 fighter, sz110, Tunisia]
    refused: europe1940.air.total_range
  - move: [1 fighter, sz110, Algeria]
    expect: {units: {Algeria: {UK: "2 fighters, 1 tactical bomber"}, Malta: {UK: 1 bomber}}}
---
title: An ally's air base lends its point once for the whole turn
variant: europe1940
rules: [europe1940.facility.air_range]
exact_dice: true
position:
  board: empty
  power: France
  phase: combat_move
  units:
    United Kingdom: {France: 2 fighters}
    sz91: {Germany: 1 transport}
    sz87: {Germany: 1 transport}
steps:
  - move: [1 fighter, United Kingdom, sz91]
  - move: [1 fighter, United Kingdom, sz87]
  - skip_to: noncombat_move
  - move: [1 fighter, sz87, French Central Africa]
    refused: europe1940.air.total_range
  - move: [1 fighter, sz87, French West Africa]
  - move: [1 fighter, sz91, Tunisia]
    refused: europe1940.air.total_range
  - move: [1 fighter, sz91, Algeria]
    expect: {units: {Algeria: {France: 1 fighter}, French West Africa: {France: 1 fighter}}}
---
title: Flying over an air base adds nothing
variant: europe1940
rules: [europe1940.facility.air_range]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners: {Eire: UK}
  units: {Eire: {UK: 1 fighter}}
steps:
  - move: [1 fighter, Eire, Gibraltar, Scotland]
    refused: europe1940.air.total_range
  - move: [1 fighter, Eire, Gibraltar]
    expect: {units: {Gibraltar: {UK: 1 fighter}}}
---
title: Ships that start beside an own or friendly naval base move 3, in either phase
variant: europe1940
rules: [europe1940.facility.naval_range]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz109: {UK: 2 cruisers}
    sz93: {UK: 1 cruiser}
    sz111: {UK: 1 cruiser}
    sz95: {UK: 1 cruiser}
    sz87: {Germany: 1 transport}
steps:
  - move: [1 cruiser, sz109, sz87]
  - skip_to: noncombat_move
    expect: {units: {sz87: {UK: 1 cruiser}}}
  - move: [1 cruiser, sz109, sz93]
    refused: europe1940.move.range
  - move: [1 cruiser, sz109, sz92]
  - move: [1 cruiser, sz93, sz104]
  - move: [1 cruiser, sz111, sz91]
    refused: europe1940.move.range
  - move: [1 cruiser, sz95, sz91]
    refused: europe1940.move.range
  - move: [1 cruiser, sz111, sz110]
  - move: [1 cruiser, sz110, sz91]
    refused: europe1940.move.range
---
title: A base works fully at 2 damage and not at all at 3
variant: europe1940
rules: [europe1940.facility.inoperative]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {United Kingdom: {UK: 1 fighter}, sz109: {UK: 1 cruiser}}
  damage: {United Kingdom: {air base: 3, naval base: 3}}
steps:
  - move: [1 fighter, United Kingdom, Algeria]
    refused: europe1940.air.total_range
  - move: [1 cruiser, sz109, sz92]
    refused: europe1940.move.range
  - edit.damage: ["1 air base, 1 naval base", United Kingdom, 2]
  - move: [1 fighter, United Kingdom, Algeria]
  - move: [1 cruiser, sz109, sz92]
    expect: {units: {Algeria: {UK: 1 fighter}, sz92: {UK: 1 cruiser}}}
---
title: Only an air base with less than 3 damage scrambles
variant: europe1940
rules: [europe1940.facility.inoperative]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz112: {Germany: 1 cruiser}
    sz109: {UK: 1 cruiser}
    United Kingdom: {UK: 1 fighter}
    Scotland: {UK: 1 fighter}
  damage: {United Kingdom: {air base: 2}, Scotland: {air base: 3}}
steps:
  - move: [1 cruiser, sz112, sz109]
  - end_phase:
    expect: {question: {kind: scramble, power: UK}}
  - dice: 6  1 1
    answer: all
  - skip_to: noncombat_move
    expect: {log: from United Kingdom into Sea Zone 109, not_in_log: from Scotland}
---
title: A captured naval base serves the captor's ally in the very next turn of their side
variant: europe1940
rules: [europe1940.ruling.captured_base_allies, europe1940.capture.facilities]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Holland: {Germany: 1 infantry}, sz105: {Germany: 1 cruiser, Italy: 1 battleship}}
  damage: {sz105: {battleship: 1}}
steps:
  - move: [1 infantry, Holland, Normandy]
  - end_phase
  - move: [1 cruiser, sz105, sz87]
    refused: europe1940.move.range
  - end_turn
  - edit.turn: [Italy, purchase]
  - skip_to: noncombat_move
  - move: [1 battleship, sz105, sz87]
    expect: {damage: {sz87: {battleship: 0}}}
---
title: An air base that Italy has just taken scrambles before Italy's next turn
variant: europe1940
rules: [europe1940.ruling.captured_base_allies]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  units:
    Northern Italy: {Italy: 1 infantry, Germany: 1 fighter}
    sz93: {Italy: 1 cruiser}
    sz92: {UK: 1 cruiser}
  add: {Southern France: {France: 1 air base}}
steps:
  - move: [1 infantry, Northern Italy, Southern France]
  - end_turn
  - edit.turn: [Germany, noncombat_move]
  - move: [1 fighter, Northern Italy, Southern France]
  - end_turn
  - edit.turn: [UK, combat_move]
  - move: [1 cruiser, sz92, sz93]
  - end_phase:
    expect: {question: {kind: scramble, power: Germany}}
