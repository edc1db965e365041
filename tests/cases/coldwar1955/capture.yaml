title: A capture moves the territory's value, and its facilities with their damage
variant: coldwar1955
rules: [coldwar1955.capture.production, coldwar1955.capture.facilities]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: purchase
  wars: [[Warsaw Pact, NATO]]
  units: {Bavaria: {Warsaw Pact: 1 infantry}}
  damage: {West Germany: {minor complex: 3}}
steps:
  - buy: 1 infantry, 1 naval base
  - skip_to: combat_move
  - move: [1 infantry, Bavaria, West Germany]
  - skip_to: mobilize
    expect:
      production: {Warsaw Pact: 105, NATO: 118}
      treasuries: {NATO: 124}
      has: {West Germany: {Warsaw Pact: "1 minor complex, 1 air base"}}
      damage: {West Germany: {minor complex: 3}}
  - {place: [1 infantry, West Germany], refused: coldwar1955.mobilize.own_complexes}
  - {place: [1 naval base, West Germany], refused: coldwar1955.mobilize.facilities}
  - end_turn
  - edit.turn: [Warsaw Pact, purchase, 2]
  - buy: 5 infantry
  - skip_to: mobilize
  - place: [5 infantry, West Germany]
---
title: Captured bases serve nobody until the captor's next turn
variant: coldwar1955
rules: [coldwar1955.capture.facilities]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  owners: {Northern Italy: Warsaw Pact}
  units: {Northern Italy: {Warsaw Pact: 1 infantry}, M-7: {China: "1 carrier [damaged]"}}
steps:
  - move: [1 infantry, Northern Italy, Italy]
  - end_turn
  - end_turn
  - skip_to: noncombat_move
    expect:
      power: China
      damage: {M-7: {carrier: 1}}
      sql: {"select moves_left from units where unit = 'carrier'": 4}
  - edit.turn: [China, purchase, 2]
  - skip_to: noncombat_move
    expect:
      damage: {M-7: {carrier: 0}}
      sql: {"select moves_left from units where unit = 'carrier'": 6}
---
title: A capital yields the whole treasury, and a city its value
variant: coldwar1955
rules: [coldwar1955.capture.capital, coldwar1955.capture.victory_city]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, China], [NATO, Warsaw Pact]]
  owners: {Fukien: NATO}
  units: {Fukien: {NATO: 1 infantry}, West Germany: {NATO: 1 infantry}}
steps:
  - move: [1 infantry, Fukien, Kiangsu]
  - move: [1 infantry, West Germany, East Germany]
  - skip_to: noncombat_move
    expect: {treasuries: {China: 0, Warsaw Pact: 95, NATO: 156}} # 124 + 28 + 4
---
title: A city yields no more than the treasury holds
variant: coldwar1955
rules: [coldwar1955.capture.victory_city, coldwar1955.ruling.money_floor]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, Warsaw Pact]]
  units: {West Germany: {NATO: 1 infantry}}
  treasuries: {Warsaw Pact: 3}
steps:
  - move: [1 infantry, West Germany, East Germany]
  - skip_to: noncombat_move
    expect: {treasuries: {Warsaw Pact: 0, NATO: 127}}
---
title: An owner that holds another capital loses only the territory's value
variant: coldwar1955
rules: [coldwar1955.capture.capital]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, China]]
  owners: {Fukien: NATO, Eastern United States: China}
  units: {Fukien: {NATO: 1 infantry}}
steps:
  - move: [1 infantry, Fukien, Kiangsu]
  - skip_to: noncombat_move
    expect: {treasuries: {China: 23, NATO: 129}}
---
title: The captor keeps a friend's land, and a city taken at second hand pays nothing
variant: coldwar1955
rules: [coldwar1955.ruling.no_liberation]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[NATO, Warsaw Pact]]
  owners: {Manchuria: NATO}
  units: {Irkutsk: {Warsaw Pact: 1 infantry}}
steps:
  - move: [1 infantry, Irkutsk, Manchuria]
  - skip_to: noncombat_move
    expect: {owners: {Manchuria: Warsaw Pact}, treasuries: {Warsaw Pact: 99, NATO: 124, China: 28}}
---
title: By option the land goes back to the friend
variant: coldwar1955
rules: [coldwar1955.ruling.no_liberation]
options: {event_cards: false, liberation: true}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[NATO, Warsaw Pact]]
  owners: {Manchuria: NATO}
  units: {Irkutsk: {Warsaw Pact: 1 infantry}}
steps:
  - move: [1 infantry, Irkutsk, Manchuria]
  - skip_to: noncombat_move
    expect: {owners: {Manchuria: China}, has: {Manchuria: {China: 1 minor complex}}}
---
title: Original land that was lost and retaken is a major site again
variant: coldwar1955
rules: [coldwar1955.ruling.major_site]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, Warsaw Pact]]
  owners: {Turkey: Warsaw Pact}
  units: {Greece: {NATO: 1 infantry}}
steps:
  - move: [1 infantry, Greece, Turkey]
  - end_turn
  - edit.turn: [NATO, purchase, 2]
  - buy: 1 major complex
  - skip_to: mobilize
  - place: [1 major complex, Turkey]
    expect: {has: {Turkey: {NATO: 1 major complex}}}
---
title: Facilities neither move nor defend, and are not casualties
variant: coldwar1955
rules: [coldwar1955.facility.passive]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  wars: [[NATO, Warsaw Pact]]
  units: {Bavaria: {Warsaw Pact: "2 tanks, 1 attack aircraft"}, West Germany: {NATO: 1 infantry}}
steps:
  - {move: [1 air base, East Germany, West Germany], refused: coldwar1955.facility.passive}
  - move: ["2 tanks, 1 attack aircraft", Bavaria, West Germany]
  - dice: "1 1 1 3"
    skip_to: noncombat_move
    expect:
      has: {West Germany: {Warsaw Pact: "2 tanks, 1 attack aircraft, 1 minor complex, 1 air base"}}
      damage: {West Germany: {minor complex: 0, air base: 0}}
  - {move: [1 air base, East Germany, Bavaria], refused: coldwar1955.facility.passive}
