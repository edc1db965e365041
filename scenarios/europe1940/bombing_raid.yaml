title: A raid on London
question: What does a bombing raid destroy, and what does it cost to put right?
variant: europe1940
focus: [United Kingdom, Holland/Belgium]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  treasuries: {UK: 29}
  units:
    Holland/Belgium: {Germany: "2 strategic bombers, 1 tactical bomber, 1 fighter"}
    United Kingdom: {UK: "1 fighter, 4 AAA"}
steps:
  - note: Two strategic bombers go for London's factories.
    rule: europe1940.raid.targets
    raid: {units: 2 strategic bombers, source: Holland/Belgium, target: United Kingdom, facility: major complex}
  - note: A tactical bomber may raid only a base. This one goes for the air base, with a fighter as **escort**.
    rule: europe1940.raid.escorts
    raid: {units: "1 tactical bomber, 1 fighter", source: Holland/Belgium, target: United Kingdom, facility: air base}
  - end_phase:
    expect: {question: {kind: intercept, power: UK}}
  - note: >-
      Britain's fighter **intercepts**. There is one round of air battle, in which every aircraft hits only on a 1. The
      four Germans miss, and the interceptor hits.
    rule: europe1940.raid.air_battle
    dice: 2 3 5 6  1
    answer: 1 fighter
    expect: {question: {kind: casualties, power: Germany}}
  - note: >-
      Germany gives up the escort. The bombers that are left may now change their targets, but they keep them.
    rule: europe1940.raid.assign_targets
    answer: 1 fighter
    expect: {question: raid_targets}
  - answer:
  - note: >-
      Each facility fires once at each of its own raiders, and misses. AAA units take no part. A strategic bomber
      does one die of damage plus 2, and a tactical bomber just the die.
    rule: europe1940.raid.damage
    dice: 3 5  2 4   6  3
    answer:
    expect: {damage: {United Kingdom: {major complex: 10, air base: 3}}, treasuries: {UK: 29}}
  - note: >-
      The bombers fly home, and Britain has lost no money yet. But a major complex builds 10 units less its damage,
      which leaves none. And a base with 3 damage does not work.
    rule: europe1940.mobilize.damage
    move: ["2 strategic bombers, 1 tactical bomber", United Kingdom, Holland/Belgium]
  - edit.turn: [UK, purchase]
    expect: {treasuries: {UK: 29}}
  - note: Repairs cost 1 IPC a point and count at once. Five points make room for five units.
    rule: europe1940.purchase.repair_facility
    repair: {space: United Kingdom, facility: major complex, amount: 5}
    expect: {treasuries: {UK: 24}, damage: {United Kingdom: {major complex: 5}}}
  - note: One point is enough for the air base, which works in full with 2 damage.
    rule: europe1940.facility.inoperative
    repair: {space: United Kingdom, facility: air base, amount: 1}
    expect: {treasuries: {UK: 23}, damage: {United Kingdom: {air base: 2}}}
