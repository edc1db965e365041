title: A fighter reaches 2 spaces to fight and a jet 3, in one order or several
variant: classic_house
rules: [classic_house.air.combat_range]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: "3 fighters, 2 jets"}
    Karelia: {USSR: 1 infantry}
    Russia: {USSR: 1 infantry}
    Novosibirsk: {USSR: 1 infantry}
steps:
  - {move: [1 fighter, Germany, Russia], refused: classic_house.air.combat_range}
  - {move: [1 jet, Germany, Novosibirsk], refused: classic_house.air.combat_range}
  - move: [1 fighter, Germany, Karelia]
  - {move: [1 fighter, Karelia, Russia], refused: classic_house.air.combat_range}
  - move: [1 jet, Germany, Russia]
    expect: {battles: [Karelia S.S.R., Russia]}
---
title: A fighter that flew 1 space to its battle still has only 2 to land, and an idle one has 4
variant: classic_house
rules: [classic_house.air.return_range, classic_house.air.rebase]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Eastern Europe: {Germany: "3 fighters, 1 tank"}
    Karelia: {USSR: 1 infantry}
steps:
  - move: ["1 fighter, 1 tank", Eastern Europe, Karelia]
  - resolve: [Karelia, "1 fighter, 1 tank"]
  - skip_to: noncombat_move
  - {move: [1 fighter, Karelia, Western Europe, Germany], refused: classic_house.air.return_range}
  - move: [1 fighter, Karelia, Germany]
  - {move: [1 fighter, Eastern Europe, Algeria, [Germany, Western Europe, North Sea Zone, Eire Sea Zone, West Spain Sea Zone]], refused: classic_house.air.rebase}
  - move: [1 fighter, Eastern Europe, Algeria, [Germany, Western Europe, West Spain Sea Zone]]
    expect: {units: {Algeria: {Germany: 1 fighter}, Germany: {Germany: 1 fighter}}}
---
title: A fighter that flew its full 2 spaces out has 2 more to land
variant: classic_house
rules: [classic_house.air.return_range]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: 1 fighter}
    Karelia: {USSR: 1 infantry}
steps:
  - move: [1 fighter, Germany, Karelia]
  - resolve: [Karelia, 1 fighter]
  - skip_to: noncombat_move
  - move: [1 fighter, Karelia, Southern Europe]
    expect: {units: {Southern Europe: {Germany: 1 fighter}}}
---
title: With Long Range Aircraft a fighter flies 3 out and 3 back, and an airlift goes 6
variant: classic_house
rules: [classic_house.tech.long_range, classic_house.ruling.return_leg]
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [long_range_aircraft]}
  owners: {Yakut: Germany, Soviet Far East: Germany}
  units:
    Germany: {Germany: "1 fighter, 1 air transport, 1 infantry"}
    Russia: {USSR: 1 infantry}
    Novosibirsk: {USSR: 1 infantry}
steps:
  - {move: [1 fighter, Germany, Novosibirsk], refused: classic_house.air.combat_range}
  - move: [1 fighter, Germany, Russia]
  - resolve: [Russia, 1 fighter]
  - skip_to: noncombat_move
  - {move: [1 fighter, Russia, Western Europe, Germany], refused: classic_house.air.return_range}
  - move: [1 fighter, Russia, Germany]
  - airlift: [1 infantry, Germany, Soviet Far East]
    expect: {units: {Soviet Far East: {Germany: "1 infantry, 1 air transport"}, Germany: {Germany: 1 fighter}}}
---
title: Long Range Aircraft adds 2 to the move of every kind of aircraft
variant: classic_house
rules: [classic_house.tech.long_range]
position:
  board: empty
  power: Germany
  phase: noncombat_move
  technologies: {Germany: [long_range_aircraft]}
  owners: {Soviet Far East: Germany, Alaska: Germany, Japan: Germany}
  units:
    Germany: {Germany: "1 fighter, 1 bomber, 1 jet, 1 heavy bomber"}
steps:
  - {move: [1 bomber, Germany, Japan], refused: classic_house.air.rebase}
  - move: ["1 fighter, 1 bomber", Germany, Soviet Far East]
  - move: ["1 jet, 1 heavy bomber", Germany, Japan]
    expect: {units: {Germany: null}}
---
title: An aircraft flies over guns and fighters unharmed, to a battle and when rebasing
variant: classic_house
rules: [classic_house.air.free_overflight]
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Novosibirsk: Germany}
  units:
    Eastern Europe: {Germany: 2 fighters}
    Karelia: {USSR: 2 fighters}
    Caucasus: {USSR: 1 infantry}
steps:
  - load_dice: 1 1 1 1 1 1  # so that any shot at them would hit
  - move: [1 fighter, Eastern Europe, Caucasus, Karelia]
    expect: {battles: [Caucasus], has: {Karelia: {USSR: 1 AA gun}, Caucasus: {Germany: 1 fighter}}}
  - resolve: [Caucasus, 1 fighter]
  - skip_to: noncombat_move
  - move: [1 fighter, Eastern Europe, Novosibirsk, [Karelia, Russia]]
  - skip_to: mobilize
    expect: {has: {Novosibirsk: {Germany: 1 fighter}}, not_in_log: [intercept, Germany loses]}
---
title: Aircraft land where their side ruled as the turn began, and fighters also on a carrier
variant: classic_house
rules: [classic_house.base.landing]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine: {Germany: "1 infantry, 2 fighters, 1 bomber"}
    Black Sea Zone: {Germany: 1 carrier}
steps:
  - move: [1 infantry, Ukraine, Caucasus]
  - skip_to: noncombat_move
    expect: {owners: {Caucasus: Germany}}
  - {move: [1 fighter, Ukraine, Caucasus], refused: classic_house.base.landing}
  - {move: [1 fighter, Ukraine, Karelia], refused: classic_house.base.landing}
  - {move: [1 fighter, Ukraine, Baltic Sea Zone], refused: classic_house.base.landing}
  - {move: [1 bomber, Ukraine, Black Sea Zone], refused: classic_house.base.landing}
  - move: [1 fighter, Ukraine, Black Sea Zone]
  - end_phase:
    expect: {units: {Black Sea Zone: {Germany: "1 carrier, 1 fighter"}}}
---
title: A fighter whose carrier is sunk, with no land in range, is lost
variant: classic_house
rules: [classic_house.base.landing]
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    East Pacific Sea Zone: {Japan: "1 carrier, 1 fighter"}
    South Pacific Sea Zone: {US: 1 destroyer}
steps:
  - move: ["1 carrier, 1 fighter", East Pacific Sea Zone, South Pacific Sea Zone]
  - resolve: [South Pacific Sea Zone, 1 fighter]
  - skip_to: noncombat_move
  - edit.owner: [Solomon Islands, US]
  - end_phase:
    expect: {units: {South Pacific Sea Zone: null}, log: with nowhere to land}
---
title: A fighter sets out only if it could land, and counts on its carrier where that may end
variant: classic_house
rules: [classic_house.base.no_suicide, classic_house.base.carrier_launch]
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Hawaii Sea Zone: {Japan: "1 carrier, 2 fighters"}
    Peru Sea Zone: {US: 1 transport}
    West Panama Sea Zone: {US: 1 transport}
    Western US Sea Zone: {US: 1 destroyer}
steps:
  - {move: [1 fighter, Hawaii Sea Zone, Peru Sea Zone], refused: classic_house.air.combat_range}
  - move: [1 carrier, Hawaii Sea Zone, Western US Sea Zone]
    expect: {has: {Hawaii Sea Zone: {Japan: 2 fighters}}}
  - move: [2 fighters, Hawaii Sea Zone, West Panama Sea Zone]
  - resolve: [Western US Sea Zone, 1 carrier]
  - resolve: [West Panama Sea Zone, 2 fighters]
  - skip_to: noncombat_move
  - end_phase:
    expect: {units: {Western US Sea Zone: {Japan: "1 carrier, 2 fighters"}}}
---
title: A carrier cannot sail off to fight if that leaves its fighters no landing place
variant: classic_house
rules: [classic_house.base.no_suicide]
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Hawaii Sea Zone: {Japan: "1 carrier, 1 fighter"}
    West Panama Sea Zone: {US: 1 transport}
    Alaska Sea Zone: {US: 1 destroyer}
steps:
  - move: [1 carrier, Hawaii Sea Zone, Alaska Sea Zone]
  - {move: [1 fighter, Hawaii Sea Zone, West Panama Sea Zone], refused: classic_house.base.no_suicide}
  - undo
  - move: [1 fighter, Hawaii Sea Zone, West Panama Sea Zone]
  - {move: [1 carrier, Hawaii Sea Zone, Alaska Sea Zone], refused: classic_house.base.no_suicide}
---
title: A carrier holds two fighters or jets, and no other aircraft
variant: classic_house
rules: [classic_house.base.carrier_capacity, classic_house.ruling.new_unit_roles]
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    United Kingdom: {UK: "2 fighters, 1 jet, 1 bomber, 1 heavy bomber, 1 air transport"}
    North Sea Zone: {UK: 1 carrier}
steps:
  - {move: [1 bomber, United Kingdom, North Sea Zone], refused: classic_house.base.landing}
  - {move: [1 heavy bomber, United Kingdom, North Sea Zone], refused: classic_house.base.landing}
  - {move: [1 air transport, United Kingdom, North Sea Zone], refused: classic_house.base.landing}
  - move: ["1 fighter, 1 jet", United Kingdom, North Sea Zone]
  - {move: [1 fighter, United Kingdom, North Sea Zone], refused: classic_house.base.landing}
  - end_phase:
    expect: {units: {North Sea Zone: {UK: "1 carrier, 1 fighter, 1 jet"}}}
---
title: No fighter waits at sea for a carrier that is only bought
variant: classic_house
rules: [classic_house.base.no_new_fighters_on_carriers]
position:
  board: empty
  power: UK
  phase: purchase
  units:
    United Kingdom: {UK: 1 fighter}
steps:
  - buy: 1 carrier
  - skip_to: noncombat_move
  - {move: [1 fighter, United Kingdom, North Sea Zone], refused: classic_house.base.landing}
---
title: A rebasing fighter goes round a neutral, though the way is longer
variant: classic_house
rules: [classic_house.air.rebase]
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    Gibraltar: {UK: 1 fighter}
steps:
  - move: [1 fighter, Gibraltar, United Kingdom]
    expect: {owners: {Spain: Neutrals}, units: {United Kingdom: {UK: 1 fighter}}}
---
title: An air transport takes one infantry up to 2 spaces into battle, and a bomber takes none
variant: classic_house
rules: [classic_house.para.carry, classic_house.air.combat_range]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: "3 infantry, 1 tank, 1 artillery, 1 air transport, 1 bomber"}
    Karelia: {USSR: 1 infantry}
    Russia: {USSR: 1 infantry}
steps:
  - {airlift: [1 infantry, Germany, Russia], refused: classic_house.air.combat_range}
  - {airlift: [2 infantry, Germany, Karelia], refused: classic_house.para.carry}
  - {airlift: [1 tank, Germany, Karelia], refused: classic_house.para.carry}
  - {airlift: [1 artillery, Germany, Karelia], refused: classic_house.para.carry}
  - {airlift: [1 infantry, Germany, Western Europe], refused: classic_house.para.carry}
  - airdrop: [1 infantry, Germany, Karelia]
    expect: {has: {Karelia: {Germany: "1 air transport, 1 infantry"}}, battles: [Karelia S.S.R.]}
  - {airlift: [1 infantry, Germany, Karelia], refused: classic_house.para.carry}
---
title: Paratroops may be sent alone against an empty territory
variant: classic_house
rules: [classic_house.para.carry]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Eastern Europe: {Germany: "1 infantry, 1 air transport"}
steps:
  - airlift: [1 infantry, Eastern Europe, Caucasus]
  - skip_to: noncombat_move
    expect: {owners: {Caucasus: Germany}}
---
title: A rebasing air transport takes one infantry up to 4 spaces
variant: classic_house
rules: [classic_house.para.airlift]
position:
  board: empty
  power: Germany
  phase: noncombat_move
  owners: {Novosibirsk: Germany, Yakut: Germany}
  units:
    Germany: {Germany: "2 infantry, 1 air transport"}
steps:
  - {airlift: [1 infantry, Germany, Yakut], refused: classic_house.air.rebase}
  - {airlift: [2 infantry, Germany, Novosibirsk], refused: classic_house.para.carry}
  - airlift: [1 infantry, Germany, Novosibirsk]
    expect: {units: {Novosibirsk: {Germany: "1 infantry, 1 air transport"}}}
  - {move: [1 infantry, Novosibirsk, Yakut], refused: classic_house.base.noncombat}
---
title: A noncombat drop reinforces land taken this turn, and the aircraft flies up to 2 spaces home
variant: classic_house
rules: [classic_house.para.noncombat_drop, classic_house.ruling.noncombat_drop]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine: {Germany: 1 infantry}
    Eastern Europe: {Germany: "2 infantry, 1 air transport"}
steps:
  - move: [1 infantry, Ukraine, Caucasus]
  - skip_to: noncombat_move
  - {airlift: [1 infantry, Eastern Europe, Caucasus], refused: classic_house.base.landing}
  - {airdrop: [1 infantry, Eastern Europe, Karelia], refused: classic_house.ruling.noncombat_drop}
  - {airdrop: [1 infantry, Eastern Europe, Libya], refused: classic_house.ruling.noncombat_drop}
  - {airdrop: [2 infantry, Eastern Europe, Caucasus], refused: classic_house.para.carry}
  - airdrop: [1 infantry, Eastern Europe, Caucasus]
    expect: {units: {Caucasus: {Germany: "2 infantry, 1 air transport"}}}
  - {move: [1 air transport, Caucasus, Germany], refused: classic_house.air.return_range}
  - move: [1 air transport, Caucasus, Eastern Europe]
    expect: {units: {Caucasus: {Germany: 2 infantry}}}
---
title: SS Troops blitz and may be airlifted, but never jump
variant: classic_house
rules: [classic_house.unit.ss_troops, classic_house.ruling.noncombat_drop]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine: {Germany: "2 SS troops, 1 air transport"}
steps:
  - {airlift: [1 SS troop, Ukraine, Karelia], refused: classic_house.unit.ss_troops}
  - move: [1 SS troop, Ukraine, Persia, Caucasus]
    expect: {owners: {Caucasus: Germany}, units: {Persia: {Germany: 1 SS troop}}}
  - skip_to: noncombat_move
  - {airdrop: [1 SS troop, Ukraine, Caucasus], refused: classic_house.unit.ss_troops}
  - airlift: [1 SS troop, Ukraine, Germany]
    expect: {units: {Germany: {Germany: "1 SS troop, 1 air transport"}}}
---
title: The other elite infantry can be paratroops
variant: classic_house
rules: [classic_house.unit.ss_troops]
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: "1 commando, 1 air transport"}
steps:
  - airlift: [1 commando, United Kingdom, Finland-Norway]
    expect: {has: {Finland-Norway: {UK: 1 commando}}}
