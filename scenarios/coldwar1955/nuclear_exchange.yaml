title: A nuclear exchange over Germany
question: The Pact fires one tactical weapon at West Germany. What does NATO's second strike cost it?
variant: coldwar1955
options: {event_cards: false}
exact_dice: true
focus: [United Kingdom, France, East Germany, Bavaria]
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  units:
    East Germany: {Warsaw Pact: "7 infantry, 2 tanks"}
    Bavaria: {Warsaw Pact: 1 rocket artillery}
    West Germany: {NATO: 8 infantry}
    France: {NATO: 3 infantry}
    United Kingdom: {NATO: "1 bomber, 1 fighter"}
steps:
  - note: The Pact declares war and aims a weapon at West Germany. NATO sees the target, but not the weapon's kind.
    rule: coldwar1955.nuclear.declare
    declare_war: NATO
  - nuke: [1 rocket artillery, Bavaria, West Germany, standard]
  - note: >-
      Before any die is rolled comes the **second strike**. NATO first declares war in return. That is provoked, so it
      need not wait.
    rule: coldwar1955.secondstrike.window
    end_phase:
    expect: {question: {kind: second_strike, power: NATO}}
  - declare_war: Warsaw Pact
  - note: >-
      A power that is struck may answer with any number of weapons. NATO sends one, a thermonuclear bomb, with a
      fighter as escort.
    rule: coldwar1955.secondstrike.bombers
    nuke: [1 bomber, United Kingdom, East Germany, thermonuclear]
  - escort: [1 fighter, United Kingdom, East Germany]
  - note: It may also move six **groups** of units, though none into a space that is only under long range fire.
    reinforce: [3 infantry, France, West Germany]
    refused: coldwar1955.secondstrike.reinforce_limits
  - note: The Low Countries will do. A group is any number of units that go from one space to another.
    rule: coldwar1955.secondstrike.groups
    reinforce: [3 infantry, France, Low Countries]
  - note: >-
      NATO's answer can itself be answered. China could declare war, and stays out. The Pact could fire again, but
      its only launcher has its orders. The phase ends when all have passed.
    rule: coldwar1955.secondstrike.chain
    end_phase:
    expect: {question: {kind: second_strike, power: China}}
  - end_phase:
    expect: {question: {kind: second_strike, power: Warsaw Pact}}
  - note: >-
      The rocket lands first: 15 dice that hit on 4, and 7 do. The bomber drops in its battle: 30 dice that hit on 5,
      and 25 do, far more than the 9 units there.
    rule: coldwar1955.nuclear.thermonuclear
    dice: "1233444 55556666   11111 22222 33333 44444 55555 66666"
    end_phase:
    expect:
      question: {kind: destroy_city, power: NATO}
      units: {West Germany: {NATO: 1 infantry}, East Germany: {NATO: "1 bomber, 1 fighter"}}
  - note: NATO may now wipe Berlin off the map, and does not.
    rule: coldwar1955.nuclear.destroy_city
    answer: spare
  - note: >-
      As NATO's turn opens, fallout takes the last infantry in West Germany. NATO has lost 8 units and the Pact 9, and
      no border has moved.
    rule: coldwar1955.fallout.standard
    end_turn:
    expect:
      power: NATO
      units: {West Germany: , East Germany: , Low Countries: {NATO: 3 infantry}}
      sql:
        "select space, turns_left from fallout": [[West Germany, 1]]
        "select sum(count) from stockpiles": 10
