title: Hold the union together
question: The Pact is at morale 1 and cannot afford its upkeep. What else would cheer its people?
variant: coldwar1955
options: {event_cards: false}
position:
  round: 4
  power: Pact
  phase: purchase
  wars: [[Pact, NATO]]
  owners: {Austria: Pact, Bavaria: NATO}
  treasuries: {Pact: 15}
  units: {Austria: {Pact: 2 infantry}, Bavaria: null, Northern Italy: null, Italy: null}
steps:
  - edit.morale: [Pact, 1]
exercise:
  task: >-
    You are the Pact: at war, at morale 1, and with 15 IPCs. End this turn at morale 2 or more, so that no state rolls
    to leave. Leave nothing to the dice.
  focus: [East Germany, Hungary, Italy, France]
  hint:
    - The survey gives 1. The most management that you can afford, 10 IPCs, takes 1 away. You need one point more.
    - Capturing a victory city gives a point, and a tank moves four spaces.
  goal:
    text: Finish the survey at morale 2 or more.
    sql: {"select morale >= 2 from powers where power = 'Warsaw Pact'": true}
  solution:
    - note: Paying 10 costs 1 morale, where paying nothing would cost 2.
      rule: coldwar1955.morale.pact_management
      manage: 10
    - note: Rome is undefended, and three spaces from the tank in Hungary.
      rule: coldwar1955.move.blitz
      skip_to: combat_move
    - move: [1 tank, Hungary, Italy]
    - note: 1, plus 1 for the survey, less 1 for management, plus 1 for Rome. That is 2, and the union holds.
      rule: coldwar1955.morale.city_captured
      end_turn:
      expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 2}}
  wrong:
    - [manage: 10]
    - [skip_to: combat_move, move: [1 tank, Hungary, Italy]]
    - [manage: 10, skip_to: combat_move, move: [2 infantry, Austria, Bavaria]]
  moral: Land does nothing for morale, but cities do. At war, a point takes 20 IPCs, or 10 and a city.
