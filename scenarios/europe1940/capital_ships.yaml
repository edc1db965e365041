title: Carriers, transports and the naval base
question: What happens to a damaged carrier's aircraft, and to a transport left on its own?
variant: europe1940
focus: [sz92, sz95, Malta]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz92: {UK: "1 carrier, 1 cruiser, 1 fighter"}
    sz95: {Italy: "1 destroyer, 2 transports"}
steps:
  - note: >-
      Ships that start beside a **naval base**, here Gibraltar's, may move three zones. This fleet needs only two. A
      **cruiser** attacks and defends at 3. A carrier has no attack at all, but it can take hits.
    rule: europe1940.facility.naval_range
    move: ["1 carrier, 1 cruiser", sz92, sz95, sz94]
  - note: The fighter flies on its own, and has two of its four moves left.
    rule: europe1940.carrier.launch_first
    move: [1 fighter, sz92, sz95, sz94]
  - note: >-
      Britain scores one hit. Transports do not fire and can be hit only when nothing else can, so the destroyer
      must take it. The destroyer hits back.
    rule: europe1940.transport.chosen_last
    dice: 2 5  1
    end_phase:
    expect: {question: {kind: casualties, power: UK}}
  - note: >-
      Carriers, like battleships, take two hits, so Britain loses nothing by damaging the carrier. With their escort
      gone, both transports are sunk without a die being rolled.
    rule: europe1940.transport.defenseless
    answer: 1 carrier
    expect: {units: {sz95: {UK: "1 carrier, 1 cruiser, 1 fighter"}}, damage: {sz95: {carrier: 1}}}
  - note: >-
      The free hit has a price: nothing lands on a damaged carrier. Luckily the fighter has just the two moves
      that it needs for Malta.
    rule: europe1940.carrier.damaged_no_flights
    focus: [sz95, Malta]
    move: [1 fighter, sz95, Malta]
    expect: {units: {Malta: {UK: 1 fighter}}}
  - edit.turn: [UK, noncombat_move, 2]
  - note: Damage does not heal after the battle as it does in LHTR. Next turn the carrier sails back to Gibraltar.
    rule: europe1940.unit.capital_ship
    move: [1 carrier, sz95, sz92]
    expect: {damage: {sz92: {carrier: 1}}}
  - note: It starts the turn after that beside a working naval base, and is repaired for nothing.
    rule: europe1940.purchase.repair_ship
    focus: [sz92, Gibraltar]
    edit.turn: [UK, purchase, 3]
    expect: {damage: {sz92: {carrier: 0}}}
