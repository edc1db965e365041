title: Casualties fire back, each side picks its own, and the attacker may retreat
variant: anniversary2
rules: [anniversary2.base.battle]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "1 infantry, 2 tanks"}, East Poland: {USSR: "1 infantry, 1 tank"}}
steps:
  - move: ["1 infantry, 2 tanks", Poland, East Poland]
  - end_phase:
    dice: 2 3 4
    expect: {question: {kind: casualties, power: USSR}}
  - answer: 1 tank
    dice: 3 3
    expect: {question: {kind: casualties, power: Germany}}
  - answer: 1 tank
    expect: {question: {kind: retreat, options: [press on, retreat to Poland]}}
  - answer: retreat to Poland
    expect: {units: {Poland: {Germany: "1 infantry, 1 tank"}, East Poland: {USSR: 1 infantry}}}
---
title: A hit that some unit could take is never wasted
variant: anniversary2
rules: [anniversary2.base.battle]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: "1 submarine, 1 cruiser"}, sz8: {UK: "1 destroyer, 1 carrier, 1 fighter"}}
steps:
  - move: ["1 submarine, 1 cruiser", sz7, sz8]
  - end_phase:
    dice: 1 1
  - answer: 1 destroyer, 1 fighter
    dice: 6 6 6
    expect: {has: {sz8: {UK: "1 carrier, 0 fighters, 0 destroyers"}}}
---
title: One artillery raises one infantry
variant: anniversary2
rules: [anniversary2.base.artillery]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "2 infantry, 1 artillery"}, East Poland: {USSR: 4 infantry}}
steps:
  - move: ["2 infantry, 1 artillery", Poland, East Poland]
  - end_phase:
    dice: 2 2 2  6 6 6 6
    expect: {has: {East Poland: {USSR: 2 infantry}}}
---
title: Allies defend together, and agree on their casualties
variant: anniversary2
rules: [anniversary2.base.multinational]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 2 tanks}, East Poland: {USSR: 2 infantry, UK: 1 tank}}
steps:
  - move: [2 tanks, Poland, East Poland]
  - end_phase:
    dice: 1 6
    expect: {question: {kind: casualties, power: USSR}}
  - answer: 1 tank
    expect: {question: {kind: objection, power: UK}}
  - answer: accept
    dice: 6 6 3
    expect: {units: {East Poland: {Germany: 1 tank, USSR: 2 infantry}}}
---
title: One gun fires once, at fighters and bombers apart, and hits on 1
variant: anniversary2
rules: [anniversary2.base.aa_fire]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "2 fighters, 1 bomber"}, East Poland: {USSR: "1 infantry, 2 AA guns"}}
steps:
  - move: ["2 fighters, 1 bomber", Poland, East Poland]
  - end_phase:
    dice: 2 2 1  6 6 6
    expect: {has: {East Poland: {Germany: "2 fighters, 0 bombers"}}}
  - answer: press on
    dice: 1 6 6
    expect: {has: {East Poland: {Germany: 2 fighters, USSR: 0 infantry}}}
---
title: With no destroyer there, a submarine strikes first
variant: anniversary2
rules: [anniversary2.base.submarines]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 1 submarine}, sz8: {UK: 1 cruiser}}
steps:
  - move: [1 submarine, sz7, sz8]
  - end_phase:
    expect: {question: {kind: submerge, power: Germany}}
  - answer:
    dice: 2
    expect: {units: {sz8: {Germany: 1 submarine}}}
---
title: A destroyer stops submerging and the first strike, and lets aircraft hit
variant: anniversary2
rules: [anniversary2.base.submarines]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {UK: {UK: 1 fighter}, sz8: {UK: 1 destroyer}, sz7: {Germany: 1 submarine}}
steps:
  - move: [1 fighter, UK, sz7]
  - move: [1 destroyer, sz8, sz7]
  - end_phase:
    dice: 6 3 1
    expect: {units: {sz7: {UK: 1 fighter}}}
---
title: Without a destroyer aircraft cannot hit a submarine, which cannot hit them
variant: anniversary2
rules: [anniversary2.base.submarines]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {UK: {UK: 2 fighters}, sz7: {Germany: "1 submarine, 1 cruiser"}}
steps:
  - move: [2 fighters, UK, sz7]
  - end_phase
  - answer:
    dice: 1  1 1  6
    expect: {units: {sz7: {UK: 2 fighters, Germany: 1 submarine}}, phase: noncombat_move}
---
title: Transports are the last casualties, and are lost without dice when alone
variant: anniversary2
rules: [anniversary2.base.transports]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 1 cruiser}, sz8: {UK: "1 cruiser, 2 transports"}}
steps:
  - move: [1 cruiser, sz7, sz8]
  - end_phase:
    dice: 3 6
    expect: {units: {sz8: {Germany: 1 cruiser}}, log: defenceless}
---
title: The sea battle comes first, and only those who came overland or by air retreat
variant: anniversary2
rules: [anniversary2.base.amphibious, anniversary2.base.bombardment]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: "1 tank, 1 fighter"}
    Finland: {Germany: 1 infantry}
    sz5: {Germany: "1 transport, 1 battleship", USSR: 1 submarine}
    Karelia: {USSR: 1 infantry}
steps:
  - land: [1 tank, Germany, Karelia]
  - move: [1 infantry, Finland, Karelia]
  - move: [1 fighter, Germany, Karelia]
  - end_phase
  - answer: attack
    expect: {question: {kind: submerge, space: sz5}}
  - answer:
    note: The battleship wins at sea, and so does not bombard.
    dice: 6 4  6 6 6 6
    expect: {question: {kind: retreat, space: Karelia}}
  - answer: retreat to Finland
    dice: 3 6
    expect: {units: {Finland: {Germany: 1 infantry}}, owners: {Karelia: Germany}, has: {Karelia: {Germany: 1 tank}}}
---
title: One ship bombards for each unit landed, at 4 or 3, and its victim fires back
variant: anniversary2
rules: [anniversary2.base.bombardment]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: 2 infantry}
    sz5: {Germany: "1 transport, 1 battleship, 2 cruisers"}
    Karelia: {USSR: 3 infantry}
steps:
  - land: [2 infantry, Germany, Karelia]
  - end_phase:
    expect: {question: {kind: bombard, max: 2}}
  - answer: 1 battleship, 1 cruiser
    dice: 3 4  6 6  1 1 6
    expect: {units: {Karelia: {USSR: 1 infantry}}}
---
title: A battleship takes two hits, and is repaired only as the turn ends
variant: anniversary2
rules: [anniversary2.base.battleship, anniversary2.ruling.repair]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 1 battleship}, sz8: {UK: 1 battleship}}
steps:
  - move: [1 battleship, sz7, sz8]
  - end_phase:
    dice: 1 1
  - answer: retreat to Sea Zone 7
    expect: {phase: noncombat_move, damage: {sz7: {battleship: 1}, sz8: {battleship: 1}}}
  - end_turn:
    expect: {damage: {sz7: {battleship: 0}, sz8: {battleship: 0}}, treasuries: {UK: 43}}
---
title: The second hit sinks a battleship
variant: anniversary2
rules: [anniversary2.base.battleship]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 2 cruisers}, sz8: {UK: 1 battleship}}
steps:
  - move: [2 cruisers, sz7, sz8]
  - end_phase:
    dice: 1 1 6
    expect: {units: {sz8: {Germany: 2 cruisers}}}
---
title: A fighter whose carrier sinks lands one space away, or is lost
variant: anniversary2
rules: [anniversary2.base.stranded_fighters]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz7: {Germany: 1 submarine}
    sz8: {UK: "1 carrier, 1 fighter"}
    sz21: {Germany: 1 submarine}
    sz20: {UK: "1 carrier, 1 fighter"}
  owners: {Panama: Germany}
steps:
  - move: [1 submarine, sz7, sz8]
  - move: [1 submarine, sz21, sz20]
  - end_phase
  - answer: Sea Zone 8
  - answer:
    dice: 1 6
  - answer: stay
  - answer:
    dice: 1 6
  - answer: stay
    expect: {units: {UK: {UK: 1 fighter}, sz8: {Germany: 1 submarine}, sz20: {Germany: 1 submarine}}}
---
title: Raids come before sea battles, and those before land battles
variant: anniversary2
rules: [anniversary2.ruling.combat_order]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: "2 tanks, 1 bomber"}
    sz7: {Germany: 1 cruiser}
    sz8: {UK: 1 destroyer}
    East Poland: {USSR: 1 infantry}
    Baltic States: {USSR: 1 infantry}
steps:
  - move: [1 tank, Poland, East Poland]
  - move: [1 tank, Poland, Baltic States]
  - move: [1 cruiser, sz7, sz8]
  - raid: [1 bomber, Poland, Karelia]
  - end_phase:
    dice: 3  1 6
    expect:
      damage: {Karelia: {IC: 3}}
      units: {sz8: {Germany: 1 cruiser}}
      question: {kind: battle, options: [Baltic States, East Poland]}
---
title: Special infantry is supported, carried and towed as infantry
variant: anniversary2
rules: [anniversary2.ruling.inheritance]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [mechanized_infantry]}
  units:
    Germany: {Germany: "1 marine, 1 commando"}
    Poland: {Germany: "1 tank, 1 hero, 1 airborne, 1 artillery"}
    sz5: {Germany: 1 transport}
    East Poland: {USSR: 3 infantry}
steps:
  - land: ["1 marine, 1 commando", Germany, Karelia]
  - move: ["1 tank, 1 hero", Poland, Belorussia, Baltic States]
  - move: ["1 airborne, 1 artillery", Poland, East Poland]
  - end_phase:
    dice: 2 2  6 6 6
    expect: {owners: {Karelia: Germany, Belorussia: Germany}, has: {East Poland: {USSR: 1 infantry}}}
---
title: A depth destroyer stops a submarine as any destroyer does
variant: anniversary2
rules: [anniversary2.ruling.inheritance]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 1 submarine}, sz8: {UK: 1 depth destroyer}, sz9: {UK: 1 transport}}
steps:
  - move: [1 submarine, sz7, sz9, sz8]
    refused: anniversary2.base.submarines
---
title: With one deck place for two stranded fighters, the defenders pick which is lost
variant: anniversary2
rules: [anniversary2.base.stranded_fighters]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz12: {Germany: 1 submarine}
    sz11: {UK: "1 carrier, 1 fighter", US: 1 fighter}
    sz18: {US: "1 carrier, 1 fighter"}
steps:
  - move: [1 submarine, sz12, sz11]
  - end_phase:
  - dice: 2  4 5
    answer: none
  - answer: stay
    expect: {question: stranded_order}
  - answer: 1 fighter [US]
    expect: {units: {sz11: {Germany: 1 submarine}, sz18: {US: "1 carrier, 2 fighters"}}}
