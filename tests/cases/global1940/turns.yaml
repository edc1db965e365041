title: Nine powers take their turns in a fixed order
variant: global1940
rules: [global1940.turn.order]
exact_dice: true
position:
  board: empty
  power: Germany
steps:
  - expect: {round: 1, power: Germany}
  - end_turn:
    expect: {power: USSR}
  - end_turn:
    expect: {power: Japan}
  - end_turn:
    expect: {power: US}
  - end_turn:
    expect: {power: China}
  - end_turn:
    expect: {power: UK}
  - end_turn:
    expect: {power: Italy}
  - end_turn:
    expect: {power: ANZAC}
  - end_turn:
    expect: {round: 1, power: France}
  - end_turn:
    expect: {round: 2, power: Germany}
---
title: France keeps its own money, and its army and colonies stay French after Paris falls
variant: global1940
rules: [global1940.setup.france]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Holland: {Germany: 1 tank}, Southern France: {France: 2 infantry}}
steps:
  - move: [1 tank, Holland, France]
  - end_phase:
    expect:
      treasuries: {Germany: 49, France: 0, UK Europe: 28, USSR: 37}
      owners: {Southern France: France, Morocco: France, Indochina: France}
  - edit.turn: [France, combat_move]
  - move: [2 infantry, Southern France, Northern Italy]
  - end_phase:
    expect: {owners: {Northern Italy: France}}
---
title: ANZAC has its own money, and its troops stay out of a British attack
variant: global1940
rules: [global1940.base.anzac]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Alexandria: Italy}
  units: {Egypt: {UK: 1 infantry, ANZAC: 2 infantry}}
steps:
  - move: [2 infantry, Egypt, Alexandria]
    refused: europe1940.multi.no_joint_attack
  - move: [1 infantry, Egypt, Alexandria]
  - edit.turn: ANZAC
  - buy: {units: 1 infantry, economy: UK Pacific}
    refused: europe1940.purchase.afford
  - buy: 2 tanks
    refused: europe1940.purchase.afford
  - buy: 1 fighter
    expect: {treasuries: {ANZAC: 0, UK Pacific: 17}}
---
title: China buys and collects in a turn of its own
variant: global1940
rules: [global1940.base.china_separate]
exact_dice: true
position:
  board: empty
  power: US
steps:
  - buy: {units: 1 infantry, economy: China}
    refused: europe1940.purchase.afford
  - end_turn:
    expect: {power: China, treasuries: {US: 104, China: 12}}
  - buy: 5 infantry
    refused: europe1940.purchase.afford
  - buy: 4 infantry
  - end_turn:
    expect: {treasuries: {US: 104, China: 18}}
