title: The Soviet Union takes West Russia
question: How does a whole turn go? This is the rulebook's first sample turn, die for die.
variant: lhtr
rules: [lhtr.example.sample_a]
exact_dice: true
steps:
  - note: One research die, aimed at Rockets. It succeeds, but too late for a strike this turn.
    dice: 2
    research: [rockets, 1]
  - buy: 3 tanks, 1 artillery
    expect: {treasuries: {USSR: 0}}
  - skip_to: combat_move
  - move: ["3 infantry, 1 tank", Archangel, West Russia]
  - move: ["2 infantry, 1 fighter", Karelia, West Russia]
  - note: Dice go to the lowest value first, so here to five infantry, then the tank, then the fighter.
    dice: 1 1 6 6 6  4 2   1 6 6 6  5
    end_phase:
  - answer: 3 infantry
  - answer: 1 infantry
  - dice: 1 1 1 6  6 6   2 6
    answer: press on
  - answer: 1 infantry
  - move: ["2 infantry, 1 artillery", Russia, Archangel]
  - move: [2 tanks, Russia, Karelia, Archangel]
  - move: [1 submarine, sz4, sz6, sz3]
  - move: [1 fighter, West Russia, Russia]
  - end_phase
  - place: ["3 tanks, 1 artillery", Caucasus]
  - end_turn:
    expect:
      owners: {West Russia: USSR}
      production: {USSR: 26, Germany: 38}
      treasuries: {USSR: 26}
      technologies: {USSR: [rockets]}
      units:
        West Russia: {USSR: "3 infantry, 1 tank"}
        Russia: {USSR: "1 infantry, 2 fighters, 1 AA gun"}
        Archangel: {USSR: "2 infantry, 1 artillery"}
        Karelia: {USSR: "1 infantry, 2 tanks"}
        Caucasus: {USSR: "3 infantry, 2 artillery, 4 tanks, 1 AA gun"}
