title: Three kinds of neutral
question: Which neutrals can Germany walk into, which must it fight, and which should it leave alone?
variant: europe1940
focus: [Greater Southern Germany, Yugoslavia, Greece]
exact_dice: true
position: {power: Germany, phase: combat_move}
steps:
  - note: >-
      Yugoslavia **leans to the Allies**, so Germany must fight its five infantry. A neutral is attacked without any
      declaration, and the other neutrals take no offence.
    rule: europe1940.neutral.unfriendly_attack
    move: ["6 infantry, 2 artillery, 3 tanks", Greater Southern Germany, Yugoslavia]
  - note: Five hits take it, for the loss of one infantry. Sweden, Spain and Turkey are still strictly neutral.
    rule: europe1940.neutral.separate
    dice: 1 3 4 6  2 2 5 6  1 3 4   2 3 4 5 6
    end_phase:
  - answer: 1 infantry
    expect: {owners: {Yugoslavia: Germany, Sweden: strict, Spain: strict, Turkey: strict}}
  - note: >-
      Bulgaria leans to the Axis, so to Germany it is a **friendly neutral**. One infantry walks in during the noncombat move, and Germany gains the territory
      and its four infantry without a shot.
    rule: europe1940.neutral.friendly_claim
    focus: [Romania, Bulgaria, Greece]
    move: [1 infantry, Romania, Bulgaria]
    expect: {owners: {Bulgaria: Germany}, units: {Bulgaria: {Germany: 5 infantry}}}
  - edit.turn: [Germany, combat_move, 2]
  - note: On to Germany's next turn. Switzerland is a **strict neutral** with only two infantry, and looks easy.
    rule: europe1940.neutral.strict
    focus: [Switzerland, Western Germany]
    move: ["3 infantry, 1 artillery", Western Germany, Switzerland]
  - note: >-
      It is easy, and it is a blunder. An attack on one strict neutral turns all the others to the attacker's
      enemies. The Allies can now walk into Spain, Turkey and Sweden and enlist 20 infantry there.
    rule: europe1940.neutral.strict_flip
    focus: [Spain, Sweden, Turkey]
    dice: 1 4  2 5   3 6
    end_phase:
    expect:
      owners: {Switzerland: Germany, Sweden: pro-Allies, Spain: pro-Allies, Turkey: pro-Allies}
      units: {Spain: {pro-Allies: 6 infantry}, Turkey: {pro-Allies: 8 infantry}, Sweden: {pro-Allies: 6 infantry}}
