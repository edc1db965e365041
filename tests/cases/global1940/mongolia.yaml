title: A Japanese attack on Mongolia turns every other strict neutral pro-Allies
variant: global1940
rules: [global1940.mongolia.strict]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  owners: {Chahar: Japan}
  units: {Chahar: {Japan: 1 infantry}}
steps:
  - move: [1 infantry, Chahar, Central Mongolia]
  - end_phase:
    expect:
      owners:
        Central Mongolia: Japan
        Olgiy: pro-Allies
        Dzavhan: pro-Allies
        Tsagaan-Olom: pro-Allies
        Ulaanbaatar: pro-Allies
        Buyant-Uhaa: pro-Allies
        Spain: pro-Allies
        Turkey: pro-Allies
---
title: Mongolia cannot be claimed or overflown, and turns pro-Allies with the other strict neutrals
variant: global1940
rules: [global1940.mongolia.strict]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  wars: [[USSR, Japan]]
  units: {Buryatia: {USSR: "1 infantry, 1 fighter"}, Western Germany: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Buryatia, Ulaanbaatar]
    refused: europe1940.noncombat.land
  - move: [1 fighter, Buryatia, Amur, Ulaanbaatar]
    refused: europe1940.neutral.unfriendly_no_overflight
  - edit.turn: [Germany, combat_move, 2]
  - move: [1 infantry, Western Germany, Switzerland]
  - dice: 6  1 6
    end_phase:
    expect: {owners: {Ulaanbaatar: pro-Allies, Olgiy: pro-Allies}}
---
title: A Soviet attack on Mongolia turns the rest of it pro-Axis
variant: global1940
rules: [global1940.mongolia.never_pro_axis]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  wars: [[USSR, Japan]]
  units: {Kansu: {USSR: 1 infantry}}
steps:
  - move: [1 infantry, Kansu, Tsagaan-Olom]
  - end_phase:
    expect: {owners: {Tsagaan-Olom: USSR, Olgiy: pro-Axis, Buyant-Uhaa: pro-Axis, Sweden: pro-Axis}}
---
title: A Soviet attack on another strict neutral leaves Mongolia strict
variant: global1940
rules: [global1940.mongolia.never_pro_axis]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  wars: [[USSR, Germany]]
  units: {Kazakhstan: {USSR: 1 infantry}}
steps:
  - move: [1 infantry, Kazakhstan, Afghanistan]
  - dice: 6  1 6 6 6
    end_phase:
    expect: {owners: {Olgiy: strict, Central Mongolia: strict, Sweden: pro-Axis}}
---
title: A British attack on Mongolia turns that territory and the neutrals elsewhere, but not the rest of it
variant: global1940
rules: [global1940.ruling.mongolia_other_ally, global1940.mongolia.never_pro_axis]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  wars: [[UK, Japan]]
  units: {Kansu: {UK: 1 infantry}}
steps:
  - move: [1 infantry, Kansu, Olgiy]
  - dice: 6  1 6
    end_phase:
    expect: {owners: {Olgiy: Axis minors, Dzavhan: strict, Tsagaan-Olom: strict, Sweden: pro-Axis}}
---
title: Even a failed attack on Amur, in a war the USSR began, hands it Mongolia once all battles are over
variant: global1940
rules: [global1940.mongolia.pact, global1940.mongolia.pact_scope, global1940.mongolia.pact_void]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  units:
    Manchuria: {Japan: 1 infantry}
    Amur: {USSR: 1 infantry}
    Kwangsi: {Japan: 1 infantry}
    Yunnan: {China: 1 infantry}
steps:
  - declare_war: Japan
  - end_turn
  - skip_to: combat_move
  - move: [1 infantry, Manchuria, Amur]
  - move: [1 infantry, Kwangsi, Yunnan]
  - end_phase
  - dice: 6  1  6  6
    answer: Amur
    expect: {question: {kind: retreat, space: Yunnan}, owners: {Amur: USSR, Olgiy: strict}}
  - answer: retreat to Kwangsi
    expect:
      owners:
        Olgiy: USSR
        Dzavhan: USSR
        Tsagaan-Olom: USSR
        Central Mongolia: USSR
        Ulaanbaatar: USSR
        Buyant-Uhaa: USSR
        Spain: strict
      units:
        Olgiy: {USSR: 2 infantry}
        Buyant-Uhaa: {USSR: 2 infantry}
        Dzavhan: {USSR: 1 infantry}
        Ulaanbaatar: {USSR: 1 infantry}
        Central Mongolia: null
---
title: An attack on Soviet land away from the border leaves Mongolia strict
variant: global1940
rules: [global1940.mongolia.pact]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[USSR, Japan]]
  units: {sz5: {Japan: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz5, Siberia]
  - end_phase:
    expect: {owners: {Siberia: Japan, Olgiy: strict}}
---
title: A German attack on the border leaves Mongolia strict
variant: global1940
rules: [global1940.mongolia.pact]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[USSR, Germany]]
  units: {Korea: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Korea, Amur]
  - end_phase:
    expect: {owners: {Amur: Germany, Olgiy: strict}}
---
title: The pact hands over the survivors of a failed attack and the pro-Allies rest, but not what Japan took
variant: global1940
rules: [global1940.mongolia.pact_scope]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[USSR, Japan]]
  owners: {Chahar: Japan}
  units: {Manchuria: {Japan: 2 infantry}, Chahar: {Japan: 1 infantry}}
steps:
  - move: [1 infantry, Manchuria, Amur]
  - move: [1 infantry, Manchuria, Buyant-Uhaa]
  - move: [1 infantry, Chahar, Central Mongolia]
  - dice: 1  1 6
    end_phase:
    expect:
      owners: {Central Mongolia: Japan, Buyant-Uhaa: USSR, Olgiy: USSR, Spain: pro-Allies}
      units: {Buyant-Uhaa: {USSR: 1 infantry}}
---
title: The pact leaves alone a Mongolia that has turned pro-Axis or that another Ally holds
variant: global1940
rules: [global1940.mongolia.pact_scope]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[USSR, Japan]]
  owners: {Olgiy: pro-Axis, Dzavhan: Axis minors, Tsagaan-Olom: UK}
  units: {Manchuria: {Japan: 1 infantry}}
steps:
  - move: [1 infantry, Manchuria, Amur]
  - end_phase:
    expect: {owners: {Olgiy: pro-Axis, Dzavhan: Axis minors, Tsagaan-Olom: UK, Ulaanbaatar: USSR}}
---
title: Walking into Korea loses the pact for good
variant: global1940
rules: [global1940.mongolia.pact_void, global1940.ruling.mongolia_attack_kinds]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  wars: [[USSR, Japan]]
  units: {Amur: {USSR: 1 infantry}, Manchuria: {Japan: 1 infantry}}
steps:
  - move: [1 infantry, Amur, Korea]
  - end_turn
  - skip_to: combat_move
  - move: [1 infantry, Manchuria, Amur]
  - end_phase:
    expect: {owners: {Amur: Japan, Olgiy: strict}}
---
title: A raid on Manchuria loses the pact
variant: global1940
rules: [global1940.mongolia.pact_void, global1940.ruling.mongolia_attack_kinds]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  wars: [[USSR, Japan]]
  units: {Sakha: {USSR: 1 bomber}, Manchuria: {Japan: "1 infantry, 1 minor complex"}}
steps:
  - raid: [1 bomber, Sakha, Manchuria]
  - dice: 1
    end_turn:
  - skip_to: combat_move
  - move: [1 infantry, Manchuria, Amur]
  - end_phase:
    expect: {owners: {Amur: Japan, Olgiy: strict}}
---
title: Neither an attack away from the border nor one after Mongolia has turned pro-Allies loses the pact
variant: global1940
rules: [global1940.mongolia.pact_void]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  wars: [[USSR, Japan]]
  owners: {Sikang: Japan}
  units:
    Kazakhstan: {USSR: 1 infantry}
    Amur: {USSR: 1 infantry}
    Manchuria: {Japan: 1 infantry}
    Chahar: {Japan: 1 infantry}
steps:
  - move: [1 infantry, Kazakhstan, Sikang]
  - end_turn
  - edit.owner: [Chahar, Japan]
  - skip_to: combat_move
  - move: [1 infantry, Chahar, Central Mongolia]
  - end_turn:
    expect: {owners: {Olgiy: pro-Allies}}
  - edit.turn: [USSR, combat_move, 2]
  - move: [1 infantry, Amur, Korea]
  - end_turn
  - skip_to: combat_move
  - move: [1 infantry, Manchuria, Amur]
  - end_phase:
    expect: {owners: {Olgiy: USSR}}
---
title: An attack by one fighter on a border territory that the USSR has conquered invokes the pact
variant: global1940
rules: [global1940.ruling.mongolia_attack_kinds, global1940.mongolia.pact]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[USSR, Japan]]
  owners: {Central Mongolia: USSR, Chahar: Japan}
  units: {Chahar: {Japan: 1 fighter}, Central Mongolia: {USSR: 1 infantry}}
steps:
  - move: [1 fighter, Chahar, Central Mongolia]
  - dice: 6  1
    end_phase:
    expect: {owners: {Olgiy: USSR}}
---
title: A blitz through Amur invokes the pact
variant: global1940
rules: [global1940.ruling.mongolia_attack_kinds]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[USSR, Japan]]
  units: {Manchuria: {Japan: 1 tank}}
steps:
  - move: [1 tank, Manchuria, Siberia, Amur]
  - end_phase:
    expect: {owners: {Amur: Japan, Siberia: Japan, Olgiy: USSR}}
---
title: A Japanese raid on Amur invokes the pact, and the new infantry march on the Soviet turn
variant: global1940
rules: [global1940.ruling.mongolia_attack_kinds, global1940.mongolia.pact_scope]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[USSR, Japan]]
  units: {Manchuria: {Japan: 1 bomber}, Amur: {USSR: 1 air base}}
steps:
  - raid: [1 bomber, Manchuria, Amur]
  - dice: 1
    end_turn:
  - edit.turn: [USSR, noncombat_move, 2]
  - move: [2 infantry, Buyant-Uhaa, Amur]
    expect: {units: {Amur: {USSR: 2 infantry}}}
---
title: Freeing Manchuria for China loses the pact, as Japan held it when it was attacked
variant: global1940
rules: [global1940.ruling.mongolia_attack_kinds, global1940.mongolia.pact_void]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  wars: [[USSR, Japan]]
  units: {Amur: {USSR: 1 infantry}, Korea: {Japan: 1 infantry}}
steps:
  - move: [1 infantry, Amur, Manchuria]
  - end_turn:
    expect: {owners: {Manchuria: China}}
  - skip_to: combat_move
  - move: [1 infantry, Korea, Amur]
  - end_phase:
    expect: {owners: {Amur: Japan, Olgiy: strict}}
