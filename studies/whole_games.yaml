title: Whole games of Revised
question: Who wins, and how early can you tell?
runs: 120
rounds: 24
start: {variant: lhtr}
