title: With no technology a bomb moves one space or by transport, in noncombat only
variant: anniversary2
rules: [anniversary2.atomic.move_ground, anniversary2.ruling.atomic_movement]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: "3 atomic bombs, 1 bomber"}, Poland: {Germany: 1 atomic bomb}, Sea Zone 5: {Germany: "1 transport, 1 submarine"}}
steps:
  - move: [1 atomic bomb, Poland, East Poland]
    refused: anniversary2.atomic.move_ground
  - atomic_strike: {source: Germany, target: Karelia, by: bomber}
    refused: anniversary2.atomic.deliver_bomber
  - atomic_strike: {source: Germany, target: Karelia, by: rocket}
    refused: anniversary2.atomic.deliver_rocket
  - load_bomb: Germany
    refused: anniversary2.atomic.move_submarine
  - skip_to: noncombat_move
  - move: [1 atomic bomb, Germany, Bulgaria Romania]
    refused: true
  - move: [1 atomic bomb, Germany, France]
  - land: [2 atomic bombs, Germany, Finland]
    refused: true
  - land: [1 atomic bomb, Germany, Finland]
    expect: {units: {Finland: {Germany: 1 atomic bomb}, France: {Germany: 1 atomic bomb}}}
---
title: A heavy bomber ferries one bomb from where both began
variant: anniversary2
rules: [anniversary2.atomic.move_bomber, anniversary2.ruling.atomic_movement]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  technologies: {Germany: [heavy bombers]}
  units: {Germany: {Germany: "2 atomic bombs, 1 bomber"}, France: {Germany: 1 bomber}, Poland: {Germany: 1 atomic bomb}}
steps:
  - move: [1 atomic bomb, Germany, France]
  - airlift: [1 atomic bomb, France, Finland]
    refused: true
  - move: [1 atomic bomb, Poland, Germany]
  - airlift: [2 atomic bombs, Germany, Finland]
    refused: true
  - airlift: [1 atomic bomb, Germany, Finland]
    expect: {units: {Finland: {Germany: "1 atomic bomb, 1 bomber"}}}
---
title: A bomber elsewhere cannot fetch the bomb
variant: anniversary2
rules: [anniversary2.atomic.move_bomber]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy bombers]}
  units: {Germany: {Germany: 1 atomic bomb}, France: {Germany: 1 bomber}}
steps:
  - atomic_strike: [Germany, Karelia]
    refused: anniversary2.atomic.move_bomber
---
title: A super submarine that began beside a bomb ferries one
variant: anniversary2
rules: [anniversary2.atomic.move_submarine, anniversary2.ruling.atomic_movement]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  technologies: {Germany: [super submarines]}
  units: {Germany: {Germany: 2 atomic bombs}, Sea Zone 5: {Germany: 1 submarine}, Sea Zone 6: {Germany: 1 submarine}}
steps:
  - move: [1 submarine, Sea Zone 6, Sea Zone 5]
  - load_bomb: Germany
  - load_bomb: Germany
    refused: anniversary2.atomic.move_submarine
  - move: ["1 submarine [carrying 1 atomic bomb]", Sea Zone 5, Sea Zone 7]
  - move: [1 atomic bomb, Sea Zone 7, France]
    expect: {units: {France: {Germany: 1 atomic bomb}, Sea Zone 7: {Germany: 1 submarine}}}
---
title: A bomb that has moved boards no submarine
variant: anniversary2
rules: [anniversary2.atomic.move_submarine]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  technologies: {Germany: [super submarines]}
  units: {France: {Germany: 1 atomic bomb}, Sea Zone 5: {Germany: 1 submarine}}
steps:
  - move: [1 atomic bomb, France, Germany]
  - load_bomb: Germany
    refused: anniversary2.atomic.move_submarine
---
title: A bomb goes down with its submarine, and on land neither defends nor takes a hit
variant: anniversary2
rules: [anniversary2.ruling.atomic_movement]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  technologies: {Germany: [super submarines]}
  units: {Finland: {Germany: "2 atomic bombs, 1 infantry"}, Sea Zone 4: {Germany: 1 submarine}, Sea Zone 3: {Soviet Union: 1 destroyer}, Karelia: {Soviet Union: 2 tanks}}
steps:
  - load_bomb: Finland
  - end_turn
  - skip_to: combat_move
  - move: [1 destroyer, Sea Zone 3, Sea Zone 4]
  - move: [2 tanks, Karelia, Finland]
  - dice: 1 6  1 1 6  2
    end_phase:
    expect: {units: {Sea Zone 4: {Soviet Union: 1 destroyer}, Finland: {Soviet Union: "2 tanks, 1 atomic bomb"}}}
---
title: An escorted bomber is intercepted, drops on a territory with no complex, and flies home
variant: anniversary2
rules: [anniversary2.atomic.deliver_bomber, anniversary2.atomic.expended, anniversary2.ruling.atomic_bomber]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy bombers, jets], Soviet Union: [radar]}
  units: {Poland: {Germany: "1 atomic bomb, 2 bombers, 1 fighter"}, East Poland: {Soviet Union: "1 fighter, 1 infantry"}}
steps:
  - atomic_strike: [Poland, East Poland]
  - raid: [1 bomber, Poland, East Poland]
    refused: true
  - raid: [1 fighter, Poland, East Poland]
  - end_phase
  - dice: 6  6  6 5
    answer: 1 fighter
  - answer: 1 infantry
  - skip_to: income
    expect: {units: {East Poland: {Soviet Union: 1 fighter}}, sql: {"select sum(count) from units where power = 'Germany' and unit <> 'industrial_complex'": 3}}
---
title: A bomber that is shot down loses its bomb, and no other bomber can take the hit
variant: anniversary2
rules: [anniversary2.atomic.bomber_shot_down, anniversary2.ruling.atomic_bomber]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy bombers]}
  units: {Finland: {Germany: "1 atomic bomb, 2 bombers"}, Karelia: {Soviet Union: "1 AA gun, 1 infantry"}}
steps:
  - atomic_strike: [Finland, Karelia]
  - raid: [1 bomber, Finland, Karelia]
  - dice: 6 1  1 1
    end_phase:
    expect:
      units: {Karelia: {Soviet Union: "1 AA gun, 1 infantry", Germany: 1 bomber}}
      sql: {select count(*) from clouds: 0, select sum(bombs) from atomic: 0}
---
title: Over the sea a bomber meets no fighters and starts no battle
variant: anniversary2
rules: [anniversary2.atomic.deliver_bomber, anniversary2.ruling.atomic_bomber]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy bombers], United Kingdom: [radar, jets]}
  units: {France: {Germany: "1 atomic bomb, 1 bomber"}, Sea Zone 8: {United Kingdom: "1 carrier, 2 fighters, 1 cruiser"}}
steps:
  - atomic_strike: [France, Sea Zone 8]
    expect: {battles: [Sea Zone 8 (atomic)]}
  - end_phase:
    expect: {phase: noncombat_move, units: {Sea Zone 8: {Germany: 1 bomber}}}
---
title: An escort cruiser shoots the bomber down at sea
variant: anniversary2
rules: [anniversary2.ruling.atomic_bomber, anniversary2.atomic.bomber_shot_down]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [heavy bombers]}
  units: {France: {Germany: "1 atomic bomb, 1 bomber"}, Sea Zone 8: {United Kingdom: 1 escort cruiser}}
steps:
  - atomic_strike: [France, Sea Zone 8]
  - dice: "2"
    end_phase:
    expect: {units: {Sea Zone 8: {United Kingdom: 1 escort cruiser}}}
---
title: A rocket needs no gun, reaches three spaces, cannot be stopped and uses the territory's launch
variant: anniversary2
rules: [anniversary2.atomic.deliver_rocket, anniversary2.ruling.atomic_rocket, anniversary2.atomic.expended]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [rockets], Soviet Union: [radar, jets]}
  units: {Germany: {Germany: "2 atomic bombs, 1 AA gun"}, Belorussia: {Soviet Union: "1 AA gun, 1 fighter"}, France: {Germany: "1 atomic bomb, 1 AA gun"}}
steps:
  - atomic_strike: [Germany, Russia]
    refused: anniversary2.atomic.deliver_rocket
  - atomic_strike: [Germany, Belorussia]
  - atomic_strike: [Germany, Karelia]
    refused: anniversary2.ruling.atomic_rocket
  - rocket: [Germany, Karelia]
    refused: anniversary2.ruling.atomic_rocket
  - rocket: [France, United Kingdom]
  - atomic_strike: [France, Sea Zone 8]
    refused: anniversary2.base.tech_rockets
  - dice: 5  1
    end_phase:
    expect: {units: {Belorussia: null, Germany: {Germany: "1 atomic bomb, 1 AA gun"}}}
---
title: A rocket's path avoids regions and neutrals
variant: anniversary2
rules: [anniversary2.ruling.atomic_rocket]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [rockets]}
  owners: {India: Germany}
  units: {India: {Germany: 1 atomic bomb}}
steps:
  - atomic_strike: [India, Ningxia]
    refused: anniversary2.atomic.deliver_rocket
  - edit.owner: [Afghanistan, Germany]
  - atomic_strike: [India, Ningxia]
---
title: A strike on a strict neutral is an attack on it, and friends are no targets
variant: anniversary2
rules: [anniversary2.ruling.atomic_targets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [rockets]}
  units: {France: {Germany: 1 atomic bomb}}
steps:
  - atomic_strike: [France, Italy]
    refused: anniversary2.ruling.atomic_targets
  - atomic_strike: [France, Spain]
    refused: anniversary2.ruling.atomic_targets
  - atomic_strike: [France, Switzerland]
  - dice: 5 6
    end_phase:
    expect: {units: {Switzerland: {Strict neutrals: 1 infantry}}, log: every strict neutral turns hostile}
---
title: A submarine loads, sails, and fires at a zone with a destroyer in it
variant: anniversary2
rules:
  - anniversary2.atomic.deliver_submarine
  - anniversary2.atomic.destroyer_blocks
  - anniversary2.ruling.atomic_submarine
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [super submarines]}
  units: {France: {Germany: 1 atomic bomb}, Sea Zone 7: {Germany: 1 submarine}, Sea Zone 2: {United Kingdom: 1 destroyer}}
steps:
  - load_bomb: France
  - move: [1 submarine, Sea Zone 7, Sea Zone 8]
  - atomic_strike: [Sea Zone 8, Sea Zone 8]
    refused: anniversary2.atomic.deliver_submarine
  - atomic_strike: [Sea Zone 8, Sea Zone 3]
    refused: anniversary2.atomic.deliver_submarine
  - atomic_strike: [Sea Zone 8, Sea Zone 2]
  - end_phase:
    expect: {units: {Sea Zone 2: null, Sea Zone 8: {Germany: 1 submarine}}}
---
title: A submarine fires at the coast from under a cruiser, and need not fight it
variant: anniversary2
rules: [anniversary2.atomic.deliver_submarine, anniversary2.ruling.atomic_submarine]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [super submarines]}
  units: {France: {Germany: 1 atomic bomb}, Sea Zone 7: {Germany: 1 submarine}, Sea Zone 8: {United Kingdom: 1 cruiser}}
steps:
  - load_bomb: France
  - move: [1 submarine, Sea Zone 7, Sea Zone 8]
  - atomic_strike: [Sea Zone 8, United Kingdom]
  - end_phase
  - answer: ignore
    expect: {phase: noncombat_move, production: {United Kingdom: 39}}
---
title: A destroyer cancels the launch before the battle that sinks it, and the bomb stays aboard
variant: anniversary2
rules: [anniversary2.atomic.destroyer_blocks, anniversary2.ruling.atomic_submarine]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [super submarines]}
  units: {France: {Germany: "1 atomic bomb, 1 fighter"}, Sea Zone 7: {Germany: 1 submarine}, Sea Zone 8: {United Kingdom: 1 destroyer}}
steps:
  - load_bomb: France
  - move: [1 submarine, Sea Zone 7, Sea Zone 8]
  - atomic_strike: [Sea Zone 8, United Kingdom]
  - move: [1 fighter, France, Sea Zone 8]
  - dice: 6 1  6
    end_phase:
    expect: {units: {Sea Zone 8: {Germany: "1 submarine, 1 fighter, 1 atomic bomb"}}, production: {United Kingdom: 43}}
