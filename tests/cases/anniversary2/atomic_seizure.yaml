title: A seized bomb stays with its captor in a liberated territory, and teaches nothing
variant: anniversary2
rules:
  - anniversary2.atomic.seizure_trigger
  - anniversary2.atomic.seizure_taken
  - anniversary2.atomic.no_transfer
  - anniversary2.ruling.atomic_ownership
exact_dice: true
position:
  board: empty
  power: United Kingdom
  phase: combat_move
  technologies: {United Kingdom: [rockets]}
  owners: {Baltic States: Germany}
  units: {Karelia: {United Kingdom: 1 infantry}, Baltic States: {Germany: "1 atomic bomb, 1 AA gun"}}
steps:
  - move: [1 infantry, Karelia, Baltic States]
  - dice: "3"
    end_phase:
    expect:
      units: {Baltic States: {United Kingdom: "1 infantry, 1 atomic bomb", Soviet Union: 1 AA gun}}
      sql: {select distinct stage from atomic: nothing}
  - end_turn
  - edit.turn: [United Kingdom, combat_move]
  - atomic_strike: [Baltic States, Poland]
---
title: A territory that goes back to an ally takes neither the bomb nor the site with it
variant: anniversary2
rules: [anniversary2.atomic.no_transfer, anniversary2.atomic.site_captured]
exact_dice: true
position:
  board: empty
  power: United Kingdom
  phase: combat_move
  owners: {Russia: Germany, Archangel: United Kingdom}
  units: {Archangel: {United Kingdom: "1 infantry, 1 atomic bomb, 1 atomic build site"}}
steps:
  - move: [1 infantry, Archangel, Russia]
  - end_phase:
    expect:
      owners: {Archangel: Soviet Union}
      has: {Archangel: {United Kingdom: "1 atomic bomb, 0 atomic build sites", Soviet Union: 0 atomic build sites}}
---
title: On 4 or 5 the owner takes the bomb to a neighbour of its own
variant: anniversary2
rules: [anniversary2.atomic.seizure_escape]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Ukraine: United Kingdom}
  units: {Poland: {Germany: 1 infantry}, East Poland: {Soviet Union: 2 atomic bombs}}
steps:
  - move: [1 infantry, Poland, East Poland]
  - dice: 4 5
    end_phase:
    expect: {question: {kind: bomb_escape, power: Soviet Union, options: [Baltic States, Belorussia, Eastern Ukraine]}}
  - answer: Belorussia
  - answer: Baltic States
    expect: {units: {Belorussia: {Soviet Union: 1 atomic bomb}, East Poland: {Germany: 1 infantry}}}
---
title: With no such neighbour it is lost
variant: anniversary2
rules: [anniversary2.atomic.seizure_escape]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {French Indo-China: {Japan: 1 infantry}, Malaya: {United Kingdom: 1 atomic bomb}}
steps:
  - move: [1 infantry, French Indo-China, Malaya]
  - dice: "4"
    end_phase:
    expect: {units: {Malaya: {Japan: 1 infantry}}, sql: {select sum(bombs) from atomic: 0}}
---
title: An escape comes first, and then one blast takes the other bombs and hits the conquerors
variant: anniversary2
rules: [anniversary2.atomic.seizure_detonates, anniversary2.ruling.atomic_seizure]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Baltic States: Germany, Belorussia: Germany}
  units: {Finland: {Germany: "1 infantry, 1 tank, 1 fighter"}, Karelia: {Soviet Union: 4 atomic bombs}}
steps:
  - move: ["1 infantry, 1 tank, 1 fighter", Finland, Karelia]
  - dice: 6 6 1 4  5 6
    end_phase:
    expect: {question: {kind: casualties, power: Germany, options: {infantry: 1, tank: 1}}}
  - answer: 1 tank
    expect:
      owners: {Karelia: Germany}
      units: {Karelia: {Germany: "1 infantry, 1 fighter"}, Archangel: {Soviet Union: 1 atomic bomb}}
      sql: {select value from clouds: 1}
---
title: Raiders who do the territory's value in damage bring a bomb home
variant: anniversary2
rules: [anniversary2.atomic.seizure_trigger, anniversary2.atomic.seizure_taken, anniversary2.ruling.raid_total]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Finland: {Germany: 1 commando}, Karelia: {Soviet Union: 1 atomic bomb}}
steps:
  - commando_raid: [1 commando, Finland, Karelia]
  - dice: 2  1
    end_phase:
    expect: {units: {Finland: {Germany: "1 commando, 1 atomic bomb"}, Karelia: null}, damage: {Karelia: {industrial complex: 2}}}
---
title: Raiders who do less roll for no bomb
variant: anniversary2
rules: [anniversary2.atomic.seizure_trigger]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Finland: {Germany: 1 commando}, Karelia: {Soviet Union: 1 atomic bomb}}
steps:
  - commando_raid: [1 commando, Finland, Karelia]
  - dice: "1"
    end_phase:
    expect: {units: {Karelia: {Soviet Union: 1 atomic bomb}}}
---
title: A bomb that raiders set off is rolled against each side
variant: anniversary2
rules: [anniversary2.atomic.seizure_detonates, anniversary2.ruling.atomic_seizure]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Finland: {Germany: 2 commandos}, Karelia: {Soviet Union: "1 atomic bomb, 3 tanks"}}
steps:
  - commando_raid: [2 commandos, Finland, Karelia]
  - dice: 1 1  6  5 5 6  6 5
    end_phase:
    expect: {units: {Karelia: {Soviet Union: 1 tank}, Finland: {Germany: 1 commando}}}
