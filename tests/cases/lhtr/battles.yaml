title: Land units and aircraft attack at their values, and no higher
variant: lhtr
rules: [lhtr.unit.stats, lhtr.combat.hit_roll]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: "2 infantry, 2 tanks, 2 fighters, 2 bombers"}, Russia: {USSR: 6 infantry}}
steps:
  - move: ["2 infantry, 2 tanks, 2 fighters, 2 bombers", West Russia, Russia]
  - dice: 1 2  3 4  3 4  4 5  3 3 3 3 3 3
    end_phase:
    expect: {has: {Russia: {USSR: 2 infantry, Germany: 2 infantry}}}
---
title: Land units and aircraft defend at their values, and artillery lifts no defender
variant: lhtr
rules: [lhtr.unit.stats, lhtr.combat.hit_roll, lhtr.unit.no_support_on_defence]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    West Russia: {Germany: 7 infantry}
    Russia: {USSR: "2 infantry, 2 artillery, 2 tanks, 2 fighters, 2 bombers"}
steps:
  - move: [7 infantry, West Russia, Russia]
  - dice: 2 2 2 2 2 2 2  1 2  2 3  2 3  3 4  4 5
    end_phase:
    expect: {has: {Russia: {Germany: 2 infantry, USSR: 2 infantry}}}
---
title: Ships attack at their values
variant: lhtr
rules: [lhtr.unit.stats, lhtr.transport.no_attack_die]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz7: {Germany: "2 transports, 2 submarines, 2 destroyers, 2 carriers, 2 battleships"}
    sz8: {UK: 6 destroyers}
steps:
  - move: ["2 transports, 2 submarines, 2 destroyers, 2 carriers, 2 battleships", sz7, sz8]
  - dice: 2 3  1 2  3 4  4 5  4 4 4 4 4 4
    end_phase:
    expect:
      units:
        sz8:
          Germany: 2 transports, 2 submarines, 2 destroyers, 2 carriers, 2 battleships
          UK: 2 destroyers
---
title: Ships defend at their values
variant: lhtr
rules: [lhtr.unit.stats, lhtr.transport.no_attack_die]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz7: {Germany: 7 destroyers}
    sz8: {UK: "2 transports, 2 submarines, 2 destroyers, 2 carriers, 2 battleships"}
steps:
  - move: [7 destroyers, sz7, sz8]
  - dice: 2 3  4 4 4 4 4 4 4  1 2  3 4  3 4  4 5
    end_phase:
    expect: {has: {sz8: {Germany: 2 destroyers}}}
---
title: Two artillery lift two of five infantry
variant: lhtr
rules: [lhtr.unit.artillery_support, lhtr.example.artillery]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: "5 infantry, 2 artillery"}, Russia: {USSR: 6 infantry}}
steps:
  - move: ["5 infantry, 2 artillery", West Russia, Russia]
  - dice: 2 2 2  2 2  2 3  6 6 6 6 6 6
    end_phase:
    expect: {has: {Russia: {USSR: 3 infantry}}}
---
title: Infantry and artillery are paired afresh each cycle
variant: lhtr
rules: [lhtr.ruling.support_recount, lhtr.unit.artillery_support]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: "3 infantry, 1 artillery"}, Russia: {USSR: 3 infantry}}
steps:
  - move: ["3 infantry, 1 artillery", West Russia, Russia]
  - dice: 6 6  3  6  1 6 6
    end_phase:
  - answer: 1 infantry
  - dice: 2  2  6  1 6 6
    answer: press on
  - answer: 1 artillery
    expect: {has: {Russia: {USSR: 2 infantry}}}
  - dice: 2 2  6 6
    answer: press on
    expect: {has: {Russia: {USSR: 2 infantry}}}
---
title: The defender picks its losses before it fires, they fire back, and then the attacker picks
variant: lhtr
rules:
  - lhtr.combat.steps
  - lhtr.combat.defender_casualties
  - lhtr.combat.casualties_fire_back
  - lhtr.combat.attacker_casualties
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: "1 infantry, 1 tank"}, Russia: {USSR: "1 infantry, 1 tank"}}
steps:
  - move: ["1 infantry, 1 tank", West Russia, Russia]
  - dice: 1  6
    end_phase:
    expect: {question: {kind: casualties, power: USSR, min: 1, max: 1}}
  - answer: 1 infantry, 1 tank
    refused: lhtr.combat.defender_casualties
  - answer: nothing
    refused: lhtr.combat.defender_casualties
  - dice: 6  3
    answer: 1 tank
    expect: {question: {kind: casualties, power: Germany}}
  - answer: 2 infantry
    refused: lhtr.combat.attacker_casualties
  - answer: 1 tank
    expect: {question: retreat, units: {Russia: {Germany: 1 infantry, USSR: 1 infantry}}}
  - dice: 1  6
    answer: press on
    expect: {owners: {Russia: Germany}}
---
title: Every unit rolls even when the first die is enough, and spare hits are wasted
variant: lhtr
rules:
  - lhtr.ruling.skipped_dice
  - lhtr.combat.end
  - lhtr.combat.winner
  - lhtr.retreat.when
  - lhtr.ruling.nothing_to_hide_from
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: "2 infantry, 1 tank"}, Archangel: {USSR: 1 infantry}}
steps:
  - move: ["2 infantry, 1 tank", West Russia, Archangel]
  - dice: 1 1  1  6
    end_phase:
    expect:
      phase: noncombat_move
      owners: {Archangel: Germany}
      units: {Archangel: {Germany: "2 infantry, 1 tank"}}
      log: Germany wins in Archangel
---
title: When both sides are wiped out, the owner keeps the territory and its gun
variant: lhtr
rules:
  - lhtr.capture.needs_land_unit
  - lhtr.combat.end
  - lhtr.unit.aa_indestructible
  - lhtr.combat.casualties_fire_back
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: 2 tanks}, Archangel: {USSR: "2 infantry, 1 AA gun"}}
steps:
  - move: [2 tanks, West Russia, Archangel]
  - dice: 3 3  2 2
    end_phase:
    expect: {phase: noncombat_move, owners: {Archangel: USSR}, units: {Archangel: {USSR: 1 AA gun}}}
---
title: Aircraft that outlive the troops take nothing, and a gun is never a casualty
variant: lhtr
rules: [lhtr.capture.needs_land_unit, lhtr.unit.aa_indestructible]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: "1 infantry, 1 fighter"}, Archangel: {USSR: "1 infantry, 1 AA gun"}}
steps:
  - move: ["1 infantry, 1 fighter", West Russia, Archangel]
  - dice: 2  1  1  2
    end_phase:
  - answer: 1 infantry
    expect: {owners: {Archangel: USSR}, units: {Archangel: {USSR: 1 AA gun, Germany: 1 fighter}}}
---
title: A damaged battleship fights at full value and is whole after the battle
variant: lhtr
rules: [lhtr.combat.battleship_two_hits, lhtr.combat.battleship_repair]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 1 battleship}, sz8: {UK: 1 destroyer}}
steps:
  - move: [1 battleship, sz7, sz8]
  - dice: 5  3
    end_phase:
    expect: {damage: {sz8: {battleship: 1}}}
  - dice: 4  4
    answer: press on
    expect: {units: {sz8: {Germany: 1 battleship}}, damage: {sz8: {battleship: 0}}}
---
title: A second hit in the same battle sinks a battleship
variant: lhtr
rules: [lhtr.combat.battleship_two_hits]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 1 destroyer}, sz8: {UK: 1 battleship}}
steps:
  - move: [1 destroyer, sz7, sz8]
  - dice: 3  5
    end_phase:
    expect: {has: {sz8: {UK: "1 battleship [damaged]"}}}
  - dice: 3  5
    answer: press on
    expect: {units: {sz8: {Germany: 1 destroyer}}}
---
title: Battleships on both sides are repaired when the attacker retreats
variant: lhtr
rules: [lhtr.combat.battleship_repair, lhtr.combat.winner]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 1 battleship}, sz8: {UK: 1 battleship}}
steps:
  - move: [1 battleship, sz7, sz8]
  - dice: 4  4
    end_phase:
  - answer: retreat to sz7
    expect: {damage: {sz7: {battleship: 0}, sz8: {battleship: 0}}, not_in_log: Germany wins}
---
title: Allies defend together; the one with most units proposes, and an objection hands the choice to the attacker
variant: lhtr
rules: [lhtr.combat.joint_defence, lhtr.combat.joint_casualties, lhtr.ruling.disagreement]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: 3 tanks}, Russia: {USSR: 1 infantry, UK: 2 infantry, US: 1 fighter}}
steps:
  - move: [3 tanks, West Russia, Russia]
  - dice: 3 6 6
    end_phase:
    expect: {question: {kind: casualties, power: UK}}
  - answer: 1 infantry [USSR]
    expect: {question: {kind: objection, power: USSR}}
  - answer: object
    expect: {question: {kind: casualties, power: Germany}}
  - dice: 2 3 3  4
    answer: 1 fighter
    expect: {units: {Russia: {Germany: 1 tank, USSR: 1 infantry, UK: 2 infantry}}}
---
title: Allies with equal numbers propose in turn order, and an accepted proposal stands
variant: lhtr
rules: [lhtr.combat.joint_casualties, lhtr.ruling.disagreement]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: 1 tank}, Russia: {UK: 1 infantry, USSR: 1 infantry}}
steps:
  - move: [1 tank, West Russia, Russia]
  - dice: 3
    end_phase:
    expect: {question: {kind: casualties, power: USSR}}
  - answer: 1 infantry [UK]
    expect: {question: {kind: objection, power: UK}}
  - dice: 6 6
    answer: accept
    expect: {units: {Russia: {Germany: 1 tank, USSR: 1 infantry}}}
---
title: With objections switched off, the proposal stands
variant: lhtr
rules: [lhtr.ruling.disagreement]
options: {objections: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: 1 tank}, Russia: {UK: 1 infantry, USSR: 1 infantry}}
steps:
  - move: [1 tank, West Russia, Russia]
  - dice: 3  6 6
    end_phase:
  - answer: 1 infantry [UK]
    expect: {question: retreat, units: {Russia: {Germany: 1 tank, USSR: 1 infantry}}}
---
title: An ally's destroyer in the zone neither fires, takes hits nor hinders submarines
variant: lhtr
rules: [lhtr.combat.no_joint_attack]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz8: {UK: 2 carriers}, sz7: {US: 1 destroyer, Germany: 1 submarine}}
steps:
  - move: [2 carriers, sz8, sz7]
  - dice: 2  6
    end_phase:
    expect: {units: {sz7: {UK: 1 carrier, US: 1 destroyer, Germany: 1 submarine}}}
  - answer: press on
    expect: {question: {kind: submerge, power: Germany}}
