title: A nuclear exchange over Germany
question: The Pact fires one tactical weapon at West Germany. What does NATO's second strike cost it?
variant: coldwar1955
options: {event_cards: false}
exact_dice: true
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
  - note: The Pact may attack in the turn that it declares war.
    declare_war: NATO
  - note: NATO sees that a weapon is aimed at West Germany, but not its kind.
    nuke: [1 rocket artillery, Bavaria, West Germany, standard]
  - note: No ground troops go in with it, since a rocket's blast is shared between friend and foe.
    end_phase:
    expect: {question: {kind: second_strike, power: NATO}}
  - note: NATO must declare war in return before it can strike back. That is provoked, so it need not wait.
    declare_war: Warsaw Pact
  - note: A power that is struck may answer with any number of weapons. NATO sends one, the largest.
    nuke: [1 bomber, United Kingdom, East Germany, thermonuclear]
  - escort: [1 fighter, United Kingdom, East Germany]
  - note: It may also move six groups, though none into a space that is only under long range fire.
    reinforce: [3 infantry, France, West Germany]
    refused: coldwar1955.secondstrike.reinforce_limits
  - reinforce: [3 infantry, France, Low Countries]
  - note: NATO's answer is itself a trigger. China could now declare war on it, and stays out.
    end_phase:
    expect: {question: {kind: second_strike, power: China}}
  - note: The Pact could fire again, but its only launcher has its orders.
    end_phase:
    expect: {question: {kind: second_strike, power: Warsaw Pact}}
  - note: >-
      All have passed. The rocket lands first: 15 dice that hit on 4, and 7 do. The bomber drops in its battle:
      30 dice that hit on 5, and 25 do, far more than the 9 units there.
    dice: "1233444 55556666   11111 22222 33333 44444 55555 66666"
    end_phase:
    expect:
      question: {kind: destroy_city, power: NATO}
      units: {West Germany: {NATO: 1 infantry}, East Germany: {NATO: "1 bomber, 1 fighter"}}
  - note: NATO may now wipe Berlin off the map, and does not.
    answer: spare
  - note: As NATO's turn opens, fallout takes the last infantry in West Germany. It has one more turn to run.
    end_turn:
    expect:
      power: NATO
      units: {West Germany: , East Germany: , Low Countries: {NATO: 3 infantry}}
      sql:
        "select space, turns_left from fallout": [[West Germany, 1]]
        "select sum(count) from stockpiles": 10
