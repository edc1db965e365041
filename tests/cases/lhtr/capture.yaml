title: Guns and complexes are captured intact, and cannot be used until the next turn
variant: lhtr
rules:
  - lhtr.capture.equipment
  - lhtr.capture.aa_stays
  - lhtr.capture.production
  - lhtr.mobilize.eligible_complex
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units:
    Ukraine: {Germany: 1 infantry}
    Caucasus: {USSR: 1 AA gun, UK: 1 AA gun}
    sz16: {Germany: 1 transport}
steps:
  - buy: 1 infantry
  - skip_to: combat_move
  - move: [1 infantry, Ukraine, Caucasus]
  - end_phase:
    expect: {has: {Caucasus: {Germany: "2 AA guns, 1 complex"}}, production: {Germany: 44, USSR: 20}}
  - move: [1 AA gun, Caucasus, Ukraine]
    refused: lhtr.capture.aa_stays
  - move: [1 AA gun, Caucasus, sz16]
    refused: lhtr.capture.aa_stays
  - end_phase
  - place: [1 infantry, Caucasus]
    refused: lhtr.mobilize.eligible_complex
  - end_turn
  - edit.turn: [Germany, purchase]
  - buy: 1 tank
  - skip_to: noncombat_move
  - move: [1 AA gun, Caucasus, Ukraine]
  - end_phase
  - place: [1 tank, Caucasus]
    expect: {units: {Caucasus: {Germany: "1 infantry, 1 tank, 1 AA gun"}}}
---
title: A liberated territory returns to its first owner, with its gun and complex
variant: lhtr
rules: [lhtr.liberate.returns, lhtr.mobilize.no_allied_complex, lhtr.noncombat.landing_territory]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  owners: {Caucasus: Germany}
  units: {Persia: {UK: "1 infantry, 1 fighter"}, Caucasus: {Germany: 1 AA gun}}
steps:
  - buy: 1 infantry
  - skip_to: combat_move
  - move: [1 infantry, Persia, Caucasus]
  - end_phase:
    expect:
      owners: {Caucasus: USSR}
      has: {Caucasus: {USSR: "1 AA gun, 1 complex"}}
      production: {USSR: 24, UK: 30}
  - move: [1 fighter, Persia, Caucasus]
    refused: lhtr.noncombat.landing_territory
  - end_phase
  - place: [1 infantry, Caucasus]
    refused: lhtr.mobilize.no_allied_complex
  - end_turn:
    expect: {treasuries: {UK: 57}}
  - edit.turn: [USSR, purchase]
  - buy: 1 tank
  - skip_to: mobilize
  - place: [1 tank, Caucasus]
    expect: {has: {Caucasus: {USSR: 1 tank}}}
---
title: While an ally's capital is lost, its territories are kept and used by whoever retakes them
variant: lhtr
rules: [lhtr.liberate.capital_lost, lhtr.mobilize.no_allied_complex]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Caucasus: Germany, Russia: Germany}
  units: {Persia: {UK: 1 infantry}, Caucasus: {Germany: 1 AA gun}}
steps:
  - move: [1 infantry, Persia, Caucasus]
  - end_turn:
    expect: {owners: {Caucasus: UK}, has: {Caucasus: {UK: "1 AA gun, 1 complex"}}, treasuries: {UK: 64}}
  - edit.turn: [UK, purchase]
  - buy: 1 tank
  - skip_to: mobilize
  - place: [1 tank, Caucasus]
    expect: {has: {Caucasus: {UK: 1 tank}}}
---
title: The complex of an ally without a capital is still not yours to use
variant: lhtr
rules: [lhtr.ruling.allied_complex, lhtr.mobilize.no_allied_complex]
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  owners: {Russia: Germany}
steps:
  - buy: 1 infantry
  - skip_to: mobilize
  - place: [1 infantry, Caucasus]
    refused: lhtr.mobilize.no_allied_complex
---
title: Taking a capital takes all its power's cash at once
variant: lhtr
rules: [lhtr.capital.plunder, lhtr.example.plunder]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  treasuries: {USSR: 18}
  units: {West Russia: {Germany: 1 infantry}}
steps:
  - move: [1 infantry, West Russia, Russia]
  - end_phase:
    expect: {phase: noncombat_move, treasuries: {USSR: 0, Germany: 58}, production: {Germany: 48, USSR: 16}}
---
title: A power without its capital only moves and fights
variant: lhtr
rules: [lhtr.capital.lost]
exact_dice: true
position:
  board: empty
  power: USSR
  owners: {Russia: Germany}
  treasuries: {USSR: 10}
  units: {Karelia: {USSR: 2 infantry}}
steps:
  - expect: {phase: combat_move}
  - move: [1 infantry, Karelia, Norway]
  - end_phase:
    expect: {phase: noncombat_move, owners: {Norway: USSR, Caucasus: USSR}}
  - move: [1 infantry, Karelia, Archangel]
  - end_phase:
    expect: {power: Germany, treasuries: {USSR: 10}}
---
title: A freed capital brings back the territories and complexes that allies held, but not their guns
variant: lhtr
rules:
  - lhtr.capital.freed
  - lhtr.capital.reversion
  - lhtr.ruling.purchase_after_liberation
  - lhtr.ruling.plunder_cases
exact_dice: true
position:
  board: empty
  power: UK
  phase: purchase
  owners: {Russia: Germany, Caucasus: UK, Novosibirsk: US, Kazakh: Japan}
  treasuries: {USSR: 3}
  units: {Caucasus: {UK: "1 infantry, 1 AA gun"}, Russia: {Germany: 1 AA gun}}
steps:
  - buy: 1 infantry
  - skip_to: combat_move
  - move: [1 infantry, Caucasus, Russia]
  - end_phase:
    expect:
      owners: {Russia: USSR, Caucasus: USSR, Novosibirsk: USSR, Kazakh: Japan}
      has: {Russia: {USSR: "1 AA gun, 1 complex"}, Caucasus: {USSR: 1 complex, UK: 1 AA gun}}
      treasuries: {Germany: 40, UK: 27}
  - end_phase
  - place: [1 infantry, Caucasus]
    refused: lhtr.mobilize.no_allied_complex
  - end_turn
  - end_turn
  - end_turn
  - skip_to: purchase
  - buy: 1 infantry
  - end_turn:
    expect: {treasuries: {USSR: 22}}
---
title: A power that frees its own capital collects income that turn
variant: lhtr
rules: [lhtr.capital.freed]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  owners: {Russia: Germany}
  treasuries: {USSR: 0}
  units: {Archangel: {USSR: 1 infantry}}
steps:
  - move: [1 infantry, Archangel, Russia]
  - end_turn:
    expect: {treasuries: {USSR: 24, Germany: 40}}
---
title: A territory retaken just before its capital goes home too, gun and all
variant: lhtr
rules: [lhtr.ruling.liberation_timing]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Russia: Germany, Caucasus: Germany}
  units: {Kazakh: {UK: 2 tanks}, Caucasus: {Germany: "1 infantry, 1 AA gun"}, Russia: {Germany: 1 infantry}}
steps:
  - move: [1 tank, Kazakh, Caucasus]
  - move: [1 tank, Kazakh, Russia]
  - end_phase
  - dice: 3  6  3  6
    answer: Caucasus
    expect: {owners: {Caucasus: USSR, Russia: USSR}, has: {Caucasus: {USSR: "1 AA gun, 1 complex"}}}
---
title: A taker without its own capital keeps the plunder but cannot spend it, and a capital pays each time it falls
variant: lhtr
rules: [lhtr.ruling.plunder_cases, lhtr.capital.plunder]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: combat_move
  owners: {Russia: Japan, Eastern Europe: USSR}
  treasuries: {USSR: 0}
  units: {Eastern Europe: {USSR: 2 tanks}, Western Europe: {Germany: 1 tank}}
steps:
  - move: [1 tank, Eastern Europe, Germany]
  - end_turn:
    expect: {treasuries: {USSR: 40, Germany: 0}, power: Germany}
  - move: [1 tank, Western Europe, Germany]
  - dice: 3  6
    end_turn:
    expect: {treasuries: {USSR: 40, Germany: 37}}
  - edit.turn: USSR
    expect: {phase: combat_move}
  - move: [1 tank, Eastern Europe, Germany]
  - dice: 3  6
    end_phase:
    expect: {treasuries: {USSR: 77, Germany: 0}}
---
title: A blitz liberates too
variant: lhtr
rules: [lhtr.liberate.returns, lhtr.move.blitz_control]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Kazakh: Japan, Novosibirsk: Japan}
  units: {Persia: {UK: 1 tank}}
steps:
  - move: [1 tank, Persia, Novosibirsk, Kazakh]
    expect: {owners: {Kazakh: USSR, Novosibirsk: Japan}}
  - end_phase:
    expect: {owners: {Novosibirsk: USSR}, production: {USSR: 24, UK: 30}}
---
title: A territory retaken just after its capital goes home too
variant: lhtr
rules: [lhtr.ruling.liberation_timing]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Russia: Germany, Caucasus: Germany}
  units: {Kazakh: {UK: 2 tanks}, Caucasus: {Germany: "1 infantry, 1 AA gun"}, Russia: {Germany: 1 infantry}}
steps:
  - move: [1 tank, Kazakh, Caucasus]
  - move: [1 tank, Kazakh, Russia]
  - end_phase
  - dice: 3  6  3  6
    answer: Russia
    expect: {owners: {Caucasus: USSR, Russia: USSR}, has: {Caucasus: {USSR: "1 AA gun, 1 complex"}}}
