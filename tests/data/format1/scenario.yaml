format: 1
variant: lhtr
title: Two tanks take Karelia
question: Can Germany take a thinly held Karelia in round 2?
seed: 7
options: {objections: false}
overrides: {prices: {tank: 6}}
position:
  units:
    Karelia: {USSR: 1 infantry}
  add:
    Eastern Europe: {Germany: 1 tank}
  treasuries: {Germany: 20}
  round: 2
  power: Germany
  phase: purchase
steps:
  - buy: 4 tanks
    refused: true
  - buy: 3 tanks
    expect: {treasuries: {Germany: 2}}
  - skip_to: combat_move
  - move: [2 tanks, Eastern Europe, Karelia]
  - note: One tank hits, and the infantry misses.
    dice: 1 6 6
    fight:
    expect:
      owners: {Karelia: Germany}
      units: {Karelia: {Germany: 2 tanks}}
      production: {Germany: 42, USSR: 22}
