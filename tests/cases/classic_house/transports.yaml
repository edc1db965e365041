title: A transport holds two infantry or artillery, or one tank or panzer
variant: classic_house
rules: [classic_house.base.transport_capacity, classic_house.ruling.new_unit_roles]
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    Germany: {Germany: "3 infantry, 2 artillery, 1 SS troop, 1 tank, 1 panzer"}
    Baltic Sea Zone: {Germany: 1 transport}
steps:
  - {move: [3 infantry, Germany, Baltic Sea Zone], refused: classic_house.base.transport_capacity}
  - {move: ["1 infantry, 1 tank", Germany, Baltic Sea Zone], refused: classic_house.base.transport_capacity}
  - {move: ["1 artillery, 1 panzer", Germany, Baltic Sea Zone], refused: classic_house.base.transport_capacity}
  - move: [2 artillery, Germany, Baltic Sea Zone]
  - undo
  - move: ["1 infantry, 1 SS troop", Germany, Baltic Sea Zone]
  - undo
  - move: [1 tank, Germany, Baltic Sea Zone]
    expect: {units: {Baltic Sea Zone: {Germany: "1 transport, 1 tank"}}}
---
title: A transport loads before, during and after its move, and boarding or landing is a whole move
variant: classic_house
rules: [classic_house.base.transport_loading]
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    Eastern Europe: {Germany: "1 infantry, 1 tank"}
    Western Europe: {Germany: 1 infantry}
    Baltic Sea Zone: {Germany: 2 transports}
steps:
  - move: [1 tank, Eastern Europe, Germany]
  - {move: [1 tank, Germany, Baltic Sea Zone], refused: classic_house.base.transport_loading}
  - undo
  - land: [1 tank, Eastern Europe, Finland-Norway]
  - {move: [1 tank, Finland-Norway, Baltic Sea Zone], refused: classic_house.base.transport_loading}
  - move: [1 infantry, Eastern Europe, Baltic Sea Zone]
  - move: [1 transport, Baltic Sea Zone, North Sea Zone]
  - move: [1 infantry, Western Europe, North Sea Zone]
  - move: [1 transport, North Sea Zone, Eire Sea Zone]
    expect: {units: {Eire Sea Zone: {Germany: "1 transport, 2 infantry"}, Finland-Norway: {Germany: 1 tank}}}
---
title: In the noncombat move a cargo may be split between two shores, and then the transport is done
variant: classic_house
rules: [classic_house.base.transport_unloading]
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    Germany: {Germany: 1 infantry}
    Baltic Sea Zone: {Germany: "1 transport, 2 infantry"}
steps:
  - move: [1 infantry, Baltic Sea Zone, Finland-Norway]
  - {move: [1 transport, Baltic Sea Zone, North Sea Zone], refused: classic_house.base.transport_unloading}
  - {move: [1 infantry, Germany, Baltic Sea Zone], refused: classic_house.base.transport_unloading}
  - move: [1 infantry, Baltic Sea Zone, Eastern Europe]
    expect: {units: {Finland-Norway: {Germany: 1 infantry}, Eastern Europe: {Germany: 1 infantry}}}
---
title: In an assault a transport lands in one territory
variant: classic_house
rules: [classic_house.base.transport_unloading]
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    North Sea Zone: {UK: "1 transport, 2 infantry"}
steps:
  - move: [1 infantry, North Sea Zone, Finland-Norway]
  - {move: [1 infantry, North Sea Zone, Western Europe], refused: classic_house.base.transport_unloading}
---
title: Troops board in the combat move only to fight, and a transport that fought is idle afterwards
variant: classic_house
rules: [classic_house.base.transport_combat_cargo]
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 2 infantry}
    North Sea Zone: {UK: "1 transport, 1 infantry, 1 battleship", Germany: 1 destroyer}
steps:
  - move: [1 infantry, United Kingdom, North Sea Zone]
  - {end_phase: null, refused: classic_house.base.transport_combat_cargo}
  - undo
  - resolve: [North Sea Zone, "1 transport, 1 battleship"]
  - skip_to: noncombat_move
  - {move: [1 infantry, United Kingdom, North Sea Zone], refused: true}
  - {move: [1 infantry, North Sea Zone, United Kingdom], refused: true}
---
title: A transport makes a combat move only to land troops
variant: classic_house
rules: [classic_house.transport.combat_move]
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 1 infantry}
    Eire Sea Zone: {UK: "1 transport, 1 battleship"}
    West Spain Sea Zone: {Germany: 1 destroyer}
    North Atlantic Sea Zone: {Germany: 1 submarine}
steps:
  - {move: [1 transport, Eire Sea Zone, North Atlantic Sea Zone], refused: classic_house.transport.combat_move}
  - move: ["1 transport, 1 battleship", Eire Sea Zone, West Spain Sea Zone]
  - {end_phase: null, refused: classic_house.transport.combat_move}
  - undo
  - move: [1 battleship, Eire Sea Zone, West Spain Sea Zone]
  - land: [1 infantry, United Kingdom, Algeria]
  - end_phase: {pause: true}
    expect: {phase: combat}
---
title: Suez needs both its shores and Panama its own, held since the turn began
variant: classic_house
rules: [classic_house.base.canals]
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Anglo-Egyptian Sudan: Germany, Panama: Japan}
  units:
    Anglo-Egyptian Sudan: {Germany: 1 infantry}
    East Mediterranean Sea Zone: {Germany: 1 destroyer}
    Red Sea Zone: {UK: 1 transport}
    Caribbean Sea Zone: {Germany: 1 submarine}
steps:
  - {move: [1 destroyer, East Mediterranean Sea Zone, Red Sea Zone], refused: classic_house.base.canals}
  - move: [1 infantry, Anglo-Egyptian Sudan, Syria-Iraq]
  - skip_to: noncombat_move
    expect: {owners: {Syria-Iraq: Germany}}
  - {move: [1 destroyer, East Mediterranean Sea Zone, Red Sea Zone], refused: classic_house.base.canals}
  - move: [1 submarine, Caribbean Sea Zone, West Panama Sea Zone]
  - edit.owner: [Panama, US]
  - edit.turn: [Germany, noncombat_move]
  - {move: [1 submarine, West Panama Sea Zone, Caribbean Sea Zone], refused: classic_house.base.canals}
  - move: [1 destroyer, East Mediterranean Sea Zone, Red Sea Zone]
    expect: {has: {Red Sea Zone: {Germany: 1 destroyer}}}
---
title: Suez is closed to a side that holds only its eastern shore
variant: classic_house
rules: [classic_house.base.canals]
position:
  board: empty
  power: Germany
  phase: noncombat_move
  owners: {Syria-Iraq: Germany}
  units:
    East Mediterranean Sea Zone: {Germany: 1 destroyer}
steps:
  - {move: [1 destroyer, East Mediterranean Sea Zone, Red Sea Zone], refused: classic_house.base.canals}
