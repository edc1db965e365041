title: China orders 6 of the North's units a turn, counting those that attack where they stand
variant: coldwar1955
rules: [coldwar1955.vietnam.north_command, coldwar1955.ruling.vietnam_six_units]
options: {event_cards: false}
exact_dice: true
position: {power: China, phase: combat_move}
steps:
  - {command: [South Vietnam, 1 infantry, South Vietnam], refused: coldwar1955.vietnam.south_command}
  - {command: [Mongolia, 1 infantry, Tov, Zavkhan], refused: true}
  - command: [North Vietnam, 4 infantry, South Vietnam]
  - {command: [North Vietnam, 3 infantry, North Vietnam, South Vietnam], refused: coldwar1955.vietnam.north_command}
  - command: [North Vietnam, 2 infantry, North Vietnam, South Vietnam]
    expect: {has: {South Vietnam: {North Vietnam: 6 infantry}}}
  - edit.turn: [Warsaw Pact, combat_move]
  - {command: [North Vietnam, 1 infantry, North Vietnam, South Vietnam], refused: coldwar1955.vietnam.north_command}
---
title: The 6 cover both movement phases, and a unit that moves twice counts once
variant: coldwar1955
rules: [coldwar1955.ruling.vietnam_six_units, coldwar1955.vietnam.north_capture]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  units: {South Vietnam: , North Vietnam: {North Vietnam: 8 infantry}}
steps:
  - command: [North Vietnam, 4 infantry, North Vietnam, South Vietnam]
  - skip_to: noncombat_move
    expect: {owners: {South Vietnam: North Vietnam}, production: {China: 28}}
  - {command: [North Vietnam, 3 infantry, North Vietnam, South Vietnam], refused: coldwar1955.vietnam.north_command}
  - command: [North Vietnam, 2 infantry, North Vietnam, South Vietnam]
  - command: [North Vietnam, 2 infantry, South Vietnam, North Vietnam]
    expect: {units: {South Vietnam: {North Vietnam: 4 infantry}}}
  - {command: [North Vietnam, 1 infantry, South Vietnam, North Vietnam], refused: true}
---
title: The North stays within the two Vietnams
variant: coldwar1955
rules: [coldwar1955.vietnam.north_area]
options: {event_cards: false}
exact_dice: true
position: {power: China, phase: combat_move}
steps:
  - {command: [North Vietnam, 1 infantry, North Vietnam, Cambodia], refused: coldwar1955.vietnam.north_area}
  - {command: [North Vietnam, 1 infantry, North Vietnam, Thailand], refused: coldwar1955.vietnam.north_area}
  - skip_to: noncombat_move
  - {command: [North Vietnam, 1 infantry, North Vietnam, Yunnan], refused: coldwar1955.vietnam.north_area}
---
title: The North attacks NATO with no war, and NATO's reply is unprovoked
variant: coldwar1955
rules: [coldwar1955.vietnam.north_undeclared, coldwar1955.vietnam.north_capture]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  owners: {South Vietnam: NATO}
  units: {South Vietnam: {NATO: 1 tank}}
steps:
  - command: [North Vietnam, 1 infantry, North Vietnam, South Vietnam]
  - dice: "1 3"
    end_turn:
    expect:
      owners: {South Vietnam: North Vietnam}
      units: {South Vietnam: {North Vietnam: 1 infantry}}
      sql: {"select unnest(wars) from minors where minor = 'North Vietnam'": South Vietnam}
  - edit.turn: [NATO, combat_move]
  - declare_war: North Vietnam
    expect: {sql: {"select provoked from declarations": false}}
---
title: NATO orders 6 of the South's units, within the two Vietnams, and the South keeps what it takes
variant: coldwar1955
rules:
  - coldwar1955.vietnam.south_command
  - coldwar1955.vietnam.south_capture
  - coldwar1955.ruling.vietnam_slips
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  units: {South Vietnam: {South Vietnam: 8 infantry}, North Vietnam: {North Vietnam: 1 infantry}}
steps:
  - {command: [North Vietnam, 1 infantry, North Vietnam, South Vietnam], refused: coldwar1955.vietnam.north_command}
  - {command: [South Vietnam, 1 infantry, South Vietnam, Cambodia], refused: coldwar1955.vietnam.south_command}
  - {command: [South Vietnam, 7 infantry, South Vietnam, North Vietnam], refused: coldwar1955.vietnam.south_command}
  - command: [South Vietnam, 6 infantry, South Vietnam, North Vietnam]
  - end_phase
  - answer: none
  - dice: "1 2 2 2 2 2 3"
    answer: none
  - end_turn:
    expect: {owners: {North Vietnam: South Vietnam}, production: {NATO: 124}}
---
title: NATO has the South declare war, and the South need not wait
variant: coldwar1955
rules: [coldwar1955.vietnam.south_declares, coldwar1955.ruling.nato_delay_scope]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  owners: {North Vietnam: China}
  units: {South Vietnam: {South Vietnam: 2 infantry}}
steps:
  - {command: [South Vietnam, 1 infantry, South Vietnam, North Vietnam], refused: true}
  - {declare_war: {targets: China, by: Japan}, refused: coldwar1955.vietnam.south_declares}
  - declare_war: {targets: China, by: South Vietnam}
    expect: {enemies: {NATO: []}, sql: {"select power, target from declarations": [[South Vietnam, China]]}}
  - command: [South Vietnam, 1 infantry, South Vietnam, North Vietnam]
  - end_turn:
    expect: {owners: {North Vietnam: South Vietnam}}
  - skip_to: combat_move
  - {declare_war: {targets: Cambodia, by: South Vietnam}, refused: coldwar1955.vietnam.south_declares}
---
title: China hands Cambodia to the North, with one unit and the right to enter
variant: coldwar1955
rules: [coldwar1955.vietnam.china_handover, coldwar1955.vietnam.north_area]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  wars: [[China, Cambodia]]
  units: {Cambodia: }
  add: {North Vietnam: {China: "1 infantry, 1 tank"}}
steps:
  - move: ["1 infantry, 1 tank", North Vietnam, Cambodia]
  - end_phase:
    expect: {question: {kind: handover, power: China, options: [hand over, keep]}}
  - answer: hand over
  - answer: 1 tank
    expect:
      owners: {Cambodia: North Vietnam}
      units: {Cambodia: {China: 1 infantry, North Vietnam: 1 tank}}
      production: {China: 28}
  - command: [North Vietnam, 1 infantry, North Vietnam, Cambodia]
  - {command: [North Vietnam, 1 infantry, North Vietnam, Thailand], refused: coldwar1955.vietnam.north_area}
---
title: China keeps a joint conquest, and the North goes over to NATO
variant: coldwar1955
rules: [coldwar1955.vietnam.north_defects, coldwar1955.ruling.vietnam_mixed_capture]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  wars: [[China, South Vietnam]]
  units: {South Vietnam: }
  add: {North Vietnam: {China: 1 infantry}}
steps:
  - move: [1 infantry, North Vietnam, South Vietnam]
  - command: [North Vietnam, 2 infantry, North Vietnam, South Vietnam]
  - end_phase
  - answer: keep
    expect:
      owners: {South Vietnam: China, North Vietnam: North Vietnam}
      sql:
        select alignment, sponsor, len(wars) from minors where minor = 'North Vietnam': [[Pro-NATO, NATO, 0]]
  - {command: [North Vietnam, 1 infantry, North Vietnam, South Vietnam], refused: coldwar1955.vietnam.north_command}
  - edit.turn: [NATO, purchase]
  - {recruit: [5 infantry, North Vietnam], refused: coldwar1955.vietnam.north_build}
  - recruit: [4 infantry, North Vietnam]
  - skip_to: combat_move
  - {command: [North Vietnam, 1 infantry, North Vietnam, Cambodia], refused: coldwar1955.vietnam.north_area}
  - command: [North Vietnam, 4 infantry, North Vietnam, South Vietnam]
---
title: Other land, and land won by politics, raises no claim
variant: coldwar1955
rules: [coldwar1955.vietnam.china_handover, coldwar1955.ruling.vietnam_mixed_capture]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: purchase
  wars: [[China, Burma]]
  owners: {Thailand: China}
  units: {Burma: , Yunnan: {China: 1 infantry}}
steps:
  - court: [Cambodia, 1]
  - skip_to: combat_move
  - move: [1 infantry, Yunnan, Burma]
  - dice: "1"
    end_turn:
    expect:
      owners: {Burma: China, Cambodia: China}
      sql: {"select sponsor from minors where minor = 'North Vietnam'": China}
---
title: NATO hands North Vietnam to the South
variant: coldwar1955
rules: [coldwar1955.vietnam.nato_handover]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, North Vietnam]]
  units: {North Vietnam: , Thailand: {NATO: 2 tanks}}
steps:
  - move: [2 tanks, Thailand, North Vietnam]
  - end_phase:
    expect: {question: {kind: handover, power: NATO}}
  - answer: hand over
    expect: {owners: {North Vietnam: South Vietnam}, units: {North Vietnam: {NATO: 1 tank, South Vietnam: 1 tank}}}
---
title: NATO keeps North Vietnam, and the South goes over to China
variant: coldwar1955
rules: [coldwar1955.vietnam.south_defects]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, North Vietnam]]
  units: {North Vietnam: , Thailand: {NATO: 2 tanks}}
steps:
  - move: [2 tanks, Thailand, North Vietnam]
  - end_phase
  - answer: keep
    expect:
      owners: {North Vietnam: NATO}
      sql: {"select alignment, sponsor from minors where minor = 'South Vietnam'": [[Pro-Communist, China]]}
  - {command: [South Vietnam, 1 infantry, South Vietnam, North Vietnam], refused: coldwar1955.vietnam.south_command}
  - edit.turn: [China, purchase]
  - {recruit: [5 infantry, South Vietnam], refused: coldwar1955.vietnam.south_build}
  - recruit: [4 infantry, South Vietnam]
  - skip_to: combat_move
  - declare_war: {targets: NATO, by: South Vietnam}
  - command: [South Vietnam, 6 infantry, South Vietnam, North Vietnam]
---
title: An invasion voids a bid, even when it fails
variant: coldwar1955
rules: [coldwar1955.conquest.voided]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: purchase
  owners: {Thailand: China, Cambodia: China}
  units: {South Vietnam: {South Vietnam: 1 infantry}}
steps:
  - court: [South Vietnam, 6]
  - skip_to: combat_move
  - command: [North Vietnam, 1 infantry, North Vietnam, South Vietnam]
  - dice: "2 2"
    end_turn:
    expect: {owners: {South Vietnam: South Vietnam}, log: The bid for South Vietnam is void}
---
title: In the second strike the South may declare, but not move
variant: coldwar1955
rules: [coldwar1955.vietnam.south_declares, coldwar1955.ruling.vietnam_six_units]
options: {event_cards: false}
exact_dice: true
position: {power: China, phase: combat_move}
steps:
  - declare_war: Burma
  - end_phase:
    expect: {question: {kind: second_strike, power: NATO}}
  - {declare_war: {targets: Cambodia, by: South Vietnam}, refused: coldwar1955.secondstrike.declare_war}
  - {command: [South Vietnam, 1 infantry, South Vietnam, North Vietnam], refused: coldwar1955.turn.phases}
  - declare_war: {targets: China, by: South Vietnam}
    expect: {sql: {"select target from declarations where power = 'South Vietnam'": China}}
