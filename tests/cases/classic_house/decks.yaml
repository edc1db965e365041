title: With one deck place for a stranded fighter and a jet, their owner picks which is lost
variant: classic_house
rules: [classic_house.ruling.defender_landing]
position:
  board: empty
  power: UK
  phase: combat_move
  technologies: {Japan: [jets]}
  units:
    Angola Sea Zone: {UK: 1 destroyer}
    Antarctic Sea Zone: {Japan: "1 carrier, 1 fighter, 1 jet"}
    South Argentina Sea Zone: {Japan: "1 carrier, 1 fighter"}
steps:
  - move: [1 destroyer, Angola Sea Zone, Antarctic Sea Zone]
  - dice: 1 1 1
    end_phase:
  - answer: all
  - answer: all
  - answer: none
  - answer: 1 carrier
    expect: {question: stranded_order}
  - answer: 1 fighter
    expect: {units: {Antarctic Sea Zone: null, South Argentina Sea Zone: {Japan: "1 carrier, 2 fighters"}}}
