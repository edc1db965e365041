title: Sydney is ANZAC's capital, and losing it costs its treasury and its purchases
variant: global1940
rules: [global1940.capital.list, global1940.base.anzac]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, UK]]
  units: {sz62: {Japan: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz62, New South Wales]
  - end_phase:
    expect: {treasuries: {Japan: 36, ANZAC: 0, UK Pacific: 17}}
  - edit.turn: ANZAC
    expect: {phase: combat_move}
  - end_turn:
    expect: {treasuries: {ANZAC: 0}}
---
title: Losing San Francisco costs the US neither its treasury nor a phase
variant: global1940
rules: [global1940.capital.san_francisco]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, US]]
  units: {sz10: {Japan: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz10, WUS]
  - end_phase:
    expect: {owners: {WUS: Japan}, treasuries: {Japan: 26, US: 52}}
  - end_turn:
    expect: {power: US, phase: purchase}
  - buy: 1 infantry
  # 49 left, 42 collected, and three objectives of 5.
  - end_turn:
    expect: {treasuries: {US: 106}}
---
title: France picks up to 12 IPCs of units when Paris is first freed, and only then
variant: global1940
rules: [global1940.capital.france_bonus]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {France: Germany}
  units: {Normandy: {UK: 2 infantry}}
steps:
  - move: [1 infantry, Normandy, France]
  - end_phase:
    expect: {question: {kind: free_units, power: France}}
  - answer: 1 fighter, 1 infantry
    refused: global1940.capital.france_bonus
  - answer: 2 tanks
    expect: {units: {France: {UK: 1 infantry, France: 2 tanks}}, treasuries: {France: 19}}
  - end_turn
  - edit.remove: [2 tanks, France, France]
  - edit.remove: [1 infantry, France, UK]
  - edit.owner: [France, Germany]
  - edit.turn: [UK, combat_move, 2]
  - move: [1 infantry, Normandy, France]
  - end_phase:
    expect: {phase: noncombat_move, owners: {France: France}, units: {France: {UK: 1 infantry}}}
