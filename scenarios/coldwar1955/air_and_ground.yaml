title: Two battles in one
question: Who may shoot at whom when jets, bombers and tanks meet?
variant: coldwar1955
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    East Germany: {Pact: "3 tanks, 1 fighter, 1 bomber"}
    Bavaria: {Pact: 1 rocket artillery}
    West Germany: {NATO: "4 infantry, 2 tanks, 1 AAA, 1 attack aircraft"}
steps:
  - note: Rocket artillery can **shell** a space up to two away, in place of joining a battle. Nothing fires back at it.
    rule: coldwar1955.longrange.rocket_conventional
    focus: [West Germany, East Germany, Bavaria]
    shell: [1 rocket artillery, Bavaria, West Germany]
  - note: Tanks, a fighter and a bomber attack in the usual way.
    move: ["3 tanks, 1 fighter, 1 bomber", East Germany, West Germany]
  - note: The shells land before the battle, two dice that hit on 4. One hits.
    rule: coldwar1955.longrange.casualties
    dice: 4 5
    end_phase:
  - note: >-
      NATO gives up an infantry. Then it must decide whether to **scramble** its aircraft, which means sending it up.
      On the ground it is a target that cannot fire.
    rule: coldwar1955.combat.scramble
    answer: 1 infantry
    expect: {question: {kind: scramble, power: NATO}}
  - note: >-
      It goes up. The side with fewer aircraft must put all of them into the **air battle**, and the other side at
      least as many.
    rule: coldwar1955.combat.air_battle
    answer: all
    expect: {question: {kind: air_battle, power: Pact}}
  - note: The Pact picks its fighter. That frees the bomber, which must now say what it will bomb.
    rule: coldwar1955.combat.air_roles
    answer: 1 fighter
    expect: {question: {kind: payloads, power: Pact}}
  - note: >-
      It will bomb the troops. The AAA fires first, three dice that hit on 2, and misses. In the air a fighter hits on
      6, so it cannot miss. Then the Pact's tanks fire, and two hit. Air and ground hits never cross over.
    rule: coldwar1955.combat.sequence
    dice: 3 4 6  6  4  1 3 5
    answer: 1 bombs
    expect: {question: {kind: casualties, power: NATO, max: 2}}
  - note: >-
      NATO loses two infantry. They still fire, and NATO scores one hit, on a tank. The bombs fall last: four dice that
      hit on 6, so four sure hits. Nobody is left.
    rule: coldwar1955.payload.conventional_units
    dice: 3 5 6 2 4  1 3 5 6
    answer: 2 infantry
    expect: {units: {West Germany: {Pact: "2 tanks, 1 fighter, 1 bomber"}}, owners: {West Germany: Pact}}
