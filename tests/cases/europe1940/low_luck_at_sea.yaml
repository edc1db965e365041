title: Submarines that strike first add up apart from the fleet
variant: europe1940
options: {low_luck: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: "4 submarines, 2 cruisers"}, sz108: {UK: 5 cruisers}}
steps:
  - move: ["4 submarines, 2 cruisers", sz107, sz108]
  - end_phase
  - note: The strike of 8 is a hit and a die at 2. The cruisers' 6 is a hit. Four cruisers answer with 12.
  - dice: 3
    answer: 0
    expect: {question: {kind: casualties, power: Germany, min: 2}}
  - answer: 2 submarines
    expect: {units: {sz108: {Germany: "2 submarines, 2 cruisers", UK: 3 cruisers}}}
---
title: Aircraft that cannot hit submarines add up apart from the ships
variant: europe1940
options: {low_luck: true}
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz108: {UK: 1 cruiser}
    United Kingdom: {UK: 1 fighter}
    sz104: {Germany: "1 submarine, 1 cruiser"}
steps:
  - move: [1 cruiser, sz108, sz104]
  - move: [1 fighter, United Kingdom, sz104]
  - end_phase
  - dice: 2  4 4  4
    answer: 0
    expect:
      question: retreat
      units: {sz104: {UK: "1 cruiser, 1 fighter", Germany: "1 submarine, 1 cruiser"}}
---
title: With no submarine to miss, ships and aircraft add up together even without a destroyer
variant: europe1940
options: {low_luck: true}
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz108: {UK: 1 cruiser}
    United Kingdom: {UK: 1 fighter}
    sz104: {Germany: 1 cruiser}
steps:
  - move: [1 cruiser, sz108, sz104]
  - move: [1 fighter, United Kingdom, sz104]
  - dice: 4
    end_phase:
    expect: {units: {sz104: {UK: "1 cruiser, 1 fighter"}}}
---
title: With a destroyer, ships and aircraft add up together
variant: europe1940
options: {low_luck: true}
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz108: {UK: 1 destroyer}
    United Kingdom: {UK: 1 strategic bomber}
    sz104: {Germany: 2 submarines}
steps:
  - move: [1 destroyer, sz108, sz104]
  - move: [1 strategic bomber, United Kingdom, sz104]
  - dice: 3
    end_phase:
    expect: {question: retreat, units: {sz104: {UK: "1 destroyer, 1 strategic bomber", Germany: 1 submarine}}}
---
title: Submarines held back by a destroyer still add up apart when there are aircraft they cannot hit
variant: europe1940
options: {low_luck: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: "1 submarine, 1 battleship"}, sz108: {UK: "1 destroyer, 1 carrier, 1 fighter"}}
steps:
  - move: ["1 submarine, 1 battleship", sz107, sz108]
  - note: Dice at 2 and at 4 both miss. The defence of 8 is a hit and a die at 2.
  - dice: 3 5  3
    end_phase:
    expect:
      question: {kind: casualties, power: Germany, min: 1}
      has: {sz108: {UK: "1 destroyer, 1 carrier [undamaged], 1 fighter"}}
---
title: Submarines held back by a destroyer add up with the fleet when every target is a ship
variant: europe1940
options: {low_luck: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: "1 submarine, 1 battleship"}, sz108: {UK: 1 destroyer}}
steps:
  - move: ["1 submarine, 1 battleship", sz107, sz108]
  - note: Attack 2 and 4 with the same possible victims make a sure hit. The only die is the destroyer's.
  - dice: 3
    end_phase:
    expect: {units: {sz108: {Germany: "1 submarine, 1 battleship"}}}
---
title: A bombardment adds up on its own
variant: europe1940
options: {low_luck: true}
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz125: {UK: "1 battleship, 1 cruiser, 1 transport, 2 infantry"}, Norway: {Germany: 2 infantry}}
steps:
  - move: [2 infantry, sz125, Norway]
  - end_phase
  - note: The ships' 7 is a hit and a die at 1. Then each side rolls one die a round.
  - dice: 2  3 5   2 3
    answer: all
    expect: {units: {Norway: {UK: 2 infantry}}}
