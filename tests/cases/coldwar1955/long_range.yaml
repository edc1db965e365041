title: Rocket artillery shells two spaces away with two dice at 4, and stays put
variant: coldwar1955
rules:
  - coldwar1955.longrange.declare
  - coldwar1955.longrange.rocket_conventional
  - coldwar1955.ruling.rocket_range
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: '2 rocket artillery, 1 tank'}
    France: {NATO: 5 infantry}
    Normandy: {NATO: 1 infantry}
steps:
  - {shell: [1 rocket artillery, East Germany, Normandy], refused: coldwar1955.ruling.range_counting}
  - {shell: [1 tank, East Germany, France], refused: coldwar1955.longrange.declare}
  - {shell: [1 rocket artillery, East Germany, West Poland], refused: coldwar1955.war.needed_to_attack}
  - shell: [2 rocket artillery, East Germany, France]
  - dice: 4 4 4 5
    skip_to: noncombat_move
    expect:
      units: {France: {NATO: 2 infantry}, East Germany: {Warsaw Pact: '2 rocket artillery, 1 tank'}}
      owners: {France: NATO}
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 4}
---
title: The range of rocket artillery can be overridden
variant: coldwar1955
rules:
  - coldwar1955.ruling.rocket_range
options: {event_cards: false}
overrides: {thresholds: {rocket_range: 3}}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Normandy: {NATO: 2 infantry}
steps:
  - shell: [1 rocket artillery, East Germany, Normandy]
  - {dice: 4 5, skip_to: noncombat_move, expect: {units: {Normandy: {NATO: 1 infantry}}}}
---
title: Fire does not cross a closed minor, but crosses sea, straits and a minor at war
variant: coldwar1955
rules:
  - coldwar1955.ruling.range_counting
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    Bavaria: {Warsaw Pact: 1 rocket artillery}
    West Poland: {Warsaw Pact: 1 rocket artillery}
    Northern Italy: {NATO: 2 infantry}
    B-1: {NATO: 1 destroyer}
steps:
  - {shell: [1 rocket artillery, Bavaria, Northern Italy], refused: coldwar1955.ruling.range_counting}
  - {shell: [1 rocket artillery, Bavaria, Austria], refused: coldwar1955.minor.closed_borders}
  - declare_war: Austria
  - shell: [1 rocket artillery, Bavaria, Northern Italy]
  - shell: [1 rocket artillery, West Poland, B-1]
  - dice: 4 5 4 5
    skip_to: noncombat_move
    expect: {units: {Northern Italy: {NATO: 1 infantry}, B-1: null}}
---
title: A unit fires once, and neither fights nor stands in a battle
variant: coldwar1955
rules:
  - coldwar1955.longrange.exclusive
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 2 rocket artillery}
    West Germany: {NATO: 1 infantry}
    France: {NATO: 2 infantry}
steps:
  - shell: [1 rocket artillery, East Germany, France]
  - move: [1 rocket artillery, East Germany, West Germany]
  - {shell: [1 rocket artillery, East Germany, France], refused: coldwar1955.longrange.exclusive}
  - {move: [1 rocket artillery, East Germany, West Germany], refused: coldwar1955.longrange.exclusive}
  - {shell: [1 rocket artillery, West Germany, France], refused: coldwar1955.longrange.exclusive}
---
title: A battle cannot be brought to a launcher by its own side
variant: coldwar1955
rules:
  - coldwar1955.longrange.exclusive
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 attack aircraft}
    B-2: {Warsaw Pact: 1 light cruiser, NATO: 1 submarine}
    Denmark: {NATO: 1 infantry}
steps:
  - shell: [1 light cruiser, B-2, Denmark]
  - move: [1 attack aircraft, East Germany, B-2]
  - {end_phase: null, refused: coldwar1955.longrange.exclusive}
---
title: Rocket artillery, tanks, cruisers and submarines move and then fire
variant: coldwar1955
rules:
  - coldwar1955.longrange.move_first
  - coldwar1955.tech.long_range_missile_tank
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [long_range_missile_tank, srbm, ballistic_missile_submarine]}
  units:
    West Poland: {Warsaw Pact: '1 rocket artillery, 2 tank'}
    B-3: {Warsaw Pact: '1 light cruiser, 1 submarine'}
    France: {NATO: 5 infantry}
    Denmark: {NATO: 2 infantry}
    Iceland: {NATO: 2 infantry}
steps:
  - {shell: [1 rocket artillery, West Poland, France], refused: coldwar1955.ruling.range_counting}
  - {shell: [1 tank, West Poland, France], refused: coldwar1955.ruling.range_counting}
  - shell: {units: 1 rocket artillery, source: West Poland, target: France, move_to: East Germany}
  - shell: {units: 1 tank, source: West Poland, target: France, move_to: Bavaria}
  - shell: {units: 1 light cruiser, source: B-3, target: Denmark, move_to: B-2}
  - nuke: {units: 1 submarine, source: B-3, target: United Kingdom, move_to: B-2}
  - dice: 45 45 3 555555555555555
    skip_to: noncombat_move
    expect:
      units: {France: {NATO: 3 infantry}, Denmark: {NATO: 1 infantry}, East Germany: {Warsaw Pact: 1 rocket artillery}, Bavaria: {Warsaw Pact: 1 tank}, B-2: {Warsaw Pact: '1 light cruiser, 1 submarine'}}
  - {move: [1 rocket artillery, East Germany, West Poland], refused: true}
---
title: Cruisers shell the coast at 3 and 4, undamaged and from a friendly zone
variant: coldwar1955
rules:
  - coldwar1955.longrange.cruiser_conventional
  - coldwar1955.ruling.sea_targets
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    B-2: {Warsaw Pact: '2 light cruiser, 2 heavy cruiser, 1 heavy cruiser [damaged]'}
    Denmark: {NATO: 5 infantry}
    B-1: {NATO: 1 destroyer}
    NA-7: {Warsaw Pact: 1 light cruiser, Sweden: 1 destroyer}
steps:
  - {shell: [1 light cruiser, B-2, West Germany], refused: coldwar1955.ruling.range_counting}
  - {shell: [1 light cruiser, B-2, B-1], refused: coldwar1955.ruling.sea_targets}
  - shell: ['1 heavy cruiser [damaged]', B-2, Denmark]
    refused: coldwar1955.longrange.cruiser_conventional
  - {shell: [1 light cruiser, NA-7, Norway], refused: coldwar1955.longrange.cruiser_conventional}
  - shell: ['2 light cruiser, 2 heavy cruiser', B-2, Denmark]
  - {dice: 34 45, skip_to: noncombat_move, expect: {units: {Denmark: {NATO: 3 infantry}}}}
---
title: Guided missile cruisers shell at range 2, and damaged ones launch nothing
variant: coldwar1955
rules:
  - coldwar1955.tech.guided_missile_cruisers
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [guided_missile_cruisers, srbm]}
  units:
    B-2: {Warsaw Pact: '1 light cruiser, 1 heavy cruiser [damaged]'}
    West Germany: {NATO: 2 infantry}
steps:
  - {shell: [1 light cruiser, B-2, France], refused: coldwar1955.ruling.range_counting}
  - {nuke: [1 heavy cruiser, B-2, West Germany], refused: coldwar1955.longrange.cruiser_conventional}
  - shell: [1 light cruiser, B-2, West Germany]
  - {dice: '3', skip_to: noncombat_move, expect: {units: {West Germany: {NATO: 1 infantry}}}}
---
title: A Vertical Launch System shells at range 4 with two dice, damaged or not
variant: coldwar1955
rules:
  - coldwar1955.tech.vertical_launch_system
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [guided_missile_cruisers, vertical_launch_system, srbm]}
  units:
    B-2: {Warsaw Pact: '2 heavy cruiser [damaged]'}
    Normandy: {NATO: 3 infantry}
steps:
  - {shell: [1 heavy cruiser, B-2, Northern Italy], refused: coldwar1955.ruling.range_counting}
  - shell: [1 heavy cruiser, B-2, Normandy]
  - nuke: [1 heavy cruiser, B-2, Low Countries]
  - dice: 44 555555555555555
    skip_to: noncombat_move
    expect: {units: {Normandy: {NATO: 1 infantry}}}
---
title: Only nuclear fire hits submarines, and fallout works at sea
variant: coldwar1955
rules:
  - coldwar1955.ruling.sea_targets
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 2 rocket artillery}
    NA-8: {NATO: '4 submarine, 1 destroyer'}
steps:
  - shell: [1 rocket artillery, East Germany, NA-8]
  - nuke: [1 rocket artillery, East Germany, NA-8]
  - {dice: 11 4 55555555555555, skip_to: noncombat_move, expect: {units: {NA-8: {NATO: 3 submarine}}}}
  - {end_turn: null, expect: {units: {NA-8: {NATO: 1 submarine}}}}
---
title: With the option, only territories can be aimed at
variant: coldwar1955
rules:
  - coldwar1955.ruling.sea_targets
options: {event_cards: false, ranged_fire_at_sea: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    NA-8: {NATO: 1 destroyer}
steps:
  - {shell: [1 rocket artillery, East Germany, NA-8], refused: coldwar1955.ruling.sea_targets}
  - {nuke: [1 rocket artillery, East Germany, NA-8], refused: coldwar1955.ruling.sea_targets}
---
title: The side hit picks its losses, which never fight the battle
variant: coldwar1955
rules:
  - coldwar1955.longrange.casualties
  - coldwar1955.combat.phase_order
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 1 tank'}
    West Germany: {NATO: '1 infantry, 1 tank'}
steps:
  - shell: [1 rocket artillery, East Germany, West Germany]
  - move: [1 tank, East Germany, West Germany]
  - {dice: 4 5, end_phase: null, expect: {question: {kind: casualties, power: NATO, min: 1, max: 1}}}
  - {dice: 3 3, answer: 1 tank}
  - skip_to: noncombat_move
    expect: {units: {West Germany: {Warsaw Pact: 1 tank}}, owners: {West Germany: Warsaw Pact}}
---
title: Allies share the hits, and the firer picks if one objects
variant: coldwar1955
rules:
  - coldwar1955.longrange.casualties
options: {event_cards: false, objections: true}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [China, NATO]]
  units:
    West Germany: {NATO: 1 rocket artillery}
    East Germany: {Warsaw Pact: 2 infantry, China: 1 tank}
steps:
  - shell: [1 rocket artillery, West Germany, East Germany]
  - {dice: 4 5, end_phase: null, expect: {question: {kind: casualties, power: Warsaw Pact}}}
  - {answer: 1 tank, expect: {question: {kind: objection, power: China}}}
  - {answer: object, expect: {question: {kind: casualties, power: NATO}}}
  - {answer: 1 infantry, expect: {units: {East Germany: {Warsaw Pact: 1 infantry, China: 1 tank}}}}
---
title: Conventional fire spares friends, bystanders and hiding infantry
variant: coldwar1955
rules:
  - coldwar1955.ruling.hiding_duration
  - coldwar1955.longrange.casualties
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [China, NATO]]
  units:
    Yunnan: {China: 2 rocket artillery}
    Thailand: {NATO: '2 infantry, 1 fighter', Warsaw Pact: 1 infantry}
steps:
  - shell: [2 rocket artillery, Yunnan, Thailand]
  - dice: '1111'
    skip_to: noncombat_move
    expect: {units: {Thailand: {NATO: 2 infantry, Warsaw Pact: 1 infantry}}}
---
title: The mover rolls first, and a launcher that is hit still fires
variant: coldwar1955
rules:
  - coldwar1955.longrange.order
  - coldwar1955.secondstrike.missiles
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 5 infantry'}
    Low Countries: {NATO: 2 rocket artillery}
steps:
  - nuke: [1 rocket artillery, East Germany, Low Countries]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - nuke: [1 rocket artillery, Low Countries, East Germany]
  - dice: 444444444444444 444 555555555555
    skip_to: noncombat_move
    expect:
      units: {Low Countries: null, East Germany: {Warsaw Pact: '1 rocket artillery, 2 infantry'}}
---
title: A facility is destroyed before the battle, so the captor gets none
variant: coldwar1955
rules:
  - coldwar1955.longrange.facility_damage
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 1 tank'}
steps:
  - nuke: {units: 1 rocket artillery, source: East Germany, target: West Germany, facility: air base}
  - move: [1 tank, East Germany, West Germany]
  - dice: 222222222 111111
    skip_to: noncombat_move
    expect:
      owners: {West Germany: Warsaw Pact}
      has: {West Germany: {Warsaw Pact: '0 air base, 1 minor complex'}}
      log: NATO loses 1 air base
---
title: Camouflage takes 1 off and guidance adds 1, for rockets but not tanks or damage totals
variant: coldwar1955
rules:
  - coldwar1955.tech.multi_spectral_camouflage
  - coldwar1955.tech.manual_missile_guidance
  - coldwar1955.ruling.tech_dice_scope
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [Warsaw Pact, Japan]]
  technologies: {Warsaw Pact: [manual_missile_guidance, long_range_missile_tank], NATO: [multi_spectral_camouflage]}
  units:
    East Germany: {Warsaw Pact: '3 rocket artillery, 2 tank'}
    Denmark: {NATO: 9 infantry}
    Low Countries: {NATO: 9 infantry}
    France: {NATO: 2 tank, Japan: 2 infantry}
steps:
  - shell: [1 rocket artillery, East Germany, Denmark]
  - shell: [1 tank, East Germany, Denmark]
  - shell: [1 tank, East Germany, France]
  - nuke: [1 rocket artillery, East Germany, Low Countries]
  - nuke: {units: 1 rocket artillery, source: East Germany, target: West Germany, facility: air base}
  - dice: 45 34 45 444444 555555555 111111111111111
    skip_to: noncombat_move
    expect:
      units: {Denmark: {NATO: 7 infantry}, Low Countries: {NATO: 3 infantry}, France: {NATO: 2 tank, Japan: 1 infantry}}
      damage: {West Germany: {air base: 15}}
---
title: Fire and Forget picks the victims of conventional rocket fire only
variant: coldwar1955
rules:
  - coldwar1955.tech.fire_and_forget_infrared_system
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [fire_and_forget_infrared_system]}
  units:
    East Germany: {Warsaw Pact: 2 rocket artillery}
    Denmark: {NATO: '1 infantry, 1 tank'}
    Low Countries: {NATO: '1 infantry, 1 tank'}
steps:
  - shell: [1 rocket artillery, East Germany, Denmark]
  - nuke: [1 rocket artillery, East Germany, Low Countries]
  - end_phase
  - dice: 45 4 55555555555555
    end_phase: null
    expect: {question: {kind: casualties, power: Warsaw Pact, space: Denmark}}
  - answer: 1 tank
    expect:
      question: {kind: casualties, power: NATO, space: Low Countries}
      units: {Denmark: {NATO: 1 infantry}}
---
title: HOT ATGM kills a two-hit tank at long range, but not a two-hit ship
variant: coldwar1955
rules:
  - coldwar1955.tech.hot_atgm
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [hot_atgm], NATO: [reactive_armor]}
  units:
    East Germany: {Warsaw Pact: 2 rocket artillery}
    Denmark: {NATO: 1 tank}
    NA-8: {NATO: 1 heavy cruiser}
steps:
  - shell: [1 rocket artillery, East Germany, Denmark]
  - shell: [1 rocket artillery, East Germany, NA-8]
  - dice: 45 45
    skip_to: noncombat_move
    expect: {units: {Denmark: null}, damage: {NA-8: {heavy cruiser: 1}}}
---
title: Long range dice follow the d12 option
variant: coldwar1955
rules:
  - coldwar1955.ruling.die_size
options: {event_cards: false, hit_die: d12}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Denmark: {NATO: 2 infantry}
steps:
  - shell: [1 rocket artillery, East Germany, Denmark]
  - {dice: [4, 12], skip_to: noncombat_move, expect: {units: {Denmark: {NATO: 1 infantry}}}}
---
title: RATAC answers the shooters, once for each piece
variant: coldwar1955
rules:
  - coldwar1955.tech.ratac
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {NATO: [ratac]}
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 3 infantry'}
    Bavaria: {Warsaw Pact: 1 rocket artillery}
    West Germany: {NATO: '2 rocket artillery, 2 infantry'}
    Denmark: {NATO: 1 infantry}
steps:
  - shell: [1 rocket artillery, East Germany, West Germany]
  - shell: [1 rocket artillery, Bavaria, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - {shell: [1 rocket artillery, West Germany, Bavaria], refused: coldwar1955.tech.ratac}
  - {nuke: [1 rocket artillery, West Germany, East Germany], refused: coldwar1955.secondstrike.window}
  - shell: [2 rocket artillery, West Germany, East Germany]
  - shell: [1 rocket artillery, West Germany, East Germany]
    refused: coldwar1955.secondstrike.once_per_turn
  - dice: 55 55 4455
    skip_to: noncombat_move
    expect: {units: {East Germany: {Warsaw Pact: 3 infantry}}}
---
title: Without RATAC, shelling opens no second strike
variant: coldwar1955
rules:
  - coldwar1955.tech.ratac
  - coldwar1955.secondstrike.window
  - coldwar1955.ruling.second_strike_trigger
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    West Germany: {NATO: 1 rocket artillery}
steps:
  - shell: [1 rocket artillery, East Germany, West Germany]
  - {dice: '55', end_phase: null, expect: {phase: noncombat_move}}
---
title: Long range fire can clear a landing zone
variant: coldwar1955
rules:
  - coldwar1955.amphibious.launch_zone
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Poland: {Warsaw Pact: '1 rocket artillery, 1 infantry'}
    B-3: {Warsaw Pact: 1 transport}
    B-2: {NATO: 1 destroyer}
steps:
  - land: [1 infantry, East Poland, Denmark]
  - {end_phase: null, refused: coldwar1955.amphibious.launch_zone}
  - shell: [1 rocket artillery, East Poland, B-2]
  - {dice: 4 5, skip_to: noncombat_move, expect: {owners: {Denmark: Warsaw Pact}}}
---
title: Peace calls off strikes and returns their weapons
variant: coldwar1955
rules:
  - coldwar1955.ruling.peace_leftovers
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 1 bomber'}
    Denmark: {NATO: 2 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - nuke: [1 bomber, East Germany, Denmark]
  - expect:
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 2}
  - offer_peace: NATO
  - answer: accept
    expect:
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 4}
  - {skip_to: noncombat_move, expect: {units: {Denmark: {NATO: 2 infantry}}}}
