title: With Radar a British gun in a tan territory hits on a 2, and not on a 3
variant: lhtr
options: {advantages: [radar]}
rules: [lhtr.advantage.radar]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Libya: {Germany: 2 fighters}, Egypt: {UK: "1 infantry, 1 AA gun"}}
steps:
  - move: [2 fighters, Libya, Egypt]
  - dice: 2 3  6  6
    end_phase:
    expect: {has: {Egypt: {Germany: 1 fighter}}, question: retreat}
---
title: Radar also fires at aircraft that pass over
variant: lhtr
options: {advantages: [radar]}
rules: [lhtr.advantage.radar]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Libya: {Germany: 1 bomber}, Egypt: {UK: 1 AA gun}, Trans-Jordan: {UK: 1 infantry}}
steps:
  - move: {units: 1 bomber, source: Libya, target: Trans-Jordan, via: Egypt}
  - dice: 2
    end_phase:
    expect: {units: {Trans-Jordan: {UK: 1 infantry}}}
---
title: Radar helps neither an ally's gun in a tan territory nor a British gun elsewhere
variant: lhtr
options: {advantages: [radar]}
rules: [lhtr.advantage.radar, lhtr.advantage.not_shared]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Algeria: UK}
  units:
    Libya: {Germany: 2 fighters}
    Egypt: {UK: 1 infantry, US: 1 AA gun}
    Algeria: {UK: "1 infantry, 1 AA gun"}
steps:
  - move: [1 fighter, Libya, Egypt]
  - move: [1 fighter, Libya, Algeria]
  - end_phase
  - dice: 2 1 6  2 1 6
    answer: Anglo-Egypt
    expect: {has: {Egypt: {Germany: 1 fighter, UK: 0 infantry}, Algeria: {Germany: 1 fighter, UK: 0 infantry}}}
---
title: Radar is off in a tan territory that an ally holds
variant: lhtr
options: {advantages: [radar]}
rules: [lhtr.advantage.home_territory]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Egypt: US}
  units: {Libya: {Germany: 1 fighter}, Egypt: {UK: "1 infantry, 1 AA gun"}}
steps:
  - move: [1 fighter, Libya, Egypt]
  - dice: 2  6  6
    end_phase:
    expect: {has: {Egypt: {Germany: 1 fighter}}}
---
title: A fighter that lands in Persia flies a full move again, but only once
variant: lhtr
options: {advantages: [mideast_oil]}
rules: [lhtr.advantage.mideast_oil, lhtr.ruling.mideast_oil_once]
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {Archangel: {UK: 2 fighters}}
steps:
  - move: [2 fighters, Archangel, Persia]
    expect: {has: {Persia: {UK: "2 fighters [4 left]"}}}
  - move: [1 fighter, Persia, Union of South Africa]
    expect: {units: {Union of South Africa: {UK: 1 fighter}}}
  - move: [1 fighter, Persia, Egypt]
  - move: [1 fighter, Egypt, Trans-Jordan]
    refused: lhtr.noncombat.who
---
title: There is no oil in other territories, nor in one that an ally holds
variant: lhtr
options: {advantages: [mideast_oil]}
rules: [lhtr.advantage.mideast_oil, lhtr.ruling.mideast_oil_once]
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners: {Trans-Jordan: US}
  units: {Persia: {UK: 2 fighters}}
steps:
  - move: [1 fighter, Persia, India]
  - move: [1 fighter, India, Persia]
    refused: lhtr.noncombat.who
  - move: [1 fighter, Persia, Trans-Jordan]
  - move: [1 fighter, Trans-Jordan, Egypt]
    refused: lhtr.noncombat.who
---
title: An ally's aircraft gets no oil
variant: lhtr
options: {advantages: [mideast_oil]}
rules: [lhtr.advantage.not_shared]
position: {board: empty, power: USSR, phase: noncombat_move, units: {Caucasus: {USSR: 1 fighter}}}
steps:
  - move: [1 fighter, Caucasus, Persia]
  - move: [1 fighter, Persia, India]
    refused: lhtr.noncombat.who
---
title: The French Resistance rises once, in a Western Europe taken this very turn
variant: lhtr
options: {advantages: [french_resistance]}
rules: [lhtr.advantage.french_resistance, lhtr.ruling.free_units_timing]
position:
  board: empty
  power: UK
  phase: combat_move
  units: {United Kingdom: {UK: 1 tank}, sz7: {UK: 1 transport}}
steps:
  - land: [1 tank, United Kingdom, Western Europe]
  - end_phase
  - end_phase:
    expect: {question: {kind: french_resistance, power: UK, default: wait}}
  - answer: call
    expect: {units: {Western Europe: {UK: "3 infantry, 1 tank"}}}
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - skip_to: noncombat_move
  - expect: {power: UK, round: 2}
  - end_phase:
    expect: {power: Japan}
---
title: The French Resistance rises behind an ally's lines too, and not behind Germany's
variant: lhtr
options: {advantages: [french_resistance]}
rules: [lhtr.advantage.french_resistance]
position: {board: empty, power: UK, phase: noncombat_move}
steps:
  - end_phase:
    expect: {power: Japan}
  - undo
  - edit.owner: [Western Europe, US]
  - end_phase
  - answer: call
    expect: {units: {Western Europe: {UK: 3 infantry}}}
---
title: The French Resistance does not rise while London is lost
variant: lhtr
options: {advantages: [french_resistance]}
rules: [lhtr.ruling.free_units_timing]
position: {board: empty, power: UK, phase: noncombat_move, owners: {Western Europe: US, United Kingdom: Germany}}
steps:
  - end_phase:
    expect: {power: Japan, units: {Western Europe: null}}
---
title: The Colonial Garrison's complex goes in a tan territory of value without one, and builds in round 1
variant: lhtr
options: {advantages: [colonial_garrison]}
rules: [lhtr.advantage.colonial_garrison]
steps:
  - expect: {question: {kind: colonial_garrison, power: UK}}
  - {answer: Gibraltar, refused: lhtr.advantage.colonial_garrison}
  - {answer: United Kingdom, refused: lhtr.advantage.colonial_garrison}
  - {answer: Sinkiang, refused: lhtr.advantage.colonial_garrison}
  - answer: Union of South Africa
    expect: {treasuries: {UK: 30}, power: USSR}
  - end_turn
  - end_turn
  - skip_to: purchase
  - buy: 2 tanks
  - skip_to: mobilize
  - place: [2 tanks, Union of South Africa]
    expect: {has: {Union of South Africa: {UK: 2 tanks}}}
---
title: Enigma Decoded reinforces an attacked territory, once a game
variant: lhtr
options: {advantages: [enigma_decoded]}
rules: [lhtr.advantage.enigma_decoded, lhtr.advantage.enigma_limits]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Libya: {Germany: 2 infantry}, Trans-Jordan: {UK: "2 infantry, 1 fighter", US: 1 tank}, India: {UK: 1 tank}}
steps:
  - move: [1 infantry, Libya, Egypt]
  - end_phase:
    expect: {question: {kind: enigma_decoded, power: UK, options: [wait, Trans-Jordan to Anglo-Egypt]}}
  - answer: Trans-Jordan to Anglo-Egypt
    expect: {question: {kind: enigma_units, options: {infantry: 2, fighter: 1}}}
  - dice: 6  6 4
    answer: 1 infantry, 1 fighter
    expect:
      units: {Egypt: {UK: "1 infantry, 1 fighter"}, Trans-Jordan: {UK: 1 infantry, US: 1 tank}}
      owners: {Egypt: UK}
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - skip_to: combat_move
  - move: [1 infantry, Libya, Egypt]
  - dice: 6  6 6
    end_phase:
    expect: {question: retreat}
---
title: Enigma Decoded leaves a fighting unit behind, and enters no blitzed or enemy territory
variant: lhtr
options: {advantages: [enigma_decoded]}
rules: [lhtr.advantage.enigma_limits, lhtr.ruling.enigma_details]
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Persia: Germany, Belgian Congo: Germany, Italian East Africa: Japan}
  units: {Persia: {Germany: 1 tank}, Egypt: {UK: "1 infantry, 1 bomber, 1 AA gun", US: 1 infantry}}
steps:
  - move: {units: 1 tank, source: Persia, target: Egypt, via: Trans-Jordan}
  - end_phase:
    expect: {question: {kind: enigma_decoded, options: [wait, Anglo-Egypt to French Equatorial Africa]}}
  - answer: Anglo-Egypt to French Equatorial Africa
  - answer: 1 infantry, 1 bomber
    refused: lhtr.advantage.enigma_limits
  - answer: 1 bomber, 1 AA gun
    expect: {units: {French Equatorial Africa: {UK: "1 bomber, 1 AA gun"}}}
---
title: Ships warned by Enigma take their fighters along, but not into a zone the Axis began the turn in
variant: lhtr
options: {advantages: [enigma_decoded]}
rules: [lhtr.ruling.enigma_details]
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz6: {Germany: 1 submarine}, sz7: {UK: "1 destroyer, 1 carrier, 1 fighter"}}
steps:
  - move: [1 submarine, sz6, sz7]
  - end_phase
  - {answer: Sea Zone 7 to Sea Zone 6, refused: lhtr.advantage.enigma_decoded}
  - answer: Sea Zone 7 to Sea Zone 8
  - answer: 1 carrier
    expect: {units: {sz8: {UK: "1 carrier, 1 fighter"}}}
---
title: German ships that enter an empty zone for a landing do not open it to Enigma
variant: lhtr
options: {advantages: [enigma_decoded]}
rules: [lhtr.advantage.enigma_limits]
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz5: {Germany: 1 transport}, Germany: {Germany: 1 tank}, sz7: {UK: 1 destroyer}}
steps:
  - land: {units: 1 tank, source: Germany, target: United Kingdom, zone: sz6}
  - end_phase:
    expect: {phase: noncombat_move, owners: {United Kingdom: Germany}}
