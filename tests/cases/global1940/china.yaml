title: Any Ally that takes one of the six occupied provinces frees it for China, but keeps Korea
variant: global1940
rules: [global1940.base.china_territories]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  wars: [[USSR, Japan]]
  units: {Amur: {USSR: 2 infantry}}
steps:
  - move: [1 infantry, Amur, Manchuria]
  - move: [1 infantry, Amur, Korea]
  - end_phase:
    expect: {owners: {Manchuria: China, Korea: USSR}, production: {China: 15, USSR: 40}}
---
title: Japan may build a major complex in Korea, and only a minor one in occupied China
variant: global1940
rules: [global1940.base.china_territories]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: purchase
  treasuries: {Japan: 42}
steps:
  - buy: 1 major complex, 1 minor complex
  - skip_to: mobilize
  - place: [1 major complex, Manchuria]
    refused: europe1940.mobilize.major_site
  - place: [1 major complex, Kiangsu]
    refused: europe1940.mobilize.major_site
  - place: [1 major complex, Korea]
  - place: [1 minor complex, Manchuria]
    expect: {has: {Korea: {Japan: 1 major complex}, Manchuria: {Japan: 1 minor complex}}}
---
title: China buys infantry and artillery and nothing else
variant: global1940
rules: [global1940.base.china_purchases]
exact_dice: true
position:
  board: empty
  power: China
  phase: purchase
  treasuries: {China: 40}
steps:
  - buy: 1 tank
    refused: global1940.base.china_purchases
  - buy: 1 mechanized infantry
    refused: global1940.base.china_purchases
  - buy: 1 AAA
    refused: global1940.base.china_purchases
  - buy: 1 transport
    refused: global1940.base.china_purchases
  - buy: 1 minor complex
    refused: global1940.base.china_purchases
  - buy: 1 air base
    refused: global1940.base.china_purchases
  - buy: 1 infantry, 1 artillery
    expect: {treasuries: {China: 33}}
---
title: Artillery needs every link of the Burma Road, in any Ally's hands
variant: global1940
rules: [global1940.objective.china_artillery]
exact_dice: true
position:
  board: empty
  power: China
  phase: purchase
  owners: {India: Japan}
steps:
  - buy: 1 artillery
    refused: global1940.objective.china_artillery
  - edit.owner: [India, UK]
  - edit.owner: [Burma, Japan]
  - buy: 1 artillery
    refused: global1940.objective.china_artillery
  - edit.owner: [Burma, ANZAC]
  - edit.owner: [Yunnan, Japan]
  - buy: 1 artillery
    refused: global1940.objective.china_artillery
  - edit.owner: [Yunnan, China]
  - edit.owner: [Szechwan, Japan]
  - buy: 1 artillery
    refused: global1940.objective.china_artillery
  - edit.owner: [Szechwan, China]
  - buy: 1 artillery
    expect: {treasuries: {China: 8}}
---
title: Reopening the road pays that turn but allows no artillery, and China places in what it has just taken
variant: global1940
rules: [global1940.ruling.burma_road_timing, global1940.base.china_placement]
exact_dice: true
position:
  board: empty
  power: China
  phase: purchase
  owners: {Yunnan: Japan}
  units: {Szechwan: {China: 1 infantry}}
  treasuries: {China: 36}
steps:
  - buy: 1 artillery
    refused: global1940.objective.china_artillery
  - buy: 12 infantry
  - skip_to: combat_move
  - move: [1 infantry, Szechwan, Yunnan]
  - skip_to: mobilize
  - place: [1 infantry, Kwangsi]
    refused: global1940.base.china_placement
  - place: [1 infantry, Burma]
    refused: global1940.base.china_placement
  - place: [11 infantry, Yunnan]
  - place: [1 infantry, Kansu]
  - end_turn:
    expect: {units: {Yunnan: {China: 12 infantry}}, treasuries: {China: 18}}
---
title: China is not plundered when its last province falls, and has its purchase refunded
variant: global1940
rules: [global1940.base.china_no_capital, global1940.ruling.china_nowhere_to_place]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  owners:
    Anhwe: Japan
    Chahar: Japan
    Hopei: Japan
    Hunan: Japan
    Kansu: Japan
    Kweichow: Japan
    Shensi: Japan
    Sikang: Japan
    Suiyuan: Japan
    Tsinghai: Japan
    Yunnan: Japan
  units: {Yunnan: {Japan: 1 infantry}, Burma: {China: 1 infantry}}
steps:
  - move: [1 infantry, Yunnan, Szechwan]
  - end_phase:
    expect: {production: {China: 0}, treasuries: {China: 12, Japan: 26}}
  - edit.turn: China
    expect: {phase: purchase}
  - buy: 4 infantry
    expect: {treasuries: {China: 0}}
  - end_turn:
    expect: {treasuries: {China: 12}, units: {Burma: {China: 1 infantry}}}
  - edit.turn: [China, purchase, 2]
  - buy: 4 infantry
  - skip_to: combat_move
  - move: [1 infantry, Burma, Yunnan]
  - end_turn:
    expect: {treasuries: {China: 1}, units: {Yunnan: {China: 5 infantry}}}
---
title: Chinese units go only to China, Burma and Kwangtung, and never aboard ship
variant: global1940
rules: [global1940.base.china_movement]
exact_dice: true
position:
  board: empty
  power: China
  phase: noncombat_move
  wars: [[Japan, UK], [Japan, USSR]]
  owners: {Kwangsi: China}
  units:
    Yunnan: {China: 2 infantry}
    Burma: {China: 1 infantry}
    Kwangsi: {China: 2 infantry}
    Kansu: {China: 1 infantry}
    sz36: {UK: 1 transport}
steps:
  - move: [1 infantry, Yunnan, Shan State]
    refused: global1940.base.china_movement
  - move: [1 infantry, Yunnan, Indochina]
    refused: global1940.base.china_movement
  - move: [1 infantry, Burma, India]
    refused: global1940.base.china_movement
  - move: [1 infantry, Kansu, Timguska]
    refused: global1940.base.china_movement
  - move: [1 infantry, Kwangsi, sz36]
    refused: global1940.base.china_movement
  - move: [1 infantry, Yunnan, Burma]
  - move: [1 infantry, Kwangsi, Kwangtung]
    expect: {units: {Burma: {China: 2 infantry}, Kwangtung: {China: 1 infantry}}}
---
title: China may attack Manchuria but not Korea
variant: global1940
rules: [global1940.base.china_movement]
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  owners: {Jehol: China}
  units: {Jehol: {China: "1 infantry, 1 fighter"}, Korea: {Japan: 1 infantry}}
steps:
  - move: [1 fighter, Jehol, Korea]
    refused: global1940.base.china_movement
  - move: [1 infantry, Jehol, Manchuria]
  - end_phase:
    expect: {owners: {Manchuria: China}}
---
title: China hands Kwangtung and Burma back to a UK that holds Calcutta
variant: global1940
rules: [global1940.base.china_kwangtung_burma]
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  wars: [[Japan, UK]]
  owners: {Kwangsi: China, Kwangtung: Japan, Burma: Japan}
  units: {Kwangsi: {China: 1 infantry}, Yunnan: {China: 1 infantry}}
steps:
  - move: [1 infantry, Kwangsi, Kwangtung]
  - move: [1 infantry, Yunnan, Burma]
  - end_phase:
    expect: {owners: {Kwangtung: UK, Burma: UK}}
---
title: With Calcutta lost China holds Kwangtung and is paid for it, but cannot build there
variant: global1940
rules: [global1940.base.china_kwangtung_burma]
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  wars: [[Japan, UK]]
  owners: {Kwangsi: China, Kwangtung: Japan, India: Japan}
  units: {Kwangsi: {China: 1 infantry}, Kwangtung: {Japan: 1 minor complex}}
  treasuries: {China: 0}
steps:
  - move: [1 infantry, Kwangsi, Kwangtung]
  - end_turn:
    expect: {owners: {Kwangtung: China}, treasuries: {China: 16}, has: {Kwangtung: {China: 1 minor complex}}}
  - edit.turn: [China, purchase, 2]
  - buy: 1 infantry
  - skip_to: mobilize
  - place: [1 infantry, Kwangtung]
    refused: global1940.base.china_placement
---
title: A complex is removed when China retakes its province, and the bases stay
variant: global1940
rules: [global1940.base.china_complex_removed]
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  units: {Anhwe: {China: 1 infantry}, Kiangsu: {Japan: "1 minor complex, 1 air base, 1 naval base"}}
steps:
  - move: [1 infantry, Anhwe, Kiangsu]
  - end_phase:
    expect: {has: {Kiangsu: {China: "0 minor complexes, 1 air base, 1 naval base", Japan: 0 minor complexes}}}
---
title: A complex is removed when an ally frees the province
variant: global1940
rules: [global1940.base.china_complex_removed]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  wars: [[USSR, Japan]]
  units: {Amur: {USSR: 1 infantry}, Manchuria: {Japan: 1 minor complex}}
steps:
  - move: [1 infantry, Amur, Manchuria]
  - end_phase:
    expect: {has: {Manchuria: {China: 0 minor complexes, USSR: 0 minor complexes, Japan: 0 minor complexes}}}
---
title: No convoy dice are rolled against China
variant: global1940
rules: [global1940.base.china_no_convoy]
exact_dice: true
position:
  board: empty
  power: China
  phase: noncombat_move
  owners: {Kiangsu: China}
  units: {sz19: {Japan: 3 submarines}}
  treasuries: {China: 0}
steps:
  - end_turn:
    expect: {treasuries: {China: 21}}
---
title: China's fighter never leaves the lands open to China, even in passing
variant: global1940
rules: [global1940.base.flying_tigers]
exact_dice: true
position:
  power: China
  phase: noncombat_move
  wars: [[Japan, UK]]
steps:
  - move: [1 fighter, Szechwan, India]
    refused: global1940.base.china_movement
  - move: [1 fighter, Szechwan, Burma, [Yunnan, Shan State]]
    refused: global1940.base.china_movement
  - move: [1 fighter, Szechwan, Burma, [Yunnan, Burma, sz38]]
    refused: global1940.base.china_movement
  - move: [1 fighter, Szechwan, Burma]
    expect: {has: {Burma: {China: 1 fighter}}}
---
title: China's fighter does not scramble
variant: global1940
rules: [global1940.base.flying_tigers]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, UK]]
  units: {Kwangtung: {UK: 1 air base, China: 1 fighter}, sz20: {UK: 1 destroyer}, sz19: {Japan: 1 cruiser}}
steps:
  - move: [1 cruiser, sz19, sz20]
  - dice: 3  3
    end_phase:
    expect: {phase: noncombat_move, units: {sz20: {Japan: 1 cruiser}}}
---
title: China's fighter cannot be replaced
variant: global1940
rules: [global1940.base.flying_tigers_lost]
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  units: {Yunnan: {China: 1 fighter}, Kwangsi: {Japan: 1 infantry}}
steps:
  - move: [1 fighter, Yunnan, Kwangsi]
  - dice: 4  2
    end_turn:
    expect: {units: {Yunnan: null, Szechwan: null, Kwangsi: {Japan: 1 infantry}}}
  - edit.turn: [China, purchase, 2]
  - buy: 1 fighter
    refused: global1940.base.china_purchases
---
title: China may enter Burma while the UK is still at peace with Japan
variant: global1940
rules: [global1940.base.china_movement]
exact_dice: true
position:
  power: China
  phase: noncombat_move
steps:
  - move: [4 infantry, Yunnan, Burma]
    expect: {has: {Burma: {China: 4 infantry}}, enemies: {Japan: [China]}}
---
title: China gives Burma back when Calcutta is freed
variant: global1940
rules: [global1940.base.china_kwangtung_burma]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  wars: [[Japan, UK]]
  owners: {India: Japan, Burma: China}
  units: {West India: {UK: 1 infantry}}
steps:
  - move: [1 infantry, West India, India]
  - end_phase:
    expect: {owners: {Burma: UK}}
---
title: Germany keeps Manchuria, which was never Japan's own, but hands back Korea
variant: global1940
rules: [global1940.base.china_territories]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR], [Germany, China]]
  owners: {Amur: Germany, Manchuria: China, Korea: USSR}
  units: {Amur: {Germany: 2 infantry}}
steps:
  - move: [1 infantry, Amur, Manchuria]
  - move: [1 infantry, Amur, Korea]
  - end_phase:
    expect: {owners: {Manchuria: Germany, Korea: Japan}}
