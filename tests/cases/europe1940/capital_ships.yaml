title: A surprise strike only damages a battleship, which fires back at 4 and sinks at the next hit
variant: europe1940
rules: [europe1940.unit.capital_ship, europe1940.ruling.damaged_full_strength]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: 2 submarines}, sz108: {UK: 1 battleship}}
steps:
  - move: [2 submarines, sz107, sz108]
  - end_phase
  - dice: 2 6  4
    answer: 0
    expect: {has: {sz108: {UK: "1 battleship [damaged]", Germany: 1 submarine}}}
  - answer: press on
  - dice: 2
    answer: 0
    expect: {units: {sz108: {Germany: 1 submarine}}}
---
title: Damage outlasts the battle and the turn, so that one hit from another power sinks the carrier
variant: europe1940
rules: [europe1940.unit.capital_ship]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz107: {Germany: 1 destroyer}
    sz108: {UK: 1 carrier}
    sz103: {Italy: 1 destroyer}
steps:
  - move: [1 destroyer, sz107, sz108]
  - dice: 2  2
    end_phase:
    expect: {has: {sz108: {UK: "1 carrier [damaged]", Germany: 0 destroyers}}}
  - end_turn
  - end_turn
  - end_turn
  - end_turn:
    expect: {power: Italy, has: {sz108: {UK: "1 carrier [damaged]"}}}
  - skip_to: combat_move
  - move: [1 destroyer, sz103, sz108]
  - dice: 2  3
    end_phase:
    expect: {units: {sz108: {Italy: 1 destroyer}}}
---
title: A damaged battleship sails two zones and bombards at 4, and a damaged carrier still blocks
variant: europe1940
rules: [europe1940.ruling.damaged_full_strength]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz123: {UK: "1 battleship [damaged], 1 transport, 1 infantry"}
    sz117: {UK: 1 cruiser}
    sz116: {Germany: "1 carrier [damaged]"}
    Norway: {Germany: 1 infantry}
steps:
  - move: [1 cruiser, sz117, sz121, sz116]
    refused: europe1940.move.stop_on_hostile
  - move: ["1 battleship, 1 transport", sz123, sz125]
  - move: [1 infantry, sz125, Norway]
  - end_phase
  - dice: 4  6  6
    answer: 1 battleship
    expect: {owners: {Norway: UK}}
