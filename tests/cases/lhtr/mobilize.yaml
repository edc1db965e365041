title: A complex places no more units than its territory's value, ships and guns included
variant: lhtr
rules: [lhtr.mobilize.limit, lhtr.ruling.placement_count, lhtr.mobilize.land_and_bombers]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  treasuries: {USSR: 80}
steps:
  - buy: 3 infantry, 1 AA gun, 1 carrier, 1 fighter, 1 complex
  - skip_to: mobilize
  - place: [1 complex, Kazakh]
  - place: ["1 AA gun, 1 infantry", Caucasus]
  - place: ["1 carrier, 1 fighter", sz16]
  - place: [1 infantry, Caucasus]
    refused: lhtr.mobilize.limit
  - place: [2 infantry, Russia]
    expect:
      units:
        Caucasus: {USSR: "1 AA gun, 1 infantry"}
        sz16: {USSR: "1 carrier, 1 fighter"}
        Russia: {USSR: 2 infantry}
---
title: A new complex works from the next turn, and in Eastern Canada places three units
variant: lhtr
rules: [lhtr.example.complex_limit, lhtr.mobilize.eligible_complex, lhtr.mobilize.new_complex]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
steps:
  - buy: 1 complex, 1 infantry
  - skip_to: mobilize
  - place: [1 infantry, Eastern Canada]
    refused: lhtr.mobilize.eligible_complex
  - place: [1 complex, Eastern Canada]
  - place: [1 infantry, Eastern Canada]
    refused: lhtr.mobilize.eligible_complex
  - end_turn
  - edit.turn: [UK, purchase]
  - buy: 4 infantry
  - skip_to: mobilize
  - place: [3 infantry, Eastern Canada]
  - place: [1 infantry, Eastern Canada]
    refused: lhtr.mobilize.limit
---
title: A new complex needs a territory of some value, held all turn, that has none
variant: lhtr
rules: [lhtr.mobilize.new_complex]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  units: {Egypt: {UK: 1 infantry}}
steps:
  - buy: 2 complexes
  - skip_to: combat_move
  - move: [1 infantry, Egypt, Libya]
  - skip_to: mobilize
  - place: [1 complex, Libya]
    refused: lhtr.mobilize.new_complex
  - place: [1 complex, Gibraltar]
    refused: lhtr.mobilize.new_complex
  - place: [1 complex, United Kingdom]
    refused: lhtr.mobilize.new_complex
  - place: [1 complex, Karelia]
    refused: lhtr.mobilize.new_complex
  - place: [2 complexes, Persia]
    refused: lhtr.mobilize.new_complex
  - place: [1 complex, Persia]
    expect: {has: {Persia: {UK: 1 complex}}}
---
title: Land units and bombers are never placed at sea, and fighters only on their own power's carriers
variant: lhtr
rules: [lhtr.mobilize.land_and_bombers, lhtr.mobilize.fighters]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  treasuries: {UK: 80}
  units: {sz2: {UK: "1 transport, 1 carrier, 1 fighter"}, sz8: {US: 1 carrier}, sz1: {UK: 1 carrier}}
steps:
  - buy: 1 infantry, 1 bomber, 3 fighters
  - skip_to: mobilize
  - place: [1 infantry, sz2]
    refused: lhtr.mobilize.land_and_bombers
  - place: [1 bomber, sz2]
    refused: lhtr.mobilize.land_and_bombers
  - place: [1 fighter, sz8]
    refused: lhtr.mobilize.fighters
  - place: [1 fighter, sz3]
    refused: lhtr.mobilize.fighters
  - place: [2 fighters, sz2]
    refused: lhtr.mobilize.fighters
  - place: [1 fighter, sz1]
    refused: lhtr.mobilize.sea
  - place: [1 fighter, sz2]
  - place: ["1 infantry, 1 bomber, 2 fighters", United Kingdom]
    expect:
      units:
        United Kingdom: {UK: "1 infantry, 1 bomber, 2 fighters"}
        sz2: {UK: "1 transport, 1 carrier, 2 fighters"}
---
title: Ships are placed beside a complex, even among enemies, and no battle follows
variant: lhtr
rules: [lhtr.mobilize.sea]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  units: {sz7: {Germany: 1 battleship}}
steps:
  - buy: 1 destroyer
  - skip_to: mobilize
  - place: [1 destroyer, sz1]
    refused: lhtr.mobilize.sea
  - place: [1 destroyer, United Kingdom]
    refused: lhtr.mobilize.sea
  - place: [1 destroyer, sz7]
  - end_turn:
    expect: {power: Japan, units: {sz7: {Germany: 1 battleship, UK: 1 destroyer}}}
---
title: In a zone between two complexes, the owner says which one builds
variant: lhtr
rules: [lhtr.ruling.placement_count]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  treasuries: {Germany: 80}
  units: {Norway: {Germany: 1 complex}}
steps:
  - buy: 4 submarines, 1 infantry
  - skip_to: mobilize
  - place: {units: 4 submarines, space: sz5, factory: Norway}
    refused: lhtr.mobilize.limit
  - place: {units: 3 submarines, space: sz5, factory: Norway}
  - place: [1 infantry, Norway]
    refused: lhtr.mobilize.limit
  - place: [1 submarine, sz5]
    expect: {units: {sz5: {Germany: 4 submarines}}}
---
title: Buying too much draws a warning, the owner picks what is placed, and the rest is lost
variant: lhtr
rules: [lhtr.mobilize.excess_lost, lhtr.ruling.overbuy]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
steps:
  - buy: 8 infantry, 1 tank
    expect: {log: can place only 8}
  - skip_to: mobilize
  - place: [8 infantry, United Kingdom]
  - end_turn:
    expect: {units: {United Kingdom: {UK: 8 infantry}}, treasuries: {UK: 31}}
  - edit.turn: [UK, purchase]
  - end_turn:
    expect: {units: {United Kingdom: {UK: 8 infantry}}}
---
title: By option, units that cannot be placed are refunded
variant: lhtr
rules: [lhtr.ruling.overbuy]
options: {refund_unplaced: true}
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
steps:
  - buy: 8 infantry, 1 tank
  - skip_to: mobilize
  - place: [8 infantry, United Kingdom]
  - end_turn:
    expect: {units: {United Kingdom: {UK: 8 infantry}}, treasuries: {UK: 36}}
