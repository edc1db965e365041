title: A battle in the air and on the ground
question: What do fighters do in a battle, and when may a defender leave?
variant: classic_house
focus: [Ukraine, Caucasus, Russia]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine: {Germany: "2 infantry, 1 tank, 2 fighters"}
    Caucasus: {USSR: "3 infantry, 1 tank, 1 fighter"}
steps:
  - note: Germany attacks the Caucasus with two fighters overhead. The Soviet Union has one there.
    move: ["2 infantry, 1 tank, 2 fighters", Ukraine, Caucasus]
  - end_phase:
    expect: {question: {kind: scramble, power: USSR}}
  - note: >-
      The Soviet fighter goes up; on the ground it could be hit but could not fire. Germany must match it with one
      fighter, in a **dogfight** apart from the battle below. Only the spare fighter may attack the ground.
    rule: classic_house.dogfight.commit
    answer: all
    expect: {question: {kind: ground_assault, power: Germany, max: 1}}
  - note: It does. An aircraft making such a **ground assault** picks its own target, which no land unit may do.
    rule: classic_house.assault.choose_target
    answer: 1 fighter
    expect: {question: {kind: aim, power: Germany}}
  - note: >-
      It picks the tank, and hits. Both dogfighters miss. On the ground Germany's tank kills an infantry. The
      defenders all fire back, the two victims too, and miss.
    rule: classic_house.assault.rolled_first
    dice: 2   5  4   3 6 1   3 4 5 6
    answer: 1 tank
    expect: {has: {Caucasus: {USSR: "2 infantry, 0 tanks, 1 fighter"}}, question: {kind: retreat, power: Germany}}
  - note: Germany presses on. Now comes a choice that LHTR never gives you, for the defender may retreat.
    rule: classic_house.retreat.sequence
    answer: press on
    expect: {question: {kind: defender_retreat, power: USSR}}
  - note: The defenders all go to one friendly neighbour that is not under attack.
    rule: classic_house.retreat.defender
    answer: retreat to Russia
    expect: {has: {Russia: {USSR: 2 infantry}}}
  - note: The fighter may fly up to two spaces, and joins them. Germany gets the Caucasus, but not the army.
    rule: classic_house.retreat.scrambled
    answer: Russia
    expect: {owners: {Caucasus: Germany}, units: {Russia: {USSR: "2 infantry, 1 fighter"}}}
