title: The map joins east to west, and an island is a space apart from its sea zone
variant: classic_house
rules: [classic_house.base.adjacency]
position:
  board: empty
  power: US
  phase: noncombat_move
  units:
    Western US: {US: "1 infantry, 2 fighters"}
    Hawaiian Islands: {US: 1 infantry}
steps:
  - {move: [1 infantry, Western US, Eastern Canada], refused: classic_house.unit.stats}
  - move: [1 infantry, Western US, Eastern US]
  - {move: [1 infantry, Hawaiian Islands, Midway], refused: classic_house.base.adjacency}
  - note: Western US, its sea zone, Hawaii's, the island, its sea zone again, Midway's and Midway make 6 steps.
    move: [1 fighter, Western US, Midway, Hawaiian Islands]
    refused: classic_house.air.rebase
  - move: [1 fighter, Western US, Midway]
    expect: {log: by way of Western US Sea Zone and Midway Sea Zone, units: {Eastern US: {US: 1 infantry}}}
---
title: Land units attack only in the combat move, and stop where they meet the enemy
variant: classic_house
rules: [classic_house.base.land_combat_move]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine: {Germany: "2 tanks, 1 infantry"}
    Caucasus: {USSR: 1 infantry}
steps:
  - {move: [1 tank, Ukraine, Persia, Caucasus], refused: classic_house.base.blitz}
  - {move: [1 infantry, Ukraine, Eastern Europe], refused: classic_house.base.land_combat_move}
  - move: [1 tank, Ukraine, Caucasus]
  - {move: [1 tank, Caucasus, Persia], refused: classic_house.base.blitz}
  - resolve: [Caucasus, 1 tank]
  - skip_to: noncombat_move
  - {move: [1 infantry, Ukraine, Karelia], refused: classic_house.base.noncombat}
---
title: Tanks and panzers blitz, and an AA gun and a factory do not stop them
variant: classic_house
rules: [classic_house.base.blitz, classic_house.base.blitz_installations, classic_house.ruling.new_unit_roles]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine: {Germany: "1 tank, 1 panzer"}
    Russia: {USSR: 1 infantry}
steps:
  - move: [1 tank, Ukraine, Russia, Karelia]
    expect: {owners: {Karelia: Germany}, battles: [Russia]}
  - move: [1 panzer, Ukraine, Persia, Caucasus]
    expect: {owners: {Caucasus: Germany}, has: {Persia: {Germany: 1 panzer}}}
---
title: Units that rested may move through land taken this turn, and those that attacked may not move
variant: classic_house
rules: [classic_house.base.noncombat]
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Persia: Japan}
  units:
    Ukraine: {Germany: 2 tanks}
steps:
  - move: [1 tank, Ukraine, Caucasus]
  - skip_to: noncombat_move
  - {move: [1 tank, Caucasus, Ukraine], refused: classic_house.base.noncombat}
  - move: [1 tank, Ukraine, Persia, Caucasus]
    expect: {units: {Persia: {Germany: 1 tank}}}
---
title: British troops neither enter nor cross Soviet land, and British aircraft only fly over it
variant: classic_house
rules: [classic_house.sovereignty.soviet_soil]
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    Persia: {UK: "1 tank, 1 infantry, 2 fighters, 1 air transport"}
    Karelia Sea Zone: {UK: "1 transport, 1 infantry"}
    Ukraine: {Germany: 1 infantry}
steps:
  - {move: [1 tank, Persia, Ukraine, Caucasus], refused: classic_house.sovereignty.soviet_soil}
  - move: [1 fighter, Persia, Ukraine, Caucasus]
  - resolve: [Ukraine, 1 fighter]
  - skip_to: noncombat_move
  - {move: [1 infantry, Persia, Caucasus], refused: classic_house.sovereignty.soviet_soil}
  - {move: [1 fighter, Persia, Russia], refused: classic_house.sovereignty.soviet_soil}
  - {move: [1 infantry, Karelia Sea Zone, Karelia], refused: classic_house.sovereignty.soviet_soil}
  - {airdrop: [1 infantry, Persia, Kazakh], refused: classic_house.sovereignty.soviet_soil}
  - {airlift: [1 infantry, Persia, Kazakh], refused: classic_house.sovereignty.soviet_soil}
  - end_phase:
    expect: {has: {Persia: {UK: 2 fighters}}}
---
title: Soviet territory is whatever the Soviet Union holds now
variant: classic_house
rules: [classic_house.ruling.soviet_territory, classic_house.sovereignty.soviet_soil]
position:
  board: empty
  power: US
  phase: noncombat_move
  owners: {India: USSR, Novosibirsk: UK}
  units:
    Sinkiang: {US: 2 infantry}
steps:
  - {move: [1 infantry, Sinkiang, India], refused: classic_house.sovereignty.soviet_soil}
  - move: [1 infantry, Sinkiang, Novosibirsk]
    expect: {units: {Novosibirsk: {US: 1 infantry}}}
---
title: Soviet units may enter their allies' land
variant: classic_house
rules: [classic_house.ruling.soviet_territory]
position:
  board: empty
  power: USSR
  phase: noncombat_move
  units:
    Kazakh: {USSR: "1 infantry, 1 fighter"}
steps:
  - move: [1 infantry, Kazakh, Sinkiang]
  - move: [1 fighter, Kazakh, Persia]
    expect: {units: {Sinkiang: {USSR: 1 infantry}, Persia: {USSR: 1 fighter}}}
---
title: German and Japanese units share territories
variant: classic_house
rules: [classic_house.sovereignty.axis_share]
position:
  board: empty
  power: Germany
  phase: noncombat_move
  owners: {Caucasus: Japan}
  units:
    Caucasus: {Japan: 1 infantry}
    Ukraine: {Germany: "1 tank, 1 fighter"}
steps:
  - move: ["1 tank, 1 fighter", Ukraine, Caucasus]
  - end_phase:
    expect: {units: {Caucasus: {Japan: 1 infantry, Germany: "1 tank, 1 fighter"}}, owners: {Caucasus: Japan}}
---
title: The Allies share sea zones, and a Soviet port repairs a British battleship
variant: classic_house
rules: [classic_house.sovereignty.seas_and_ports]
position:
  board: empty
  power: USSR
  phase: purchase
  damage: {Karelia Sea Zone: {battleship: 1}}
  units:
    Karelia Sea Zone: {UK: 1 battleship, USSR: 1 submarine}
    North Sea Zone: {UK: 1 destroyer, US: 1 destroyer}
steps:
  - repair: Karelia Sea Zone
  - answer
  - skip_to: noncombat_move
  - move: [1 submarine, Karelia Sea Zone, North Sea Zone]
    expect: {units: {North Sea Zone: {UK: 1 destroyer, US: 1 destroyer, USSR: 1 submarine}}}
  - end_turn:
    expect: {damage: {Karelia Sea Zone: {battleship: 0}}}
---
title: No unit boards an ally's transport, carrier or air transport
variant: classic_house
rules: [classic_house.sovereignty.no_foreign_boarding]
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    United Kingdom: {UK: "1 infantry, 1 fighter", US: 1 air transport}
    North Sea Zone: {US: "1 transport, 1 carrier"}
steps:
  - {move: [1 infantry, United Kingdom, North Sea Zone], refused: classic_house.sovereignty.no_foreign_boarding}
  - {move: [1 fighter, United Kingdom, North Sea Zone], refused: true}
  - {airlift: [1 infantry, United Kingdom, Eastern Canada], refused: classic_house.para.carry}
---
title: With its consent, an ally takes over the units that board its ships, for good
variant: classic_house
rules: [classic_house.ruling.command_transfer, classic_house.sovereignty.no_foreign_boarding]
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    United Kingdom: {UK: "3 infantry, 1 fighter"}
    North Sea Zone: {US: "1 transport, 1 carrier"}
steps:
  - {transfer: [3 infantry, United Kingdom, US, North Sea Zone], refused: classic_house.ruling.command_transfer}
  - {transfer: [1 infantry, United Kingdom, US, Eire Sea Zone], refused: classic_house.ruling.command_transfer}
  - {transfer: [1 infantry, United Kingdom, Germany, North Sea Zone], refused: classic_house.ruling.command_transfer}
  - transfer: [2 infantry, United Kingdom, US, North Sea Zone]
    expect: {question: {kind: transfer, power: US}}
  - answer: decline
    expect: {units: {United Kingdom: {UK: "3 infantry, 1 fighter"}}}
  - transfer: ["2 infantry, 1 fighter", United Kingdom, US, North Sea Zone]
  - answer: accept
  - end_phase:
    expect:
      units:
        United Kingdom: {UK: 1 infantry}
        North Sea Zone: {US: "1 transport, 1 carrier, 2 infantry, 1 fighter"}
---
title: A unit that has moved cannot board an ally's ship either
variant: classic_house
rules: [classic_house.ruling.command_transfer]
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    Southern Europe: {Germany: 1 tank}
    Baltic Sea Zone: {Japan: 1 transport}
steps:
  - move: [1 tank, Southern Europe, Germany]
  - {transfer: [1 tank, Germany, Japan, Baltic Sea Zone], refused: classic_house.base.transport_loading}
---
title: Soviet land is no refuge for a British interceptor
variant: classic_house
rules: [classic_house.sovereignty.soviet_soil]
position:
  board: empty
  power: Germany
  phase: bombing
  owners: {Caucasus: Germany}
  units:
    Caucasus: {Germany: 1 bomber}
    Persia: {UK: 1 fighter}
steps:
  - bomb: [1 bomber, Caucasus, Persia]
  - end_phase
  - dice: 6 6
    answer: 1 fighter
  - answer: press on
  - answer: break off
  - {answer: Kazakh S.S.R., refused: true}
  - answer: India
    expect: {units: {India: {UK: 1 fighter}}}
---
title: An infantry is given to an ally's air transport, one for each
variant: classic_house
rules: [classic_house.ruling.command_transfer]
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    United Kingdom: {UK: "2 infantry, 1 tank", US: 1 air transport}
steps:
  - {transfer: [1 tank, United Kingdom, US], refused: classic_house.ruling.command_transfer}
  - transfer: [1 infantry, United Kingdom, US]
  - answer
  - {transfer: [1 infantry, United Kingdom, US], refused: classic_house.ruling.command_transfer}
  - edit.turn: [US, noncombat_move]
  - airlift: [1 infantry, United Kingdom, Eastern Canada]
    expect: {units: {Eastern Canada: {US: "1 infantry, 1 air transport"}}}
---
title: Elite units and panzers cannot be given, nor what the ally lacks the technology or the allowance for
variant: classic_house
rules: [classic_house.ruling.command_transfer]
position:
  board: empty
  power: Germany
  phase: noncombat_move
  technologies: {Japan: [jets]}
  units:
    Germany: {Germany: "1 SS troop, 1 panzer, 1 artillery, 2 jets"}
    Baltic Sea Zone: {Japan: "1 transport, 1 carrier"}
    Japan: {Japan: 3 jets}
steps:
  - {transfer: [1 SS troop, Germany, Japan, Baltic Sea Zone], refused: classic_house.ruling.command_transfer}
  - {transfer: [1 panzer, Germany, Japan, Baltic Sea Zone], refused: classic_house.ruling.command_transfer}
  - {transfer: [1 artillery, Germany, Japan, Baltic Sea Zone], refused: classic_house.ruling.command_transfer}
  - {transfer: [2 jets, Germany, Japan, Baltic Sea Zone], refused: classic_house.ruling.command_transfer}
  - transfer: [1 jet, Germany, Japan, Baltic Sea Zone]
  - answer:
    expect: {has: {Baltic Sea Zone: {Japan: 1 jet}}}
---
title: An option forbids transfers
variant: classic_house
rules: [classic_house.ruling.command_transfer]
options: {command_transfers: false}
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    United Kingdom: {UK: 1 infantry}
    North Sea Zone: {US: 1 transport}
steps:
  - {transfer: [1 infantry, United Kingdom, US, North Sea Zone], refused: classic_house.ruling.command_transfer}
