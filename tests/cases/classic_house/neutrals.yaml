variant: classic_house
title: Germany courts Turkey and Eire, and wins Turkey
rules:
  - classic_house.neutral.economic_attempt
  - classic_house.neutral.economic_success
  - classic_house.example.courting
  - classic_house.ruling.courting_limits
  - classic_house.neutral.values
options: {turn_order: fixed}
position: {power: Germany, phase: purchase}
steps:
  - {court: Turkey, expect: {treasuries: {Germany: 29}}}
  - answer: stand by
  - answer: stand by
  - {court: Turkey, refused: classic_house.ruling.courting_limits}
  - court: Eire
  - {answer: stand by, expect: {treasuries: {Germany: 28}, owners: {Turkey: Neutrals}}}
  - dice: 2 3 1
    end_turn:
    expect:
      owners: {Turkey: Germany, Eire: Neutrals}
      units: {Turkey: {Germany: "2 infantry, 1 tank"}, Eire: {Neutrals: 1 infantry}}
      treasuries: {Germany: 60}
      production: {Germany: 35}
  - edit.turn: [Germany, purchase]
  - buy: 1 infantry
  - skip_to: mobilize
  - {place: [1 infantry, Turkey], expect: {has: {Turkey: {Germany: 3 infantry}}}}
---
variant: classic_house
title: A neutral must be next door, by land or across one sea zone
rules: [classic_house.neutral.economic_reach]
position: {power: Germany, phase: purchase}
steps:
  - {court: Mongolia, refused: classic_house.neutral.economic_reach}
  - {court: Peru, refused: classic_house.neutral.economic_reach}
  - {court: Karelia, refused: classic_house.neutral.economic_reach}
  - {court: Switzerland, expect: {treasuries: {Germany: 29}, question: purchase}}
  - {court: Eire, expect: {treasuries: {Germany: 28}}}
---
variant: classic_house
title: One enemy interferes, and then only a 1 will do
rules:
  - classic_house.neutral.interference
  - classic_house.example.courting
  - classic_house.ruling.courting_limits
options: {turn_order: fixed}
position: {power: Germany, phase: purchase}
steps:
  - {court: Turkey, expect: {question: {kind: interference, power: USSR}}}
  - {answer: interfere, expect: {question: purchase, treasuries: {USSR: 21, UK: 30}}}
  - {dice: 2 1, end_turn: null, expect: {owners: {Turkey: Neutrals}, treasuries: {USSR: 21, Germany: 61}}}
  - undo
  - {dice: 1 1, end_turn: null, expect: {owners: {Turkey: Germany}}}
---
variant: classic_house
title: Enemies with reach and cash are asked in order
rules: [classic_house.ruling.interference_reach]
position: {power: Germany, phase: purchase, treasuries: {UK: 3}}
steps:
  - {court: Turkey, expect: {question: {kind: interference, power: USSR}}}
  - {answer: stand by, expect: {question: {kind: interference, power: UK}}}
  - answer: stand by
  - {court: Spain, expect: {question: purchase}}
  - {court: Eire, expect: {question: {kind: interference, power: UK}}}
---
variant: classic_house
title: By option, only a land neighbour interferes
rules: [classic_house.ruling.interference_reach]
options: {interfere_by_land_only: true}
position: {power: Germany, phase: purchase}
steps:
  - {court: Eire, expect: {question: purchase}}
  - {court: Spain, expect: {question: {kind: interference, power: UK}}}
---
variant: classic_house
title: Courting is void once the neutral has been violated
rules: [classic_house.ruling.courting_limits]
options: {turn_order: fixed}
exact_dice: true
position: {power: Germany, phase: purchase}
steps:
  - court: Switzerland
  - skip_to: noncombat_move
  - move: {units: 1 fighter, source: Germany, target: Southern Europe, via: Switzerland}
  - {dice: 1, end_turn: null, expect: {log: courting it is void, treasuries: {Germany: 61}}}
---
variant: classic_house
title: A power without its capital neither courts nor interferes, but is still joined
rules: [classic_house.ruling.courting_without_capital]
position:
  power: Germany
  phase: purchase
  owners: {United Kingdom: Germany}
  units: {United Kingdom: null}
steps:
  - {court: Spain, expect: {question: purchase}}
  - skip_to: combat_move
  - {move: [1 infantry, Western Europe, Spain], expect: {owners: {Spain: UK}}}
  - edit.turn: [UK, combat_move]
  - {court: Eire, refused: classic_house.base.capital_capture}
  - {build: [AA gun, India], refused: classic_house.base.capital_capture}
  - {repair: India, refused: classic_house.base.capital_capture}
---
variant: classic_house
title: An invaded neutral joins the nearest enemy at once, for no fee, and cannot be blitzed
rules:
  - classic_house.neutral.invasion
  - classic_house.ruling.native_force
  - classic_house.base.replaced
position: {power: Germany, phase: combat_move}
steps:
  - {move: {units: 1 tank, source: Western Europe, target: Gibraltar, via: Spain}, refused: true}
  - move: [1 tank, Western Europe, Spain]
    expect:
      owners: {Spain: UK}
      units: {Spain: {Germany: 1 tank, UK: "3 infantry, 1 tank"}}
      treasuries: {Germany: 32}
  - {resolve: {space: Spain, defenders: 3 infantry}, expect: {production: {UK: 34}}}
  - edit.turn: [UK, purchase]
  - buy: 2 infantry
  - skip_to: mobilize
  - {place: [2 infantry, Spain], expect: {has: {Spain: {UK: 5 infantry}}}}
---
variant: classic_house
title: A conquered neutral raises nothing, and is liberated for the power that it joined
rules: [classic_house.neutral.conquered, classic_house.ruling.neutral_liberation]
position: {power: Germany, phase: combat_move, units: {Gibraltar: {US: 1 tank, USSR: 1 tank}}}
steps:
  - move: [1 tank, Western Europe, Spain]
  - {resolve: [Spain, 1 tank], expect: {owners: {Spain: Germany}}}
  - edit.turn: [Germany, purchase]
  - buy: 1 infantry
  - skip_to: mobilize
  - {place: [1 infantry, Spain], refused: classic_house.build.infantry_where}
  - edit.remove: [1 tank, Spain]
  - edit.turn: [US, combat_move]
  - move: [1 tank, Gibraltar, Spain]
  - {skip_to: noncombat_move, expect: {owners: {Spain: UK}}}
  - edit.clear: Spain
  - edit.owner: [Spain, Germany]
  - edit.turn: [USSR, combat_move]
  - move: [1 tank, Gibraltar, Spain]
  - {skip_to: noncombat_move, expect: {owners: {Spain: USSR}}}
---
variant: classic_house
title: A landing is an invasion too
rules: [classic_house.neutral.invasion]
position: {power: UK, phase: combat_move}
steps:
  - land: [1 infantry, United Kingdom, Eire]
  - {end_phase: {pause: true}, expect: {owners: {Eire: Germany}, has: {Eire: {Germany: 1 infantry}}}}
---
variant: classic_house
title: Flying over a neutral violates it, so routes go round where they can
rules: [classic_house.neutral.airspace]
position: {power: Japan, phase: noncombat_move, owners: {Sinkiang: Japan}, units: {Sinkiang: null}}
steps:
  - {move: [1 fighter, Manchuria, Sinkiang], expect: {owners: {Mongolia: Neutrals}}}
  - undo
  - move: {units: 1 fighter, source: Manchuria, target: Sinkiang, via: Mongolia}
    expect: {owners: {Mongolia: USSR}, units: {Mongolia: {USSR: 1 infantry}}}
---
variant: classic_house
title: The enemy with the nearest land is joined
rules: [classic_house.ruling.nearest_enemy]
position: {power: Germany, phase: combat_move, owners: {Gibraltar: US}}
steps:
  - {move: [1 infantry, Western Europe, Spain], expect: {owners: {Spain: US}}}
---
variant: classic_house
title: Of two neighbours, the one with the nearer capital is joined
rules: [classic_house.ruling.nearest_enemy]
position:
  power: Germany
  phase: combat_move
  owners: {Southern Europe: USSR, Western Europe: UK}
  units: {Southern Europe: null, Western Europe: null}
steps:
  - note: London is 3 spaces from Switzerland, and Moscow 4.
    move: [1 infantry, Germany, Switzerland]
    expect: {owners: {Switzerland: UK}}
---
variant: classic_house
title: By option, the enemy side chooses who gains
rules: [classic_house.ruling.nearest_enemy]
options: {enemies_choose_who_gains: true}
position: {power: Germany, phase: combat_move}
steps:
  - move: [1 tank, Western Europe, Spain]
  - {end_phase: null, expect: {question: {kind: neutral_joins, power: UK}}}
  - {answer: {choice: United States, pause: true}, expect: {owners: {Spain: US}, has: {Spain: {US: 3 infantry}}}}
---
variant: classic_house
title: The new owner says where the native transport goes, even among enemy ships
rules: [classic_house.ruling.native_force]
options: {turn_order: fixed}
position: {power: US, phase: purchase, add: {South Argentina Sea Zone: {Japan: 1 destroyer}}}
steps:
  - court: Argentina
  - buy: 1 infantry
  - skip_to: mobilize
  - {dice: 1, end_phase: null, expect: {question: {kind: native_ship, power: US}}}
  - answer: South Argentina Sea Zone
    expect: {units: {Argentina: {US: 2 infantry}, South Argentina Sea Zone: {US: 1 transport, Japan: 1 destroyer}}}
---
variant: classic_house
title: Spain goes without its colonies
rules: [classic_house.ruling.colonies]
position: {power: Germany, phase: combat_move}
steps:
  - move: [1 tank, Western Europe, Spain]
    expect: {owners: {Spain: UK, Angola: Neutrals, Mozambique: Neutrals, Rio de Oro: Neutrals}}
---
variant: classic_house
title: By option, the colonies follow Spain
rules: [classic_house.ruling.colonies]
options: {colonies_follow: true}
position: {power: Germany, phase: combat_move}
steps:
  - move: [1 tank, Western Europe, Spain]
    expect: {owners: {Angola: UK, Mozambique: UK, Rio de Oro: UK}, units: {Angola: {UK: 1 infantry}}}
