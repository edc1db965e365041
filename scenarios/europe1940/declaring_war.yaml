title: Declaring war
question: What must Germany do before it can attack the Soviet Union, and what does that cost?
variant: europe1940
focus: [Poland, Baltic States, Eastern Poland]
exact_dice: true
position: {power: Germany, phase: combat_move}
steps:
  - note: Germany and the Soviet Union are at peace, so the border is shut. Germany tries to cross it anyway.
    move: ["3 infantry, 1 tank", Poland, Eastern Poland]
    refused: europe1940.peace.neutral_keeps_out
  - note: >-
      War is declared as the combat move opens, before any unit has moved. It starts at once, and it is between
      these two powers only: Italy is still at peace with the Soviet Union.
    rule: europe1940.politics.declare_timing
    declare_war: Soviet Union
    expect: {enemies: {USSR: [Germany], Italy: [UK, France]}}
  - note: Now the same move is an attack.
    rule: europe1940.politics.declare_effect
    move: ["3 infantry, 1 tank", Poland, Eastern Poland]
    expect: {battles: [Eastern Poland]}
  - note: The battle goes as it would in LHTR. Two German dice hit, and both defenders miss.
    rule: europe1940.combat.roll
    dice: 1 4 5  2   3 6
    end_phase:
    expect: {owners: {Eastern Poland: Germany}}
  - note: >-
      Germany collects 31 for its territories and a bonus of 5 for Swedish ore. Peace with the Soviet Union paid
      another 5 a turn, and that is gone for good. So the territory gained 1, and the war lost 5.
    rule: europe1940.objective.germany_trade
    focus: [Germany, Eastern Poland, Norway]
    end_turn:
    expect: {treasuries: {Germany: 66}, power: USSR}
  - skip_to: combat_move
  - note: >-
      Left in peace, the Soviet Union could not have declared war before its fourth turn. Having been attacked, it
      may declare on Italy too.
    rule: europe1940.politics.ussr_attacked
    focus: [Russia, Northern Italy]
    declare_war: Italy
    expect: {enemies: {USSR: [Germany, Italy]}}
