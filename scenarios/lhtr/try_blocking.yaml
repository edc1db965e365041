title: Two destroyers against a fleet
question: How do you stop an invasion that you cannot beat?
variant: lhtr
focus: [Japan, sz57, sz51, Hawaii, sz55]
position:
  board: empty
  power: US
  phase: noncombat_move
  units:
    sz60: {Japan: "2 battleships, 3 transports"}
    Japan: {Japan: "3 infantry, 3 tanks"}
    Hawaii: {US: 1 infantry}
    sz55: {US: 2 destroyers}
exercise:
  task: >-
    You are the United States. The Japanese fleet could land six units on Hawaii next turn. Move your destroyers
    so that it cannot land there at all.
  hint:
    - A fleet must stop in the first hostile zone it enters, however weak the enemy there.
    - Waiting off Hawaii will not do, because Japan can win the sea battle and then land. Which zones must it cross on the way?
  goal: {holds: {Hawaii: 0.99}}
  moral: You may lose both ships, but you have bought a turn to reinforce the island.
  solution:
    - note: There are two ways from Japan to Hawaii. One destroyer closes the southern one.
      rule: lhtr.transport.stops_in_hostile
      move: [1 destroyer, sz55, sz51]
    - note: >-
        The other closes the northern one. Japan can sink either, but ships that have fought sail no further
        that turn.
      move: [1 destroyer, sz55, sz57]
  wrong:
    - [move: [2 destroyers, sz55, sz52]]
    - [move: [2 destroyers, sz55, sz51]]
