title: Guns, complexes and build sites can be dismantled in the noncombat move, and nothing else
variant: anniversary2
rules: [anniversary2.scorched.dismantle]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {UK: {UK: "1 AA gun, 1 anti-ship gun, 1 tank", US: 1 AA gun}, Australia: {UK: 1 build site}}
steps:
  - dismantle: [1 AA gun, UK]
    refused: anniversary2.base.phases
  - end_phase
  - dismantle: [1 tank, UK]
    refused: anniversary2.scorched.dismantle
  - dismantle: [2 AA guns, UK]
    refused: true
  - dismantle: [1 build site, Australia]
  - dismantle: ["1 AA gun, 1 anti-ship gun, 1 IC", UK]
    expect: {units: {UK: {UK: 1 tank, US: 1 AA gun}}, has: {UK: {UK: 0 IC}, Australia: {UK: 0 build sites}}}
---
title: What has moved, fired or been repaired this turn stays
variant: anniversary2
rules: [anniversary2.scorched.unused, anniversary2.ruling.scorched_used]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: purchase
  technologies: {USSR: [rockets]}
  damage: {Caucasus: {IC: 1}}
  units: {Russia: {USSR: 1 AA gun}, Baltic States: {USSR: 1 AA gun}}
steps:
  - repair: Caucasus
  - end_phase
  - rocket: [Baltic States, Germany]
  - end_phase:
    dice: 3
  - move: [1 AA gun, Russia, Archangel]
  - dismantle: [1 AA gun, Archangel]
    refused: anniversary2.scorched.unused
  - dismantle: [1 AA gun, Baltic States]
    refused: anniversary2.scorched.unused
  - dismantle: [1 IC, Caucasus]
    refused: anniversary2.scorched.unused
---
title: A complex just captured stays, and a dismantled one neither builds nor is refunded
variant: anniversary2
rules: [anniversary2.ruling.scorched_used]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {Finland: {Germany: 1 infantry}}
steps:
  - buy: 1 infantry
  - end_phase
  - move: [1 infantry, Finland, Karelia]
  - end_phase
  - dismantle: [1 IC, Karelia]
    refused: anniversary2.ruling.scorched_used
  - dismantle: [1 IC, Germany]
    expect: {treasuries: {Germany: 28}}
  - end_phase
  - place: [1 infantry, Germany]
    refused: anniversary2.base.mobilize
---
title: A complex stays if a fighter waits for the carrier it is to build
variant: anniversary2
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {Libya: {Germany: 1 fighter}}
steps:
  - buy: 1 carrier
  - skip_to: noncombat_move
  - move: [1 fighter, Libya, sz5]
  - dismantle: [1 IC, Germany]
    refused: anniversary2.base.land_air_moves
