title: Western Ukraine and Smolensk meet only at a corner, and land left empty keeps its holder
variant: coldwar1955
rules: [coldwar1955.map.adjacency, coldwar1955.map.empty_control]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  units:
    Western Ukraine: {Pact: 2 infantry}
steps:
  - move: [1 infantry, Western Ukraine, Belorussia]
  - move: [1 infantry, Western Ukraine, Smolensk]
    expect: {has: {Belorussia: {Pact: "1 infantry [1 move left]"}, Smolensk: {Pact: "1 infantry [0 moves left]"}}}
  - end_turn:
    expect: {owners: {Western Ukraine: Pact}, units: {Western Ukraine: }, production: {Pact: 99}}
---
title: A territory yields its value to whoever controls it
variant: coldwar1955
rules: [coldwar1955.map.territory_value]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
steps:
  - edit.owner: [Thailand, Pact]
    expect: {production: {Pact: 101, NATO: 122}}
  - expect: {sql: {"select original_owner from spaces where space = 'Thailand'": NATO}}
---
title: Land is friendly, hostile or neutral, and only hostile land can be attacked
variant: coldwar1955
rules:
  - coldwar1955.map.territory_status
  - coldwar1955.minor.closed_borders
  - coldwar1955.ruling.strict_neutral_entry
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Georgia: {Pact: "3 infantry, 2 fighters"}
    Irkutsk: {Pact: 2 infantry}
    Turkmen S.S.R.: {Pact: 1 fighter}
steps:
  - {move: [1 infantry, Irkutsk, Manchuria], refused: coldwar1955.move.must_end_hostile}
  - {move: [1 infantry, Irkutsk, Tov], refused: coldwar1955.move.must_end_hostile}
  - {move: [1 infantry, Georgia, Iran], refused: coldwar1955.minor.closed_borders}
  - {move: [1 fighter, Georgia, Turkey, Iran], refused: coldwar1955.minor.closed_borders}
  - move: [1 infantry, Georgia, Turkey]
  - skip_to: noncombat_move
  - {move: [1 fighter, Turkmen S.S.R., Iran], refused: coldwar1955.minor.closed_borders}
  - {move: [1 fighter, Georgia, Iraq, Iran], refused: coldwar1955.minor.closed_borders}
  - move: [1 fighter, Georgia, Iraq, Turkey]
    expect: {has: {Iraq: {Pact: 1 fighter}}, owners: {Iran: Iran}, not_in_log: Iran is now}
---
title: War with NATO does not open a Pro-NATO minor, but war with that minor does
variant: coldwar1955
rules: [coldwar1955.minor.closed_borders]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Vladivostok: {Pact: "2 infantry, 1 fighter"}
steps:
  - {move: [1 infantry, Vladivostok, South Korea], refused: coldwar1955.minor.closed_borders}
  - {move: [1 fighter, Vladivostok, South Korea], refused: coldwar1955.minor.closed_borders}
  - declare_war: South Korea
  - move: ["1 infantry, 1 fighter", Vladivostok, South Korea]
    expect: {battles: [South Korea]}
---
title: A major at peace can be neither entered nor overflown
variant: coldwar1955
rules: [coldwar1955.ruling.neutral_major_borders]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  units:
    East Germany: {Pact: "1 infantry, 2 fighters"}
steps:
  - {move: [1 infantry, East Germany, West Germany], refused: coldwar1955.ruling.neutral_major_borders}
  - {move: [1 fighter, East Germany, Bavaria, West Germany], refused: coldwar1955.ruling.neutral_major_borders}
  - edit.war: [Pact, NATO]
  - move: [1 fighter, East Germany, Bavaria, West Germany]
---
title: Units cross and stay in a friendly minor, which keeps its land and its alignment
variant: coldwar1955
rules: [coldwar1955.minor.friendly_access]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  units:
    Irkutsk: {Pact: "1 infantry, 1 tank"}
steps:
  - move: [1 infantry, Irkutsk, Tov]
  - move: [1 tank, Irkutsk, Bayan-Olgii, [Zavkhan]]
  - end_turn:
    expect:
      has: {Tov: {Pact: 1 infantry}, Bayan-Olgii: {Pact: 1 tank}}
      owners: {Tov: Mongolia, Zavkhan: Mongolia, Bayan-Olgii: Mongolia}
      not_in_log: Mongolia is now
---
title: A combat move may cross a friendly minor, and aircraft may land in one
variant: coldwar1955
rules: [coldwar1955.ruling.minor_transit]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, South Korea]]
  units:
    Vladivostok: {Pact: "1 infantry, 1 fighter"}
    South Korea:
steps:
  - move: [1 infantry, Vladivostok, South Korea, North Korea]
  - skip_to: noncombat_move
  - move: [1 fighter, Vladivostok, North Korea]
  - end_turn:
    expect: {owners: {South Korea: Pact, North Korea: North Korea}, has: {North Korea: {Pact: 1 fighter}}}
---
title: Two islands in one sea zone are two territories
variant: coldwar1955
rules: [coldwar1955.map.islands]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: noncombat_move
  units:
    Fiji: {NATO: 2 infantry}
    SP-16: {NATO: 1 transport}
steps:
  - {move: [1 infantry, Fiji, New Hebrides], refused: true}
  - land: [1 infantry, Fiji, New Hebrides]
    expect: {units: {Fiji: {NATO: 1 infantry}, New Hebrides: {NATO: 1 infantry}}}
---
title: The book's misspellings name the same spaces, and the Panama Canal leads to NA-23
variant: coldwar1955
rules: [coldwar1955.ruling.map_names]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: noncombat_move
  units:
    NP-34: {NATO: 1 destroyer}
steps:
  - move: [1 destroyer, NP-34, NA-23]
    expect:
      owners: {Maylay: NATO, Volograd: Pact, Suda Island: Indonesia}
      has: {NA-23: {NATO: "1 destroyer [3 moves left]"}}
---
title: Only surface warships make a zone hostile or neutral
variant: coldwar1955
rules: [coldwar1955.map.sea_status, coldwar1955.noncombat.sea, coldwar1955.block.non_blockers]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  wars: [[Pact, NATO]]
  units:
    NA-7: {Pact: 2 destroyers}
    NA-6: {NATO: "2 submarines, 2 transports"}
    NA-5: {NATO: 1 destroyer}
steps:
  - {move: [1 destroyer, NA-7, NA-5], refused: coldwar1955.noncombat.sea}
  - {move: [1 destroyer, NA-7, NA-4], refused: coldwar1955.noncombat.sea}
  - move: [1 destroyer, NA-7, NA-6]
  - edit.war: [Pact, NATO, false]
  - move: [1 destroyer, NA-7, NA-4]
    expect: {question: {kind: block, power: NATO, space: NA-5}}
---
title: The Pact and China share land and ships only while the host agrees
variant: coldwar1955
rules: [coldwar1955.map.sharing, coldwar1955.ruling.pact_china_friendly]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  wars: [[Pact, NATO], [China, NATO]]
  units:
    Irkutsk: {Pact: "3 infantry, 2 fighters"}
    Vladivostok: {Pact: 2 infantry}
    NP-5: {China: "1 transport, 1 carrier"}
steps:
  - share: [China, Pact, false]
  - {move: [1 infantry, Irkutsk, Manchuria], refused: coldwar1955.map.sharing}
  - {move: [1 fighter, Irkutsk, Manchuria], refused: coldwar1955.map.sharing}
  - {move: [1 infantry, Vladivostok, NP-5], refused: coldwar1955.map.sharing}
  - {move: [1 fighter, Irkutsk, NP-5], refused: true}
  - move: [1 infantry, Irkutsk, Tov]
  - share: [China, Pact, true]
  - move: ["1 infantry, 1 fighter", Irkutsk, Manchuria]
  - move: [1 infantry, Vladivostok, NP-5]
  - move: [1 fighter, Irkutsk, NP-5]
  - end_turn:
    expect: {has: {Manchuria: {Pact: "1 infantry, 1 fighter"}, NP-5: {Pact: "1 infantry, 1 fighter"}}}
