variant: classic_house
title: A taker gains the land, its value and its installations, damage and all
rules:
  - classic_house.base.capture
  - classic_house.base.installations_captured
  - classic_house.ruling.repair_then_build
position: {power: Germany, phase: combat_move, units: {Karelia: null}, damage: {Karelia: {1 port: 2}}}
steps:
  - move: [1 infantry, Ukraine, Karelia]
  - skip_to: noncombat_move
    expect:
      production: {Germany: 35, USSR: 21}
      has: {Karelia: {Germany: "1 tank factory, 1 port, 1 AA gun"}}
      damage: {Karelia: {port: 2}}
---
variant: classic_house
title: Aircraft alone take nothing
rules: [classic_house.base.capture]
position: {power: Germany, phase: combat_move, units: {Caucasus: {USSR: 1 infantry}}}
steps:
  - move: [1 fighter, Ukraine, Caucasus]
  - {dice: 1 6, fight: null, expect: {owners: {Caucasus: USSR}, has: {Caucasus: {USSR: 0 infantry}}}}
---
variant: classic_house
title: A capital's cash is seized, and its power moves but neither buys nor collects
rules: [classic_house.base.capital_capture]
options: {turn_order: fixed, surrender: false}
position: {power: Germany, phase: combat_move, units: {Russia: null, Caucasus: null}}
steps:
  - move: {units: 1 tank, source: Ukraine, target: Russia, via: Caucasus}
  - {skip_to: noncombat_move, expect: {treasuries: {Germany: 56, USSR: 0}}}
  - edit.treasury: [USSR, 10]
  - edit.turn: USSR
  - {buy: 1 infantry, refused: classic_house.base.capital_capture}
  - skip_to: noncombat_move
  - move: [1 infantry, Yakut, Evenki]
  - {end_turn: null, expect: {treasuries: {USSR: 10}}}
---
variant: classic_house
title: The UK and the US give each other's land back
rules: [classic_house.liberation.western]
position:
  power: US
  phase: combat_move
  owners: {India: Japan, Sinkiang: Japan}
  units: {India: null, Sinkiang: null, Persia: {US: 1 infantry}, Kazakh: null, China: {UK: 1 infantry}}
steps:
  - move: [1 infantry, Persia, India]
  - {skip_to: noncombat_move, expect: {owners: {India: UK}, has: {India: {UK: 1 port}}}}
  - edit.turn: [UK, combat_move]
  - move: [1 infantry, China, Sinkiang]
  - {skip_to: noncombat_move, expect: {owners: {Sinkiang: US}}}
---
variant: classic_house
title: The USSR and the West keep what they take of each other's, as conquered land
rules: [classic_house.liberation.soviet, classic_house.ruling.kept_capital]
position:
  power: USSR
  phase: combat_move
  owners: {Sinkiang: Japan, Caucasus: Germany}
  units: {Sinkiang: null, Caucasus: null, Kazakh: {USSR: 1 infantry}, Persia: {UK: 1 infantry}}
steps:
  - move: [1 infantry, Kazakh, Sinkiang]
  - {skip_to: noncombat_move, expect: {owners: {Sinkiang: USSR}}}
  - edit.turn: [UK, combat_move]
  - move: [1 infantry, Persia, Caucasus]
  - {skip_to: noncombat_move, expect: {owners: {Caucasus: UK}}}
  - edit.turn: [USSR, purchase]
  - buy: 1 infantry
  - skip_to: combat_move
  - {move: [1 infantry, Russia, Caucasus], refused: true}
  - skip_to: mobilize
  - {place: [1 infantry, Sinkiang], refused: classic_house.build.infantry_where}
---
variant: classic_house
title: Japan keeps a German territory
rules: [classic_house.liberation.axis]
position:
  power: Japan
  phase: combat_move
  owners: {Libya: UK}
  units: {Libya: null, Algeria: {Japan: 1 infantry}}
steps:
  - move: [1 infantry, Algeria, Libya]
  - {skip_to: noncombat_move, expect: {owners: {Libya: Japan}}}
---
variant: classic_house
title: A liberator holds an ally's land until the ally's capital is free
rules: [classic_house.base.liberation_without_capital]
position:
  power: US
  phase: combat_move
  owners: {United Kingdom: Germany, India: Japan}
  units: {United Kingdom: null, India: null, Eire Sea Zone: {US: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, Sinkiang, India]
  - {skip_to: noncombat_move, expect: {owners: {India: US}, production: {US: 39}, has: {India: {US: 1 port}}}}
  - edit.turn: [US, combat_move]
  - move: [1 infantry, Eire Sea Zone, United Kingdom]
  - {skip_to: noncombat_move, expect: {owners: {India: UK, United Kingdom: UK}, has: {India: {UK: 1 port}}}}
---
variant: classic_house
title: A kept capital lets its power buy again, but no elite units, and can be plundered again
rules: [classic_house.ruling.kept_capital]
position:
  power: UK
  phase: combat_move
  owners: {Russia: Germany, Caucasus: UK, Karelia: Germany}
  units: {Russia: null, Caucasus: {UK: 1 infantry}, Karelia: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Caucasus, Russia]
  - {skip_to: noncombat_move, expect: {owners: {Russia: UK, Caucasus: UK}}}
  - edit.turn: [USSR, purchase]
  - {buy: 1 home guard, refused: classic_house.unit.elite_placement}
  - buy: 1 infantry
  - {end_turn: null, expect: {treasuries: {USSR: 32}}}
  - edit.remove: [1 infantry, Russia]
  - edit.turn: [Germany, combat_move]
  - move: [1 infantry, Karelia, Russia]
  - {skip_to: noncombat_move, expect: {treasuries: {USSR: 0, UK: 30, Germany: 64}}}
---
variant: classic_house
title: By option, a capital always goes back
rules: [classic_house.ruling.kept_capital]
options: {capitals_return: true}
position:
  power: UK
  phase: combat_move
  owners: {Russia: Germany, Caucasus: UK}
  units: {Russia: null, Caucasus: {UK: 1 infantry}}
steps:
  - move: [1 infantry, Caucasus, Russia]
  - {skip_to: noncombat_move, expect: {owners: {Russia: USSR, Caucasus: UK}}}
