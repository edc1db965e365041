variant: anniversary2
title: A strict neutral falls with its last defender, and the others turn on the invader alone
rules:
  - anniversary2.neutral.annex
  - anniversary2.neutral.strict_control
  - anniversary2.neutral.strict_turn_hostile
  - anniversary2.neutral.lasting_sanction
options: {objectives: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add: {Germany: {Germany: 2 tanks}, Norway: {Germany: 1 infantry, Italy: 1 infantry}}
steps:
  - move: [2 tanks, Germany, Switzerland]
  - dice: 3 3 3 3
    skip_to: noncombat_move
    expect: {owners: {Switzerland: Germany}, units: {Switzerland: {Germany: "2 tanks, 1 AA gun"}}}
  - {move: [1 infantry, Norway, Sweden], refused: anniversary2.ruling.neutral_hostile_strict}
  - end_turn:
    expect: {treasuries: {Germany: 62}}
  - edit.turn: [Italy, noncombat_move]
  - move: [1 infantry, Norway, Sweden]
  - end_turn:
    expect: {treasuries: {Italy: 18}}
  - edit.turn: [Germany, noncombat_move]
  - end_turn:
    expect: {treasuries: {Germany: 93}}
---
variant: anniversary2
title: The sanction lasts while three strict neutrals are left
rules: [anniversary2.neutral.lasting_sanction, anniversary2.ruling.neutral_sanction]
options: {objectives: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  owners: {Eire: UK, Peruvian Central: US}
steps:
  - edit.sanctions: Germany
  - end_turn:
    expect: {treasuries: {Germany: 61}}
  - edit.owner: [Turkey, UK]
  - edit.turn: [Germany, noncombat_move]
  - end_turn:
    expect: {treasuries: {Germany: 92}}
---
variant: anniversary2
title: An offender's units may still leave a strict neutral
rules: [anniversary2.ruling.neutral_hostile_strict]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  add: {Sweden: {Germany: 1 infantry}}
steps:
  - edit.sanctions: Germany
  - move: [1 infantry, Sweden, Norway]
    expect: {units: {Norway: {Germany: 1 infantry}}}
---
variant: anniversary2
title: Invading a belligerent offends no strict neutral
rules: [anniversary2.neutral.annex, anniversary2.neutral.strict_turn_hostile]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  add: {Manchuria: {Japan: 2 tanks}}
steps:
  - move: [2 tanks, Manchuria, Mongolia]
  - dice: 1 1 6 6
    end_turn:
    expect: {owners: {Mongolia: Japan}, not_in_log: [turns hostile, sanctions]}
---
variant: anniversary2
title: Infantry come back after the next turn, and nothing else does
rules:
  - anniversary2.neutral.recovery
  - anniversary2.ruling.neutral_recovery
  - anniversary2.ruling.neutral_commander
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add: {Bulgaria Romania: {Germany: 3 tanks}}
steps:
  - move: [3 tanks, Bulgaria Romania, Turkey]
  - dice: 1 1 1
    end_phase:
    expect: {question: {kind: casualties, power: Soviet Union}}
  - dice: 1 1 6 6 6 1
    answer: 2 infantry, 1 artillery
  - end_turn:
    expect: {power: Soviet Union, has: {Turkey: {strict: "2 infantry, 0 artillery"}}}
  - end_turn:
    expect: {power: Japan, has: {Turkey: {strict: "4 infantry, 0 artillery, 1 fighter"}}}
---
variant: anniversary2
title: As an option, recovery takes a full round
rules: [anniversary2.ruling.neutral_recovery]
options: {slow_neutral_recovery: true}
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  add: {Manchuria: {Japan: 1 tank}}
steps:
  - move: [1 tank, Manchuria, Mongolia]
  - {dice: 1 1 1, end_turn: null}
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - end_turn:
    expect: {power: Japan, has: {Mongolia: {Pro-Soviet neutrals: 1 infantry}}}
  - end_turn:
    expect: {has: {Mongolia: {Pro-Soviet neutrals: 2 infantry}}}
---
variant: anniversary2
title: The affiliated power picks a neutral's losses
rules: [anniversary2.ruling.neutral_commander]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  add: {Manchuria: {Japan: 1 tank}, Mongolia: {Pro-Soviet neutrals: 1 artillery}}
steps:
  - move: [1 tank, Manchuria, Mongolia]
  - dice: 1
    end_phase:
    expect: {question: {kind: casualties, power: Soviet Union}}
---
variant: anniversary2
title: The invader's next enemy in turn order picks for a strict neutral
rules: [anniversary2.ruling.neutral_commander]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  add: {Trans-Jordan: {UK: 1 tank}}
steps:
  - move: [1 tank, Trans-Jordan, Turkey]
  - dice: 1
    end_phase:
    expect: {question: {kind: casualties, power: Italy}}
---
variant: anniversary2
title: Sweden's cruiser meets a landing without a roll, and goes back to port
rules: [anniversary2.neutral.navy_one_coast, anniversary2.ruling.neutral_navy]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add: {Germany: {Germany: 1 tank}, sz5: {Germany: "1 transport, 1 destroyer"}}
steps:
  - land: [1 tank, Germany, Sweden]
    expect: {battles: [Sweden]}
  - dice: 6 3
    skip_to: noncombat_move
    expect: {units: {sz5: null}, log: [defends Sea Zone 5 with 1 cruiser, back to port, turns hostile]}
---
variant: anniversary2
title: A sunken navy stays sunk
rules: [anniversary2.neutral.navy_one_coast, anniversary2.neutral.recovery]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add: {Germany: {Germany: 2 tanks}, sz5: {Germany: "1 transport, 1 destroyer"}}
steps:
  - land: [1 tank, Germany, Sweden]
  - dice: 1 6 6 1 6 6
    end_turn:
  - end_turn
  - edit.turn: [Germany, combat_move]
  - land: [1 tank, Germany, Sweden]
  - dice: 6 1 6 6
    skip_to: noncombat_move
    expect: {units: {sz5: {Germany: "1 transport, 1 destroyer"}}}
---
variant: anniversary2
title: Turkey's destroyer is absent on 3
rules: [anniversary2.neutral.navy_several_coasts]
options: {anti_ship_guns: false}
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  add: {sz15: {Italy: "1 transport, 1 tank"}}
steps:
  - move: [1 tank, sz15, Turkey]
  - dice: 3 6 1 6 6 6 6 6
    skip_to: noncombat_move
    expect: {log: [navy of Turkey is elsewhere, lands 1 tank in Turkey]}
---
variant: anniversary2
title: Turkey's destroyer is there on 4
rules: [anniversary2.neutral.navy_several_coasts]
options: {anti_ship_guns: false}
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  add: {sz15: {Italy: "1 transport, 1 tank"}}
steps:
  - move: [1 tank, sz15, Turkey]
  - dice: 4 1
    skip_to: noncombat_move
    expect: {units: {sz15: null}, not_in_log: lands 1 tank}
---
variant: anniversary2
title: The ships of a fallen neutral are rolled for one by one, and their captor picks the zone
rules: [anniversary2.neutral.navy_capture, anniversary2.ruling.neutral_navy]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Turkey: {strict: 1 infantry}}
  add: {Bulgaria Romania: {Germany: 1 tank}}
steps:
  - edit.navy: [Turkey, "1 destroyer, 1 cruiser"]
  - move: [1 tank, Bulgaria Romania, Turkey]
  - dice: 1 6 3 4
    end_phase:
    expect: {question: {kind: navy, power: Germany, options: [Sea Zone 15, Sea Zone 16]}}
  - answer: Sea Zone 16
    expect: {units: {sz16: {Germany: 1 cruiser}, sz15: null}}
---
variant: anniversary2
title: An incorporated neutral's ships join without a roll
rules: [anniversary2.neutral.incorporate, anniversary2.ruling.neutral_navy]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  add: {Trans-Jordan: {UK: 1 general}}
steps:
  - edit.navy: [Saudi Arabia, 1 destroyer]
  - move: [1 general, Trans-Jordan, Saudi Arabia]
    expect: {units: {sz34: {UK: 1 destroyer}}}
---
variant: anniversary2
title: A former neutral goes to whoever takes it, with its gun
rules: [anniversary2.ruling.neutral_after_capture]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  owners: {Turkey: Germany}
  add: {Caucasus: {USSR: 1 tank}, sz15: {UK: 1 cruiser, Italy: 1 submarine}, sz14: {Italy: 1 cruiser}}
steps:
  - move: [1 tank, Caucasus, Turkey]
  - skip_to: noncombat_move
    expect: {owners: {Turkey: USSR}, has: {Turkey: {USSR: 1 anti-ship gun}}}
  - edit.turn: [UK, noncombat_move]
  - move: [1 cruiser, sz15, sz16]
  - edit.remove: [1 cruiser, sz16]
  - edit.turn: [Italy, noncombat_move]
  - dice: 1
    move: [1 cruiser, sz14, sz16]
    expect: {units: {sz16: null}}
---
variant: anniversary2
title: Walking into a strict neutral that has no units left offends nobody
rules: [anniversary2.ruling.neutral_incorporation]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {Eire: null}
  add: {United Kingdom: {UK: 1 infantry}}
steps:
  - move: [1 infantry, United Kingdom, Eire]
  - end_turn:
    expect: {owners: {Eire: UK}, not_in_log: [turns hostile, sanctions]}
