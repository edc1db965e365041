title: One infantry of any kind flies over an AA gun to an ally, and both then stay
variant: anniversary2
rules: [anniversary2.airlift.carry, anniversary2.airlift.above_flak, anniversary2.ruling.airlift_move]
exact_dice: true
position:
  board: empty
  power: United Kingdom
  phase: combat_move
  units: {United Kingdom: {United Kingdom: "2 marines, 1 tank, 1 aerial transport"}, Norway: {Germany: "1 AA gun, 1 fighter"}, Sweden: {Strict neutrals: "1 infantry, 1 AA gun"}}
steps:
  - airlift: [2 marines, United Kingdom, Karelia]
    refused: true
  - airlift: [1 tank, United Kingdom, Karelia]
    refused: true
  - airlift: [1 marine, United Kingdom, Karelia, [Norway, Sweden, Finland]]
  - end_phase
  - answer:
    expect: {phase: noncombat_move, units: {Karelia: {United Kingdom: "1 marine, 1 aerial transport"}}, log: violates the airspace of Sweden}
  - move: [1 marine, Karelia, Archangel]
    refused: true
  - move: [1 aerial transport, Karelia, Archangel]
    refused: true
---
title: It drops nobody, attacks nothing, takes no escort, and flies only empty in noncombat
variant: anniversary2
rules:
  - anniversary2.airlift.no_drop
  - anniversary2.airlift.no_escort
  - anniversary2.ruling.airlift_move
  - anniversary2.ruling.airlift_on_ground
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers, jets, heavy bombers]}
  units: {Poland: {Germany: "2 infantry, 2 aerial transports, 1 fighter, 1 atomic bomb"}}
steps:
  - airlift: [1 infantry, Poland, East Poland]
    refused: anniversary2.airlift.no_drop
  - move: [1 aerial transport, Poland, East Poland]
    refused: anniversary2.ruling.airlift_on_ground
  - raid: [1 aerial transport, Poland, Karelia]
    refused: true
  - airlift: [1 atomic bomb, Poland, Finland]
    refused: true
  - airlift: [1 infantry, Poland, Finland]
  - move: [1 fighter, Poland, Finland]
    refused: true
  - raid: [1 fighter, Poland, Finland]
    refused: true
  - skip_to: noncombat_move
  - airlift: [1 infantry, Poland, Germany]
    refused: anniversary2.ruling.airlift_move
  - airlift: [1 atomic bomb, Poland, Germany]
    refused: anniversary2.ruling.airlift_move
  - move: [1 aerial transport, Poland, Germany]
---
title: Each of the controller's jets with radar rolls once on 2, and the passenger dies too
variant: anniversary2
rules: [anniversary2.airlift.intercepted, anniversary2.ruling.airlift_interception, anniversary2.ruling.airlift_move]
exact_dice: true
position:
  board: empty
  power: United Kingdom
  phase: combat_move
  technologies: {Germany: [radar, jets]}
  units: {United Kingdom: {United Kingdom: "2 infantry, 2 aerial transports"}, Norway: {Germany: 2 fighters, Italy: 1 fighter}}
steps:
  - airlift: [2 infantry, United Kingdom, Karelia, [Norway, Finland]]
  - end_phase:
    expect: {question: {kind: patrol, power: Germany, space: Norway}}
  - dice: 3 3
    answer: fire
  - dice: 6 2
    answer: fire
    expect: {units: {Karelia: {United Kingdom: "1 infantry, 1 aerial transport"}}}
---
title: Long-range jets destroy it without a roll, even empty in noncombat
variant: anniversary2
rules: [anniversary2.airlift.destroyed]
exact_dice: true
position:
  board: empty
  power: United Kingdom
  phase: noncombat_move
  technologies: {Germany: [radar, jets, long-range aircraft]}
  units: {United Kingdom: {United Kingdom: 1 aerial transport}, Norway: {Germany: 1 fighter}}
steps:
  - move: [1 aerial transport, United Kingdom, Karelia, [Norway, Finland]]
  - end_phase:
    expect: {units: {Karelia: null, United Kingdom: null}}
---
title: It takes the controller's technologies and one of the controller's fighters
variant: anniversary2
rules: [anniversary2.airlift.intercepted, anniversary2.airlift.destroyed, anniversary2.ruling.airlift_interception]
exact_dice: true
position:
  board: empty
  power: United Kingdom
  phase: combat_move
  technologies: {Germany: [radar, jets, long-range aircraft], Italy: [jets, long-range aircraft], Japan: [radar]}
  owners: {Finland: Italy, Baltic States: Japan}
  units: {United Kingdom: {United Kingdom: "1 infantry, 1 aerial transport"}, Norway: {Italy: 1 fighter}, Finland: {Italy: 1 fighter, Germany: 1 fighter}, Baltic States: {Japan: 1 fighter}}
steps:
  - airlift: [1 infantry, United Kingdom, Belorussia, [Norway, Finland, Karelia, Baltic States]]
  - end_phase:
    expect: {phase: noncombat_move, units: {Belorussia: {United Kingdom: "1 infantry, 1 aerial transport"}}}
---
title: On the ground it outlasts a bomber, and is then lost without dice
variant: anniversary2
rules: [anniversary2.ruling.airlift_on_ground]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 tank}, East Poland: {Soviet Union: "1 aerial transport, 1 bomber"}}
steps:
  - move: [1 tank, Poland, East Poland]
  - dice: 1  6
    end_phase:
  - answer: press on
    expect: {owners: {East Poland: Germany}, units: {East Poland: {Germany: 1 tank}}}
---
title: Improved Shipyards leave its price at 7
variant: anniversary2
rules: [anniversary2.ruling.airlift_move]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  technologies: {Germany: [shipyards, long-range aircraft, heavy bombers]}
steps:
  - buy: 1 aerial transport
    expect: {treasuries: {Germany: 24}}
---
title: It is lost before a general
variant: anniversary2
rules: [anniversary2.ruling.airlift_on_ground]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 tank}, East Poland: {Soviet Union: "1 aerial transport, 1 general"}}
steps:
  - move: [1 tank, Poland, East Poland]
  - dice: 1  6
    end_phase:
    expect: {has: {East Poland: {Soviet Union: "1 general, 0 aerial transports"}}}
