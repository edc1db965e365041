title: Win this turn
question: Can three American units find three victory cities?
variant: lhtr
focus: [Western Europe, India, Kwangtung]
position:
  board: empty
  round: 7
  power: US
  phase: combat_move
  owners: {Western Europe: US, India: Japan}
  units:
    Western Europe: {US: 1 infantry}
    China: {US: "1 infantry, 1 tank"}
    Germany: {Germany: "6 infantry, 2 tanks"}
    Japan: {Japan: 6 infantry}
    Philippine Islands: {Japan: 2 infantry}
exercise:
  task: >-
    You are the United States, with an infantry in Western Europe, and an infantry and a tank in China. The
    Allies hold six victory cities. Win this turn, without rolling a die.
  hint:
    - Look for the yellow rings in Axis territories that have no troops.
    - Calcutta is two steps from China, and the territory between is empty.
  goal: {winner: Allies}
  moral: India goes back to Britain, but a side adds its cities together. And since America moves last, the Axis gets no reply.
  solution:
    - note: Rome is the seventh city. Paris stays American with nobody in it.
      move: [1 infantry, Western Europe, Southern Europe]
    - note: Shanghai, in Kwangtung, is the eighth.
      move: [1 infantry, China, Kwangtung]
    - note: Only the tank can reach the ninth, by a blitz through French Indochina.
      rule: lhtr.move.blitz
      move: [1 tank, China, India, French Indochina]
    - note: The round ends with nine cities in Allied hands.
      rule: lhtr.victory.timing
      end_turn:
  wrong:
    - move: [1 infantry, Western Europe, Southern Europe]
    - move: [1 tank, China, Kwangtung]
    - move: [1 infantry, China, French Indochina]
