title: The landing in Norway, under Cold War 1955
question: Who holds Norway after this landing, if every die shows a 2?
variant: coldwar1955
options: {event_cards: false}
focus: [NA-5, Norway]
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, Warsaw Pact]]
  owners: {Norway: Warsaw Pact}
  units:
    NA-5: {NATO: "3 transports, 2 heavy cruisers, 1 carrier, 3 infantry, 3 tanks, 2 fighters"}
    Norway: {Warsaw Pact: "3 infantry, 2 tanks, 1 fighter, 1 AA gun"}
steps:
  - move: ["3 infantry, 3 tanks", NA-5, Norway]
  - move: [2 fighters, NA-5, Norway]
  - shell: [2 heavy cruisers, NA-5, Norway]
  - note: >-
      Heavy cruisers stand in for battleships. They shell the coast before the battle, and their two victims
      never fire.
    rule: coldwar1955.longrange.casualties
    dice: 2 2
    end_phase:
  - answer: 2 infantry
  - note: >-
      The defending fighter takes off, but has no time to shoot. The AAA rolls three dice that hit on 2 or less,
      and both NATO fighters fall. Each army then scores three hits.
    rule: coldwar1955.combat.air_defence
    answer: 1 fighter
  - dice: 2 2 2  2 2 2 2 2 2
    answer: 1 fighter
  - dice: 2 2 2
    answer: 1 infantry, 1 AAA, 1 tank
    expect: {question: {kind: casualties, power: NATO, min: 3}}
  - note: >-
      In the second round each side loses a tank. Only the fighter still defends, and tanks cannot fire at
      aircraft. They cannot retreat from a landing either, so they are lost.
    rule: coldwar1955.ruling.aircraft_hold_ground
    dice: 2 2 2  2 2
    answer: 3 infantry
    expect: {owners: {Norway: Warsaw Pact}, units: {Norway: {Warsaw Pact: 1 fighter}}}
