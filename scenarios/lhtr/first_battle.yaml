title: A first battle
question: Who rolls what, and who chooses the losses?
variant: lhtr
focus: [Ukraine, Caucasus]
exact_dice: true
position:
  phase: combat_move
  units:
    Caucasus: {USSR: "2 infantry, 1 artillery, 1 tank"}
    Ukraine: {Germany: "2 infantry, 1 tank"}
steps:
  - note: >-
      Four Soviet units attack three German ones in Ukraine. All attacks are declared before any die is rolled,
      so you cannot send help once a battle goes badly.
    rule: lhtr.move.simultaneous
    move: ["2 infantry, 1 artillery, 1 tank", Caucasus, Ukraine]
  - note: >-
      The attacker rolls one die for each unit, and low is good. Infantry hits on a 1, artillery on 2 or less, a
      tank on 3 or less. The artillery also lifts one infantry to 2. That infantry and the tank hit.
    rule: lhtr.unit.artillery_support
    dice: 2  2 5  3
    end_phase:
    expect: {question: {kind: casualties, power: Germany, min: 2}}
  - note: >-
      The side that is hit chooses what it loses, usually its cheapest units. Germany picks both infantry, but
      they fire back before they go. Defending infantry hits on 2 or less, and one does.
    rule: lhtr.combat.casualties_fire_back
    dice: 2 6  4
    answer: 2 infantry
    expect: {question: {kind: casualties, power: USSR, min: 1}}
  - note: >-
      The Soviet Union gives up an infantry. Now both sides' losses leave the board, and the first **round of
      fire** is over.
    rule: lhtr.combat.attacker_casualties
    answer: 1 infantry
    expect: {units: {Ukraine: {USSR: "1 infantry, 1 artillery, 1 tank", Germany: 1 tank}}}
  - note: >-
      The attacker could retreat, but presses on. In the second round the artillery hits the last German unit.
      That tank fires back, and hits too.
    rule: lhtr.combat.casualties_fire_back
    dice: 4 1  6  3
    answer: press on
  - note: >-
      Another infantry is lost, but no defender is left. The survivors take Ukraine and its 3 IPCs of
      production. Cheap infantry took the hits, so the costly units kept firing.
    rule: lhtr.capture.production
    answer: 1 infantry
    expect:
      units: {Ukraine: {USSR: "1 artillery, 1 tank"}}
      owners: {Ukraine: USSR}
      production: {USSR: 27}
