variant: classic_house
title: The Axis wins with the US capital, but only when the round ends
rules: [classic_house.victory.timing, classic_house.victory.axis_capitals]
options: {turn_order: fixed}
position: {board: empty, power: UK, phase: purchase, owners: {Eastern US: Japan}}
steps:
  - {end_turn: null, expect: {winner: null}}
  - {end_turn: null, expect: {winner: null, power: US}}
  - {end_turn: null, expect: {winner: Axis}}
---
variant: classic_house
title: The Axis needs both London and Moscow
rules: [classic_house.victory.axis_capitals]
options: {turn_order: fixed}
position: {board: empty, power: US, phase: purchase, owners: {Russia: Germany}}
steps:
  - {end_turn: null, expect: {winner: null}}
  - undo
  - edit.owner: [United Kingdom, Germany]
  - {end_turn: null, expect: {winner: Axis}}
  - undo
  - edit.owner: [Russia, USSR]
  - {end_turn: null, expect: {winner: null}}
---
variant: classic_house
title: The Allies need both Axis capitals
rules: [classic_house.victory.allied_capitals]
options: {turn_order: fixed}
position: {board: empty, power: US, phase: purchase, owners: {Germany: UK}}
steps:
  - {end_turn: null, expect: {winner: null}}
  - undo
  - edit.owner: [Japan, US]
  - {end_turn: null, expect: {winner: Allies}}
  - undo
  - edit.owner: [Germany, Germany]
  - {end_turn: null, expect: {winner: null}}
---
variant: classic_house
title: The Axis wins with 100 and not with 99
rules: [classic_house.victory.axis_economic, classic_house.base.replaced]
options: {turn_order: fixed}
overrides: {territories: {Libya: 43}}
position: {board: empty, power: US, phase: purchase}
steps:
  - {end_turn: null, expect: {winner: null, production: {Germany: 74, Japan: 25}}}
  - undo
  - edit.owner: [Persia, Japan]
  - {end_turn: null, expect: {winner: Axis}}
---
variant: classic_house
title: The Allies win with 130 and not with 129
rules: [classic_house.victory.allied_economic]
options: {turn_order: fixed}
overrides: {territories: {Persia: 40}}
position: {board: empty, power: US, phase: purchase}
steps:
  - {end_turn: null, expect: {winner: null, production: {UK: 69}}}
  - undo
  - edit.owner: [Libya, USSR]
  - {end_turn: null, expect: {winner: Allies}}
---
variant: classic_house
title: Play goes on when both sides meet a condition
rules: [classic_house.ruling.both_sides_win]
options: {turn_order: fixed}
overrides: {territories: {Persia: 50, Libya: 50}}
position: {power: US, phase: purchase}
steps:
  - {end_turn: null, expect: {winner: null, round: 2}}
---
variant: classic_house
title: By option, that is a draw
rules: [classic_house.ruling.both_sides_win]
options: {turn_order: fixed, draws: true}
overrides: {territories: {Persia: 50, Libya: 50}}
position: {power: US, phase: purchase}
steps:
  - {end_turn: null, expect: {winner: Nobody}}
---
variant: classic_house
title: A power that surrenders loses its units and cash, and its land counts for nobody
rules: [classic_house.ruling.surrender]
options: {turn_order: fixed}
overrides: {territories: {Persia: 50}}
position: {power: UK, phase: purchase}
steps:
  - buy: 1 infantry
  - {surrender: null, refused: classic_house.ruling.surrender}
  - undo
  - surrender:
    expect:
      power: Japan
      treasuries: {UK: 0}
      owners: {India: UK}
      units: {India: null, North Sea Zone: null}
  - end_turn
  - {end_turn: null, expect: {winner: null, power: USSR}}
  - end_turn
  - {end_turn: null, expect: {power: Japan}}
---
variant: classic_house
title: A power without its capital is asked whether it surrenders, and surrender counts as conquest
rules: [classic_house.ruling.surrender, classic_house.victory.allied_capitals]
options: {turn_order: fixed}
position: {board: empty, power: Germany, phase: purchase, owners: {Japan: US}}
steps:
  - surrender
  - {end_turn: null, expect: {question: {kind: surrender, power: Japan}}}
  - {answer: surrender, expect: {power: US, log: Japan surrenders}}
  - {end_turn: null, expect: {winner: Allies}}
---
variant: classic_house
title: By option, nobody surrenders
rules: [classic_house.ruling.surrender]
options: {surrender: false}
position: {power: UK, phase: purchase}
steps:
  - {surrender: null, refused: classic_house.ruling.surrender}
