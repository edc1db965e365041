title: Worked example 7, where the dice grow and the commando outlasts them
variant: anniversary2
rules:
  - anniversary2.siege.definition
  - anniversary2.siege.dice
  - anniversary2.siege.immune
  - anniversary2.siege.timing
  - anniversary2.ruling.siege_die
  - anniversary2.ruling.siege_advanced
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  owners: {Baltic States: Germany, Belorussia: Germany, Ukraine: Germany, Eastern Ukraine: Germany}
  units:
    Poland: {Germany: 1 infantry}
    Romania: {Italy: 1 infantry}
    Baltic States: {Germany: 1 infantry}
    Belorussia: {Germany: 1 infantry}
    Ukraine: {Germany: 1 infantry}
    Eastern Ukraine: {Germany: 1 fighter}
    East Poland: {USSR: "7 infantry, 1 commando"}
steps:
  - end_phase:
    dice: 2
    expect: {units: {East Poland: {USSR: "5 infantry, 1 commando"}}, phase: noncombat_move}
  - edit.turn: [Germany, combat_move]
  - end_phase:
    note: Nothing is rolled in the besieger's turn.
  - edit.turn: [USSR, combat_move]
  - end_phase:
    dice: 4 3
    expect: {units: {East Poland: {USSR: 1 commando}}, owners: {East Poland: USSR}}
---
title: No advanced infantry, gun or bomb is lost, and the holder picks among its own and allied units
variant: anniversary2
rules:
  - anniversary2.siege.immune
  - anniversary2.siege.dice
  - anniversary2.ruling.siege_advanced
  - anniversary2.ruling.siege_count
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  owners: {Baltic States: Germany, Belorussia: Germany, Ukraine: Germany, Eastern Ukraine: Germany}
  units:
    Poland: {Germany: 1 infantry}
    Romania: {Italy: 1 infantry}
    Baltic States: {Germany: 1 infantry}
    Belorussia: {Germany: 1 infantry}
    Ukraine: {Germany: 1 infantry}
    Eastern Ukraine: {Germany: 1 fighter}
    East Poland: {USSR: "1 tank, 1 airborne, 1 marine, 1 hero, 1 general, 1 AA gun, 1 atomic bomb", UK: 1 fighter}
steps:
  - end_phase:
    dice: 1
    expect: {question: {kind: siege_losses, power: USSR, options: {"tank [Soviet Union]": 1, "fighter [United Kingdom]": 1}}}
  - answer: 1 fighter
    expect: {has: {East Poland: {UK: 0 fighters, USSR: 1 tank}}}
---
title: Breaking the ring in time spares the roll, and the next siege starts at one die
variant: anniversary2
rules: [anniversary2.siege.timing, anniversary2.siege.reset]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  owners: {Baltic States: Germany, Belorussia: Germany, Ukraine: Germany, Eastern Ukraine: Germany}
  units:
    Poland: {Germany: 1 infantry}
    Romania: {Italy: 1 infantry}
    Baltic States: {Germany: 1 infantry}
    Belorussia: {Germany: 1 infantry}
    Ukraine: {Germany: 1 infantry}
    Eastern Ukraine: {Germany: 1 fighter}
    East Poland: {USSR: 7 infantry}
    Russia: {USSR: 1 tank}
steps:
  - edit.siege: [East Poland, 2]
  - move: [1 tank, Russia, Belorussia]
  - end_phase:
    dice: 1 6
    expect: {has: {East Poland: {USSR: 7 infantry}}, log: siege of East Poland is broken}
  - edit.clear: Belorussia
  - edit.owner: [Belorussia, Germany]
  - edit.add: [1 infantry, Belorussia]
  - edit.turn: [USSR, combat_move]
  - end_phase:
    dice: 3
    expect: {has: {East Poland: {USSR: 4 infantry}}}
---
title: A change of hands starts the count again
variant: anniversary2
rules: [anniversary2.ruling.siege_count]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Baltic States: Germany, Belorussia: Germany, Ukraine: Germany, Eastern Ukraine: Germany}
  units:
    Poland: {Germany: 1 infantry}
    Romania: {Italy: 1 infantry}
    Baltic States: {Germany: 1 infantry}
    Belorussia: {Germany: 1 infantry}
    Ukraine: {Germany: 1 infantry}
    Eastern Ukraine: {Germany: 1 fighter}
steps:
  - edit.siege: [East Poland, 3]
  - edit.owner: [East Poland, UK]
  - edit.add: [3 infantry, East Poland]
  - end_phase:
    dice: 1
    expect: {has: {East Poland: {UK: 2 infantry}}}
---
title: By option, each die takes one unit on 3 or less
variant: anniversary2
rules: [anniversary2.ruling.siege_die]
options: {siege_dice: hits}
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  owners: {Baltic States: Germany, Belorussia: Germany, Ukraine: Germany, Eastern Ukraine: Germany}
  units:
    Poland: {Germany: 1 infantry}
    Romania: {Italy: 1 infantry}
    Baltic States: {Germany: 1 infantry}
    Belorussia: {Germany: 1 infantry}
    Ukraine: {Germany: 1 infantry}
    Eastern Ukraine: {Germany: 1 fighter}
    East Poland: {USSR: 7 infantry}
steps:
  - edit.siege: [East Poland, 2]
  - end_phase:
    dice: 3 4 2
    expect: {has: {East Poland: {USSR: 5 infantry}}}
---
title: Enemy land with only a gun in it leaves the ring open
variant: anniversary2
rules: [anniversary2.siege.definition, anniversary2.ruling.siege_ring]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  owners: {Baltic States: Germany, Belorussia: Germany, Ukraine: Germany, Eastern Ukraine: Germany}
  units:
    Poland: {Germany: 1 infantry}
    Romania: {Italy: 1 infantry}
    Baltic States: {Germany: 1 infantry}
    Belorussia: {Germany: 1 infantry}
    Ukraine: {Germany: 1 infantry}
    Eastern Ukraine: {Germany: 1 fighter}
    East Poland: {USSR: 7 infantry}
steps:
  - edit.clear: Ukraine
  - edit.add: [1 AA gun, Ukraine]
  - end_phase:
    expect: {not_in_log: besieged}
---
title: By option, holding the land is enough, as long as some enemy unit is near
variant: anniversary2
rules: [anniversary2.ruling.siege_ring]
options: {siege_by_control: true}
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  owners: {Baltic States: Germany, Belorussia: Germany, Ukraine: Germany, Eastern Ukraine: Germany}
  units: {East Poland: {USSR: 7 infantry}}
steps:
  - end_phase:
    expect: {not_in_log: besieged}
  - edit.add: [1 fighter, Poland]
  - edit.turn: [USSR, combat_move]
  - end_phase:
    dice: 1
    expect: {has: {East Poland: {USSR: 6 infantry}}}
---
title: Every sea zone beside it needs a surface warship, and Madagascar is no island
variant: anniversary2
rules: [anniversary2.siege.definition, anniversary2.ruling.siege_ring, anniversary2.ruling.island]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    Madagascar: {UK: 3 infantry}
    sz28: {Japan: 1 destroyer}
    sz29: {Japan: 1 cruiser}
    sz32: {Japan: 1 carrier}
    sz33: {Japan: "1 submarine, 1 transport"}
steps:
  - end_phase:
    expect: {not_in_log: besieged}
  - edit.add: [1 destroyer, sz33, Japan]
  - edit.turn: [UK, combat_move]
  - end_phase:
    dice: 2
    expect: {has: {Madagascar: {UK: 1 infantry}}}
---
title: An island is never besieged
variant: anniversary2
rules: [anniversary2.siege.islands, anniversary2.ruling.island]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {Japan: {Japan: 3 infantry}, sz62: {US: 1 battleship}}
steps:
  - end_phase:
    expect: {not_in_log: besieged, has: {Japan: {Japan: 3 infantry}}}
---
title: Strict Sweden relieves Finland, until an enemy holds it
variant: anniversary2
rules: [anniversary2.siege.neutral_relief]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Norway: UK}
  units:
    Finland: {Germany: 3 infantry}
    Norway: {UK: 1 infantry}
    Karelia: {USSR: 1 infantry}
    sz4: {UK: 1 destroyer}
    sz5: {UK: 1 destroyer}
steps:
  - end_phase:
    expect: {not_in_log: besieged}
  - edit.owner: [Sweden, UK]
  - edit.add: [1 infantry, Sweden]
  - edit.turn: [Germany, combat_move]
  - end_phase:
    dice: 1
    expect: {has: {Finland: {Germany: 2 infantry}}}
---
title: Pro-Soviet Mongolia relieves China
variant: anniversary2
rules: [anniversary2.siege.neutral_relief]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  owners: {Hupeh: Japan, Ningxia: Japan}
  units:
    Suiyuan: {China: 2 infantry}
    Hupeh: {Japan: 1 infantry}
    Ningxia: {Japan: 1 infantry}
    Kiangsu: {Japan: 1 infantry}
    Manchuria: {Japan: 1 infantry}
steps:
  - skip_to: noncombat_move
    expect: {not_in_log: besieged}
---
title: It closes the ring around Japan, to which it is hostile
variant: anniversary2
rules: [anniversary2.ruling.siege_ring]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  owners: {Suiyuan: Japan, Kiangsu: China, Manchuria: China}
  units:
    Suiyuan: {Japan: 2 infantry}
    Hupeh: {China: 1 infantry}
    Ningxia: {China: 1 infantry}
    Kiangsu: {China: 1 infantry}
    Manchuria: {China: 1 infantry}
steps:
  - end_phase:
    dice: 1
    expect: {has: {Suiyuan: {Japan: 1 infantry}}}
---
title: China's sieges are rolled in the US turn, and do not stop its placing
variant: anniversary2
rules: [anniversary2.ruling.siege_count, anniversary2.ruling.siege_production]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  owners: {Chinghai: Japan, Hupeh: Japan, Ningxia: Japan, Yunnan: Japan}
  units:
    Sikang: {China: 3 infantry}
    Chinghai: {Japan: 1 infantry}
    Hupeh: {Japan: 1 infantry}
    Ningxia: {Japan: 1 infantry}
    Yunnan: {Japan: 1 infantry}
steps:
  - skip_to: mobilize
    dice: 2
    expect: {has: {Sikang: {China: 1 infantry}}}
  - answer: {choice: {Sikang: 1}}
    expect: {has: {Sikang: {China: 2 infantry}}}
---
title: A besieged complex places nothing, and what the others cannot take is refunded
variant: anniversary2
rules: [anniversary2.siege.no_production, anniversary2.siege.refund, anniversary2.ruling.siege_production]
options: {objectives: false}
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  owners: {Baltic States: Germany, Belorussia: Germany, Ukraine: Germany, Eastern Ukraine: Germany}
  units:
    Poland: {Germany: 1 infantry}
    Romania: {Italy: 1 infantry}
    Baltic States: {Germany: 1 infantry}
    Belorussia: {Germany: 1 infantry}
    Ukraine: {Germany: 1 infantry}
    Eastern Ukraine: {Germany: 1 fighter}
  remove: {Caucasus: {USSR: 1 IC}, Russia: {USSR: 1 IC}}
  add: {East Poland: {USSR: 1 IC}}
steps:
  - buy: 2 infantry, 2 tanks
  - skip_to: mobilize
  - place: [1 infantry, East Poland]
    refused: anniversary2.siege.no_production
  - place: [1 infantry, Karelia]
  - end_phase:
    note: Karelia takes a tank too. East Poland would have taken one of the other two.
    expect: {has: {Karelia: {USSR: "1 infantry, 1 tank"}}, question: {kind: siege_refund, max: 1}}
  - answer: 1 tank
    expect: {log: [gets 5 IPCs back, keeps 1 infantry], treasuries: {USSR: 44}}
