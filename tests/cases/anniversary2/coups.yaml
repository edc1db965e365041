variant: anniversary2
title: Worked example 9, a coup in Spain succeeds
rules:
  - anniversary2.coup.target
  - anniversary2.coup.aa_roll
  - anniversary2.coup.one_round
  - anniversary2.coup.success
  - anniversary2.coup.defender
  - anniversary2.ruling.coup_length
  - anniversary2.ruling.coup_result
  - anniversary2.ruling.coup_aircraft
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add: {France: {Germany: "2 commandos, 1 fighter"}}
steps:
  - move: ["2 commandos, 1 fighter", France, Spain]
    expect: {battles: [Spain (coup)]}
  - dice: 5 3 4 2 6 1 4 3 5
    end_phase:
    expect: {question: {kind: casualties, power: Soviet Union}}
  - dice: 2 5 6
    answer: 2 infantry
    expect: {question: {kind: casualties, power: Germany}}
  - dice: 4 2 5
    answer: 1 infantry
    expect:
      units: {France: {Germany: 2 commandos}}
      owners: {Spain: Pro-German neutrals}
      production: {Germany: 31}
  - end_turn:
    expect: {units: {Spain: {Pro-German neutrals: "1 infantry, 1 fighter, 1 AA gun"}}}
  - end_turn:
    expect: {units: {Spain: {Pro-German neutrals: "4 infantry, 1 fighter, 1 AA gun"}}}
  - edit.add: [1 general, France, Germany]
  - edit.turn: [Germany, noncombat_move]
  - move: [1 general, France, Spain]
  - answer: Sea Zone 13
    expect: {owners: {Spain: Germany}, has: {sz13: {Germany: 1 destroyer}}}
---
variant: anniversary2
title: A failed coup hands the neutral to the other faction's power, less the losers' ships
rules: [anniversary2.coup.failure, anniversary2.ruling.coup_result, anniversary2.ruling.coup_party]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  add: {France: {Italy: 1 commando}}
steps:
  - move: [1 commando, France, Spain]
  - dice: 6 1 1 6 6 1 1 6
    end_phase:
  - answer: 1 infantry
  - answer: 2 infantry
  - skip_to: noncombat_move
    expect:
      owners: {Spain: USSR}
      production: {USSR: 32}
      units: {Spain: {USSR: "4 infantry, 1 artillery, 1 AA gun"}, France: {Italy: 1 commando}, sz12: null, sz13: null}
---
variant: anniversary2
title: The raiders' victory is nothing if no friendly neutral lives, and both factions recover
rules: [anniversary2.coup.success, anniversary2.ruling.coup_length]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  add: {Brazil: {US: 1 commando}}
steps:
  - move: [1 commando, Brazil, Argentina]
  - {dice: 6 1 1, end_phase: null}
  - answer: 1 infantry
  - end_turn:
    expect: {owners: {Argentina: Divided neutrals}, units: {Argentina: null, Brazil: {US: 1 commando}}}
  - end_turn:
    expect: {units: {Argentina: {Pro-US neutrals: 1 infantry, Pro-Italian neutrals: 1 infantry}}}
---
variant: anniversary2
title: The raiders leave after one round, and the factions fight on
rules: [anniversary2.coup.one_round, anniversary2.ruling.coup_length]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  add: {Brazil: {US: 2 commandos}}
steps:
  - move: [2 commandos, Brazil, Argentina]
  - dice: 6 6 6 6 6 6 6 2
    skip_to: noncombat_move
    expect: {owners: {Argentina: Italy}, units: {Brazil: {US: 2 commandos}, Argentina: {Italy: 2 infantry}}}
  - {move: [1 commando, Brazil, Northern South America], refused: true}
---
variant: anniversary2
title: As an option, a coup ends when the raiders leave
rules: [anniversary2.ruling.coup_length]
options: {one_round_coups: true}
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  add: {Brazil: {US: 1 commando}}
steps:
  - move: [1 commando, Brazil, Argentina]
  - dice: 6 6 6
    skip_to: noncombat_move
    expect: {owners: {Argentina: Divided neutrals}, units: {Brazil: {US: 1 commando}}}
---
variant: anniversary2
title: Only raiders go, and a commando or hero must be among them
rules: [anniversary2.coup.party]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add: {France: {Germany: "1 infantry, 1 tank, 1 general, 1 marine, 1 airborne, 1 hero"}}
steps:
  - {move: [1 infantry, France, Spain], refused: anniversary2.coup.party}
  - {move: [1 tank, France, Spain], refused: anniversary2.coup.party}
  - {move: [1 general, France, Spain], refused: anniversary2.coup.party}
  - move: ["1 marine, 1 airborne", France, Spain]
  - {end_phase: null, refused: anniversary2.coup.party}
  - move: [1 hero, France, Spain]
  - dice: 1 6 6 6 6 6 1
    end_phase:
    expect: {question: casualties}
---
variant: anniversary2
title: A coup needs both factions
rules: [anniversary2.coup.target]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  remove: {Spain: {Pro-German neutrals: "2 infantry, 1 fighter"}}
  add: {France: {Germany: 1 commando}}
steps:
  - {move: [1 commando, France, Spain], refused: anniversary2.coup.target}
---
variant: anniversary2
title: Three raiders take one fighter, and no empty bomber
rules: [anniversary2.coup.fighters, anniversary2.coup.bombers, anniversary2.ruling.coup_party]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  add: {France: {Germany: "4 commandos, 2 fighters, 1 bomber"}}
steps:
  - move: ["3 commandos, 2 fighters", France, Spain]
  - {move: [1 bomber, France, Spain], refused: anniversary2.coup.bombers}
  - {end_phase: null, refused: anniversary2.coup.fighters}
  - move: [1 commando, France, Spain]
  - dice: 3 1 6 6 6 6 6 6 6 6
    end_phase:
    expect: {question: {kind: casualties, power: Soviet Union}}
---
variant: anniversary2
title: On 3 the raiders have the gun, and fire it at the other faction's fighter
rules: [anniversary2.coup.aa_roll, anniversary2.ruling.coup_aircraft, anniversary2.coup.defender]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  add: {Gibraltar: {UK: "2 commandos, 1 fighter"}, Spain: {Pro-German neutrals: 1 tank}}
steps:
  - move: ["2 commandos, 1 fighter", Gibraltar, Spain]
  - dice: 3 1 6 6 6 6 6 1
    end_phase:
    expect: {has: {Spain: {Pro-German neutrals: 0 fighters}}, question: {kind: casualties, power: Germany}}
---
variant: anniversary2
title: On 4 the defenders keep the gun
rules: [anniversary2.coup.aa_roll]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  add: {Gibraltar: {UK: "2 commandos, 1 fighter"}}
steps:
  - move: ["2 commandos, 1 fighter", Gibraltar, Spain]
  - dice: 4 1 1 6 6 6 6
    end_phase:
    expect: {has: {Spain: {UK: 0 fighters, Pro-German neutrals: 1 fighter}}}
---
variant: anniversary2
title: A faction's artillery does not support the raiders
rules: [anniversary2.ruling.coup_aircraft]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  units: {Argentina: {Pro-US neutrals: 1 artillery, Pro-Italian neutrals: 1 tank}}
  add: {Brazil: {US: 1 commando}}
steps:
  - move: [1 commando, Brazil, Argentina]
  - dice: 2 6 6 6 1
    skip_to: noncombat_move
    expect: {owners: {Argentina: Italy}}
---
variant: anniversary2
title: The infantry are shared evenly, and an odd one defends
rules: [anniversary2.coup.factions, anniversary2.ruling.coup_party]
options: {one_round_coups: true}
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  add: {Brazil: {US: 1 commando}, Argentina: {Pro-US neutrals: "3 infantry, 1 tank"}}
steps:
  - move: [1 commando, Brazil, Argentina]
  - dice: 6 6 6 6 6 6 6
    skip_to: noncombat_move
    expect: {units: {Argentina: {Pro-US neutrals: "2 infantry, 1 tank", Pro-Italian neutrals: 3 infantry}}}
---
variant: anniversary2
title: Raiders from the sea keep their bonus and go back aboard
rules: [anniversary2.coup.party, anniversary2.coup.one_round]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Brazil: Italy}
  add: {sz21: {UK: "1 transport, 1 commando, 1 marine"}}
steps:
  - move: ["1 commando, 1 marine", sz21, Argentina]
  - dice: 6 6 2 6
    skip_to: noncombat_move
    expect: {owners: {Argentina: Pro-US neutrals}, units: {sz21: {UK: "1 transport, 1 commando, 1 marine"}}}
---
variant: anniversary2
title: On a coup airborne may come by sea and marines by air
rules: [anniversary2.coup.party]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  technologies: {US: [paratroopers]}
  add: {sz21: {US: "1 transport, 1 commando, 1 airborne"}, Brazil: {US: "1 bomber, 1 marine"}}
steps:
  - move: ["1 commando, 1 airborne", sz21, Argentina]
  - airlift: [1 marine, Brazil, Argentina]
    expect: {battles: [Argentina Chile (coup)]}
---
variant: anniversary2
title: Bombers drop raiders and fight beside them
rules: [anniversary2.coup.bombers, anniversary2.ruling.coup_aircraft]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  technologies: {US: [paratroopers]}
  add: {Brazil: {US: "3 bombers, 2 commandos, 1 infantry"}}
steps:
  - {airlift: [1 infantry, Brazil, Argentina], refused: anniversary2.coup.party}
  - airlift: [2 commandos, Brazil, Argentina]
  - dice: 6 6 6 4 6 6
    skip_to: noncombat_move
    expect: {owners: {Argentina: Pro-US neutrals}, has: {Brazil: {US: 2 commandos}}}
---
variant: anniversary2
title: Nobody is dropped where there is no way out
rules: [anniversary2.ruling.coup_party]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  technologies: {US: [paratroopers]}
  owners: {Brazil: Italy}
  add: {West Indies: {US: "1 bomber, 1 commando"}}
steps:
  - edit.tech: [US, long_range_aircraft]
  - airlift: {units: 1 commando, source: West Indies, target: Argentina, via: [sz19, sz20, sz21]}
  - {end_phase: null, refused: anniversary2.ruling.coup_party}
---
variant: anniversary2
title: A raider whose way out is gone is lost
rules: [anniversary2.ruling.coup_party]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  add: {Brazil: {US: 1 commando}}
steps:
  - move: [1 commando, Brazil, Argentina]
  - edit.owner: [Brazil, Italy]
  - dice: 1 6 6
    skip_to: noncombat_move
    expect: {units: {Argentina: {Pro-US neutrals: 1 infantry}, Brazil: null}}
