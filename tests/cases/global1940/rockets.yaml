title: Each working air base fires once, up to four spaces, for one die of damage
variant: global1940
rules: [global1940.tech.rockets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
steps:
  - rocket: [Western Germany, France]
    refused: global1940.tech.rockets
  - edit.tech: [Germany, rockets]
  - rocket: [Germany, France]
    refused: global1940.tech.rockets
  - rocket: [Western Germany, Ukraine]
    refused: global1940.tech.rockets
  - rocket: {source: Western Germany, target: Novgorod, facility: naval base}
  - rocket: [Western Germany, France]
    refused: global1940.tech.rockets
  - dice: 4
    end_phase:
    expect: {damage: {Novgorod: {naval base: 4, minor complex: 0}}, treasuries: {USSR: 37}}
---
title: An air base with 3 damage fires no rocket
variant: global1940
rules: [global1940.tech.rockets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [rockets]}
  damage: {Western Germany: {air base: 3}}
steps:
  - rocket: [Western Germany, France]
    refused: global1940.tech.rockets
  - edit.damage: [1 air base, Western Germany, 2]
  - rocket: [Western Germany, France]
    expect: {battles: [France (rocket)]}
---
title: A rocket does not cross a neutral, friendly or not
variant: global1940
rules: [global1940.tech.rockets_route]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  wars: [[Italy, USSR]]
  technologies: {Italy: [rockets]}
  units: {Albania: {Italy: 1 air base}, Eastern Poland: {USSR: 1 air base}, Baltic States: {USSR: 1 air base}}
steps:
  - rocket: [Albania, Baltic States]
    refused: global1940.tech.rockets_route
  - edit.owner: [Bulgaria, Germany]
  - rocket: [Albania, Baltic States]
    expect: {battles: [Baltic States (rocket)]}
---
title: A rocket does not cross a neutral power's land
variant: global1940
rules: [global1940.ruling.rockets]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, UK]]
  technologies: {Japan: [rockets]}
  owners: {Sikang: Japan, Northwest Persia: UK, Persia: UK}
  units: {Sikang: {Japan: 1 air base}, Persia: {UK: 1 air base}}
steps:
  - rocket: [Sikang, Persia]
    refused: global1940.tech.rockets_route
  - declare_war: USSR
  - rocket: [Sikang, Persia]
    expect: {battles: [Persia (rocket)]}
---
title: A rocket does not cross the Himalayas
variant: global1940
rules: [global1940.ruling.rockets]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, UK]]
  technologies: {Japan: [rockets]}
  owners: {Tsinghai: Japan}
  units: {Tsinghai: {Japan: 1 air base}}
steps:
  - rocket: [Tsinghai, India]
    refused: global1940.tech.rockets_route
---
title: Rockets meet no fire, share a target, add no bonus and stop at the cap
variant: global1940
rules: [global1940.ruling.rockets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [rockets], France: [radar]}
  units:
    Holland: {Germany: 1 air base}
    Germany: {Germany: 1 air base}
    Normandy: {France: "1 fighter, 1 AAA"}
steps:
  - rocket: {source: Holland, target: Normandy, facility: minor complex}
  - rocket: {source: Germany, target: Normandy, facility: minor complex}
  - rocket: {source: Western Germany, target: Normandy, facility: naval base}
  - dice: 4 5 1
    end_phase:
    expect: {phase: noncombat_move, damage: {Normandy: {minor complex: 6, naval base: 1}}}
  - rocket: [Holland, France]
    refused: europe1940.turn.phases
---
title: A rocket that knocks out an air base does not undo its scramble
variant: global1940
rules: [europe1940.ruling.scramble_before_damage]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [rockets]}
  units: {sz110: {Germany: 1 cruiser, UK: 1 destroyer}, United Kingdom: {UK: 1 fighter}}
steps:
  - rocket: {source: Western Germany, target: United Kingdom, facility: air base}
  - end_phase:
    expect: {question: scramble}
  - dice: 6  6  6 4
    answer: 1 fighter
    expect: {damage: {United Kingdom: {air base: 6}}, units: {sz110: {UK: 1 destroyer}}}
