title: Without a destroyer, a ship sunk by a submarine never fires, in any cycle
variant: lhtr
rules: [lhtr.sub.opening_fire, lhtr.sub.sneak_attack, lhtr.combat.opening_once]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 1 submarine}, sz8: {UK: 3 carriers}}
steps:
  - move: [1 submarine, sz7, sz8]
  - dice: 2  6 6
    end_phase:
  - answer: nothing
  - dice: 2  6
    answer: press on
    expect: {units: {sz8: {Germany: 1 submarine, UK: 1 carrier}}}
---
title: A defending submarine also sinks attackers before they fire
variant: lhtr
rules: [lhtr.sub.opening_fire, lhtr.sub.sneak_attack, lhtr.combat.hit_roll]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz8: {UK: 2 carriers}, sz7: {Germany: 1 submarine}}
steps:
  - move: [2 carriers, sz8, sz7]
  - dice: 2  6
    end_phase:
    expect: {question: retreat, units: {sz7: {UK: 1 carrier, Germany: 1 submarine}}}
---
title: Submarines fire at the same moment, so one that is hit still shoots
variant: lhtr
rules: [lhtr.sub.simultaneous]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: "1 submarine, 1 transport"}, sz8: {UK: "1 submarine, 1 transport"}}
steps:
  - move: ["1 submarine, 1 transport", sz7, sz8]
  - dice: 2
    end_phase:
    expect: {question: {kind: casualties, power: UK}}
  - dice: 2
    answer: 1 submarine
    expect: {question: {kind: casualties, power: Germany}}
  - dice: 6
    answer: 1 transport
    expect: {units: {sz8: {Germany: 1 submarine, UK: 1 transport}}}
---
title: A destroyer lets a submarine's victims fire, though a submarine gets no second shot
variant: lhtr
rules: [lhtr.sub.destroyer_warning, lhtr.sub.opening_fire]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 3 submarines}, sz8: {UK: "1 submarine, 1 carrier, 1 destroyer"}}
steps:
  - move: [3 submarines, sz7, sz8]
  - dice: 2 2 3
    end_phase:
  - dice: 6  6  3
    answer: 1 submarine, 1 carrier
    expect: {units: {sz8: {Germany: 2 submarines, UK: 1 destroyer}}}
---
title: A destroyer sunk in a cycle still gives its warning, but no longer prevents submerging
variant: lhtr
rules: [lhtr.ruling.destroyer_timing, lhtr.sub.destroyer_warning]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 2 submarines}, sz8: {UK: "1 destroyer, 2 carriers"}}
steps:
  - move: [2 submarines, sz7, sz8]
  - dice: 2 2
    end_phase:
  - dice: 6  6 3
    answer: 1 destroyer, 1 carrier
    expect:
      question: {kind: submerge, power: Germany}
      units: {sz8: {Germany: 1 submarine, UK: 1 carrier}}
  - answer: nothing
  - dice: 2
    answer: press on
    expect: {units: {sz8: {Germany: 1 submarine}}}
---
title: Submarine hits fall only on ships, spare ones are wasted, and aircraft can hit back
variant: lhtr
rules: [lhtr.sub.sea_targets_only, lhtr.ruling.unassignable_hits]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 3 submarines}, sz8: {UK: "1 carrier, 2 fighters"}}
steps:
  - move: [3 submarines, sz7, sz8]
  - dice: 1 1 1  4 5
    end_phase:
    expect: {units: {sz8: {Germany: 2 submarines, UK: 2 fighters}}}
---
title: Some attacking submarines submerge while the rest fight on
variant: lhtr
rules: [lhtr.sub.attacker_submerge, lhtr.sub.submerged_state, lhtr.combat.winner]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 2 submarines}, sz8: {UK: 1 carrier}}
steps:
  - move: [2 submarines, sz7, sz8]
  - dice: 6 6  6
    end_phase:
    expect: {question: {kind: submerge, power: Germany, max: 2}}
  - answer: 1 submarine
  - dice: 6  3
    answer: press on
    expect:
      phase: noncombat_move
      units: {sz8: {Germany: 1 submarine, UK: 1 carrier}}
      log: The defenders hold Sea Zone 8
---
title: Defending submarines may submerge after the attacker presses on, while other ships fight on
variant: lhtr
rules: [lhtr.sub.defender_submerge, lhtr.sub.submerged_state]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz8: {UK: 1 battleship}, sz7: {Germany: "2 submarines, 1 transport"}}
steps:
  - move: [1 battleship, sz8, sz7]
  - dice: 6 6  6  6
    end_phase:
    expect: {question: retreat}
  - answer: press on
    expect: {question: {kind: submerge, power: Germany, max: 2}}
  - dice: 4  6
    answer: 2 submarines
    expect: {phase: noncombat_move, units: {sz7: {UK: 1 battleship, Germany: 2 submarines}}}
---
title: A retreat ends the battle before the defender is asked to submerge
variant: lhtr
rules: [lhtr.combat.end, lhtr.sub.defender_submerge]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz8: {UK: 1 battleship}, sz7: {Germany: 1 submarine}}
steps:
  - move: [1 battleship, sz8, sz7]
  - dice: 6  6
    end_phase:
  - answer: retreat to sz8
    expect: {phase: noncombat_move, not_in_log: submerges}
---
title: Destroyers keep both sides' submarines up, but the attacker's may still retreat
variant: lhtr
rules: [lhtr.sub.destroyer_prevents_submerge, lhtr.ruling.sub_retreat_time, lhtr.retreat.subs]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: "1 submarine, 1 destroyer"}, sz8: {UK: "1 submarine, 1 destroyer"}}
steps:
  - move: ["1 submarine, 1 destroyer", sz7, sz8]
  - dice: 6  6  6  6
    end_phase:
    expect: {question: {kind: retreat, options: [press on, retreat to Sea Zone 7]}}
  - dice: 6  6  6  6
    answer: press on
    expect: {question: {kind: retreat, options: [press on, retreat to Sea Zone 7]}}
  - answer: retreat to sz7
    expect: {units: {sz7: {Germany: "1 submarine, 1 destroyer"}, sz8: {UK: "1 submarine, 1 destroyer"}}}
---
title: When the fleet withdraws, each submarine submerges or goes with it
variant: lhtr
rules: [lhtr.retreat.subs, lhtr.sub.attacker_submerge, lhtr.ruling.sub_retreat_time]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: "2 submarines, 1 destroyer"}, sz8: {UK: 1 carrier}}
steps:
  - move: ["2 submarines, 1 destroyer", sz7, sz8]
  - dice: 6 6  6  6
    end_phase:
  - answer: 1 submarine
    expect: {question: {kind: retreat, options: [press on, retreat to Sea Zone 7]}}
  - answer: retreat to sz7
    expect:
      units: {sz7: {Germany: "1 submarine, 1 destroyer"}, sz8: {Germany: 1 submarine, UK: 1 carrier}}
---
title: Nobody submerges once the enemy is gone
variant: lhtr
rules: [lhtr.ruling.nothing_to_hide_from]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 1 submarine}, sz8: {UK: 1 transport}}
steps:
  - move: [1 submarine, sz7, sz8]
  - dice: 2
    end_phase:
    expect: {phase: noncombat_move, units: {sz8: {Germany: 1 submarine}}}
---
title: A submerged submarine blocks nothing, and surfaces to contest the zone afterwards
variant: lhtr
rules:
  - lhtr.sub.submerged_state
  - lhtr.sub.resurface
  - lhtr.space.sea_status
  - lhtr.transport.not_in_hostile
  - lhtr.combat.end
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 2 infantry}
    sz7: {Germany: 1 submarine}
    sz8: {UK: "2 transports, 1 carrier"}
steps:
  - move: [1 carrier, sz8, sz7]
  - dice: 6  6
    end_phase:
  - answer: press on
  - answer: 1 submarine
    expect: {phase: noncombat_move}
  - move: [1 transport, sz8, sz6, sz7]
  - move: [1 transport, sz8, sz7]
  - move: [1 infantry, United Kingdom, sz7]
  - end_turn:
    expect: {units: {sz7: {UK: "1 carrier, 1 transport, 1 infantry", Germany: 1 submarine}}}
  - edit.turn: [UK, combat_move]
    expect: {battles: [Sea Zone 7]}
  - move: [1 infantry, United Kingdom, sz7]
    refused: lhtr.move.contested_no_load
---
title: No dice are rolled at a fleet that submarines have already sunk
variant: lhtr
rules: [lhtr.sub.sneak_attack]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: "1 submarine, 1 destroyer"}, sz8: {UK: 1 carrier}}
steps:
  - move: ["1 submarine, 1 destroyer", sz7, sz8]
  - dice: 2
    end_phase:
    expect: {phase: noncombat_move, units: {sz8: {Germany: "1 submarine, 1 destroyer"}}}
---
title: Two submarine hits sink a battleship before it fires, and one only damages it
variant: lhtr
rules: [lhtr.sub.sneak_attack, lhtr.combat.battleship_two_hits]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 3 submarines}, sz8: {UK: 2 battleships}}
steps:
  - move: [3 submarines, sz7, sz8]
  - dice: 2 2 2  4
    end_phase:
    expect: {units: {sz8: {Germany: 2 submarines, UK: 1 battleship}}, damage: {sz8: {battleship: 1}}}
---
title: A submarine escapes from aircraft by submerging after one cycle
variant: lhtr
rules: [lhtr.sub.defender_submerge, lhtr.sub.sea_targets_only]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {United Kingdom: {UK: 1 fighter}, sz7: {Germany: 1 submarine}}
steps:
  - move: [1 fighter, United Kingdom, sz7]
  - dice: 1  4
    end_phase:
  - answer: press on
  - answer: 1 submarine
    expect: {phase: noncombat_move, units: {sz7: {UK: 1 fighter, Germany: 1 submarine}}}
