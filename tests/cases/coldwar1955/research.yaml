variant: coldwar1955
title: Each of the Pact's three centres fills one box for 5 or two for 15
rules: [coldwar1955.research.per_centre]
options: {event_cards: false}
steps:
  - {develop: [Armour, 3], refused: coldwar1955.research.per_centre}
  - develop: Armour
    expect: {treasuries: {Pact: 94}, sql: {"select count(*) from research where filled and power = 'Warsaw Pact' and line = 'Armour'": 1}}
  - develop: [Tank guns, 2]
    expect: {treasuries: {Pact: 79}, phase: research, sql: {"select count(*) from research where filled and power = 'Warsaw Pact' and line = 'Tank guns'": 2}}
  - develop: Chemical
    expect: {treasuries: {Pact: 74}, phase: purchase}
  - {develop: Stealth, refused: coldwar1955.research.per_centre}
---
variant: coldwar1955
title: A centre with 12 damage does no research, and one with 11 does
rules: [coldwar1955.research.per_centre, coldwar1955.ruling.research_timing]
options: {event_cards: false}
position:
  damage: {Moscow: {research centre: 12}, Leningrad: {research centre: 11}}
steps:
  - {develop: Armour, expect: {phase: research}}
  - {develop: Chemical, expect: {phase: purchase, treasuries: {Pact: 89}}}
---
variant: coldwar1955
title: Research that cannot be paid for is refused
rules: [coldwar1955.research.per_centre]
options: {event_cards: false}
position: {treasuries: {Pact: 14}}
steps:
  - {develop: [Armour, 2], refused: coldwar1955.research.per_centre}
  - {develop: Armour, expect: {treasuries: {Pact: 9}}}
---
variant: coldwar1955
title: A line is filled from its first box on, and no further than its last
rules: [coldwar1955.research.in_order]
options: {event_cards: false}
steps:
  - develop: Napalm Bomb
    expect:
      technologies: {Pact: []}
      sql: {"select box from research where filled": [1]}
  - edit.turn: Pact
  - {develop: [Incendiaries, 2], refused: coldwar1955.research.in_order}
  - develop: Incendiaries
    expect: {sql: {"select box from research where filled": [1, 2]}}
  - edit.turn: Pact
  - {develop: Incendiaries, refused: coldwar1955.research.in_order}
---
variant: coldwar1955
title: Two centres cannot share a line in one turn
rules: [coldwar1955.research.one_centre_per_line]
options: {event_cards: false}
steps:
  - develop: Armour
  - {develop: Armour, refused: coldwar1955.research.one_centre_per_line}
  - edit.turn: Pact
  - {develop: Armour, expect: {sql: {"select count(*) from research where filled and power = 'Warsaw Pact' and line = 'Armour'": 2}}}
---
variant: coldwar1955
title: A named box gives its technology to that power alone, for good
rules: [coldwar1955.research.unlock]
options: {event_cards: false}
steps:
  - develop: [Ballistic missiles, 2]
    expect: {technologies: {Pact: [SRBM], NATO: [], China: []}}
  - play: {rounds: 2, bots: null}
    expect: {round: 3, technologies: {Pact: [SRBM], NATO: [], China: []}}
---
variant: coldwar1955
title: A prerequisite must come first, and counts from the moment it is filled
rules: [coldwar1955.research.prerequisite, coldwar1955.ruling.research_timing]
options: {event_cards: false}
steps:
  - edit.research: [Pact, Missile submarines, 1]
  - {develop: [Missile submarines, 2], refused: coldwar1955.research.prerequisite}
  - develop: [Ballistic missiles, 2]
  - develop: [Missile submarines, 2]
    expect: {technologies: {Pact: [SRBM, Ballistic Missile Submarine]}}
---
variant: coldwar1955
title: Stealth Attack Aircraft needs both of its prerequisites
rules: [coldwar1955.research.prerequisite]
options: {event_cards: false}
position: {technologies: {Pact: [CHILL]}}
steps:
  - edit.research: [Pact, Stealth, 5]
  - {develop: Stealth, refused: coldwar1955.research.prerequisite}
  - edit.tech: [Pact, Multi-Spectral Camouflage]
  - develop: Stealth
    expect: {sql: {"select count(*) from research where filled and power = 'Warsaw Pact' and line = 'Stealth'": 6}}
---
variant: coldwar1955
title: An idle line falls back to its last technology, or to nothing, as its owner's research phase ends
rules: [coldwar1955.research.lapse, coldwar1955.ruling.research_timing]
options: {event_cards: false}
steps:
  - edit.research: [Pact, Ballistic missiles, 3]
  - edit.research: [Pact, Tank guns, 2]
  - edit.research: [Pact, Landing craft, 1]
  - edit.research: [NATO, Tank guns, 2]
  - develop: Landing craft
    expect: {sql: {"select count(*) from research where filled and power = 'Warsaw Pact' and line = 'Tank guns'": 2}}
  - end_phase:
    expect:
      phase: purchase
      technologies: {Pact: [SRBM]}
      sql:
        "select count(*) from research where filled and power = 'Warsaw Pact' and line = 'Ballistic missiles'": 2
        "select count(*) from research where filled and power = 'Warsaw Pact' and line = 'Tank guns'": 0
        "select count(*) from research where filled and power = 'Warsaw Pact' and line = 'Landing craft'": 2
        "select count(*) from research where filled and power = 'NATO' and line = 'Tank guns'": 2
---
variant: coldwar1955
title: A line lapses even when its owner had no money to go on
rules: [coldwar1955.research.lapse, coldwar1955.ruling.research_timing]
options: {event_cards: false}
steps:
  - edit.research: [NATO, Tank guns, 2]
  - edit.treasury: [NATO, 4]
  - end_turn:
    expect: {power: NATO, phase: purchase, sql: {"select count(*) from research where filled and power = 'NATO' and line = 'Tank guns'": 0}}
---
variant: coldwar1955
title: NATO pays the usual price for a checkpoint, and falls back to it
rules: [coldwar1955.research.checkpoint]
options: {event_cards: false}
position: {power: NATO}
steps:
  - edit.research: [NATO, Multiple warheads, 1]
  - edit.research: [NATO, Stealth, 1]
  - {develop: Stealth, expect: {treasuries: {NATO: 119}}}
  - develop: [Multiple warheads, 2]
    expect: {treasuries: {NATO: 104}, technologies: {NATO: []}, sql: {"select count(*) from research where filled and power = 'NATO' and line = 'Multiple warheads'": 3}}
  - edit.turn: NATO
  - end_phase:
    expect: {sql: {"select count(*) from research where filled and power = 'NATO' and line = 'Multiple warheads'": 2}}
---
variant: coldwar1955
title: A checkpoint costs China 30 and a centre's whole turn
rules: [coldwar1955.research.china_checkpoint]
options: {event_cards: false}
position: {power: China, treasuries: {China: 100, Pact: 0}}
steps:
  - {develop: [Incendiaries, 2], refused: coldwar1955.research.china_checkpoint}
  - {develop: [Stealth, 2], refused: coldwar1955.research.china_checkpoint}
  - develop: Incendiaries
    expect: {treasuries: {China: 70}, sql: {"select count(*) from research where filled and power = 'China' and line = 'Incendiaries'": 1}}
  - develop: Stealth
    expect: {treasuries: {China: 65}, phase: purchase}
---
variant: coldwar1955
title: The Pact funds one checkpoint and refuses another
rules: [coldwar1955.research.pact_aid]
options: {event_cards: false}
position: {power: China}
steps:
  - ask_aid: Armour
    expect: {question: {kind: research_aid, power: Pact}}
  - answer: pay
    expect: {treasuries: {Pact: 84, China: 28}, sql: {"select count(*) from research where filled and power = 'China' and line = 'Armour'": 1}}
  - ask_aid: Chemical
  - answer: refuse
    expect: {treasuries: {Pact: 84, China: 28}, sql: {"select count(*) from research where filled and power = 'China' and line = 'Chemical'": 0}}
  - {ask_aid: Chemical, refused: coldwar1955.research.pact_aid}
  - edit.treasury: [Pact, 14]
  - {ask_aid: Tank guns, refused: coldwar1955.research.pact_aid}
---
variant: coldwar1955
title: Only China can ask for aid
rules: [coldwar1955.research.pact_aid]
options: {event_cards: false}
position: {power: NATO}
steps:
  - edit.research: [NATO, Stealth, 1]
  - {ask_aid: Stealth, refused: coldwar1955.research.pact_aid}
---
variant: coldwar1955
title: Aid uses no centre, fills only the next box, and is its line's work for the turn
rules: [coldwar1955.ruling.research_aid]
options: {event_cards: false}
position: {power: China}
steps:
  - {ask_aid: Stealth, refused: coldwar1955.research.pact_aid}
  - ask_aid: Armour
  - answer: pay
  - {develop: Armour, refused: coldwar1955.research.one_centre_per_line}
  - develop: Stealth
  - {ask_aid: Stealth, refused: coldwar1955.research.one_centre_per_line}
  - {develop: Warheads, expect: {treasuries: {China: 18}}}
  - ask_aid: Chemical
  - {answer: pay, expect: {treasuries: {Pact: 69}}}
---
variant: coldwar1955
title: NATO and the Pact share a chart, and China has boxes of its own before it
rules: [coldwar1955.research.charts]
options: {event_cards: false}
steps:
  - expect:
      sql:
        "select count(*) from research where power = 'NATO' and kind = 'technology'": 70
        "select count(*) from research where power = 'China' and kind = 'technology'": 74
        "select count(*) from research group by line, box, kind, technology, power = 'China' having count(*) <> 2 and not (power = 'China')": []
        "select name from research group by name having count(*) = 1 order by name":
          [Atomic Pile, Chaff, Standard Nuclear Weapon, Thermonuclear Weapon]
  - develop: [Countermeasures, 2]
  - edit.turn: China
  - develop: [Countermeasures, 2]
    expect: {technologies: {Pact: [JAFF], China: [Chaff]}}
