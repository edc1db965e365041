title: Raids come first, then assaults, then other battles, in the attacker's order within each group
variant: europe1940
rules: [europe1940.combat.order, europe1940.combat.one_at_a_time]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    France: {UK: 2 tanks}
    United Kingdom: {UK: 2 strategic bombers}
    sz110: {UK: "1 transport, 1 tank"}
    sz125: {UK: "1 transport, 1 tank"}
    Western Germany: {Germany: 1 infantry}
    Holland/Belgium: {Germany: 1 infantry}
    Norway: {Germany: 1 infantry}
    Northern Italy: {Italy: 1 infantry}
steps:
  - move: [1 tank, France, Western Germany]
  - move: [1 tank, France, Northern Italy]
  - move: [1 tank, sz110, Holland/Belgium]
  - move: [1 tank, sz125, Norway]
  - raid: {units: 1 strategic bomber, source: United Kingdom, target: Western Germany, facility: air base}
  - raid: [1 strategic bomber, United Kingdom, Germany]
  - end_phase:
    expect: {question: {kind: battle, power: UK, options: [Germany (raid), Western Germany (raid)]}}
  - dice: 6 1  6 1
    answer: Western Germany (raid)
    expect: {question: {kind: battle, options: [Holland/Belgium, Norway]}}
  - dice: 3  6   3  6
    answer: Norway
    expect:
      question: {kind: battle, options: [Northern Italy, Western Germany]}
      owners: {Holland/Belgium: UK, Norway: UK}
---
title: An assault's sea battle is not fought after the other battles, even if its troops drown
variant: europe1940
rules: [europe1940.combat.order, europe1940.amphib.failed_landing]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    France: {UK: 2 tanks}
    sz109: {UK: "1 transport, 1 infantry, 1 destroyer"}
    sz110: {Germany: 2 destroyers}
    Holland/Belgium: {Germany: 1 infantry}
    Western Germany: {Germany: 1 infantry}
steps:
  - move: [1 tank, France, Western Germany]
  - move: [1 tank, France, Holland/Belgium]
  - move: ["1 transport, 1 destroyer", sz109, sz110]
  - move: [1 infantry, sz110, Holland/Belgium]
  - dice: 6  1 1   6  6
    end_phase:
    expect: {question: {kind: retreat, space: Holland/Belgium}, units: {sz110: {Germany: 2 destroyers}}}
---
title: The attacker picks a battle, and it is fought out before the next begins
variant: europe1940
rules: [europe1940.combat.one_at_a_time]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: 2 tanks}
    Eastern Poland: {USSR: 1 infantry}
    Baltic States: {USSR: 1 infantry}
steps:
  - move: [1 tank, Poland, Eastern Poland]
  - move: [1 tank, Poland, Baltic States]
  - end_phase:
    expect: {question: {kind: battle, power: Germany, options: [Baltic States, Eastern Poland]}}
  - dice: 6  6
    answer: Eastern Poland
    expect: {question: {kind: retreat, space: Eastern Poland}}
  - dice: 6  6
    answer: press on
    expect: {question: {kind: retreat, space: Eastern Poland}}
  - dice: 3  6   6  6
    answer: press on
    expect: {question: {kind: retreat, space: Baltic States}, owners: {Eastern Poland: Germany}}
---
title: A territory with nothing, or with only facilities and AAA, falls without dice
variant: europe1940
rules: [europe1940.combat.unopposed, europe1940.ruling.lone_aaa]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: "2 infantry, 1 fighter"}
    Normandy/Bordeaux: {France: 2 AAA}
    Northern Italy: {Germany: 1 infantry}
steps:
  - move: ["1 infantry, 1 fighter", Holland/Belgium, Normandy/Bordeaux]
  - move: [1 infantry, Northern Italy, Southern France]
  - end_phase:
    expect:
      owners: {Normandy/Bordeaux: Germany, Southern France: Germany}
      units: {Normandy/Bordeaux: {Germany: "1 infantry, 1 fighter"}}
---
title: Aircraft alone destroy lone AAA unharmed, and capture nothing
variant: europe1940
rules: [europe1940.ruling.lone_aaa]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 fighter}, Eastern Poland: {USSR: 2 AAA}}
steps:
  - move: [1 fighter, Poland, Eastern Poland]
  - end_phase:
    expect:
      phase: noncombat_move
      owners: {Eastern Poland: USSR}
      units: {Eastern Poland: {Germany: 1 fighter}}
---
title: Two AAA roll five dice at five fighters, once, and only a 1 hits
variant: europe1940
rules: [europe1940.combat.aaa_dice, europe1940.combat.aaa_hits]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 5 fighters}, Eastern Poland: {USSR: "1 infantry, 2 AAA"}}
steps:
  - move: [5 fighters, Poland, Eastern Poland]
  - dice: 1 2 2 2 2  6 6 6 6  6
    end_phase:
    expect: {has: {Eastern Poland: {Germany: 4 fighters}}}
  - dice: 6 6 6 6  6
    answer: press on
    expect: {question: retreat, has: {Eastern Poland: {Germany: 4 fighters}}}
---
title: One AAA rolls three dice at five aircraft, and the attacker picks the losses, which never fire
variant: europe1940
rules: [europe1940.combat.aaa_dice, europe1940.combat.aaa_hits]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: "1 tank, 3 fighters, 1 tactical bomber, 1 strategic bomber"}
    Eastern Poland: {USSR: "1 infantry, 1 AAA"}
steps:
  - move: ["1 tank, 3 fighters, 1 tactical bomber, 1 strategic bomber", Poland, Eastern Poland]
  - dice: 1 1 2
    end_phase:
    expect: {question: {kind: casualties, power: Germany, min: 2}}
  - answer: 1 tank, 1 fighter
    refused: europe1940.combat.choose_casualties
  - dice: 6 6 6 6  6
    answer: 1 tactical bomber, 1 strategic bomber
    expect: {units: {Eastern Poland: {Germany: "1 tank, 3 fighters", USSR: "1 infantry, 1 AAA"}}}
---
title: AAA rolls nothing at land units, and can be lost in place of an infantry
variant: europe1940
rules: [europe1940.combat.aaa_casualty]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 tank}, Eastern Poland: {USSR: "1 infantry, 1 AAA"}}
steps:
  - move: [1 tank, Poland, Eastern Poland]
  - dice: 3
    end_phase:
    expect: {question: {kind: casualties, power: USSR, options: {infantry: 1, AAA: 1}}}
  - dice: 6
    answer: 1 AAA
    expect: {units: {Eastern Poland: {Germany: 1 tank, USSR: 1 infantry}}}
---
title: AAA left alone after a round is destroyed, and the attacker cannot back out
variant: europe1940
rules: [europe1940.ruling.aaa_left_last, europe1940.combat.end]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 tank}, Eastern Poland: {USSR: "1 infantry, 2 AAA"}}
steps:
  - move: [1 tank, Poland, Eastern Poland]
  - dice: 3
    end_phase:
  - dice: 3
    answer: 1 infantry
    expect:
      phase: noncombat_move
      owners: {Eastern Poland: Germany}
      units: {Eastern Poland: {Germany: 1 tank}}
---
title: AAA left alone lives if the last attacker died too
variant: europe1940
rules: [europe1940.ruling.aaa_left_last]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 tank}, Eastern Poland: {USSR: "1 infantry, 1 AAA"}}
steps:
  - move: [1 tank, Poland, Eastern Poland]
  - dice: 3
    end_phase:
  - dice: 2
    answer: 1 infantry
    expect: {phase: noncombat_move, owners: {Eastern Poland: USSR}, units: {Eastern Poland: {USSR: 1 AAA}}}
---
title: Each side picks its losses after all the other's dice, and the defender's losses still fire
variant: europe1940
rules:
  - europe1940.combat.round
  - europe1940.combat.roll
  - europe1940.combat.choose_casualties
  - europe1940.combat.return_fire
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: "2 infantry, 1 tank, 1 strategic bomber"}
    Eastern Poland: {USSR: "2 infantry, 1 fighter"}
steps:
  - move: ["2 infantry, 1 tank, 1 strategic bomber", Poland, Eastern Poland]
  - dice: 1 2 4 4
    end_phase:
    expect: {question: {kind: casualties, power: USSR, min: 2, max: 2}}
  - answer: 1 infantry
    refused: europe1940.combat.choose_casualties
  - dice: 2 3 4
    answer: 1 infantry, 1 fighter
    expect: {question: {kind: casualties, power: Germany, min: 2, max: 2}}
  - answer: 1 tank, 1 strategic bomber
    expect:
      question: {kind: retreat, power: Germany}
      units: {Eastern Poland: {Germany: 2 infantry, USSR: 1 infantry}}
---
title: The battle ends with no retreat once either side is gone, or both
variant: europe1940
rules: [europe1940.combat.end, europe1940.combat.return_fire]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: 3 tanks}
    Eastern Poland: {USSR: 1 infantry}
    Baltic States: {USSR: 1 infantry}
steps:
  - move: [2 tanks, Poland, Eastern Poland]
  - move: [1 tank, Poland, Baltic States]
  - end_phase
  - dice: 3 6  2   3  2
    answer: Eastern Poland
    expect:
      phase: noncombat_move
      units: {Eastern Poland: {Germany: 1 tank}, Baltic States: null}
      owners: {Eastern Poland: Germany, Baltic States: USSR}
---
title: Allies defend as one force, and the attacker picks the losses if they disagree
variant: europe1940
rules: [europe1940.multi.joint_defense, europe1940.multi.casualty_dispute]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Holland/Belgium: {Germany: 2 tanks}, Normandy/Bordeaux: {France: 2 infantry, UK: 1 fighter}}
steps:
  - move: [2 tanks, Holland/Belgium, Normandy/Bordeaux]
  - dice: 3 6
    end_phase:
    expect: {question: {kind: casualties, power: France}}
  - answer: 1 fighter
    expect: {question: {kind: objection, power: UK}}
  - answer: object
    expect: {question: {kind: casualties, power: Germany}}
  - dice: 6 6 4
    answer: 1 infantry
    expect: {units: {Normandy/Bordeaux: {Germany: 1 tank, France: 1 infantry, UK: 1 fighter}}}
---
title: Losses that the defenders agree on stand
variant: europe1940
rules: [europe1940.multi.casualty_dispute]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Holland/Belgium: {Germany: 2 tanks}, Normandy/Bordeaux: {France: 2 infantry, UK: 1 fighter}}
steps:
  - move: [2 tanks, Holland/Belgium, Normandy/Bordeaux]
  - dice: 3 6
    end_phase:
  - answer: 1 fighter
  - dice: 6 6 6
    answer: accept
    expect: {units: {Normandy/Bordeaux: {Germany: 2 tanks, France: 2 infantry}}}
---
title: An ally's ships in the zone neither fire, take hits nor detect submarines
variant: europe1940
rules: [europe1940.multi.no_joint_attack]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz107: {UK: 1 cruiser}, sz108: {France: "1 destroyer, 1 battleship", Germany: 1 submarine}}
steps:
  - move: [1 destroyer, sz108, sz107]
    refused: europe1940.multi.no_joint_attack
  - move: [1 cruiser, sz107, sz108]
  - end_phase:
    expect: {question: {kind: submerge, power: Germany}}
  - dice: 1
    answer: 0
    expect:
      units: {sz108: {France: "1 destroyer, 1 battleship", Germany: 1 submarine}}
      damage: {sz108: {battleship: 0}}
---
title: Ships of every power at war with the attacker defend, and no others
variant: europe1940
rules: [europe1940.multi.joint_defense]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: 3 destroyers}, sz108: {UK: 1 destroyer, France: 1 cruiser, US: 1 battleship}}
steps:
  - move: [3 destroyers, sz107, sz108]
  - dice: 2 2 2  2 3
    end_phase:
    expect:
      phase: noncombat_move
      units: {sz108: {Germany: 1 destroyer, US: 1 battleship}}
      damage: {sz108: {battleship: 0}}
