title: Two attacks at once
question: How do you share one army between two battles?
variant: lhtr
focus: [Belorussia, Archangel, Russia, Caucasus]
position:
  phase: combat_move
  units:
    Karelia: null
    Archangel: {USSR: 3 infantry}
    Russia: {USSR: "2 artillery, 2 tanks"}
    Caucasus: {USSR: "4 infantry, 1 artillery"}
    West Russia: {Germany: 4 infantry}
    Ukraine: {Germany: 4 infantry}
exercise:
  task: You are the Soviet Union. Attack both West Russia and Ukraine, each with a chance of 90% or better.
  hint:
    - Start with the units that can reach only one of the two battles.
    - Tanks take two steps, so those in Russia can reach Ukraine through the Caucasus.
  goal: {odds: {West Russia: 0.9, Ukraine: 0.9}}
  moral: Commit the units that have no choice first. Then send the flexible ones where the odds are worst.
  solution:
    - note: The infantry in Archangel and the artillery in Russia can reach only West Russia.
      move: [3 infantry, Archangel, West Russia]
    - move: [2 artillery, Russia, West Russia]
    - note: The Caucasus army goes to Ukraine.
      move: ["4 infantry, 1 artillery", Caucasus, Ukraine]
    - note: Neither attack is safe yet, so each gets one tank.
      move: [1 tank, Russia, West Russia]
    - move: [1 tank, Russia, Ukraine, Caucasus]
  wrong:
    - move: [3 infantry, Archangel, West Russia]
    - move: ["2 artillery, 2 tanks", Russia, West Russia]
    - move: ["4 infantry, 1 artillery", Caucasus, Ukraine]
