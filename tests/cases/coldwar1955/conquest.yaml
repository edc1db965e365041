title: A bid needs a land border with a minor that is at peace with the bidder
variant: coldwar1955
rules: [coldwar1955.conquest.target, coldwar1955.ruling.conquest_procedure]
options: {event_cards: false}
exact_dice: true
position: {power: Warsaw Pact, phase: purchase, wars: [[Warsaw Pact, Finland]]}
steps:
  - {court: [Turkey, 1], refused: coldwar1955.conquest.target}
  - {court: [Manchuria, 1], refused: coldwar1955.conquest.target}
  - {court: [Iraq, 1], refused: coldwar1955.conquest.target}
  - {court: [Japan, 1], refused: coldwar1955.conquest.target}
  - {court: [NP-6, 1], refused: coldwar1955.conquest.target}
  - {court: [Finland, 1], refused: coldwar1955.conquest.target}
  - court: [Iran, 1]
---
title: The Pact bids for Iraq, NATO cancels two payments, and a 4 fails (P1, P2)
variant: coldwar1955
rules:
  - coldwar1955.conquest.price
  - coldwar1955.conquest.interfere
  - coldwar1955.conquest.roll
  - coldwar1955.conquest.payments
  - coldwar1955.income.carry_over
options: {event_cards: false}
exact_dice: true
position: {power: Warsaw Pact, phase: purchase, owners: {Iran: Warsaw Pact}, add: {Iraq: {Warsaw Pact: 1 infantry}}}
steps:
  - court: [Iraq, 5]
    expect: {treasuries: {Warsaw Pact: 79}}
  - end_phase:
    expect: {question: {kind: interfere, power: NATO, space: Iraq, min: 0, max: 5}}
  - answer: [{payments: 2}]
    expect: {treasuries: {NATO: 104}}
  - dice: "4"
    end_turn:
    expect: {owners: {Iraq: Iraq}, sql: {"select count(*) from money where kind = 'refund'": 0}}
  - edit.turn: [Warsaw Pact, purchase]
  - court: [Iraq, 1]
  - dice: "2"
    end_turn:
    expect: {owners: {Iraq: Iraq}}
---
title: The same bid succeeds on a 3, and the army changes sides
variant: coldwar1955
rules: [coldwar1955.conquest.roll, coldwar1955.conquest.success]
options: {event_cards: false}
exact_dice: true
position: {power: Warsaw Pact, phase: purchase, owners: {Iran: Warsaw Pact}, add: {Iraq: {Warsaw Pact: 1 infantry}}}
steps:
  - court: [Iraq, 5]
  - end_phase
  - answer: [{payments: 2}]
  - dice: "3"
    end_turn:
    expect:
      owners: {Iraq: Warsaw Pact}
      units: {Iraq: {Warsaw Pact: "3 infantry, 1 tank"}}
      production: {Warsaw Pact: 104}
---
title: Up to 6 payments are made at once for each of several territories (P3)
variant: coldwar1955
rules: [coldwar1955.conquest.payments, coldwar1955.conquest.price, coldwar1955.ruling.conquest_neutral_price]
options: {event_cards: false}
exact_dice: true
position: {power: Warsaw Pact, phase: purchase}
steps:
  - {court: [Iran, 7], refused: coldwar1955.conquest.payments}
  - court: [Iran, 6]
    expect: {treasuries: {Warsaw Pact: 63}}
  - court: [Afghanistan, 1]
    expect: {treasuries: {Warsaw Pact: 60}}
  - {court: [Afghanistan, 1], refused: coldwar1955.conquest.payments}
  - dice: "6 2"
    end_turn:
    expect: {owners: {Iran: Warsaw Pact, Afghanistan: Afghanistan}}
---
title: By option a strict neutral costs double
variant: coldwar1955
rules: [coldwar1955.ruling.conquest_neutral_price]
options: {event_cards: false, neutrals_cost_double: true}
exact_dice: true
position: {power: Warsaw Pact, phase: purchase}
steps:
  - court: [Iran, 1]
    expect: {treasuries: {Warsaw Pact: 91}}
---
title: A payment costs at least 1, and wins that territory alone (P4)
variant: coldwar1955
rules: [coldwar1955.ruling.conquest_rounding, coldwar1955.conquest.success]
options: {event_cards: false}
exact_dice: true
position: {power: China, phase: purchase, add: {Tov: {China: 5 infantry}}}
steps:
  - court: [Tov, 3]
    expect: {treasuries: {China: 25}}
  - dice: "3"
    end_turn:
    expect:
      owners: {Tov: China, Zavkhan: Mongolia}
      units: {Tov: {China: 6 infantry}, Zavkhan: {Mongolia: 1 infantry}}
---
title: A half is rounded up, and facilities are not units
variant: coldwar1955
rules: [coldwar1955.ruling.conquest_rounding]
options: {event_cards: false}
exact_dice: true
position: {power: NATO, phase: purchase, add: {Spain: {Spain: 1 air base}}}
steps:
  - court: [Spain, 1]
    expect: {treasuries: {NATO: 117}} # 3 / 2 rounded up, and 5 units
---
title: Rivals interfere in turn order, as far as they can pay, and a cancelled bid gets no roll
variant: coldwar1955
rules: [coldwar1955.conquest.interfere, coldwar1955.ruling.conquest_procedure]
options: {event_cards: false}
exact_dice: true
position: {power: NATO, phase: purchase, owners: {South Korea: NATO}, treasuries: {China: 17}}
steps:
  - court: [North Korea, 3]
    expect: {treasuries: {NATO: 103}} # 3 x (2 + 5)
  - end_phase:
    expect: {question: {kind: interfere, power: China, max: 2}} # 6 each
  - {answer: [{payments: 3}], refused: coldwar1955.conquest.interfere}
  - answer: [{payments: 2}]
    expect: {treasuries: {China: 5}, question: {kind: interfere, power: Warsaw Pact, max: 1}}
  - answer: [{payments: 1}]
  - end_turn:
    expect: {owners: {North Korea: North Korea}}
---
title: A major at war with the minor, or not on its border, cannot interfere
variant: coldwar1955
rules: [coldwar1955.conquest.interfere]
options: {event_cards: false}
exact_dice: true
position: {power: Warsaw Pact, phase: purchase, wars: [[NATO, Iran]]}
steps:
  - court: [Iran, 2]
  - end_phase:
    expect: {phase: combat_move}
---
title: The bidder's own declaration voids its bid
variant: coldwar1955
rules: [coldwar1955.ruling.conquest_procedure]
options: {event_cards: false}
exact_dice: true
position: {power: Warsaw Pact, phase: purchase}
steps:
  - court: [Afghanistan, 6]
  - skip_to: combat_move
  - declare_war: Afghanistan
  - end_turn:
    expect: {owners: {Afghanistan: Afghanistan}, log: The bid for Afghanistan is void}
---
title: The roll comes after the new units are placed
variant: coldwar1955
rules: [coldwar1955.ruling.conquest_procedure]
options: {event_cards: false}
exact_dice: true
position: {power: Warsaw Pact, phase: purchase}
steps:
  - court: [Afghanistan, 6]
  - buy: 1 infantry
  - skip_to: mobilize
    expect: {owners: {Afghanistan: Afghanistan}}
  - dice: "6"
    end_turn:
    expect: {owners: {Afghanistan: Warsaw Pact}}
---
title: The other side's units step out to a friendly neighbour of their choice
variant: coldwar1955
rules: [coldwar1955.conquest.eviction]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: purchase
  owners: {Iran: Warsaw Pact, Bombay: Spain, Kashmir: Spain}
  add: {Pakistan: {NATO: 2 tanks}}
steps:
  - court: [Pakistan, 1]
    expect: {treasuries: {Warsaw Pact: 89}} # 2 x 2 + 6
  - skip_to: noncombat_move
  - dice: "1"
    end_phase:
    expect: {question: {kind: withdraw, power: NATO, options: [Bombay, Kashmir]}}
  - answer: Kashmir
    expect: {units: {Pakistan: {Warsaw Pact: "3 infantry, 1 tank"}, Kashmir: {Spain: 2 infantry, NATO: 2 tanks}}}
---
title: With no friendly neighbour they are lost, and a friend's units stay
variant: coldwar1955
rules: [coldwar1955.conquest.eviction]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: NATO, phase: purchase, owners: {South Korea: NATO, Manchuria: NATO, Vladivostok: NATO},
  add: {North Korea: {China: 1 tank}, Spain: {Mexico: 1 infantry}}}
steps:
  - court: [North Korea, 1]
  - court: [Spain, 1]
  - dice: "1 1"
    end_turn:
    expect:
      units: {North Korea: {NATO: "4 infantry, 1 tank"}, Spain: {NATO: "4 infantry, 1 tank", Mexico: 1 infantry}}
      sql: {"select power, unit from losses where power = 'China'": [[China, tank]]}
---
title: A conquered minor's facilities change hands with their damage
variant: coldwar1955
rules: [coldwar1955.conquest.success]
options: {event_cards: false}
exact_dice: true
position: {power: NATO, phase: purchase, owners: {Sweden: NATO}, damage: {Stockholm: {minor complex: 3}}}
steps:
  - court: [Stockholm, 1]
  - dice: "1"
    end_turn:
    expect:
      has: {Stockholm: {NATO: "2 infantry, 1 fighter, 1 minor complex"}}
      damage: {Stockholm: {minor complex: 3}}
      sql: {"select distinct rule from events where kind = 'converted'": coldwar1955.conquest.success}
---
title: A nuclear attack on land won by politics costs the Pact morale, as at home
variant: coldwar1955
rules: [coldwar1955.conquest.counts_as_original]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: Warsaw Pact, phase: purchase, wars: [[Warsaw Pact, NATO]]}
steps:
  - court: [Afghanistan, 1]
  - dice: "1"
    end_turn:
  - edit.turn: [Warsaw Pact, combat_move, 2]
  - edit.owner: [Afghanistan, NATO]
  - edit.add: [1 rocket artillery, Uzbek S.S.R.]
  - edit.morale: [Warsaw Pact, 8]
  - edit.clear: Afghanistan
  - edit.add: [1 infantry, Afghanistan]
  - nuke: [1 rocket artillery, Uzbek S.S.R., Afghanistan]
  - dice: 6 6 6 6 6  6 6 6 6 6  6 6 6 6 6
    end_turn:
    expect: {sql: {"select count(*) from events where kind = 'morale' and data like '%pact_nuclear_home%'": 1}}
---
title: Land won by politics is original land, and takes a major complex from the next turn
variant: coldwar1955
rules: [coldwar1955.conquest.counts_as_original]
options: {event_cards: false}
exact_dice: true
position: {power: NATO, phase: purchase}
steps:
  - court: [Spain, 1]
  - dice: "1"
    end_turn:
    expect:
      sql:
        select owner, original_owner from spaces where space = 'Spain': [[NATO, NATO]]
        select holder, alignment, original_owner from past_spaces where space = 'Spain' order by turn:
          [[Spain, Pro-NATO, Spain], [NATO, null, NATO]]
  - edit.turn: [NATO, purchase]
  - buy: 1 major complex
  - skip_to: mobilize
  - place: [1 major complex, Spain]
    expect: {has: {Spain: {NATO: 1 major complex}}}
