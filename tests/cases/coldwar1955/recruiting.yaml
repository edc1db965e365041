title: A friendly major makes good a minor's losses, in its own kinds, up to its starting number
variant: coldwar1955
rules: [coldwar1955.minor.rebuild, coldwar1955.ruling.minor_rebuild]
options: {event_cards: false}
exact_dice: true
position: {power: NATO, phase: purchase, units: {Japan: {Japan: 2 infantry}, Iran: , Iraq: }}
steps:
  - {recruit: [1 infantry, Iran], refused: coldwar1955.minor.rebuild}
  - {recruit: [1 infantry, Iraq], refused: coldwar1955.minor.rebuild}
  - {recruit: [1 infantry, Spain], refused: coldwar1955.minor.rebuild}
  - {recruit: [1 tank, Japan], refused: coldwar1955.minor.rebuild}
  - {recruit: [3 infantry, Japan], refused: coldwar1955.minor.rebuild}
  - note: Japan began with 3 infantry and 1 fighter, and only the total is capped.
    recruit: [2 fighters, Japan]
    expect: {treasuries: {NATO: 104}, units: {Japan: {Japan: 2 infantry}}}
  - {recruit: [1 infantry, Japan], refused: coldwar1955.minor.rebuild}
  - end_turn:
    expect: {units: {Japan: {Japan: "2 infantry, 2 fighters"}}}
---
title: A minor's infantry go anywhere in its land, and other kinds need its working complex
variant: coldwar1955
rules: [coldwar1955.minor.rebuild_placement]
options: {event_cards: false}
exact_dice: true
position:
  power: NATO
  phase: purchase
  units: {Mexico: , Spain: , Japan: }
  damage: {Japan: {minor complex: 12}}
steps:
  - {recruit: [1 tank, Spain], refused: coldwar1955.minor.rebuild_placement}
  - {recruit: [1 fighter, Japan], refused: coldwar1955.minor.rebuild_placement}
  - {recruit: [1 minor complex, Japan], refused: coldwar1955.minor.rebuild}
  - recruit: [3 infantry, Mexico]
  - skip_to: noncombat_move
  - end_phase:
    expect: {question: {kind: recruits, power: NATO, options: {Mexico: 3, Yucatan: 3}}}
  - answer: [{Mexico: 1, Yucatan: 2}]
    expect: {units: {Mexico: {Mexico: 1 infantry}, Yucatan: {Mexico: 3 infantry}}}
---
title: China raises 4 infantry a turn where the North faces an enemy
variant: coldwar1955
rules: [coldwar1955.vietnam.north_build, coldwar1955.ruling.vietnam_builds]
options: {event_cards: false}
exact_dice: true
position: {power: China, phase: purchase}
steps:
  - {recruit: [5 infantry, North Vietnam], refused: coldwar1955.vietnam.north_build}
  - recruit: [3 infantry, North Vietnam]
  - {recruit: [2 infantry, North Vietnam], refused: coldwar1955.vietnam.north_build}
  - recruit: [1 infantry, North Vietnam]
    expect: {treasuries: {China: 16}}
  - end_turn:
    expect: {has: {South Vietnam: {North Vietnam: 8 infantry}, North Vietnam: {North Vietnam: 6 infantry}}}
---
title: With no such front the North's recruits are refunded
variant: coldwar1955
rules: [coldwar1955.vietnam.north_build]
options: {event_cards: false}
exact_dice: true
position: {power: China, phase: purchase, remove: {South Vietnam: {North Vietnam: 4 infantry}}}
steps:
  - recruit: [2 infantry, North Vietnam]
  - end_turn:
    expect: {treasuries: {China: 56}, sql: {"select units from minors where minor = 'North Vietnam'": 6}}
---
title: The Pact cannot raise the North above its starting strength
variant: coldwar1955
rules: [coldwar1955.vietnam.north_build]
options: {event_cards: false}
exact_dice: true
position: {power: Warsaw Pact, phase: purchase}
steps:
  - {recruit: [1 infantry, North Vietnam], refused: coldwar1955.minor.rebuild}
---
title: NATO raises 4 infantry a turn in South Vietnam
variant: coldwar1955
rules: [coldwar1955.vietnam.south_build, coldwar1955.ruling.vietnam_builds, coldwar1955.ruling.vietnam_slips]
options: {event_cards: false}
exact_dice: true
position: {power: NATO, phase: purchase, owners: {North Vietnam: South Vietnam}, units: {North Vietnam: }}
steps:
  - {recruit: [5 infantry, South Vietnam], refused: coldwar1955.vietnam.south_build}
  - recruit: [4 infantry, South Vietnam]
    expect: {treasuries: {NATO: 112}}
  - end_turn:
    expect: {has: {South Vietnam: {South Vietnam: 10 infantry}}, units: {North Vietnam: }}
---
title: The South gets no recruits once it has lost its homeland
variant: coldwar1955
rules: [coldwar1955.ruling.vietnam_builds]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: NATO, phase: purchase, owners: {South Vietnam: China, Cambodia: South Vietnam}}
steps:
  - recruit: [1 infantry, South Vietnam]
  - end_turn:
    expect:
      units: {South Vietnam: , Cambodia: {South Vietnam: 2 infantry}}
      sql: {"select amount from money where kind = 'refund'": 3}
---
title: Indochina as the game opens
variant: coldwar1955
rules: [coldwar1955.vietnam.region]
options: {event_cards: false}
exact_dice: true
steps:
  - expect:
      units:
        South Vietnam: {South Vietnam: 6 infantry, North Vietnam: 4 infantry, NATO: "2 infantry, 1 tank"}
      sql:
        select holder, alignment from spaces where space in ('Thailand', 'Cambodia') or space like '% Vietnam' order by 1:
          [[Cambodia, strict neutral], [NATO, null], [North Vietnam, Pro-Communist], [South Vietnam, Pro-NATO]]
  - edit.alignment: [North Vietnam, Pro-NATO]
    expect: {has: {South Vietnam: {South Vietnam: 6 infantry, North Vietnam: 4 infantry}}}
