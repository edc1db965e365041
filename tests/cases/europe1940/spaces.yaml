title: Touching at a corner is no border
variant: europe1940
rules: [europe1940.map.adjacency]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {United Kingdom: {UK: 1 infantry}, Scotland: {UK: 1 infantry}, sz111: {UK: 1 transport}}
steps:
  - move: [1 infantry, United Kingdom, sz111]
    refused: true
  - move: [1 infantry, Scotland, sz111]
    expect: {units: {sz111: {UK: "1 transport, 1 infantry"}}}
---
title: The printed power stays the original controller however often a territory changes hands
variant: europe1940
rules: [europe1940.map.original_controller]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  wars: [[Germany, US], [Italy, US]]
  units: {Newfoundland: {Italy: 1 infantry}, Eastern United States: {US: 1 tank}}
  owners: {Newfoundland: Germany}
steps:
  - move: [1 infantry, Newfoundland, Quebec]
  - end_turn:
    expect: {owners: {Quebec: Italy}}
  - edit.remove: [1 infantry, Quebec]
  - edit.turn: [US, combat_move]
  - move: [1 tank, Eastern United States, Quebec]
  - end_phase:
    expect: {owners: {Quebec: UK}}
---
title: A territory is friendly, hostile or neither according to who is at war
variant: europe1940
rules: [europe1940.map.territory_status]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Italy, USSR]]
  units: {Poland: {Germany: 1 infantry}, Western Germany: {Germany: 3 infantry}}
steps:
  - move: [1 infantry, Poland, Baltic States]
    refused: europe1940.peace.no_attack
  - move: [1 infantry, Western Germany, Northern Italy]
    refused: europe1940.move.must_end_hostile
  - move: [1 infantry, Western Germany, France]
  - end_phase:
    expect: {owners: {France: Germany}}
  - move: [1 infantry, Poland, Baltic States]
    refused: true
  - move: [1 infantry, Western Germany, Northern Italy]
    expect: {owners: {Northern Italy: Italy}}
---
title: Only an enemy's surface warship makes a sea zone hostile
variant: europe1940
rules: [europe1940.map.sea_status]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    sz103: {Germany: 4 cruisers}
    sz90: {UK: "1 submarine, 1 transport"}
    sz102: {US: 1 battleship}
    sz104: {UK: 1 carrier}
    sz108: {France: 1 destroyer}
steps:
  - move: [1 cruiser, sz103, sz88, sz90]
  - move: [1 cruiser, sz103, sz101, sz102]
  - move: [1 cruiser, sz103, sz104]
    refused: europe1940.noncombat.sea
  - move: [1 cruiser, sz103, sz108]
    refused: europe1940.noncombat.sea
  - expect: {units: {sz88: {Germany: 1 cruiser}, sz101: {Germany: 1 cruiser}}}
---
title: Nothing enters or crosses the Sahara or the Pripet Marshes
variant: europe1940
rules: [europe1940.map.impassable]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  wars: [[Germany, USSR]]
  units: {Algeria: {UK: "1 tank, 1 bomber"}, Belarus: {UK: "1 tank, 1 fighter"}}
steps:
  - move: [1 tank, Algeria, Sahara]
    refused: europe1940.map.impassable
  - move: [1 bomber, Algeria, French West Africa, Sahara]
    refused: europe1940.map.impassable
  - move: [1 tank, Belarus, Pripet Marshes]
    refused: europe1940.map.impassable
  - move: [1 fighter, Belarus, Western Ukraine, Pripet Marshes]
    refused: europe1940.map.impassable
  - move: [1 tank, Belarus, Western Ukraine]
    expect: {log: Western Ukraine, units: {Western Ukraine: {UK: 1 tank}}}
---
title: Ships can be built on the Caspian and ferry troops, but never leave it
variant: europe1940
rules: [europe1940.map.caspian]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  add: {Caucasus: {USSR: "1 minor complex, 1 infantry"}}
steps:
  - buy: 1 transport
  - skip_to: mobilize
  - place: [1 transport, Caspian Sea]
  - end_turn
  - edit.turn: [USSR, noncombat_move]
  - move: [1 transport, Caspian Sea, sz100]
    refused: true
  - land: [1 infantry, Caucasus, Turkmenistan]
    expect: {units: {Turkmenistan: {USSR: 1 infantry}}}
---
title: Two islands in one zone have no land link
variant: europe1940
rules: [europe1940.map.islands]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  units: {Sicily: {Italy: 1 tank}, sz95: {Italy: 1 transport}}
steps:
  - move: [1 tank, Sicily, Sardinia]
    refused: true
  - move: [1 tank, Sicily, Southern Italy]
    refused: true
  - land: [1 tank, Sicily, Sardinia]
    expect: {units: {Sardinia: {Italy: 1 tank}}}
---
title: An empty conquest stays with its captor
variant: europe1940
rules: [europe1940.map.control_persists]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Holland: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Holland, Normandy]
  - end_turn
  - edit.turn: [Germany, noncombat_move]
  - move: [1 infantry, Normandy, Holland]
  - end_turn
  - end_turn:
    expect: {units: {Normandy: null}, owners: {Normandy: Germany}, production: {Germany: 32}}
---
title: Eire is reached on foot from Scotland, which is no island
variant: europe1940
rules: [europe1940.ruling.board_links]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  units: {Scotland: {UK: 1 infantry}}
steps:
  - buy: 1 minor complex
  - skip_to: noncombat_move
  - move: [1 infantry, Scotland, Eire]
    expect: {owners: {Eire: UK}}
  - end_phase
  - place: [1 minor complex, Scotland]
    expect: {has: {Scotland: {UK: 1 minor complex}}}
