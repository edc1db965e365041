title: Knowing when to stop
question: What can you do when an attack goes wrong?
variant: lhtr
focus: [Ukraine, West Russia, Caucasus]
exact_dice: true
position:
  power: Germany
  phase: combat_move
  units:
    West Russia: {Germany: 2 tanks}
    Ukraine: {Germany: 3 infantry}
    Caucasus: {USSR: 3 infantry, UK: 1 infantry}
steps:
  - note: Germany attacks the Caucasus from two sides. First, three infantry from Ukraine.
    rule: lhtr.move.attacks
    move: [3 infantry, Ukraine, Caucasus]
  - note: >-
      Then two tanks from West Russia. One of the four defenders is British. Allies always defend together,
      though each must attack alone, in its own turn.
    rule: lhtr.combat.joint_defence
    move: [2 tanks, West Russia, Caucasus]
  - note: A disaster. All five German dice miss, and two of the four defenders hit.
    rule: lhtr.combat.hit_roll
    dice: 2 4 5  4 6  1 5 2 3
    end_phase:
    expect: {question: {kind: casualties, power: Germany, min: 2}}
  - note: >-
      Germany loses two infantry. After any round of fire the attacker may break off. The defender never may.
    rule: lhtr.retreat.when
    answer: 2 infantry
    expect: {question: {kind: retreat, power: Germany}}
  - note: >-
      Everybody retreats together, to one territory from which some attacker came. Germany picks Ukraine, so the
      tanks end up somewhere they did not start.
    rule: lhtr.retreat.land
    answer: Ukraine
    expect:
      units: {Ukraine: {Germany: "1 infantry, 2 tanks"}, West Russia: null}
      owners: {Caucasus: USSR}
