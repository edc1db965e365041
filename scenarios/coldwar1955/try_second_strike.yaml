title: Berlin by the back door
question: The Pact has gone nuclear. What can NATO capture in the Pact's own turn?
variant: coldwar1955
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  units:
    East Germany: {Pact: 4 tanks}
    Bavaria: {Pact: "1 rocket artillery, 4 infantry"}
    West Germany: {NATO: 4 infantry}
    France: {NATO: 3 tanks}
    United Kingdom: {NATO: "2 infantry, 1 bomber"}
steps:
  - declare_war: NATO
  - nuke: [1 rocket artillery, Bavaria, West Germany, standard]
  - move: [4 tanks, East Germany, Denmark]
  - end_phase:
    expect: {question: {kind: second_strike, power: NATO}}
exercise:
  task: >-
    The Pact has declared war, aimed a weapon at West Germany and sent Berlin's garrison into Denmark. You are NATO,
    in the second strike. Capture East Germany.
  focus: [United Kingdom, France, East Germany, Denmark]
  hint:
    - You cannot attack until you have declared war in return.
    - No group may start in or pass through a space that is under attack, which rules out every road.
    - A bomber can drop an infantry. Look under Move groups.
  dice: 112233444 555666
  goal: {owners: {East Germany: NATO}}
  solution:
    - note: NATO declares war in return. That is provoked, so it need not wait.
      rule: coldwar1955.war.target_must_answer
      declare_war: Pact
    - note: The tanks cannot pass through West Germany, but a bomber can carry an infantry round by the Baltic.
      rule: coldwar1955.secondstrike.counter_attack
      counter_attack: {units: 1 infantry, source: United Kingdom, target: East Germany, by: air}
    - note: West Germany's garrison dies and Denmark falls, but one paratrooper takes Berlin.
      skip_to: noncombat_move
  wrong:
    - [declare_war: Pact, counter_attack: [3 tanks, France, East Germany]]
    - [declare_war: Pact, counter_attack: [4 infantry, West Germany, East Germany]]
  moral: A nuclear attack hands the victim six free moves, made after it has seen all of yours. Guard your rear first.
