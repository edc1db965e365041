title: Small print
question: Which of the added rules are the easiest to get wrong?
variant: anniversary2
exact_dice: true
position:
  power: Germany
  phase: purchase
  technologies: {Germany: [advanced artillery]}
  add: {Poland: {Germany: 1 general}}
steps:
  - note: Germany has Advanced Artillery, so it can buy commandos. But each must be bought along with an ordinary infantry.
    focus: [Germany, France, Poland]
    buy: 2 commandos
    refused: anniversary2.army.pairing
  - note: Each special unit needs its own technology. Marines come with Mechanized Infantry.
    buy: 1 marine, 1 infantry
    refused: anniversary2.units.prerequisites
  - skip_to: noncombat_move
  - note: Only one general may be outside the capital, and there is one in Poland already.
    move: [1 general, Germany, France]
    refused: anniversary2.general.limit_field
  - note: >-
      Switzerland is a **strict** neutral. Troops may go in peacefully for half their price, rounded up: 2 for the
      infantry and 3 for the tank. It stays neutral.
    rule: anniversary2.neutral.strict_toll
    focus: [Switzerland, France, Italy]
    move: ["1 infantry, 1 tank", France, Switzerland]
    expect: {treasuries: {Germany: 26}, owners: {Switzerland: Strict neutrals}}
  - note: It is no short cut. The tank has a move left, and must stop all the same.
    move: [1 tank, Switzerland, Balkans]
    refused: anniversary2.ruling.neutral_toll
  - play: {turns: 6, bots: null}
    expect: {treasuries: {Germany: 62}}
  - skip_to: combat_move
  - note: It is no springboard either. Even a round later, its guests can leave only in the noncombat move.
    focus: [Switzerland, France, Italy]
    move: [1 tank, Switzerland, Spain]
    refused: anniversary2.neutral.strict_exit
