title: Research and rockets
question: How do you get a new weapon, and when does it start to work?
variant: lhtr
focus: [United Kingdom, Germany]
exact_dice: true
position: {power: Germany}
steps:
  - note: >-
      Name one weapon, then buy dice at 5 IPCs each. Germany names Rockets, which is number 2, and buys three
      dice. One shows a 2. The 6 is no use, though it is the number of Heavy Bombers.
    rule: lhtr.research.success
    dice: 6 2 5
    research: [rockets, 3]
    expect: {treasuries: {Germany: 25}}
  - skip_to: combat_move
  - note: >-
      With Rockets, an AA gun can strike a factory up to 3 spaces away. But a discovery starts to work only in
      the mobilize phase, too late for this turn's attacks.
    rocket: [Western Europe, United Kingdom]
    refused: lhtr.rocket.declare
    rule: lhtr.research.delay
  - note: >-
      Germany ends its turn, and has Rockets for the rest of the game. Japan does not, for allies do not share
      discoveries. We let the other four powers pass.
    rule: lhtr.research.not_shared
    end_turn:
    expect: {technologies: {Germany: [rockets], Japan: []}}
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - skip_to: combat_move
  - note: >-
      A round later the gun in Western Europe takes aim at London. Each territory can fire one rocket a turn,
      and each factory can be hit by one.
    rule: lhtr.rocket.limits
    rocket: [Western Europe, United Kingdom]
    expect: {round: 2, treasuries: {UK: 60}}
  - note: >-
      Nothing can stop a rocket. It rolls one die, and Britain pays 5 IPCs to the bank. Rockets and raids
      together are limited to the territory's value.
    rule: lhtr.rocket.damage
    dice: 5
    end_phase:
    expect: {treasuries: {UK: 55}}
