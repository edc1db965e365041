title: Only an improved transport unloads into two territories and sails on, but loads no more
variant: anniversary2
rules:
  - anniversary2.improved_transport.split
  - anniversary2.improved_transport.move_on
  - anniversary2.ruling.improved_transport
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {sz5: {Germany: "1 transport, 1 improved transport"}, Germany: {Germany: 5 inf}}
steps:
  - move: {units: 2 inf, source: Germany, target: sz5, aboard: transport}
  - move: [1 inf, sz5, Poland]
  - move: [1 inf, sz5, Norway]
    refused: true
  - move: [1 transport, sz5, sz6]
    refused: true
  - move: {units: 3 inf, source: Germany, target: sz5, aboard: improved transport}
    refused: true
  - move: {units: 2 inf, source: Germany, target: sz5, aboard: improved transport}
  - move: [1 inf, sz5, Finland]
  - move: [1 inf, Germany, sz5]
    refused: true
  - move: [1 improved transport, sz5, sz6]
  - move: [1 inf, sz6, Norway]
  - move: [1 improved transport, sz6, sz2]
    refused: true
  - move: [1 improved transport, sz6, sz3]
    expect: {units: {Finland: {Germany: 1 inf}, sz3: {Germany: 1 improved transport}}, has: {Norway: {Germany: 1 inf}}}
---
title: An improved transport assaults two territories from one zone, and leaves in noncombat
variant: anniversary2
rules:
  - anniversary2.improved_transport.split
  - anniversary2.improved_transport.move_on
  - anniversary2.ruling.improved_transport
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz5: {Germany: "1 improved transport, 2 inf"}}
steps:
  - move: [1 inf, sz5, Baltic States]
  - move: [1 improved transport, sz5, sz6]
    refused: true
  - move: [1 inf, sz5, Karelia]
  - skip_to: noncombat_move
    expect: {owners: {Baltic States: Germany, Karelia: Germany}}
  - move: [1 improved transport, sz5, sz3]
---
title: After a sea battle an improved transport stays
variant: anniversary2
rules: [anniversary2.ruling.improved_transport]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz5: {Germany: "1 improved transport, 1 inf, 1 cruiser", USSR: 1 destroyer}}
steps:
  - move: [1 inf, sz5, Baltic States]
  - dice: 1 6
    skip_to: noncombat_move
    expect: {owners: {Baltic States: Germany}}
  - move: [1 improved transport, sz5, sz6]
    refused: true
---
title: Each gun fires at an improved transport that lands against it, and a hit drowns both units
variant: anniversary2
rules: [anniversary2.ruling.improved_transport]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz6: {UK: "1 improved transport, 2 inf"}}
  add: {Norway: {Germany: 1 anti-ship gun}, Northwestern Europe: {Germany: 1 anti-ship gun}}
steps:
  - move: [1 inf, sz6, Norway]
  - move: [1 inf, sz6, Northwestern Europe]
  - dice: 6 1
    skip_to: noncombat_move
    expect: {owners: {Norway: Germany, Northwestern Europe: Germany}, units: {sz6: null}}
---
title: The victim of a capital battleship's bombardment does not fire back, and an ordinary one's does
variant: anniversary2
rules: [anniversary2.capital_ship.bombardment]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz5: {Germany: "1 capital battleship, 1 battleship, 1 transport, 2 inf"}, Baltic States: {USSR: 3 inf}}
steps:
  - move: [2 inf, sz5, Baltic States]
  - end_phase:
  - note: Both ships hit, and so does an infantry. Two defenders fire.
    dice: 4 4  1 6  6 2
    answer: all
    expect: {units: {Baltic States: {Germany: 1 inf}}}
---
title: A salvo hits on 4, spares submarines and transports, and its victim never fires
variant: anniversary2
rules: [anniversary2.capital_ship.salvo, anniversary2.ruling.salvo]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz53: {Japan: 1 capital battleship}, sz54: {US: "1 cruiser, 1 submarine, 1 transport"}}
steps:
  - move: [1 capital battleship, sz53, sz54]
  - dice: 4
    end_phase:
    expect: {question: submerge, units: {sz54: {Japan: 1 capital battleship, US: "1 submarine, 1 transport"}}}
  - dice: 6 6
    answer: none
  - answer: press on
  - note: There is no second salvo.
    dice: 6 6
    answer: none
    expect: {question: retreat}
---
title: A defending capital battleship has a salvo too, which misses on 5 and never hits aircraft
variant: anniversary2
rules: [anniversary2.capital_ship.salvo, anniversary2.ruling.salvo]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz53: {Japan: "1 destroyer, 1 carrier, 1 fighter"}, sz54: {US: 1 capital battleship}, sz56: {US: 1 capital battleship}}
steps:
  - move: [1 destroyer, sz53, sz54]
  - move: [1 fighter, sz53, sz56]
  - end_phase:
  - dice: 5  6 1   6 6
    answer: sz54
    expect: {units: {sz54: {US: 1 capital battleship}}}
  - expect: {question: {kind: retreat, space: sz56}}
---
title: "Worked example 11: flak, then a duel of salvos"
variant: anniversary2
rules:
  - anniversary2.escort_cruiser.flak
  - anniversary2.ruling.escort_flak
  - anniversary2.capital_ship.salvo_duel
  - anniversary2.ruling.sea_battle_order
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  owners: {Hawaii: Japan}
  units: {sz53: {Japan: 1 capital battleship}, Hawaii: {Japan: 3 fighters}, sz54: {US: "1 capital battleship, 1 escort cruiser"}}
steps:
  - move: [1 capital battleship, sz53, sz54]
  - move: [3 fighters, Hawaii, sz54]
  - note: Flak 2 and 5, the Japanese salvo 2 and 5, the American 1 and 4. In round 1 all miss.
    dice: 2 5  2 5  1 4  6 6 4 6
    end_phase:
    expect:
      question: retreat
      units: {sz54: {Japan: 2 fighters, US: "1 capital battleship, 1 escort cruiser"}}
      damage: {sz54: {capital battleship: 1}}
  - note: No more flak, and the cruiser hits on 3.
    dice: 6 6  3 6
    answer: press on
    expect: {has: {sz54: {Japan: 1 fighter}}}
---
title: In a duel the ships fire at once and spare hits are lost
variant: anniversary2
rules: [anniversary2.capital_ship.salvo_duel, anniversary2.ruling.salvo]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz53: {Japan: "1 capital battleship, 1 destroyer"}, sz54: {US: "1 capital battleship, 1 destroyer", UK: 1 capital battleship}}
steps:
  - move: ["1 capital battleship, 1 destroyer", sz53, sz54]
  - dice: 1 1  1 1 1 1  6  6 6
    end_phase:
  - answer: 2 capital battleships [US]
  - answer: accept
    expect: {question: retreat, units: {sz54: {Japan: 1 destroyer, US: 1 destroyer, UK: 1 capital battleship}}}
---
title: Flak has no more dice than there are aircraft, and attackers have none
variant: anniversary2
rules: [anniversary2.ruling.escort_flak]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  owners: {Hawaii: Japan}
  units:
    sz53: {Japan: 1 escort cruiser}
    Hawaii: {Japan: "2 fighters, 1 bomber"}
    sz54: {US: "2 escort cruisers, 1 carrier, 1 fighter"}
steps:
  - move: [1 escort cruiser, sz53, sz54]
  - move: ["2 fighters, 1 bomber", Hawaii, sz54]
  - dice: 2 3 3  6 6 6  6 6 6 6
    end_phase:
    expect: {question: {kind: casualties, power: Japan, options: {fighter: 2, bomber: 1}}}
  - answer: 1 bomber
    expect: {question: retreat, has: {sz54: {Japan: "2 fighters, 0 bombers"}}}
---
title: By option, an attacking escort cruiser fires at the carrier's fighters
variant: anniversary2
rules: [anniversary2.ruling.escort_flak]
exact_dice: true
options: {attacking_escort_flak: true}
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz53: {Japan: 1 escort cruiser}, sz54: {US: "1 carrier, 2 fighters"}}
steps:
  - move: [1 escort cruiser, sz53, sz54]
  - dice: 2 1  6 6
    end_phase:
    expect: {units: {sz54: {Japan: 1 escort cruiser, US: 1 carrier}}}
---
title: A capital battleship carries one general and nothing else, and lands it only in noncombat
variant: anniversary2
rules: [anniversary2.capital_ship.general]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Germany: {Germany: "1 general, 1 inf"}, Poland: {Germany: 1 general}, sz5: {Germany: 1 capital battleship}}
steps:
  - move: [1 inf, Germany, sz5]
    refused: anniversary2.capital_ship.general
  - move: [1 general, Poland, sz5]
  - move: [1 general, Germany, sz5]
    refused: anniversary2.capital_ship.general
  - edit.turn: [Germany, combat_move]
  - move: [1 general, sz5, Baltic States]
    refused: anniversary2.capital_ship.general
  - end_phase:
  - move: [1 capital battleship, sz5, sz6]
  - move: [1 general, sz6, Norway]
    expect: {has: {Norway: {Germany: 1 general}}}
---
title: A flagship carries a general beside two fighters, and lands it only in noncombat
variant: anniversary2
rules: [anniversary2.flagship.general]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: "1 general, 1 inf, 2 fighters"}, sz5: {Germany: 1 flagship}}
steps:
  - move: [1 general, Germany, sz5]
    refused: anniversary2.flagship.general
  - end_phase:
  - move: [1 inf, Germany, sz5]
    refused: anniversary2.flagship.general
  - move: [1 general, Germany, sz5]
  - move: [2 fighters, Germany, sz5]
  - end_turn:
    expect: {has: {sz5: {Germany: "1 flagship [1 general, 2 fighters]"}}}
  - edit.turn: [Germany, combat_move]
  - move: [1 general, sz5, Baltic States]
    refused: anniversary2.flagship.general
  - end_phase:
  - move: [1 general, sz5, Finland]
    expect: {units: {Finland: {Germany: 1 general}}}
---
title: A capital battleship passes through its sister's zone, but stops only with an ally's or a flagship
variant: anniversary2
rules: [anniversary2.capital_ship.one_per_zone, anniversary2.ruling.zone_limit]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  units: {sz56: {US: 1 capital battleship}, sz53: {US: 1 capital battleship}, sz52: {US: 1 flagship, UK: 1 capital battleship}}
steps:
  - move: [1 capital battleship, sz56, sz53]
    refused: anniversary2.capital_ship.one_per_zone
  - move: {units: 1 capital battleship, source: sz56, target: sz52, via: sz53}
    expect: {has: {sz52: {US: 1 capital battleship}}}
---
title: Flagships neither meet nor are launched in one zone
variant: anniversary2
rules: [anniversary2.flagship.one_per_zone, anniversary2.ruling.zone_limit]
exact_dice: true
position:
  board: empty
  power: US
  phase: purchase
  technologies: {US: [shipyards]}
  units: {sz56: {US: 1 flagship}}
steps:
  - buy: 1 flagship
  - skip_to: mobilize
  - place: [1 flagship, sz56]
    refused: anniversary2.flagship.one_per_zone
  - end_turn:
    expect: {units: {sz10: {US: 1 flagship}}}
  - edit.clear: sz10
  - edit.add: [1 flagship, sz55, US]
  - edit.turn: [US, noncombat_move]
  - move: [1 flagship, sz55, sz56]
    refused: anniversary2.flagship.one_per_zone
  - move: {units: 1 flagship, source: sz55, target: sz57, via: sz56}
---
title: A retreat may bring two together, and they part in their next turn
variant: anniversary2
rules: [anniversary2.ruling.zone_limit, anniversary2.capital_ship.one_per_zone]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz52: {Japan: 1 capital battleship}, sz53: {Japan: 1 capital battleship}, sz54: {US: 1 cruiser}}
steps:
  - move: {units: 1 capital battleship, source: sz52, target: sz54, via: sz53}
  - dice: 6 6 6
    end_phase:
  - answer: retreat
  - end_phase:
    expect: {power: UK, units: {sz53: {Japan: 2 capital battleships}}}
  - edit.turn: [Japan, noncombat_move]
  - move: [2 capital battleships, sz53, sz52]
    refused: anniversary2.capital_ship.one_per_zone
  - end_phase:
    expect: {question: part}
  - answer: sz57
    expect: {units: {sz53: {Japan: 1 capital battleship}, sz57: {Japan: 1 capital battleship}}}
---
title: A flagship survives one hit, but its fighters must land elsewhere or die
variant: anniversary2
rules: [anniversary2.flagship.two_hits, anniversary2.flagship.deck_closed, anniversary2.flagship.divert]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz53: {Japan: 1 cruiser}, sz54: {US: "1 flagship, 2 fighters"}, sz55: {US: "1 carrier, 1 fighter"}}
steps:
  - move: [1 cruiser, sz53, sz54]
  - note: Hawaii and Mexico are two spaces away, and the next carrier has one place.
    dice: 1  1 6 6
    skip_to: noncombat_move
    expect: {units: {sz54: {US: 1 flagship}, sz55: {US: "1 carrier, 2 fighters"}, Hawaii: null}, damage: {sz54: {flagship: 1}}}
---
title: A second hit sinks a flagship
variant: anniversary2
rules: [anniversary2.flagship.two_hits]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz53: {Japan: 2 cruisers}, sz54: {US: 1 flagship}}
steps:
  - move: [2 cruisers, sz53, sz54]
  - dice: 1 1 6
    end_phase:
    expect: {units: {sz54: {Japan: 2 cruisers}}}
---
title: With Long-Range Aircraft a flagship's fighter diverts two spaces
variant: anniversary2
rules: [anniversary2.flagship.divert, anniversary2.ruling.flagship_divert]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  technologies: {US: [lra]}
  units: {sz53: {Japan: 1 cruiser}, sz54: {US: "1 flagship, 1 fighter"}}
steps:
  - move: [1 cruiser, sz53, sz54]
  - dice: 1  1 6
    end_phase:
  - answer: 1 flagship
    expect: {question: {kind: stranded, power: US}}
  - answer: Hawaii
    expect: {units: {Hawaii: {US: 1 fighter}}}
---
title: An attacking fighter with no range left gets the allowance when its flagship is hit
variant: anniversary2
rules: [anniversary2.ruling.flagship_divert, anniversary2.flagship.deck_closed]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  units: {Central US: {US: 1 fighter}, sz56: {US: 1 flagship}, sz53: {Japan: 1 destroyer}}
steps:
  - move: {units: 1 fighter, source: Central US, target: sz53, via: [Western US, sz56, sz54]}
  - move: [1 flagship, sz56, sz53]
  - dice: 6 1 1
    skip_to: noncombat_move
    expect: {has: {sz53: {US: "1 flagship [damaged], 1 fighter [1 move left]"}}}
  - end_turn:
    expect: {units: {Hawaii: {US: 1 fighter}, sz53: {US: 1 flagship}}}
---
title: A depth destroyer fires on 2 at retreating submarines, and sinks nothing else
variant: anniversary2
rules: [anniversary2.depth_destroyer.pursuit, anniversary2.depth_destroyer.subs_only, anniversary2.ruling.depth_charges]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz53: {Japan: "1 submarine, 1 cruiser"}, sz54: {US: "3 depth destroyers, 1 destroyer"}}
steps:
  - move: ["1 submarine, 1 cruiser", sz53, sz54]
  - dice: 6 6  6 6 6 6
    end_phase:
  - dice: 2 2 3
    answer: retreat
    expect: {units: {sz53: {Japan: 1 cruiser}}}
---
title: A retreating depth destroyer leaves a parting shot, but none without submarines
variant: anniversary2
rules:
  - anniversary2.depth_destroyer.parting_shot
  - anniversary2.depth_destroyer.subs_only
  - anniversary2.ruling.depth_charges
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz53: {Japan: 3 depth destroyers}, sz54: {US: "2 submarines, 1 transport"}, sz56: {US: 1 cruiser}}
steps:
  - move: [2 depth destroyers, sz53, sz54]
  - move: [1 depth destroyer, sz53, sz56]
  - end_phase:
  - dice: 6 6  6 6
    answer: sz54
  - note: The charges, and then the first round in zone 56.
    dice: 2 3  6 6
    answer: retreat
    expect: {units: {sz54: {US: "1 submarine, 1 transport"}}}
  - answer: retreat
    expect: {units: {sz53: {Japan: 3 depth destroyers}}}
---
title: A depth destroyer fires at the submarines that a general withdraws, and not at an ally's that stay
variant: anniversary2
rules: [anniversary2.depth_destroyer.pursuit, anniversary2.ruling.depth_charges]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz53: {Japan: 1 depth destroyer}, sz54: {US: "1 submarine, 1 transport, 1 general", UK: 1 submarine}}
steps:
  - move: [1 depth destroyer, sz53, sz54]
  - dice: 6  6 6
    end_phase:
  - answer: press on
  - dice: 1  6 6
    answer: sz55
    expect: {units: {sz55: {US: "1 transport, 1 general"}, sz54: {Japan: 1 depth destroyer, UK: 1 submarine}}}
  - note: It has had its one extra shot.
    answer: retreat
    expect: {units: {sz54: {UK: 1 submarine}}}
---
title: A fighter cannot count on a flagship that a lost general keeps off the board
variant: anniversary2
rules: [anniversary2.general.loss_defending]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  technologies: {US: [shipyards]}
  units: {Hawaii: {US: 1 fighter}}
steps:
  - edit.mourning: US
  - edit.turn: [US, purchase]
  - buy: 1 flagship
  - skip_to: noncombat_move
  - move: {units: 1 fighter, source: Hawaii, target: sz56, via: [sz53, sz54, sz55]}
    refused: true
  - edit.turn: [US, purchase]
  - buy: 1 flagship
  - skip_to: noncombat_move
  - move: {units: 1 fighter, source: Hawaii, target: sz56, via: [sz53, sz54, sz55]}
---
title: A new flagship carrier is not launched beside another, even for a waiting fighter
variant: anniversary2
rules: [anniversary2.flagship.one_per_zone]
position:
  board: empty
  units: {sz3: {UK: 1 flagship carrier}, Gibraltar: {UK: 3 fighters}}
  technologies: {UK: [shipyards]}
  power: UK
  phase: purchase
steps:
  - buy: 1 flagship carrier
  - skip_to: noncombat_move
  - move: [3 fighters, Gibraltar, sz3]
  - end_turn:
    expect:
      has: {sz3: {UK: "1 flagship carrier, 2 fighters"}}
