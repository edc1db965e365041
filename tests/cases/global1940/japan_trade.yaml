title: Japan keeps its 10 after declaring on France, and loses it for good by a failed attack on Indo-China
variant: global1940
rules: [global1940.ruling.japan_indochina, global1940.objective.japan_trade]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {Siam: {Japan: 1 infantry}, Indochina: {France: 1 infantry}}
  treasuries: {Japan: 0}
steps:
  - declare_war: France
  - end_turn:
    expect: {treasuries: {Japan: 36}}
  - edit.turn: [Japan, combat_move, 2]
  - move: [1 infantry, Siam, Indochina]
  - dice: 6  1
    end_turn:
    expect: {treasuries: {Japan: 62}}
  - edit.turn: [Japan, noncombat_move, 3]
  - end_turn:
    expect: {treasuries: {Japan: 88}}
---
title: A landing in Indo-China that never gets ashore still ends the trade
variant: global1940
rules: [global1940.ruling.japan_indochina]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, France]]
  units: {sz20: {Japan: "1 destroyer, 1 transport, 1 infantry"}, sz36: {France: 2 cruisers}}
  treasuries: {Japan: 0}
steps:
  - move: ["1 destroyer, 1 transport", sz20, sz36]
  - move: [1 infantry, sz36, Indochina]
  - dice: 6  1 1   6 6
    end_turn:
    expect: {treasuries: {Japan: 26}}
---
title: Japan's own declaration on the UK ends the trade
variant: global1940
rules: [global1940.objective.japan_trade, global1940.ruling.japan_unprovoked]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  treasuries: {Japan: 0}
steps:
  - declare_war: UK
  - end_turn:
    expect: {treasuries: {Japan: 26}}
---
title: Japan keeps the trade in a war that the UK began, but not in one with the US
variant: global1940
rules: [global1940.objective.japan_trade]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  treasuries: {Japan: 0}
steps:
  - declare_war: Japan
  - edit.turn: [Japan, noncombat_move, 2]
  - end_turn:
    expect: {treasuries: {Japan: 36}}
  - edit.war: [Japan, US]
  - edit.turn: [Japan, noncombat_move, 3]
  - end_turn:
    expect: {treasuries: {Japan: 62}}
