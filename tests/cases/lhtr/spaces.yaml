title: Moves follow borders, and the map wraps from east to west only
variant: lhtr
rules: [lhtr.space.adjacency]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  units:
    sz20: {US: 1 destroyer}
    sz55: {US: 1 destroyer}
    sz25: {US: 1 destroyer}
    sz2: {US: 1 destroyer}
    Eastern Canada: {US: 1 tank}
steps:
  - move: [1 destroyer, sz20, sz55, sz54]
  - move: [1 destroyer, sz25, sz42]
  - move: [1 tank, Eastern Canada, Alaska, Western Canada]
  - move: [1 destroyer, sz2, sz26]
    refused: lhtr.move.allowance
    expect: {units: {sz55: {US: 2 destroyers}, sz42: {US: 1 destroyer}, Alaska: {US: 1 tank}}}
---
title: Neutrals cannot be attacked, entered or flown over
variant: lhtr
rules: [lhtr.space.neutrals, lhtr.space.territory_status]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Western Europe: {Germany: "1 tank, 1 infantry, 1 fighter"}
    Gibraltar: {UK: 1 infantry}
    sz12: {Germany: "1 transport, 1 infantry"}
steps:
  - move: [1 infantry, Western Europe, Spain]
    refused: lhtr.space.neutrals
  - move: [1 tank, Western Europe, Gibraltar, Spain]
    refused: lhtr.space.neutrals
  - move: [1 fighter, Western Europe, Gibraltar, Spain]
    refused: lhtr.space.neutrals
  - move: [1 infantry, sz12, Spain]
    refused: lhtr.space.neutrals
  - end_phase
  - move: [1 infantry, Western Europe, Switzerland]
    refused: lhtr.space.neutrals
  - move: [1 fighter, Western Europe, Southern Europe, Switzerland]
    refused: lhtr.space.neutrals
  - move: [1 fighter, Western Europe, Southern Europe]
    expect: {units: {Southern Europe: {Germany: 1 fighter}}}
---
title: Ships stay at sea, and land units cannot go there by themselves
variant: lhtr
rules: [lhtr.space.domains]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz5: {Germany: 1 battleship}, Germany: {Germany: 1 tank}, sz6: {UK: 1 destroyer}}
steps:
  - move: [1 battleship, sz5, Karelia]
    refused: lhtr.space.domains
  - move: [1 tank, Germany, Karelia, sz5]
    refused: lhtr.space.domains
  - move: [1 tank, Germany, sz5]
    refused: lhtr.transport.capacity
---
title: A lone transport or submarine makes its zone hostile
variant: lhtr
rules: [lhtr.space.sea_status, lhtr.move.allowance, lhtr.ruling.sea_entry, lhtr.noncombat.sea]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz2: {UK: 3 destroyers}
    sz3: {Germany: 1 transport}
    sz4: {Germany: 1 destroyer}
    sz8: {Germany: 1 submarine}
    sz12: {Germany: 1 destroyer}
steps:
  - move: [1 destroyer, sz2, sz4, sz3]
    refused: lhtr.move.allowance
  - move: [1 destroyer, sz2, sz12, sz8]
    refused: lhtr.move.allowance
  - move: [1 destroyer, sz2, sz3]
    expect: {battles: [Sea Zone 3]}
  - undo
  - end_phase
  - move: [1 destroyer, sz2, sz3]
    refused: lhtr.noncombat.sea
  - move: [1 destroyer, sz2, sz7, sz8]
    refused: lhtr.noncombat.sea
  - move: [1 destroyer, sz2, sz9, sz1]
    expect: {units: {sz9: {UK: 1 destroyer}}}
---
title: The Panama Canal is open only to the side that holds Panama
variant: lhtr
rules: [lhtr.canal.panama, lhtr.board.canals]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  units: {sz20: {Japan: 1 submarine}, sz21: {UK: 1 destroyer}, sz19: {Japan: 1 destroyer}}
steps:
  - move: [1 submarine, sz20, sz19]
    refused: lhtr.canal.panama
  - move: [1 destroyer, sz19, sz20]
    refused: lhtr.canal.panama
  - edit.clear: sz19
  - edit.clear: sz20
  - edit.turn: [UK, noncombat_move]
  - move: [1 destroyer, sz21, sz19, sz20]
    expect: {units: {sz19: {UK: 1 destroyer}}}
---
title: Suez opens to a side whose two powers hold one bank each
variant: lhtr
rules: [lhtr.canal.suez, lhtr.board.canals]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  owners: {Egypt: Germany, Trans-Jordan: Japan}
  units: {sz15: {Germany: 1 destroyer}}
steps:
  - move: [1 destroyer, sz15, sz34]
    expect: {units: {sz34: {Germany: 1 destroyer}}}
---
title: With one bank on each side Suez is shut to all ships, but not to aircraft or troops
variant: lhtr
rules: [lhtr.canal.suez, lhtr.canal.land, lhtr.ruling.retreat_canal]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Egypt: Germany}
  units:
    sz15: {Germany: 1 destroyer}
    Egypt: {Germany: 1 infantry}
    Libya: {Germany: 1 bomber}
    sz34: {UK: 2 transports}
steps:
  - move: [1 destroyer, sz15, sz34]
    refused: lhtr.canal.suez
  - move: [1 infantry, Egypt, Trans-Jordan]
  - move: [1 bomber, Libya, sz34, [sz14, sz15]]
  - undo
  - undo
  - end_turn
  - skip_to: combat_move
  - move: [1 transport, sz34, sz15]
    refused: lhtr.canal.suez
---
title: A canal taken this turn opens only next turn
variant: lhtr
rules: [lhtr.canal.not_same_turn, lhtr.canal.land]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Egypt: Germany}
  units: {sz15: {Germany: 1 destroyer}, Egypt: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Egypt, Trans-Jordan]
  - skip_to: noncombat_move
    expect: {owners: {Trans-Jordan: Germany}}
  - move: [1 destroyer, sz15, sz34]
    refused: lhtr.canal.not_same_turn
  - end_turn
  - edit.turn: [Germany, noncombat_move]
  - move: [1 destroyer, sz15, sz34]
    expect: {units: {sz34: {Germany: 1 destroyer}}}
---
title: A tank crosses Panama in one step
variant: lhtr
rules: [lhtr.canal.land]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  units: {Eastern United States: {US: 1 tank}}
steps:
  - move: [1 tank, Eastern United States, Mexico, Panama]
    expect: {units: {Mexico: {US: 1 tank}}}
---
title: An ally's territory is friendly ground to retreat to and land in, and an enemy's is not
variant: lhtr
rules: [lhtr.space.territory_status]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {Caucasus: {UK: "1 tank, 1 fighter"}, Ukraine: {Germany: 1 infantry}}
steps:
  - move: ["1 tank, 1 fighter", Caucasus, Ukraine]
  - dice: 6 6  6
    end_phase:
    expect: {question: {kind: retreat, options: [press on, retreat to Caucasus]}}
  - answer: retreat to Caucasus
  - move: [1 fighter, Ukraine, West Russia]
    refused: lhtr.noncombat.landing_territory
  - move: [1 fighter, Ukraine, Russia]
    expect: {units: {Caucasus: {UK: 1 tank}, Russia: {UK: 1 fighter}}}
