title: Advanced Artillery supports two infantry, with the guns already on the board
variant: anniversary2
rules: [anniversary2.base.tech_artillery, anniversary2.ruling.cosmetic]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "3 infantry, 1 artillery"}, East Poland: {USSR: 4 infantry}}
steps:
  - edit.tech: [Germany, advanced_artillery]
  - move: ["3 infantry, 1 artillery", Poland, East Poland]
  - end_phase:
    dice: 2 2 2 2  6 6 6 6
    expect: {has: {East Poland: {USSR: 1 infantry}}}
---
title: Increased Factory Production adds two places from a value of 3, the capital included
variant: anniversary2
rules: [anniversary2.base.tech_factories, anniversary2.ruling.cosmetic]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  technologies: {USSR: [factory_production]}
  owners: {India: USSR}
  add: {India: {USSR: 1 IC}}
  treasuries: {USSR: 60}
steps:
  - buy: 18 infantry
  - skip_to: mobilize
  - place: [3 infantry, Karelia]
    refused: anniversary2.base.mobilize
  - place: [9 infantry, Russia]
    refused: anniversary2.base.mobilize
  - place: [8 infantry, Russia]
  - place: [5 infantry, India]
    expect: {has: {India: {USSR: 5 infantry}}}
---
title: It halves repairs at any complex, rounding up
variant: anniversary2
rules: [anniversary2.base.tech_factories]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  technologies: {USSR: [factory_production]}
  damage: {Karelia: {IC: 3}}
steps:
  - repair: Karelia
    expect: {treasuries: {USSR: 28}, damage: {Karelia: {IC: 0}}}
---
title: Each tank takes one infantry two spaces, in a blitz or in noncombat
variant: anniversary2
rules: [anniversary2.base.tech_mechanized]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [mechanized_infantry]}
  units: {Poland: {Germany: "2 tanks, 3 infantry"}, France: {Germany: "1 tank, 1 infantry, 1 artillery"}}
steps:
  - move: [1 infantry, Poland, Belorussia]
    refused: anniversary2.base.land_air_moves
  - move: ["2 tanks, 3 infantry", Poland, Belorussia]
    refused: anniversary2.base.tech_mechanized
  - move: ["2 tanks, 2 infantry", Poland, Belorussia]
  - end_phase:
    expect: {units: {Belorussia: {Germany: "2 tanks, 2 infantry"}}, owners: {Belorussia: Germany}}
  - move: ["1 tank, 1 artillery", France, Poland]
    refused: anniversary2.base.land_air_moves
  - move: ["1 tank, 1 infantry", France, Poland]
    expect: {units: {Poland: {Germany: "1 tank, 2 infantry"}}}
---
title: Infantry that has moved, or whose power lacks the technology, is not taken along
variant: anniversary2
rules: [anniversary2.base.tech_mechanized]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {France: {Germany: 1 tank}, Northwestern Europe: {Germany: 1 infantry}, Italy: {Germany: "1 tank, 1 infantry"}}
steps:
  - move: ["1 tank, 1 infantry", Italy, Germany]
    refused: anniversary2.base.land_air_moves
  - edit.tech: [Germany, mechanized_infantry]
  - move: [1 infantry, Northwestern Europe, France]
  - move: ["1 tank, 1 infantry", France, Poland]
    refused: anniversary2.base.tech_mechanized
---
title: Super submarines attack at 3 and defend at 1
variant: anniversary2
rules: [anniversary2.base.tech_subs]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [super_submarines], UK: [super_submarines]}
  units: {sz7: {Germany: "2 submarines, 1 destroyer"}, sz8: {UK: "1 submarine, 2 destroyers"}}
steps:
  - move: ["2 submarines, 1 destroyer", sz7, sz8]
  - end_phase:
    dice: 6 3 4
  - answer: 1 destroyer
    dice: 2 6 6
    expect: {units: {sz8: {Germany: "2 submarines, 1 destroyer", UK: "1 submarine, 1 destroyer"}}}
---
title: Jet fighters attack at 4 and defend at 4
variant: anniversary2
rules: [anniversary2.base.tech_jets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [jet_fighters], USSR: [jet_fighters]}
  units: {Poland: {Germany: 2 fighters}, East Poland: {USSR: 2 fighters}}
steps:
  - move: [2 fighters, Poland, East Poland]
  - end_phase:
    dice: 4 5  4 5
    expect: {units: {East Poland: {Germany: 1 fighter, USSR: 1 fighter}}}
---
title: Radar makes a gun hit on 2
variant: anniversary2
rules: [anniversary2.base.tech_radar]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {USSR: [radar]}
  units: {Poland: {Germany: 2 fighters}, East Poland: {USSR: "1 infantry, 1 AA gun"}}
steps:
  - move: [2 fighters, Poland, East Poland]
  - end_phase:
    dice: 2 3  6 6
    expect: {has: {East Poland: {Germany: 1 fighter}}}
---
title: A heavy bomber keeps the better of two dice, and defends with one
variant: anniversary2
rules: [anniversary2.base.tech_heavy_bombers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy_bombers], USSR: [heavy_bombers]}
  units: {Poland: {Germany: 3 bombers}, East Poland: {USSR: 4 bombers}}
steps:
  - raid: [1 bomber, Poland, Russia]
  - move: [2 bombers, Poland, East Poland]
  - end_phase:
    dice: 2 5  1 1 6 4  6 6 6 6
    expect: {damage: {Russia: {IC: 5}}, has: {East Poland: {USSR: 2 bombers}}}
---
title: By option, both dice count
variant: anniversary2
rules: [anniversary2.base.tech_heavy_bombers]
options: {heavy_bombers_both_dice: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy_bombers]}
  units: {Poland: {Germany: 3 bombers}, East Poland: {USSR: 4 bombers}}
steps:
  - raid: [1 bomber, Poland, Russia]
  - move: [2 bombers, Poland, East Poland]
  - end_phase:
    dice: 2 5  1 1 6 4  6 6 6 6
    expect: {damage: {Russia: {IC: 7}}, has: {East Poland: {USSR: 1 bomber}}}
