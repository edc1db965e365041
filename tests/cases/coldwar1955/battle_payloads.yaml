title: Bombs roll 4 dice, their owner picks the victims, and the bomber drops only once
variant: coldwar1955
rules:
  - coldwar1955.payload.conventional_units
  - coldwar1955.payload.one_per_turn
  - coldwar1955.combat.picking
  - coldwar1955.combat.payload_losses
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: '1 tank, 1 bomber'}, Hungary: {NATO: '3 infantry, 4 tanks'}}
steps:
  - move: ['1 tank, 1 bomber', Romania, Hungary]
  - dice: 4  3 3 3 4 4 4 4  6 6 6 6
    end_phase:
    expect: {question: {kind: pick_casualties, power: Warsaw Pact, max: 4, default: {tank: 4}}}
  - answer: '3 tanks, 1 infantry'
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      units: {Hungary: {Warsaw Pact: '1 tank, 1 bomber', NATO: '2 infantry, 1 tank'}}
  - dice: 4  3 3 4
    answer: press on
    expect: {question: {kind: retreat, power: Warsaw Pact}}
---
title: Bombers choose among the legal payloads, each for itself
variant: coldwar1955
rules:
  - coldwar1955.payload.legal_targets
  - coldwar1955.payload.conventional_facility
  - coldwar1955.combat.payload_losses
  - coldwar1955.payload.one_per_turn
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 3 bombers}, Hungary: {NATO: '5 infantry, 1 air base, 1 minor complex'}}
steps:
  - move: [3 bombers, Romania, Hungary]
  - end_phase:
    expect:
      question:
        kind: payloads
        power: Warsaw Pact
        options: {bombs: 3, air base: 3, minor complex: 3}
        min: 3
        max: 3
  - dice: 3 3 3 3 3 3  1 1 1 1  6 6 6 6  6 6 6 6
    answer: '1 bombs, 1 air base, 1 minor complex'
    expect:
      units: {Hungary: {Warsaw Pact: 3 bombers, NATO: 1 infantry}}
      has: {Hungary: {NATO: '0 air base, 0 minor complex'}}
---
title: A raid with no units to bomb deals its total to the facility
variant: coldwar1955
rules:
  - coldwar1955.payload.legal_targets
  - coldwar1955.payload.conventional_facility
  - coldwar1955.ruling.raid_without_defenders
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 bomber}, Hungary: {NATO: '1 air base, 1 minor complex'}}
steps:
  - move: [1 bomber, Romania, Hungary]
  - end_phase:
    expect: {question: {kind: raid, power: Warsaw Pact, default: raid}}
  - answer: raid
    expect: {question: {kind: payloads, options: {air base: 1, minor complex: 1}}}
  - dice: 3 3 3  1 2 3 5
    answer: 1 minor complex
    expect: {phase: noncombat_move, damage: {Hungary: {minor complex: 11, air base: 0}}}
---
title: A raid on a territory held by AAA alone faces its fire before the troops walk in
variant: coldwar1955
rules: [coldwar1955.ruling.raid_without_defenders]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: '1 infantry, 1 bomber'}, Hungary: {NATO: '1 AAA, 1 air base'}}
steps:
  - move: ['1 infantry, 1 bomber', Romania, Hungary]
  - end_phase:
    expect: {question: {kind: raid, default: no raid}}
  - answer: raid
  - dice: 2 3 3  3 3 3  2
    answer: 1 air base
    expect:
      owners: {Hungary: Warsaw Pact}
      units: {Hungary: {Warsaw Pact: 1 infantry}}
      damage: {Hungary: {air base: 0}}
---
title: A facility rolls 3 dice for each raider even when inoperative, and hits only raiders
variant: coldwar1955
rules: [coldwar1955.combat.facility_air_defence, coldwar1955.ruling.facility_dice]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: '2 bombers, 1 fighter'}, Hungary: {NATO: '1 infantry, 1 air base'}}
  damage: {Hungary: {air base: 12}}
steps:
  - move: ['2 bombers, 1 fighter', Romania, Hungary]
  - end_phase
  - dice: 1 2 2 3 3 3  2
    answer: 2 air base
    expect: {units: {Hungary: {Warsaw Pact: 1 fighter, NATO: 1 infantry}}, damage: {Hungary: {air base: 12}}}
---
title: By option a facility rolls 3 dice in all
variant: coldwar1955
rules: [coldwar1955.ruling.facility_dice]
options: {event_cards: false, facility_dice_per_facility: true}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 2 bombers}, Hungary: {NATO: '1 infantry, 1 air base'}}
steps:
  - move: [2 bombers, Romania, Hungary]
  - end_phase
  - dice: 2 3 3  1 1 1 2
    answer: 2 air base
    expect: {damage: {Hungary: {air base: 5}}}
---
title: A spent bomber still counts in the air battle and can be a loss
variant: coldwar1955
rules: [coldwar1955.ruling.spent_bombers]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: '1 tank, 1 bomber'}, Hungary: {NATO: '5 infantry, 1 fighter'}}
steps:
  - move: ['1 tank, 1 bomber', Romania, Hungary]
  - end_phase
  - dice: 4  3 3 3 3 3  1 1 1 1
    answer: none
  - answer: 4 infantry
  - answer: press on
  - dice: 2  6  4  3
    answer: all
    expect: {units: {Hungary: {Warsaw Pact: 1 tank, NATO: '1 infantry, 1 fighter'}}}
---
title: Picked hits are assigned before the owner's
variant: coldwar1955
rules: [coldwar1955.ruling.mixed_hits]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [hunter_killer_submarine]}
  units:
    SA-5: {Warsaw Pact: '1 submarine, 1 light cruiser'}
    SA-2: {NATO: '1 destroyer, 1 transport, 1 light cruiser'}
steps:
  - move: ['1 submarine, 1 light cruiser', SA-5, SA-2]
  - dice: 2  3
    end_phase:
    expect: {question: {kind: pick_casualties, power: Warsaw Pact}}
  - answer: 1 light cruiser
    expect: {question: {kind: casualties, power: NATO, options: {transport: 1, destroyer: 1}}}
---
title: Paratroopers land in step 8, fight the next round at one more, and cannot retreat
variant: coldwar1955
rules: [coldwar1955.payload.paratroopers, coldwar1955.amphibious.no_retreat]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Hungary: {NATO: 3 infantry}, Romania: {Warsaw Pact: '2 infantry, 2 bombers'}}
steps:
  - airlift: [2 infantry, Romania, Hungary]
  - end_phase:
    expect:
      question: {kind: retreat, options: [press on, withdraw aircraft, retreat some units]}
      units: {Hungary: {Warsaw Pact: '2 infantry, 2 bombers', NATO: 3 infantry}}
  - dice: 2 3  3 3 3
    answer: press on
    expect: {units: {Hungary: {Warsaw Pact: '2 infantry, 2 bombers', NATO: 2 infantry}}}
  - dice: 1 2  3 3
    answer: press on
    expect: {units: {Hungary: {Warsaw Pact: '2 infantry, 2 bombers', NATO: 1 infantry}}}
---
title: Paratroopers simply land in an undefended territory
variant: coldwar1955
rules: [coldwar1955.ruling.raid_without_defenders]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Hungary: {NATO: 1 AAA}, Romania: {Warsaw Pact: '2 infantry, 2 bombers'}}
steps:
  - airlift: [2 infantry, Romania, Hungary]
  - end_phase:
    expect:
      phase: noncombat_move
      owners: {Hungary: Warsaw Pact}
      units: {Hungary: {Warsaw Pact: '2 infantry, 2 bombers'}}
---
title: Paratroopers in a jungle sit out a round and get no bonus
variant: coldwar1955
rules: [coldwar1955.jungle.paratroopers]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  units: {Burma: {NATO: 2 tanks}, Yunnan: {Warsaw Pact: '2 infantry, 2 bombers'}}
steps:
  - airlift: [2 infantry, Yunnan, Burma]
  - end_phase
  - answer: press on
  - dice: 3 3
    answer: none
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - answer: press on
  - dice: 1 2  3 3
    answer: none
    expect: {units: {Burma: {Warsaw Pact: '2 infantry, 2 bombers', NATO: 1 tank}}}
---
title: With third generation VTOL they fight at once and keep it
variant: coldwar1955
rules: [coldwar1955.tech.third_generation_vtol]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  technologies: {Warsaw Pact: [third_generation_vtol]}
  units: {Burma: {NATO: 2 tanks}, Yunnan: {Warsaw Pact: '2 infantry, 2 bombers'}}
steps:
  - airlift: [2 infantry, Yunnan, Burma]
  - end_phase
  - answer: press on
  - dice: 2 3  3 3
    answer: none
    expect: {units: {Burma: {Warsaw Pact: '2 infantry, 2 bombers', NATO: 1 tank}}}
---
title: A bomber shot down drops nothing
variant: coldwar1955
rules: [coldwar1955.combat.remove_losses]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {NATO: [manpads]}
  units: {Romania: {Warsaw Pact: 1 bomber}, Hungary: {NATO: 1 infantry}}
steps:
  - move: [1 bomber, Romania, Hungary]
  - dice: '1'
    end_phase:
    expect: {phase: noncombat_move, units: {Hungary: {NATO: 1 infantry}}}
---
title: Only the bomber given a weapon drops one, its kind is not announced, and bombs on facilities fall after it
variant: coldwar1955
rules: [coldwar1955.payload.nuclear, coldwar1955.combat.drop_order]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Hungary: {NATO: '3 infantry, 1 air base'}, Romania: {Warsaw Pact: 2 bombers}}
steps:
  - nuke: [1 bomber, Romania, Hungary]
  - move: [1 bomber, Romania, Hungary]
  - end_phase
  - end_phase:
    expect: {question: {kind: payloads, power: Warsaw Pact, options: {bombs: 1, air base: 1}, max: 1}}
  - dice: 3 3 3  4 4  5 5 5 5 5 5 5 5 5 5 5 5 5  1 1 1 1
    answer: 1 air base
    expect:
      units: {Hungary: {Warsaw Pact: 2 bombers, NATO: 1 infantry}}
      damage: {Hungary: {air base: 4}}
      log: announces a nuclear payload for 1 bomber
      sql: {SELECT count(*) FROM events WHERE kind = 'targets' AND text LIKE '%standard%': 0}
---
title: A nuclear bomber fights a round against lone AAA before it drops
variant: coldwar1955
rules: [coldwar1955.ruling.raid_without_defenders]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Hungary: {NATO: 1 AAA}, Romania: {Warsaw Pact: 1 bomber}}
steps:
  - nuke: [1 bomber, Romania, Hungary]
  - end_phase
  - dice: 3 3 2
    end_phase:
    expect: {phase: noncombat_move, units: {Hungary: {NATO: 1 AAA}}}
---
title: Paratroopers land after a nuclear weapon has fallen
variant: coldwar1955
rules: [coldwar1955.combat.drop_order]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Hungary: {NATO: 1 infantry}, Romania: {Warsaw Pact: '2 infantry, 3 bombers'}}
steps:
  - airlift: [2 infantry, Romania, Hungary]
  - nuke: [1 bomber, Romania, Hungary]
  - end_phase
  - dice: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    end_phase:
    expect: {owners: {Hungary: Warsaw Pact}, units: {Hungary: {Warsaw Pact: '2 infantry, 3 bombers'}}}
