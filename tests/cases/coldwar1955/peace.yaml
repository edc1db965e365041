title: Peace needs both majors, in anyone's turn, and holds at once
variant: coldwar1955
rules: [coldwar1955.war.peace]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [China, NATO], [Warsaw Pact, Iran]]
  units: {Albania: {Warsaw Pact: 1 infantry}}
steps:
  - {offer_peace: China, refused: coldwar1955.war.peace}
  - {offer_peace: Iran, refused: coldwar1955.war.peace}
  - offer_peace: NATO
    expect: {question: {kind: peace, power: NATO, default: refuse}}
  - answer: refuse
    expect: {enemies: {NATO: [Warsaw Pact, China]}}
  - offer_peace: [China, NATO]
    expect: {question: {kind: peace, power: China}}
  - answer: accept
    expect: {enemies: {NATO: [Warsaw Pact]}}
  - offer_peace: NATO
  - answer: accept
    expect: {enemies: {NATO: []}, phase: combat_move}
  - {move: [1 infantry, Albania, Greece], refused: true}
---
title: No peace is made in the middle of a battle
variant: coldwar1955
rules: [coldwar1955.war.peace]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {Albania: {Warsaw Pact: 1 infantry}, Greece: {NATO: 1 infantry}}
steps:
  - move: [1 infantry, Albania, Greece]
  - dice: "6 6"
    end_phase:
  - {offer_peace: NATO, refused: coldwar1955.war.peace}
---
title: At a peace, invaders go to their nearest territory and the attack lapses
variant: coldwar1955
rules: [coldwar1955.ruling.peace_leftovers]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {Albania: {Warsaw Pact: "1 infantry, 1 fighter"}, Greece: {NATO: 1 infantry}}
steps:
  - move: ["1 infantry, 1 fighter", Albania, Greece]
  - offer_peace: NATO
  - answer: accept
    expect: {question: {kind: withdraw, power: Warsaw Pact, options: [Albania, Bulgaria]}}
  - answer: Bulgaria
  - end_turn:
    expect: {units: {Greece: {NATO: 1 infantry}, Bulgaria: {Warsaw Pact: "1 infantry, 1 fighter"}}}
---
title: At a peace, a sea attack and a landing lapse too
variant: coldwar1955
rules: [coldwar1955.ruling.peace_leftovers]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    Crimea: {Warsaw Pact: "1 infantry"}
    M-10: {Warsaw Pact: 1 transport}
    B-3: {Warsaw Pact: 1 destroyer}
    East Germany: {Warsaw Pact: 1 attack aircraft}
    B-2: {NATO: 1 destroyer}
steps:
  - land: [1 infantry, Crimea, Turkey]
  - move: [1 destroyer, B-3, B-2]
  - move: [1 attack aircraft, East Germany, B-2]
  - offer_peace: NATO
  - answer: accept
  - end_turn:
    expect:
      owners: {Turkey: NATO}
      units: {M-10: {Warsaw Pact: "1 transport, 1 infantry"}, B-2: {NATO: 1 destroyer, Warsaw Pact: 1 destroyer}}
      sql: {"select count(*) from losses": 0}
---
title: At a peace, a declared nuclear attack lapses and its weapon comes back
variant: coldwar1955
rules: [coldwar1955.ruling.peace_leftovers]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {Bavaria: {Warsaw Pact: "1 rocket artillery, 1 bomber"}, West Germany: {NATO: 1 infantry}}
steps:
  - nuke: [1 rocket artillery, Bavaria, West Germany, standard]
  - nuke: [1 bomber, Bavaria, West Germany, standard]
  - offer_peace: NATO
  - answer: accept
  - end_turn:
    expect:
      units: {West Germany: {NATO: 1 infantry}}
      sql: {"select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard'": 4}
