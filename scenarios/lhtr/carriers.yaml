title: An airfield that moves
question: How do fighters and carriers work together?
variant: lhtr
focus: [sz48, sz52]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units:
    sz48: {Japan: "1 carrier, 2 fighters"}
    sz52: {US: 1 transport}
steps:
  - note: >-
      A carrier holds two fighters, its own or an ally's, and never a bomber. If it is attacked, they defend
      beside it. This Japanese carrier is three zones from the American transport off Hawaii.
    rule: lhtr.carrier.capacity
  - note: >-
      Fighters take off before the carrier moves, and count their 4 moves from there. These spend 3. The order
      is legal only because the carrier can come within their reach afterwards.
    rule: lhtr.carrier.launch_first
    move: [2 fighters, sz48, sz52, [sz50, sz51]]
    expect: {has: {sz52: {Japan: "2 fighters [1 left]"}}}
  - note: >-
      The fighters sink the transport, whose own shot needs a 1 and misses. They have one move left. An island
      is a space apart from its sea zone, so Wake Island is two moves away and out of reach.
    rule: lhtr.air.counting
    dice: 3 5  4
    end_phase:
  - note: So the carrier must come to meet them. It sails two zones in the noncombat move.
    rule: lhtr.noncombat.carrier_duty
    move: [1 carrier, sz48, sz51]
  - note: The fighters land where the carrier ends its move.
    rule: lhtr.carrier.land_at_end
    move: [2 fighters, sz52, sz51]
    expect: {units: {sz51: {Japan: "1 carrier, 2 fighters"}}}
