title: Germany takes India and its victory city
question: What happens in a battle, step by step? This is the rulebook's third sample, die for die.
variant: lhtr
rules: [lhtr.example.sample_c]
exact_dice: true
position:
  power: Germany
  phase: combat_move
  owners: {Persia: Germany}
  units: {Persia: {Germany: "1 infantry, 1 tank, 1 fighter"}, India: {UK: "1 infantry, 1 tank, 1 AA gun"}}
steps:
  - note: The sample does not say where Germany comes from. Here it already holds Persia.
    move: ["1 infantry, 1 tank, 1 fighter", Persia, India]
    expect: {production: {Germany: 41, UK: 29}}
  - note: >-
      The gun fires before anything else, and its 1 removes the fighter. Then the infantry misses and the tank
      hits.
    dice: 1  4  2
    end_phase:
  - note: The UK gives up its infantry, which still fires. Both defenders miss.
    dice: 5  4
    answer: 1 infantry
  - note: The gun is silent after the first cycle. Each side scores one hit.
    dice: 1  6  2
    answer: press on
  - note: The tank takes the territory, the gun, 3 IPCs of production and Calcutta.
    answer: 1 infantry
    expect:
      owners: {India: Germany}
      units: {India: {Germany: "1 tank, 1 AA gun"}}
      production: {Germany: 44, UK: 26}
