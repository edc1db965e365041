title: Land units hit on their values, casualties fire back, and AAA only absorbs hits
variant: coldwar1955
rules:
  - coldwar1955.combat.fire_at_surface
  - coldwar1955.combat.remove_losses
  - coldwar1955.units.aaa
  - coldwar1955.units.stats
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units:
    Romania: {Warsaw Pact: '2 infantry, 2 mech, 2 artillery, 2 tanks'}
    Hungary: {NATO: '2 infantry, 2 mech, 2 artillery, 2 tanks, 1 AAA'}
steps:
  - move: ['2 infantry, 2 mech, 2 artillery, 2 tanks', Romania, Hungary]
  - dice: 1 2  1 2  2 3  3 4
    end_phase:
    expect: {question: {kind: casualties, power: NATO, min: 4, max: 4}}
  - dice: 2 3  2 3  3 4  3 4
    answer: '1 AAA, 2 infantry, 1 mech'
    expect: {question: {kind: casualties, power: Warsaw Pact, min: 4, max: 4}}
  - answer: '2 tanks, 2 mech'
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      units: {Hungary: {Warsaw Pact: '2 infantry, 2 artillery', NATO: '1 mech, 2 artillery, 2 tanks'}}
---
title: Rounds repeat until one side is gone, and the survivor wins
variant: coldwar1955
rules: [coldwar1955.combat.end]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 2 tanks}, Hungary: {NATO: 2 infantry}}
steps:
  - move: [2 tanks, Romania, Hungary]
  - dice: 3 4  3 3
    end_phase:
    expect: {question: {kind: retreat, power: Warsaw Pact}, owners: {Hungary: NATO}}
  - dice: 3 4  2
    answer: press on
    expect:
      phase: noncombat_move
      owners: {Hungary: Warsaw Pact}
      units: {Hungary: {Warsaw Pact: 1 tank}}
      sql: {'SELECT outcome, rounds FROM battles': [[attacker, 2]]}
---
title: With both sides wiped out the territory does not change hands
variant: coldwar1955
rules: [coldwar1955.capture.needs_land_unit]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 tank}, Hungary: {NATO: 1 infantry}}
steps:
  - move: [1 tank, Romania, Hungary]
  - dice: 3  2
    end_phase:
    expect: {phase: noncombat_move, owners: {Hungary: NATO}, units: {Hungary: null}}
---
title: Aircraft that win alone take nothing
variant: coldwar1955
rules: [coldwar1955.capture.needs_land_unit]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: '1 infantry, 1 attack aircraft'}, Hungary: {NATO: 1 infantry}}
steps:
  - move: ['1 infantry, 1 attack aircraft', Romania, Hungary]
  - dice: 2 4  2
    end_phase:
    expect: {phase: noncombat_move, owners: {Hungary: NATO}, units: {Hungary: {Warsaw Pact: 1 attack aircraft}}}
---
title: Lone AAA is overrun without dice, even with aircraft overhead
variant: coldwar1955
rules: [coldwar1955.combat.walkover]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: '1 infantry, 1 fighter'}, Hungary: {NATO: '2 AAA, 1 air base'}}
steps:
  - move: ['1 infantry, 1 fighter', Romania, Hungary]
  - end_phase:
    expect:
      phase: noncombat_move
      owners: {Hungary: Warsaw Pact}
      units: {Hungary: {Warsaw Pact: '1 infantry, 1 fighter'}}
      not_in_log: Round 1 in
---
title: Versatile AAA defends at 1 and is not overrun
variant: coldwar1955
rules: [coldwar1955.tech.aaa_weapon_versatility, coldwar1955.combat.walkover]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {NATO: [aaa_weapon_versatility]}
  units: {Romania: {Warsaw Pact: 2 infantry}, Hungary: {NATO: 2 AAA}}
steps:
  - move: [2 infantry, Romania, Hungary]
  - dice: 2 2  1 2
    end_phase:
    expect: {question: {kind: retreat, power: Warsaw Pact}, units: {Hungary: {Warsaw Pact: 1 infantry, NATO: 2 AAA}}}
---
title: The mover orders the battles, and each is fought to its end
variant: coldwar1955
rules: [coldwar1955.combat.battle_order]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO, Bulgaria: NATO}
  units: {Romania: {Warsaw Pact: '1 tank, 2 infantry'}, Hungary: {NATO: 1 infantry}, Bulgaria: {NATO: 1 infantry}}
steps:
  - move: [1 tank, Romania, Hungary]
  - move: [1 infantry, Romania, Bulgaria]
  - end_phase:
    expect: {question: {kind: battle, power: Warsaw Pact}}
  - dice: 4 3
    answer: Hungary
    expect: {question: {kind: retreat, space: Hungary}, battles: [Bulgaria]}
  - move: [1 infantry, Romania, Hungary]
    refused: true
  - dice: 3 3  2 3
    answer: press on
    expect: {question: {kind: retreat, space: Bulgaria}, owners: {Hungary: Warsaw Pact}}
---
title: Units scatter to any friendly neighbours while the rest fight on
variant: coldwar1955
rules: [coldwar1955.combat.retreat_surface, coldwar1955.ruling.retreat_destinations]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 3 tanks}, Hungary: {NATO: 1 infantry}}
steps:
  - move: [3 tanks, Romania, Hungary]
  - dice: 4 4 4  3
    end_phase:
    expect:
      question:
        kind: retreat
        power: Warsaw Pact
        options:
          - press on
          - retreat to Romania
          - retreat to Czechoslovakia
          - retreat to Western Ukraine
          - retreat some units
  - answer: retreat some units
  - answer: 1 tank
    expect: {question: retreat_to}
  - answer: Czechoslovakia
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - answer: retreat some units
  - answer: 1 tank
  - answer: Western Ukraine
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - dice: 3  3
    answer: press on
    expect:
      owners: {Hungary: Warsaw Pact}
      units:
        Hungary: {Warsaw Pact: 1 tank}
        Czechoslovakia: {Warsaw Pact: 1 tank}
        Western Ukraine: {Warsaw Pact: 1 tank}
  - move: [1 tank, Czechoslovakia, Bavaria]
    refused: true
---
title: No retreat leads into land taken this turn
variant: coldwar1955
rules: [coldwar1955.combat.retreat_surface]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO, Czechoslovakia: NATO}
  units: {Romania: {Warsaw Pact: 1 tank}, Hungary: {NATO: 1 infantry}, Bavaria: {Warsaw Pact: 1 infantry}}
steps:
  - move: [1 tank, Romania, Hungary]
  - move: [1 infantry, Bavaria, Czechoslovakia]
  - dice: 4  3
    end_phase:
    expect:
      owners: {Czechoslovakia: Warsaw Pact}
      question: {kind: retreat, options: [press on, retreat to Romania, retreat to Western Ukraine]}
---
title: No retreat leads into a friendly space with a battle still to come
variant: coldwar1955
rules: [coldwar1955.ruling.retreat_destinations]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units:
    Romania: {Warsaw Pact: 1 tank}
    Hungary: {NATO: 1 infantry}
    Czechoslovakia: {Warsaw Pact: 1 tank, NATO: 1 tank}
steps:
  - move: [1 tank, Romania, Hungary]
  - end_phase:
    expect: {question: battle}
  - dice: 4  3
    answer: Hungary
    expect: {question: {kind: retreat, options: [press on, retreat to Romania, retreat to Western Ukraine]}}
---
title: A retreating aircraft flies to a friendly space and spends its range
variant: coldwar1955
rules: [coldwar1955.combat.retreat_air]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: '1 tank, 1 fighter'}, Hungary: {NATO: 1 infantry}}
steps:
  - move: ['1 tank, 1 fighter', Romania, Hungary]
  - dice: 2 4  3
    end_phase:
  - answer: withdraw aircraft
    expect: {question: {kind: retreat_to, power: Warsaw Pact}}
  - answer: Austria
    refused: coldwar1955.combat.retreat_air
  - answer: Kiangsu
    refused: coldwar1955.combat.retreat_air
  - dice: 3  3
    answer: Bavaria
    expect:
      owners: {Hungary: Warsaw Pact}
      has: {Bavaria: {Warsaw Pact: '1 fighter [5 moves left]'}}
      units: {Hungary: {Warsaw Pact: 1 tank}}
---
title: Allied defenders share their losses, and the attacker does if they disagree
variant: coldwar1955
rules: [coldwar1955.combat.multinational]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [China, NATO]]
  owners: {Hungary: Warsaw Pact, Romania: NATO}
  units: {Romania: {NATO: 1 tank}, Hungary: {Warsaw Pact: 2 infantry, China: 1 tank}}
steps:
  - move: [1 tank, Romania, Hungary]
  - dice: '3'
    end_phase:
    expect: {question: {kind: casualties, power: Warsaw Pact}}
  - answer: 1 tank
    expect: {question: {kind: objection, power: China}}
  - answer: object
    expect: {question: {kind: casualties, power: NATO}}
  - dice: 3 3 4
    answer: 1 infantry
    expect: {units: {Hungary: {Warsaw Pact: 1 infantry, China: 1 tank, NATO: 1 tank}}}
---
title: A minor's army defends, and a player of its side takes its losses
variant: coldwar1955
rules: [coldwar1955.minor.defence]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: []
  units: {Romania: {Warsaw Pact: 1 tank}, Yugoslavia: {Yugoslavia: '1 infantry, 1 tank'}}
steps:
  - declare_war: Yugoslavia
  - move: [1 tank, Romania, Yugoslavia]
  - end_phase
  - dice: '3'
    end_phase:
    expect: {question: {kind: casualties, power: NATO, options: {infantry: 1, tank: 1}}}
  - dice: 3 3
    answer: 1 infantry
    expect: {phase: noncombat_move, units: {Yugoslavia: {Yugoslavia: 1 tank}}}
---
title: A bystander may fight without going to war
variant: coldwar1955
rules: [coldwar1955.war.bystander_choice]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, Warsaw Pact]]
  owners: {Hungary: Warsaw Pact, Romania: NATO}
  units: {Romania: {NATO: 4 tanks}, Hungary: {Warsaw Pact: 1 infantry, China: 3 infantry}}
steps:
  - move: [4 tanks, Romania, Hungary]
  - end_phase:
    expect: {question: {kind: bystander, power: China, options: [fight, abstain]}}
  - dice: 4 4 4 4  2 2 2 3
    answer: fight
    expect: {units: {Hungary: {NATO: 1 tank, Warsaw Pact: 1 infantry, China: 3 infantry}}, enemies: {China: []}}
---
title: Abstainers do not fire, take only spare hits, and then withdraw
variant: coldwar1955
rules: [coldwar1955.war.bystander_choice, coldwar1955.war.bystander_abstains, coldwar1955.ruling.bystander_casualties]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, Warsaw Pact]]
  owners: {Hungary: Warsaw Pact, Romania: NATO}
  units: {Romania: {NATO: 4 tanks}, Hungary: {Warsaw Pact: 1 infantry, China: 3 infantry}}
steps:
  - move: [4 tanks, Romania, Hungary]
  - end_phase
  - dice: 4 4 4 4  3
    answer: abstain
    expect: {question: {kind: retreat, power: NATO}}
  - dice: 3 3 4 4  3
    answer: press on
    expect: {question: {kind: withdraw, power: China, options: [Czechoslovakia, Western Ukraine]}}
  - answer: Western Ukraine
    expect: {owners: {Hungary: NATO}, units: {Hungary: {NATO: 4 tanks}, Western Ukraine: {China: 2 infantry}}}
---
title: Abstainers with no friendly neighbour that is not attacked are lost
variant: coldwar1955
rules: [coldwar1955.war.bystander_abstains]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, Warsaw Pact]]
  owners: {Hungary: Warsaw Pact, Romania: NATO, Western Ukraine: NATO}
  units:
    Romania: {NATO: 1 tank}
    Hungary: {Warsaw Pact: 1 infantry, China: 3 infantry}
    Western Ukraine: {NATO: 1 infantry}
    Czechoslovakia: {Warsaw Pact: 1 infantry}
steps:
  - move: [1 tank, Romania, Hungary]
  - move: [1 infantry, Western Ukraine, Czechoslovakia]
  - end_phase:
    expect: {question: battle}
  - answer: Hungary
  - dice: 3  3  2 3
    answer: abstain
    expect:
      owners: {Hungary: NATO}
      units: {Hungary: {NATO: 1 tank}, Czechoslovakia: {NATO: 1 infantry, Warsaw Pact: 1 infantry}}
---
title: A minor's territory falls only when its friends there are gone too
variant: coldwar1955
rules: [coldwar1955.minor.capture, coldwar1955.minor.defence]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: []
  units: {Romania: {Warsaw Pact: 2 tanks}, Yugoslavia: {Yugoslavia: 1 infantry}}
steps:
  - declare_war: Yugoslavia
  - edit.add: [1 tank, Yugoslavia, NATO]
  - move: [2 tanks, Romania, Yugoslavia]
  - end_phase
  - end_phase:
    expect: {question: {kind: bystander, power: NATO}}
  - dice: 3 4
    answer: fight
    expect: {question: {kind: casualties, power: NATO}}
  - dice: 3 4
    answer: 1 infantry
    expect: {question: {kind: retreat, power: Warsaw Pact}, owners: {Yugoslavia: Yugoslavia}}
  - dice: 3 4  4
    answer: press on
    expect: {owners: {Yugoslavia: Warsaw Pact}, production: {Warsaw Pact: 101}}
---
title: With the twelve-sided die a 7 misses a value of 6
variant: coldwar1955
rules: [coldwar1955.ruling.die_size]
options: {event_cards: false, hit_die: d12}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 bomber}, Hungary: {NATO: 4 infantry}}
steps:
  - move: [1 bomber, Romania, Hungary]
  - dice: [6, 7, 12, 1]
    end_phase:
    expect: {units: {Hungary: {Warsaw Pact: 1 bomber, NATO: 2 infantry}}}
---
title: On six-sided dice a value of 6 cannot miss, and its dice are still rolled
variant: coldwar1955
rules: [coldwar1955.ruling.die_size]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 bomber}, Hungary: {NATO: 5 infantry}}
steps:
  - move: [1 bomber, Romania, Hungary]
  - dice: 6 6 6 6
    end_phase:
    expect: {units: {Hungary: {Warsaw Pact: 1 bomber, NATO: 1 infantry}}}
---
title: Low luck turns each full 6 into a hit and rolls for the rest
variant: coldwar1955
rules: [coldwar1955.combat.fire_at_surface]
options: {event_cards: false, low_luck: true}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 5 tanks}, Hungary: {NATO: 4 infantry}}
steps:
  - move: [5 tanks, Romania, Hungary]
  - dice: 3  3
    end_phase:
    expect: {units: {Hungary: {Warsaw Pact: 4 tanks, NATO: 1 infantry}}}
---
title: AAA left alone by a winning attack takes no territory
variant: coldwar1955
rules: [coldwar1955.capture.needs_land_unit]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Hungary: {Warsaw Pact: '1 infantry, 1 AAA', NATO: 1 infantry}}
steps:
  - dice: 1  2
    end_phase:
  - answer: 1 infantry
    expect: {phase: noncombat_move, owners: {Hungary: NATO}, units: {Hungary: {Warsaw Pact: 1 AAA}}}
---
title: A proxy attacks beside its sponsor, which shares out the losses
variant: coldwar1955
rules: [coldwar1955.combat.multinational]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  wars: [[China, South Vietnam]]
  units: {North Vietnam: {North Vietnam: 2 infantry, China: 1 tank}, South Vietnam: {South Vietnam: 1 infantry}}
steps:
  - command: [North Vietnam, 2 infantry, North Vietnam, South Vietnam]
  - move: [1 tank, North Vietnam, South Vietnam]
  - end_phase:
    expect: {question: {kind: hide, power: China}}
  - answer: none
    expect: {question: {kind: hide, power: NATO}}
  - dice: 2 2 3  2
    answer: none
    expect: {question: {kind: casualties, power: China}}
  - answer: 1 tank
    expect:
      question: {kind: retreat, power: China}
      units: {South Vietnam: {North Vietnam: 2 infantry, South Vietnam: 1 infantry}}
---
title: Hiding infantry keep even a major's territory from a Vietnamese attacker
variant: coldwar1955
rules: [coldwar1955.ruling.jungle_capture]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  wars: [[China, South Vietnam]]
  owners: {South Vietnam: NATO}
  units: {North Vietnam: {North Vietnam: 2 infantry}, South Vietnam: {NATO: 1 infantry}}
steps:
  - command: [North Vietnam, 2 infantry, North Vietnam, South Vietnam]
  - end_phase
  - answer: none
  - answer: all
  - answer: stay
    expect: {phase: noncombat_move, owners: {South Vietnam: NATO}}
---
title: Long range casualties are gone before the battle opens
variant: coldwar1955
rules: [coldwar1955.combat.phase_order]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 tank}, Hungary: {NATO: 2 infantry}, Czechoslovakia: {Warsaw Pact: 1 artillery}}
steps:
  - move: [1 tank, Romania, Hungary]
  - shell: [1 artillery, Czechoslovakia, Hungary]
  - dice: 4 5  3  3
    end_phase:
    expect: {owners: {Hungary: Warsaw Pact}, sql: {SELECT defenders FROM battles: 1 infantry}}
