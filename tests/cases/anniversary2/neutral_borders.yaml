variant: anniversary2
title: Worked example 8, the tolls of two infantry and a tank
rules: [anniversary2.neutral.strict_toll, anniversary2.neutral.strict_exit, anniversary2.ruling.neutral_toll]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  add: {Germany: {Germany: "2 infantry, 1 tank"}}
steps:
  - move: ["2 infantry, 1 tank", Germany, Switzerland]
    expect: {treasuries: {Germany: 24}, owners: {Switzerland: Strict neutrals}}
  - {move: [1 tank, Switzerland, Italy], refused: anniversary2.ruling.neutral_toll}
  - edit.turn: [Germany, combat_move]
  - edit.owner: [France, UK]
  - {move: [1 tank, Switzerland, France], refused: anniversary2.neutral.strict_exit}
  - skip_to: noncombat_move
    expect: {not_in_log: attacks Switzerland}
  - move: [1 tank, Switzerland, Italy]
    expect: {treasuries: {Germany: 24}, has: {Switzerland: {Germany: 2 infantry}}}
---
variant: anniversary2
title: The toll comes from cash on hand
rules: [anniversary2.neutral.strict_toll]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  add: {Germany: {Germany: "3 infantry, 1 fighter"}}
  treasuries: {Germany: 4}
steps:
  - {move: [3 infantry, Germany, Switzerland], refused: anniversary2.neutral.strict_toll}
  - {move: [1 fighter, Germany, Switzerland], refused: anniversary2.neutral.strict_toll}
  - move: [2 infantry, Germany, Switzerland]
    expect: {treasuries: {Germany: 0}}
---
variant: anniversary2
title: Troops that come by sea pay the toll
rules: [anniversary2.neutral.strict_toll]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  add: {Germany: {Germany: "1 infantry, 1 AA gun"}, sz5: {Germany: 1 transport}}
steps:
  - land: ["1 infantry, 1 AA gun", Germany, Sweden]
    expect: {treasuries: {Germany: 26}, has: {Sweden: {Germany: "1 infantry, 1 AA gun"}}}
---
variant: anniversary2
title: An aircraft pays to land, and stays for nothing
rules: [anniversary2.ruling.neutral_toll, anniversary2.neutral.strict_exit]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  add: {Germany: {Germany: 1 bomber}, Ukraine: {USSR: 1 infantry}}
steps:
  - move: [1 bomber, Germany, Switzerland]
    expect: {treasuries: {Germany: 25}}
  - skip_to: mobilize
  - edit.turn: [Germany, combat_move]
  - {move: [1 bomber, Switzerland, Ukraine], refused: anniversary2.neutral.strict_exit}
  - skip_to: mobilize
    expect: {treasuries: {Germany: 25}, has: {Switzerland: {Germany: 1 bomber}}}
---
variant: anniversary2
title: A general is only a guest in a strict neutral
rules: [anniversary2.neutral.strict_control]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  add: {Germany: {Germany: 1 general}}
steps:
  - move: [1 general, Germany, Switzerland]
    expect: {treasuries: {Germany: 29}, owners: {Switzerland: Strict neutrals}, production: {Germany: 31}}
---
variant: anniversary2
title: Mongolia is friendly to the Allies and belligerent to the Axis
rules:
  - anniversary2.neutral.kinds
  - anniversary2.neutral.friendly_no_attack
  - anniversary2.neutral.belligerent_entry
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  add: {Ningxia: {US: "1 tank, 1 fighter"}, Manchuria: {Japan: "1 infantry, 1 fighter"}}
steps:
  - {move: [1 tank, Ningxia, Mongolia], refused: anniversary2.neutral.friendly_no_attack}
  - {move: [1 fighter, Ningxia, Mongolia], refused: anniversary2.neutral.friendly_no_attack}
  - edit.turn: [Japan, noncombat_move]
  - {move: [1 infantry, Manchuria, Mongolia], refused: anniversary2.neutral.belligerent_entry}
  - {move: [1 fighter, Manchuria, Mongolia], refused: anniversary2.neutral.belligerent_entry}
  - edit.turn: [Japan, combat_move]
  - move: [1 infantry, Manchuria, Mongolia]
    expect: {battles: [Mongolia]}
---
variant: anniversary2
title: Only the affiliated power's troops enter a friendly neutral, and only in peace
rules: [anniversary2.neutral.friendly_entry]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  add: {Novosibirsk: {USSR: 2 infantry, UK: 1 infantry}}
steps:
  - move: [2 infantry, Novosibirsk, Mongolia]
    expect: {owners: {Mongolia: Pro-Soviet neutrals}, treasuries: {USSR: 30}}
  - edit.turn: [UK, noncombat_move]
  - {move: [1 infantry, Novosibirsk, Mongolia], refused: anniversary2.neutral.friendly_entry}
  - edit.turn: [USSR, combat_move]
  - {move: [1 infantry, Mongolia, Manchuria], refused: anniversary2.neutral.friendly_entry}
  - skip_to: noncombat_move
  - move: [1 infantry, Mongolia, Buryatia]
    expect: {units: {Buryatia: {USSR: 1 infantry}}}
---
variant: anniversary2
title: Only the affiliated power's aircraft land in a friendly neutral
rules: [anniversary2.neutral.friendly_landing]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  add: {Novosibirsk: {USSR: 1 fighter, UK: 1 fighter}, Manchuria: {Japan: 1 infantry}}
steps:
  - move: [1 fighter, Novosibirsk, Mongolia]
  - end_turn:
    expect: {has: {Mongolia: {USSR: 1 fighter}}}
  - edit.turn: [UK, noncombat_move]
  - {move: [1 fighter, Novosibirsk, Mongolia], refused: anniversary2.neutral.friendly_landing}
  - edit.turn: [USSR, combat_move]
  - {move: [1 fighter, Mongolia, Manchuria], refused: anniversary2.neutral.friendly_landing}
  - skip_to: noncombat_move
  - move: [1 fighter, Mongolia, Russia]
---
variant: anniversary2
title: A divided neutral is closed to armies, generals and landings
rules: [anniversary2.ruling.neutral_divided]
options: {coups: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add: {France: {Germany: "1 tank, 1 general, 1 commando, 1 fighter"}}
steps:
  - {move: [1 tank, France, Spain], refused: anniversary2.ruling.neutral_divided}
  - {move: [1 commando, France, Spain], refused: anniversary2.ruling.neutral_divided}
  - {move: [1 fighter, France, Spain], refused: anniversary2.ruling.neutral_divided}
  - skip_to: noncombat_move
  - {move: [1 general, France, Spain], refused: anniversary2.ruling.neutral_divided}
  - {move: [1 fighter, France, Spain], refused: anniversary2.ruling.neutral_divided}
---
variant: anniversary2
title: Nobody enters in peace where an enemy is lodged, and the lodger defends the neutral
rules: [anniversary2.ruling.neutral_guests]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  add: {Germany: {Germany: 1 tank}, Switzerland: {UK: 1 tank}}
steps:
  - {move: [1 tank, Germany, Switzerland], refused: anniversary2.ruling.neutral_guests}
  - edit.turn: [Germany, combat_move]
  - move: [1 tank, Germany, Switzerland]
  - dice: 6 6 6 3
    skip_to: noncombat_move
    expect: {has: {Switzerland: {Germany: 0 tanks, UK: 1 tank}}}
---
variant: anniversary2
title: Guests sit out their own side's invasion
rules: [anniversary2.ruling.neutral_guests]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add: {Germany: {Germany: 2 tanks}, Switzerland: {Germany: "3 infantry, 1 fighter", Italy: 1 infantry}}
steps:
  - move: [2 tanks, Germany, Switzerland]
  - dice: 1 1 6 6
    end_turn:
    expect:
      owners: {Switzerland: Germany}
      units: {Switzerland: {Germany: "3 infantry, 2 tanks, 1 fighter, 1 AA gun", Italy: 1 infantry}}
---
variant: anniversary2
title: A general wins its power's faction, with the income at once and the units idle
rules: [anniversary2.neutral.incorporate, anniversary2.ruling.neutral_incorporation]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  add: {Trans-Jordan: {UK: 1 general}}
steps:
  - move: [1 general, Trans-Jordan, Saudi Arabia]
    expect:
      owners: {Saudi Arabia: UK}
      production: {UK: 44}
      units: {Saudi Arabia: {UK: "1 infantry, 1 general"}}
  - {move: [1 infantry, Saudi Arabia, Trans-Jordan], refused: true}
  - end_turn:
    expect: {log: collects 44}
---
variant: anniversary2
title: A general does not win an ally's faction
rules: [anniversary2.neutral.incorporate]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  add: {Trans-Jordan: {US: 1 general}}
steps:
  - {move: [1 general, Trans-Jordan, Saudi Arabia], refused: anniversary2.neutral.friendly_entry}
---
variant: anniversary2
title: A general wins an unarmed neutral, and troops may come along
rules: [anniversary2.neutral.incorporate_empty]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  add: {Rhodesia: {UK: "1 general, 2 infantry"}}
steps:
  - {move: [1 infantry, Rhodesia, Angola], refused: anniversary2.neutral.incorporate_empty}
  - move: ["1 infantry, 1 general", Rhodesia, Angola]
    expect: {owners: {Angola: UK}, production: {UK: 44}, treasuries: {UK: 43}}
  - {move: [1 infantry, Rhodesia, Mozambique], refused: anniversary2.neutral.incorporate_empty}
---
variant: anniversary2
title: A general wins an unarmed neutral from the sea
rules: [anniversary2.neutral.incorporate_empty]
exact_dice: true
position:
  board: empty
  power: US
  phase: noncombat_move
  add: {Brazil: {US: "1 general, 1 tank"}, sz22: {US: 1 transport}}
steps:
  - land: ["1 general, 1 tank", Brazil, Angola]
    expect: {owners: {Angola: US}, units: {Angola: {US: "1 general, 1 tank"}}}
---
variant: anniversary2
title: Taking or overflying an unarmed neutral offends nobody
rules: [anniversary2.ruling.neutral_incorporation, anniversary2.ruling.neutral_violation]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  add: {Rhodesia: {UK: "1 infantry, 1 fighter"}}
steps:
  - move: [1 infantry, Rhodesia, Angola]
  - skip_to: noncombat_move
  - move: {units: 1 fighter, source: Rhodesia, target: South Africa, via: Mozambique}
  - end_turn:
    expect: {owners: {Angola: UK}, units: {Mozambique: null}, not_in_log: [sanctions, turns hostile, violates]}
---
variant: anniversary2
title: No complex is built in a former neutral
rules: [anniversary2.neutral.no_ic]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  owners: {Sweden: Germany}
steps:
  - buy: 1 industrial complex
  - skip_to: mobilize
  - {place: [1 industrial complex, Sweden], refused: anniversary2.neutral.no_ic}
  - place: [1 industrial complex, Finland]
