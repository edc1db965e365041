# NATO's ceasefire. At war, a survey with nothing else to count raises its morale by 1.
title: At morale 3 there is no offer, and at 2 a refusal changes nothing
variant: coldwar1955
rules: [coldwar1955.ceasefire.trigger, coldwar1955.ceasefire.answer, coldwar1955.ruling.ceasefire_timing]
options: {event_cards: false}
position:
  board: empty
  wars: [[NATO, China], [NATO, Iraq]]
  units: {Japan: {NATO: 1 infantry}}
  treasuries: {NATO: 0}
  power: NATO
  phase: noncombat_move
steps:
  - edit.morale: [NATO, 2]
  - {end_phase: null, expect: {power: China, not_in_log: ceasefire, sql: {"select morale from powers where power = 'NATO'": 3}}}
  - undo
  - edit.morale: [NATO, 1]
  - {end_phase: null, expect: {question: {kind: ceasefire, power: China, options: [refuse, accept]}}}
  - answer: refuse
    expect:
      power: China
      units: {Japan: {NATO: 1 infantry}}
      treasuries: {NATO: 109}
      sql: {"select morale from powers where power = 'NATO'": 2, "select wars from minors where minor = 'Iraq'": [[NATO]]}
      enemies: {China: [NATO]}
---
title: Acceptance ends every war of NATO's and sets morale 5 before income (M6)
variant: coldwar1955
rules:
  - coldwar1955.ceasefire.answer
  - coldwar1955.ceasefire.peace_and_morale
  - coldwar1955.ruling.ceasefire_timing
options: {event_cards: false}
position:
  board: empty
  wars: [[NATO, China], [NATO, Iraq]]
  treasuries: {NATO: 0}
  power: NATO
  phase: noncombat_move
steps:
  - edit.morale: [NATO, 1]
  - end_phase
  - answer: accept
    expect:
      treasuries: {NATO: 124}
      enemies: {China: [], NATO: []}
      sql:
        "select morale from powers where power = 'NATO'": 5
        "select count(*) from declarations": 0
        "select minor from minors where len(wars) > 0 order by 1": [North Vietnam, South Vietnam]
---
title: Minors alone always accept
variant: coldwar1955
rules: [coldwar1955.ruling.ceasefire_timing, coldwar1955.ceasefire.peace_and_morale]
options: {event_cards: false}
position: {board: empty, wars: [[NATO, Iraq]], power: NATO, phase: noncombat_move}
steps:
  - edit.morale: [NATO, 1]
  - {end_phase: null, expect: {power: China, sql: {"select morale from powers where power = 'NATO'": 5}}}
---
title: With no war there is no offer
variant: coldwar1955
rules: [coldwar1955.ruling.ceasefire_timing]
options: {event_cards: false}
position: {board: empty, wars: [[NATO, Pact]], units: {Japan: {NATO: 1 infantry}}, power: NATO, phase: noncombat_move}
steps:
  - edit.morale: [NATO, 1]
  - offer_peace: Pact
  - answer: accept
  - {end_phase: null, expect: {power: China, units: {Japan: {NATO: 1 infantry}}, sql: {"select morale from powers where power = 'NATO'": 2}}}
---
title: There is no offer while an enemy holds one of NATO's cities
variant: coldwar1955
rules: [coldwar1955.ceasefire.trigger]
options: {event_cards: false}
position: {board: empty, wars: [[NATO, China]], owners: {Hong Kong: China}, power: NATO, phase: noncombat_move}
steps:
  - edit.morale: [NATO, 1]
  - {end_phase: null, expect: {power: China, enemies: {NATO: [China]}, sql: {"select morale from powers where power = 'NATO'": 2}}}
  - undo
  - note: The Pact is no enemy, and Malaya has no city.
  - edit.owner: [Hong Kong, Pact]
  - edit.owner: [Malaya, China]
  - {end_phase: null, expect: {question: ceasefire}}
---
title: NATO settles a disagreement, either way, and has no say otherwise
variant: coldwar1955
rules: [coldwar1955.ceasefire.disagreement, coldwar1955.ceasefire.answer]
options: {event_cards: false}
position: {board: empty, wars: [[NATO, China], [NATO, Pact]], power: NATO, phase: noncombat_move}
steps:
  - edit.morale: [NATO, 1]
  - {end_phase: null, expect: {question: {kind: ceasefire, power: Pact}}}
  - {answer: accept, expect: {question: {kind: ceasefire, power: China}}}
  - {answer: accept, expect: {power: China, enemies: {NATO: []}}}
  - undo
  - {answer: refuse, expect: {question: {kind: ceasefire_tiebreak, power: NATO}}}
  - {answer: refuse, expect: {power: China, enemies: {NATO: [Pact, China]}}}
  - undo
  - {answer: accept, expect: {power: China, enemies: {NATO: []}}}
---
title: NATO's forces abroad and far out at sea are removed, and nobody else's
variant: coldwar1955
rules: [coldwar1955.ceasefire.units_abroad, coldwar1955.ceasefire.ships, coldwar1955.ruling.ceasefire_text]
options: {event_cards: false}
position:
  board: empty
  wars: [[NATO, Iraq]]
  units:
    Japan: {NATO: "2 infantry, 1 fighter", Japan: 1 infantry}
    France: {NATO: "1 infantry, 1 fighter"}
    M-8: {NATO: "1 carrier, 1 fighter, 1 transport, 1 tank"}
    M-7: {NATO: "1 transport, 1 tank"}
    M-12: {Pact: 1 destroyer}
  power: NATO
  phase: noncombat_move
steps:
  - edit.morale: [NATO, 1]
  - end_turn:
    expect:
      units:
        Japan: {Japan: 1 infantry}
        France: {NATO: "1 infantry, 1 fighter"}
        M-8: null
        M-7: {NATO: "1 transport, 1 tank"}
        M-12: {Pact: 1 destroyer}
---
title: Shared land of NATO's goes to the enemy with most land units, ties by turn order
variant: coldwar1955
rules: [coldwar1955.ceasefire.shared_territory, coldwar1955.ruling.ceasefire_shared_land]
options: {event_cards: false}
position:
  board: empty
  wars: [[NATO, China], [NATO, North Vietnam]]
  units:
    Thailand: {NATO: 3 infantry, China: 1 infantry, North Vietnam: 2 infantry, Pact: 4 infantry}
    Malaya: {NATO: 1 infantry, China: 1 infantry, North Vietnam: 1 infantry}
    Papua: {NATO: 1 infantry, Pact: 1 infantry}
    South Vietnam: {NATO: 1 infantry, China: 1 infantry}
  power: NATO
  phase: noncombat_move
steps:
  - edit.morale: [NATO, 1]
  - end_phase
  - answer: accept
    expect:
      owners: {Thailand: North Vietnam, Malaya: China, Papua: NATO, South Vietnam: South Vietnam}
      sql: {"select space from units where power = 'NATO' and unit = 'infantry'": [Papua]}
---
title: NATO is protected for two turns and bound for four
variant: coldwar1955
rules: [coldwar1955.ceasefire.protection, coldwar1955.ceasefire.nato_ban, coldwar1955.ruling.ceasefire_turns]
options: {event_cards: false}
position: {board: empty, wars: [[NATO, Iraq]], power: NATO, phase: noncombat_move}
steps:
  - edit.morale: [NATO, 1]
  - end_turn
  - skip_to: combat_move
  - {declare_war: NATO, refused: coldwar1955.ceasefire.protection}
  - end_turn
  - skip_to: combat_move
  - {declare_war: NATO, refused: coldwar1955.ceasefire.protection}
  - end_turn
  - skip_to: combat_move
  - {declare_war: Iraq, refused: coldwar1955.ceasefire.nato_ban}
  - {declare_war: {targets: [Cambodia], by: South Vietnam}, refused: coldwar1955.ceasefire.nato_ban}
  - end_turn
  - skip_to: combat_move
  - note: On the fourth turn NATO may not answer a declaration on a friend.
  - declare_war: Taiwan
  - end_phase
  - {declare_war: China, refused: true}
  - play: {turns: 1, bots: null}
  - note: On the fifth it may.
  - skip_to: combat_move
  - declare_war: Japan
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - {declare_war: Pact, expect: {enemies: {NATO: [Pact]}}}
---
title: On the fourth turn China may declare, and NATO may answer it
variant: coldwar1955
rules: [coldwar1955.ceasefire.protection, coldwar1955.ceasefire.nato_ban]
options: {event_cards: false}
position: {board: empty, wars: [[NATO, Iraq]], power: NATO, phase: noncombat_move}
steps:
  - edit.morale: [NATO, 1]
  - play: {turns: 4, bots: null}
  - skip_to: combat_move
  - declare_war: NATO
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - declare_war: China
    expect: {sql: {"select target from declarations where power = 'NATO'": China}}
---
title: With the option the bans last two rounds and four
variant: coldwar1955
rules: [coldwar1955.ruling.ceasefire_turns, coldwar1955.ceasefire.protection, coldwar1955.ceasefire.nato_ban]
options: {event_cards: false, ceasefire_in_rounds: true, clocks_start_at_war: true}
position: {board: empty, wars: [[NATO, Iraq]], power: NATO, phase: noncombat_move}
steps:
  - edit.morale: [NATO, 1]
  - play: {turns: 5, bots: null}
  - skip_to: combat_move
  - {declare_war: NATO, refused: coldwar1955.ceasefire.protection, expect: {round: 3, power: Pact}}
  - play: {turns: 7, bots: null}
  - skip_to: combat_move
  - {declare_war: Iraq, refused: coldwar1955.ceasefire.nato_ban, expect: {round: 5, power: NATO}}
  - play: {turns: 3, bots: null}
  - skip_to: combat_move
  - declare_war: Iraq
---
title: While bound, NATO's moves end on its own land or off its own coasts
variant: coldwar1955
rules: [coldwar1955.ceasefire.movement_ban, coldwar1955.ruling.ceasefire_text]
options: {event_cards: false}
position:
  board: empty
  wars: [[NATO, Iraq]]
  units:
    Portugal: {NATO: "1 infantry, 1 tank, 1 fighter, 1 bomber"}
    M-7: {NATO: 2 destroyers}
    M-1: {NATO: "1 transport, 1 infantry"}
  power: NATO
  phase: noncombat_move
steps:
  - edit.morale: [NATO, 1]
  - play: {turns: 3, bots: null}
  - skip_to: noncombat_move
  - {move: [1 infantry, Portugal, Spain], refused: coldwar1955.ceasefire.movement_ban}
  - {move: [1 fighter, Portugal, Spain], refused: coldwar1955.ceasefire.movement_ban}
  - {airlift: [1 infantry, Portugal, Spain], refused: coldwar1955.ceasefire.movement_ban}
  - {move: [1 infantry, M-1, Spain], refused: coldwar1955.ceasefire.movement_ban}
  - {move: [1 destroyer, M-7, M-8], refused: coldwar1955.ceasefire.movement_ban}
  - note: Passing through is allowed.
  - move: [1 tank, Portugal, Southern France]
  - move: [1 destroyer, M-7, M-9]
  - play: {turns: 3, bots: null}
  - skip_to: noncombat_move
  - move: [1 infantry, Portugal, Spain]
  - move: [1 destroyer, M-7, M-8]
---
title: A new war frees NATO to move
variant: coldwar1955
rules: [coldwar1955.ruling.ceasefire_text]
options: {event_cards: false}
position: {board: empty, wars: [[NATO, Iraq]], units: {M-7: {NATO: 1 destroyer}}, power: NATO, phase: noncombat_move}
steps:
  - edit.morale: [NATO, 1]
  - play: {turns: 3, bots: null}
  - skip_to: noncombat_move
  - {move: [1 destroyer, M-7, M-8], refused: coldwar1955.ceasefire.movement_ban}
  - edit.war: [NATO, Iraq]
  - {move: [1 destroyer, M-7, M-8], expect: {units: {M-8: {NATO: 1 destroyer}}}}
