title: The mover orders a counter-attack among its own battles, and the counter-attacker chooses and captures
variant: coldwar1955
rules: [coldwar1955.ruling.second_strike_battles]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Czechoslovakia: NATO, Hungary: NATO}
  units:
    Western Ukraine: {Warsaw Pact: 1 artillery}
    Hungary: {NATO: 2 tanks}
    Romania: {Warsaw Pact: 1 infantry}
    Bulgaria: {Warsaw Pact: 1 tank}
    Greece: {NATO: 1 infantry}
steps:
  - nuke: [1 artillery, Western Ukraine, Czechoslovakia]
  - move: [1 tank, Bulgaria, Greece]
  - end_phase
  - counter_attack: [2 tanks, Hungary, Romania]
  - dice: 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6
    end_phase:
    expect: {question: {kind: battle, power: Warsaw Pact, options: [Greece, Romania]}}
  - dice: 4 4  3
    answer: Romania
    expect: {question: {kind: retreat, power: NATO}}
  - dice: 3 4  3  4  3
    answer: press on
    expect: {owners: {Romania: NATO}, question: {kind: retreat, power: Warsaw Pact, space: Greece}}
---
title: A counter-attack at sea makes the mover's fleet the defender
variant: coldwar1955
rules: [coldwar1955.ruling.second_strike_battles]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Czechoslovakia: NATO, Hungary: NATO}
  units: {Western Ukraine: {Warsaw Pact: 1 artillery}, SA-5: {NATO: 1 light cruiser}, SA-2: {Warsaw Pact: 1 carrier}}
steps:
  - nuke: [1 artillery, Western Ukraine, Czechoslovakia]
  - end_phase
  - counter_attack: [1 light cruiser, SA-5, SA-2]
  - dice: 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6  4  3
    end_phase:
    expect: {question: {kind: retreat, power: NATO}, sql: {SELECT attacker FROM battles: NATO}}
---
title: Aircraft that reinforce are air units without scrambling
variant: coldwar1955
rules: [coldwar1955.combat.air_or_surface]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Czechoslovakia: NATO, Hungary: NATO}
  units:
    Western Ukraine: {Warsaw Pact: 1 artillery}
    Hungary: {NATO: 1 attack aircraft}
    Bulgaria: {Warsaw Pact: 2 tanks}
    Greece: {NATO: 1 infantry}
steps:
  - nuke: [1 artillery, Western Ukraine, Czechoslovakia]
  - move: [2 tanks, Bulgaria, Greece]
  - end_phase
  - reinforce: [1 attack aircraft, Hungary, Greece, [Romania, Bulgaria]]
  - dice: 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6  3 3  3 4
    end_phase:
    expect: {units: {Greece: {Warsaw Pact: 1 tank, NATO: 1 attack aircraft}}}
---
title: In a joint attack the power with most land units left captures
variant: coldwar1955
rules: [coldwar1955.ruling.second_strike_battles]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [China, NATO]]
  owners: {Czechoslovakia: NATO, Hungary: NATO, Romania: China, West Poland: China}
  units:
    Hungary: {NATO: 2 artillery}
    West Poland: {China: 1 tank}
    Bavaria: {Warsaw Pact: 2 tanks}
    Czechoslovakia: {NATO: 1 infantry}
steps:
  - nuke: [1 artillery, Hungary, Western Ukraine]
  - nuke: [1 artillery, Hungary, Romania]
  - end_phase:
    expect: {power: NATO, question: {kind: second_strike, power: China}}
  - counter_attack: [1 tank, West Poland, Czechoslovakia]
  - end_phase:
    expect: {question: {kind: second_strike, power: Warsaw Pact}}
  - counter_attack: [2 tanks, Bavaria, Czechoslovakia]
  - dice: 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6  3 3 3  3
    end_phase:
    expect: {owners: {Czechoslovakia: Warsaw Pact}}
---
title: A tie in a joint attack goes to the first to declare
variant: coldwar1955
rules: [coldwar1955.ruling.second_strike_battles]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [China, NATO]]
  owners: {Czechoslovakia: NATO, Hungary: NATO, Romania: China, West Poland: China}
  units:
    Hungary: {NATO: 2 artillery}
    West Poland: {China: 1 tank}
    Bavaria: {Warsaw Pact: 1 tanks}
    Czechoslovakia: {NATO: 1 infantry}
steps:
  - nuke: [1 artillery, Hungary, Western Ukraine]
  - nuke: [1 artillery, Hungary, Romania]
  - end_phase:
    expect: {power: NATO, question: {kind: second_strike, power: China}}
  - counter_attack: [1 tank, West Poland, Czechoslovakia]
  - end_phase:
    expect: {question: {kind: second_strike, power: Warsaw Pact}}
  - counter_attack: [1 tanks, Bavaria, Czechoslovakia]
  - dice: 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6  3 3  3
    end_phase:
    expect: {owners: {Czechoslovakia: China}}
---
title: Escorts never fire at the surface, and leave once the bombers have dropped
variant: coldwar1955
rules: [coldwar1955.secondstrike.escorts]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Czechoslovakia: NATO, Hungary: NATO}
  units:
    Western Ukraine: {Warsaw Pact: 1 artillery}
    Hungary: {NATO: '1 bomber, 1 attack aircraft'}
    Romania: {Warsaw Pact: '1 infantry, 1 AAA'}
steps:
  - nuke: [1 artillery, Western Ukraine, Czechoslovakia]
  - end_phase
  - nuke: [1 bomber, Hungary, Romania]
  - escort: [1 attack aircraft, Hungary, Romania]
  - end_phase
  - end_phase
  - dice: 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6  3 3 3  6 6 6 6 6 6 6 6 6 6 6 6 6 6 6
    end_phase:
    expect: {log: The escort of 1 attack aircraft leaves, question: {kind: retreat, power: NATO}}
