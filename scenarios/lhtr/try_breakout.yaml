title: The way out is through the enemy
question: Can infantry travel two spaces in one turn?
variant: lhtr
focus: [Karelia, West Russia, Caucasus]
position:
  phase: combat_move
  owners: {Archangel: Germany}
  units:
    Karelia: {USSR: 4 infantry}
    Archangel: {Germany: 5 infantry}
    West Russia: {Germany: 2 infantry}
    Caucasus: {USSR: 1 infantry}
    Russia: {USSR: 1 AA gun}
    Kazakh: null
exercise:
  task: >-
    Four Soviet infantry are cut off in Karelia. Have five infantry in the Caucasus when the fighting is over.
    Luck is with you, in that every die in the first round of fire will miss.
  dice: 6 6 6 6 6 6 6
  hint:
    - An attacker may retreat to any territory from which one of its units came.
    - Attack West Russia from both sides, roll one round, and retreat.
  goal: {at_least: {Caucasus: {USSR: 5 infantry}}}
  moral: A retreat is a free step. With real dice it costs a round of losses, and if you win by accident you must stay.
  solution:
    - note: The trapped infantry attack West Russia.
      move: [4 infantry, Karelia, West Russia]
    - note: One infantry joins from the Caucasus. Its job is to open a line of retreat.
      move: [1 infantry, Caucasus, West Russia]
    - note: After one round of fire, all five retreat to the Caucasus.
      rule: lhtr.retreat.land
      end_phase:
    - answer: Caucasus
  wrong:
    - [move: [4 infantry, Karelia, Caucasus]]
    - [move: [4 infantry, Karelia, West Russia], end_phase, answer: Karelia]
