title: The sea battle comes first, transports included, and its ships and aircraft do not help ashore
variant: lhtr
rules:
  - lhtr.amphib.sea_first
  - lhtr.amphib.must_land
  - lhtr.amphib.air_assignment
  - lhtr.amphib.bombard_clear_zone
  - lhtr.ruling.bombard_zone
  - lhtr.combat.order
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: "1 infantry, 2 fighters"}
    sz2: {UK: "2 transports, 1 battleship"}
    sz3: {Germany: 1 destroyer}
    Norway: {Germany: 1 infantry}
steps:
  - move: [1 infantry, United Kingdom, sz2]
  - move: ["2 transports, 1 battleship", sz2, sz3]
  - move: [1 infantry, sz3, Norway]
  - move: [1 fighter, United Kingdom, sz3]
  - move: [1 fighter, United Kingdom, Norway]
  - dice: 3  6  3
    end_phase:
    expect: {question: {kind: casualties, space: sz3}}
  - dice: 6  6  6
    answer: 1 transport [empty]
    expect:
      question: {kind: retreat, space: Norway}
      units:
        Norway: {UK: "1 infantry, 1 fighter", Germany: 1 infantry}
        sz3: {UK: "1 transport, 1 battleship, 1 fighter"}
---
title: Troops land once the last defender has submerged, with no bombardment
variant: lhtr
rules: [lhtr.amphib.sea_first, lhtr.amphib.bombard_clear_zone]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz2: {UK: "1 transport, 1 battleship, 1 tank"}
    sz3: {Germany: 1 submarine}
    Norway: {Germany: 1 infantry}
steps:
  - move: ["1 transport, 1 battleship", sz2, sz3]
  - move: [1 tank, sz3, Norway]
  - dice: 6  6
    end_phase:
  - answer: press on
  - dice: 3  6
    answer: 1 submarine
    expect: {owners: {Norway: UK}, units: {sz3: {UK: "1 transport, 1 battleship", Germany: 1 submarine}}}
---
title: Cargo enters a hostile territory only by an assault named in the combat move
variant: lhtr
rules: [lhtr.amphib.declare]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz3: {UK: "1 transport, 2 infantry"}, United Kingdom: {UK: 1 infantry}}
steps:
  - land: [1 infantry, United Kingdom, Belorussia]
    refused: lhtr.amphib.declare
  - end_phase
  - move: [1 infantry, sz3, Norway]
    refused: lhtr.noncombat.land
---
title: One unit from the sea keeps all troops from retreating, but the aircraft may leave together
variant: lhtr
rules: [lhtr.amphib.no_land_retreat, lhtr.amphib.air_withdraw]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz3: {UK: "1 transport, 1 infantry"}
    Karelia: {UK: "1 tank, 2 fighters"}
    Norway: {Germany: 1 infantry}
steps:
  - move: [1 infantry, sz3, Norway]
  - move: ["1 tank, 2 fighters", Karelia, Norway]
  - dice: 6  6 6 6  2
    end_phase:
  - answer: 1 infantry
    expect: {question: {kind: retreat, options: [press on, withdraw aircraft]}}
  - dice: 6  6  3  6
    answer: withdraw aircraft
    expect: {phase: noncombat_move, owners: {Norway: UK}, units: {Norway: {UK: "1 tank, 2 fighters"}}}
---
title: If the transport sinks, the overland force fights one cycle and may then retreat
variant: lhtr
rules: [lhtr.amphib.failed_landing]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz2: {UK: "1 transport, 1 infantry"}
    sz3: {Germany: 1 destroyer}
    Karelia: {UK: 1 tank}
    Norway: {Germany: 1 infantry}
steps:
  - move: [1 transport, sz2, sz3]
  - move: [1 infantry, sz3, Norway]
  - move: [1 tank, Karelia, Norway]
  - dice: 3  6  6
    end_phase:
    expect:
      question: {kind: retreat, options: [press on, retreat to Karelia S.S.R.]}
      units: {Norway: {UK: 1 tank, Germany: 1 infantry}}
---
title: If the fleet withdraws, aircraft sent against the beach still fight one cycle
variant: lhtr
rules: [lhtr.amphib.failed_landing]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz2: {UK: "1 transport, 1 infantry"}
    sz3: {Germany: 1 destroyer}
    United Kingdom: {UK: 1 fighter}
    Norway: {Germany: 1 infantry}
steps:
  - move: [1 transport, sz2, sz3]
  - move: [1 infantry, sz3, Norway]
  - move: [1 fighter, United Kingdom, Norway]
  - dice: 6
    end_phase:
  - dice: 6  2
    answer: retreat to sz2
    expect: {units: {Norway: {Germany: 1 infantry}, sz2: {UK: "1 transport, 1 infantry"}}}
---
title: Every battleship bombards at 4 however few land, once, and its victims never fire
variant: lhtr
rules: [lhtr.amphib.bombard, lhtr.combat.opening_casualties, lhtr.combat.opening_once]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz2: {UK: "1 transport, 1 infantry, 3 battleships"}, Norway: {Germany: "2 infantry, 1 tank"}}
steps:
  - move: ["1 transport, 3 battleships", sz2, sz3]
  - move: [1 infantry, sz3, Norway]
  - dice: 4 4 5
    end_phase:
    expect: {question: {kind: casualties, power: Germany, min: 2}}
  - dice: 6  6  6  2
    answer: 1 infantry, 1 tank
    expect:
      units: {Norway: {Germany: 1 infantry}, sz3: {UK: "1 transport, 3 battleships"}}
      damage: {sz3: {battleship: 0}}
---
title: Only ships in the zone of the landing bombard
variant: lhtr
rules: [lhtr.amphib.bombard]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz3: {UK: "1 transport, 1 infantry"}, sz6: {UK: 1 battleship}, Norway: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, sz3, Norway]
  - dice: 6  2
    end_phase:
    expect: {phase: noncombat_move, units: {Norway: {Germany: 1 infantry}}}
---
title: A battleship supports one of two landings, as its owner picks
variant: lhtr
rules: [lhtr.amphib.bombard_once]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz6: {UK: "2 transports, 2 infantry, 2 tanks, 2 battleships"}
    Norway: {Germany: 1 infantry}
    Western Europe: {Germany: 1 infantry}
steps:
  - move: ["1 infantry, 1 tank", sz6, Norway]
  - move: ["1 infantry, 1 tank", sz6, Western Europe]
  - end_phase
  - answer: Norway
    expect: {question: {kind: bombard, max: 2}}
  - dice: 4
    answer: 1 battleship
    expect: {question: {kind: bombard, max: 1}, owners: {Norway: UK}}
  - dice: 4
    answer: 1 battleship
    expect: {owners: {Western Europe: UK}}
  - move: [1 battleship, sz6, sz3]
    refused: lhtr.noncombat.who
---
title: Bombardment can destroy aircraft
variant: lhtr
rules: [lhtr.ruling.bombard_targets]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz2: {UK: "1 transport, 1 infantry, 1 battleship"}, Norway: {Germany: 1 fighter}}
steps:
  - move: ["1 transport, 1 battleship", sz2, sz3]
  - move: [1 infantry, sz3, Norway]
  - dice: 4
    end_phase:
    expect: {units: {Norway: {UK: 1 infantry}}}
---
title: By option, bombardment spares aircraft
variant: lhtr
rules: [lhtr.ruling.bombard_targets]
options: {bombard_land_only: true}
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz2: {UK: "1 transport, 1 infantry, 2 battleships"}, Norway: {Germany: "1 infantry, 1 fighter"}}
steps:
  - move: ["1 transport, 2 battleships", sz2, sz3]
  - move: [1 infantry, sz3, Norway]
  - dice: 4 4  6  4
    end_phase:
    expect: {units: {Norway: {Germany: 1 fighter}}}
---
title: A loaded transport may stay in a contested zone, fight and land, without bombardment
variant: lhtr
rules: [lhtr.ruling.assault_from_contested, lhtr.amphib.bombard_clear_zone]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz3: {UK: "1 transport, 1 infantry, 1 battleship", Germany: 1 transport}
    Norway: {Germany: 1 infantry}
steps:
  - move: [1 infantry, sz3, Norway]
  - dice: 4  6  1  6
    end_phase:
    expect: {units: {Norway: {UK: 1 infantry}}}
---
title: Troops on an ally's transport land only if their own power clears the zone
variant: lhtr
rules: [lhtr.ruling.assault_from_contested, lhtr.amphib.sea_first]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz3: {US: 1 transport, UK: 1 infantry, Germany: 1 transport}, United Kingdom: {UK: 1 fighter}}
steps:
  - move: [1 infantry, sz3, Norway]
  - end_turn:
    expect: {owners: {Norway: Germany}, has: {sz3: {UK: 1 infantry}}}
  - edit.turn: [UK, combat_move]
  - move: [1 infantry, sz3, Norway]
  - move: [1 fighter, United Kingdom, sz3]
  - dice: 3  6
    end_phase:
    expect: {owners: {Norway: UK}}
---
title: In a landing from two zones, ships bombard from the one that saw no battle
variant: lhtr
rules: [lhtr.amphib.bombard_clear_zone, lhtr.ruling.bombard_zone]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz2: {UK: "1 transport, 1 infantry, 1 battleship"}
    sz7: {UK: "1 transport, 1 infantry, 1 battleship"}
    sz6: {Germany: 1 transport}
    Norway: {Germany: 2 infantry}
steps:
  - move: ["1 transport, 1 battleship", sz2, sz3]
  - move: [1 infantry, sz3, Norway]
  - move: ["1 transport, 1 battleship", sz7, sz6]
  - move: [1 infantry, sz6, Norway]
  - dice: 4  6  4  1 6  6
    end_phase:
    expect: {units: {Norway: {UK: 2 infantry}}}
