title: Two IPCs and a transport
question: Can Britain reach Norway with almost no money?
variant: europe1940
focus: [sz109, United Kingdom, Norway, sz125]
position:
  board: empty
  round: 4
  power: UK
  phase: purchase
  treasuries: {UK: 2}
  damage: {United Kingdom: {major complex: 6, air base: 3, naval base: 4}}
  units:
    United Kingdom: {UK: "1 infantry, 1 tank"}
    sz109: {UK: 1 transport}
    sz110: {Germany: 1 cruiser}
exercise:
  task: >-
    You are Britain, in the purchase phase. Bombs have damaged the complex and both bases in the United Kingdom, and
    you have 2 IPCs. Norway is empty. Take it this turn.
  hint:
    - The cruiser shuts the Channel, and the way round Scotland is three zones long.
    - A base works in full with 2 damage, and repairs count at once. Look for the Repair tab.
  goal: {owners: {Norway: UK}}
  moral: A base need not be whole to work. Repair it down to 2 damage, and spend the rest elsewhere.
  solution:
    - note: Two IPCs bring the naval base from 4 damage down to 2, and it works again.
      rule: europe1940.facility.inoperative
      repair: {space: United Kingdom, facility: naval base, amount: 2}
    - skip_to: combat_move
    - note: The transport now has three moves, and sails round Scotland.
      rule: europe1940.facility.naval_range
      land: ["1 infantry, 1 tank", United Kingdom, Norway]
    - end_phase
  wrong:
    - - repair: {space: United Kingdom, facility: naval base, amount: 1}
      - skip_to: combat_move
      - land: ["1 infantry, 1 tank", United Kingdom, Norway]
    - - repair: {space: United Kingdom, facility: air base, amount: 2}
      - skip_to: combat_move
      - land: ["1 infantry, 1 tank", United Kingdom, Norway]
