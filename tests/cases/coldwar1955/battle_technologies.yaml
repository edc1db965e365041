title: Each aircraft with JAFF takes a die away
variant: coldwar1955
rules: [coldwar1955.tech.jaff]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [jaff]}
  units: {Romania: {Warsaw Pact: 2 fighters}, Hungary: {NATO: '1 infantry, 1 AAA'}}
steps:
  - move: [2 fighters, Romania, Hungary]
  - dice: 3  2 2
    end_phase:
    expect: {sql: {SELECT label FROM rolls WHERE purpose LIKE '% defence%': [1 shot at 2]}}
---
title: Doppler Pulse cancels JAFF
variant: coldwar1955
rules: [coldwar1955.tech.doppler_pulse]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [jaff], NATO: [doppler_pulse]}
  units: {Romania: {Warsaw Pact: 2 fighters}, Hungary: {NATO: '1 infantry, 1 AAA'}}
steps:
  - move: [2 fighters, Romania, Hungary]
  - dice: 3 3 3  2 2
    end_phase:
    expect: {sql: {SELECT label FROM rolls WHERE purpose LIKE '% defence%': [3 shots at 2]}}
---
title: Doppler Pulse does not cancel CHILL
variant: coldwar1955
rules: [coldwar1955.tech.chill]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [chill], NATO: [doppler_pulse]}
  units: {Romania: {Warsaw Pact: 2 fighters}, Hungary: {NATO: '1 infantry, 1 AAA'}}
steps:
  - move: [2 fighters, Romania, Hungary]
  - dice: 3  2 2
    end_phase:
    expect: {sql: {SELECT label FROM rolls WHERE purpose LIKE '% defence%': [1 shot at 2]}}
---
title: JAFF and CHILL take one die for each aircraft between them, and can strip a unit bare
variant: coldwar1955
rules: [coldwar1955.ruling.jamming]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [jaff, chill]}
  units: {Romania: {Warsaw Pact: 4 fighters}, Hungary: {NATO: '1 infantry, 2 AAA'}}
steps:
  - move: [4 fighters, Romania, Hungary]
  - dice: 3 3  2 2 2 2
    end_phase:
    expect: {sql: {SELECT label FROM rolls WHERE purpose LIKE '% defence%': [2 shots at 2]}}
---
title: Doppler Pulse does not help an ally's guns
variant: coldwar1955
rules: [coldwar1955.ruling.doppler_scope]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [China, NATO]]
  owners: {Hungary: Warsaw Pact, Romania: NATO}
  technologies: {NATO: [jaff], Warsaw Pact: [doppler_pulse]}
  units: {Romania: {NATO: 6 fighters}, Hungary: {Warsaw Pact: '1 infantry, 1 AAA', China: 1 AAA}}
steps:
  - move: [6 fighters, Romania, Hungary]
  - dice: 3 3 3  2 2 2 2 2 2
    end_phase:
    expect: {sql: {SELECT label FROM rolls WHERE purpose LIKE '% defence%': [3 shots at 2]}}
---
title: Chaff takes dice from a minor's units only
variant: coldwar1955
rules: [coldwar1955.tech.chaff]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  wars: [[China, NATO], [China, Spain]]
  owners: {Hungary: NATO, Romania: China}
  technologies: {China: [chaff]}
  units: {Romania: {China: 4 fighters}, Hungary: {Spain: '1 infantry, 1 AAA', NATO: 1 AAA}}
steps:
  - move: [4 fighters, Romania, Hungary]
  - dice: 3 3 3  2 2 2 2
    end_phase:
    expect: {sql: {SELECT label FROM rolls WHERE purpose LIKE '% defence%': [3 shots at 2]}}
---
title: The jammer limits one unit for each aircraft to one die at 1
variant: coldwar1955
rules: [coldwar1955.tech.next_generation_jammer]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [next_generation_jammer]}
  units: {Romania: {Warsaw Pact: 1 fighter}, Hungary: {NATO: '1 infantry, 2 AAA'}}
steps:
  - move: [1 fighter, Romania, Hungary]
  - dice: 2  3 3 3  2
    end_phase:
    expect: {sql: {SELECT label FROM rolls WHERE purpose LIKE '% defence%': [1 shot at 1, 3 shots at 2]}}
---
title: Camouflage lowers air defence to 1
variant: coldwar1955
rules: [coldwar1955.tech.multi_spectral_camouflage]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [multi_spectral_camouflage]}
  units: {Romania: {Warsaw Pact: 1 fighter}, Hungary: {NATO: '1 infantry, 1 AAA'}}
steps:
  - move: [1 fighter, Romania, Hungary]
  - dice: 2 2 2  2
    end_phase:
    expect: {sql: {SELECT label FROM rolls WHERE purpose LIKE '% defence%': [3 shots at 1]}}
---
title: Mixed arms give one unit a die for each aircraft that aims at the surface
variant: coldwar1955
rules: [coldwar1955.tech.mixed_arms_aaa]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {NATO: [mixed_arms_aaa]}
  units: {Romania: {Warsaw Pact: 2 fighters}, Hungary: {NATO: '1 infantry, 3 AAA'}}
steps:
  - move: [2 fighters, Romania, Hungary]
  - dice: 3 3 3 3 3 3 3 3 3 3 3  2 2
    end_phase:
    expect: {sql: {SELECT label FROM rolls WHERE purpose LIKE '% defence%': [11 shots at 2]}}
---
title: No unit gains more than one die from mixed arms
variant: coldwar1955
rules: [coldwar1955.ruling.pairing_limits]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {NATO: [mixed_arms_aaa]}
  units: {Romania: {Warsaw Pact: 3 fighters}, Hungary: {NATO: '1 infantry, 1 AAA'}}
steps:
  - move: [3 fighters, Romania, Hungary]
  - dice: 3 3 3 3  2 2 2
    end_phase:
    expect: {sql: {SELECT label FROM rolls WHERE purpose LIKE '% defence%': [4 shots at 2]}}
---
title: Mixed arms come first, then the jammer, then JAFF
variant: coldwar1955
rules: [coldwar1955.ruling.jamming]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [next_generation_jammer, jaff], NATO: [mixed_arms_aaa]}
  units: {Romania: {Warsaw Pact: 1 fighter}, Hungary: {NATO: '1 infantry, 2 AAA'}}
steps:
  - move: [1 fighter, Romania, Hungary]
  - dice: 2  3 3  2
    end_phase:
    expect: {sql: {SELECT label FROM rolls WHERE purpose LIKE '% defence%': [1 shot at 1, 2 shots at 2]}}
---
title: Facilities are jammed last
variant: coldwar1955
rules: [coldwar1955.ruling.jamming]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [jaff]}
  units: {Romania: {Warsaw Pact: 1 bomber}, Hungary: {NATO: '1 infantry, 1 AAA, 1 air base'}}
steps:
  - move: [1 bomber, Romania, Hungary]
  - end_phase
  - dice: 3 3  3 3 3  1 1 1 1
    answer: 1 air base
    expect: {sql: {SELECT label FROM rolls WHERE purpose LIKE '% defence%': [2 shots at 2, 3 shots at 2]}}
---
title: Fire and Forget picks the victims of air defence
variant: coldwar1955
rules: [coldwar1955.tech.fire_and_forget_infrared_system]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {NATO: [fire_and_forget_infrared_system]}
  units: {Romania: {Warsaw Pact: '1 fighter, 1 bomber'}, Hungary: {NATO: '1 infantry, 1 AAA'}}
steps:
  - move: ['1 fighter, 1 bomber', Romania, Hungary]
  - dice: 2 3 3
    end_phase:
    expect: {question: {kind: pick_casualties, power: NATO}}
  - dice: '2'
    answer: 1 bomber
    expect: {units: {Hungary: {Warsaw Pact: 1 fighter, NATO: '1 infantry, 1 AAA'}}}
---
title: JAFF keeps the choice of losses
variant: coldwar1955
rules: [coldwar1955.tech.jaff]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [jaff], NATO: [fire_and_forget_infrared_system]}
  units: {Romania: {Warsaw Pact: '1 fighter, 1 bomber'}, Hungary: {NATO: '1 infantry, 1 AAA'}}
steps:
  - move: ['1 fighter, 1 bomber', Romania, Hungary]
  - dice: '2'
    end_phase:
    expect: {question: {kind: casualties, power: Warsaw Pact}}
---
title: CHILL keeps the choice of losses
variant: coldwar1955
rules: [coldwar1955.tech.chill]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [chill], NATO: [fire_and_forget_infrared_system]}
  units: {Romania: {Warsaw Pact: '1 fighter, 1 bomber'}, Hungary: {NATO: '1 infantry, 1 AAA'}}
steps:
  - move: ['1 fighter, 1 bomber', Romania, Hungary]
  - dice: '2'
    end_phase:
    expect: {question: {kind: casualties, power: Warsaw Pact}}
---
title: Anti-Radiation Missile forces one hit in three
variant: coldwar1955
rules: [coldwar1955.tech.anti_radiation_missile]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [anti_radiation_missile]}
  units: {Romania: {Warsaw Pact: '5 attack aircraft, 1 infantry'}, Hungary: {NATO: '6 infantry, 3 AAA'}}
steps:
  - move: ['5 attack aircraft, 1 infantry', Romania, Hungary]
  - dice: 3 3 3 3 3 3 3 3 3  4 4 4 4 4  1
    end_phase:
    expect: {question: {kind: anti_radiation, power: Warsaw Pact, options: ['1', '0']}}
  - answer: '1'
    expect: {question: {kind: casualties, power: NATO, max: 6}}
  - answer: 6 infantry
    refused: true
  - dice: 3 3 3 3 3 3
    answer: '5 infantry, 1 AAA'
    expect: {has: {Hungary: {NATO: 2 AAA}}}
---
title: Inertial Navigation forces one hit in two
variant: coldwar1955
rules: [coldwar1955.tech.inertial_navigation_system]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [anti_radiation_missile, inertial_navigation_system]}
  units: {Romania: {Warsaw Pact: '5 attack aircraft, 1 infantry'}, Hungary: {NATO: '6 infantry, 3 AAA'}}
steps:
  - move: ['5 attack aircraft, 1 infantry', Romania, Hungary]
  - dice: 3 3 3 3 3 3 3 3 3  4 4 4 4 4  1
    end_phase:
    expect: {question: {kind: anti_radiation, power: Warsaw Pact, options: ['2', '1', '0']}}
  - answer: '2'
    expect: {question: {kind: casualties, power: NATO, max: 6}}
  - answer: '5 infantry, 1 AAA'
    refused: true
  - dice: 3 3 3 3 3 3
    answer: '4 infantry, 2 AAA'
    expect: {has: {Hungary: {NATO: 1 AAA}}}
---
title: ALARM forces every hit while guns remain
variant: coldwar1955
rules: [coldwar1955.tech.alarm]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [anti_radiation_missile, alarm]}
  units: {Romania: {Warsaw Pact: '5 attack aircraft, 1 infantry'}, Hungary: {NATO: '6 infantry, 3 AAA'}}
steps:
  - move: ['5 attack aircraft, 1 infantry', Romania, Hungary]
  - dice: 3 3 3 3 3 3 3 3 3  4 4 4 4 4  1
    end_phase:
    expect: {question: {kind: anti_radiation, power: Warsaw Pact, options: ['3', '2', '1', '0']}}
  - dice: 3 3 3 3 3 3
    answer: '3'
    expect: {units: {Hungary: {Warsaw Pact: '5 attack aircraft, 1 infantry', NATO: 3 infantry}}}
---
title: Manual Missile Guidance raises rocket artillery to 3 and 4
variant: coldwar1955
rules: [coldwar1955.tech.manual_missile_guidance]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [manual_missile_guidance], NATO: [manual_missile_guidance]}
  units: {Romania: {Warsaw Pact: 3 artillery}, Hungary: {NATO: 3 artillery}}
steps:
  - move: [3 artillery, Romania, Hungary]
  - dice: 3 4 4  4 5 5
    end_phase:
    expect:
      sql: {SELECT label FROM rolls: [3 rocket artillery at 3, 3 rocket artillery at 4]}
      has: {Hungary: {Warsaw Pact: 2 artillery, NATO: 2 artillery}}
---
title: Composite armour raises a tank's defence to 4
variant: coldwar1955
rules: [coldwar1955.tech.highly_advanced_composite_armor]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [highly_advanced_composite_armor], NATO: [highly_advanced_composite_armor]}
  units: {Romania: {Warsaw Pact: 3 tanks}, Hungary: {NATO: 3 tanks}}
steps:
  - move: [3 tanks, Romania, Hungary]
  - dice: 3 4 4  4 5 5
    end_phase:
    expect:
      sql: {SELECT label FROM rolls: [3 tanks at 3, 3 tanks at 4]}
      has: {Hungary: {Warsaw Pact: 2 tanks, NATO: 2 tanks}}
---
title: Smoothbore raises a tank's attack to 4
variant: coldwar1955
rules: [coldwar1955.tech.smoothbore]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [smoothbore], NATO: [smoothbore]}
  units: {Romania: {Warsaw Pact: 3 tanks}, Hungary: {NATO: 3 tanks}}
steps:
  - move: [3 tanks, Romania, Hungary]
  - dice: 4 5 5  3 4 4
    end_phase:
    expect:
      sql: {SELECT label FROM rolls: [3 tanks at 4, 3 tanks at 3]}
      has: {Hungary: {Warsaw Pact: 2 tanks, NATO: 2 tanks}}
---
title: Depleted uranium raises it again
variant: coldwar1955
rules: [coldwar1955.tech.depleted_uranium_ammunition]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies:
    Warsaw Pact: [depleted_uranium_ammunition, smoothbore]
    NATO: [depleted_uranium_ammunition, smoothbore]
  units: {Romania: {Warsaw Pact: 3 tanks}, Hungary: {NATO: 3 tanks}}
steps:
  - move: [3 tanks, Romania, Hungary]
  - dice: 5 6 6  3 4 4
    end_phase:
    expect:
      sql: {SELECT label FROM rolls: [3 tanks at 5, 3 tanks at 3]}
      has: {Hungary: {Warsaw Pact: 2 tanks, NATO: 2 tanks}}
---
title: The fighting vehicle attacks at 2
variant: coldwar1955
rules: [coldwar1955.tech.infantry_fighting_vehicle]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [infantry_fighting_vehicle], NATO: [infantry_fighting_vehicle]}
  units: {Romania: {Warsaw Pact: 3 mech}, Hungary: {NATO: 3 mech}}
steps:
  - move: [3 mech, Romania, Hungary]
  - dice: 2 3 3  2 3 3
    end_phase:
    expect:
      sql: {SELECT label FROM rolls: [3 mechanized infantry at 2, 3 mechanized infantry at 2]}
      has: {Hungary: {Warsaw Pact: 2 mech, NATO: 2 mech}}
---
title: Fire control raises warships by one
variant: coldwar1955
rules: [coldwar1955.tech.fire_control_system]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [fire_control_system], NATO: [fire_control_system]}
  units: {SA-5: {Warsaw Pact: 3 destroyers}, SA-2: {NATO: 3 destroyers}}
steps:
  - move: [3 destroyers, SA-5, SA-2]
  - dice: 3 4 4  3 4 4
    end_phase:
    expect:
      sql: {SELECT label FROM rolls: [3 destroyers at 3, 3 destroyers at 3]}
      has: {SA-2: {Warsaw Pact: 2 destroyers, NATO: 2 destroyers}}
---
title: Assault boats fight at 2
variant: coldwar1955
rules: [coldwar1955.tech.assault_boat]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [assault_boat], NATO: [assault_boat]}
  units: {SA-5: {Warsaw Pact: 3 transports}, SA-2: {NATO: 3 transports}}
steps:
  - move: [3 transports, SA-5, SA-2]
  - dice: 2 3 3  2 3 3
    end_phase:
    expect:
      sql: {SELECT label FROM rolls: [3 transports at 2, 3 transports at 2]}
      has: {SA-2: {Warsaw Pact: 2 transports, NATO: 2 transports}}
---
title: A bonus gives no attack to a carrier or an unarmed transport
variant: coldwar1955
rules: [coldwar1955.ruling.value_limits, coldwar1955.tech.fire_control_system]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [fire_control_system], NATO: [fire_control_system]}
  units:
    SA-5: {Warsaw Pact: '1 carrier, 1 transport, 1 light cruiser, 1 heavy cruiser'}
    SA-2: {NATO: '1 carrier, 1 transport'}
steps:
  - move: ['1 carrier, 1 transport, 1 light cruiser, 1 heavy cruiser', SA-5, SA-2]
  - dice: 5 6  4
    end_phase:
    expect:
      sql: {SELECT label FROM rolls: [1 light cruiser at 4, 1 heavy cruiser at 5, 1 carrier at 3]}
      question: retreat
---
title: Integrated weapons add one to every value and give small warships 2 air defence dice
variant: coldwar1955
rules: [coldwar1955.tech.integrated_weapons_system]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact}
  technologies: {NATO: [integrated_weapons_system]}
  units:
    SA-5: {Warsaw Pact: 1 destroyer}
    French West Africa: {Warsaw Pact: 1 fighter}
    SA-2: {NATO: '1 destroyer, 1 light cruiser, 1 heavy cruiser'}
steps:
  - move: [1 destroyer, SA-5, SA-2]
  - move: [1 fighter, French West Africa, SA-2]
  - end_phase
  - dice: 3 3 3 3  4  2 3  5 6
    answer: 1 destroyer
    expect:
      sql:
        SELECT label FROM rolls:
          - 2 shots at 2
          - 2 shots at 2
          - 1 destroyer at 3
          - 1 fighter at 1
          - 1 destroyer at 2
          - 1 light cruiser at 4
          - 1 heavy cruiser at 5
---
title: The attacker's air defence fires first, with 3 dice for an anti-air cruiser
variant: coldwar1955
rules: [coldwar1955.tech.advanced_anti_air_cruiser, coldwar1955.combat.air_defence]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact}
  technologies: {Warsaw Pact: [advanced_anti_air_cruiser], NATO: [advanced_anti_air_cruiser]}
  units:
    SA-5: {Warsaw Pact: 1 light cruiser}
    French West Africa: {Warsaw Pact: 1 fighter}
    SA-2: {NATO: '1 carrier, 1 fighter, 1 light cruiser'}
steps:
  - move: [1 light cruiser, SA-5, SA-2]
  - move: [1 fighter, French West Africa, SA-2]
  - end_phase
  - answer: all
  - answer: none
  - dice: 2 3 3  2 3 3  4  3 4
    answer: none
    expect:
      sql: {SELECT role FROM rolls WHERE label = '3 shots at 2': [attacker, defender]}
      units: {SA-2: {Warsaw Pact: 1 light cruiser, NATO: '1 carrier, 1 light cruiser'}}
---
title: Guided missile cruisers fire at aircraft on 3
variant: coldwar1955
rules: [coldwar1955.tech.guided_missile_cruisers]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact}
  technologies: {NATO: [guided_missile_cruisers]}
  units: {French West Africa: {Warsaw Pact: 3 fighters}, SA-2: {NATO: '1 light cruiser, 1 heavy cruiser'}}
steps:
  - move: [3 fighters, French West Africa, SA-2]
  - dice: 3 3  2 2 2
    end_phase:
    expect:
      sql: {SELECT label FROM rolls: [1 light cruiser at 3, 1 heavy cruiser at 3, 3 fighters at 1]}
      units: {SA-2: {Warsaw Pact: 1 fighter, NATO: '1 light cruiser, 1 heavy cruiser'}}
---
title: Each FAASV piece raises one infantry's attack, and nobody's defence
variant: coldwar1955
rules: [coldwar1955.tech.faasv]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [faasv], NATO: [faasv]}
  units: {Romania: {Warsaw Pact: '2 artillery, 1 infantry, 2 mech'}, Hungary: {NATO: '1 artillery, 1 infantry'}}
steps:
  - move: ['2 artillery, 1 infantry, 2 mech', Romania, Hungary]
  - dice: 2 3 3 3 3  3 4
    end_phase:
    expect:
      sql:
        SELECT label FROM rolls:
          - 1 mechanized infantry at 1
          - 1 infantry at 2
          - 1 mechanized infantry at 2
          - 2 rocket artillery at 2
          - 1 infantry at 2
          - 1 rocket artillery at 3
      question: retreat
---
title: Each HOT piece lowers one tank's defence
variant: coldwar1955
rules: [coldwar1955.tech.hot_atgm]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [hot_atgm]}
  units: {Romania: {Warsaw Pact: 1 artillery}, Hungary: {NATO: 2 tanks}}
steps:
  - move: [1 artillery, Romania, Hungary]
  - dice: 3  3 4
    end_phase:
    expect: {sql: {SELECT label FROM rolls: [1 rocket artillery at 2, 1 tank at 2, 1 tank at 3]}, question: retreat}
---
title: Each enemy rocket piece raises one armoured tank's defence
variant: coldwar1955
rules: [coldwar1955.tech.extremely_advanced_composite_armor]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {NATO: [extremely_advanced_composite_armor]}
  units: {Romania: {Warsaw Pact: 1 artillery}, Hungary: {NATO: 2 tanks}}
steps:
  - move: [1 artillery, Romania, Hungary]
  - dice: 3  4 5
    end_phase:
    expect: {sql: {SELECT label FROM rolls: [1 rocket artillery at 2, 1 tank at 3, 1 tank at 4]}, question: retreat}
---
title: A tank gains that once, however many pieces there are
variant: coldwar1955
rules: [coldwar1955.ruling.pairing_limits]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {NATO: [extremely_advanced_composite_armor]}
  units: {Romania: {Warsaw Pact: 3 artillery}, Hungary: {NATO: 1 tank}}
steps:
  - move: [3 artillery, Romania, Hungary]
  - dice: 3 3 3  5
    end_phase:
    expect: {sql: {SELECT label FROM rolls: [3 rocket artillery at 2, 1 tank at 4]}, question: retreat}
---
title: Reactive armour takes two hits
variant: coldwar1955
rules: [coldwar1955.tech.reactive_armor]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {NATO: [reactive_armor]}
  units: {Romania: {Warsaw Pact: 1 artillery}, Hungary: {NATO: 1 tank}}
steps:
  - move: [1 artillery, Romania, Hungary]
  - dice: 2  4
    end_phase:
    expect: {has: {Hungary: {NATO: '1 tank [damaged]'}}}
  - dice: 2  4
    answer: press on
    expect: {owners: {Hungary: Warsaw Pact}}
---
title: A HOT hit destroys a tank with reactive armour outright
variant: coldwar1955
rules: [coldwar1955.tech.hot_atgm]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [hot_atgm], NATO: [reactive_armor]}
  units: {Romania: {Warsaw Pact: 1 artillery}, Hungary: {NATO: 1 tank}}
steps:
  - move: [1 artillery, Romania, Hungary]
  - dice: 2  3
    end_phase:
    expect: {owners: {Hungary: Warsaw Pact}}
---
title: SADARM takes one land unit for each piece, outright and once
variant: coldwar1955
rules: [coldwar1955.tech.sadarm, coldwar1955.ruling.sadarm_timing]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [reactive_armor], NATO: [sadarm]}
  units: {Romania: {Warsaw Pact: '2 infantry, 2 tanks, 1 fighter'}, Hungary: {NATO: 2 artillery}}
steps:
  - move: ['2 infantry, 2 tanks, 1 fighter', Romania, Hungary]
  - end_phase:
    expect: {question: {kind: casualties, power: Warsaw Pact, max: 2, options: {infantry: 2, tank: 2}}}
  - dice: 2 2 2  4 4
    answer: 2 tanks
    expect: {units: {Hungary: {Warsaw Pact: '2 infantry, 1 fighter', NATO: 2 artillery}}}
  - dice: 2 2 2  4 4
    answer: press on
    expect: {units: {Hungary: {Warsaw Pact: '2 infantry, 1 fighter', NATO: 2 artillery}}}
---
title: SADARM takes no more than five
variant: coldwar1955
rules: [coldwar1955.tech.sadarm]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {NATO: [sadarm]}
  units: {Romania: {Warsaw Pact: 6 infantry}, Hungary: {NATO: 6 artillery}}
steps:
  - move: [6 infantry, Romania, Hungary]
  - dice: 2  4 4 4 4 4 4
    end_phase:
    expect: {units: {Hungary: {Warsaw Pact: 1 infantry, NATO: 6 artillery}}}
---
title: Quiet submarines may submerge under destroyers but not strike
variant: coldwar1955
rules: [coldwar1955.tech.quiet_submarine]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [quiet_submarine]}
  units: {SA-5: {Warsaw Pact: 2 submarines}, SA-2: {NATO: 1 destroyer}}
steps:
  - move: [2 submarines, SA-5, SA-2]
  - end_phase:
    expect: {question: {kind: submerge, power: Warsaw Pact, max: 2}}
  - dice: 2  2
    answer: 1 submarine
    expect: {units: {SA-2: {Warsaw Pact: 1 submarine}}}
---
title: Silent submarines strike under destroyers
variant: coldwar1955
rules: [coldwar1955.tech.silent_submarines]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [silent_submarines]}
  units: {SA-5: {Warsaw Pact: 1 submarine}, SA-2: {NATO: 1 destroyer}}
steps:
  - move: [1 submarine, SA-5, SA-2]
  - dice: '2'
    end_phase:
    expect: {units: {SA-2: {Warsaw Pact: 1 submarine}}}
---
title: Hunter-killers pick their victims, submerged or not
variant: coldwar1955
rules: [coldwar1955.tech.hunter_killer_submarine]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [hunter_killer_submarine]}
  units: {SA-5: {Warsaw Pact: 1 submarine}, SA-2: {NATO: '1 submarine, 1 light cruiser'}}
steps:
  - move: [1 submarine, SA-5, SA-2]
  - end_phase
  - answer: none
  - dice: '2'
    answer: all
    expect: {question: {kind: pick_casualties, power: Warsaw Pact}}
  - dice: '4'
    answer: 1 submarine
    expect: {units: {SA-2: {Warsaw Pact: 1 submarine, NATO: 1 light cruiser}}}
---
title: Lead cooled boats submerge after their strike, and strike again in company
variant: coldwar1955
rules: [coldwar1955.tech.lead_cooled_submarine_reactor]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [lead_cooled_submarine_reactor]}
  units: {SA-5: {Warsaw Pact: '1 submarine, 1 light cruiser'}, SA-2: {NATO: 2 light cruisers}}
steps:
  - move: ['1 submarine, 1 light cruiser', SA-5, SA-2]
  - end_phase
  - dice: '3'
    answer: none
    expect: {question: {kind: submerge, power: Warsaw Pact}}
  - dice: 4  4 4
    answer: all
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - answer: press on
  - dice: '3'
    answer: none
  - dice: 4  3 3
    answer: all
    expect: {units: {SA-2: {Warsaw Pact: 1 submarine, NATO: 2 light cruisers}}}
---
title: A lead cooled boat with only submarines beside it leaves the battle by submerging
variant: coldwar1955
rules: [coldwar1955.tech.lead_cooled_submarine_reactor]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [lead_cooled_submarine_reactor]}
  units: {SA-5: {Warsaw Pact: 2 submarines}, SA-2: {NATO: 1 light cruiser}}
steps:
  - move: [2 submarines, SA-5, SA-2]
  - end_phase
  - dice: 3 3
    answer: none
  - dice: '4'
    answer: 1 submarine
  - answer: press on
    expect: {question: {kind: submerge, power: Warsaw Pact, max: 1}}
---
title: Have Blue lowers air combat rolls against it
variant: coldwar1955
rules: [coldwar1955.tech.have_blue_aerial_camouflage]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [have_blue_aerial_camouflage]}
  units: {Romania: {Warsaw Pact: 2 attack aircraft}, Hungary: {NATO: 2 fighters}}
steps:
  - move: [2 attack aircraft, Romania, Hungary]
  - end_phase
  - dice: 4 4  5 6
    answer: all
    expect: {units: {Hungary: {Warsaw Pact: 1 attack aircraft, NATO: 2 fighters}}}
---
title: A protective technology fails unless every possible victim has it
variant: coldwar1955
rules: [coldwar1955.ruling.tech_dice_scope]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [China, NATO]]
  owners: {Hungary: Warsaw Pact, Romania: NATO}
  technologies: {Warsaw Pact: [have_blue_aerial_camouflage]}
  units: {Romania: {NATO: 2 fighters}, Hungary: {Warsaw Pact: 1 attack aircraft, China: 1 attack aircraft}}
steps:
  - move: [2 fighters, Romania, Hungary]
  - end_phase
  - answer: all
  - dice: 6 6  4 4
    answer: all
    expect: {units: {Hungary: {NATO: 2 fighters}}}
---
title: Stealth aircraft meet no scramble or fire in their first round, whatever troops are with them
variant: coldwar1955
rules: [coldwar1955.tech.stealth_attack_aircraft, coldwar1955.ruling.stealth_scope]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [stealth_attack_aircraft], NATO: [manpads]}
  units: {Romania: {Warsaw Pact: '1 attack aircraft, 1 infantry'}, Hungary: {NATO: '1 infantry, 1 AAA, 1 fighter'}}
steps:
  - move: ['1 attack aircraft, 1 infantry', Romania, Hungary]
  - dice: 2 5  3
    end_phase:
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - answer: press on
    expect: {question: {kind: scramble, power: NATO}}
  - answer: none
    expect: {question: {kind: targets, power: NATO}}
  - dice: 2 3 3  2  3
    answer: none
    expect: {units: {Hungary: {Warsaw Pact: 1 infantry, NATO: '1 infantry, 1 AAA, 1 fighter'}}}
---
title: One aircraft without stealth gives the rest away
variant: coldwar1955
rules: [coldwar1955.tech.stealth_attack_aircraft]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [stealth_attack_aircraft]}
  units: {Romania: {Warsaw Pact: '1 attack aircraft, 1 fighter'}, Hungary: {NATO: 1 fighter}}
steps:
  - move: ['1 attack aircraft, 1 fighter', Romania, Hungary]
  - end_phase:
    expect: {question: scramble}
---
title: A stealth bomber raids unopposed, and is fired at afterwards
variant: coldwar1955
rules: [coldwar1955.tech.stealth_bomber, coldwar1955.ruling.stealth_scope]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [stealth_bomber]}
  units: {Romania: {Warsaw Pact: 1 bomber}, Hungary: {NATO: '1 infantry, 1 AAA, 1 air base'}}
steps:
  - move: [1 bomber, Romania, Hungary]
  - end_phase
  - dice: 1 1 1 1
    answer: 1 air base
    expect: {question: {kind: retreat, power: Warsaw Pact}, damage: {Hungary: {air base: 4}}}
  - dice: 2 3 3
    answer: press on
    expect: {units: {Hungary: {NATO: '1 infantry, 1 AAA'}}}
---
title: Each stealth fighter picks 2 air units without a die
variant: coldwar1955
rules: [coldwar1955.ruling.stealth_fighter_rolls, coldwar1955.tech.stealth_air_domination_fighter]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [stealth_air_domination_fighter]}
  units: {Romania: {Warsaw Pact: 2 fighters}, Hungary: {NATO: '3 fighters, 3 attack aircraft'}}
steps:
  - move: [2 fighters, Romania, Hungary]
  - dice: 2 2
    end_phase:
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - answer: press on
  - answer: all
    expect: {question: {kind: pick_casualties, power: Warsaw Pact, min: 4, max: 4}}
---
title: By option stealth fighters pick 2 between them
variant: coldwar1955
rules: [coldwar1955.ruling.stealth_fighter_rolls, coldwar1955.tech.stealth_air_domination_fighter]
options: {event_cards: false, stealth_two_per_round: true}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [stealth_air_domination_fighter]}
  units: {Romania: {Warsaw Pact: 2 fighters}, Hungary: {NATO: '3 fighters, 3 attack aircraft'}}
steps:
  - move: [2 fighters, Romania, Hungary]
  - dice: 2 2
    end_phase:
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - answer: press on
  - answer: all
    expect: {question: {kind: pick_casualties, power: Warsaw Pact, min: 2, max: 2}}
---
title: Second generation VTOL raises fighters to 2
variant: coldwar1955
rules: [coldwar1955.tech.second_generation_vtol]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [second_generation_vtol]}
  units: {Romania: {Warsaw Pact: '1 fighter, 1 tank'}, Hungary: {NATO: 1 infantry}}
steps:
  - move: ['1 fighter, 1 tank', Romania, Hungary]
  - dice: 3 4  3
    end_phase:
    expect: {sql: {SELECT label FROM rolls: [1 fighter at 2, 1 tank at 3, 1 infantry at 2]}, question: retreat}
---
title: Third generation VTOL and supersonic bombers raise air combat
variant: coldwar1955
rules: [coldwar1955.tech.third_generation_vtol, coldwar1955.tech.supersonic_bomber]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [third_generation_vtol, supersonic_bomber]}
  units: {Romania: {Warsaw Pact: '1 attack aircraft, 1 bomber'}, Hungary: {NATO: 3 attack aircraft}}
steps:
  - move: ['1 attack aircraft, 1 bomber', Romania, Hungary]
  - end_phase
  - dice: 3 4  4 4 4
    answer: all
    expect: {sql: {SELECT label FROM rolls: [1 bomber at 3, 1 attack aircraft at 4, 3 attack aircraft at 3]}}
---
title: A value never rises above the die
variant: coldwar1955
rules: [coldwar1955.ruling.value_limits]
options: {event_cards: false}
overrides: {units: {tank: {attack: 6}}}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Hungary: NATO}
  technologies: {Warsaw Pact: [smoothbore]}
  units: {Romania: {Warsaw Pact: 1 tank}, Hungary: {NATO: 1 tank}}
steps:
  - move: [1 tank, Romania, Hungary]
  - dice: 6  4
    end_phase:
    expect: {sql: {SELECT label FROM rolls: [1 tank at 6, 1 tank at 3]}}
