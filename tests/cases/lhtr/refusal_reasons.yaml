title: A spent unit in the same space does not hide why a fresh one is refused
variant: lhtr
rules: [lhtr.space.neutrals]
position: {phase: noncombat_move}
steps:
  - move: [2 infantry, Kazakh, Caucasus]
  - move: [1 infantry, Caucasus, Turkey]
    refused: lhtr.space.neutrals
