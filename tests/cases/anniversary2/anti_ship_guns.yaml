variant: anniversary2
title: Worked example 3, a fleet crosses the Channel
rules:
  - anniversary2.asgun.crossings
  - anniversary2.asgun.volley
  - anniversary2.asgun.submarines
  - anniversary2.asgun.damage_carries
  - anniversary2.ruling.asgun_dice
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add:
    United Kingdom: {UK: 1 anti-ship gun}
    Northwestern Europe: {Germany: 1 anti-ship gun}
    sz6: {Germany: "1 battleship, 1 cruiser, 1 transport, 1 submarine, 1 infantry"}
    sz7: {UK: "1 destroyer, 1 cruiser"}
steps:
  - move: ["1 battleship, 1 cruiser, 1 transport, 1 submarine", sz6, sz7]
  - dice: 1 4 1 1 6 6
    end_phase:
    expect:
      has: {sz7: {Germany: "1 battleship [damaged], 1 cruiser, 0 transports, 1 submarine, 0 infantry"}}
      log: [attacks Sea Zone 7 with, loses 1 infantry]
---
variant: anniversary2
title: A gun misses on 2, and fires at once in the noncombat move, either way
rules: [anniversary2.asgun.volley, anniversary2.ruling.asgun_when, anniversary2.asgun.crossings]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  add: {Gibraltar: {UK: 1 anti-ship gun}, sz13: {Italy: 2 cruisers}, sz12: {Italy: 1 destroyer}}
steps:
  - dice: 1 2
    move: [2 cruisers, sz13, sz12]
    expect: {units: {sz12: {Italy: "1 cruiser, 1 destroyer"}}}
  - dice: 1
    move: [1 destroyer, sz12, sz14]
    expect: {units: {sz14: null}}
---
variant: anniversary2
title: A gun leaves alone its own side, submarines, and ships that only sail by
rules: [anniversary2.asgun.crossings, anniversary2.asgun.submarines]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  add:
    Gibraltar: {UK: 1 anti-ship gun}
    Norway: {Germany: 1 anti-ship gun}
    sz12: {UK: 1 cruiser}
    sz6: {UK: "1 submarine, 1 destroyer, 1 transport"}
steps:
  - move: [1 cruiser, sz12, sz13]
  - move: [1 submarine, sz6, sz5]
  - move: [1 destroyer, sz6, sz3]
  - dice: 1
    move: [1 transport, sz6, sz5]
    expect: {units: {sz5: {UK: 1 submarine}}}
---
variant: anniversary2
title: The four other guns cover no crossing
rules: [anniversary2.asgun.crossings, anniversary2.ruling.asgun_nine]
exact_dice: true
position:
  power: Japan
  phase: noncombat_move
  units: {sz36: {Japan: 1 cruiser}, sz37: null, sz52: {Japan: 1 cruiser}, sz64: {Japan: 1 cruiser}, sz65: null}
steps:
  - move: [1 cruiser, sz36, sz37]
  - move: [1 cruiser, sz52, sz60]
  - move: [1 cruiser, sz64, sz65]
    expect: {not_in_log: anti-ship gun in}
---
variant: anniversary2
title: Two guns on the Channel are two chances at each ship
rules: [anniversary2.asgun.crossings, anniversary2.ruling.asgun_dice]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  owners: {Northwestern Europe: US}
  add:
    United Kingdom: {UK: 1 anti-ship gun}
    Northwestern Europe: {US: 1 anti-ship gun}
    sz6: {Germany: "1 battleship, 2 destroyers"}
steps:
  - dice: 1 1 6 1 6
    move: ["1 battleship, 2 destroyers", sz6, sz7]
    expect: {units: {sz7: {Germany: 1 destroyer}}}
---
variant: anniversary2
title: Neutral Turkey fires at both sides
rules: [anniversary2.region.dardanelles]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  add: {sz14: {Italy: "1 cruiser, 1 submarine"}, sz15: {UK: 1 cruiser}}
steps:
  - dice: 1
    move: ["1 cruiser, 1 submarine", sz14, sz16]
    expect: {units: {sz16: {Italy: 1 submarine}}}
  - edit.turn: [UK, noncombat_move]
  - dice: 1
    move: [1 cruiser, sz15, sz16]
    expect: {units: {sz16: {Italy: 1 submarine}}}
---
variant: anniversary2
title: A retreat draws a second volley
rules: [anniversary2.ruling.asgun_when]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  add: {Gibraltar: {UK: 1 anti-ship gun}, sz13: {Italy: 1 cruiser}, sz12: {UK: 1 destroyer}}
steps:
  - move: [1 cruiser, sz13, sz12]
  - {dice: 6 6 6, end_phase: null}
  - dice: 1
    answer: retreat to Sea Zone 13
    expect: {units: {sz13: null}}
---
variant: anniversary2
title: As an option, the guns fire only at combat moves
rules: [anniversary2.ruling.asgun_when]
options: {guns_fire_in_noncombat: false}
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  add: {Gibraltar: {UK: 1 anti-ship gun}, sz13: {Italy: 2 cruisers}, sz12: {UK: 1 submarine}}
steps:
  - move: [1 cruiser, sz13, sz12]
  - {dice: 1, skip_to: noncombat_move}
  - move: [1 cruiser, sz13, sz12]
    expect: {has: {sz12: {Italy: 1 cruiser}}}
---
variant: anniversary2
title: Troops shipped in the noncombat move land only if their transport gets through
rules: [anniversary2.ruling.asgun_dice, anniversary2.asgun.cargo]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  add: {Norway: {Germany: 1 anti-ship gun}, United Kingdom: {UK: 4 infantry}, sz6: {UK: 2 transports}}
steps:
  - dice: 1 6
    land: [4 infantry, United Kingdom, Karelia]
    expect: {units: {Karelia: {UK: 2 infantry}, sz5: {UK: 1 transport}, United Kingdom: null}}
---
variant: anniversary2
title: Troops that wait beyond the crossing are not lost with the ship that was to fetch them
rules: [anniversary2.ruling.asgun_dice]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  add: {Norway: {Germany: 1 anti-ship gun}, Karelia: {UK: 1 tank}, sz6: {UK: "1 transport, 1 infantry"}}
steps:
  - move: [1 transport, sz6, sz5]
  - move: [1 tank, Karelia, sz5]
  - move: ["1 infantry, 1 tank", sz5, Poland]
  - dice: 1
    skip_to: noncombat_move
    expect: {units: {Karelia: {UK: 1 tank}, sz5: null}, owners: {Poland: Germany}}
---
variant: anniversary2
title: Radar makes a gun hit on 2
rules: [anniversary2.ruling.asgun_technology]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  technologies: {UK: [radar]}
  add: {Gibraltar: {UK: 1 anti-ship gun}, sz13: {Italy: 2 cruisers}}
steps:
  - dice: 2 3
    move: [2 cruisers, sz13, sz12]
    expect: {units: {sz12: {Italy: 1 cruiser}}}
---
variant: anniversary2
title: As an option, Radar does nothing for the guns
rules: [anniversary2.ruling.asgun_technology]
options: {radar_aids_guns: false}
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  technologies: {UK: [radar]}
  add: {Gibraltar: {UK: 1 anti-ship gun}, sz13: {Italy: 2 cruisers}}
steps:
  - dice: 1 2
    move: [2 cruisers, sz13, sz12]
    expect: {units: {sz12: {Italy: 1 cruiser}}}
---
variant: anniversary2
title: A landing's transports are fired at, and only those ashore count for the bombardment
rules: [anniversary2.asgun.landing, anniversary2.asgun.cargo, anniversary2.ruling.asgun_landing]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  add:
    Wake Island: {US: "1 anti-ship gun, 1 infantry"}
    sz52: {Japan: "2 transports, 2 tanks, 2 cruisers"}
steps:
  - move: [2 tanks, sz52, Wake Island]
  - dice: 1 2
    end_phase:
    expect: {question: {kind: bombard, max: 1}, has: {Wake Island: {Japan: 1 tank}}}
  - dice: 6 1 6
    answer:
    expect: {units: {sz52: {Japan: "1 transport, 2 cruisers"}}, owners: {Wake Island: Japan}}
---
variant: anniversary2
title: A gun without a garrison still fires, after the sea battle and on top of the crossing
rules: [anniversary2.ruling.asgun_landing, anniversary2.asgun.landing]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  add:
    Gibraltar: {UK: 1 anti-ship gun}
    sz13: {Italy: "1 transport, 1 infantry, 1 cruiser"}
    sz12: {UK: 1 destroyer}
steps:
  - move: ["1 transport, 1 cruiser", sz13, sz12]
  - move: [1 infantry, sz12, Gibraltar]
  - dice: 6 6 3 6 1
    skip_to: noncombat_move
    expect: {units: {sz12: {Italy: 1 cruiser}}, owners: {Gibraltar: UK}}
---
variant: anniversary2
title: A gun outlives bombardment and battle, ignores aircraft, and changes hands
rules:
  - anniversary2.asgun.ownership
  - anniversary2.asgun.bombardment_immune
  - anniversary2.ruling.asgun_technology
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  add:
    Malaya: {UK: "1 anti-ship gun, 1 infantry"}
    Indochina: {Japan: 1 fighter}
    sz36: {Japan: "1 transport, 2 infantry, 2 cruisers"}
steps:
  - move: [2 infantry, sz36, Malaya]
  - move: [1 fighter, Indochina, Malaya]
  - dice: 6 1 1 1 1 1 6
    skip_to: noncombat_move
    expect: {units: {Malaya: {Japan: "2 infantry, 1 fighter, 1 anti-ship gun"}}}
---
variant: anniversary2
title: A gun is not bought, moved or carried
rules: [anniversary2.asgun.fixed]
exact_dice: true
position:
  power: UK
  phase: purchase
  add: {sz8: {UK: 1 transport}}
steps:
  - {buy: 1 anti-ship gun, refused: anniversary2.asgun.fixed}
  - skip_to: noncombat_move
  - {move: [1 anti-ship gun, Western Canada, Eastern Canada], refused: anniversary2.asgun.fixed}
  - {move: [1 anti-ship gun, United Kingdom, sz8], refused: anniversary2.asgun.fixed}
---
variant: anniversary2
title: A fighter whose carrier is sunk at a crossing may fly one more space
rules: [anniversary2.ruling.asgun_dice]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  add: {Gibraltar: {UK: 1 anti-ship gun}, sz13: {Italy: "1 carrier, 1 fighter"}}
steps:
  - move: [1 fighter, sz13, sz12]
  - dice: 1
    move: [1 carrier, sz13, sz12]
  - {move: [1 fighter, sz12, Libya], refused: true}
  - end_turn:
    expect: {units: {sz12: null, Morocco Algeria: {Italy: 1 fighter}}}
---
variant: anniversary2
title: A carrier that must fetch a fighter runs the crossing too
rules: [anniversary2.ruling.asgun_when]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  add: {Gibraltar: {UK: 1 anti-ship gun}, sz13: {Italy: 1 carrier}, Italy: {Italy: 1 fighter}, sz11: {UK: 1 transport}}
steps:
  - move: [1 fighter, Italy, sz11]
  - dice: 1
    end_turn:
    expect: {units: {sz11: null, sz13: null}, log: loses 1 carrier to the gun in Gibraltar}
