title: The landing in Norway, under LHTR
question: Who holds Norway after this landing, if every die shows a 2?
variant: lhtr
focus: [sz6, Norway]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz6: {UK: "3 transports, 2 battleships, 1 carrier, 3 infantry, 3 tanks, 2 fighters"}
    Norway: {Germany: "3 infantry, 2 tanks, 1 fighter, 1 AA gun"}
steps:
  - move: ["3 infantry, 3 tanks", sz6, Norway]
  - move: [2 fighters, sz6, Norway]
  - note: The gun needs 1s, and misses both fighters. Both battleships hit.
    rule: lhtr.amphib.bombard
    dice: 2 2
    end_phase:
  - dice: 2 2
    answer: 2 battleships
  - note: >-
      The two infantry that were shelled are removed at once. Britain scores five hits, and only four defenders
      are left to fire back.
    rule: lhtr.combat.opening_casualties
    dice: 2 2 2 2 2 2 2 2  2 2 2 2
    answer: 2 infantry
    expect: {question: {kind: casualties, power: UK, min: 4}}
  - note: Two tanks live to take Norway, and the gun with it.
    rule: lhtr.capture.equipment
    answer: 3 infantry, 1 tank
    expect: {owners: {Norway: UK}, units: {Norway: {UK: "2 tanks, 2 fighters, 1 AA gun"}}}
