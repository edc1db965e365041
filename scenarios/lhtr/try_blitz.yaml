title: Try a blitz
question: Can you take two territories with one attack?
variant: lhtr
focus: [Eastern Europe, Karelia, Archangel, Belorussia]
position:
  units:
    Eastern Europe: {Germany: "2 infantry, 2 tanks"}
    Karelia: null
    Archangel: {USSR: 1 infantry}
  power: Germany
  phase: combat_move
exercise:
  task: You are Germany. Take Karelia without a fight, and attack Archangel with a chance of 80% or better.
  hint:
    - A tank takes an empty territory just by passing through it.
    - Click Eastern Europe, pick the tanks, and click Archangel.
  goal:
    owners: {Karelia: Germany}
    odds: {Archangel: 0.8}
  moral: One move did both jobs. An empty territory is a road for enemy tanks.
  solution:
    - note: Both tanks go to Archangel by way of Karelia, which falls as they pass. One tank alone would take Archangel only half the time.
      rule: lhtr.move.blitz
      move: [2 tanks, Eastern Europe, Archangel, Karelia]
  wrong:
    - [move: [1 tank, Eastern Europe, Archangel, Karelia]]
    - [move: [2 infantry, Eastern Europe, Karelia]]
