title: Commandos destroy a gun with a die of 1, once past the infantry, and do nothing more
variant: anniversary2
rules:
  - anniversary2.asgun.strike_commando
  - anniversary2.asgun.strike_defence
  - anniversary2.asgun.strike_exclusive
  - anniversary2.ruling.asgun_strike
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {French Indo-China: {Japan: "2 commandos, 1 tank"}, Malaya: {United Kingdom: "1 anti-ship gun, 1 infantry"}}
steps:
  - strike_gun: [2 commandos, French Indo-China, Malaya]
  - move: [1 tank, French Indo-China, Malaya]
  - end_phase:
    expect: {question: guards}
  - dice: 2  1  6  6
    answer:
    expect: {has: {Malaya: {United Kingdom: 0 anti-ship guns, Japan: 0 commandos}, French Indo-China: {Japan: 1 commando}}}
---
title: Commandos drop on a gun and leave the complex alone, but do not come by sea
variant: anniversary2
rules: [anniversary2.asgun.strike_commando, anniversary2.asgun.strike_defence, anniversary2.ruling.asgun_strike]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Norway: {Germany: "1 commando, 1 bomber"}, Sea Zone 3: {Germany: "1 transport, 1 commando"}, United Kingdom: {United Kingdom: "1 anti-ship gun, 1 AA gun"}}
steps:
  - strike_gun: [1 commando, Sea Zone 3, United Kingdom]
    refused: anniversary2.ruling.asgun_strike
  - commando_raid: {units: 1 commando, source: Norway, target: United Kingdom, aim: [gun, complex]}
    refused: anniversary2.ruling.raid_total
  - strike_gun: [1 commando, Norway, United Kingdom]
  - dice: 2  5
    end_phase:
    expect: {has: {United Kingdom: {United Kingdom: 0 anti-ship guns}}, damage: {United Kingdom: {industrial complex: 0}}}
---
title: A bomber needs a ship, which rolls nothing, and meets the gun and the interceptors
variant: anniversary2
rules: [anniversary2.asgun.strike_bomber, anniversary2.asgun.strike_defence, anniversary2.ruling.asgun_strike]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {United Kingdom: [jets]}
  units: {Norway: {Germany: 1 bomber}, Sea Zone 4: {Germany: "1 cruiser, 1 destroyer"}, United Kingdom: {United Kingdom: "1 anti-ship gun, 1 AA gun, 1 fighter"}}
steps:
  - strike_gun: [1 bomber, Norway, United Kingdom]
  - end_phase:
    refused: anniversary2.asgun.strike_bomber
  - strike_gun: [1 destroyer, Sea Zone 4, United Kingdom]
    refused: anniversary2.asgun.strike_bomber
  - strike_gun: [1 cruiser, Sea Zone 4, United Kingdom]
  - end_phase:
    expect: {question: intercept}
  - dice: 2  4  1
    answer: 1 fighter
    expect: {has: {United Kingdom: {United Kingdom: 0 anti-ship guns}}, damage: {United Kingdom: {industrial complex: 0}}}
---
title: A bomber that is shot down leaves the gun standing, and a ship alone is no strike
variant: anniversary2
rules: [anniversary2.asgun.strike_bomber, anniversary2.asgun.strike_defence]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Norway: {Germany: 1 bomber}, Sea Zone 3: {Germany: 1 battleship}, United Kingdom: {United Kingdom: "1 anti-ship gun, 1 AA gun"}}
steps:
  - strike_gun: [1 battleship, Sea Zone 3, United Kingdom]
  - end_phase:
    refused: anniversary2.asgun.strike_bomber
  - strike_gun: [1 bomber, Norway, United Kingdom]
  - dice: "1"
    end_phase:
    expect: {units: {United Kingdom: {United Kingdom: "1 anti-ship gun, 1 AA gun"}}}
---
title: The ship and the bomber of a strike do not support the landing
variant: anniversary2
rules: [anniversary2.asgun.strike_exclusive]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Norway: {Germany: 1 bomber}, Sea Zone 3: {Germany: "1 battleship, 1 transport, 1 infantry"}, United Kingdom: {United Kingdom: "1 anti-ship gun, 1 infantry"}}
steps:
  - strike_gun: [1 battleship, Sea Zone 3, United Kingdom]
  - strike_gun: [1 bomber, Norway, United Kingdom]
  - move: [1 infantry, Sea Zone 3, United Kingdom]
  - dice: 3  2  1
    end_phase:
    expect: {phase: noncombat_move, has: {United Kingdom: {United Kingdom: "1 infantry, 0 anti-ship guns"}}}
---
title: The ship's zone must be free of battle
variant: anniversary2
rules: [anniversary2.asgun.strike_exclusive, anniversary2.ruling.asgun_strike]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Norway: {Germany: 1 bomber}, Sea Zone 3: {Germany: 1 battleship, United Kingdom: 1 destroyer}, United Kingdom: {United Kingdom: 1 anti-ship gun}}
steps:
  - strike_gun: [1 battleship, Sea Zone 3, United Kingdom]
  - strike_gun: [1 bomber, Norway, United Kingdom]
  - end_phase:
    refused: anniversary2.asgun.strike_exclusive
---
title: By option commandos need a ship too
variant: anniversary2
rules: [anniversary2.ruling.asgun_strike]
options: {gun_strikes_need_ship: true}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {French Indo-China: {Japan: 1 commando}, Sea Zone 36: {Japan: 1 cruiser}, Malaya: {United Kingdom: 1 anti-ship gun}}
steps:
  - strike_gun: [1 commando, French Indo-China, Malaya]
  - end_phase:
    refused: anniversary2.ruling.asgun_strike
  - strike_gun: [1 cruiser, Sea Zone 36, Malaya]
  - dice: "1"
    end_phase:
    expect: {units: {Malaya: null}}
---
title: No ship reaches a gun that an edit has put inland
variant: anniversary2
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz5: {Germany: 1 cruiser}, Belorussia: {USSR: 1 anti-ship gun}}
steps:
  - strike_gun: [1 cruiser, sz5, Belorussia]
    refused: anniversary2.asgun.strike_bomber
