title: Without the option there is no research
variant: global1940
rules: [global1940.research.optional]
exact_dice: true
position:
  board: empty
  power: Germany
steps:
  - expect: {phase: purchase}
  - research: {dice: 1}
    refused: true
---
title: Research comes first, costs 5 a die, and without a 6 leaves nothing
variant: global1940
rules: [global1940.research.optional, global1940.research.dice]
exact_dice: true
options: {research: true}
position:
  board: empty
  power: Germany
steps:
  - expect: {phase: research}
  - buy: 1 infantry
    refused: europe1940.turn.phases
  - research: {dice: 7}
    refused: global1940.research.dice
  - dice: 1 2 3 4 5
    research: {dice: 5}
    expect: {phase: purchase, treasuries: {Germany: 5}, technologies: {Germany: []}}
  - research: {dice: 1}
    refused: europe1940.turn.phases
  - edit.turn: [Germany, research, 2]
  - dice: 5
    research: {dice: 1}
    expect: {treasuries: {Germany: 0}, technologies: {Germany: []}}
---
title: China has no research phase
variant: global1940
rules: [global1940.research.china]
exact_dice: true
options: {research: true}
position:
  board: empty
  power: China
steps:
  - expect: {phase: purchase}
  - research: {dice: 1}
    refused: global1940.research.china
---
title: Two sixes give one breakthrough, on a chart picked after the roll
variant: global1940
rules: [global1940.research.breakthrough]
exact_dice: true
options: {research: true}
position:
  board: empty
  power: Germany
steps:
  - dice: 6 1 6
    research: {dice: 3}
    expect: {question: {kind: chart, power: Germany, options: [chart 1, chart 2]}}
  - dice: 1
    answer: chart 2
    expect: {phase: purchase, technologies: {Germany: [super subs]}}
---
title: Shipyards cut that very turn's prices, for good, and for no ally
variant: global1940
rules: [global1940.research.immediate, global1940.research.not_shared]
exact_dice: true
options: {research: true}
position:
  board: empty
  power: Germany
steps:
  - dice: 6
    research: {dice: 1}
  - dice: 3
    answer: chart 2
  - buy: 1 battleship
    expect: {treasuries: {Germany: 8}}
  - end_turn
  - edit.turn: [Italy, purchase]
  - buy: 1 destroyer
    expect: {treasuries: {Italy: 2}}
  - edit.turn: [Japan, research, 2]
  - dice: 6
    research: {dice: 1}
  - dice: 3
    answer: chart 2
    expect: {technologies: {Germany: [shipyards], Japan: [shipyards], Italy: []}}
  - edit.turn: [Germany, purchase, 3]
  - edit.treasury: [Germany, 7]
  - buy: 1 destroyer
    expect: {treasuries: {Germany: 0}}
---
title: The UK divides the cost of its dice as it likes, and both economies gain
variant: global1940
rules: [global1940.research.uk]
exact_dice: true
options: {research: true}
position:
  board: empty
  power: UK
steps:
  - research: {dice: 2, shares: {UK Europe: 3, UK Pacific: 6}}
    refused: global1940.research.dice
  - research: {dice: 2, shares: {UK Europe: 5, ANZAC: 5}}
    refused: europe1940.purchase.afford
  - dice: 1 6
    research: {dice: 2, shares: {UK Europe: 3, UK Pacific: 7}}
  - dice: 3
    answer: chart 2
    expect: {treasuries: {UK Europe: 25, UK Pacific: 10}}
  - buy: {units: 1 cruiser, economy: UK Pacific}
  - buy: {units: 1 cruiser, economy: UK Europe}
    expect: {treasuries: {UK Europe: 16, UK Pacific: 1}}
---
title: A technology already held is rolled again on the same chart
variant: global1940
rules: [global1940.ruling.research_duplicate]
exact_dice: true
options: {research: true}
position:
  board: empty
  power: Germany
  technologies: {Germany: [radar, jets]}
steps:
  - dice: 6
    research: {dice: 1}
  - dice: 4 2 4 5
    answer: chart 2
    expect: {technologies: {Germany: [radar, jets, lra]}}
---
title: A completed chart is not offered
variant: global1940
rules: [global1940.ruling.research_duplicate]
exact_dice: true
options: {research: true}
position:
  board: empty
  power: Germany
  technologies: {Germany: [super subs, jets, shipyards, radar, lra, heavy bombers]}
steps:
  - dice: 6  2
    research: {dice: 1}
    expect: {technologies: {Germany: [super subs, jets, shipyards, radar, lra, heavy bombers, rockets]}}
---
title: An economy without its capital cannot pay for research
variant: global1940
rules: [global1940.ruling.research_no_capital]
exact_dice: true
options: {research: true}
position:
  board: empty
  power: UK
  owners: {United Kingdom: Germany}
steps:
  - research: {dice: 1, shares: {UK Europe: 5}}
    refused: europe1940.capital.lost
  - research: {dice: 4}
    refused: global1940.research.dice
  - dice: 1 1 1
    research: {dice: 3}
    expect: {treasuries: {UK Europe: 28, UK Pacific: 2}}
---
title: A power without its capital skips research, and keeps the use of what it knows
variant: global1940
rules: [global1940.ruling.research_no_capital]
exact_dice: true
options: {research: true}
position:
  board: empty
  power: France
  owners: {France: Germany}
  technologies: {France: [jets]}
  units: {Normandy: {France: 1 fighter}, France: {Germany: 1 infantry}}
steps:
  - expect: {phase: combat_move}
  - move: [1 fighter, Normandy, France]
  - dice: 4  6
    end_phase:
    expect: {units: {France: {France: 1 fighter}}}
---
title: The neutral US may research
variant: global1940
rules: [global1940.ruling.research_no_capital]
exact_dice: true
options: {research: true}
position:
  board: empty
  power: US
steps:
  - dice: 6
    research: {dice: 1}
  - dice: 5
    answer: chart 1
    expect: {technologies: {US: [war bonds]}}
