title: One allowance covers the way out and the way back, over any guns
variant: coldwar1955
rules:
  - coldwar1955.air.range
  - coldwar1955.air.overflight
  - coldwar1955.air.landing_plan
  - coldwar1955.noncombat.eligible
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Krasnoyarsk: {Pact: 1 fighter}
    Novosibirsk: {Pact: 1 fighter}
    Smolensk: {Pact: 1 bomber}
    Belorussia: {Pact: 1 bomber}
    NP-2: {NATO: 1 light cruiser}
steps:
  - {move: [1 fighter, Novosibirsk, Alaska], refused: coldwar1955.air.landing_plan}
  - {move: [1 bomber, Belorussia, Alaska], refused: coldwar1955.air.landing_plan}
  - move: [1 bomber, Smolensk, Alaska]
  - undo:
  - move: [1 fighter, Krasnoyarsk, Alaska]
    expect: {has: {Alaska: {Pact: "1 fighter [3 moves left]"}}, battles: [Alaska]}
  - skip_to: noncombat_move
  - {move: [1 fighter, Alaska, Yakutsk], refused: coldwar1955.air.range}
  - move: [1 fighter, Alaska, Kamchatka]
---
title: Aircraft cross a territory full of AAA without being fired at
variant: coldwar1955
rules: [coldwar1955.air.overflight]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  wars: [[Pact, NATO]]
  units:
    Bavaria: {Pact: 2 fighters}
    West Germany: {NATO: 9 AAA}
steps:
  - move: [2 fighters, Bavaria, East Germany, West Germany]
  - end_turn:
    expect: {units: {East Germany: {Pact: 2 fighters}}, sql: {"select count(*) from events where kind = 'roll'": 0}}
---
title: A fighter flies all 8 spaces to a sea battle only if a carrier can come, and then it must come
variant: coldwar1955
rules: [coldwar1955.air.landing_plan, coldwar1955.air.must_rescue, coldwar1955.air.landing_carrier]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Smolensk: {Pact: 3 attack aircraft}
    NP-2: {NATO: 1 transport}
    NP-5: {NATO: 1 transport}
steps:
  - {move: [1 attack aircraft, Smolensk, NP-2], refused: coldwar1955.air.landing_plan}
  - edit.add: [1 carrier, NP-4, Pact]
  - {move: [3 attack aircraft, Smolensk, NP-2], refused: coldwar1955.air.landing_plan}
  - move: [2 attack aircraft, Smolensk, NP-2]
  - {move: [1 carrier, NP-4, NP-5], refused: coldwar1955.air.landing_plan}
  - skip_to: noncombat_move
  - {move: [1 carrier, NP-4, NP-14], refused: coldwar1955.air.must_rescue}
  - end_turn:
    expect: {has: {NP-2: {Pact: "1 carrier [carrying 2 attack aircraft]"}}}
---
title: Aircraft wait in a hostile zone for a carrier bought this turn, but bombers cannot
variant: coldwar1955
rules: [coldwar1955.air.landing_carrier]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: purchase
  wars: [[Pact, NATO]]
  units:
    Irkutsk: {Pact: "3 fighters, 1 bomber"}
    NP-5: {NATO: 1 destroyer}
steps:
  - buy: 1 carrier
  - skip_to: noncombat_move
  - {move: [1 bomber, Irkutsk, NP-5], refused: coldwar1955.air.landing_carrier}
  - {move: [3 fighters, Irkutsk, NP-5], refused: coldwar1955.air.must_rescue}
  - move: [2 fighters, Irkutsk, NP-5]
  - end_turn:
    expect: {has: {NP-5: {Pact: "1 carrier [carrying 2 fighters]"}}}
---
title: Aircraft cannot land in land just captured
variant: coldwar1955
rules: [coldwar1955.air.landing_territory]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    East Germany: {Pact: "1 tank, 1 fighter"}
steps:
  - move: [1 tank, East Germany, Denmark]
  - skip_to: noncombat_move
    expect: {owners: {Denmark: Pact}}
  - {move: [1 fighter, East Germany, Denmark], refused: coldwar1955.air.landing_territory}
  - edit.turn: [Pact, noncombat_move]
  - move: [1 fighter, East Germany, Denmark]
---
title: An operative air base lends 2 to aircraft on land, and nothing to those offshore
variant: coldwar1955
rules: [coldwar1955.facility.air_base_range]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: noncombat_move
  damage: {Iceland: {air base: 11}, Greenland: {air base: 12}}
  units:
    Iceland: {NATO: 1 fighter}
    Greenland: {NATO: 1 fighter}
    Japan: {NATO: 1 bomber}
    NA-3: {NATO: "1 carrier, 1 fighter"}
steps:
  - expect:
      has:
        Iceland: {NATO: "1 fighter [10 moves left]"}
        Greenland: {NATO: "1 fighter [8 moves left]"}
        Japan: {NATO: "1 bomber [14 moves left]"}
        NA-3: {NATO: "1 fighter [8 moves left]"}
  - move: [1 fighter, Iceland, Eastern United States, [Greenland, Quebec, Western Canada, Western United States, Southern United States]]
---
title: A friendly naval base lends 2 to ships in every zone that it touches
variant: coldwar1955
rules: [coldwar1955.facility.naval_base_range]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  damage: {Murmansk: {naval base: 12}}
  units:
    NP-5: {Pact: 1 destroyer}
    NP-6: {Pact: 1 heavy cruiser}
    NP-12: {Pact: 1 destroyer}
    NP-7: {Pact: 1 destroyer}
    NA-7: {Pact: 1 destroyer}
steps:
  - expect:
      has:
        NP-6: {Pact: "1 heavy cruiser [5 moves left]"}
        NP-12: {Pact: "1 destroyer [6 moves left]"}
        NP-7: {Pact: "1 destroyer [4 moves left]"}
        NA-7: {Pact: "1 destroyer [4 moves left]"}
  - {move: [1 destroyer, NP-5, NP-33], refused: coldwar1955.move.allowance}
  - move: [1 destroyer, NP-5, NP-24]
---
title: Nuclear boats and Supercruise add to a base's range, and supersonic bombers fly 16
variant: coldwar1955
rules: [coldwar1955.tech.nuclear_powered_boat, coldwar1955.tech.supercruise]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  technologies: {Pact: [Nuclear Powered Boat, Supercruise, Supersonic Bomber]}
  units:
    Moscow: {Pact: "1 fighter, 1 attack aircraft, 1 bomber"}
    NP-5: {Pact: 1 destroyer}
    SP-14: {Pact: "1 transport, 1 submarine, 1 light cruiser, 1 heavy cruiser, 1 carrier"}
steps:
  - expect:
      has:
        Moscow: {Pact: "1 fighter [14 moves left], 1 attack aircraft [14 moves left], 1 bomber [22 moves left]"}
        SP-14:
          Pact: >-
            1 transport [5 moves left], 1 submarine [5 moves left], 1 light cruiser [5 moves left],
            1 heavy cruiser [4 moves left], 1 carrier [5 moves left]
  - move: [1 destroyer, NP-5, NP-33]
---
title: A jungle needs an air base, working or not, for aircraft to land or take off
variant: coldwar1955
rules: [coldwar1955.jungle.aircraft_need_base, coldwar1955.ruling.jungle_details]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: noncombat_move
  damage: {Thailand: {air base: 20}}
  units:
    Malaya: {NATO: 1 fighter}
    Thailand: {NATO: "2 fighters, 1 bomber"}
    Philippines: {NATO: 1 fighter}
steps:
  - {move: [1 fighter, Malaya, Thailand], refused: coldwar1955.jungle.aircraft_need_base}
  - {move: [1 fighter, Thailand, Malaya], refused: coldwar1955.jungle.aircraft_need_base}
  - {move: [1 bomber, Thailand, Malaya], refused: coldwar1955.jungle.aircraft_need_base}
  - move: [1 fighter, Philippines, Thailand]
  - move: [1 fighter, Thailand, Philippines]
  - end_turn:
    expect: {units: {Malaya: {NATO: 1 fighter}}}
---
title: Aircraft that attacked in a jungle fly on from it, and cannot stay
variant: coldwar1955
rules: [coldwar1955.jungle.aircraft_need_base]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, North Vietnam]]
  units:
    Thailand: {NATO: 2 fighters}
    South Vietnam: {North Vietnam: 1 infantry}
steps:
  - move: [2 fighters, Thailand, South Vietnam]
  - skip_to: noncombat_move
  - move: [1 fighter, South Vietnam, Philippines]
  - end_turn:
    expect: {has: {South Vietnam: {NATO: 0 fighters}, Philippines: {NATO: 1 fighter}}, not_in_log: nowhere to land}
---
title: Each VTOL generation opens jungles to one more kind of aircraft
variant: coldwar1955
rules:
  - coldwar1955.tech.first_generation_vtol
  - coldwar1955.tech.second_generation_vtol
  - coldwar1955.tech.third_generation_vtol
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: noncombat_move
  technologies: {NATO: [First Generation VTOL]}
  units:
    Malaya: {NATO: "1 fighter, 1 attack aircraft, 1 bomber"}
    Thailand: {NATO: "1 fighter, 1 attack aircraft, 1 bomber"}
steps:
  - move: [1 fighter, Malaya, Philippines]
  - move: [1 fighter, Thailand, Malaya]
  - {move: [1 attack aircraft, Thailand, Malaya], refused: coldwar1955.jungle.aircraft_need_base}
  - edit.tech: [NATO, Second Generation VTOL]
  - move: [1 attack aircraft, Malaya, Philippines]
  - move: [1 attack aircraft, Thailand, Malaya]
  - {move: [1 bomber, Thailand, Malaya], refused: coldwar1955.jungle.aircraft_need_base}
  - edit.tech: [NATO, Third Generation VTOL]
  - move: [1 bomber, Malaya, Philippines]
  - move: [1 bomber, Thailand, Malaya]
  - end_turn:
    expect: {units: {Malaya: {NATO: "1 fighter, 1 attack aircraft, 1 bomber"}}}
---
title: A carrier holds 2 aircraft, and a friend's only while both are at war
variant: coldwar1955
rules: [coldwar1955.carrier.capacity, coldwar1955.ruling.both_at_war]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  wars: [[Pact, NATO]]
  units:
    Kamchatka: {Pact: "4 fighters, 2 attack aircraft"}
    NP-4: {Pact: 1 carrier}
    NP-5: {China: 1 carrier}
steps:
  - {move: ["2 fighters, 1 attack aircraft", Kamchatka, NP-4], refused: coldwar1955.air.must_rescue}
  - move: ["1 fighter, 1 attack aircraft", Kamchatka, NP-4]
  - {move: [1 fighter, Kamchatka, NP-5], refused: coldwar1955.air.must_rescue}
  - edit.war: [China, Taiwan]
  - move: [2 fighters, Kamchatka, NP-5]
  - end_turn:
  - edit.war: [China, Taiwan, false]
  - edit.turn: [Pact, combat_move]
  - end_turn:
    expect: {units: {NP-5: {China: 1 carrier, Pact: 2 fighters}}}
---
title: Aircraft take off before their carrier moves, and may wait for the noncombat move
variant: coldwar1955
rules: [coldwar1955.carrier.launch, coldwar1955.air.range]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    NP-4: {Pact: "1 carrier, 1 destroyer, 2 fighters"}
    NP-9: {NATO: 1 transport}
steps:
  - move: ["1 carrier, 1 destroyer", NP-4, NP-9]
    expect: {units: {NP-4: {Pact: 2 fighters}}}
  - move: [1 fighter, NP-4, NP-9]
    expect: {has: {NP-9: {Pact: "1 fighter [6 moves left]"}}}
  - skip_to: noncombat_move
  - move: [1 fighter, NP-4, Urals]
---
title: A damaged carrier neither launches nor receives aircraft
variant: coldwar1955
rules: [coldwar1955.carrier.damaged]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: purchase
  units:
    NP-4: {Pact: "1 carrier, 1 fighter"}
    Kamchatka: {Pact: 1 fighter}
  damage: {NP-4: {carrier: 1}}
steps:
  - skip_to: noncombat_move
  - {move: [1 fighter, NP-4, Kamchatka], refused: coldwar1955.carrier.damaged}
  - {move: [1 fighter, Kamchatka, NP-4], refused: coldwar1955.air.must_rescue}
  - move: [1 carrier, NP-4, NP-1]
    expect: {has: {NP-1: {Pact: "1 carrier [carrying 1 fighter]"}}}
---
title: A carrier holds one bomber in place of two other aircraft
variant: coldwar1955
rules: [coldwar1955.tech.carrier_based_bombers]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  technologies: {Pact: [Carrier Based Bombers]}
  units:
    Kamchatka: {Pact: "3 bombers, 3 fighters"}
    NP-4: {Pact: 1 carrier}
    NP-1: {Pact: 1 carrier}
steps:
  - move: [1 bomber, Kamchatka, NP-4]
  - move: [1 fighter, Kamchatka, NP-1]
  - {move: [1 fighter, Kamchatka, NP-4], refused: coldwar1955.air.must_rescue}
  - {move: [1 bomber, Kamchatka, NP-1], refused: coldwar1955.air.must_rescue}
  - move: [1 fighter, Kamchatka, NP-1]
  - end_turn:
    expect: {has: {NP-4: {Pact: "1 carrier [carrying 1 bomber]"}, NP-1: {Pact: "1 carrier [carrying 2 fighters]"}}}
  - edit.turn: [Pact, noncombat_move]
  - move: [1 bomber, NP-4, Moscow]
---
title: Fourth Generation VTOL decks take 4 small aircraft, 2 bombers, or 1 bomber and 2 others
variant: coldwar1955
rules: [coldwar1955.tech.fourth_generation_vtol]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  technologies: {Pact: [Carrier Based Bombers, Fourth Generation VTOL]}
  units:
    Kamchatka: {Pact: "4 bombers, 7 fighters"}
    NP-1: {Pact: 1 carrier}
    NP-4: {Pact: 1 carrier}
    NP-5: {Pact: 1 carrier}
steps:
  - move: [4 fighters, Kamchatka, NP-1]
  - move: [2 bombers, Kamchatka, NP-4]
  - move: ["1 bomber, 2 fighters", Kamchatka, NP-5]
  - {move: [1 fighter, Kamchatka, NP-1], refused: coldwar1955.air.must_rescue}
  - {move: [1 fighter, Kamchatka, NP-4], refused: coldwar1955.air.must_rescue}
  - {move: [1 fighter, Kamchatka, NP-5], refused: coldwar1955.air.must_rescue}
  - end_turn:
    expect:
      has:
        NP-1: {Pact: "1 carrier [carrying 4 fighters]"}
        NP-4: {Pact: "1 carrier [carrying 2 bombers]"}
        NP-5: {Pact: "1 carrier [carrying 2 fighters, 1 bomber]"}
---
title: Aircraft that struck back land on what is left of their range as the noncombat move opens
variant: coldwar1955
rules: [coldwar1955.noncombat.responders_land]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    East Germany: {Pact: 1 rocket artillery}
    Ontario: {NATO: 1 fighter}
    Portugal: {NATO: 2 fighters}
steps:
  - nuke: [1 rocket artillery, East Germany, Denmark]
  - end_phase:
  - counter_attack: [2 fighters, Portugal, West Poland]
    expect: {has: {West Poland: {NATO: "2 fighters [2 moves left]"}}}
  - end_phase:
    expect: {question: {kind: landing, power: NATO, options: {Denmark: 2, West Germany: 2}}, phase: noncombat_move}
  - answer: [{Denmark: 1, West Germany: 1}]
    expect: {units: {West Poland: , Denmark: {NATO: 1 fighter}, West Germany: {NATO: 1 fighter}}}
---
title: The mover's enemy lands stranded aircraft one space away as the noncombat move opens, or loses them
variant: coldwar1955
rules: [coldwar1955.noncombat.stranded]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    NP-1: {Pact: 1 submarine}
    NP-2: {NATO: "1 carrier, 2 fighters"}
    NP-3: {NATO: 1 carrier}
steps:
  - move: [1 submarine, NP-1, NP-2]
  - {dice: 1 6 6 6 6 6, end_phase: }
  - skip_to: noncombat_move
    expect: {question: {kind: stranded, power: NATO, options: [Alaska, NP-3]}, phase: noncombat_move}
  - answer: Alaska
  - answer: NP-3
    expect: {has: {Alaska: {NATO: 1 fighter}, NP-3: {NATO: 1 fighter}, NP-2: {NATO: 0 fighters}}}
