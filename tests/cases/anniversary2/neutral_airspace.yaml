variant: anniversary2
title: Worked example 8, a bomber crosses Eire unpaid
rules:
  - anniversary2.neutral.strict_sanction
  - anniversary2.neutral.gains_aa
  - anniversary2.ruling.neutral_violation
options: {objectives: false}
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  add: {United Kingdom: {UK: 1 bomber}}
steps:
  - move: {units: 1 bomber, source: United Kingdom, target: Iceland, via: Eire}
    expect: {question: {kind: toll, power: United Kingdom}}
  - answer:
    expect: {units: {Eire: {strict: 1 infantry}}, treasuries: {UK: 43}}
  - end_turn:
    expect: {units: {Eire: {strict: "1 infantry, 1 AA gun"}}, treasuries: {UK: 85}}
---
variant: anniversary2
title: A strict neutral fires only at the aircraft that do not pay
rules: [anniversary2.neutral.strict_flak]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  add: {Germany: {Germany: "2 fighters, 1 bomber"}}
steps:
  - move: {units: "2 fighters, 1 bomber", source: Germany, target: Italy, via: Switzerland}
  - dice: 1 2
    answer: 1 bomber
    expect: {units: {Italy: {Germany: "1 fighter, 1 bomber"}}, treasuries: {Germany: 25}}
---
variant: anniversary2
title: One toll covers the way out and the way back
rules: [anniversary2.ruling.neutral_toll]
options: {objectives: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Italy: UK}
  add: {Germany: {Germany: 1 fighter}, Italy: {UK: 1 infantry}}
steps:
  - move: {units: 1 fighter, source: Germany, target: Italy, via: Switzerland}
  - end_phase
  - dice: 1 6
    answer: 1 fighter
  - skip_to: noncombat_move
  - move: {units: 1 fighter, source: Italy, target: Germany, via: Switzerland}
    expect: {question: noncombat_move, treasuries: {Germany: 26}}
  - end_turn:
    expect: {treasuries: {Germany: 57}}
---
variant: anniversary2
title: Each crossing draws fire, in the combat move and again on the way home
rules: [anniversary2.ruling.neutral_overflight]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Italy: UK}
  add: {Germany: {Germany: 2 fighters}, Italy: {UK: 1 infantry}}
steps:
  - move: {units: 2 fighters, source: Germany, target: Italy, via: Switzerland}
  - dice: 1 2 3 6
    skip_to: noncombat_move
    expect: {has: {Italy: {Germany: 1 fighter, UK: 0 infantry}}}
  - move: {units: 1 fighter, source: Italy, target: Germany, via: Switzerland}
  - dice: 1
    answer:
    expect: {units: {Germany: null}}
---
variant: anniversary2
title: A flight goes round a neutral unless it is told not to
rules: [anniversary2.ruling.neutral_overflight]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  add: {France: {Germany: 1 fighter}, Caucasus: {Germany: 1 bomber}}
  owners: {Caucasus: Germany, Trans-Jordan: Germany}
steps:
  - move: [1 fighter, France, Balkans]
  - move: [1 bomber, Caucasus, Trans-Jordan]
    expect: {question: noncombat_move, not_in_log: [Switzerland, Turkey]}
---
variant: anniversary2
title: A strict neutral's fighter stays on the ground until its kind is attacked
rules: [anniversary2.ruling.neutral_overflight, anniversary2.ruling.neutral_hostile_strict]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  add: {Caucasus: {USSR: "2 bombers, 1 infantry"}}
steps:
  - move: {units: 1 bomber, source: Caucasus, target: Trans-Jordan, via: Turkey}
  - dice: 2
    answer:
    expect: {has: {Trans-Jordan: {USSR: 1 bomber}}}
  - edit.sanctions: USSR
  - {move: [1 infantry, Caucasus, Turkey], refused: anniversary2.ruling.neutral_hostile_strict}
  - dice: 2 2
    move: {units: 1 bomber, source: Caucasus, target: Trans-Jordan, via: Turkey}
    expect: {question: noncombat_move, has: {Trans-Jordan: {USSR: 1 bomber}}, log: loses 1 bomber over Turkey}
---
variant: anniversary2
title: Spain's gun fires at the Axis too, whom its fighter leaves alone
rules: [anniversary2.neutral.belligerent_flak, anniversary2.ruling.neutral_who_is_fired_on]
options: {objectives: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  add: {France: {Germany: 2 bombers}}
steps:
  - dice: 1 2
    move: {units: 2 bombers, source: France, target: Morocco Algeria, via: [Spain, sz13]}
    expect: {units: {Morocco Algeria: {Germany: 1 bomber}}}
  - end_turn:
    expect: {treasuries: {Germany: 62}}
---
variant: anniversary2
title: Spain's fighter meets the Allies, and the mover picks its loss
rules: [anniversary2.neutral.belligerent_dogfight, anniversary2.ruling.neutral_who_is_fired_on]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  add: {United Kingdom: {UK: "1 fighter, 1 bomber"}}
steps:
  - dice: 2 2 2 1
    move: {units: "1 fighter, 1 bomber", source: United Kingdom, target: Gibraltar, via: [sz7, France, Spain]}
    expect: {question: {kind: overflight_losses, power: United Kingdom}}
  - answer: 1 bomber
    expect: {has: {Gibraltar: {UK: "1 fighter, 0 bombers"}, Spain: {Pro-German neutrals: 0 fighters}}}
---
variant: anniversary2
title: The neutral fighter misses on 3, and a passing fighter on 2
rules: [anniversary2.neutral.belligerent_dogfight, anniversary2.ruling.neutral_overflight]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  add: {United Kingdom: {UK: 1 fighter}}
steps:
  - dice: 2 3 2
    move: {units: 1 fighter, source: United Kingdom, target: Gibraltar, via: [sz7, France, Spain]}
    expect: {has: {Gibraltar: {UK: 1 fighter}, Spain: {Pro-German neutrals: 1 fighter}}}
---
variant: anniversary2
title: A passing jet replies on 2
rules: [anniversary2.ruling.neutral_overflight]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  technologies: {UK: [jet_fighters]}
  add: {United Kingdom: {UK: 1 fighter}}
steps:
  - dice: 2 3 2
    move: {units: 1 fighter, source: United Kingdom, target: Gibraltar, via: [sz7, France, Spain]}
    expect: {has: {Spain: {Pro-German neutrals: 0 fighters}}}
---
variant: anniversary2
title: A friendly neutral lets the whole side fly over
rules: [anniversary2.neutral.friendly_overflight]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  add: {Novosibirsk: {UK: 1 fighter}, Mongolia: {Pro-Soviet neutrals: "1 AA gun, 1 fighter"}}
steps:
  - move: {units: 1 fighter, source: Novosibirsk, target: Buryatia, via: Mongolia}
    expect: {units: {Buryatia: {UK: 1 fighter}}, question: noncombat_move, not_in_log: violates}
---
variant: anniversary2
title: A belligerent's new gun fires from the next turn on
rules: [anniversary2.neutral.gains_aa, anniversary2.neutral.belligerent_flak]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: noncombat_move
  add: {Manchuria: {Japan: 2 fighters}}
steps:
  - move: {units: 1 fighter, source: Manchuria, target: Korea, via: [Mongolia, Manchuria]}
  - move: {units: 1 fighter, source: Manchuria, target: Kiangsu, via: [Mongolia, Manchuria]}
  - end_turn:
    expect: {units: {Mongolia: {Pro-Soviet neutrals: "2 infantry, 1 AA gun"}}, not_in_log: sanctions}
  - edit.turn: [Japan, noncombat_move]
  - dice: 1
    move: {units: 1 fighter, source: Korea, target: Manchuria, via: [Manchuria, Mongolia]}
    expect: {units: {Manchuria: null}}
---
variant: anniversary2
title: Two neutrals overflown and an old attack cost 1 IPC together
rules: [anniversary2.ruling.neutral_sanction]
options: {objectives: false}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  add: {Germany: {Germany: 1 fighter}, Norway: {Germany: 1 fighter}}
steps:
  - edit.sanctions: Germany
  - {dice: 6, move: {units: 1 fighter, source: Germany, target: Italy, via: Switzerland}}
  - {dice: 6, move: {units: 1 fighter, source: Norway, target: Finland, via: Sweden}}
  - end_turn:
    expect: {treasuries: {Germany: 61}}
---
variant: anniversary2
title: As an option, each neutral overflown costs 1 IPC
rules: [anniversary2.ruling.neutral_sanction]
options: {objectives: false, sanction_per_neutral: true}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  add: {Germany: {Germany: 1 fighter}, Norway: {Germany: 1 fighter}}
steps:
  - move: {units: 1 fighter, source: Germany, target: Italy, via: Switzerland}
  - {dice: 6, answer: null}
  - move: {units: 1 fighter, source: Norway, target: Finland, via: Sweden}
  - {dice: 6, answer: null}
  - end_turn:
    expect: {treasuries: {Germany: 60}}
---
variant: anniversary2
title: An air attack is a violation too
rules: [anniversary2.ruling.neutral_violation]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  add: {Manchuria: {Japan: 1 fighter}}
steps:
  - move: [1 fighter, Manchuria, Mongolia]
  - dice: 6 1 6
    end_turn:
    expect: {units: {Mongolia: {Pro-Soviet neutrals: "2 infantry, 1 AA gun"}}}
---
variant: anniversary2
title: An aircraft left to land by itself takes the fire on its only way home
rules: [anniversary2.ruling.neutral_overflight]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add: {Persia: {UK: 1 infantry}, Bulgaria Romania: {Germany: 1 fighter}}
steps:
  - move: [1 fighter, Bulgaria Romania, Persia]
  - {dice: 6 1 6, skip_to: noncombat_move}
  - dice: 1
    end_turn:
    expect: {units: {Bulgaria Romania: null}, log: loses 1 fighter over Turkey}
---
variant: anniversary2
title: Aircraft left to land by themselves lodge with a friendly neutral only if they must
rules: [anniversary2.neutral.friendly_landing]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  owners: {Suiyuan: Japan, Hupeh: Japan}
  add: {Suiyuan: {Japan: 1 infantry}, Russia: {USSR: 1 fighter}}
steps:
  - move: [1 fighter, Russia, Suiyuan]
  - dice: 1 6
    end_turn:
    expect: {has: {Ningxia: {USSR: 1 fighter}}}
---
variant: anniversary2
title: A neutral left with no units gains no gun
rules: [anniversary2.ruling.neutral_violation]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  add: {Manchuria: {Japan: 2 fighters}}
steps:
  - move: [2 fighters, Manchuria, Mongolia]
  - dice: 1 1 6 6
    end_turn:
    expect: {units: {Mongolia: null}, owners: {Mongolia: Pro-Soviet neutrals}}
