title: Worked example 2, the bomb on Berlin
variant: anniversary2
rules:
  - anniversary2.atomic.deliver_bomber
  - anniversary2.atomic.land_installations
  - anniversary2.atomic.land_units
  - anniversary2.atomic.no_return_fire
  - anniversary2.atomic.value_halved
  - anniversary2.atomic.capital
  - anniversary2.ruling.atomic_value
exact_dice: true
position:
  board: empty
  power: United States
  phase: combat_move
  technologies: {United States: [heavy bombers]}
  units: {United Kingdom: {United States: "1 bomber, 1 atomic bomb"}, Germany: {Germany: "1 AA gun, 4 infantry, 1 tank, 1 fighter"}}
  damage: {Germany: {industrial complex: 3}}
steps:
  - atomic_strike: [United Kingdom, Germany]
  - dice: 4  1 5 6 3 6 2
    end_phase:
    expect: {question: {kind: casualties, power: Germany, max: 4}}
  - answer: 4 infantry
    expect:
      units: {Germany: {Germany: "1 tank, 1 fighter", United States: 1 bomber}}
      damage: {Germany: {industrial complex: 10}}
      production: {Germany: 26}
      sql: {"select victory_city from spaces where space = 'Germany'": Berlin}
  - end_turn
  - edit.turn: [Germany, purchase]
  - repair: {space: Germany, amount: 6}
  - buy: 2 infantry
  - skip_to: mobilize
  - place: [2 infantry, Germany]
    refused: true
  - place: [1 infantry, Germany]
---
title: Every installation goes without dice, and the value is halved once, downwards, for every owner
variant: anniversary2
rules:
  - anniversary2.atomic.land_installations
  - anniversary2.atomic.value_halved
  - anniversary2.atomic.repeat
  - anniversary2.atomic.no_new_ic
exact_dice: true
position:
  board: empty
  power: United Kingdom
  phase: combat_move
  technologies: {United Kingdom: [rockets]}
  units:
    United Kingdom: {United Kingdom: 1 atomic bomb}
    Karelia: {United Kingdom: 1 atomic bomb}
    Sea Zone 3: {United Kingdom: "1 transport, 1 infantry"}
    Norway: {Germany: "2 AA guns, 1 anti-ship gun, 1 atomic bomb, 1 atomic build site, 1 industrial complex"}
steps:
  - atomic_strike: [United Kingdom, Norway]
  - end_phase:
    expect: {sql: {"select count(*) from units where space = 'Norway'": 0}, production: {Germany: 29}}
  - edit.turn: [United Kingdom, combat_move]
  - atomic_strike: [Karelia, Norway]
  - move: [1 infantry, Sea Zone 3, Norway]
  - end_phase:
    expect: {production: {United Kingdom: 44}, log: is struck again}
  - edit.turn: [United Kingdom, purchase]
  - buy: 1 industrial complex
  - skip_to: mobilize
  - place: [1 industrial complex, Norway]
    refused: anniversary2.atomic.no_new_ic
---
title: A second strike on a capital brings its damage back to the full
variant: anniversary2
rules: [anniversary2.atomic.repeat, anniversary2.ruling.atomic_value]
exact_dice: true
position:
  board: empty
  power: United Kingdom
  phase: combat_move
  technologies: {United Kingdom: [rockets]}
  units: {United Kingdom: {United Kingdom: 1 atomic bomb}}
  damage: {Germany: {industrial complex: 18}}
steps:
  - edit.cloud: Germany
    expect: {damage: {Germany: {industrial complex: 10}}}
  - edit.damage: [1 industrial complex, Germany, 2]
  - atomic_strike: [United Kingdom, Germany]
  - end_phase:
    expect: {damage: {Germany: {industrial complex: 10}}, production: {Germany: 26}}
---
title: Hits are pooled with the general last, and the striker's own attackers fight what is left
variant: anniversary2
rules: [anniversary2.ruling.atomic_dice, anniversary2.atomic.no_return_fire]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [rockets]}
  units: {Poland: {Germany: "1 atomic bomb, 1 tank"}, East Poland: {Soviet Union: "1 general, 1 tank", United Kingdom: 1 bomber}}
steps:
  - atomic_strike: [Poland, East Poland]
  - move: [1 tank, Poland, East Poland]
  - dice: 5 5 6  1  6
    end_phase:
    expect: {units: {East Poland: {Germany: 1 tank}}, log: "attacks East Poland with 1 tank against 1 general."}
---
title: By option each die is tied to one unit
variant: anniversary2
rules: [anniversary2.ruling.atomic_dice]
options: {atomic_dice_per_unit: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [rockets]}
  units: {Poland: {Germany: 1 atomic bomb}, East Poland: {Soviet Union: "1 infantry, 1 general, 1 tank"}}
steps:
  - atomic_strike: [Poland, East Poland]
  - dice: 6 5 5
    end_phase:
    expect: {units: {East Poland: {Soviet Union: 1 infantry}}}
---
title: A blast at sea takes both sides' ships and the island's garrison, and spares aircraft in flight
variant: anniversary2
rules: [anniversary2.atomic.sea_ships, anniversary2.atomic.sea_islands, anniversary2.ruling.atomic_sea]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  technologies: {Japan: [rockets]}
  owners: {Wake Island: Japan}
  units:
    Wake Island: {Japan: "1 atomic bomb, 1 fighter"}
    Sea Zone 53: {United States: "1 battleship, 1 submarine, 1 carrier, 1 fighter, 1 transport, 1 tank", Japan: "1 carrier, 1 fighter"}
    Hawaiian Islands: {United States: "2 infantry, 1 bomber, 1 AA gun, 1 anti-ship gun, 1 atomic bomb, 1 atomic build site, 1 industrial complex"}
steps:
  - atomic_strike: [Wake Island, Sea Zone 53]
  - move: [1 fighter, Wake Island, Sea Zone 53]
  - end_phase:
    expect:
      units: {Sea Zone 53: {Japan: 1 fighter}}
      owners: {Hawaiian Islands: United States}
      production: {United States: 40}
      sql: {"select count(*) from units where space = 'Hawaiian Islands'": 0, select space from clouds: Sea Zone 53}
---
title: An island capital keeps its complex at full damage, and the mainland is unharmed
variant: anniversary2
rules: [anniversary2.ruling.atomic_island_capital, anniversary2.atomic.sea_islands]
exact_dice: true
position:
  board: empty
  power: Soviet Union
  phase: combat_move
  technologies: {Soviet Union: [rockets]}
  units: {Buryatia: {Soviet Union: 1 atomic bomb}, Japan: {Japan: "3 infantry, 1 AA gun"}, Korea: {Japan: 1 infantry}}
steps:
  - atomic_strike: [Buryatia, Sea Zone 62]
  - end_phase:
    expect: {units: {Japan: null, Korea: {Japan: 1 infantry}}, damage: {Japan: {industrial complex: 16}}, production: {Japan: 17}}
---
title: By option an island capital is untouched
variant: anniversary2
rules: [anniversary2.ruling.atomic_island_capital]
options: {capitals_survive_sea_blasts: true}
exact_dice: true
position:
  board: empty
  power: Soviet Union
  phase: combat_move
  technologies: {Soviet Union: [rockets]}
  units: {Buryatia: {Soviet Union: 1 atomic bomb}, Japan: {Japan: 3 infantry}}
steps:
  - atomic_strike: [Buryatia, Sea Zone 62]
  - end_phase:
    expect: {units: {Japan: {Japan: 3 infantry}}, damage: {Japan: {industrial complex: 0}}}
---
title: A hero recruits in a city, until it has a cloud
variant: anniversary2
rules: [anniversary2.atomic.no_recruiting]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: purchase
  units: {France: {Germany: 1 hero}, Poland: {Germany: 1 hero}}
steps:
  - edit.cloud: France
  - edit.turn: [Germany, purchase]
  - buy: 2 infantry
  - skip_to: mobilize
  - place: [1 infantry, France]
    refused: true
  - place: [1 infantry, Poland]
---
title: Under a cloud a raid reaches a general with the halved value
variant: anniversary2
rules: [anniversary2.ruling.atomic_value]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Ukraine: Germany}
  units: {Ukraine: {Germany: 1 commando}, Caucasus: {Soviet Union: 1 general}}
steps:
  - edit.cloud: Caucasus
  - commando_raid: {units: 1 commando, source: Ukraine, target: Caucasus, aim: general}
  - dice: "2"
    end_phase:
    expect: {units: {Caucasus: null}}
