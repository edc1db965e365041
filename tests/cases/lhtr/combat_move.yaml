title: Units from several territories converge, and every contested space has a battle
variant: lhtr
rules: [lhtr.move.attacks, lhtr.combat.where, lhtr.combat.order, lhtr.move.simultaneous, lhtr.move.one_combat]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  units:
    Russia: {USSR: 1 tank}
    Archangel: {USSR: 1 infantry}
    Caucasus: {USSR: "2 infantry, 1 fighter"}
    West Russia: {Germany: 1 infantry}
    Ukraine: {Germany: 1 infantry}
    Belorussia: {Germany: 1 infantry}
steps:
  - move: [1 tank, Russia, West Russia]
  - move: [1 infantry, Archangel, West Russia]
  - move: [1 fighter, Caucasus, West Russia]
  - move: [1 infantry, Caucasus, Ukraine]
    expect: {battles: [West Russia, Ukraine S.S.R.]}
  - end_phase:
    expect: {question: {kind: battle, power: USSR}}
  - dice: 6  6
    answer: Ukraine
    expect: {question: {kind: retreat, space: Ukraine}, battles: [West Russia]}
  - move: [1 infantry, Caucasus, Ukraine]
    refused: lhtr.game.phases
  - dice: 1  6  1 6 6  6
    answer: press on
    expect:
      owners: {Ukraine: USSR, West Russia: USSR}
      units: {West Russia: {USSR: "1 infantry, 1 tank, 1 fighter"}}
  - move: [1 tank, West Russia, Belorussia]
    refused: lhtr.noncombat.who
  - move: [1 fighter, West Russia, Belorussia]
    refused: lhtr.noncombat.landing_territory
---
title: Units move no further than their allowance, and may cross friendly spaces to attack
variant: lhtr
rules: [lhtr.move.allowance]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  units:
    Russia: {USSR: "1 infantry, 1 artillery, 2 tanks"}
    Karelia: {USSR: 1 infantry}
    sz4: {USSR: 1 destroyer}
    sz5: {Germany: 1 transport}
    sz6: {Germany: 1 transport}
  owners: {West Russia: USSR}
steps:
  - move: [1 infantry, Russia, Belorussia]
    refused: lhtr.move.allowance
  - move: [1 artillery, Russia, Belorussia]
    refused: lhtr.move.allowance
  - move: [1 tank, Russia, Eastern Europe]
    refused: lhtr.move.allowance
  - move: [1 destroyer, sz4, sz5]
    refused: lhtr.move.allowance
  - move: [1 destroyer, sz4, sz6]
  - move: [1 tank, Russia, Belorussia]
    expect: {units: {Belorussia: {USSR: 1 tank}, sz6: {USSR: 1 destroyer, Germany: 1 transport}}}
---
title: An empty enemy territory is entered by combat move, and falls in the combat phase without dice
variant: lhtr
rules: [lhtr.move.empty_hostile, lhtr.ruling.walk_in, lhtr.noncombat.land]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  units: {Karelia: {USSR: 3 infantry}}
steps:
  - move: [1 infantry, Karelia, Belorussia]
    expect: {owners: {Belorussia: Germany}}
  - end_phase:
    expect: {owners: {Belorussia: USSR}, phase: noncombat_move}
  - move: [1 infantry, Karelia, Norway]
    refused: lhtr.noncombat.land
  - move: [1 infantry, Karelia, Belorussia]
    expect: {units: {Belorussia: {USSR: 2 infantry}}}
---
title: A lone gun fires at aircraft that join a walk-in
variant: lhtr
rules: [lhtr.ruling.walk_in, lhtr.unit.aa_indestructible, lhtr.capture.equipment]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  units: {Karelia: {USSR: "1 infantry, 1 fighter"}, Belorussia: {Germany: 1 AA gun}}
steps:
  - move: ["1 infantry, 1 fighter", Karelia, Belorussia]
  - dice: 1
    end_phase:
    expect: {owners: {Belorussia: USSR}, units: {Belorussia: {USSR: "1 infantry, 1 AA gun"}}}
---
title: A combat move must end in a hostile space
variant: lhtr
rules: [lhtr.move.must_end_hostile, lhtr.ruling.empty_sea_move]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    India: {UK: "1 tank, 1 fighter"}
    sz2: {UK: "1 battleship, 1 transport"}
    United Kingdom: {UK: 1 infantry}
steps:
  - move: [1 tank, India, Persia]
    refused: lhtr.move.must_end_hostile
  - move: [1 fighter, India, Persia]
    refused: lhtr.move.must_end_hostile
  - move: [1 battleship, sz2, sz1]
    refused: lhtr.move.must_end_hostile
  - move: [1 battleship, sz2, sz3]
  - end_phase:
    refused: lhtr.move.must_end_hostile
  - land: {units: 1 infantry, source: United Kingdom, target: Norway, zone: sz3}
  - end_phase:
    expect: {owners: {Norway: UK}, units: {sz3: {UK: "1 battleship, 1 transport"}}}
---
title: A blitz takes the empty territory at once and may end anywhere next to it
variant: lhtr
rules: [lhtr.move.blitz, lhtr.move.blitz_control, lhtr.ruling.walk_in, lhtr.move.must_end_hostile]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Eastern Europe: {Germany: "3 tanks, 1 infantry"}, Archangel: {USSR: 1 infantry}}
steps:
  - move: [1 tank, Eastern Europe, Archangel, Karelia]
    expect: {owners: {Karelia: Germany}, production: {Germany: 42, USSR: 22}}
  - move: [1 tank, Eastern Europe, Eastern Europe, Karelia]
  - move: [1 tank, Eastern Europe, Norway, Karelia]
  - move: [1 infantry, Eastern Europe, Archangel, Karelia]
    refused: lhtr.move.allowance
  - dice: 1  6
    end_phase:
    expect:
      units:
        Archangel: {Germany: 1 tank}
        Norway: {Germany: 1 tank}
        Eastern Europe: {Germany: "1 tank, 1 infantry"}
  - move: [1 tank, Eastern Europe, Germany]
    refused: lhtr.noncombat.who
---
title: A blitz given as two orders is still one move of two steps
variant: lhtr
rules: [lhtr.move.blitz, lhtr.move.blitz_control, lhtr.move.allowance]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Eastern Europe: {Germany: 2 tanks}}
steps:
  - move: [2 tanks, Eastern Europe, Karelia]
    expect: {owners: {Karelia: USSR}}
  - move: [1 tank, Karelia, Archangel]
    expect: {owners: {Karelia: Germany, Archangel: USSR}}
  - move: [1 tank, Archangel, Russia]
    refused: lhtr.move.allowance
  - end_phase:
    expect: {owners: {Archangel: Germany}}
  - move: [1 tank, Karelia, Eastern Europe]
    refused: lhtr.noncombat.who
---
title: Any enemy unit stops a blitz, even a lone gun or complex
variant: lhtr
rules: [lhtr.move.blitz_blocked]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: 3 tanks}, Karelia: {USSR: 1 infantry}, Archangel: {USSR: 1 AA gun}}
steps:
  - move: [1 tank, West Russia, Norway, Karelia]
    refused: lhtr.move.blitz_blocked
  - move: [1 tank, West Russia, Russia, Archangel]
    refused: lhtr.move.blitz_blocked
  - move: [1 tank, West Russia, Persia, Caucasus]
    refused: lhtr.move.blitz_blocked
  - move: [1 tank, West Russia, Caucasus]
  - move: [1 tank, Caucasus, Persia]
    refused: lhtr.move.blitz_blocked
---
title: A gun neither moves, boards nor lands in the combat move, but rides along if already aboard
variant: lhtr
rules: [lhtr.move.aa_no_combat_move]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Eastern Europe: {Germany: 1 AA gun}, sz5: {Germany: "2 transports, 1 AA gun, 1 infantry"}}
steps:
  - move: [1 AA gun, Eastern Europe, Karelia]
    refused: lhtr.move.aa_no_combat_move
  - move: [1 AA gun, Eastern Europe, sz5]
    refused: lhtr.move.aa_no_combat_move
  - move: [1 transport, sz5, sz6]
  - move: [1 AA gun, sz6, United Kingdom]
    refused: lhtr.move.aa_no_combat_move
  - move: [1 infantry, sz6, United Kingdom]
  - end_phase:
    expect: {units: {sz6: {Germany: "1 transport, 1 AA gun"}, United Kingdom: {Germany: 1 infantry}}}
---
title: A complex never moves or boards, and is captured without a fight
variant: lhtr
rules: [lhtr.unit.complex_inert, lhtr.capture.equipment]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz5: {Germany: 1 transport}, West Russia: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, West Russia, Caucasus]
  - end_phase:
    expect: {has: {Caucasus: {Germany: 1 complex}}}
  - move: [1 complex, Germany, Eastern Europe]
    refused: lhtr.unit.complex_inert
  - move: [1 complex, Germany, sz5]
    refused: lhtr.unit.complex_inert
---
title: Ships that start among enemies stay and fight, fight elsewhere or just leave, and are then spent
variant: lhtr
rules: [lhtr.move.contested_start, lhtr.move.contested_spent]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz7: {UK: 3 destroyers, Germany: 1 transport}, sz12: {Germany: 1 transport}}
steps:
  - move: [1 destroyer, sz7, sz12]
  - move: [1 destroyer, sz7, sz8]
    expect: {battles: [Sea Zone 7, Sea Zone 12]}
  - end_phase
  - dice: 3  6  3  6
    answer: sz7
    expect: {units: {sz7: {UK: 1 destroyer}, sz12: {UK: 1 destroyer}}}
  - move: [1 destroyer, sz8, sz2]
    refused: lhtr.move.contested_spent
  - move: [1 destroyer, sz12, sz8]
    refused: lhtr.move.contested_spent
  - move: [1 destroyer, sz7, sz6]
    refused: lhtr.noncombat.who
---
title: A transport cannot load where it starts among enemies, but may leave, load and come back
variant: lhtr
rules: [lhtr.move.contested_no_load, lhtr.move.contested_start, lhtr.transport.stops_in_hostile]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz7: {UK: "1 transport, 1 destroyer", Germany: 1 submarine}, United Kingdom: {UK: 2 infantry}}
steps:
  - move: [1 infantry, United Kingdom, sz7]
    refused: lhtr.move.contested_no_load
  - move: [1 transport, sz7, sz8]
  - move: [1 infantry, United Kingdom, sz8]
  - move: [1 transport, sz8, sz7]
  - move: [1 infantry, United Kingdom, sz7]
    refused: lhtr.transport.not_in_hostile
  - move: [1 infantry, sz7, Western Europe]
  - dice: 6  3
    end_phase:
    expect: {owners: {Western Europe: UK}}
---
title: A transport that only fled cannot load or unload afterwards
variant: lhtr
rules: [lhtr.move.contested_spent, lhtr.noncombat.transports]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz7: {UK: "1 transport, 1 infantry", Germany: 1 submarine}, United Kingdom: {UK: 1 infantry}}
steps:
  - move: [1 transport, sz7, sz8]
  - end_phase
  - move: [1 infantry, United Kingdom, sz8]
    refused: lhtr.noncombat.transports
  - move: [1 infantry, sz8, United Kingdom]
    refused: lhtr.noncombat.transports
---
title: A submarine passes enemy ships but not a destroyer, and fights where it stops
variant: lhtr
rules: [lhtr.move.sub_passage, lhtr.move.sub_ends_hostile]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz7: {Germany: 2 submarines}
    sz8: {UK: 1 battleship}
    sz1: {UK: 1 transport}
    sz6: {UK: 1 destroyer}
    sz3: {UK: 1 transport}
steps:
  - move: [1 submarine, sz7, sz3, sz6]
    refused: lhtr.move.sub_passage
  - move: [1 submarine, sz7, sz1, sz8]
    expect: {battles: [Sea Zone 1]}
  - move: [1 submarine, sz7, sz6]
    expect: {battles: [Sea Zone 1, Sea Zone 6]}
  - move: [1 submarine, sz6, sz3]
    refused: lhtr.move.sub_passage
---
title: Aircraft need something to attack
variant: lhtr
rules: [lhtr.ruling.air_needs_target]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: "1 fighter, 1 infantry"}, Caucasus: {USSR: 1 AA gun}}
steps:
  - move: [1 fighter, West Russia, Caucasus]
  - end_phase:
    refused: lhtr.ruling.air_needs_target
  - move: [1 infantry, West Russia, Caucasus]
  - dice: 2
    end_phase:
    expect: {owners: {Caucasus: Germany}}
