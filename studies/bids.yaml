title: What a bid is worth
question: How much lead does each IPC of a German or a Soviet bid buy after three rounds?
runs: 26
rounds: 3
start: {variant: lhtr}
# The bots place the bids. Many sizes with few runs each average out their whims at any one size.
lines:
  No bid:
  Axis:
    sweep: {bids: {Germany: [3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36]}}
  Allies:
    sweep: {bids: {Soviet Union: [3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36]}}
