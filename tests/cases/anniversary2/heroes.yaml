title: The bond die is rolled once, as the purchase phase opens, and is ordinary cash
variant: anniversary2
rules: [anniversary2.bonds.timing, anniversary2.base.tech_bonds, anniversary2.ruling.bond_money]
exact_dice: true
options: {objectives: false}
position:
  board: empty
  power: Germany
  phase: research
  technologies: {Germany: [war bonds]}
  treasuries: {Germany: 5}
steps:
  - dice: 5
    skip_to: purchase
    expect: {treasuries: {Germany: 10}}
  - buy: 2 tanks
  - end_turn:
    expect: {treasuries: {Germany: 31}}
---
title: A die of 2 pays for no hero, a 5 for one and a 6 for two
variant: anniversary2
rules: [anniversary2.hero.purchase, anniversary2.ruling.bond_money]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: research
  technologies: {Germany: [war bonds]}
steps:
  - dice: 2
    skip_to: purchase
  - buy: 1 hero
    refused: anniversary2.hero.purchase
  - dice: 5
    edit.turn: [Germany, purchase]
  - buy: 1 hero
  - buy: 1 hero
    refused: anniversary2.hero.purchase
  - dice: 6
    edit.turn: [Germany, purchase]
  - buy: 3 heroes
    refused: anniversary2.hero.purchase
  - buy: 2 heroes
---
title: A hero appears in any victory city held all turn, and takes no place at a complex
variant: anniversary2
rules: [anniversary2.hero.placement, anniversary2.ruling.hero_placement, anniversary2.victory.extra_city_uses]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: research
  technologies: {Italy: [war bonds]}
  owners: {Norway: Italy}
  add: {Balkans: {Italy: 1 complex}, Libya: {Italy: 1 inf}}
  damage: {Italy: {complex: 5}}
steps:
  - dice: 6
    skip_to: purchase
  - buy: 2 heroes, 1 inf
  - end_phase:
  - move: [1 inf, Libya, Egypt]
  - skip_to: mobilize
  - place: [1 hero, Balkans]
    refused: anniversary2.hero.placement
  - place: [1 hero, Egypt]
    refused: anniversary2.hero.placement
  - place: [1 hero, Norway]
  - place: ["1 hero, 1 inf", Italy]
    expect: {units: {Norway: {Italy: 1 hero}, Italy: {Italy: "1 hero, 1 inf"}}}
---
title: Under a cloud a hero appears only at a capital's working complex
variant: anniversary2
rules: [anniversary2.ruling.hero_placement]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: research
  technologies: {Germany: [war bonds]}
steps:
  - edit.cloud: France
  - edit.cloud: Germany
  - dice: 6
    skip_to: purchase
  - buy: 2 heroes
  - skip_to: mobilize
  - place: [1 hero, France]
    refused: anniversary2.hero.placement
  - place: [1 hero, Germany]
  - edit.damage: [1 complex, Germany, 10]
  - place: [1 hero, Germany]
    refused: anniversary2.hero.placement
---
title: "Worked example 12: a hero recruits in the Philippines, and the drive goes on without it"
variant: anniversary2
rules: [anniversary2.hero.recruit, anniversary2.hero.recruit_after, anniversary2.ruling.hero_recruiting]
exact_dice: true
position:
  board: empty
  power: US
  phase: research
  technologies: {US: [war bonds]}
  units: {sz50: {US: 1 transport}}
  treasuries: {US: 5}
steps:
  - dice: 4
    skip_to: purchase
  - buy: 1 hero
    expect: {treasuries: {US: 6}}
  - skip_to: mobilize
  - place: [1 hero, Philippines]
  - end_turn:
  - dice: 1
    edit.turn: [US, purchase]
  - buy: 3 inf, 1 artillery
  - skip_to: noncombat_move
  - note: It leaves, and the city still gives its full value this turn.
    move: [1 hero, Philippines, sz50]
  - skip_to: mobilize
  - place: [1 artillery, Philippines]
    refused: true
  - place: [3 inf, Philippines]
    refused: true
  - place: [2 inf, Philippines]
  - end_turn:
  - dice: 1
    edit.turn: [US, purchase]
  - buy: 2 inf
  - skip_to: mobilize
  - place: [2 inf, Philippines]
    refused: true
  - place: [1 inf, Philippines]
  - end_turn:
  - dice: 5
    edit.turn: [US, purchase]
  - buy: 3 inf
  - skip_to: mobilize
  - place: [3 inf, Philippines]
    refused: true
  - place: [2 inf, Philippines]
    expect: {units: {Philippines: {US: 5 inf}}}
---
title: With a complex the city places the larger limit, which damage does not lower
variant: anniversary2
rules: [anniversary2.ruling.hero_recruiting]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  units: {Caucasus: {USSR: 1 hero}, Ukraine: {USSR: 1 hero}, India: {USSR: 1 hero}}
  damage: {Caucasus: {complex: 3}}
steps:
  - buy: 5 inf, 2 tanks
    expect: {sql: {select space from recruiting: Caucasus}}
  - skip_to: mobilize
  - place: [2 tanks, Caucasus]
    refused: true
  - place: [3 inf, Caucasus]
  - place: [1 tank, Caucasus]
  - place: [1 inf, Caucasus]
    refused: true
---
title: A drive ends with a change of owner, and a hero can start it again
variant: anniversary2
rules: [anniversary2.hero.recruit_lost]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Poland: {Germany: 1 hero}, East Poland: {USSR: 1 inf}}
steps:
  - move: [1 hero, Poland, Germany]
    expect: {sql: {select space from recruiting: Poland}}
  - edit.turn: [USSR, combat_move]
  - move: [1 inf, East Poland, Poland]
  - end_phase:
    expect: {sql: {select count(*) from recruiting: 0}}
  - edit.clear: Poland
  - edit.owner: [Poland, Germany]
  - edit.add: [1 hero, Poland]
  - edit.turn: Germany
    expect: {sql: {select space from recruiting: [Germany, Poland]}}
---
title: A hero lands as a marine does, with no technology
variant: anniversary2
rules: [anniversary2.hero.abilities, anniversary2.ruling.hero_abilities]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: 1 hero}, sz5: {Germany: 1 transport}, Baltic States: {USSR: 1 inf}}
steps:
  - land: [1 hero, Germany, Baltic States]
  - dice: 2 6
    end_phase:
    expect: {owners: {Baltic States: Germany}}
---
title: A hero parachutes as an airborne unit does, once there are Paratroopers
variant: anniversary2
rules: [anniversary2.hero.abilities, anniversary2.ruling.hero_abilities]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "1 hero, 1 bomber"}, Baltic States: {USSR: 1 inf}}
steps:
  - airlift: [1 hero, Poland, Baltic States]
    refused: true
  - edit.tech: [Germany, paratroopers]
  - airlift: [1 hero, Poland, Baltic States]
  - dice: 2 6 6
    end_phase:
    expect: {owners: {Baltic States: Germany}}
---
title: A hero defends its home as a commando does, but orders no withdrawal
variant: anniversary2
rules: [anniversary2.hero.abilities]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 2 inf}, East Poland: {USSR: 1 hero}}
steps:
  - move: [2 inf, Poland, East Poland]
  - dice: 6 6 3
    end_phase:
    expect: {units: {East Poland: {Germany: 1 inf, USSR: 1 hero}}}
  - dice: 6 3
    answer: press on
    expect: {question: retreat}
---
title: A defending hero picked as a casualty fires on 3 and dies
variant: anniversary2
rules: [anniversary2.hero.last_stand, anniversary2.ruling.hero_last_stand]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Poland: USSR}
  units: {Germany: {Germany: 3 tanks}, Poland: {USSR: 2 heroes}}
steps:
  - move: [3 tanks, Germany, Poland]
  - note: The unhurt hero misses with its 3, and the fallen one hits.
    dice: 1 6 6  3 3
    end_phase:
    expect: {units: {Poland: {Germany: 2 tanks, USSR: 1 hero}}}
---
title: A hero sunk by a capital battleship's guns gets no last shot
variant: anniversary2
rules: [anniversary2.ruling.hero_last_stand]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Poland: USSR}
  units: {Germany: {Germany: 1 inf}, sz5: {Germany: "1 transport, 1 capital battleship"}, Poland: {USSR: 1 hero}}
steps:
  - land: [1 inf, Germany, Poland]
  - dice: 4
    skip_to: noncombat_move
    expect: {owners: {Poland: Germany}}
---
title: By option, a hero picked as a casualty survives on 3
variant: anniversary2
rules: [anniversary2.ruling.hero_last_stand]
exact_dice: true
options: {hero_saving_roll: true}
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Poland: USSR}
  units: {Germany: {Germany: 2 tanks}, Poland: {USSR: 3 heroes}}
steps:
  - move: [2 tanks, Germany, Poland]
  - dice: 1 1  3 3 3  3 4
    end_phase:
    expect: {units: {Poland: {Germany: 2 tanks, USSR: 2 heroes}}}
---
title: Duellists hit only each other, without support, and the winner rejoins
variant: anniversary2
rules: [anniversary2.hero.duel, anniversary2.hero.duel_winner, anniversary2.ruling.hero_duel]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Poland: USSR}
  units: {Germany: {Germany: "1 hero, 1 artillery"}, Poland: {USSR: "1 hero, 3 tanks"}}
steps:
  - move: ["1 hero, 1 artillery", Germany, Poland]
  - note: The artillery's hit must go to a tank, and the hero's 2 misses.
    dice: 1 2  6 6 6 6
    end_phase:
    expect: {question: retreat, units: {Poland: {Germany: "1 hero, 1 artillery", USSR: "1 hero, 2 tanks"}}}
  - dice: 6 1  6 6 4
    answer: press on
    expect: {units: {Poland: {Germany: "1 hero, 1 artillery", USSR: 2 tanks}}}
  - note: Back in the line, the hero has the artillery's support.
    dice: 2 2  6 6
    answer: press on
    expect: {units: {Poland: {Germany: "1 hero, 1 artillery"}}}
---
title: Heroes pair off one to one, with the last stand, and a spare one fights in the line
variant: anniversary2
rules: [anniversary2.hero.duel, anniversary2.ruling.hero_duel]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Poland: USSR}
  units: {Germany: {Germany: "3 heroes, 1 tank"}, Poland: {USSR: "2 heroes, 2 tanks"}}
steps:
  - move: ["3 heroes, 1 tank", Germany, Poland]
  - note: The spare hero kills a tank. In the first duel both fall, the defender firing on 3. In the second nobody does.
    dice: 1 6 1 6  6 6 3 3
    end_phase:
    expect:
      units: {Poland: {Germany: "2 heroes, 1 tank", USSR: "1 hero, 1 tank"}}
      has: {Poland: {Germany: "1 hero [duel 2]", USSR: "1 hero [duel 2]"}}
  - answer: retreat
    expect: {has: {Germany: {Germany: "2 heroes, 0 heroes [duel 2]"}, Poland: {USSR: "0 heroes [duel 2]"}}}
---
title: When the army is gone the duel ends, and spare hits reach neither hero nor general
variant: anniversary2
rules: [anniversary2.hero.duel_interrupted, anniversary2.ruling.hero_duel_end]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Poland: USSR}
  units: {Germany: {Germany: "1 hero, 3 tanks"}, Poland: {USSR: "1 hero, 1 general, 1 inf"}}
steps:
  - move: ["1 hero, 3 tanks", Germany, Poland]
  - dice: 1 1 1 6  6 6 6
    end_phase:
    expect: {units: {Poland: {Germany: "1 hero, 3 tanks", USSR: "1 hero, 1 general"}}}
  - answer: press on
  - dice: 6 1 6 6  6 6
    answer: stand
    expect: {units: {Poland: {Germany: "1 hero, 3 tanks", USSR: 1 general}}}
---
title: A hero with only a general for company fights no duel
variant: anniversary2
rules: [anniversary2.ruling.hero_duel_end]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Poland: USSR}
  units: {Germany: {Germany: "1 hero, 1 tank"}, Poland: {USSR: "1 hero, 1 general"}}
steps:
  - move: ["1 hero, 1 tank", Germany, Poland]
  - dice: 6 1  6 6
    end_phase:
    expect: {units: {Poland: {Germany: "1 hero, 1 tank", USSR: 1 general}}, not_in_log: pair off}
---
title: Only a hero enters a region, in noncombat, and there it cannot be attacked
variant: anniversary2
rules: [anniversary2.hero.enter_region, anniversary2.ruling.hero_region]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  units: {Libya: {Italy: "1 hero, 1 inf"}, Egypt: {UK: "1 hero, 1 tank"}}
steps:
  - move: [1 hero, Libya, Sahara]
    refused: anniversary2.hero.enter_region
  - end_phase:
  - move: [1 inf, Libya, Sahara]
    refused: anniversary2.region.impassable
  - move: [1 hero, Libya, Sahara]
  - edit.turn: [UK, combat_move]
  - move: [1 tank, Egypt, Sahara]
    refused: true
  - end_phase:
  - move: [1 hero, Egypt, Sahara]
  - end_turn:
  - skip_to: purchase
  - end_phase:
  - dice: 3
    answer: Libya
  - end_phase:
    expect: {phase: noncombat_move, units: {Sahara: {Italy: 1 hero, UK: 1 hero}}}
---
title: On 2 a hero leaves for the territory named, even to attack; on 3 or 4 it stays; on 5 it perishes
variant: anniversary2
rules: [anniversary2.hero.region_roll, anniversary2.ruling.hero_region]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  units: {Sahara: {Italy: 4 heroes}}
steps:
  - expect: {question: {kind: expedition, power: Italy, default: Libya}}
  - dice: 2
    answer: Egypt
  - dice: 3
    answer: Libya
  - dice: 4
    answer: Libya
  - dice: 5
    answer: Libya
    expect: {units: {Sahara: {Italy: 3 heroes}}}
  - move: ["1 hero [bound for Egypt]", Sahara, Sudan]
    refused: anniversary2.hero.region_roll
  - move: [2 heroes, Sahara, Egypt]
    refused: anniversary2.hero.region_roll
  - move: [1 hero, Sahara, Egypt]
  - end_phase:
    expect: {owners: {Egypt: Italy}}
  - move: [1 hero, Sahara, Libya]
    refused: anniversary2.hero.region_roll
---
title: A hero that has found the way home walks out in noncombat, and counts toward the limit meanwhile
variant: anniversary2
rules: [anniversary2.hero.region_roll, anniversary2.ruling.hero_region]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: research
  technologies: {Italy: [war bonds]}
  units: {Sahara: {Italy: 1 hero}, Libya: {Italy: 2 heroes}}
steps:
  - dice: 6
    skip_to: purchase
  - buy: 1 hero
    refused: anniversary2.units.limits
  - end_phase:
  - dice: 1
    answer: Libya
  - end_phase:
  - move: [1 hero, Sahara, Libya]
    expect: {units: {Libya: {Italy: 3 heroes}}}
