variant: anniversary2
title: Troops cannot enter the four closed regions
rules: [anniversary2.region.impassable]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  add: {Russia: {USSR: 1 tank}, Novosibirsk: {USSR: 1 tank}, India: {USSR: 1 tank}, Egypt: {USSR: 1 tank}}
steps:
  - {move: [1 tank, Russia, Ural Mountains], refused: anniversary2.region.impassable}
  - {move: [1 tank, Novosibirsk, Tian Shan], refused: anniversary2.region.impassable}
  - {move: [1 tank, India, Himalaya], refused: anniversary2.region.impassable}
  - {move: [1 tank, Egypt, Sahara], refused: anniversary2.region.impassable}
---
variant: anniversary2
title: Aircraft cross the Pripet Marshes, and troops do not
rules: [anniversary2.region.pripet]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  add: {Belorussia: {USSR: "1 tank, 1 fighter"}}
steps:
  - move: {units: 1 tank, source: Belorussia, target: East Poland, via: Pripet Marshes}
    refused: anniversary2.region.pripet
  - move: {units: 1 fighter, source: Belorussia, target: East Poland, via: Pripet Marshes}
    expect: {units: {East Poland: {USSR: 1 fighter}}, log: by way of Pripet Marshes}
---
variant: anniversary2
title: Aircraft cross no other region, and land in none
rules: [anniversary2.ruling.region_overflight]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  add: {Russia: {USSR: 1 fighter}}
steps:
  - move: {units: 1 fighter, source: Russia, target: Urals, via: Ural Mountains}
    refused: anniversary2.ruling.region_overflight
  - {move: [1 fighter, Russia, Pripet Marshes], refused: true}
---
variant: anniversary2
title: Without their option the neutrals are impassable
options: {neutrals: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add: {Germany: {Germany: "1 tank, 1 fighter"}}
steps:
  - {move: [1 tank, Germany, Switzerland], refused: anniversary2.map.impassable}
  - skip_to: noncombat_move
  - {move: [1 tank, Germany, Switzerland], refused: anniversary2.map.impassable}
  - move: {units: 1 fighter, source: Germany, target: Italy, via: Switzerland}
    refused: anniversary2.map.impassable
