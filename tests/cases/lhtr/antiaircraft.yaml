title: The gun rolls by type in the combat phase, and the attacker picks among fighters of unequal range
variant: lhtr
rules:
  - lhtr.aa.fire
  - lhtr.aa.groups
  - lhtr.aa.owner_picks
  - lhtr.combat.opening_casualties
  - lhtr.board.file_settings_ignored
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine: {Germany: "3 infantry, 1 fighter"}
    Balkans: {Germany: 1 fighter}
    Germany: {Germany: 1 bomber}
    Caucasus: {USSR: "1 infantry, 1 AA gun"}
steps:
  - move: ["3 infantry, 1 fighter", Ukraine, Caucasus]
  - move: [1 fighter, Balkans, Caucasus]
  - move: [1 bomber, Germany, Caucasus]
  - dice: 1 4  5
    end_phase:
    expect:
      question:
        kind: casualties
        power: Germany
        options: {"fighter [2 moves left]": 1, "fighter [3 moves left]": 1}
  - answer: 1 bomber
    refused: lhtr.combat.attacker_casualties
  - dice: 6 6 6  6  6  6
    answer: 1 fighter [3 left]
    expect: {has: {Caucasus: {Germany: "3 infantry, 1 fighter, 1 fighter [2 left], 1 bomber"}}}
---
title: A hit rolled for a bomber falls on a bomber, and only a 1 hits
variant: lhtr
rules: [lhtr.aa.groups, lhtr.aa.fire]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Ukraine: {Germany: "2 fighters, 1 bomber"}, Caucasus: {USSR: "1 infantry, 1 AA gun"}}
steps:
  - move: ["2 fighters, 1 bomber", Ukraine, Caucasus]
  - dice: 2 2  1  6 6  6
    end_phase:
    expect: {units: {Caucasus: {Germany: 2 fighters, USSR: "1 infantry, 1 AA gun"}}}
---
title: One gun fires however many there are, and only in the first cycle
variant: lhtr
rules: [lhtr.aa.one_gun, lhtr.combat.opening_once]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Ukraine: {Germany: 1 fighter}, Caucasus: {USSR: "1 infantry, 2 AA guns", UK: 1 AA gun}}
steps:
  - move: [1 fighter, Ukraine, Caucasus]
  - dice: 2  6  6
    end_phase:
  - dice: 1  6
    answer: press on
    expect: {units: {Caucasus: {Germany: 1 fighter, USSR: 2 AA guns, UK: 1 AA gun}}}
---
title: An ally's gun fires for a territory whose owner has none
variant: lhtr
rules: [lhtr.ruling.aa_which_gun, lhtr.unit.aa_ownership]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {Persia: {UK: 1 AA gun}, Caucasus: {USSR: 1 infantry}, Ukraine: {Germany: 1 fighter}}
steps:
  - move: [1 AA gun, Persia, Caucasus]
  - end_turn:
    expect: {units: {Caucasus: {USSR: 1 infantry, UK: 1 AA gun}}}
  - edit.turn: [USSR, noncombat_move]
  - move: [1 AA gun, Caucasus, Russia]
    refused: lhtr.game.separate_powers
  - end_turn
  - skip_to: combat_move
  - move: [1 fighter, Ukraine, Caucasus]
  - dice: 1
    end_phase:
    expect: {units: {Caucasus: {USSR: 1 infantry, UK: 1 AA gun}}}
---
title: Guns fire in the order met, before the battle, and the survivors fly on
variant: lhtr
rules: [lhtr.aa.overflight, lhtr.combat.order, lhtr.move.one_combat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    West Russia: {Germany: 3 bombers}
    Caucasus: {USSR: 1 AA gun}
    Kazakh: {USSR: 1 AA gun}
    Novosibirsk: {USSR: "1 infantry, 1 AA gun"}
steps:
  - move: [3 bombers, West Russia, Novosibirsk, [Caucasus, Kazakh]]
    expect: {has: {Novosibirsk: {Germany: 3 bombers}}}
  - dice: 1 2 2  1 2  2  4  6
    end_phase:
    expect:
      units: {Novosibirsk: {Germany: 1 bomber, USSR: 1 AA gun}}
      log: [The gun in Caucasus fires, The gun in Kazakh]
---
title: A gun hits only the aircraft whose route crossed it
variant: lhtr
rules: [lhtr.aa.overflight, lhtr.air.path_recorded]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    West Russia: {Germany: 2 fighters}
    Belorussia: {Germany: 1 bomber}
    Caucasus: {USSR: 1 AA gun}
    Kazakh: {USSR: 1 infantry}
steps:
  - move: [1 fighter, West Russia, Kazakh, Caucasus]
  - move: [1 fighter, West Russia, Kazakh, Russia]
  - move: [1 bomber, Belorussia, Kazakh, [West Russia, Russia]]
  - dice: 1  6 6  6
    end_phase:
    expect: {units: {Kazakh: {Germany: "1 fighter, 1 bomber", USSR: 1 infantry}}}
---
title: A gun that was flown over fires though it has been captured, and separately at each battle's aircraft
variant: lhtr
rules: [lhtr.ruling.aa_simultaneous, lhtr.aa.groups, lhtr.aa.overflight]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine: {Germany: "1 infantry, 2 bombers"}
    Caucasus: {USSR: 1 AA gun}
    Kazakh: {USSR: 1 infantry}
    Persia: {UK: 1 infantry}
steps:
  - move: [1 infantry, Ukraine, Caucasus]
  - move: [1 bomber, Ukraine, Kazakh, Caucasus]
  - move: [1 bomber, Ukraine, Persia, Caucasus]
  - end_phase:
    expect: {owners: {Caucasus: Germany}, question: battle}
  - dice: 1  2  6  6
    answer: Kazakh
    expect: {units: {Kazakh: {USSR: 1 infantry}, Persia: {UK: 1 infantry, Germany: 1 bomber}}}
---
title: A gun fires at aircraft on their way to a sea battle, but not on their way home
variant: lhtr
rules: [lhtr.aa.overflight, lhtr.aa.not_in_noncombat]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 2 bombers}
    Western Europe: {Germany: 1 AA gun}
    sz13: {Germany: 1 transport}
steps:
  - move: [2 bombers, United Kingdom, sz13, [sz7, Western Europe]]
  - dice: 1 2  4  6
    end_phase:
    expect: {units: {sz13: {UK: 1 bomber}}}
  - move: [1 bomber, sz13, United Kingdom, [Western Europe, sz7]]
  - end_turn:
    expect: {units: {United Kingdom: {UK: 1 bomber}}}
---
title: A flight given as two orders still meets the gun where it paused
variant: lhtr
rules: [lhtr.aa.overflight]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine: {Germany: 1 bomber}
    Caucasus: {USSR: "1 infantry, 1 AA gun"}
    Kazakh: {USSR: 1 infantry}
steps:
  - move: [1 bomber, Ukraine, Caucasus]
  - move: [1 bomber, Caucasus, Kazakh]
  - dice: 1
    end_phase:
    expect: {units: {Kazakh: {USSR: 1 infantry}}, phase: noncombat_move}
---
title: Flights that pass the same two guns in opposite orders are each fired at by both
variant: lhtr
rules: [lhtr.aa.overflight]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [lra]}
  units:
    West Russia: {Germany: 2 bombers}
    Caucasus: {USSR: 1 AA gun}
    Russia: {USSR: 1 AA gun}
    Kazakh: {USSR: 1 infantry}
steps:
  - move: [1 bomber, West Russia, Kazakh, [Caucasus, Russia]]
  - move: [1 bomber, West Russia, Kazakh, [Russia, Caucasus]]
  - dice: 2 2 2 2  5 5  6
    end_phase:
    expect: {question: retreat, has: {Kazakh: {Germany: 2 bombers}}}
