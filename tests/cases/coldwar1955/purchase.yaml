title: Units are paid for at once, the change is kept, and nothing arrives before mobilization
variant: coldwar1955
rules: [coldwar1955.purchase.units, coldwar1955.ruling.money_floor]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: China, phase: purchase}
steps:
  - buy: 5 tanks
    refused: coldwar1955.purchase.units
  - buy: 4 tanks
    expect: {treasuries: {China: 4}, units: {Kiangsu: }}
  - buy: 1 rocket artillery
    refused: coldwar1955.purchase.units
  - buy: 1 infantry
  - skip_to: noncombat_move
    expect: {units: {Kiangsu: }}
  - place: [4 tanks, Kiangsu]
    refused: coldwar1955.turn.phases
  - skip_to: mobilize
  - place: ["4 tanks, 1 infantry", Kiangsu]
    expect: {treasuries: {China: 1}, units: {Kiangsu: {China: "4 tanks, 1 infantry"}}}
---
title: Repairs cost 1 a point, in any amount, and count in the same turn
variant: coldwar1955
rules: [coldwar1955.purchase.repair_facility]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: China, phase: purchase, damage: {Hopei: {minor complex: 13}}}
steps:
  - repair: [Hopei, minor complex, 14]
    refused: coldwar1955.purchase.repair_facility
  - repair: [Hopei, minor complex, 5]
    expect: {treasuries: {China: 23}, damage: {Hopei: {minor complex: 8}}}
  - buy: 3 infantry
  - skip_to: mobilize
  - place: [3 infantry, Hopei]
    refused: coldwar1955.mobilize.capacity
  - place: [2 infantry, Hopei]
---
title: Repairs in a jungle cost 2 a point
variant: coldwar1955
rules: [coldwar1955.jungle.repair_cost]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: purchase
  damage: {Thailand: {air base: 7}, Turkey: {air base: 7}}
  treasuries: {NATO: 20}
steps:
  - repair: Turkey
    expect: {treasuries: {NATO: 13}}
  - repair: Thailand
    refused: coldwar1955.purchase.repair_facility
  - repair: [Thailand, air base, 6]
    expect: {treasuries: {NATO: 1}, damage: {Thailand: {air base: 1}}}
---
title: A facility in a jungle costs 5 more, and an unused site is refunded
variant: coldwar1955
rules: [coldwar1955.jungle.facility_cost]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: NATO, phase: purchase, treasuries: {NATO: 50}}
steps:
  - buy: 2 minor complexes
  - clear_site: [minor complex, Turkey]
    refused: coldwar1955.jungle.facility_cost
  - clear_site: [air base, Thailand]
    refused: coldwar1955.facility.one_each
  - clear_site: [minor complex, Malaya]
    expect: {treasuries: {NATO: 21}}
  - clear_site: [minor complex, Malaya]
    refused: coldwar1955.jungle.facility_cost
  - clear_site: [air base, Malaya]
    expect: {treasuries: {NATO: 16}}
  - skip_to: mobilize
  - place: [1 minor complex, Thailand]
    refused: coldwar1955.jungle.facility_cost
  - place: [1 minor complex, Malaya]
  - place: [1 minor complex, Turkey]
  - end_turn:
    expect:
      has: {Malaya: {NATO: 1 minor complex}}
      sql: {"select amount from money where kind = 'refund'": 5}
---
title: A facility left unplaced goes to the site cleared for it
variant: coldwar1955
rules: [coldwar1955.jungle.facility_cost]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: NATO, phase: purchase}
steps:
  - buy: 1 air base
  - clear_site: [air base, Malaya]
  - end_turn:
    expect:
      has: {Malaya: {NATO: 1 air base}}
      sql: {"select sum(amount) from money where kind in ('purchase', 'refund')": -20}
---
title: Ships are repaired free by a working base that has a working complex beside it
variant: coldwar1955
rules: [coldwar1955.purchase.repair_ships, coldwar1955.ruling.ship_repair, coldwar1955.facility.inoperative]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: purchase
  units:
    NA-15: {NATO: "1 carrier [damaged], 1 heavy cruiser [damaged]"}
    NP-22: {NATO: "1 carrier [damaged]"}
    M-2: {NATO: "1 carrier [damaged]"}
    NP-25: {NATO: "1 carrier [damaged]"}
    B-3: {NATO: "1 carrier [damaged]", Warsaw Pact: "1 heavy cruiser [damaged]"}
  damage: {Eastern United States: {naval base: 11, major complex: 39}, Italy: {naval base: 12}, Hong Kong: {minor complex: 12}}
steps:
  - skip_to: combat_move
    expect:
      treasuries: {NATO: 124}
      damage:
        NA-15: {carrier: 0, heavy cruiser: 0}
        NP-22: {carrier: 1}
        M-2: {carrier: 1}
        NP-25: {carrier: 1}
        B-3: {carrier: 1, heavy cruiser: 1}
---
title: A base restored this turn repairs nothing, but a restored complex counts
variant: coldwar1955
rules: [coldwar1955.purchase.repair_ships]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: purchase
  units: {M-2: {NATO: "1 carrier [damaged]"}, NP-25: {NATO: "1 carrier [damaged]"}}
  damage: {Italy: {naval base: 12}, Hong Kong: {minor complex: 12}}
steps:
  - repair: Italy
  - repair: Hong Kong
  - skip_to: combat_move
    expect: {damage: {M-2: {carrier: 1}, NP-25: {carrier: 0}}}
---
title: By option a naval base repairs with no complex
variant: coldwar1955
rules: [coldwar1955.ruling.ship_repair]
options: {event_cards: false, repair_without_complex: true}
exact_dice: true
position: {board: empty, power: NATO, phase: purchase, units: {NP-22: {NATO: "1 carrier [damaged]"}}}
steps:
  - expect: {damage: {NP-22: {carrier: 0}}}
---
title: Demolition is free, refunds nothing, and comes after the repairs
variant: coldwar1955
rules: [coldwar1955.purchase.demolish, coldwar1955.purchase.sequence]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: purchase
  units: {M-2: {NATO: "1 carrier [damaged]"}, Italy: {NATO: 1 tank}}
steps:
  - demolish: [naval base, Japan]
    refused: coldwar1955.purchase.demolish
  - demolish: [tank, Italy]
    refused: coldwar1955.purchase.demolish
  - demolish: [naval base, Italy]
  - skip_to: combat_move
    expect:
      treasuries: {NATO: 124}
      has: {Italy: {NATO: "0 naval base, 1 air base, 1 minor complex"}}
      damage: {M-2: {carrier: 0}}
  - demolish: [air base, Italy]
    refused: coldwar1955.turn.phases
---
title: Reactive Armor mends tanks at a working friendly complex, in its owner's turn
variant: coldwar1955
rules: [coldwar1955.tech.reactive_armor]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: purchase
  technologies: {Warsaw Pact: [reactive_armor]}
  units:
    Moscow: {Warsaw Pact: "2 tanks [damaged]"}
    Kursk: {Warsaw Pact: "1 tank [damaged]"}
    Urals: {Warsaw Pact: "1 tank [damaged]"}
    Manchuria: {Warsaw Pact: "1 tank [damaged]"}
  damage: {Urals: {minor complex: 12}}
steps:
  - skip_to: combat_move
    expect:
      treasuries: {Warsaw Pact: 99}
      damage: {Moscow: {tank: 0}, Kursk: {tank: 1}, Urals: {tank: 1}, Manchuria: {tank: 1}}
  - end_turn
  - end_turn:
    expect: {damage: {Kursk: {tank: 1}}}
  - skip_to: combat_move
    expect: {power: China, damage: {Manchuria: {tank: 0}, Kursk: {tank: 1}}}
---
title: At a friendly minor's complex a tank is mended in its own owner's turn
variant: coldwar1955
rules: [coldwar1955.tech.reactive_armor]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: purchase
  technologies: {NATO: [reactive_armor]}
  add: {Japan: {NATO: "1 tank [damaged]"}}
steps:
  - skip_to: noncombat_move
    expect: {damage: {Japan: {tank: 1}}}
  - end_turn
  - skip_to: combat_move
    expect: {damage: {Japan: {tank: 0}}}
---
title: Non-Explosive Reactive Armor mends tanks anywhere, in anyone's mobilization
variant: coldwar1955
rules: [coldwar1955.tech.non_explosive_reactive_armor]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: noncombat_move
  technologies: {NATO: [reactive_armor, non_explosive_reactive_armor], Warsaw Pact: [reactive_armor]}
  units:
    Greece: {NATO: "2 tanks [damaged]"}
    NA-5: {NATO: "1 transport, 1 tank [damaged]"}
    Kursk: {Warsaw Pact: "1 tank [damaged]"}
steps:
  - expect: {damage: {Greece: {tank: 2}}, has: {NA-5: {NATO: "1 tank [damaged]"}}}
  - end_turn:
    expect:
      damage: {Greece: {tank: 0}, Kursk: {tank: 1}}
      has: {NA-5: {NATO: "1 tank [undamaged]"}}
      sql: {"select distinct phase from events where kind = 'repaired'": mobilize}
