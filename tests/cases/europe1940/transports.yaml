title: A transport holds any one land unit and one infantry
variant: europe1940
rules: [europe1940.transport.capacity]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    United Kingdom: {UK: "3 infantry, 2 tanks, 1 artillery, 1 mechanized infantry, 1 AAA, 1 fighter"}
    sz109: {UK: 1 transport}
    sz110: {UK: 1 transport}
steps:
  - move: [1 tank, United Kingdom, sz109]
  - move: [1 tank, United Kingdom, sz109]
    refused: europe1940.transport.capacity
  - move: [1 artillery, United Kingdom, sz109]
    refused: europe1940.transport.capacity
  - move: [1 mechanized infantry, United Kingdom, sz109]
    refused: europe1940.transport.capacity
  - move: [1 AAA, United Kingdom, sz109]
    refused: europe1940.transport.capacity
  - land: [1 fighter, United Kingdom, Normandy/Bordeaux]
    refused: europe1940.transport.capacity
  - land: [1 air base, United Kingdom, Normandy/Bordeaux]
    refused: europe1940.transport.capacity
  - move: [1 infantry, United Kingdom, sz109]
  - move: [1 infantry, United Kingdom, sz109]
    refused: europe1940.transport.capacity
  - move: [2 infantry, United Kingdom, sz110]
    expect: {units: {sz109: {UK: "1 transport, 1 tank, 1 infantry"}, sz110: {UK: "1 transport, 2 infantry"}}}
---
title: A transport loads, sails, loads elsewhere, sails again and lands
variant: europe1940
rules: [europe1940.transport.load_en_route]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Eire: Germany}
  units:
    Iceland: {UK: 1 infantry}
    Scotland: {UK: 1 tank}
    sz123: {UK: 1 transport}
steps:
  - move: [1 tank, Scotland, sz123]
    refused: europe1940.transport.load_en_route
  - move: [1 infantry, Iceland, sz123]
  - move: [1 transport, sz123, sz119]
  - move: [1 tank, Scotland, sz119]
  - move: [1 transport, sz119, sz109]
  - move: ["1 infantry, 1 tank", sz109, Eire]
  - end_phase:
    expect: {owners: {Eire: UK}, units: {Eire: {UK: "1 infantry, 1 tank"}}}
---
title: A transport may load after its last step
variant: europe1940
rules: [europe1940.transport.load_en_route, europe1940.transport.stay_aboard]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {Iceland: {UK: 1 infantry}, sz108: {UK: 1 transport}}
steps:
  - move: [1 transport, sz108, sz123]
  - move: [1 infantry, Iceland, sz123]
  - end_turn:
    expect: {units: {sz123: {UK: "1 transport, 1 infantry"}}}
---
title: A transport that enters a hostile zone stops, loads nothing there, and is in the battle
variant: europe1940
rules: [europe1940.transport.no_hostile_zone]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 1 infantry}
    sz109: {UK: "1 transport, 1 destroyer"}
    sz110: {Germany: 2 destroyers}
steps:
  - move: [1 transport, sz109, sz112, sz110]
    refused: europe1940.transport.no_hostile_zone
  - move: ["1 transport, 1 destroyer", sz109, sz110]
  - move: [1 infantry, United Kingdom, sz110]
    refused: europe1940.transport.no_hostile_zone
  - dice: 6  2 2
    end_phase:
    expect: {units: {sz110: {Germany: 2 destroyers}}}
---
title: Nothing goes ashore from an ally's transport in a hostile zone
variant: europe1940
rules: [europe1940.transport.no_hostile_zone]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz110: {France: 1 transport, UK: 1 infantry, Germany: 1 destroyer}}
steps:
  - move: [1 infantry, sz110, United Kingdom]
    refused: europe1940.transport.no_hostile_zone
  - edit.remove: [1 destroyer, sz110]
  - move: [1 infantry, sz110, United Kingdom]
    expect: {units: {United Kingdom: {UK: 1 infantry}}}
---
title: A tank cannot drive before boarding or after landing
variant: europe1940
rules: [europe1940.transport.whole_move]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    Scotland: {UK: 1 tank}
    United Kingdom: {UK: 1 mechanized infantry}
    sz110: {UK: 2 transports}
steps:
  - land: [1 mechanized infantry, United Kingdom, Normandy/Bordeaux]
  - move: [1 mechanized infantry, Normandy/Bordeaux, France]
    refused: europe1940.transport.whole_move
  - move: [1 tank, Scotland, United Kingdom]
  - move: [1 tank, United Kingdom, sz110]
    refused: europe1940.transport.whole_move
---
title: After unloading into one territory a transport lands nowhere else, and neither loads nor sails
variant: europe1940
rules: [europe1940.transport.one_offload]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    sz110: {UK: "1 transport, 2 infantry"}
    sz109: {UK: 1 transport}
    United Kingdom: {UK: 1 artillery}
steps:
  - move: [1 infantry, sz110, sz109]
    refused: europe1940.transport.one_offload
  - move: [1 infantry, sz110, Normandy/Bordeaux]
  - move: [1 infantry, sz110, United Kingdom]
    refused: europe1940.transport.one_offload
  - move: [1 artillery, United Kingdom, sz110]
    refused: europe1940.transport.one_offload
  - move: [1 transport, sz110, sz104]
    refused: europe1940.transport.one_offload
  - move: [1 infantry, sz110, Normandy/Bordeaux]
    expect: {units: {Normandy/Bordeaux: {UK: 2 infantry}}}
---
title: One transport cannot assault two territories
variant: europe1940
rules: [europe1940.transport.one_offload]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz112: {UK: "1 transport, 2 infantry"}}
steps:
  - move: [1 infantry, sz112, Norway]
  - move: [1 infantry, sz112, Denmark]
    refused: europe1940.transport.one_offload
  - move: [1 transport, sz112, sz125]
    refused: europe1940.transport.one_offload
---
title: A transport bridges one load without moving, and no second
variant: europe1940
rules: [europe1940.transport.bridging]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {United Kingdom: {UK: 3 infantry}, sz110: {UK: 1 transport}}
steps:
  - land: [3 infantry, United Kingdom, Normandy/Bordeaux]
    refused: true
  - move: [2 infantry, United Kingdom, sz110]
  - move: [2 infantry, sz110, Normandy/Bordeaux]
    expect: {units: {Normandy/Bordeaux: {UK: 2 infantry}, sz110: {UK: 1 transport}}}
  - move: [1 infantry, United Kingdom, sz110]
    refused: europe1940.transport.one_offload
---
title: Every unit that boards in the combat move must be named for an assault
variant: europe1940
rules: [europe1940.transport.combat_load_must_land, europe1940.transport.stay_aboard]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {United Kingdom: {UK: "1 infantry, 1 tank"}, sz110: {UK: 1 transport}}
steps:
  - move: ["1 infantry, 1 tank", United Kingdom, sz110]
  - end_phase:
    refused: europe1940.transport.combat_load_must_land
  - move: [1 infantry, sz110, Normandy/Bordeaux]
    refused: europe1940.transport.combat_load_must_land
  - move: [1 infantry, sz110, Holland/Belgium]
  - end_phase:
    refused: europe1940.transport.combat_load_must_land
  - move: [1 tank, sz110, Holland/Belgium]
  - end_phase:
    expect: {units: {Holland/Belgium: {UK: "1 infantry, 1 tank"}}}
---
title: A transport that retreats keeps its troops aboard, and may not land them that turn
variant: europe1940
rules:
  - europe1940.transport.combat_load_must_land
  - europe1940.transport.stay_aboard
  - europe1940.transport.noncombat
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 1 infantry}
    sz109: {UK: "1 transport, 1 destroyer"}
    sz110: {Germany: 1 destroyer}
steps:
  - move: [1 infantry, United Kingdom, sz109]
  - move: ["1 transport, 1 destroyer", sz109, sz110]
  - move: [1 infantry, sz110, Holland/Belgium]
  - dice: 6  6
    end_phase:
  - answer: retreat to sz109
    expect: {owners: {Holland/Belgium: Germany}}
  - move: [1 infantry, sz109, United Kingdom]
    refused: europe1940.transport.noncombat
  - end_turn:
    expect: {units: {sz109: {UK: "1 transport, 1 destroyer, 1 infantry"}}}
---
title: Cargo from an earlier turn may land in an assault or stay aboard, unit by unit
variant: europe1940
rules: [europe1940.transport.earlier_cargo, europe1940.transport.stay_aboard]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 1 infantry}
    sz110: {UK: "1 transport, 1 tank"}
    sz125: {UK: "1 transport, 2 infantry"}
steps:
  - move: [1 infantry, United Kingdom, sz110]
  - move: [1 infantry, sz110, Holland/Belgium]
  - move: [1 infantry, sz125, Norway]
  - end_turn:
    expect:
      units:
        Holland/Belgium: {UK: 1 infantry}
        Norway: {UK: 1 infantry}
        sz110: {UK: "1 transport, 1 tank"}
        sz125: {UK: "1 transport, 1 infantry"}
---
title: A transport that took part in an assault is spent, while an idle one works as usual
variant: europe1940
rules: [europe1940.transport.noncombat]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 2 infantry}
    sz110: {UK: "1 transport, 1 tank, 1 infantry"}
    sz109: {UK: 1 transport}
steps:
  - move: [1 infantry, sz110, Holland/Belgium]
  - end_phase
  - move: [1 tank, sz110, Holland/Belgium]
    refused: europe1940.transport.noncombat
  - move: [1 infantry, United Kingdom, sz110]
    refused: true
  - move: [2 infantry, United Kingdom, sz109]
  - move: [1 transport, sz109, sz110]
  - move: [1 infantry, sz110, Holland/Belgium]
    expect: {units: {Holland/Belgium: {UK: 2 infantry}, sz110: {UK: "2 transports, 1 tank, 1 infantry"}}}
---
title: A transport that only sat through a sea battle cannot load, unload or sail afterwards
variant: europe1940
rules: [europe1940.transport.noncombat, europe1940.ruling.all_present_fight]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: "1 infantry, 1 fighter"}
    sz110: {UK: "1 transport, 1 tank", Germany: 1 destroyer}
steps:
  - move: [1 fighter, United Kingdom, sz110]
  - dice: 3  6
    end_phase:
  - move: [1 tank, sz110, United Kingdom]
    refused: europe1940.transport.noncombat
  - move: [1 infantry, United Kingdom, sz110]
    refused: europe1940.transport.noncombat
  - move: [1 transport, sz110, sz109]
    refused: europe1940.noncombat.who
---
title: Cargo neither fires nor takes hits, and goes down with the very ship that holds it
variant: europe1940
rules: [europe1940.transport.cargo_inert]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz107: {UK: "1 cruiser, 2 transports, 1 tank, 1 artillery"}, sz108: {Germany: 2 destroyers}}
steps:
  - move: ["1 cruiser, 2 transports", sz107, sz108]
  - dice: 6  2 2
    end_phase:
    expect: {question: {kind: casualties, min: 2}}
  - answer: 1 cruiser, 1 artillery
    refused: europe1940.combat.choose_casualties
  - answer: "1 cruiser, 1 transport [carrying 1 tank]"
  - answer: retreat to sz107
    expect: {units: {sz107: {UK: "1 transport, 1 artillery"}, sz108: {Germany: 2 destroyers}}}
---
title: Troops board an ally's transport, ride on its turn, and assault on their own next turn
variant: europe1940
rules: [europe1940.transport.allied]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {United Kingdom: {UK: 1 infantry}, sz109: {France: 1 transport}}
steps:
  - move: [1 infantry, United Kingdom, sz109]
  - move: [1 infantry, sz109, Scotland]
    refused: europe1940.transport.allied
  - move: [1 transport, sz109, sz110]
    refused: europe1940.multi.no_joint_attack
  - end_turn
  - end_turn
  - skip_to: noncombat_move
  - move: [1 transport, sz109, sz110]
  - move: [1 infantry, sz110, Normandy/Bordeaux]
    refused: europe1940.multi.no_joint_attack
  - end_turn
  - end_turn
  - end_turn
  - end_turn:
    expect: {power: UK}
  - skip_to: combat_move
  - move: [1 infantry, sz110, Holland/Belgium]
  - end_phase:
    expect: {owners: {Holland/Belgium: UK}, units: {sz110: {France: 1 transport}}}
---
title: An ally's transport cannot be used as a bridge for an assault
variant: europe1940
rules: [europe1940.transport.allied]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {United Kingdom: {UK: 1 infantry}, sz110: {France: 1 transport}}
steps:
  - move: [1 infantry, United Kingdom, sz110]
    refused: europe1940.transport.allied
  - land: [1 infantry, United Kingdom, Holland/Belgium]
    refused: true
