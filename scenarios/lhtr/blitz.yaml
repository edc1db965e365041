title: Tanks blitz
question: How far can a tank get in one attack, and what stops it?
variant: lhtr
focus: [Eastern Europe, Karelia, Archangel, Belorussia]
exact_dice: true
position:
  units:
    Eastern Europe: {Germany: "2 infantry, 2 tanks"}
    Karelia: null
    Archangel: {USSR: 1 infantry}
  power: Germany
  phase: combat_move
steps:
  - note: The Soviet Union has left Karelia empty, with one infantry behind it in Archangel. Germany wants both. Its infantry cannot get that far, because it moves only one space.
    move: [2 infantry, Eastern Europe, Archangel, Karelia]
    refused: true
  - note: A tank moves two spaces. It may roll through an enemy territory that is empty, and takes it on the way without a fight. This is a **blitz**.
    rule: [lhtr.move.blitz, lhtr.move.blitz_control]
    move: [2 tanks, Eastern Europe, Archangel, Karelia]
    expect: {owners: {Karelia: Germany}}
  - note: The tanks still have their battle to fight. Each hits on a 3 or less, and the defending infantry on a 2 or less.
    dice: 2 5 4
    fight:
    expect: {owners: {Archangel: Germany}}
  - note: Two territories fell in one turn. A single Soviet unit in Karelia would have stopped the tanks there, which is why players leave one infantry in the path of enemy tanks.
    rule: lhtr.move.blitz_blocked
