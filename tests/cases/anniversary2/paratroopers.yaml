title: A bomber drops one infantry after the AA fire, and both fight
variant: anniversary2
rules: [anniversary2.base.tech_paratroopers, anniversary2.base.tech_paratroopers_battle]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Germany: {Germany: "2 infantry, 1 tank, 1 bomber"}, Karelia: {Soviet Union: "2 infantry, 1 AA gun"}}
steps:
  - airlift: [2 infantry, Germany, Karelia]
    refused: anniversary2.base.tech_paratroopers
  - airlift: [1 tank, Germany, Karelia]
    refused: anniversary2.base.tech_paratroopers
  - airlift: [1 infantry, Germany, Karelia]
  - raid: [1 bomber, Germany, Karelia]
    refused: true
  - dice: 2  1 4  6 6
    end_phase:
    expect: {owners: {Karelia: Germany}, has: {Karelia: {Germany: "1 infantry, 1 bomber"}}}
---
title: An AA hit kills the bomber and its infantry
variant: anniversary2
rules: [anniversary2.base.tech_paratroopers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Germany: {Germany: "1 infantry, 1 bomber"}, Karelia: {Soviet Union: 1 AA gun}}
steps:
  - airlift: [1 infantry, Germany, Karelia]
  - dice: "1"
    end_phase:
    expect: {owners: {Karelia: Soviet Union}, units: {Karelia: {Soviet Union: 1 AA gun}, Germany: null}}
---
title: A loaded bomber stops in the first hostile territory, and carries nobody in noncombat
variant: anniversary2
rules: [anniversary2.base.tech_paratroopers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Poland: {Germany: "1 infantry, 1 bomber"}}
steps:
  - airlift: [1 infantry, Poland, Belorussia, [East Poland]]
    refused: anniversary2.base.tech_paratroopers
  - airlift: [1 infantry, Poland, Germany]
    refused: anniversary2.base.tech_paratroopers
  - skip_to: noncombat_move
  - airlift: [1 infantry, Poland, Germany]
    refused: true
---
title: Without the technology a bomber carries nobody
variant: anniversary2
rules: [anniversary2.base.tech_paratroopers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy bombers]}
  units: {Poland: {Germany: "1 infantry, 1 bomber"}}
steps:
  - airlift: [1 infantry, Poland, East Poland]
    refused: anniversary2.base.tech_paratroopers
---
title: Paratroops retreat to a friendly neighbour that they did not come from
variant: anniversary2
rules: [anniversary2.base.tech_paratroopers_battle]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Germany: {Germany: "1 infantry, 1 bomber"}, Karelia: {Soviet Union: 2 infantry}}
steps:
  - airlift: [1 infantry, Germany, Karelia]
  - dice: 6 6  6 6
    end_phase:
    expect: {question: {kind: retreat, options: [press on, retreat to Finland]}}
  - answer: retreat to Finland
    expect: {units: {Finland: {Germany: 1 infantry}}}
