# Options that every variant has.
low_luck:
  default: false
  group: Dice
  summary: Add up the dice's values; every full 6 is a hit, and one die is rolled for the rest.
low_luck_aa:
  default: false
  group: Dice
  summary: Use low luck for antiaircraft fire.
dice:
  default: seeded
  choices: [seeded, manual]
  group: Dice
  summary: With manual, the game asks for each roll, so that you can type in real dice.
bids:
  default: {}
  group: Bids
  summary: IPCs by power, spent before round 1 on units placed in its own territories or in sea zones where it has units. The rest is banked.
bid_one_per_space:
  default: false
  group: Bids
  summary: A bid may put only one unit in each space.
objections:
  default: true
  summary: When allies defend together, any of them may object to the casualties, and then the attacker picks.
