title: A round goes Germany, Soviet Union, Japan, UK, Italy, US, and China has no turn
variant: anniversary2
rules: [anniversary2.base.turn_order]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: research
steps:
  - expect: {enemies: {Germany: [USSR, UK, US, China], Japan: [USSR, UK, US, China], UK: [Germany, Japan, Italy]}}
  - end_turn:
    expect: {power: USSR}
  - end_turn:
    expect: {power: Japan}
  - end_turn:
    expect: {power: UK}
  - end_turn:
    expect: {power: Italy}
  - end_turn:
    expect: {power: US, round: 1}
  - end_turn:
    expect: {power: Germany, round: 2}
---
title: The phases come in their order
variant: anniversary2
rules: [anniversary2.base.phases]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: research
  units: {Poland: {Germany: 1 tank}, East Poland: {USSR: 1 infantry}}
steps:
  - buy: 1 infantry
    refused: anniversary2.base.phases
  - end_phase:
    expect: {phase: purchase}
  - buy: 1 infantry
  - end_phase:
    expect: {phase: combat_move}
  - move: [1 tank, Poland, East Poland]
  - end_phase:
    dice: 6 6
    expect: {phase: combat, question: retreat}
  - answer: retreat to Poland
    expect: {phase: noncombat_move}
  - end_phase:
    expect: {phase: mobilize, treasuries: {Germany: 28}}
  - end_phase:
    expect: {power: USSR, log: Germany collects 31}
---
title: Income is the territories' value plus objectives, and no ally's money can be spent
variant: anniversary2
rules: [anniversary2.base.income, anniversary2.base.objectives]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  owners: {Persia: Italy}
steps:
  - buy: {units: 1 tank, economy: Germany}
    refused: anniversary2.base.income
  - buy: 3 tanks
    refused: anniversary2.base.income
  - end_turn:
    expect: {treasuries: {Italy: 26, Germany: 31}}
---
title: With objectives off, only territory pays
variant: anniversary2
rules: [anniversary2.base.objectives]
options: {objectives: false}
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
steps:
  - end_turn:
    expect: {treasuries: {Italy: 20}}
---
title: Without its capital a power gets no bonus
variant: anniversary2
rules: [anniversary2.base.objectives]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  owners: {Eastern United States: Germany}
steps:
  - end_turn:
    expect: {treasuries: {US: 40}}
---
title: Taking a capital takes its cash, and stops its income
variant: anniversary2
rules: [anniversary2.base.capture]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Belorussia: Germany}
  units: {Belorussia: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Belorussia, Russia]
  - end_phase:
    expect: {owners: {Russia: Germany}, treasuries: {Germany: 61, USSR: 0}, has: {Russia: {Germany: 1 IC}}}
  - end_turn:
    expect: {power: USSR, phase: combat_move}
  - end_turn:
    expect: {treasuries: {USSR: 0}}
---
title: An ally's land is freed for it, or held for it until its capital is free
variant: anniversary2
rules: [anniversary2.base.capture]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Russia: Germany, Caucasus: Germany, Panama: Germany}
  units: {Persia: {UK: 1 infantry}, Kazakh: {UK: 1 infantry}, Mexico: {UK: 1 infantry}}
steps:
  - move: [1 infantry, Persia, Caucasus]
  - move: [1 infantry, Mexico, Panama]
  - end_phase:
    expect: {owners: {Caucasus: UK, Panama: US}}
  - edit.turn: [UK, combat_move]
  - move: [1 infantry, Kazakh, Russia]
  - end_phase:
    expect: {owners: {Russia: USSR, Caucasus: USSR}}
---
title: A complex places up to its territory's value, AA guns counted, and only if held all turn
variant: anniversary2
rules: [anniversary2.base.mobilize]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  owners: {Caucasus: Germany}
  treasuries: {USSR: 40}
  units: {Russia: {USSR: 1 infantry}}
steps:
  - buy: 3 infantry, 1 AA gun, 1 IC
  - end_phase
  - move: [1 infantry, Russia, Caucasus]
  - skip_to: mobilize
  - place: [1 infantry, Caucasus]
    refused: anniversary2.base.mobilize
  - place: ["2 infantry, 1 AA gun", Karelia]
    refused: anniversary2.base.mobilize
  - place: ["1 infantry, 1 AA gun", Karelia]
  - place: [1 IC, Russia]
    refused: anniversary2.base.mobilize
  - place: [1 IC, Archangel]
  - place: [1 infantry, Archangel]
    refused: anniversary2.base.mobilize
    expect: {has: {Karelia: {USSR: "1 infantry, 1 AA gun"}, Archangel: {USSR: 1 IC}}}
---
title: Ships go into a hostile zone, and fighters only onto the power's own carriers
variant: anniversary2
rules: [anniversary2.base.mobilize]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  treasuries: {UK: 49}
  units: {sz7: {Germany: 1 destroyer}, sz2: {US: 1 carrier}}
steps:
  - buy: 1 carrier, 2 fighters, 1 IC
  - skip_to: mobilize
  - place: [1 IC, Gibraltar]
    refused: anniversary2.base.mobilize
  - place: [1 fighter, sz2]
    refused: anniversary2.base.mobilize
  - place: ["1 carrier, 2 fighters", sz7]
    expect: {has: {sz7: {UK: "1 carrier, 2 fighters"}}}
---
title: Units that do not fit are kept for the next turn, with no refund
variant: anniversary2
rules: [anniversary2.base.unplaced]
options: {objectives: false}
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  treasuries: {Italy: 24}
steps:
  - buy: 8 infantry
  - end_turn:
    expect: {has: {Italy: {Italy: 6 infantry}}, treasuries: {Italy: 10}, log: keeps 2 infantry}
  - end_turn:
    dice: ""
    expect: {has: {Eastern US: {US: 0 infantry}}}
  - edit.turn: [Italy, mobilize]
  - place: [2 infantry, Italy]
    expect: {has: {Italy: {Italy: 8 infantry}}, treasuries: {Italy: 10}}
---
title: Each bomber past the gun does a die of damage, and no money is taken
variant: anniversary2
rules: [anniversary2.base.ic_damage, anniversary2.base.aa_fire]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {UK: {UK: 3 bombers}, Germany: {Germany: 1 AA gun}}
steps:
  - raid: [3 bombers, UK, Germany]
  - end_phase:
    dice: 1 2 6  4 5
    expect: {damage: {Germany: {IC: 9}}, treasuries: {Germany: 31}, has: {Germany: {UK: 2 bombers}}}
---
title: Damage stops at twice the value, and a complex has no gun of its own
variant: anniversary2
rules: [anniversary2.base.ic_damage, anniversary2.base.aa_fire]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: 1 bomber}}
steps:
  - raid: [1 bomber, Germany, Karelia]
  - end_phase:
    dice: 6
    expect: {damage: {Karelia: {IC: 4}}}
---
title: Each point of damage costs one place, down to none
variant: anniversary2
rules: [anniversary2.base.ic_capacity]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  damage: {Russia: {IC: 4}, Karelia: {IC: 3}}
steps:
  - buy: 4 infantry
  - skip_to: mobilize
  - place: [1 infantry, Karelia]
    refused: anniversary2.base.mobilize
  - place: [3 infantry, Russia]
    refused: anniversary2.base.mobilize
  - place: [2 infantry, Russia]
    expect: {has: {Russia: {USSR: 2 infantry}}}
---
title: Repairs cost 1 a point and work at once
variant: anniversary2
rules: [anniversary2.base.ic_repair]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  damage: {Russia: {IC: 6}}
steps:
  - repair: {space: Russia, amount: 3}
    expect: {treasuries: {USSR: 27}, damage: {Russia: {IC: 3}}}
  - buy: 3 infantry
  - skip_to: mobilize
  - repair: Russia
    refused: anniversary2.base.phases
  - place: [3 infantry, Russia]
    expect: {has: {Russia: {USSR: 3 infantry}}}
---
title: A captured complex keeps its damage
variant: anniversary2
rules: [anniversary2.base.ic_repair]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  damage: {Karelia: {IC: 3}}
  units: {Finland: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Finland, Karelia]
  - end_phase:
    expect: {has: {Karelia: {Germany: 1 IC}}, damage: {Karelia: {IC: 3}}}
