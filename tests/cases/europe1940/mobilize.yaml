title: Units do not enter at a new complex, an ally's, or where there is none
variant: europe1940
rules: [europe1940.mobilize.eligible_complex]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
steps:
  - buy: 1 minor complex, 1 infantry
  - skip_to: mobilize
  - place: [1 minor complex, Romania]
  - place: [1 infantry, Romania]
    refused: europe1940.mobilize.eligible_complex
  - place: [1 infantry, Northern Italy]
    refused: europe1940.mobilize.eligible_complex
  - place: [1 infantry, Poland]
    refused: europe1940.mobilize.eligible_complex
  - end_turn
  - edit.turn: [Germany, purchase]
  - buy: 1 tank
  - skip_to: mobilize
  - place: [1 tank, Romania]
    expect: {units: {Romania: {Germany: 1 tank}}}
---
title: A major complex places 10 and a minor one 3, whatever the territory is worth
variant: europe1940
rules: [europe1940.mobilize.capacity]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  treasuries: {USSR: 80}
steps:
  - buy: 13 infantry, 1 fighter, 1 submarine
  - skip_to: mobilize
  - place: [11 infantry, Russia]
    refused: europe1940.mobilize.capacity
  - place: [10 infantry, Russia]
  - place: [1 submarine, sz115]
  - place: ["1 fighter, 1 infantry", Novgorod]
  - place: [1 infantry, Novgorod]
    refused: europe1940.mobilize.capacity
  - place: [2 infantry, Volgograd]
    expect: {units: {Russia: {USSR: 10 infantry}, Novgorod: {USSR: "1 infantry, 1 fighter"}}}
---
title: Each point of damage costs one place, down to none
variant: europe1940
rules: [europe1940.mobilize.damage]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  damage:
    United Kingdom: {major complex: 8}
    Quebec: {minor complex: 2}
    South Africa: {minor complex: 6}
steps:
  - buy: 4 infantry
  - skip_to: mobilize
  - place: [3 infantry, United Kingdom]
    refused: true
  - place: [2 infantry, Quebec]
    refused: true
  - place: [1 infantry, South Africa]
    refused: true
  - end_turn:
    expect: {units: {United Kingdom: {UK: 2 infantry}, Quebec: {UK: 1 infantry}, South Africa: null}}
---
title: Land units and strategic bombers appear on land, never aboard
variant: europe1940
rules: [europe1940.mobilize.land]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {sz113: {Germany: "1 transport, 1 carrier"}}
steps:
  - buy: 1 infantry, 1 bomber
  - skip_to: mobilize
  - place: [1 infantry, sz113]
    refused: europe1940.mobilize.land
  - place: [1 bomber, sz113]
    refused: europe1940.mobilize.land
  - place: ["1 infantry, 1 bomber", Germany]
    expect: {units: {Germany: {Germany: "1 infantry, 1 bomber"}}}
---
title: Ships appear next to the complex, in a hostile zone too, without a battle
variant: europe1940
rules: [europe1940.mobilize.sea]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {sz112: {UK: 1 battleship}}
steps:
  - buy: 1 destroyer
  - skip_to: mobilize
  - place: [1 destroyer, Germany]
    refused: europe1940.mobilize.sea
  - place: [1 destroyer, sz110]
    refused: europe1940.mobilize.sea
  - place: [1 destroyer, sz97]
    refused: europe1940.mobilize.sea
  - place: [1 destroyer, sz112]
  - end_turn:
    expect: {units: {sz112: {Germany: 1 destroyer, UK: 1 battleship}}}
---
title: Fighters appear on land or on a free deck of their own power
variant: europe1940
rules: [europe1940.mobilize.air]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  units:
    sz109: {UK: "1 carrier, 1 fighter", Germany: 1 submarine}
    sz110: {France: 1 carrier}
    sz106: {UK: 1 carrier}
    sz111: {UK: 1 carrier}
  treasuries: {UK: 70}
steps:
  - buy: 3 fighters, 1 tactical bomber, 1 carrier
  - end_phase
  - edit.damage: [1 carrier, sz106, 1]
  - skip_to: mobilize
  - place: [1 fighter, sz110]
    refused: europe1940.mobilize.air
  - place: [1 fighter, sz106]
    refused: europe1940.mobilize.air
  - place: [1 fighter, sz111]
    refused: true
  - place: [2 fighters, sz109]
    refused: europe1940.mobilize.air
  - place: [1 tactical bomber, sz109]
  - edit.add: [1 cruiser, sz71, Germany]
  - place: ["2 fighters, 1 carrier", sz71]
  - place: [1 fighter, Quebec]
  - expect:
      has: {sz109: {UK: "1 fighter, 1 tactical bomber"}, sz71: {UK: 2 fighters}, Quebec: {UK: 1 fighter}}
---
title: A facility needs ground held all turn, but no complex and none of its capacity
variant: europe1940
rules: [europe1940.mobilize.facility]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  units: {Libya: {Italy: 1 infantry}, Albania: {Italy: 1 infantry}}
  remove: {Southern Italy: {Italy: 1 air base}}
  treasuries: {Italy: 39}
steps:
  - buy: 2 air bases, 3 infantry
  - end_phase
  - move: [1 infantry, Libya, Tunisia]
  - end_phase
  - move: [1 infantry, Albania, Bulgaria]
  - end_phase
  - place: [1 air base, Tunisia]
    refused: europe1940.mobilize.facility
  - place: [1 air base, Bulgaria]
    refused: europe1940.mobilize.facility
  - place: [1 air base, Romania]
    refused: europe1940.mobilize.facility
  - place: [1 air base, sz95]
    refused: europe1940.mobilize.facility
  - place: [1 air base, Albania]
  - place: [1 air base, Southern Italy]
  - place: [3 infantry, Southern Italy]
    expect: {has: {Albania: {Italy: 1 air base}, Southern Italy: {Italy: "1 air base, 3 infantry"}}}
---
title: A territory holds one complex, one air base and one naval base
variant: europe1940
rules: [europe1940.mobilize.one_of_each]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  treasuries: {Germany: 100}
steps:
  - buy: 1 major complex, 1 minor complex, 2 air bases, 1 naval base
  - skip_to: mobilize
  - place: [1 minor complex, Western Germany]
    refused: europe1940.mobilize.one_of_each
  - place: [1 air base, Western Germany]
    refused: europe1940.mobilize.one_of_each
  - place: [1 naval base, Western Germany]
    refused: europe1940.mobilize.one_of_each
  - place: [2 air bases, Norway]
    refused: europe1940.mobilize.one_of_each
  - place: ["1 minor complex, 1 air base, 1 naval base", Norway]
  - place: [1 major complex, Norway]
    refused: europe1940.mobilize.one_of_each
---
title: A major complex needs an original territory worth 3
variant: europe1940
rules: [europe1940.mobilize.major_site]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  owners: {Southern France: Germany}
  remove: {Southern France: {Germany: 1 minor complex}}
steps:
  - buy: 1 major complex
  - skip_to: mobilize
  - place: [1 major complex, Poland]
    refused: europe1940.mobilize.major_site
  - place: [1 major complex, Southern France]
    refused: europe1940.mobilize.major_site
  - place: [1 major complex, Romania]
    expect: {has: {Romania: {Germany: 1 major complex}}}
---
title: A minor complex needs a territory worth 2, however it was gained
variant: europe1940
rules: [europe1940.mobilize.minor_site]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  owners: {Egypt: Italy, Greece: Italy}
  treasuries: {Italy: 24}
steps:
  - buy: 2 minor complexes
  - skip_to: mobilize
  - place: [1 minor complex, Libya]
    refused: europe1940.mobilize.minor_site
  - place: [1 minor complex, Egypt]
  - place: [1 minor complex, Greece]
    expect: {has: {Egypt: {Italy: 1 minor complex}, Greece: {Italy: 1 minor complex}}}
---
title: No complex goes on an island, even one that is worth enough
variant: europe1940
rules: [europe1940.mobilize.no_island_complex]
exact_dice: true
overrides: {territories: {Sicily: 3}}
position:
  board: empty
  power: Italy
  phase: purchase
  treasuries: {Italy: 42}
steps:
  - buy: 1 minor complex, 1 major complex
  - skip_to: mobilize
  - place: [1 minor complex, Sicily]
    refused: europe1940.mobilize.no_island_complex
  - place: [1 major complex, Sicily]
    refused: europe1940.mobilize.no_island_complex
---
title: An air base goes anywhere and a naval base on any coast, whatever the value
variant: europe1940
rules: [europe1940.mobilize.base_site]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  treasuries: {UK: 45}
steps:
  - buy: 2 air bases, 1 naval base
  - skip_to: mobilize
  - place: [1 naval base, Rhodesia]
    refused: europe1940.mobilize.base_site
  - place: [1 air base, Rhodesia]
  - place: ["1 naval base, 1 air base", Malta]
    expect: {has: {Malta: {UK: "1 naval base, 1 air base"}, Rhodesia: {UK: 1 air base}}}
---
title: The buyer picks which surplus units go back, and they are refunded and gone
variant: europe1940
rules: [europe1940.mobilize.refund]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  damage: {Northern Italy: {major complex: 10}}
  treasuries: {Italy: 19}
steps:
  - buy: 3 infantry, 1 fighter
  - skip_to: mobilize
  - place: [3 infantry, Southern Italy]
  - note: 10 back, 10 for territory and 5 for the sea.
    end_turn:
    expect: {treasuries: {Italy: 25}}
  - edit.turn: [Italy, purchase]
  - end_turn:
    expect: {units: {Southern Italy: {Italy: 3 infantry}, Northern Italy: null}}
---
title: A unit that can be placed is placed, and a facility with no site is refunded
variant: europe1940
rules: [europe1940.ruling.must_place]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  treasuries: {Italy: 15}
steps:
  - buy: 1 infantry, 1 minor complex
  - note: 12 back, 10 for territory and 5 for the sea.
    end_turn:
    expect: {has: {Northern Italy: {Italy: 1 infantry}}, treasuries: {Italy: 27}}
---
title: A unit may not take the room that a ship needs
variant: europe1940
rules: [europe1940.ruling.must_place]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  damage: {Ukraine: {minor complex: 3}}
steps:
  - buy: 3 submarines, 1 infantry
  - skip_to: mobilize
  - place: [1 infantry, Novgorod]
    refused: europe1940.ruling.must_place
  - place: [1 infantry, Russia]
  - place: [3 submarines, sz127]
    expect: {units: {sz127: {USSR: 3 submarines}}}
---
title: A minor complex may not take the only site for a major one
variant: europe1940
rules: [europe1940.ruling.must_place]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  owners: {Holland: UK, Norway: UK, Romania: UK, Slovakia: UK}
  treasuries: {Germany: 42}
steps:
  - buy: 1 minor complex, 1 major complex
  - skip_to: mobilize
  - place: [1 minor complex, Greater Southern Germany]
    refused: europe1940.ruling.must_place
---
title: Left to the defaults, both complexes find a site
variant: europe1940
rules: [europe1940.ruling.must_place]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  owners: {Holland: UK, Norway: UK, Romania: UK, Slovakia: UK}
  treasuries: {Germany: 42}
steps:
  - buy: 1 minor complex, 1 major complex
  - end_turn:
    expect: {has: {Greater Southern Germany: {Germany: 1 major complex}}, not_in_log: cannot place}
---
title: A ship between two complexes counts against the one that its owner names
variant: europe1940
rules: [europe1940.ruling.shared_zone_capacity]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  treasuries: {Italy: 60}
steps:
  - buy: 1 submarine, 3 infantry
  - skip_to: mobilize
  - place: {units: 1 submarine, space: sz97, factory: Southern Italy}
  - place: [3 infantry, Southern Italy]
    refused: europe1940.mobilize.capacity
  - undo
  - place: {units: 1 submarine, space: sz97, factory: Northern Italy}
  - place: [3 infantry, Southern Italy]
    expect: {units: {Southern Italy: {Italy: 3 infantry}}}
---
title: A new carrier and its aircraft may come from different complexes, and each takes a place
variant: europe1940
rules: [europe1940.ruling.shared_zone_capacity]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: purchase
  damage: {Northern Italy: {major complex: 9}, Southern Italy: {minor complex: 2}}
  treasuries: {Italy: 36}
steps:
  - buy: 1 carrier, 2 fighters
  - skip_to: mobilize
  - place: ["1 carrier, 2 fighters", sz97]
    refused: europe1940.mobilize.capacity
  - place: ["1 carrier, 1 fighter", sz97]
  - end_turn:
    expect: {units: {sz97: {Italy: "1 carrier, 1 fighter"}}, treasuries: {Italy: 25}}
