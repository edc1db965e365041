title: Ships sail through the enemy in the combat move if it lets them, and then no battle is fought there
variant: classic_house
rules: [classic_house.block.passage, classic_house.block.one_each, classic_house.block.unblocked]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: 1 battleship}
    North Sea Zone: {UK: 1 destroyer}
    Eire Sea Zone: {UK: 1 carrier}
steps:
  - move: [1 battleship, Baltic Sea Zone, Eire Sea Zone]
  - end_phase:
    expect: {question: {kind: blockers, power: UK, space: North Sea Zone, min: 0, max: 1}}
  - answer: 0
    expect: {question: {kind: stay, power: Germany, space: North Sea Zone}}
  - answer: {choice: 0, pause: true}
    expect: {units: {North Sea Zone: {UK: 1 destroyer}}, log: attacks Eire Sea Zone, not_in_log: attacks North Sea Zone}
---
title: An unblocked ship may stay and fight
variant: classic_house
rules: [classic_house.block.unblocked]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: 2 submarines}
    North Sea Zone: {UK: 1 destroyer}
    Eire Sea Zone: {UK: 1 carrier}
steps:
  - move: [2 submarines, Baltic Sea Zone, Eire Sea Zone]
  - end_phase
  - answer: 0
  - answer: 1
    expect: {has: {North Sea Zone: {Germany: 1 submarine}, Eire Sea Zone: {Germany: 1 submarine}}, question: engage}
  - answer: {choice: ignore, pause: true}
    expect: {log: attacks North Sea Zone with 1 submarine}
---
title: Each battleship, carrier, destroyer and submarine blocks one ship of the defender's choice, and a transport none
variant: classic_house
rules:
  - classic_house.block.who
  - classic_house.block.one_each
  - classic_house.block.transports
  - classic_house.block.forces_battle
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: "2 battleships, 4 destroyers"}
    North Sea Zone: {UK: "1 battleship, 1 carrier, 1 destroyer, 1 submarine, 3 transports"}
    Eire Sea Zone: {UK: 1 carrier}
steps:
  - move: ["2 battleships, 4 destroyers", Baltic Sea Zone, Eire Sea Zone]
  - end_phase:
    expect: {question: {kind: blockers, options: {battleship: 2, destroyer: 4}, max: 4}}
  - {answer: "1 battleship, 4 destroyers", refused: classic_house.block.one_each}
  - answer: 1 battleship, 3 destroyers
  - answer: {choice: 0, pause: true}
    expect: {has: {North Sea Zone: {Germany: "1 battleship, 3 destroyers"}, Eire Sea Zone: {Germany: "1 battleship, 1 destroyer"}}}
---
title: A submarine's block forces a battle with every ship there, in which any of them may be lost
variant: classic_house
rules: [classic_house.block.forces_battle, classic_house.block.who]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: 1 battleship}
    North Sea Zone: {UK: "1 submarine, 1 transport", Germany: 1 submarine}
    Eire Sea Zone: {UK: 1 carrier}
steps:
  - move: [1 battleship, Baltic Sea Zone, Eire Sea Zone]
  - end_phase
  - answer: {choice: 1 battleship, pause: true}
    expect: {log: "attacks North Sea Zone with 1 submarine, 1 battleship against 1 transport, 1 submarine"}
  - resolve: [North Sea Zone, 1 battleship]
  - skip_to: noncombat_move
  - {move: [1 battleship, North Sea Zone, Eire Sea Zone], refused: classic_house.base.noncombat}
---
title: Only destroyers block submarines, one each
variant: classic_house
rules: [classic_house.block.subs]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: "2 submarines, 1 supersub, 2 destroyers"}
    North Sea Zone: {UK: "1 battleship, 1 carrier, 1 submarine, 1 destroyer"}
    Eire Sea Zone: {UK: 1 carrier}
steps:
  - move: ["2 submarines, 1 supersub, 2 destroyers", Baltic Sea Zone, Eire Sea Zone]
  - end_phase:
    expect: {question: {kind: blockers, max: 3}}
  - {answer: 2 submarines, refused: classic_house.block.subs}
  - {answer: "1 submarine, 1 supersub", refused: classic_house.block.subs}
  - answer: 1 submarine, 2 destroyers
    expect: {has: {North Sea Zone: {Germany: "1 submarine, 2 destroyers"}}}
---
title: With no destroyer about, a submarine crosses a fleet unasked and need not fight the one it joins
variant: classic_house
rules: [classic_house.block.subs, classic_house.ruling.battle_without_block]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: 1 submarine}
    North Sea Zone: {UK: "1 battleship, 1 carrier, 1 submarine"}
    Eire Sea Zone: {UK: 1 battleship}
steps:
  - move: [1 submarine, Baltic Sea Zone, Eire Sea Zone]
  - end_phase:
    expect: {question: {kind: engage, space: Eire Sea Zone, default: attack}}
  - answer: ignore
    expect: {phase: noncombat_move, units: {Eire Sea Zone: {UK: 1 battleship, Germany: 1 submarine}}}
---
title: If a submarine does not block, a landing goes ahead beside it with no battle at sea
variant: classic_house
rules: [classic_house.block.sub_declines, classic_house.ruling.battle_without_block]
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 1 infantry}
    Eire Sea Zone: {UK: "1 transport, 1 destroyer"}
    North Sea Zone: {Germany: 1 submarine}
steps:
  - land: [1 infantry, United Kingdom, Finland-Norway]
  - move: [1 destroyer, Eire Sea Zone, North Sea Zone]
  - end_phase:
    expect: {question: {kind: blockers, power: Germany}}
  - answer: 0
    expect: {question: {kind: engage, power: UK, default: ignore}}
  - answer: ignore
  - skip_to: noncombat_move
    expect:
      owners: {Finland-Norway: UK}
      units: {North Sea Zone: {Germany: 1 submarine, UK: "1 transport, 1 destroyer"}}
---
title: Surface warships that end the combat move beside enemy ones must fight, moved or not
variant: classic_house
rules: [classic_house.ruling.battle_without_block]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: 3 destroyers, USSR: 1 carrier}
    North Sea Zone: {UK: 1 battleship}
    Black Sea Zone: {Germany: 1 carrier, USSR: 1 destroyer}
steps:
  - move: [1 destroyer, Baltic Sea Zone, North Sea Zone]
    expect: {battles: [Baltic Sea Zone, Black Sea Zone, North Sea Zone]}
  - end_phase: {pause: true}
    expect: {phase: combat}
---
title: Blocks follow the last order, step by step; a blocker blocks once, and never where a ship starts
variant: classic_house
rules: [classic_house.ruling.blocking_procedure, classic_house.block.one_each]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    West Spain Sea Zone: {Germany: 1 battleship, UK: 1 destroyer}
    Baltic Sea Zone: {Germany: 1 destroyer}
    Karelia Sea Zone: {Germany: 1 submarine}
    Eire Sea Zone: {UK: 1 carrier}
    North Sea Zone: {UK: 1 submarine}
steps:
  - move: [1 battleship, West Spain Sea Zone, North Sea Zone]
    expect: {question: combat_move}
  - move: [1 destroyer, Baltic Sea Zone, Eire Sea Zone]
  - end_phase:
    expect: {question: {kind: blockers, space: Eire Sea Zone, options: {battleship: 1}}}
  - answer: 0
  - answer: 0
    expect: {question: {kind: blockers, space: North Sea Zone, options: {destroyer: 1}}}
  - note: The submarine blocks on the first step, so it is not asked about the battleship on the second.
    answer: {choice: 1, pause: true}
    expect: {log: "attacks North Sea Zone with 1 destroyer, 1 battleship", units: {Eire Sea Zone: {UK: 1 carrier}}}
---
title: A blocker that let the first step pass may block on the second
variant: classic_house
rules: [classic_house.ruling.blocking_procedure]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    West Spain Sea Zone: {Germany: 1 battleship}
    Baltic Sea Zone: {Germany: 1 destroyer}
    North Sea Zone: {UK: 1 submarine}
steps:
  - move: [1 battleship, West Spain Sea Zone, North Sea Zone]
  - move: [1 destroyer, Baltic Sea Zone, North Sea Zone]
  - end_phase:
    expect: {question: {kind: blockers, options: {destroyer: 1}}}
  - answer: 0
    expect: {question: {kind: blockers, options: {battleship: 1}}}
---
title: A destroyer that has stopped a submarine cannot stop another on the second step
variant: classic_house
rules: [classic_house.block.subs, classic_house.ruling.blocking_procedure]
overrides: {units: {supersub: {move: 3}}}
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: 1 submarine}
    North Sea Zone: {UK: "1 destroyer, 1 battleship"}
    Karelia Sea Zone: {USSR: 1 transport}
    Labrador Sea Zone: {Germany: 1 supersub}
steps:
  - move: [1 submarine, Baltic Sea Zone, Karelia Sea Zone]
  - move: [1 supersub, Labrador Sea Zone, Karelia Sea Zone]
  - end_phase
  - answer: 1 submarine
    expect: {question: {kind: engage, space: Karelia Sea Zone}}
---
title: A blocked ship retreats to the zone that it came from
variant: classic_house
rules: [classic_house.block.forces_battle]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: 1 destroyer}
    North Sea Zone: {UK: 1 destroyer}
steps:
  - move: [1 destroyer, Baltic Sea Zone, Eire Sea Zone]
  - end_phase
  - dice: 6 6
    answer: 1 destroyer
    expect: {question: retreat}
  - answer: retreat
    expect: {units: {Baltic Sea Zone: {Germany: 1 destroyer}}}
---
title: In the noncombat move nothing boards or lands in a zone that the enemy controls
variant: classic_house
rules: [classic_house.block.noncombat]
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    Germany: {Germany: 1 infantry}
    Baltic Sea Zone: {Germany: "1 transport, 1 infantry", USSR: 1 submarine, Japan: 1 transport}
steps:
  - {move: [1 infantry, Germany, Baltic Sea Zone], refused: classic_house.block.noncombat}
  - {move: [1 infantry, Baltic Sea Zone, Germany], refused: classic_house.block.noncombat}
  - {transfer: [1 infantry, Germany, Japan, Baltic Sea Zone], refused: classic_house.block.noncombat}
---
title: Two defenders each block with their own ships
variant: classic_house
rules: [classic_house.block.one_each]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: 3 destroyers}
    North Sea Zone: {UK: 1 destroyer, US: 1 carrier}
steps:
  - move: [3 destroyers, Baltic Sea Zone, Eire Sea Zone]
  - end_phase:
    expect: {question: {kind: blockers, power: UK, options: {destroyer: 3}, max: 1}}
  - answer: 1
    expect: {question: {kind: blockers, power: US, options: {destroyer: 2}, max: 1}}
---
title: A blocked transport does not load there, and what it carried stays aboard while the others fight on
variant: classic_house
rules: [classic_house.transport.block_first, classic_house.ruling.blocked_transport]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Eastern Europe: {Germany: "1 infantry, 1 tank"}
    Finland-Norway: {Germany: 1 infantry}
    Baltic Sea Zone: {Germany: "1 transport, 1 battleship"}
    North Sea Zone: {UK: 1 submarine}
    Karelia: {USSR: 1 infantry}
steps:
  - move: [1 infantry, Eastern Europe, Baltic Sea Zone]
  - move: ["1 transport, 1 battleship", Baltic Sea Zone, North Sea Zone]
  - move: [1 infantry, Finland-Norway, North Sea Zone]
  - move: [1 transport, North Sea Zone, Karelia Sea Zone]
  - move: [2 infantry, Karelia Sea Zone, Karelia]
  - move: [1 tank, Eastern Europe, Karelia]
  - end_phase
  - answer: {choice: 1 transport, pause: true}
    expect:
      units: {Finland-Norway: {Germany: 1 infantry}, Karelia Sea Zone: null}
      has: {North Sea Zone: {Germany: "1 transport, 1 infantry"}}
  - resolve: [North Sea Zone, "1 transport, 1 battleship"]
  - skip_to: noncombat_move
    expect: {has: {North Sea Zone: {Germany: 1 infantry}}, log: attacks Karelia S.S.R. with 1 tank against}
---
title: An unblocked transport loads under the enemy's guns and sails on
variant: classic_house
rules: [classic_house.transport.block_first, classic_house.ruling.battle_without_block]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Western Europe: {Germany: 1 infantry}
    Baltic Sea Zone: {Germany: 1 transport}
    North Sea Zone: {UK: 1 destroyer}
steps:
  - land: {units: 1 infantry, source: Western Europe, target: Karelia, zone: Karelia Sea Zone}
  - undo
  - move: [1 transport, Baltic Sea Zone, North Sea Zone]
  - move: [1 infantry, Western Europe, North Sea Zone]
  - move: [1 transport, North Sea Zone, Karelia Sea Zone]
  - move: [1 infantry, Karelia Sea Zone, Karelia]
  - end_phase
  - answer: 0
  - skip_to: noncombat_move
    expect: {owners: {Karelia: Germany}, units: {North Sea Zone: {UK: 1 destroyer}}}
---
title: A transport blocked in its landing zone lands after a won battle
variant: classic_house
rules: [classic_house.ruling.blocked_transport, classic_house.transport.block_first]
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 1 infantry}
    Eire Sea Zone: {UK: "1 transport, 1 destroyer"}
    North Sea Zone: {Germany: 1 submarine}
steps:
  - land: [1 infantry, United Kingdom, Finland-Norway]
  - move: [1 destroyer, Eire Sea Zone, North Sea Zone]
  - end_phase
  - answer: {choice: 1 transport, pause: true}
    expect: {owners: {Finland-Norway: Germany}}
  - resolve: [North Sea Zone, "1 transport, 1 destroyer"]
  - skip_to: noncombat_move
    expect: {owners: {Finland-Norway: UK}}
---
title: A warship that slips past may end in an empty zone, and moves no more
variant: classic_house
rules: [classic_house.ruling.run_the_gauntlet]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: 1 destroyer}
    North Sea Zone: {UK: 1 destroyer}
    West Africa Sea Zone: {Germany: 1 destroyer}
steps:
  - {move: [1 destroyer, West Africa Sea Zone, South Atlantic Sea Zone], refused: classic_house.base.land_combat_move}
  - move: [1 destroyer, Baltic Sea Zone, Eire Sea Zone]
  - end_phase
  - answer: 0
  - answer: 0
    expect: {phase: noncombat_move, units: {Eire Sea Zone: {Germany: 1 destroyer}}}
  - {move: [1 destroyer, Eire Sea Zone, West Spain Sea Zone], refused: classic_house.base.noncombat}
---
title: A transport that did not fight leaves a zone that the enemy controls
variant: classic_house
rules: [classic_house.ruling.run_the_gauntlet]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 1 transport, UK: 1 destroyer}
steps:
  - end_phase:
    expect: {phase: noncombat_move}
  - move: [1 transport, North Sea Zone, Baltic Sea Zone]
---
title: In the noncombat move any enemy warship closes a zone to surface ships, and a transport does not
variant: classic_house
rules: [classic_house.block.noncombat, classic_house.ruling.sea_control, classic_house.block.transports]
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    North Sea Zone: {Germany: 3 destroyers}
    Baltic Sea Zone: {USSR: 1 submarine}
    Karelia Sea Zone: {USSR: 1 carrier}
    Eire Sea Zone: {UK: 2 transports}
    Labrador Sea Zone: {UK: 1 battleship}
steps:
  - {move: [1 destroyer, North Sea Zone, Baltic Sea Zone], refused: classic_house.block.noncombat}
  - {move: [1 destroyer, North Sea Zone, Karelia Sea Zone], refused: classic_house.block.noncombat}
  - {move: [1 destroyer, North Sea Zone, Labrador Sea Zone], refused: classic_house.block.noncombat}
  - move: [1 destroyer, North Sea Zone, West Spain Sea Zone]
  - move: [1 destroyer, North Sea Zone, Eire Sea Zone]
    expect: {units: {Eire Sea Zone: {UK: 2 transports, Germany: 1 destroyer}}}
---
title: In the noncombat move only a destroyer keeps a submarine out
variant: classic_house
rules: [classic_house.ruling.sea_control, classic_house.block.noncombat]
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    Baltic Sea Zone: {Germany: "2 submarines, 1 destroyer"}
    North Sea Zone: {UK: 1 battleship}
    Eire Sea Zone: {UK: 1 destroyer}
steps:
  - {move: [1 destroyer, Baltic Sea Zone, Karelia Sea Zone], refused: classic_house.block.noncombat}
  - {move: [1 submarine, Baltic Sea Zone, Eire Sea Zone], refused: classic_house.ruling.sea_control}
  - move: [1 submarine, Baltic Sea Zone, Karelia Sea Zone]
    expect: {units: {Karelia Sea Zone: {Germany: 1 submarine}}}
---
title: An option lets surface ships ignore submarines in the noncombat move
variant: classic_house
rules: [classic_house.ruling.sea_control]
options: {submarines_control_zones: false}
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    Baltic Sea Zone: {Germany: 1 destroyer}
    North Sea Zone: {UK: 1 submarine}
steps:
  - move: [1 destroyer, Baltic Sea Zone, Eire Sea Zone]
    expect: {units: {Eire Sea Zone: {Germany: 1 destroyer}}}
---
title: A fighter whose carrier is blocked out of its reach still fights, and is then lost
variant: classic_house
rules: [classic_house.block.forces_battle, classic_house.base.landing]
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Hawaii Sea Zone: {Japan: "1 carrier, 1 fighter"}
    Midway Sea Zone: {US: 1 destroyer}
    Western US Sea Zone: {US: 1 transport}
    West Panama Sea Zone: {US: 1 transport}
steps:
  - move: [1 fighter, Hawaii Sea Zone, West Panama Sea Zone]
  - move: [1 carrier, Hawaii Sea Zone, Western US Sea Zone, Midway Sea Zone]
  - end_phase
  - answer: {choice: 1, pause: true}
  - resolve: [Midway Sea Zone, 1 carrier]
  - resolve: [West Panama Sea Zone, 1 fighter]
  - skip_to: mobilize
    expect: {log: Japan loses 1 fighter in West Panama Sea Zone}
