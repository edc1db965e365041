title: A combat move ends in hostile land, empty or not, and stops there
variant: coldwar1955
rules: [coldwar1955.move.must_end_hostile, coldwar1955.move.allowance, coldwar1955.move.aaa]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    West Poland: {Pact: "2 infantry, 1 AAA"}
    Bavaria: {Pact: "2 infantry, 1 AAA"}
    East Poland: {Pact: 1 infantry}
steps:
  - {move: [1 infantry, West Poland, East Germany], refused: coldwar1955.move.must_end_hostile}
  - {move: [1 infantry, East Poland, West Germany], refused: coldwar1955.move.allowance}
  - {move: [1 AAA, Bavaria, West Germany], refused: coldwar1955.move.aaa}
  - move: [1 infantry, West Poland, West Germany]
  - move: [1 infantry, Bavaria, West Germany]
  - {move: [1 infantry, West Germany, France], refused: coldwar1955.move.allowance}
  - {move: [1 infantry, Bavaria, France], refused: coldwar1955.move.allowance}
  - expect: {battles: [West Germany]}
  - skip_to: noncombat_move
  - move: [1 AAA, Bavaria, West Germany]
---
title: Nothing moves on after a battle, and what stayed behind may follow into captured land only
variant: coldwar1955
rules: [coldwar1955.move.simultaneous, coldwar1955.noncombat.eligible, coldwar1955.noncombat.land]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    East Germany: {Pact: "3 tanks, 1 fighter"}
    West Germany: {NATO: 1 AAA}
steps:
  - move: [1 tank, East Germany, West Germany]
  - {move: [1 tank, East Germany, France, West Germany], refused: coldwar1955.move.blitz_stopped}
  - skip_to: noncombat_move
    expect: {owners: {West Germany: Pact}}
  - {move: [1 tank, West Germany, Bavaria], refused: coldwar1955.noncombat.eligible}
  - {move: [1 tank, East Germany, Denmark], refused: coldwar1955.noncombat.land}
  - {move: [1 tank, East Germany, France], refused: coldwar1955.noncombat.land}
  - move: [1 tank, East Germany, Bavaria, West Germany]
  - move: [1 tank, East Germany, West Germany]
---
title: A tank blitzes through several empty territories and may end at home
variant: coldwar1955
rules: [coldwar1955.move.blitz, coldwar1955.move.friendly_endings]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  owners: {South Africa: Pact}
  units:
    South Africa: {Pact: 3 tanks}
steps:
  - {move: [1 tank, South Africa, Angola], refused: true}
  - move: [1 tank, South Africa, Somaliland, [Mozambique, Tanganyika, Kenya]]
    expect: {owners: {Mozambique: Pact, Tanganyika: Pact, Kenya: Pact, Somaliland: NATO}}
  - move: [1 tank, South Africa, South Africa, Rhodesia]
  - end_turn:
    expect: {owners: {Rhodesia: Pact, Somaliland: Pact}}
---
title: A facility or a lone AAA stops a blitz
variant: coldwar1955
rules: [coldwar1955.move.blitz_stopped]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    East Germany: {Pact: 2 tanks}
    Denmark: {NATO: 1 AAA}
steps:
  - {move: [1 tank, East Germany, Low Countries, West Germany], refused: coldwar1955.move.blitz_stopped}
  - {move: [1 tank, East Germany, West Germany, Denmark], refused: coldwar1955.move.blitz_stopped}
  - move: [1 tank, East Germany, Denmark]
---
title: Each blitzing tank takes one mechanized infantry the same way
variant: coldwar1955
rules: [coldwar1955.move.mech_blitz]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  owners: {South Africa: Pact}
  units:
    South Africa: {Pact: "2 tanks, 3 mech, 1 infantry"}
steps:
  - {move: [1 mech, South Africa, Tanganyika, Mozambique], refused: coldwar1955.move.mech_blitz}
  - {move: ["1 tank, 2 mech", South Africa, Tanganyika, Mozambique], refused: coldwar1955.move.mech_blitz}
  - {move: ["1 tank, 1 infantry", South Africa, Tanganyika, Mozambique], refused: coldwar1955.move.allowance}
  - move: ["1 tank, 1 mech", South Africa, Tanganyika, Mozambique]
  - move: [1 tank, South Africa, Kenya, [Mozambique, Tanganyika]]
  - {move: [1 mech, South Africa, Tanganyika, Mozambique], refused: coldwar1955.move.mech_blitz}
  - move: [1 mech, South Africa, Kenya, [Mozambique, Tanganyika]]
---
title: With the Improved APC mechanized infantry blitz alone and each takes one infantry
variant: coldwar1955
rules: [coldwar1955.tech.improved_apc]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  owners: {South Africa: Pact}
  technologies: {Pact: [Improved APC]}
  units:
    South Africa: {Pact: "2 mech, 3 infantry"}
    Moscow: {Pact: "1 mech, 3 infantry"}
steps:
  - {move: ["1 mech, 2 infantry", South Africa, Somaliland], refused: true}
  - move: ["1 mech, 1 infantry", South Africa, Somaliland]
    expect: {has: {Somaliland: {Pact: "1 mech, 1 infantry"}}, owners: {Kenya: Pact}}
  - skip_to: noncombat_move
  - {move: [1 infantry, Moscow, Novosibirsk], refused: coldwar1955.move.allowance}
  - move: ["1 mech, 1 infantry", Moscow, Novosibirsk]
  - edit.tech: [Pact, Improved APC, false]
  - edit.add: [1 mech, Moscow, Pact]
  - {move: ["1 mech, 1 infantry", Moscow, Novosibirsk], refused: coldwar1955.move.allowance}
---
title: Units that start among enemies on land fight there or elsewhere, and move no more
variant: coldwar1955
rules: [coldwar1955.move.start_in_hostile]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    East Germany: {Pact: 4 infantry, NATO: 1 AAA}
steps:
  - {move: [1 infantry, East Germany, West Poland], refused: coldwar1955.move.must_end_hostile}
  - move: [1 infantry, East Germany, Denmark]
  - move: [1 infantry, East Germany, East Germany, West Poland]
    expect: {battles: [Denmark, East Germany]}
  - skip_to: noncombat_move
  - {move: [1 infantry, East Germany, West Poland], refused: coldwar1955.noncombat.eligible}
---
title: Sharing land with a power at peace starts a war, at no cost in morale
variant: coldwar1955
rules: [coldwar1955.move.forced_war]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: purchase
  units:
    West Germany: {NATO: 1 tank, Pact: 1 AAA}
steps:
  - skip_to: combat_move
    expect: {enemies: {NATO: [Pact]}, battles: [West Germany]}
  - end_turn:
    expect:
      units: {West Germany: {NATO: 1 tank}}
      sql: {"select count(*) from events where data like '%unprovoked%' or rule like '%unprovoked%'": 0}
---
title: No war comes of sharing a sea zone, or a jungle with nothing but infantry
variant: coldwar1955
rules: [coldwar1955.ruling.forced_war_scope]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: purchase
  units:
    NA-6: {NATO: 1 destroyer, Pact: 1 destroyer}
    Malaya: {NATO: 1 tank, Pact: 2 infantry}
    Thailand: {NATO: 1 infantry, China: 1 tank}
steps:
  - skip_to: combat_move
    expect: {enemies: {NATO: []}}
  - edit.add: [1 tank, Malaya, Pact]
  - edit.turn: [NATO, combat_move]
    expect: {enemies: {NATO: [Pact]}}
---
title: A power that has not declared back, or must still wait, cannot invade
variant: coldwar1955
rules: [coldwar1955.ruling.one_way_war]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  units:
    West Germany: {NATO: "1 tank, 1 fighter"}
    NA-5: {NATO: 1 destroyer}
    NA-6: {Pact: 1 destroyer}
steps:
  - declare_war: NATO
  - end_turn:
  - skip_to: combat_move
  - {move: [1 tank, West Germany, Bavaria], refused: coldwar1955.war.target_must_answer}
  - {move: [1 fighter, West Germany, Bavaria], refused: coldwar1955.war.target_must_answer}
  - {move: [1 destroyer, NA-5, NA-6], refused: coldwar1955.war.target_must_answer}
  - declare_war: Pact
  - move: ["1 tank, 1 fighter", West Germany, Bavaria]
  - move: [1 destroyer, NA-5, NA-6]
---
title: Vehicles stop in the first jungle, even a friendly one, and infantry walk on
variant: coldwar1955
rules: [coldwar1955.jungle.stops_vehicles]
options: {event_cards: false}
position:
  board: empty
  power: China
  phase: noncombat_move
  units:
    Yunnan: {China: "2 tanks, 1 infantry, 1 rocket artillery, 1 AAA"}
steps:
  - {move: [1 tank, Yunnan, Kwangtung, North Vietnam], refused: coldwar1955.jungle.stops_vehicles}
  - {move: [1 rocket artillery, Yunnan, Kwangtung, North Vietnam], refused: coldwar1955.jungle.stops_vehicles}
  - move: [1 AAA, Yunnan, North Vietnam]
  - {move: [1 AAA, North Vietnam, Kwangtung], refused: coldwar1955.jungle.stops_vehicles}
  - move: [1 infantry, Yunnan, Kwangtung, North Vietnam]
  - edit.turn: [China, noncombat_move]
  - move: [1 AAA, North Vietnam, Hunan]
---
title: Infantry pass through a hostile jungle without taking it, and tanks cannot
variant: coldwar1955
rules: [coldwar1955.jungle.infantry_movement, coldwar1955.ruling.jungle_vehicles]
options: {event_cards: false}
position:
  board: empty
  power: China
  phase: combat_move
  wars: [[China, Burma], [China, Bangladesh], [China, NATO]]
  units:
    Yunnan: {China: "4 infantry, 1 tank"}
    Burma: {Burma: 1 infantry}
    East Bengal:
steps:
  - {move: [1 tank, Yunnan, East Bengal, Burma], refused: coldwar1955.jungle.stops_vehicles}
  - edit.remove: [1 infantry, Burma, Burma]
  - {move: [1 tank, Yunnan, East Bengal, Burma], refused: coldwar1955.jungle.stops_vehicles}
  - {move: [1 infantry, Yunnan, Tibet, Burma], refused: coldwar1955.move.must_end_hostile}
  - move: [1 infantry, Yunnan, East Bengal, Burma]
    expect: {owners: {Burma: Burma}}
  - edit.add: [1 tank, Burma, Burma]
  - move: [1 infantry, Yunnan, East Bengal, Burma]
  - skip_to: noncombat_move
  - {move: [1 tank, Yunnan, Burma], refused: coldwar1955.noncombat.land}
  - move: [1 infantry, Yunnan, Tibet, Burma]
  - move: [1 infantry, Yunnan, Burma]
  - end_turn:
    expect: {owners: {Burma: Burma}, units: {Burma: {Burma: 1 tank, China: 1 infantry}}}
