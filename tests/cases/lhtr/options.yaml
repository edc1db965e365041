title: There is no bid unless one is asked for
variant: lhtr
rules: [lhtr.ruling.bid]
exact_dice: true
steps:
  - expect: {phase: research, power: USSR, treasuries: {Germany: 40, Japan: 30}}
---
title: A bid buys units where the power already stands, and the rest is banked
variant: lhtr
rules: [lhtr.ruling.bid]
options: {bids: {Germany: 15}}
exact_dice: true
steps:
  - expect: {phase: bid, power: Germany}
  - place: [1 infantry, Karelia]
    refused: lhtr.ruling.bid
  - place: [1 submarine, sz7]
    refused: lhtr.ruling.bid
  - place: [1 infantry, Manchuria]
    refused: lhtr.ruling.bid
  - place: [2 infantry, Libya]
  - place: [2 tanks, Ukraine]
    refused: lhtr.ruling.bid
  - place: [1 submarine, sz8]
  - end_phase:
    expect:
      power: USSR
      treasuries: {Germany: 41}
      units: {Libya: {Germany: "3 infantry, 1 tank"}, sz8: {Germany: 2 submarines}}
---
title: By option, a bid puts one unit in a space at most
variant: lhtr
rules: [lhtr.ruling.bid]
options: {bids: {Germany: 9}, bid_one_per_space: true}
exact_dice: true
steps:
  - place: [2 infantry, Libya]
    refused: lhtr.ruling.bid
  - place: [1 infantry, Libya]
  - place: [1 infantry, Libya]
    refused: lhtr.ruling.bid
  - place: [1 infantry, Algeria]
  - end_phase:
    expect: {treasuries: {Germany: 43}}
---
title: Low luck scores a hit for every 6 of power and rolls one die for the rest
variant: lhtr
options: {low_luck: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: "2 infantry, 1 artillery, 3 tanks"}, Russia: {USSR: 8 infantry}}
steps:
  - note: Power 14 is two hits and a die at 2. Power 16 is two hits and a die at 4.
    move: ["2 infantry, 1 artillery, 3 tanks", West Russia, Russia]
  - dice: 2  5
    end_phase:
  - answer: 2 infantry
    expect: {units: {Russia: {Germany: "1 artillery, 3 tanks", USSR: 5 infantry}}}
---
title: Low luck rolls nothing for an even total, counts a heavy bomber as 5, and leaves AA dice alone
variant: lhtr
options: {low_luck: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy bombers]}
  units: {West Russia: {Germany: "1 infantry, 2 bombers"}, Russia: {USSR: "3 infantry, 1 AA gun"}}
steps:
  - move: ["1 infantry, 1 bomber", West Russia, Russia]
  - dice: 2
    end_phase:
  - answer: 1 infantry
    expect: {units: {Russia: {Germany: 1 bomber, USSR: "2 infantry, 1 AA gun"}}}
---
title: Low luck for AA fire is a switch of its own
variant: lhtr
options: {low_luck_aa: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: 8 fighters}, Russia: {USSR: "1 infantry, 1 AA gun"}}
steps:
  - move: [8 fighters, West Russia, Russia]
  - dice: 2  6 6 6 6 6 6  6
    end_phase:
    expect: {has: {Russia: {Germany: 6 fighters}}}
