variant: classic_house
title: Each power pays its own price, and only for units that it can have
rules: [classic_house.unit.stats, classic_house.base.purchase]
position: {power: Germany, phase: purchase}
steps:
  - {buy: 1 marine, refused: classic_house.unit.stats}
  - {buy: "1 tank, 1 panzer, 1 sub", expect: {treasuries: {Germany: 18}, has: {Germany: {Germany: 0 panzers}}}}
  - {buy: 1 battleship, refused: classic_house.base.purchase}
  - {end_turn: null, expect: {treasuries: {Germany: 50}, has: {Germany: {Germany: 1 panzer}}}}
  - edit.turn: [US, purchase]
  - {buy: 1 panzer, refused: classic_house.unit.stats}
  - {buy: "1 tank, 1 sub", expect: {treasuries: {US: 22}}}
---
variant: classic_house
title: Four units wait for their technology
rules:
  - classic_house.unit.needs_technology
  - classic_house.tech.artillery
  - classic_house.ruling.heavy_artillery
position: {power: UK, phase: purchase, treasuries: {UK: 42}}
steps:
  - {buy: 1 artillery, refused: classic_house.unit.needs_technology}
  - {buy: 1 jet, refused: classic_house.unit.needs_technology}
  - {buy: 1 heavy bomber, refused: classic_house.unit.needs_technology}
  - {buy: 1 supersub, refused: classic_house.unit.needs_technology}
  - edit.tech: [UK, artillery]
  - {buy: 1 jet, refused: classic_house.unit.needs_technology}
  - edit.tech: [UK, jets]
  - edit.tech: [UK, heavy bombers]
  - edit.tech: [UK, supersubs]
  - {buy: "1 heavy artillery, 1 jet, 1 heavy bomber, 1 supersub", expect: {treasuries: {UK: 0}}}
  - skip_to: mobilize
  - {place: [1 artillery, India], refused: classic_house.build.needs_installation}
  - {place: [1 artillery, United Kingdom], expect: {has: {United Kingdom: {UK: 1 artillery}}}}
---
variant: classic_house
title: A transport carries two artillery, which do not help infantry
rules: [classic_house.tech.artillery, classic_house.ruling.heavy_artillery]
exact_dice: true
position:
  power: Japan
  phase: combat_move
  units: {Manchuria: {Japan: "1 infantry, 1 artillery"}, China: {US: 1 infantry}}
  add: {Japan: {Japan: 3 artillery}}
steps:
  - move: ["1 infantry, 1 artillery", Manchuria, China]
  - note: The infantry's 2 would hit with support. The artillery misses, and the defender hits twice in two rounds.
    dice: 2 6 1 6 1
    fight:
    expect: {units: {China: {US: 1 infantry}}}
  - skip_to: noncombat_move
  - {move: [3 artillery, Japan, Japan Sea Zone], refused: true}
  - move: [2 artillery, Japan, Japan Sea Zone]
    expect: {has: {Japan: {Japan: 1 artillery}}}
---
variant: classic_house
title: The limit counts units in play, at sea and on order
rules: [classic_house.unit.max]
position:
  power: Germany
  phase: purchase
  technologies: {Germany: [jets]}
  treasuries: {Germany: 99}
  add: {Baltic Sea Zone: {Germany: 1 panzer}, Libya: {Germany: 3 jets}, Japan: {Japan: 4 jets}}
steps:
  - {buy: 2 panzers, refused: classic_house.unit.max}
  - buy: 1 panzer, 1 jet
  - {buy: 1 panzer, refused: classic_house.unit.max}
  - {buy: 1 jet, refused: classic_house.unit.max}
---
variant: classic_house
title: Ordinary units have no limit
rules: [classic_house.ruling.no_markers]
position: {power: Germany, phase: purchase, add: {Libya: {Germany: "200 tanks, 200 infantry"}}}
steps:
  - {buy: "1 tank, 1 infantry", expect: {treasuries: {Germany: 25}}}
---
variant: classic_house
title: Elite infantry appear in the capital and use its levy
rules: [classic_house.unit.elite_placement, classic_house.ruling.elite_limit]
position: {power: USSR, phase: purchase}
steps:
  - buy: 2 home guards, 6 infantry
  - skip_to: mobilize
  - {place: [1 home guard, Caucasus], refused: classic_house.unit.elite_placement}
  - {place: [3 infantry, Russia], refused: classic_house.unit.elite_placement}
  - place: [2 home guards, Russia]
  - {place: [3 infantry, Russia], refused: classic_house.build.infantry_limit}
  - place: [2 infantry, Russia]
  - end_turn
  - edit.turn: [USSR, purchase]
  - {buy: 1 home guard, refused: classic_house.unit.max}
  - edit.remove: [1 home guard, Russia]
  - buy: 1 home guard
  - {end_turn: null, expect: {has: {Russia: {USSR: 2 home guards}}}}
---
variant: classic_house
title: Each kind of unit needs its own kind of installation
rules: [classic_house.build.needs_installation]
position: {power: Germany, phase: purchase}
steps:
  - buy: 1 tank, 1 panzer, 1 fighter, 1 air transport, 1 sub
  - skip_to: mobilize
  - {place: [1 tank, Southern Europe], refused: classic_house.build.needs_installation}
  - {place: [1 panzer, Western Europe], refused: classic_house.build.needs_installation}
  - {place: [1 fighter, Western Europe], refused: classic_house.build.needs_installation}
  - {place: [1 air transport, Eastern Europe], refused: classic_house.build.needs_installation}
  - {place: [1 sub, Black Sea Zone], refused: classic_house.build.port_zones}
  - place: ["1 fighter, 1 air transport", Southern Europe]
    expect: {has: {Southern Europe: {Germany: "1 fighter, 1 air transport"}}}
---
variant: classic_house
title: A factory builds half of the value rounded up, and more cannot be bought
rules: [classic_house.build.capacity, classic_house.ruling.over_capacity]
position: {power: USSR, phase: purchase, treasuries: {USSR: 99}}
steps:
  - {buy: 7 tanks, refused: classic_house.ruling.over_capacity}
  - buy: 6 tanks
  - {buy: 1 tank, refused: classic_house.ruling.over_capacity}
  - {buy: 5 fighters, refused: classic_house.ruling.over_capacity}
  - {buy: 4 subs, refused: classic_house.ruling.over_capacity}
  - skip_to: mobilize
  - {place: [3 tanks, Karelia], refused: classic_house.build.capacity}
  - {place: [5 tanks, Russia], refused: classic_house.build.capacity}
  - place: [2 tanks, Karelia]
  - {place: [4 tanks, Russia], expect: {has: {Russia: {USSR: 6 tanks}}}}
---
variant: classic_house
title: Infantry come from home territories only, half of the value rounded down
rules: [classic_house.build.infantry_where, classic_house.build.infantry_limit]
position: {power: Germany, phase: purchase, owners: {Caucasus: Germany}, units: {Caucasus: null}}
steps:
  - buy: 6 infantry
  - skip_to: mobilize
  - {place: [1 infantry, Caucasus], refused: classic_house.build.infantry_where}
  - {place: [1 infantry, Libya], refused: classic_house.build.infantry_limit}
  - {place: [2 infantry, Ukraine], refused: classic_house.build.infantry_limit}
  - {place: [1 infantry, Ukraine], expect: {has: {Ukraine: {Germany: 5 infantry}}}}
  - {place: [1 infantry, Ukraine], refused: classic_house.build.infantry_limit}
  - {place: [3 infantry, Western Europe], expect: {has: {Western Europe: {Germany: 7 infantry}}}}
---
variant: classic_house
title: One port serves all of its zones, and each installation has its own room
rules: [classic_house.build.port_zones, classic_house.ruling.one_of_each]
position: {power: US, phase: purchase, treasuries: {US: 200}}
steps:
  - {build: [port, Western US], refused: classic_house.ruling.one_of_each}
  - {build: [port, Sinkiang], refused: classic_house.ruling.one_of_each}
  - build: [tank factory, Sinkiang]
  - {build: [tank factory, Sinkiang], refused: classic_house.ruling.one_of_each}
  - build: [plane factory, Sinkiang]
  - buy: 6 subs, 5 tanks, 5 fighters, 5 infantry
  - skip_to: mobilize
  - place: [2 subs, Western US Sea Zone]
  - {place: [4 subs, Gulf of Mexico Sea Zone], refused: classic_house.build.capacity}
  - {place: [3 subs, Gulf of Mexico Sea Zone], expect: {units: {Gulf of Mexico Sea Zone: {US: 3 subs}}}}
  - place: ["5 tanks, 5 fighters, 5 infantry", Western US]
    expect: {has: {Western US: {US: "5 tanks, 6 fighters, 7 infantry"}}}
---
variant: classic_house
title: Installations in India, and none in Gibraltar
rules:
  - classic_house.installation.cost
  - classic_house.installation.where
  - classic_house.example.installation_prices
  - classic_house.ruling.build_timing
position: {power: UK, phase: purchase, owners: {Libya: UK}, units: {Libya: null}, treasuries: {UK: 60}}
steps:
  - {build: [tank factory, India], expect: {treasuries: {UK: 48}, has: {India: {UK: 0 tank factories}}}}
  - {build: [AA gun, India], expect: {treasuries: {UK: 42}}}
  - {build: [plane factory, India], expect: {treasuries: {UK: 30}}}
  - {build: [port, Libya], expect: {treasuries: {UK: 26}}}
  - {build: [AA gun, Gibraltar], refused: classic_house.installation.where}
  - {build: [AA gun, Alaska], refused: classic_house.installation.where}
  - {buy: 1 port, refused: classic_house.installation.cost}
  - buy: 1 tank
  - skip_to: mobilize
  - place: [1 tank, India]
    refused: classic_house.base.new_factory_delay
    expect: {has: {India: {UK: "1 tank factory, 1 AA gun"}, Libya: {UK: 1 port}}}
  - end_turn
  - edit.turn: [UK, purchase]
  - buy: 3 tanks
  - skip_to: mobilize
  - {place: [3 tanks, India], refused: classic_house.build.capacity}
  - place: [2 tanks, India]
---
variant: classic_house
title: Guns neither move nor board
rules: [classic_house.installation.fixed]
position: {power: Germany, phase: noncombat_move}
steps:
  - {move: [1 AA gun, Germany, Eastern Europe], refused: true}
  - {move: [1 AA gun, Germany, Baltic Sea Zone], refused: true}
  - {move: [1 tank factory, Germany, Eastern Europe], refused: true}
---
variant: classic_house
title: Land retaken this turn builds nothing, and an ally's factory never does
rules: [classic_house.base.new_factory_delay, classic_house.ruling.build_timing]
position:
  power: USSR
  phase: purchase
  owners: {Karelia: Germany}
  units: {Karelia: null}
steps:
  - buy: 1 tank, 1 infantry, 1 sub
  - skip_to: combat_move
  - move: [1 infantry, Russia, Karelia]
  - {skip_to: mobilize, expect: {owners: {Karelia: USSR}}}
  - {place: [1 tank, Karelia], refused: classic_house.base.new_factory_delay}
  - {place: [1 infantry, Karelia], refused: classic_house.build.infantry_where}
  - {place: [1 sub, Karelia Sea Zone], refused: classic_house.build.port_zones}
  - {place: [1 tank, United Kingdom], refused: classic_house.base.new_factory_delay}
---
variant: classic_house
title: Enemy warships keep new ships out of a zone, and transports do not
rules: [classic_house.base.no_build_in_enemy_zone, classic_house.ruling.build_beside_transports]
position:
  power: US
  phase: purchase
  units: {Western US Sea Zone: {Japan: 1 sub}, Eastern US Sea Zone: {Germany: 1 transport}}
steps:
  - buy: 1 destroyer
  - skip_to: mobilize
  - {place: [1 destroyer, Western US Sea Zone], refused: classic_house.base.no_build_in_enemy_zone}
  - {place: [1 destroyer, Eastern US Sea Zone], expect: {has: {Eastern US Sea Zone: {US: 1 destroyer}}}}
---
variant: classic_house
title: By option, ships are built beside the enemy
rules: [classic_house.base.no_build_in_enemy_zone]
options: {build_beside_enemies: true}
position: {power: US, phase: purchase, units: {Western US Sea Zone: {Japan: 1 sub}}}
steps:
  - buy: 1 destroyer
  - skip_to: mobilize
  - {place: [1 destroyer, Western US Sea Zone], expect: {has: {Western US Sea Zone: {US: 1 destroyer}}}}
---
variant: classic_house
title: A ship whose ports are all blockaded is lost with its price
rules: [classic_house.base.unplaced_lost]
position:
  power: Japan
  phase: purchase
  units: {Japan Sea Zone: {US: 1 destroyer}, Philippines Sea Zone: {US: 1 destroyer}}
steps:
  - buy: 1 sub
  - end_turn:
    expect:
      treasuries: {Japan: 44}
      units: {Japan Sea Zone: {US: 1 destroyer}, Philippines Sea Zone: {US: 1 destroyer}}
      log: the money is lost
---
variant: classic_house
title: A new fighter cannot go on a carrier
rules: [classic_house.base.no_new_fighters_on_carriers]
position: {power: Japan, phase: purchase, add: {Japan Sea Zone: {Japan: 1 carrier}}}
steps:
  - buy: 1 fighter
  - skip_to: mobilize
  - {place: [1 fighter, Japan Sea Zone], refused: classic_house.base.no_new_fighters_on_carriers}
---
variant: classic_house
title: A bid pays the power's own prices and keeps to the limits
rules: [classic_house.ruling.bid]
options: {bids: {Germany: 20}}
steps:
  - {place: [3 panzers, Libya], refused: classic_house.unit.max}
  - {place: [1 AA gun, Libya], refused: classic_house.installation.cost}
  - {place: [2 panzers, Libya], expect: {treasuries: {Germany: 42}, has: {Libya: {Germany: 2 panzers}}}}
