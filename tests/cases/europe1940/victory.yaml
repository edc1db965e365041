title: The Axis wins when the power that took the eighth city starts its next turn
variant: europe1940
rules: [europe1940.victory.axis, europe1940.victory.play_on]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  wars: [[Germany, USSR]]
  owners: {France: Germany, Novgorod: Germany, Volgograd: Germany, Russia: Germany, Alexandria: Italy}
  units: {Alexandria: {Italy: 1 infantry}}
steps:
  - move: [1 infantry, Alexandria, Egypt]
  - end_turn:
    expect: {winner: null, treasuries: {Italy: 27}}
  - end_turn:
    expect: {power: Germany, winner: null}
  - end_turn
  - end_turn
  - end_turn:
    expect: {power: UK, winner: null}
  - end_turn:
    expect: {winner: Axis, round: 2, power: Italy, treasuries: {Italy: 27}}
---
title: Seven cities never win
variant: europe1940
rules: [europe1940.victory.axis]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {France: Germany, Novgorod: Germany, Volgograd: Germany, Egypt: Italy}
steps:
  - play: {rounds: 2, bots: null}
    expect: {round: 3, winner: null}
---
title: The eight cities need not be the same throughout
variant: europe1940
rules: [europe1940.victory.axis]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR], [Italy, USSR]]
  owners:
    France: Germany
    Novgorod: Germany
    Volgograd: Germany
    Russia: Germany
    Ontario: Germany
    Egypt: Italy
  units: {Normandy: {France: 1 infantry}}
steps:
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn:
    expect: {power: France}
  - move: [1 infantry, Normandy, France]
  - end_turn:
    expect: {winner: Axis, owners: {France: France}}
---
title: Losing the eighth city for a moment starts the count again
variant: europe1940
rules: [europe1940.victory.axis, europe1940.victory.play_on]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
  owners:
    France: Germany
    Novgorod: Germany
    Volgograd: Germany
    Russia: Germany
    Egypt: Italy
    Alexandria: Italy
  units: {Sudan: {UK: 1 infantry}, Alexandria: {Italy: 1 tank}}
steps:
  - end_turn
  - end_turn
  - end_turn
  - end_phase
  - move: [1 infantry, Sudan, Egypt]
  - end_turn
  - end_phase
  - move: [1 tank, Alexandria, Egypt]
  - dice: 1 6
    end_turn:
  - end_turn:
    expect: {power: Germany, winner: null}
  - play: {turns: 3, bots: null}
    expect: {power: UK, winner: null}
  - end_turn:
    expect: {winner: Axis}
---
title: Eight cities without Berlin or Rome win only when one of them is freed
variant: europe1940
rules: [europe1940.victory.late_capital, europe1940.victory.axis]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR], [Germany, US]]
  owners:
    Germany: UK
    Southern Italy: UK
    France: Germany
    Novgorod: Germany
    Volgograd: Germany
    Russia: Germany
    Egypt: Italy
    Ontario: Germany
    United Kingdom: Germany
    Eastern United States: Germany
  units: {Northern Italy: {Germany: 1 infantry}}
steps:
  - play: {turns: 6, bots: null}
    expect: {round: 2, power: Germany, winner: null}
  - move: [1 infantry, Northern Italy, Southern Italy]
  - end_phase:
    expect: {winner: null}
  - end_turn:
    expect: {winner: Axis, power: Germany}
---
title: The Allies plunder the last Axis capital, and win a round later
variant: europe1940
rules: [europe1940.victory.allies, europe1940.victory.play_on]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Germany: France, Northern Italy: UK}
  units: {Northern Italy: {UK: 1 infantry}}
steps:
  - move: [1 infantry, Northern Italy, Southern Italy]
  - note: 29 in hand, 10 plundered, 36 for territory and 5 for the empire.
    end_turn:
    expect: {winner: null, treasuries: {UK: 80, Italy: 0}}
  - play: {turns: 4, bots: null}
    expect: {power: US, winner: null}
  - end_turn:
    expect: {winner: Allies, power: UK}
---
title: Berlin alone does not win for the Allies
variant: europe1940
rules: [europe1940.victory.allies]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Germany: UK, Poland: UK}
steps:
  - play: {turns: 8, bots: null}
    expect: {power: France, winner: null}
---
title: The Axis breaks the Allied hold by freeing one capital
variant: europe1940
rules: [europe1940.victory.allies, europe1940.victory.play_on]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Germany: UK, Southern Italy: UK}
  units: {Northern Italy: {Germany: 1 infantry}}
steps:
  - play: {turns: 3, bots: null}
    expect: {power: Germany}
  - move: [1 infantry, Northern Italy, Southern Italy]
  - play: {turns: 4, bots: null}
    expect: {power: Italy, winner: null}
---
title: Allies with no capital of their own win by freeing one in that turn
variant: europe1940
rules: [europe1940.victory.late_capital, europe1940.victory.allies]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  wars: [[Germany, USSR], [Germany, US]]
  owners:
    Germany: UK
    Southern Italy: UK
    France: Germany
    Russia: Germany
    United Kingdom: Germany
    Eastern United States: Germany
  units: {Normandy: {UK: 1 infantry}}
steps:
  - play: {turns: 6, bots: null}
    expect: {round: 2, power: UK, winner: null}
  - move: [1 infantry, Normandy, France]
  - end_turn:
    expect: {winner: Allies, power: UK}
