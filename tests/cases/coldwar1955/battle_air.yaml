title: A round runs through its steps in order
variant: coldwar1955
rules: [coldwar1955.combat.sequence, coldwar1955.combat.drop_order]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units:
    Romania: {Warsaw Pact: '1 tank, 1 fighter, 2 bombers'}
    Hungary: {NATO: '6 infantry, 1 AAA, 1 attack aircraft, 1 air base'}
steps:
  - move: ['1 tank, 1 fighter, 2 bombers', Romania, Hungary]
  - end_phase:
    expect: {question: {kind: scramble, power: NATO}}
  - answer: all
    expect: {question: {kind: air_battle, power: Warsaw Pact}}
  - answer: 1 fighter
    expect: {question: {kind: payloads, power: Warsaw Pact}}
  - dice: 3 3 3  3 3 3  6  4  4  3 3 3 3 3 3  1 1 1 1
    answer: '1 bombs, 1 air base'
    expect: {question: {kind: pick_casualties, power: Warsaw Pact}}
  - dice: 1 1 1 1
    answer: 4 infantry
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      sql:
        SELECT purpose FROM rolls:
          - air defence of NATO
          - facility defence of NATO
          - attacker at air
          - defender at air
          - attacker
          - defender
          - bombs of Warsaw Pact
          - air_base raid of Warsaw Pact
---
title: Grounded aircraft are surface targets that do not fire, and may scramble later and stay up
variant: coldwar1955
rules: [coldwar1955.combat.scramble, coldwar1955.combat.air_or_surface]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 6 tanks}, Hungary: {NATO: '3 attack aircraft, 1 bomber'}}
steps:
  - move: [6 tanks, Romania, Hungary]
  - end_phase:
    expect: {question: {kind: scramble, power: NATO, options: {attack aircraft: 3}}}
  - dice: 3 4 4 4 4 4
    answer: none
    expect: {question: {kind: casualties, power: NATO}}
  - answer: 1 bomber
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - answer: press on
  - dice: 3 3 3 3 3 3  4 5
    answer: 2 attack aircraft
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      units: {Hungary: {Warsaw Pact: 5 tanks, NATO: 2 attack aircraft}}
  - dice: 4 5
    answer: press on
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      units: {Hungary: {Warsaw Pact: 4 tanks, NATO: 2 attack aircraft}}
---
title: Six aircraft may scramble each round without a base
variant: coldwar1955
rules: [coldwar1955.combat.scramble_limit]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 tank}, Hungary: {NATO: 20 fighters}}
steps:
  - move: [1 tank, Romania, Hungary]
  - end_phase:
    expect: {question: {kind: scramble, power: NATO, max: 6}}
---
title: An undamaged air base scrambles 18
variant: coldwar1955
rules: [coldwar1955.combat.scramble_limit]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 tank}, Hungary: {NATO: '20 fighters, 1 air base'}}
steps:
  - move: [1 tank, Romania, Hungary]
  - end_phase:
    expect: {question: {kind: scramble, power: NATO, max: 18}}
---
title: An air base with 11 damage scrambles 7
variant: coldwar1955
rules: [coldwar1955.combat.scramble_limit]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 tank}, Hungary: {NATO: '20 fighters, 1 air base'}}
  damage: {Hungary: {air base: 11}}
steps:
  - move: [1 tank, Romania, Hungary]
  - end_phase:
    expect: {question: {kind: scramble, power: NATO, max: 7}}
---
title: An inoperative air base leaves the limit of 6
variant: coldwar1955
rules: [coldwar1955.ruling.scramble_disabled_base]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 tank}, Hungary: {NATO: '20 fighters, 1 air base'}}
  damage: {Hungary: {air base: 15}}
steps:
  - move: [1 tank, Romania, Hungary]
  - end_phase:
    expect: {question: {kind: scramble, power: NATO, max: 6}}
---
title: A minor's aircraft scramble unasked, six in a round
variant: coldwar1955
rules: [coldwar1955.combat.scramble_minor, coldwar1955.combat.scramble_limit]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: []
  units: {Romania: {Warsaw Pact: 1 tank}, Yugoslavia: {Yugoslavia: 7 fighters}}
steps:
  - declare_war: Yugoslavia
  - move: [1 tank, Romania, Yugoslavia]
  - end_phase
  - dice: 4  2 2 2 2 2 2
    end_phase:
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      sql: {SELECT label FROM rolls: [1 tank at 3, 6 fighters at 1]}
  - dice: 2 2 2 2 2 2 1
    answer: press on
    expect: {phase: noncombat_move, units: {Yugoslavia: {Yugoslavia: 7 fighters}}}
---
title: The larger air force commits at least as many as the smaller, and the rest strike below
variant: coldwar1955
rules:
  - coldwar1955.combat.air_battle
  - coldwar1955.combat.air_roles
  - coldwar1955.combat.fire_at_air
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
    Romania: {Warsaw Pact: '1 tank, 3 attack aircraft, 1 bomber'}
    Hungary: {NATO: '2 infantry, 2 attack aircraft'}
steps:
  - move: ['1 tank, 3 attack aircraft, 1 bomber', Romania, Hungary]
  - end_phase
  - answer: all
    expect: {question: {kind: air_battle, power: Warsaw Pact, min: 2, max: 4}}
  - answer: 1 bomber
    refused: coldwar1955.combat.air_battle
  - dice: 2 3 4  3 4
    answer: '1 bomber, 2 attack aircraft'
    expect:
      question: {kind: casualties, power: Warsaw Pact, max: 1}
      sql: {SELECT label FROM rolls: [1 bomber at 1, 2 attack aircraft at 3, 2 attack aircraft at 3]}
  - dice: 4 5  3 3
    answer: 1 bomber
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      units: {Hungary: {Warsaw Pact: '1 tank, 3 attack aircraft', NATO: '1 infantry, 1 attack aircraft'}}
---
title: Equal air forces are all committed, and spare air hits are lost
variant: coldwar1955
rules: [coldwar1955.combat.air_battle, coldwar1955.combat.fire_at_air, coldwar1955.combat.remove_losses]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: '1 tank, 1 bomber'}, Hungary: {NATO: '1 infantry, 1 fighter'}}
steps:
  - move: ['1 tank, 1 bomber', Romania, Hungary]
  - end_phase
  - dice: 2  6  4  3
    answer: all
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      units: {Hungary: {Warsaw Pact: 1 tank, NATO: '1 infantry, 1 fighter'}}
---
title: Spare hits on aircraft do not fall on the surface
variant: coldwar1955
rules: [coldwar1955.combat.fire_at_air]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 3 fighters}, Hungary: {NATO: '1 infantry, 1 attack aircraft'}}
steps:
  - move: [3 fighters, Romania, Hungary]
  - end_phase
  - answer: all
  - dice: 6 6 6  4
    answer: all
    expect: {units: {Hungary: {Warsaw Pact: 3 fighters, NATO: 1 infantry}}}
---
title: The attacker names its targets first, and an air hit may fall on an aircraft not committed
variant: coldwar1955
rules: [coldwar1955.ruling.target_order, coldwar1955.combat.choose_targets, coldwar1955.tech.manpads]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {NATO: [manpads]}
  units:
    Romania: {Warsaw Pact: '1 tank, 1 fighter, 1 attack aircraft'}
    Hungary: {NATO: '3 infantry, 1 attack aircraft'}
steps:
  - move: ['1 tank, 1 fighter, 1 attack aircraft', Romania, Hungary]
  - end_phase
  - answer: all
    expect: {question: {kind: air_battle, power: Warsaw Pact}}
  - answer: 1 fighter
    expect:
      question: {kind: targets, power: NATO, options: {infantry: 3}}
      log: Warsaw Pact aims 1 fighter at air units
  - dice: 6  1 2 4
    answer: 2 infantry
    expect: {question: {kind: casualties, power: Warsaw Pact, max: 1}}
  - dice: 4 6  2
    answer: 1 attack aircraft
    expect: {units: {Hungary: {Warsaw Pact: 1 fighter, NATO: 3 infantry}}}
---
title: Each AAA rolls 3 dice at 2 in every round, and its victims never fire
variant: coldwar1955
rules: [coldwar1955.combat.air_defence, coldwar1955.ruling.air_defence_rounds]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: '1 fighter, 1 attack aircraft'}, Hungary: {NATO: '1 infantry, 2 AAA'}}
steps:
  - move: ['1 fighter, 1 attack aircraft', Romania, Hungary]
  - dice: 2 3 3 3 3 3
    end_phase:
    expect: {question: {kind: casualties, power: Warsaw Pact, max: 1}}
  - dice: '2'
    answer: 1 attack aircraft
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - dice: 3 3 3 3 3 1
    answer: press on
    expect: {units: {Hungary: {NATO: '1 infantry, 2 AAA'}}}
---
title: By option air defence fires in the first round only
variant: coldwar1955
rules: [coldwar1955.ruling.air_defence_rounds]
options: {event_cards: false, air_defense_first_round_only: true}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: '1 tank, 1 fighter'}, Hungary: {NATO: '1 infantry, 1 AAA'}}
steps:
  - move: ['1 tank, 1 fighter', Romania, Hungary]
  - dice: 3 3 3  2 4  3
    end_phase:
  - dice: 2 4  3
    answer: press on
    expect: {question: {kind: retreat, power: Warsaw Pact}}
---
title: Each attack aircraft needs a tank of its own to hit on 5
variant: coldwar1955
rules: [coldwar1955.combat.tank_air_pairing]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: '1 tank, 2 attack aircraft'}, Hungary: {NATO: 3 infantry}}
steps:
  - move: ['1 tank, 2 attack aircraft', Romania, Hungary]
  - dice: 4 5 5  3 3 3
    end_phase:
    expect:
      units: {Hungary: {Warsaw Pact: '1 tank, 2 attack aircraft', NATO: 2 infantry}}
      sql: {SELECT label FROM rolls: [1 tank at 3, 1 attack aircraft at 4, 1 attack aircraft at 5, 3 infantry at 2]}
---
title: Defending attack aircraft pair with tanks too
variant: coldwar1955
rules: [coldwar1955.combat.tank_air_pairing]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 3 infantry}, Hungary: {NATO: '1 tank, 2 attack aircraft'}}
steps:
  - move: [3 infantry, Romania, Hungary]
  - end_phase
  - dice: 2 2 2  4 5 5
    answer: all
    expect: {units: {Hungary: {Warsaw Pact: 2 infantry, NATO: '1 tank, 2 attack aircraft'}}}
---
title: Aircraft alone get one round against defenders that cannot reach them
variant: coldwar1955
rules: [coldwar1955.ruling.unanswered_air_attack]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 attack aircraft}, Hungary: {NATO: 3 infantry}}
steps:
  - move: [1 attack aircraft, Romania, Hungary]
  - dice: '4'
    end_phase:
    expect: {phase: noncombat_move, units: {Hungary: {Warsaw Pact: 1 attack aircraft, NATO: 2 infantry}}}
---
title: By option they fight on
variant: coldwar1955
rules: [coldwar1955.ruling.unanswered_air_attack]
options: {event_cards: false, air_attack_fights_on: true}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 attack aircraft}, Hungary: {NATO: 2 infantry}}
steps:
  - move: [1 attack aircraft, Romania, Hungary]
  - dice: '4'
    end_phase:
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - dice: '4'
    answer: press on
    expect: {units: {Hungary: {Warsaw Pact: 1 attack aircraft}}}
---
title: A bomber held up by the air battle gets one more round
variant: coldwar1955
rules: [coldwar1955.ruling.unanswered_air_attack, coldwar1955.combat.air_roles]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 bomber}, Hungary: {NATO: '5 infantry, 1 attack aircraft'}}
steps:
  - move: [1 bomber, Romania, Hungary]
  - end_phase
  - dice: 1  4
    answer: all
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - dice: 1 1 1 1
    answer: press on
    expect: {phase: noncombat_move, units: {Hungary: {Warsaw Pact: 1 bomber, NATO: 1 infantry}}}
---
title: Scrambled aircraft hold a territory, and leaving is then the default
variant: coldwar1955
rules: [coldwar1955.ruling.aircraft_hold_ground]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 2 tanks}, Hungary: {NATO: 1 fighter}}
steps:
  - move: [2 tanks, Romania, Hungary]
  - end_phase
  - dice: '2'
    answer: all
    expect: {question: {kind: retreat, default: retreat to Romania}}
  - dice: '1'
    answer: press on
    expect: {owners: {Hungary: NATO}, units: {Hungary: {Warsaw Pact: 1 tank, NATO: 1 fighter}}}
---
title: Defenders that cannot fire are destroyed once left alone against land units
variant: coldwar1955
rules: [coldwar1955.ruling.aircraft_hold_ground, coldwar1955.combat.scramble]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  units: {Romania: {Warsaw Pact: 1 tank}, Hungary: {NATO: '1 infantry, 1 AAA, 2 bombers'}}
steps:
  - move: [1 tank, Romania, Hungary]
  - dice: '3'
    end_phase:
  - dice: '3'
    answer: 1 infantry
    expect: {owners: {Hungary: Warsaw Pact}, units: {Hungary: {Warsaw Pact: 1 tank}}}
