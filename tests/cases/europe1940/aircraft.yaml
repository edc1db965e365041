title: An island and its sea zone each cost a point, and a carrier's own zone costs nothing
variant: europe1940
rules: [europe1940.air.counting]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    sz107: {UK: "1 carrier, 1 fighter"}
    Malta: {UK: 1 fighter}
    sz90: {UK: 1 carrier}
    sz91: {UK: 1 carrier}
steps:
  - note: Malta, 96, 94, 92 and 91 make four steps. From 107, so do 108, 109, 110 and Normandy.
  - move: [1 fighter, Malta, sz90]
    refused: europe1940.air.total_range
  - move: [1 fighter, Malta, sz91]
  - move: [1 fighter, sz107, France]
    refused: europe1940.air.total_range
  - move: [1 fighter, sz107, Normandy/Bordeaux]
    expect: {units: {Normandy/Bordeaux: {UK: 1 fighter}, sz91: {UK: "1 carrier, 1 fighter"}}}
---
title: The way home comes out of the same range as the way out
variant: europe1940
rules: [europe1940.air.total_range, europe1940.noncombat.who]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 2 fighters}, Eastern Poland: {USSR: 1 infantry}}
steps:
  - move: [1 fighter, Poland, Eastern Poland]
  - dice: 3  6
    end_phase:
  - move: [1 fighter, Eastern Poland, Holland/Belgium]
    refused: europe1940.air.total_range
  - move: [1 fighter, Eastern Poland, Western Germany]
  - move: [1 fighter, Poland, Southern Italy]
    expect: {units: {Western Germany: {Germany: 1 fighter}, Southern Italy: {Germany: 1 fighter}}}
---
title: Aircraft cross hostile land and sea in both phases, and AAA on the way does not fire
variant: europe1940
rules: [europe1940.air.overflight]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: 1 strategic bomber}
    Eastern Poland: {USSR: "1 infantry, 1 AAA"}
    Belarus: {USSR: 1 infantry}
    Baltic States: {USSR: "1 infantry, 1 AAA"}
    sz114: {USSR: 1 battleship}
    sz115: {USSR: 1 battleship}
steps:
  - move: [1 strategic bomber, Poland, Belarus, Eastern Poland]
  - dice: 4  6
    end_phase:
  - move: [1 strategic bomber, Belarus, Germany, [Baltic States, sz115, sz114]]
    expect: {units: {Germany: {Germany: 1 strategic bomber}}}
---
title: A bomber may fly three spaces out, but not four or six
variant: europe1940
rules: [europe1940.air.landing_proof]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: 1 strategic bomber}
    Holland/Belgium: {Germany: 2 strategic bombers}
    sz107: {UK: 1 destroyer}
    sz108: {UK: 1 destroyer}
steps:
  - move: [1 strategic bomber, Germany, sz107]
    refused: europe1940.air.landing_proof
  - move: [1 strategic bomber, Holland/Belgium, sz107]
    refused: europe1940.air.landing_proof
  - move: [1 strategic bomber, Holland/Belgium, sz108]
    expect: {battles: [Sea Zone 108]}
---
title: Three fighters cannot all count on one carrier, even from different battles
variant: europe1940
rules: [europe1940.air.landing_proof, europe1940.air.landing_by_carrier, europe1940.carrier.capacity]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 3 fighters}
    sz107: {UK: 1 destroyer}
    sz108: {UK: 1 destroyer}
    sz90: {Germany: 1 carrier}
steps:
  - move: [1 fighter, Holland/Belgium, sz107]
  - move: [1 fighter, Holland/Belgium, sz108]
  - move: [1 fighter, Holland/Belgium, sz108]
    refused: europe1940.air.landing_proof
---
title: A territory to be captured this turn is no landing place
variant: europe1940
rules: [europe1940.air.landing_proof, europe1940.air.land_territory]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: 2 infantry}
    Germany: {Germany: 1 fighter}
    Belarus: {USSR: 1 infantry}
steps:
  - move: [1 infantry, Poland, Eastern Poland]
  - move: [1 infantry, Poland, Baltic States]
  - move: [1 fighter, Germany, Belarus]
    refused: europe1940.air.landing_proof
---
title: The proof may assume that a hopeless attack opens the carrier's way, but there must be that attack
variant: europe1940
rules: [europe1940.air.landing_proof, europe1940.air.follow_through, europe1940.air.crash]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 1 fighter}
    sz107: {UK: 1 transport}
    sz90: {Germany: "1 carrier, 1 destroyer"}
    sz102: {UK: 3 battleships}
    sz103: {UK: 3 battleships}
steps:
  - move: [1 fighter, Holland/Belgium, sz107]
  - end_phase:
    refused: europe1940.air.landing_proof
  - move: [1 destroyer, sz90, sz103]
  - end_phase
  - dice: 6  1 1 1
    answer: sz103
    expect: {phase: noncombat_move, units: {sz107: {Germany: 1 fighter}}}
  - move: [1 carrier, sz90, sz88]
  - end_phase:
    expect: {units: {sz107: null, sz88: {Germany: 1 carrier}}}
---
title: A carrier sails through the zone that a battle has just cleared
variant: europe1940
rules: [europe1940.air.follow_through, europe1940.noncombat.sea]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 1 fighter}
    sz107: {UK: 1 transport}
    sz90: {Germany: "1 carrier, 1 destroyer"}
    sz102: {UK: 1 destroyer}
    sz103: {UK: 1 destroyer}
steps:
  - move: [1 fighter, Holland/Belgium, sz107]
  - move: [1 destroyer, sz90, sz103]
  - end_phase
  - dice: 2  6
    answer: sz103
  - move: [1 carrier, sz90, sz88]
    refused: europe1940.air.save_most
  - end_phase:
    expect: {units: {sz107: {Germany: "1 carrier, 1 fighter"}}}
---
title: A carrier that must fight where it lies cannot be counted on elsewhere
variant: europe1940
rules: [europe1940.air.landing_proof]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 1 fighter}
    sz107: {UK: 1 destroyer}
    sz102: {Germany: "1 carrier, 1 destroyer", UK: 1 destroyer}
steps:
  - move: [1 fighter, Holland/Belgium, sz107]
  - end_phase:
    refused: europe1940.air.landing_proof
  - move: [1 carrier, sz102, sz107]
  - end_phase:
    expect: {phase: combat}
---
title: A fighter spends all its range, and the carrier that it counted on has to come
variant: europe1940
rules: [europe1940.air.landing_by_carrier, europe1940.air.follow_through, europe1940.air.save_most]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 1 fighter}
    sz107: {UK: 1 destroyer}
    sz90: {Germany: 1 carrier}
steps:
  - move: [1 fighter, Holland/Belgium, sz107]
  - dice: 3  6
    end_phase:
  - move: [1 carrier, sz90, sz88]
    refused: europe1940.air.save_most
  - end_phase:
    expect: {has: {sz107: {Germany: "1 carrier [carrying 1 fighter]"}}}
---
title: The carrier is free again once the fighter is dead
variant: europe1940
rules: [europe1940.air.follow_through]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 1 fighter}
    sz107: {UK: 1 destroyer}
    sz90: {Germany: 1 carrier}
steps:
  - move: [1 fighter, Holland/Belgium, sz107]
  - dice: 3  2
    end_phase:
  - move: [1 carrier, sz90, sz88]
    expect: {units: {sz88: {Germany: 1 carrier}, sz107: null}}
---
title: A tactical bomber may count on a carrier that joins its attack, but a strategic bomber may not
variant: europe1940
rules: [europe1940.air.landing_by_carrier, europe1940.air.land_carrier]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: "1 tactical bomber, 1 strategic bomber"}
    sz107: {UK: 1 destroyer}
    sz102: {Germany: 1 carrier}
steps:
  - move: [1 carrier, sz102, sz107]
  - move: [1 strategic bomber, Holland/Belgium, sz107]
    refused: europe1940.air.landing_proof
  - move: [1 tactical bomber, Holland/Belgium, sz107]
  - dice: 3  6
    end_phase:
  - end_phase:
    expect: {has: {sz107: {Germany: "1 carrier [carrying 1 tactical bomber]"}}}
---
title: A fighter may count on a carrier just bought, which must then be placed under it
variant: europe1940
rules: [europe1940.air.landing_by_carrier, europe1940.air.land_new_carrier, europe1940.air.follow_through]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {Romania: {Germany: 1 fighter}, sz112: {UK: 1 destroyer}}
steps:
  - skip_to: combat_move
  - move: [1 fighter, Romania, sz112]
    refused: europe1940.air.landing_proof
  - undo
  - buy: 1 carrier
  - skip_to: combat_move
  - move: [1 fighter, Romania, sz112]
  - dice: 3  6
    end_phase:
  - end_phase
  - place: [1 carrier, sz113]
    refused: europe1940.air.follow_through
  - place: [1 carrier, sz112]
  - end_turn:
    expect: {has: {sz112: {Germany: "1 carrier [carrying 1 fighter]"}}}
---
title: Aircraft may wait for a new carrier in a hostile zone, but only beside a complex and only two
variant: europe1940
rules: [europe1940.air.land_new_carrier]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {Norway: {Germany: 3 fighters}, sz112: {UK: 1 battleship}}
steps:
  - buy: 1 carrier
  - skip_to: noncombat_move
  - move: [1 fighter, Norway, sz125]
    refused: europe1940.air.save_most
  - move: [2 fighters, Norway, sz112]
  - move: [1 fighter, Norway, sz112]
    refused: europe1940.air.save_most
  - end_turn:
    expect: {units: {sz112: {Germany: "1 carrier, 2 fighters", UK: 1 battleship}}}
---
title: A fighter cannot count on a zone that its carrier would reach only by retreating
variant: europe1940
rules: [europe1940.air.no_planned_retreat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 1 fighter}
    sz108: {UK: 1 destroyer}
    sz117: {Germany: "1 carrier, 1 destroyer"}
    sz116: {UK: 1 destroyer}
steps:
  - move: [1 fighter, Holland/Belgium, sz108]
  - move: ["1 carrier, 1 destroyer", sz117, sz116]
    refused: europe1940.air.landing_proof
  - undo
  - move: ["1 carrier, 1 destroyer", sz117, sz116]
  - move: [1 fighter, Holland/Belgium, sz108]
    refused: europe1940.air.landing_proof
---
title: The attacker may put a hit on the carrier that its fighter needs
variant: europe1940
rules: [europe1940.air.no_guarantee_in_battle, europe1940.air.crash, europe1940.carrier.damaged_no_flights]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 1 fighter}
    sz107: {UK: 1 destroyer}
    sz102: {Germany: "1 carrier, 1 destroyer"}
steps:
  - move: ["1 carrier, 1 destroyer", sz102, sz107]
  - move: [1 fighter, Holland/Belgium, sz107]
  - dice: 6 3  2
    end_phase:
  - answer: 1 carrier
    expect: {units: {sz107: {Germany: "1 carrier, 1 destroyer, 1 fighter"}}}
  - end_phase:
    expect: {units: {sz107: {Germany: "1 carrier, 1 destroyer"}}}
---
title: The attacker may retreat the carrier that its fighter needs
variant: europe1940
rules: [europe1940.air.no_guarantee_in_battle, europe1940.air.crash]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 1 fighter}
    sz107: {UK: 1 destroyer}
    sz102: {Germany: 1 carrier}
steps:
  - move: [1 carrier, sz102, sz107]
  - move: [1 fighter, Holland/Belgium, sz107]
  - dice: 6  6
    end_phase:
  - answer: retreat to sz102
  - end_phase:
    expect: {units: {sz107: {UK: 1 destroyer}, sz102: {Germany: 1 carrier}}}
---
title: The last carrier must go where it saves two fighters, not one
variant: europe1940
rules: [europe1940.air.save_most]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: 3 fighters}
    sz107: {UK: 1 transport}
    sz117: {UK: 1 transport}
    sz108: {Germany: 2 carriers}
steps:
  - move: [1 fighter, Holland/Belgium, sz107]
  - move: [2 fighters, Holland/Belgium, sz117]
  - end_phase
  - answer: sz107
  - edit.remove: [1 carrier, sz108]
  - move: [1 carrier, sz108, sz107, sz103]
    refused: europe1940.air.save_most
  - end_phase:
    expect: {units: {sz107: null, sz117: {Germany: "1 carrier, 2 fighters"}}}
---
title: No aircraft may be flown to its death, or take the only deck that another can reach
variant: europe1940
rules: [europe1940.air.save_most]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Holland/Belgium: {Germany: "2 fighters, 1 tactical bomber"}
    sz108: {Germany: 1 carrier}
    sz107: {UK: 1 transport}
steps:
  - move: [1 tactical bomber, Holland/Belgium, sz107]
  - end_phase
  - move: [1 fighter, Holland/Belgium, sz111]
    refused: europe1940.air.save_most
  - move: [2 fighters, Holland/Belgium, sz107]
    refused: europe1940.air.save_most
  - move: [1 fighter, Holland/Belgium, sz107]
  - end_phase:
    expect: {units: {sz107: {Germany: "1 carrier, 1 fighter, 1 tactical bomber"}}}
---
title: Aircraft land in an ally's territory, but not in one captured, liberated or claimed this turn
variant: europe1940
rules: [europe1940.air.land_territory]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  owners: {Slovakia/Hungary: USSR}
  units: {Poland: {Germany: "2 infantry, 1 fighter"}, Romania: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, Poland, Eastern Poland]
  - move: [1 infantry, Poland, Slovakia/Hungary]
  - end_phase:
    expect: {owners: {Eastern Poland: Germany, Slovakia/Hungary: Germany}}
  - move: [1 infantry, Romania, Bulgaria]
  - move: [1 fighter, Poland, Eastern Poland]
    refused: europe1940.air.land_territory
  - move: [1 fighter, Poland, Slovakia/Hungary]
    refused: europe1940.air.land_territory
  - move: [1 fighter, Poland, Baltic States]
    refused: europe1940.air.land_territory
  - move: [1 fighter, Poland, Bulgaria]
    refused: true
  - move: [1 fighter, Poland, Northern Italy]
    expect: {units: {Northern Italy: {Germany: 1 fighter}}}
---
title: Fighters and tactical bombers land on an ally's carrier, two in all, and strategic bombers never
variant: europe1940
rules: [europe1940.air.land_carrier, europe1940.carrier.capacity]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    Holland/Belgium: {Germany: "2 fighters, 1 tactical bomber, 1 strategic bomber"}
    sz111: {Italy: 1 carrier}
steps:
  - move: [1 strategic bomber, Holland/Belgium, sz111]
    refused: europe1940.air.land_carrier
  - move: ["1 fighter, 1 tactical bomber", Holland/Belgium, sz111]
  - move: [1 fighter, Holland/Belgium, sz111]
    refused: europe1940.air.save_most
  - end_phase:
    expect: {has: {sz111: {Italy: "1 carrier [carrying 1 fighter, 1 tactical bomber]"}}}
