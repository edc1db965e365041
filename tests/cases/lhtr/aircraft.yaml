title: Aircraft cross hostile spaces, and attack on land and at sea by themselves
variant: lhtr
rules: [lhtr.air.overflight, lhtr.air.attack_anywhere, lhtr.capture.needs_land_unit]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Eastern Europe: {Germany: 1 fighter}
    Norway: {Germany: 1 bomber}
    Karelia: {USSR: 1 infantry}
    Archangel: {USSR: 1 infantry}
    sz3: {UK: 1 destroyer}
    sz2: {UK: 1 transport}
steps:
  - move: [1 fighter, Eastern Europe, Archangel, Karelia]
  - move: [1 bomber, Norway, sz2, sz3]
    expect: {battles: [Archangel, Sea Zone 2]}
  - end_phase
  - dice: 3  6  4  6
    answer: Archangel
    expect:
      units: {Archangel: {Germany: 1 fighter}, sz2: {Germany: 1 bomber}, Karelia: {USSR: 1 infantry}}
      owners: {Archangel: USSR}
---
title: The range spent on the way to a battle is not there for landing
variant: lhtr
rules: [lhtr.air.shared_range, lhtr.air.path_recorded]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: 2 fighters}, Karelia: {USSR: 1 infantry}}
steps:
  - move: [1 fighter, Germany, Karelia, Eastern Europe]
  - move: [1 fighter, Germany, Karelia, [Eastern Europe, Belorussia]]
  - dice: 1 1  6
    end_phase:
    expect: {has: {Karelia: {Germany: "1 fighter [2 left], 1 fighter [1 left]"}}}
  - move: [2 fighters, Karelia, Germany]
    refused: lhtr.air.shared_range
  - move: [1 fighter, Karelia, Germany]
  - move: [1 fighter, Karelia, Eastern Europe]
    expect: {units: {Germany: {Germany: 1 fighter}, Eastern Europe: {Germany: 1 fighter}}}
---
title: No aircraft attacks without a way to land
variant: lhtr
rules: [lhtr.air.no_suicide, lhtr.air.shared_range]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: "1 fighter, 1 bomber"}
    Novosibirsk: {USSR: 1 infantry}
    Russia: {USSR: 1 infantry}
    Yakut: {USSR: 1 infantry}
    Archangel: {USSR: 1 infantry}
    sz2: {UK: 1 transport}
steps:
  - move: [1 fighter, Germany, Russia]
    refused: lhtr.air.no_suicide
  - move: [1 bomber, Germany, Yakut]
    refused: lhtr.air.no_suicide
  - move: [1 bomber, Germany, Novosibirsk]
    refused: lhtr.air.no_suicide
  - move: [1 fighter, Germany, sz2]
    refused: lhtr.air.no_suicide
  - move: [1 bomber, Germany, Russia]
  - move: [1 fighter, Germany, Archangel]
    expect: {battles: [Archangel, Russia]}
---
title: A territory that is yet to be taken is no landing place
variant: lhtr
rules: [lhtr.air.no_suicide]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: 1 fighter}, Belorussia: {Germany: 1 tank}, Archangel: {USSR: 1 infantry}}
  owners: {West Russia: USSR}
steps:
  - move: [1 tank, Belorussia, Belorussia, Karelia]
    expect: {owners: {Karelia: Germany}}
  - move: [1 fighter, Germany, Archangel, [Eastern Europe, Karelia]]
    refused: lhtr.air.no_suicide
---
title: An island and its zone each cost a move, and a carrier's own zone costs none
variant: lhtr
rules: [lhtr.air.counting, lhtr.space.islands]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  units: {Wake: {Japan: 2 fighters}, sz51: {Japan: "1 carrier, 1 fighter"}}
steps:
  - move: [1 fighter, Wake, Borneo, [sz51, sz50, sz48]]
  - move: [1 fighter, Wake, East Indies]
    refused: lhtr.air.shared_range
  - move: [1 fighter, sz51, East Indies]
    expect: {units: {Borneo: {Japan: 1 fighter}, East Indies: {Japan: 1 fighter}}}
---
title: Aircraft ashore do not defend the sea, and those on a carrier do not defend the shore
variant: lhtr
rules: [lhtr.air.where_they_defend, lhtr.air.attack_anywhere]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  technologies: {Japan: [lra]}
  units:
    Wake: {Japan: 1 bomber}
    sz51: {Japan: 1 destroyer}
    Hawaii: {US: "1 fighter, 1 bomber"}
    sz52: {US: 1 transport}
    Midway: {US: 1 infantry}
    sz56: {US: "1 carrier, 1 fighter"}
steps:
  - move: [1 destroyer, sz51, sz52]
  - dice: 3  6
    end_phase:
    expect: {units: {sz52: {Japan: 1 destroyer}, Hawaii: {US: "1 fighter, 1 bomber"}}}
  - edit.turn: [Japan, combat_move]
  - move: [1 bomber, Wake, Midway]
  - dice: 4  6
    end_phase:
    expect: {units: {Midway: {Japan: 1 bomber}, sz56: {US: "1 carrier, 1 fighter"}}}
