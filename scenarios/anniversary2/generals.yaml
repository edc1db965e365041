title: A general in the desert
question: What can a general do that an infantry cannot, and what does losing one cost?
variant: anniversary2
exact_dice: true
position:
  power: Germany
  phase: purchase
  units:
    Libya: {Germany: "1 general, 1 tank", Italy: 3 infantry}
    Egypt: {UK: "1 general, 3 infantry"}
steps:
  - buy: 2 tanks
  - skip_to: combat_move
  - note: >-
      A **general** moves and fights as an infantry. Once in the game it can also take an ally's units into its attack,
      but no more of them than it brings of its own.
    focus: [Libya, Egypt, Trans-Jordan]
    joint_attack: ["1 general, 1 tank", 3 infantry, Libya, Egypt]
    refused: anniversary2.general.command_size
  - note: Two Germans, so two Italians, and Italy agrees. They will not be able to attack in Italy's own turn.
    rule: anniversary2.general.command
    joint_attack: ["1 general, 1 tank", 2 infantry, Libya, Egypt]
  - answer: lend
    expect: {has: {Egypt: {Italy: 2 infantry}}}
  - note: >-
      It goes badly. The attackers all miss, and the defenders score three hits. A general is always the **last
      casualty**, so it is the one left standing.
    rule: anniversary2.general.last_casualty
    dice: 4 5 6 6  1 2 2 5
    end_phase:
    expect: {question: retreat, has: {Egypt: {Germany: "1 general, 0 tanks", Italy: 0 infantry}}}
  - note: >-
      Germany should retreat, but presses on. The British general could pull its army back after a round, were there no
      general against it. Instead its men fire again, and the German falls.
    rule: anniversary2.general.withdraw_cancelled
    dice: 3  2 4 5 6
    answer: press on
    expect: {units: {Egypt: {UK: "1 general, 3 infantry"}}}
  - note: >-
      The price is a whole turn's production. Germany may **place nothing**, and the two tanks that it bought must wait
      until next turn.
    rule: anniversary2.general.loss_attacking
    focus: [Germany, France, Poland]
    end_turn:
    expect: {has: {Germany: {Germany: 0 tanks}}, sql: {"select unit, count from reserves": [[tank, 2]]}}
