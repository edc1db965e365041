title: Income across the variants
question: Who starts richer, and when does that change?
runs: 24
rounds: 8
tables: [cash_flows]
lines:
  Revised: {start: {variant: lhtr}}
  Classic: {start: {variant: classic_house}}
  Anniversary II: {start: {variant: anniversary2}}
  Europe 1940: {start: {variant: europe1940}}
  Global 1940: {start: {variant: global1940}}
  Cold War: {start: {variant: coldwar1955}}
