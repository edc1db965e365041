title: An armored transport needs an objective met, bonuses or not, and a power has one at most
variant: anniversary2
rules: [anniversary2.merchant.eligibility, anniversary2.ruling.merchant_purchase]
exact_dice: true
options: {objectives: false}
position:
  board: empty
  power: Germany
  phase: purchase
  owners: {France: UK}
steps:
  - buy: 1 armored transport
    refused: anniversary2.merchant.eligibility
  - edit.owner: [France, Germany]
  - buy: 2 armored transports
    refused: true
  - edit.add: [1 armored transport, sz62, Japan]
  - buy: 1 armored transport
    expect: {treasuries: {Germany: 24}}
---
title: By option there is one armored transport in the whole game
variant: anniversary2
rules: [anniversary2.ruling.limits]
exact_dice: true
options: {one_armored_transport: true}
position:
  board: empty
  power: Germany
  phase: purchase
  units: {sz62: {Japan: 1 armored transport}}
steps:
  - buy: 1 armored transport
    refused: anniversary2.ruling.limits
  - edit.clear: sz62
  - buy: 1 armored transport
---
title: It enters play beside a victory city held all turn, with or without a complex
variant: anniversary2
rules: [anniversary2.merchant.placement, anniversary2.ruling.merchant_purchase]
exact_dice: true
position:
  board: empty
  power: US
  phase: purchase
  owners: {Kwangtung: Japan}
  add: {Alaska: {US: 1 complex}, sz61: {US: "1 transport, 1 inf"}}
steps:
  - buy: 1 armored transport, 1 transport
  - end_phase:
  - move: [1 inf, sz61, Kiangsu]
  - skip_to: mobilize
  - place: [1 armored transport, sz65]
    refused: anniversary2.merchant.placement
  - place: [1 armored transport, sz61]
    refused: anniversary2.merchant.placement
  - place: [1 transport, sz50]
    refused: true
  - place: [1 armored transport, sz50]
    expect: {units: {sz50: {US: 1 armored transport}}}
---
title: At a city with a complex it takes one of the places
variant: anniversary2
rules: [anniversary2.ruling.merchant_purchase]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  damage: {Italy: {complex: 5}}
steps:
  - buy: 1 armored transport, 1 inf
  - skip_to: mobilize
  - place: [1 armored transport, sz14]
  - place: [1 inf, Italy]
    refused: true
---
title: Once identified it fires on 1 in every round, at aircraft too
variant: anniversary2
rules: [anniversary2.merchant.defence, anniversary2.merchant.disguise, anniversary2.ruling.merchant_combat]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  owners: {Hawaii: Japan}
  units: {Hawaii: {Japan: 1 fighter}, sz54: {US: "1 armored transport, 1 tank, 1 inf"}}
steps:
  - move: [1 fighter, Hawaii, sz54]
  - dice: 3  6 2
    end_phase:
    expect: {question: retreat}
  - dice: 6 1
    answer: press on
    expect: {units: {sz54: {US: "1 armored transport, 1 tank, 1 inf"}}}
---
title: It blocks nothing, has no disguise in company, and is the last to be hit
variant: anniversary2
rules: [anniversary2.ruling.merchant_combat, anniversary2.ruling.merchant_disguise, anniversary2.merchant.disguise]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz52: {Japan: 1 cruiser}, sz53: {UK: 1 armored transport}, sz54: {US: "1 armored transport, 1 cruiser"}}
steps:
  - move: {units: 1 cruiser, source: sz52, target: sz54, via: sz53}
  - dice: 1  6 6
    end_phase:
    expect: {question: retreat, units: {sz54: {Japan: 1 cruiser, US: 1 armored transport}}}
---
title: On 4 it is left out of the battle, which its submarine fights alone
variant: anniversary2
rules: [anniversary2.merchant.disguise, anniversary2.ruling.merchant_disguise]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz53: {Japan: 2 destroyers}, sz54: {US: "1 armored transport, 1 submarine"}}
steps:
  - move: [2 destroyers, sz53, sz54]
  - dice: 4  1 1  6
    end_phase:
    expect: {phase: noncombat_move, units: {sz54: {Japan: 2 destroyers, US: 1 armored transport}}}
  - move: [1 destroyer, sz54, sz53]
    refused: true
---
title: Even a transport spoils the disguise
variant: anniversary2
rules: [anniversary2.ruling.merchant_disguise]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz53: {Japan: 2 destroyers}, sz54: {US: 1 armored transport, UK: 1 transport}}
steps:
  - move: [2 destroyers, sz53, sz54]
  - dice: 1 1  6
    end_phase:
    expect: {units: {sz54: {Japan: 2 destroyers}}}
