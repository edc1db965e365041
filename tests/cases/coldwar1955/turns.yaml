title: The opening money
variant: coldwar1955
rules: [coldwar1955.setup.income]
options: {event_cards: false}
exact_dice: true
steps:
  - expect:
      treasuries: {China: 28, Warsaw Pact: 99, NATO: 124}
      production: {China: 28, Warsaw Pact: 99, NATO: 124}
---
title: Only the Vietnams are at war as the game opens
variant: coldwar1955
rules: [coldwar1955.setup.wars]
options: {event_cards: false}
exact_dice: true
steps:
  - expect:
      enemies: {China: [], Warsaw Pact: [], NATO: []}
      sql:
        select minor, unnest(wars) from minors order by 1:
          [[North Vietnam, South Vietnam], [South Vietnam, North Vietnam]]
---
title: Three majors move in order, and minors take no turn
variant: coldwar1955
rules: [coldwar1955.turn.order, coldwar1955.minor.alignments]
options: {event_cards: false}
exact_dice: true
steps:
  - end_turn
  - end_turn
  - end_turn:
    expect:
      sql:
        select round, mover from events where kind = 'turn': [[1, Warsaw Pact], [1, NATO], [1, China], [2, Warsaw Pact]]
        select minor, alignment, units from minors where minor in ('Iran', 'Iraq', 'Spain') order by 1:
          [[Iran, strict neutral, 4], [Iraq, Pro-Communist, 3], [Spain, Pro-NATO, 5]]
---
title: A power that passes on everything still collects, and keeps what it did not spend
variant: coldwar1955
rules: [coldwar1955.turn.voluntary, coldwar1955.income.base, coldwar1955.income.carry_over]
options: {event_cards: false}
exact_dice: true
position: {power: China, owners: {Iran: China, Hunan: Warsaw Pact, Yunnan: Warsaw Pact}}
steps:
  - end_turn:
    expect: {treasuries: {China: 55}} # 28 + (28 + 2 - 2 - 1)
  - end_turn
  - end_turn
  - end_turn:
    expect: {treasuries: {China: 82}}
---
title: Atomic Pile adds 1 for each city that China holds (M9)
variant: coldwar1955
rules: [coldwar1955.tech.atomic_pile]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: China, phase: noncombat_move, technologies: {China: [atomic_pile]}}
steps:
  - expect: {production: {China: 31, Warsaw Pact: 99, NATO: 124}}
  - edit.owner: [Hong Kong, China]
    expect:
      production: {China: 34}
      sql: {"select value from spaces where space = 'Hong Kong'": 3}
  - edit.owner: [Hopei, NATO]
    expect: {production: {China: 29, NATO: 126}}
  - end_turn:
    expect: {treasuries: {China: 57}}
---
title: A power without its capital plays on while it has another city
variant: coldwar1955
rules: [coldwar1955.capture.plays_on]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: China, phase: purchase, owners: {Kiangsu: NATO, Hopei: NATO}}
steps:
  - buy: 1 infantry
  - end_turn:
    expect: {units: {Manchuria: {China: 1 infantry}}, treasuries: {China: 44}} # 28 - 3 + (28 - 5 - 4)
---
title: With no city a power collects nothing, but may spend in its own turn
variant: coldwar1955
rules: [coldwar1955.income.no_cities]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: China, phase: purchase, owners: {Kiangsu: NATO, Hopei: NATO, Manchuria: NATO}}
steps:
  - buy: 1 air base
  - end_turn:
    expect: {treasuries: {China: 13}}
  - edit.turn: [China, noncombat_move]
  - edit.owner: [Hong Kong, China]
  - end_turn:
    expect: {treasuries: {China: 30}} # 13 + (28 - 13 + 2)
---
title: With no city a power cannot interfere in another's turn
variant: coldwar1955
rules: [coldwar1955.income.no_cities]
options: {event_cards: false}
exact_dice: true
position: {power: Warsaw Pact, phase: purchase, owners: {Kiangsu: NATO, Hopei: NATO, Manchuria: Warsaw Pact}}
steps:
  - court: [Tov, 1]
  - end_phase:
    expect: {phase: combat_move}
