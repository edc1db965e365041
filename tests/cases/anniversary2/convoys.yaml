title: Ten convoys start at home, and only an enemy's can be raided
variant: anniversary2
rules: [anniversary2.convoy.markers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz6: {Germany: 1 submarine}}
steps:
  - raid_convoy: [1 submarine, sz6, sz7]
    refused: anniversary2.convoy.markers
  - raid_convoy: [1 submarine, sz6, sz5]
    refused: anniversary2.convoy.markers
    expect:
      sql:
        select power, list(zone[10:]::int order by 1) from convoys where zone = home and active group by 1 order by 1:
          - [Germany, [5]]
          - [Italy, [14]]
          - [Japan, [36, 60]]
          - [Soviet Union, [4]]
          - [United Kingdom, [8, 32, 39]]
          - [United States, [11, 54]]
---
title: "Worked example 4: two submarines cost the UK 2 IPCs, once"
variant: anniversary2
rules:
  - anniversary2.convoy.dice
  - anniversary2.convoy.damage
  - anniversary2.convoy.payment
  - anniversary2.convoy.raid_move
  - anniversary2.ruling.convoy_space
exact_dice: true
options: {objectives: false}
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 2 submarines}}
steps:
  - raid_convoy: [2 submarines, sz7, sz8]
  - move: [1 submarine, sz8, sz7]
    refused: anniversary2.convoy.raid_move
  - dice: 1 4 6 1
    end_phase:
    expect: {treasuries: {UK: 41, Germany: 31}, units: {sz8: {Germany: 2 submarines}}}
  - move: [1 submarine, sz8, sz7]
    refused: true
  - edit.turn: [UK, income]
    expect: {treasuries: {UK: 84}}
---
title: "Worked example 4: a total of 6 costs 3"
variant: anniversary2
rules: [anniversary2.convoy.cap]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 2 submarines}}
steps:
  - raid_convoy: [2 submarines, sz7, sz8]
  - dice: 3 2 5 1
    end_phase:
    expect: {treasuries: {UK: 40}}
---
title: Surface warships roll one die and aircraft two, and a 3 counts
variant: anniversary2
rules: [anniversary2.convoy.dice, anniversary2.convoy.damage]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: "1 battleship, 1 cruiser, 1 depth destroyer"}, France: {Germany: 1 bomber}}
steps:
  - raid_convoy: ["1 battleship, 1 cruiser, 1 depth destroyer", sz7, sz8]
  - raid_convoy: [1 bomber, France, sz8]
  - dice: 4 5 6 4 3
    end_phase:
    expect: {treasuries: {UK: 40}}
---
title: Sitting in the zone does nothing, but a ship there may raid
variant: anniversary2
rules: [anniversary2.convoy.raid_move]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz8: {Germany: "2 destroyers, 1 transport"}, sz11: {Germany: 1 submarine}}
steps:
  - raid_convoy: [1 transport, sz8, sz8]
    refused: anniversary2.convoy.raid_move
  - raid_convoy: [1 destroyer, sz8, sz8]
  - dice: 2
    end_phase:
    expect: {treasuries: {UK: 41, US: 40}}
---
title: The marker takes a ship one move and an aircraft two
variant: anniversary2
rules: [anniversary2.convoy.space, anniversary2.ruling.convoy_space]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz6: {Germany: 1 submarine}, France: {Germany: "1 bomber, 1 fighter"}, Germany: {Germany: 1 fighter}}
steps:
  - raid_convoy: [1 submarine, sz6, sz8]
    refused: anniversary2.convoy.space
  - raid_convoy: [1 fighter, Germany, sz8]
    refused: anniversary2.convoy.space
  - note: It would get back to the zone, but no further.
    raid_convoy: [1 fighter, France, sz8]
    refused: true
  - raid_convoy: [1 bomber, France, sz8]
  - dice: 6 6
    end_phase:
    expect: {has: {sz8: {Germany: "1 bomber [2 moves left]"}}}
---
title: Carriers and their aircraft cannot raid
variant: anniversary2
rules: [anniversary2.convoy.no_carriers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz8: {Germany: "1 carrier, 1 fighter"}}
steps:
  - raid_convoy: [1 carrier, sz8, sz8]
    refused: anniversary2.convoy.no_carriers
  - raid_convoy: [1 fighter, sz8, sz8]
    refused: anniversary2.convoy.no_carriers
---
title: Each convoy has its own cap, in each raider's turn
variant: anniversary2
rules: [anniversary2.convoy.several, anniversary2.ruling.convoy_cap]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz8: {Germany: 1 submarine, Italy: 1 submarine}, sz32: {Germany: 1 submarine}}
steps:
  - raid_convoy: [1 submarine, sz8, sz8]
  - raid_convoy: [1 submarine, sz32, sz32]
  - dice: 3 3 3 3
    skip_to: noncombat_move
    expect: {treasuries: {UK: 37}}
  - edit.turn: [Italy, combat_move]
  - raid_convoy: [1 submarine, sz8, sz8]
  - dice: 3 3
    end_phase:
    expect: {treasuries: {UK: 34}}
---
title: By option the cap lasts a game round
variant: anniversary2
rules: [anniversary2.ruling.convoy_cap]
exact_dice: true
options: {convoy_cap_per_round: true}
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz8: {Germany: 1 submarine, Italy: 1 submarine}}
steps:
  - raid_convoy: [1 submarine, sz8, sz8]
  - dice: 2 6
    end_phase:
  - edit.turn: [Italy, combat_move]
  - raid_convoy: [1 submarine, sz8, sz8]
  - dice: 3 3
    end_phase:
    expect: {treasuries: {UK: 40}}
  - edit.turn: [Germany, combat_move, 2]
  - raid_convoy: [1 submarine, sz8, sz8]
  - dice: 3 3
    end_phase:
    expect: {treasuries: {UK: 37}}
---
title: What cannot be paid lapses
variant: anniversary2
rules: [anniversary2.ruling.convoy_payment]
exact_dice: true
options: {objectives: false}
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz8: {Germany: 1 submarine}}
  treasuries: {UK: 1}
steps:
  - raid_convoy: [1 submarine, sz8, sz8]
  - dice: 3 6
    end_phase:
    expect: {treasuries: {UK: 0}}
  - edit.turn: [UK, income]
    expect: {treasuries: {UK: 43}}
---
title: By option the loss comes out of the next income
variant: anniversary2
rules: [anniversary2.ruling.convoy_payment]
exact_dice: true
options: {objectives: false, convoy_loss_from_income: true}
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz8: {Germany: 1 submarine}}
  treasuries: {UK: 1}
steps:
  - raid_convoy: [1 submarine, sz8, sz8]
  - dice: 3 6
    end_phase:
    expect: {treasuries: {UK: 1}}
  - edit.turn: [UK, income]
    expect: {treasuries: {UK: 41}}
  - edit.turn: [UK, income]
    expect: {treasuries: {UK: 84}}
---
title: An ally's destroyer guards the convoy, and only surviving raiders roll
variant: anniversary2
rules: [anniversary2.convoy.guards, anniversary2.convoy.subs_slip_past, anniversary2.ruling.convoy_guards]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 2 submarines}, sz8: {US: 1 destroyer}}
steps:
  - raid_convoy: [2 submarines, sz7, sz8]
  - dice: 1 6  1   2 6
    end_phase:
    expect: {treasuries: {UK: 41}, units: {sz8: {Germany: 1 submarine}}}
---
title: Even guards that could be ignored are fought, and raiders that retreat do not roll
variant: anniversary2
rules: [anniversary2.convoy.guards, anniversary2.ruling.convoy_guards]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz8: {Germany: 1 destroyer, UK: 1 submarine}, France: {Germany: 1 bomber}}
steps:
  - raid_convoy: [1 destroyer, sz8, sz8]
  - dice: 6 1
    end_phase:
    expect: {phase: noncombat_move, treasuries: {UK: 43}, units: {sz8: {UK: 1 submarine}}}
  - edit.add: [1 cruiser, sz8, UK]
  - edit.turn: [Germany, combat_move]
  - raid_convoy: [1 bomber, France, sz8]
  - end_phase:
  - dice: 6 6
    answer: 1 submarine
  - answer: withdraw aircraft
    expect: {treasuries: {UK: 43}, has: {sz8: {Germany: "1 bomber [4 moves left]"}}}
---
title: Submerged guards, and submarines that face only aircraft, do not stop the raid
variant: anniversary2
rules: [anniversary2.ruling.convoy_guards]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 1 cruiser}, sz8: {UK: 1 submarine}, France: {Germany: 1 bomber}}
steps:
  - raid_convoy: [1 cruiser, sz7, sz8]
  - end_phase:
  - dice: 1
    answer: 1 submarine
    expect: {treasuries: {UK: 42}}
  - edit.clear: [sz8, Germany]
  - edit.turn: [Germany, combat_move]
  - raid_convoy: [1 bomber, France, sz8]
  - dice: 1 1
    end_phase:
    expect: {treasuries: {UK: 40}}
---
title: A raider that submerges does not roll, even when the guards are beaten
variant: anniversary2
rules: [anniversary2.ruling.convoy_guards]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: "1 submarine, 1 cruiser"}, sz8: {UK: 1 cruiser}}
steps:
  - raid_convoy: ["1 submarine, 1 cruiser", sz7, sz8]
  - end_phase:
  - dice: 1 6  1
    answer: 1 submarine
    expect: {treasuries: {UK: 42}}
---
title: A disguised armored transport does not stop the raid
variant: anniversary2
rules: [anniversary2.ruling.convoy_guards]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 1 cruiser}, sz8: {UK: 1 armored transport}}
steps:
  - raid_convoy: [1 cruiser, sz7, sz8]
  - dice: 6  2
    end_phase:
    expect: {treasuries: {UK: 41}}
---
title: Submarines may slip past guards that have no destroyer, or fight them
variant: anniversary2
rules: [anniversary2.convoy.subs_slip_past]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 1 submarine}, sz8: {UK: "1 battleship, 1 carrier, 1 fighter"}}
steps:
  - raid_convoy: [1 submarine, sz7, sz8]
  - end_phase:
    expect: {question: {kind: slip_past, power: Germany, options: [slip past, fight]}}
  - dice: 1 1
    answer: slip past
    expect: {phase: noncombat_move, treasuries: {UK: 41}}
  - edit.turn: [Germany, combat_move]
  - raid_convoy: [1 submarine, sz8, sz8]
  - end_phase:
  - answer: fight
    expect: {question: submerge}
  - note: Submerging gives up the raid.
    answer: 1 submarine
    expect: {phase: noncombat_move, treasuries: {UK: 41}}
---
title: With a surface ship along, nobody slips past
variant: anniversary2
rules: [anniversary2.ruling.convoy_undersea]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: "1 submarine, 1 cruiser"}, sz8: {UK: 1 battleship}}
steps:
  - raid_convoy: [1 submarine, sz7, sz8]
  - move: [1 cruiser, sz7, sz8]
  - end_phase:
    expect: {question: submerge}
---
title: Submarines fight alone and at once, the guards cannot dive, and the raid waits for the last to sink
variant: anniversary2
rules: [anniversary2.convoy.undersea_battle, anniversary2.ruling.convoy_undersea]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 3 submarines}, sz8: {UK: "2 submarines, 1 cruiser, 1 carrier, 1 fighter"}}
steps:
  - raid_convoy: [3 submarines, sz7, sz8]
  - end_phase:
  - answer: slip past
    expect: {question: {kind: submerge, power: Germany}}
  - note: The guard that is hit still fires.
    dice: 1 6 6  6 1
    answer: none
    expect: {question: retreat, treasuries: {UK: 43}}
  - answer: press on
  - note: The spare hit does not reach the surface.
    dice: 1 1  6   1 6 6 1
    answer: none
    expect:
      treasuries: {UK: 41}
      units: {sz8: {Germany: 2 submarines, UK: "1 cruiser, 1 carrier, 1 fighter"}}
---
title: At half its production a power's convoys go home, until it has all of it back
variant: anniversary2
rules: [anniversary2.convoy.inactive_income, anniversary2.convoy.reactivate, anniversary2.ruling.convoy_inactive]
exact_dice: true
overrides: {territories: {Balkans: 4, Italy: 5}}
position:
  board: empty
  power: Italy
  phase: noncombat_move
  units: {sz14: {UK: 1 submarine}, Egypt: {UK: 1 inf}}
steps:
  - shift_convoy: [sz14, sz13]
  - edit.owner: [Balkans, UK]
    expect: {sql: {"select zone, active from convoys where power = 'Italy'": [[Sea Zone 13, true]]}}
  - edit.turn: [UK, combat_move]
  - move: [1 inf, Egypt, Libya]
  - note: Italy is down to 5 from 10.
    end_phase:
    expect: {sql: {"select zone, active from convoys where power = 'Italy'": [[Sea Zone 14, false]]}}
  - edit.owner: [Balkans, Italy]
  - edit.turn: [UK, combat_move]
  - raid_convoy: [1 submarine, sz14, sz14]
    refused: anniversary2.ruling.convoy_inactive
  - edit.turn: [Italy, noncombat_move]
  - shift_convoy: [sz14, sz13]
    refused: anniversary2.ruling.convoy_inactive
  - edit.clear: Libya
  - edit.owner: [Libya, Italy]
  - shift_convoy: [sz14, sz13]
---
title: Without a coast other than islands, convoys stop whatever the production
variant: anniversary2
rules: [anniversary2.convoy.inactive_coast, anniversary2.ruling.convoy_inactive]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Borneo: Japan, East Indies: Japan, Manchuria: China, Korea: USSR, Kiangsu: China}
steps:
  - expect: {sql: {"select bool_and(active) from convoys where power = 'Japan'": true}}
  - edit.owner: [Indochina, UK]
    expect: {production: {Japan: 18}, sql: {"select bool_or(active) from convoys where power = 'Japan'": false}}
  - edit.owner: [Sikang, Japan]
    expect: {sql: {"select bool_or(active) from convoys where power = 'Japan'": false}}
  - edit.owner: [Korea, Japan]
    expect: {sql: {"select bool_and(active) from convoys where power = 'Japan'": true}}
---
title: A convoy shifts one zone a turn, never further than next to its home
variant: anniversary2
rules: [anniversary2.convoy.shift, anniversary2.ruling.convoy_shift]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz7: {Germany: 1 cruiser}}
steps:
  - shift_convoy: [sz11, sz12]
    refused: anniversary2.convoy.markers
  - shift_convoy: [sz8, sz7]
  - shift_convoy: [sz7, sz8]
    refused: anniversary2.ruling.convoy_shift
  - edit.turn: [UK, noncombat_move]
  - shift_convoy: [sz7, sz6]
    refused: anniversary2.convoy.shift
  - shift_convoy: [sz7, sz1]
    refused: anniversary2.convoy.shift
  - shift_convoy: [sz7, sz12]
  - edit.turn: [Germany, combat_move]
  - raid_convoy: [1 cruiser, sz7, sz8]
    refused: anniversary2.convoy.markers
  - raid_convoy: [1 cruiser, sz7, sz12]
---
title: Convoys share a zone, and each raider picks one
variant: anniversary2
rules: [anniversary2.ruling.convoy_shift]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  units: {sz12: {Germany: 2 destroyers}}
steps:
  - edit.convoy: [sz8, sz12]
  - shift_convoy: [sz11, sz12]
  - edit.turn: [Germany, combat_move]
  - raid_convoy: [1 destroyer, sz12, sz12]
    refused: anniversary2.ruling.convoy_shift
  - raid_convoy: {units: 1 destroyer, source: sz12, zone: sz12, home: sz11}
  - raid_convoy: {units: 1 destroyer, source: sz12, zone: sz12, home: sz8}
  - dice: 3 3
    end_phase:
    expect: {treasuries: {UK: 40, US: 37}}
