title: A winter lifts Soviet infantry anywhere to 3, but no ally's, for one round and once a game
variant: lhtr
options: {advantages: [russian_winter], objections: false}
rules: [lhtr.advantage.russian_winter, lhtr.ruling.winter_scope, lhtr.advantage.not_shared]
exact_dice: true
position:
  board: empty
  phase: income
  units:
    Persia: {USSR: 1 infantry, UK: 1 infantry}
    Trans-Jordan: {Germany: 3 infantry}
  owners: {Trans-Jordan: Germany}
steps:
  - expect: {question: {kind: russian_winter, power: USSR, default: wait}}
  - answer: declare
  - skip_to: combat_move
  - move: [2 infantry, Trans-Jordan, Persia]
  - dice: 6 6  3 3
    end_phase:
    expect: {question: retreat, has: {Persia: {Germany: 1 infantry}}}
  - answer: retreat to Trans-Jordan
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - skip_to: noncombat_move
  - end_phase:
    expect: {power: Germany, round: 2}
  - skip_to: combat_move
  - move: [2 infantry, Trans-Jordan, Persia]
  - dice: 6 6  3 3
    end_phase:
    expect: {question: retreat, has: {Persia: {Germany: 2 infantry}}}
---
title: By option a winter stays in the red territories
variant: lhtr
options: {advantages: [russian_winter], winter_at_home_only: true}
rules: [lhtr.ruling.winter_scope]
exact_dice: true
position:
  board: empty
  phase: income
  units:
    Belorussia: {USSR: 1 infantry}
    Caucasus: {USSR: 1 infantry}
    West Russia: {Germany: 2 infantry}
  owners: {Belorussia: USSR}
steps:
  - answer: declare
  - skip_to: combat_move
  - move: [1 infantry, West Russia, Belorussia]
  - move: [1 infantry, West Russia, Caucasus]
  - end_phase
  - dice: 6 3  6 3
    answer: Caucasus
    expect:
      units: {Caucasus: {USSR: 1 infantry}, Belorussia: {USSR: 1 infantry, Germany: 1 infantry}}
---
title: Japan's first attack, and only that, raises four infantry on its border before the battle
variant: lhtr
options: {advantages: [nonaggression_treaty]}
rules: [lhtr.advantage.nonaggression_treaty, lhtr.ruling.treaty_placement]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {Manchuria: {Japan: 2 infantry}}
steps:
  - move: [1 infantry, Manchuria, Buryatia]
  - end_phase:
    expect: {question: {kind: nonaggression_treaty, power: USSR, options: [Buryatia S.S.R., decline]}}
  - dice: 6  1 6 6 6
    answer: Buryatia S.S.R.
    expect: {units: {Buryatia: {USSR: 4 infantry}}, treasuries: {USSR: 24}}
  - edit.turn: [Japan, combat_move]
  - move: [1 infantry, Manchuria, Buryatia]
  - dice: 6  1 6 6 6
    end_phase:
    expect: {phase: noncombat_move, units: {Buryatia: {USSR: 4 infantry}}}
---
title: A blitz breaks the treaty, the border is judged after it, and a declined chance is gone
variant: lhtr
options: {advantages: [nonaggression_treaty]}
rules: [lhtr.ruling.treaty_trigger, lhtr.ruling.treaty_placement]
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {Manchuria: {Japan: 1 tank}}
steps:
  - move: {units: 1 tank, source: Manchuria, target: Manchuria, via: [Buryatia]}
  - end_phase:
    expect: {question: {kind: nonaggression_treaty, options: [Soviet Far East, Yakut S.S.R., decline]}}
  - answer: decline
  - end_turn
  - edit.turn: [Japan, combat_move]
  - move: [1 tank, Manchuria, Yakut]
  - end_phase:
    expect: {phase: noncombat_move, owners: {Yakut: Japan}}
---
title: A Japanese attack at sea leaves the treaty standing, and a raid breaks it
variant: lhtr
options: {advantages: [nonaggression_treaty]}
rules: [lhtr.ruling.treaty_trigger]
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {sz60: {Japan: 1 destroyer}, sz62: {USSR: 1 transport}, China: {Japan: 1 bomber}}
  owners: {China: Japan}
steps:
  - move: [1 destroyer, sz60, sz62]
  - dice: 1 6
    end_phase:
    expect: {phase: noncombat_move}
  - edit.turn: [Japan, combat_move]
  - raid: [1 bomber, China, Russia]
  - end_phase:
    expect: {question: nonaggression_treaty}
---
title: A Soviet attack on Japanese ships forfeits the treaty
variant: lhtr
options: {advantages: [nonaggression_treaty]}
rules: [lhtr.advantage.nonaggression_treaty, lhtr.ruling.treaty_trigger]
position:
  board: empty
  phase: combat_move
  units: {sz60: {Japan: 1 transport}, sz62: {USSR: 1 destroyer}, Manchuria: {Japan: 1 infantry}}
steps:
  - move: [1 destroyer, sz62, sz60]
  - dice: 1 6
    end_phase:
    expect: {log: forfeits the nonaggression treaty}
  - edit.turn: [Japan, combat_move]
  - move: [1 infantry, Manchuria, Buryatia]
  - end_phase:
    expect: {phase: noncombat_move, owners: {Buryatia: Japan}}
---
title: A complex moves one Soviet territory in the noncombat move, and builds up to its new value
variant: lhtr
options: {advantages: [mobile_industry]}
rules: [lhtr.advantage.mobile_industry, lhtr.ruling.mobile_industry_limits]
position: {phase: purchase}
steps:
  - buy: 3 infantry
  - skip_to: combat_move
  - move: [1 complex, Caucasus, Kazakh]
    refused: lhtr.advantage.mobile_industry
  - skip_to: noncombat_move
  - move: [1 complex, Caucasus, Russia]
    refused: lhtr.ruling.mobile_industry_limits
  - move: [1 complex, Caucasus, Persia]
    refused: lhtr.ruling.mobile_industry_limits
  - move: [1 complex, Caucasus, sz16]
    refused: lhtr.ruling.mobile_industry_limits
  - move: [1 complex, Caucasus, Kazakh]
  - move: [1 complex, Kazakh, Novosibirsk]
    refused: lhtr.move.allowance
  - skip_to: mobilize
  - place: [1 infantry, Caucasus]
    refused: lhtr.mobilize.eligible_complex
  - place: [3 infantry, Kazakh]
    refused: lhtr.mobilize.limit
  - place: [2 infantry, Kazakh]
    expect: {has: {Kazakh: {USSR: "1 complex, 4 infantry"}}}
---
title: A complex neither moves when just captured, nor builds in land just taken, nor moves for a captor
variant: lhtr
options: {advantages: [mobile_industry]}
rules: [lhtr.advantage.mobile_industry, lhtr.ruling.mobile_industry_limits]
position:
  board: empty
  phase: purchase
  units: {Archangel: {USSR: 2 infantry}, Karelia: {Germany: 1 complex}}
  owners: {Karelia: Germany, Caucasus: Germany}
steps:
  - buy: 1 infantry
  - skip_to: combat_move
  - move: [1 infantry, Archangel, Karelia]
  - move: [1 infantry, Archangel, West Russia]
  - skip_to: noncombat_move
  - move: [1 complex, Karelia, Archangel]
    refused: true
  - move: [1 complex, Russia, West Russia]
  - skip_to: mobilize
  - place: [1 infantry, West Russia]
    refused: lhtr.mobilize.eligible_complex
  - edit.turn: [Germany, noncombat_move]
  - move: [1 complex, Caucasus, Ukraine]
    refused: lhtr.unit.complex_inert
  - edit.turn: [USSR, noncombat_move]
  - move: [1 complex, Karelia, Archangel]
    expect: {has: {Archangel: {USSR: 1 complex}}}
---
title: Two wrecks give one tank, even when the attacker retreats
variant: lhtr
options: {advantages: [salvage]}
rules: [lhtr.advantage.salvage, lhtr.ruling.salvage_timing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: 3 tanks}, Archangel: {USSR: 2 infantry}}
steps:
  - move: [3 tanks, West Russia, Archangel]
  - dice: 6 6 6  1 1
    end_phase:
  - answer: retreat to West Russia
    expect: {question: {kind: salvage, power: USSR}}
  - answer: salvage
    expect: {phase: noncombat_move, units: {Archangel: {USSR: "2 infantry, 1 tank"}}}
---
title: Salvage follows a battle that wipes out both sides, but not one with no wreck, or a lost one
variant: lhtr
options: {advantages: [salvage]}
rules: [lhtr.advantage.salvage, lhtr.ruling.salvage_timing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: 3 tanks}, Archangel: {USSR: 1 infantry}}
steps:
  - move: [1 tank, West Russia, Archangel]
  - dice: 6  6
    end_phase:
  - answer: retreat to West Russia
    expect: {phase: noncombat_move}
  - edit.turn: [Germany, combat_move]
  - move: [1 tank, West Russia, Archangel]
  - dice: 1  1
    end_phase:
  - answer: salvage
    expect: {units: {Archangel: {USSR: 1 tank}}}
  - edit.turn: [Germany, combat_move]
  - move: [2 tanks, West Russia, Archangel]
  - dice: 1 6  1
    end_phase:
    expect: {phase: noncombat_move, units: {Archangel: {Germany: 1 tank}}}
---
title: Nothing is salvaged outside the red territories
variant: lhtr
options: {advantages: [salvage]}
rules: [lhtr.advantage.salvage]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {West Russia: {Germany: 1 tank}, Belorussia: {USSR: 1 infantry}}
  owners: {Belorussia: USSR}
steps:
  - move: [1 tank, West Russia, Belorussia]
  - dice: 6  1
    end_phase:
    expect: {phase: noncombat_move, units: {Belorussia: {USSR: 1 infantry}}}
---
title: Lend-Lease takes one land unit of each ally that agrees, in red territories that the USSR controls
variant: lhtr
options: {advantages: [lend_lease]}
rules: [lhtr.advantage.lend_lease, lhtr.ruling.lend_lease_units, lhtr.advantage.home_territory]
position:
  board: empty
  phase: noncombat_move
  units:
    Archangel: {UK: "2 tanks, 1 fighter", US: 1 AA gun}
    Karelia: {UK: 1 infantry}
    Norway: {UK: 1 artillery}
  owners: {Karelia: UK, Norway: USSR}
steps:
  - end_phase:
    expect: {question: {kind: lend_lease, power: USSR, options: [decline, tank in Archangel]}}
  - answer: tank in Archangel
    expect: {question: {kind: lend_lease_consent, power: UK}}
  - answer: agree
  - answer: AA gun in Archangel
  - answer: refuse
    expect: {power: Germany, units: {Archangel: {USSR: 1 tank, UK: "1 tank, 1 fighter", US: 1 AA gun}}}
  - edit.turn: [USSR, mobilize]
  - answer: decline
  - answer: AA gun in Archangel
  - answer: agree
    expect: {units: {Archangel: {USSR: "1 tank, 1 AA gun", UK: "1 tank, 1 fighter"}}}
---
title: The railway carries slow units two territories, along the line and in the noncombat move only
variant: lhtr
options: {advantages: [trans_siberian_railway]}
rules: [lhtr.advantage.trans_siberian_railway, lhtr.ruling.railway_path]
position:
  board: empty
  phase: combat_move
  units: {Russia: {USSR: "5 infantry, 1 artillery, 1 AA gun"}, Novosibirsk: {USSR: 1 infantry}, Kazakh: {USSR: 1 infantry}}
  owners: {Buryatia: Japan}
steps:
  - move: [1 infantry, Novosibirsk, Buryatia]
    refused: lhtr.move.allowance
  - skip_to: noncombat_move
  - move: ["1 infantry, 1 artillery, 1 AA gun", Russia, Yakut]
    expect: {units: {Yakut: {USSR: "1 infantry, 1 artillery, 1 AA gun"}}}
  - move: [1 infantry, Yakut, Novosibirsk]
    refused: lhtr.move.allowance
  - move: [1 infantry, Kazakh, Yakut]
    refused: lhtr.move.allowance
  - move: [1 infantry, Novosibirsk, Soviet Far East]
    refused: lhtr.ruling.railway_path
  - move: {units: 1 infantry, source: Russia, target: Yakut, via: [Evenki]}
    refused: lhtr.ruling.railway_path
  - move: [1 infantry, Russia, Evenki]
  - move: [1 infantry, Evenki, Yakut]
    refused: lhtr.move.allowance
  - move: [1 infantry, Novosibirsk, Russia]
  - move: ["1 infantry [1 move left]", Russia, Archangel]
    refused: lhtr.ruling.railway_path
  - move: ["1 infantry [1 move left]", Russia, Novosibirsk]
  - edit.owner: [Novosibirsk, UK]
  - move: [1 infantry, Russia, Yakut]
    refused: lhtr.ruling.railway_path
