# The three ways to win, and the clocks.
title: If everyone passes, NATO wins at the end of its fifth turn
variant: coldwar1955
rules:
  - coldwar1955.victory.check
  - coldwar1955.victory.nato_clock
  - coldwar1955.ruling.idle_victory
  - coldwar1955.ruling.clock_counting
options: {event_cards: false}
position: {board: empty}
steps:
  - {play: {turns: 13, bots: null}, expect: {round: 5, power: NATO, winner: null, sql: {"select rounds from clocks where power = 'NATO'": 4, "select rounds from clocks where power = 'Warsaw Pact'": 5}}}
  - end_turn:
    expect: {winner: NATO, round: 5, sql: {"select phase from events where kind = 'victory'": victory}}
---
title: NATO also needs its cities, and wins as soon as it has them
variant: coldwar1955
rules: [coldwar1955.victory.nato_cities]
options: {event_cards: false}
position: {board: empty, owners: {Hong Kong: Japan, Malaya: Japan}}
steps:
  - {play: {turns: 16, bots: null}, expect: {round: 6, winner: null}}
  - edit.owner: [Hong Kong, NATO]
  - {end_turn: null, expect: {winner: NATO}}
---
title: The Pact wins after eight rounds with all its land
variant: coldwar1955
rules: [coldwar1955.victory.pact, coldwar1955.victory.check]
options: {event_cards: false}
position: {board: empty, owners: {Hong Kong: Japan}}
steps:
  - {play: {turns: 21, bots: null}, expect: {round: 8, power: Pact, winner: null, sql: {"select rounds from clocks where power = 'Warsaw Pact'": 7}}}
  - {end_turn: null, expect: {winner: Warsaw Pact}}
---
title: The clocks' lengths can be set
variant: coldwar1955
rules: [coldwar1955.ruling.idle_victory]
options: {event_cards: false}
overrides: {thresholds: {pact_clock: 2}}
position: {board: empty}
steps:
  - {play: {turns: 3, bots: null}, expect: {winner: null}}
  - {end_turn: null, expect: {winner: Warsaw Pact}}
---
title: With the option, only a war between majors starts the clocks
variant: coldwar1955
rules: [coldwar1955.ruling.idle_victory]
options: {event_cards: false, clocks_start_at_war: true}
position: {board: empty, wars: [[NATO, Iraq]]}
steps:
  - {play: {turns: 6, bots: null}, expect: {sql: {"select rounds from clocks where power = 'NATO'": 0, "select rounds from clocks where power = 'Warsaw Pact'": 0}}}
  - skip_to: combat_move
  - declare_war: NATO
  - {play: {turns: 3, bots: null}, expect: {sql: {"select rounds from clocks where power = 'NATO'": 1, "select rounds from clocks where power = 'Warsaw Pact'": 1}}}
---
title: Land lost however briefly restarts the Pact's count, and retaking it restarts NATO's
variant: coldwar1955
rules:
  - coldwar1955.victory.pact
  - coldwar1955.victory.nato_clock
  - coldwar1955.ruling.clock_counting
  - coldwar1955.ruling.nato_clock_events
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, NATO]]
  units: {Turkey: {NATO: 1 infantry}, Romania: {Pact: 1 infantry}}
  power: NATO
  phase: combat_move
steps:
  - edit.clock: [Pact, 7]
  - edit.clock: [NATO, 3]
  - move: [1 infantry, Turkey, Bulgaria]
  - end_turn
  - edit.clear: Bulgaria
  - {end_turn: null, expect: {sql: {"select rounds from clocks where power = 'NATO'": 4}}}
  - skip_to: combat_move
  - move: [1 infantry, Romania, Bulgaria]
  - {play: {turns: 2, bots: null}, expect: {winner: null, owners: {Bulgaria: Pact}, sql: {"select rounds from clocks where power = 'Warsaw Pact'": 0, "select rounds from clocks where power = 'NATO'": 0}}}
  - {play: {turns: 3, bots: null}, expect: {sql: {"select rounds from clocks where power = 'Warsaw Pact'": 1, "select rounds from clocks where power = 'NATO'": 1}}}
---
title: Land that was never the Pact's can be lost freely
variant: coldwar1955
rules: [coldwar1955.victory.pact]
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, NATO]]
  owners: {Greece: Pact}
  units: {Turkey: {NATO: 1 infantry}}
  power: NATO
  phase: combat_move
steps:
  - edit.clock: [Pact, 7]
  - move: [1 infantry, Turkey, Greece]
  - {play: {turns: 3, bots: null}, expect: {owners: {Greece: NATO}, winner: Warsaw Pact}}
---
title: A seceded state holds the Pact at 0 until a whole round after its return, and leaves NATO's count alone
variant: coldwar1955
rules:
  - coldwar1955.ruling.pact_originals
  - coldwar1955.ruling.clock_counting
  - coldwar1955.ruling.nato_clock_events
options: {event_cards: false}
exact_dice: true
position: {board: empty, units: {Smolensk: {Pact: 1 infantry}}, power: Pact, phase: purchase}
steps:
  - edit.morale: [Pact, 1]
  - edit.clock: [Pact, 7]
  - edit.clock: [NATO, 1]
  - {dice: [1, 1, 12, 1, 1, 1, 1, 1, 1, 1, 1, 1], play: {turns: 3, bots: null}, expect: {winner: null, sql: {"select rounds from clocks where power = 'Warsaw Pact'": 0, "select rounds from clocks where power = 'NATO'": 2}}}
  - edit.morale: [Pact, 10]
  - {play: {turns: 3, bots: null}, expect: {sql: {"select rounds from clocks where power = 'Warsaw Pact'": 0}}}
  - skip_to: combat_move
  - declare_war: Belorussian SSR
  - move: [1 infantry, Smolensk, Belorussia]
  - {play: {turns: 3, bots: null}, expect: {owners: {Belorussia: Pact}, sql: {"select rounds from clocks where power = 'Warsaw Pact'": 0}}}
  - {end_turn: null, expect: {sql: {"select rounds from clocks where power = 'Warsaw Pact'": 1}}}
---
title: A neutral that NATO's own declaration turns communist restarts NATO's count
variant: coldwar1955
rules: [coldwar1955.victory.nato_clock, coldwar1955.ruling.nato_clock_events]
options: {event_cards: false}
position: {board: empty, power: NATO, phase: combat_move}
steps:
  - edit.clock: [NATO, 4]
  - declare_war: Iran
  - {end_turn: null, expect: {winner: null, sql: {"select rounds from clocks where power = 'NATO'": 0}}}
---
title: So does a political conquest, even of a Pro-Communist minor
variant: coldwar1955
rules: [coldwar1955.ruling.nato_clock_events]
options: {event_cards: false}
position: {board: empty, power: Pact, phase: purchase}
steps:
  - edit.clock: [NATO, 4]
  - court: [North Korea, 6]
  - {play: {turns: 2, bots: null}, expect: {owners: {North Korea: Pact}, winner: null, sql: {"select rounds from clocks where power = 'NATO'": 0}}}
---
title: China wins in its own turn once every city is the Pact's or its own
variant: coldwar1955
rules: [coldwar1955.victory.china, coldwar1955.victory.check, coldwar1955.ruling.communist_power]
options: {event_cards: false}
position:
  board: empty
  owners:
    Eastern United States: China
    Northeastern United States: China
    Western United States: China
    Hong Kong: China
    New South Wales: China
    Japan: China
    New Delhi: China
    France: Pact
    Italy: Pact
    United Kingdom: Pact
    Stockholm: Pact
  power: China
  phase: purchase
steps:
  - note: Cairo is neutral, and then Pro-Communist.
  - {play: {turns: 3, bots: null}, expect: {winner: null}}
  - edit.alignment: [Egypt, Pro-Communist]
  - {end_turn: null, expect: {winner: null}}
  - edit.owner: [Egypt, Pact]
  - {play: {turns: 2, bots: null}, expect: {power: China, winner: null}}
  - {end_turn: null, expect: {winner: China}}
---
title: A destroyed city drops out of NATO's condition
variant: coldwar1955
rules: [coldwar1955.victory.nato_cities, coldwar1955.ruling.destroyed_cities]
options: {event_cards: false}
position:
  board: empty
  wars: [[NATO, Pact]]
  owners: {Italy: Pact}
  units: {Northern Italy: {NATO: 1 rocket artillery}}
  power: NATO
  phase: combat_move
steps:
  - edit.clock: [NATO, 4]
  - edit.morale: [NATO, 10]
  - nuke: [1 rocket artillery, Northern Italy, Italy]
  - skip_to: combat
  - answer: spare
  - {end_turn: null, expect: {winner: null}}
  - undo
  - undo
  - answer: destroy
  - {end_turn: null, expect: {winner: NATO}}
---
title: China wins when the last free city is destroyed, by anyone
variant: coldwar1955
rules: [coldwar1955.victory.china]
options: {event_cards: false}
position:
  board: empty
  wars: [[Pact, NATO]]
  owners:
    Eastern United States: China
    Northeastern United States: China
    Western United States: China
    Hong Kong: China
    New South Wales: China
    Japan: China
    New Delhi: China
    France: China
    United Kingdom: China
    Stockholm: China
    Egypt: China
    Northern Italy: Pact
  units: {Northern Italy: {Pact: 1 rocket artillery}}
  power: Pact
  phase: combat_move
steps:
  - nuke: [1 rocket artillery, Northern Italy, Italy]
  - skip_to: combat
  - answer: destroy
  - {play: {turns: 2, bots: null}, expect: {power: China, winner: null}}
  - {end_turn: null, expect: {winner: China}}
