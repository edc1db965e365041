title: Only bombers raid, only a complex, and only its gun answers
variant: lhtr
rules: [lhtr.raid.declare, lhtr.raid.damage]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: "3 bombers, 1 fighter"}
    Germany: {Germany: "1 AA gun, 2 fighters, 2 infantry"}
    Western Europe: {Germany: 1 infantry}
    Persia: {UK: 1 bomber}
steps:
  - raid: [1 fighter, United Kingdom, Germany]
    refused: lhtr.raid.declare
  - raid: [1 bomber, United Kingdom, Western Europe]
    refused: lhtr.raid.declare
  - raid: [1 bomber, Persia, Caucasus]
    refused: lhtr.raid.declare
  - raid: [3 bombers, United Kingdom, Germany]
  - dice: 1 2 2  3 5
    end_phase:
    expect:
      treasuries: {Germany: 32, UK: 30}
      has: {Germany: {Germany: "1 complex, 2 fighters, 2 infantry", UK: 2 bombers}}
---
title: Raids and rockets share a cap of the territory's value, for each power's turn
variant: lhtr
rules: [lhtr.raid.cap, lhtr.ruling.cap_per_turn, lhtr.rocket.damage]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  technologies: {UK: [rockets]}
  units: {Gibraltar: {UK: "1 AA gun, 1 bomber", US: 2 bombers}}
steps:
  - rocket: [Gibraltar, Southern Europe]
  - raid: [1 bomber, Gibraltar, Southern Europe]
  - end_phase
  - dice: 4  5
    answer: Southern Europe (rocket)
    expect: {treasuries: {Germany: 34}}
  - end_turn
  - end_turn
  - skip_to: combat_move
  - raid: [2 bombers, Gibraltar, Southern Europe]
  - dice: 4 3
    end_phase:
    expect: {treasuries: {Germany: 28}}
---
title: The victim pays what it has, and owes nothing later
variant: lhtr
rules: [lhtr.raid.cash_floor]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  treasuries: {Germany: 2}
  units: {United Kingdom: {UK: 1 bomber}}
steps:
  - raid: [1 bomber, United Kingdom, Germany]
  - dice: 6
    end_phase:
    expect: {treasuries: {Germany: 0}}
  - end_turn
  - edit.turn: Germany
  - end_turn:
    expect: {treasuries: {Germany: 40}}
---
title: A raid comes before the attack on its territory, each meets the gun, and the raiders stay out of the battle
variant: lhtr
rules: [lhtr.raid.separate_attack, lhtr.ruling.raid_and_attack]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Ukraine: {Germany: "2 bombers, 1 tank"}, Caucasus: {USSR: "1 infantry, 1 AA gun"}}
steps:
  - raid: [1 bomber, Ukraine, Caucasus]
  - move: ["1 bomber, 1 tank", Ukraine, Caucasus]
  - dice: 2  3  1  3  6
    end_phase:
    expect: {treasuries: {USSR: 21}, units: {Caucasus: {Germany: "1 bomber, 1 tank, 1 AA gun"}}}
  - move: [1 bomber, Caucasus, Germany]
    expect: {units: {Germany: {Germany: 1 bomber}}}
---
title: By option, the attacker may fight before raiding
variant: lhtr
rules: [lhtr.ruling.raid_and_attack]
options: {raids_first: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Ukraine: {Germany: "1 bomber, 1 tank"}, Caucasus: {USSR: 1 infantry}}
steps:
  - raid: [1 bomber, Ukraine, Caucasus]
  - move: [1 tank, Ukraine, Caucasus]
  - end_phase:
    expect: {question: {kind: battle, options: [Caucasus (raid), Caucasus]}}
  - dice: 6  2  3
    answer: Caucasus
    expect: {treasuries: {USSR: 21}}
---
title: A rocket needs the development, an enemy complex within 3 spaces, and the combat move
variant: lhtr
rules: [lhtr.tech.rockets, lhtr.rocket.declare, lhtr.rocket.damage, lhtr.ruling.rocket_path]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 1 AA gun}
    Persia: {UK: 1 AA gun}
    Germany: {Germany: "1 AA gun, 1 fighter"}
    sz6: {UK: "1 transport, 1 AA gun"}
steps:
  - rocket: [United Kingdom, Germany]
    refused: lhtr.rocket.declare
  - edit.tech: [UK, rockets]
  - rocket: [United Kingdom, Western Europe]
    refused: lhtr.rocket.declare
  - rocket: [Persia, Caucasus]
    refused: lhtr.rocket.declare
  - rocket: [Persia, Germany]
    refused: lhtr.rocket.declare
  - rocket: [United Kingdom, Germany]
  - dice: 5
    end_phase:
    expect: {treasuries: {Germany: 35}}
  - rocket: [United Kingdom, Southern Europe]
    refused: lhtr.game.phases
---
title: One rocket leaves each territory, and one strikes each complex
variant: lhtr
rules: [lhtr.rocket.limits]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  technologies: {UK: [rockets]}
  owners: {Western Europe: UK}
  units: {Western Europe: {UK: 2 AA guns}, United Kingdom: {UK: 1 AA gun}, Gibraltar: {UK: 1 AA gun}}
steps:
  - rocket: [Western Europe, Germany]
  - rocket: [Western Europe, Southern Europe]
    refused: lhtr.rocket.limits
  - rocket: [United Kingdom, Germany]
    refused: lhtr.rocket.limits
  - rocket: [Gibraltar, Southern Europe]
  - end_phase
  - dice: 1  2
    answer: Germany (rocket)
    expect: {treasuries: {Germany: 37}}
---
title: A rocket takes no more than the territory's value, nor than the victim's cash
variant: lhtr
rules: [lhtr.rocket.damage, lhtr.raid.cash_floor]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [rockets]}
  treasuries: {UK: 1}
  units: {Ukraine: {Germany: 1 AA gun}, Western Europe: {Germany: 1 AA gun}}
steps:
  - rocket: [Ukraine, Caucasus]
  - rocket: [Western Europe, United Kingdom]
  - end_phase
  - dice: 6  6
    answer: Caucasus (rocket)
    expect: {treasuries: {USSR: 20, UK: 0}}
---
title: A gun launches from an ally's land but not from a ship, is then spent, and still fires at aircraft
variant: lhtr
rules: [lhtr.ruling.rocket_then_move, lhtr.tech.rockets]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  technologies: {UK: [rockets]}
  units:
    Karelia: {UK: "1 AA gun, 1 infantry"}
    sz6: {UK: "1 transport, 1 AA gun"}
    Norway: {Germany: 1 fighter}
steps:
  - rocket: [sz6, Germany]
    refused: lhtr.rocket.declare
  - rocket: [Karelia, Germany]
  - dice: 1
    end_phase:
  - move: [1 AA gun, Karelia, Archangel]
    refused: lhtr.noncombat.who
  - end_turn
  - edit.turn: [Germany, combat_move]
  - move: [1 fighter, Norway, Karelia]
  - dice: 1
    end_phase:
    expect: {units: {Karelia: {UK: "1 AA gun, 1 infantry"}}}
---
title: A rocket goes round neutrals
variant: lhtr
rules: [lhtr.ruling.rocket_path]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  technologies: {Japan: [rockets]}
  units: {Manchuria: {Japan: 1 AA gun}}
steps:
  - rocket: [Manchuria, Russia]
    refused: lhtr.rocket.declare
---
title: By option, a rocket crosses neutrals
variant: lhtr
rules: [lhtr.ruling.rocket_path]
options: {rockets_cross_neutrals: true}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  technologies: {Japan: [rockets]}
  units: {Manchuria: {Japan: 1 AA gun}}
steps:
  - rocket: [Manchuria, Russia]
  - dice: 3
    end_phase:
    expect: {treasuries: {USSR: 21}}
---
title: By option, a raid may still come before the walk-in that takes its target
variant: lhtr
rules: [lhtr.ruling.raid_and_attack]
options: {raids_first: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Ukraine: {Germany: "1 bomber, 1 tank"}}
steps:
  - raid: [1 bomber, Ukraine, Caucasus]
  - move: [1 tank, Ukraine, Caucasus]
  - end_phase:
    expect: {question: battle}
  - dice: 3
    answer: Caucasus (raid)
    expect: {treasuries: {USSR: 21}, owners: {Caucasus: Germany}}
---
title: Raiders meet the guns on their way as well as the one at the target
variant: lhtr
rules: [lhtr.aa.overflight, lhtr.raid.damage]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 3 bombers}
    Western Europe: {Germany: 1 AA gun}
    Southern Europe: {Germany: 1 AA gun}
steps:
  - raid: [3 bombers, United Kingdom, Southern Europe, [sz7, Western Europe]]
  - dice: 1 2 2  1 2  4
    end_phase:
    expect: {treasuries: {Germany: 36}, units: {Southern Europe: {Germany: 1 AA gun, UK: 1 bomber}}}
