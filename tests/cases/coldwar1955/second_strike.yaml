title: A declaration on anyone may be answered, as provoked, and then in turn
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.declare_war
  - coldwar1955.secondstrike.chain
  - coldwar1955.ruling.second_strike_order
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
steps:
  - declare_war: Finland
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - {declare_war: China, refused: coldwar1955.secondstrike.declare_war}
  - declare_war: Warsaw Pact
  - end_phase: null
    expect:
      question: {kind: second_strike, power: China}
      sql: {select provoked from declarations where power = 'NATO': true}
  - {end_phase: null, expect: {question: {kind: second_strike, power: Warsaw Pact}}}
  - declare_war: NATO
  - {end_phase: null, expect: {phase: noncombat_move}}
---
title: A declaration or an attack of an earlier turn gives no right
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.window
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Low Countries: {NATO: 1 rocket artillery}
steps:
  - declare_war: NATO
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - dice: '555555555555555'
    skip_to: noncombat_move
    expect: {sql: {select count from stockpiles where power = 'NATO' and weapon = 'standard': 4}}
  - end_turn
  - skip_to: combat_move
  - {end_phase: null, expect: {power: NATO, phase: noncombat_move}}
---
title: A struck power fires all it can, from where it stands
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.missiles
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Low Countries: {NATO: 3 rocket artillery}
    Normandy: {NATO: 1 rocket artillery}
    Bavaria: {Warsaw Pact: 9 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - nuke: {units: 1 rocket artillery, source: Normandy, target: Bavaria, move_to: France}
    refused: coldwar1955.secondstrike.missiles
  - nuke: [3 rocket artillery, Low Countries, Bavaria]
  - dice: 555555555555555 4 55555555555555 44 5555555555555 444 555555555555
    skip_to: noncombat_move
    expect:
      units: {Bavaria: {Warsaw Pact: 3 infantry}}
      sql: {select count from stockpiles where power = 'NATO' and weapon = 'standard': 1}
---
title: Retaliation needs a war, which the attack lets a friend declare
variant: coldwar1955
rules:
  - coldwar1955.ruling.second_strike_war
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, Japan]]
  technologies: {NATO: [srbm]}
  units:
    Irkutsk: {Warsaw Pact: 1 rocket artillery}
    Vladivostok: {Warsaw Pact: 1 bomber}
    Hong Kong: {NATO: 1 rocket artillery}
steps:
  - nuke: [1 bomber, Vladivostok, Japan]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - {declare_war: China, refused: coldwar1955.secondstrike.declare_war}
  - {nuke: [1 air base, France, East Germany], refused: coldwar1955.war.needed_to_attack}
  - declare_war: Warsaw Pact
  - nuke: [1 air base, France, East Germany]
  - expect:
      sql: {select provoked from declarations where power = 'NATO': true, select count from stockpiles where power = 'NATO' and weapon = 'standard': 3}
---
title: A nuclear attack on ships counts as one on their power's land
variant: coldwar1955
rules:
  - coldwar1955.ruling.second_strike_war
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    NA-8: {NATO: 1 destroyer}
    France: {NATO: 1 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, NA-8]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - reinforce: [1 infantry, France, West Germany]
  - expect: {units: {West Germany: {NATO: 1 infantry}}}
---
title: Bombers strike back by the combat rules, and then land
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.bombers
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    France: {NATO: 2 bomber}
    Western United States: {NATO: 1 bomber}
    Bavaria: {Warsaw Pact: 9 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - {nuke: [1 bomber, Western United States, Moscow], refused: true}
  - nuke: [2 bomber, France, Bavaria]
  - dice: 555555555555555 44 5555555555555 444 555555555555
    skip_to: noncombat_move
    expect:
      has: {Bavaria: {Warsaw Pact: 4 infantry}}
      sql: {select count from stockpiles where power = 'NATO' and weapon = 'standard': 2}
  - skip_to: mobilize
    expect:
      units: {Bavaria: {Warsaw Pact: 4 infantry}}
      sql: {select sum(count) from units where unit = 'bomber': 3}
---
title: Escorts go only with bombers, by any route, and never fire at the surface
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.escorts
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    France: {NATO: '1 bomber, 1 tank'}
    United Kingdom: {NATO: 2 attack aircraft}
    Bavaria: {Warsaw Pact: 9 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - {escort: [2 attack aircraft, United Kingdom, Bavaria], refused: coldwar1955.secondstrike.escorts}
  - nuke: [1 bomber, France, Bavaria]
  - {escort: [1 tank, France, Bavaria], refused: coldwar1955.secondstrike.escorts}
  - escort: [2 attack aircraft, United Kingdom, Bavaria]
  - dice: 555555555555555 44 5555555555555
    skip_to: noncombat_move
    expect: {has: {Bavaria: {Warsaw Pact: 7 infantry}}}
---
title: An escort fights in the air and is lost in the bomber's place
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.escorts
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    France: {NATO: '1 bomber, 1 fighter'}
    Bavaria: {Warsaw Pact: '1 fighter, 3 infantry'}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - nuke: [1 bomber, France, Bavaria]
  - escort: [1 fighter, France, Bavaria]
  - dice: 555555555555555 6 6 44 5555555555555
    skip_to: noncombat_move
    expect:
      has: {Bavaria: {Warsaw Pact: '1 infantry, 0 fighter'}}
      sql: {'select count(*) from units where unit = ''fighter'' and power in (''NATO'', ''Warsaw Pact'')': 0}
---
title: Six groups a turn, each one source and one target, by any routes
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.groups
  - coldwar1955.ruling.second_strike_order
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 2 rocket artillery}
    France: {NATO: '9 infantry, 1 tank'}
    Southern France: {NATO: 3 infantry}
    Low Countries: {NATO: 1 rocket artillery}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - reinforce: [1 infantry, France, West Germany]
  - reinforce: [1 infantry, France, Low Countries]
  - reinforce: [1 infantry, France, Normandy]
  - reinforce: [1 infantry, France, Southern France]
  - reinforce: [1 infantry, Southern France, France]
  - counter_attack: [1 infantry, France, Bavaria]
  - {reinforce: [1 infantry, Southern France, Normandy], refused: coldwar1955.secondstrike.groups}
  - reinforce: [1 tank, France, West Germany, Low Countries]
  - nuke: [1 rocket artillery, Low Countries, Bavaria]
  - {end_phase: null, expect: {question: {kind: second_strike, power: China}}}
  - {end_phase: null, expect: {question: {kind: second_strike, power: Warsaw Pact}}}
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - {reinforce: [1 infantry, Southern France, Normandy], refused: coldwar1955.secondstrike.groups}
  - expect: {units: {West Germany: {NATO: '1 infantry, 1 tank'}}}
---
title: No group starts in or crosses a space under attack or fire
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.pinned
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: '2 rocket artillery, 1 tank'}
    West Germany: {NATO: 2 infantry}
    Low Countries: {NATO: 1 infantry}
    France: {NATO: '1 tank, 1 fighter'}
    Normandy: {NATO: 1 infantry}
steps:
  - shell: [1 rocket artillery, East Germany, Low Countries]
  - move: [1 tank, East Germany, West Germany]
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - {reinforce: [1 infantry, West Germany, France], refused: coldwar1955.secondstrike.pinned}
  - {reinforce: [1 infantry, Low Countries, France], refused: coldwar1955.secondstrike.pinned}
  - {counter_attack: [1 tank, France, Bavaria], refused: coldwar1955.secondstrike.pinned}
  - {reinforce: [1 fighter, France, Normandy, Low Countries], refused: coldwar1955.secondstrike.pinned}
  - reinforce: [1 infantry, Normandy, West Germany, Low Countries]
    refused: coldwar1955.secondstrike.pinned
  - reinforce: [1 infantry, Normandy, West Germany]
  - expect: {has: {West Germany: {NATO: 3 infantry}}}
---
title: Reinforcements move by the noncombat rules and roll as defenders
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.reinforce
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 1 tank'}
    France: {NATO: '1 infantry, 1 aaa'}
steps:
  - move: [1 tank, East Germany, West Germany]
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - {reinforce: [1 infantry, France, Bavaria], refused: coldwar1955.secondstrike.reinforce}
  - reinforce: [1 aaa, France, Normandy]
  - reinforce: [1 infantry, France, West Germany]
  - dice: 555555555555555 4 2
    skip_to: noncombat_move
    expect: {units: {West Germany: {NATO: 1 infantry}}, owners: {West Germany: NATO}}
---
title: Reinforcements come by transport or bomber
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.reinforce
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    United Kingdom: {NATO: '3 infantry, 1 bomber'}
    NA-9: {NATO: 1 transport}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - reinforce: {units: 2 infantry, source: United Kingdom, target: Low Countries, by: sea}
  - reinforce: {units: 1 infantry, source: United Kingdom, target: France, by: air}
  - dice: '555555555555555'
    skip_to: noncombat_move
    expect:
      units: {Low Countries: {NATO: 2 infantry}, France: {NATO: '1 infantry, 1 bomber'}, United Kingdom: null}
---
title: Troops flown into an invaded territory defend it
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.reinforce
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 1 tank'}
    United Kingdom: {NATO: '1 infantry, 1 bomber'}
steps:
  - move: [1 tank, East Germany, West Germany]
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - reinforce: {units: 1 infantry, source: United Kingdom, target: West Germany, by: air}
  - dice: 555555555555555 4 2
    skip_to: noncombat_move
    expect:
      has: {West Germany: {Warsaw Pact: 0 tank, NATO: 1 infantry}}
      owners: {West Germany: NATO}
---
title: A fighter flies from a carrier to reinforce, and its fellow stays aboard
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.reinforce
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    NA-9: {NATO: '1 carrier, 2 fighter'}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - reinforce: [1 fighter, NA-9, France]
  - reinforce: [1 carrier, NA-9, NA-12]
  - dice: '555555555555555'
    skip_to: noncombat_move
    expect: {units: {France: {NATO: 1 fighter}, NA-9: null, NA-12: {NATO: '1 carrier, 1 fighter'}}}
---
title: Ships reinforce a sea zone under attack, and cannot counter-attack it
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.reinforce
  - coldwar1955.ruling.second_strike_battles
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    NA-6: {Warsaw Pact: 1 destroyer}
    NA-5: {NATO: 1 transport}
    NA-4: {NATO: 1 carrier}
steps:
  - move: [1 destroyer, NA-6, NA-5]
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - {counter_attack: [1 carrier, NA-4, NA-5], refused: coldwar1955.secondstrike.counter_attack}
  - reinforce: [1 carrier, NA-4, NA-5]
  - dice: 555555555555555 3 2
    skip_to: noncombat_move
    expect: {units: {NA-5: {NATO: '1 transport, 1 carrier'}}}
---
title: No reinforcing a space that is only under fire, or that one attacks
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.reinforce_limits
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: '2 rocket artillery, 1 tank'}
    France: {NATO: 3 infantry}
    NA-4: {NATO: 2 destroyer}
    NA-5: {Warsaw Pact: 1 submarine}
steps:
  - shell: [1 rocket artillery, East Germany, Low Countries]
  - move: [1 tank, East Germany, West Germany]
  - nuke: [1 rocket artillery, East Germany, West Germany]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - reinforce: [1 infantry, France, Low Countries]
    refused: coldwar1955.secondstrike.reinforce_limits
  - reinforce: [1 infantry, France, West Germany]
  - counter_attack: [1 destroyer, NA-4, NA-5]
  - {reinforce: [1 destroyer, NA-4, NA-5], refused: coldwar1955.secondstrike.reinforce_limits}
---
title: Counter-attackers blitz, roll as attackers and capture
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.counter_attack
  - coldwar1955.ruling.second_strike_battles
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 1 tank'}
    West Germany: {NATO: '2 tank, 1 infantry'}
    Czechoslovakia: {Warsaw Pact: 1 infantry}
    France: {NATO: 1 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - counter_attack: [1 infantry, West Germany, France]
    refused: coldwar1955.secondstrike.counter_attack
  - counter_attack: [1 tank, West Germany, Czechoslovakia, Bavaria]
  - dice: 555555555555555 3 3
    skip_to: noncombat_move
    expect: {owners: {Bavaria: NATO, Czechoslovakia: NATO}, units: {Czechoslovakia: {NATO: 1 tank}}}
---
title: One's own invaded territory cannot be counter-attacked
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.counter_attack
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: '1 rocket artillery, 1 tank'}
    France: {NATO: 1 infantry}
steps:
  - move: [1 tank, East Germany, West Germany]
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - counter_attack: [1 infantry, France, West Germany]
    refused: coldwar1955.secondstrike.counter_attack
---
title: Counter-attackers land from the sea and drop from the air
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.counter_attack
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Scotland: {NATO: 2 infantry}
    United Kingdom: {NATO: '1 infantry, 1 bomber'}
    NA-4: {NATO: 1 transport}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - counter_attack: {units: 2 infantry, source: Scotland, target: Murmansk, by: sea}
  - counter_attack: {units: 1 infantry, source: United Kingdom, target: Bavaria, by: air}
  - dice: '555555555555555'
    skip_to: noncombat_move
    expect: {owners: {Murmansk: NATO, Bavaria: NATO}}
---
title: A counter-attack cancels the rocket's fire, and it fights
variant: coldwar1955
rules:
  - coldwar1955.longrange.interrupted
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    West Germany: {NATO: 1 infantry}
    Denmark: {NATO: 2 infantry}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - counter_attack: [1 infantry, West Germany, East Germany]
  - dice: 2 3
    skip_to: noncombat_move
    expect:
      units: {Denmark: {NATO: 2 infantry}, East Germany: {Warsaw Pact: 1 rocket artillery}}
      sql: {select count from stockpiles where power = 'Warsaw Pact' and weapon = 'standard': 4, 'select space, weapon, turns_left from fallout': []}
---
title: A friend answers each attack once, and gets no groups
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.friend_attacked
  - coldwar1955.ruling.second_strike_order
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [China, NATO]]
  technologies: {China: [atomic_pile, standard_nuclear_weapon]}
  units:
    West Germany: {NATO: 2 rocket artillery}
    Kwangtung: {China: '3 rocket artillery, 1 bomber, 1 fighter, 1 infantry'}
steps:
  - edit.stockpile: [China, standard, 5]
  - nuke: [2 rocket artillery, West Germany, Bavaria]
  - {end_phase: null, expect: {question: {kind: second_strike, power: China}}}
  - {reinforce: [1 infantry, Kwangtung, Hunan], refused: coldwar1955.secondstrike.groups}
  - nuke: [3 rocket artillery, Kwangtung, Hong Kong]
    refused: coldwar1955.secondstrike.friend_attacked
  - nuke: [1 rocket artillery, Kwangtung, Hong Kong]
  - nuke: [1 bomber, Kwangtung, Hong Kong]
  - escort: [1 fighter, Kwangtung, Hong Kong]
  - nuke: [1 rocket artillery, Kwangtung, Hong Kong]
    refused: coldwar1955.secondstrike.friend_attacked
  - end_phase: null
    expect:
      question: {kind: second_strike, power: Warsaw Pact}
      sql: {select count from stockpiles where power = 'China' and weapon = 'standard': 3}
---
title: What has moved or fired does neither again, and a pass holds until a fresh trigger
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.once_per_turn
  - coldwar1955.secondstrike.chain
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [srbm]}
  units:
    East Germany: {Warsaw Pact: 2 rocket artillery}
    Leningrad: {Warsaw Pact: 1 bomber}
    France: {NATO: 2 rocket artillery}
    Normandy: {NATO: 1 rocket artillery}
steps:
  - move: [1 bomber, Leningrad, West Germany]
  - nuke: [1 air base, East Germany, Denmark]
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - reinforce: [1 rocket artillery, Normandy, Low Countries]
  - nuke: [1 rocket artillery, Low Countries, Bavaria]
    refused: coldwar1955.secondstrike.once_per_turn
  - reinforce: [1 rocket artillery, Low Countries, France]
    refused: coldwar1955.secondstrike.once_per_turn
  - nuke: [2 rocket artillery, France, Bavaria]
  - reinforce: [1 rocket artillery, France, Normandy]
    refused: coldwar1955.secondstrike.once_per_turn
  - {end_phase: null, expect: {question: {kind: second_strike, power: China}}}
  - {end_phase: null, expect: {question: {kind: second_strike, power: Warsaw Pact}}}
  - {nuke: [1 air base, East Germany, Denmark], refused: coldwar1955.secondstrike.once_per_turn}
  - {nuke: [1 bomber, West Germany, Denmark], refused: coldwar1955.secondstrike.once_per_turn}
  - nuke: [2 rocket artillery, East Germany, Denmark]
    refused: coldwar1955.secondstrike.once_per_turn
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
---
title: The phase ends when all have passed
variant: coldwar1955
rules:
  - coldwar1955.secondstrike.chain
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 rocket artillery}
    Low Countries: {NATO: 1 rocket artillery}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - nuke: [1 rocket artillery, Low Countries, Bavaria]
  - {end_phase: null, expect: {question: {kind: second_strike, power: China}}}
  - {end_phase: null, expect: {question: {kind: second_strike, power: Warsaw Pact}}}
  - {dice: 555555555555555 555555555555555, end_phase: null, expect: {phase: noncombat_move}}
---
title: An invasion alone grants no groups
variant: coldwar1955
rules:
  - coldwar1955.ruling.second_strike_trigger
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 tank}
    France: {NATO: 1 infantry}
    Low Countries: {NATO: 1 rocket artillery}
steps:
  - move: [1 tank, East Germany, West Germany]
  - {end_phase: null, expect: {phase: noncombat_move, owners: {West Germany: Warsaw Pact}}}
---
title: With the option, any attack grants groups, but no nuclear reply
variant: coldwar1955
rules:
  - coldwar1955.ruling.second_strike_trigger
options: {event_cards: false, any_attack_grants_groups: true}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    East Germany: {Warsaw Pact: 1 tank}
    France: {NATO: 1 infantry}
    Low Countries: {NATO: 1 rocket artillery}
steps:
  - move: [1 tank, East Germany, West Germany]
  - {end_phase: null, expect: {question: {kind: second_strike, power: NATO}}}
  - {nuke: [1 rocket artillery, Low Countries, Bavaria], refused: coldwar1955.secondstrike.window}
  - reinforce: [1 infantry, France, West Germany]
  - {dice: 4 2, skip_to: noncombat_move, expect: {owners: {West Germany: NATO}}}
