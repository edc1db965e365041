title: A destroyer carries one infantry and nothing else, and stops once it has unloaded
variant: lhtr
rules: [lhtr.advantage.tokyo_express]
options: {advantages: [tokyo_express]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  units:
    Japan: {Japan: "2 infantry, 1 tank"}
    sz60: {Japan: 1 destroyer}
steps:
  - move: [1 tank, Japan, sz60]
    refused: lhtr.transport.capacity
  - move: [2 infantry, Japan, sz60]
    refused: lhtr.transport.capacity
  - land: [1 infantry, Japan, Okinawa]
    expect: {units: {Okinawa: {Japan: 1 infantry}, sz58: {Japan: 1 destroyer}}}
  - move: [1 destroyer, sz58, sz60]
    refused: lhtr.transport.unload_ends_turn
---
title: Infantry take the transport unless the order names the express
variant: lhtr
rules: [lhtr.advantage.tokyo_express]
options: {advantages: [tokyo_express]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  units:
    Japan: {Japan: 2 infantry}
    sz60: {Japan: "1 destroyer, 1 transport"}
steps:
  - move: [1 infantry, Japan, sz60]
    expect: {has: {sz60: {Japan: "1 destroyer [empty]"}}}
  - move: {units: 1 infantry, source: Japan, target: sz60, aboard: express}
    expect: {has: {sz60: {Japan: "1 destroyer [carrying 1 infantry]"}}}
---
title: German infantry board neither a Japanese destroyer nor their own
variant: lhtr
rules: [lhtr.advantage.tokyo_express, lhtr.ruling.tokyo_express_combat]
options: {advantages: [tokyo_express]}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    Japan: {Germany: 1 infantry}
    sz60: {Japan: 1 destroyer, Germany: 1 destroyer}
steps:
  - move: [1 infantry, Japan, sz60]
    refused: lhtr.transport.capacity
---
title: A destroyer lands its infantry and bombards, and a battleship joins in
variant: lhtr
rules: [lhtr.advantage.tokyo_express, lhtr.ruling.tokyo_express_combat]
options: {advantages: [tokyo_express]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  technologies: {Japan: [combined bombardment]}
  units:
    Japan: {Japan: 1 infantry}
    sz60: {Japan: "1 destroyer, 1 battleship"}
    Buryatia: {USSR: 2 infantry}
steps:
  - land: [1 infantry, Japan, Buryatia]
  - end_phase
  - dice: 3 4
    answer: "1 destroyer, 1 battleship"
    expect: {owners: {Buryatia: Japan}, units: {Buryatia: {Japan: 1 infantry}}}
---
title: A loaded destroyer defends at 3, and its infantry sinks with it
variant: lhtr
rules: [lhtr.ruling.tokyo_express_combat]
options: {advantages: [tokyo_express]}
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  units:
    sz58: {US: 2 destroyers}
    sz60: {Japan: "1 destroyer, 1 infantry"}
steps:
  - move: [2 destroyers, sz58, sz60]
  - dice: 1 6  3
    end_phase:
    expect: {units: {sz60: {US: 1 destroyer}}, log: 1 infantry}
---
title: Kamikaze sink a carrier before the battle, and its fighter still defends
variant: lhtr
rules: [lhtr.advantage.kamikaze, lhtr.advantage.kamikaze_effects]
options: {advantages: [kamikaze]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    sz60: {Japan: 2 destroyers}
    sz58: {US: "1 carrier, 1 fighter"}
steps:
  - move: [2 destroyers, sz60, sz58]
  - end_phase:
    expect: {question: {kind: kamikaze, power: Japan, max: 1}}
  - dice: 2 1    6 6  4
    answer: 1 carrier
    expect: {units: {sz58: {Japan: 1 destroyer, US: 1 fighter}}}
---
title: One kamikaze hit damages a battleship, and submarines cannot be picked
variant: lhtr
rules: [lhtr.advantage.kamikaze, lhtr.advantage.kamikaze_effects]
options: {advantages: [kamikaze]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    sz60: {Japan: 1 destroyer}
    sz58: {US: "1 battleship, 1 submarine"}
steps:
  - move: [1 destroyer, sz60, sz58]
  - end_phase:
    expect: {question: {kind: kamikaze, options: {battleship: 1}}}
  - dice: 1 2    6  6  6
    answer: 1 battleship
    expect: {damage: {sz58: {battleship: 1}}}
---
title: Two kamikaze hits sink a battleship, and there is no second attack that turn
variant: lhtr
rules: [lhtr.advantage.kamikaze, lhtr.advantage.kamikaze_effects]
options: {advantages: [kamikaze]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    sz60: {Japan: 2 destroyers}
    sz58: {US: 1 battleship}
    sz61: {US: 1 destroyer}
steps:
  - move: [1 destroyer, sz60, sz58]
  - move: [1 destroyer, sz60, sz61]
  - end_phase
  - answer: sz58
  - dice: 1 1    1  6
    answer: 1 battleship
    expect: {phase: noncombat_move, units: {sz58: {Japan: 1 destroyer}, sz61: {Japan: 1 destroyer}}}
---
title: There are no kamikaze outside the four zones
variant: lhtr
rules: [lhtr.advantage.kamikaze]
options: {advantages: [kamikaze]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    sz60: {Japan: 1 destroyer}
    sz62: {US: 1 destroyer}
steps:
  - move: [1 destroyer, sz60, sz62]
  - dice: 1  6
    end_phase:
    expect: {phase: noncombat_move}
---
title: There are no kamikaze in another power's turn
variant: lhtr
rules: [lhtr.advantage.kamikaze]
options: {advantages: [kamikaze]}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz60: {Germany: 1 destroyer}
    sz58: {US: 1 destroyer}
steps:
  - move: [1 destroyer, sz60, sz58]
  - dice: 1  6
    end_phase:
    expect: {phase: noncombat_move}
---
title: Kamikaze that sink the only defender with its cargo clear the way, but not for bombardment
variant: lhtr
rules: [lhtr.ruling.kamikaze_clears]
options: {advantages: [kamikaze]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    sz61: {Japan: "1 battleship, 1 transport, 1 tank"}
    sz60: {US: "1 transport, 1 infantry"}
    Buryatia: {USSR: 1 infantry}
steps:
  - move: ["1 battleship, 1 transport", sz61, sz60]
  - move: [1 tank, sz60, Buryatia]
  - end_phase
  - dice: 1 6    3  6
    answer: 1 transport
    expect: {owners: {Buryatia: Japan}, has: {sz60: {US: "0 transports, 0 infantry"}}}
---
title: An attacking battleship hits twice in the first round, and rolls once after that
variant: lhtr
rules: [lhtr.advantage.naval_night_fighting, lhtr.ruling.japanese_battleships]
options: {advantages: [naval_night_fighting]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    sz60: {Japan: 1 battleship}
    sz58: {US: 3 destroyers}
steps:
  - move: [1 battleship, sz60, sz58]
  - dice: 4 4  6 6 6
    end_phase:
    expect: {has: {sz58: {US: 1 destroyer}}}
  - dice: 4  6
    answer: press on
    expect: {units: {sz58: {Japan: 1 battleship}}}
---
title: A defending Japanese battleship rolls two dice, and a German one beside it one
variant: lhtr
rules: [lhtr.advantage.naval_night_fighting, lhtr.advantage.not_shared]
options: {advantages: [naval_night_fighting]}
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  units:
    sz60: {Japan: 1 battleship, Germany: 1 battleship}
    sz58: {US: 4 destroyers}
steps:
  - move: [4 destroyers, sz58, sz60]
  - dice: 6 6 6 6  4 4 4
    end_phase:
    expect: {has: {sz60: {US: 1 destroyer}}}
---
title: A Japanese battleship attacks at 5, and its enemy at 4
variant: lhtr
rules: [lhtr.advantage.most_powerful_battleships]
options: {advantages: [most_powerful_battleships]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    sz60: {Japan: 1 battleship}
    sz58: {US: 1 battleship}
steps:
  - move: [1 battleship, sz60, sz58]
  - dice: 5  5
    end_phase:
    expect: {has: {sz58: {US: "1 battleship [damaged]", Japan: "1 battleship [undamaged]"}}}
---
title: A Japanese battleship defends at 5
variant: lhtr
rules: [lhtr.advantage.most_powerful_battleships]
options: {advantages: [most_powerful_battleships]}
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  units:
    sz60: {Japan: 1 battleship}
    sz58: {US: 1 destroyer}
steps:
  - move: [1 destroyer, sz58, sz60]
  - dice: 6  5
    end_phase:
    expect: {units: {sz60: {Japan: 1 battleship}}}
---
title: With both advantages a battleship bombards with one die at 5
variant: lhtr
rules: [lhtr.ruling.japanese_battleships]
options: {advantages: [most_powerful_battleships, naval_night_fighting]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    sz60: {Japan: "1 battleship, 1 transport, 1 infantry"}
    Buryatia: {USSR: 1 infantry}
steps:
  - move: [1 infantry, sz60, Buryatia]
  - end_phase
  - dice: 5
    answer: 1 battleship
    expect: {owners: {Buryatia: Japan}}
---
title: Infantry on an island defend at 3 in every round
variant: lhtr
rules: [lhtr.advantage.dug_in_defenders, lhtr.ruling.island_list]
options: {advantages: [dug_in_defenders]}
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  units:
    sz58: {US: "1 transport, 2 infantry"}
    Okinawa: {Japan: 1 infantry}
steps:
  - move: [2 infantry, sz58, Okinawa]
  - dice: 6 6  3    6  3
    end_phase:
    expect: {units: {Okinawa: {Japan: 1 infantry}}}
---
title: Japan itself is not an island
variant: lhtr
rules: [lhtr.advantage.dug_in_defenders, lhtr.ruling.island_list]
options: {advantages: [dug_in_defenders]}
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  units:
    sz60: {US: "1 transport, 1 infantry"}
    Japan: {Japan: 1 infantry}
steps:
  - move: [1 infantry, sz60, Japan]
  - dice: 1  3
    end_phase:
    expect: {owners: {Japan: US}}
---
title: A banzai attack hits at 2 for one round, and is offered no retreat
variant: lhtr
rules: [lhtr.advantage.banzai]
options: {advantages: [banzai]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Manchuria: {Japan: 1 infantry}
    China: {US: 2 infantry}
steps:
  - move: [1 infantry, Manchuria, China]
  - end_phase:
    expect: {question: {kind: banzai, space: China, default: ordinary attack}}
  - dice: 2  6 6    2  1
    answer: banzai
    expect: {phase: noncombat_move, units: {China: {US: 1 infantry}}}
---
title: An ordinary attack keeps its 1 and its retreat
variant: lhtr
rules: [lhtr.advantage.banzai]
options: {advantages: [banzai]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Manchuria: {Japan: 1 infantry}
    China: {US: 1 infantry}
steps:
  - move: [1 infantry, Manchuria, China]
  - end_phase
  - dice: 2  6
    answer: ordinary attack
    expect: {question: retreat}
---
title: A landing with bombardment may be a banzai attack
variant: lhtr
rules: [lhtr.advantage.banzai]
options: {advantages: [banzai]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    sz60: {Japan: "1 battleship, 1 transport, 1 infantry"}
    Buryatia: {USSR: 1 infantry}
steps:
  - move: [1 infantry, sz60, Buryatia]
  - end_phase
  - answer: banzai
  - dice: 6  2  6
    answer: 1 battleship
    expect: {owners: {Buryatia: Japan}}
---
title: A fighter in the attack rules out a banzai
variant: lhtr
rules: [lhtr.advantage.banzai]
options: {advantages: [banzai]}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Manchuria: {Japan: "1 infantry, 1 fighter"}
    China: {US: 1 infantry}
steps:
  - move: ["1 infantry, 1 fighter", Manchuria, China]
  - dice: 2 6  6
    end_phase:
    expect: {question: retreat}
