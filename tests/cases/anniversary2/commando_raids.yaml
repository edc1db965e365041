title: Worked example 6, a raid on Karelia
variant: anniversary2
rules:
  - anniversary2.commando.raid
  - anniversary2.commando.escorts
  - anniversary2.commando.interceptors
  - anniversary2.commando.damage
  - anniversary2.commando.return
  - anniversary2.ruling.raid_values
  - anniversary2.ruling.raid_routes
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Baltic States: Germany}
  units: {Baltic States: {Germany: "2 commandos, 1 marine"}, Karelia: {Soviet Union: "3 infantry, 1 AA gun, 1 fighter, 1 general, 1 tank"}}
steps:
  - commando_raid: ["2 commandos, 1 marine", Baltic States, Karelia]
  - end_phase:
    expect: {question: {kind: guards, power: Soviet Union, options: {infantry: 3}, min: 0}}
  - dice: 2  2 5
    answer: 2 infantry
  - dice: 3 4
    answer: 1 marine
    expect:
      owners: {Karelia: Soviet Union}
      damage: {Karelia: {industrial complex: 4}}
      units: {Baltic States: {Germany: 2 commandos}}
      has: {Karelia: {Soviet Union: "3 infantry, 1 general"}}
  - move: [1 commando, Baltic States, Poland]
    refused: true
---
title: Each commando rolls one die, and an undefended territory is still not taken
variant: anniversary2
rules: [anniversary2.commando.raid, anniversary2.commando.damage]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Belorussia: Germany}
  units: {Belorussia: {Germany: "2 commandos, 1 airborne"}}
steps:
  - commando_raid: ["2 commandos, 1 airborne", Belorussia, Russia]
    expect: {battles: [Russia (commando)]}
  - dice: 3 4
    end_phase:
    expect: {damage: {Russia: {industrial complex: 7}}, owners: {Russia: Soviet Union}}
---
title: A raid needs a commando, a target and a way there
variant: anniversary2
rules:
  - anniversary2.commando.raid
  - anniversary2.commando.escorts
  - anniversary2.ruling.raid_total
  - anniversary2.ruling.raid_routes
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Finland: {Germany: "1 infantry, 1 marine"}, Poland: {Germany: "1 commando, 1 bomber"}}
steps:
  - commando_raid: [1 infantry, Finland, Karelia]
    refused: anniversary2.commando.escorts
  - commando_raid: [1 commando, Poland, East Poland]
    refused: anniversary2.ruling.raid_total
  - commando_raid: {units: 1 commando, source: Poland, target: Karelia, by: land}
    refused: anniversary2.commando.raid
  - commando_raid: {units: 1 commando, source: Poland, target: Karelia, by: air}
    refused: anniversary2.base.tech_paratroopers
  - commando_raid: {units: 1 commando, source: Poland, target: Karelia, by: sea}
    refused: true
  - commando_raid: [1 marine, Finland, Karelia]
  - end_phase:
    refused: anniversary2.commando.escorts
---
title: From the sea a marine escorts on 2 and an airborne on 1, and all go back aboard
variant: anniversary2
rules:
  - anniversary2.commando.raid
  - anniversary2.commando.escorts
  - anniversary2.commando.return
  - anniversary2.ruling.raid_values
  - anniversary2.ruling.raid_routes
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: "1 commando, 1 marine, 1 airborne"}, Sea Zone 5: {Germany: 2 transports}, Karelia: {Soviet Union: "3 infantry, 1 AA gun"}}
steps:
  - commando_raid: ["1 commando, 1 marine, 1 airborne", Germany, Karelia]
  - end_phase
  - dice: 2 2  3 3 3  1
    answer:
    expect:
      units: {Sea Zone 5: {Germany: "2 transports, 1 commando, 1 marine, 1 airborne"}}
      has: {Karelia: {Soviet Union: 2 infantry}}
---
title: By parachute an airborne escorts on 2, the bombers face the gun, and the raiders get home
variant: anniversary2
rules:
  - anniversary2.commando.raid
  - anniversary2.commando.escorts
  - anniversary2.commando.return
  - anniversary2.ruling.raid_values
  - anniversary2.ruling.raid_routes
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Germany: {Germany: "1 commando, 1 marine, 1 airborne, 3 bombers"}, Karelia: {Soviet Union: "2 infantry, 1 commando, 1 AA gun"}}
steps:
  - commando_raid: ["1 commando, 1 marine, 1 airborne", Germany, Karelia]
  - end_phase
  - dice: 6 6 6  2 2  3 3  2
    answer: 2 infantry
    expect:
      units: {Germany: {Germany: "1 commando, 1 marine, 1 airborne"}}
      has: {Karelia: {Soviet Union: 1 infantry, Germany: 3 bombers}}
      damage: {Karelia: {industrial complex: 2}}
---
title: A commando at home intercepts on 3
variant: anniversary2
rules: [anniversary2.ruling.raid_values]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Finland: {Germany: 2 commandos}, Karelia: {Soviet Union: "1 infantry, 1 commando"}}
steps:
  - commando_raid: [2 commandos, Finland, Karelia]
  - end_phase
  - dice: 3 3  1
    answer:
    expect: {units: {Finland: {Germany: 1 commando}}}
---
title: An anti-ship gun fires at the raiders' transport
variant: anniversary2
rules: [anniversary2.ruling.raid_routes]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Sea Zone 3: {Germany: "1 transport, 1 commando"}, United Kingdom: {United Kingdom: 1 anti-ship gun}}
steps:
  - commando_raid: [1 commando, Sea Zone 3, United Kingdom]
  - dice: "1"
    end_phase:
    expect: {units: {Sea Zone 3: null}, damage: {United Kingdom: {industrial complex: 0}}}
---
title: Raiders cannot land from a zone where a battle is to come
variant: anniversary2
rules: [anniversary2.ruling.raid_routes]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Sea Zone 5: {Germany: "1 transport, 1 commando, 1 cruiser", Soviet Union: 1 destroyer}}
steps:
  - commando_raid: [1 commando, Sea Zone 5, Karelia]
  - end_phase:
    refused: anniversary2.ruling.raid_routes
---
title: Raiders sit out the attack that follows, and the guards do not
variant: anniversary2
rules: [anniversary2.commando.exclusive, anniversary2.commando.interceptors_fight_on]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Finland: {Germany: "1 commando, 1 marine, 2 tanks"}, Karelia: {Soviet Union: 1 infantry}}
steps:
  - commando_raid: ["1 commando, 1 marine", Finland, Karelia]
  - move: [1 commando, Karelia, Archangel]
    refused: true
  - move: [2 tanks, Finland, Karelia]
  - end_phase
  - dice: 6  6  1   3 6  2
    answer:
    expect: {owners: {Karelia: Germany}, units: {Karelia: {Germany: 1 tank}, Finland: {Germany: "1 commando, 1 marine"}}}
---
title: The bomber that drops a raider stays out of the attack that follows
variant: anniversary2
rules: [anniversary2.commando.exclusive]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Germany: {Germany: "1 commando, 1 bomber"}, Finland: {Germany: 1 tank}, Karelia: {Soviet Union: 1 tank}}
steps:
  - commando_raid: [1 commando, Germany, Karelia]
  - move: [1 tank, Finland, Karelia]
    expect: {battles: [Karelia S.S.R., Karelia S.S.R. (commando)]}
  - dice: 1  1  6
    end_phase:
    expect: {log: "attacks Karelia S.S.R. with 1 tank against 1 tank"}
---
title: The whole total counts against the complex and against the general of the attacker's choice
variant: anniversary2
rules: [anniversary2.commando.assassination, anniversary2.ruling.raid_total]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Ukraine: Germany}
  damage: {Caucasus: {industrial complex: 7}}
  units: {Ukraine: {Germany: 1 commando}, Caucasus: {Soviet Union: 1 general, United Kingdom: 1 general}}
steps:
  - commando_raid: {units: 1 commando, source: Ukraine, target: Caucasus, aim: [complex, general]}
  - dice: "4"
    end_phase:
    expect: {question: {kind: assassination, power: Germany}}
  - answer: 1 general [United Kingdom]
    expect: {units: {Caucasus: {Soviet Union: 1 general}}, damage: {Caucasus: {industrial complex: 8}}}
---
title: Less than the territory's value kills no general, and a raid on him alone spares the complex
variant: anniversary2
rules: [anniversary2.commando.assassination]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Ukraine: Germany}
  units: {Ukraine: {Germany: 1 commando}, Caucasus: {Soviet Union: 1 general}}
steps:
  - commando_raid: {units: 1 commando, source: Ukraine, target: Caucasus, aim: general}
  - dice: "3"
    end_phase:
    expect: {units: {Caucasus: {Soviet Union: 1 general}}, damage: {Caucasus: {industrial complex: 0}}}
---
title: Each guard of a general may bring artillery or a tank
variant: anniversary2
rules: [anniversary2.commando.bodyguard, anniversary2.ruling.raid_bodyguard]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Soviet Union: [advanced artillery, mechanized infantry]}
  units: {Poland: {Germany: "4 commandos, 1 marine"}, East Poland: {Soviet Union: "1 general, 2 infantry, 2 artillery, 2 tanks"}}
steps:
  - commando_raid: ["4 commandos, 1 marine", Poland, East Poland]
  - end_phase
  - answer: 2 infantry
    expect: {question: {kind: bodyguards, options: {artillery: 2, tank: 2}, max: 2}}
  - dice: 1  6 6 3 3
    answer: "1 artillery, 1 tank"
  - answer: 1 tank
  - dice: 1 1 1 1
    answer: 1 marine
    expect: {units: {East Poland: {Soviet Union: "2 infantry, 2 artillery, 1 tank"}, Poland: {Germany: 4 commandos}}}
---
title: Bodyguards need their technology
variant: anniversary2
rules: [anniversary2.commando.bodyguard]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Soviet Union: [advanced artillery]}
  units: {Poland: {Germany: 1 commando}, East Poland: {Soviet Union: "1 general, 1 infantry, 1 artillery, 1 tank"}}
steps:
  - commando_raid: [1 commando, Poland, East Poland]
  - end_phase
  - answer:
    expect: {question: {kind: bodyguards, options: {artillery: 1}}}
---
title: No bodyguard turns out for a raid on the complex alone
variant: anniversary2
rules: [anniversary2.commando.bodyguard, anniversary2.ruling.raid_bodyguard]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Soviet Union: [advanced artillery]}
  units: {Finland: {Germany: 1 commando}, Karelia: {Soviet Union: "1 general, 1 infantry, 1 artillery"}}
steps:
  - commando_raid: [1 commando, Finland, Karelia]
  - end_phase
  - dice: 6  2
    answer:
    expect: {phase: noncombat_move, has: {Karelia: {Soviet Union: 1 general}}}
---
title: A hero who goes as an escort fires and rolls no damage
variant: anniversary2
rules: [anniversary2.ruling.hero_abilities]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Finland: {Germany: 2 heroes}, Karelia: {Soviet Union: 1 infantry}}
steps:
  - commando_raid: [1 hero, Finland, Karelia]
  - commando_raid: {units: 1 hero, source: Finland, target: Karelia, heroes_escort: true}
  - end_phase
  - dice: 1  6  3
    answer:
    expect: {units: {Karelia: null}, damage: {Karelia: {industrial complex: 3}}}
