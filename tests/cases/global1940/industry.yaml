title: US complexes place 3 each in peacetime, and can be upgraded for 20
variant: global1940
rules: [global1940.us.minor_complexes]
exact_dice: true
position:
  board: empty
  power: US
  phase: purchase
steps:
  - upgrade: EUS
    expect:
      treasuries: {US: 32}
      has: {EUS: {US: 1 major complex}, CUS: {US: 1 minor complex}, WUS: {US: 1 minor complex}}
  - buy: 8 infantry
  - skip_to: mobilize
  - place: [4 infantry, WUS]
    refused: europe1940.mobilize.capacity
  - place: [4 infantry, CUS]
    refused: europe1940.mobilize.capacity
  - place: [4 infantry, EUS]
    refused: europe1940.mobilize.capacity
  - place: [3 infantry, WUS]
---
title: A declaration on the US makes its three complexes major at once, free and with their damage
variant: global1940
rules: [global1940.us.war_upgrade, global1940.ruling.us_upgrade_details]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  damage: {CUS: {minor complex: 2}}
steps:
  - declare_war: US
    expect:
      treasuries: {US: 52}
      damage: {CUS: {major complex: 2}}
      has: {EUS: {US: "1 major complex, 0 minor complexes"}, WUS: {US: 1 major complex}}
---
title: The US places 10 at a complex in the turn it declares, and gets back that turn's upgrade
variant: global1940
rules: [global1940.us.war_upgrade, global1940.ruling.us_upgrade_details]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  treasuries: {US: 83}
steps:
  - declare_war: UK
  - end_turn:
    expect: {has: {WUS: {US: 1 minor complex}}}
  - upgrade: WUS
  - buy: 21 infantry
    expect: {treasuries: {US: 0}}
  - skip_to: combat_move
  - declare_war: Japan
    expect: {treasuries: {US: 20}}
  - skip_to: mobilize
  - place: [11 infantry, EUS]
    refused: europe1940.mobilize.capacity
  - place: [10 infantry, EUS]
  - place: [10 infantry, WUS]
    expect: {units: {EUS: {US: 10 infantry}, WUS: {US: 10 infantry}}}
---
title: The free upgrade skips a complex in enemy hands and is not repeated by a second war
variant: global1940
rules: [global1940.ruling.us_upgrade_details]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {WUS: Japan}
steps:
  - declare_war: US
    expect: {has: {WUS: {Japan: 1 minor complex}, EUS: {US: 1 major complex}}}
  - edit.owner: [WUS, US]
  - edit.turn: [Italy, combat_move]
  - declare_war: US
    expect: {has: {WUS: {US: 1 minor complex}}}
---
title: A declaration on the third turn comes too late to raise that turn's limit
variant: global1940
rules: [global1940.ruling.us_upgrade_details]
exact_dice: true
position:
  board: empty
  power: US
  phase: purchase
  round: 3
steps:
  - buy: 4 infantry
  - skip_to: mobilize
  - place: [4 infantry, WUS]
    refused: europe1940.mobilize.capacity
  - end_phase:
    expect: {question: declare_war}
  - answer: Germany
    expect: {has: {WUS: {US: 1 major complex}}}
---
title: Japan builds at its island complex and may upgrade it again, but builds no new one on an island
variant: global1940
rules: [global1940.ruling.japan_complex]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: purchase
  wars: [[Japan, US]]
  owners: {Borneo: Japan}
  units: {sz6: {US: "1 transport, 1 infantry"}}
  treasuries: {Japan: 42}
steps:
  - buy: 10 infantry, 1 minor complex
  - skip_to: mobilize
  - place: [1 minor complex, Borneo]
    refused: europe1940.mobilize.no_island_complex
  - place: [10 infantry, Japan]
  - end_turn
  - edit.remove: [10 infantry, Japan]
  - skip_to: combat_move
  - move: [1 infantry, sz6, Japan]
  - end_turn:
    expect: {has: {Japan: {US: 1 minor complex}}}
  - edit.remove: [1 infantry, Japan]
  - edit.owner: [Japan, Japan]
  - edit.treasury: [Japan, 20]
  - edit.turn: [Japan, purchase, 2]
  - upgrade: Japan
    expect: {has: {Japan: {Japan: 1 major complex}}, treasuries: {Japan: 0}}
