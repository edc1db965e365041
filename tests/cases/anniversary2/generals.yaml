title: Each power starts with its leader in its capital, and China with none
variant: anniversary2
rules: [anniversary2.general.setup]
exact_dice: true
steps:
  - expect:
      sql:
        select power, space, leader from generals:
          - [Germany, Germany, true]
          - [Soviet Union, Russia, true]
          - [Japan, Japan, true]
          - [United Kingdom, United Kingdom, true]
          - [Italy, Italy, true]
          - [United States, Eastern United States, true]
---
title: A general sails with a tank, lands, and attacks on 1
variant: anniversary2
rules: [anniversary2.general.as_infantry]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: "1 general, 1 tank"}, sz5: {Germany: 1 transport}, Baltic States: {USSR: 1 inf}}
steps:
  - move: [1 general, Germany, East Poland]
    refused: true
  - land: ["1 general, 1 tank", Germany, Baltic States]
  - note: The general misses on 2 and then hits on 1.
    dice: 2 6 6  1 6 6
    end_phase:
    expect: {owners: {Baltic States: Germany}, has: {Baltic States: {Germany: "1 general [leader], 1 tank"}}}
---
title: A general defends on 2, and artillery supports it
variant: anniversary2
rules: [anniversary2.general.as_infantry]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "1 general, 1 artillery"}, East Poland: {USSR: 1 general}}
steps:
  - move: ["1 general, 1 artillery", Poland, East Poland]
  - dice: 2 6 2
    end_phase:
    expect: {units: {East Poland: {Germany: 1 general}}}
---
title: New generals appear only at the capital's complex, three at most
variant: anniversary2
rules: [anniversary2.general.production, anniversary2.general.limit_capital, anniversary2.ruling.general_limits]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  units: {Russia: {USSR: 2 generals}}
steps:
  - buy: 3 generals
    refused: true
  - buy: 2 generals
  - skip_to: mobilize
  - place: [1 general, Caucasus]
    refused: anniversary2.general.production
  - place: [2 generals, Russia]
    refused: anniversary2.general.limit_capital
  - note: By default one is placed, and the other waits.
    end_turn:
    expect: {units: {Russia: {USSR: 3 generals}, Caucasus: null, Karelia: null}}
---
title: Only one general takes the field, on foot or aboard
variant: anniversary2
rules: [anniversary2.general.limit_field, anniversary2.ruling.general_limits]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Germany: {Germany: 3 generals}, sz5: {Germany: 1 transport}}
steps:
  - move: [2 generals, Germany, Poland]
    refused: anniversary2.general.limit_field
  - move: [1 general, Germany, sz5]
  - move: [1 general, Germany, Poland]
    refused: anniversary2.general.limit_field
    expect: {has: {Germany: {Germany: "1 general [leader]"}}}
---
title: A fourth general cannot walk into the capital
variant: anniversary2
rules: [anniversary2.general.limit_capital]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Germany: {Germany: 3 generals}, Poland: {Germany: 1 general}}
steps:
  - move: [1 general, Poland, Germany]
    refused: anniversary2.general.limit_capital
---
title: A retreat may leave two generals in the field, and each can still move
variant: anniversary2
rules: [anniversary2.ruling.general_limits]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Germany: {Germany: 1 general}, Poland: {Germany: 1 general}, Finland: {Germany: 1 general}}
steps:
  - move: [1 general, Finland, Norway]
  - move: [1 general, Germany, France]
    refused: anniversary2.general.limit_field
---
title: A general falls after everything else, however dear
variant: anniversary2
rules: [anniversary2.general.last_casualty]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 2 tanks}, East Poland: {USSR: "1 general, 1 tank, 1 fighter"}}
steps:
  - move: [2 tanks, Poland, East Poland]
  - dice: 1 6 6 6 6
    end_phase:
    expect: {question: {kind: casualties, default: {tank: 1}}}
  - answer: 1 general
    refused: anniversary2.general.last_casualty
  - answer: 1 fighter
    expect: {units: {East Poland: {Germany: 2 tanks, USSR: "1 general, 1 tank"}}}
---
title: A general borrows no more units than it has, if the ally agrees
variant: anniversary2
rules: [anniversary2.general.command, anniversary2.general.command_size, anniversary2.ruling.general_command]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Libya: {Germany: "1 general, 2 artillery", Italy: "4 inf, 1 general"}
    Morocco: {Italy: 1 tank}
    Egypt: {UK: 1 inf}
steps:
  - joint_attack: ["1 general, 2 artillery", 4 inf, Libya, Egypt]
    refused: anniversary2.general.command_size
  - joint_attack: [1 artillery, 1 inf, Libya, Egypt]
    refused: anniversary2.ruling.general_command
  - joint_attack: [1 general, 1 general, Libya, Egypt]
    refused: anniversary2.ruling.general_command
  - joint_attack: [1 general, 1 tank, Libya, Egypt]
    refused: true
  - joint_attack: ["1 general, 2 artillery", 2 inf, Libya, Egypt]
    expect: {question: {kind: lend, power: Italy}}
  - answer: refuse
    expect: {units: {Egypt: {UK: 1 inf}}}
  - joint_attack: ["1 general, 2 artillery", 2 inf, Libya, Egypt]
  - answer: lend
  - move: [1 inf, Libya, Egypt]
    refused: true
  - note: The German artillery supports the general, and not the Italians, whose 2s miss.
    dice: 2 2 6 6 6  1
    end_phase:
    expect: {question: {kind: casualties, power: Germany}}
  - answer: 1 inf
  - dice: 6 2 6 6  6
    answer: press on
    expect: {owners: {Egypt: Germany}, units: {Egypt: {Germany: "1 general, 2 artillery", Italy: 1 inf}}}
---
title: Lent aircraft use their own technology, and the mover lands them
variant: anniversary2
rules: [anniversary2.ruling.general_command]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Italy: [jets]}
  units: {Libya: {Germany: 1 general, Italy: 1 fighter}, Egypt: {UK: 1 inf}, sz15: {UK: 1 transport}}
steps:
  - joint_attack: [1 general, 1 fighter, Libya, Egypt]
  - answer: lend
  - move: [1 fighter, Egypt, sz15]
    refused: anniversary2.ruling.general_command
  - dice: 6 4 6
    end_phase:
  - move: [1 fighter, Egypt, Italy]
    expect: {owners: {Egypt: Germany}, units: {Italy: {Italy: 1 fighter}}}
---
title: The general's own aircraft cannot fly on and leave it outnumbered
variant: anniversary2
rules: [anniversary2.general.command_size]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Libya: {Germany: "1 general, 1 fighter", Italy: 2 inf}, Egypt: {UK: 1 inf}, sz15: {UK: 1 transport}}
steps:
  - joint_attack: ["1 general, 1 fighter", 2 inf, Libya, Egypt]
  - answer: lend
  - move: [1 fighter, Egypt, sz15]
  - end_phase:
    refused: anniversary2.general.command_size
---
title: Lent units sit out their owner's next attack, and the general never commands again
variant: anniversary2
rules: [anniversary2.general.command_once, anniversary2.general.command_spent, anniversary2.ruling.general_spent]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Libya: {Germany: 1 general, Italy: 1 tank}}
steps:
  - joint_attack: [1 general, 1 tank, Libya, Egypt]
  - answer: lend
  - end_turn:
  - edit.turn: [Italy, combat_move]
  - move: [1 tank, Egypt, Trans-Jordan]
    refused: anniversary2.general.command_spent
  - skip_to: noncombat_move
  - move: {units: 1 tank, source: Egypt, target: Egypt, via: Libya}
  - end_turn:
  - edit.turn: [Germany, combat_move]
  - joint_attack: [1 general, 1 tank, Egypt, Trans-Jordan]
    refused: anniversary2.general.command_once
  - edit.turn: [Italy, combat_move]
  - move: [1 tank, Egypt, Trans-Jordan]
    expect: {has: {Trans-Jordan: {Italy: 1 tank}, Egypt: {Germany: "1 general [has commanded]"}}}
---
title: "Worked example 10: a general withdraws from Belorussia, and is recalled for good"
variant: anniversary2
rules: [anniversary2.general.withdraw, anniversary2.general.recall, anniversary2.ruling.general_recall]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {East Poland: Germany}
  units: {East Poland: {Germany: 2 tanks}, Belorussia: {USSR: "3 inf, 1 general"}, Russia: {USSR: 3 generals}}
steps:
  - move: [2 tanks, East Poland, Belorussia]
  - dice: 1 6  6 6 6 6
    end_phase:
    expect: {question: retreat}
  - answer: press on
    expect: {question: {kind: withdraw, power: USSR, default: stand}}
  - answer: Archangel
    expect:
      phase: noncombat_move
      owners: {Belorussia: Germany}
      units: {Archangel: {USSR: 2 inf}, Russia: {USSR: 4 generals}}
  - end_turn:
  - skip_to: noncombat_move
  - move: ["1 general [recalled]", Russia, Archangel]
    refused: anniversary2.general.recall
  - move: [1 general, Russia, Archangel]
    expect: {has: {Russia: {USSR: "1 general [recalled]"}}}
---
title: A withdrawal can come after any round, avoids other battles, and leaves allies and guns
variant: anniversary2
rules: [anniversary2.general.withdraw, anniversary2.ruling.general_withdraw]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: 2 tanks}
    East Poland: {USSR: "1 general, 1 fighter, 1 aa gun", UK: 1 inf}
    Baltic States: {USSR: 1 inf}
steps:
  - move: [1 tank, Poland, East Poland]
  - move: [1 tank, Poland, Baltic States]
  - end_phase:
  - dice: 6 6 6 6
    answer: East Poland
  - answer: press on
  - dice: 6 6 6 6
    answer: stand
  - answer: press on
    expect:
      question:
        kind: withdraw
        options: [stand, withdraw to Belorussia, withdraw to Eastern Ukraine, withdraw to Ukraine]
  - dice: 6 6
    answer: withdraw to Ukraine
    expect:
      question: {kind: retreat, space: East Poland}
      units:
        Ukraine: {USSR: "1 general, 1 fighter"}
        East Poland: {Germany: 1 tank, USSR: 1 aa gun, UK: 1 inf}
---
title: By option, the chance to withdraw passes with the first round
variant: anniversary2
rules: [anniversary2.ruling.general_withdraw]
exact_dice: true
options: {withdraw_first_round_only: true}
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 tank}, East Poland: {USSR: 1 general}}
steps:
  - move: [1 tank, Poland, East Poland]
  - dice: 6 6
    end_phase:
  - answer: press on
  - dice: 6 6
    answer: stand
  - dice: 6 6
    answer: press on
    expect: {question: retreat}
---
title: An attacking general prevents the withdrawal
variant: anniversary2
rules: [anniversary2.general.withdraw_cancelled]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 general}, East Poland: {USSR: 1 general}}
steps:
  - move: [1 general, Poland, East Poland]
  - dice: 6 6
    end_phase:
  - dice: 6 6
    answer: press on
    expect: {question: retreat}
---
title: A general aboard withdraws the fleet with its fighters, but not into a hostile zone
variant: anniversary2
rules: [anniversary2.general.withdraw, anniversary2.general.recall, anniversary2.ruling.general_withdraw]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    sz53: {Japan: 1 cruiser}
    sz56: {US: "1 carrier, 1 fighter, 1 transport, 1 general"}
    sz55: {Italy: 1 destroyer}
    sz57: {Italy: 1 submarine}
steps:
  - move: [1 cruiser, sz53, sz56]
  - dice: 6 6 6
    end_phase:
  - answer: press on
    expect:
      question:
        kind: withdraw
        options: [stand, withdraw to Sea Zone 53, withdraw to Sea Zone 54, withdraw to Sea Zone 57, withdraw to Sea Zone 65]
  - answer: sz54
    expect:
      units: {sz54: {US: "1 carrier, 1 fighter, 1 transport"}, Eastern US: {US: 1 general}}
      has: {sz54: {US: "1 carrier [1 fighter]"}}
---
title: Without its capital a recalled general waits where it is, and cannot withdraw again
variant: anniversary2
rules: [anniversary2.ruling.general_recall]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Russia: Japan}
  units: {Poland: {Germany: 1 tank}, East Poland: {USSR: 1 general}}
steps:
  - move: [1 tank, Poland, East Poland]
  - dice: 6 6
    end_phase:
  - answer: press on
  - answer: Belorussia
    expect: {units: {Belorussia: {USSR: 1 general}, Russia: null}}
  - edit.turn: [USSR, noncombat_move]
  - move: [1 general, Belorussia, Archangel]
    refused: anniversary2.general.recall
  - edit.turn: [Germany, combat_move]
  - move: [1 tank, East Poland, Belorussia]
  - dice: 6 6
    end_phase:
  - dice: 6 6
    answer: press on
    expect: {question: retreat}
  - answer: retreat
  - edit.owner: [Russia, USSR]
  - edit.turn: [Japan, noncombat_move]
    expect: {units: {Belorussia: null, Russia: {USSR: 1 general}}}
---
title: After losing two generals in defence, a power buys but waits one turn to place
variant: anniversary2
rules: [anniversary2.general.loss_defending, anniversary2.ruling.general_held_units, anniversary2.ruling.general_death]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 2 tanks}, East Poland: {USSR: 2 generals}}
steps:
  - move: [2 tanks, Poland, East Poland]
  - dice: 1 1 6 6
    end_turn:
  - skip_to: purchase
  - buy: 2 inf, 1 complex
  - skip_to: mobilize
  - place: [1 inf, Russia]
    refused: anniversary2.general.loss_defending
  - place: [1 complex, Archangel]
    refused: anniversary2.general.loss_defending
  - note: 30 less 21, and 29 for its territories and 5 for Archangel. Nothing is refunded.
    end_turn:
    expect: {units: {Russia: null, Caucasus: null}, treasuries: {USSR: 43}}
  - edit.turn: [USSR, mobilize]
  - place: [2 inf, Russia]
    expect: {units: {Russia: {USSR: 2 inf}}}
---
title: After losing a general in attack, a power places nothing that turn
variant: anniversary2
rules: [anniversary2.general.loss_attacking]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {Poland: {Germany: 1 general}, East Poland: {USSR: 1 inf}}
steps:
  - buy: 1 tank
  - end_phase:
  - move: [1 general, Poland, East Poland]
  - dice: 6 1
    skip_to: mobilize
  - place: [1 tank, Germany]
    refused: anniversary2.general.loss_attacking
  - end_turn:
    expect: {units: {Germany: null}}
  - edit.turn: [Germany, mobilize]
  - place: [1 tank, Germany]
---
title: A general that drowns is mourned, and China still gets its infantry
variant: anniversary2
rules: [anniversary2.ruling.general_death]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  units: {sz12: {Italy: 1 cruiser}, sz11: {US: "1 transport, 1 general"}}
steps:
  - move: [1 cruiser, sz12, sz11]
  - end_turn:
  - skip_to: purchase
  - buy: 1 inf
  - end_turn:
    expect:
      power: Germany
      sql: {"select power, sum(count)::int from units where unit = 'infantry' and power in ('China', 'United States') group by 1": [[China, 3]]}
---
title: A general removed by an edit is not mourned
variant: anniversary2
rules: [anniversary2.ruling.general_death]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {Germany: {Germany: 1 general}}
steps:
  - edit.remove: [1 general, Germany]
  - buy: 1 tank
  - end_turn:
    expect: {units: {Germany: {Germany: 1 tank}}}
---
title: A leader lost in attack bans two turns, and a general must be bought to succeed it
variant: anniversary2
rules: [anniversary2.general.loss_leader, anniversary2.ruling.leader_loss]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Poland: USSR}
  units: {Germany: {Germany: 1 general}, Poland: {USSR: 1 inf}}
steps:
  - move: [1 general, Germany, Poland]
  - dice: 6 1
    end_phase:
    expect: {sql: {"select banned_now, banned_next_turn from mourning where power = 'Germany'": [[true, true]]}}
  - end_turn:
  - edit.turn: [Germany, purchase]
  - buy: 1 tank
    refused: anniversary2.general.loss_leader
  - end_turn:
  - note: The duty outlasts a turn in which nothing was bought.
    edit.turn: [Germany, purchase]
  - buy: 1 tank
    refused: anniversary2.general.loss_leader
  - buy: 1 general, 1 tank
  - buy: 1 inf
  - end_turn:
    expect: {has: {Germany: {Germany: "1 general [leader], 1 tank, 1 inf"}}}
---
title: By option, a leader lost in attack bans only the next turn
variant: anniversary2
rules: [anniversary2.general.loss_leader, anniversary2.ruling.leader_loss]
exact_dice: true
options: {leader_bans_next_turn_only: true}
position:
  board: empty
  power: Germany
  phase: purchase
  owners: {Poland: USSR}
  units: {Germany: {Germany: 1 general}, Poland: {USSR: 1 inf}}
steps:
  - buy: 1 tank
  - end_phase:
  - move: [1 general, Germany, Poland]
  - dice: 6 1
    end_turn:
    expect: {units: {Germany: {Germany: 1 tank}}}
  - edit.turn: [Germany, purchase]
  - buy: 1 general
  - skip_to: mobilize
  - place: [1 general, Germany]
    refused: anniversary2.general.loss_leader
---
title: The duty to buy a general is waived with three in the capital, or no complex there
variant: anniversary2
rules: [anniversary2.ruling.leader_loss]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {Germany: {Germany: 3 generals}}
steps:
  - edit.mourning: {power: Germany, banned: false, must_buy: true}
  - buy: 1 tank
  - edit.remove: [1 general, Germany]
  - buy: 1 tank
    refused: anniversary2.general.loss_leader
  - edit.remove: [1 complex, Germany]
  - buy: 1 tank
---
title: A fleet that withdraws past a hostile gun is fired at, and a general who drowns is mourned
variant: anniversary2
rules: [anniversary2.ruling.general_death]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz5: {Germany: 1 cruiser, USSR: "1 transport, 1 general, 1 destroyer"}}
  add: {Norway: {Germany: 1 anti-ship gun}}
steps:
  - dice: 6 6
    end_phase:
  - dice: 1 1
    answer: sz6
    expect:
      units: {sz6: null, Russia: null}
      sql: {select power from mourning where banned_next_turn: Soviet Union}
---
title: A leader is still the leader after a parachute drop
variant: anniversary2
rules: [anniversary2.general.as_infantry]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {Germany: [paratroopers]}
  units: {Germany: {Germany: "1 general, 1 bomber"}}
steps:
  - airlift: [1 general, Germany, Baltic States]
  - skip_to: noncombat_move
    expect: {owners: {Baltic States: Germany}, has: {Baltic States: {Germany: "1 general [leader]"}}}
