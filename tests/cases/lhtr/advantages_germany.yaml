title: Each German submarine costs the UK and the US 1 IPC of income, and the USSR nothing
variant: lhtr
rules: [lhtr.advantage.u_boat_interdiction]
options: {advantages: [u_boat_interdiction]}
exact_dice: true
position:
  board: empty
  power: UK
  phase: mobilize
  units:
    sz5: {Germany: "2 submarines, 1 destroyer"}
    sz60: {Germany: 1 submarine, Japan: 1 submarine}
steps:
  - end_turn:
    expect: {treasuries: {UK: 57}, production: {UK: 30}}
  - end_turn:
    expect: {treasuries: {Japan: 60}}
  - end_turn:
    expect: {treasuries: {US: 81}}
  - end_turn:
    expect: {treasuries: {USSR: 48}}
---
title: More submarines than income leave the savings alone
variant: lhtr
rules: [lhtr.advantage.u_boat_interdiction, lhtr.ruling.interdiction_floor]
options: {advantages: [u_boat_interdiction]}
exact_dice: true
position:
  board: empty
  power: UK
  phase: mobilize
  units:
    sz5: {Germany: 35 submarines}
steps:
  - end_turn:
    expect: {treasuries: {UK: 30}, production: {UK: 30}}
---
title: German infantry meet a landing at 3 for one round, and Japanese infantry beside them at 2
variant: lhtr
rules: [lhtr.advantage.atlantic_wall, lhtr.advantage.not_shared]
options: {advantages: [atlantic_wall]}
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz3: {UK: "2 transports, 3 infantry"}
    Norway: {Germany: 1 infantry, Japan: 1 infantry}
steps:
  - move: [3 infantry, sz3, Norway]
  - dice: 6 6 6  3 3    6 6  3 3    1 1  6 6
    end_phase:
    expect: {units: {Norway: {UK: 2 infantry}}, owners: {Norway: UK}}
---
title: The wall does not stand against an attack by land
variant: lhtr
rules: [lhtr.advantage.atlantic_wall]
options: {advantages: [atlantic_wall]}
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    Karelia: {UK: 1 infantry}
    Norway: {Germany: 1 infantry}
steps:
  - move: [1 infantry, Karelia, Norway]
  - dice: 1  3
    end_phase:
    expect: {units: {Norway: {UK: 1 infantry}}}
---
title: The wall does not stand on a conquered coast
variant: lhtr
rules: [lhtr.advantage.atlantic_wall]
options: {advantages: [atlantic_wall]}
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Archangel: Germany}
  units:
    sz4: {UK: "1 transport, 1 infantry"}
    Archangel: {Germany: 1 infantry}
steps:
  - move: [1 infantry, sz4, Archangel]
  - dice: 1  3
    end_phase:
    expect: {units: {Archangel: {UK: 1 infantry}}}
---
title: After a one-round victory tanks step once more, to friendly land only
variant: lhtr
rules: [lhtr.advantage.panzerblitz, lhtr.ruling.panzerblitz_scope]
options: {advantages: [panzerblitz]}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: 2 tanks}
    Eastern Europe: {Germany: 1 infantry}
    sz5: {Germany: 1 transport}
    Karelia: {USSR: 1 infantry}
steps:
  - move: [2 tanks, Germany, Karelia]
  - move: [1 infantry, Eastern Europe, Karelia]
  - dice: 6 1 6  6
    end_phase:
    expect: {phase: noncombat_move, owners: {Karelia: Germany}}
  - move: [1 infantry, Karelia, Norway]
    refused: lhtr.noncombat.who
  - move: [1 tank, Karelia, sz5]
    refused: lhtr.transport.whole_move
  - move: [1 tank, Karelia, Archangel]
    refused: lhtr.noncombat.land
  - move: [1 tank, Karelia, Germany]
    refused: lhtr.move.allowance
  - move: [2 tanks, Karelia, Norway]
    expect: {units: {Norway: {Germany: 2 tanks}}}
---
title: A tank that landed unopposed may step on
variant: lhtr
rules: [lhtr.advantage.panzerblitz, lhtr.ruling.panzerblitz_scope]
options: {advantages: [panzerblitz]}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz5: {Germany: "1 transport, 1 tank"}
steps:
  - move: [1 tank, sz5, Karelia]
  - end_phase
  - move: [1 tank, Karelia, Belorussia]
    expect: {units: {Belorussia: {Germany: 1 tank}}}
---
title: A second round of battle ends the panzerblitz
variant: lhtr
rules: [lhtr.advantage.panzerblitz]
options: {advantages: [panzerblitz]}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Norway: {Germany: 1 tank}
    Karelia: {USSR: 1 infantry}
steps:
  - move: [1 tank, Norway, Karelia]
  - dice: 6  6
    end_phase:
  - dice: 1  6
    answer: press on
  - move: [1 tank, Karelia, Norway]
    refused: lhtr.noncombat.who
---
title: Japanese tanks have no panzerblitz
variant: lhtr
rules: [lhtr.advantage.panzerblitz]
options: {advantages: [panzerblitz]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Manchuria: {Japan: 1 tank}
steps:
  - move: [1 tank, Manchuria, China]
  - end_phase
  - move: [1 tank, China, Manchuria]
    refused: lhtr.noncombat.who
---
title: Two submarines from two zones hit at 3 despite a destroyer, and the last one at 2
variant: lhtr
rules: [lhtr.advantage.wolf_packs]
options: {advantages: [wolf_packs]}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz6: {Germany: 1 submarine}
    sz2: {Germany: 1 submarine}
    sz3: {UK: 3 destroyers}
steps:
  - move: [1 submarine, sz6, sz3]
  - move: [1 submarine, sz2, sz3]
  - dice: 3 4  1 6 6
    end_phase:
    expect: {units: {sz3: {Germany: 1 submarine, UK: 2 destroyers}}}
  - dice: 3  6 6
    answer: press on
    expect: {units: {sz3: {Germany: 1 submarine, UK: 2 destroyers}}}
---
title: A pack of super submarines hits at 4
variant: lhtr
rules: [lhtr.advantage.wolf_packs]
options: {advantages: [wolf_packs]}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [super subs]}
  units:
    sz6: {Germany: 2 submarines}
    sz3: {UK: 2 destroyers}
steps:
  - move: [2 submarines, sz6, sz3]
  - dice: 4 5  6 6
    end_phase:
    expect: {units: {sz3: {Germany: 2 submarines, UK: 1 destroyer}}}
---
title: A pack defends at 2
variant: lhtr
rules: [lhtr.advantage.wolf_packs]
options: {advantages: [wolf_packs]}
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz6: {UK: 1 destroyer}
    sz3: {Germany: 2 submarines}
steps:
  - move: [1 destroyer, sz6, sz3]
  - dice: 3 3  6
    end_phase:
    expect: {units: {sz3: {Germany: 2 submarines, UK: 1 destroyer}}}
---
title: Fighters dive at 5 in the first round, even with a bomber defending, and then hit at 3
variant: lhtr
rules: [lhtr.advantage.luftwaffe_dive_bomber, lhtr.ruling.dive_bomber_check]
options: {advantages: [luftwaffe_dive_bomber]}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Norway: {Germany: 2 fighters}
    Karelia: {USSR: 2 bombers}
steps:
  - move: [2 fighters, Norway, Karelia]
  - dice: 5 6  1 6
    end_phase:
    expect: {units: {Karelia: {Germany: 1 fighter, USSR: 1 bomber}}}
  - dice: 4  6
    answer: press on
    expect: {units: {Karelia: {Germany: 1 fighter, USSR: 1 bomber}}}
---
title: A fighter lost to bombardment still keeps the dive-bombers off
variant: lhtr
rules: [lhtr.advantage.luftwaffe_dive_bomber, lhtr.ruling.dive_bomber_check]
options: {advantages: [luftwaffe_dive_bomber]}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Norway: {Germany: 1 fighter}
    sz5: {Germany: "1 battleship, 1 transport, 1 infantry"}
    Karelia: {USSR: "1 infantry, 1 fighter"}
steps:
  - move: [1 fighter, Norway, Karelia]
  - move: [1 infantry, sz5, Karelia]
  - end_phase
  - dice: 1
    answer: 1 battleship
  - dice: 6 4  6
    answer: 1 fighter
    expect: {has: {Karelia: {USSR: "1 infantry, 0 fighters"}}, question: retreat}
---
title: Fighters do not dive at sea
variant: lhtr
rules: [lhtr.advantage.luftwaffe_dive_bomber]
options: {advantages: [luftwaffe_dive_bomber]}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Norway: {Germany: 1 fighter}
    sz3: {UK: 1 destroyer}
steps:
  - move: [1 fighter, Norway, sz3]
  - dice: 4  6
    end_phase:
    expect: {units: {sz3: {Germany: 1 fighter, UK: 1 destroyer}}}
---
title: Germany buys ten research dice for 40, and the UK still pays 5
variant: lhtr
rules: [lhtr.advantage.german_scientists]
options: {advantages: [german_scientists]}
exact_dice: true
position:
  board: empty
  power: Germany
steps:
  - research: [jets, 11]
    refused: lhtr.research.dice_cost
  - dice: 6 6 6 6 6 6 6 6 6 6
    research: [jets, 10]
    expect: {treasuries: {Germany: 0}}
  - end_turn
  - dice: 6
    research: [jets, 1]
    expect: {treasuries: {UK: 25}}
