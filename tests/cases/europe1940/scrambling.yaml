title: The defender scrambles after the last combat move, and the attacker cannot reply
variant: europe1940
rules: [europe1940.scramble.timing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz112: {Germany: 2 cruisers}
    sz110: {UK: 1 destroyer}
    United Kingdom: {UK: 1 fighter}
steps:
  - move: [1 cruiser, sz112, sz110]
    expect: {question: combat_move}
  - end_phase:
    expect: {question: {kind: scramble, power: UK, space: sz110}}
  - move: [1 cruiser, sz112, sz110]
    refused: europe1940.turn.phases
  - dice: 6  6 6
    answer: 1 fighter
    expect: {question: retreat}
---
title: Up to three fighters and tactical bombers scramble, but no strategic bomber
variant: europe1940
rules: [europe1940.scramble.who]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz112: {Germany: 1 cruiser}
    sz110: {UK: 1 destroyer}
    United Kingdom: {UK: "2 fighters, 2 tactical bombers, 1 strategic bomber"}
    Normandy/Bordeaux: {France: 1 fighter}
    Scotland: {UK: 1 fighter}
steps:
  - move: [1 cruiser, sz112, sz110]
  - end_phase:
    expect: {question: {kind: scramble, options: {fighter: 2, tactical bomber: 2}, min: 0, max: 3}}
  - answer: 2 fighters, 2 tactical bombers
    refused: europe1940.scramble.who
  - note: Normandy has no air base, and Scotland's is not on this zone.
  - dice: 6  6 6 6 6
    answer: 1 fighter, 2 tactical bombers
    expect: {question: retreat, has: {sz110: {UK: "1 fighter, 2 tactical bombers"}}}
---
title: An air base scrambles with 2 damage, but not with 3
variant: europe1940
rules: [europe1940.scramble.who]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  damage: {United Kingdom: {air base: 3}, Scotland: {air base: 2}}
  units:
    sz108: {Germany: 1 cruiser}
    sz109: {UK: 1 destroyer}
    United Kingdom: {UK: 1 fighter}
    Scotland: {UK: 1 tactical bomber}
steps:
  - move: [1 cruiser, sz108, sz109]
  - end_phase:
    expect: {question: {kind: scramble, options: {tactical bomber: 1}}}
  - dice: 6  6 6
    answer: 1 tactical bomber
    expect: {question: retreat}
---
title: Two bases send six into one zone, and a base that has sent three has none for another
variant: europe1940
rules: [europe1940.scramble.per_base]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz104: {Germany: 2 cruisers}
    sz109: {UK: 1 destroyer}
    sz110: {UK: 1 destroyer}
    United Kingdom: {UK: 5 fighters}
    Scotland: {UK: 3 fighters}
steps:
  - move: [1 cruiser, sz104, sz109]
  - move: [1 cruiser, sz104, sz110]
  - end_phase
  - answer: 3 fighters
  - answer: 3 fighters
    expect: {question: battle, has: {sz109: {UK: 6 fighters}, sz110: {UK: 0 fighters}}}
  - undo
  - answer: 1 fighter
    expect: {question: {kind: scramble, space: sz110, max: 2}}
  - answer: 2 fighters
    expect: {has: {sz109: {UK: 4 fighters}, sz110: {UK: 2 fighters}, United Kingdom: {UK: 2 fighters}}}
---
title: Aircraft scramble to help an ally's transport against an air attack, and then fly home
variant: europe1940
rules: [europe1940.scramble.when, europe1940.scramble.fight, europe1940.scramble.return]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 2 strategic bombers}
    sz110: {France: 1 transport}
    United Kingdom: {UK: "1 fighter, 1 tactical bomber"}
steps:
  - move: [2 strategic bombers, Holland/Belgium, sz110]
  - end_phase
  - dice: 6 6  4 4
    answer: 1 fighter, 1 tactical bomber
    expect: {question: {kind: retreat, power: Germany}, has: {sz110: {Germany: 1 strategic bomber}}}
  - dice: 6  3 6
    answer: press on
    expect:
      phase: noncombat_move
      units: {sz110: {France: 1 transport}, United Kingdom: {UK: "1 fighter, 1 tactical bomber"}}
---
title: A scrambled fighter does not defend its base, and lands one space from its zone when the base falls
variant: europe1940
rules:
  - europe1940.scramble.fight
  - europe1940.scramble.return
  - europe1940.ruling.stranded_from_where
  - europe1940.noncombat.stranded_first
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz112: {Germany: 1 destroyer}
    sz110: {UK: 1 destroyer}
    sz109: {Germany: "1 transport, 1 infantry"}
    United Kingdom: {UK: 1 fighter}
    sz104: {UK: 1 carrier}
steps:
  - move: [1 destroyer, sz112, sz110]
  - move: [1 infantry, sz109, United Kingdom]
  - end_phase:
    expect: {question: {kind: scramble, space: sz109}}
  - answer: 0
  - dice: 6  2 6
    answer: 1 fighter
    expect:
      owners: {United Kingdom: Germany}
      question: {kind: stranded, power: UK, options: [Normandy/Bordeaux, Sea Zone 104]}
  - answer: Normandy/Bordeaux
    expect: {phase: noncombat_move, units: {Normandy/Bordeaux: {UK: 1 fighter}}}
---
title: A scrambled fighter whose base stands goes back there, though a carrier has room
variant: europe1940
rules: [europe1940.scramble.return]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz112: {Germany: 1 destroyer}
    sz110: {UK: 1 carrier}
    United Kingdom: {UK: 1 fighter}
steps:
  - move: [1 destroyer, sz112, sz110]
  - end_phase
  - dice: 6  6 4
    answer: 1 fighter
    expect: {phase: noncombat_move, units: {sz110: {UK: 1 carrier}, United Kingdom: {UK: 1 fighter}}}
---
title: A scrambled fighter is lost if its base and every other refuge have fallen
variant: europe1940
rules: [europe1940.scramble.return, europe1940.ruling.stranded_from_where]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz112: {Germany: 1 destroyer}
    sz110: {UK: 1 destroyer}
    sz109: {Germany: "1 transport, 1 infantry"}
    United Kingdom: {UK: 1 fighter}
    Holland/Belgium: {Germany: 1 infantry}
steps:
  - move: [1 destroyer, sz112, sz110]
  - move: [1 infantry, sz109, United Kingdom]
  - move: [1 infantry, Holland/Belgium, Normandy/Bordeaux]
  - end_phase
  - answer: 0
  - dice: 6  2 6
    answer: 1 fighter
    expect:
      phase: noncombat_move
      units:
        sz110: {UK: 1 destroyer}
        United Kingdom: {Germany: 1 infantry}
        Normandy/Bordeaux: {Germany: 1 infantry}
        Scotland:
---
title: Allies share a base's three places, the controller first, and only those at war with the attacker go
variant: europe1940
rules: [europe1940.ruling.scramble_owner]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[US, Italy]]
  units:
    sz112: {Germany: 1 cruiser}
    sz110: {UK: 1 destroyer}
    United Kingdom: {UK: 2 fighters, France: 2 fighters, US: 2 fighters}
steps:
  - move: [1 cruiser, sz112, sz110]
  - end_phase:
    expect: {question: {kind: scramble, power: UK}}
  - answer: 1 fighter
    expect: {question: {kind: scramble, power: France, max: 2}}
  - undo
  - answer: 2 fighters
    expect: {question: {kind: scramble, power: France, max: 1}}
  - dice: 6  6 6 6
    answer: 0
    expect: {question: retreat}
---
title: Attacking a submarine allows a scramble, which ignoring it does not
variant: europe1940
rules: [europe1940.scramble.when, europe1940.ruling.scramble_no_trigger]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz110: {Germany: 1 destroyer, UK: 1 submarine}, United Kingdom: {UK: 1 fighter}}
steps:
  - end_phase
  - answer: attack
    expect: {question: scramble}
  - undo
  - answer: ignore
    expect: {phase: noncombat_move}
---
title: Ships that pass, flee or ignore a submarine allow no scramble
variant: europe1940
rules: [europe1940.ruling.scramble_no_trigger, europe1940.scramble.when]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz112: {Germany: 1 cruiser}
    sz104: {UK: 1 destroyer}
    sz109: {Germany: 1 destroyer, UK: 1 submarine}
    sz124: {Germany: 1 destroyer, UK: 1 destroyer}
    United Kingdom: {UK: 1 fighter}
    Scotland: {UK: 1 fighter}
steps:
  - move: [1 cruiser, sz112, sz104, sz110]
  - move: [1 destroyer, sz124, sz111]
  - end_phase:
    expect: {question: engage}
  - dice: 3  6
    answer: ignore
    expect: {phase: noncombat_move}
---
title: An assault on a neutral allows no scramble
variant: europe1940
rules: [europe1940.ruling.scramble_no_trigger]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz109: {Germany: "1 transport, 1 infantry"}, United Kingdom: {UK: 1 fighter}}
steps:
  - move: [1 infantry, sz109, Eire]
  - end_phase:
    expect: {phase: noncombat_move, owners: {Eire: Germany}}
---
title: Idle ships in an assault zone must fight a scramble, and are free to sail if there is none
variant: europe1940
rules: [europe1940.ruling.scramble_idle_ships]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz97: {UK: "1 destroyer, 1 transport, 1 infantry"}, Southern Italy: {Italy: 1 fighter}}
steps:
  - move: [1 infantry, sz97, Albania]
  - end_phase
  - answer: 0
  - move: [1 destroyer, sz97, sz99]
  - undo
  - undo
  - dice: 2  6
    answer: 1 fighter
    expect: {owners: {Albania: UK}}
  - move: [1 destroyer, sz97, sz99]
    refused: europe1940.noncombat.who
---
title: Transports alone take one round from a scramble, then retreat or are destroyed
variant: europe1940
rules: [europe1940.ruling.scramble_lone_transports, europe1940.scramble.when]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz99: {UK: "3 transports, 6 infantry"}, Southern Italy: {Italy: 1 fighter}}
steps:
  - move: [3 transports, sz99, sz97]
  - move: [6 infantry, sz97, Albania]
  - end_phase
  - dice: 4
    answer: 1 fighter
    expect: {question: {kind: retreat, options: [press on, retreat to Sea Zone 99]}}
  - answer: retreat to sz99
    expect: {owners: {Albania: Italy}, units: {sz99: {UK: "2 transports, 4 infantry"}}}
  - undo
  - answer: press on
    expect:
      phase: noncombat_move
      owners: {Albania: Italy}
      units: {sz97: null, Southern Italy: {Italy: 1 fighter}}
---
title: A transport that did not move has no way out of a scramble
variant: europe1940
rules: [europe1940.ruling.scramble_lone_transports]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz97: {UK: "1 transport, 1 infantry"}, Southern Italy: {Italy: 1 fighter}}
steps:
  - move: [1 infantry, sz97, Albania]
  - end_phase
  - dice: 6
    answer: 1 fighter
    expect: {phase: noncombat_move, owners: {Albania: Italy}, units: {sz97: null}}
---
title: A scramble stops an unescorted landing from an ally's transport, and harms nobody
variant: europe1940
rules: [europe1940.ruling.scramble_allied_transport]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz97: {France: 1 transport, UK: 1 infantry}, Southern Italy: {Italy: 1 fighter}}
steps:
  - move: [1 infantry, sz97, Albania]
  - end_phase
  - answer: 1 fighter
    expect:
      phase: noncombat_move
      owners: {Albania: Italy}
      units: {sz97: {France: 1 transport, UK: 1 infantry}, Southern Italy: {Italy: 1 fighter}}
---
title: Troops land from an ally's transport only if their own escort destroys the scramble
variant: europe1940
rules: [europe1940.ruling.scramble_allied_transport]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz97: {France: "1 transport, 1 battleship", UK: "1 infantry, 1 destroyer"}
    Southern Italy: {Italy: 1 fighter}
steps:
  - move: [1 infantry, sz97, Albania]
  - end_phase
  - dice: 6  4
    answer: 1 fighter
    expect: {owners: {Albania: Italy}, units: {sz97: {France: "1 transport, 1 battleship", UK: 1 infantry}}}
  - undo
  - dice: 2  4
    answer: 1 fighter
    expect: {owners: {Albania: UK}, units: {sz97: {France: "1 transport, 1 battleship"}}}
---
title: A raid that knocks out the air base does not undo the scramble
variant: europe1940
rules: [europe1940.ruling.scramble_before_damage, europe1940.scramble.timing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 1 strategic bomber}
    sz112: {Germany: 1 destroyer}
    sz110: {UK: 1 destroyer}
    United Kingdom: {UK: 1 tactical bomber}
steps:
  - raid: {units: 1 strategic bomber, source: Holland/Belgium, target: United Kingdom, facility: air base}
  - move: [1 destroyer, sz112, sz110]
  - end_phase:
    expect: {question: scramble, damage: {United Kingdom: {air base: 0}}}
  - dice: 6 4   6  6 3
    answer: 1 tactical bomber
    expect:
      damage: {United Kingdom: {air base: 6}}
      units: {sz110: {UK: 1 destroyer}}
      has: {United Kingdom: {UK: 1 tactical bomber}}
