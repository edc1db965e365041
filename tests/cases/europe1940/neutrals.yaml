title: A neutral that leans to one side is a friend to it and a target for the other
variant: europe1940
rules: [europe1940.neutral.kinds, europe1940.neutral.friendly_no_attack]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Romania: {Germany: "2 tanks, 1 fighter"}, sz100: {Germany: "1 transport, 1 infantry"}}
steps:
  - move: [1 tank, Romania, Bulgaria]
    refused: europe1940.neutral.friendly_no_attack
  - move: [1 tank, Romania, Greece, Bulgaria]
    refused: europe1940.neutral.friendly_no_attack
  - move: [1 infantry, sz100, Bulgaria]
    refused: europe1940.neutral.friendly_no_attack
  - move: [1 fighter, Romania, Bulgaria]
    refused: europe1940.neutral.friendly_no_overflight
  - move: [1 tank, Romania, Yugoslavia]
    expect: {battles: [Yugoslavia]}
  - undo
  - edit.add: [1 tank, Trans-Jordan, UK]
  - edit.turn: [UK, combat_move]
  - move: [1 tank, Trans-Jordan, Iraq]
    expect: {battles: [Iraq]}
---
title: Invading one neutral takes no declaration and does nothing to the next
variant: europe1940
rules: [europe1940.neutral.separate]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  owners: {Iraq: Italy}
  units: {Iraq: {Italy: 1 infantry}}
steps:
  - move: [1 infantry, Iraq, Northwest Persia]
  - end_phase:
    expect:
      owners: {Northwest Persia: Italy, Persia: Pro-Allies neutrals, Turkey: Strict neutrals}
      units: {Persia: {Pro-Allies neutrals: 2 infantry}}
      enemies: {Italy: [UK, France]}
---
title: Aircraft neither cross nor land in a friendly neutral
variant: europe1940
rules: [europe1940.neutral.friendly_no_overflight]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Romania: {Germany: 1 fighter}}
steps:
  - move: [1 fighter, Romania, Bulgaria]
    refused: europe1940.neutral.friendly_no_overflight
  - move: [1 fighter, Romania, Albania, Bulgaria]
    refused: europe1940.neutral.friendly_no_overflight
  - move: [1 fighter, Romania, Albania, [sz100, sz99, sz97]]
    expect: {units: {Albania: {Germany: 1 fighter}}}
---
title: The first to walk in claims a friendly neutral, with its income and a free army
variant: europe1940
rules: [europe1940.neutral.friendly_claim, europe1940.neutral.army, europe1940.neutral.friendly_army]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Romania: {Germany: "1 artillery, 1 AAA"}, Albania: {Italy: 1 infantry}}
steps:
  - move: [1 AAA, Romania, Bulgaria]
    refused: europe1940.neutral.friendly_claim
  - move: [1 artillery, Romania, Bulgaria]
    expect:
      owners: {Bulgaria: Germany}
      production: {Germany: 31}
      treasuries: {Germany: 30}
      units: {Bulgaria: {Germany: "4 infantry, 1 artillery"}}
  - move: [1 infantry, Bulgaria, Romania]
    refused: europe1940.neutral.friendly_army
  - end_turn:
    expect: {treasuries: {Germany: 71}}
  - edit.turn: [Italy, noncombat_move]
  - move: [1 infantry, Albania, Bulgaria]
    expect: {owners: {Bulgaria: Germany}}
  - edit.turn: [Germany, noncombat_move]
  - move: [4 infantry, Bulgaria, Romania]
    expect: {has: {Romania: {Germany: 4 infantry}}}
---
title: A landing claims a friendly neutral too, but not with AAA alone
variant: europe1940
rules: [europe1940.neutral.friendly_claim, europe1940.neutral.friendly_army]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    sz80: {UK: "1 transport, 1 AAA"}
    sz99: {UK: "1 transport, 1 mechanized infantry"}
    sz97: {UK: 1 transport}
steps:
  - move: [1 AAA, sz80, Persia]
    refused: europe1940.neutral.friendly_claim
  - move: [1 mechanized infantry, sz99, Greece]
    expect:
      owners: {Greece: UK, Persia: Pro-Allies neutrals}
      units: {Greece: {UK: "4 infantry, 1 mechanized infantry"}}
  - move: [1 infantry, Greece, sz97]
    refused: europe1940.neutral.friendly_army
---
title: AAA may come along with the unit that claims, whichever is named first
variant: europe1940
rules: [europe1940.neutral.friendly_claim, europe1940.ruling.claimed_neutral_no_transit]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    Romania: {Germany: "1 infantry, 1 AAA"}
    Norway: {Germany: "1 infantry, 1 AAA"}
    sz80: {Germany: "1 transport, 1 infantry, 1 AAA"}
steps:
  - move: ["1 infantry, 1 AAA", Romania, Bulgaria]
    expect: {has: {Bulgaria: {Germany: "5 infantry, 1 AAA"}}}
  - move: ["1 AAA, 1 infantry", Norway, Finland]
    expect: {has: {Finland: {Germany: "5 infantry, 1 AAA"}}}
  - move: ["1 AAA, 1 infantry", sz80, Iraq]
    expect: {has: {Iraq: {Germany: "4 infantry, 1 AAA"}}}
---
title: A tank or mechanized infantry stops in a friendly neutral
variant: europe1940
rules: [europe1940.neutral.friendly_stop]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Romania: {Germany: "1 tank, 1 mechanized infantry"}}
steps:
  - move: [1 tank, Romania, Albania, Bulgaria]
    refused: europe1940.neutral.friendly_stop
  - move: [1 mechanized infantry, Romania, Albania, Bulgaria]
    refused: europe1940.neutral.friendly_stop
  - move: [1 tank, Romania, Bulgaria]
  - move: [1 tank, Bulgaria, Albania]
    refused: europe1940.neutral.friendly_stop
---
title: A neutral claimed this turn can be entered, but not crossed or landed in
variant: europe1940
rules: [europe1940.ruling.claimed_neutral_no_transit]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Romania: {Germany: "1 infantry, 1 tank, 1 AAA, 1 fighter"}}
steps:
  - move: [1 infantry, Romania, Bulgaria]
  - move: [1 tank, Romania, Albania, Bulgaria]
    refused: europe1940.ruling.claimed_neutral_no_transit
  - move: [1 fighter, Romania, Albania, Bulgaria]
    refused: europe1940.ruling.claimed_neutral_no_transit
  - move: [1 fighter, Romania, Bulgaria]
    refused: true
  - move: [1 AAA, Romania, Bulgaria]
  - end_turn
  - edit.turn: [Germany, noncombat_move]
  - move: ["1 tank, 1 fighter", Romania, Albania, Bulgaria]
    expect: {units: {Albania: {Germany: "1 tank, 1 fighter"}}}
---
title: An unfriendly neutral falls only to a combat move that kills its whole army
variant: europe1940
rules: [europe1940.neutral.unfriendly_attack, europe1940.neutral.army]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  units: {Albania: {Italy: 4 tanks}}
steps:
  - move: [1 tank, Albania, Greece]
    refused: europe1940.noncombat.land
  - edit.turn: [Italy, combat_move]
  - move: [4 tanks, Albania, Greece]
  - note: The four Greek infantry defend at 2.
    dice: 3 3 3 4  2 3 3 3
    end_phase:
    expect: {question: retreat, production: {Italy: 10}}
  - dice: 3 4 4  3
    skip_to: noncombat_move
    expect: {owners: {Greece: Italy}, units: {Greece: {Italy: 3 tanks}}, production: {Italy: 12}}
---
title: Aircraft enter an unfriendly or strict neutral only to attack it
variant: europe1940
rules: [europe1940.neutral.unfriendly_no_overflight]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  units: {Northern Italy: {Italy: "2 fighters, 1 infantry"}, France: {France: 1 infantry}}
steps:
  - move: [1 fighter, Northern Italy, France, Switzerland]
    refused: europe1940.neutral.unfriendly_no_overflight
  - move: [1 infantry, Northern Italy, Yugoslavia]
  - move: [1 fighter, Northern Italy, Greece, [Yugoslavia, Albania]]
    refused: europe1940.neutral.unfriendly_no_overflight
  - undo
  - move: [1 fighter, Northern Italy, Yugoslavia]
    expect: {battles: [Yugoslavia]}
  - move: [1 fighter, Yugoslavia, Greece, Albania]
    refused: europe1940.neutral.unfriendly_no_overflight
  - undo
  - end_phase
  - move: [1 fighter, Northern Italy, Romania, Yugoslavia]
    refused: europe1940.neutral.unfriendly_no_overflight
  - move: [1 fighter, Northern Italy, Western Germany, Switzerland]
    refused: europe1940.neutral.unfriendly_no_overflight
---
title: A neutral that beats off an attack joins the other side, with no controller and its losses
variant: europe1940
rules: [europe1940.neutral.joins_enemy, europe1940.neutral.failed_attack]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Romania: {Germany: 2 infantry}}
steps:
  - move: [2 infantry, Romania, Yugoslavia]
  - dice: 1 1  2 2 6 6 6
    end_turn:
    expect:
      owners: {Yugoslavia: Allied minors, Greece: Pro-Allies neutrals, Sweden: Strict neutrals}
      units: {Yugoslavia: {Allied minors: 3 infantry}}
      production: {Germany: 30, UK: 29, France: 17, US: 35, USSR: 28}
  - edit.turn: [UK, noncombat_move]
  - move: [1 infantry, Yugoslavia, Albania]
    refused: true
  - end_turn:
    expect: {treasuries: {UK: 63}}
  - edit.add: [3 tanks, Romania]
  - edit.turn: [Germany, combat_move]
  - move: [3 tanks, Romania, Yugoslavia]
  - note: Only the three survivors defend.
    dice: 1 1 1  6 6 6
    skip_to: noncombat_move
    expect: {owners: {Yugoslavia: Germany}}
---
title: A pro-Axis neutral that the Allies attack joins the Axis
variant: europe1940
rules: [europe1940.neutral.joins_enemy, europe1940.neutral.claim_after_failure]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Syria: Italy}
  units: {Trans-Jordan: {UK: 1 infantry}, Syria: {Italy: 1 infantry}}
steps:
  - move: [1 infantry, Trans-Jordan, Iraq]
  - dice: 1  1 6 6
    end_turn:
    expect: {owners: {Iraq: Axis minors}}
  - skip_to: noncombat_move
  - move: [1 infantry, Syria, Iraq]
    expect: {owners: {Iraq: Italy}, units: {Iraq: {Italy: 3 infantry}}, production: {Italy: 13}}
  - move: [2 infantry, Iraq, Syria]
    refused: true
---
title: A neutral that has joined a side is claimed like a friendly one
variant: europe1940
rules: [europe1940.neutral.claim_after_failure]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  owners: {Yugoslavia: Allied minors, Albania: UK, Romania: UK}
  units: {Albania: {UK: "1 tank, 1 AAA"}}
steps:
  - move: [1 tank, Albania, Yugoslavia]
    refused: true
  - end_phase
  - move: [1 AAA, Albania, Yugoslavia]
    expect: {owners: {Yugoslavia: Allied minors}}
  - move: [1 tank, Albania, Yugoslavia]
    expect: {owners: {Yugoslavia: UK}, has: {Yugoslavia: {UK: 5 infantry}}}
  - move: [1 infantry, Yugoslavia, Albania]
    refused: europe1940.neutral.friendly_army
  - move: [1 tank, Yugoslavia, Romania]
    refused: europe1940.neutral.friendly_stop
---
title: A neutral power cannot claim a neutral that has joined the Allies
variant: europe1940
rules: [europe1940.neutral.claim_after_failure, europe1940.peace.neutral_no_neutrals]
exact_dice: true
position:
  board: empty
  power: USSR
  phase: noncombat_move
  owners: {Turkey: Allied minors}
  units: {Caucasus: {USSR: 1 infantry}}
steps:
  - move: [1 infantry, Caucasus, Turkey]
    refused: europe1940.peace.neutral_no_neutrals
  - edit.war: [USSR, Germany]
  - move: [1 infantry, Caucasus, Turkey]
    expect: {units: {Turkey: {USSR: 9 infantry}}}
---
title: An attacked neutral is open sky at once, and friendly ground for its side next turn
variant: europe1940
rules: [europe1940.ruling.attacked_neutral_open]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Greece: UK, Bulgaria: UK}
  units:
    Romania: {Germany: "1 infantry, 1 fighter"}
    Greece: {UK: 1 fighter}
    Bulgaria: {UK: 1 tank}
steps:
  - move: [1 infantry, Romania, Yugoslavia]
  - dice: 6  1 6 6 6 6
    skip_to: noncombat_move
  - move: [1 fighter, Romania, Yugoslavia]
    refused: europe1940.air.land_territory
  - move: [1 fighter, Romania, Northern Italy, Yugoslavia]
  - end_turn
  - edit.turn: [UK, combat_move]
  - move: [1 tank, Bulgaria, Slovakia, Yugoslavia]
  - end_phase:
    expect: {owners: {Slovakia: UK, Yugoslavia: Allied minors}}
  - move: [1 fighter, Greece, Yugoslavia]
  - end_turn:
    expect:
      owners: {Yugoslavia: Allied minors}
      units: {Yugoslavia: {UK: 1 fighter, Allied minors: 5 infantry}}
---
title: Neither side can walk into a strict neutral, and either may invade it
variant: europe1940
rules: [europe1940.neutral.strict]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units: {Western Germany: {Germany: 1 infantry}, France: {France: 2 tanks}}
steps:
  - move: [1 infantry, Western Germany, Switzerland]
    refused: europe1940.noncombat.land
  - edit.turn: [Germany, combat_move]
  - move: [1 infantry, Western Germany, Switzerland]
    expect: {battles: [Switzerland]}
  - undo
  - edit.turn: [France, noncombat_move]
  - move: [1 tank, France, Switzerland]
    refused: europe1940.noncombat.land
  - edit.turn: [France, combat_move]
  - move: [2 tanks, France, Switzerland]
  - dice: 3 3  3 3
    skip_to: noncombat_move
    expect: {owners: {Switzerland: France}}
---
title: A failed attack on Sweden turns the other strict neutrals to the Allies
variant: europe1940
rules: [europe1940.neutral.strict_flip, europe1940.neutral.joins_enemy]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Norway: {Germany: 1 infantry}, Gibraltar: {UK: 1 infantry}}
steps:
  - move: [1 infantry, Norway, Sweden]
  - dice: 6  1 6 6 6 6 6
    skip_to: noncombat_move
    expect:
      owners: {Sweden: Allied minors, Spain: Pro-Allies neutrals, Chile: Pro-Allies neutrals}
      units: {Turkey: {Pro-Allies neutrals: 8 infantry}, Finland: {Pro-Axis neutrals: 4 infantry}}
  - end_turn
  - edit.turn: [UK, noncombat_move]
  - move: [1 infantry, Gibraltar, Spain]
    expect: {owners: {Spain: UK}, units: {Spain: {UK: 7 infantry}}}
---
title: Walking into an unarmed strict neutral turns the rest to the Axis, for good
variant: europe1940
rules: [europe1940.neutral.strict_flip, europe1940.ruling.neutral_attack_kinds]
exact_dice: true
position:
  board: empty
  power: France
  phase: combat_move
  units:
    Morocco: {France: 1 infantry}
    French West Africa: {UK: 1 infantry}
    Norway: {Germany: 1 infantry}
steps:
  - move: [1 infantry, Morocco, Rio de Oro]
  - end_turn:
    expect: {owners: {Rio de Oro: France, Sweden: Pro-Axis neutrals, Greece: Pro-Allies neutrals}}
  - skip_to: noncombat_move
  - move: [1 infantry, Norway, Sweden]
    expect: {units: {Sweden: {Germany: 7 infantry}}}
  - edit.turn: [UK, combat_move]
  - move: [1 infantry, French West Africa, Liberia]
  - end_phase:
    expect: {owners: {Liberia: UK, Spain: Pro-Axis neutrals}}
---
title: Two strict neutrals attacked together both fight, and neither is the attacker's friend
variant: europe1940
rules: [europe1940.neutral.strict_flip]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {French West Africa: {UK: 1 infantry}, Gibraltar: {UK: 1 infantry}}
steps:
  - move: [1 infantry, French West Africa, Liberia]
  - move: [1 infantry, Gibraltar, Spain]
  - dice: 1  1 6 6 6 6 6
    skip_to: noncombat_move
    expect:
      owners: {Liberia: UK, Spain: Axis minors, Portugal: Pro-Axis neutrals}
      units: {Spain: {Axis minors: 5 infantry}}
---
title: Aircraft alone can attack a neutral, but take nothing
variant: europe1940
rules: [europe1940.ruling.neutral_attack_kinds, europe1940.neutral.unfriendly_attack]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Western Germany: {Germany: 2 fighters}}
steps:
  - move: [2 fighters, Western Germany, Switzerland]
  - dice: 3 3  3 3
    skip_to: noncombat_move
    expect: {owners: {Switzerland: Allied minors, Spain: Pro-Allies neutrals}}
  - end_turn:
    expect: {has: {Switzerland: {Germany: 0 fighters}}}
---
title: Aircraft alone over an unarmed neutral have attacked it
variant: europe1940
rules: [europe1940.ruling.neutral_attack_kinds]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {Morocco: {UK: 1 fighter}}
steps:
  - move: [1 fighter, Morocco, Rio de Oro]
  - skip_to: noncombat_move
    expect: {owners: {Rio de Oro: Axis minors, Spain: Pro-Axis neutrals}}
---
title: A landing that never gets ashore offends nobody
variant: europe1940
rules: [europe1940.ruling.neutral_attack_kinds]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz103: {UK: "1 destroyer, 1 transport, 1 infantry"}, sz104: {Germany: 2 cruisers}}
steps:
  - move: ["1 destroyer, 1 transport", sz103, sz104]
  - move: [1 infantry, sz104, Portugal]
  - dice: 6  1 1
    skip_to: noncombat_move
    expect:
      units: {sz104: {Germany: 2 cruisers}}
      owners: {Portugal: Strict neutrals, Spain: Strict neutrals}
---
title: A tank blitzes through a neutral that has no army, and only such a one
variant: europe1940
rules: [europe1940.ruling.blitz_empty_neutral]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  owners: {Iraq: Italy, Morocco: Italy}
  units: {Iraq: {Italy: 2 tanks}, Morocco: {Italy: 1 tank}}
steps:
  - move: [1 tank, Iraq, Eastern Persia, Persia]
    refused: europe1940.move.blitz_blocked
  - move: [1 tank, Iraq, Iraq, Northwest Persia]
  - move: [1 tank, Morocco, Algeria, Rio de Oro]
  - skip_to: noncombat_move
    expect:
      owners: {Northwest Persia: Italy, Rio de Oro: Italy, Algeria: Italy, Spain: Pro-Allies neutrals}
---
title: A former neutral goes to whoever takes it, and never holds a major complex
variant: europe1940
rules: [europe1940.neutral.after_control, europe1940.map.original_controller]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: noncombat_move
  units: {Albania: {Italy: 1 infantry}, Romania: {Germany: 1 infantry}}
  owners: {Sweden: Germany}
  treasuries: {Germany: 42}
steps:
  - move: [1 infantry, Albania, Bulgaria]
    expect: {owners: {Bulgaria: Italy}}
  - edit.clear: Bulgaria
  - edit.owner: [Bulgaria, UK]
  - edit.turn: [Germany, purchase]
  - buy: 1 major complex, 1 minor complex
  - end_phase
  - move: [1 infantry, Romania, Bulgaria]
  - skip_to: mobilize
    expect: {owners: {Bulgaria: Germany}}
  - place: [1 major complex, Sweden]
    refused: europe1940.mobilize.major_site
  - place: [1 minor complex, Sweden]
    expect: {has: {Sweden: {Germany: 1 minor complex}}}
---
title: The one-order landing claims a friendly neutral
variant: europe1940
rules: [europe1940.neutral.friendly_claim]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units: {Egypt: {UK: "1 infantry, 1 AAA"}, sz98: {UK: 1 transport}}
steps:
  - land: [1 AAA, Egypt, Greece]
    refused: europe1940.neutral.friendly_claim
  - land: [1 infantry, Egypt, Greece]
    expect: {owners: {Greece: UK}, units: {Greece: {UK: 5 infantry}}}
---
title: An aircraft may count on flying home over a neutral only if that neutral is attacked
variant: europe1940
rules: [europe1940.ruling.attacked_neutral_open]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  owners: {Northern Italy: UK, Southern Italy: UK, Albania: UK}
  units: {Holland: {Germany: 1 bomber}, Romania: {Germany: 1 infantry}, Albania: {UK: 1 infantry}}
steps:
  - note: Albania is 4 away, and the only base within 2 of it lies beyond Yugoslavia.
    move: [1 bomber, Holland, Albania]
    refused: europe1940.air.landing_proof
  - move: [1 infantry, Romania, Yugoslavia]
  - move: [1 bomber, Holland, Albania]
    expect: {battles: [Albania, Yugoslavia]}
---
title: A tank that blitzes into a friendly neutral is refused
variant: europe1940
rules: [europe1940.neutral.friendly_no_attack]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {Trans-Jordan: {UK: 1 tank}}
  owners: {Iraq: Italy}
steps:
  - move: [1 tank, Trans-Jordan, Persia, Iraq]
    refused: europe1940.neutral.friendly_no_attack
---
title: A neutral joins the other side even if the attacker calls it off
variant: europe1940
rules: [europe1940.neutral.joins_enemy, europe1940.neutral.failed_attack]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  units: {Albania: {Italy: 1 tank}}
steps:
  - move: [1 tank, Albania, Greece]
  - dice: 3  6 6 6 6
    end_phase:
  - answer: Albania
    expect:
      owners: {Greece: Allied minors}
      units: {Greece: {Allied minors: 3 infantry}, Albania: {Italy: 1 tank}}
---
title: A conquered neutral can be crossed in the same turn, but is no airfield yet
variant: europe1940
rules: [europe1940.neutral.after_control]
exact_dice: true
position:
  board: empty
  power: Italy
  phase: combat_move
  owners: {Iraq: Italy, Caucasus: Italy}
  units: {Iraq: {Italy: "1 infantry, 1 tank, 1 fighter"}}
steps:
  - move: [1 infantry, Iraq, Northwest Persia]
  - end_phase
  - move: [1 fighter, Iraq, Northwest Persia]
    refused: europe1940.air.land_territory
  - move: ["1 tank, 1 fighter", Iraq, Caucasus, Northwest Persia]
    expect: {units: {Caucasus: {Italy: "1 tank, 1 fighter"}}}
