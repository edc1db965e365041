title: America enters the war
question: What may the United States do while it is neutral, and when does that end?
variant: europe1940
focus: [Eastern United States, sz101, sz102]
exact_dice: true
position: {round: 3, power: US, phase: purchase}
steps:
  - note: >-
      It is round 3, and nobody has provoked the United States. It may buy what it likes, but a **neutral power**,
      one at war with nobody, has no combat move and no combat.
    rule: europe1940.turn.peace_skips_combat
    buy: 1 carrier, 1 transport, 4 infantry
    expect: {treasuries: {US: 0}}
  - end_phase:
    expect: {phase: noncombat_move}
  - note: A neutral power keeps to its own land. Even Canada, a future ally, is closed to it.
    focus: [Eastern United States, Quebec]
    move: [1 infantry, Eastern United States, Quebec]
    refused: europe1940.peace.neutral_stays_home
  - note: Its ships may end a move only beside American territory. So the cruiser cannot make for Gibraltar.
    focus: [sz101, sz91]
    move: [1 cruiser, sz101, sz91]
    refused: europe1940.politics.us_fleet_limit
  - note: The one exception is Sea Zone 102, where warships may patrol. Transports may not.
    rule: europe1940.politics.us_patrol
    move: [1 cruiser, sz101, sz102]
    expect: {units: {sz102: {US: 1 cruiser}}}
  - end_phase
  - note: >-
      The new units are placed. Then, just before it collects its third income, the United States is asked whether
      it will go to war. No other declaration is made outside the combat move.
    rule: europe1940.politics.us_turn3
    end_phase:
    expect: {question: {kind: declare_war, power: US}}
  - note: >-
      It is too late to attack this turn, but not too late to be paid. War adds bonuses of 20 and 5 to the 35 from
      territory, for an income of 60.
    rule: europe1940.objective.us_homeland
    focus: [Eastern United States, Central United States, Central America, West Indies]
    answer: Germany, Italy
    expect: {enemies: {US: [Germany, Italy]}, treasuries: {US: 60}}
