title: Japan may attack the Dutch only at war with the UK and ANZAC, and no neutral minds
variant: global1940
rules: [global1940.politics.japan_dutch, global1940.base.dutch_status]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, US], [Japan, France]]
  units: {sz42: {Japan: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz42, Java]
    refused: global1940.politics.japan_dutch
  - declare_war: UK
  - move: [1 infantry, sz42, Java]
  - end_phase:
    expect: {owners: {Java: Japan, Sumatra: Dutch, Spain: strict, Olgiy: strict}, production: {Japan: 30}}
---
title: Germany may attack the Dutch from the start, in either hemisphere
variant: global1940
rules: [global1940.ruling.dutch_europe_axis, global1940.base.dutch_status]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz88: {Germany: "1 transport, 1 infantry"}, sz41: {Germany: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz88, Suriname]
  - move: [1 infantry, sz41, Sumatra]
  - end_phase:
    expect: {owners: {Suriname: Germany, Sumatra: Germany, Venezuela: strict}}
---
title: Italy may attack the Dutch from the start
variant: global1940
rules: [global1940.ruling.dutch_europe_axis]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  units: {sz44: {Italy: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz44, Celebes]
  - end_phase:
    expect: {owners: {Celebes: Italy}}
---
title: At peace with Japan, the UK claims Sumatra and Suriname by a noncombat move
variant: global1940
rules: [global1940.dutch.entry, global1940.dutch.claim]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {India: {UK: 1 infantry}, sz39: {UK: 1 transport}, British Guiana: {UK: 1 infantry}}
  treasuries: {UK Europe: 0, UK Pacific: 0}
steps:
  - land: [1 infantry, India, Sumatra]
    refused: europe1940.transport.combat_load_must_land
  - end_phase
  - land: [1 infantry, India, Sumatra]
  - move: [1 infantry, British Guiana, Suriname]
  - end_turn:
    expect: {owners: {Sumatra: UK, Suriname: UK, Java: Dutch}, treasuries: {UK Europe: 33, UK Pacific: 21}}
---
title: ANZAC claims Java and its income, but cannot walk into a Dutch territory that Japan has taken
variant: global1940
rules: [global1940.dutch.entry, global1940.dutch.claim]
exact_dice: true
position:
  board: empty
  power: ANZAC
  phase: noncombat_move
  wars: [[Japan, UK]]
  owners: {Dutch New Guinea: Japan}
  units: {sz42: {ANZAC: "1 transport, 1 artillery"}, New Guinea: {ANZAC: 1 infantry}}
steps:
  - move: [1 infantry, New Guinea, Dutch New Guinea]
    refused: europe1940.noncombat.land
  - move: [1 artillery, sz42, Java]
    expect: {owners: {Java: ANZAC}, production: {ANZAC: 14}}
---
title: AAA and aircraft enter without claiming, and aircraft may land in the turn of a claim
variant: global1940
rules: [global1940.ruling.dutch_claim_units]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz41: {UK: "1 transport, 1 AAA"}, sz42: {UK: "1 transport, 1 infantry"}, Malaya: {UK: 2 fighters}}
steps:
  - move: [1 AAA, sz41, Sumatra]
  - move: [1 fighter, Malaya, Sumatra]
  - move: [1 infantry, sz42, Java]
  - move: [1 fighter, Malaya, Java]
  - end_turn:
    expect:
      owners: {Sumatra: Dutch, Java: UK}
      units: {Sumatra: {UK: "1 AAA, 1 fighter"}, Java: {UK: "1 infantry, 1 fighter"}}
---
title: A claimed territory takes no facility until the next turn, and does not pass from ANZAC to the UK
variant: global1940
rules: [global1940.ruling.dutch_claimed]
exact_dice: true
position:
  board: empty
  power: ANZAC
  phase: purchase
  units: {sz42: {ANZAC: "1 transport, 1 infantry"}, sz41: {UK: "1 transport, 1 infantry"}}
  treasuries: {ANZAC: 40}
steps:
  - buy: 1 air base
  - skip_to: noncombat_move
  - move: [1 infantry, sz42, Java]
  - end_phase
  - place: [1 air base, Java]
    refused: europe1940.mobilize.facility
  - end_turn
  - edit.turn: [UK, noncombat_move, 2]
  - move: [1 transport, sz41, sz42]
  - move: [1 infantry, sz42, Java]
    expect: {owners: {Java: ANZAC}}
  - edit.turn: ANZAC
  - buy: 1 air base
  - skip_to: mobilize
  - place: [1 air base, Java]
    expect: {has: {Java: {ANZAC: 1 air base}}}
---
title: The US keeps a Dutch territory that it takes from Japan, though the UK had claimed it
variant: global1940
rules: [global1940.dutch.after_capture, global1940.ruling.dutch_claimed]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  wars: [[Japan, UK], [Japan, US]]
  units: {sz42: {UK: "1 transport, 1 infantry", US: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz42, Java]
    expect: {owners: {Java: UK}}
  - edit.clear: Java
  - edit.owner: [Java, Japan]
  - edit.turn: [US, combat_move, 2]
  - move: [1 infantry, sz42, Java]
  - end_phase:
    expect: {owners: {Java: US}, production: {US: 56}}
---
title: Other Allies at war may visit the Dutch, and gain only what they take from the Axis
variant: global1940
rules: [global1940.base.dutch_other_allies, global1940.dutch.after_capture]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[Japan, UK], [Japan, US]]
  owners: {Celebes: Japan}
  units:
    sz42: {US: "1 transport, 1 infantry"}
    sz44: {US: "1 transport, 1 infantry"}
    Philippines: {US: 1 fighter}
steps:
  - move: [1 infantry, sz44, Celebes]
  - end_phase
  - move: [1 infantry, sz42, Java]
  - move: [1 fighter, Philippines, Java]
  - end_turn:
    expect: {owners: {Java: Dutch, Celebes: US}, units: {Java: {US: "1 infantry, 1 fighter"}}}
---
title: The neutral US may not visit the Dutch
variant: global1940
rules: [global1940.base.dutch_other_allies]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  units: {Philippines: {US: 1 fighter}}
steps:
  - move: [1 fighter, Philippines, Celebes]
    refused: europe1940.peace.neutral_stays_home
---
title: The UK may claim Sumatra while Calcutta is lost, and earns nothing by it
variant: global1940
rules: [global1940.ruling.dutch_no_calcutta]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  wars: [[Japan, UK]]
  owners: {India: Japan}
  units: {sz41: {UK: "1 transport, 1 infantry"}}
  treasuries: {UK Europe: 0, UK Pacific: 0}
steps:
  - move: [1 infantry, sz41, Sumatra]
  - end_turn:
    expect: {owners: {Sumatra: UK}, treasuries: {UK Europe: 33, UK Pacific: 0}}
---
title: A French fighter shields Java from a Japan at peace with France
variant: global1940
rules: [global1940.base.dutch_other_allies, europe1940.peace.no_attack]
exact_dice: true
position:
  board: empty
  power: France
  phase: noncombat_move
  wars: [[Japan, UK]]
  units: {Malaya: {France: 1 fighter}, sz42: {Japan: "1 transport, 1 infantry"}}
steps:
  - move: [1 fighter, Malaya, Java]
  - edit.turn: [Japan, combat_move, 2]
  - move: [1 infantry, sz42, Java]
    refused: europe1940.peace.no_attack
---
title: Italy keeps a Dutch territory that it takes from the UK, though Japan once held it
variant: global1940
rules: [global1940.dutch.after_capture]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, UK]]
  units: {sz42: {Japan: "1 transport, 1 infantry"}, sz41: {Italy: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz42, Java]
  - end_turn
  - edit.clear: Java
  - edit.owner: [Java, UK]
  - edit.turn: [Italy, combat_move]
  - move: [1 transport, sz41, sz42]
  - move: [1 infantry, sz42, Java]
  - end_phase:
    expect: {owners: {Java: Italy}}
