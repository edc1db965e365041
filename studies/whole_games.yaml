title: Whole games of Revised
question: Who wins, and how early can you tell?
runs: 160
rounds: 20
start: {variant: lhtr}
