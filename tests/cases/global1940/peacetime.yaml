title: At war with Japan only, the USSR is free on the Pacific map and neutral on the Europe map
variant: global1940
rules: [global1940.politics.ussr_by_map, global1940.ruling.ussr_space_map]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  wars: [[USSR, Japan]]
  units: {Kazakhstan: {USSR: "1 infantry, 1 fighter"}, Caucasus: {USSR: 1 infantry}, Sikang: {USSR: 1 bomber}}
steps:
  - move: [1 infantry, Caucasus, Northwest Persia]
    refused: europe1940.peace.neutral_no_neutrals
  - move: [1 bomber, Sikang, West India, [Szechwan, Yunnan, Burma, India]]
    refused: europe1940.peace.neutral_stays_home
  - move: [1 bomber, Sikang, India, [Szechwan, Yunnan, Burma]]
  - move: ["1 infantry, 1 fighter", Kazakhstan, Tsinghai]
    expect: {units: {Tsinghai: {USSR: "1 infantry, 1 fighter"}, India: {USSR: 1 bomber}}}
---
title: At war with Germany only, the USSR is free on the Europe map and neutral on the Pacific map
variant: global1940
rules: [global1940.politics.ussr_by_map, global1940.ruling.ussr_space_map]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  wars: [[USSR, Germany]]
  units: {Caucasus: {USSR: 1 infantry}, West India: {USSR: 1 infantry}, Buryatia: {USSR: 2 tanks}}
steps:
  - move: [2 tanks, Buryatia, Ulaanbaatar]
    refused: europe1940.peace.neutral_no_neutrals
  - end_phase
  - move: [1 infantry, West India, India]
    refused: europe1940.peace.neutral_stays_home
  - move: [1 infantry, Caucasus, Northwest Persia]
    expect: {owners: {Northwest Persia: USSR}}
---
title: At war with Japan only, the USSR lets allies into its Pacific territories alone
variant: global1940
rules: [global1940.ruling.ussr_space_map]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  wars: [[USSR, Japan], [UK, Japan]]
  units: {Kansu: {UK: "1 infantry, 1 fighter"}}
steps:
  - move: [1 infantry, Kansu, Novosibirsk]
    refused: europe1940.peace.neutral_keeps_out
  - move: [1 fighter, Kansu, Timguska, Novosibirsk]
    refused: europe1940.peace.neutral_keeps_out
  - move: [1 infantry, Kansu, Timguska]
    expect: {units: {Timguska: {UK: 1 infantry}}}
---
title: At war with Germany only, the USSR lets allies into its European territories alone
variant: global1940
rules: [global1940.ruling.ussr_space_map]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  wars: [[USSR, Germany]]
  units: {Novosibirsk: {UK: 1 infantry}}
steps:
  - move: [1 infantry, Novosibirsk, Timguska]
    refused: europe1940.peace.neutral_keeps_out
  - move: [1 infantry, Novosibirsk, Urals]
    expect: {units: {Urals: {UK: 1 infantry}}}
---
title: Japanese ships keep their distance from the American mainland until the two are at war
variant: global1940
rules: [global1940.politics.japan_fleet_limit]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  wars: [[Japan, UK]]
  units:
    sz4: {Japan: "1 submarine, 1 transport"}
    sz13: {Japan: 2 destroyers}
    sz27: {Japan: 1 cruiser}
    sz14: {Japan: 1 carrier}
steps:
  - move: [1 carrier, sz14, sz1]
    refused: global1940.politics.japan_fleet_limit
  - move: [1 submarine, sz4, sz2]
    refused: global1940.politics.japan_fleet_limit
  - move: [1 transport, sz4, sz3]
    refused: global1940.politics.japan_fleet_limit
  - move: [1 transport, sz4, sz8]
    refused: global1940.politics.japan_fleet_limit
  - move: [1 destroyer, sz13, sz9]
    refused: global1940.politics.japan_fleet_limit
  - move: [1 destroyer, sz13, sz10]
    refused: global1940.politics.japan_fleet_limit
  - move: [1 cruiser, sz27, sz11]
    refused: global1940.politics.japan_fleet_limit
  - move: [1 cruiser, sz27, sz12]
    refused: global1940.politics.japan_fleet_limit
  - move: [1 destroyer, sz13, sz26]
  - move: [1 carrier, sz14, sz13]
  - edit.war: [Japan, US]
  - move: [1 cruiser, sz27, sz10]
    expect: {units: {sz10: {Japan: 1 cruiser}}}
---
title: Japanese ships may pass through the zones where they may not stop
variant: global1940
rules: [global1940.ruling.fleet_limit_stay]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  units: {sz4: {Japan: 1 destroyer}}
steps:
  - move: [1 destroyer, sz4, sz14, sz8]
    expect: {units: {sz14: {Japan: 1 destroyer}}}
---
title: US ships may not stop beside what Japan now holds until the two are at war
variant: global1940
rules: [global1940.politics.us_pacific, global1940.ruling.us_partial_war]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  wars: [[US, Germany]]
  owners: {Celebes: Japan, Palau: ANZAC}
  units: {sz35: {US: "3 destroyers, 1 submarine"}, sz31: {US: 1 transport}, sz16: {US: 1 cruiser}}
steps:
  - move: [1 submarine, sz35, sz20]
    refused: global1940.politics.us_pacific
  - move: [1 destroyer, sz35, sz44]
    refused: global1940.politics.us_pacific
  - move: [1 transport, sz31, sz32]
    refused: global1940.politics.us_pacific
  - move: [1 cruiser, sz16, sz6]
    refused: global1940.politics.us_pacific
  - move: [1 cruiser, sz16, sz17]
    refused: global1940.politics.us_pacific
  - move: [1 destroyer, sz35, sz34]
  - edit.war: [US, Japan]
  - move: [1 cruiser, sz16, sz6]
    expect: {units: {sz6: {US: 1 cruiser}, sz34: {US: 1 destroyer}}}
---
title: A US ship may stay beside a new Japanese conquest, and may pass through barred zones
variant: global1940
rules: [global1940.ruling.fleet_limit_stay]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  owners: {Celebes: Japan}
  units: {sz44: {US: 1 destroyer}, sz35: {US: 1 submarine}}
steps:
  - move: [1 submarine, sz35, sz46, sz34]
  - end_turn:
    expect: {power: China, units: {sz44: {US: 1 destroyer}, sz46: {US: 1 submarine}}}
---
title: War with Japan does not release the US fleet on the Europe map, and war with Italy does
variant: global1940
rules: [global1940.politics.us_atlantic, global1940.ruling.us_partial_war]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  wars: [[US, Japan]]
  units: {sz101: {US: "2 cruisers, 1 submarine, 2 transports"}, sz39: {US: 1 destroyer}}
steps:
  - move: [1 cruiser, sz101, sz106]
    refused: global1940.politics.us_atlantic
  - move: [1 transport, sz101, sz102]
    refused: global1940.politics.us_atlantic
  - move: [1 destroyer, sz39, sz79]
    refused: global1940.politics.us_atlantic
  - move: ["1 cruiser, 1 submarine", sz101, sz102]
  - move: [1 transport, sz101, sz121, [sz106, sz116]]
  - move: [1 destroyer, sz39, sz40, sz78]
  - edit.war: [US, Italy]
  - move: ["1 cruiser, 1 transport", sz101, sz91]
    expect: {units: {sz91: {US: "1 cruiser, 1 transport"}}}
---
title: At war with Japan alone, the US is no longer a neutral power on either map
variant: global1940
rules: [global1940.ruling.us_partial_war]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  units: {EUS: {US: 1 infantry}}
steps:
  - move: [1 infantry, EUS, Quebec]
    refused: europe1940.peace.neutral_stays_home
  - edit.war: [US, Japan]
  - move: [1 infantry, EUS, Quebec]
    expect: {units: {Quebec: {US: 1 infantry}}}
---
title: The UK may neither enter nor overfly China until it is at war with Japan
variant: global1940
rules: [global1940.politics.china_entry]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {Burma: {UK: "1 infantry, 1 fighter"}}
steps:
  - move: [1 infantry, Burma, Yunnan]
    refused: global1940.politics.china_entry
  - move: [1 fighter, Burma, Indochina, Yunnan]
    refused: global1940.politics.china_entry
  - edit.war: [UK, Japan]
  - move: ["1 infantry, 1 fighter", Burma, Yunnan]
    expect: {units: {Yunnan: {UK: "1 infantry, 1 fighter"}}}
---
title: ANZAC, and a US at war only in Europe, are kept out of China too
variant: global1940
rules: [global1940.politics.china_entry, global1940.ruling.us_partial_war]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  wars: [[US, Germany]]
  units: {Burma: {US: 1 infantry, ANZAC: 1 infantry}}
steps:
  - move: [1 infantry, Burma, Yunnan]
    refused: global1940.politics.china_entry
  - edit.turn: [ANZAC, noncombat_move]
  - move: [1 infantry, Burma, Yunnan]
    refused: global1940.politics.china_entry
---
title: France and the USSR stay out of China, occupied or not, and the refusal starts no war
variant: global1940
rules: [global1940.ruling.china_entry_all]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  wars: [[USSR, Germany]]
  units: {Kazakhstan: {USSR: 1 infantry}, Indochina: {France: "1 infantry, 1 fighter"}}
steps:
  - move: [1 infantry, Kazakhstan, Sikang]
    refused: global1940.politics.china_entry
  - edit.turn: [France, noncombat_move]
  - move: [1 infantry, Indochina, Yunnan]
    refused: global1940.politics.china_entry
  - move: [1 fighter, Indochina, Kwangtung, Kwangsi]
    refused: global1940.politics.china_entry
    expect: {enemies: {Japan: [China]}}
  - move: [1 fighter, Indochina, Kwangtung, [sz36, sz20]]
  - edit.war: [France, Japan]
  - move: [1 infantry, Indochina, Yunnan]
    expect: {units: {Yunnan: {France: 1 infantry}}}
---
title: Japan may fly over British and French land before their war, but not land there
variant: global1940
rules: [europe1940.ruling.overfly_at_peace]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  units: {Kwangsi: {Japan: 2 fighters}}
steps:
  - move: [1 fighter, Kwangsi, Indochina]
    refused: europe1940.air.land_territory
  - move: [1 fighter, Kwangsi, Siam, [Indochina, Shan State]]
    expect: {units: {Siam: {Japan: 1 fighter}}}
---
title: Japan needs a war with France, not with the UK, to attack Indo-China or the New Hebrides
variant: global1940
rules: [global1940.base.french_territories]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, UK]]
  units: {Siam: {Japan: 1 infantry}, sz53: {Japan: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, Siam, Indochina]
    refused: europe1940.peace.no_attack
  - move: [1 infantry, sz53, New Hebrides]
    refused: europe1940.peace.no_attack
  - declare_war: France
  - move: [1 infantry, Siam, Indochina]
  - move: [1 infantry, sz53, New Hebrides]
  - end_phase:
    expect: {owners: {Indochina: Japan, New Hebrides: Japan}}
---
title: The UK cannot claim French land by walking in, even after Paris has fallen
variant: global1940
rules: [global1940.base.french_territories]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners: {France: Germany}
  units: {Shan State: {UK: 1 infantry}}
steps:
  - move: [1 infantry, Shan State, Indochina]
  - end_turn:
    expect: {owners: {Indochina: France}}
---
title: A British infantry in Indo-China shields it from a Japan at war only with France
variant: global1940
rules: [europe1940.peace.no_attack]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, France]]
  units: {Siam: {Japan: 1 tank}, Indochina: {UK: 1 infantry}}
steps:
  - move: [1 tank, Siam, Indochina]
    refused: europe1940.peace.no_attack
---
title: The fleet limit also bars a Japanese landing in British Columbia, and a carrier to catch aircraft
variant: global1940
rules: [global1940.politics.japan_fleet_limit]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  wars: [[Japan, UK]]
  units:
    sz4: {Japan: "1 transport, 1 carrier"}
    Soviet Far East: {Japan: 1 infantry}
    sz1: {UK: 1 transport}
    Korea: {Japan: 1 fighter}
    sz9: {UK: 1 destroyer}
  owners: {Soviet Far East: Japan}
steps:
  - land: [1 infantry, Soviet Far East, British Columbia]
    refused: global1940.politics.japan_fleet_limit
  - move: [1 fighter, Korea, sz9]
    refused: europe1940.air.landing_proof
  - declare_war: US
  - move: [1 fighter, Korea, sz9]
    expect: {has: {sz9: {Japan: 1 fighter}}}
---
title: At war with Japan only, the US cannot ship troops to Brazil
variant: global1940
rules: [global1940.politics.us_atlantic]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  wars: [[US, Japan]]
  units: {sz101: {US: 1 transport}, EUS: {US: 1 infantry}}
steps:
  - land: [1 infantry, EUS, Brazil]
    refused: global1940.politics.us_atlantic
  - edit.war: [US, Germany]
  - land: [1 infantry, EUS, Brazil]
    expect: {owners: {Brazil: US}}
---
title: At war with Japan only, the USSR attacks Japan on the Europe map, but no neutral there
variant: global1940
rules: [global1940.politics.ussr_by_map]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  wars: [[USSR, Japan]]
  owners: {Novosibirsk: Japan}
  units: {Kazakhstan: {USSR: 2 infantry}}
steps:
  - move: [1 infantry, Kazakhstan, Afghanistan]
    refused: europe1940.peace.neutral_no_neutrals
  - move: [1 infantry, Kazakhstan, Novosibirsk]
  - end_phase:
    expect: {owners: {Novosibirsk: USSR}}
---
title: A British naval base serves the Soviet fleet only on a map where the USSR is at war
variant: global1940
rules: [global1940.ruling.ussr_space_map]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  wars: [[USSR, Germany]]
  units: {sz39: {USSR: 1 cruiser}, sz71: {USSR: 1 cruiser}}
steps:
  - move: [1 cruiser, sz39, sz76]
    refused: europe1940.move.range
  - move: [1 cruiser, sz71, sz79]
    expect: {units: {sz79: {USSR: 1 cruiser}}}
---
title: A stranded British fighter may not land in China before the war with Japan
variant: global1940
rules: [global1940.politics.china_entry]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  owners: {Kiangsu: China}
  units: {sz18: {Italy: 2 submarines}, sz19: {UK: "1 carrier, 1 fighter"}}
steps:
  - move: [2 submarines, sz18, sz19]
  - end_phase
  - dice: 1 1  6
    answer: none
  - end_turn:
    expect: {units: {Kiangsu: null, sz19: {Italy: 2 submarines}}}
