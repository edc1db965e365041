title: Air support for Egypt
question: Which of Germany's seven aircraft can join an attack on Egypt?
variant: lhtr
focus: [Germany, Ukraine, Egypt, Libya]
position:
  power: Germany
  phase: combat_move
  remove: {sz14: {Germany: "1 transport, 1 battleship"}}
exercise:
  task: >-
    You are Germany. Attack Anglo-Egypt with the army in Libya and with every aircraft that is allowed to join
    it.
  hint:
    - They cannot land in Egypt, even if you win. Libya is one move further, so a fighter must reach the battle in 3.
    - Three aircraft can do it. Turkey is neutral, but sea zones 16 and 15 lead round it.
  goal:
    - text: The army from Libya attacks.
      at_least: {Egypt: {Germany: "1 infantry, 1 tank"}}
    - text: Every aircraft that can join it does.
      at_least: {Egypt: {Germany: "2 fighters, 1 bomber"}}
  moral: Count backwards from the landing place. The fighters in Germany and Eastern Europe could reach Egypt, but never leave it.
  solution:
    - note: The land units go in to take the territory and the first hits.
      move: ["1 infantry, 1 tank", Libya, Egypt]
    - note: The fighters in the Balkans and Ukraine need 3 moves, which leaves one for Libya.
      rule: lhtr.air.shared_range
      move: [1 fighter, Balkans, Egypt]
    - move: [1 fighter, Ukraine, Egypt]
    - note: The bomber needs 4 of its 6.
      move: [1 bomber, Germany, Egypt]
  wrong:
    - [move: [1 fighter, Eastern Europe, Egypt]]
    - [move: ["1 infantry, 1 tank", Libya, Egypt], move: [1 bomber, Germany, Egypt]]
