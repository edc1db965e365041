title: A landing in Norway
question: How do troops cross the sea and fight their way ashore?
variant: lhtr
focus: [sz2, Norway, United Kingdom]
exact_dice: true
position:
  power: UK
  phase: combat_move
  units: {Norway: {Germany: 2 infantry}}
steps:
  - note: >-
      Troops cross the sea in transports. One transport holds any one land unit plus one infantry, so a tank and
      an artillery will not fit together.
    rule: lhtr.transport.capacity
  - note: >-
      An infantry and a tank board in zone 2. Boarding and landing take up their whole move: they cannot march
      before or after.
    rule: lhtr.transport.whole_move
    move: ["1 infantry, 1 tank", United Kingdom, sz2]
  - note: The transport sails to zone 3, and the battleship goes with it.
    rule: lhtr.move.must_end_hostile
    move: ["1 transport, 1 battleship", sz2, sz3]
  - note: >-
      The troops name their beach. A transport unloads into only one territory, and is then finished for the
      turn. An attack from the sea is called an **amphibious assault**.
    rule: lhtr.amphib.declare
    move: ["1 infantry, 1 tank", sz3, Norway]
  - note: >-
      There was no sea battle, so the battleship may **bombard**: one shot, hitting on 4 or less, whose victim
      is removed before it can fire. It hits. Both attackers then miss, and the last defender hits.
    rule: lhtr.amphib.bombard
    dice: 3  4 5  2
    end_phase:
    expect: {has: {Norway: {Germany: 1 infantry}}, question: {kind: casualties, power: UK}}
  - note: >-
      Britain loses the infantry, and is not asked whether to retreat. Once anyone has come by sea, all the land
      units fight to the end. Luckily the tank wins the second round.
    rule: lhtr.amphib.no_land_retreat
    dice: 1  6
    answer: 1 infantry
    expect: {owners: {Norway: UK}, units: {Norway: {UK: 1 tank}}}
