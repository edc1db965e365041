title: Income is territory, Canada's included, plus objectives, less convoy losses
variant: europe1940
rules: [europe1940.income.total, europe1940.convoy.automatic]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  owners: {Norway: UK}
  units: {sz106: {Germany: 1 destroyer}, sz71: {Italy: 1 destroyer}}
  treasuries: {UK: 0}
steps:
  - note: 32 for territory and 5 for the empire, less 2 in each zone.
    dice: 2 2
    end_turn:
    expect: {treasuries: {UK: 33, Germany: 30, Italy: 10}}
---
title: Nothing is rolled off a convoy route, away from the victim's land, or by ships at peace
variant: europe1940
rules: [europe1940.convoy.conditions]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    sz112: {UK: 1 submarine}
    sz97: {UK: 1 submarine}
    sz125: {USSR: 1 submarine, Italy: 1 submarine, UK: "1 transport, 1 carrier"}
  treasuries: {Germany: 0}
steps:
  - end_turn:
    expect: {treasuries: {Germany: 40}}
---
title: The victim's own and allied ships do not protect its convoys
variant: europe1940
rules: [europe1940.convoy.conditions]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz109: {Germany: 1 submarine, UK: "1 destroyer, 1 battleship", France: 1 destroyer}}
  treasuries: {UK: 0}
steps:
  - dice: 3 1
    end_turn:
    expect: {treasuries: {UK: 30}}
---
title: Surface ships roll one die, submarines and aircraft two, carriers and transports none
variant: europe1940
rules: [europe1940.convoy.dice, europe1940.ruling.convoy_aircraft]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  wars: [[Germany, US]]
  units:
    sz101: {Germany: "1 battleship, 1 cruiser, 1 destroyer, 1 sub, 1 carrier, 1 fighter, 1 tac, 1 transport"}
  treasuries: {US: 0}
steps:
  - dice: 1 1 1  1 1  1 1  1 1
    end_turn:
    expect: {treasuries: {US: 51}}
---
title: Dice up to 3 count at face value, and the rest for nothing
variant: europe1940
rules: [europe1940.convoy.sum]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  wars: [[Germany, US]]
  units: {sz101: {Germany: 3 submarines}}
  treasuries: {US: 0}
steps:
  - dice: 1 2 3 4 5 6
    end_turn:
    expect: {treasuries: {US: 54}}
---
title: Three submarines roll 9 against Britain and cost it 8, and a fourth off Scotland adds nothing
variant: europe1940
rules: [europe1940.convoy.zone_cap, europe1940.convoy.territory_cap]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz109: {Germany: 3 submarines}, sz119: {Germany: 1 submarine}}
  treasuries: {UK: 0}
steps:
  - dice: 1 2 3 3 5 6  3 3
    end_turn:
    expect: {treasuries: {UK: 26}}
---
title: Only the victim's own territories count towards a zone's limit
variant: europe1940
rules: [europe1940.convoy.zone_cap]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz98: {Italy: 1 submarine}}
  treasuries: {UK: 0}
steps:
  - note: Egypt 2 and Trans-Jordan 1, but not French Syria.
    dice: 3 3
    end_turn:
    expect: {treasuries: {UK: 31}}
---
title: Zones that share a territory cost the most that the limits allow
variant: europe1940
rules: [europe1940.ruling.convoy_overlap]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {sz109: {Germany: 1 submarine}, sz119: {Germany: 1 submarine}}
  treasuries: {UK: 0}
steps:
  - note: Scotland's 2 are left for Sea Zone 119.
    dice: 3 3  1 1
    end_turn:
    expect: {treasuries: {UK: 26}}
---
title: One submarine raids Italy for up to 6, then Germany for its 2 in Yugoslavia, and nobody gains
variant: europe1940
rules: [europe1940.convoy.each_victim, europe1940.ruling.convoy_caption]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  owners: {Yugoslavia: Germany}
  units: {sz97: {UK: 1 submarine}}
  treasuries: {Italy: 0, Germany: 0}
steps:
  - dice: 3 3
    end_turn:
    expect: {treasuries: {Italy: 9, Germany: 0, UK: 29}}
  - end_turn
  - dice: 3 2
    end_turn:
    expect: {treasuries: {Italy: 9, Germany: 40, UK: 29}}
---
title: Aircraft on a damaged carrier roll nothing
variant: europe1940
rules: [europe1940.ruling.convoy_aircraft]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  units: {sz97: {UK: "1 carrier, 1 destroyer", France: 1 fighter}}
  damage: {sz97: {carrier: 1}}
  treasuries: {Italy: 0}
steps:
  - dice: 2
    end_turn:
    expect: {treasuries: {Italy: 8}}
---
title: A guest aircraft rolls only if its own power fights the victim
variant: europe1940
rules: [europe1940.ruling.convoy_aircraft]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  wars: [[Germany, US]]
  units: {sz97: {UK: 1 carrier, US: 1 fighter, France: 1 fighter}}
  treasuries: {Italy: 0}
steps:
  - dice: 2 1
    end_turn:
    expect: {treasuries: {Italy: 7}}
---
title: An enemy aircraft raids nothing unless an enemy warship is in the zone
variant: europe1940
rules: [europe1940.convoy.conditions]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  wars: [[Germany, US]]
  units: {sz97: {US: 1 carrier, UK: 1 fighter}}
  treasuries: {Italy: 0}
steps:
  - end_turn:
    expect: {treasuries: {Italy: 10}}
---
title: A submarine that submerged earlier in the turn raids a coast taken in that turn
variant: europe1940
rules: [europe1940.convoy.conditions]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Holland: {Germany: 1 infantry}, sz104: {Germany: 1 cruiser}, sz105: {UK: 1 submarine}}
  treasuries: {Germany: 0}
steps:
  - standing_orders: {power: UK, submerge: true}
  - move: [1 infantry, Holland, Normandy]
  - move: [1 cruiser, sz104, sz105]
  - note: 32 for territory and 10 for trade and ore, less 1.
    dice: 1 4
    end_turn:
    expect: {treasuries: {Germany: 41}}
