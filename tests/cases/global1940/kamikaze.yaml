title: Japan names all its targets first, among surface warships only, and hits on 2 but not 3
variant: global1940
rules: [global1940.base.kamikaze_targets, global1940.base.kamikaze_roll]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  units: {sz16: {US: "1 cruiser, 1 destroyer, 1 submarine, 1 transport"}, sz6: {Japan: 1 destroyer}}
steps:
  - move: ["1 cruiser, 1 destroyer, 1 submarine, 1 transport", sz16, sz6]
  - end_phase:
    expect:
      question:
        kind: kamikaze
        power: Japan
        space: sz6
        options: {cruiser: 6, destroyer: 6}
        min: 0
        max: 6
  # The two strikes, then the survivors' submarine and destroyer, then the defender. The cruiser never fires.
  - dice: 2 3  6 2  6
    answer: 1 cruiser, 1 destroyer
    expect: {units: {sz6: {US: "1 destroyer, 1 submarine, 1 transport"}}}
---
title: A battleship takes two strikes to sink, and surplus hits do not pass to another ship
variant: global1940
rules: [global1940.base.kamikaze_roll]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  units: {sz17: {US: "2 battleships, 1 destroyer, 1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz17, Iwo Jima]
  - end_phase
  - dice: 2  1 1 1 1
    answer: {choice: {"battleship #1": 1, "battleship #2": 4}}
    expect: {units: {sz17: {US: "1 battleship, 1 destroyer, 1 transport"}}, damage: {sz17: {battleship: 1}}}
---
title: Six strikes serve for the whole game, hit or miss
variant: global1940
rules: [global1940.base.kamikaze_stock]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  units: {sz19: {US: "1 cruiser, 3 transports, 3 infantry"}}
steps:
  - move: [1 infantry, sz19, Okinawa]
  - end_phase:
    expect: {question: {kind: kamikaze, max: 6}}
  - dice: 3 4 5 6
    answer: 4 cruisers
  - edit.turn: [US, combat_move, 2]
  - move: [1 infantry, sz19, Jehol]
  - end_phase:
    expect: {question: {kind: kamikaze, max: 2}}
  - answer: 3 cruisers
    refused: global1940.base.kamikaze_targets
  - dice: 3 3
    answer: 2 cruisers
  - edit.turn: [US, combat_move, 3]
  - move: [1 infantry, sz19, Kiangsu]
  - answer:
    expect: {phase: noncombat_move, owners: {Kiangsu: China}}
---
title: Strikes are offered in six zones, whoever holds the islands, and not in the Carolines
variant: global1940
rules: [global1940.base.kamikaze_zones]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  owners: {Iwo Jima: US, Marianas: US}
  units:
    sz6: {US: 1 cruiser, Japan: 1 destroyer}
    sz17: {US: 1 cruiser, Japan: 1 destroyer}
    sz19: {US: 1 cruiser, Japan: 1 destroyer}
    sz20: {US: 1 cruiser, Japan: 1 destroyer}
    sz22: {US: 1 cruiser, Japan: 1 destroyer}
    sz33: {US: 1 cruiser, Japan: 1 destroyer}
    sz35: {US: 1 cruiser, Japan: 1 destroyer}
steps:
  - end_phase:
    expect: {question: {kind: kamikaze, space: sz6}}
  - answer: none
    expect: {question: {kind: kamikaze, space: sz17}}
  - answer: none
    expect: {question: {kind: kamikaze, space: sz19}}
  - answer: none
    expect: {question: {kind: kamikaze, space: sz20}}
  - answer: none
    expect: {question: {kind: kamikaze, space: sz22}}
  - answer: none
    expect: {question: {kind: kamikaze, space: sz35}}
  - answer: none
    expect: {question: battle}
---
title: Ships that pass, lie idle or make a noncombat move cannot be struck
variant: global1940
rules: [global1940.base.kamikaze_when]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  units: {sz24: {US: "1 cruiser, 1 destroyer"}, sz22: {US: 1 battleship}, sz18: {Japan: 1 transport}}
steps:
  - move: [1 cruiser, sz24, sz18, sz17]
  - answer:
    expect: {phase: noncombat_move, units: {sz18: {US: 1 cruiser}}}
  - move: [1 destroyer, sz24, sz17]
  - answer:
    expect: {power: China}
---
title: Ships that ignore a submarine in the zone cannot be struck
variant: global1940
rules: [global1940.base.kamikaze_when]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  units: {sz22: {US: 1 cruiser, Japan: 1 submarine}}
steps:
  - answer:
    expect: {question: engage}
  - answer: ignore
    expect: {phase: noncombat_move}
---
title: Even a miss rules out bombardment, and holding back the strikes allows it
variant: global1940
rules: [global1940.base.kamikaze_bombardment, global1940.base.kamikaze_when]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  units: {sz17: {US: "1 battleship, 1 transport, 1 infantry"}, Iwo Jima: {Japan: 1 infantry}}
steps:
  - move: [1 infantry, sz17, Iwo Jima]
  - end_phase:
    expect: {question: kamikaze}
  - answer: none
    expect: {question: bombard}
  - undo
  - dice: 6  1  6
    answer: 1 battleship
    expect: {phase: noncombat_move, owners: {Iwo Jima: US}}
---
title: A strike offers no retreat, stops no landing and leaves idle ships free to move
variant: global1940
rules: [global1940.base.kamikaze_not_battle]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  units: {sz17: {US: "1 battleship, 1 destroyer"}, sz16: {US: "1 transport, 1 infantry"}}
steps:
  - move: [1 transport, sz16, sz17]
  - move: [1 infantry, sz17, Iwo Jima]
  - end_phase
  - dice: 1 6
    answer: 1 battleship, 1 destroyer
    expect: {phase: noncombat_move, owners: {Iwo Jima: US}}
  - move: ["1 battleship, 1 destroyer", sz17, sz16]
    expect: {units: {sz16: {US: "1 battleship, 1 destroyer"}}}
---
title: A sunken carrier takes its guest down, while its own fighter is already flying
variant: global1940
rules: [global1940.base.kamikaze_carrier]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan], [UK, Japan]]
  owners: {Marianas: US}
  units: {sz17: {US: "1 carrier, 1 fighter, 1 transport, 1 infantry", UK: 1 fighter}}
steps:
  - move: [1 infantry, sz17, Iwo Jima]
  - end_phase
  - dice: 1 2
    answer: 2 carriers
    expect: {units: {sz17: {US: "1 fighter, 1 transport"}}}
  - move: [1 fighter, sz17, Marianas]
    expect: {units: {Marianas: {US: 1 fighter}}}
---
title: A damaged carrier traps its guest, while its own fighter is already flying
variant: global1940
rules: [global1940.base.kamikaze_carrier]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan], [UK, Japan]]
  owners: {Marianas: US}
  units: {sz17: {US: "1 carrier, 1 fighter, 1 transport, 1 infantry", UK: 1 fighter}}
steps:
  - move: [1 infantry, sz17, Iwo Jima]
  - end_phase
  - dice: 2
    answer: 1 carrier
  - move: [1 fighter, sz17, Marianas]
  - end_turn:
    expect: {units: {sz17: {US: "1 carrier, 1 transport", UK: 1 fighter}, Marianas: {US: 1 fighter}}}
  - edit.turn: [UK, noncombat_move]
  - move: [1 fighter, sz17, Marianas]
    refused: europe1940.carrier.trapped_guests
---
title: Only the mover's ships are targets, and Japan strikes even without Tokyo
variant: global1940
rules: [global1940.ruling.kamikaze_whose_ships]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan], [UK, Japan]]
  owners: {Japan: US}
  units: {sz17: {US: "1 destroyer, 1 transport, 1 infantry", UK: 1 battleship}}
steps:
  - move: [1 infantry, sz17, Iwo Jima]
  - end_phase:
    expect: {question: {kind: kamikaze, options: {destroyer: 6}}}
---
title: A power at peace with Japan fights Italy in a kamikaze zone undisturbed
variant: global1940
rules: [global1940.ruling.kamikaze_whose_ships]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz35: {UK: 1 cruiser, Italy: 1 destroyer}}
steps:
  - dice: 3  6
    end_phase:
    expect: {phase: noncombat_move, units: {sz35: {UK: 1 cruiser}}}
---
title: Troops still land past a submarine when a strike sinks their only escort
variant: global1940
rules: [global1940.ruling.kamikaze_escort]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  units: {sz17: {US: "1 destroyer, 1 transport, 1 infantry", Japan: 1 submarine}}
steps:
  - move: [1 infantry, sz17, Iwo Jima]
  - answer:
    expect: {question: engage}
  - answer: ignore
  - dice: 1
    answer: 1 destroyer
    expect: {owners: {Iwo Jima: US}, units: {sz17: {US: 1 transport, Japan: 1 submarine}}}
---
title: Scrambles, interceptors and strikes are all declared before a die is rolled, and strikes come first
variant: global1940
rules: [global1940.ruling.reaction_order]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  owners: {Iwo Jima: US}
  units:
    sz16: {US: "1 destroyer, 1 cruiser"}
    sz6: {Japan: 1 destroyer}
    Iwo Jima: {US: 1 bomber}
    Japan: {Japan: 2 fighters}
steps:
  - move: ["1 destroyer, 1 cruiser", sz16, sz6]
  - raid: {units: 1 bomber, source: Iwo Jima, target: Japan, facility: major complex}
  - end_phase:
    expect: {question: scramble}
  - answer: 1 fighter
    expect: {question: intercept}
  - answer: 1 fighter
    expect: {question: kamikaze}
  # The strike, the air battle, then the sea battle: cruiser, defending destroyer and fighter.
  - dice: 2  6 1  6  6 6
    answer: 1 destroyer
    expect:
      question: {kind: retreat, space: sz6}
      units: {Japan: {Japan: 1 fighter}, sz6: {US: 1 cruiser, Japan: "1 destroyer, 1 fighter"}}
---
title: A carrier sunk on its way into battle leaves its own fighter to fight
variant: global1940
rules: [global1940.base.kamikaze_carrier, global1940.base.kamikaze_roll]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  units: {sz16: {US: "1 carrier, 1 fighter"}, sz17: {Japan: 1 destroyer}}
steps:
  - move: ["1 carrier, 1 fighter", sz16, sz17]
  - end_phase
  - dice: 1 2  3  6
    answer: 2 carriers
    expect: {phase: noncombat_move, units: {sz17: {US: 1 fighter}}}
---
title: A battleship damaged by a strike sinks to one more hit in the battle
variant: global1940
rules: [global1940.base.kamikaze_roll]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  units: {sz16: {US: 1 battleship}, sz17: {Japan: 1 destroyer}}
steps:
  - move: [1 battleship, sz16, sz17]
  - end_phase
  - dice: 2  6  2
    answer: 1 battleship
    expect: {units: {sz17: {Japan: 1 destroyer}}}
---
title: A strike in one zone does not stop bombardment from another
variant: global1940
rules: [global1940.base.kamikaze_bombardment]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  wars: [[US, Japan]]
  units:
    sz17: {US: "1 cruiser, 1 transport, 1 infantry"}
    sz22: {US: "1 cruiser, 1 transport, 1 infantry"}
    Marianas: {Japan: 1 infantry}
steps:
  - move: [1 infantry, sz17, Iwo Jima]
  - move: [1 infantry, sz22, Marianas]
  - end_phase
  - answer: 1 cruiser
    expect: {question: {kind: kamikaze, space: sz22, max: 5}}
  - dice: 6
    answer: none
    expect: {question: {kind: bombard, space: sz22}}
