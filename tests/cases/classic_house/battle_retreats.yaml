title: All the attackers retreat, each to where it came from, and aircraft fly home later
variant: classic_house
rules:
  - classic_house.retreat.attacker_origin
  - classic_house.retreat.all_or_none
  - classic_house.ruling.attacker_retreat
  - classic_house.retreat.sequence
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '2 infantry, 1 fighter'}
    Eastern Europe: {Germany: 1 tank}
    Finland-Norway: {Germany: 1 infantry}
    Karelia S.S.R.: {USSR: 2 infantry}
steps:
  - move: ['2 infantry, 1 fighter', Ukraine, Karelia]
  - move: [1 tank, Eastern Europe, Karelia]
  - move: [1 infantry, Finland-Norway, Karelia]
  - end_phase:
  - dice: 6 6 6 6  1 6
    answer: none
    expect:
      question:
        kind: casualties
        options: {"infantry [from Finland-Norway]": 1, "infantry [from Ukraine S.S.R.]": 2, tank: 1}
  - answer: 1 infantry [from Ukraine]
    expect: {question: {kind: retreat, options: [press on, retreat to where they came from]}}
  - answer: retreat
    expect:
      phase: noncombat_move
      units:
        Ukraine: {Germany: 1 infantry}
        Eastern Europe: {Germany: 1 tank}
        Finland-Norway: {Germany: 1 infantry}
        Karelia: {USSR: 2 infantry, Germany: 1 fighter}
  - move: [1 fighter, Karelia, Germany]
---
title: Ships that never moved retreat together to a quiet zone
variant: classic_house
rules: [classic_house.ruling.attacker_retreat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 2 destroyers, UK: 1 destroyer}
    Eire Sea Zone: {UK: 1 destroyer}
steps:
  - dice: 6 6 6
    end_phase:
  - answer: retreat
    expect: {question: {kind: retreat_to, options: [Baltic Sea Zone, Karelia Sea Zone]}}
  - answer: Karelia Sea Zone
    expect: {units: {Karelia Sea Zone: {Germany: 2 destroyers}, North Sea Zone: {UK: 1 destroyer}}}
---
title: Ships that never moved and have nowhere to go stay put
variant: classic_house
rules: [classic_house.ruling.attacker_retreat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: 1 destroyer, UK: 1 destroyer}
    North Sea Zone: {UK: 1 destroyer}
steps:
  - dice: 6 6
    end_phase:
  - answer: retreat
    expect: {phase: noncombat_move, units: {Baltic Sea Zone: {Germany: 1 destroyer, UK: 1 destroyer}}}
---
title: Troops from the sea retreat onto the transports that brought them
variant: classic_house
rules: [classic_house.retreat.amphibious, classic_house.ruling.attacker_retreat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '2 infantry, 1 tank'}
    Black Sea Zone: {Germany: 3 transports}
    Caucasus: {USSR: 2 infantry}
steps:
  - land: ['2 infantry, 1 tank', Ukraine, Caucasus]
  - end_phase:
  - dice: 6 6 6  6 6
    answer: none
    expect: {question: {kind: retreat, options: [press on, retreat to Black Sea Zone]}}
  - answer: retreat to Black Sea Zone
    expect:
      units: {Caucasus: {USSR: 2 infantry}}
      has:
        Black Sea Zone:
          Germany: '1 transport [carrying 2 infantry], 1 transport [carrying 1 tank], 1 transport [empty]'
---
title: The defenders all go to one territory with their grounded aircraft, and the attacker takes the ground
variant: classic_house
rules:
  - classic_house.retreat.defender
  - classic_house.retreat.all_or_none
  - classic_house.ruling.defender_retreat
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 3 tanks}
    Caucasus: {USSR: '1 infantry, 1 tank, 1 bomber'}
    Russia: {USSR: 9 infantry}
steps:
  - move: [3 tanks, Ukraine, Caucasus]
  - dice: 6 6 6  6 6
    end_phase:
  - answer: press on
    expect:
      question: {kind: defender_retreat, power: USSR, default: retreat to Russia}
  - answer: retreat to Persia
    expect:
      owners: {Caucasus: Germany}
      units: {Caucasus: {Germany: 3 tanks}, Persia: {USSR: '1 infantry, 1 tank, 1 bomber'}}
---
title: British defenders cannot retreat onto Soviet soil
variant: classic_house
rules: [classic_house.ruling.defender_retreat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Syria-Iraq: Germany}
  units:
    Syria-Iraq: {Germany: 1 infantry}
    Persia: {UK: 1 infantry}
steps:
  - move: [1 infantry, Syria-Iraq, Persia]
  - dice: 6 6
    end_phase:
  - answer: press on
    expect: {question: {kind: defender_retreat, options: [stand, retreat to India], default: stand}}
---
title: A territory stays under attack though its own defenders have just left it
variant: classic_house
rules: [classic_house.ruling.under_attack, classic_house.retreat.defender]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: '1 infantry, 1 artillery'}
    Caucasus: {USSR: 1 infantry}
    Karelia S.S.R.: {USSR: 1 infantry}
steps:
  - move: [1 infantry, Ukraine, Caucasus]
  - move: [1 artillery, Ukraine, Karelia]
  - end_phase:
  - dice: 6 6  6 6
    answer: Karelia
  - answer: press on
  - answer: press on
    expect: {question: {kind: defender_retreat, space: Karelia, options: [stand, retreat to Russia]}}
  - answer: retreat to Russia
    expect:
      owners: {Karelia: USSR}
      question: {kind: defender_retreat, space: Caucasus, options: [stand, retreat to Russia, retreat to Persia]}
---
title: A territory whose attackers have just retreated is a refuge
variant: classic_house
rules: [classic_house.ruling.under_attack]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 2 infantry}
    Caucasus: {USSR: 1 infantry}
    Karelia S.S.R.: {USSR: 1 infantry}
steps:
  - move: [1 infantry, Ukraine, Caucasus]
  - move: [1 infantry, Ukraine, Karelia]
  - end_phase:
  - dice: 6 6  6 6
    answer: Caucasus
  - answer: press on
  - answer: retreat
  - answer: retreat to Karelia
    expect: {units: {Karelia: {USSR: 2 infantry}}, owners: {Caucasus: Germany}}
---
title: Defenders are taken off by sea, and leave their grounded aircraft to be lost
variant: classic_house
rules: [classic_house.retreat.defender_by_sea, classic_house.ruling.evacuation]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 2 tanks}
    Karelia S.S.R.: {USSR: '1 infantry, 1 tank, 1 bomber'}
    Karelia Sea Zone: {USSR: 2 transports}
    Baltic Sea Zone: {USSR: 1 transport, UK: 2 transports}
steps:
  - move: [2 tanks, Ukraine, Karelia]
  - dice: 6 6  6 6
    end_phase:
  - answer: press on
    expect:
      question: {kind: defender_retreat, options: [stand, retreat to Russia, retreat to Caucasus, evacuate to Karelia Sea Zone]}
  - answer: evacuate to Karelia Sea Zone
    expect:
      units: {Karelia: {Germany: 2 tanks}, Karelia Sea Zone: {USSR: '2 transports, 1 infantry, 1 tank'}}
      log: loses 1 bomber
---
title: Nobody is taken off into a zone that the enemy controls
variant: classic_house
rules: [classic_house.ruling.evacuation, classic_house.ruling.defender_retreat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 1 tank}
    Karelia S.S.R.: {USSR: 1 infantry}
    Karelia Sea Zone: {USSR: 1 transport, Japan: 1 destroyer}
steps:
  - move: [1 tank, Ukraine, Karelia]
  - dice: 6 6
    end_phase:
  - answer: press on
    expect: {question: {kind: defender_retreat, options: [stand, retreat to Russia, retreat to Caucasus]}}
---
title: Scrambled aircraft retreat up to half their move
variant: classic_house
rules: [classic_house.retreat.scrambled, classic_house.ruling.defender_landing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 2 tanks}
    Karelia S.S.R.: {USSR: '1 infantry, 1 fighter'}
steps:
  - move: [2 tanks, Ukraine, Karelia]
  - end_phase:
  - answer: all
  - dice: 6 6 6
    answer: none
  - answer: press on
  - answer: retreat to Russia
    expect: {question: {kind: stranded, power: USSR}}
  - answer: Yakut S.S.R.
    refused: true
  - answer: Karelia
    refused: true
  - answer: Novosibirsk
    expect: {units: {Novosibirsk: {USSR: 1 fighter}, Russia: {USSR: 1 infantry}, Karelia: {Germany: 2 tanks}}}
---
title: A fleet retreats to a zone without enemy control, with the aircraft on its decks
variant: classic_house
rules: [classic_house.ruling.defender_retreat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 2 destroyers, UK: '1 carrier, 1 fighter'}
    Baltic Sea Zone: {Germany: 1 destroyer}
steps:
  - end_phase:
  - dice: 6 6  6
    answer: none
  - answer: press on
    expect: {question: {kind: defender_retreat, options: [stand, retreat to Eire Sea Zone, retreat to Karelia Sea Zone]}}
  - answer: retreat to Eire Sea Zone
    expect:
      has: {Eire Sea Zone: {UK: '1 carrier [carrying 1 fighter]'}}
      units: {North Sea Zone: {Germany: 2 destroyers}}
---
title: A fleet cannot retreat into another battle
variant: classic_house
rules: [classic_house.ruling.defender_retreat]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 1 destroyer, UK: 1 destroyer}
    Germany: {Germany: 1 fighter}
    Baltic Sea Zone: {UK: 1 transport}
steps:
  - move: [1 fighter, Germany, Baltic Sea Zone]
  - end_phase:
  - dice: 6 6  6
    answer: North Sea Zone
  - answer: press on
  - answer: press on
    expect:
      question:
        kind: defender_retreat
        space: North Sea Zone
        options: [stand, retreat to Eire Sea Zone, retreat to Karelia Sea Zone]
