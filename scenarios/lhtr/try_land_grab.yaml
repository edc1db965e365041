title: Two units, three territories
question: How much undefended land can one tank and one infantry take?
variant: lhtr
focus: [Belorussia, Archangel, Caucasus, Kazakh]
position:
  power: Germany
  phase: combat_move
  units:
    West Russia: {Germany: "1 infantry, 1 tank"}
    Karelia: null
    Archangel: null
    Caucasus: null
    Kazakh: null
    Belorussia: null
    Ukraine: null
    Eastern Europe: null
    Balkans: null
    Norway: null
    Germany: {Germany: 3 infantry}
    sz5: null
    sz14: null
exercise:
  task: >-
    You are Germany, with a production of 40. Raise it to 48 this turn, using only the two units in West Russia.
  hint:
    - The white circles show what each territory is worth. You need 4 + 2 + 2.
    - The factory in the Caucasus stops a blitz, so that is a job for the infantry.
    - Pick the tank, press "By way of…", click Karelia, then click Archangel.
  goal: {figures_at_least: {Germany: {production: 48}}}
  moral: Give the slow unit the job that ends in one step, and let the tank run where nothing stops it.
  solution:
    - note: The factory would stop a tank in the Caucasus, so the infantry goes there.
      rule: lhtr.move.blitz_blocked
      move: [1 infantry, West Russia, Caucasus]
    - note: The tank blitzes through Karelia to Archangel. The other way round works as well.
      rule: lhtr.move.blitz
      move: [1 tank, West Russia, Archangel, Karelia]
    - note: Three territories fall without a die being rolled.
      skip_to: noncombat_move
  wrong:
    - [move: [1 tank, West Russia, Kazakh, Caucasus]]
    - [move: [1 tank, West Russia, Caucasus], move: [1 infantry, West Russia, Karelia]]
