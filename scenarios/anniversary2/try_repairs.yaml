title: Mend or build
question: How much of a bombed factory is worth repairing?
variant: anniversary2
position:
  power: Germany
  phase: purchase
  damage: {Germany: {industrial complex: 8}}
  treasuries: {Germany: 22}
exercise:
  task: >-
    You are Germany, with 22 IPCs. Your only complex is in a territory worth 10, and has 8 damage. Put as many new
    infantry on the board this turn as you can.
  focus: [Germany, France, Poland]
  hint:
    - As it stands the complex places two units.
    - Each unit after those costs 3 for itself and 1 for a point of repair.
  goal:
    text: Place the most infantry that 22 IPCs allow.
    bought: 6 infantry
    sql: {"select count(*) from reserves": 0}
  solution:
    - note: Two infantry cost 6. The other 16 IPCs buy four more, at 3 each and 1 for the repair.
      rule: anniversary2.base.ic_repair
      repair: {space: Germany, amount: 4}
    - buy: 6 infantry
      expect: {treasuries: {Germany: 0}}
    - note: With 4 damage left, the complex places six.
      rule: anniversary2.base.ic_capacity
      end_turn:
      expect: {has: {Germany: {Germany: 9 infantry}}}
  wrong:
    - [buy: 7 infantry]
    - [repair: {space: Germany, amount: 8}, buy: 4 infantry]
  moral: Repair only the output that you will use. Damage that you leave costs nothing, and limits what the next raid can add.
