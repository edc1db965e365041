title: The UK has one turn and two treasuries, and neither pays for the other's units
variant: global1940
rules: [global1940.uk.two_economies, global1940.uk.purchase]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
steps:
  - buy: {units: 6 infantry, economy: UK Pacific}
    refused: europe1940.purchase.afford
  - buy: {units: 5 infantry, economy: UK Pacific}
    expect: {treasuries: {UK Europe: 28, UK Pacific: 2}}
  - buy: {units: 5 tanks, economy: UK Europe}
    refused: europe1940.purchase.afford
  - buy: {units: "4 tanks, 1 artillery", economy: UK Europe}
    expect: {treasuries: {UK Europe: 0, UK Pacific: 2}}
  # Europe collects 28 and 5 for its empire; the Pacific 17.
  - end_turn:
    expect: {power: Italy, treasuries: {UK Europe: 33, UK Pacific: 19}}
---
title: Each economy repairs the facilities in its own territories
variant: global1940
rules: [global1940.uk.purchase, global1940.ruling.uk_facility_site]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  damage: {India: {major complex: 5}, United Kingdom: {major complex: 4}}
  treasuries: {UK Europe: 10, UK Pacific: 3}
steps:
  - repair: India
    refused: europe1940.purchase.repair_facility
  - repair: [India, major complex, 3]
    expect: {treasuries: {UK Europe: 10, UK Pacific: 0}, damage: {India: {major complex: 2}}}
  - repair: United Kingdom
    expect: {treasuries: {UK Europe: 6, UK Pacific: 0}, damage: {United Kingdom: {major complex: 0}}}
---
title: A facility goes only in the economy that bought it, West India being Pacific
variant: global1940
rules: [global1940.ruling.uk_facility_site, global1940.uk.split_exceptions]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
steps:
  - buy: {units: 1 air base, economy: UK Europe}
  - buy: {units: 1 minor complex, economy: UK Pacific}
  - skip_to: mobilize
  - place: [1 minor complex, Egypt]
    refused: global1940.ruling.uk_facility_site
  - place: [1 air base, West India]
    refused: global1940.ruling.uk_facility_site
  - place: [1 minor complex, West India]
  - place: [1 air base, British Columbia]
    expect: {has: {West India: {UK: 1 minor complex}, British Columbia: {UK: 1 air base}}}
---
title: Units appear only at the complexes of the economy that paid
variant: global1940
rules: [global1940.uk.mobilize]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
steps:
  - buy: {units: "1 tank, 1 destroyer", economy: UK Europe}
  - buy: {units: "1 artillery, 1 submarine", economy: UK Pacific}
  - skip_to: mobilize
  - place: [1 tank, India]
    refused: global1940.uk.mobilize
  - place: [1 destroyer, sz39]
    refused: global1940.uk.mobilize
  - place: [1 artillery, United Kingdom]
    refused: global1940.uk.mobilize
  - place: [1 submarine, sz71]
    refused: global1940.uk.mobilize
  - place: [1 tank, South Africa]
  - place: [1 destroyer, sz110]
  - place: [1 artillery, India]
  - place: [1 submarine, sz39]
    expect: {units: {South Africa: {UK: 1 tank}, India: {UK: 1 artillery}, sz39: {UK: 1 submarine}}}
---
title: Like units from both economies are still placed each at home
variant: global1940
rules: [global1940.uk.mobilize]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
steps:
  - buy: {units: 2 infantry, economy: UK Europe}
  - buy: {units: 3 infantry, economy: UK Pacific}
  - skip_to: mobilize
  - place: [4 infantry, India]
    refused: global1940.uk.mobilize
  - place: [3 infantry, India]
  - end_turn:
    expect: {units: {India: {UK: 3 infantry}, United Kingdom: {UK: 2 infantry}}}
---
title: Artillery bought in Calcutta supports infantry bought in London
variant: global1940
rules: [global1940.uk.one_force]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  owners: {Eastern Persia: Italy, Persia: UK}
  units:
    Persia: {UK: 1 minor complex}
    West India: {UK: 1 minor complex}
    Eastern Persia: {Italy: 2 infantry}
steps:
  - buy: {units: 1 infantry, economy: UK Europe}
  - buy: {units: 1 artillery, economy: UK Pacific}
  - skip_to: mobilize
  - place: [1 infantry, Persia]
  - place: [1 artillery, West India]
  - end_turn
  - edit.turn: [UK, combat_move, 2]
  - move: [1 infantry, Persia, Eastern Persia]
  - move: [1 artillery, West India, Eastern Persia]
  - dice: 2 2  6 6
    end_phase:
    expect: {owners: {Eastern Persia: UK}, units: {Eastern Persia: {UK: "1 infantry, 1 artillery"}}}
---
title: A conquest feeds the economy of the map it lies on
variant: global1940
rules: [global1940.uk.territory_split]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  wars: [[UK, Japan]]
  owners: {Eastern Persia: UK, Kazakhstan: UK, Russia: UK}
  units: {Shan State: {UK: 1 infantry}, Kenya: {UK: 1 infantry}}
  treasuries: {UK Europe: 0, UK Pacific: 0}
steps:
  - move: [1 infantry, Shan State, Siam]
  - move: [1 infantry, Kenya, Ethiopia]
  # Europe: 28, Ethiopia 1, Kazakhstan 1, Russia 3, objective 5. Pacific: 17, Siam 1, objective 5.
  - end_turn:
    expect: {treasuries: {UK Europe: 38, UK Pacific: 23}}
---
title: North America on the Pacific map pays London, and West India pays Calcutta
variant: global1940
rules: [global1940.uk.split_exceptions, global1940.ruling.north_america]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners: {West India: Italy, Alaska: UK, WUS: UK, Mexico: UK, Hawaii: UK}
  treasuries: {UK Europe: 0, UK Pacific: 0}
steps:
  # Europe: 28, Alaska 2, Western United States 10, Mexico 2, objective 5. Pacific: 17 less 2, Hawaii 1.
  - end_turn:
    expect: {treasuries: {UK Europe: 47, UK Pacific: 16}}
---
title: Each economy has its own bonus and its own convoy losses, capped by its own territories
variant: global1940
rules: [global1940.uk.income, global1940.ruling.uk_convoy]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  wars: [[UK, Japan]]
  units: {sz1: {Japan: 1 submarine}, sz39: {Japan: 1 submarine}}
  treasuries: {UK Europe: 0, UK Pacific: 0}
steps:
  # British Columbia can lose only 1, India only 3.
  - dice: 3 3  3 3
    end_turn:
    expect: {treasuries: {UK Europe: 32, UK Pacific: 19}}
---
title: Raiders beside both economies roll against each, with a cap for each
variant: global1940
rules: [global1940.ruling.uk_convoy]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  wars: [[UK, Japan]]
  owners: {WUS: UK}
  units: {sz10: {Japan: 1 destroyer}, sz43: {Japan: 2 submarines}}
  treasuries: {UK Europe: 0, UK Pacific: 0}
steps:
  # Europe: 38 and 5, less 2. Pacific: 17 and 5, less Borneo's 4, although the dice say 12.
  - dice: 2  3 3 3 3
    end_turn:
    expect: {treasuries: {UK Europe: 41, UK Pacific: 18}}
---
title: Taking London plunders only the Europe treasury
variant: global1940
rules: [global1940.uk.capital_plunder]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Scotland: Germany}
  units: {Scotland: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Scotland, United Kingdom]
  - end_phase:
    expect: {treasuries: {Germany: 58, UK Europe: 0, UK Pacific: 17}}
---
title: Taking Calcutta plunders only the Pacific treasury
variant: global1940
rules: [global1940.uk.capital_plunder, global1940.capital.list]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[UK, Japan]]
  owners: {Burma: Japan}
  units: {Burma: {Japan: 1 infantry}}
steps:
  - move: [1 infantry, Burma, India]
  - end_phase:
    expect: {treasuries: {Japan: 43, UK Europe: 28, UK Pacific: 0}}
---
title: Without Calcutta the Pacific spends, repairs and collects nothing, while Europe carries on
variant: global1940
rules: [global1940.uk.capital_lost]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  wars: [[UK, Japan]]
  owners: {India: Japan}
  damage: {Malaya: {naval base: 2}}
steps:
  - buy: {units: 1 infantry, economy: UK Pacific}
    refused: europe1940.capital.lost
  - repair: Malaya
    refused: europe1940.capital.lost
  - buy: {units: 1 infantry, economy: UK Europe}
  - end_turn:
    expect: {treasuries: {UK Europe: 58, UK Pacific: 17}, units: {United Kingdom: {UK: 1 infantry}}}
---
title: Without London Europe spends and collects nothing, while the Pacific carries on
variant: global1940
rules: [global1940.uk.capital_lost, global1940.uk.no_cross_collection]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  owners: {United Kingdom: Germany}
steps:
  - buy: {units: 1 infantry, economy: UK Europe}
    refused: europe1940.capital.lost
  - buy: {units: 1 infantry, economy: UK Pacific}
  - end_turn:
    expect: {treasuries: {UK Europe: 28, UK Pacific: 31}, units: {India: {UK: 1 infantry}}}
---
title: The UK retakes its own land while Calcutta is lost, and nobody is paid for it
variant: global1940
rules: [global1940.uk.no_cross_collection, global1940.ruling.uk_one_capital]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  wars: [[UK, Japan]]
  owners: {India: Japan, West India: Japan, Eastern Persia: UK}
  units: {Eastern Persia: {UK: 1 infantry}}
  treasuries: {UK Europe: 0, UK Pacific: 0}
steps:
  - move: [1 infantry, Eastern Persia, West India]
  - end_turn:
    expect: {owners: {West India: UK}, treasuries: {UK Europe: 33, UK Pacific: 0}}
---
title: An ally keeps only the British land whose own regional capital is lost, until that is freed
variant: global1940
rules: [global1940.uk.caretaker]
exact_dice: true
position:
  board: empty
  power: ANZAC
  phase: combat_move
  wars: [[UK, Japan]]
  owners: {India: Japan, Burma: Japan, Alexandria: Italy}
  units: {Shan State: {ANZAC: 1 infantry}, Egypt: {ANZAC: 1 infantry}, West India: {UK: 1 infantry}}
steps:
  - move: [1 infantry, Shan State, Burma]
  - move: [1 infantry, Egypt, Alexandria]
  - end_turn:
    expect: {owners: {Burma: ANZAC, Alexandria: UK}, production: {ANZAC: 11}}
  - edit.turn: [UK, combat_move, 2]
  - move: [1 infantry, West India, India]
  - end_phase:
    expect: {owners: {India: UK, Burma: UK}}
---
title: With both capitals lost, freeing Calcutta returns only Pacific land
variant: global1940
rules: [global1940.uk.caretaker]
exact_dice: true
position:
  board: empty
  power: ANZAC
  phase: combat_move
  wars: [[UK, Japan]]
  owners: {United Kingdom: Germany, India: Japan, Burma: ANZAC, Egypt: ANZAC, Alexandria: Italy}
  units: {Burma: {ANZAC: 1 infantry}, Egypt: {ANZAC: 1 infantry}}
steps:
  - move: [1 infantry, Burma, India]
  - move: [1 infantry, Egypt, Alexandria]
  - end_phase:
    expect: {owners: {India: UK, Burma: UK, Egypt: ANZAC, Alexandria: ANZAC}}
---
title: Tokyo's money goes to the Pacific treasury even while Calcutta is occupied
variant: global1940
rules: [global1940.uk.axis_plunder, global1940.capital.list]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  wars: [[UK, Japan]]
  owners: {India: Japan}
  units: {sz6: {UK: "1 transport, 1 infantry"}}
  treasuries: {UK Pacific: 0}
steps:
  - move: [1 infantry, sz6, Japan]
  - end_phase:
    expect: {treasuries: {UK Europe: 28, UK Pacific: 26, Japan: 0}}
---
title: The money of Berlin and Rome goes to the Europe treasury even while London is occupied
variant: global1940
rules: [global1940.uk.axis_plunder]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {United Kingdom: Germany, Poland: UK, Northern Italy: UK}
  units: {Poland: {UK: 1 infantry}, Northern Italy: {UK: 1 infantry}}
  treasuries: {UK Europe: 0}
steps:
  - move: [1 infantry, Poland, Germany]
  - move: [1 infantry, Northern Italy, Southern Italy]
  - end_phase:
    expect: {treasuries: {UK Europe: 40, UK Pacific: 17, Germany: 0, Italy: 0}}
---
title: Without Calcutta, ships are repaired at London's bases and at an ally's, but not at Singapore
variant: global1940
rules: [global1940.ruling.uk_ship_repair]
exact_dice: true
position:
  board: empty
  power: China
  phase: noncombat_move
  wars: [[UK, Japan]]
  owners: {India: Japan}
  units: {sz37: {UK: 1 battleship}, sz98: {UK: 1 battleship}, sz62: {UK: 1 battleship}}
  damage: {sz37: {battleship: 1}, sz98: {battleship: 1}, sz62: {battleship: 1}}
steps:
  - end_turn:
    expect: {power: UK, damage: {sz37: {battleship: 1}, sz98: {battleship: 0}, sz62: {battleship: 0}}}
---
title: Without either capital, not even an ally's base repairs British ships
variant: global1940
rules: [global1940.ruling.uk_ship_repair]
exact_dice: true
position:
  board: empty
  power: China
  phase: noncombat_move
  wars: [[UK, Japan]]
  owners: {India: Japan, United Kingdom: Germany}
  units: {sz62: {UK: 1 battleship}}
  damage: {sz62: {battleship: 1}}
steps:
  - end_turn:
    expect: {power: UK, damage: {sz62: {battleship: 1}}}
