title: One rocket from a territory and one at a complex, within three spaces
variant: anniversary2
rules: [anniversary2.base.tech_rockets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [rockets]}
  units: {Poland: {Germany: 2 AA guns}, Finland: {Germany: 1 AA gun}, Germany: {Germany: 1 AA gun}}
steps:
  - rocket: [Germany, Russia]
    refused: anniversary2.base.tech_rockets
  - rocket: [Poland, Russia]
  - rocket: [Poland, Karelia]
    refused: anniversary2.base.tech_rockets
  - rocket: [Finland, Russia]
    refused: anniversary2.base.tech_rockets
  - dice: "5"
    end_phase:
    expect: {damage: {Russia: {industrial complex: 5}}, treasuries: {Soviet Union: 30}}
---
title: A rocket crosses no neutral
variant: anniversary2
rules: [anniversary2.base.tech_rockets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [rockets]}
  owners: {India: Germany, Ningxia: Soviet Union}
  units: {India: {Germany: 1 AA gun}, Ningxia: {Soviet Union: 1 industrial complex}}
steps:
  - rocket: [India, Ningxia]
    refused: anniversary2.base.tech_rockets
  - edit.owner: [Afghanistan, Soviet Union]
  - rocket: [India, Ningxia]
---
title: Without the technology a gun fires no rocket
variant: anniversary2
rules: [anniversary2.base.tech_rockets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Finland: {Germany: 1 AA gun}}
steps:
  - rocket: [Finland, Karelia]
    refused: anniversary2.base.tech_rockets
