title: Two artillery lift two of five infantry to 2, and no higher
variant: europe1940
rules: [europe1940.unit.artillery_support, europe1940.ruling.support_automatic]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "5 infantry, 2 artillery"}, Eastern Poland: {USSR: 5 infantry}}
steps:
  - move: ["5 infantry, 2 artillery", Poland, Eastern Poland]
  - dice: 3 3 3 3 3 3 3  6 6 6 6 6
    end_phase:
    expect: {units: {Eastern Poland: {Germany: "5 infantry, 2 artillery", USSR: 5 infantry}}}
  - dice: 2 2 2 2 2 2 2  6 6 6 6 6
    answer: press on
    expect: {units: {Eastern Poland: {Germany: "5 infantry, 2 artillery", USSR: 1 infantry}}}
---
title: Two artillery lift two of five mechanized infantry
variant: europe1940
rules: [europe1940.unit.artillery_support]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "5 mechanized infantry, 2 artillery"}, Eastern Poland: {USSR: 5 infantry}}
steps:
  - move: ["5 mechanized infantry, 2 artillery", Poland, Eastern Poland]
  - dice: 2 2 2 2 2 2 2  6 6 6 6 6
    end_phase:
    expect: {units: {Eastern Poland: {Germany: "5 mechanized infantry, 2 artillery", USSR: 1 infantry}}}
---
title: One artillery cannot support both an infantry and a mechanized infantry
variant: europe1940
rules: [europe1940.unit.one_pairing, europe1940.unit.artillery_support]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: "1 infantry, 1 mechanized infantry, 1 artillery"}
    Eastern Poland: {USSR: 3 infantry}
steps:
  - move: ["1 infantry, 1 mechanized infantry, 1 artillery", Poland, Eastern Poland]
  - dice: 2 2 2  6 6 6
    end_phase:
    expect:
      units: {Eastern Poland: {Germany: "1 infantry, 1 mechanized infantry, 1 artillery", USSR: 1 infantry}}
---
title: Nothing is paired on defence
variant: europe1940
rules: [europe1940.unit.artillery_support, europe1940.unit.tactical_support]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: 3 infantry}
    Eastern Poland: {USSR: "1 infantry, 1 artillery, 1 tank, 1 tactical bomber, 1 fighter"}
steps:
  - move: [3 infantry, Poland, Eastern Poland]
  - dice: 6 6 6  3 3 4 4 5
    end_phase:
    expect: {has: {Eastern Poland: {Germany: 3 infantry}}}
  - dice: 6 6 6  3 3 4 3 5
    answer: press on
    expect: {has: {Eastern Poland: {Germany: 2 infantry}}}
---
title: A tank and a fighter each lift one of three tactical bombers to 4, and no higher
variant: europe1940
rules: [europe1940.unit.tactical_support, europe1940.unit.one_pairing, europe1940.ruling.support_automatic]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "1 tank, 1 fighter, 3 tactical bombers"}, Eastern Poland: {USSR: 4 infantry}}
steps:
  - move: ["1 tank, 1 fighter, 3 tactical bombers", Poland, Eastern Poland]
  - dice: 5 5 5 5 5  6 6 6 6
    end_phase:
    expect: {has: {Eastern Poland: {USSR: 4 infantry}}}
  - dice: 4 4 4 4 4  6 6 6 6
    answer: press on
    expect: {has: {Eastern Poland: {USSR: 2 infantry}}}
---
title: Artillery, mechanized infantry and strategic bombers do nothing for a tactical bomber
variant: europe1940
rules: [europe1940.unit.tactical_support]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: "1 artillery, 1 mechanized infantry, 1 tactical bomber, 1 strategic bomber"}
    Eastern Poland: {USSR: 2 infantry}
steps:
  - move: ["1 artillery, 1 mechanized infantry, 1 tactical bomber, 1 strategic bomber", Poland, Eastern Poland]
  - dice: 6 6 4 6  6 6
    end_phase:
    expect: {has: {Eastern Poland: {USSR: 2 infantry}}}
  - dice: 6 6 3 6  6 6
    answer: press on
    expect: {has: {Eastern Poland: {USSR: 1 infantry}}}
---
title: A mechanized infantry blitzes with a tank, then pairs with artillery while the tank pairs with a bomber
variant: europe1940
rules: [europe1940.unit.one_pairing]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: "1 artillery, 1 mechanized infantry, 1 tank, 1 tactical bomber"}
    Eastern Poland: {USSR: 5 infantry}
steps:
  - move: ["1 tank, 1 mechanized infantry", Poland, Eastern Poland, Baltic States]
  - move: ["1 artillery, 1 tactical bomber", Poland, Eastern Poland]
  - dice: 2 2 3 4  6 6 6 6 6
    end_phase:
    expect: {has: {Eastern Poland: {USSR: 1 infantry}}, owners: {Baltic States: Germany}}
---
title: Pairs are formed afresh after losses
variant: europe1940
rules: [europe1940.combat.reevaluate, europe1940.ruling.support_automatic]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: "1 infantry, 1 artillery, 1 tank, 1 tactical bomber"}
    Eastern Poland: {USSR: 4 infantry}
steps:
  - move: ["1 infantry, 1 artillery, 1 tank, 1 tactical bomber", Poland, Eastern Poland]
  - dice: 2 6 6 4  1 1 6 6
    end_phase:
  - answer: 1 artillery, 1 tank
    expect: {has: {Eastern Poland: {USSR: 2 infantry}}}
  - dice: 2 4  6 6
    answer: press on
    expect: {units: {Eastern Poland: {Germany: "1 infantry, 1 tactical bomber", USSR: 2 infantry}}}
---
title: At sea a tactical bomber pairs with its own fighter, but not with an ally's
variant: europe1940
rules: [europe1940.ruling.support_automatic, europe1940.unit.tactical_support]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: "2 tactical bombers, 1 fighter"}
    sz104: {UK: 3 destroyers, Italy: "1 carrier, 1 fighter"}
steps:
  - move: ["2 tactical bombers, 1 fighter", Holland/Belgium, sz104]
  - dice: 4 4 4  6 6 6
    end_phase:
    expect: {has: {sz104: {UK: 2 destroyers}}}
