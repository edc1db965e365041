title: A transport holds one land unit and one more infantry
variant: lhtr
rules: [lhtr.transport.capacity]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    United Kingdom: {UK: "6 infantry, 2 artillery, 2 tanks, 2 AA guns"}
    sz2: {UK: 1 transport}
    sz3: {UK: 1 transport}
    sz6: {UK: 1 transport}
    sz8: {UK: 1 transport}
steps:
  - move: [3 infantry, United Kingdom, sz2]
    refused: lhtr.transport.capacity
  - move: [2 infantry, United Kingdom, sz2]
  - move: ["1 tank, 1 artillery", United Kingdom, sz3]
    refused: lhtr.transport.capacity
  - move: ["1 tank, 1 AA gun", United Kingdom, sz3]
    refused: lhtr.transport.capacity
  - move: [2 artillery, United Kingdom, sz3]
    refused: lhtr.transport.capacity
  - move: [1 infantry, United Kingdom, sz3]
  - move: [1 tank, United Kingdom, sz3]
  - move: ["1 artillery, 1 infantry", United Kingdom, sz6]
  - move: ["1 AA gun, 1 infantry", United Kingdom, sz8]
  - move: [1 infantry, United Kingdom, sz8]
    refused: lhtr.transport.capacity
    expect: {units: {United Kingdom: {UK: "1 infantry, 1 artillery, 1 tank, 1 AA gun"}}}
---
title: A transport loads before, during and after its move, and may end the noncombat move loaded
variant: lhtr
rules: [lhtr.transport.load_en_route, lhtr.transport.stay_loaded]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    Eastern Canada: {UK: 1 tank}
    United Kingdom: {UK: 1 infantry}
    Greenland: {UK: 1 infantry}
    sz1: {UK: 2 transports}
steps:
  - move: [1 infantry, United Kingdom, sz1]
    refused: lhtr.transport.load_en_route
  - move: [1 tank, Eastern Canada, sz1]
  - move: [2 transports, sz1, sz2]
  - move: [1 infantry, Greenland, sz2]
  - move: [2 transports, sz2, sz3]
  - move: [1 infantry, United Kingdom, sz3]
  - end_turn:
    expect:
      has: {sz3: {UK: "1 transport [carrying 1 infantry, 1 tank], 1 transport [carrying 1 infantry]"}}
---
title: Boarding or landing is a land unit's whole move
variant: lhtr
rules:
  - lhtr.transport.whole_move
  - lhtr.transport.bridging
  - lhtr.transport.unload_ends_turn
  - lhtr.transport.one_territory
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Balkans: {Germany: 1 tank}, Germany: {Germany: "1 tank, 3 infantry"}, sz5: {Germany: 1 transport}}
steps:
  - move: [1 tank, Balkans, Eastern Europe]
  - move: [1 tank, Eastern Europe, sz5]
    refused: lhtr.transport.whole_move
  - move: ["1 tank, 1 infantry", Germany, sz5]
  - move: [1 tank, sz5, Western Europe]
  - move: [1 tank, Western Europe, Southern Europe]
    refused: lhtr.transport.whole_move
  - move: [1 infantry, sz5, Norway]
    refused: lhtr.transport.one_territory
  - move: [1 infantry, Germany, sz5]
    refused: lhtr.transport.unload_ends_turn
  - move: [1 transport, sz5, sz6]
    refused: lhtr.transport.unload_ends_turn
    expect: {units: {Western Europe: {Germany: 1 tank}, sz5: {Germany: "1 transport, 1 infantry"}}}
---
title: A transport assaults one territory, and never passes cargo to another ship
variant: lhtr
rules: [lhtr.transport.one_territory, lhtr.transport.unload_ends_turn, lhtr.transport.bridging]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {United Kingdom: {UK: 2 infantry}, sz6: {UK: 1 transport}, sz7: {UK: 1 transport}}
steps:
  - move: [2 infantry, United Kingdom, sz6]
  - move: [1 infantry, sz6, sz7]
    refused: lhtr.transport.one_territory
  - move: [1 infantry, sz6, Norway]
  - move: [1 infantry, sz6, Western Europe]
    refused: lhtr.transport.one_territory
  - move: [1 transport, sz6, sz5]
    refused: lhtr.transport.unload_ends_turn
  - move: [1 infantry, sz6, Norway]
  - end_phase:
    expect: {units: {Norway: {UK: 2 infantry}}}
---
title: A transport stops in a hostile zone, where it rolls no die and its cargo is lost with it
variant: lhtr
rules:
  - lhtr.transport.stops_in_hostile
  - lhtr.transport.no_attack_die
  - lhtr.transport.cargo_inert
  - lhtr.unit.aa_indestructible
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz2: {UK: "1 transport, 1 AA gun, 1 infantry"}
    sz3: {Germany: 1 transport}
    sz4: {Germany: 1 transport}
steps:
  - move: [1 transport, sz2, sz4, sz3]
    refused: lhtr.transport.stops_in_hostile
  - move: [1 transport, sz2, sz3]
  - dice: 2
    end_phase:
    expect: {question: retreat}
  - dice: 1
    answer: press on
    expect: {units: {sz3: {Germany: 1 transport}}}
---
title: Cargo does not defend, and an ally's cargo sinks too
variant: lhtr
rules: [lhtr.transport.cargo_inert, lhtr.ruling.aa_which_gun]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Western Europe: {Germany: 1 fighter}, sz7: {UK: "1 transport, 1 AA gun", US: 1 infantry}}
steps:
  - move: [1 fighter, Western Europe, sz7]
  - dice: 3  2
    end_phase:
    expect: {units: {sz7: {Germany: 1 fighter}}}
---
title: Nothing loads or unloads in a hostile zone
variant: lhtr
rules: [lhtr.transport.not_in_hostile]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz7: {US: 1 transport, UK: 1 infantry, Germany: 1 submarine}, United Kingdom: {UK: 1 infantry}}
steps:
  - move: [1 infantry, United Kingdom, sz7]
    refused: lhtr.transport.not_in_hostile
  - move: [1 infantry, sz7, United Kingdom]
    refused: lhtr.transport.not_in_hostile
---
title: All who board in the combat move must land in an assault
variant: lhtr
rules: [lhtr.transport.combat_load, lhtr.transport.stay_loaded, lhtr.amphib.declare]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {United Kingdom: {UK: 2 infantry}, sz3: {UK: 1 transport}}
steps:
  - move: [2 infantry, United Kingdom, sz3]
  - end_phase:
    refused: lhtr.transport.combat_load
  - move: [2 infantry, sz3, United Kingdom]
    refused: lhtr.transport.combat_load
  - move: [1 infantry, sz3, Norway]
  - end_phase:
    refused: lhtr.transport.combat_load
  - move: [1 infantry, sz3, Norway]
  - end_phase:
    expect: {owners: {Norway: UK}, units: {sz3: {UK: 1 transport}}}
---
title: Cargo from an earlier turn may stay aboard during an assault, and then stays for the turn
variant: lhtr
rules: [lhtr.transport.old_cargo, lhtr.transport.stay_loaded, lhtr.noncombat.transports]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 1 infantry}
    sz3: {UK: "1 transport, 1 tank"}
    sz6: {UK: "1 transport, 2 infantry"}
steps:
  - move: [1 infantry, United Kingdom, sz3]
  - move: [1 infantry, sz3, Norway]
  - move: [1 infantry, sz6, Western Europe]
  - end_phase:
    expect: {owners: {Norway: UK, Western Europe: UK}}
  - move: [1 tank, sz3, Norway]
    refused: lhtr.noncombat.transports
  - end_turn:
    expect: {units: {sz3: {UK: "1 transport, 1 tank"}, sz6: {UK: "1 transport, 1 infantry"}}}
---
title: A transport that retreats keeps its cargo and cannot unload
variant: lhtr
rules: [lhtr.transport.retreat_no_unload, lhtr.transport.stay_loaded]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {United Kingdom: {UK: 1 infantry}, sz2: {UK: 1 transport}, sz3: {Germany: 1 transport}}
steps:
  - move: [1 infantry, United Kingdom, sz2]
  - move: [1 transport, sz2, sz3]
  - move: [1 infantry, sz3, Norway]
  - dice: 2
    end_phase:
  - answer: retreat to sz2
  - move: [1 infantry, sz2, United Kingdom]
    refused: lhtr.transport.retreat_no_unload
  - end_turn:
    expect: {units: {sz2: {UK: "1 transport, 1 infantry"}, Norway: null}}
---
title: Crossing on an ally's transport takes three turns, and may end in an assault
variant: lhtr
rules: [lhtr.transport.allied, lhtr.space.sharing]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {United Kingdom: {UK: 1 infantry}, sz2: {US: 1 transport}}
steps:
  - move: [1 infantry, United Kingdom, sz2]
    refused: lhtr.transport.allied
  - end_phase
  - move: [1 infantry, United Kingdom, sz2]
  - move: [1 infantry, sz2, Greenland]
    refused: lhtr.transport.allied
  - move: [1 transport, sz2, sz3]
    refused: lhtr.game.separate_powers
  - end_turn
  - end_turn
  - skip_to: noncombat_move
  - move: [1 transport, sz2, sz3]
  - move: [1 infantry, sz3, United Kingdom]
    refused: lhtr.game.separate_powers
  - end_turn
  - end_turn
  - end_turn
  - skip_to: combat_move
  - move: [1 infantry, sz3, Norway]
  - end_phase:
    expect: {owners: {Norway: UK}, units: {Norway: {UK: 1 infantry}, sz3: {US: 1 transport}}}
---
title: A casualty names the ship, and only its own cargo is lost
variant: lhtr
rules: [lhtr.ruling.cargo_identity]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Western Europe: {Germany: 1 bomber}, sz7: {UK: "3 transports, 1 tank, 3 infantry"}}
steps:
  - move: [1 bomber, Western Europe, sz7]
  - dice: 4
    end_phase:
    expect: {question: {kind: casualties, power: UK}}
  - dice: 6 6 6
    answer: 1 transport [carrying 1 infantry, 1 tank]
    expect: {units: {sz7: {UK: "2 transports, 2 infantry", Germany: 1 bomber}}}
---
title: Infantry from an earlier turn may leave an ally's transport that another has just boarded
variant: lhtr
rules: [lhtr.transport.allied]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {United Kingdom: {UK: 1 infantry}, sz2: {US: 1 transport, UK: 1 infantry}}
steps:
  - move: [1 infantry, United Kingdom, sz2]
  - move: [1 infantry, sz2, Greenland]
    expect: {units: {Greenland: {UK: 1 infantry}, sz2: {US: 1 transport, UK: 1 infantry}}}
---
title: A casualty can tell a ship with an ally's cargo from one with its owner's
variant: lhtr
rules: [lhtr.ruling.cargo_identity]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Western Europe: {Germany: 1 bomber}, sz7: {UK: "2 transports, 1 tank", US: 1 tank}}
steps:
  - move: [1 bomber, Western Europe, sz7]
  - dice: 4
    end_phase:
    expect: {question: {kind: casualties, power: UK}}
  - dice: 6 6
    answer: 1 transport [with United States aboard]
    expect: {units: {sz7: {UK: "1 transport, 1 tank", Germany: 1 bomber}}}
---
title: Of two transports in a zone, the one that fought is spent and the newcomer is not
variant: lhtr
rules: [lhtr.noncombat.transports]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 3 infantry}
    sz7: {UK: "1 transport, 1 destroyer", Germany: 1 transport}
    sz8: {UK: 1 transport}
steps:
  - dice: 3  6
    end_phase:
  - move: [1 transport, sz8, sz7]
  - move: [2 infantry, United Kingdom, sz7]
  - move: [1 infantry, United Kingdom, sz7]
    refused: lhtr.noncombat.transports
  - move: [1 transport, sz7, sz6]
    expect: {units: {sz6: {UK: "1 transport, 2 infantry"}, sz7: {UK: "1 transport, 1 destroyer"}}}
---
title: A landing given as one order picks up troops on both sides of a stop, and never loads in a hostile zone
variant: lhtr
rules: [lhtr.transport.load_en_route, lhtr.transport.not_in_hostile]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    Eastern Canada: {UK: 1 tank}
    United Kingdom: {UK: 1 infantry}
    Gibraltar: {UK: 1 infantry}
    sz1: {UK: 1 transport}
    sz12: {UK: 1 transport}
    sz13: {Germany: 1 submarine}
steps:
  - land: [1 infantry, Gibraltar, Algeria]
    refused: lhtr.transport.load_en_route
  - land: [{Eastern Canada: 1 tank, United Kingdom: 1 infantry}, Norway]
  - end_phase:
    expect: {units: {Norway: {UK: "1 infantry, 1 tank"}, sz3: {UK: 1 transport}}}
