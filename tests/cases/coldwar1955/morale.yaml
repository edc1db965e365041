# Morale, territory management and their effect on income. A survey gives +1, and +1 more at peace.
title: Morale opens at 4 and 6, and China has none and no survey
variant: coldwar1955
rules: [coldwar1955.setup.morale, coldwar1955.morale.survey]
options: {event_cards: false}
position: {board: empty, power: China, phase: noncombat_move, treasuries: {China: 0}}
steps:
  - expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 4, "select morale from powers where power = 'NATO'": 6, "select morale from powers where power = 'China'": null}}
  - end_turn:
    expect:
      treasuries: {China: 28}
      sql:
        "select morale from powers where power = 'Warsaw Pact'": 4
        "select morale from powers where power = 'NATO'": 6
        "select morale from powers where power = 'China'": null
        "select count(*) from events where kind = 'phase' and phase = 'morale'": 0
---
title: The Pact at peace pays nothing (M1)
variant: coldwar1955
rules:
  - coldwar1955.morale.base_gain
  - coldwar1955.morale.peace
  - coldwar1955.morale.pact_management
  - coldwar1955.income.morale
options: {event_cards: false}
position: {board: empty, power: Pact, phase: purchase, treasuries: {Pact: 80}}
steps:
  - end_turn:
    expect:
      treasuries: {Pact: 174}  # 80 + 99 - 5
      sql: {"select morale from powers where power = 'Warsaw Pact'": 4, "select morale from powers where power = 'NATO'": 6}
---
title: Each payment has its own effect on morale, and so on income (M2)
variant: coldwar1955
rules:
  - coldwar1955.purchase.management
  - coldwar1955.morale.pact_management
  - coldwar1955.income.morale
  - coldwar1955.ruling.management_amounts
options: {event_cards: false}
position: {board: empty, power: Pact, phase: purchase, treasuries: {Pact: 80}}
steps:
  - {manage: 10, expect: {treasuries: {Pact: 70}, sql: {"select morale from powers where power = 'Warsaw Pact'": 4}}}
  - {end_turn: null, expect: {treasuries: {Pact: 169}, sql: {"select morale from powers where power = 'Warsaw Pact'": 5}}}
  - undo
  - undo
  - manage: 20
  - {end_turn: null, expect: {treasuries: {Pact: 164}, sql: {"select morale from powers where power = 'Warsaw Pact'": 6}}}
  - undo
  - undo
  - manage: 40
  - {end_turn: null, expect: {treasuries: {Pact: 149}, sql: {"select morale from powers where power = 'Warsaw Pact'": 7}}}
  - undo
  - undo
  - manage: 60
  - {end_turn: null, expect: {treasuries: {Pact: 134}, sql: {"select morale from powers where power = 'Warsaw Pact'": 8}}}
  - undo
  - undo
  - manage: 80
  - {end_turn: null, expect: {treasuries: {Pact: 119}, sql: {"select morale from powers where power = 'Warsaw Pact'": 9}}}
  - play: {turns: 2, bots: null}
  - note: Last turn's payment does not count again.
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 9}}}
---
title: Only the Pact pays, once a turn, one of the listed sums that it can afford
variant: coldwar1955
rules: [coldwar1955.purchase.management, coldwar1955.ruling.management_amounts]
options: {event_cards: false}
position: {board: empty, power: Pact, phase: purchase, treasuries: {Pact: 79}}
steps:
  - {manage: 30, refused: coldwar1955.ruling.management_amounts}
  - {manage: 80, refused: coldwar1955.purchase.management}
  - manage: 20
  - {manage: 20, refused: coldwar1955.purchase.management, expect: {treasuries: {Pact: 59}}}
  - end_turn
  - skip_to: purchase
  - {manage: 20, refused: coldwar1955.purchase.management, expect: {power: NATO}}
---
title: NATO at peace rises to 10 and no further (M3)
variant: coldwar1955
rules:
  - coldwar1955.morale.base_gain
  - coldwar1955.morale.peace
  - coldwar1955.morale.bounds
  - coldwar1955.income.morale
options: {event_cards: false}
position: {board: empty, power: NATO, phase: purchase, treasuries: {NATO: 0}}
steps:
  - {end_turn: null, expect: {treasuries: {NATO: 139}, sql: {"select morale from powers where power = 'NATO'": 8}}}
  - {play: {turns: 3, bots: null}, expect: {treasuries: {NATO: 288}, sql: {"select morale from powers where power = 'NATO'": 10}}}
  - {play: {turns: 3, bots: null}, expect: {treasuries: {NATO: 437}, sql: {"select morale from powers where power = 'NATO'": 10}}}
---
title: An unprovoked declaration costs NATO a point and its peace (M4)
variant: coldwar1955
rules: [coldwar1955.morale.nato_unprovoked, coldwar1955.morale.peace, coldwar1955.ruling.unprovoked_penalty]
options: {event_cards: false}
position: {board: empty, power: NATO, phase: combat_move, treasuries: {NATO: 0}}
steps:
  - declare_war: North Korea
  - {end_turn: null, expect: {treasuries: {NATO: 129}, sql: {"select morale from powers where power = 'NATO'": 6}}}
---
title: Every unprovoked declaration counts, at the price that the option sets, and a provoked one is free
variant: coldwar1955
rules:
  - coldwar1955.morale.nato_unprovoked
  - coldwar1955.ruling.unprovoked_penalty
  - coldwar1955.ruling.morale_arithmetic
options: {event_cards: false, unprovoked_penalty: 2}
position: {board: empty, power: Pact, phase: combat_move}
steps:
  - declare_war: Japan
  - end_turn
  - skip_to: combat_move
  - declare_war: [Pact, Iraq, Mongolia]
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'NATO'": 3}}}  # 6 + 1 - 2 - 2
---
title: South Vietnam's wars and declarations are not NATO's
variant: coldwar1955
rules: [coldwar1955.ruling.unprovoked_penalty, coldwar1955.ruling.morale_scope]
options: {event_cards: false}
position: {board: empty, power: NATO, phase: combat_move}
steps:
  - declare_war: {targets: [Cambodia], by: South Vietnam}
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'NATO'": 8}}}
---
title: A war that began and ended on another power's turn costs the point for peace, once
variant: coldwar1955
rules: [coldwar1955.morale.peace, coldwar1955.morale.survey]
options: {event_cards: false}
position: {board: empty, power: Pact, phase: combat_move}
steps:
  - edit.morale: [NATO, 4]
  - declare_war: NATO
  - offer_peace: NATO
  - answer: accept
  - {play: {turns: 2, bots: null}, expect: {sql: {"select morale from powers where power = 'NATO'": 5}}}
  - {play: {turns: 3, bots: null}, expect: {sql: {"select morale from powers where power = 'NATO'": 7}}}
---
title: A war that outlasted the last turn costs the point for peace, though it has ended since
variant: coldwar1955
rules: [coldwar1955.morale.peace]
options: {event_cards: false}
position: {board: empty, wars: [[NATO, China]], power: NATO, phase: purchase}
steps:
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'NATO'": 7}}}
  - skip_to: purchase
  - offer_peace: NATO
  - answer: accept
  - {play: {turns: 3, bots: null}, expect: {sql: {"select morale from powers where power = 'NATO'": 8}}}
  - {play: {turns: 3, bots: null}, expect: {sql: {"select morale from powers where power = 'NATO'": 10}}}
---
title: Unprovoked wars cost one more point from their third round on
variant: coldwar1955
rules:
  - coldwar1955.morale.nato_long_war
  - coldwar1955.ruling.morale_scope
  - coldwar1955.ruling.morale_arithmetic
options: {event_cards: false}
position: {board: empty, power: NATO, phase: combat_move}
steps:
  - declare_war: [Iraq, Mongolia]
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'NATO'": 5}}}
  - {play: {turns: 6, bots: null}, expect: {round: 3, sql: {"select morale from powers where power = 'NATO'": 7}}}
  - {play: {turns: 3, bots: null}, expect: {round: 4, sql: {"select morale from powers where power = 'NATO'": 7}}}
  - {play: {turns: 3, bots: null}, expect: {sql: {"select morale from powers where power = 'NATO'": 7}}}
---
title: A provoked war may go on for any time
variant: coldwar1955
rules: [coldwar1955.morale.nato_long_war]
options: {event_cards: false}
position: {board: empty, power: Pact, phase: combat_move}
steps:
  - declare_war: Japan
  - end_turn
  - skip_to: combat_move
  - declare_war: Pact
  - {play: {turns: 10, bots: null}, expect: {round: 4, power: China, sql: {"select morale from powers where power = 'NATO'": 10}}}
---
title: The Pact wipes out and overruns a Pro-NATO minor, and is then at peace (M7)
variant: coldwar1955
rules:
  - coldwar1955.morale.enemy_army_gone
  - coldwar1955.morale.enemy_land_gone
  - coldwar1955.morale.pact_minor_army_gone
  - coldwar1955.morale.pact_minor_land_gone
  - coldwar1955.income.morale
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, Pakistan]]
  owners: {Afghanistan: Pact}
  units: {Afghanistan: {Pact: 2 tanks}, Pakistan: {Pakistan: 1 infantry}}
  treasuries: {Pact: 20}
  power: Pact
  phase: purchase
steps:
  - manage: 20
  - skip_to: combat_move
  - move: [2 tanks, Afghanistan, Pakistan]
  - dice: 1 1 6
    end_turn:
    expect:
      owners: {Pakistan: Pact}
      treasuries: {Pact: 122}  # 99 + 1 for Afghanistan + 2 + 20
      sql: {"select morale from powers where power = 'Warsaw Pact'": 9}
  - play: {turns: 2, bots: null}
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 9}}}  # +1 +1 -2
---
title: An army destroyed counts without its land, and only once
variant: coldwar1955
rules: [coldwar1955.morale.enemy_army_gone, coldwar1955.morale.pact_minor_army_gone]
options: {event_cards: false}
position: {board: empty, wars: [[Pact, Pakistan]], power: Pact, phase: purchase}
steps:
  - manage: 20
  - edit.clear: Pakistan
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 7}}}
  - play: {turns: 2, bots: null}
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 6}}}
---
title: Land overrun counts without its army, and NATO earns no further point
variant: coldwar1955
rules: [coldwar1955.morale.enemy_land_gone, coldwar1955.morale.enemy_army_gone]
options: {event_cards: false}
position:
  board: empty
  wars: [[NATO, Iraq]]
  units: {Turkey: {NATO: 1 infantry}, Iraq: null, Mongolia: null}
  power: NATO
  phase: combat_move
steps:
  - move: [1 infantry, Turkey, Iraq]
  - {end_turn: null, expect: {owners: {Iraq: NATO}, sql: {"select morale from powers where power = 'NATO'": 8}}}
---
title: Part of an enemy's land or army earns nothing
variant: coldwar1955
rules: [coldwar1955.morale.enemy_land_gone, coldwar1955.morale.enemy_army_gone]
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, Finland]]
  units: {Karelia: {Pact: 2 tanks}, Finland: {Finland: 1 infantry}, Lapland: {Finland: 1 infantry}}
  power: Pact
  phase: combat_move
steps:
  - move: [2 tanks, Karelia, Finland]
  - {dice: 1 1 6, end_turn: null, expect: {owners: {Finland: Pact}, sql: {"select morale from powers where power = 'Warsaw Pact'": 3}}}
---
title: A war begun this turn earns only the Pact's point for a Pro-NATO army
variant: coldwar1955
rules:
  - coldwar1955.morale.enemy_army_gone
  - coldwar1955.morale.enemy_land_gone
  - coldwar1955.morale.pact_minor_army_gone
  - coldwar1955.morale.pact_minor_land_gone
options: {event_cards: false}
position:
  board: empty
  owners: {Afghanistan: Pact}
  units: {Afghanistan: {Pact: 2 tanks}, Pakistan: {Pakistan: 1 infantry}}
  power: Pact
  phase: combat_move
steps:
  - declare_war: Pakistan
  - move: [2 tanks, Afghanistan, Pakistan]
  - {dice: 1 1 6, end_turn: null, expect: {owners: {Pakistan: Pact}, sql: {"select morale from powers where power = 'Warsaw Pact'": 4}}}  # +1 +1 -2
---
title: A neutral that the Pact drove to NATO earns no further points
variant: coldwar1955
rules: [coldwar1955.morale.pact_minor_army_gone, coldwar1955.morale.pact_minor_land_gone]
options: {event_cards: false}
position: {board: empty, units: {Georgia: {Pact: 2 tanks}, Iran: {Iran: 1 infantry}}, power: Pact, phase: combat_move}
steps:
  - declare_war: Iran
  - {play: {turns: 3, bots: null}, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 3}}}
  - skip_to: combat_move
  - move: [2 tanks, Georgia, Iran]
  - {dice: 1 1 6, end_turn: null, expect: {owners: {Iran: Pact}, sql: {"select morale from powers where power = 'Warsaw Pact'": 4}}}  # +1 +1 +1 -2
---
title: Each city captured counts, but cities lost count once, at the loser's own survey
variant: coldwar1955
rules:
  - coldwar1955.morale.city_captured
  - coldwar1955.morale.city_lost
  - coldwar1955.morale.survey
  - coldwar1955.ruling.morale_arithmetic
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, NATO]]
  owners: {Northern Italy: Pact, Low Countries: Pact}
  units: {Northern Italy: {Pact: 1 infantry}, Low Countries: {Pact: 1 infantry}}
  power: Pact
  phase: combat_move
steps:
  - move: [1 infantry, Northern Italy, Italy]
  - move: [1 infantry, Low Countries, France]
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 5, "select morale from powers where power = 'NATO'": 6}}}  # 4 + 1 + 2 - 2
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 5, "select morale from powers where power = 'NATO'": 6}}}  # 6 + 1 - 1
  - {play: {turns: 3, bots: null}, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 4, "select morale from powers where power = 'NATO'": 7}}}
---
title: With the option, each city lost counts
variant: coldwar1955
rules: [coldwar1955.ruling.morale_arithmetic, coldwar1955.morale.city_lost]
options: {event_cards: false, morale_counts_per_event: true}
position:
  board: empty
  wars: [[Pact, NATO]]
  owners: {Northern Italy: Pact, Low Countries: Pact}
  units: {Northern Italy: {Pact: 1 infantry}, Low Countries: {Pact: 1 infantry}}
  power: Pact
  phase: combat_move
steps:
  - move: [1 infantry, Northern Italy, Italy]
  - move: [1 infantry, Low Countries, France]
  - {play: {turns: 2, bots: null}, expect: {sql: {"select morale from powers where power = 'NATO'": 5}}}
---
title: A capital is worth 2 to each side and no more, and so is its recapture
variant: coldwar1955
rules:
  - coldwar1955.morale.capital_captured
  - coldwar1955.morale.capital_lost
  - coldwar1955.ruling.morale_arithmetic
  - coldwar1955.ruling.morale_scope
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, NATO]]
  owners: {Smolensk: NATO}
  units: {Smolensk: {NATO: 1 infantry}, Gorky: {Pact: 1 infantry}}
  power: NATO
  phase: combat_move
steps:
  - edit.morale: [Pact, 8]
  - move: [1 infantry, Smolensk, Moscow]
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'NATO'": 9, "select morale from powers where power = 'Warsaw Pact'": 8}}}
  - edit.clear: [Moscow, NATO]
  - end_turn
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 5}}}  # 8 + 1 - 2 - 2
  - undo
  - skip_to: combat_move
  - move: [1 infantry, Gorky, Moscow]
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 7}}}
---
title: The Pact loses Moscow and hits the bottom of the track (M8)
variant: coldwar1955
rules: [coldwar1955.morale.bounds, coldwar1955.morale.capital_lost, coldwar1955.income.morale]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, NATO]]
  owners: {Smolensk: NATO, Urals: NATO, Gorky: NATO, Yakutsk: NATO}  # 99 - 2 - 4 - 3 - 1, and 9 for Moscow
  units: {Smolensk: {NATO: 1 infantry}}
  power: NATO
  phase: combat_move
steps:
  - edit.morale: [Pact, 3]
  - move: [1 infantry, Smolensk, Moscow]
  - play: {turns: 2, bots: null}
  - {dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {production: {Pact: 80}, treasuries: {Pact: 60}, sql: {"select morale from powers where power = 'Warsaw Pact'": 1}}}
---
title: Gains and losses are added up before the track limits them
variant: coldwar1955
rules: [coldwar1955.ruling.morale_arithmetic, coldwar1955.morale.bounds]
options: {event_cards: false}
position: {board: empty, power: Pact, phase: purchase}
steps:
  - edit.morale: [Pact, 10]
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 10}}}  # +1 +1 -2, where limiting each in turn would give 8
---
title: A city won by political conquest is not captured
variant: coldwar1955
rules: [coldwar1955.ruling.morale_scope]
options: {event_cards: false}
position:
  board: empty
  owners: {Kashmir: Pact}
  treasuries: {Pact: 200}
  power: Pact
  phase: purchase
steps:
  - court: [New Delhi, 6]
  - {end_turn: null, expect: {owners: {New Delhi: Pact}, sql: {"select morale from powers where power = 'Warsaw Pact'": 4}}}
---
title: Nuclear attacks in a long unprovoked war bring NATO to a ceasefire, which China refuses (M5)
variant: coldwar1955
rules: [coldwar1955.morale.nato_nuclear, coldwar1955.morale.nato_salted, coldwar1955.morale.nato_long_war]
options: {event_cards: false}
position:
  board: empty
  technologies: {NATO: [salted nuclear weapon]}
  units: {Hong Kong: {NATO: 3 rocket artillery}}
  power: NATO
  phase: combat_move
steps:
  - declare_war: China
  - play: {turns: 9, bots: null}
  - skip_to: combat_move
  - edit.morale: [NATO, 6]
  - edit.treasury: [NATO, 0]
  - edit.stockpile: [NATO, salted, 1]
  - nuke: [2 rocket artillery, Hong Kong, Kwangtung]
  - nuke: [1 rocket artillery, Hong Kong, Kwangtung, salted]
  - skip_to: noncombat_move
  - {end_phase: null, expect: {round: 4, question: ceasefire}}
  - {answer: refuse, expect: {treasuries: {NATO: 109}, sql: {"select morale from powers where power = 'NATO'": 2}}}
---
title: Nuclear attacks cost NATO nothing in a provoked war
variant: coldwar1955
rules: [coldwar1955.morale.nato_nuclear, coldwar1955.morale.nato_salted]
options: {event_cards: false}
position:
  board: empty
  wars: [[NATO, China]]
  technologies: {NATO: [salted nuclear weapon]}
  units: {Hong Kong: {NATO: 2 rocket artillery}}
  power: NATO
  phase: combat_move
steps:
  - edit.stockpile: [NATO, salted, 1]
  - nuke: [1 rocket artillery, Hong Kong, Kwangtung]
  - nuke: [1 rocket artillery, Hong Kong, Kwangtung, salted]
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'NATO'": 7}}}
---
title: The Pact's attack on NATO's land costs neither of them anything
variant: coldwar1955
rules:
  - coldwar1955.ruling.morale_scope
  - coldwar1955.morale.pact_nuclear_home
  - coldwar1955.morale.nato_nuclear_home
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, NATO]]
  units: {Bulgaria: {Pact: 1 rocket artillery}}
  power: Pact
  phase: combat_move
steps:
  - nuke: [1 rocket artillery, Bulgaria, Turkey]
  - {play: {turns: 2, bots: null}, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 3, "select morale from powers where power = 'NATO'": 7}}}
---
title: Each attack on its own original land costs NATO 3, even if the enemy holds it
variant: coldwar1955
rules: [coldwar1955.morale.nato_nuclear_home]
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, NATO]]
  owners: {Greece: Pact}
  units: {Turkey: {NATO: 2 rocket artillery}}
  power: NATO
  phase: combat_move
steps:
  - edit.morale: [NATO, 10]
  - nuke: [2 rocket artillery, Turkey, Greece]
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'NATO'": 5}}}
---
title: Each attack on its own original land costs the Pact 1
variant: coldwar1955
rules: [coldwar1955.morale.pact_nuclear_home]
options: {event_cards: false}
position: {board: empty, units: {Kursk: {Pact: 2 rocket artillery}}, power: Pact, phase: combat_move}
steps:
  - nuke: [2 rocket artillery, Kursk, Rostov]
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 2}}}  # 4 + 1 + 1 - 2 - 2
---
title: NATO destroys Rome, and its enemy takes heart
variant: coldwar1955
rules:
  - coldwar1955.morale.nato_razed_own_city
  - coldwar1955.morale.own_city_destroyed
  - coldwar1955.morale.enemy_city_destroyed
  - coldwar1955.ruling.morale_arithmetic
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, NATO]]
  units: {Northern Italy: {NATO: 1 rocket artillery}}
  power: NATO
  phase: combat_move
steps:
  - edit.morale: [NATO, 10]
  - nuke: [1 rocket artillery, Northern Italy, Italy]
  - skip_to: combat
  - answer: destroy
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'NATO'": 2}}}  # +1 -3 -5 -1
  - {play: {turns: 2, bots: null}, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 4}}}  # +1 +1 -2
---
title: The Pact destroys two of its cities, which is nothing to a NATO at peace with it
variant: coldwar1955
rules:
  - coldwar1955.morale.pact_razed_own_city
  - coldwar1955.morale.own_city_destroyed
  - coldwar1955.morale.enemy_city_destroyed
options: {event_cards: false}
position: {board: empty, units: {Rostov: {Pact: 2 rocket artillery}}, power: Pact, phase: purchase}
steps:
  - edit.morale: [Pact, 10]
  - manage: 20
  - skip_to: combat_move
  - nuke: [1 rocket artillery, Rostov, Crimea]
  - nuke: [1 rocket artillery, Rostov, Volgograd]
  - skip_to: combat
  - answer: destroy
  - answer: destroy
  - {play: {turns: 2, bots: null}, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 3, "select morale from powers where power = 'NATO'": 8}}}  # +1 +1 -2 -6 -1
---
title: An enemy's city destroyed is a point won and lost, and its ruins are worth none
variant: coldwar1955
rules:
  - coldwar1955.morale.enemy_city_destroyed
  - coldwar1955.morale.own_city_destroyed
  - coldwar1955.morale.pact_razed_own_city
  - coldwar1955.ruling.destroyed_cities
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, NATO]]
  owners: {Northern Italy: Pact}
  units: {Northern Italy: {Pact: "1 rocket artillery, 4 infantry"}}
  power: Pact
  phase: combat_move
steps:
  - nuke: [1 rocket artillery, Northern Italy, Italy]
  - skip_to: combat
  - answer: destroy
  - {play: {turns: 3, bots: null}, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 4, "select morale from powers where power = 'NATO'": 6}}}
  - skip_to: combat_move
  - move: [4 infantry, Northern Italy, Italy]
  - {play: {turns: 2, bots: null}, expect: {owners: {Italy: Pact}, sql: {"select morale from powers where power = 'Warsaw Pact'": 3, "select morale from powers where power = 'NATO'": 7}}}
