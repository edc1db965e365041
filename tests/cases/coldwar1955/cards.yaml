variant: coldwar1955
title: Each mover draws up to three, counting the cards it was given or kept
rules: [coldwar1955.event.draw]
steps:
  - expect: {sql: {"select count(*) from cards where place = 'hand' and power = 'Warsaw Pact'": 3, "select count(*) from cards where place = 'hand' and power = 'NATO'": 0, "select count(*) from cards where place = 'deck'": 57}}
  - end_turn:
    expect: {power: NATO, sql: {"select count(*) from cards where place = 'hand' and power = 'NATO'": 3, "select count(*) from cards where place = 'deck'": 55}}
  - end_turn:
    expect: {power: China, sql: {"select count(*) from cards where place = 'hand' and power = 'China'": 3, "select count(*) from cards where place = 'deck'": 54}}
  - end_turn:
    expect: {power: Pact, sql: {"select count(*) from cards where place = 'hand' and power = 'Warsaw Pact'": 3, "select count(*) from cards where place = 'deck'": 54}}
---
variant: coldwar1955
title: The mover plays one card, and then picks who gets each of the others
rules: [coldwar1955.event.play_and_pass]
steps:
  - edit.hand: [Pact, [Great Leap Forward, Sputnik, SALT]]
  - {play_card: Tsar Bomba, refused: coldwar1955.event.play_and_pass}
  - play_card: Great Leap Forward
    expect:
      treasuries: {China: 43}
      question: {kind: pass_card, power: Pact, options: [Sputnik, SALT]}
  - answer: SALT
    expect:
      phase: research
      sql: {"select card from cards where place = 'hand' and power = 'Warsaw Pact' order by 1": [], "select card from cards where place = 'hand' and power = 'NATO' order by 1": [SALT], "select card from cards where place = 'hand' and power = 'China' order by 1": [Sputnik]}
---
variant: coldwar1955
title: A mover that plays nothing keeps one card and gives one to each opponent
rules: [coldwar1955.event.decline]
steps:
  - edit.hand: [Pact, [Great Leap Forward, Sputnik, SALT]]
  - answer: no card
    expect: {question: {kind: pass_card, options: [Great Leap Forward, Sputnik, SALT]}}
  - answer: Sputnik
  - answer: SALT
    expect:
      phase: research
      sql:
        "select card from cards where place = 'hand' and power = 'Warsaw Pact' order by 1": [Great Leap Forward]
        "select card from cards where place = 'hand' and power = 'NATO' order by 1": [Sputnik]
        "select card from cards where place = 'hand' and power = 'China' order by 1": [SALT]
        "select card from cards where place = 'played'": []
---
variant: coldwar1955
title: A card is playable only while every one of its requirements is met
rules: [coldwar1955.event.requirements]
steps:
  - edit.hand: [Pact, [Hungarian uprising, Sputnik]]
  - edit.morale: [Pact, 5]
    expect: {question: {kind: play_card, options: [no card, Sputnik]}}
  - {play_card: Hungarian uprising, refused: coldwar1955.event.requirements}
  - {answer: Hungarian uprising, refused: coldwar1955.event.requirements}
  - edit.morale: [Pact, 4]
    expect: {question: {kind: play_card, options: [no card, Hungarian uprising, Sputnik]}}
  - edit.owner: [Hungary, China]
  - {play_card: Hungarian uprising, refused: coldwar1955.event.requirements}
---
variant: coldwar1955
title: A played card stays out of the deck, and its ban holds until it expires
rules: [coldwar1955.event.lasting]
steps:
  - edit.hand: [Pact, The Secret Speech]
  - play_card: The Secret Speech
  - play: {turns: 2, bots: null}
  - end_phase
  - {ask_aid: Armour, refused: coldwar1955.event.lasting}
  - play: {turns: 3, bots: null}
  - end_phase
  - ask_aid: Armour
    expect: {round: 2, question: research_aid, sql: {"select card from cards where place = 'played'": [The Secret Speech]}}
---
variant: coldwar1955
title: Five rounds from China's turn in round 2 end with China's turn in round 6
rules: [coldwar1955.turn.n_rounds]
overrides: {thresholds: {nato_clock: 20}}
position: {power: China, round: 2}
steps:
  - edit.hand: [China, Treaty of Rome]
  - play_card: Treaty of Rome
  - play: {turns: 12, bots: null}
    expect: {round: 6, power: China, sql: {"select active from effects": [true]}}
  - end_turn:
    expect: {round: 7, power: Pact, sql: {"select active from effects": [], "select round from money where kind = 'card_income'": [3, 4, 5, 6]}}
---
variant: coldwar1955
title: A card changes a treasury at once, and income in this turn and the two rounds after it
rules: [coldwar1955.income.cards, coldwar1955.turn.n_rounds]
position: {power: China}
steps:
  - edit.hand: [China, Great Leap Forward]
  - {play_card: Great Leap Forward, expect: {treasuries: {China: 43}}}
  - {end_turn: null, expect: {treasuries: {China: 65}}}
  - play: {turns: 9, bots: null}
    expect: {round: 5, treasuries: {China: 137}, sql: {"select round from money where kind = 'card_income'": [1, 2, 3]}}
---
variant: coldwar1955
title: The next complete turn is that of the next power
rules: [coldwar1955.turn.next_complete_turn]
steps:
  - edit.hand: [Pact, Moscow-Washington hotline]
  - play_card: Moscow-Washington hotline
    expect: {sql: {"select distinct active from effects": [false]}}
  - end_turn:
    expect: {power: NATO, sql: {"select distinct active from effects": [true]}}
  - end_turn:
    expect: {sql: {"select distinct active from effects": []}}
---
variant: coldwar1955
title: A named power's next complete turn is not the one in which it plays the card
rules: [coldwar1955.turn.next_complete_turn]
steps:
  - edit.hand: [Pact, Khrushchev deposed]
  - play_card: Khrushchev deposed
  - skip_to: combat_move
  - declare_war: Iran
  - play: {rounds: 1, bots: null}
  - skip_to: combat_move
  - {declare_war: Afghanistan, refused: coldwar1955.event.lasting}
  - play: {rounds: 1, bots: null}
  - skip_to: combat_move
  - {declare_war: Afghanistan, expect: {round: 3, log: Warsaw Pact declares war on Afghanistan}}
---
variant: coldwar1955
title: The next complete round, played by NATO in round 2, is all of round 3
rules: [coldwar1955.turn.next_complete_round]
position: {power: NATO, round: 2}
steps:
  - edit.hand: [NATO, SALT]
  - play_card: SALT
  - end_turn:
    expect: {power: China, sql: {"select distinct active from effects": [false]}}
  - end_turn:
    expect: {round: 3, power: Pact, sql: {"select distinct active from effects": [true]}}
  - play: {turns: 2, bots: null}
    expect: {power: China, sql: {"select distinct active from effects": [true]}}
  - end_turn:
    expect: {round: 4, sql: {"select distinct active from effects": []}}
---
variant: coldwar1955
title: A split halves each type, and the share that the card names gets the odd units
rules: [coldwar1955.event.split_units]
position:
  units: {Angola: {Angola: "4 inf, 5 mech, 2 tanks, 7 fighters, 1 attack aircraft"}}
steps:
  - edit.hand: [Pact, Angolan civil war]
  - play_card: Angolan civil war
    expect:
      units:
        Angola:
          Communist Angola: 2 inf, 3 mech, 1 tank, 4 fighters, 1 attack aircraft
          Angola: 2 inf, 2 mech, 1 tank, 3 fighters
---
variant: coldwar1955
title: Replaced units keep their types and numbers
rules: [coldwar1955.event.replace_units]
position:
  units: {Hungary: {Pact: "4 rocket artillery, 2 tanks, 7 bombers", China: 1 inf}}
steps:
  - edit.hand: [Pact, Hungarian uprising]
  - play_card: Hungarian uprising
  - answer: let Hungary go
    expect:
      units: {Hungary: {Hungary: "4 rocket artillery, 2 tanks, 7 bombers", China: 1 inf}}
---
variant: coldwar1955
title: A card changes morale once, at the next survey of the power it names
rules: [coldwar1955.morale.cards]
position: {power: NATO}
steps:
  - edit.morale: [NATO, 4]
  - edit.hand: [NATO, Coup in Chile]
  - play_card: Coup in Chile
    expect: {sql: {"select morale from powers where power = 'NATO'": 4}}
  - end_turn:
    expect: {sql: {"select morale from powers where power = 'NATO'": 5}}
  - play: {turns: 3, bots: null}
    expect: {sql: {"select morale from powers where power = 'NATO'": 7}}
---
variant: coldwar1955
title: Without event cards a turn opens with research
rules: [coldwar1955.ruling.empty_deck]
options: {event_cards: false}
steps:
  - expect: {phase: research, sql: {"select count(*) from cards": 0}}
