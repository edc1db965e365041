title: Bring them home
question: A ceasefire is coming. Which of NATO's units will it cost?
variant: coldwar1955
options: {event_cards: false}
position:
  board: empty
  round: 4
  power: NATO
  phase: combat_move
  wars: [[NATO, North Korea]]
  units:
    South Korea: {NATO: "1 infantry, 1 tank, 1 fighter", South Korea: 4 infantry}
    NP-6: {NATO: "1 destroyer, 1 transport"}
steps:
  - edit.morale: [NATO, 1]
  - end_phase
exercise:
  task: >-
    You are NATO, at morale 1, and this is your noncombat move. The survey will force a ceasefire with North Korea.
    Lose none of your five units to it.
  focus: [South Korea, Japan, Okinawa, Taiwan]
  hint:
    - A ceasefire removes every unit that is not in NATO's own land, or in a sea zone beside it.
    - Japan, Taiwan and South Korea are friendly minors, in pale green. Okinawa is NATO's own.
  goal:
    text: Come through the ceasefire with all five units.
    sql: {"select count(*) from losses where power = 'NATO'": 0}
  solution:
    - note: Japan is nearer, but it is only a friend. The troops sail for Okinawa.
      rule: coldwar1955.ceasefire.units_abroad
      land: ["1 infantry, 1 tank", South Korea, Okinawa]
    - note: The fighter follows, and the destroyer moves to a zone that touches the island.
      rule: coldwar1955.ceasefire.ships
      move: [1 fighter, South Korea, Okinawa]
    - move: [1 destroyer, NP-6, NP-13]
    - note: A minor always accepts. The war ends, morale is 5 again, and nothing is lost.
      rule: coldwar1955.ceasefire.peace_and_morale
      end_turn:
      expect: {enemies: {NATO: []}, sql: {"select morale from powers where power = 'NATO'": 5}}
  wrong:
    - - land: ["1 infantry, 1 tank", South Korea, Japan]
      - move: [1 fighter, South Korea, Japan]
    - - land: ["1 infantry, 1 tank", South Korea, Okinawa]
      - move: [1 fighter, South Korea, Okinawa]
  moral: The noncombat move comes before the survey. Work out your morale first, and a ceasefire need cost you nothing.
