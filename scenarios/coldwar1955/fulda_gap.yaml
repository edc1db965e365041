title: Through the Fulda Gap
question: The Pact throws its front line at West Germany in the first turn. Does it break through, and can it stay?
variant: coldwar1955
position: {power: Pact, phase: purchase}
steps:
  - manage: 20
  - buy: 8 infantry, 9 tanks
  - skip_to: combat_move
  - declare_war: NATO
  - move: ["4 infantry, 1 mechanized infantry, 1 rocket artillery, 2 tanks, 1 fighter", East Germany, West Germany]
  - move: ["3 infantry, 1 rocket artillery, 1 tank", Bavaria, West Germany]
  - move: ["2 infantry, 1 mechanized infantry, 1 tank", Czechoslovakia, West Germany]
  - move: ["2 infantry, 1 mechanized infantry, 1 tank", West Poland, West Germany]
  - move: ["1 tank, 1 attack aircraft", East Poland, West Germany]
    expect: {battles: [West Germany]}
