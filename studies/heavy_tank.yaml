title: The price of a heavy tank
question: At what price does Germany do as well with slow heavy tanks as with ordinary ones?
runs: 55
rounds: 5
tables: [units, purchases]
start: {variant: lhtr, options: {low_luck: true}}
lines:
  Ordinary tanks:
    bots: {Germany: {mix: {infantry: 1, tank: 1}}}
  Heavy:
    start:
      overrides:
        units:
          heavy_tank: {like: tank, attack: 4, defense: 4, move: 1, traits: {blitz: 0}}
    bots: {Germany: {mix: {infantry: 1, heavy_tank: 1}}}
    sweep: {prices: {heavy_tank: [4, 5, 6, 7, 8]}}
