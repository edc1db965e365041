title: The Soviet Union takes West Russia
question: How does a whole turn go? This is the rulebook's first sample turn, die for die.
variant: lhtr
focus: [Belorussia, Archangel, Russia, Caucasus]
rules: [lhtr.example.sample_a]
exact_dice: true
steps:
  - note: >-
      The game opens with a gamble. The Soviet Union pays 5 IPCs for one research die and aims it at Rockets,
      which needs a 2. It gets one, but a new weapon is no use until the turn's fighting is over.
    rule: lhtr.research.delay
    dice: 2
    research: [rockets, 1]
    expect: {treasuries: {USSR: 19}}
  - note: The other 19 IPCs buy three tanks and an artillery.
    rule: lhtr.purchase.pay
    buy: 3 tanks, 1 artillery
    expect: {treasuries: {USSR: 0}}
  - skip_to: combat_move
  - note: >-
      The German army in West Russia is one step from Moscow. The whole garrison of Archangel goes to throw it
      out.
    rule: lhtr.move.attacks
    move: ["3 infantry, 1 tank", Archangel, West Russia]
  - note: >-
      Two infantry and a fighter join from Karelia. A fighter attacks as a tank does, hitting on 3 or less. That
      makes seven units against five.
    rule: lhtr.move.attacks
    move: ["2 infantry, 1 fighter", Karelia, West Russia]
  - note: >-
      Two of the five infantry roll the 1 they need. The tank misses with a 4 and the fighter hits with a 2.
      Three hits.
    rule: lhtr.combat.hit_roll
    dice: 1 1 6 6 6  4 2
    end_phase:
    expect: {question: {kind: casualties, power: Germany, min: 3}}
  - note: Germany chooses its three infantry. All five defenders still fire, for one hit.
    rule: lhtr.combat.casualties_fire_back
    dice: 1 6 6 6  5
    answer: 3 infantry
  - note: The Soviet Union loses an infantry. With six units against two, there is no reason to retreat.
    rule: lhtr.combat.attacker_casualties
    answer: 1 infantry
    expect: {units: {West Russia: {USSR: "4 infantry, 1 tank, 1 fighter", Germany: "1 artillery, 1 tank"}}}
  - note: >-
      Three more hits, where two would do. The spare one is wasted. The German artillery hits with its last
      shot.
    rule: lhtr.combat.steps
    dice: 1 1 1 6  6 6   2 6
    answer: press on
  - note: >-
      One more infantry falls, and West Russia is taken. Soviet production goes up by 2 and Germany's down by 2.
    rule: lhtr.capture.production
    answer: 1 infantry
    expect: {owners: {West Russia: USSR}}
  - note: Now the noncombat move. The attack left Archangel empty, so troops from Moscow fill the gap.
    rule: lhtr.noncombat.land
    move: ["2 infantry, 1 artillery", Russia, Archangel]
  - note: Two tanks use both their steps to reach Karelia.
    rule: lhtr.noncombat.land
    move: [2 tanks, Russia, Karelia, Archangel]
  - note: >-
      Ships move in this phase too, two sea zones at most. The submarine sails round Norway to watch the way out
      of the Baltic.
    rule: lhtr.noncombat.sea
    move: [1 submarine, sz4, sz6, sz3]
  - note: >-
      Aircraft are the only units that move again after a battle. The fighter may not stay in land that has just
      been taken, so it flies to Moscow.
    rule: lhtr.noncombat.landing_territory
    move: [1 fighter, West Russia, Russia]
  - end_phase
  - note: >-
      The new units appear in the Caucasus. It is worth 4, so its factory can turn out four units a turn and no
      more.
    rule: lhtr.mobilize.limit
    place: ["3 tanks, 1 artillery", Caucasus]
  - note: >-
      The Soviet Union collects 26 IPCs. It has lost 6 IPCs' worth of units, destroyed 18 and pushed the front
      away from Moscow.
    rule: lhtr.income.collect
    end_turn:
    expect:
      owners: {West Russia: USSR}
      production: {USSR: 26, Germany: 38}
      treasuries: {USSR: 26}
      technologies: {USSR: [rockets]}
      units:
        West Russia: {USSR: "3 infantry, 1 tank"}
        Russia: {USSR: "1 infantry, 2 fighters, 1 AA gun"}
        Archangel: {USSR: "2 infantry, 1 artillery"}
        Karelia: {USSR: "1 infantry, 2 tanks"}
        Caucasus: {USSR: "3 infantry, 2 artillery, 4 tanks, 1 AA gun"}
