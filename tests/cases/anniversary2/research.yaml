title: Worked example 1, in which tokens fail, move, grow and are cleared by one discovery
variant: anniversary2
rules:
  - anniversary2.research.focus
  - anniversary2.research.cap
  - anniversary2.research.carry_over
  - anniversary2.research.switch
  - anniversary2.research.cleared
  - anniversary2.research.discount
  - anniversary2.base.research_tokens
  - anniversary2.base.research_effect
options: {atomic_warfare: false, objectives: false}
exact_dice: true
position:
  board: empty
  power: USSR
  phase: research
steps:
  - research: {dice: 3}
    refused: anniversary2.research.focus
  - research: [Army Doctrine, 7]
    refused: anniversary2.research.cap
  - research: [Army Doctrine, 3]
    dice: 2 4 5
    expect: {treasuries: {USSR: 15}, technologies: {USSR: []}, phase: purchase}
  - edit.turn: USSR
  - edit.treasury: [USSR, 30]
  - research: [Infrastructure, 4]
    refused: anniversary2.research.cap
  - research: [Infrastructure, 3]
    dice: 1 6 6 3 2 2  2
    expect: {treasuries: {USSR: 15}, technologies: {USSR: [factory_production], UK: []}}
  - edit.turn: USSR
  - research: [Naval Technology, 2]
    dice: 5 5
    expect: {treasuries: {USSR: 7}}
---
title: Tokens roll again in their area for nothing, even with no money
variant: anniversary2
rules: [anniversary2.research.carry_over, anniversary2.research.focus, anniversary2.base.research_effect]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: research
  treasuries: {USSR: 10}
steps:
  - research: [Combat Aviation, 2]
    dice: 1 5
  - edit.turn: USSR
  - end_phase:
    dice: 6 1  1
    expect: {technologies: {USSR: [jet_fighters]}, treasuries: {USSR: 0}}
---
title: All the tokens move for nothing, and before the roll
variant: anniversary2
rules: [anniversary2.research.switch, anniversary2.ruling.research_one_area]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: research
steps:
  - edit.tokens: [USSR, 6, Army Doctrine]
  - research: [Naval Technology, 0]
    dice: 1 1 1 1 1 6  3
    expect: {technologies: {USSR: [shipyards]}, treasuries: {USSR: 30}}
  - buy: 1 battleship
    expect: {treasuries: {USSR: 13}}
---
title: A finished area cannot be chosen
variant: anniversary2
rules: [anniversary2.ruling.research_one_area]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: research
  technologies: {USSR: [super_submarines, shipyards, radar]}
steps:
  - research: [Naval Technology, 1]
    refused: anniversary2.ruling.research_one_area
---
title: The pick is rolled again for a technology already held
variant: anniversary2
rules: [anniversary2.ruling.research_pick]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: research
  technologies: {USSR: [paratroopers]}
steps:
  - research: [Army Doctrine, 1]
    dice: 6  2 1 5
    expect: {technologies: {USSR: [paratroopers, mechanized_infantry]}}
---
title: By option, the player picks
variant: anniversary2
rules: [anniversary2.ruling.research_pick]
options: {research_choice: true}
exact_dice: true
position:
  board: empty
  power: USSR
  phase: research
steps:
  - research: [Naval Technology, 1]
    dice: 6
    expect: {question: {kind: technology, options: [Super Submarines, Improved Shipyards, Radar]}}
  - answer: Radar
    expect: {technologies: {USSR: [radar]}}
---
title: Without focused research, tokens are unlimited and a chart is rolled on
variant: anniversary2
rules: [anniversary2.base.research_tokens]
options: {focused_research: false}
exact_dice: true
position:
  board: empty
  power: UK
  phase: research
steps:
  - research: [Infrastructure, 1]
    refused: anniversary2.base.research_tokens
  - research: {dice: 7}
    dice: 1 2 3 4 5 5 5
    expect: {treasuries: {UK: 8}}
  - edit.turn: UK
  - end_phase:
    dice: 1 2 3 4 5 5 6
  - answer: chart 2
    dice: 4
    expect: {technologies: {UK: [radar]}}
