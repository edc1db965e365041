title: The pocket
question: How does an army lose seven infantry without being attacked?
variant: anniversary2
exact_dice: true
position:
  power: USSR
  phase: combat_move
  owners: {Baltic States: Germany, Belorussia: Germany, Ukraine: Germany, Eastern Ukraine: Germany}
  units:
    Baltic States: {Germany: 3 infantry}
    Belorussia: {Germany: 3 infantry}
    Ukraine: {Germany: 3 infantry}
    Eastern Ukraine: {Germany: 3 infantry}
    East Poland: {USSR: "7 infantry, 1 commando"}
steps:
  - note: >-
      East Poland is **besieged**. Every neighbour is enemy land with an enemy unit in it, apart from the Pripet Marshes,
      which no army can cross.
    rule: anniversary2.siege.definition
    focus: [East Poland, Poland, Belorussia, Ukraine]
    expect: {sql: {"select space from sieges where surrounded": [East Poland]}}
  - note: >-
      The Soviet Union has its own combat phase in which to break the ring. It does not try, and so rolls one die. On a
      2 it loses two units.
    rule: anniversary2.ruling.siege_die
    dice: "2"
    end_phase:
    expect: {units: {East Poland: {USSR: "5 infantry, 1 commando"}}}
  - play: {turns: 6, bots: null}
  - note: >-
      A round later the ring still holds, so it rolls two dice, and next time three. A 4 and a 3 take all the infantry. Special
      infantry never starves, so the commando holds on, and the territory is still Soviet.
    rule: anniversary2.siege.dice
    dice: 4 3
    skip_to: noncombat_move
    expect: {units: {East Poland: {USSR: 1 commando}}, owners: {East Poland: USSR}}
