title: Land units cross both seams in one ordinary step
variant: global1940
rules: [global1940.map.joined, global1940.map.land_links]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  wars: [[US, Germany]]
  units:
    Alberta: {UK: 2 infantry}
    CUS: {UK: 2 infantry}
    Southeast Mexico: {UK: 1 infantry}
    India: {UK: 1 infantry}
steps:
  - move: [1 infantry, Alberta, WUS]
    refused: europe1940.move.range
  - move: [1 infantry, CUS, Mexico]
    refused: europe1940.move.range
  - move: [1 infantry, Alberta, British Columbia]
  - move: [1 infantry, CUS, WUS]
  - move: [1 infantry, Southeast Mexico, Mexico]
  - move: [1 infantry, India, West India]
    expect:
      units:
        British Columbia: {UK: 1 infantry}
        WUS: {UK: 1 infantry}
        Mexico: {UK: 1 infantry}
        West India: {UK: 1 infantry}
---
title: Ships cross the American seam in one ordinary step
variant: global1940
rules: [global1940.map.joined, global1940.map.sea_links]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz64: {UK: 3 destroyers}, sz65: {UK: 2 destroyers}, sz66: {UK: 2 destroyers}}
steps:
  - move: [1 destroyer, sz65, sz10]
    refused: europe1940.move.range
  - move: [1 destroyer, sz64, sz10, sz11]
  - move: [1 destroyer, sz64, sz27, sz28]
  - move: [1 destroyer, sz64, sz50, sz51]
  - move: [1 destroyer, sz65, sz50, sz51]
  - move: [1 destroyer, sz66, sz50, sz51]
  - move: [1 destroyer, sz66, sz63, sz52]
    expect:
      units:
        sz10: {UK: 1 destroyer}
        sz27: {UK: 1 destroyer}
        sz50: {UK: 3 destroyers}
        sz63: {UK: 1 destroyer}
---
title: No Yukon lies between Alberta and Alaska
variant: global1940
rules: [global1940.ruling.yukon]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, UK], [Japan, US]]
  owners: {Alaska: Japan}
  units: {Alaska: {Japan: 1 tank}}
steps:
  - move: [1 tank, Alaska, Alberta]
  - end_phase:
    expect: {owners: {British Columbia: Japan, Alberta: Japan}, production: {UK: 43}}
---
title: Nothing enters or crosses the Himalayas
variant: global1940
rules: [global1940.base.himalayas]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  wars: [[UK, Japan]]
  units: {India: {UK: "1 tank, 1 fighter"}}
steps:
  - move: [1 tank, India, Himalayas]
    refused: europe1940.map.impassable
  - move: [1 fighter, India, Himalayas]
    refused: europe1940.map.impassable
  - move: [1 fighter, India, Sikang, Himalayas]
    refused: europe1940.map.impassable
  - move: [1 tank, India, Sikang]
    refused: europe1940.move.range
  - move: [1 fighter, India, Sikang]
    expect: {log: "to Sikang by way of Burma, Yunnan and Szechwan"}
