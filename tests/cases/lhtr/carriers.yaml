title: A fighter may fly its whole range to a sea battle that a carrier can reach afterwards
variant: lhtr
rules:
  - lhtr.air.full_range_to_sea
  - lhtr.air.best_case_proof
  - lhtr.air.reserved_carrier
  - lhtr.air.carrier_promise
  - lhtr.noncombat.carrier_duty
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Japan: {Japan: 1 fighter}
    sz51: {Japan: 1 carrier}
    sz55: {US: 1 transport}
    sz45: {US: 1 transport}
steps:
  - move: [1 fighter, Japan, sz55]
  - move: [1 carrier, sz51, sz45]
    refused: lhtr.air.reserved_carrier
  - dice: 3  6
    end_phase:
  - move: [1 carrier, sz51, sz50]
    refused: lhtr.noncombat.carrier_duty
  - end_turn:
    expect: {has: {sz55: {Japan: "1 carrier [carrying 1 fighter]"}}}
---
title: A carrier is released from its promise when the fighter is lost
variant: lhtr
rules: [lhtr.air.carrier_promise]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {Japan: {Japan: 1 fighter}, sz51: {Japan: 1 carrier}, sz55: {US: 1 transport}}
steps:
  - move: [1 fighter, Japan, sz55]
  - dice: 3  1
    end_phase:
  - move: [1 carrier, sz51, sz50]
  - end_turn:
    expect: {units: {sz50: {Japan: 1 carrier}, sz55: null}}
---
title: The landing plan may count on a blocker being sunk, but only if it is attacked by something that can hit
variant: lhtr
rules: [lhtr.air.best_case_proof, lhtr.air.no_suicide, lhtr.noncombat.crash]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Japan: {Japan: 1 fighter}
    sz51: {Japan: "1 carrier, 1 transport, 1 submarine"}
    sz55: {US: 1 transport}
    sz52: {US: 1 battleship}
steps:
  - move: [1 fighter, Japan, sz55]
  - end_phase:
    refused: lhtr.air.no_suicide
  - move: [1 transport, sz51, sz52]
  - end_phase:
    refused: lhtr.air.no_suicide
  - undo
  - move: [1 submarine, sz51, sz52]
  - end_phase
  - dice: 3  6  6  4
    answer: sz55
    expect: {units: {sz52: {US: 1 battleship}, sz55: {Japan: 1 fighter}}}
  - end_turn:
    expect: {units: {sz55: null, sz51: {Japan: "1 carrier, 1 transport"}}}
---
title: The landing plan may not count on a carrier's retreat
variant: lhtr
rules: [lhtr.air.best_case_proof]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Japan: {Japan: 1 fighter}
    sz52: {Japan: 1 carrier, US: 1 submarine}
    sz56: {US: 1 transport}
    sz55: {US: 1 transport}
steps:
  - move: [1 fighter, Japan, sz55]
  - end_phase:
    refused: lhtr.air.no_suicide
  - move: [1 carrier, sz52, sz55]
  - dice: 6  3  6
    end_phase:
    expect: {units: {sz55: {Japan: "1 carrier, 1 fighter"}}}
---
title: One carrier cannot be promised to two zones, nor to three fighters
variant: lhtr
rules: [lhtr.air.no_suicide, lhtr.carrier.capacity]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Japan: {Japan: 4 fighters}
    sz51: {Japan: 1 carrier}
    sz55: {US: 1 transport}
    sz53: {US: 1 transport}
steps:
  - move: [3 fighters, Japan, sz55]
    refused: lhtr.air.no_suicide
  - move: [1 fighter, Japan, sz55]
  - move: [1 fighter, Japan, sz53]
    refused: lhtr.air.no_suicide
  - move: [1 fighter, Japan, sz55]
    expect: {units: {sz55: {Japan: 2 fighters, US: 1 transport}}}
---
title: Two carriers are sent where both flights are saved, though one could reach either
variant: lhtr
rules: [lhtr.air.no_suicide, lhtr.air.carrier_promise, lhtr.noncombat.carrier_duty]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Japan: {Japan: 4 fighters}
    sz51: {Japan: 1 carrier}
    sz63: {Japan: 1 carrier}
    sz55: {US: 1 transport}
    sz53: {US: 1 transport}
steps:
  - move: [2 fighters, Japan, sz55]
  - move: [2 fighters, Japan, sz53]
  - end_phase
  - dice: 1 1  6  1 1  6
    answer: sz55
  - move: [1 carrier, sz51, sz55]
    refused: lhtr.noncombat.carrier_duty
  - end_turn:
    expect: {units: {sz55: {Japan: "1 carrier, 2 fighters"}, sz53: {Japan: "1 carrier, 2 fighters"}}}
---
title: When too few carriers can sail, as many fighters as possible must be saved
variant: lhtr
rules: [lhtr.ruling.carrier_duty_conflict, lhtr.noncombat.crash]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    Japan: {Japan: 3 fighters}
    sz51: {Japan: 1 carrier}
    sz63: {Japan: "1 carrier, 1 submarine"}
    sz55: {US: 1 transport}
    sz53: {US: 1 transport}
    sz56: {US: 1 transport}
    sz64: {US: 1 transport}
steps:
  - move: [1 fighter, Japan, sz55]
  - move: [2 fighters, Japan, sz53]
  - move: [1 submarine, sz63, sz64]
  - end_phase
  - dice: 6  1
    answer: sz64
  - dice: 1  6  1 1  6
    answer: sz55
  - move: [1 carrier, sz51, sz55]
    refused: lhtr.noncombat.carrier_duty
  - end_turn:
    expect: {units: {sz55: null, sz53: {Japan: "1 carrier, 2 fighters"}}}
---
title: A carrier takes two fighters of any ally, and no bomber
variant: lhtr
rules: [lhtr.carrier.capacity, lhtr.noncombat.landing_carrier, lhtr.space.sharing]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {United Kingdom: {UK: "2 fighters, 1 bomber"}, sz8: {US: "1 carrier, 1 fighter"}}
steps:
  - move: [1 bomber, United Kingdom, sz8]
    refused: lhtr.noncombat.landing_carrier
  - move: [2 fighters, United Kingdom, sz8]
    refused: lhtr.noncombat.carrier_duty
  - move: [1 fighter, United Kingdom, sz2]
    refused: lhtr.noncombat.carrier_duty
  - move: [1 fighter, United Kingdom, sz8]
  - end_turn:
    expect: {has: {sz8: {US: "1 carrier [carrying 2 fighters]", UK: 1 fighter}}}
---
title: Fighters take off before their carrier sails, and gain no range from it
variant: lhtr
rules: [lhtr.carrier.launch_first, lhtr.ruling.own_fighter_cargo]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    sz60: {Japan: "1 carrier, 2 fighters"}
    sz52: {US: 1 transport}
    Western United States: {US: 1 infantry}
steps:
  - move: [1 carrier, sz60, sz52]
    expect: {units: {sz60: {Japan: 2 fighters}, sz52: {Japan: 1 carrier, US: 1 transport}}}
  - move: [1 fighter, sz60, Western United States]
    refused: lhtr.air.no_suicide
  - dice: 6  1
    end_phase:
    expect: {units: {sz52: {US: 1 transport}, sz60: {Japan: 2 fighters}}}
  - move: [2 fighters, sz60, Japan]
    expect: {units: {Japan: {Japan: 2 fighters}}}
---
title: An ally's fighter on an attacking carrier is cargo, and sinks with it
variant: lhtr
rules: [lhtr.carrier.guest_cargo, lhtr.combat.no_joint_attack]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz8: {UK: 1 carrier, US: 1 fighter}, sz7: {Germany: 1 destroyer}}
steps:
  - move: [1 carrier, sz8, sz7]
    expect: {units: {sz8: null}}
  - dice: 2  3
    end_phase:
    expect: {units: {sz7: {Germany: 1 destroyer}}, phase: noncombat_move}
---
title: A fighter uses an ally's carrier in its own turn, when the carrier cannot move
variant: lhtr
rules: [lhtr.carrier.guest_own_turn]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz8: {US: 1 carrier, UK: 1 fighter}, sz7: {Germany: 1 transport}}
steps:
  - move: [1 carrier, sz8, sz7]
    refused: lhtr.game.separate_powers
  - move: [1 fighter, sz8, sz7]
  - dice: 3  6
    end_phase:
  - move: [1 carrier, sz8, sz7]
    refused: lhtr.game.separate_powers
  - move: [1 fighter, sz7, sz8]
  - end_turn
  - end_turn
  - skip_to: noncombat_move
  - move: [1 fighter, sz8, United Kingdom]
    refused: lhtr.game.separate_powers
  - move: [1 carrier, sz8, sz1]
    expect: {units: {sz1: {US: 1 carrier, UK: 1 fighter}}}
---
title: A landing ends the move of both the fighter and the carrier
variant: lhtr
rules: [lhtr.carrier.land_at_end]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {United Kingdom: {UK: 1 fighter}, sz8: {UK: 1 carrier}}
steps:
  - move: [1 carrier, sz8, sz9]
  - move: [1 fighter, United Kingdom, sz9]
  - move: [1 carrier, sz9, sz10]
    refused: lhtr.noncombat.carrier_duty
  - move: [1 fighter, sz9, Eastern Canada]
    refused: lhtr.noncombat.who
  - end_turn:
    expect: {has: {sz9: {UK: "1 carrier [carrying 1 fighter]"}}}
---
title: Fighters on an attacked carrier, an ally's too, fire and can be lost
variant: lhtr
rules: [lhtr.carrier.defending_fighters]
options: {objections: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz7: {Germany: 3 destroyers}, sz8: {UK: "1 carrier, 1 fighter", US: 1 fighter}}
steps:
  - move: [3 destroyers, sz7, sz8]
  - dice: 3 6 6
    end_phase:
  - dice: 6  4 4
    answer: 1 fighter [US]
    expect: {units: {sz8: {Germany: 1 destroyer, UK: "1 carrier, 1 fighter"}}}
---
title: Fighters whose carrier sank land one space away after the last battle, where it is still friendly
variant: lhtr
rules:
  - lhtr.carrier.stranded_defenders
  - lhtr.carrier.stranded_timing
  - lhtr.ruling.stranded_landing
  - lhtr.sub.sea_targets_only
  - lhtr.carrier.defending_fighters
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz3: {Germany: 1 submarine}
    sz4: {UK: "1 carrier, 2 fighters"}
    Eastern Europe: {Germany: 1 tank}
    Karelia: {USSR: 1 infantry}
steps:
  - move: [1 submarine, sz3, sz4]
  - move: [1 tank, Eastern Europe, Karelia]
  - end_phase
  - dice: 2  4 6  3  6
    answer: sz4
    expect:
      phase: noncombat_move
      owners: {Karelia: Germany}
      units: {sz4: null, Archangel: {UK: 2 fighters}}
---
title: Stranded fighters choose among a deck in their zone, a deck next door and the coast
variant: lhtr
rules: [lhtr.carrier.stranded_defenders, lhtr.carrier.stranded_timing]
options: {objections: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz7: {Germany: 1 submarine}
    sz8: {UK: "1 carrier, 2 fighters", US: "1 carrier, 1 fighter"}
    sz1: {US: 1 carrier}
    sz10: {US: 1 carrier}
steps:
  - move: [1 submarine, sz7, sz8]
  - dice: 2
    end_phase:
  - dice: 3  6 6 6
    answer: 1 carrier [UK]
    expect:
      phase: combat
      question: {kind: stranded, power: UK, options: [Sea Zone 8, United Kingdom, Sea Zone 1]}
  - answer: sz8
    expect: {question: {kind: stranded, options: [United Kingdom, Sea Zone 1]}}
  - answer: sz1
    expect:
      phase: noncombat_move
      units: {sz8: {US: "1 carrier, 1 fighter", UK: 1 fighter}, sz1: {US: 1 carrier, UK: 1 fighter}}
---
title: With one deck place for two stranded fighters, the defenders pick which is lost
variant: lhtr
rules: [lhtr.ruling.stranded_landing, lhtr.carrier.stranded_defenders]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz12: {Germany: 1 submarine}
    sz11: {UK: "1 carrier, 1 fighter", US: 1 fighter}
    sz18: {US: "1 carrier, 1 fighter"}
steps:
  - move: [1 submarine, sz12, sz11]
  - dice: 2  4 6
    end_phase:
    expect: {question: stranded_order}
  - answer: 1 fighter [US]
    expect: {units: {sz11: null, sz18: {US: "1 carrier, 2 fighters"}}}
---
title: A fighter that stays with its carrier among enemies attacks, and keeps its whole range
variant: lhtr
rules: [lhtr.ruling.fighter_in_contested_zone]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz52: {Japan: "1 carrier, 1 fighter", US: 1 transport}}
steps:
  - dice: 6  3  6
    end_phase:
    expect: {has: {sz52: {Japan: "1 fighter [4 left]", US: 0 transports}}}
  - move: [1 fighter, sz52, Borneo]
    expect: {units: {Borneo: {Japan: 1 fighter}}}
---
title: Fighters may wait for a carrier bought this turn, which must then be placed under them
variant: lhtr
rules: [lhtr.noncombat.landing_new_carrier, lhtr.ruling.waiting_fighters, lhtr.ruling.new_carrier_hostile]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  treasuries: {UK: 60}
  units: {United Kingdom: {UK: 3 fighters}, sz7: {Germany: 1 submarine}}
steps:
  - buy: 1 carrier, 1 fighter, 8 infantry
  - skip_to: noncombat_move
  - move: [1 fighter, United Kingdom, sz1]
    refused: lhtr.noncombat.carrier_duty
  - move: [3 fighters, United Kingdom, sz7]
    refused: lhtr.noncombat.carrier_duty
  - move: [2 fighters, United Kingdom, sz7]
  - end_phase:
    expect: {units: {sz7: {UK: 2 fighters, Germany: 1 submarine}}}
  - place: [1 carrier, sz2]
    refused: lhtr.ruling.waiting_fighters
  - place: [8 infantry, United Kingdom]
    refused: lhtr.ruling.waiting_fighters
  - place: ["1 carrier, 1 fighter", sz7]
    refused: lhtr.mobilize.fighters
  - place: [7 infantry, United Kingdom]
  - end_turn:
    expect: {units: {sz7: {UK: "1 carrier, 2 fighters", Germany: 1 submarine}}}
---
title: A carrier bought this turn can justify a full-range flight to a sea battle
variant: lhtr
rules: [lhtr.air.full_range_to_sea, lhtr.noncombat.landing_new_carrier]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  units: {Russia: {UK: 1 fighter}, sz2: {Germany: 1 transport}}
steps:
  - skip_to: combat_move
  - move: [1 fighter, Russia, sz2]
    refused: lhtr.air.no_suicide
  - undo
  - buy: 1 carrier
  - skip_to: combat_move
  - move: [1 fighter, Russia, sz2]
  - dice: 3  6
    end_turn:
    expect: {units: {sz2: {UK: "1 carrier, 1 fighter"}}}
---
title: A fighter may land on an ally's carrier that shares its zone with the enemy
variant: lhtr
rules: [lhtr.noncombat.landing_carrier]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {United Kingdom: {UK: 1 fighter}, sz7: {US: 1 carrier, Germany: 1 submarine}}
steps:
  - move: [1 fighter, United Kingdom, sz7]
  - end_turn:
    expect: {has: {sz7: {US: "1 carrier [carrying 1 fighter]"}}}
---
title: An ally's fighter leaves one place on the deck for the landing plan
variant: lhtr
rules: [lhtr.air.no_suicide, lhtr.carrier.capacity]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {Japan: {Japan: 2 fighters}, sz51: {Japan: 1 carrier, Germany: 1 fighter}, sz55: {US: 1 transport}}
steps:
  - move: [2 fighters, Japan, sz55]
    refused: lhtr.air.no_suicide
  - move: [1 fighter, Japan, sz55]
  - dice: 3  6
    end_turn:
    expect: {units: {sz55: {Japan: "1 carrier, 1 fighter", Germany: 1 fighter}}}
---
title: A fighter that can reach land gives up its deck to one that cannot
variant: lhtr
rules: [lhtr.noncombat.carrier_duty, lhtr.air.no_suicide]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {Japan: {Japan: 2 fighters}, sz51: {Japan: "1 carrier, 2 fighters"}, sz55: {US: 1 transport}}
steps:
  - move: [2 fighters, Japan, sz55]
  - dice: 3 6  6
    end_phase:
  - move: [1 fighter, sz51, sz55]
    refused: lhtr.noncombat.carrier_duty
  - end_turn:
    expect: {units: {sz55: {Japan: "1 carrier, 2 fighters"}, sz51: null}, not_in_log: nowhere to land}
---
title: The landing plan cannot send a carrier through a canal that is taken this turn
variant: lhtr
rules: [lhtr.air.no_suicide, lhtr.canal.not_same_turn]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Egypt: Germany}
  units:
    Egypt: {Germany: 1 infantry}
    Libya: {Germany: 1 fighter}
    sz15: {Germany: 1 carrier}
    sz35: {UK: 1 transport}
steps:
  - move: [1 infantry, Egypt, Trans-Jordan]
  - move: [1 fighter, Libya, sz35, [sz14, sz15, sz34]]
    refused: lhtr.air.no_suicide
  - edit.owner: [Trans-Jordan, Germany]
  - move: [1 fighter, Libya, sz35, [sz14, sz15, sz34]]
    expect: {battles: [Sea Zone 35]}
---
title: The mover picks whose deck takes a fighter, and the ally then carries it off
variant: lhtr
rules: [lhtr.carrier.guest_own_turn, lhtr.noncombat.landing_carrier]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {United Kingdom: {UK: 1 fighter}, sz8: {UK: 1 carrier, US: 1 carrier}}
steps:
  - move: [1 fighter, United Kingdom, sz8]
  - end_phase:
    expect: {question: decks}
  - answer: {choice: {US: 1}}
  - end_turn
  - skip_to: noncombat_move
  - move: [1 carrier, sz8, sz1]
    expect: {units: {sz1: {US: 1 carrier, UK: 1 fighter}}}
---
title: A fighter left behind by a carrier that flees may attack, or wait and follow it
variant: lhtr
rules: [lhtr.ruling.fighter_in_contested_zone]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz52: {Japan: "1 carrier, 1 fighter", US: 1 transport}}
steps:
  - move: [1 carrier, sz52, sz51]
  - move: [1 fighter, sz52, sz51]
    refused: lhtr.move.must_end_hostile
  - end_phase:
    expect: {question: {kind: engage, space: sz52, options: [ignore, attack]}}
  - dice: 3  6
    answer: attack
    expect: {has: {sz52: {US: 0 transports}}}
  - undo
  - dice: ""
    answer: ignore
  - move: [1 fighter, sz52, sz51]
  - end_turn:
    expect: {units: {sz51: {Japan: "1 carrier, 1 fighter"}, sz52: {US: 1 transport}}}
