title: Advanced artillery lifts two of infantry and mechanized infantry, and not a third
variant: global1940
rules: [global1940.tech.advanced_artillery]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [advanced artillery]}
  units: {Holland: {Germany: "1 artillery, 1 infantry, 2 mechanized infantry"}, France: {France: 5 infantry}}
steps:
  - move: ["1 artillery, 1 infantry, 2 mechanized infantry", Holland, France]
  - dice: 2 2 2 2  6 6 6 6 6
    end_phase:
    expect: {has: {France: {France: 2 infantry}}}
---
title: With increased production a major complex places 12 and a minor one 4
variant: global1940
rules: [global1940.tech.factory_production]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  technologies: {Italy: [factory production]}
  treasuries: {Italy: 60}
steps:
  - buy: 18 infantry
  - skip_to: mobilize
  - place: [13 infantry, Northern Italy]
    refused: europe1940.mobilize.capacity
  - place: [5 infantry, Southern Italy]
    refused: europe1940.mobilize.capacity
  - place: [12 infantry, Northern Italy]
  - place: [4 infantry, Southern Italy]
    expect: {units: {Northern Italy: {Italy: 12 infantry}}}
---
title: Increased production leaves the damage caps at 20 and 6
variant: global1940
rules: [global1940.tech.factory_production]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {France: [factory production]}
  units: {Holland: {Germany: 2 bombers}}
  damage: {France: {major complex: 18}}
steps:
  - raid: {units: 1 bomber, source: Holland, target: France, facility: major complex}
  - raid: {units: 1 bomber, source: Holland, target: Normandy, facility: minor complex}
  - end_phase
  - dice: 6 6  6 6
    answer:
    expect: {damage: {France: {major complex: 20}, Normandy: {minor complex: 6}}}
---
title: One IPC repairs two points on a complex, and one on a base
variant: global1940
rules: [global1940.tech.factory_repair]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  technologies: {Italy: [factory production]}
  damage: {Southern Italy: {minor complex: 2, air base: 2}}
steps:
  - repair: [Southern Italy, minor complex]
    expect: {treasuries: {Italy: 9}, damage: {Southern Italy: {minor complex: 0}}}
  - repair: [Southern Italy, air base]
    expect: {treasuries: {Italy: 7}}
---
title: Half-price repairs are rounded up once over all complexes, and an upgraded one places 4
variant: global1940
rules: [global1940.ruling.factory_repair_rounding]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  technologies: {Italy: [factory production]}
  damage: {Southern Italy: {minor complex: 3}, Northern Italy: {major complex: 3}}
  treasuries: {Italy: 38}
steps:
  - repair: Southern Italy
    expect: {treasuries: {Italy: 36}}
  - repair: Northern Italy
    expect: {treasuries: {Italy: 35}}
  - upgrade: Southern Italy
  - buy: 5 infantry
  - skip_to: mobilize
  - place: [5 infantry, Southern Italy]
    refused: europe1940.mobilize.capacity
  - place: [4 infantry, Southern Italy]
---
title: Each British treasury rounds its own repairs
variant: global1940
rules: [global1940.ruling.factory_repair_rounding]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  technologies: {UK: [factory production]}
  damage: {India: {major complex: 1}, Quebec: {minor complex: 1}}
steps:
  - repair: India
  - repair: Quebec
    expect: {treasuries: {UK Europe: 27, UK Pacific: 16}}
---
title: War bonds add a die to each of the power's own collections
variant: global1940
rules: [global1940.tech.war_bonds]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  technologies: {Italy: [war bonds]}
  units: {sz92: {UK: 1 destroyer}}
steps:
  - dice: 4
    end_turn:
    expect: {treasuries: {Italy: 24}}
  - end_turn:
    expect: {treasuries: {ANZAC: 20}}
  - edit.turn: [Italy, noncombat_move, 2]
  - dice: 6
    end_turn:
    expect: {treasuries: {Italy: 40}}
---
title: The UK rolls one die for war bonds and divides it between its economies
variant: global1940
rules: [global1940.ruling.war_bonds_uk]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  technologies: {UK: [war bonds]}
  treasuries: {UK Europe: 0, UK Pacific: 0}
steps:
  - dice: 5
    end_phase:
    expect: {question: {kind: war_bonds, min: 5, max: 5}}
  - answer: 1 UK Europe, 4 UK Pacific
    expect: {treasuries: {UK Europe: 34, UK Pacific: 21}}
---
title: Without London all the war bonds go to the Pacific
variant: global1940
rules: [global1940.ruling.war_bonds_uk]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners: {United Kingdom: Germany}
  technologies: {UK: [war bonds]}
  treasuries: {UK Europe: 0, UK Pacific: 0}
steps:
  - dice: 5
    end_phase:
    expect: {power: Italy, treasuries: {UK Europe: 0, UK Pacific: 22}}
---
title: A tank and an artillery each lift one improved mechanized infantry, and a third stays at 1
variant: global1940
rules: [global1940.tech.improved_mech]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [improved mechanized infantry]}
  units: {Holland: {Germany: "1 tank, 1 artillery, 3 mechanized infantry"}, France: {France: 4 infantry}}
steps:
  - move: ["1 tank, 1 artillery, 3 mechanized infantry", Holland, France]
  - dice: 2  2 2 2  6   6 6 6 6
    end_phase:
    expect: {has: {France: {France: 1 infantry}}}
---
title: With both a tank and an artillery, mechanized infantry still attacks at 2
variant: global1940
rules: [global1940.ruling.improved_mech_pairing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [improved mechanized infantry]}
  units: {Holland: {Germany: "1 tank, 1 artillery, 1 mechanized infantry"}, France: {France: 1 infantry}}
steps:
  - move: ["1 tank, 1 artillery, 1 mechanized infantry", Holland, France]
  - dice: 3 3 4  6
    end_phase:
    expect: {has: {France: {France: 1 infantry}}}
---
title: One tank lifts either the tactical bomber or the mechanized infantry, as the attacker chooses
variant: global1940
rules: [global1940.ruling.improved_mech_pairing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [improved mechanized infantry]}
  units:
    Holland: {Germany: "1 tank, 1 tactical bomber, 1 mechanized infantry"}
    France: {France: 3 infantry}
steps:
  - move: ["1 tank, 1 tactical bomber, 1 mechanized infantry", Holland, France]
  - end_phase:
    expect: {question: {kind: pairing, power: Germany, default: tactical bombers}}
  - dice: 2 6 4  6 6 6
    answer: tactical bombers
    expect: {has: {France: {France: 2 infantry}}}
---
title: A tank that lifts the mechanized infantry leaves the tactical bomber at 3
variant: global1940
rules: [global1940.ruling.improved_mech_pairing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [improved mechanized infantry]}
  units:
    Holland: {Germany: "1 tank, 1 tactical bomber, 1 mechanized infantry"}
    France: {France: 3 infantry}
steps:
  - move: ["1 tank, 1 tactical bomber, 1 mechanized infantry", Holland, France]
  - end_phase
  - dice: 2 6 6  6 6 6
    answer: mechanized infantry
    expect: {has: {France: {France: 2 infantry}}}
  - dice: 6 6 4  6 6
    answer: press on
    expect: {has: {France: {France: 2 infantry}}}
---
title: Improved mechanized infantry blitzes with no tank
variant: global1940
rules: [global1940.tech.improved_mech_blitz]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
  units: {Poland: {Germany: 1 mechanized infantry}}
steps:
  - move: [1 mechanized infantry, Poland, Belarus, Eastern Poland]
    refused: europe1940.move.blitz_mech
  - edit.tech: [Germany, improved mechanized infantry]
  - move: [1 mechanized infantry, Poland, Belarus, Eastern Poland]
  - end_phase:
    expect: {owners: {Eastern Poland: Germany, Belarus: Germany}}
---
title: Super submarines strike at 3 and still defend at 1
variant: global1940
rules: [global1940.tech.super_subs]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [super subs], UK: [super subs]}
  units: {sz103: {Germany: 2 submarines}, sz104: {UK: 2 submarines}}
steps:
  - move: [2 submarines, sz103, sz104]
  - end_phase
  - answer: none
  - dice: 3 4  2 2
    answer: none
    expect: {units: {sz104: {Germany: 2 submarines, UK: 1 submarine}}}
---
title: Super submarines attack at 3 against a destroyer too
variant: global1940
rules: [global1940.tech.super_subs]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [super subs]}
  units: {sz103: {Germany: 2 submarines}, sz104: {UK: 2 destroyers}}
steps:
  - move: [2 submarines, sz103, sz104]
  - dice: 3 4  6 6
    end_phase:
    expect: {units: {sz104: {Germany: 2 submarines, UK: 1 destroyer}}}
---
title: Jet fighters attack and defend at 4
variant: global1940
rules: [global1940.tech.jet_fighters]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [jets], France: [jets]}
  units: {Holland: {Germany: 2 fighters}, France: {France: 2 fighters}}
steps:
  - move: [2 fighters, Holland, France]
  - dice: 4 5  4 5
    end_phase:
    expect: {units: {France: {Germany: 1 fighter, France: 1 fighter}}}
---
title: Jet escorts and interceptors hit on 2, and the bomber beside them only on 1
variant: global1940
rules: [global1940.tech.jet_air_battle]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [jets], France: [jets]}
  units: {Holland: {Germany: "1 bomber, 2 fighters"}, France: {France: 3 fighters}}
steps:
  - raid: ["1 bomber, 2 fighters", Holland, France]
  - end_phase
  - dice: 2  2 3   2 3 3
    answer: 3 fighters
    expect: {question: {kind: casualties, power: Germany, max: 1}}
  - answer: 1 bomber
    expect: {units: {France: {Germany: 2 fighters, France: 2 fighters}}}
---
title: Improved shipyards cut the price of all six ships, and of nothing else
variant: global1940
rules: [global1940.tech.shipyards]
exact_dice: true
position:
  board: empty
  power: US
  phase: purchase
  technologies: {US: [shipyards]}
  treasuries: {US: 100}
steps:
  - buy: 1 battleship
    expect: {treasuries: {US: 83}}
  - buy: 1 carrier
    expect: {treasuries: {US: 70}}
  - buy: 1 cruiser
    expect: {treasuries: {US: 61}}
  - buy: 1 destroyer
    expect: {treasuries: {US: 54}}
  - buy: 1 transport
    expect: {treasuries: {US: 48}}
  - buy: 1 submarine
    expect: {treasuries: {US: 43}}
  - buy: 1 naval base, 1 fighter
    expect: {treasuries: {US: 18}}
---
title: With radar, AAA hits on 2 but not 3
variant: global1940
rules: [global1940.tech.radar]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {France: [radar]}
  units: {Holland: {Germany: 2 fighters}, France: {France: "1 AAA, 1 infantry"}}
steps:
  - move: [2 fighters, Holland, France]
  - dice: 2 3  6  6
    end_phase:
    expect: {has: {France: {Germany: 1 fighter}}}
---
title: With radar, each kind of facility hits on 2 but not 3
variant: global1940
rules: [global1940.tech.radar]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {UK: [radar]}
  units: {Holland: {Germany: 6 bombers}}
steps:
  - raid: {units: 2 bombers, source: Holland, target: United Kingdom, facility: major complex}
  - raid: {units: 2 bombers, source: Holland, target: United Kingdom, facility: air base}
  - raid: {units: 2 bombers, source: Holland, target: United Kingdom, facility: naval base}
  - dice: 2 3 1   2 3 1   2 3 1
    end_phase:
    expect:
      has: {United Kingdom: {Germany: 3 bombers}}
      damage: {United Kingdom: {major complex: 3, air base: 3, naval base: 3}}
---
title: Radar AAA fires its three shots first, and an ally's plain AAA the one that is left
variant: global1940
rules: [global1940.ruling.radar_mixed, global1940.research.not_shared]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {UK: [radar]}
  units: {Holland: {Germany: 4 fighters}, France: {France: "1 AAA, 1 infantry", UK: 1 AAA}}
steps:
  - move: [4 fighters, Holland, France]
  - dice: 2 2 2 2  6  6
    end_phase:
    expect: {has: {France: {Germany: 1 fighter}}}
---
title: Long range adds one to every aircraft, on top of an air base
variant: global1940
rules: [global1940.tech.long_range]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  technologies: {USSR: [lra]}
  units:
    Russia: {USSR: "1 fighter, 1 bomber"}
    Smolensk: {USSR: 1 tactical bomber}
    Baltic States: {USSR: 1 bomber}
steps:
  - move: [1 fighter, Russia, Amur]
    refused: europe1940.air.total_range
  - move: [1 fighter, Russia, Buryatia]
  - move: [1 tactical bomber, Smolensk, Buryatia]
    refused: europe1940.air.total_range
  - move: [1 tactical bomber, Smolensk, Yakut]
  - move: [1 bomber, Russia, Soviet Far East]
    refused: europe1940.air.total_range
  - move: [1 bomber, Russia, Siberia]
    expect:
      units: {Buryatia: {USSR: 1 fighter}, Yakut: {USSR: 1 tactical bomber}, Siberia: {USSR: 1 bomber}}
---
title: Long range does not save a defender stranded two spaces from land
variant: global1940
rules: [global1940.ruling.long_range_stranded]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {UK: [lra]}
  units: {sz103: {Germany: 2 submarines}, sz108: {UK: "1 carrier, 1 fighter"}}
steps:
  - move: [2 submarines, sz103, sz108]
  - end_phase
  - dice: 1 1  6
    answer: none
  - end_turn:
    expect: {units: {sz108: {Germany: 2 submarines}, United Kingdom: null, Scotland: null, Eire: null}}
---
title: Long range does not let aircraft scramble two spaces
variant: global1940
rules: [global1940.ruling.long_range_stranded]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {UK: [lra]}
  units: {sz112: {Germany: 1 cruiser, UK: 1 destroyer}, United Kingdom: {UK: 1 fighter}}
steps:
  - dice: 3  6
    end_phase:
    expect: {phase: noncombat_move, units: {sz112: {Germany: 1 cruiser}}}
---
title: An attacking heavy bomber keeps the better of two dice, and a defending one rolls one
variant: global1940
rules: [global1940.tech.heavy_bombers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy bombers], France: [heavy bombers]}
  units: {Holland: {Germany: 2 bombers}, France: {France: 4 bombers}}
steps:
  - move: [2 bombers, Holland, France]
  - dice: 1 1  5 4   2 2 2 2
    end_phase:
    expect: {units: {France: {Germany: 2 bombers, France: 2 bombers}}}
---
title: A raiding heavy bomber rolls one die in the air battle, and does its higher die plus 2
variant: global1940
rules: [global1940.ruling.heavy_bombers, global1940.tech.heavy_bombers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy bombers]}
  units: {Holland: {Germany: 1 bomber}, France: {France: 1 fighter}}
steps:
  - raid: [1 bomber, Holland, France]
  - end_phase
  - dice: 2  2
    answer: 1 fighter
    expect: {question: raid_targets}
  - dice: 2  3 5
    answer: 1 major complex
    expect: {damage: {France: {major complex: 7}}}
---
title: A power without its capital sells no war bonds
variant: global1940
rules: [global1940.tech.war_bonds]
exact_dice: true
position:
  board: empty
  power: France
  phase: noncombat_move
  owners: {France: Germany}
  technologies: {France: [war bonds]}
steps:
  - end_turn:
    expect: {treasuries: {France: 19}}
---
title: Advanced artillery gives no support in defence
variant: global1940
rules: [global1940.tech.advanced_artillery]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {France: [advanced artillery]}
  units: {Holland: {Germany: 1 tank}, France: {France: "1 artillery, 2 infantry"}}
steps:
  - move: [1 tank, Holland, France]
  - dice: 6  3 3 3
    end_phase:
    expect: {has: {France: {Germany: 1 tank}}}
---
title: One heavy bomber scores one hit with two good dice
variant: global1940
rules: [global1940.tech.heavy_bombers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy bombers]}
  units: {Holland: {Germany: 1 bomber}, France: {France: 2 infantry}}
steps:
  - move: [1 bomber, Holland, France]
  - dice: 1 1  6 6
    end_phase:
    expect: {has: {France: {France: 1 infantry}}}
