title: A territory is taken only by a surviving land unit, and its value moves at once
variant: europe1940
rules: [europe1940.capture.land_unit, europe1940.capture.income]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Holland: {Germany: "1 infantry, 1 fighter"}, Normandy: {France: 1 infantry}}
steps:
  - move: ["1 infantry, 1 fighter", Holland, Normandy]
  - dice: 6 1  1
    skip_to: noncombat_move
    expect:
      units: {Normandy: {Germany: 1 fighter}}
      owners: {Normandy: France}
      production: {Germany: 30, France: 17}
  - end_turn
  - edit.add: [1 artillery, Holland]
  - edit.turn: [Germany, combat_move]
  - move: [1 artillery, Holland, Normandy]
  - end_phase:
    expect: {owners: {Normandy: Germany}, production: {Germany: 32, France: 15}}
---
title: When both sides are wiped out, nothing changes hands
variant: europe1940
rules: [europe1940.capture.land_unit]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Holland: {Germany: 1 infantry}, France: {France: 1 infantry}}
steps:
  - move: [1 infantry, Holland, France]
  - dice: 1 2
    skip_to: noncombat_move
    expect: {units: {France: null}, owners: {France: France}, treasuries: {France: 17}}
---
title: Captured facilities keep their damage and build from the next turn
variant: europe1940
rules: [europe1940.capture.facilities, europe1940.mobilize.eligible_complex]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {Holland: {Germany: 1 tank}}
  damage: {Normandy: {minor complex: 1, naval base: 5}}
steps:
  - buy: 1 infantry, 1 submarine
  - end_phase
  - move: [1 tank, Holland, Normandy]
  - skip_to: mobilize
    expect:
      has: {Normandy: {Germany: "1 minor complex, 1 naval base"}}
      damage: {Normandy: {minor complex: 1, naval base: 5}}
  - place: [1 infantry, Normandy]
    refused: europe1940.mobilize.eligible_complex
  - place: [1 submarine, sz105]
    refused: true
  - end_turn
  - edit.turn: [Germany, purchase]
  - buy: 1 infantry, 1 submarine
  - skip_to: mobilize
  - place: [1 infantry, Normandy]
  - place: [1 submarine, sz105]
    expect: {units: {sz105: {Germany: 1 submarine}}}
---
title: A captured major complex turns minor, and stays so when freed until it is upgraded
variant: europe1940
rules: [europe1940.capture.downgrade]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {Southern France: {UK: 1 infantry}, Western Germany: {Germany: 1 tank}}
  damage: {Northern Italy: {major complex: 15}}
  treasuries: {Italy: 26}
steps:
  - move: [1 infantry, Southern France, Northern Italy]
  - end_turn:
    expect:
      has: {Northern Italy: {UK: "1 minor complex, 0 major complexes"}}
      damage: {Northern Italy: {minor complex: 6}}
  - edit.turn: [Germany, combat_move]
  - move: [1 tank, Western Germany, Northern Italy]
  - dice: 1 6
    end_turn:
    expect: {has: {Northern Italy: {Italy: "1 minor complex, 0 major complexes"}}}
  - edit.turn: [Italy, purchase]
  - repair: Northern Italy
  - upgrade: Northern Italy
    expect: {treasuries: {Italy: 0}, has: {Northern Italy: {Italy: 1 major complex}}}
---
title: A liberated territory goes home with its facilities and income
variant: europe1940
rules: [europe1940.capture.liberate]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  owners: {Normandy: Germany}
  units: {sz110: {UK: "1 transport, 1 infantry"}}
steps:
  - buy: 1 infantry
  - end_phase
  - move: [1 infantry, sz110, Normandy]
  - skip_to: mobilize
    expect:
      owners: {Normandy: France}
      has: {Normandy: {France: "1 minor complex, 1 naval base"}}
      production: {France: 17, UK: 29, Germany: 30}
  - place: [1 infantry, Normandy]
    refused: europe1940.mobilize.eligible_complex
---
title: A blitz liberates too
variant: europe1940
rules: [europe1940.capture.liberate]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Algeria: Italy, Tunisia: Italy}
  units: {Morocco: {UK: 1 tank}}
steps:
  - move: [1 tank, Morocco, Tunisia]
  - end_phase:
    expect: {owners: {Algeria: France, Tunisia: France}}
---
title: While Paris is held, the captor keeps French land, its income and its complex
variant: europe1940
rules: [europe1940.capture.caretaker]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {France: Germany, Normandy: Germany}
  units: {sz110: {UK: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz110, Normandy]
  - note: 29 in hand, 31 for territory and 5 for the empire.
    end_turn:
    expect: {owners: {Normandy: UK}, treasuries: {UK: 65}}
  - edit.turn: [UK, purchase]
  - buy: 1 tank
  - skip_to: mobilize
  - place: [1 tank, Normandy]
    expect: {has: {Normandy: {UK: 1 tank}}}
---
title: Land taken before the capital in the same turn still goes home
variant: europe1940
rules: [europe1940.capture.caretaker, europe1940.capital.liberated]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {France: Germany, Normandy: Germany, Holland: UK}
  units: {Holland: {UK: 2 tanks}, France: {Germany: 1 infantry}}
steps:
  - move: [1 tank, Holland, Normandy]
  - move: [1 tank, Holland, France]
  - dice: 1 6
    end_turn:
    expect:
      owners: {France: France, Normandy: France}
      has: {Normandy: {France: 1 minor complex}}
      treasuries: {UK: 66}
---
title: Walking into the land of an ally without a capital takes nothing over
variant: europe1940
rules: [europe1940.ruling.caretaker_only_by_capture]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners: {France: Germany}
  units: {Trans-Jordan: {UK: 1 infantry}, sz110: {UK: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, Trans-Jordan, Syria]
  - move: [1 infantry, sz110, Normandy]
  - end_turn:
    expect: {owners: {Syria: France, Normandy: France}, treasuries: {UK: 63}}
