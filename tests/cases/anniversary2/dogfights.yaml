title: Worked example 5, a dogfight over Germany
variant: anniversary2
rules:
  - anniversary2.dogfight.escorts
  - anniversary2.dogfight.interceptors
  - anniversary2.dogfight.declaration
  - anniversary2.dogfight.aa_first
  - anniversary2.dogfight.one_round
  - anniversary2.dogfight.interceptor_value
exact_dice: true
position:
  board: empty
  power: United Kingdom
  phase: combat_move
  technologies: {United Kingdom: [long-range aircraft], Germany: [radar]}
  units: {United Kingdom: {United Kingdom: "2 bombers, 2 fighters"}, Germany: {Germany: "3 fighters, 1 AA gun"}}
steps:
  - raid: ["2 bombers, 2 fighters", United Kingdom, Germany]
  - end_phase:
    expect: {question: {kind: intercept, power: Germany, min: 0, max: 3}, not_in_log: fires its guns}
  - dice: 2 5 3 6  1  2 3
    answer: 2 fighters
    expect: {question: {kind: casualties, power: United Kingdom, options: {fighter: 1, bomber: 2}}}
  - dice: 4 5
    answer: 1 fighter
    expect:
      phase: noncombat_move
      damage: {Germany: {industrial complex: 9}}
      has: {Germany: {Germany: 2 fighters, United Kingdom: "2 bombers, 0 fighters"}}
  - move: [2 bombers, Germany, United Kingdom]
---
title: With no technology there are neither escorts nor interceptors
variant: anniversary2
rules: [anniversary2.dogfight.escorts, anniversary2.dogfight.interceptors]
exact_dice: true
position:
  board: empty
  power: United Kingdom
  phase: combat_move
  units: {United Kingdom: {United Kingdom: "1 bomber, 1 fighter"}, Germany: {Germany: 1 fighter}}
steps:
  - raid: ["1 bomber, 1 fighter", United Kingdom, Germany]
    refused: anniversary2.dogfight.escorts
  - raid: [1 bomber, United Kingdom, Germany]
  - dice: "3"
    end_phase:
    expect: {phase: noncombat_move, damage: {Germany: {industrial complex: 3}}}
---
title: Plain escorts hit only on 1, and bombers roll nothing
variant: anniversary2
rules: [anniversary2.dogfight.escort_value]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [long-range aircraft], Soviet Union: [radar]}
  units: {Finland: {Germany: "1 bomber, 2 fighters"}, Karelia: {Soviet Union: 3 fighters}}
steps:
  - raid: ["1 bomber, 2 fighters", Finland, Karelia]
  - end_phase
  - dice: 1 2  6 6 6  1
    answer: 3 fighters
    expect: {has: {Karelia: {Soviet Union: 2 fighters}}}
---
title: Jet escorts hit on 2, and do not make plain interceptors hit on 3
variant: anniversary2
rules: [anniversary2.dogfight.escorts, anniversary2.dogfight.escort_value, anniversary2.ruling.interceptor_jets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [jets], Soviet Union: [radar]}
  units: {Finland: {Germany: "1 bomber, 2 fighters"}, Karelia: {Soviet Union: 2 fighters}}
steps:
  - raid: ["1 bomber, 2 fighters", Finland, Karelia]
  - end_phase
  - dice: 2 3  3 3  1
    answer: 2 fighters
    expect: {has: {Karelia: {Soviet Union: 1 fighter, Germany: "1 bomber, 2 fighters"}}}
---
title: Jets intercept without radar and hit on 3, while their host's plain fighters stay down
variant: anniversary2
rules:
  - anniversary2.dogfight.interceptors
  - anniversary2.dogfight.interceptor_value
  - anniversary2.ruling.interceptor_jets
  - anniversary2.ruling.interceptor_allies
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {United Kingdom: [jets]}
  units: {Finland: {Germany: 3 bombers}, Karelia: {Soviet Union: 1 fighter, United Kingdom: 2 fighters}}
steps:
  - raid: [3 bombers, Finland, Karelia]
  - end_phase:
    expect: {question: {kind: intercept, power: United Kingdom}}
  - dice: 3 4  1 1
    answer: 2 fighters
    expect: {has: {Karelia: {Germany: 2 bombers}}}
---
title: The controller's radar lets an ally's fighters intercept
variant: anniversary2
rules: [anniversary2.ruling.interceptor_allies]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Soviet Union: [radar]}
  units: {Finland: {Germany: 1 bomber}, Karelia: {United Kingdom: 1 fighter}}
steps:
  - raid: [1 bomber, Finland, Karelia]
  - end_phase:
    expect: {question: {kind: intercept, power: United Kingdom}}
---
title: An ally's own radar does not
variant: anniversary2
rules: [anniversary2.ruling.interceptor_allies]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {United Kingdom: [radar]}
  units: {Finland: {Germany: 1 bomber}, Karelia: {United Kingdom: 1 fighter}}
steps:
  - raid: [1 bomber, Finland, Karelia]
  - dice: "1"
    end_phase:
    expect: {phase: noncombat_move}
---
title: Escorts and interceptors sit out the battle below, and the interceptor then flies one space
variant: anniversary2
rules: [anniversary2.dogfight.exclusive, anniversary2.dogfight.displaced, anniversary2.ruling.interceptor_landing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [jets], Soviet Union: [radar]}
  units: {Finland: {Germany: "1 bomber, 1 fighter, 1 infantry"}, Karelia: {Soviet Union: "1 fighter, 1 infantry"}}
steps:
  - raid: ["1 bomber, 1 fighter", Finland, Karelia]
  - move: [1 infantry, Finland, Karelia]
  - end_phase
  - dice: 6  6  1   1  6
    answer: 1 fighter
    expect:
      owners: {Karelia: Germany}
      question: {kind: stranded, power: Soviet Union, options: [Archangel, Baltic States, Belorussia]}
---
title: An interceptor with nowhere in reach is lost
variant: anniversary2
rules: [anniversary2.dogfight.displaced, anniversary2.ruling.interceptor_landing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Soviet Union: [radar]}
  owners: {Archangel: Germany, Baltic States: Germany, Belorussia: Germany}
  units: {Finland: {Germany: "1 bomber, 1 infantry"}, Karelia: {Soviet Union: 1 fighter}}
steps:
  - raid: [1 bomber, Finland, Karelia]
  - move: [1 infantry, Finland, Karelia]
  - end_phase
  - dice: 6  1
    answer: 1 fighter
    expect: {phase: noncombat_move, log: "Soviet Union loses 1 fighter in Karelia S.S.R., with nowhere to land"}
---
title: A long-range interceptor flies two spaces
variant: anniversary2
rules: [anniversary2.dogfight.displaced]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Soviet Union: [radar, long-range aircraft]}
  owners: {Archangel: Germany, Baltic States: Germany, Belorussia: Germany}
  units: {Finland: {Germany: "1 bomber, 1 infantry"}, Karelia: {Soviet Union: 1 fighter}}
steps:
  - raid: [1 bomber, Finland, Karelia]
  - move: [1 infantry, Finland, Karelia]
  - end_phase
  - dice: 6  1
    answer: 1 fighter
  - answer: Russia
    expect: {units: {Russia: {Soviet Union: 1 fighter}}}
---
title: Island fighters defend an ally's ship on 4, and go home
variant: anniversary2
rules: [anniversary2.dogfight.island_defence, anniversary2.ruling.island_defence]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  technologies: {United States: [radar, long-range aircraft]}
  units: {Sea Zone 52: {Japan: 1 cruiser}, Sea Zone 53: {United Kingdom: 1 destroyer}, Hawaiian Islands: {United States: 4 fighters}}
steps:
  - move: [1 cruiser, Sea Zone 52, Sea Zone 53]
  - end_phase:
    expect: {question: {kind: scramble, power: United States, max: 4}}
  - dice: 6  6 4 5 5 5
    answer: 4 fighters
    expect: {units: {Sea Zone 53: {United Kingdom: 1 destroyer}, Hawaiian Islands: {United States: 4 fighters}}}
---
title: Fighters that defend the sea do not defend the island, and land elsewhere when it falls
variant: anniversary2
rules: [anniversary2.ruling.island_defence]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  technologies: {United States: [radar, long-range aircraft]}
  units: {Sea Zone 52: {Japan: "1 cruiser, 1 transport, 1 infantry"}, Sea Zone 53: {United States: 1 destroyer}, Hawaiian Islands: {United States: 1 fighter}}
steps:
  - move: ["1 cruiser, 1 transport", Sea Zone 52, Sea Zone 53]
  - move: [1 infantry, Sea Zone 53, Hawaiian Islands]
  - end_phase:
    expect: {question: scramble}
  - answer: 1 fighter
    dice: 6  6 6
    expect: {units: {Hawaiian Islands: null}, has: {Sea Zone 53: {United States: 1 fighter}}}
---
title: Island defence takes both technologies, an island, and a ship under attack
variant: anniversary2
rules: [anniversary2.dogfight.island_defence]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  technologies: {United States: [radar], United Kingdom: [long-range aircraft]}
  units: {Sea Zone 52: {Japan: 1 cruiser}, Sea Zone 53: {United States: 1 destroyer}, Hawaiian Islands: {United States: 1 fighter, United Kingdom: 1 fighter}}
steps:
  - move: [1 cruiser, Sea Zone 52, Sea Zone 53]
  - dice: 1  6
    end_phase:
    expect: {phase: noncombat_move}
---
title: Fighters on a coast that is no island stay ashore
variant: anniversary2
rules: [anniversary2.dogfight.island_defence]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {United Kingdom: [radar, long-range aircraft]}
  units: {Sea Zone 3: {Germany: 1 cruiser}, Sea Zone 2: {United Kingdom: 1 destroyer}, United Kingdom: {United Kingdom: 1 fighter}}
steps:
  - move: [1 cruiser, Sea Zone 3, Sea Zone 2]
  - dice: 1  6
    end_phase:
    expect: {phase: noncombat_move}
---
title: A landing with no ship to defend draws no fighters out
variant: anniversary2
rules: [anniversary2.ruling.island_defence]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  technologies: {United States: [radar, long-range aircraft]}
  units: {Sea Zone 52: {Japan: "1 transport, 1 infantry"}, Hawaiian Islands: {United States: 1 fighter}}
steps:
  - land: [1 infantry, Sea Zone 52, Hawaiian Islands]
  - dice: 1  6
    end_phase:
    expect: {owners: {Hawaiian Islands: Japan}}
