title: One small warhead
question: What does a nuclear rocket do to the army that attacks along with it?
variant: coldwar1955
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Bavaria: {Pact: 1 rocket artillery}
    East Germany: {Pact: "4 infantry, 6 tanks"}
    West Germany: {NATO: 7 infantry}
    Eastern United States: {NATO: 3 infantry}
steps:
  - note: >-
      The Pact aims a **standard** weapon at West Germany. Weapons have no place on the map: any launcher can draw one
      from the stockpile.
    rule: coldwar1955.nuclear.declare
    focus: [West Germany, East Germany, Bavaria]
    nuke: [1 rocket artillery, Bavaria, West Germany, standard]
    expect: {sql: {"select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard'": 3}}
  - note: Its army goes in too, to take what is left.
    move: ["4 infantry, 6 tanks", East Germany, West Germany]
  - note: NATO may now strike back. That is the next lesson; here it passes.
    rule: coldwar1955.secondstrike.window
    end_phase:
    expect: {question: {kind: second_strike, power: NATO}}
  - note: >-
      The rocket lands before the battle: 15 dice that hit on 4, and 9 do. A rocket's hits are **shared** between the
      two sides, with the odd one for the enemy. NATO loses 5 units, and the Pact 4.
    rule: coldwar1955.nuclear.rocket_split
    dice: 112233444 555666
    end_phase:
    expect: {question: {kind: casualties, power: Pact, max: 4}}
  - note: The Pact gives up its infantry. Its tanks then beat the last two defenders, and take the ruins.
    dice: 1 3 4 4 5 6  3 6
    answer: 4 infantry
    expect: {owners: {West Germany: Pact}, units: {West Germany: {Pact: 6 tanks}}}
  - note: >-
      The blast has left **fallout**, shown in yellow. It takes 2 units as each of the next two turns opens, whoever's
      turns they are. With no enemy left there, it takes the Pact's own tanks.
    rule: coldwar1955.fallout.victims
    end_turn:
    expect: {power: NATO, units: {West Germany: {Pact: 4 tanks}}}
  - note: China's turn opens, two more tanks die, and the fallout clears. The weapon killed 5 of NATO's units and 8 of the Pact's.
    rule: coldwar1955.fallout.standard
    end_turn:
    expect: {power: China, units: {West Germany: {Pact: 2 tanks}}, sql: {"select count(*) from fallout": 0}}
