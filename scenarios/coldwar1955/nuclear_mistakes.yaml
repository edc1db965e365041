title: Orders that will not launch
question: Which nuclear rules are the easiest to get wrong?
variant: coldwar1955
options: {event_cards: false}
position: {power: Pact, phase: purchase}
steps:
  - edit.stockpile: [Pact, thermonuclear, 0]
  - note: The Pact has used up its thermonuclear weapons, and buys another.
    rule: coldwar1955.purchase.nuclear
    focus: [West Germany, East Germany, Bavaria, France]
    buy_weapons: thermonuclear
    expect: {treasuries: {Pact: 49}}
  - skip_to: combat_move
  - note: There is no surprise strike in peacetime. The order is refused, so the Pact declares war first.
    nuke: [1 rocket artillery, Bavaria, West Germany, standard]
    refused: coldwar1955.war.needed_to_attack
  - declare_war: NATO
  - note: The weapon that it has just bought cannot be fired either. It arrives with the new units, late in the turn.
    nuke: [1 rocket artillery, Bavaria, West Germany, thermonuclear]
    refused: coldwar1955.nuclear.stockpile
  - note: At the start only bombers and rocket artillery can deliver a weapon. An air base needs a missile technology.
    nuke: [1 air base, East Germany, West Germany, standard]
    refused: coldwar1955.nuclear.delivery
  - note: This strike is in order.
    nuke: [1 rocket artillery, Bavaria, West Germany, standard]
  - note: The launcher has had its turn, and cannot join an attack as well.
    move: [1 rocket artillery, Bavaria, West Germany]
    refused: coldwar1955.longrange.exclusive
  - end_phase
  - note: >-
      NATO's second strike begins. Being declared upon does not let it attack. It has to declare war in return, and
      does.
    nuke: [1 bomber, United Kingdom, Bavaria, standard]
    refused: coldwar1955.war.target_must_answer
  - declare_war: Pact
  - note: Next it tries to get its tanks out from under the rocket. Units in a space under fire are pinned.
    reinforce: [2 tanks, West Germany, France]
    refused: coldwar1955.secondstrike.pinned
  - note: A pinned launcher may still fire, though. All long range fire lands together, so striking first disarms nobody.
    rule: coldwar1955.longrange.order
    nuke: [1 rocket artillery, West Germany, Bavaria, standard]
    expect: {sql: {"select count(*) from strikes": 2}}
