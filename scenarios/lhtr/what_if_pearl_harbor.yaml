title: Japan sails for Pearl Harbor
question: >-
  The attack on the fleet off Hawaii is declared. Will enough survive to face the American reply, or should
  Japan send more, or less?
variant: lhtr
focus: [Japan, sz50, Hawaii, sz55]
position: {power: Japan, phase: purchase}
steps:
  - buy: 3 transports, 2 infantry
  - skip_to: combat_move
  - move: [1 submarine, sz45, sz52]
  - move: ["1 destroyer, 1 carrier, 1 fighter", sz50, sz52]
  - move: [1 battleship, sz60, sz52]
  - move: [1 bomber, Japan, sz52]
    expect: {battles: [Sea Zone 52]}
