title: The whole force retreats to one territory that a land unit came from, even a dead one
variant: europe1940
rules: [europe1940.combat.retreat, europe1940.combat.retreat_where, europe1940.combat.retreat_air]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: 1 tank}
    Romania: {Germany: 1 infantry}
    Slovakia/Hungary: {Germany: 1 fighter}
    Eastern Poland: {USSR: 2 infantry}
steps:
  - move: [1 tank, Poland, Eastern Poland]
  - move: [1 infantry, Romania, Eastern Poland]
  - move: [1 fighter, Slovakia/Hungary, Eastern Poland]
  - dice: 6 6 6  2 6
    end_phase:
  - answer: 1 infantry
    expect:
      question: {kind: retreat, power: Germany, options: [press on, retreat to Poland, retreat to Romania]}
  - answer: retreat to Romania
    expect: {units: {Romania: {Germany: 1 tank}, Eastern Poland: {Germany: 1 fighter, USSR: 2 infantry}}}
  - move: [1 fighter, Eastern Poland, Holland/Belgium]
    refused: europe1940.air.total_range
  - move: [1 fighter, Eastern Poland, Western Germany]
    expect: {units: {Western Germany: {Germany: 1 fighter}}}
---
title: A tank retreats to the territory that it blitzed, not to where it began
variant: europe1940
rules: [europe1940.combat.retreat_where, europe1940.ruling.no_retreat_route]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 tank}, Eastern Poland: {USSR: 1 infantry}}
steps:
  - move: [1 tank, Poland, Eastern Poland, Baltic States]
  - dice: 6  6
    end_phase:
    expect: {question: {kind: retreat, options: [press on, retreat to Baltic States]}}
---
title: Ships that began in the zone cannot retreat, but aircraft can
variant: europe1940
rules: [europe1940.ruling.no_retreat_route, europe1940.combat.retreat_air]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz104: {Germany: 1 destroyer, UK: 1 destroyer}, Holland/Belgium: {Germany: 1 fighter}}
steps:
  - move: [1 fighter, Holland/Belgium, sz104]
  - dice: 6 6  6
    end_phase:
    expect: {question: {kind: retreat, options: [press on, withdraw aircraft]}}
  - dice: 6  6   6  2
    answer: withdraw aircraft
    expect: {phase: noncombat_move, units: {sz104: {Germany: 1 fighter, UK: 1 destroyer}}}
---
title: Ships may retreat to a zone with an enemy submarine, but not to one that began the turn hostile
variant: europe1940
rules: [europe1940.combat.retreat_where, europe1940.ruling.no_retreat_route]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz107: {Germany: "1 battleship, 1 cruiser", UK: 1 destroyer}
    sz90: {Germany: 1 destroyer}
    sz103: {UK: 1 submarine}
    sz108: {UK: 1 destroyer}
steps:
  - move: [1 cruiser, sz107, sz108]
  - move: [1 destroyer, sz90, sz108, sz103]
  - end_phase
  - dice: 4  6   6 6  6
    answer: sz107
    expect: {question: {kind: retreat, options: [press on, retreat to Sea Zone 103]}}
  - answer: retreat to sz103
    expect:
      phase: noncombat_move
      units: {sz103: {Germany: "1 cruiser, 1 destroyer", UK: 1 submarine}, sz107: {Germany: 1 battleship}}
