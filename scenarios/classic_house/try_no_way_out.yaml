title: No way out
question: Can Germany keep an army from slipping away?
variant: classic_house
focus: [Karelia, Russia, Caucasus, Eastern Europe]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Eastern Europe: {Germany: "4 infantry, 5 tanks"}
    Ukraine: {Germany: "3 infantry, 1 air transport"}
    Karelia: {USSR: 4 infantry}
    Caucasus: {USSR: 1 infantry}
    Russia: {USSR: 1 infantry}
exercise:
  task: >-
    You are Germany. Attack Karelia with a chance of 90% or better. Its defenders will want to retreat after one
    round, so put every territory that they could retreat to under attack as well.
  hint:
    - Karelia has two Soviet neighbours, and no land unit of yours can walk to Russia.
    - An air transport carries one infantry two spaces into battle. Pick an infantry in Ukraine, and choose Airlift.
  goal:
    - odds: {Karelia: 0.9}
    - {text: Both ways out are under attack., battles: [Karelia S.S.R., Caucasus, Russia]}
  moral: A small attack can matter just by going on. But a door is shut only for as long as its battle lasts.
  solution:
    - note: The main army attacks Karelia.
      move: ["4 infantry, 5 tanks", Eastern Europe, Karelia]
    - note: Two infantry attack the Caucasus. Nobody may retreat into a territory that is under attack.
      rule: classic_house.retreat.defender
      move: [2 infantry, Ukraine, Caucasus]
    - note: A paratrooper shuts the other door. It attacks at 2 instead of 1, and can never retreat.
      rule: classic_house.para.carry
      airdrop: [1 infantry, Ukraine, Russia]
  wrong:
    - [move: ["4 infantry, 5 tanks", Eastern Europe, Karelia], move: [3 infantry, Ukraine, Caucasus]]
