title: Only land units and ships that neither moved nor fought may move
variant: europe1940
rules: [europe1940.noncombat.who]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: 2 tanks}
    Eastern Poland: {USSR: 1 infantry}
    sz107: {Germany: 2 destroyers}
    sz108: {UK: 1 transport}
steps:
  - move: [1 tank, Poland, Eastern Poland]
  - move: [1 destroyer, sz107, sz108]
  - end_phase
  - dice: 6  6
    answer: Eastern Poland
  - answer: retreat to Poland
  - move: [2 tanks, Poland, Germany]
    refused: europe1940.noncombat.who
  - move: [1 destroyer, sz108, sz107]
    refused: europe1940.noncombat.who
  - move: [1 tank, Poland, Western Germany]
  - move: [1 destroyer, sz107, sz118]
    expect:
      units: {Poland: {Germany: 1 tank}, Western Germany: {Germany: 1 tank}, sz118: {Germany: 1 destroyer}}
---
title: A ship that made a combat move is spent, though it never fought and has a move left
variant: europe1940
rules: [europe1940.noncombat.who]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz124: {UK: 1 destroyer}, sz125: {UK: "1 cruiser, 1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz125, Norway]
  - move: [1 destroyer, sz124, sz125]
  - end_phase:
    expect: {owners: {Norway: UK}}
  - move: [1 destroyer, sz125, sz124]
    refused: europe1940.noncombat.who
  - move: [1 cruiser, sz125, sz124]
    expect: {units: {sz124: {UK: 1 cruiser}}}
---
title: Land units go into and through a territory just taken, but into no hostile or neutral one
variant: europe1940
rules: [europe1940.noncombat.land]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: "1 infantry, 2 tanks"}
    Romania: {Germany: 1 infantry}
    Western Germany: {Germany: 1 infantry}
steps:
  - move: [1 infantry, Poland, Eastern Poland]
  - end_phase
  - move: [1 tank, Poland, Baltic States]
    refused: europe1940.noncombat.land
  - move: [1 tank, Poland, Belarus, Eastern Poland]
    refused: europe1940.noncombat.land
  - move: [1 tank, Poland, Poland, Baltic States]
    refused: europe1940.noncombat.land
  - move: [1 infantry, Romania, Yugoslavia]
    refused: europe1940.noncombat.land
  - move: [1 infantry, Western Germany, Switzerland]
    refused: europe1940.noncombat.land
  - move: [1 tank, Poland, Romania, Eastern Poland]
  - move: [1 tank, Poland, Eastern Poland]
    expect:
      units: {Eastern Poland: {Germany: "1 infantry, 1 tank"}, Romania: {Germany: "1 infantry, 1 tank"}}
---
title: Surface ships avoid hostile zones, but cross and stop among submarines and transports with no battle
variant: europe1940
rules: [europe1940.noncombat.sea]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    sz102: {UK: "2 destroyers, 1 transport"}
    sz107: {Germany: 1 carrier}
    sz103: {Germany: "1 submarine, 1 transport"}
steps:
  - move: [1 destroyer, sz102, sz107]
    refused: europe1940.noncombat.sea
  - move: [1 transport, sz102, sz107]
    refused: europe1940.noncombat.sea
  - move: [1 destroyer, sz102, sz108, sz107]
    refused: europe1940.noncombat.sea
  - move: [1 destroyer, sz102, sz108, sz103]
  - move: ["1 destroyer, 1 transport", sz102, sz103]
  - end_phase:
    expect:
      units:
        sz103: {UK: "1 destroyer, 1 transport", Germany: "1 submarine, 1 transport"}
        sz108: {UK: 1 destroyer}
---
title: Submarines cross and stop in hostile zones with no battle, but a destroyer halts them
variant: europe1940
rules: [europe1940.noncombat.subs]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    sz102: {Germany: 3 submarines}
    sz107: {UK: 1 battleship}
    sz103: {UK: 1 destroyer}
steps:
  - move: [1 submarine, sz102, sz108, sz103]
    refused: europe1940.move.sub_destroyer_stop
  - move: [1 submarine, sz102, sz103]
  - move: [1 submarine, sz103, sz108]
    refused: europe1940.move.sub_destroyer_stop
  - move: [1 submarine, sz102, sz108, sz107]
  - move: [1 submarine, sz102, sz107]
  - end_phase:
    expect:
      units:
        sz103: {Germany: 1 submarine, UK: 1 destroyer}
        sz107: {Germany: 1 submarine, UK: 1 battleship}
        sz108: {Germany: 1 submarine}
