title: The landing in Norway, under Anniversary II
question: Who holds Norway after this landing, if every die shows a 2?
variant: anniversary2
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
  - note: >-
      Both battleships hit, and Germany picks two infantry. But here they stay in the battle until the end of
      the first round.
    rule: anniversary2.base.bombardment
    end_phase:
  - dice: 2 2
    answer: 2 battleships
  - note: >-
      The gun misses, and Britain scores five hits as before. This time all six defenders fire back, the shelled
      infantry among them.
    rule: anniversary2.base.battle
    dice: 2 2  2 2 2 2 2 2 2 2  2 2 2 2 2 2
    answer: 2 infantry
    expect: {question: {kind: casualties, power: UK, min: 6}}
  - note: >-
      Giving up its cheapest units, Britain is left with only fighters, and Norway stays German. To take it,
      Britain would have had to lose a fighter in place of a tank.
    rule: anniversary2.base.battle
    answer: 3 infantry, 3 tanks
    expect: {owners: {Norway: Germany}, units: {Norway: {UK: 2 fighters, Germany: 1 AA gun}}}
