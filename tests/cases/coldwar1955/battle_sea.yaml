title: Ships hit on their values, and heavy ships take two hits
variant: coldwar1955
rules: [coldwar1955.units.stats, coldwar1955.combat.two_hit_units]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    SA-5: {Warsaw Pact: '2 destroyers, 2 light cruisers, 2 heavy cruisers, 1 carrier'}
    SA-2: {NATO: '2 destroyers, 2 light cruisers, 2 heavy cruisers, 2 carriers'}
steps:
  - move: ['2 destroyers, 2 light cruisers, 2 heavy cruisers, 1 carrier', SA-5, SA-2]
  - dice: 2 3  3 4  4 5
    end_phase:
    expect: {question: {kind: casualties, power: NATO, max: 3}}
  - dice: 2 3  2 3  3 4  4 5
    answer: '2 heavy cruisers [undamaged], 1 heavy cruiser [damaged]'
    expect: {question: {kind: casualties, power: Warsaw Pact, max: 4}}
  - answer: '1 carrier [undamaged], 1 heavy cruiser [undamaged], 2 destroyers'
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      has:
        SA-2:
          NATO: '1 heavy cruiser [damaged], 0 heavy cruiser [undamaged]'
          Warsaw Pact: '1 carrier [damaged], 2 heavy cruisers'
  - answer: retreat to SA-5
  - expect:
      phase: noncombat_move
      has: {SA-2: {NATO: '1 heavy cruiser [damaged]'}, SA-5: {Warsaw Pact: '1 carrier [damaged]'}}
---
title: Ships aim at aircraft or at ships, each with the value for it
variant: coldwar1955
rules: [coldwar1955.combat.choose_targets, coldwar1955.units.stats]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact}
  units:
    SA-5: {Warsaw Pact: 1 destroyer}
    French West Africa: {Warsaw Pact: 2 fighters}
    SA-2: {NATO: '2 destroyers, 1 light cruiser, 1 heavy cruiser, 1 carrier, 1 transport'}
steps:
  - move: [1 destroyer, SA-5, SA-2]
  - move: [2 fighters, French West Africa, SA-2]
  - end_phase:
    expect:
      question: {kind: targets, power: NATO, options: {destroyer: 2, light cruiser: 1, heavy cruiser: 1, carrier: 1}}
  - dice: 2 2 3 2  2 2 3  3
    answer: '1 destroyer, 1 light cruiser, 1 heavy cruiser, 1 carrier'
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      units:
        SA-2:
          Warsaw Pact: '1 destroyer, 1 fighter'
          NATO: '2 destroyers, 1 light cruiser, 1 heavy cruiser, 1 carrier, 1 transport'
      sql:
        SELECT label FROM rolls:
          - 1 heavy cruiser at 1
          - 1 carrier at 1
          - 1 destroyer at 2
          - 1 light cruiser at 2
          - 2 fighters at 1
          - 1 destroyer at 2
          - 1 destroyer at 2
---
title: Submarines declare before any dice, both sides strike, and victims leave before the rest fire
variant: coldwar1955
rules:
  - coldwar1955.combat.submarine_choice
  - coldwar1955.combat.surprise_strike
  - coldwar1955.ruling.defending_strike_hits
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: '2 submarines, 2 light cruisers'}, SA-2: {NATO: '2 submarines, 1 light cruiser'}}
steps:
  - move: ['2 submarines, 2 light cruisers', SA-5, SA-2]
  - end_phase:
    expect: {question: {kind: submerge, power: Warsaw Pact, max: 2}}
  - answer: none
    expect: {question: {kind: submerge, power: NATO, max: 2}}
  - dice: 2 3
    answer: none
    expect: {question: {kind: casualties, power: NATO, max: 1}}
  - dice: 1 2
    answer: 1 submarine
    expect: {question: {kind: casualties, power: Warsaw Pact, max: 1}}
  - dice: 4  4
    answer: 1 light cruiser
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      units: {SA-2: {Warsaw Pact: '2 submarines, 1 light cruiser', NATO: '1 submarine, 1 light cruiser'}}
---
title: Each destroyer pins two submarines, which fire with the rest
variant: coldwar1955
rules: [coldwar1955.combat.destroyers_pin]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: 4 submarines}, SA-2: {NATO: '1 destroyer, 1 light cruiser'}}
steps:
  - move: [4 submarines, SA-5, SA-2]
  - end_phase:
    expect: {question: {kind: submerge, power: Warsaw Pact, max: 2}}
  - dice: 3  3 3  3 4
    answer: 1 submarine
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      sql:
        'SELECT purpose, label FROM rolls WHERE role = ''attacker''':
          - [attacker_submarines, 1 submarine at 2]
          - [attacker, 2 submarines at 2]
---
title: A submerged submarine is safe for the round and may surface in the next
variant: coldwar1955
rules: [coldwar1955.combat.submerged]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: 2 light cruisers}, SA-2: {NATO: '1 submarine, 1 heavy cruiser'}}
steps:
  - move: [2 light cruisers, SA-5, SA-2]
  - end_phase
  - dice: 3 4  5
    answer: all
    expect:
      question: {kind: retreat, power: Warsaw Pact}
      has: {SA-2: {NATO: '1 submarine, 1 heavy cruiser [damaged]'}}
  - answer: press on
    expect: {question: {kind: submerge, power: NATO}}
  - dice: 1  3
    answer: none
    expect:
      units: {SA-2: {Warsaw Pact: 1 light cruiser, NATO: '1 submarine, 1 heavy cruiser'}}
      question: {kind: casualties, power: NATO}
---
title: The battle ends when only submerged submarines are left
variant: coldwar1955
rules: [coldwar1955.ruling.endless_battles, coldwar1955.combat.submerged]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: 2 light cruisers}, SA-2: {NATO: '1 submarine, 1 destroyer'}}
steps:
  - move: [2 light cruisers, SA-5, SA-2]
  - end_phase
  - dice: 3 3  3
    answer: all
    expect: {question: {kind: retreat, default: stay}}
  - answer: stay
    expect: {phase: noncombat_move, units: {SA-2: {Warsaw Pact: 2 light cruisers, NATO: 1 submarine}}}
---
title: A destroyer forces a submerged submarine up
variant: coldwar1955
rules: [coldwar1955.combat.submerged, coldwar1955.ruling.endless_battles]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: '1 destroyer, 1 light cruiser'}, SA-2: {NATO: 3 submarines}}
steps:
  - move: ['1 destroyer, 1 light cruiser', SA-5, SA-2]
  - end_phase
  - dice: 2 3  2 2
    answer: 1 submarine
    expect: {question: {kind: retreat, power: Warsaw Pact}}
  - dice: 3 3  2
    answer: press on
    expect: {units: {SA-2: {Warsaw Pact: '1 destroyer, 1 light cruiser'}}}
---
title: Fighters cannot hit submarines, and attack aircraft need no destroyer
variant: coldwar1955
rules: [coldwar1955.combat.aircraft_vs_submarines, coldwar1955.ruling.mixed_hits]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact}
  units: {French West Africa: {Warsaw Pact: '3 fighters, 1 attack aircraft'}, SA-2: {NATO: '3 submarines, 1 carrier'}}
steps:
  - move: ['3 fighters, 1 attack aircraft', French West Africa, SA-2]
  - end_phase
  - dice: 2  1 1 1 4
    answer: none
    expect: {units: {SA-2: {Warsaw Pact: '3 fighters, 1 attack aircraft', NATO: 2 submarines}}}
---
title: Bombs can hit submarines
variant: coldwar1955
rules: [coldwar1955.combat.aircraft_vs_submarines]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact}
  units: {French West Africa: {Warsaw Pact: 1 bomber}, SA-2: {NATO: '3 submarines, 1 destroyer'}}
steps:
  - move: [1 bomber, French West Africa, SA-2]
  - end_phase
  - dice: 3  6 6 6 6
    answer: none
    expect: {units: {SA-2: {Warsaw Pact: 1 bomber}}}
---
title: Transports may be lost first, and those left alone are destroyed at once
variant: coldwar1955
rules: [coldwar1955.transport.any_casualty, coldwar1955.transport.defenceless]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: 1 light cruiser}, SA-2: {NATO: '1 destroyer, 4 transports'}}
steps:
  - move: [1 light cruiser, SA-5, SA-2]
  - dice: '3'
    end_phase:
  - dice: '3'
    answer: 1 transport
    expect: {units: {SA-2: {Warsaw Pact: 1 light cruiser, NATO: '1 destroyer, 3 transports'}}}
  - dice: '3'
    answer: press on
  - dice: '3'
    answer: 1 destroyer
    expect: {phase: noncombat_move, units: {SA-2: {Warsaw Pact: 1 light cruiser}}}
---
title: Attacking transports left alone are lost unless they retreat
variant: coldwar1955
rules: [coldwar1955.transport.defenceless]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: '1 destroyer, 2 transports'}, SA-2: {NATO: 1 destroyer}}
steps:
  - move: ['1 destroyer, 2 transports', SA-5, SA-2]
  - dice: 3  2
    end_phase:
  - answer: 1 destroyer
    expect: {question: {kind: retreat, default: retreat to SA-5}}
  - answer: press on
    expect: {phase: noncombat_move, units: {SA-2: {NATO: 1 destroyer}}}
---
title: When neither side can hurt the other the attacker stays or retreats
variant: coldwar1955
rules: [coldwar1955.combat.stalemate]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: '1 destroyer, 1 transport'}, SA-2: {NATO: '1 destroyer, 1 transport'}}
steps:
  - move: ['1 destroyer, 1 transport', SA-5, SA-2]
  - dice: '2'
    end_phase:
  - dice: '2'
    answer: 1 destroyer
  - answer: 1 destroyer
    expect: {question: {kind: retreat, power: Warsaw Pact, default: stay}}
  - answer: stay
    expect: {phase: noncombat_move, units: {SA-2: {Warsaw Pact: 1 transport, NATO: 1 transport}}}
  - undo
  - answer: retreat to SA-5
    expect: {units: {SA-5: {Warsaw Pact: 1 transport}}}
---
title: Ships do not retreat into a zone that held enemy warships when the turn opened
variant: coldwar1955
rules: [coldwar1955.combat.retreat_surface]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: '1 light cruiser, 1 destroyer'}, SA-2: {NATO: 1 destroyer}, SA-4: {NATO: 1 destroyer}}
steps:
  - move: [1 light cruiser, SA-5, SA-2]
  - move: [1 destroyer, SA-5, SA-4]
  - end_phase
  - dice: 2 3  4 3
    answer: SA-4
    expect: {question: {kind: retreat, space: SA-2}}
  - answer: retreat to SA-4
    refused: coldwar1955.combat.retreat_surface
  - answer: retreat to SA-1
    expect: {units: {SA-1: {Warsaw Pact: 1 light cruiser}}}
---
title: Carrier aircraft all scramble at once, and those left aboard sink with the ship
variant: coldwar1955
rules: [coldwar1955.combat.scramble_carrier]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: 8 heavy cruisers}, SA-2: {NATO: '4 carriers, 8 fighters'}}
steps:
  - move: [8 heavy cruisers, SA-5, SA-2]
  - end_phase:
    expect: {question: {kind: scramble, power: NATO, max: 8}}
  - answer: 7 fighters
  - dice: 4 4 4 4 4 4 4 4  2 2 2 2 2 2 2  3 3 3 3
    answer: none
    expect: {units: {SA-2: {Warsaw Pact: 8 heavy cruisers, NATO: 7 fighters}}}
---
title: Aircraft left aboard are not casualties, and a damaged carrier scrambles none
variant: coldwar1955
rules: [coldwar1955.combat.scramble_carrier]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: 1 heavy cruiser}, SA-2: {NATO: '1 carrier, 2 fighters'}}
steps:
  - move: [1 heavy cruiser, SA-5, SA-2]
  - end_phase
  - dice: 4  3
    answer: none
    expect: {question: {kind: retreat, power: Warsaw Pact}, has: {SA-2: {NATO: '1 carrier [damaged], 2 fighters'}}}
  - dice: 4  3
    answer: press on
    expect: {units: {SA-2: {Warsaw Pact: 1 heavy cruiser}}}
---
title: Scrambled aircraft return to their carrier
variant: coldwar1955
rules: [coldwar1955.combat.scramble_carrier]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: 1 destroyer}, SA-2: {NATO: '1 carrier, 2 fighters'}}
steps:
  - move: [1 destroyer, SA-5, SA-2]
  - end_phase
  - answer: all
  - dice: 3  1 2 3
    answer: none
    expect: {phase: noncombat_move, has: {SA-2: {NATO: '1 carrier [carrying 2 fighters]'}}}
---
title: A carrier attacks only beside a unit with an attack value
variant: coldwar1955
rules: [coldwar1955.carrier.attack]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-5: {Warsaw Pact: '1 carrier, 1 destroyer'}, SA-2: {NATO: 1 destroyer}}
steps:
  - move: [1 carrier, SA-5, SA-2]
  - end_phase:
    refused: coldwar1955.carrier.attack
  - move: [1 destroyer, SA-5, SA-2]
  - dice: 3  2
    end_phase:
    expect: {question: {kind: casualties, power: Warsaw Pact}}
  - answer: '1 carrier [undamaged]'
    expect: {has: {SA-2: {Warsaw Pact: '1 carrier [damaged], 1 destroyer'}}}
---
title: Guests on an attacking carrier do not fight, and sink with it
variant: coldwar1955
rules: [coldwar1955.carrier.guests]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [China, NATO]]
  units: {SA-5: {Warsaw Pact: '1 carrier, 1 destroyer'}, SA-2: {NATO: 2 heavy cruisers}}
  add: {SA-5: {China: 1 fighter}}
steps:
  - move: ['1 carrier, 1 destroyer', SA-5, SA-2]
  - dice: 3  4 4
    end_phase:
  - answer: '1 carrier [undamaged], 1 carrier [damaged]'
    expect: {units: {SA-2: {Warsaw Pact: 1 destroyer, NATO: 2 heavy cruisers}}}
---
title: Guests fight when their carrier defends
variant: coldwar1955
rules: [coldwar1955.carrier.guests]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[Warsaw Pact, NATO], [China, NATO]]
  units: {SA-5: {NATO: 1 submarine}, SA-2: {Warsaw Pact: 1 carrier, China: 1 attack aircraft}}
steps:
  - move: [1 submarine, SA-5, SA-2]
  - end_phase:
    expect: {question: {kind: scramble, power: China}}
  - answer: all
  - dice: 3  3 4
    answer: none
    expect: {has: {SA-2: {NATO: 0 submarines}}}
---
title: A carrier may be lost although an aircraft needs it to land
variant: coldwar1955
rules: [coldwar1955.air.plan_not_binding_in_battle]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units: {SA-2: {NATO: 2 heavy cruisers}, SA-5: {Warsaw Pact: '1 carrier, 1 destroyer, 1 fighter'}}
steps:
  - move: [1 fighter, SA-5, SA-2, [SA-4, SA-7, SA-5, SA-4, SA-7, SA-4, SA-1]]
  - move: ['1 carrier, 1 destroyer', SA-5, SA-2]
  - end_phase
  - dice: 2 3  4 4
    answer: none
  - answer: '1 carrier [undamaged], 1 carrier [damaged]'
    expect: {units: {SA-2: {Warsaw Pact: '1 destroyer, 1 fighter', NATO: 2 heavy cruisers}}}
---
title: Aircraft and troops ashore take no part in a battle off their coast
variant: coldwar1955
rules: [coldwar1955.air.no_coastal_defence, coldwar1955.units.domains]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  units:
    SA-5: {Warsaw Pact: 1 light cruiser}
    SA-2: {NATO: 1 destroyer}
    French West Africa: {NATO: '2 fighters, 1 tank, 1 air base'}
steps:
  - move: [1 light cruiser, SA-5, SA-2]
  - dice: 3  3
    end_phase:
    expect:
      phase: noncombat_move
      units: {SA-2: {Warsaw Pact: 1 light cruiser}, French West Africa: {NATO: '2 fighters, 1 tank'}}
