title: The United States fights first by default, then China, and they share the noncombat move
variant: anniversary2
rules: [anniversary2.base.china_turn]
exact_dice: true
position:
  board: empty
  power: US
  phase: purchase
  units: {Hupeh: {US: 2 infantry, China: "2 infantry, 1 fighter"}, Kiangsu: {Japan: 2 infantry}}
steps:
  - end_phase:
    expect: {question: {kind: attack_order, power: US, options: [United States, China]}}
  - answer
  - move: [1 fighter, Hupeh, Kiangsu]
    refused: anniversary2.base.multinational
  - move: [1 infantry, Hupeh, Kiangsu]
  - end_phase:
    dice: 1  1 6
    expect: {question: {kind: combat_move, power: China}, units: {Kiangsu: {Japan: 1 infantry}}}
  - move: ["1 infantry, 1 fighter", Hupeh, Kiangsu]
  - end_phase:
    dice: 6 3  6
    expect: {question: {kind: noncombat_move, power: US}, owners: {Kiangsu: China}}
  - move: [1 fighter, Kiangsu, Sikang]
  - move: [1 infantry, Kiangsu, Fukien]
    refused: true
  - move: ["1 infantry [China]", Hupeh, Yunnan]
  - move: ["1 infantry [US]", Hupeh, Sikang]
    expect: {units: {Yunnan: {China: 1 infantry}, Sikang: {US: 1 infantry, China: 1 fighter}}}
---
title: China may go first, and then does not go again
variant: anniversary2
rules: [anniversary2.base.china_turn]
exact_dice: true
position:
  board: empty
  power: US
  phase: purchase
  units: {Hupeh: {US: 1 infantry, China: 2 infantry}}
steps:
  - end_phase
  - answer: China
    expect: {question: {kind: combat_move, power: China}}
  - move: [1 infantry, Hupeh, Kiangsu]
  - end_phase:
    expect: {question: {kind: combat_move, power: US}, owners: {Kiangsu: China}}
  - end_phase:
    expect: {phase: noncombat_move}
---
title: China collects nothing and keeps no complex, and its land pays an Axis holder
variant: anniversary2
rules: [anniversary2.base.china_no_economy]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  owners: {Fukien: Japan}
  add: {Kiangsu: {Japan: 1 IC}, Hupeh: {US: 1 infantry}}
steps:
  - move: [1 infantry, Hupeh, Kiangsu]
    expect: {production: {Japan: 18, China: 0}}
  - end_turn:
    expect:
      treasuries: {China: 0, US: 95}
      production: {China: 0, US: 40}
      has: {Kiangsu: {China: 0 IC}}
---
title: Seven territories give three infantry, and one taken this turn is not counted but can take them
variant: anniversary2
rules: [anniversary2.base.china_infantry, anniversary2.base.china_placement]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  units: {Hupeh: {China: 3 infantry}, Yunnan: {China: "2 infantry, 1 fighter"}, Fukien: {China: 2 infantry, US: 3 tanks}}
  add: {Suiyuan: {US: 1 infantry}}
steps:
  - move: [1 infantry, Suiyuan, Kiangsu]
  - skip_to: mobilize
    expect:
      question:
        kind: chinese_infantry
        min: 3
        max: 3
        options: {Fukien: 3, Kiangsu: 3, Suiyuan: 3, Chinghai: 3, Ningxia: 3, Sikang: 3}
  - answer: {choice: {Fukien: 2, Kiangsu: 1}}
    expect: {has: {Fukien: {China: 4 infantry}, Kiangsu: {China: 1 infantry}}}
---
title: Five territories give two infantry, even when Washington has fallen
variant: anniversary2
rules: [anniversary2.base.china_infantry]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  owners: {Fukien: Japan, Suiyuan: Japan, Eastern US: Germany}
steps:
  - end_phase:
    expect: {question: {kind: chinese_infantry, min: 2, max: 2}}
---
title: Chinese units stay in China, and off the sea
variant: anniversary2
rules: [anniversary2.base.china_bounds]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  units:
    Yunnan: {China: "1 infantry, 1 fighter"}
    Fukien: {China: 2 infantry}
    Chinghai: {China: 1 infantry}
    sz61: {US: "1 transport, 1 carrier"}
steps:
  - move: [1 infantry, Yunnan, Burma]
    refused: anniversary2.base.china_bounds
  - move: [1 fighter, Yunnan, Burma]
    refused: anniversary2.base.china_bounds
  - move: [1 infantry, Chinghai, Kazakh]
    refused: anniversary2.base.china_bounds
  - move: [1 fighter, Yunnan, sz61]
    refused: anniversary2.base.china_bounds
  - move: [1 infantry, Fukien, sz61]
    refused: anniversary2.base.china_bounds
  - move: [1 infantry, Fukien, Kwangtung]
    expect: {units: {Kwangtung: {China: 1 infantry}}}
---
title: Any Ally frees Manchuria and Kiangsu for China, and keeps Korea
variant: anniversary2
rules: [anniversary2.base.china_liberation, anniversary2.ruling.china_roundel]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  units: {Buryatia: {USSR: 2 tanks}}
steps:
  - move: [1 tank, Buryatia, Kiangsu, Manchuria]
  - move: [1 tank, Buryatia, Korea, Manchuria]
  - end_phase:
    expect: {owners: {Manchuria: China, Kiangsu: China, Korea: USSR}}
  - edit.add: [1 infantry, Manchuria, China]
  - edit.turn: [US, noncombat_move]
  - move: [1 infantry, Manchuria, Korea]
    expect: {has: {Korea: {China: 1 infantry}}, owners: {Korea: USSR}}
---
title: China frees Kwangtung for the UK, and keeps Korea and Indo-China until they fall
variant: anniversary2
rules: [anniversary2.base.china_liberation, anniversary2.china.expansion]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  owners: {Kwangtung: Japan, Manchuria: China}
  units: {Fukien: {China: 2 infantry}, Manchuria: {China: 1 infantry}}
steps:
  - end_phase
  - move: [1 infantry, Fukien, Kwangtung]
  - move: [1 infantry, Fukien, Indochina]
  - move: [1 infantry, Manchuria, Korea]
  - end_phase:
    expect: {owners: {Kwangtung: UK, Indochina: China, Korea: China}}
---
title: Without the expansion, they are closed to China
variant: anniversary2
rules: [anniversary2.china.expansion]
options: {chinese_expansion: false}
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  units: {Fukien: {China: 1 infantry}}
steps:
  - end_phase
  - move: [1 infantry, Fukien, Indochina]
    refused: anniversary2.base.china_bounds
---
title: Worked example 13, with Korea counted and an artillery from each ally
variant: anniversary2
rules:
  - anniversary2.china.expansion_infantry
  - anniversary2.china.us_artillery
  - anniversary2.china.uk_artillery
  - anniversary2.ruling.china_purchases
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  owners: {Korea: China}
  units: {Sikang: {China: 3 infantry}}
steps:
  - aid_china: 2 artillery
    refused: anniversary2.china.uk_artillery
  - aid_china: 1 fighter
    refused: anniversary2.ruling.china_purchases
  - aid_china: 1 artillery
    expect: {treasuries: {UK: 39}}
  - skip_to: mobilize
    expect: {question: {kind: chinese_aid, power: UK}}
  - answer: Sikang
    expect: {units: {Sikang: {China: "3 infantry, 1 artillery"}}}
  - edit.turn: [US, purchase]
  - aid_china: 1 artillery
    expect: {treasuries: {US: 36}}
  - aid_china: 1 artillery
    refused: anniversary2.china.us_artillery
  - edit.owner: [Burma, Japan]
  - skip_to: mobilize
    expect: {question: {kind: chinese_infantry, max: 4}}
  - answer: {choice: {Hupeh: 4}}
  - answer: Korea
    expect: {units: {Korea: {China: 1 artillery}}}
---
title: The UK needs India as well as the road, and the US does not
variant: anniversary2
rules: [anniversary2.china.uk_artillery, anniversary2.china.us_artillery]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  owners: {India: Japan}
steps:
  - aid_china: 1 artillery
    refused: anniversary2.china.uk_artillery
  - edit.turn: [US, purchase]
  - aid_china: 1 artillery
    expect: {treasuries: {US: 36}}
---
title: Nothing reaches China without Burma, or without Yunnan
variant: anniversary2
rules: [anniversary2.china.uk_artillery, anniversary2.china.us_artillery, anniversary2.china.fighter_road]
exact_dice: true
position:
  board: empty
  power: US
  phase: purchase
  owners: {Burma: Japan}
steps:
  - aid_china: 1 artillery
    refused: anniversary2.china.us_artillery
  - aid_china: 1 fighter
    refused: anniversary2.china.fighter_road
  - edit.turn: [UK, purchase]
  - aid_china: 1 artillery
    refused: anniversary2.china.uk_artillery
  - edit.owner: [Burma, UK]
  - edit.owner: [Yunnan, Japan]
  - aid_china: 1 artillery
    refused: anniversary2.china.uk_artillery
  - edit.turn: [US, purchase]
  - aid_china: 1 artillery
    refused: anniversary2.china.us_artillery
  - aid_china: 1 fighter
    refused: anniversary2.china.fighter_road
---
title: The fighter is replaced once, when China has none, and goes anywhere in China
variant: anniversary2
rules:
  - anniversary2.china.fighter_replace
  - anniversary2.china.fighter_place
  - anniversary2.ruling.china_purchases
exact_dice: true
position:
  board: empty
  power: US
  phase: purchase
  units: {Yunnan: {China: 1 fighter}}
steps:
  - aid_china: 1 fighter
    refused: anniversary2.china.fighter_replace
  - edit.clear: Yunnan
  - aid_china: 1 fighter
    expect: {treasuries: {US: 30}}
  - skip_to: mobilize
  - answer
  - answer: Chinghai
    expect: {units: {Chinghai: {China: 1 fighter}}}
  - edit.clear: Chinghai
  - edit.turn: [US, purchase]
  - aid_china: 1 fighter
    refused: anniversary2.china.fighter_replace
---
title: The Chinese fighter gains nothing from American technology
variant: anniversary2
rules: [anniversary2.ruling.china_not_a_nation]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  technologies: {US: [jet_fighters], UK: [jet_fighters]}
  units: {Hupeh: {China: 1 fighter}, Kiangsu: {Japan: 1 infantry}}
steps:
  - end_phase
  - move: [1 fighter, Hupeh, Kiangsu]
  - end_phase:
    dice: 4 6
    expect: {has: {Kiangsu: {Japan: 1 infantry}}}
