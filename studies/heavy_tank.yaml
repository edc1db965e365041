title: The price of a heavy tank
question: At what price does Germany do as well with slow heavy tanks as with ordinary ones?
runs: 66
rounds: 5
tables: [units, purchases]
start:
  variant: lhtr
  options: {low_luck: true}
  overrides:
    units:
      heavy_tank: {like: tank, attack: 4, defense: 4, move: 1, traits: {blitz: 0}, cost: 9}
bots:
  Germany: {mix: {infantry: 1, heavy_tank: 1}}
lines:
  Ordinary tanks:
    bots: {Germany: {mix: {infantry: 1, tank: 1}}}
  Heavy tanks at 5:
    start: {overrides: {units: {heavy_tank: {cost: 5}}}}
    values: {price: 5}
  Heavy tanks at 6:
    start: {overrides: {units: {heavy_tank: {cost: 6}}}}
    values: {price: 6}
  Heavy tanks at 7:
    start: {overrides: {units: {heavy_tank: {cost: 7}}}}
    values: {price: 7}
  Heavy tanks at 9:
    start: {overrides: {units: {heavy_tank: {cost: 9}}}}
    values: {price: 9}
