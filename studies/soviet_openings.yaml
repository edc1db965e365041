title: Soviet openings
question: Which first turn leaves the Allies best off after two rounds?
runs: 160
rounds: 2
# Every line buys the same, and stops before the first die. The bots play on from there.
start:
  variant: lhtr
  position: {phase: purchase}
lines:
  West Russia only:
    start:
      steps:
        - buy: 3 inf, 3 tanks
        - end_phase
        - move: ["3 inf, 1 art, 2 tanks, 1 ftr", Russia, West Russia]
        - move: ["3 inf, 1 tank", Archangel, West Russia]
        - move: ["3 inf, 1 ftr", Karelia, West Russia]
        - move: ["1 art, 1 tank", Caucasus, West Russia]
        - end_phase: {pause: true}
  Ukraine:
    start:
      steps:
        - buy: 3 inf, 3 tanks
        - end_phase
        - move: ["3 inf, 1 art, 1 tank", Caucasus, Ukraine]
        - move: ["2 tanks, 1 ftr", Russia, Ukraine]
        - move: [1 ftr, Karelia, Ukraine]
        - move: ["3 inf, 1 art", Russia, West Russia]
        - move: ["3 inf, 1 tank", Archangel, West Russia]
        - move: [3 inf, Karelia, West Russia]
        - end_phase: {pause: true}
  Belorussia:
    start:
      steps:
        - buy: 3 inf, 3 tanks
        - end_phase
        - move: ["3 inf, 1 ftr", Karelia, Belorussia]
        - move: [1 ftr, Russia, Belorussia]
        - move: ["3 inf, 1 art, 2 tanks", Russia, West Russia]
        - move: ["3 inf, 1 tank", Archangel, West Russia]
        - move: ["1 art, 1 tank", Caucasus, West Russia]
        - end_phase: {pause: true}
  Norway:
    start:
      steps:
        - buy: 3 inf, 3 tanks
        - end_phase
        - move: ["3 inf, 1 ftr", Karelia, Norway]
        - move: [1 tank, Archangel, Norway]
        - move: [1 ftr, Russia, Norway]
        - move: ["3 inf, 1 art, 2 tanks", Russia, West Russia]
        - move: [3 inf, Archangel, West Russia]
        - move: ["2 inf, 1 art, 1 tank", Caucasus, West Russia]
        - end_phase: {pause: true}
  Triple:
    start:
      steps:
        - buy: 3 inf, 3 tanks
        - end_phase
        - move: ["3 inf, 1 ftr", Karelia, Belorussia]
        - move: ["3 inf, 1 art, 1 tank", Caucasus, Ukraine]
        - move: ["2 tanks, 1 ftr", Russia, Ukraine]
        - move: ["3 inf, 1 art", Russia, West Russia]
        - move: ["3 inf, 1 tank", Archangel, West Russia]
        - end_phase: {pause: true}
  No attack:
    start:
      steps:
        - buy: 3 inf, 3 tanks
        - skip_to: noncombat_move
