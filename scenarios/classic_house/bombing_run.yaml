title: A bombing run
question: What must two bombers get through to destroy a factory?
variant: classic_house
focus: [Germany, United Kingdom]
exact_dice: true
position:
  power: Germany
  phase: bombing
  add: {Germany: {Germany: 1 bomber}}
  remove: {United Kingdom: {UK: 1 fighter}}
steps:
  - note: >-
      Bombers never join a battle. They have a phase of their own, before the combat move, and bomb either units or
      one installation. These two aim at Britain's plane factory.
    rule: classic_house.bombing.own_phase
    raid: {units: 2 bombers, source: Germany, target: United Kingdom, facility: plane factory}
  - end_phase:
    expect: {question: {kind: intercept, power: UK}}
  - note: Britain's fighter intercepts. Only now does Germany choose its escorts, from any fighters in range.
    rule: classic_house.bombing.sequence
    answer: all
    expect: {question: {kind: escort, power: Germany}}
  - note: >-
      No bomb falls while an interceptor is up. One escort shoots it down, the AA gun misses, and each bomber rolls
      a die of damage. They total 8, which is the territory's whole value, so the factory is destroyed.
    rule: classic_house.bombing.destroyed
    dice: 4 6 2  5   3 2   5 3
    answer: 1 fighter [from Germany]
    expect: {has: {United Kingdom: {UK: "0 plane factories, 0 fighters"}}, treasuries: {UK: 30}}
  - note: >-
      The raiders fly home, and Britain has lost no money. A smaller raid would have cut what the factory builds,
      until repaired at 2 IPCs a point.
    rule: classic_house.bombing.damage_effect
    skip_to: combat_move
  - edit.turn: [UK, purchase]
  - note: >-
      As it is, Britain has nowhere to build aircraft. A new factory costs 4 times the territory's value, so 32 IPCs.
    buy: 1 fighter
    refused: classic_house.ruling.over_capacity
