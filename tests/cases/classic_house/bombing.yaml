title: A bomber flies one mission, in the bombing phase, and joins no ordinary attack
variant: classic_house
rules: [classic_house.bombing.own_phase]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Eastern Europe: {Germany: "2 bombers, 1 heavy bomber, 1 fighter"}
    Caucasus: {USSR: 2 infantry}
steps:
  - {bomb: [1 fighter, Eastern Europe, Caucasus], refused: classic_house.bombing.own_phase}
  - {move: [1 bomber, Eastern Europe, Caucasus], refused: classic_house.bombing.own_phase}
  - bomb: [1 bomber, Eastern Europe, Caucasus]
  - {raid: [1 bomber, Caucasus, Russia], refused: classic_house.bombing.own_phase}
  - dice: 6
    skip_to: combat_move
  - {move: [1 bomber, Eastern Europe, Caucasus], refused: classic_house.bombing.own_phase}
  - {move: [1 heavy bomber, Eastern Europe, Caucasus], refused: classic_house.bombing.own_phase}
  - {bomb: [1 bomber, Eastern Europe, Caucasus], refused: true}
  - skip_to: noncombat_move
  - {move: [2 bombers, Eastern Europe, Germany], refused: classic_house.bombing.own_phase}
  - move: [1 bomber, Eastern Europe, Germany]
---
title: Germany and Britain are exactly within a bomber's combat range of each other
variant: classic_house
rules: [classic_house.example.shared_zone, classic_house.air.combat_range]
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Germany: {Germany: 1 bomber}
    Eastern Europe: {Germany: "1 bomber, 1 heavy bomber"}
    Ukraine: {Germany: 1 heavy bomber}
    United Kingdom: {UK: 1 bomber}
steps:
  - {raid: [1 bomber, Eastern Europe, United Kingdom], refused: classic_house.air.combat_range}
  - {raid: [1 heavy bomber, Ukraine, United Kingdom], refused: classic_house.air.combat_range}
  - raid: [1 heavy bomber, Eastern Europe, United Kingdom]
  - raid: [1 bomber, Germany, United Kingdom]
    expect: {log: from Germany to United Kingdom by way of North Sea Zone (raid)}
  - undo
  - undo
  - edit.turn: [UK, bombing]
  - raid: [1 bomber, United Kingdom, Germany]
    expect: {log: from United Kingdom to Germany by way of North Sea Zone (raid)}
---
title: A strategic run does one die of damage to the installation named, and a heavy bomber two
variant: classic_house
rules: [classic_house.bombing.strategic, classic_house.tech.heavy_bombers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Germany: {Germany: "3 bombers, 1 heavy bomber"}
steps:
  - {raid: [1 bomber, Germany, Western Europe], refused: classic_house.bombing.strategic}
  - {raid: {units: 1 bomber, source: Germany, target: Karelia, facility: plane factory}, refused: classic_house.bombing.strategic}
  - raid: {units: 1 bomber, source: Germany, target: United Kingdom, facility: tank factory}
  - raid: {units: 1 bomber, source: Germany, target: United Kingdom, facility: plane factory}
  - raid: {units: 1 heavy bomber, source: Germany, target: United Kingdom, facility: port}
  - raid: {units: 1 bomber, source: Germany, target: United Kingdom, facility: AA gun}
  - note: Four AA dice miss. Then come the tank factory, the plane factory, the port and the gun.
    dice: 2 2 2 2  6 1 3 4 5
    end_phase:
    expect:
      damage: {United Kingdom: {tank factory: 6, plane factory: 1, port: 7, AA gun: 5}}
      treasuries: {UK: 30}
---
title: Damage cuts one installation's builds, and nothing else
variant: classic_house
rules: [classic_house.bombing.damage_effect]
position:
  board: empty
  power: UK
  phase: purchase
  damage: {United Kingdom: {tank factory: 4}}
  treasuries: {UK: 80}
steps:
  - {buy: 3 tanks, refused: true}
  - buy: 2 tanks, 4 fighters
  - buy: 9 infantry
    expect: {production: {UK: 30}}
---
title: The gun rolls a die for each bomber up to its limit, which damage lowers, before any bomb falls
variant: classic_house
rules: [classic_house.bombing.aa, classic_house.ruling.bombing_aa, classic_house.bombing.damage_effect]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  damage: {United Kingdom: {AA gun: 4}}
  units:
    Germany: {Germany: 3 bombers}
steps:
  - raid: {units: 3 bombers, source: Germany, target: United Kingdom, facility: AA gun}
  - note: A gun in land worth 8 with 4 damage rolls 2 dice. One hits, and the other two bombers destroy the gun.
    dice: 1 2  2 2
    skip_to: combat_move
    expect: {units: {Germany: {Germany: 2 bombers}}, has: {United Kingdom: {UK: 0 AA guns}}}
---
title: Radar hits a bomber at 2, and the attacker picks which falls
variant: classic_house
rules: [classic_house.bombing.aa, classic_house.ruling.bombing_aa]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  technologies: {UK: [radar]}
  add: {United Kingdom: {UK: 1 radar}}
  units:
    Germany: {Germany: 2 bombers}
steps:
  - raid: {units: 1 bomber, source: Germany, target: United Kingdom, facility: port}
  - raid: {units: 1 bomber, source: Germany, target: United Kingdom, facility: tank factory}
  - dice: 2 3
    end_phase:
    expect: {question: {kind: casualties, power: Germany, max: 1}}
  - dice: 3
    answer: 1 bomber [aiming at port]
    expect: {damage: {United Kingdom: {tank factory: 3, port: 0}}}
---
title: An installation of any kind is removed when its damage reaches the value, and is rebuilt at full price
variant: classic_house
rules: [classic_house.bombing.destroyed, classic_house.ruling.any_installation_destroyed]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  add: {Karelia: {USSR: 1 plane factory}}
  units:
    Eastern Europe: {Germany: 4 bombers}
steps:
  - raid: {units: 1 bomber, source: Eastern Europe, target: Karelia, facility: tank factory}
  - raid: {units: 1 bomber, source: Eastern Europe, target: Karelia, facility: plane factory}
  - raid: {units: 1 bomber, source: Eastern Europe, target: Karelia, facility: port}
  - raid: {units: 1 bomber, source: Eastern Europe, target: Karelia, facility: AA gun}
  - dice: 6 6  3 2 6 3
    skip_to: combat_move
    expect:
      has: {Karelia: {USSR: "0 tank factories, 1 plane factory, 0 ports, 0 AA guns"}}
      damage: {Karelia: {plane factory: 2}}
  - edit.turn: [USSR, purchase]
  - build: [port, Karelia]
    expect: {treasuries: {USSR: 12}}
---
title: A tactical run hits at 4, the defender picks the loss, and nothing fires back
variant: classic_house
rules: [classic_house.bombing.tactical, classic_house.ruling.tactical_details]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Ukraine: {Germany: 2 bombers}
    Caucasus: {USSR: "2 infantry, 1 tank, 1 bomber"}
steps:
  - {bomb: [1 bomber, Ukraine, Karelia], refused: classic_house.bombing.tactical}
  - bomb: [2 bombers, Ukraine, Caucasus]
  - dice: 4 5
    end_phase:
    expect: {question: {kind: casualties, power: USSR, options: {infantry: 2, tank: 1, bomber: 1}, max: 1}}
  - answer: 1 tank
  - skip_to: combat_move
    expect: {units: {Caucasus: {USSR: "2 infantry, 1 bomber"}, Ukraine: {Germany: 2 bombers}}, owners: {Caucasus: USSR}}
---
title: Each of a heavy bomber's two dice can hit
variant: classic_house
rules: [classic_house.ruling.tactical_details, classic_house.tech.heavy_bombers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Ukraine: {Germany: 1 heavy bomber}
    Caucasus: {USSR: 3 infantry}
steps:
  - bomb: [1 heavy bomber, Ukraine, Caucasus]
  - dice: 4 4
    end_phase:
    expect: {has: {Caucasus: {USSR: 1 infantry}}}
---
title: Ships can be bombed. Carrier fighters intercept, and an undamaged battleship rolls its AA die
variant: classic_house
rules: [classic_house.ruling.tactical_details]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Germany: {Germany: 2 bombers}
    North Sea Zone: {UK: "1 carrier, 2 fighters, 1 battleship"}
steps:
  - bomb: [2 bombers, Germany, North Sea Zone]
  - end_phase:
    expect: {question: {kind: intercept, power: UK, options: {fighter: 2}}}
  - note: A bomber downs the interceptor, the battleship downs a bomber, and the other bomber hits.
    dice: 1 6  6  1  3
    answer: 1
  - answer: 1 battleship
  - skip_to: combat_move
    expect:
      units: {North Sea Zone: {UK: "1 carrier, 1 fighter, 1 battleship"}, Germany: {Germany: 1 bomber}}
      damage: {North Sea Zone: {battleship: 1}}
---
title: An option keeps bombers off ships
variant: classic_house
rules: [classic_house.ruling.tactical_details]
options: {bomb_ships: false}
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Germany: {Germany: 1 bomber}
    North Sea Zone: {UK: 1 transport}
steps:
  - {bomb: [1 bomber, Germany, North Sea Zone], refused: classic_house.ruling.tactical_details}
---
title: Without interception nobody is asked for escorts, and only fighters in the target space may intercept
variant: classic_house
rules: [classic_house.bombing.sequence]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Ukraine: {Germany: "1 bomber, 1 fighter"}
    Caucasus: {USSR: "1 fighter, 1 jet, 1 bomber, 1 air transport"}
    Russia: {USSR: 3 fighters}
steps:
  - bomb: [1 bomber, Ukraine, Caucasus]
  - end_phase:
    expect: {question: {kind: intercept, power: USSR, options: {fighter: 1, jet: 1}, min: 0}}
  - dice: 5
    answer: 0
    expect: {question: bombing, log: The raid on Caucasus is over}
---
title: Escorts come from within combat range, meet no AA fire, and do nothing more that turn
variant: classic_house
rules:
  - classic_house.bombing.sequence
  - classic_house.bombing.escorts
  - classic_house.bombing.aa
  - classic_house.bombing.clear_sky
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Germany: {Germany: "1 bomber, 2 fighters, 1 air transport"}
    Eastern Europe: {Germany: "1 fighter, 1 jet"}
    United Kingdom: {UK: 1 fighter}
    Karelia: {USSR: 1 infantry}
steps:
  - raid: {units: 1 bomber, source: Germany, target: United Kingdom, facility: port}
  - end_phase
  - answer: 1 fighter
    expect: {question: {kind: escort, power: Germany, options: {"jet [from Eastern Europe]": 1, "fighter [from Germany]": 2}}}
  - note: The escorts down the interceptor, which misses. The gun rolls one die, which can fall only on the bomber.
    dice: 6 3 3  6  1
    answer: 2 fighters [from Germany]
    expect: {units: {United Kingdom: {Germany: 2 fighters}}, damage: {United Kingdom: {port: 0}}}
  - skip_to: combat_move
    expect: {has: {Germany: {Germany: 2 fighters}}}
  - {move: [1 fighter, Germany, Karelia], refused: classic_house.bombing.escorts}
  - skip_to: noncombat_move
  - {move: [1 fighter, Germany, Western Europe], refused: classic_house.bombing.escorts}
---
title: No bomb falls while an interceptor fights on. After each round the attacker may abort, then the defender break off
variant: classic_house
rules:
  - classic_house.bombing.clear_sky
  - classic_house.ruling.bombing_dogfight
  - classic_house.tech.heavy_bombers
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Ukraine: {Germany: "1 bomber, 1 heavy bomber"}
    Caucasus: {USSR: "2 fighters, 3 infantry"}
steps:
  - bomb: ["1 bomber, 1 heavy bomber", Ukraine, Caucasus]
  - end_phase
  - note: The bomber needs a 1, the heavy bomber a 2 and the fighters a 3.
    dice: 2 3  4 4
    answer: 2 fighters
    expect: {question: {kind: abort, power: Germany}}
  - answer: press on
    expect: {question: {kind: break_off, power: USSR}, has: {Caucasus: {USSR: "2 fighters, 3 infantry"}}}
  - dice: 2 2  3 4
    answer: fight on
  - answer: 1 bomber
    expect: {question: abort, has: {Caucasus: {USSR: "1 fighter, 3 infantry", Germany: "0 bombers, 1 heavy bomber"}}}
  - answer: abort
  - skip_to: combat_move
    expect: {units: {Caucasus: {USSR: "1 fighter, 3 infantry"}, Ukraine: {Germany: 1 heavy bomber}}}
---
title: Interceptors that break off land in place or within half their move, and then the bombs fall
variant: classic_house
rules: [classic_house.ruling.bombing_dogfight, classic_house.bombing.clear_sky]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Ukraine: {Germany: 1 bomber}
    Caucasus: {USSR: 2 fighters}
steps:
  - bomb: [1 bomber, Ukraine, Caucasus]
  - end_phase
  - dice: 6  6 6
    answer: 2 fighters
  - answer: press on
  - answer: break off
  - {answer: Yakut S.S.R., refused: classic_house.ruling.bombing_dogfight}
  - {answer: Ukraine S.S.R., refused: classic_house.ruling.bombing_dogfight}
  - answer: Novosibirsk
  - dice: 4
    answer: Caucasus
    expect: {has: {Caucasus: {USSR: 0 fighters}, Novosibirsk: {USSR: 1 fighter}}}
---
title: A fighter escorts one raid only, and an aborted raid drops nothing
variant: classic_house
rules: [classic_house.bombing.escorts, classic_house.ruling.bombing_dogfight]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Ukraine: {Germany: "2 bombers, 1 heavy bomber, 2 fighters"}
    Caucasus: {USSR: "1 fighter, 1 infantry"}
    Karelia: {USSR: 1 fighter}
steps:
  - bomb: ["1 bomber, 1 heavy bomber", Ukraine, Caucasus]
  - raid: [1 bomber, Ukraine, Karelia]
  - end_phase
  - answer
  - answer
  - answer: 1 fighter
    expect: {question: {kind: escort, space: Karelia S.S.R., options: {"fighter [from Ukraine S.S.R.]": 1}}}
  - answer
  - dice: 6 6 6  6
    answer: Caucasus
  - dice: 6  6
    answer: abort
    expect: {question: {kind: abort, space: Karelia S.S.R.}, has: {Caucasus: {USSR: "1 fighter, 1 infantry"}}}
---
title: An interceptor scrambles again in the same turn's battle
variant: classic_house
rules: [classic_house.bombing.interceptors_reused]
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Ukraine: {Germany: "1 bomber, 2 tanks"}
    Caucasus: {USSR: 1 fighter}
steps:
  - bomb: [1 bomber, Ukraine, Caucasus]
  - end_phase
  - dice: 6 1
    answer: 1 fighter
    expect: {phase: combat_move, units: {Caucasus: {USSR: 1 fighter}}}
  - move: [2 tanks, Ukraine, Caucasus]
  - end_phase:
    expect: {question: {kind: scramble, power: USSR, options: {fighter: 1}}}
---
title: All missions are declared, then all interceptions, then all escorts; the attacker orders the raids, and rockets come last
variant: classic_house
rules: [classic_house.ruling.bombing_declaration]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  technologies: {Germany: [rockets]}
  add: {Germany: {Germany: 1 rocket launcher}}
  units:
    Ukraine: {Germany: "2 bombers, 1 fighter"}
    Eastern Europe: {Germany: 1 bomber}
    Caucasus: {USSR: 1 fighter}
    Karelia: {USSR: 1 fighter}
steps:
  - rocket: {source: Germany, target: Karelia, facility: port}
  - bomb: [1 bomber, Ukraine, Caucasus]
  - raid: {units: 1 bomber, source: Ukraine, target: Karelia, facility: port}
  - raid: {units: 1 bomber, source: Eastern Europe, target: Karelia, facility: port}
  - end_phase:
    expect: {question: {kind: intercept, space: Caucasus}}
  - answer:
    expect: {question: {kind: intercept, space: Karelia S.S.R.}}
  - answer:
    expect: {question: {kind: escort, space: Caucasus}}
  - answer:
    expect: {question: {kind: escort, space: Karelia S.S.R.}}
  - answer:
    expect: {question: {kind: battle, power: Germany}}
  - note: Both bombers over Karelia fight as one group and do 2 damage. The one over the Caucasus is shot down.
    dice: 1 6  6  6 6  1 1    6  1    1
    answer: Karelia S.S.R.
    expect: {log: "to bombing in Karelia", has: {Karelia: {USSR: 0 ports}}, question: bombing}
  - {bomb: [1 bomber, Karelia, Caucasus], refused: classic_house.ruling.bombing_declaration}
---
title: Raiders land as the phase ends, within half their move, and a carrier that takes an escort stays put
variant: classic_house
rules: [classic_house.ruling.bombing_landing, classic_house.air.return_range]
exact_dice: true
position:
  board: empty
  power: UK
  phase: bombing
  units:
    United Kingdom: {UK: "1 bomber, 1 fighter"}
    North Sea Zone: {UK: 2 carriers}
    Finland-Norway: {Germany: 1 fighter}
steps:
  - bomb: [1 bomber, United Kingdom, Finland-Norway]
  - end_phase
  - answer: 1 fighter
  - dice: 1 1  6
    answer: 1 fighter [from United Kingdom]
    expect: {question: bombing}
  - {move: [1 bomber, Finland-Norway, Eastern Canada], refused: classic_house.air.return_range}
  - {move: [1 carrier, North Sea Zone, Eire Sea Zone], refused: classic_house.ruling.bombing_landing}
  - {move: [1 fighter, Finland-Norway, Eire Sea Zone], refused: classic_house.base.landing}
  - move: [1 fighter, Finland-Norway, North Sea Zone]
  - end_phase:
    expect: {phase: combat_move, units: {United Kingdom: {UK: 1 bomber}, Finland-Norway: null}}
  - skip_to: noncombat_move
  - {move: [2 carriers, North Sea Zone, Eire Sea Zone], refused: classic_house.ruling.bombing_landing}
  - move: [1 carrier, North Sea Zone, Eire Sea Zone]
  - skip_to: mobilize
    expect: {units: {North Sea Zone: {UK: "1 carrier, 1 fighter"}}}
---
title: An escort takes off from a carrier and by default returns to it
variant: classic_house
rules: [classic_house.bombing.escorts, classic_house.ruling.bombing_landing]
exact_dice: true
position:
  board: empty
  power: UK
  phase: bombing
  units:
    United Kingdom: {UK: 1 bomber}
    Baltic Sea Zone: {UK: "1 carrier, 2 fighters"}
    Finland-Norway: {Germany: 1 fighter}
steps:
  - bomb: [1 bomber, United Kingdom, Finland-Norway]
  - end_phase
  - answer: 1 fighter
  - dice: 6 3  6
    answer: 1 fighter [from Baltic Sea Zone]
  - skip_to: noncombat_move
  - {move: [1 carrier, Baltic Sea Zone, North Sea Zone], refused: classic_house.ruling.bombing_landing}
  - move: [1 fighter, Baltic Sea Zone, United Kingdom]
  - skip_to: mobilize
    expect: {units: {Baltic Sea Zone: {UK: "1 carrier, 1 fighter"}}}
---
title: Each upgraded gun fires one rocket up to 2 spaces, unopposed and at full strength however damaged
variant: classic_house
rules:
  - classic_house.tech.rockets
  - classic_house.tech.rockets_damaged_gun
  - classic_house.ruling.rocket_details
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  technologies: {Germany: [rockets, radar]}
  add: {Germany: {Germany: "1 rocket launcher, 1 radar"}, Western Europe: {Germany: 1 rocket launcher}}
  damage: {Germany: {AA gun: 9}}
  units:
    United Kingdom: {UK: 2 fighters}
    North Sea Zone: {UK: 1 battleship}
steps:
  - {rocket: [Southern Europe, Karelia], refused: classic_house.tech.rockets}
  - {rocket: [Germany, Russia], refused: classic_house.tech.rockets}
  - {rocket: [Germany, North Sea Zone], refused: classic_house.ruling.rocket_details}
  - {rocket: [Germany, Western Europe], refused: classic_house.ruling.rocket_details}
  - rocket: {source: Germany, target: United Kingdom, facility: port}
  - {rocket: [Germany, Karelia], refused: classic_house.tech.rockets}
  - rocket: {source: Western Europe, target: United Kingdom, facility: plane factory}
  - dice: 5 2
    end_phase:
    expect: {damage: {United Kingdom: {port: 3, plane factory: 1}}, phase: combat_move}
---
title: A rocket crosses a neutral without offending it
variant: classic_house
rules: [classic_house.ruling.rocket_details]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  owners: {Southern Europe: UK, Gibraltar: UK, Algeria: UK, Western Europe: Germany, Finland-Norway: UK, Caucasus: Germany}
  technologies: {Germany: [rockets]}
  add: {Caucasus: {Germany: "1 AA gun, 1 rocket launcher"}, Syria-Iraq: {UK: 1 port}}
steps:
  - edit.owner: [Persia, Neutrals]
  - rocket: [Caucasus, Syria-Iraq]
  - dice: 1
    end_phase:
    expect: {owners: {Turkey: Neutrals, Persia: Neutrals}, has: {Syria-Iraq: {UK: 0 ports}}}
---
title: A launcher is no use without the technology
variant: classic_house
rules: [classic_house.tech.rockets]
position:
  board: empty
  power: Germany
  phase: bombing
  add: {Germany: {Germany: 1 rocket launcher}}
  units:
    Germany: {Germany: 1 bomber}
steps:
  - {rocket: [Germany, United Kingdom], refused: classic_house.tech.rockets}
---
title: A strategic A-bomb rolls six dice, each halved and rounded up, for nothing and in place of the usual two
variant: classic_house
rules:
  - classic_house.tech.atomic_strategic
  - classic_house.ruling.atomic_dice
  - classic_house.tech.atomic_needs_heavy
exact_dice: true
position:
  board: empty
  power: Japan
  phase: bombing
  technologies: {Japan: [heavy_bombers, atomic_bombs]}
  owners: {Western Canada: Japan}
  units:
    Western Canada: {Japan: "1 heavy bomber, 1 bomber"}
steps:
  - raid: {units: 1 heavy bomber, source: Western Canada, target: Eastern US, facility: port}
  - raid: {units: 1 bomber, source: Western Canada, target: Eastern US, facility: tank factory}
  - dice: 6 6
    end_phase:
    expect: {question: {kind: a_bombs, options: {heavy bomber: 1}}}
  - note: The ordinary bomber rolls its one die. Then 1 1 2 3 4 5 count as 1 1 1 2 2 3.
    dice: 4  1 1 2 3 4 5
    answer:
    expect: {damage: {Eastern US: {port: 10, tank factory: 4}}, treasuries: {Japan: 25}}
---
title: An option counts an A-bomb's dice in full
variant: classic_house
rules: [classic_house.ruling.atomic_dice]
exact_dice: true
options: {full_atomic_dice: true}
position:
  board: empty
  power: Japan
  phase: bombing
  technologies: {Japan: [heavy_bombers, atomic_bombs]}
  owners: {Western Canada: Japan}
  units:
    Western Canada: {Japan: 1 heavy bomber}
steps:
  - raid: {units: 1 heavy bomber, source: Western Canada, target: Eastern US, facility: port}
  - dice: 6
    end_phase:
  - dice: 1 1 1 2 2 4
    answer:
    expect: {damage: {Eastern US: {port: 11}}}
---
title: A tactical A-bomb rolls six dice that hit at 4, and a bomber may keep to its usual load
variant: classic_house
rules: [classic_house.tech.atomic_tactical, classic_house.tech.atomic_needs_heavy]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  technologies: {Germany: [heavy_bombers, atomic_bombs]}
  units:
    Ukraine: {Germany: 2 heavy bombers}
    Caucasus: {USSR: "6 infantry, 2 tanks"}
steps:
  - bomb: [2 heavy bombers, Ukraine, Caucasus]
  - end_phase
  - dice: 1 2 3 4 4 5 5 6
    answer: 1
    expect: {question: {kind: casualties, power: USSR, min: 5, max: 5}}
  - answer: 3 infantry, 2 tanks
    expect: {has: {Caucasus: {USSR: "3 infantry, 0 tanks"}}}
---
title: Atomic Bombs do nothing without Heavy Bombers
variant: classic_house
rules: [classic_house.tech.atomic_needs_heavy]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: bombing
  technologies: {Germany: [atomic_bombs]}
  units:
    Ukraine: {Germany: 1 heavy bomber}
    Caucasus: {USSR: 6 infantry}
steps:
  - bomb: [1 heavy bomber, Ukraine, Caucasus]
  - dice: 1 1
    end_phase:
    expect: {has: {Caucasus: {USSR: 4 infantry}}, question: bombing}
---
title: Heavy Bombers do not bring A-bombs with them, but let a power build heavy bombers
variant: classic_house
rules: [classic_house.tech.atomic_needs_heavy, classic_house.tech.heavy_bombers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units:
    Ukraine: {Germany: 1 heavy bomber}
    Caucasus: {USSR: 6 infantry}
steps:
  - {buy: 1 heavy bomber, refused: true}
  - edit.tech: [Germany, heavy_bombers]
  - buy: 1 heavy bomber
  - skip_to: bombing
  - bomb: [1 heavy bomber, Ukraine, Caucasus]
  - dice: 1 1
    end_phase:
    expect: {has: {Caucasus: {USSR: 4 infantry}}, question: bombing}
---
title: An aircraft that had to leave a place where it may not stay does not hold up the combat move
variant: classic_house
position:
  board: empty
  power: UK
  phase: bombing
  units:
    United Kingdom: {UK: 1 bomber}
    Western Europe: {Germany: 1 infantry}
    Caucasus: {UK: 1 fighter}
steps:
  - bomb: [1 bomber, United Kingdom, Western Europe]
  - skip_to: combat_move
  - end_phase:
    expect: {phase: noncombat_move}
