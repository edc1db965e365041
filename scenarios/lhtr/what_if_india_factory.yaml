title: Britain has built a factory in India
question: Can Japan take the new factory before it pays for itself, and what must it give up elsewhere to do so?
variant: lhtr
focus: [Persia, India, Japan, East Indies]
position: {power: UK, phase: purchase}
steps:
  - buy: 1 industrial complex, 5 infantry
  - skip_to: noncombat_move
  - move: [1 infantry, Persia, India]
  - move: [1 infantry, Trans-Jordan, Persia]
  - move: [1 fighter, Egypt, India]
  - end_phase
  - place: [1 industrial complex, India]
  - end_turn:
    expect: {power: Japan, has: {India: {UK: "4 infantry, 1 fighter, 1 industrial complex"}}}
