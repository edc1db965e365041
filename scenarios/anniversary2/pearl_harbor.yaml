title: Pearl Harbor, and the West Coast too
question: Japan splits its carrier aircraft between the battleship at Hawaii and the ships off California. Is that too greedy?
variant: anniversary2
position: {power: Japan, phase: combat_move}
steps:
  - move: [2 fighters, sz57, sz53]
  - move: [1 destroyer, sz51, sz53]
  - move: [2 fighters, sz57, sz56]
    expect: {battles: [Sea Zone 53, Sea Zone 56]}
