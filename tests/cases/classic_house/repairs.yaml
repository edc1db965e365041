variant: classic_house
title: The British tank factory builds 4 with 1 damage and 3 with 2
rules: [classic_house.example.damaged_factory]
position: {power: UK, phase: purchase, damage: {United Kingdom: {1 tank factory: 1}}}
steps:
  - {buy: 5 tanks, refused: classic_house.ruling.over_capacity}
  - buy: 4 tanks
  - undo
  - edit.damage: [1 tank factory, United Kingdom, 2]
  - {buy: 4 tanks, refused: classic_house.ruling.over_capacity}
  - buy: 3 tanks
---
variant: classic_house
title: Repairs are paid at once and done at placement, too late for this turn's units
rules: [classic_house.repair.installation, classic_house.ruling.repair_then_build]
position: {power: UK, phase: purchase, damage: {United Kingdom: {1 tank factory: 5, 1 AA gun: 3}}}
steps:
  - {repair: [United Kingdom, tank factory, 4], expect: {treasuries: {UK: 22}}}
  - {repair: [United Kingdom, tank factory, 2], refused: classic_house.repair.installation}
  - repair: [United Kingdom, AA gun]
    expect: {treasuries: {UK: 19}, damage: {United Kingdom: {tank factory: 5, AA gun: 3}}}
  - {buy: 3 tanks, refused: classic_house.ruling.over_capacity}
  - buy: 2 tanks
  - {end_turn: null, expect: {damage: {United Kingdom: {tank factory: 1, AA gun: 0}}}}
---
variant: classic_house
title: By option, repairs count first
rules: [classic_house.ruling.repair_then_build]
options: {repairs_first: true}
position: {power: UK, phase: purchase, damage: {United Kingdom: {1 tank factory: 5}}}
steps:
  - repair: [United Kingdom, tank factory, 2]
  - {buy: 4 tanks, refused: classic_house.ruling.over_capacity}
  - buy: 3 tanks
  - {end_turn: null, expect: {has: {United Kingdom: {UK: 4 tanks}}}}
---
variant: classic_house
title: A battleship is repaired at a port, takes one of its places and stays put
rules:
  - classic_house.repair.battleship
  - classic_house.repair.battleship_idle
  - classic_house.ruling.damaged_row
position:
  power: Germany
  phase: purchase
  treasuries: {Germany: 99}
  add: {Black Sea Zone: {Germany: "1 battleship [damaged]"}}
  damage: {Central Mediterranean: {1 battleship: 1}}
steps:
  - {repair: Black Sea Zone, refused: classic_house.repair.battleship}
  - repair: Central Mediterranean
    expect: {treasuries: {Germany: 89}, damage: {Central Mediterranean: {battleship: 1}}}
  - note: The three ports have 5, 3 and 3 places, less the repair.
    buy: 11 subs
    refused: classic_house.ruling.over_capacity
  - buy: 3 subs
  - skip_to: combat_move
  - {move: [1 battleship, Central Mediterranean, East Mediterranean], refused: true}
  - skip_to: noncombat_move
  - {move: [1 battleship, Central Mediterranean, Black Sea Zone], refused: true}
  - skip_to: mobilize
  - {place: [3 subs, Central Mediterranean], refused: classic_house.build.capacity}
  - {end_turn: null, expect: {damage: {Central Mediterranean: {battleship: 0}, Black Sea Zone: {battleship: 1}}}}
---
variant: classic_house
title: A full port has no room for a repair
rules: [classic_house.repair.battleship]
position: {power: Japan, phase: purchase, treasuries: {Japan: 99}, damage: {Japan Sea Zone: {1 battleship: 1}}}
steps:
  - buy: 6 subs
  - {repair: Japan Sea Zone, refused: classic_house.repair.battleship}
---
variant: classic_house
title: A ship under repair sits out the battle in its zone
rules: [classic_house.repair.battleship_idle, classic_house.ruling.repair_procedure]
position:
  power: Japan
  phase: purchase
  units: {Japan Sea Zone: {Japan: "1 battleship [damaged], 1 destroyer", US: 1 destroyer}}
steps:
  - repair: Japan Sea Zone
  - skip_to: combat_move
  - note: The Japanese destroyer misses and is sunk. The battleship would have hit with the third die.
    dice: 6 1 1 1
    fight:
    expect: {has: {Japan Sea Zone: {Japan: "1 battleship, 0 destroyers", US: 1 destroyer}}}
---
variant: classic_house
title: An ally's ship is repaired at the port owner's price, if the ally agrees
rules: [classic_house.ruling.repair_procedure, classic_house.ruling.damaged_row]
position: {power: USSR, phase: purchase, add: {Karelia Sea Zone: {UK: "1 battleship [damaged]"}}}
steps:
  - {repair: Karelia Sea Zone, expect: {question: {kind: repair, power: UK}}}
  - {answer: decline, expect: {treasuries: {USSR: 24}}}
  - {repair: Karelia Sea Zone, refused: classic_house.repair.battleship}
  - undo
  - {answer: accept, expect: {treasuries: {USSR: 13, UK: 30}, damage: {Karelia Sea Zone: {battleship: 1}}}}
  - {end_turn: null, expect: {damage: {Karelia Sea Zone: {battleship: 0}}}}
---
variant: classic_house
title: Starting a turn afresh refunds repairs and courting, and what an enemy paid to interfere
position:
  power: Germany
  phase: purchase
  treasuries: {Germany: 32, USSR: 24}
  damage: {Germany: {1 tank factory: 2}}
steps:
  - repair: [Germany, tank factory]
  - court: Turkey
  - answer: interfere
  - edit.turn: [Germany, purchase]
    expect:
      treasuries: {Germany: 32, USSR: 24}
      damage: {Germany: {tank factory: 2}}
      log: Soviet Union gets
