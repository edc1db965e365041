title: A round goes Germany, Soviet Union, United States, United Kingdom, Italy, France
variant: europe1940
rules: [europe1940.turn.order]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
steps:
  - expect: {round: 1, power: Germany}
  - end_turn:
    expect: {round: 1, power: USSR}
  - end_turn:
    expect: {round: 1, power: US}
  - end_turn:
    expect: {round: 1, power: UK}
  - end_turn:
    expect: {round: 1, power: Italy}
  - end_turn:
    expect: {round: 1, power: France}
  - end_turn:
    expect: {round: 2, power: Germany}
---
title: The phases come in a fixed order, and each refuses the orders of the others
variant: europe1940
rules: [europe1940.turn.phases]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {Holland: {Germany: 2 infantry}, Normandy: {France: 1 infantry}, Poland: {Germany: 1 tank}}
steps:
  - move: [1 tank, Poland, Germany]
    refused: europe1940.turn.phases
  - buy: 1 infantry
  - place: [1 infantry, Germany]
    refused: europe1940.turn.phases
  - end_phase:
    expect: {phase: combat_move}
  - buy: 1 infantry
    refused: europe1940.turn.phases
  - move: [2 infantry, Holland, Normandy]
  - dice: 6 6 6
    end_phase:
    expect: {phase: combat}
  - move: [1 tank, Poland, Germany]
    refused: true
  - dice: 1 6 6
    end_phase:
    expect: {phase: noncombat_move}
  - place: [1 infantry, Germany]
    refused: europe1940.turn.phases
  - skip_to: purchase
    refused: europe1940.turn.phases
  - end_phase:
    expect: {phase: mobilize, treasuries: {Germany: 27}}
  - move: [1 tank, Poland, Germany]
    refused: europe1940.turn.phases
  - place: [1 infantry, Germany]
  - note: 27 left, 32 for territory, 5 for trade and 5 for ore.
    end_phase:
    expect: {power: USSR, treasuries: {Germany: 69}}
---
title: A power may do nothing at all, and still collects
variant: europe1940
rules: [europe1940.turn.voluntary]
exact_dice: true
position:
  board: empty
  power: France
  phase: purchase
  units: {France: {France: 1 tank}, Holland: {Germany: 1 infantry}}
steps:
  - end_turn:
    expect: {treasuries: {France: 34}, units: {France: {France: 1 tank}, Holland: {Germany: 1 infantry}}}
---
title: A power at peace goes from buying straight to the noncombat move
variant: europe1940
rules: [europe1940.turn.peace_skips_combat]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
steps:
  - skip_to: combat_move
    refused: europe1940.turn.peace_skips_combat
  - end_phase:
    expect: {phase: noncombat_move}
---
title: A power that could declare war but does not makes no combat move
variant: europe1940
rules: [europe1940.turn.peace_skips_combat]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  round: 4
  units: {Karelia: {USSR: 1 infantry}, sz115: {USSR: 1 cruiser}}
steps:
  - move: [1 infantry, Karelia, Finland]
    refused: europe1940.turn.peace_skips_combat
  - move: [1 cruiser, sz115, sz114]
    refused: europe1940.turn.peace_skips_combat
  - end_phase:
    expect: {phase: noncombat_move, log: Soviet Union has no combat phase}
---
title: There is no research
variant: europe1940
rules: [europe1940.turn.no_research]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
steps:
  - research: {dice: 1}
    refused: true
  - expect: {treasuries: {Germany: 30}, technologies: {Germany: []}}
---
title: Allies keep their own money and move only their own units
variant: europe1940
rules: [europe1940.setup.players, europe1940.income.no_transfer]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  units: {Northern Italy: {Germany: 1 tank, Italy: 1 infantry}}
steps:
  - buy: {units: 1 tank, economy: Germany}
    refused: europe1940.purchase.afford
  - buy: 2 tanks
    refused: europe1940.purchase.afford
  - skip_to: noncombat_move
  - move: [1 tank, Northern Italy, Southern Italy]
    refused: true
  - move: [1 infantry, Northern Italy, Western Germany]
  - note: Italy is paid 10 for its own land and 5 for the sea, and nothing for where it stands.
    end_turn:
    expect: {treasuries: {Italy: 25, Germany: 30}}
---
title: French units stay French and fight on after Paris falls
variant: europe1940
rules: [europe1940.setup.france_player]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Holland: {Germany: 1 infantry}, Tunisia: {France: 1 infantry}, sz93: {France: 1 cruiser}}
steps:
  - move: [1 infantry, Holland, France]
  - end_turn:
    expect:
      owners: {France: Germany, Tunisia: France, Southern France: France}
      units: {sz93: {France: 1 cruiser}}
  - edit.turn: [UK, combat_move]
  - move: [1 infantry, Tunisia, Libya]
    refused: true
  - end_turn
  - end_turn:
    expect: {power: France, phase: combat_move}
  - move: [1 infantry, Tunisia, Libya]
  - end_phase:
    expect: {owners: {Libya: France}}
---
title: Nothing caps the units of a type or in a space
variant: europe1940
rules: [europe1940.setup.units]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Germany: {Germany: 150 tanks}, Poland: {Germany: 150 tanks}}
steps:
  - move: [150 tanks, Poland, Germany]
    expect: {units: {Germany: {Germany: 300 tanks}}}
