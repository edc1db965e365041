variant: classic_house
title: Upgrades go when their gun is bombed out, and not with a factory
rules: [classic_house.tech.upgrades_lost]
position:
  power: UK
  phase: bombing
  add: {Western Europe: {Germany: "1 radar, 1 rocket launcher"}, United Kingdom: {UK: 1 bomber}}
  remove: {Western Europe: {Germany: 1 fighter}}
steps:
  - raid: {units: 1 bomber, source: United Kingdom, target: Western Europe, facility: port}
  - dice: 6 6
    skip_to: combat_move
    expect: {has: {Western Europe: {Germany: "0 ports, 1 AA gun, 1 radar, 1 rocket launcher"}}}
  - edit.turn: [UK, bombing]
  - raid: {units: 1 bomber, source: United Kingdom, target: Western Europe, facility: AA gun}
  - dice: 6 6
    skip_to: combat_move
    expect: {has: {Western Europe: {Germany: "0 AA guns, 0 radars, 0 rocket launchers"}}}
---
variant: classic_house
title: Captured upgrades stay, and work once their new owner has the technology
rules: [classic_house.tech.upgrades_captured, classic_house.tech.radar]
position:
  power: USSR
  phase: combat_move
  technologies: {Germany: [radar, rockets]}
  units: {Ukraine: null}
  add: {Ukraine: {Germany: "1 AA gun, 1 radar, 1 rocket launcher"}}
steps:
  - move: [1 infantry, Caucasus, Ukraine]
  - {skip_to: noncombat_move, expect: {has: {Ukraine: {USSR: "1 AA gun, 1 radar, 1 rocket launcher"}}}}
  - edit.turn: [Germany, bombing]
  - raid: {units: 1 bomber, source: Germany, target: Ukraine, facility: AA gun}
  - {dice: 2 1, skip_to: combat_move, expect: {damage: {Ukraine: {AA gun: 1}}, not_in_log: Germany loses 1 bomber}}
  - edit.add: [1 bomber, Russia]
  - edit.turn: [USSR, bombing]
  - {rocket: {source: Ukraine, target: Germany, facility: port}, refused: true}
  - edit.tech: [USSR, rockets]
  - rocket: {source: Ukraine, target: Germany, facility: port}
  - edit.tech: [USSR, radar]
  - edit.turn: [Germany, bombing]
  - raid: {units: 1 bomber, source: Germany, target: Ukraine, facility: AA gun}
  - {dice: 2, skip_to: combat_move, expect: {damage: {Ukraine: {AA gun: 1}}, log: Germany loses 1 bomber}}
