title: In a jungle all but infantry fire at one less, and never below 1
variant: coldwar1955
rules: [coldwar1955.jungle.surface_penalty, coldwar1955.ruling.jungle_penalty, coldwar1955.ruling.value_limits]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  units:
    Yunnan: {Warsaw Pact: '1 infantry, 1 mech, 1 artillery, 2 tanks'}
    Burma: {NATO: '2 infantry, 1 mech, 2 tanks'}
steps:
  - move: ['1 infantry, 1 mech, 1 artillery, 2 tanks', Yunnan, Burma]
  - end_phase
  - answer: none
  - dice: 2 1 2 2 3
    answer: none
    expect: {question: {kind: casualties, power: NATO, max: 2}}
  - dice: 2 2 3 2 3
    answer: 2 infantry
    expect:
      question: {kind: casualties, power: Warsaw Pact, max: 2}
      sql:
        SELECT label FROM rolls:
          - 1 infantry at 1
          - 1 mechanized infantry at 1
          - 1 rocket artillery at 1
          - 2 tanks at 2
          - 1 mechanized infantry at 1
          - 2 infantry at 2
          - 2 tanks at 2
---
title: By option the jungle lowers a value to 1
variant: coldwar1955
rules: [coldwar1955.ruling.jungle_penalty]
options: {event_cards: false, jungle_reduces_to_one: true}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  units: {Yunnan: {Warsaw Pact: 2 tanks}, Burma: {NATO: 2 tanks}}
steps:
  - move: [2 tanks, Yunnan, Burma]
  - dice: 1 2  2 2
    end_phase:
    expect: {units: {Burma: {Warsaw Pact: 2 tanks, NATO: 1 tank}}}
---
title: By option a value can reach 0, and then does not roll
variant: coldwar1955
rules: [coldwar1955.ruling.value_limits]
options: {event_cards: false, values_may_reach_zero: true}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  units: {Yunnan: {Warsaw Pact: '1 mech, 1 tank'}, Burma: {NATO: 1 tank}}
steps:
  - move: ['1 mech, 1 tank', Yunnan, Burma]
  - dice: 3  3
    end_phase:
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      sql: {SELECT label FROM rolls: [1 tank at 2, 1 tank at 2]}
---
title: In a jungle air defence hits on 1 and attack aircraft on 3, and fighters are unchanged
variant: coldwar1955
rules: [coldwar1955.jungle.air_defence_penalty, coldwar1955.jungle.attack_aircraft_penalty]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  units: {Yunnan: {Warsaw Pact: '2 attack aircraft, 1 fighter'}, Burma: {NATO: '3 tanks, 1 AAA'}}
steps:
  - move: ['2 attack aircraft, 1 fighter', Yunnan, Burma]
  - dice: 2 2 2  2 3 4
    end_phase:
    expect:
      question: {kind: casualties, power: NATO, max: 1}
      sql: {SELECT label FROM rolls: [3 shots at 1, 1 fighter at 1, 2 attack aircraft at 3]}
---
title: Bombs in a jungle roll 2 dice, and a facility's air defence is not reduced
variant: coldwar1955
rules: [coldwar1955.jungle.bomber_half_dice, coldwar1955.ruling.jungle_details]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  units: {Yunnan: {Warsaw Pact: 3 bombers}, Burma: {NATO: '3 tanks, 1 air base'}}
steps:
  - move: [3 bombers, Yunnan, Burma]
  - end_phase
  - dice: 2 3 3 3 3 3  6 6  4 5
    answer: '1 bombs, 2 air base'
    expect: {units: {Burma: {Warsaw Pact: 2 bombers, NATO: 1 tank}}, damage: {Burma: {air base: 9}}}
---
title: Aircraft cannot scramble from a jungle without an air base
variant: coldwar1955
rules: [coldwar1955.jungle.aircraft_need_base]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  units: {Yunnan: {Warsaw Pact: 1 tank}, Burma: {NATO: '1 tank, 1 fighter'}}
steps:
  - move: [1 tank, Yunnan, Burma]
  - dice: 3  3
    end_phase:
    expect: {question: {kind: retreat, power: Warsaw Pact}}
---
title: An inoperative air base still serves as an airstrip
variant: coldwar1955
rules: [coldwar1955.ruling.jungle_details]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  units: {Yunnan: {Warsaw Pact: 1 tank}, Burma: {NATO: '1 fighter, 1 air base'}}
  damage: {Burma: {air base: 12}}
steps:
  - move: [1 tank, Yunnan, Burma]
  - end_phase:
    expect: {question: scramble}
---
title: Vertical take-off lets fighters scramble from a jungle
variant: coldwar1955
rules: [coldwar1955.ruling.jungle_details]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  technologies: {NATO: [first_generation_vtol]}
  units: {Yunnan: {Warsaw Pact: 1 tank}, Burma: {NATO: '1 fighter, 1 attack aircraft'}}
steps:
  - move: [1 tank, Yunnan, Burma]
  - end_phase:
    expect: {question: {kind: scramble, options: {fighter: 1}}}
---
title: Infantry hide round by round, the attacker's first, and neither fire nor fall
variant: coldwar1955
rules: [coldwar1955.jungle.hide, coldwar1955.jungle.hidden_immune, coldwar1955.ruling.hiding_duration]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  units: {Yunnan: {Warsaw Pact: '2 infantry, 2 tanks'}, Burma: {NATO: 3 infantry}}
steps:
  - move: ['2 infantry, 2 tanks', Yunnan, Burma]
  - end_phase:
    expect: {question: {kind: hide, power: Warsaw Pact}}
  - answer: 1 infantry
    expect: {question: {kind: hide, power: NATO}}
  - dice: 2 3 3  3
    answer: 2 infantry
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - answer: press on
    expect: {question: {kind: hide, power: Warsaw Pact, max: 2}}
  - answer: none
    expect: {question: {kind: hide, power: NATO, max: 3}}
  - dice: 1 1 2 2  3 3
    answer: 1 infantry
    expect: {phase: noncombat_move, units: {Burma: {Warsaw Pact: '2 infantry, 2 tanks', NATO: 1 infantry}}}
---
title: Hiding infantry end the battle and do not keep a major's territory
variant: coldwar1955
rules: [coldwar1955.ruling.jungle_capture, coldwar1955.ruling.endless_battles, coldwar1955.jungle.hidden_immune]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  units: {Yunnan: {Warsaw Pact: 1 tank}, Burma: {NATO: 1 infantry}}
steps:
  - move: [1 tank, Yunnan, Burma]
  - end_phase
  - answer: all
    expect:
      phase: noncombat_move
      owners: {Burma: Warsaw Pact}
      units: {Burma: {Warsaw Pact: 1 tank, NATO: 1 infantry}}
---
title: Hiding infantry keep a minor's territory
variant: coldwar1955
rules: [coldwar1955.ruling.jungle_capture, coldwar1955.minor.capture]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: []
  owners: {Burma: Burma, Yunnan: Warsaw Pact}
  units: {Yunnan: {Warsaw Pact: 1 tank}, Burma: {Burma: 1 infantry}}
steps:
  - declare_war: Burma
  - move: [1 tank, Yunnan, Burma]
  - end_phase
  - end_phase:
    expect: {question: {kind: hide, power: NATO}}
  - answer: all
  - answer: stay
  - expect: {phase: noncombat_move, owners: {Burma: Burma}}
---
title: By option hiding infantry never keep a territory
variant: coldwar1955
rules: [coldwar1955.ruling.jungle_capture]
options: {event_cards: false, hiding_never_holds_land: true}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: []
  owners: {Burma: Burma, Yunnan: Warsaw Pact}
  units: {Yunnan: {Warsaw Pact: 1 tank}, Burma: {Burma: 1 infantry}}
steps:
  - declare_war: Burma
  - move: [1 tank, Yunnan, Burma]
  - end_phase
  - end_phase:
    expect: {question: {kind: hide, power: NATO}}
  - answer: all
  - expect: {phase: noncombat_move, owners: {Burma: Warsaw Pact}}
---
title: Hiding infantry capture nothing
variant: coldwar1955
rules: [coldwar1955.ruling.jungle_capture]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  units: {Yunnan: {Warsaw Pact: '1 infantry, 1 attack aircraft'}, Burma: {NATO: 1 tank}}
steps:
  - move: ['1 infantry, 1 attack aircraft', Yunnan, Burma]
  - end_phase
  - dice: '3'
    answer: all
    expect:
      phase: noncombat_move
      owners: {Burma: NATO}
      units: {Burma: {Warsaw Pact: '1 infantry, 1 attack aircraft'}}
---
title: Sharing a jungle with enemy infantry forces no battle, but one may be chosen
variant: coldwar1955
rules: [coldwar1955.ruling.hiding_duration]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  units: {Burma: {Warsaw Pact: 1 tank, NATO: 1 infantry}}
steps:
  - end_phase:
    expect: {question: {kind: engage, power: Warsaw Pact, default: ignore}}
  - answer: ignore
    expect: {phase: noncombat_move, not_in_log: attacks}
  - undo
  - answer: attack
    expect: {question: {kind: hide, power: NATO}}
---
title: Napalm hits hiding infantry, and burns on for one more round
variant: coldwar1955
rules:
  - coldwar1955.tech.napalm_bomb
  - coldwar1955.ruling.napalm_victims
  - coldwar1955.ruling.endless_battles
  - coldwar1955.ruling.jungle_details
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  technologies: {Warsaw Pact: [napalm_bomb]}
  units: {Yunnan: {Warsaw Pact: 1 bomber}, Burma: {NATO: '5 infantry, 1 tank'}}
steps:
  - move: [1 bomber, Yunnan, Burma]
  - end_phase
  - answer: all
    expect: {question: {kind: payloads, options: {napalm: 1, bombs: 1}}}
  - dice: 6 6
    answer: 1 napalm
    expect: {question: {kind: pick_casualties, power: Warsaw Pact}}
  - answer: '1 tank, 1 infantry'
    expect: {question: {kind: hide, power: NATO}}
  - dice: 6 6
    answer: all
    expect: {phase: noncombat_move, units: {Burma: {Warsaw Pact: 1 bomber, NATO: 2 infantry}}}
---
title: Napalm burns on after its bomber has gone
variant: coldwar1955
rules: [coldwar1955.tech.napalm_bomb]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  technologies: {Warsaw Pact: [napalm_bomb]}
  units: {Yunnan: {Warsaw Pact: 1 bomber}, Burma: {NATO: '5 AAA, 1 tank'}}
steps:
  - move: [1 bomber, Yunnan, Burma]
  - end_phase
  - dice: 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2  6 6
    answer: 1 napalm
  - answer: '1 tank, 1 AAA'
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - answer: withdraw aircraft
  - dice: 6 6
    answer: Yunnan
    expect: {phase: noncombat_move, units: {Burma: {NATO: 2 AAA}}}
---
title: Napalm on open ground burns once
variant: coldwar1955
rules: [coldwar1955.tech.napalm_bomb]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [napalm_bomb]}
  units: {Romania: {Warsaw Pact: 1 bomber}, Hungary: {NATO: 5 infantry}}
steps:
  - move: [1 bomber, Romania, Hungary]
  - end_phase
  - dice: 6 6
    answer: 1 napalm
    expect: {phase: noncombat_move, units: {Hungary: {Warsaw Pact: 1 bomber, NATO: 3 infantry}}}
---
title: Nine points of herbicide leave the jungle standing
variant: coldwar1955
rules: [coldwar1955.jungle.destroyed, coldwar1955.tech.rainbow_herbicide]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  technologies: {Warsaw Pact: [rainbow_herbicide]}
  units: {Yunnan: {Warsaw Pact: '1 tank, 9 bombers'}, Burma: {NATO: 1 tank}}
steps:
  - move: ['1 tank, 9 bombers', Yunnan, Burma]
  - end_phase
  - dice: 3  3
    answer: 9 herbicide
    expect: {log: has 9 damage}
  - dice: 4  4
    answer: press on
    expect: {sql: {SELECT label FROM rolls: [1 tank at 2, 1 tank at 2, 1 tank at 2, 1 tank at 2]}}
---
title: Ten points of herbicide destroy the jungle
variant: coldwar1955
rules: [coldwar1955.jungle.destroyed, coldwar1955.tech.rainbow_herbicide]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Burma: NATO, Yunnan: Warsaw Pact}
  technologies: {Warsaw Pact: [rainbow_herbicide]}
  units: {Yunnan: {Warsaw Pact: '1 tank, 10 bombers'}, Burma: {NATO: 1 tank}}
steps:
  - move: ['1 tank, 10 bombers', Yunnan, Burma]
  - end_phase
  - dice: 3  3
    answer: 10 herbicide
    expect: {log: has 10 damage}
  - dice: 4  4
    answer: press on
    expect: {sql: {SELECT label FROM rolls: [1 tank at 2, 1 tank at 2, 1 tank at 3, 1 tank at 3]}}
---
title: Herbicide is for jungles only
variant: coldwar1955
rules: [coldwar1955.tech.rainbow_herbicide]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [rainbow_herbicide]}
  units: {Romania: {Warsaw Pact: 1 bomber}, Hungary: {NATO: '1 tank, 1 air base'}}
steps:
  - move: [1 bomber, Romania, Hungary]
  - end_phase:
    expect: {question: {kind: payloads, options: {bombs: 1, air base: 1}}}
