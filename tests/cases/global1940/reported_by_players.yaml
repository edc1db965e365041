title: A tank that enters friendly Bulgaria stops there, and so does mechanized infantry
variant: global1940
rules: [europe1940.neutral.friendly_stop]
exact_dice: true
position:
  power: Germany
  phase: noncombat_move
  add: {Romania: {Germany: 1 mechanized infantry}}
steps:
  - move: [1 tank, Romania, Albania, Bulgaria]
    refused: europe1940.neutral.friendly_stop
  - move: [1 mechanized infantry, Romania, Albania, Bulgaria]
    refused: europe1940.neutral.friendly_stop
  - move: [1 tank, Romania, Bulgaria]
    expect: {owners: {Bulgaria: Germany}}
  - move: [1 tank, Bulgaria, Albania]
    refused: europe1940.neutral.friendly_stop
    expect: {units: {Bulgaria: {Germany: "4 infantry, 1 tank"}}}
---
title: A tank that took Eastern Poland cannot drive back in the noncombat move
variant: global1940
rules: [europe1940.noncombat.who]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
  units: {Poland: {Germany: 1 tank}}
steps:
  - move: [1 tank, Poland, Eastern Poland]
  - end_phase:
    expect: {owners: {Eastern Poland: Germany}}
  - move: [1 tank, Eastern Poland, Poland]
    refused: europe1940.noncombat.who
---
title: A transport that stayed through a sea battle cannot load afterwards
variant: global1940
rules: [europe1940.transport.noncombat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz113: {Germany: "1 battleship, 1 transport", UK: 1 destroyer}, Germany: {Germany: 1 infantry}}
steps:
  - dice: 4  3
    end_phase:
    expect: {phase: noncombat_move, units: {sz113: {Germany: "1 battleship, 1 transport"}}}
  - move: [1 infantry, Germany, sz113]
    refused: europe1940.transport.noncombat
---
title: With only transports left on both sides none sinks, and the attacker may retreat
variant: global1940
rules: [europe1940.transport.standoff]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz112: {Germany: "1 cruiser, 1 transport"}, sz110: {UK: "1 cruiser, 1 transport"}}
steps:
  - move: ["1 cruiser, 1 transport", sz112, sz110]
  - dice: 3  3
    end_phase:
    expect: {question: retreat, units: {sz110: {Germany: 1 transport, UK: 1 transport}}}
  - answer: retreat to sz112
    expect: {units: {sz110: {UK: 1 transport}, sz112: {Germany: 1 transport}}}
  - undo
  - answer: stay
    expect: {phase: noncombat_move, units: {sz110: {Germany: 1 transport, UK: 1 transport}}}
---
title: A second complex cannot go in Korea
variant: global1940
rules: [europe1940.mobilize.one_of_each]
exact_dice: true
position:
  board: empty
  power: US
  phase: purchase
  wars: [[US, Japan]]
  owners: {Korea: US}
  units: {Korea: {US: 1 minor complex}}
steps:
  - buy: 1 minor complex
  - skip_to: mobilize
  - place: [1 minor complex, Korea]
    refused: europe1940.mobilize.one_of_each
  - place: [1 minor complex, Mexico]
    expect: {has: {Korea: {US: 1 minor complex}, Mexico: {US: 1 minor complex}}}
