title: A bid buys units in own territories and beside own ships, and the rest is banked
variant: europe1940
rules: [europe1940.option.bid]
exact_dice: true
options: {bids: {UK: 20}}
steps:
  - expect: {phase: bid, power: UK}
  - place: [1 infantry, France]
    refused: europe1940.option.bid
  - place: [1 infantry, Persia]
    refused: europe1940.option.bid
  - place: [1 submarine, sz93]
    refused: europe1940.option.bid
  - place: [1 submarine, Egypt]
    refused: europe1940.option.bid
  - place: [1 fighter, sz110]
    refused: europe1940.option.bid
  - place: [1 fighter, sz98]
  - place: [1 fighter, sz98]
    refused: europe1940.option.bid
  - place: [1 submarine, sz98]
  - place: [1 tank, Egypt]
    refused: europe1940.option.bid
  - place: [1 infantry, Sudan]
  - end_phase:
    expect:
      round: 1
      power: Germany
      phase: purchase
      treasuries: {UK: 30}
      has: {sz98: {UK: "1 submarine, 1 fighter, 1 tactical bomber"}, Sudan: {UK: 2 infantry}}
---
title: Several powers bid in turn order, and a neutral power stays neutral
variant: europe1940
rules: [europe1940.option.bid]
exact_dice: true
options: {bids: {UK: 3, USSR: 7}}
steps:
  - expect: {phase: bid, power: USSR}
  - place: [1 artillery, Belarus]
  - end_phase:
    expect: {phase: bid, power: UK}
  - place: [1 artillery, Egypt]
    refused: europe1940.option.bid
  - end_phase:
    expect: {power: Germany, treasuries: {USSR: 31, UK: 32}, enemies: {USSR: []}}
---
title: By option, a bid puts one unit in a space at most
variant: europe1940
rules: [europe1940.option.bid]
exact_dice: true
options: {bids: {UK: 9}, bid_one_per_space: true}
steps:
  - place: [2 infantry, Egypt]
    refused: europe1940.option.bid
  - place: [1 infantry, Egypt]
  - place: [1 infantry, Egypt]
    refused: europe1940.option.bid
  - place: [1 infantry, Sudan]
  - end_phase:
    expect: {treasuries: {UK: 32}}
---
title: A facility from a bid needs a legal site, and works in the first turn
variant: europe1940
rules: [europe1940.option.bid]
exact_dice: true
options: {bids: {Germany: 12}}
steps:
  - place: [1 minor complex, Germany]
    refused: europe1940.mobilize.one_of_each
  - place: [1 minor complex, Romania]
  - end_phase
  - buy: 1 infantry
  - skip_to: mobilize
  - place: [1 infantry, Romania]
    expect: {has: {Romania: {Germany: 3 infantry}}}
