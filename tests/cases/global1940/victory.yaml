title: The Axis wins with eight European cities when its turn comes round again
variant: global1940
rules: [global1940.victory.axis_europe, global1940.ruling.victory_timing]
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
    expect: {winner: null, power: ANZAC}
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - expect: {winner: null, power: UK}
  - end_turn:
    expect: {winner: Axis, round: 2}
---
title: Seven cities in Europe and five in the Pacific are not added together
variant: global1940
rules: [global1940.victory.axis_europe, global1940.victory.axis_pacific]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  owners:
    France: Germany
    Novgorod: Germany
    Volgograd: Germany
    Egypt: Italy
    Kwangtung: Japan
    Philippines: Japan
    India: Japan
steps:
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - expect: {winner: null, round: 2, power: US}
---
title: The Axis wins with six Pacific cities, even with Berlin and Rome lost
variant: global1940
rules: [global1940.victory.axis_pacific, global1940.ruling.victory_timing]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  owners: {Kwangtung: Japan, Philippines: Japan, India: Japan, Hawaii: Japan, Germany: UK, Southern Italy: UK}
steps:
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - expect: {winner: null, power: USSR}
  - end_turn:
    expect: {winner: Axis}
---
title: The win comes as the turn opens, ahead of research
variant: global1940
rules: [global1940.ruling.victory_timing]
exact_dice: true
options: {research: true}
position:
  board: empty
  power: Japan
  phase: noncombat_move
  owners: {Kwangtung: Japan, Philippines: Japan, India: Japan, Hawaii: Japan}
steps:
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn:
    expect: {winner: Axis}
---
title: A city lost and retaken starts the round again
variant: global1940
rules: [global1940.ruling.victory_timing]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  wars: [[Japan, UK]]
  owners: {Kwangtung: Japan, Philippines: Japan, India: Japan, Hawaii: Japan}
  units: {West India: {UK: 1 infantry}}
steps:
  - end_turn
  - end_turn
  - end_turn
  - skip_to: combat_move
  - move: [1 infantry, West India, India]
  - end_turn
  - edit.remove: [1 infantry, India]
  - edit.add: [1 infantry, Burma, Italy]
  - edit.owner: [Burma, Italy]
  - skip_to: combat_move
  - move: [1 infantry, Burma, India]
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - expect: {winner: null, power: Japan, round: 2}
  - end_turn
  - end_turn
  - end_turn
  - end_turn:
    expect: {winner: Axis, power: Italy}
---
title: A hold on one map does not carry over to a hold on the other
variant: global1940
rules: [global1940.ruling.victory_timing]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  owners: {Kwangtung: Japan, Philippines: Japan, India: Japan, Hawaii: Japan}
steps:
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - edit.owner: [Hawaii, US]
  - edit.owner: [France, Italy]
  - edit.owner: [Egypt, Italy]
  - edit.owner: [Novgorod, Italy]
  - edit.owner: [Volgograd, Italy]
  - edit.owner: [Ontario, Italy]
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - expect: {winner: null, power: Japan, round: 2}
---
title: The Axis without a capital does not win, until it frees one in that turn
variant: global1940
rules: [global1940.victory.axis_pacific, global1940.ruling.victory_timing]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  wars: [[Japan, UK]]
  owners:
    Kwangtung: Japan
    Philippines: Japan
    India: Japan
    Hawaii: Japan
    NSW: Japan
    Japan: UK
    Germany: UK
    Southern Italy: UK
    United Kingdom: Germany
    France: Germany
    Russia: Germany
    EUS: Germany
  units: {sz6: {Japan: "1 transport, 1 infantry"}}
steps:
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - expect: {winner: null, power: Japan, round: 2}
  - move: [1 infantry, sz6, Japan]
  - end_turn:
    expect: {winner: Axis}
---
title: The Allies win by holding Berlin, Rome and Tokyo for a round
variant: global1940
rules: [global1940.victory.allies]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners: {Germany: UK, Southern Italy: UK, Japan: UK}
steps:
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - expect: {winner: null, power: China}
  - end_turn:
    expect: {winner: Allies}
---
title: Berlin and Rome without Tokyo do not win
variant: global1940
rules: [global1940.victory.allies]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners: {Germany: UK, Southern Italy: UK}
steps:
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - expect: {winner: null, round: 2, power: Italy}
---
title: Calcutta and Sydney are no substitute for one of the four Allied capitals
variant: global1940
rules: [global1940.victory.allies]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners:
    Germany: UK
    Southern Italy: UK
    Japan: UK
    United Kingdom: Germany
    France: Germany
    Russia: Germany
    EUS: Germany
steps:
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - expect: {winner: null, round: 2, power: Italy}
