title: Ships of powers at peace share zones, and block neither sailing nor loading
variant: europe1940
rules: [europe1940.peace.ships_ignore]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    Poland: {Germany: 1 infantry}
    sz113: {Germany: "1 transport, 1 submarine, 1 cruiser"}
    sz114: {USSR: "1 destroyer, 1 battleship"}
steps:
  - move: ["1 submarine, 1 cruiser", sz113, sz115]
  - move: [1 transport, sz113, sz114]
  - move: [1 infantry, Poland, sz114]
  - end_turn:
    expect: {units: {sz114: {Germany: "1 transport, 1 infantry", USSR: "1 destroyer, 1 battleship"}}}
---
title: A landing needs no escort against the submarine of a power at peace
variant: europe1940
rules: [europe1940.peace.ships_ignore]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz111: {Germany: "1 transport, 1 infantry", USSR: "1 submarine, 1 cruiser"}}
steps:
  - move: [1 infantry, sz111, Scotland]
  - end_phase:
    expect: {phase: noncombat_move, owners: {Scotland: Germany}}
---
title: A territory of a power at peace cannot be attacked by land, air or sea
variant: europe1940
rules: [europe1940.peace.no_attack]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  wars: [[Germany, USSR]]
  units:
    Poland: {Italy: "1 tank, 1 fighter"}
    sz115: {Italy: "1 transport, 1 infantry"}
    Baltic States: {UK: 1 infantry}
steps:
  - move: [1 tank, Poland, Baltic States]
    refused: europe1940.peace.no_attack
  - move: [1 fighter, Poland, Baltic States]
    refused: europe1940.peace.no_attack
  - move: [1 infantry, sz115, Baltic States]
    refused: europe1940.peace.no_attack
  - declare_war: USSR
  - move: [1 tank, Poland, Baltic States]
    expect: {battles: [Baltic States]}
---
title: One unit of a power at peace shields an enemy's territory
variant: europe1940
rules: [europe1940.peace.no_attack]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  wars: [[Germany, USSR]]
  units:
    Poland: {Germany: 1 infantry, Italy: 1 AAA}
    Eastern Poland: {USSR: "2 tanks, 1 fighter"}
    sz114: {USSR: "1 transport, 1 infantry"}
steps:
  - move: [1 tank, Eastern Poland, Poland]
    refused: europe1940.peace.no_attack
  - move: [1 fighter, Eastern Poland, Poland]
    refused: europe1940.peace.no_attack
  - move: [1 infantry, sz114, Poland]
    refused: europe1940.peace.no_attack
  - move: [1 tank, Eastern Poland, Romania]
    expect: {battles: [Romania]}
---
title: What may not be attacked may not be raided
variant: europe1940
rules: [europe1940.ruling.raid_is_attack]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  wars: [[Germany, USSR], [Germany, US]]
  units: {Poland: {Italy: 1 bomber}, Holland: {Italy: 2 bombers}, United Kingdom: {US: 1 infantry}}
steps:
  - raid: [1 bomber, Poland, Novgorod]
    refused: europe1940.peace.no_attack
  - raid: [1 bomber, Holland, United Kingdom]
    refused: europe1940.peace.no_attack
  - raid: [1 bomber, Holland, Normandy]
    expect: {battles: [Normandy/Bordeaux (raid)]}
---
title: In a mixed zone, ships at peace neither fire, take hits nor find submarines
variant: europe1940
rules: [europe1940.peace.mixed_sea_zone]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz124: {Germany: 2 submarines}, sz125: {UK: 1 cruiser, USSR: "1 destroyer, 1 battleship"}}
steps:
  - move: [2 submarines, sz124, sz125]
  - note: The surprise strike sinks the cruiser before it fires, and the second hit is lost.
    dice: 1 1
    skip_to: noncombat_move
    expect:
      units: {sz125: {Germany: 2 submarines, USSR: "1 destroyer, 1 battleship"}}
      damage: {sz125: {battleship: 0}}
      enemies: {USSR: []}
---
title: A neutral power keeps out of every kind of neutral territory
variant: europe1940
rules: [europe1940.peace.neutral_no_neutrals]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  units:
    Caucasus: {USSR: "1 tank, 1 fighter"}
    Karelia: {USSR: 1 infantry}
    Caspian Sea: {USSR: "1 transport, 1 infantry"}
steps:
  - move: [1 tank, Caucasus, Northwest Persia]
    refused: europe1940.peace.neutral_no_neutrals
  - move: [1 tank, Caucasus, Turkey]
    refused: europe1940.peace.neutral_no_neutrals
  - move: [1 infantry, Karelia, Finland]
    refused: europe1940.peace.neutral_no_neutrals
  - move: [1 infantry, Caspian Sea, Persia]
    refused: europe1940.peace.neutral_no_neutrals
  - move: [1 fighter, Caucasus, Turkmenistan, [Northwest Persia, Caspian Sea]]
    refused: europe1940.peace.neutral_no_neutrals
  - edit.war: [USSR, Italy]
  - move: [1 tank, Caucasus, Northwest Persia]
    expect: {owners: {Northwest Persia: USSR}}
---
title: A neutral power neither enters nor overflies another's land
variant: europe1940
rules: [europe1940.peace.neutral_stays_home]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  units: {Eastern United States: {US: "1 tank, 1 bomber"}, sz121: {US: "1 transport, 1 infantry"}}
steps:
  - move: [1 tank, Eastern United States, Quebec]
    refused: europe1940.peace.neutral_stays_home
  - move: [1 infantry, sz121, Quebec]
    refused: europe1940.peace.neutral_stays_home
  - move: [1 bomber, Eastern United States, Greenland, [Quebec, sz121]]
    refused: europe1940.peace.neutral_stays_home
  - move: [1 bomber, Eastern United States, Greenland, [sz101, sz106, sz116, sz121]]
    expect: {units: {Greenland: {US: 1 bomber}}}
---
title: A neutral power boards no other's ships
variant: europe1940
rules: [europe1940.peace.neutral_stays_home]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  units: {Eastern United States: {US: "1 tank, 1 fighter"}, sz101: {UK: "1 transport, 1 carrier"}}
steps:
  - move: [1 tank, Eastern United States, sz101]
    refused: europe1940.peace.neutral_stays_home
  - move: [1 fighter, Eastern United States, sz101]
    refused: true
  - edit.war: [US, Germany]
  - move: [1 tank, Eastern United States, sz101]
  - move: [1 fighter, Eastern United States, sz101]
  - end_turn:
    expect: {has: {sz101: {US: "1 tank, 1 fighter"}}}
---
title: A neutral power gets no range or repair from another's naval base
variant: europe1940
rules: [europe1940.peace.neutral_stays_home]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  units: {sz110: {USSR: 1 battleship}}
  damage: {sz110: {battleship: 1}}
steps:
  - end_phase:
    expect: {damage: {sz110: {battleship: 1}}}
  - move: [1 battleship, sz110, sz126]
    refused: europe1940.move.range
  - edit.war: [USSR, Germany]
  - edit.turn: [USSR, purchase]
  - skip_to: noncombat_move
  - move: [1 battleship, sz110, sz126]
    expect: {damage: {sz126: {battleship: 0}}}
---
title: Future allies keep out of a neutral power's land, sky and ships
variant: europe1940
rules: [europe1940.peace.neutral_keeps_out]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    Quebec: {UK: "1 tank, 1 fighter"}
    Nova Scotia: {UK: 1 infantry}
    sz106: {US: "1 transport, 1 carrier"}
    sz89: {UK: "1 transport, 1 infantry"}
steps:
  - move: [1 tank, Quebec, Eastern United States]
    refused: europe1940.peace.neutral_keeps_out
  - move: [1 fighter, Quebec, Ontario, Eastern United States]
    refused: europe1940.peace.neutral_keeps_out
  - move: [1 infantry, sz89, West Indies]
    refused: europe1940.peace.neutral_keeps_out
  - move: [1 infantry, Nova Scotia, sz106]
    refused: europe1940.peace.neutral_keeps_out
  - move: [1 fighter, Quebec, sz106]
    refused: true
  - edit.war: [US, Italy]
  - move: [1 tank, Quebec, Eastern United States]
    expect: {has: {Eastern United States: {UK: 1 tank}}}
---
title: A neutral power's naval base serves nobody else
variant: europe1940
rules: [europe1940.peace.neutral_keeps_out]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  units: {sz101: {UK: 1 battleship}}
  damage: {sz101: {battleship: 1}}
steps:
  - skip_to: noncombat_move
    expect: {damage: {sz101: {battleship: 1}}}
  - move: [1 battleship, sz101, sz91]
    refused: europe1940.move.range
  - edit.war: [US, Germany]
  - edit.turn: [UK, purchase]
  - skip_to: noncombat_move
  - move: [1 battleship, sz101, sz91]
    expect: {damage: {sz91: {battleship: 0}}}
---
title: Aircraft cross an opponent at peace once it is no neutral power, but do not land
variant: europe1940
rules: [europe1940.ruling.overfly_at_peace, europe1940.peace.neutral_keeps_out]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  units: {Poland: {Italy: "2 fighters, 1 tank"}}
steps:
  - move: [1 fighter, Poland, Romania, Eastern Poland]
    refused: europe1940.peace.neutral_keeps_out
  - edit.war: [Germany, USSR]
  - move: [1 fighter, Poland, Eastern Poland]
    refused: europe1940.air.land_territory
  - move: [1 tank, Poland, Romania, Eastern Poland]
    refused: europe1940.peace.no_attack
  - move: [1 fighter, Poland, Romania, Eastern Poland]
    expect: {units: {Romania: {Italy: 1 fighter}}}
---
title: An ally is welcome unless the host has said otherwise
variant: europe1940
rules: [europe1940.ruling.consent_default]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Western Germany: {Germany: "2 infantry, 1 fighter"}}
steps:
  - move: [1 infantry, Western Germany, Northern Italy]
  - share: [Italy, Germany, false]
  - move: [1 infantry, Western Germany, Northern Italy]
    refused: europe1940.move.sharing
  - move: [1 fighter, Western Germany, Southern Italy]
    refused: europe1940.move.sharing
  - share: [Italy, Germany]
  - move: [1 infantry, Western Germany, Northern Italy]
    expect: {units: {Northern Italy: {Germany: 2 infantry}}}
---
title: Aircraft of a power at peace sit out the attack on their ally's carrier, and then find land
variant: europe1940
rules: [europe1940.peace.mixed_sea_zone]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  wars: [[Germany, US]]
  units: {sz95: {Italy: 2 cruisers}, sz96: {UK: 1 carrier, US: 1 fighter}}
steps:
  - move: [2 cruisers, sz95, sz96]
  - dice: 1 1  6
    skip_to: noncombat_move
    expect: {units: {sz96: {Italy: 2 cruisers}, Malta: {US: 1 fighter}}, enemies: {US: [Germany]}}
---
title: An enemy aircraft defends from the carrier of a power at peace, which stays out of it
variant: europe1940
rules: [europe1940.peace.mixed_sea_zone]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  wars: [[Germany, US]]
  units: {sz95: {Italy: 2 cruisers}, sz96: {US: 1 carrier, UK: 1 fighter}}
steps:
  - move: [2 cruisers, sz95, sz96]
  - dice: 1 1  6
    skip_to: noncombat_move
    expect: {units: {sz96: {Italy: 2 cruisers, US: 1 carrier}}, damage: {sz96: {carrier: 0}}}
---
title: A power at peace with the Soviet Union may garrison what its ally has taken from it
variant: europe1940
rules: [europe1940.map.territory_status, europe1940.peace.no_attack]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  wars: [[Germany, USSR]]
  owners: {Eastern Poland: Germany}
  units: {Poland: {Italy: 1 infantry}, Belarus: {USSR: 1 tank}}
steps:
  - move: [1 infantry, Poland, Eastern Poland]
  - end_turn
  - edit.turn: [USSR, combat_move]
  - move: [1 tank, Belarus, Eastern Poland]
    refused: europe1940.peace.no_attack
  - declare_war: Italy
  - move: [1 tank, Belarus, Eastern Poland]
    expect: {battles: [Eastern Poland]}
---
title: The one-order landing keeps the peace too
variant: europe1940
rules: [europe1940.peace.no_attack, europe1940.peace.neutral_no_neutrals]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  units:
    Central America: {US: 1 infantry}
    sz64: {US: 1 transport}
    Germany: {Germany: 1 infantry}
    sz114: {Germany: 1 transport}
  owners: {Ecuador: Pro-Allies neutrals}
steps:
  - land: [1 infantry, Central America, Ecuador]
    refused: europe1940.peace.neutral_no_neutrals
  - edit.war: [Italy, USSR]
  - edit.turn: [Germany, combat_move]
  - land: [1 infantry, Germany, Vyborg]
    refused: europe1940.peace.no_attack
  - declare_war: USSR
  - land: [1 infantry, Germany, Vyborg]
    expect: {battles: [Vyborg]}
