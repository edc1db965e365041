# Secession. Twelve dice stand for Ukraine, Georgia, Belorussia, Kazakhstan, Uzbekistan, the Baltic, Karelia,
# Bulgaria, Romania, East Germany, Hungary and Poland, in that order, less any state that does not roll.
# At war and paying 10, the Pact stays at morale 1 with no modifier for neglect.
title: At morale 2 nobody rolls
variant: coldwar1955
rules: [coldwar1955.secession.trigger]
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, Sweden]]
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 2]
  - manage: 10
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 2, "select count(*) from rolls": 0}}}
---
title: With no modifier a state leaves only on 12, as a neutral minor with its land and income (S1)
variant: coldwar1955
rules: [coldwar1955.secession.trigger, coldwar1955.secession.roll, coldwar1955.secession.new_minor]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  treasuries: {Pact: 10}
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - {dice: [11, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Crimea: Pact}}}
  - undo
  - dice: [12, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Crimea: Ukrainian SSR}}
  - expect:
      owners: {Western Ukraine: Ukrainian SSR, Eastern Ukraine: Ukrainian SSR}
      has: {Crimea: {Ukrainian SSR: 1 naval base}}
      treasuries: {Pact: 70}  # 99 - 9 - 20
      sql: {"select alignment from minors where minor = 'Ukrainian SSR'": strict neutral}
---
title: The states roll in the book's order, and not one that the Pact holds only in part
variant: coldwar1955
rules: [coldwar1955.secession.order, coldwar1955.secession.trigger]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  owners: {Omsk: China}
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect:
      sql:
        "select label from rolls":
          - Ukrainian SSR
          - Georgian SSR
          - Belorussian SSR
          - Uzbek SSR
          - Union of Baltic SSRs
          - Karelo-Finnish SSR
          - People's Republic of Bulgaria
          - Socialist Republic of Romania
          - German Democratic Republic
          - Hungarian Soviet Republic
          - Polish People's Republic
---
title: A neighbour that has just left adds 1 at once, and no more
variant: coldwar1955
rules:
  - coldwar1955.secession.order
  - coldwar1955.secession.mod_free_neighbour
  - coldwar1955.ruling.secession_counters
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - {dice: [12, 1, 10, 1, 11, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Belorussia: Pact}}}
  - undo
  - dice: [12, 1, 11, 1, 11, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Belorussia: Belorussian SSR}}
  - expect: {owners: {Uzbek S.S.R.: Pact}}
---
title: Each earlier survey in a row at morale 1 adds 1, and a recovery wipes the count
variant: coldwar1955
rules: [coldwar1955.secession.mod_low_morale, coldwar1955.ruling.secession_counters]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - {dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], play: {turns: 3, bots: null}}
  - skip_to: purchase
  - manage: 10
  - {dice: [1, 1, 10, 1, 1, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Belorussia: Pact}}}
  - undo
  - dice: [1, 1, 11, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Belorussia: Belorussian SSR}}
  - undo
  - {dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], play: {turns: 3, bots: null}}
  - skip_to: purchase
  - manage: 20
  - {play: {turns: 3, bots: null}, expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 2}}}
  - note: Back at 1, with one turn of neglect.
  - {dice: [1, 1, 10, 1, 1, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Belorussia: Pact}}}
  - undo
  - dice: [1, 1, 11, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Belorussia: Belorussian SSR}}
---
title: Each unpaid turn in a row adds 1, and any payment wipes the count
variant: coldwar1955
rules: [coldwar1955.secession.mod_neglect, coldwar1955.ruling.secession_counters]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  power: Pact
  phase: purchase
steps:
  - play: {turns: 6, bots: null}
  - note: Morale has gone from 4 to 2, and this is the third turn unpaid.
  - {dice: [1, 1, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Belorussia: Pact}}}
  - undo
  - dice: [1, 1, 9, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Belorussia: Belorussian SSR}}
  - undo
  - edit.morale: [Pact, 1]
  - skip_to: purchase
  - manage: 10
  - {dice: [1, 1, 11, 1, 1, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Belorussia: Pact}}}
  - undo
  - dice: [1, 1, 12, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Belorussia: Belorussian SSR}}
---
title: Each NATO territory on the border adds 1, once however many territories it touches
variant: coldwar1955
rules: [coldwar1955.secession.mod_nato_border, coldwar1955.ruling.secession_nato_territories]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - {dice: [1, 1, 1, 1, 1, 1, 1, 9, 1, 1, 1, 1], end_turn: null, expect: {owners: {Bulgaria: Pact}}}
  - undo
  - dice: [1, 1, 1, 1, 1, 1, 1, 10, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Bulgaria: People's Republic of Bulgaria}}
  - undo
  - note: West Germany touches both East Germany and Bavaria, and Denmark is the other.
  - {dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 9, 1, 1], end_turn: null, expect: {owners: {Bavaria: Pact}}}
  - undo
  - dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 10, 1, 1]
    end_turn:
    expect: {owners: {Bavaria: NATO}}
---
title: Three rounds of low morale and neglect (S2, S3)
variant: coldwar1955
rules:
  - coldwar1955.secession.mod_low_morale
  - coldwar1955.secession.mod_neglect
  - coldwar1955.secession.mod_nato_border
  - coldwar1955.secession.mod_recent
  - coldwar1955.secession.mod_free_neighbour
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - {dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], play: {turns: 3, bots: null}}
  - {dice: [12, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], play: {turns: 3, bots: null}}
  - note: Bulgaria has the +7 of S2, and +1 as Ukraine left last round.
  - {dice: [1, 1, 1, 1, 1, 1, 3, 1, 1, 1, 1], end_turn: null, expect: {owners: {Bulgaria: Pact}}}
  - undo
  - dice: [1, 1, 1, 1, 1, 1, 4, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Bulgaria: People's Republic of Bulgaria}}
  - undo
  - {dice: [1, 1, 1, 1, 1, 1, 4, 2, 1, 1, 1], end_turn: null, expect: {owners: {Romania: Pact}}}
  - undo
  - dice: [1, 1, 1, 1, 1, 1, 4, 3, 1, 1, 1]
    end_turn:
    expect: {owners: {Romania: Socialist Republic of Romania}}
---
title: A secession adds 2 next door and 1 elsewhere, in the next round only
variant: coldwar1955
rules: [coldwar1955.secession.mod_recent, coldwar1955.secession.mod_free_neighbour]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - {dice: [12, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], play: {turns: 3, bots: null}}
  - skip_to: purchase
  - manage: 10
  - note: Low morale adds 1 for both, and Belorussia has a free neighbour.
  - {dice: [1, 7, 1, 1, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Belorussia: Pact}}}
  - undo
  - dice: [1, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Belorussia: Belorussian SSR}}
  - undo
  - {dice: [1, 1, 1, 9, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Uzbek S.S.R.: Pact}}}
  - undo
  - dice: [1, 1, 1, 10, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Uzbek S.S.R.: Uzbek SSR}}
  - undo
  - {dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], play: {turns: 3, bots: null}}
  - skip_to: purchase
  - manage: 10
  - {dice: [1, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Belorussia: Pact}}}
  - undo
  - dice: [1, 9, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Belorussia: Belorussian SSR}}
---
title: A neighbour that went to NATO is not free
variant: coldwar1955
rules: [coldwar1955.secession.mod_free_neighbour]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - note: Poland gains 1 for NATO's East Germany on its border, and nothing else.
  - {dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 12, 1, 10], end_turn: null, expect: {owners: {East Poland: Pact}}}
  - undo
  - dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 12, 1, 11]
    end_turn:
    expect: {owners: {East Poland: Polish People's Republic}}
---
title: Each Pact city that NATO holds adds 1, but not Berlin nor one that China holds
variant: coldwar1955
rules: [coldwar1955.secession.mod_cities_lost]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  owners: {Leningrad: NATO, Crimea: NATO, East Germany: NATO, East Poland: China}
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - {dice: [1, 1, 1, 9, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Uzbek S.S.R.: Pact}}}
  - undo
  - dice: [1, 1, 1, 10, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Uzbek S.S.R.: Uzbek SSR}}
---
title: Moscow lost adds 2 and no more, whoever holds it
variant: coldwar1955
rules: [coldwar1955.secession.mod_moscow, coldwar1955.ruling.secession_counters]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  owners: {Moscow: NATO}
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - {dice: [1, 1, 9, 1, 1, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Belorussia: Pact}}}
  - undo
  - dice: [1, 1, 10, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Belorussia: Belorussian SSR}}
  - undo
  - edit.owner: [Moscow, China]
  - {dice: [1, 1, 9, 1, 1, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Belorussia: Pact}}}
  - undo
  - dice: [1, 1, 10, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Belorussia: Belorussian SSR}}
---
title: Having been NATO's adds 1, once for the state
variant: coldwar1955
rules: [coldwar1955.secession.mod_once_nato]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  owners: {Omsk: NATO, Western Kazakh S.S.R.: NATO}
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - edit.owner: [Omsk, Pact]
  - edit.owner: [Western Kazakh S.S.R., Pact]
  - {dice: [1, 1, 1, 10, 1, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Omsk: Pact}}}
  - undo
  - dice: [1, 1, 1, 11, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Omsk: Kazakh SSR}}
---
title: Each turn in which NATO attacked a territory takes 1 away
variant: coldwar1955
rules: [coldwar1955.secession.mod_nato_attacks, coldwar1955.ruling.secession_counters]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, NATO]]
  units: {Turkey: {NATO: 2 infantry}, Bulgaria: {Pact: 1 infantry}}
  power: NATO
  phase: combat_move
steps:
  - move: [1 infantry, Turkey, Bulgaria]
  - {dice: 6 1, play: {turns: 3, bots: null}}
  - skip_to: combat_move
  - move: [1 infantry, Turkey, Bulgaria]
  - {dice: 6 1, play: {turns: 2, bots: null}}
  - skip_to: purchase
  - edit.morale: [Pact, 1]
  - manage: 10
  - note: Two NATO neighbours, less two attacks.
  - {dice: [1, 1, 1, 1, 1, 1, 1, 11, 1, 1, 1, 1], end_turn: null, expect: {owners: {Bulgaria: Pact}}}
  - undo
  - dice: [1, 1, 1, 1, 1, 1, 1, 12, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Bulgaria: People's Republic of Bulgaria}}
---
title: The state with the Pact's last city stays
variant: coldwar1955
rules: [coldwar1955.secession.last_city]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  owners: {Moscow: China, Leningrad: China, Volgograd: China, East Germany: China, East Poland: China}
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - dice: [12, 1, 1, 12, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Crimea: Ukrainian SSR, Eastern Kazakh S.S.R.: Pact}}
---
title: Five units in each territory join the minor, and the others go to the nearest Pact land (S5)
variant: coldwar1955
rules: [coldwar1955.secession.units, coldwar1955.ruling.secession_units]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  units:
    West Poland: {Pact: "6 infantry, 2 tanks"}
    East Poland: {Pact: 3 infantry}
    Uzbek S.S.R.: {China: 1 infantry}
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - skip_to: noncombat_move
  - dice: [1, 1, 1, 1, 12, 1, 1, 1, 1, 1, 1, 12]
    end_phase:
    expect: {question: {kind: secession, power: Pact, space: West Poland, min: 5, max: 5}}
  - answer: 4 infantry, 1 tank
    expect: {question: {kind: withdraw, power: Pact, options: [Czechoslovakia, East Germany]}}
  - answer: East Germany
    expect:
      units:
        West Poland: {Polish People's Republic: "4 infantry, 1 tank"}
        East Poland: {Polish People's Republic: 3 infantry}
        East Germany: {Pact: "2 infantry, 1 tank"}
        Sinkiang: {China: 1 infantry}
      has: {East Poland: {Polish People's Republic: 1 minor complex}}
---
title: A state that is retaken rolls again, and starts afresh as a neutral at peace
variant: coldwar1955
rules: [coldwar1955.ruling.secession_units, coldwar1955.secession.new_minor]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  units: {Smolensk: {Pact: 1 infantry}}
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - {dice: [1, 1, 12, 1, 1, 1, 1, 1, 1, 1, 1, 1], play: {turns: 3, bots: null}}
  - skip_to: combat_move
  - declare_war: Belorussian SSR
  - move: [1 infantry, Smolensk, Belorussia]
  - dice: [1, 1, 12, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect:
      units: {Belorussia: {Belorussian SSR: 1 infantry}}
      sql: {"select alignment, len(wars) from minors where minor = 'Belorussian SSR'": [[strict neutral, 0]]}
---
title: East Germany passes to NATO, which may move five units in and five on
variant: coldwar1955
rules:
  - coldwar1955.secession.east_germany
  - coldwar1955.secession.nato_moves_in
  - coldwar1955.ruling.secession_germany
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  wars: [[Pact, Sweden]]
  units:
    East Germany: {Pact: 6 infantry}
    Bavaria: {Pact: 1 tank}
    West Germany: {NATO: "6 infantry, 1 tank"}
  treasuries: {Pact: 20, NATO: 0}
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - skip_to: noncombat_move
  - dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 10, 1, 1]
    end_phase:
    expect: {question: {kind: withdraw, power: Pact}}
  - answer: West Poland
    expect: {question: {kind: advance, power: NATO, space: West Germany, min: 0, max: 5}}
  - {answer: 6 infantry, refused: coldwar1955.secession.nato_moves_in}
  - {answer: "4 infantry, 1 tank", expect: {question: {kind: advance, space: East Germany, max: 5}}}
  - answer: 1 infantry, 1 tank
    expect:
      owners: {East Germany: NATO, Bavaria: NATO}
      units:
        West Germany: {NATO: 2 infantry}
        East Germany: {NATO: 3 infantry}
        Bavaria: {NATO: "1 infantry, 1 tank"}
        West Poland: {Pact: 6 infantry}
        Czechoslovakia: {Pact: 1 tank}
      treasuries: {NATO: 0, Pact: 83}  # 10 + 99 - 6 - 20, with no plunder
  - {end_turn: null, expect: {sql: {"select morale from powers where power = 'NATO'": 8}}}
---
title: NATO attacks Crimea on two turns and destroys Sevastopol, so Ukraine cannot leave (S4)
variant: coldwar1955
rules:
  - coldwar1955.secession.mod_nato_attacks
  - coldwar1955.secession.mod_city_razed
  - coldwar1955.ruling.secession_counters
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, NATO]]
  units: {Turkey: {NATO: 2 rocket artillery}}
  power: NATO
  phase: combat_move
steps:
  - note: Two weapons in one turn are one attack.
  - nuke: [2 rocket artillery, Turkey, Crimea]
  - play: {turns: 3, bots: null}
  - skip_to: combat_move
  - nuke: [1 rocket artillery, Turkey, Crimea]
  - skip_to: combat
  - answer: destroy
  - play: {turns: 2, bots: null}
  - skip_to: purchase
  - edit.morale: [Pact, 1]
  - manage: 10
  - dice: [12, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect:
      owners: {Crimea: Pact}
      sql: {"select leaves_on from autonomous_states where state = 'Ukrainian SSR'": 16}
---
title: A city that the Pact destroyed adds 2 in its own state only
variant: coldwar1955
rules: [coldwar1955.secession.mod_city_razed]
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, Sweden]]
  units: {Rostov: {Pact: 1 rocket artillery}}
  power: Pact
  phase: purchase
steps:
  - edit.morale: [Pact, 1]
  - manage: 10
  - skip_to: combat_move
  - nuke: [1 rocket artillery, Rostov, Crimea]
  - skip_to: combat
  - answer: destroy
  - {dice: [9, 1, 1, 1, 11, 1, 1, 1, 1, 1, 1, 1], end_turn: null, expect: {owners: {Crimea: Pact}}}
  - undo
  - dice: [10, 1, 1, 1, 11, 1, 1, 1, 1, 1, 1, 1]
    end_turn:
    expect: {owners: {Crimea: Ukrainian SSR}}
  - expect: {owners: {Uzbek S.S.R.: Pact}}
