title: The game opens with the Axis fighting Britain and France alone
variant: europe1940
rules: [europe1940.politics.initial]
exact_dice: true
steps:
  - expect:
      enemies: {Germany: [UK, France], Italy: [UK, France], UK: [Germany, Italy], France: [Germany, Italy]}
  - expect: {enemies: {US: [], USSR: []}}
---
title: War is declared as the combat move opens, on an opponent, and needs no attack
variant: europe1940
rules: [europe1940.politics.declare_timing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {Holland: {Germany: 1 infantry}}
steps:
  - declare_war: USSR
    refused: europe1940.turn.phases
  - end_phase
  - declare_war: Italy
    refused: europe1940.politics.declare_timing
  - declare_war: USSR
  - move: [1 infantry, Holland, Normandy]
  - declare_war: US
    refused: europe1940.politics.declare_timing
  - end_phase
  - declare_war: US
    refused: europe1940.turn.phases
  - end_turn:
    expect: {enemies: {Germany: [USSR, UK, France]}}
---
title: Boarding a transport is a move, and so ends the time for declaring
variant: europe1940
rules: [europe1940.politics.declare_timing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: 1 infantry}, sz114: {Germany: 1 transport}}
steps:
  - move: [1 infantry, Germany, sz114]
  - declare_war: USSR
    refused: europe1940.politics.declare_timing
---
title: A new enemy's land and fleets are hostile at once
variant: europe1940
rules: [europe1940.politics.declare_effect]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: 1 infantry}
    sz113: {Germany: 1 cruiser}
    sz114: {USSR: 1 cruiser}
    sz115: {USSR: 1 transport}
steps:
  - declare_war: USSR
  - move: [1 cruiser, sz113, sz115]
    refused: europe1940.move.stop_on_hostile
  - move: [1 cruiser, sz113, sz114]
  - move: [1 infantry, Poland, Baltic States]
    expect: {battles: [Baltic States, Sea Zone 114]}
---
title: Ships that shared a zone in peace fight when war is declared
variant: europe1940
rules: [europe1940.politics.declare_effect]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz114: {Germany: 1 cruiser, USSR: 1 cruiser}}
steps:
  - expect: {battles: []}
  - declare_war: USSR
    expect: {battles: [Sea Zone 114]}
  - dice: 3 4
    skip_to: noncombat_move
    expect: {units: {sz114: {Germany: 1 cruiser}}}
---
title: A transport loads where it began, though the declaration has made the zone hostile
variant: europe1940
rules: [europe1940.politics.declare_loading]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: 1 infantry}, sz114: {Germany: 1 transport, USSR: 1 cruiser}}
steps:
  - declare_war: USSR
  - move: [1 infantry, Germany, sz114]
  - move: [1 transport, sz114, sz115]
  - move: [1 infantry, sz115, Vyborg]
  - skip_to: noncombat_move
    expect: {owners: {Vyborg: Germany}}
---
title: The one-order landing also loads in a zone that has just turned hostile
variant: europe1940
rules: [europe1940.politics.declare_loading]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: 1 infantry}, sz114: {Germany: 1 transport, USSR: 1 cruiser}}
steps:
  - declare_war: USSR
  - land: [1 infantry, Germany, Vyborg]
  - skip_to: noncombat_move
    expect: {owners: {Vyborg: Germany}}
---
title: A transport does not load in a newly hostile zone that it sails into
variant: europe1940
rules: [europe1940.politics.declare_loading]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: 1 infantry}
    sz113: {Germany: "1 transport, 1 cruiser"}
    sz114: {USSR: 1 cruiser}
steps:
  - declare_war: USSR
  - move: ["1 transport, 1 cruiser", sz113, sz114]
  - move: [1 infantry, Poland, sz114]
    refused: europe1940.transport.no_hostile_zone
---
title: A declaration does not open a zone that was hostile already
variant: europe1940
rules: [europe1940.politics.declare_loading]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
  units:
    Poland: {Germany: 1 infantry}
    sz114: {Germany: 1 transport, USSR: 1 cruiser, US: 1 cruiser}
steps:
  - declare_war: US
  - move: [1 infantry, Poland, sz114]
    refused: europe1940.transport.no_hostile_zone
---
title: The United States, attacked by Germany, fights Italy only once it declares, and is provoked
variant: europe1940
rules: [europe1940.politics.declared_upon, europe1940.politics.provoked, europe1940.politics.us_triggers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
steps:
  - declare_war: US
    expect: {enemies: {US: [Germany]}, log: Germany declares war on United States (unprovoked)}
  - end_turn
  - end_turn:
    expect: {power: US, enemies: {US: [Germany]}}
  - end_phase
  - declare_war: Italy
    expect: {enemies: {US: [Germany, Italy]}, log: United States declares war on Italy (provoked)}
---
title: Germany declares on each neutral power by itself, and Italy is not drawn in
variant: europe1940
rules: [europe1940.politics.germany]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
steps:
  - declare_war: USSR
    expect: {enemies: {USSR: [Germany], US: [], Italy: [UK, France]}}
  - end_turn
  - edit.turn: [Germany, combat_move, 2]
  - declare_war: US
    expect: {enemies: {USSR: [Germany], US: [Germany], Italy: [UK, France]}}
---
title: Germany may declare on both at once
variant: europe1940
rules: [europe1940.politics.germany]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
steps:
  - declare_war: [US, USSR]
    expect: {enemies: {Germany: [USSR, US, UK, France]}}
---
title: Italy declares on each neutral power by itself, and Germany is not drawn in
variant: europe1940
rules: [europe1940.politics.italy]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
steps:
  - declare_war: US
    expect: {enemies: {US: [Italy], USSR: [], Germany: [UK, France]}}
  - declare_war: USSR
    expect: {enemies: {US: [Italy], USSR: [Italy], Germany: [UK, France]}}
---
title: The Soviet Union waits for its fourth turn, and then declares unprovoked
variant: europe1940
rules: [europe1940.politics.ussr_turn4, europe1940.politics.provoked]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  round: 3
steps:
  - declare_war: Germany
    refused: europe1940.politics.ussr_turn4
  - skip_to: combat_move
    refused: europe1940.turn.peace_skips_combat
  - edit.turn: [USSR, combat_move, 4]
  - declare_war: Italy
    expect: {enemies: {USSR: [Italy]}, log: Soviet Union declares war on Italy (unprovoked)}
  - declare_war: Germany
    expect: {enemies: {USSR: [Germany, Italy]}, log: Soviet Union declares war on Germany (unprovoked)}
---
title: A power that may not declare yet is told which rule holds it back
variant: europe1940
rules: [europe1940.politics.ussr_turn4, europe1940.politics.us_triggers]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
steps:
  - end_phase
  - declare_war: Germany
    refused: europe1940.politics.ussr_turn4
  - end_turn
  - end_phase
  - declare_war: Germany
    refused: europe1940.politics.us_triggers
---
title: Attacked by Italy, the Soviet Union may declare on Germany
variant: europe1940
rules: [europe1940.politics.ussr_attacked, europe1940.politics.provoked]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
steps:
  - declare_war: USSR
  - end_turn
  - end_turn
  - end_turn:
    expect: {round: 2, power: USSR, enemies: {USSR: [Italy]}}
  - end_phase
  - declare_war: Germany
    expect: {enemies: {USSR: [Germany, Italy]}, log: Soviet Union declares war on Germany (provoked)}
---
title: War on the United States does not free the Soviet Union
variant: europe1940
rules: [europe1940.politics.ussr_attacked]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
steps:
  - declare_war: US
  - end_turn
  - skip_to: combat_move
    refused: europe1940.turn.peace_skips_combat
---
title: War on the Soviet Union does not free the United States
variant: europe1940
rules: [europe1940.politics.us_triggers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
steps:
  - declare_war: USSR
  - end_turn
  - end_turn
  - skip_to: combat_move
    refused: europe1940.turn.peace_skips_combat
---
title: The fall of London frees both neutral powers
variant: europe1940
rules: [europe1940.politics.ussr_london, europe1940.politics.us_triggers, europe1940.politics.provoked]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Scotland: Germany}
  units: {Scotland: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Scotland, United Kingdom]
  - end_turn:
    expect: {enemies: {USSR: [], US: []}}
  - end_phase
  - declare_war: [Germany, Italy]
    expect: {log: Soviet Union declares war on Italy (provoked)}
  - end_turn
  - end_phase
  - declare_war: Italy
    expect: {enemies: {US: [Italy]}, log: United States declares war on Italy (provoked)}
---
title: Paris and Scotland free nobody, nor does a failed attack on London
variant: europe1940
rules: [europe1940.politics.ussr_london, europe1940.politics.us_triggers]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Eire: Germany}
  units:
    Holland: {Germany: 1 infantry}
    Eire: {Germany: 1 infantry}
    sz109: {Germany: "1 transport, 1 infantry"}
    United Kingdom: {UK: 1 infantry}
steps:
  - move: [1 infantry, Holland, France]
  - move: [1 infantry, Eire, Scotland]
  - move: [1 infantry, sz109, United Kingdom]
  - dice: 6 1
    end_turn:
    expect: {owners: {France: Germany, Scotland: Germany, United Kingdom: UK}}
  - skip_to: combat_move
    refused: europe1940.turn.peace_skips_combat
  - end_turn
  - skip_to: combat_move
    refused: europe1940.turn.peace_skips_combat
---
title: The right to declare outlasts the liberation of London
variant: europe1940
rules: [europe1940.ruling.war_permanent]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Scotland: Germany}
  units: {Scotland: {Germany: 1 infantry}, sz110: {UK: "1 transport, 1 tank"}}
steps:
  - move: [1 infantry, Scotland, United Kingdom]
  - end_turn
  - edit.turn: [UK, combat_move]
  - move: [1 tank, sz110, United Kingdom]
  - dice: 1 6
    end_turn:
    expect: {owners: {United Kingdom: UK}}
  - edit.turn: [USSR, combat_move, 2]
  - declare_war: Germany
  - end_turn
  - end_phase
  - declare_war: Germany
  - end_turn
  - edit.turn: [Germany, combat_move, 9]
    expect: {enemies: {Germany: [USSR, US, UK, France]}}
---
title: A landing in Canada frees the United States but not the Soviet Union
variant: europe1940
rules: [europe1940.politics.us_triggers, europe1940.ruling.north_america]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz116: {Germany: "1 transport, 1 infantry"}}
steps:
  - move: [1 infantry, sz116, Newfoundland]
  - end_turn
  - skip_to: combat_move
    refused: europe1940.turn.peace_skips_combat
  - end_turn
  - end_phase
  - declare_war: [Germany, Italy]
    expect: {enemies: {US: [Germany, Italy]}}
---
title: The United States declares as its third income opens, in time for its objectives
variant: europe1940
rules: [europe1940.politics.us_turn3]
exact_dice: true
position:
  board: empty
  power: US
  phase: purchase
  round: 3
steps:
  - skip_to: combat_move
    refused: europe1940.turn.peace_skips_combat
  - end_phase
  - end_phase:
    expect: {question: {kind: declare_war, power: US, options: {Germany: 1, Italy: 1}}, treasuries: {US: 35}}
  - note: 35 in hand, 35 for territory, and 20 and 5 for objectives.
    answer: Germany
    expect:
      enemies: {US: [Germany]}
      treasuries: {US: 95}
      log: United States declares war on Germany (unprovoked)
---
title: The third-turn declaration also lets the raiders at that turn's convoys
variant: europe1940
rules: [europe1940.politics.us_turn3]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  round: 3
  units: {sz101: {Germany: 1 submarine}}
steps:
  - end_phase
  - dice: 3 2
    answer: Germany, Italy
    expect: {enemies: {US: [Germany, Italy]}, treasuries: {US: 90}}
---
title: The second income brings no declaration
variant: europe1940
rules: [europe1940.politics.us_turn3]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  round: 2
steps:
  - end_phase:
    expect: {power: UK, enemies: {US: []}, treasuries: {US: 70}}
---
title: The United States may let its third turn pass and declare in a later combat move
variant: europe1940
rules: [europe1940.ruling.us_may_wait]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  round: 3
steps:
  - end_phase
  - answer: none
    expect: {enemies: {US: []}, treasuries: {US: 70}}
  - edit.turn: [US, noncombat_move, 4]
  - end_phase:
    expect: {power: UK, enemies: {US: []}}
  - edit.turn: [US, combat_move, 5]
  - declare_war: Germany
    expect: {enemies: {US: [Germany]}}
---
title: Neutral American ships stop only beside American land, but may pass anywhere
variant: europe1940
rules: [europe1940.politics.us_fleet_limit]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  units: {sz101: {US: "3 cruisers, 1 transport"}}
steps:
  - move: [1 cruiser, sz101, sz106]
    refused: europe1940.politics.us_fleet_limit
  - move: [1 cruiser, sz101, sz91]
    refused: europe1940.politics.us_fleet_limit
  - move: [1 transport, sz101, sz121]
  - move: [1 cruiser, sz101, sz64]
  - move: [1 cruiser, sz101, sz89]
  - edit.war: [US, Italy]
  - move: [1 cruiser, sz101, sz91]
    expect: {units: {sz121: {US: 1 transport}, sz64: {US: 1 cruiser}, sz91: {US: 1 cruiser}}}
---
title: Neutral American warships patrol Sea Zone 102, and transports do not
variant: europe1940
rules: [europe1940.politics.us_patrol]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  units: {sz101: {US: "1 cruiser, 1 submarine, 1 carrier, 1 transport"}}
steps:
  - move: [1 transport, sz101, sz102]
    refused: europe1940.politics.us_patrol
  - move: [1 submarine, sz101, sz103]
    refused: europe1940.politics.us_fleet_limit
  - move: ["1 cruiser, 1 submarine, 1 carrier", sz101, sz102]
  - move: [1 transport, sz101, sz89, sz102]
    expect: {units: {sz102: {US: "1 cruiser, 1 submarine, 1 carrier"}, sz89: {US: 1 transport}}}
