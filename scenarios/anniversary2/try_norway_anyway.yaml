title: Norway at any price
question: Six hits have come back from the beach. Which six units do you give up?
variant: anniversary2
focus: [sz6, Norway]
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
  - end_phase
  - dice: 2 2
    answer: 2 battleships
  - dice: 2 2  2 2 2 2 2 2 2 2  2 2 2 2 2 2
    answer: 2 infantry
exercise:
  task: >-
    You are Britain. Every defender has been hit, but they have scored six hits in return. Take Norway, and lose
    no more than you must.
  hint: Only a land unit can take a territory, and a tank is cheaper to lose than a fighter.
  goal:
    - owners: {Norway: UK}
    - text: Keep the most valuable survivors that can do it.
      at_least: {Norway: {UK: "1 tank, 1 fighter"}}
  moral: Norway cost 5 IPCs more than it would have, had you kept both fighters. Under LHTR the shelled infantry would not have fired, and you would have two more units.
  solution:
    - note: Give up one fighter in place of the last tank.
      answer: 3 infantry, 2 tanks, 1 fighter
  wrong:
    - [answer: "3 infantry, 3 tanks"]
    - [answer: "3 infantry, 1 tank, 2 fighters"]
