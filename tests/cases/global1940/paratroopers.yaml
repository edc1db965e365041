title: Two infantry fly up to three spaces from an air base into an attack
variant: global1940
rules: [global1940.tech.paratroopers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
  units:
    Western Germany: {Germany: "3 infantry, 1 artillery"}
    Poland: {Germany: "1 infantry, 1 tank"}
    Baltic States: {USSR: 3 infantry}
steps:
  - airdrop: [1 infantry, Western Germany, Baltic States]
    refused: global1940.tech.paratroopers
  - edit.tech: [Germany, paratroopers]
  - airdrop: [1 artillery, Western Germany, Baltic States]
    refused: global1940.tech.paratroopers
  - airdrop: [1 infantry, Western Germany, Belarus]
    refused: global1940.tech.paratroopers
  - airdrop: [1 infantry, Western Germany, Yugoslavia]
    refused: global1940.tech.paratroopers
  - airdrop: [1 infantry, Western Germany, Poland]
    refused: global1940.tech.paratroopers
  - airdrop: [3 infantry, Western Germany, Baltic States]
    refused: global1940.tech.paratroopers
  - airdrop: [2 infantry, Western Germany, Baltic States]
  - airdrop: [1 infantry, Western Germany, Baltic States]
    refused: global1940.tech.paratroopers
  - move: [1 infantry, Poland, Baltic States]
  - dice: 1 1 1  6 6 6
    end_phase:
    expect: {owners: {Baltic States: Germany}, units: {Baltic States: {Germany: 3 infantry}}}
---
title: Paratroopers do not fly over a neutral
variant: global1940
rules: [global1940.tech.paratroopers]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  wars: [[Italy, USSR]]
  technologies: {Italy: [paratroopers]}
  units: {Albania: {Italy: "1 air base, 1 infantry"}}
steps:
  - airdrop: [1 infantry, Albania, Eastern Poland]
    refused: global1940.tech.paratroopers
  - edit.owner: [Bulgaria, Germany]
  - airdrop: [1 infantry, Albania, Eastern Poland]
    expect: {units: {Eastern Poland: {Italy: 1 infantry}}}
---
title: A drop needs land units in the same attack, and aircraft will not do
variant: global1940
rules: [global1940.tech.paratroopers_need_ground]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Western Germany: {Germany: "1 infantry, 1 fighter"}, Holland: {Germany: 1 infantry}}
steps:
  - airdrop: [1 infantry, Western Germany, Normandy]
  - move: [1 fighter, Western Germany, Normandy]
  - end_phase:
    refused: global1940.tech.paratroopers_need_ground
  - move: [1 infantry, Holland, Normandy]
  - end_phase:
    expect: {owners: {Normandy: Germany}}
---
title: AAA rolls a die for each paratrooper and aircraft, and the attacker picks the loss
variant: global1940
rules: [global1940.tech.paratroopers_aaa]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units:
    Western Germany: {Germany: "1 infantry, 1 fighter"}
    Holland: {Germany: 1 tank}
    Normandy: {France: "1 AAA, 1 infantry"}
steps:
  - airdrop: [1 infantry, Western Germany, Normandy]
  - move: [1 fighter, Western Germany, Normandy]
  - move: [1 tank, Holland, Normandy]
  - dice: 1 2
    end_phase:
    expect: {question: {kind: casualties, power: Germany, options: {infantry: 1, fighter: 1}}}
  - dice: 6 6  6
    answer: 1 infantry
    expect: {has: {Normandy: {Germany: "0 infantry, 1 tank, 1 fighter"}}}
---
title: Paratroopers retreat with the overland attackers
variant: global1940
rules: [global1940.tech.paratroopers_retreat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Western Germany: {Germany: 1 infantry}, Holland: {Germany: 1 tank}, France: {France: 1 infantry}}
steps:
  - airdrop: [1 infantry, Western Germany, France]
  - move: [1 tank, Holland, France]
  - dice: 6 6  6
    end_phase:
    expect: {question: {kind: retreat, options: [press on, retreat to Holland/Belgium]}}
  - answer: retreat to Holland
    expect: {units: {Holland: {Germany: "1 infantry, 1 tank"}, France: {France: 1 infantry}}}
---
title: Paratroopers retreat as normal by the road of an overland attacker that has since fallen
variant: global1940
rules: [global1940.tech.paratroopers_retreat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Western Germany: {Germany: 1 infantry}, Holland: {Germany: 1 tank}, France: {France: 1 infantry}}
steps:
  - airdrop: [1 infantry, Western Germany, France]
  - move: [1 tank, Holland, France]
  - dice: 6 6  1
    end_phase:
  - answer: 1 tank
    expect: {question: {kind: retreat, options: [press on, retreat to Holland/Belgium]}}
---
title: Beside a landing, paratroopers cannot retreat and add no bombarding ship
variant: global1940
rules: [global1940.tech.paratroopers_retreat, global1940.ruling.paratroopers_alone]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units:
    Western Germany: {Germany: 2 infantry}
    sz110: {Germany: "2 cruisers, 1 transport, 1 infantry"}
    Normandy: {France: 1 infantry}
steps:
  - airdrop: [2 infantry, Western Germany, Normandy]
  - move: [1 infantry, sz110, Normandy]
  - end_phase:
    expect: {question: {kind: bombard, max: 1}}
  - dice: 6  6 6 6  6   1 6 6  6
    answer: 1 cruiser
    expect: {phase: noncombat_move, owners: {Normandy: Germany}}
---
title: When the landing fails, paratroopers fight on alone with no retreat
variant: global1940
rules: [global1940.ruling.paratroopers_alone]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units:
    Western Germany: {Germany: 1 infantry}
    sz112: {Germany: "1 cruiser, 1 transport, 1 infantry"}
    sz110: {UK: 2 destroyers}
    Normandy: {France: 1 infantry}
steps:
  - airdrop: [1 infantry, Western Germany, Normandy]
  - move: ["1 cruiser, 1 transport", sz112, sz110]
  - move: [1 infantry, sz110, Normandy]
  - dice: 6  1 1   6  6   1  6
    end_phase:
    expect: {phase: noncombat_move, owners: {Normandy: Germany}, units: {Normandy: {Germany: 1 infantry}}}
---
title: A base drops on one target only, must be working, and may be an ally's
variant: global1940
rules: [global1940.ruling.paratroopers_base]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers, lra]}
  units:
    Western Germany: {Germany: 2 infantry}
    Southern Italy: {Germany: 1 infantry}
    Holland: {Germany: 1 infantry}
  damage: {Southern Italy: {air base: 3}}
steps:
  - airdrop: [1 infantry, Holland, France]
    refused: global1940.ruling.paratroopers_base
  - airdrop: [1 infantry, Southern Italy, France]
    refused: global1940.ruling.paratroopers_base
  - edit.damage: [1 air base, Southern Italy, 2]
  - airdrop: [1 infantry, Southern Italy, Holland]
    refused: global1940.tech.paratroopers
  - airdrop: [1 infantry, Western Germany, Morocco]
    refused: global1940.tech.paratroopers
  - airdrop: [1 infantry, Southern Italy, Algeria]
  - airdrop: [1 infantry, Western Germany, France]
  - airdrop: [1 infantry, Western Germany, Normandy]
    refused: global1940.ruling.paratroopers_base
---
title: Long range does not stretch a drop, and a paratrooper moves no further
variant: global1940
rules: [global1940.ruling.paratroopers_base]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
  technologies: {Germany: [paratroopers, lra]}
  units: {Western Germany: {Germany: 1 infantry}, Holland: {Germany: 1 artillery}}
steps:
  - airdrop: [1 infantry, Western Germany, Novgorod]
    refused: global1940.tech.paratroopers
  - airdrop: [1 infantry, Western Germany, France]
  - move: [1 artillery, Holland, France]
  - move: [1 infantry, France, Normandy]
    refused: true
  - end_phase
  - move: [1 infantry, France, Holland]
    refused: europe1940.noncombat.who
---
title: A tank that only blitzes through does not accompany a drop
variant: global1940
rules: [global1940.tech.paratroopers_need_ground]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
  technologies: {Germany: [paratroopers]}
  units: {Western Germany: {Germany: 1 infantry}, Poland: {Germany: 1 tank}}
steps:
  - airdrop: [1 infantry, Western Germany, Eastern Poland]
  - move: [1 tank, Poland, Belarus, Eastern Poland]
  - end_phase:
    refused: global1940.tech.paratroopers_need_ground
---
title: Artillery supports paratroopers like any infantry
variant: global1940
rules: [global1940.tech.paratroopers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units:
    Western Germany: {Germany: 1 infantry}
    Holland: {Germany: 1 artillery}
    France: {France: 1 infantry}
steps:
  - airdrop: [1 infantry, Western Germany, France]
  - move: [1 artillery, Holland, France]
  - dice: 2 6  6
    end_phase:
    expect: {owners: {France: Germany}}
