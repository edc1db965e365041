title: Strategic bombers raid any facility and tactical bombers only bases
variant: europe1940
rules: [europe1940.raid.targets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
  units:
    Holland/Belgium: {Germany: "1 strategic bomber, 1 tactical bomber"}
    Romania: {Germany: "1 tactical bomber, 1 strategic bomber, 1 infantry"}
steps:
  - raid: {units: 1 tactical bomber, source: Holland/Belgium, target: United Kingdom, facility: major complex}
    refused: europe1940.raid.targets
  - raid: [1 tactical bomber, Romania, Ukraine]
    refused: europe1940.raid.targets
  - raid: [1 strategic bomber, Romania, Bessarabia]
    refused: europe1940.raid.targets
  - raid: [1 strategic bomber, Holland/Belgium, Western Germany]
    refused: europe1940.raid.targets
  - raid: [1 infantry, Romania, Ukraine]
    refused: europe1940.raid.targets
  - raid:
      units: 1 strategic bomber, 1 tactical bomber
      source: Holland/Belgium
      target: United Kingdom
      facility: naval base
  - dice: 6 6  1 1
    end_phase:
    expect: {damage: {United Kingdom: {naval base: 4, air base: 0, major complex: 0}}}
---
title: Raiders and escorts stay out of the battle below, and fly home afterwards
variant: europe1940
rules: [europe1940.raid.exclusive, europe1940.raid.escorts, europe1940.raid.escorts_withdraw]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: "1 strategic bomber, 1 fighter, 1 tank"}
    Normandy/Bordeaux: {France: 1 infantry}
steps:
  - raid:
      units: 1 strategic bomber, 1 fighter
      source: Holland/Belgium
      target: Normandy/Bordeaux
      facility: naval base
  - move: [1 strategic bomber, Normandy/Bordeaux, France]
    refused: true
  - move: [1 tank, Holland/Belgium, Normandy/Bordeaux]
  - dice: 6 1   6  2
    end_phase:
    expect:
      phase: noncombat_move
      units: {Normandy/Bordeaux: {Germany: "1 strategic bomber, 1 fighter", France: 1 infantry}}
  - move: ["1 strategic bomber, 1 fighter", Normandy/Bordeaux, Holland/Belgium]
    expect: {units: {Holland/Belgium: {Germany: "1 strategic bomber, 1 fighter"}}}
---
title: An escort needs a bomber, and a tactical bomber is no escort
variant: europe1940
rules: [europe1940.raid.escorts]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Romania: {Germany: "1 strategic bomber, 1 fighter, 1 tactical bomber"}}
steps:
  - raid: [1 fighter, Romania, Ukraine]
  - end_phase:
    refused: europe1940.raid.escorts
  - raid: [1 strategic bomber, Romania, Ukraine]
  - raid: [1 tactical bomber, Romania, Ukraine]
    refused: europe1940.raid.targets
  - dice: 6 1
    end_phase:
    expect: {damage: {Ukraine: {minor complex: 3}}}
---
title: An escort and a tactical bomber raid from a carrier and land on it again
variant: europe1940
rules: [europe1940.ruling.raider_on_carrier, europe1940.raid.escorts]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz108: {Germany: "1 carrier, 1 fighter, 1 tactical bomber"}}
steps:
  - raid: ["1 fighter, 1 tactical bomber", sz108, Scotland]
  - dice: 6 2
    end_phase:
    expect: {damage: {Scotland: {air base: 2}}}
  - move: ["1 fighter, 1 tactical bomber", Scotland, sz108]
  - end_phase:
    expect: {has: {sz108: {Germany: "1 carrier [carrying 1 fighter, 1 tactical bomber]"}}}
---
title: Any number of fighters intercept without an air base, and then do not defend the territory
variant: europe1940
rules:
  - europe1940.raid.interceptors
  - europe1940.raid.interceptors_land
  - europe1940.ruling.stranded_from_where
  - europe1940.noncombat.stranded_first
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  owners: {Bessarabia: Germany, Rostov: Germany}
  units:
    Bessarabia: {Germany: "1 strategic bomber, 1 tank"}
    Ukraine: {USSR: "5 fighters, 1 tactical bomber"}
steps:
  - raid: [1 strategic bomber, Bessarabia, Ukraine]
  - move: [1 tank, Bessarabia, Ukraine]
  - end_phase:
    expect: {question: {kind: intercept, power: USSR, options: {fighter: 5}, min: 0, max: 5}}
  - dice: 6  6 6 6 6 6  6 1   3  6
    answer: 5 fighters
    expect:
      owners: {Ukraine: Germany}
      question: {kind: stranded, power: USSR, options: [Bryansk, Western Ukraine]}
  - answer: Bryansk
  - end_phase:
    expect:
      phase: noncombat_move
      units: {Ukraine: {Germany: "1 strategic bomber, 1 tank"}, Bryansk: {USSR: 5 fighters}}
---
title: Interceptors with no friendly neighbour are lost when their territory falls
variant: europe1940
rules: [europe1940.raid.interceptors_land]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  owners: {Bessarabia: Germany, Rostov: Germany, Bryansk: Germany, Western Ukraine: Germany}
  units: {Bessarabia: {Germany: "1 strategic bomber, 1 tank"}, Ukraine: {USSR: 1 fighter}}
steps:
  - raid: [1 strategic bomber, Bessarabia, Ukraine]
  - move: [1 tank, Bessarabia, Ukraine]
  - end_phase
  - dice: 6  6  6 1
    answer: 1 fighter
    expect: {phase: noncombat_move, units: {Ukraine: {Germany: "1 strategic bomber, 1 tank"}, sz100: null}}
---
title: Each owner commits its own interceptors, and survivors stay
variant: europe1940
rules: [europe1940.raid.interceptors, europe1940.raid.interceptors_land]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Holland/Belgium: {Germany: 1 strategic bomber}, Scotland: {UK: 1 fighter, France: 1 fighter}}
steps:
  - raid: [1 strategic bomber, Holland/Belgium, Scotland]
  - end_phase:
    expect: {question: {kind: intercept, power: France}}
  - answer: 0
    expect: {question: {kind: intercept, power: UK}}
  - dice: 6  1
    answer: 1 fighter
    expect: {phase: noncombat_move, units: {Scotland: {UK: 1 fighter, France: 1 fighter}}}
---
title: A fighter that scrambles cannot also intercept
variant: europe1940
rules: [europe1940.raid.interceptors, europe1940.scramble.fight]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 1 strategic bomber}
    sz112: {Germany: 1 destroyer}
    sz110: {UK: 1 destroyer}
    United Kingdom: {UK: 3 fighters}
steps:
  - raid: [1 strategic bomber, Holland/Belgium, United Kingdom]
  - move: [1 destroyer, sz112, sz110]
  - end_phase
  - answer: 2 fighters
    expect: {question: {kind: intercept, max: 1}}
---
title: One air battle of one round covers all targets, and every aircraft hits only on 1
variant: europe1940
rules:
  - europe1940.raid.air_battle
  - europe1940.raid.assign_targets
  - europe1940.raid.escorts_withdraw
  - europe1940.ruling.support_automatic
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: "2 strategic bombers, 1 tactical bomber, 2 fighters"}
    United Kingdom: {UK: 3 fighters}
steps:
  - raid: ["2 strategic bombers, 1 tactical bomber, 2 fighters", Holland/Belgium, United Kingdom]
  - end_phase
  - dice: 2 2 2 1 2  1 2 2
    answer: 3 fighters
    expect: {question: {kind: casualties, power: Germany, min: 1}}
  - answer: 1 fighter
    expect: {question: {kind: raid_targets, options: {major complex: 2, air base: 2, naval base: 2}}}
  - answer: 1 major complex, 1 air base
    expect: {question: {kind: raid_targets, options: {air base: 1, naval base: 1}}}
  - dice: 6 3  6 1  6 2
    answer: 1 naval base
    expect:
      damage: {United Kingdom: {major complex: 5, air base: 3, naval base: 2}}
      units: {United Kingdom: {Germany: "2 strategic bombers, 1 tactical bomber, 1 fighter", UK: 2 fighters}}
---
title: A facility fires at every bomber, AAA at none, and a bomber that is hit drops nothing
variant: europe1940
rules: [europe1940.raid.facility_fire, europe1940.raid.damage]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  treasuries: {UK: 20, Germany: 7}
  units: {Holland/Belgium: {Germany: 5 strategic bombers}, United Kingdom: {UK: "1 infantry, 2 AAA"}}
steps:
  - raid:
      units: 5 strategic bombers
      source: Holland/Belgium
      target: United Kingdom
      facility: major complex
  - dice: 1 1 2 2 2  1 3 6
    end_phase:
    expect:
      damage: {United Kingdom: {major complex: 16}}
      has: {United Kingdom: {Germany: 3 strategic bombers}}
      treasuries: {UK: 20, Germany: 7}
---
title: A facility's hits fall on its own attackers, as their owner chooses
variant: europe1940
rules: [europe1940.raid.facility_fire, europe1940.raid.damage]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Holland/Belgium: {Germany: "2 strategic bombers, 1 tactical bomber"}}
steps:
  - raid:
      units: 1 strategic bomber, 1 tactical bomber
      source: Holland/Belgium
      target: United Kingdom
      facility: air base
  - raid: {units: 1 strategic bomber, source: Holland/Belgium, target: United Kingdom, facility: naval base}
  - dice: 1 6
    end_phase:
    expect: {question: {kind: casualties, power: Germany, options: {tactical bomber: 1, strategic bomber: 1}}}
  - dice: 2  6 2
    answer: 1 strategic bomber
    expect: {damage: {United Kingdom: {air base: 2, naval base: 4}}}
---
title: Damage stops at 20 on a major complex, and at 6 on a minor one or a base
variant: europe1940
rules: [europe1940.raid.damage_cap]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  damage: {United Kingdom: {major complex: 13}}
  units: {Holland/Belgium: {Germany: 4 strategic bombers}}
steps:
  - raid:
      units: 1 strategic bomber
      source: Holland/Belgium
      target: United Kingdom
      facility: major complex
  - raid: {units: 1 strategic bomber, source: Holland/Belgium, target: United Kingdom, facility: air base}
  - raid:
      units: 1 strategic bomber
      source: Holland/Belgium
      target: Normandy/Bordeaux
      facility: minor complex
  - raid:
      units: 1 strategic bomber
      source: Holland/Belgium
      target: Normandy/Bordeaux
      facility: naval base
  - end_phase
  - dice: 6 6  6 5  6 5  6 5
    answer: United Kingdom (raid)
    expect:
      damage:
        United Kingdom: {major complex: 20, air base: 6}
        Normandy/Bordeaux: {minor complex: 6, naval base: 6}
---
title: A base at its cap can be raided, and still fires
variant: europe1940
rules: [europe1940.ruling.disabled_base_fires]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  damage: {Scotland: {air base: 6}}
  units: {Holland/Belgium: {Germany: 2 strategic bombers}}
steps:
  - raid: [2 strategic bombers, Holland/Belgium, Scotland]
  - dice: 1 2  6
    end_phase:
    expect: {damage: {Scotland: {air base: 6}}, units: {Scotland: {Germany: 1 strategic bomber}}}
