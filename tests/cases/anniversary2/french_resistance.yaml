title: The first capture of France raises four French, the Legion and two Vichy infantry
variant: anniversary2
rules:
  - anniversary2.french.army
  - anniversary2.french.legion
  - anniversary2.french.control
  - anniversary2.french.vichy
  - anniversary2.ruling.french_owner
  - anniversary2.ruling.vichy_place
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  owners: {Northwestern Europe: US}
  units: {Northwestern Europe: {US: 1 infantry}}
steps:
  - move: [1 infantry, Northwestern Europe, France]
  - end_phase:
    expect:
      owners: {France: US}
      units: {France: {US: 1 infantry, UK: 4 infantry}}
      question: {kind: legion, power: UK, options: [French Equatorial Africa, French West Africa]}
  - answer: French West Africa
    expect:
      units: {French West Africa: {UK: 1 infantry}}
      question: {kind: vichy, power: Germany, options: [Germany, Italy]}
  - answer: Italy
    expect: {units: {Italy: {Germany: 2 infantry}}}
  - edit.turn: [UK, noncombat_move]
  - move: ["4 infantry [French]", France, Northwestern Europe]
  - edit.turn: [Germany, combat_move]
  - edit.remove: [1 infantry, France, US]
  - move: ["1 infantry [Vichy]", Italy, France]
  - end_phase:
    expect: {owners: {France: Germany}}
  - edit.clear: France
  - edit.turn: [UK, combat_move]
  - move: [1 infantry, Northwestern Europe, France]
  - end_phase:
    note: None of it happens twice.
    expect: {phase: noncombat_move, units: {France: {UK: 1 infantry}}}
---
title: The French do not move in the turn they appear, and without an Axis border there is no Vichy
variant: anniversary2
rules: [anniversary2.ruling.french_owner, anniversary2.ruling.vichy_place]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Northwestern Europe: UK, Germany: USSR, Italy: US}
  units: {Northwestern Europe: {UK: 1 tank}}
steps:
  - move: [1 tank, Northwestern Europe, France]
  - end_phase
  - answer:
    expect: {phase: noncombat_move, not_in_log: Vichy}
  - move: [1 infantry, France, Germany]
    refused: anniversary2.base.land_air_moves
---
title: The Legion attacks at once, cannot retreat, and takes the colony for the UK
variant: anniversary2
rules: [anniversary2.french.legion_battle, anniversary2.ruling.french_legion]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  owners: {Northwestern Europe: USSR, French West Africa: Italy}
  units: {Northwestern Europe: {USSR: 1 infantry}, French West Africa: {Italy: 1 infantry}}
steps:
  - move: [1 infantry, Northwestern Europe, France]
  - end_phase
  - answer: French West Africa
    dice: 2 6  1 6
    expect: {owners: {French West Africa: UK}, units: {French West Africa: {UK: 1 infantry}}, question: vichy}
  - answer:
    expect: {question: {kind: noncombat_move, power: USSR}}
---
title: With no British territory in Africa there is no Legion
variant: anniversary2
rules: [anniversary2.french.legion, anniversary2.ruling.french_legion]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners:
    Northwestern Europe: UK
    Egypt: US
    Sudan: Italy
    Italian Africa: Italy
    French West Africa: Italy
    French Equatorial Africa: Italy
    Belgian Congo: Italy
    Rhodesia: Italy
    South Africa: Italy
    Madagascar: Italy
  units: {Northwestern Europe: {UK: 2 tanks}}
steps:
  - move: [1 tank, Northwestern Europe, France]
  - end_phase:
    expect: {question: vichy}
  - undo
  - edit.owner: [Madagascar, UK]
  - end_phase
  - answer: French West Africa
    expect: {owners: {French West Africa: UK}}
---
title: With the option off, France is taken like any territory
variant: anniversary2
options: {french_resistance: false}
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Northwestern Europe: UK}
  units: {Northwestern Europe: {UK: 1 tank}}
steps:
  - move: [1 tank, Northwestern Europe, France]
  - end_phase:
    expect: {phase: noncombat_move, units: {France: {UK: 1 tank}}}
