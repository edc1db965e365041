title: Infantry moves one space, and a tank blitzes unless a gun or a complex stands there
variant: anniversary2
rules: [anniversary2.base.land_air_moves]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "1 infantry, 2 tanks"}, Finland: {Germany: 1 tank}, East Poland: {USSR: 1 AA gun}}
steps:
  - move: [1 infantry, Poland, Belorussia]
    refused: anniversary2.base.land_air_moves
  - move: [1 tank, Poland, Eastern Ukraine, East Poland]
    refused: anniversary2.base.land_air_moves
  - move: [1 tank, Finland, Archangel, Karelia]
    refused: anniversary2.base.land_air_moves
  - move: [1 tank, Poland, Belorussia, Baltic States]
    expect: {owners: {Baltic States: Germany}}
---
title: An aircraft must be able to land, and not on ground just taken
variant: anniversary2
rules: [anniversary2.base.land_air_moves]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: 2 fighters}, Poland: {Germany: 1 tank}, Russia: {USSR: 1 infantry}}
steps:
  - move: [1 fighter, Germany, Russia]
    refused: anniversary2.base.land_air_moves
  - move: [1 tank, Poland, East Poland]
  - end_phase
  - move: [1 fighter, Germany, East Poland]
    refused: anniversary2.base.land_air_moves
  - move: [1 fighter, Germany, Libya]
    expect: {has: {Libya: {Germany: 1 fighter}}}
---
title: A carrier holds two fighters
variant: anniversary2
rules: [anniversary2.base.land_air_moves]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Germany: {Germany: 3 fighters}, sz5: {Germany: 1 carrier}}
steps:
  - move: [3 fighters, Germany, sz5]
    refused: anniversary2.base.land_air_moves
  - move: [2 fighters, Germany, sz5]
  - end_turn:
    expect: {has: {sz5: {Germany: 2 fighters}}}
---
title: A gun does not fire at aircraft that pass over it
variant: anniversary2
rules: [anniversary2.base.aa_no_overflight]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 bomber}, East Poland: {USSR: 1 AA gun}, Belorussia: {USSR: 1 infantry}}
steps:
  - move: [1 bomber, Poland, Belorussia, East Poland]
  - end_phase:
    dice: 1 6
  - move: [1 bomber, Belorussia, Poland, East Poland]
    expect: {units: {Poland: {Germany: 1 bomber}, Belorussia: null}}
---
title: An AA gun moves only in noncombat, takes no hit, and is captured
variant: anniversary2
rules: [anniversary2.base.aa_unit]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "2 tanks, 1 AA gun"}, East Poland: {USSR: "1 infantry, 1 AA gun"}}
steps:
  - move: [1 AA gun, Poland, East Poland]
    refused: anniversary2.base.aa_unit
  - move: [2 tanks, Poland, East Poland]
  - end_phase:
    dice: 1 1 6
  - move: [1 AA gun, Poland, East Poland]
    expect: {units: {East Poland: {Germany: "2 tanks, 2 AA guns"}}}
---
title: Suez needs both Egypt and Trans-Jordan from the start of the turn
variant: anniversary2
rules: [anniversary2.base.suez]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Trans-Jordan: Italy}
  units: {sz34: {UK: 1 cruiser}, Egypt: {UK: 1 infantry}, sz15: {Italy: 1 transport}}
steps:
  - move: [1 cruiser, sz34, sz15]
    refused: anniversary2.base.suez
  - move: [1 infantry, Egypt, Trans-Jordan]
  - end_phase
  - move: [1 cruiser, sz34, sz15]
    refused: true
  - edit.turn: [UK, noncombat_move]
  - move: [1 cruiser, sz34, sz15]
    expect: {has: {sz15: {UK: 1 cruiser}}}
  - edit.turn: [Italy, noncombat_move]
  - edit.owner: [Trans-Jordan, Italy]
  - move: [1 transport, sz15, sz34]
    refused: anniversary2.base.suez
---
title: Panama is open to the side that holds it
variant: anniversary2
rules: [anniversary2.base.panama]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz19: {UK: 1 cruiser, Germany: 1 submarine}}
steps:
  - move: [1 cruiser, sz19, sz20]
    expect: {has: {sz20: {UK: 1 cruiser}}}
  - edit.turn: [Germany, noncombat_move]
  - move: [1 submarine, sz19, sz20]
    refused: anniversary2.base.panama
---
title: Panama alone decides who passes the canal
variant: anniversary2
rules: [anniversary2.base.panama]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners: {Panama: Germany}
  units: {sz19: {UK: 1 cruiser, Germany: 1 submarine}}
steps:
  - move: [1 cruiser, sz19, sz20]
    refused: anniversary2.base.panama
  - edit.turn: [Germany, noncombat_move]
  - move: [1 submarine, sz19, sz20]
    expect: {has: {sz20: {Germany: 1 submarine}}}
---
title: The Baltic, Gibraltar and the Black Sea are open whoever holds their shores
variant: anniversary2
rules: [anniversary2.base.open_straits]
options: {anti_ship_guns: false}
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners: {Gibraltar: Italy}
  units: {sz6: {UK: 1 cruiser}, sz12: {UK: 1 cruiser}, sz15: {UK: 1 cruiser}}
steps:
  - move: [1 cruiser, sz6, sz5]
  - move: [1 cruiser, sz12, sz13]
  - move: [1 cruiser, sz15, sz16]
    expect: {units: {sz5: {UK: 1 cruiser}, sz13: {UK: 1 cruiser}, sz16: {UK: 1 cruiser}}}
---
title: A transport takes one land unit and one infantry, and unloads into one territory
variant: anniversary2
rules: [anniversary2.base.transports]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Germany: {Germany: "2 tanks, 2 infantry"}, sz5: {Germany: 1 transport, UK: 1 transport}}
steps:
  - move: [2 tanks, Germany, sz5]
    refused: anniversary2.base.transports
  - move: ["1 tank, 2 infantry", Germany, sz5]
    refused: anniversary2.base.transports
  - move: ["1 tank, 1 infantry", Germany, sz5]
  - move: [1 tank, sz5, Finland]
  - move: [1 infantry, sz5, Norway]
    refused: anniversary2.base.transports
---
title: Transports and submarines block nobody, and a submarine stops only for a destroyer
variant: anniversary2
rules: [anniversary2.base.submarines, anniversary2.base.transports]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz7: {Germany: "2 submarines, 1 cruiser"}
    sz8: {UK: "1 submarine, 1 transport"}
    sz12: {UK: 1 destroyer}
    sz9: {UK: 1 battleship}
    sz10: {US: 1 transport}
  add: {sz1: {Germany: 1 submarine}}
steps:
  - move: [1 cruiser, sz7, sz9, sz8]
  - move: [1 submarine, sz7, sz9, sz12]
    refused: anniversary2.base.submarines
  - move: [1 submarine, sz1, sz10, sz9]
    expect: {has: {sz10: {Germany: 1 submarine}, sz9: {Germany: 1 cruiser}}}
---
title: Allies share transports and carriers, and never attack together
variant: anniversary2
rules: [anniversary2.base.multinational]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {Belorussia: {USSR: 1 tank}, UK: {UK: "1 infantry, 1 fighter"}, sz2: {US: "1 transport, 1 carrier"}}
steps:
  - move: [1 tank, Belorussia, Poland]
    refused: anniversary2.base.multinational
  - end_phase
  - move: ["1 infantry, 1 fighter", UK, sz2]
  - end_turn:
    expect: {has: {sz2: {UK: "1 infantry, 1 fighter"}}}
