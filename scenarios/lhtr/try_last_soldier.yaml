title: The last soldier
question: Is the cheapest unit always the right one to lose?
variant: lhtr
focus: [Ukraine, Caucasus, West Russia]
position:
  phase: combat_move
  owners: {Caucasus: Germany}
  units:
    Caucasus: {Germany: 2 infantry}
    Russia: {USSR: "1 infantry, 2 fighters"}
steps:
  - move: ["1 infantry, 2 fighters", Russia, Caucasus]
  - dice: 4 2 3  1 5
    end_phase:
exercise:
  task: >-
    Your Soviet fighters have hit both defenders of the Caucasus, and the Germans have hit once. Choose your
    loss so that Germany cannot build tanks here next turn.
  hint: Which kinds of unit can take a territory?
  goal: {owners: {Caucasus: USSR}}
  moral: You paid 7 IPCs more, for a territory worth 4 a turn and its factory. For an ordinary territory, keep the fighter.
  solution:
    - note: Lose a fighter. The infantry lives to take the Caucasus, which two fighters could not have done.
      rule: lhtr.capture.needs_land_unit
      answer: 1 fighter
  wrong:
    - answer: 1 infantry
