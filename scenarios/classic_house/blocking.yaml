title: Running the blockade
question: Can one destroyer stop a fleet?
variant: classic_house
focus: [Baltic Sea Zone, North Sea Zone, Eire Sea Zone]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Baltic Sea Zone: {Germany: "1 battleship, 2 destroyers"}
    North Sea Zone: {UK: 1 destroyer}
    Eire Sea Zone: {UK: 1 carrier}
steps:
  - note: >-
      In LHTR the British destroyer would stop all three German ships. Here Germany orders them straight through,
      to attack the carrier. (The line between the North and Eire zones is our reconstruction.)
    rule: classic_house.block.passage
    move: ["1 battleship, 2 destroyers", Baltic Sea Zone, Eire Sea Zone]
  - end_phase:
    expect: {question: {kind: blockers, power: UK, max: 1}}
  - note: When the combat move ends, each enemy warship on the way may **block** one ship. Britain picks the battleship.
    rule: classic_house.block.one_each
    answer: 1 battleship
    expect: {question: {kind: stay, power: Germany}}
  - note: >-
      The others may stay to help or sail on, and they sail on. A block always starts a battle, so there are now
      two.
    rule: classic_house.block.forces_battle
    answer: none
    expect:
      units:
        North Sea Zone: {Germany: 1 battleship, UK: 1 destroyer}
        Eire Sea Zone: {Germany: 2 destroyers, UK: 1 carrier}
  - note: >-
      The battleship sinks the blocker but takes a hit, and will attack at only 2 until it is repaired at a port. The
      destroyers sink the carrier.
    rule: classic_house.unit.battleship_damaged
    dice: 4  2   3 5  6
    answer: North Sea Zone
    expect:
      units: {North Sea Zone: {Germany: 1 battleship}, Eire Sea Zone: {Germany: 2 destroyers}}
      damage: {North Sea Zone: {battleship: 1}}
