title: The landing in Norway, under the Classic house rules
question: Who holds Norway after this landing, if every die shows a 2?
variant: classic_house
focus: [North Sea Zone, Norway]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    North Sea Zone: {UK: "5 transports, 2 battleships, 1 carrier, 3 infantry, 3 tanks, 2 fighters"}
    Norway: {Germany: "3 infantry, 2 tanks, 1 fighter, 1 AA gun"}
steps:
  - move: ["3 infantry, 3 tanks", North Sea Zone, Norway]
  - move: [2 fighters, North Sea Zone, Norway]
  - note: >-
      The German fighter takes off. One British fighter must meet it in a **dogfight**, a battle of its own, and
      the other is free to attack the ground.
    rule: classic_house.dogfight.commit
    end_phase:
  - answer: 1 fighter
  - answer: 1 fighter
  - answer: 2 battleships
  - note: >-
      The defenders man the shore, which lets them fire first and at 1 better, though it exposes them to the
      battleships. Two infantry are shelled, but all five defenders hit.
    rule: classic_house.amphib.shore_defence
    dice: 2 2
    answer: 3 infantry, 2 tanks
  - dice: 2  2 2 2 2 2
    answer: 2 infantry
    expect: {question: {kind: casualties, power: UK, min: 5}}
  - note: >-
      Five British units die on the beach without firing. The free fighter picks its own target, and hits a
      tank. The other two shoot each other down, and the last British tank hits an infantry.
    rule: classic_house.assault.choose_target
    answer: 3 infantry, 2 tanks
  - dice: 2  2 2  2
    answer: 1 tank
  - answer: 1 infantry
    expect: {has: {Norway: {UK: "1 tank, 1 fighter", Germany: "0 infantry, 1 tank, 0 fighters"}}}
  - note: >-
      The gun fires again, as it does every round, and misses. The fighter hits the last defender, which hits
      back. Britain gives up its tank, and so cannot take Norway.
    rule: classic_house.aa.every_round
    answer: press on
  - dice: 2  2  2
    answer: 1 fighter
  - answer: 1 tank
    expect: {owners: {Norway: Germany}, units: {Norway: {UK: 1 fighter}}}
