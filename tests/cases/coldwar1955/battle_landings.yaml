title: Warships force a sea battle before the landing, with the submarines in it, and assaults come first
variant: coldwar1955
rules: [coldwar1955.amphibious.sea_battle, coldwar1955.amphibious.zone_cleared, coldwar1955.combat.phase_order]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact, Hungary: NATO}
  units:
    French West Africa: {Warsaw Pact: 2 infantry}
    SA-2: {Warsaw Pact: '1 transport, 2 destroyers'}
    SA-3: {NATO: '1 destroyer, 1 submarine'}
    Nigeria: {NATO: 1 infantry}
    Romania: {Warsaw Pact: 1 tank}
    Hungary: {NATO: 1 infantry}
steps:
  - land: [2 infantry, French West Africa, Nigeria]
  - move: [2 destroyers, SA-2, SA-3]
  - move: [1 tank, Romania, Hungary]
  - dice: 2 2  2 3  1 2  3  4 3
    end_phase:
    expect:
      owners: {Nigeria: Warsaw Pact}
      question: {kind: retreat, space: Hungary}
      sql: {SELECT space FROM battles: [SA-3, Nigeria, Hungary]}
---
title: Lone submarines may be ignored, and ships do not fire on the beach
variant: coldwar1955
rules: [coldwar1955.amphibious.sea_battle, coldwar1955.units.domains]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact}
  units:
    French West Africa: {Warsaw Pact: 2 infantry}
    SA-2: {Warsaw Pact: '1 transport, 1 light cruiser'}
    SA-3: {NATO: 1 submarine}
    Nigeria: {NATO: 1 infantry}
steps:
  - land: [2 infantry, French West Africa, Nigeria]
  - move: [1 light cruiser, SA-2, SA-3]
  - end_phase:
    expect: {question: {kind: engage, power: Warsaw Pact}}
  - dice: 1 2  3
    answer: ignore
    expect: {owners: {Nigeria: Warsaw Pact}, has: {SA-3: {NATO: 1 submarine}}}
---
title: When the fleet turns back the overland attackers still fight a round
variant: coldwar1955
rules: [coldwar1955.amphibious.failed_landing, coldwar1955.amphibious.zone_cleared]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact}
  units:
    French West Africa: {Warsaw Pact: '2 infantry, 1 tank'}
    SA-2: {Warsaw Pact: '1 transport, 1 destroyer'}
    SA-3: {NATO: 1 destroyer}
    Nigeria: {NATO: 1 infantry}
steps:
  - land: [2 infantry, French West Africa, Nigeria]
  - move: [1 destroyer, SA-2, SA-3]
  - move: [1 tank, French West Africa, Nigeria]
  - dice: 3  3
    end_phase:
  - dice: 4  3
    answer: retreat to SA-2
    expect: {question: {kind: retreat, space: Nigeria}, units: {Nigeria: {Warsaw Pact: 1 tank, NATO: 1 infantry}}}
---
title: With its troops drowned and no others sent the assault is over
variant: coldwar1955
rules: [coldwar1955.amphibious.failed_landing]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact}
  units:
    French West Africa: {Warsaw Pact: 2 infantry}
    SA-2: {Warsaw Pact: '1 transport, 1 destroyer'}
    SA-3: {NATO: 2 destroyers}
    Nigeria: null
steps:
  - land: [2 infantry, French West Africa, Nigeria]
  - move: [1 destroyer, SA-2, SA-3]
  - dice: 3  2 2
    end_phase:
    expect: {phase: noncombat_move, owners: {Nigeria: NATO}, sql: {SELECT space FROM battles: [SA-3]}}
---
title: Troops do not land while a defending warship is left
variant: coldwar1955
rules: [coldwar1955.amphibious.zone_cleared]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact}
  units:
    French West Africa: {Warsaw Pact: 2 infantry}
    SA-2: {Warsaw Pact: '1 transport, 1 destroyer'}
    SA-3: {NATO: 1 destroyer}
    Nigeria: null
steps:
  - land: [2 infantry, French West Africa, Nigeria]
  - move: [1 destroyer, SA-2, SA-3]
  - dice: 3  3
    end_phase:
  - dice: 3  3
    answer: press on
    expect: {question: {kind: retreat, power: Warsaw Pact}, owners: {Nigeria: NATO}}
  - dice: 2  3
    answer: press on
    expect: {owners: {Nigeria: Warsaw Pact}}
---
title: Seaborne troops stay when the others retreat
variant: coldwar1955
rules: [coldwar1955.amphibious.no_retreat]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact}
  units:
    French West Africa: {Warsaw Pact: '2 infantry, 1 tank'}
    SA-2: {Warsaw Pact: 1 transport}
    SA-3: null
    Nigeria: {NATO: 1 infantry}
steps:
  - land: [2 infantry, French West Africa, Nigeria]
  - move: [1 tank, French West Africa, Nigeria]
  - dice: 2 2 4  3
    end_phase:
  - dice: 2 2  3  1 2  3
    answer: retreat to French West Africa
    expect:
      owners: {Nigeria: Warsaw Pact}
      units: {Nigeria: {Warsaw Pact: 2 infantry}, French West Africa: {Warsaw Pact: 1 tank}}
---
title: Troops that can neither hit scrambled aircraft nor retreat are destroyed
variant: coldwar1955
rules: [coldwar1955.ruling.aircraft_hold_ground]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {French West Africa: Warsaw Pact}
  units:
    French West Africa: {Warsaw Pact: 2 infantry}
    SA-2: {Warsaw Pact: 1 transport}
    SA-3: null
    Nigeria: {NATO: 1 fighter}
steps:
  - land: [2 infantry, French West Africa, Nigeria]
  - end_phase
  - dice: '2'
    answer: all
    expect: {phase: noncombat_move, owners: {Nigeria: NATO}, units: {Nigeria: {NATO: 1 fighter}}}
