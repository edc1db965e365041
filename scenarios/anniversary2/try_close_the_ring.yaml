title: Close the ring
question: What does it take to besiege Leningrad?
variant: anniversary2
position:
  round: 3
  power: Germany
  phase: noncombat_move
  owners: {Baltic States: Germany, East Poland: Germany, Belorussia: Germany, Archangel: Germany}
  units:
    Baltic States: {Germany: 1 infantry}
    Belorussia: {Germany: 1 infantry}
    East Poland: {Germany: "2 infantry, 1 tank"}
    Archangel: null
    Finland: null
    sz3: {Germany: 1 submarine}
    sz5: {Germany: 1 cruiser}
    sz6: {Germany: 1 destroyer}
exercise:
  task: You are Germany, in the noncombat move. Put Karelia under siege.
  focus: [Karelia, Archangel, East Poland, Norway, sz3, sz6]
  hint:
    - Holding the land around it is not enough. Each neighbour needs one of your units in it.
    - Karelia also touches two sea zones, and each needs a surface warship.
  goal:
    text: Karelia is surrounded.
    sql: {"select count(*) from sieges where space = 'Karelia S.S.R.' and surrounded": 1}
  solution:
    - note: Finland and Archangel are German but empty. An infantry fills one, and a tank the other.
      rule: anniversary2.ruling.siege_ring
      move: [1 infantry, Norway, Finland]
    - move: [1 tank, East Poland, Archangel]
    - note: The cruiser already holds the Baltic. A submarine does not count, so the destroyer takes Sea Zone 4.
      rule: anniversary2.ruling.siege_ring
      move: [1 destroyer, sz6, sz4]
  wrong:
    - [move: [1 infantry, Norway, Finland], move: [1 tank, East Poland, Archangel], move: [1 submarine, sz3, sz4]]
    - [move: [1 infantry, Norway, Finland], move: [1 infantry, Belorussia, Archangel], move: [1 destroyer, sz6, sz4]]
  moral: A ring is only as strong as its weakest post, and the Soviet Union attacks before it has to roll.
