title: Units enter through the mover's own complexes only
variant: coldwar1955
rules: [coldwar1955.mobilize.own_complexes]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: China, phase: purchase}
steps:
  - buy: 1 infantry
  - skip_to: mobilize
  - place: [1 infantry, Vladivostok]
    refused: coldwar1955.mobilize.own_complexes
  - place: [1 infantry, Hunan]
    refused: coldwar1955.mobilize.own_complexes
  - place: [1 infantry, Manchuria]
    expect: {units: {Manchuria: {China: 1 infantry}}}
---
title: A major complex places 20 and a minor one 6
variant: coldwar1955
rules: [coldwar1955.mobilize.capacity]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: NATO, phase: purchase}
steps:
  - buy: 28 infantry
  - skip_to: mobilize
  - place: [21 infantry, France]
    refused: coldwar1955.mobilize.capacity
  - place: [20 infantry, France]
  - place: [7 infantry, Italy]
    refused: coldwar1955.mobilize.capacity
  - place: [6 infantry, Italy]
  - place: [1 infantry, Italy]
    refused: coldwar1955.mobilize.capacity
---
title: Every full 2 damage cost a complex one unit (N1)
variant: coldwar1955
rules: [coldwar1955.mobilize.damage, coldwar1955.facility.inoperative]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: purchase
  damage:
    Italy: {minor complex: 5}
    Ontario: {minor complex: 11}
    Hong Kong: {minor complex: 12}
    France: {major complex: 39}
    United Kingdom: {major complex: 40}
steps:
  - buy: 10 infantry
  - skip_to: mobilize
  - {place: [5 infantry, Italy], refused: coldwar1955.mobilize.capacity}
  - place: [4 infantry, Italy]
  - {place: [2 infantry, Ontario], refused: coldwar1955.mobilize.capacity}
  - place: [1 infantry, Ontario]
  - {place: [1 infantry, Hong Kong], refused: coldwar1955.mobilize.capacity}
  - {place: [2 infantry, France], refused: coldwar1955.mobilize.capacity}
  - place: [1 infantry, France]
  - {place: [1 infantry, United Kingdom], refused: coldwar1955.mobilize.capacity}
---
title: Ships appear next to the complex, even among enemies, and troops on land
variant: coldwar1955
rules: [coldwar1955.mobilize.land_and_sea]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: purchase
  wars: [[China, NATO]]
  units: {NP-13: {NATO: 1 destroyer}, NP-12: {China: 1 transport}}
steps:
  - buy: 1 destroyer, 1 infantry
  - skip_to: mobilize
  - {place: [1 infantry, NP-12], refused: coldwar1955.mobilize.land_and_sea}
  - {place: [1 destroyer, Kiangsu], refused: coldwar1955.mobilize.land_and_sea}
  - {place: [1 destroyer, NP-19], refused: coldwar1955.mobilize.land_and_sea}
  - place: [1 destroyer, NP-13]
  - place: [1 infantry, Kiangsu]
  - end_turn:
    expect: {units: {NP-13: {NATO: 1 destroyer, China: 1 destroyer}, Kiangsu: {China: 1 infantry}}}
---
title: New aircraft go on land or on the mover's own carriers, old or new
variant: coldwar1955
rules: [coldwar1955.mobilize.aircraft]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: purchase
  units: {NP-6: {China: 1 carrier}, B-3: {Warsaw Pact: 1 carrier}}
steps:
  - buy: 1 carrier, 4 fighters, 1 attack aircraft, 1 bomber
  - skip_to: mobilize
  - {place: [1 fighter, NP-6], refused: coldwar1955.mobilize.aircraft}
  - {place: [1 bomber, B-3], refused: true}
  - {place: [3 fighters, B-3], refused: coldwar1955.mobilize.aircraft}
  - place: ["1 fighter, 1 attack aircraft", B-3]
  - place: ["1 carrier, 2 fighters", M-10]
  - place: ["1 fighter, 1 bomber", Moscow]
  - end_turn:
    expect:
      units:
        B-3: {Warsaw Pact: "1 carrier, 1 fighter, 1 attack aircraft"}
        M-10: {Warsaw Pact: "1 carrier, 2 fighters"}
        Moscow: {Warsaw Pact: "1 fighter, 1 bomber"}
---
title: A facility needs no complex and no capacity, and builds nothing in its first turn
variant: coldwar1955
rules: [coldwar1955.mobilize.facilities, coldwar1955.mobilize.own_complexes]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: NATO, phase: purchase}
steps:
  - buy: 7 infantry, 1 air base, 1 minor complex, 1 research centre
  - skip_to: mobilize
  - place: [6 infantry, Italy]
  - place: [1 research centre, Italy]
  - {place: [1 air base, Spain], refused: coldwar1955.mobilize.facilities}
  - place: [1 air base, Fiji]
  - place: [1 minor complex, Hawaii]
    expect: {has: {Fiji: {NATO: 1 air base}, Italy: {NATO: 1 research centre}}}
  - {place: [1 infantry, Hawaii], refused: coldwar1955.mobilize.own_complexes}
---
title: A territory holds one facility of each class
variant: coldwar1955
rules: [coldwar1955.facility.one_each]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: NATO, phase: purchase}
steps:
  - buy: 1 minor complex, 1 major complex, 2 air bases, 1 naval base, 1 research centre
  - skip_to: mobilize
  - {place: [1 minor complex, United Kingdom], refused: coldwar1955.facility.one_each}
  - {place: [1 major complex, Italy], refused: coldwar1955.facility.one_each}
  - {place: [1 air base, United Kingdom], refused: coldwar1955.facility.one_each}
  - {place: [1 naval base, United Kingdom], refused: coldwar1955.facility.one_each}
  - {place: [1 research centre, United Kingdom], refused: coldwar1955.facility.one_each}
  - {place: [2 air bases, Greece], refused: coldwar1955.facility.one_each}
  - place: ["1 air base, 1 naval base", Greece]
---
title: A minor complex needs a value of 2, and a major one an original territory worth 3
variant: coldwar1955
rules: [coldwar1955.facility.minor_complex_site, coldwar1955.facility.major_complex_site]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: NATO, phase: purchase, owners: {Czechoslovakia: NATO}}
steps:
  - buy: 2 minor complexes, 1 major complex
  - skip_to: mobilize
  - {place: [1 minor complex, Greece], refused: coldwar1955.facility.minor_complex_site}
  - {place: [1 major complex, Norway], refused: coldwar1955.facility.major_complex_site}
  - {place: [1 major complex, Czechoslovakia], refused: coldwar1955.facility.major_complex_site}
  - place: [1 minor complex, Norway]
  - place: [1 minor complex, Czechoslovakia]
  - place: [1 major complex, Turkey]
---
title: An upgrade costs 20, needs a sound complex on a major site, and places 6 until next turn
variant: coldwar1955
rules: [coldwar1955.facility.upgrade, coldwar1955.mobilize.capacity]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: NATO, phase: purchase, damage: {Italy: {minor complex: 1}}}
steps:
  - {upgrade: Hong Kong, refused: coldwar1955.facility.upgrade}
  - {upgrade: France, refused: coldwar1955.facility.upgrade}
  - {upgrade: Italy, refused: coldwar1955.facility.upgrade}
  - repair: Italy
  - upgrade: Italy
    expect: {treasuries: {NATO: 103}}
  - buy: 7 infantry
  - skip_to: mobilize
  - {place: [7 infantry, Italy], refused: coldwar1955.mobilize.capacity}
  - place: [6 infantry, Italy]
  - end_turn:
    expect: {has: {Italy: {NATO: "1 major complex, 0 minor complex"}}}
  - edit.turn: [NATO, purchase]
  - buy: 20 infantry
  - skip_to: mobilize
  - place: [20 infantry, Italy]
---
title: An air base goes anywhere, a naval base on a coast, a research centre in a city
variant: coldwar1955
rules: [coldwar1955.facility.other_sites]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: Warsaw Pact, phase: purchase}
steps:
  - buy: 1 air base, 1 naval base, 1 research centre
  - skip_to: mobilize
  - {place: [1 naval base, Kursk], refused: coldwar1955.facility.other_sites}
  - {place: [1 research centre, Urals], refused: coldwar1955.facility.other_sites}
  - place: [1 air base, Kursk]
  - place: [1 naval base, Albania]
  - place: [1 research centre, Crimea]
---
title: What can be placed must be, and the rest is refunded
variant: coldwar1955
rules: [coldwar1955.ruling.unplaced_units]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: purchase
  damage: {Kiangsu: {major complex: 40}, Hopei: {minor complex: 12}}
steps:
  - buy: 8 infantry
  - end_turn:
    expect:
      units: {Manchuria: {China: 6 infantry}}
      treasuries: {China: 38} # 28 - 24 + 6 + 28
---
title: Nothing limits how many units a major owns
variant: coldwar1955
rules: [coldwar1955.setup.no_unit_limit]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: NATO, phase: purchase, units: {France: {NATO: 5000 infantry}}}
steps:
  - buy: 20 infantry
  - skip_to: mobilize
  - place: [20 infantry, France]
    expect: {units: {France: {NATO: 5020 infantry}}}
---
title: An inoperative base lends no range, and an inoperative centre does no research
variant: coldwar1955
rules: [coldwar1955.facility.inoperative]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: research
  units: {Leningrad: {Warsaw Pact: 1 fighter}, B-3: {Warsaw Pact: 1 destroyer}}
  damage:
    Leningrad: {air base: 12, naval base: 12, research centre: 12}
    Moscow: {research centre: 12}
    Volgograd: {research centre: 12}
steps:
  - expect: {phase: purchase}
  - skip_to: noncombat_move
    expect: {has: {Leningrad: {Warsaw Pact: "1 fighter [8 moves left]"}, B-3: {Warsaw Pact: "1 destroyer [4 moves left]"}}}
  - edit.damage: ["1 air base, 1 naval base, 1 research centre", Leningrad, 11]
  - edit.turn: [Warsaw Pact, research]
    expect: {question: research}
  - skip_to: noncombat_move
    expect: {has: {Leningrad: {Warsaw Pact: "1 fighter [10 moves left]"}, B-3: {Warsaw Pact: "1 destroyer [6 moves left]"}}}
