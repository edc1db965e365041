title: With the losses that the second sample prints, the US submarine cannot submerge
variant: lhtr
rules: [lhtr.example.sample_b_as_printed, lhtr.ruling.sample_b_submerge]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  owners: {Buryatia: Japan, China: Japan, Sinkiang: Japan}
  treasuries: {Japan: 35}
  units:
    sz58: {Japan: "2 carriers, 4 fighters, 1 battleship, 1 destroyer"}
    sz45: {Japan: 1 submarine}
    sz60: {Japan: "2 transports, 1 battleship"}
    Wake: {Japan: "1 infantry, 3 fighters"}
    Japan: {Japan: "3 infantry, 2 artillery, 1 tank, 1 bomber"}
    Hawaii: {US: "4 infantry, 1 fighter"}
    sz52: {US: "1 carrier, 2 fighters, 1 battleship, 1 destroyer, 1 submarine, 1 transport"}
steps:
  - land: [{Japan: "1 infantry, 1 artillery, 1 tank", Wake: 1 infantry}, Hawaii]
  - move: [1 battleship, sz60, sz52]
  - move: ["1 battleship, 1 destroyer, 4 fighters", sz58, sz52]
  - move: [1 submarine, sz45, sz52]
  - move: [1 bomber, Japan, sz52]
  - move: [3 fighters, Wake, Hawaii]
  - dice: 6  1
    end_phase:
  - dice: 1 6 6 6  1  1  1 6
    answer: 1 battleship
  - dice: 6  1  6  1 1  1
    answer: 1 battleship, 1 carrier, 1 destroyer, 1 transport
  - answer: 1 battleship [undamaged], 1 submarine, 2 fighters
    expect: {has: {sz52: {Japan: 1 destroyer, US: 1 submarine}}}
  - note: Play goes straight into the second cycle, in which the submarine still fires.
    dice: 6  6 6  6  6  6 6  6 6  6
    answer: press on
    expect: {question: retreat, not_in_log: submerges}
  - answer: 1 submarine
    refused: lhtr.retreat.when
