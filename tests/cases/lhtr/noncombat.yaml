title: Only units that did not attack move now, through friendly land that includes this turn's gains
variant: lhtr
rules: [lhtr.noncombat.who, lhtr.noncombat.land]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  units: {Russia: {USSR: "3 tanks, 1 AA gun"}, Caucasus: {USSR: 1 tank}}
steps:
  - move: [1 tank, Russia, West Russia]
  - end_phase
  - move: [1 tank, West Russia, Archangel]
    refused: lhtr.noncombat.who
  - move: [1 tank, Caucasus, West Russia, Ukraine]
    refused: lhtr.noncombat.land
  - move: [1 tank, Russia, Belorussia]
    refused: lhtr.noncombat.land
  - move: [1 tank, Russia, Karelia, West Russia]
  - move: [1 AA gun, Russia, Karelia]
    refused: lhtr.move.allowance
  - move: [1 AA gun, Russia, West Russia]
    expect: {units: {Karelia: {USSR: 1 tank}, West Russia: {USSR: "1 tank, 1 AA gun"}}}
---
title: Ships may cross a zone cleared this turn
variant: lhtr
rules: [lhtr.noncombat.sea]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz2: {UK: "1 destroyer, 1 transport"}, sz3: {Germany: 1 transport}}
steps:
  - move: [1 destroyer, sz2, sz3]
  - dice: 3  6
    end_phase:
  - move: [1 transport, sz2, sz4, sz3]
    expect: {units: {sz4: {UK: 1 transport}}}
---
title: A submarine may cross a hostile zone without a destroyer, but not stop in one
variant: lhtr
rules: [lhtr.noncombat.subs]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {sz7: {Germany: 2 submarines}, sz8: {UK: 1 battleship}, sz6: {UK: 1 destroyer}}
steps:
  - move: [1 submarine, sz7, sz8]
    refused: lhtr.noncombat.subs
  - move: [1 submarine, sz7, sz5, sz6]
    refused: lhtr.move.sub_passage
  - move: [1 submarine, sz7, sz1, sz8]
    expect: {units: {sz1: {Germany: 1 submarine}}}
---
title: A transport that fought is spent, while a fresh one loads, sails and lands part of its cargo
variant: lhtr
rules: [lhtr.noncombat.transports]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 3 infantry}
    sz2: {UK: 1 transport}
    sz7: {UK: "1 transport, 1 destroyer", Germany: 1 transport}
steps:
  - dice: 3  6
    end_phase:
  - move: [1 infantry, United Kingdom, sz7]
    refused: lhtr.noncombat.transports
  - move: [2 infantry, United Kingdom, sz2]
  - move: [1 transport, sz2, sz4]
  - move: [1 infantry, sz4, Archangel]
  - end_turn:
    expect: {units: {Archangel: {UK: 1 infantry}, sz4: {UK: "1 transport, 1 infantry"}}}
---
title: Aircraft land only in territories that were friendly when the turn began, an ally's included
variant: lhtr
rules: [lhtr.noncombat.landing_territory]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  units: {Caucasus: {USSR: "1 infantry, 2 fighters"}, Ukraine: {Germany: 1 infantry}}
steps:
  - move: ["1 infantry, 1 fighter", Caucasus, Ukraine]
  - dice: 1  6  6
    end_phase:
  - move: [1 fighter, Caucasus, Ukraine]
    refused: lhtr.noncombat.landing_territory
  - move: [1 fighter, Caucasus, West Russia]
    refused: lhtr.noncombat.landing_territory
  - move: [1 fighter, Caucasus, India]
  - end_turn:
    expect: {units: {Ukraine: {USSR: 1 infantry}, India: {USSR: 1 fighter}}}
