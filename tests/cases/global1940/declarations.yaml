title: Germany declares on the US, the USSR and China one by one, and draws nobody in
variant: global1940
rules: [global1940.politics.germany]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
steps:
  - declare_war: China
    expect: {enemies: {China: [Japan, Germany], US: [], USSR: []}}
  - declare_war: USSR
    expect: {enemies: {USSR: [Germany], US: []}}
  - declare_war: US
    expect: {enemies: {US: [Germany], Italy: [UK, ANZAC, France], Japan: [China]}}
---
title: Italy declares on the US, the USSR and China one by one, and draws nobody in
variant: global1940
rules: [global1940.politics.italy]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
steps:
  - declare_war: US
    expect: {enemies: {US: [Italy], USSR: [], China: [Japan]}}
  - declare_war: USSR
    expect: {enemies: {USSR: [Italy], China: [Japan]}}
  - declare_war: China
    expect: {enemies: {China: [Japan, Italy], Germany: [UK, ANZAC, France], Japan: [China]}}
---
title: The USSR may not declare in Europe on its third turn, and may on its fourth
variant: global1940
rules: [global1940.politics.ussr_europe]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  round: 3
steps:
  - declare_war: Germany
    refused: global1940.politics.ussr_europe
  - declare_war: Italy
    refused: global1940.politics.ussr_europe
  - edit.turn: [USSR, combat_move, 4]
  - declare_war: Germany
    expect: {enemies: {USSR: [Germany]}}
  - declare_war: Italy
    expect: {enemies: {USSR: [Germany, Italy]}}
---
title: The USSR may declare on Japan at once, which does not free it in Europe
variant: global1940
rules: [global1940.politics.ussr_japan, global1940.politics.ussr_europe_early]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
steps:
  - declare_war: Japan
    expect: {enemies: {USSR: [Japan], Japan: [China, USSR]}}
  - declare_war: Germany
    refused: global1940.politics.ussr_europe
---
title: Japan's declaration on the USSR frees neither it in Europe nor the US
variant: global1940
rules: [global1940.politics.ussr_europe_early, global1940.politics.japan_independent]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
steps:
  - declare_war: [USSR, France]
    expect: {enemies: {Japan: [China, USSR, France], US: []}}
  - edit.turn: [US, combat_move]
  - declare_war: Japan
    refused: global1940.politics.us_triggers
  - edit.turn: [USSR, combat_move, 2]
  - declare_war: Germany
    refused: global1940.politics.ussr_europe
---
title: Italy's declaration frees the USSR to declare on Germany
variant: global1940
rules: [global1940.politics.ussr_europe_early]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
steps:
  - declare_war: USSR
  - edit.turn: [USSR, combat_move, 2]
  - declare_war: Germany
    expect: {enemies: {USSR: [Germany, Italy]}}
---
title: London's fall frees the USSR and the US, even to Japan and even once it is retaken
variant: global1940
rules: [global1940.politics.ussr_europe_early, global1940.politics.us_triggers]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, UK]]
  owners: {Scotland: Japan}
  units: {Scotland: {Japan: 1 infantry}}
steps:
  - move: [1 infantry, Scotland, United Kingdom]
  - end_phase:
    expect: {enemies: {USSR: [], US: []}}
  - edit.clear: [United Kingdom, Japan]
  - edit.owner: [United Kingdom, UK]
  - edit.turn: [US, combat_move]
  - declare_war: [Germany, Italy, Japan]
    expect: {enemies: {US: [Germany, Italy, Japan]}}
  - edit.turn: [USSR, combat_move, 2]
  - declare_war: [Germany, Italy]
    expect: {enemies: {USSR: [Germany, Italy]}}
---
title: Calcutta's fall frees neither the USSR nor the US
variant: global1940
rules: [global1940.ruling.uk_one_capital]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  owners: {Burma: Italy}
  units: {Burma: {Italy: 1 infantry}}
steps:
  - move: [1 infantry, Burma, India]
  - end_phase:
    expect: {owners: {India: Italy}}
  - edit.turn: [USSR, combat_move, 2]
  - declare_war: Italy
    refused: global1940.politics.ussr_europe
  - edit.turn: [US, combat_move]
  - declare_war: Italy
    refused: global1940.politics.us_triggers
---
title: Japan may declare on any of five powers in its first turn, and only the UK and ANZAC go together
variant: global1940
rules: [global1940.politics.japan, global1940.politics.japan_independent]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
steps:
  - declare_war: US
    expect: {enemies: {Japan: [China, US]}}
  - declare_war: France
    expect: {enemies: {Japan: [China, US, France]}}
  - declare_war: USSR
    expect: {enemies: {Japan: [China, US, France, USSR]}}
  - declare_war: UK
    expect: {enemies: {Japan: [China, US, France, USSR, UK, ANZAC]}}
---
title: Japan's declaration on ANZAC brings in the UK, and frees the US without putting it at war
variant: global1940
rules: [global1940.politics.japan_uk_anzac, global1940.politics.us_japan_trigger]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
steps:
  - declare_war: ANZAC
    expect: {enemies: {Japan: [China, UK, ANZAC], US: []}}
  - edit.turn: [US, combat_move]
  - declare_war: [Germany, Japan]
    expect: {enemies: {US: [Germany, Japan]}}
---
title: Japan's declaration on the UK brings in ANZAC, and is unprovoked even with the US in the war
variant: global1940
rules: [global1940.politics.japan_uk_anzac, global1940.ruling.japan_unprovoked]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, US]]
steps:
  - declare_war: UK
    expect: {enemies: {Japan: [China, US, UK, ANZAC]}, log: "United Kingdom (unprovoked)"}
---
title: The UK's declaration on Japan brings in ANZAC but not France, and does not free the US
variant: global1940
rules: [global1940.politics.uk_japan, global1940.politics.us_japan_trigger, global1940.politics.france_japan]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
steps:
  - declare_war: Japan
    expect: {enemies: {Japan: [China, UK, ANZAC]}}
  - edit.turn: [US, combat_move, 2]
  - declare_war: Japan
    refused: global1940.politics.us_triggers
---
title: ANZAC's declaration on Japan brings in the UK, and does not free the US
variant: global1940
rules: [global1940.politics.anzac_japan, global1940.politics.us_japan_trigger]
exact_dice: true
position:
  board: empty
  power: ANZAC
  phase: combat_move
steps:
  - declare_war: Japan
    expect: {enemies: {Japan: [China, UK, ANZAC]}}
  - edit.turn: [US, combat_move, 2]
  - declare_war: Japan
    refused: global1940.politics.us_triggers
---
title: France declares on Japan alone
variant: global1940
rules: [global1940.politics.france_japan]
exact_dice: true
position:
  board: empty
  power: France
  phase: combat_move
steps:
  - declare_war: Japan
    expect: {enemies: {Japan: [China, France]}}
---
title: The unprovoked US may not declare, even in its third combat move
variant: global1940
rules: [global1940.politics.us_triggers]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  round: 3
steps:
  - declare_war: Germany
    refused: global1940.politics.us_triggers
  - declare_war: Japan
    refused: global1940.politics.us_triggers
---
title: One Axis declaration frees the US to declare on the others, in any later turn
variant: global1940
rules: [global1940.politics.us_triggers, global1940.ruling.us_partial_war]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
steps:
  - declare_war: US
  - edit.turn: [US, combat_move]
  - declare_war: Italy
    expect: {enemies: {US: [Japan, Italy]}}
  - edit.turn: [US, combat_move, 2]
  - declare_war: Germany
    expect: {enemies: {US: [Japan, Italy, Germany]}}
---
title: The fall of British Columbia frees the US, and that of Samoa does not
variant: global1940
rules: [global1940.politics.us_triggers, global1940.ruling.north_america]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz51: {Germany: "1 transport, 1 infantry"}, sz1: {Germany: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz51, Samoa]
  - end_phase:
    expect: {owners: {Samoa: Germany}}
  - edit.turn: [US, combat_move]
  - declare_war: Germany
    refused: global1940.politics.us_triggers
  - edit.turn: [Germany, combat_move, 2]
  - move: [1 infantry, sz1, British Columbia]
  - end_phase
  - edit.turn: [US, combat_move]
  - declare_war: Japan
    expect: {enemies: {US: [Japan]}}
---
title: The US may declare as it collects on its third turn, and is paid its objectives at once
variant: global1940
rules: [global1940.politics.us_turn3]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  round: 2
  treasuries: {US: 0}
steps:
  - end_phase:
    expect: {power: China, treasuries: {US: 52}}
  - edit.turn: [US, noncombat_move, 3]
  - end_phase:
    expect:
      phase: income
      question: {kind: declare_war, power: US, options: {Germany: 1, Japan: 1, Italy: 1}}
  # 52 in hand, 52 collected, and 10, 5, 5 and 5 for objectives.
  - answer: Japan
    expect: {enemies: {US: [Japan]}, treasuries: {US: 129}}
---
title: The US is not forced into war on its third turn, and may declare in a later combat move
variant: global1940
rules: [global1940.politics.us_turn3, europe1940.ruling.us_may_wait]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  round: 3
  treasuries: {US: 0}
steps:
  - end_phase
  - answer: none
    expect: {enemies: {US: []}, treasuries: {US: 52}}
  - edit.turn: [US, combat_move, 4]
  - declare_war: Germany
    expect: {enemies: {US: [Germany]}}
---
title: A US already at war gets no second chance to declare as it collects on its third turn
variant: global1940
rules: [global1940.politics.us_turn3]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  round: 3
  wars: [[US, Japan]]
steps:
  - end_phase:
    expect: {power: China, enemies: {US: [Japan]}}
---
title: China may not declare in Europe until Germany or Italy declares on it, and then on both
variant: global1940
rules: [global1940.politics.china, global1940.ruling.china_declare_scope]
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
steps:
  - declare_war: Germany
    refused: global1940.politics.china
  - declare_war: Italy
    refused: global1940.politics.china
  - edit.turn: [Italy, combat_move]
  - declare_war: China
    expect: {enemies: {China: [Japan, Italy]}}
  - edit.turn: [China, combat_move, 2]
  - declare_war: Germany
    expect: {enemies: {China: [Japan, Italy, Germany]}}
---
title: An Italian attack on Burma frees China to declare on Germany
variant: global1940
rules: [global1940.politics.china, global1940.ruling.china_declare_scope]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  owners: {Shan State: Italy}
  units: {Shan State: {Italy: 1 infantry}, Burma: {UK: 1 infantry}}
steps:
  - move: [1 infantry, Shan State, Burma]
  - dice: 6  1
    end_phase:
    expect: {units: {Burma: {UK: 1 infantry}}}
  - edit.turn: [China, combat_move, 2]
  - declare_war: Germany
    expect: {enemies: {China: [Japan, Germany]}}
---
title: German aircraft provoke China by landing in occupied China, but not by flying over it
variant: global1940
rules: [global1940.politics.china, global1940.ruling.china_declare_scope]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Korea: {Germany: 1 fighter}}
steps:
  - move: [1 fighter, Korea, Okinawa, [Manchuria, sz19]]
  - end_turn
  - edit.turn: [China, combat_move]
  - declare_war: Germany
    refused: global1940.politics.china
  - edit.turn: [Germany, noncombat_move, 2]
  - move: [1 fighter, Okinawa, Kiangsu]
  - end_turn
  - edit.turn: [China, combat_move]
  - declare_war: Italy
    expect: {enemies: {China: [Japan, Italy]}}
