variant: classic_house
title: A 4 finds nothing, and the die is free and cannot be bought
rules: [classic_house.tech.free_roll, classic_house.base.replaced]
options: {turn_order: fixed}
exact_dice: true
position: {power: USSR, phase: purchase}
steps:
  - {dice: 4, end_turn: null, expect: {power: Germany, technologies: {Germany: []}, treasuries: {Germany: 32}}}
  - {research: jets, refused: true}
  - {dice: 5 4 6, end_turn: null, expect: {technologies: {UK: [jets]}, treasuries: {UK: 30}}}
  - {dice: 6 1 1, end_turn: null, expect: {technologies: {Japan: [enemy_code]}}}
---
variant: classic_house
title: A technology already held is rolled again, and a new one works at once
rules: [classic_house.tech.table, classic_house.ruling.tech_timing]
options: {turn_order: fixed}
exact_dice: true
position: {power: USSR, phase: purchase, technologies: {Germany: [artillery]}}
steps:
  - {dice: 5 3 4 5 5, end_turn: null, expect: {technologies: {Germany: [artillery, jets]}}}
  - {buy: 1 jet, expect: {treasuries: {Germany: 22}, has: {Germany: {Germany: "1 fighter, 0 jets"}}}}
---
variant: classic_house
title: By option, the table is read by the sum
rules: [classic_house.ruling.tech_table_dice]
options: {turn_order: fixed, technology_by_sum: true}
position: {power: USSR, phase: purchase}
steps:
  - {dice: 5 3 4, end_turn: null, expect: {technologies: {Germany: [supersubs]}}}
  - {dice: 5 6 6, end_turn: null, expect: {technologies: {UK: [enemy_code]}}}
---
variant: classic_house
title: A dormant technology is a duplicate, a lost capital stops no research, and all eleven do
rules: [classic_house.ruling.tech_prerequisite]
options: {turn_order: fixed, surrender: false}
exact_dice: true
position:
  power: USSR
  phase: purchase
  owners: {Germany: UK}
  units: {Germany: null}
  technologies:
    Germany: [atomic_bombs]
    UK: [enemy_code, industrial, radar, espionage, lra, artillery, supersubs, heavy_bombers, jets, rockets, atomic_bombs]
steps:
  - {dice: 6 6 6 1 3, end_turn: null, expect: {technologies: {Germany: [atomic_bombs, radar]}}}
  - {end_turn: null, expect: {power: UK, phase: purchase}}
---
variant: classic_house
title: Industrial takes 1 off each full 5 of each item
rules:
  - classic_house.tech.industrial
  - classic_house.example.industrial
  - classic_house.ruling.industrial_scope
position:
  power: Germany
  phase: purchase
  technologies: {Germany: [industrial, radar]}
  treasuries: {Germany: 100}
  damage: {Central Mediterranean: {1 battleship: 1}}
steps:
  - {buy: 2 tanks, expect: {treasuries: {Germany: 92}}}
  - {buy: 1 sub, expect: {treasuries: {Germany: 88}}}
  - {buy: 2 destroyers, expect: {treasuries: {Germany: 72}}}
  - {repair: Central Mediterranean, expect: {treasuries: {Germany: 64}}}
  - {buy: 1 battleship, expect: {treasuries: {Germany: 48}}}
  - {build: [tank factory, Ukraine], expect: {treasuries: {Germany: 38}}}
  - {build: [radar, Germany], expect: {treasuries: {Germany: 34}}}
---
variant: classic_house
title: Repairs to one installation are one item
rules: [classic_house.tech.industrial_repairs, classic_house.example.industrial]
position:
  power: Germany
  phase: purchase
  technologies: {Germany: [industrial]}
  damage: {Germany: {1 tank factory: 3, 1 plane factory: 2, 1 port: 1}}
steps:
  - {repair: [Germany, tank factory, 1], expect: {treasuries: {Germany: 30}}}
  - {repair: [Germany, tank factory, 2], expect: {treasuries: {Germany: 27}}}
  - {repair: Germany, expect: {treasuries: {Germany: 21}}}
---
variant: classic_house
title: Spies name their prize from any power, copy it on a 6 and leave it with its holder
rules:
  - classic_house.tech.espionage
  - classic_house.tech.espionage_result
  - classic_house.ruling.espionage_details
options: {turn_order: fixed}
exact_dice: true
position:
  power: USSR
  phase: purchase
  technologies: {Germany: [espionage, radar], Japan: [jets, radar], UK: [rockets, industrial, enemy_code]}
steps:
  - dice: 1
    end_turn:
    expect: {question: {kind: espionage, options: [no attempt, Jets from Japan, Rockets from United Kingdom]}}
  - {dice: 5, answer: Jets from Japan, expect: {phase: purchase, technologies: {Germany: [espionage, radar]}}}
  - undo
  - dice: 6
    answer: Jets from Japan
    expect: {phase: purchase, technologies: {Germany: [espionage, radar, jets], Japan: [jets, radar]}}
  - buy: 1 jet
---
variant: classic_house
title: A 1 bars that victim for good, a 2 does not, and Espionage works in the turn it is found
rules: [classic_house.tech.espionage, classic_house.ruling.tech_timing]
options: {turn_order: fixed}
position: {power: USSR, phase: purchase, technologies: {Japan: [jets], UK: [rockets]}}
steps:
  - {dice: 5 2 3, end_turn: null, expect: {question: espionage}}
  - {dice: 2, answer: Jets from Japan}
  - {dice: 1, edit.turn: Germany}
  - {dice: 1, answer: Jets from Japan}
  - dice: 1
    edit.turn: [Germany, research, 5]
    expect: {question: {kind: espionage, options: [no attempt, Rockets from United Kingdom]}}
---
variant: classic_house
title: An upgrade costs 5 and needs the technology and a gun
rules: [classic_house.tech.radar]
position: {power: Germany, phase: purchase}
steps:
  - {build: [radar, Germany], refused: classic_house.tech.radar}
  - {build: [rockets, Germany], refused: classic_house.tech.rockets}
  - edit.tech: [Germany, radar]
  - edit.tech: [Germany, rockets]
  - {build: [radar, Ukraine], refused: classic_house.tech.radar}
  - {build: [radar, Germany], expect: {treasuries: {Germany: 27}}}
  - {build: [rockets, Germany], expect: {treasuries: {Germany: 22}}}
  - {end_turn: null, expect: {has: {Germany: {Germany: "1 radar, 1 rocket launcher"}}}}
