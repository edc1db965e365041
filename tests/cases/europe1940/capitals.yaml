title: Taking Moscow takes the Soviet treasury, even while Berlin is occupied
variant: europe1940
rules: [europe1940.capital.plunder]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
  owners: {Bryansk: Germany, Germany: UK}
  units: {Bryansk: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Bryansk, Russia]
  - end_phase:
    expect: {treasuries: {Germany: 58, USSR: 0}}
---
title: A victory city that is no capital brings no money
variant: europe1940
rules: [europe1940.capital.plunder, europe1940.capital.list]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
  owners: {Belarus: Germany}
  units: {Belarus: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Belarus, Novgorod]
  - end_phase:
    expect: {owners: {Novgorod: Germany}, treasuries: {Germany: 30, USSR: 28}}
---
title: Freeing Rome costs its occupier nothing
variant: europe1940
rules: [europe1940.capital.no_plunder_on_liberation]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Southern Italy: UK}
  units: {Northern Italy: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Northern Italy, Southern Italy]
  - end_phase:
    expect: {owners: {Southern Italy: Italy}, treasuries: {Germany: 30, UK: 29, Italy: 10}}
---
title: A power without its capital only moves and fights
variant: europe1940
rules: [europe1940.capital.lost, europe1940.income.no_capital]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  owners: {Southern Italy: UK}
  units: {Libya: {Italy: 1 infantry}, sz97: {UK: 1 submarine}}
  damage: {Northern Italy: {major complex: 2}}
steps:
  - expect: {phase: combat_move}
  - buy: 1 infantry
    refused: europe1940.capital.lost
  - repair: Northern Italy
    refused: europe1940.capital.lost
  - move: [1 infantry, Libya, Tunisia]
  - end_phase:
    expect: {phase: noncombat_move, owners: {Tunisia: Italy, Northern Italy: Italy}}
  - note: No income, no 5 for the sea, and no dice for the submarine.
    end_phase:
    expect: {power: France, treasuries: {Italy: 10}}
---
title: A freed capital brings back what allies held for it, with all they built there
variant: europe1940
rules: [europe1940.capital.liberated, europe1940.ruling.reverted_facilities]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[Germany, US]]
  owners: {France: Germany, Normandy: US, Southern France: UK, Tunisia: Italy, Holland: US}
  units: {Normandy: {US: "2 infantry, 1 AAA, 1 air base"}}
  remove: {Southern France: {UK: 1 minor complex}}
  add: {Southern France: {UK: 1 major complex}}
  damage: {Normandy: {naval base: 2}}
steps:
  - move: [1 infantry, Normandy, France]
  - note: Returning is no capture, so even a major complex stays as it is.
    skip_to: noncombat_move
    expect:
      owners: {France: France, Normandy: France, Southern France: France, Tunisia: Italy, Holland: US}
      has: {Normandy: {France: "1 air base, 1 naval base, 1 minor complex", US: "1 infantry, 1 AAA"}}
      damage: {Normandy: {naval base: 2}, Southern France: {major complex: 0}}
      treasuries: {US: 35, UK: 29, Germany: 30, France: 17}
  - end_turn
  - edit.turn: [France, noncombat_move]
  - end_turn:
    expect: {treasuries: {France: 33}}
---
title: A complex that goes home in mid-turn no longer builds for its caretaker
variant: europe1940
rules: [europe1940.capital.liberated, europe1940.mobilize.eligible_complex]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  owners: {France: Germany, Normandy: UK}
  units: {Normandy: {UK: 1 infantry}, sz105: {UK: 1 cruiser}}
steps:
  - buy: 1 tank
  - end_phase
  - move: [1 infantry, Normandy, France]
  - skip_to: noncombat_move
  - note: The base was friendly all along, so it still lends range.
    move: [1 cruiser, sz105, sz92]
  - end_phase
  - place: [1 tank, Normandy]
    refused: europe1940.mobilize.eligible_complex
---
title: France picks up to 12 IPCs of free units, the first time only
variant: europe1940
rules: [europe1940.capital.france_bonus, europe1940.ruling.plunder_again]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {France: Germany}
  units: {Normandy: {UK: 1 infantry}, Holland: {Germany: 1 infantry}}
  treasuries: {France: 0}
steps:
  - move: [1 infantry, Normandy, France]
  - end_phase:
    expect: {question: {kind: free_units, power: France}}
  - answer: 1 fighter, 1 infantry
    refused: europe1940.capital.france_bonus
  - answer: 1 tank, 2 infantry
    expect:
      units: {France: {UK: 1 infantry, France: "1 tank, 2 infantry"}}
      treasuries: {France: 0, UK: 29}
  - end_turn
  - end_turn
  - end_turn:
    expect: {power: Germany, treasuries: {France: 17}}
  - edit.remove: ["1 tank, 2 infantry", France, France]
  - edit.remove: [1 infantry, France]
  - end_phase
  - move: [1 infantry, Holland, France]
  - end_phase:
    expect: {treasuries: {France: 0, Germany: 47}}
  - edit.remove: [1 infantry, France]
  - edit.add: [1 infantry, Normandy, UK]
  - edit.turn: [UK, combat_move]
  - move: [1 infantry, Normandy, France]
  - end_phase:
    expect: {phase: noncombat_move, owners: {France: France}, units: {France: {UK: 1 infantry}}}
---
title: France frees Paris itself, loses what it leaves of the 12, and collects that turn
variant: europe1940
rules: [europe1940.ruling.france_bonus_units, europe1940.ruling.capital_freed_own_turn]
exact_dice: true
position:
  board: empty
  power: France
  phase: purchase
  owners: {France: Germany}
  units: {Normandy: {France: 1 infantry}}
  treasuries: {France: 0}
steps:
  - move: [1 infantry, Normandy, France]
  - end_phase
  - answer: 1 submarine
    refused: true
  - answer: 1 minor complex
    refused: true
  - answer: 1 fighter
    expect: {treasuries: {France: 0}}
  - move: [1 fighter, France, Normandy]
    refused: true
  - end_turn:
    expect: {units: {France: {France: "1 infantry, 1 fighter"}}, treasuries: {France: 17}}
---
title: Free French units that try to move are told of their own rule
variant: europe1940
rules: [europe1940.ruling.france_bonus_units]
exact_dice: true
position:
  board: empty
  power: France
  phase: combat_move
  owners: {France: Germany}
  units: {Normandy: {France: 1 infantry}}
steps:
  - move: [1 infantry, Normandy, France]
  - end_phase
  - answer: 2 tanks
  - move: [1 tank, France, Normandy]
    refused: europe1940.ruling.france_bonus_units
---
title: No other capital brings free units
variant: europe1940
rules: [europe1940.capital.france_bonus]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Southern Italy: UK}
  units: {Northern Italy: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Northern Italy, Southern Italy]
  - end_phase:
    expect: {phase: noncombat_move, units: {Southern Italy: {Germany: 1 infantry}, France: null}}
---
title: Money plundered while in exile is lost when the capital falls again
variant: europe1940
rules: [europe1940.ruling.plunder_again]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  owners: {Southern Italy: UK}
  units:
    Northern Italy: {Italy: 1 infantry, Germany: 1 infantry}
    sz95: {UK: "1 transport, 1 tank"}
  treasuries: {Italy: 0}
steps:
  - move: [1 infantry, Northern Italy, France]
  - end_turn:
    expect: {treasuries: {Italy: 17, France: 0}}
  - edit.turn: [Germany, combat_move]
  - move: [1 infantry, Northern Italy, Southern Italy]
  - end_turn
  - edit.turn: [UK, combat_move]
  - move: [1 tank, sz95, Southern Italy]
  - dice: 1 6
    skip_to: noncombat_move
    expect: {treasuries: {Italy: 0, UK: 46}}
---
title: A power without its capital repairs no ships, but its bases serve its allies
variant: europe1940
rules: [europe1940.ruling.no_capital_no_repair]
exact_dice: true
position:
  board: empty
  power: France
  phase: purchase
  owners: {France: Germany}
  units: {sz110: {France: 1 battleship}, sz93: {France: 1 carrier, UK: 1 battleship}}
  damage: {sz110: {battleship: 1}, sz93: {carrier: 1, battleship: 1}}
steps:
  - end_turn:
    expect: {damage: {sz110: {battleship: 1}, sz93: {carrier: 1}}}
  - edit.turn: [UK, purchase]
  - skip_to: noncombat_move
  - move: [1 battleship, sz93, sz104]
    expect: {damage: {sz104: {battleship: 0}}}
