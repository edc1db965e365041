title: A cruiser's hit must fall on the fighter when two submarines have hit the carrier
variant: europe1940
rules: [europe1940.combat.max_hits]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: "2 submarines, 1 cruiser"}, sz108: {UK: "1 carrier, 1 fighter"}}
steps:
  - move: ["2 submarines, 1 cruiser", sz107, sz108]
  - end_phase
  - dice: 2 2  3  6
    answer: 0
    expect: {units: {sz108: {Germany: "2 submarines, 1 cruiser"}}}
---
title: With a destroyer defending, the hits come together and none may be wasted
variant: europe1940
rules: [europe1940.combat.max_hits, europe1940.combat.choose_casualties, europe1940.sub.cannot_hit_air]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: "2 submarines, 1 cruiser"}, sz108: {UK: "1 carrier, 2 fighters, 1 destroyer"}}
steps:
  - move: ["2 submarines, 1 cruiser", sz107, sz108]
  - dice: 2 2 3
    end_phase:
    expect: {question: {kind: casualties, power: UK, min: 3}}
  - answer: 2 fighters, 1 destroyer
    refused: europe1940.combat.max_hits
  - dice: 6 6 6 6
    answer: 1 fighter, 1 destroyer, 1 carrier
    expect: {has: {sz108: {UK: "1 fighter, 1 carrier [damaged], 0 destroyers"}}}
---
title: The submarine's hit takes the destroyer, so the cruiser's takes the fighter
variant: europe1940
rules: [europe1940.combat.max_hits]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz103: {Germany: 1 destroyer}
    Holland/Belgium: {Germany: 1 fighter}
    sz104: {UK: "1 cruiser, 1 submarine"}
steps:
  - move: [1 destroyer, sz103, sz104]
  - move: [1 fighter, Holland/Belgium, sz104]
  - dice: 6 6  1 3
    end_phase:
    expect: {phase: noncombat_move, units: {sz104: {UK: "1 cruiser, 1 submarine"}}}
---
title: Some submarines submerge for good, and stay when the rest retreat
variant: europe1940
rules: [europe1940.sub.submerge]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: "3 submarines, 1 cruiser"}, sz108: {UK: 1 cruiser}}
steps:
  - move: ["3 submarines, 1 cruiser", sz107, sz108]
  - end_phase:
    expect: {question: {kind: submerge, power: Germany, min: 0, max: 3}}
  - dice: 6 6  6  6
    answer: 1 submarine
  - answer: press on
    expect: {question: {kind: submerge, max: 2}}
  - dice: 6  6  6
    answer: 1 submarine
  - answer: retreat to sz107
    expect:
      units: {sz107: {Germany: "1 submarine, 1 cruiser"}, sz108: {Germany: 2 submarines, UK: 1 cruiser}}
  - move: [1 submarine, sz108, sz103]
    refused: europe1940.noncombat.who
---
title: The attacker and then the defender decide on submerging before any die is rolled
variant: europe1940
rules: [europe1940.sub.decide_first, europe1940.sub.submerge]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: 2 submarines}, sz108: {UK: "1 submarine, 1 cruiser"}}
steps:
  - move: [2 submarines, sz107, sz108]
  - end_phase:
    expect: {question: {kind: submerge, power: Germany}}
  - answer: 0
    expect: {question: {kind: submerge, power: UK}}
  - dice: 2 2
    answer: 1 submarine
    expect: {phase: noncombat_move, units: {sz108: {Germany: 2 submarines, UK: 1 submarine}}}
---
title: Submarines strike first at 2 in every round, once a round, and their victims do not fire
variant: europe1940
rules: [europe1940.sub.surprise_strike, europe1940.combat.round]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: 1 submarine}, sz108: {UK: 2 cruisers}}
steps:
  - move: [1 submarine, sz107, sz108]
  - end_phase
  - dice: 3  6 6
    answer: 0
    expect: {has: {sz108: {UK: 2 cruisers}}}
  - answer: press on
  - dice: 2  6
    answer: 0
    expect: {question: retreat, has: {sz108: {UK: 1 cruiser}}}
---
title: A defending submarine strikes first at 1
variant: europe1940
rules: [europe1940.sub.surprise_strike]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz107: {UK: 1 cruiser}, sz108: {Germany: 1 submarine}}
steps:
  - move: [1 cruiser, sz107, sz108]
  - end_phase
  - dice: 2  6
    answer: 0
  - answer: press on
  - dice: 1
    answer: 0
    expect: {phase: noncombat_move, units: {sz108: {Germany: 1 submarine}}}
---
title: A submarine sunk by a surprise strike still makes its own
variant: europe1940
rules: [europe1940.sub.strikes_simultaneous]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: 1 submarine}, sz108: {UK: 1 submarine}}
steps:
  - move: [1 submarine, sz107, sz108]
  - end_phase
  - answer: 0
  - dice: 2  1
    answer: 0
    expect: {units: {sz108: null}}
---
title: A submarine held back by a destroyer is sunk by a surprise strike before it can fire
variant: europe1940
rules: [europe1940.sub.destroyer_cancels, europe1940.sub.surprise_strike]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: "1 submarine, 1 destroyer"}, sz108: {UK: 1 submarine}}
steps:
  - move: ["1 submarine, 1 destroyer", sz107, sz108]
  - end_phase:
    expect: {question: {kind: submerge, power: Germany}}
  - dice: 2
    answer: 0
    expect: {phase: noncombat_move, units: {sz108: {Germany: "1 submarine, 1 destroyer"}}}
---
title: One destroyer holds back every submarine, until the round after it sinks
variant: europe1940
rules: [europe1940.sub.destroyer_cancels, europe1940.combat.reevaluate]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: 3 submarines}, sz108: {UK: "1 destroyer, 1 cruiser"}}
steps:
  - move: [3 submarines, sz107, sz108]
  - dice: 2 6 6
    end_phase:
    expect: {question: casualties}
  - dice: 2 6
    answer: 1 destroyer
    expect: {units: {sz108: {Germany: 2 submarines, UK: 1 cruiser}}}
  - answer: press on
    expect: {question: {kind: submerge, power: Germany}}
  - dice: 2 6
    answer: 0
    expect: {units: {sz108: {Germany: 2 submarines}}}
---
title: A submarine's spare hit is lost rather than put on an aircraft
variant: europe1940
rules: [europe1940.sub.cannot_hit_air]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz108: {UK: 1 destroyer}
    United Kingdom: {UK: 1 fighter}
    sz104: {Germany: 2 submarines}
steps:
  - move: [1 destroyer, sz108, sz104]
  - move: [1 fighter, United Kingdom, sz104]
  - dice: 6 6  1 1
    end_phase:
    expect: {phase: noncombat_move, units: {sz104: {UK: 1 fighter, Germany: 2 submarines}}}
---
title: An aircraft hits a submarine with a destroyer in the battle
variant: europe1940
rules: [europe1940.sub.air_needs_destroyer]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz108: {UK: 1 destroyer}
    United Kingdom: {UK: 1 fighter}
    sz104: {Germany: 1 submarine}
steps:
  - move: [1 destroyer, sz108, sz104]
  - move: [1 fighter, United Kingdom, sz104]
  - dice: 6 3  6
    end_phase:
    expect: {units: {sz104: {UK: "1 destroyer, 1 fighter"}}}
---
title: With only a cruiser and an ally's destroyer, the aircraft's hit is lost
variant: europe1940
rules: [europe1940.sub.air_needs_destroyer, europe1940.multi.no_joint_attack]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz108: {UK: 1 cruiser}
    United Kingdom: {UK: 1 strategic bomber}
    sz104: {Germany: 1 submarine, France: 1 destroyer}
steps:
  - move: [1 cruiser, sz108, sz104]
  - move: [1 strategic bomber, United Kingdom, sz104]
  - end_phase
  - dice: 6  6 1
    answer: 0
    expect: {question: retreat, has: {sz104: {Germany: 1 submarine}}}
---
title: Defending aircraft hit submarines in the round that their destroyer sinks, and not after
variant: europe1940
rules: [europe1940.sub.air_needs_destroyer, europe1940.combat.reevaluate]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: 3 submarines}, sz108: {UK: "1 destroyer, 1 carrier, 1 fighter"}}
steps:
  - move: [3 submarines, sz107, sz108]
  - dice: 2 6 6
    end_phase:
  - dice: 6 6 4
    answer: 1 destroyer
    expect: {has: {sz108: {Germany: 2 submarines}}}
  - answer: press on
  - dice: 6 6  6 1
    answer: 0
    expect: {question: retreat, has: {sz108: {Germany: 2 submarines}}}
---
title: A transport takes no hit while a warship can
variant: europe1940
rules: [europe1940.transport.chosen_last]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: 1 cruiser}, sz108: {UK: "1 destroyer, 1 cruiser, 1 transport"}}
steps:
  - move: [1 cruiser, sz107, sz108]
  - dice: 3
    end_phase:
  - answer: 1 transport
    refused: europe1940.transport.chosen_last
  - dice: 6 6
    answer: 1 destroyer
    expect: {has: {sz108: {UK: "1 cruiser, 1 transport, 0 destroyers"}}}
---
title: Aircraft without a destroyer hit the transport while the submarine is afloat
variant: europe1940
rules: [europe1940.transport.chosen_last, europe1940.sub.air_needs_destroyer]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz108: {UK: 1 cruiser}
    United Kingdom: {UK: 1 strategic bomber}
    sz104: {Germany: "1 submarine, 2 transports"}
steps:
  - move: [1 cruiser, sz108, sz104]
  - move: [1 strategic bomber, United Kingdom, sz104]
  - end_phase
  - dice: 6  6 4
    answer: 0
    expect: {has: {sz104: {Germany: "1 submarine, 1 transport"}}}
---
title: The ship's hit must go on the submarine, so that the aircraft's does not fall on a transport
variant: europe1940
rules: [europe1940.ruling.transport_last_overall]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz108: {UK: 1 cruiser}
    United Kingdom: {UK: 1 strategic bomber}
    sz104: {Germany: "1 submarine, 1 cruiser, 1 transport"}
steps:
  - move: [1 cruiser, sz108, sz104]
  - move: [1 strategic bomber, United Kingdom, sz104]
  - end_phase
  - dice: 6  3 4  3
    answer: 0
    expect: {question: {kind: casualties, power: UK}, log: "Hit in Sea Zone 104: 1 submarine, 1 cruiser."}
---
title: Aircraft alone destroy transports without dice, and leave the submarines
variant: europe1940
rules: [europe1940.transport.defenseless, europe1940.ruling.stalemate]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {United Kingdom: {UK: 1 fighter}, sz104: {Germany: "2 submarines, 2 transports, 1 infantry"}}
steps:
  - move: [1 fighter, United Kingdom, sz104]
  - end_phase:
    expect: {phase: noncombat_move, units: {sz104: {UK: 1 fighter, Germany: 2 submarines}}}
---
title: Transports are lost with their cargo once their escort sinks or submerges
variant: europe1940
rules: [europe1940.transport.defenseless]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz107: {UK: 2 cruisers}
    sz108: {Germany: "1 destroyer, 3 transports, 1 tank"}
    sz103: {Germany: "1 submarine, 2 transports"}
steps:
  - move: [1 cruiser, sz107, sz108]
  - move: [1 cruiser, sz107, sz103]
  - end_phase
  - dice: 3  6
    answer: sz108
    expect: {question: submerge, units: {sz108: {UK: 1 cruiser}}}
  - answer: 1 submarine
    expect: {phase: noncombat_move, units: {sz103: {UK: 1 cruiser, Germany: 1 submarine}}}
---
title: Submarines destroy transports that only fighters guard
variant: europe1940
rules: [europe1940.transport.defenseless, europe1940.ruling.stalemate]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz108: {Germany: 1 submarine}
    sz109: {UK: 2 transports}
    United Kingdom: {UK: 1 fighter}
steps:
  - move: [1 submarine, sz108, sz109]
  - end_phase
  - answer: 1 fighter
    expect: {question: retreat, units: {sz109: {Germany: 1 submarine, UK: 1 fighter}}}
---
title: Transports are not defenceless against a carrier, which cannot hit them
variant: europe1940
rules: [europe1940.transport.defenseless]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz107: {UK: "1 carrier, 1 destroyer"}, sz108: {Germany: "1 destroyer, 1 transport"}}
steps:
  - move: ["1 carrier, 1 destroyer", sz107, sz108]
  - dice: 2  2
    end_phase:
  - answer: 1 destroyer
    expect: {units: {sz108: {UK: 1 carrier, Germany: 1 transport}}}
---
title: A ship or a bomber destroys lone transports without dice, and the ship has then fought
variant: europe1940
rules: [europe1940.transport.lone_destroyed]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz107: {UK: 1 submarine}
    United Kingdom: {UK: 1 strategic bomber}
    sz108: {Germany: "3 transports, 2 infantry"}
    sz104: {Italy: 1 transport}
steps:
  - move: [1 submarine, sz107, sz108]
  - move: [1 strategic bomber, United Kingdom, sz104]
  - end_phase
  - answer: sz104
    expect: {phase: noncombat_move, units: {sz108: {UK: 1 submarine}, sz104: {UK: 1 strategic bomber}}}
  - move: [1 submarine, sz108, sz107]
    refused: europe1940.noncombat.who
---
title: A cruiser that flees into a zone of enemy transports destroys them
variant: europe1940
rules: [europe1940.transport.lone_destroyed]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: 1 cruiser, UK: 1 destroyer}, sz108: {UK: 1 transport}}
steps:
  - move: [1 cruiser, sz107, sz108]
  - end_phase:
    expect: {phase: noncombat_move, units: {sz108: {Germany: 1 cruiser}}}
---
title: Attacking transports that lose their escort may retreat
variant: europe1940
rules: [europe1940.transport.attacking_alone]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz107: {UK: "1 destroyer, 2 transports"}, sz108: {Germany: 1 cruiser}}
steps:
  - move: ["1 destroyer, 2 transports", sz107, sz108]
  - dice: 6  3
    end_phase:
    expect: {question: {kind: retreat, default: retreat to Sea Zone 107}}
  - answer: retreat to sz107
    expect: {units: {sz107: {UK: 2 transports}}}
---
title: Attacking transports with no escort and no way back are destroyed without dice
variant: europe1940
rules: [europe1940.transport.attacking_alone]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz108: {UK: "1 destroyer, 2 transports, 1 infantry", Germany: 1 cruiser}}
steps:
  - dice: 6  3
    end_phase:
    expect: {phase: noncombat_move, units: {sz108: {Germany: 1 cruiser}}}
---
title: With only transports left on both sides none is lost, and the attacker's may stay or retreat
variant: europe1940
rules: [europe1940.transport.standoff]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz107: {UK: "1 destroyer, 1 transport"}, sz108: {Germany: "1 destroyer, 1 transport"}}
steps:
  - move: ["1 destroyer, 1 transport", sz107, sz108]
  - dice: 2  2
    end_phase:
    expect: {question: {kind: retreat, options: [stay, retreat to Sea Zone 107]}}
  - answer: stay
    expect: {phase: noncombat_move, units: {sz108: {UK: 1 transport, Germany: 1 transport}}}
  - undo
  - answer: retreat to sz107
    expect: {units: {sz107: {UK: 1 transport}, sz108: {Germany: 1 transport}}}
---
title: Submarines left facing only fighters stop fighting, and may stay or retreat
variant: europe1940
rules: [europe1940.ruling.stalemate]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz108: {Germany: 2 submarines}
    sz109: {UK: 1 destroyer}
    United Kingdom: {UK: 1 fighter}
steps:
  - move: [2 submarines, sz108, sz109]
  - end_phase
  - dice: 2 6  6 6
    answer: 1 fighter
    expect: {question: {kind: retreat, options: [stay, retreat to Sea Zone 108]}}
  - answer: stay
    expect: {phase: noncombat_move, units: {sz109: {Germany: 2 submarines}, United Kingdom: {UK: 1 fighter}}}
---
title: When aircraft attack a submarine, the ships that lay beside it fight too
variant: europe1940
rules: [europe1940.ruling.all_present_fight]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {United Kingdom: {UK: 1 fighter}, sz104: {UK: "1 destroyer, 1 cruiser", Germany: 1 submarine}}
steps:
  - move: [1 fighter, United Kingdom, sz104]
  - dice: 6 6 3  6
    end_phase:
    expect: {units: {sz104: {UK: "1 destroyer, 1 cruiser, 1 fighter"}}}
  - move: [1 cruiser, sz104, sz103]
    refused: europe1940.noncombat.who
