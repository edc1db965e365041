title: Everything for Norway
question: How strong a landing can Britain make on its first turn?
variant: lhtr
focus: [sz1, Eastern Canada, Norway, United Kingdom]
position:
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: "2 infantry, 1 tank, 1 AA gun"}
    Norway: {Germany: 3 infantry}
exercise:
  task: You are Britain, and have no aircraft to spare. Attack Norway with a chance of 90% or better.
  hint:
    - There is a second transport off Canada, and it can load at two stops.
    - Pick the Canadian tank and click zone 1 to board it. Sail to zone 2, board an infantry, and sail on to zone 3. Then pick the troops there and click Norway.
    - A battleship in the transports' zone bombards.
  goal: {odds: {Norway: 0.9}}
  moral: A transport can load anywhere along its way. Fill every place, and bring the battleship.
  solution:
    - note: The transport in zone 2 takes an infantry and a tank.
      rule: lhtr.transport.capacity
      land: {units: "1 infantry, 1 tank", source: United Kingdom, target: Norway, zone: sz3}
    - note: The other loads the Canadian tank, and collects the second infantry as it passes Britain.
      rule: lhtr.transport.load_en_route
      land: {units: {Eastern Canada: 1 tank, United Kingdom: 1 infantry}, source: Norway, zone: sz3}
    - note: The battleship comes along to bombard.
      rule: lhtr.amphib.bombard
      move: [1 battleship, sz2, sz3]
  wrong:
    - - land: {units: "1 infantry, 1 tank", source: United Kingdom, target: Norway, zone: sz3}
      - land: {units: {Eastern Canada: 1 tank, United Kingdom: 1 infantry}, source: Norway, zone: sz3}
    - - land: {units: "1 infantry, 1 tank", source: United Kingdom, target: Norway, zone: sz3}
      - land: [1 tank, Eastern Canada, Norway]
      - move: [1 battleship, sz2, sz3]
