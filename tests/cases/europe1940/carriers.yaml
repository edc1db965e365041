title: Aircraft count their range from where the carrier began, and may stay behind while it attacks
variant: europe1940
rules: [europe1940.carrier.launch_first]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz107: {UK: "1 carrier, 2 fighters, 1 destroyer"}, sz104: {Germany: 1 destroyer}}
steps:
  - move: ["1 carrier, 1 destroyer", sz107, sz104]
    expect: {units: {sz107: {UK: 2 fighters}}}
  - dice: 2  6
    end_phase:
  - move: [1 fighter, sz107, France]
    refused: europe1940.air.total_range
  - move: [1 fighter, sz107, Normandy/Bordeaux]
  - move: [1 fighter, sz107, sz104]
  - end_phase:
    expect: {has: {sz104: {UK: "1 carrier [carrying 1 fighter]"}}}
---
title: A carrier does not carry its own aircraft in the noncombat move either
variant: europe1940
rules: [europe1940.carrier.launch_first]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz107: {UK: "1 carrier, 1 fighter"}}
steps:
  - move: [1 carrier, sz107, sz104]
    expect: {units: {sz107: {UK: 1 fighter}, sz104: {UK: 1 carrier}}}
  - move: [1 fighter, sz107, France]
    refused: europe1940.air.total_range
---
title: A guest fighter rides into an attack, neither fires nor takes a hit, and sinks with the carrier
variant: europe1940
rules: [europe1940.carrier.guest_cargo]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz107: {UK: "1 carrier, 1 destroyer", France: 1 fighter}, sz108: {Germany: 2 cruisers}}
steps:
  - move: ["1 carrier, 1 destroyer", sz107, sz108]
    expect: {units: {sz107: null}}
  - dice: 6  3 3
    end_phase:
    expect: {question: {kind: casualties, min: 2}}
  - answer: 1 carrier, 1 fighter
    refused: europe1940.combat.choose_casualties
  - answer: 2 carriers
    expect: {units: {sz108: {UK: 1 destroyer, Germany: 2 cruisers}}}
---
title: The mover says which carrier sails, and only that one's guest goes along
variant: europe1940
rules: [europe1940.carrier.guest_cargo]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz107: {UK: 2 carriers, France: 1 fighter}}
steps:
  - move: ["1 carrier [empty]", sz107, sz108]
    expect: {units: {sz107: {UK: 1 carrier, France: 1 fighter}, sz108: {UK: 1 carrier}}}
  - move: [1 carrier, sz107, sz103]
    expect: {units: {sz107: null, sz103: {UK: 1 carrier, France: 1 fighter}}}
---
title: A guest attacks from an ally's carrier on its own turn, and the carrier stays put
variant: europe1940
rules: [europe1940.carrier.guest_launch]
exact_dice: true
position:
  board: empty
  power: France
  phase: combat_move
  units: {sz107: {UK: 1 carrier, France: 1 fighter}, sz108: {Germany: 1 destroyer}}
steps:
  - move: [1 carrier, sz107, sz108]
    refused: europe1940.multi.no_joint_attack
  - move: [1 fighter, sz107, sz108]
  - dice: 3  6
    end_phase:
  - move: [1 carrier, sz107, sz108]
    refused: europe1940.multi.no_joint_attack
  - move: [1 fighter, sz108, sz107]
  - end_phase:
    expect: {has: {sz107: {UK: "1 carrier [carrying 1 fighter]"}}, units: {sz108: null}}
---
title: A carrier's aircraft defend at their own values, guests too, and then return to it
variant: europe1940
rules: [europe1940.carrier.defend_aloft, europe1940.carrier.defenders_land]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: 2 destroyers}, sz108: {UK: "1 carrier, 1 tactical bomber", France: 1 fighter}}
steps:
  - move: [2 destroyers, sz107, sz108]
  - dice: 6 6  6 3 4
    end_phase:
    expect:
      phase: noncombat_move
      has: {sz108: {Germany: 0 destroyers, UK: "1 carrier [carrying 1 fighter, 1 tactical bomber]"}}
---
title: Fighters go up even against submarines, outlive their carrier, and fly one space to land
variant: europe1940
rules:
  - europe1940.carrier.defend_aloft
  - europe1940.carrier.defenders_land
  - europe1940.noncombat.stranded_first
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz108: {Germany: "2 submarines, 1 destroyer"}
    sz109: {UK: "1 carrier, 2 fighters"}
    sz118: {France: 1 carrier}
steps:
  - move: [2 submarines, sz108, sz109]
  - end_phase
  - dice: 2 2  1 1
    answer: 0
  - answer: stay
    expect: {question: {kind: stranded, power: UK, options: [Scotland, United Kingdom, Sea Zone 118]}}
  - move: [1 destroyer, sz108, sz107]
    refused: europe1940.turn.phases
  - answer: Scotland
  - answer: sz118
    expect:
      phase: noncombat_move
      units:
        Scotland: {UK: 1 fighter}
        sz118: {France: 1 carrier, UK: 1 fighter}
        sz109: {Germany: 2 submarines}
---
title: Defenders cannot land on their damaged carrier, and are lost with no refuge within one space
variant: europe1940
rules:
  - europe1940.carrier.defenders_land
  - europe1940.carrier.damaged_no_flights
  - europe1940.ruling.stranded_from_where
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz107: {Germany: 1 destroyer}, sz108: {UK: "1 carrier, 2 fighters"}}
steps:
  - move: [1 destroyer, sz107, sz108]
  - dice: 2  6 4 6
    end_phase:
  - answer: 1 carrier
    expect: {phase: noncombat_move, units: {sz108: {UK: 1 carrier}, United Kingdom: null, Scotland: null}}
---
title: Defenders return to their own carrier, and only those of a damaged one take a free place on another
variant: europe1940
rules: [europe1940.carrier.defenders_land]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add: {sz108: {France: "1 carrier, 1 tactical bomber"}}
  units: {sz107: {Germany: 1 destroyer}, sz108: {UK: "1 carrier, 2 fighters"}}
steps:
  - move: [1 destroyer, sz107, sz108]
  - dice: 2  6 6 6 4 6
    end_phase:
  - answer: "1 carrier [UK]"
  - answer: accept
    expect:
      units: {sz108: {UK: "1 carrier, 1 fighter", France: "1 carrier, 1 tactical bomber"}}
      has: {sz108: {France: "1 carrier [carrying 1 fighter, 1 tactical bomber]"}}
---
title: A damaged carrier is no landing place, in the proof or afterwards
variant: europe1940
rules: [europe1940.carrier.damaged_no_flights, europe1940.air.land_carrier]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 1 fighter}
    sz107: {UK: 1 destroyer}
    sz108: {Germany: "1 carrier [damaged]"}
steps:
  - move: [1 fighter, Holland/Belgium, sz107]
    refused: europe1940.air.landing_proof
  - end_phase
  - move: [1 fighter, Holland/Belgium, sz108]
    refused: europe1940.air.save_most
---
title: A guest on a carrier damaged in an attack can neither leave nor defend, and sinks with it
variant: europe1940
rules: [europe1940.carrier.trapped_guests, europe1940.carrier.damaged_no_flights]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz108: {UK: "1 carrier, 1 destroyer", France: 1 fighter}
    sz104: {Germany: 1 destroyer}
    sz103: {Germany: 2 cruisers}
steps:
  - move: ["1 carrier, 1 destroyer", sz108, sz104]
  - dice: 2  2
    end_phase:
  - answer: 1 carrier
  - end_turn
  - end_turn:
    expect: {power: France}
  - skip_to: noncombat_move
  - move: [1 fighter, sz104, United Kingdom]
    refused: europe1940.carrier.trapped_guests
  - end_turn:
    expect: {units: {sz104: {UK: "1 carrier, 1 destroyer", France: 1 fighter}}}
  - skip_to: combat_move
  - move: [2 cruisers, sz103, sz104]
  - dice: 3 3  6 6
    end_phase:
    expect: {units: {sz104: {Germany: 2 cruisers}, United Kingdom: null}}
---
title: A trapped guest flies again once the carrier is repaired
variant: europe1940
rules: [europe1940.carrier.trapped_guests]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz108: {UK: "1 carrier, 1 destroyer", France: 1 fighter}, sz109: {Germany: 1 destroyer}}
steps:
  - move: ["1 carrier, 1 destroyer", sz108, sz109]
  - dice: 2  2
    end_phase:
  - answer: 1 carrier
  - end_turn
  - edit.turn: [France, noncombat_move]
  - move: [1 fighter, sz109, United Kingdom]
    refused: true
  - edit.turn: UK
  - end_turn
  - edit.turn: [France, noncombat_move]
  - move: [1 fighter, sz109, United Kingdom]
    expect: {units: {United Kingdom: {France: 1 fighter}}}
