title: Submarines of both sides fire together in phase 1, whatever destroyers there are
variant: classic_house
rules:
  - classic_house.sub.phase_one
  - classic_house.ruling.phase_one_simultaneous
  - classic_house.combat.phase_one_kills
  - classic_house.unit.destroyer_plain
  - classic_house.combat.two_phases
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: '1 submarine, 1 destroyer', UK: '1 submarine, 1 destroyer'}
steps:
  - end_phase:
  - answer: none
  - dice: 2
    answer: none
  - dice: 2
    answer: 1 submarine
  - dice: 6
    answer: 1 destroyer
    expect:
      units: {North Sea Zone: {Germany: 1 submarine, UK: 1 destroyer}}
      sql: {"SELECT purpose FROM rolls": [attacker_submarines, defender_submarines, defender]}
---
title: Only a destroyer's hit can fall on a silent submarine, and as many hits land as can
variant: classic_house
rules:
  - classic_house.sub.hold_fire
  - classic_house.sub.submerge
  - classic_house.ruling.hit_allocation
  - classic_house.unit.destroyer_plain
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: '1 destroyer, 2 battleships', UK: '2 submarines, 1 destroyer'}
steps:
  - end_phase:
    expect: {question: {kind: hold_fire, power: UK, default: {}}}
  - dice: 1 1 1  6
    answer: all
    expect: {units: {North Sea Zone: {Germany: '1 destroyer, 2 battleships', UK: 1 submarine}}}
  - answer: press on
    expect: {question: defender_retreat}
---
title: Any ship can hit a submarine that fires
variant: classic_house
rules: [classic_house.sub.hold_fire]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 1 battleship, UK: 1 submarine}
steps:
  - end_phase:
  - answer: attack
    expect: {question: {kind: hold_fire, default: {submarine: 1}}}
  - dice: 6  1
    answer: none
    expect: {units: {North Sea Zone: {Germany: 1 battleship}}}
---
title: Aircraft can hit a silent submarine, keep it from submerging, and are safe from it
variant: classic_house
rules: [classic_house.sub.hold_fire, classic_house.sub.submerge, classic_house.base.subs_and_aircraft]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: 1 fighter}
    North Sea Zone: {UK: 1 submarine}
steps:
  - move: [1 fighter, Germany, North Sea Zone]
  - dice: 6
    end_phase:
  - answer: press on
    expect: {question: defender_retreat}
  - dice: 3
    answer: stand
    expect: {units: {North Sea Zone: {Germany: 1 fighter}}}
---
title: Torpedoes hit neither aircraft nor cargo, and cargo sinks with its ship
variant: classic_house
rules: [classic_house.base.subs_and_aircraft, classic_house.base.cargo]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 4 submarines, UK: '1 transport, 1 tank, 1 carrier, 1 fighter'}
steps:
  - end_phase:
  - answer: attack
  - answer: none
  - dice: 1 6 6 6
    answer: none
    expect: {question: {kind: casualties, options: {"transport [carrying 1 tank]": 1, "carrier [carrying 1 fighter]": 1}}}
  - dice: 6
    answer: 1 transport
    expect: {units: {North Sea Zone: {Germany: 4 submarines, UK: '1 carrier, 1 fighter'}}}
---
title: Each submarine may submerge after the first round, though an aircraft stands on deck
variant: classic_house
rules: [classic_house.sub.submerge, classic_house.ruling.submerge_details]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 2 submarines, UK: '1 carrier, 1 fighter'}
steps:
  - end_phase:
  - answer: attack
    expect: {question: scramble}
  - answer: none
  - dice: 6 6  6
    answer: none
    expect: {question: {kind: submerge, power: Germany, min: 0, max: 2}}
  - answer: 1 submarine
  - answer: press on
  - answer: stand
    expect: {question: {kind: hold_fire, max: 1}}
  - dice: 6  1
    answer: none
    expect: {phase: noncombat_move, units: {North Sea Zone: {Germany: 1 submarine, UK: '1 carrier, 1 fighter'}}}
---
title: A round without a die ends the battle, and the ships stay
variant: classic_house
rules: [classic_house.ruling.stalemate]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 1 battleship, UK: 1 submarine}
steps:
  - end_phase:
  - answer: attack
  - answer: all
    expect:
      phase: noncombat_move
      units: {North Sea Zone: {Germany: 1 battleship, UK: 1 submarine}}
      sql: {"SELECT outcome, rounds FROM battles": [[draw, 1]]}
---
title: A land attacker retreats from a stalemate
variant: classic_house
rules: [classic_house.ruling.stalemate]
overrides: {units: {tank: {attack: 0}}}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Ukraine S.S.R.: {Germany: 1 tank}
    Caucasus: {USSR: 1 bomber}
steps:
  - move: [1 tank, Ukraine, Caucasus]
  - end_phase:
    expect: {units: {Ukraine: {Germany: 1 tank}, Caucasus: {USSR: 1 bomber}}, owners: {Caucasus: USSR}}
---
title: A supersub names its target, which cannot be an aircraft or a silent submarine
variant: classic_house
rules: [classic_house.tech.supersubs, classic_house.ruling.supersub_targets]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 1 supersub, UK: '1 submarine, 1 transport, 1 carrier, 1 fighter'}
steps:
  - end_phase:
  - answer: attack
  - answer: none
  - answer: none
  - answer: all
    expect: {question: {kind: aim, power: Germany, options: {"carrier [carrying 1 fighter]": 1, transport: 1}}}
  - dice: 3
    answer: 1 carrier
    expect: {units: {North Sea Zone: {Germany: 1 supersub, UK: '1 submarine, 1 transport'}}}
---
title: A battleship hit in phase 2 fires at full strength, is weaker next round, and sinks at the second hit
variant: classic_house
rules:
  - classic_house.unit.battleship_two_hits
  - classic_house.unit.battleship_damaged
  - classic_house.ruling.damage_timing
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 1 battleship, UK: 1 battleship}
steps:
  - dice: 4 4
    end_phase:
    expect: {damage: {North Sea Zone: {battleship: 2}}}
  - answer: press on
  - dice: 3 3
    answer: stand
  - dice: 1  # The next power's research.
    end_phase:
    expect:
      has: {North Sea Zone: {UK: '1 battleship [damaged]', Germany: 0 battleships}}
      sql: {"SELECT hits_on FROM rolls WHERE battle = 1": [4, 4, 2, 3]}
---
title: A battleship torpedoed in phase 1 keeps its AA die, and is weaker in phase 2
variant: classic_house
rules:
  - classic_house.ruling.damage_timing
  - classic_house.unit.battleship_aa
  - classic_house.ruling.battleship_aa
  - classic_house.unit.battleship_damaged
  - classic_house.ruling.phase_one_simultaneous
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  technologies: {UK: [radar]}
  units:
    Germany: {Germany: 2 fighters}
    North Sea Zone: {Germany: 1 submarine, UK: 1 battleship}
steps:
  - move: [2 fighters, Germany, North Sea Zone]
  - end_phase:
  - answer: all
  - dice: 1  2  6 6  4
    answer: none
    expect: {question: submerge}
  - answer: none
  - answer: press on
  - answer: stand
  - answer: all
  - dice: 6  6 6  6
    answer: none
    expect:
      sql:
        SELECT combat_round, purpose, hits_on, len(dice) FROM rolls WHERE role = 'defender':
          [[1, defender_aa, 1, 1], [1, defender, 3, 1], [2, defender, 3, 1]]
---
title: An attacking battleship has its AA die too
variant: classic_house
rules: [classic_house.ruling.battleship_aa, classic_house.unit.battleship_aa]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    North Sea Zone: {Germany: 1 battleship, UK: '1 carrier, 1 fighter'}
steps:
  - end_phase:
  - answer: all
  - dice: 1  6 6
    answer: all
    expect: {units: {North Sea Zone: {Germany: 1 battleship, UK: 1 carrier}}}
---
title: Assaults may be massed on one of two battleships
variant: classic_house
rules: [classic_house.assault.choose_target, classic_house.unit.battleship_two_hits]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: 2 fighters}
    North Sea Zone: {UK: 2 battleships}
steps:
  - move: [2 fighters, Germany, North Sea Zone]
  - end_phase:
  - dice: 6 6
    answer: all
    expect: {question: {kind: aim, options: {"battleship [ship 1]": 2, "battleship [ship 2]": 2}}}
  - dice: 3 3  6 6
    answer: 2 battleships [ship 2]
    expect: {has: {North Sea Zone: {UK: '1 battleship [undamaged], 0 battleships [damaged]'}}}
---
title: A battleship has no AA die against aircraft that hold off
variant: classic_house
rules: [classic_house.ruling.battleship_aa]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: 1 fighter}
    North Sea Zone: {Germany: 1 destroyer, UK: 1 battleship}
steps:
  - move: [1 fighter, Germany, North Sea Zone]
  - end_phase:
  - dice: 6  6
    answer: none
    expect: {sql: {"SELECT purpose FROM rolls": [attacker, defender]}}
---
title: A round in which troops land is no stalemate
variant: classic_house
rules: [classic_house.ruling.stalemate]
overrides: {units: {tank: {attack: 0}}}
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Black Sea Zone: {Germany: '1 transport, 1 tank'}
    Caucasus: {USSR: 1 bomber}
steps:
  - move: [1 tank, Black Sea Zone, Caucasus]
  - end_phase:
  - answer: press on
  - answer: stand
    expect:
      units: {Black Sea Zone: {Germany: '1 transport, 1 tank'}}
      sql: {"SELECT outcome, rounds FROM battles": [[draw, 2]]}
