title: A US fighter flies from Midway to East Indies for 4, and a British one cannot
variant: lhtr
options: {advantages: [island_bases]}
rules: [lhtr.advantage.island_bases, lhtr.example.island_bases, lhtr.advantage.not_shared]
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {Midway: {US: 2 fighters, UK: 1 fighter}}
  owners: {East Indies: UK}
steps:
  - move: [1 fighter, Midway, East Indies]
    refused: lhtr.air.shared_range
  - edit.turn: [US, noncombat_move]
  - move: {units: 1 fighter, source: Midway, target: East Indies, via: [sz56, sz52, sz45, sz47, sz37]}
  - move: [1 fighter, Midway, India]
    refused: lhtr.air.shared_range
  - move: [1 fighter, Midway, East Indies]
    expect: {units: {East Indies: {US: 2 fighters}}}
---
title: An enemy island costs nothing either, its gun still fires, and the way home is as cheap
variant: lhtr
options: {advantages: [island_bases]}
rules: [lhtr.ruling.island_bases_scope, lhtr.advantage.island_bases]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  units: {Midway: {US: 2 fighters}, Solomon Islands: {Japan: "1 infantry, 1 AA gun"}}
steps:
  - move: [2 fighters, Midway, Solomon Islands]
    expect: {has: {Solomon Islands: {US: "2 fighters [2 moves left]"}}}
  - dice: 1 6  1  6
    end_phase:
  - move: [1 fighter, Solomon Islands, Midway]
    expect: {units: {Midway: {US: 1 fighter}}}
---
title: By option only friendly islands are bases
variant: lhtr
options: {advantages: [island_bases], island_bases_friendly_only: true}
rules: [lhtr.ruling.island_bases_scope]
position:
  board: empty
  power: US
  phase: combat_move
  units: {Hawaiian Islands: {US: 1 fighter}, Solomon Islands: {Japan: 1 infantry}}
steps:
  - move: [1 fighter, Hawaiian Islands, Solomon Islands]
    expect: {has: {Solomon Islands: {US: "1 fighter [2 moves left]"}}}
---
title: One free infantry a turn, in a Chinese territory that the US holds by then
variant: lhtr
options: {advantages: [chinese_divisions]}
rules: [lhtr.advantage.chinese_divisions]
position:
  board: empty
  power: US
  phase: purchase
  units: {China: {US: 1 infantry}}
  owners: {Sinkiang: Japan}
steps:
  - buy: 1 tank
  - skip_to: combat_move
  - move: [1 infantry, China, Kwangtung]
  - skip_to: mobilize
  - place: [1 tank, Eastern United States]
  - end_phase:
    expect: {question: {kind: chinese_divisions, options: [China, Kwangtung, decline]}, treasuries: {US: 37}}
  - answer: Kwangtung
    expect: {power: USSR, units: {Kwangtung: {US: 2 infantry}, China: }}
---
title: In a landing's first cycle all US infantry attack at 2, and artillery does not make it 3
variant: lhtr
options: {advantages: [marines]}
rules: [lhtr.advantage.marines, lhtr.ruling.marines_scope]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  units:
    sz59: {US: "1 transport, 1 infantry, 1 artillery"}
    China: {US: 2 infantry}
    Kwangtung: {Japan: 4 infantry}
steps:
  - move: ["1 infantry, 1 artillery", sz59, Kwangtung]
  - move: [2 infantry, China, Kwangtung]
  - dice: 2 2 3 3  6 6 6 6    2 2 1 1  6 6
    end_phase:
    expect:
      owners: {Kwangtung: US}
      log: ["2 hits (3 infantry at 2: 2 2 3; 1 artillery at 2: 3)", "2 hits (2 infantry at 1: 2 2; 1 infantry at 2: 1;"]
---
title: Marines gain nothing where nobody lands
variant: lhtr
options: {advantages: [marines]}
rules: [lhtr.ruling.marines_scope]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  units: {China: {US: 1 infantry}, Kwangtung: {Japan: 1 infantry}}
steps:
  - move: [1 infantry, China, Kwangtung]
  - dice: 2  6
    end_phase:
    expect: {has: {Kwangtung: {Japan: 1 infantry}}}
---
title: US infantry move 2 and blitz, and British infantry do not
variant: lhtr
options: {advantages: [mechanized_infantry]}
rules: [lhtr.advantage.mechanized_infantry, lhtr.advantage.not_shared]
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {Sinkiang: {US: 2 infantry, UK: 1 infantry}}
  owners: {China: Japan}
steps:
  - move: [1 infantry, Sinkiang, Russia]
    refused: lhtr.move.allowance
  - edit.turn: [US, combat_move]
  - move: [1 infantry, Sinkiang, Manchuria]
  - skip_to: noncombat_move
  - move: [1 infantry, Sinkiang, Russia]
    expect: {owners: {China: US, Manchuria: US}, units: {Russia: {US: 1 infantry}}}
---
title: US carriers move 3, and other ships 2
variant: lhtr
options: {advantages: [fast_carriers]}
rules: [lhtr.advantage.fast_carriers]
position:
  board: empty
  power: US
  phase: noncombat_move
  units: {sz56: {US: "1 carrier, 1 destroyer"}}
steps:
  - move: [1 destroyer, sz56, sz47]
    refused: lhtr.move.allowance
  - move: [1 carrier, sz56, sz37]
    refused: lhtr.move.allowance
  - move: [1 carrier, sz56, sz47]
    expect: {units: {sz47: {US: 1 carrier}}}
---
title: US ships and aircraft cost 1 less, and nothing else does
variant: lhtr
options: {advantages: [war_economy]}
rules: [lhtr.advantage.war_economy]
position: {power: UK, phase: purchase, treasuries: {US: 100}}
steps:
  - buy: 1 fighter
    expect: {treasuries: {UK: 20}}
  - edit.turn: [US, purchase]
  - buy: 1 fighter, 1 bomber, 1 battleship, 1 destroyer, 1 carrier, 1 submarine, 1 transport
    expect: {treasuries: {US: 14}}
  - buy: 1 tank
    expect: {treasuries: {US: 9}}
