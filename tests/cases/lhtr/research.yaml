title: Research names one development, costs 5 a die, and is tried once a turn
variant: lhtr
rules: [lhtr.research.choose_one, lhtr.research.dice_cost, lhtr.research.success]
exact_dice: true
position:
  board: empty
  power: USSR
steps:
  - research: {dice: 1}
    refused: lhtr.research.choose_one
  - research: [super subs, 5]
    refused: lhtr.research.dice_cost
  - dice: 1 2 4 6
    research: [super subs, 4]
    expect: {phase: purchase, treasuries: {USSR: 4}}
  - research: [super subs, 1]
    refused: lhtr.game.phases
  - end_turn:
    expect: {technologies: {USSR: []}}
---
title: Each development answers to its own number, on any one die
variant: lhtr
rules: [lhtr.research.success, lhtr.research.not_shared, lhtr.ruling.repeat_research]
exact_dice: true
position:
  board: empty
  power: USSR
steps:
  - dice: 6 1
    research: [jets, 2]
  - end_turn:
    expect: {technologies: {USSR: [jets], UK: []}}
  - dice: 2
    research: [rockets, 1]
  - end_turn
  - dice: 3
    research: [super subs, 1]
  - end_turn
  - dice: 4
    research: [lra, 1]
  - end_turn
  - dice: 5
    research: [combined bombardment, 1]
  - end_turn
  - research: [jets, 1]
    refused: lhtr.ruling.repeat_research
  - dice: 6
    research: [heavy bombers, 1]
  - end_turn
  - dice: 1
    research: [jets, 1]
  - end_turn:
    expect:
      technologies:
        USSR: [jets, heavy bombers]
        Germany: [rockets, jets]
        UK: [super subs]
        Japan: [lra]
        US: [combined bombardment]
---
title: New jets face AA fire in the turn they are found, and defend at 5 in the next
variant: lhtr
rules: [lhtr.research.delay, lhtr.tech.jet_defence]
exact_dice: true
position:
  board: empty
  power: USSR
  units:
    Russia: {USSR: 2 fighters}
    West Russia: {Germany: "1 infantry, 1 AA gun"}
    Belorussia: {Germany: 2 tanks}
steps:
  - dice: 1
    research: [jets, 1]
  - skip_to: combat_move
  - move: [2 fighters, Russia, West Russia]
  - dice: 2 2  3 4  6
    fight:
    expect: {technologies: {USSR: []}, units: {West Russia: {Germany: 1 AA gun, USSR: 2 fighters}}}
  - move: [2 fighters, West Russia, Archangel]
  - end_turn
  - skip_to: combat_move
  - move: [2 tanks, Belorussia, Archangel, West Russia]
  - dice: 6 6  5 6
    end_phase:
    expect: {units: {Archangel: {USSR: 2 fighters, Germany: 1 tank}}}
---
title: Jets still attack at 3, and AA guns fire only at the bombers with them
variant: lhtr
rules: [lhtr.tech.jet_defence, lhtr.tech.jet_aa_immunity, lhtr.ruling.jets_no_dice]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [jets]}
  units:
    Ukraine: {Germany: "2 fighters, 1 bomber"}
    Caucasus: {USSR: 1 AA gun}
    Persia: {UK: "3 infantry, 1 AA gun"}
steps:
  - move: ["2 fighters, 1 bomber", Ukraine, Persia, Caucasus]
  - dice: 2  1  3 4  6 6 6
    end_phase:
    expect: {units: {Persia: {Germany: 2 fighters, UK: "2 infantry, 1 AA gun"}}}
---
title: An ally's fighter gains nothing from jets in the same territory
variant: lhtr
rules: [lhtr.research.not_shared, lhtr.combat.joint_defence]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {UK: [jets]}
  units: {West Russia: {Germany: 3 infantry}, Russia: {UK: 1 fighter, USSR: 1 fighter}}
steps:
  - move: [3 infantry, West Russia, Russia]
  - dice: 6 6 6  5 5
    end_phase:
    expect: {units: {Russia: {Germany: 2 infantry, UK: 1 fighter, USSR: 1 fighter}}}
---
title: Super submarines attack and defend at 3
variant: lhtr
rules: [lhtr.tech.super_subs]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [super subs], UK: [super subs]}
  units: {sz7: {Germany: 3 submarines}, sz8: {UK: 3 submarines}}
steps:
  - move: [3 submarines, sz7, sz8]
  - dice: 3 4 4  3 4 4
    end_phase:
    expect: {units: {sz8: {Germany: 2 submarines, UK: 2 submarines}}}
---
title: Long-range fighters move 6 and bombers 8
variant: lhtr
rules: [lhtr.tech.long_range]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  technologies: {Germany: [lra]}
  owners: {Archangel: Germany, Russia: Germany, Novosibirsk: Germany, Yakut: Germany, Buryatia: Germany}
  units: {Western Europe: {Germany: "1 fighter, 1 bomber"}, Algeria: {Germany: 1 bomber}}
steps:
  - move: [1 fighter, Western Europe, Buryatia]
    refused: lhtr.air.shared_range
  - move: [1 fighter, Western Europe, Novosibirsk, [Germany, Eastern Europe, Karelia, Archangel, Russia]]
  - move:
      - 1 bomber
      - Western Europe
      - Buryatia
      - [Germany, Eastern Europe, Karelia, Archangel, Russia, Novosibirsk, Yakut]
  - move:
      - 1 bomber
      - Algeria
      - Yakut
      - [sz13, Western Europe, Germany, Eastern Europe, Karelia, Archangel, Russia, Novosibirsk]
    refused: lhtr.air.shared_range
    expect: {units: {Novosibirsk: {Germany: 1 fighter}, Buryatia: {Germany: 1 bomber}}}
---
title: Destroyers bombard at 3, and only with Combined Bombardment
variant: lhtr
rules: [lhtr.tech.combined_bombardment]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz3: {UK: "2 destroyers, 1 transport, 1 infantry"}, Norway: {Germany: 3 infantry}}
steps:
  - move: [1 infantry, sz3, Norway]
  - dice: 6  1 1 6
    end_phase:
    expect: {units: {Norway: {Germany: 3 infantry}}}
  - edit.tech: [UK, combined bombardment]
  - edit.add: [1 infantry, sz3]
  - edit.turn: [UK, combat_move]
  - move: [1 infantry, sz3, Norway]
  - end_phase:
    expect: {question: bombard}
  - dice: 3 4  6  1 6
    answer: 2 destroyers
    expect: {units: {Norway: {Germany: 2 infantry}}}
---
title: A heavy bomber rolls two dice and scores one hit at most
variant: lhtr
rules: [lhtr.tech.heavy_combat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy bombers], UK: [heavy bombers]}
  units: {Western Europe: {Germany: 4 bombers}, United Kingdom: {UK: 4 bombers}}
steps:
  - move: [4 bombers, Western Europe, United Kingdom]
  - dice: 1 1  5 4  5 5  5 6  1 1  2 1  2 2  2 3
    end_phase:
    expect: {units: {United Kingdom: {Germany: 2 bombers, UK: 2 bombers}}}
---
title: A heavy bomber raids for its better die plus 1, up to the cap
variant: lhtr
rules: [lhtr.tech.heavy_raid]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  technologies: {UK: [heavy bombers]}
  units: {United Kingdom: {UK: 2 bombers}}
steps:
  - raid: [2 bombers, United Kingdom, Germany]
  - dice: 1 1  2 5
    end_phase:
    expect: {treasuries: {Germany: 32}}
  - move: [2 bombers, Germany, United Kingdom]
  - edit.turn: [UK, combat_move]
  - raid: [2 bombers, United Kingdom, Germany]
  - dice: 6 6  6 1
    end_phase:
    expect: {treasuries: {Germany: 22}}
