title: A power spends up to what it has, and keeps the rest
variant: europe1940
rules: [europe1940.purchase.afford]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
steps:
  - buy: 1 tactical bomber
    refused: europe1940.purchase.afford
  - buy: 1 tank
  - buy: 1 AAA
    refused: europe1940.purchase.afford
  - buy: 1 infantry
    expect: {treasuries: {Italy: 1}}
  - note: 1 left, 10 for territory and 5 for the sea.
    end_turn:
    expect: {treasuries: {Italy: 16}}
  - edit.turn: [Italy, purchase]
  - buy: 1 carrier
    expect: {treasuries: {Italy: 0}}
---
title: Bought units stay off the board until they are placed
variant: europe1940
rules: [europe1940.purchase.held]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
steps:
  - buy: 1 tank, 1 air base
    expect: {units: {Germany: null, Western Germany: null}}
  - end_phase
  - move: [1 tank, Western Germany, France]
    refused: true
  - skip_to: mobilize
    expect: {units: {Germany: null, Western Germany: null}}
  - place: [2 tanks, Germany]
    refused: europe1940.purchase.held
  - place: [1 infantry, Germany]
    refused: europe1940.purchase.held
  - place: [1 tank, Germany]
    expect: {units: {Germany: {Germany: 1 tank}}}
---
title: Repairs cost 1 a point from the same money, and count at once
variant: europe1940
rules: [europe1940.purchase.repair_facility]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  damage:
    Southern Italy: {minor complex: 4}
    Northern Italy: {major complex: 10}
    Germany: {major complex: 2}
steps:
  - repair: Germany
    refused: europe1940.purchase.repair_facility
  - repair: [Southern Italy, minor complex, 5]
    refused: europe1940.purchase.repair_facility
  - repair: [Southern Italy, minor complex, 2]
    expect: {treasuries: {Italy: 8}, damage: {Southern Italy: {minor complex: 2}}}
  - buy: 2 infantry
  - repair: [Northern Italy, major complex, 3]
    refused: europe1940.purchase.repair_facility
  - skip_to: mobilize
  - repair: [Southern Italy, minor complex, 1]
    refused: europe1940.turn.phases
  - place: [2 infantry, Southern Italy]
    refused: true
  - place: [1 infantry, Southern Italy]
    expect: {units: {Southern Italy: {Italy: 1 infantry}}}
---
title: Capital ships are repaired free beside an own or friendly naval base, in their owner's turn
variant: europe1940
rules: [europe1940.purchase.repair_ship]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  units:
    sz110: {UK: 1 battleship}
    sz93: {UK: 1 carrier}
    sz111: {UK: 1 battleship}
    sz95: {UK: 1 battleship}
    sz109: {France: 1 battleship}
  damage:
    sz110: {battleship: 1}
    sz93: {carrier: 1}
    sz111: {battleship: 1}
    sz95: {battleship: 1}
    sz109: {battleship: 1}
steps:
  - end_phase:
    expect: {treasuries: {UK: 29}, damage: {sz110: {battleship: 0}, sz93: {carrier: 0}}}
  - expect: {damage: {sz111: {battleship: 1}, sz95: {battleship: 1}}}
  - end_phase
  - move: [1 battleship, sz111, sz109]
  - end_turn:
    expect: {has: {sz109: {UK: "1 battleship [damaged]", France: "1 battleship [damaged]"}}}
---
title: A base repaired in this phase repairs ships, and one left at 3 damage does not
variant: europe1940
rules: [europe1940.purchase.repair_ship, europe1940.facility.inoperative]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  units: {sz91: {UK: 1 battleship}, sz98: {UK: 1 battleship}}
  damage:
    sz91: {battleship: 1}
    sz98: {battleship: 1}
    Gibraltar: {naval base: 4}
    Egypt: {naval base: 4}
steps:
  - repair: [Gibraltar, naval base, 2]
  - repair: [Egypt, naval base, 1]
  - end_phase:
    expect: {damage: {sz91: {battleship: 0}, sz98: {battleship: 1}}}
---
title: An upgrade costs 20, needs an original territory worth 3, and places 3 at first
variant: europe1940
rules: [europe1940.purchase.upgrade, europe1940.mobilize.upgrade_turn]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  owners: {Southern France: Germany}
  add: {Romania: {Germany: 1 minor complex}, Poland: {Germany: 1 minor complex}}
  treasuries: {Germany: 51}
steps:
  - upgrade: Poland
    refused: europe1940.purchase.upgrade
  - upgrade: Southern France
    refused: europe1940.purchase.upgrade
  - upgrade: Southern Italy
    refused: europe1940.purchase.upgrade
  - upgrade: Germany
    refused: europe1940.purchase.upgrade
  - upgrade: Norway
    refused: europe1940.purchase.upgrade
  - upgrade: Romania
    expect: {treasuries: {Germany: 31}}
  - buy: 4 infantry
  - skip_to: mobilize
  - place: [4 infantry, Romania]
    refused: true
  - place: [3 infantry, Romania]
  - end_turn:
    expect: {has: {Romania: {Germany: "1 major complex, 0 minor complexes"}}}
  - edit.turn: [Germany, purchase]
  - buy: 10 infantry
  - skip_to: mobilize
  - place: [10 infantry, Romania]
    expect: {units: {Romania: {Germany: 13 infantry}}}
---
title: A damaged complex is upgraded only once all its damage is paid off
variant: europe1940
rules: [europe1940.purchase.upgrade_damaged]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  damage: {Southern Italy: {minor complex: 2}}
  treasuries: {Italy: 22}
steps:
  - upgrade: Southern Italy
    refused: europe1940.purchase.upgrade_damaged
  - repair: [Southern Italy, minor complex, 1]
  - upgrade: Southern Italy
    refused: europe1940.purchase.upgrade_damaged
  - repair: Southern Italy
  - upgrade: Southern Italy
    expect: {treasuries: {Italy: 0}, damage: {Southern Italy: {major complex: 0}}}
