title: Each special infantry is bought with a standard one, and both are placed
variant: anniversary2
rules: [anniversary2.army.pairing, anniversary2.ruling.pairing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  technologies: {Germany: [paratroopers, advanced artillery, mechanized infantry]}
steps:
  - buy: 1 airborne
    refused: anniversary2.army.pairing
  - buy: 1 commando
    refused: anniversary2.army.pairing
  - buy: "2 marines, 1 infantry"
    refused: anniversary2.army.pairing
  - buy: "1 marine, 2 infantry"
  - buy: 1 commando
  - buy: 1 airborne
    refused: anniversary2.army.pairing
    expect: {treasuries: {Germany: 19}}
  - end_turn:
    expect: {units: {Germany: {Germany: "2 infantry, 1 marine, 1 commando"}}}
---
title: By option the standard infantry is used up
variant: anniversary2
rules: [anniversary2.ruling.pairing]
options: {pairing_consumes_infantry: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  technologies: {Germany: [mechanized infantry]}
steps:
  - buy: "1 marine, 2 infantry"
    expect: {treasuries: {Germany: 22}}
  - end_turn:
    expect: {units: {Germany: {Germany: "1 infantry, 1 marine"}}}
---
title: Airborne hit on 2 only in the round that they drop
variant: anniversary2
rules: [anniversary2.airborne.drop_bonus]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Poland: {Germany: "2 airborne, 1 bomber"}, East Poland: {Soviet Union: 4 infantry}}
steps:
  - airlift: [1 airborne, Poland, East Poland]
  - move: [1 airborne, Poland, East Poland]
  - dice: 2 2 6  6 6 6 6
    end_phase:
    expect: {has: {East Poland: {Soviet Union: 3 infantry}}}
  - dice: 2 2 6  6 6 6
    answer: press on
    expect: {has: {East Poland: {Soviet Union: 3 infantry}}}
---
title: Marines hit on 2 only in the round that they land
variant: anniversary2
rules: [anniversary2.marine.landing_bonus]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 marine}, Sea Zone 5: {Germany: "1 transport, 1 marine"}, Baltic States: {Soviet Union: 4 infantry}}
steps:
  - move: [1 marine, Sea Zone 5, Baltic States]
  - move: [1 marine, Poland, Baltic States]
  - dice: 2 2  6 6 6 6
    end_phase:
    expect: {has: {Baltic States: {Soviet Union: 3 infantry}}}
  - dice: 2 2  6 6 6
    answer: press on
    expect: {has: {Baltic States: {Soviet Union: 3 infantry}}}
---
title: Artillery supports the marine that walked in, and adds nothing to the one that landed
variant: anniversary2
rules: [anniversary2.ruling.bonus_stacking]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [advanced artillery]}
  units: {Poland: {Germany: "1 marine, 1 artillery"}, Sea Zone 5: {Germany: "1 transport, 1 marine"}, Baltic States: {Soviet Union: 4 infantry}}
steps:
  - move: [1 marine, Sea Zone 5, Baltic States]
  - move: ["1 marine, 1 artillery", Poland, Baltic States]
  - dice: 2 3 6  6 6 6 6
    end_phase:
    expect: {has: {Baltic States: {Soviet Union: 3 infantry}}, log: "2 marines at 2"}
---
title: Support goes first to the infantry with no bonus, and a commando lands on 1
variant: anniversary2
rules: [anniversary2.ruling.bonus_stacking]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 artillery}, Sea Zone 5: {Germany: "2 transports, 1 marine, 2 commandos"}, Baltic States: {Soviet Union: 4 infantry}}
steps:
  - move: ["1 marine, 2 commandos", Sea Zone 5, Baltic States]
  - move: [1 artillery, Poland, Baltic States]
  - dice: 2 2 2 6  6 6 6 6
    end_phase:
    expect: {has: {Baltic States: {Soviet Union: 2 infantry}}}
---
title: Airborne make no landing and marines no drop, though both travel in peace
variant: anniversary2
rules: [anniversary2.airborne.no_amphibious, anniversary2.marine.no_parachute]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Germany: {Germany: "1 airborne, 1 marine, 1 bomber"}, Sea Zone 5: {Germany: 1 transport}}
steps:
  - land: [1 airborne, Germany, Karelia]
    refused: anniversary2.airborne.no_amphibious
  - airlift: [1 marine, Germany, Karelia]
    refused: anniversary2.marine.no_parachute
  - skip_to: noncombat_move
  - land: [1 airborne, Germany, Finland]
---
title: On a coup a marine may jump
variant: anniversary2
rules: [anniversary2.ruling.raid_routes]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {France: {Germany: "1 commando, 1 marine, 1 bomber"}}
steps:
  - move: [1 commando, France, Spain]
  - airlift: [1 marine, France, Spain]
  - dice: 6  6 6  6 6 6 6 6 6  1 6 6
    end_phase:
    expect: {log: Germany drops 1 marine in Spain}
---
title: Commandos defend their home on 3 for one round, and an ally's ground on 2
variant: anniversary2
rules: [anniversary2.commando.home_defence]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 4 infantry}, East Poland: {Soviet Union: 1 commando, United Kingdom: 1 commando}}
steps:
  - move: [4 infantry, Poland, East Poland]
  - dice: 6 6 6 6  3 3
    end_phase:
    expect: {has: {East Poland: {Germany: 3 infantry}}}
  - dice: 6 6 6  3 3
    answer: press on
    expect: {has: {East Poland: {Germany: 3 infantry}}}
---
title: A territory that was lost and won back is no longer home
variant: anniversary2
rules: [anniversary2.ruling.commando_home]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 tank}, Belorussia: {Soviet Union: 1 commando}, Bulgaria Romania: {Germany: 2 infantry}}
steps:
  - move: [1 tank, Poland, Poland, [East Poland]]
  - end_turn
  - skip_to: combat_move
  - move: [1 commando, Belorussia, East Poland]
  - end_turn
  - edit.turn: [Germany, combat_move]
  - move: [2 infantry, Bulgaria Romania, East Poland]
  - dice: 6 6  3
    end_phase:
    expect: {owners: {East Poland: Soviet Union}, has: {East Poland: {Germany: 2 infantry}}}
