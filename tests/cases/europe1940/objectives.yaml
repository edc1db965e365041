title: An objective pays every turn, as things stand when its power collects
variant: europe1940
rules: [europe1940.objective.timing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  treasuries: {Germany: 0}
steps:
  - end_turn:
    expect: {treasuries: {Germany: 40}}
  - end_turn:
    expect: {treasuries: {Germany: 40}}
  - edit.turn: [Germany, combat_move]
  - end_turn:
    expect: {treasuries: {Germany: 80}}
  - edit.turn: [Germany, combat_move]
  - declare_war: USSR
  - note: The trade that held as the turn began is gone by its end.
    end_turn:
    expect: {treasuries: {Germany: 115}}
---
title: Germany trades until it fights the Soviet Union itself
variant: europe1940
rules: [europe1940.objective.germany_trade]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  wars: [[Italy, USSR], [Germany, US]]
  treasuries: {Germany: 0}
steps:
  - note: 30 for territory, 5 for ore and 5 for trade.
    end_turn:
    expect: {treasuries: {Germany: 40}}
  - edit.war: [Germany, USSR]
  - edit.treasury: [Germany, 0]
  - note: No trade.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 35}}
---
title: Germany gets 5 for each Soviet city in its own hands
variant: europe1940
rules: [europe1940.objective.germany_cities]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  wars: [[Germany, USSR]]
  owners: {Novgorod: Germany, Volgograd: Italy}
  treasuries: {Germany: 0}
steps:
  - note: 32 for territory, 5 for ore and 5 for Leningrad.
    end_turn:
    expect: {treasuries: {Germany: 42}}
  - edit.owner: [Volgograd, Germany]
  - edit.owner: [Russia, Germany]
  - edit.treasury: [Germany, 0]
  - note: 37 for territory, 5 for ore and 15 for cities.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 57}}
  - edit.war: [Germany, USSR, false]
  - edit.treasury: [Germany, 0]
  - note: At peace, 5 for trade takes the place of the 15.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 47}}
---
title: Germany gets 5 for the Caucasus in any Axis hands, once it fights the Soviet Union
variant: europe1940
rules: [europe1940.objective.germany_caucasus]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  wars: [[Italy, USSR]]
  owners: {Caucasus: Italy}
  treasuries: {Germany: 0}
steps:
  - note: 30 for territory, 5 for ore and 5 for trade.
    end_turn:
    expect: {treasuries: {Germany: 40}}
  - edit.war: [Germany, USSR]
  - edit.treasury: [Germany, 0]
  - note: The Caucasus takes the place of trade.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 40}}
  - edit.owner: [Caucasus, USSR]
  - edit.treasury: [Germany, 0]
  - note: Neither.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 35}}
---
title: Germany needs a land unit of its own in an Axis Egypt, and AAA is one
variant: europe1940
rules: [europe1940.objective.germany_egypt, europe1940.ruling.objective_land_unit]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  owners: {Egypt: Italy}
  units: {Egypt: {Italy: 1 infantry, Germany: 1 fighter}}
  treasuries: {Germany: 0}
steps:
  - note: 30 for territory, 5 for ore and 5 for trade.
    end_turn:
    expect: {treasuries: {Germany: 40}}
  - edit.add: [1 AAA, Egypt, Germany]
  - edit.treasury: [Germany, 0]
  - note: 5 more for Egypt.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 45}}
  - edit.owner: [Egypt, UK]
  - edit.treasury: [Germany, 0]
  - note: Not while Egypt is British.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 40}}
---
title: Ore needs a German Denmark and Norway, and a Sweden that is not with the Allies
variant: europe1940
rules: [europe1940.objective.germany_ore]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  treasuries: {Germany: 0}
steps:
  - note: 30 for territory, 5 for trade and 5 for ore.
    end_turn:
    expect: {treasuries: {Germany: 40}}
  - edit.owner: [Sweden, Pro-Allies neutrals]
  - edit.treasury: [Germany, 0]
  - note: No ore.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 35}}
  - edit.owner: [Sweden, UK]
  - edit.treasury: [Germany, 0]
  - note: No ore.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 35}}
  - edit.owner: [Sweden, Pro-Axis neutrals]
  - edit.treasury: [Germany, 0]
  - note: Ore.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 40}}
  - edit.owner: [Sweden, Italy]
  - edit.treasury: [Germany, 0]
  - note: Ore.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 40}}
  - edit.owner: [Norway, Italy]
  - edit.treasury: [Germany, 0]
  - note: 27 for territory, and no ore.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 32}}
  - edit.owner: [Norway, Germany]
  - edit.owner: [Denmark, Italy]
  - edit.treasury: [Germany, 0]
  - note: 28 for territory, and no ore.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 33}}
---
title: A failed attack on Sweden costs Germany its ore
variant: europe1940
rules: [europe1940.ruling.sweden_attacked]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Norway: {Germany: 1 infantry}}
  treasuries: {Germany: 0}
steps:
  - move: [1 infantry, Norway, Sweden]
  - dice: 6  1 6 6 6 6 6
    end_turn:
    expect: {treasuries: {Germany: 35}}
---
title: A failed Allied attack on Sweden leaves Germany its ore
variant: europe1940
rules: [europe1940.ruling.sweden_attacked]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz114: {UK: "1 transport, 1 infantry"}}
  treasuries: {Germany: 0}
steps:
  - move: [1 infantry, sz114, Sweden]
  - dice: 6  1 6 6 6 6 6
    end_turn:
  - edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 40}}
---
title: Germany gets 2 for each oil territory in its own hands
variant: europe1940
rules: [europe1940.objective.germany_oil]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  owners: {Iraq: Italy, Northwest Persia: Germany, Eastern Persia: Germany}
  treasuries: {Germany: 0}
steps:
  - note: 30 for territory, 10 for trade and ore, and 2 for oil.
    end_turn:
    expect: {treasuries: {Germany: 42}}
  - edit.owner: [Iraq, Germany]
  - edit.owner: [Persia, Germany]
  - edit.treasury: [Germany, 0]
  - note: 34 for territory, 10 for trade and ore, and 6 for oil.
    edit.turn: [Germany, income]
    expect: {treasuries: {Germany: 50}}
---
title: At war, the Soviet Union gets 9 for Novosibirsk
variant: europe1940
rules: [europe1940.objective.ussr_novosibirsk]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  treasuries: {USSR: 0}
steps:
  - note: At peace there is only territory.
    end_turn:
    expect: {treasuries: {USSR: 28}}
  - edit.war: [Italy, USSR]
  - edit.treasury: [USSR, 0]
  - note: 9 for Novosibirsk and 5 for lend-lease.
    edit.turn: [USSR, income]
    expect: {treasuries: {USSR: 42}}
  - edit.owner: [Novosibirsk, Italy]
  - edit.treasury: [USSR, 0]
  - note: 27 for territory and 5 for lend-lease.
    edit.turn: [USSR, income]
    expect: {treasuries: {USSR: 32}}
---
title: Lend-lease needs a clear Sea Zone 125, Archangel, and no Allies on Soviet soil
variant: europe1940
rules: [europe1940.objective.ussr_lend_lease]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  wars: [[Germany, USSR]]
  owners: {Persia: USSR}
  units:
    sz125: {Germany: 1 transport, UK: 1 cruiser}
    sz126: {Germany: 1 cruiser}
    sz127: {UK: 1 cruiser}
    Persia: {UK: 1 infantry}
  treasuries: {USSR: 0}
steps:
  - note: 30 for territory, 9 for Novosibirsk and 5 for lend-lease.
    end_turn:
    expect: {treasuries: {USSR: 44}}
  - edit.add: [1 submarine, sz125, Germany]
  - edit.treasury: [USSR, 0]
  - note: A submarine stops it.
    edit.turn: [USSR, income]
    expect: {treasuries: {USSR: 39}}
  - edit.clear: sz125
  - edit.add: [1 fighter, Turkmenistan, France]
  - edit.treasury: [USSR, 0]
  - note: So does one French fighter.
    edit.turn: [USSR, income]
    expect: {treasuries: {USSR: 39}}
  - edit.clear: Turkmenistan
  - edit.add: [1 infantry, Belarus, Germany]
  - edit.owner: [Belarus, Germany]
  - edit.treasury: [USSR, 0]
  - note: An enemy on Soviet soil costs only the territory.
    edit.turn: [USSR, income]
    expect: {treasuries: {USSR: 43}}
  - edit.owner: [Archangel, Germany]
  - edit.treasury: [USSR, 0]
  - note: 28 for territory and 9 for Novosibirsk.
    edit.turn: [USSR, income]
    expect: {treasuries: {USSR: 37}}
---
title: An Italian warship stops lend-lease though Italy and the Soviet Union are at peace
variant: europe1940
rules: [europe1940.ruling.objective_any_axis_ship]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  wars: [[Germany, USSR]]
  units: {sz125: {Italy: 1 carrier}}
  treasuries: {USSR: 0}
steps:
  - note: 28 for territory and 9 for Novosibirsk.
    end_turn:
    expect: {treasuries: {USSR: 37}}
  - edit.clear: sz125
  - edit.treasury: [USSR, 0]
  - note: 5 more for lend-lease.
    edit.turn: [USSR, income]
    expect: {treasuries: {USSR: 42}}
---
title: The Soviet Union gets 3 for each Axis or pro-Axis territory in its own hands
variant: europe1940
rules: [europe1940.objective.ussr_spread]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  wars: [[Germany, USSR]]
  owners: {Poland: USSR, Sicily: USSR, Finland: USSR, Romania: UK, Greece: USSR}
  treasuries: {USSR: 0}
steps:
  - note: 34 for territory, 14 for Novosibirsk and lend-lease, and 9 for three of the four.
    end_turn:
    expect: {treasuries: {USSR: 57}}
---
title: A strict neutral that turned pro-Axis earns the Soviet Union no bonus
variant: europe1940
rules: [europe1940.ruling.objective_spread_scope]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  wars: [[Germany, USSR]]
  owners: {Afghanistan: Pro-Axis neutrals}
  units: {Afghanistan: null, Kazakhstan: {USSR: 1 infantry}}
  treasuries: {USSR: 0}
steps:
  - move: [1 infantry, Kazakhstan, Afghanistan]
  - end_turn:
    expect: {owners: {Afghanistan: USSR}, treasuries: {USSR: 42}}
---
title: Berlin pays the Soviet Union 10, once in the game
variant: europe1940
rules: [europe1940.objective.ussr_berlin]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  wars: [[Germany, USSR]]
  owners: {Germany: UK}
  treasuries: {USSR: 0}
steps:
  - note: A British Berlin pays nothing.
    end_turn:
    expect: {treasuries: {USSR: 42}}
  - edit.owner: [Germany, USSR]
  - edit.treasury: [USSR, 0]
  - note: 33 for territory, 14 as before, 3 for German land and 10 for Berlin.
    edit.turn: [USSR, income]
    expect: {treasuries: {USSR: 60}}
  - edit.treasury: [USSR, 0]
  - note: The 10 is not paid again.
    edit.turn: [USSR, income]
    expect: {treasuries: {USSR: 50}}
  - edit.owner: [Germany, Germany]
  - edit.treasury: [USSR, 0]
  - note: Berlin is lost.
    edit.turn: [USSR, income]
    expect: {treasuries: {USSR: 42}}
  - edit.owner: [Germany, USSR]
  - edit.treasury: [USSR, 0]
  - note: Nor is it paid for taking Berlin twice.
    edit.turn: [USSR, income]
    expect: {treasuries: {USSR: 50}}
---
title: The 10 for Berlin waits until Moscow is free
variant: europe1940
rules: [europe1940.ruling.berlin_bonus_timing]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  wars: [[Germany, USSR]]
  owners: {Germany: USSR, Russia: Germany}
  treasuries: {USSR: 0}
steps:
  - note: Nothing is collected.
    end_turn:
    expect: {treasuries: {USSR: 0}}
  - edit.owner: [Russia, USSR]
  - edit.treasury: [USSR, 0]
  - note: 33 for territory, 14 for Novosibirsk and lend-lease, 3 for German land and 10 for Berlin.
    edit.turn: [USSR, income]
    expect: {treasuries: {USSR: 60}}
---
title: At war, the United States gets 20 for its two home territories
variant: europe1940
rules: [europe1940.objective.us_homeland]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  treasuries: {US: 0}
steps:
  - note: At peace there is only territory.
    end_turn:
    expect: {treasuries: {US: 35}}
  - edit.war: [Italy, US]
  - edit.treasury: [US, 0]
  - note: 20 for the homeland and 5 for the Americas.
    edit.turn: [US, income]
    expect: {treasuries: {US: 60}}
  - edit.owner: [Central United States, Italy]
  - edit.treasury: [US, 0]
  - note: 23 for territory and 5 for the Americas.
    edit.turn: [US, income]
    expect: {treasuries: {US: 28}}
---
title: At war, the United States gets 5 for Mexico, Central America and the West Indies together
variant: europe1940
rules: [europe1940.objective.us_americas]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  treasuries: {US: 0}
steps:
  - note: At peace there is only territory.
    end_turn:
    expect: {treasuries: {US: 35}}
  - edit.war: [Germany, US]
  - edit.owner: [Greenland, Germany]
  - edit.treasury: [US, 0]
  - note: 20 for the homeland and 5 for the Americas.
    edit.turn: [US, income]
    expect: {treasuries: {US: 60}}
  - edit.owner: [West Indies, Germany]
  - edit.treasury: [US, 0]
  - note: 34 for territory and 20 for the homeland.
    edit.turn: [US, income]
    expect: {treasuries: {US: 54}}
  - edit.owner: [West Indies, US]
  - edit.owner: [Central America, Germany]
  - edit.treasury: [US, 0]
  - note: The same without Central America.
    edit.turn: [US, income]
    expect: {treasuries: {US: 54}}
  - edit.owner: [Central America, US]
  - edit.owner: [South Eastern Mexico, Germany]
  - edit.treasury: [US, 0]
  - note: The same without Mexico.
    edit.turn: [US, income]
    expect: {treasuries: {US: 54}}
---
title: Britain gets 5 only while it holds every original territory, worthless ones too
variant: europe1940
rules: [europe1940.objective.uk_empire]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners: {France: Germany}
  treasuries: {UK: 0}
steps:
  - note: 29 for territory and 5 for the empire.
    end_turn:
    expect: {treasuries: {UK: 34}}
  - edit.owner: [Newfoundland, Germany]
  - edit.treasury: [UK, 0]
  - note: Newfoundland is worth 0, and still spoils it.
    edit.turn: [UK, income]
    expect: {treasuries: {UK: 29}}
---
title: Only Allied surface warships spoil the Mediterranean for Italy
variant: europe1940
rules: [europe1940.objective.italy_sea]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  units:
    sz96: {UK: "1 submarine, 1 transport", Germany: 1 cruiser}
    sz91: {UK: 1 cruiser}
    sz100: {UK: 1 cruiser}
  treasuries: {Italy: 0}
steps:
  - note: 10 for territory and 5 for the sea.
    end_turn:
    expect: {treasuries: {Italy: 15}}
  - edit.add: [1 carrier, sz92, France]
  - edit.treasury: [Italy, 0]
  - note: A carrier is a surface warship.
    edit.turn: [Italy, income]
    expect: {treasuries: {Italy: 10}}
---
title: A neutral power is no Ally in the Mediterranean until it fights anyone
variant: europe1940
rules: [europe1940.ruling.objective_neutral_ships]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  units: {sz96: {USSR: 1 cruiser, US: 1 cruiser}}
  treasuries: {Italy: 0}
steps:
  - note: 10 for territory and 5 for the sea.
    end_turn:
    expect: {treasuries: {Italy: 15}}
  - edit.war: [Germany, USSR]
  - edit.treasury: [Italy, 0]
  - note: The Soviet cruiser now counts.
    edit.turn: [Italy, income]
    expect: {treasuries: {Italy: 10}}
---
title: Italy gets 5 when the Axis holds three of its four prizes
variant: europe1940
rules: [europe1940.objective.italy_empire]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  owners: {Gibraltar: Germany, Southern France: Germany}
  treasuries: {Italy: 0}
steps:
  - note: 10 for territory and 5 for the sea.
    end_turn:
    expect: {treasuries: {Italy: 15}}
  - edit.owner: [Greece, Germany]
  - edit.treasury: [Italy, 0]
  - note: Three of the four.
    edit.turn: [Italy, income]
    expect: {treasuries: {Italy: 20}}
  - edit.owner: [Egypt, Germany]
  - edit.treasury: [Italy, 0]
  - note: The fourth adds nothing.
    edit.turn: [Italy, income]
    expect: {treasuries: {Italy: 20}}
  - edit.owner: [Gibraltar, UK]
  - edit.treasury: [Italy, 0]
  - note: Any three will do.
    edit.turn: [Italy, income]
    expect: {treasuries: {Italy: 20}}
  - edit.owner: [Greece, Pro-Axis neutrals]
  - edit.treasury: [Italy, 0]
  - note: Leaning is not control.
    edit.turn: [Italy, income]
    expect: {treasuries: {Italy: 15}}
---
title: Italy gets 5 when the Axis holds all of North Africa
variant: europe1940
rules: [europe1940.objective.italy_africa]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  owners: {Morocco: Germany, Algeria: Germany, Tunisia: Germany}
  treasuries: {Italy: 0}
steps:
  - note: 10 for territory and 5 for the sea.
    end_turn:
    expect: {treasuries: {Italy: 15}}
  - edit.owner: [Alexandria, Italy]
  - edit.treasury: [Italy, 0]
  - note: Alexandria completes it.
    edit.turn: [Italy, income]
    expect: {treasuries: {Italy: 20}}
---
title: Italy gets 2 for each oil territory in its own hands
variant: europe1940
rules: [europe1940.objective.italy_oil]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  owners: {Iraq: Germany, Northwest Persia: Italy, Eastern Persia: Italy}
  treasuries: {Italy: 0}
steps:
  - note: 10 for territory, 5 for the sea and 2 for oil.
    end_turn:
    expect: {treasuries: {Italy: 17}}
  - edit.owner: [Iraq, Italy]
  - edit.owner: [Persia, Italy]
  - edit.treasury: [Italy, 0]
  - note: 14 for territory, 5 for the sea and 6 for oil.
    edit.turn: [Italy, income]
    expect: {treasuries: {Italy: 25}}
