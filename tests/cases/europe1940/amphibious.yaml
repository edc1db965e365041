title: Troops enter a hostile territory from the sea only by an assault named in the combat move
variant: europe1940
rules: [europe1940.amphib.declare]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz124: {UK: "1 transport, 1 infantry, 1 cruiser"}, sz112: {UK: "1 transport, 1 infantry"}}
steps:
  - move: ["1 transport, 1 cruiser", sz124, sz125]
  - move: [1 infantry, sz125, Norway]
  - end_phase:
    expect: {owners: {Norway: UK}}
  - move: [1 infantry, sz112, Denmark]
    refused: europe1940.noncombat.land
  - move: [1 cruiser, sz125, sz124]
    refused: europe1940.noncombat.who
---
title: A landing needs a zone on that coast, and a force that could clear it
variant: europe1940
rules: [europe1940.amphib.zone_must_clear]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz124: {UK: "1 transport, 1 infantry, 1 submarine, 1 destroyer"}
    sz125: {Germany: "1 carrier, 1 fighter"}
steps:
  - move: [1 infantry, sz124, Norway]
    refused: true
  - move: [1 transport, sz124, sz125]
  - move: [1 infantry, sz125, Norway]
  - end_phase:
    refused: europe1940.move.attack_needs_firepower
  - move: [1 submarine, sz124, sz125]
  - end_phase:
    refused: europe1940.amphib.zone_must_clear
  - move: [1 destroyer, sz124, sz125]
  - end_phase:
    expect: {phase: combat}
---
title: Ships and aircraft may wait in a friendly assault zone, and fight if there is a scramble
variant: europe1940
rules: [europe1940.amphib.cover, europe1940.scramble.when]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz99: {UK: "1 transport, 1 infantry, 1 destroyer"}
    Malta: {UK: 1 fighter}
    Southern Italy: {Italy: 1 fighter}
steps:
  - move: [1 destroyer, sz99, sz97]
  - move: [1 fighter, Malta, sz97]
  - end_phase:
    refused: europe1940.move.must_end_hostile
  - move: [1 transport, sz99, sz97]
  - move: [1 infantry, sz97, Albania]
  - end_phase:
    expect: {question: {kind: scramble, power: Italy, space: sz97}}
  - dice: 6 3  6
    answer: 1 fighter
    expect: {owners: {Albania: UK}, units: {Southern Italy: null}}
---
title: Aircraft have no business in an empty assault zone that nothing could scramble into
variant: europe1940
rules: [europe1940.amphib.cover, europe1940.move.must_end_hostile]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz125: {UK: "1 transport, 1 infantry"}, Scotland: {UK: 1 fighter}}
steps:
  - move: [1 infantry, sz125, Norway]
  - move: [1 fighter, Scotland, sz125]
  - end_phase:
    refused: europe1940.move.must_end_hostile
---
title: Each aircraft fights at sea or ashore, and troops land with no bombardment once the destroyer sinks
variant: europe1940
rules:
  - europe1940.amphib.air_split
  - europe1940.amphib.sea_battle
  - europe1940.amphib.bombard_cancelled
  - europe1940.amphib.landing
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz109: {UK: "1 battleship, 1 transport, 1 infantry"}
    United Kingdom: {UK: "1 fighter, 1 strategic bomber"}
    sz110: {Germany: 1 destroyer}
    Holland/Belgium: {Germany: 1 fighter}
steps:
  - move: ["1 battleship, 1 transport", sz109, sz110]
  - move: [1 infantry, sz110, Holland/Belgium]
  - move: [1 fighter, United Kingdom, sz110]
  - move: [1 strategic bomber, United Kingdom, Holland/Belgium]
  - dice: 6 6  6
    end_phase:
    expect:
      question: {kind: retreat, space: sz110}
      units: {Holland/Belgium: {UK: 1 strategic bomber, Germany: 1 fighter}}
  - dice: 3 6  6   6 6  6
    answer: press on
    expect:
      question: {kind: retreat, space: Holland/Belgium}
      units: {Holland/Belgium: {UK: "1 infantry, 1 strategic bomber", Germany: 1 fighter}}
---
title: A landing past a submarine needs a warship of one's own, and any will do
variant: europe1940
rules: [europe1940.amphib.sub_escort, europe1940.move.attack_needs_firepower]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz125: {UK: "1 transport, 1 infantry", Germany: 1 submarine, France: 1 destroyer}
    sz124: {UK: "1 carrier, 1 submarine"}
    Scotland: {UK: 1 fighter}
steps:
  - move: [1 infantry, sz125, Norway]
  - end_phase:
    refused: europe1940.amphib.sub_escort
  - move: [1 fighter, Scotland, sz125]
  - end_phase:
    refused: europe1940.amphib.sub_escort
  - undo
  - move: [1 carrier, sz124, sz125]
  - end_phase:
    expect: {owners: {Norway: UK}}
  - undo
  - undo
  - move: [1 submarine, sz124, sz125]
  - end_phase
  - answer: ignore
    expect: {owners: {Norway: UK}, has: {sz125: {Germany: 1 submarine}}}
---
title: A battleship that ignores a submarine and a transport may bombard
variant: europe1940
rules: [europe1940.amphib.sea_battle, europe1940.amphib.bombard, europe1940.transport.lone_destroyed]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz124: {UK: "1 battleship, 1 transport, 1 infantry"}
    sz125: {Germany: "1 submarine, 1 transport"}
    Norway: {Germany: 1 infantry}
steps:
  - move: ["1 battleship, 1 transport", sz124, sz125]
  - move: [1 infantry, sz125, Norway]
  - end_phase:
    expect: {question: {kind: engage, power: UK, options: [ignore, attack]}}
  - answer: ignore
    expect: {question: bombard}
  - dice: 4  6  6
    answer: 1 battleship
    expect: {owners: {Norway: UK}, has: {sz125: {Germany: "1 submarine, 1 transport"}}}
---
title: Sinking a lone transport costs the bombardment
variant: europe1940
rules:
  - europe1940.amphib.bombard_cancelled
  - europe1940.amphib.sea_battle
  - europe1940.transport.lone_destroyed
  - europe1940.transport.defenseless
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz124: {UK: "1 battleship, 1 transport, 1 infantry"}
    sz125: {Germany: 1 transport}
    Norway: {Germany: 1 infantry}
steps:
  - move: ["1 battleship, 1 transport", sz124, sz125]
  - move: [1 infantry, sz125, Norway]
  - end_phase
  - dice: 1  6
    answer: attack
    expect: {owners: {Norway: UK}, units: {sz125: {UK: "1 battleship, 1 transport"}}}
---
title: Troops land after the submarine that was attacked submerges, with no bombardment
variant: europe1940
rules: [europe1940.amphib.landing, europe1940.amphib.bombard_cancelled]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz125: {UK: "1 battleship, 1 transport, 1 infantry", Germany: 1 submarine}
    Norway: {Germany: 1 infantry}
steps:
  - move: [1 infantry, sz125, Norway]
  - end_phase
  - answer: attack
  - dice: 1  6
    answer: 1 submarine
    expect: {owners: {Norway: UK}, has: {sz125: {Germany: 1 submarine}}}
---
title: Troops land past an enemy transport when both escorts have sunk
variant: europe1940
rules: [europe1940.amphib.landing, europe1940.transport.standoff]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz124: {UK: "1 destroyer, 1 transport, 1 infantry"}, sz125: {Germany: "1 destroyer, 1 transport"}}
steps:
  - move: ["1 destroyer, 1 transport", sz124, sz125]
  - move: [1 infantry, sz125, Norway]
  - dice: 2  2
    end_phase:
  - answer: stay
    expect: {owners: {Norway: UK}, units: {sz125: {UK: 1 transport, Germany: 1 transport}}}
---
title: Troops on an ally's transport stay aboard while a submarine that fought is still on the surface
variant: europe1940
rules: [europe1940.amphib.landing]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz125: {France: 1 transport, UK: "1 infantry, 1 destroyer", Germany: 1 submarine}}
steps:
  - move: [1 infantry, sz125, Norway]
  - end_phase
  - dice: 6  1
    answer: attack
    expect:
      phase: noncombat_move
      owners: {Norway: Germany}
      units: {sz125: {France: 1 transport, UK: 1 infantry, Germany: 1 submarine}}
---
title: One scrambled fighter brings ignored ships into the battle, and rules out the bombardment
variant: europe1940
rules: [europe1940.amphib.all_ships_fight, europe1940.amphib.sea_battle, europe1940.amphib.bombard_cancelled]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz97: {UK: "1 battleship, 1 destroyer, 1 transport, 1 infantry", Italy: "1 submarine, 1 transport"}
    Southern Italy: {Italy: 1 fighter}
    Albania: {Italy: 1 infantry}
steps:
  - move: [1 infantry, sz97, Albania]
  - end_phase
  - answer: ignore
    expect: {question: scramble}
  - dice: 2 4  6 6   1  6
    answer: 1 fighter
    expect:
      owners: {Albania: UK}
      units: {sz97: {UK: "1 battleship, 1 destroyer, 1 transport"}, Southern Italy: null}
---
title: Cruisers bombard at 3 and battleships at 4, once, and their victims fire before they go
variant: europe1940
rules: [europe1940.amphib.bombard, europe1940.amphib.bombard_casualties]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz125: {UK: "2 battleships, 2 cruisers, 1 destroyer, 2 transports, 4 infantry"}
    Norway: {Germany: "3 infantry, 1 fighter"}
steps:
  - move: [4 infantry, sz125, Norway]
  - end_phase:
    expect: {question: {kind: bombard, power: UK, options: {battleship: 2, cruiser: 2}, min: 0}}
  - dice: 3 4 4 5
    answer: all
    expect: {question: {kind: casualties, power: Germany, min: 2}}
  - dice: 6 6 6 6  6 6 6 4   1 1 6  6 6
    answer: 1 infantry, 1 fighter
    expect: {units: {Norway: {UK: 3 infantry}}}
---
title: One ship bombards for each unit from the sea, and the attacker picks which
variant: europe1940
rules: [europe1940.amphib.bombard_limit, europe1940.amphib.bombard, europe1940.ruling.bombard_per_zone]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz110: {UK: "1 battleship, 1 cruiser, 1 transport, 1 infantry"}
    France: {UK: 1 infantry}
    Holland/Belgium: {Germany: 1 infantry}
steps:
  - move: [1 infantry, sz110, Holland/Belgium]
  - move: [1 infantry, France, Holland/Belgium]
  - end_phase:
    expect: {question: {kind: bombard, max: 1}}
  - answer: 1 battleship, 1 cruiser
    refused: europe1940.amphib.bombard
  - dice: 3  6 6  6
    answer: 1 cruiser
    expect: {owners: {Holland/Belgium: UK}}
  - move: [1 cruiser, sz110, sz109]
    refused: europe1940.noncombat.who
  - move: [1 battleship, sz110, sz109]
---
title: Ships are divided between two assaults, and none fires twice
variant: europe1940
rules: [europe1940.amphib.bombard_limit]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz112: {UK: "1 battleship, 1 cruiser, 2 transports, 4 infantry"}
    Norway: {Germany: 1 infantry}
    Denmark: {Germany: 1 infantry}
steps:
  - move: [2 infantry, sz112, Norway]
  - move: [2 infantry, sz112, Denmark]
  - end_phase
  - answer: Norway
  - dice: 4  6 6  6
    answer: 1 battleship
    expect: {question: {kind: bombard, options: {cruiser: 1}}}
  - dice: 3  6 6  6
    answer: 1 cruiser
    expect: {owners: {Norway: UK, Denmark: UK}}
---
title: Each zone's ships are limited by the units landed from that zone
variant: europe1940
rules: [europe1940.ruling.bombard_per_zone]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz112: {UK: "3 cruisers, 1 transport, 1 infantry"}
    sz125: {UK: "1 transport, 2 infantry"}
    Norway: {Germany: 1 infantry}
steps:
  - move: [1 infantry, sz112, Norway]
  - move: [2 infantry, sz125, Norway]
  - end_phase:
    expect: {question: {kind: bombard, space: sz112, max: 1}}
  - dice: 3  6 6 6  6
    answer: 1 cruiser
    expect: {owners: {Norway: UK}}
---
title: The bombardment comes before AAA fire, and an AAA that it hits still fires
variant: europe1940
rules: [europe1940.ruling.bombard_then_aaa]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz125: {UK: "1 battleship, 1 transport, 1 infantry"}
    Scotland: {UK: 1 strategic bomber}
    Norway: {Germany: "1 infantry, 1 AAA, 1 fighter"}
steps:
  - move: [1 infantry, sz125, Norway]
  - move: [1 strategic bomber, Scotland, Norway]
  - end_phase
  - dice: 4
    answer: 1 battleship
    expect: {question: {kind: casualties, power: Germany, options: {infantry: 1, AAA: 1, fighter: 1}}}
  - dice: 1  6  6 6   6  2 6
    answer: 1 AAA
    expect: {units: {Norway: {Germany: "1 infantry, 1 fighter"}}}
---
title: If the fleet retreats, the overland force and aircraft must still fight one round
variant: europe1940
rules: [europe1940.amphib.failed_landing]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz109: {UK: "1 destroyer, 1 transport, 1 infantry"}
    sz110: {Germany: 1 destroyer}
    France: {UK: "1 tank, 1 fighter"}
    Holland/Belgium: {Germany: 1 infantry}
steps:
  - move: ["1 destroyer, 1 transport", sz109, sz110]
  - move: [1 infantry, sz110, Holland/Belgium]
  - move: ["1 tank, 1 fighter", France, Holland/Belgium]
  - dice: 6  6
    end_phase:
  - dice: 6 6  6
    answer: retreat to sz109
    expect:
      question: {kind: retreat, options: [press on, retreat to France]}
      units: {Holland/Belgium: {UK: "1 tank, 1 fighter", Germany: 1 infantry}}
---
title: If the troops drown and nothing else was sent, there is no land battle
variant: europe1940
rules: [europe1940.amphib.failed_landing]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz124: {UK: "1 destroyer, 1 transport, 1 infantry"}
    sz125: {Germany: 2 destroyers}
    Norway: {Germany: 1 infantry}
steps:
  - move: ["1 destroyer, 1 transport", sz124, sz125]
  - move: [1 infantry, sz125, Norway]
  - dice: 6  2 2
    end_phase:
    expect: {phase: noncombat_move, units: {Norway: {Germany: 1 infantry}, sz125: {Germany: 2 destroyers}}}
---
title: Aircraft may leave a landing, but its troops have no way back
variant: europe1940
rules: [europe1940.amphib.seaborne_no_retreat, europe1940.amphib.partial_retreat]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz110: {UK: "1 transport, 1 infantry"}
    France: {UK: 1 fighter}
    Holland/Belgium: {Germany: 1 infantry}
steps:
  - move: [1 infantry, sz110, Holland/Belgium]
  - move: [1 fighter, France, Holland/Belgium]
  - dice: 6 6  6
    end_phase:
    expect: {question: {kind: retreat, options: [press on, withdraw aircraft]}}
  - dice: 6  6   6  2
    answer: withdraw aircraft
    expect:
      phase: noncombat_move
      units: {Holland/Belgium: {UK: 1 fighter, Germany: 1 infantry}, sz110: {UK: 1 transport}}
---
title: The attacker says which infantry fell, and those from the sea fight on when the rest retreat
variant: europe1940
rules: [europe1940.amphib.seaborne_no_retreat, europe1940.amphib.partial_retreat]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz110: {UK: "1 transport, 2 infantry"}
    France: {UK: 2 infantry}
    Normandy/Bordeaux: {UK: "1 tank, 1 fighter"}
    Holland/Belgium: {Germany: 1 infantry}
steps:
  - move: [2 infantry, sz110, Holland/Belgium]
  - move: [2 infantry, France, Holland/Belgium]
  - move: ["1 tank, 1 fighter", Normandy/Bordeaux, Holland/Belgium]
  - dice: 6 6 6 6 6 6  2
    end_phase:
  - answer: "1 infantry [cannot retreat]"
    expect: {question: {kind: retreat, options: [press on, retreat to France, retreat to Normandy/Bordeaux]}}
  - dice: 6  6   1  6
    answer: retreat to Normandy/Bordeaux
    expect:
      owners: {Holland/Belgium: UK}
      units: {Holland/Belgium: {UK: "1 infantry, 1 fighter"}, Normandy/Bordeaux: {UK: "2 infantry, 1 tank"}}
