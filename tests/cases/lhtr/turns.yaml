title: Five powers move in order, and one that passes every phase still collects its own income
variant: lhtr
rules: [lhtr.game.turn_order, lhtr.game.optional_phases, lhtr.game.separate_powers, lhtr.income.collect]
exact_dice: true
steps:
  - expect: {round: 1, power: USSR}
  - skip_to: combat_move
  - move: [1 infantry, Persia, Caucasus]
    refused: lhtr.game.separate_powers
  - end_turn:
    expect: {power: Germany, treasuries: {USSR: 48, Germany: 40, UK: 30}}
  - end_turn:
    expect: {power: UK, treasuries: {Germany: 80}}
  - end_turn:
    expect: {power: Japan, treasuries: {UK: 60}}
  - end_turn:
    expect: {round: 1, power: US, treasuries: {Japan: 60}}
  - end_turn:
    expect: {round: 2, power: USSR, treasuries: {US: 84, USSR: 48}}
---
title: The phases come in a fixed order, and each takes only its own orders
variant: lhtr
rules: [lhtr.game.phases]
exact_dice: true
position:
  board: empty
  power: USSR
  units: {Russia: {USSR: "1 infantry, 1 tank"}, West Russia: {Germany: 1 infantry}}
steps:
  - expect: {phase: research}
  - end_phase:
    expect: {phase: purchase}
  - research: [rockets, 1]
    refused: lhtr.game.phases
  - move: [1 tank, Russia, West Russia]
    refused: lhtr.game.phases
  - buy: 1 infantry
  - end_phase:
    expect: {phase: combat_move}
  - buy: 1 infantry
    refused: lhtr.game.phases
  - move: [1 tank, Russia, West Russia]
  - dice: 6  6
    end_phase:
    expect: {phase: combat}
  - answer: retreat to Russia
    expect: {phase: noncombat_move}
  - place: [1 infantry, Russia]
    refused: lhtr.game.phases
  - end_phase:
    expect: {phase: mobilize, treasuries: {USSR: 21}}
  - move: [1 infantry, Russia, Archangel]
    refused: lhtr.game.phases
  - end_phase:
    expect: {power: Germany, treasuries: {USSR: 45}}
---
title: Allies cannot attack each other, and share spaces without a battle
variant: lhtr
rules: [lhtr.game.sides, lhtr.space.sharing]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  units:
    Caucasus: {USSR: "1 infantry, 1 tank"}
    Persia: {UK: 1 infantry}
    sz2: {USSR: 1 destroyer}
    sz1: {UK: 1 destroyer, US: 1 destroyer}
steps:
  - expect:
      enemies:
        USSR: [Germany, Japan]
        UK: [Germany, Japan]
        US: [Germany, Japan]
        Japan: [USSR, UK, US]
        Germany: [USSR, UK, US]
  - move: [1 infantry, Caucasus, Persia]
    refused: lhtr.move.must_end_hostile
  - move: [1 destroyer, sz2, sz1]
    refused: lhtr.move.must_end_hostile
  - end_phase
  - move: [1 tank, Caucasus, Ukraine]
    refused: lhtr.noncombat.land
  - move: [1 infantry, Caucasus, Persia]
  - move: [1 destroyer, sz2, sz1]
  - end_turn:
    expect:
      owners: {Persia: UK}
      units:
        Persia: {UK: 1 infantry, USSR: 1 infantry}
        sz1: {USSR: 1 destroyer, UK: 1 destroyer, US: 1 destroyer}
---
title: A power cannot pay with an ally's money
variant: lhtr
rules: [lhtr.income.no_transfers]
exact_dice: true
position:
  board: empty
  power: USSR
steps:
  - research: {technology: rockets, dice: 1, shares: {UK: 5}}
    refused: lhtr.purchase.pay
  - end_phase
  - buy: {units: 1 infantry, economy: UK}
    refused: lhtr.purchase.pay
    expect: {treasuries: {USSR: 24, UK: 30}}
---
title: Income includes this turn's gains, and unspent cash is kept
variant: lhtr
rules: [lhtr.income.collect, lhtr.purchase.pay, lhtr.capture.production]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  units: {Caucasus: {USSR: 1 infantry}}
steps:
  - buy: 5 tanks
    refused: lhtr.purchase.pay
  - buy: 1 battleship
    expect: {treasuries: {USSR: 0}}
  - undo
  - buy: 1 bomber, 1 artillery
    expect: {treasuries: {USSR: 5}}
  - buy: 2 infantry
    refused: lhtr.purchase.pay
  - skip_to: combat_move
  - move: [1 infantry, Caucasus, Ukraine]
  - end_turn:
    expect: {production: {USSR: 27, Germany: 37}, treasuries: {USSR: 32, Germany: 40}}
---
title: Bought units wait off the board until they are placed
variant: lhtr
rules: [lhtr.purchase.held_off_board]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
steps:
  - buy: 2 tanks
    expect: {units: {Russia: null}}
  - skip_to: combat_move
  - move: [1 tank, Russia, West Russia]
    refused: lhtr.order.units_present
  - skip_to: noncombat_move
    expect: {units: {Russia: null, Caucasus: null}}
  - skip_to: mobilize
  - place: [3 tanks, Russia]
    refused: lhtr.purchase.held_off_board
  - place: [2 tanks, Russia]
    expect: {units: {Russia: {USSR: 2 tanks}}}
