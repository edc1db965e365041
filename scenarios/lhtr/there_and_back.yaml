title: There and back again
question: How far away can an aircraft attack, and where may it land?
variant: lhtr
focus: [Germany, Norway, Archangel]
exact_dice: true
position:
  power: Germany
  phase: combat_move
  units:
    Karelia: {USSR: 1 infantry}
    Archangel: {USSR: 1 infantry}
    Belorussia: {Germany: 1 infantry}
    Norway: {Germany: 3 infantry}
steps:
  - note: >-
      A fighter flies 4 spaces a turn and a bomber 6. That **range** must cover both the way to the battle and
      the way on to a landing place.
    rule: lhtr.air.shared_range
  - note: >-
      The bomber in Germany could reach Novosibirsk in 5 moves, but it would have one left and nothing friendly
      next door. One-way missions are forbidden.
    focus: [Germany, Novosibirsk]
    move: [1 bomber, Germany, Novosibirsk]
    refused: lhtr.air.no_suicide
  - note: Karelia is a better target. Send one infantry, because aircraft alone can never take a territory.
    rule: lhtr.capture.needs_land_unit
    move: [1 infantry, Belorussia, Karelia]
  - note: This fighter spends 2 moves on the way, and keeps 2 for landing.
    rule: lhtr.air.counting
    move: [1 fighter, Germany, Karelia, Eastern Europe]
    expect: {has: {Karelia: {Germany: "1 fighter [2 left]"}}}
  - note: Enemy land does not stop an aircraft. The bomber flies over Karelia to attack Archangel by itself.
    rule: lhtr.air.overflight
    move: [1 bomber, Germany, Archangel, [Eastern Europe, Karelia]]
  - end_phase
  - note: >-
      The attacker picks the order of the battles. In Archangel the bomber hits on 4 or less and destroys the
      defender, who misses. The territory is empty now, but still Soviet.
    rule: lhtr.capture.needs_land_unit
    dice: 4  5
    answer: {choice: Archangel, pause: true}
  - answer: {pause: true}
    expect: {owners: {Archangel: USSR}, units: {Archangel: {Germany: 1 bomber}}}
  - note: In Karelia the fighter hits on 3 or less. The infantry survives, and takes the territory.
    rule: lhtr.capture.needs_land_unit
    dice: 5 3  4
    skip_to: noncombat_move
    expect: {owners: {Karelia: Germany}}
  - note: >-
      Aircraft land in the noncombat move, and only on land that was friendly when the turn began. Karelia is
      German now, but too new.
    move: [1 bomber, Archangel, Karelia]
    refused: lhtr.noncombat.landing_territory
  - note: Eastern Europe will do for the bomber. It need not return to where it started.
    rule: lhtr.noncombat.landing_territory
    move: [1 bomber, Archangel, Eastern Europe]
  - note: >-
      The fighter flies to Norway. There it will defend well, hitting on 4 or less. A bomber on the ground hits
      only on a 1, so keep it away from the front if you can.
    rule: lhtr.air.where_they_defend
    move: [1 fighter, Karelia, Norway]
    expect: {has: {Norway: {Germany: 1 fighter}, Eastern Europe: {Germany: 1 bomber}}}
