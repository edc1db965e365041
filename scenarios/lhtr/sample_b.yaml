title: Japan clears the sea and lands on Hawaii
question: >-
  How does a landing go when a fleet is in the way? This is the rulebook's second sample turn, die for die, with
  one illegal choice repaired.
variant: lhtr
focus: [Japan, sz45, Hawaii]
rules: [lhtr.example.sample_b]
exact_dice: true
position:
  board: empty
  power: Japan
  owners: {Buryatia: Japan, China: Japan, Sinkiang: Japan}
  treasuries: {Japan: 35}
  units:
    sz58: {Japan: "2 carriers, 4 fighters, 1 battleship, 1 destroyer"}
    sz45: {Japan: 1 submarine}
    sz60: {Japan: "2 transports, 1 battleship"}
    Wake: {Japan: "1 infantry, 3 fighters"}
    Japan: {Japan: "3 infantry, 2 artillery, 1 tank, 1 bomber"}
    Hawaii: {US: "4 infantry, 1 fighter"}
    sz52: {US: "1 carrier, 2 fighters, 1 battleship, 1 destroyer, 1 submarine, 1 transport"}
steps:
  - note: >-
      Japan wants Hawaii, but an American fleet lies off it in zone 52. That means two battles, first at sea and
      then ashore. Japan skips research.
    rule: lhtr.amphib.sea_first
    skip_to: purchase
    expect: {production: {Japan: 35}}
  - note: It spends all its 35 IPCs, partly on two fighters to replace those it expects to lose.
    rule: lhtr.purchase.pay
    buy: 2 fighters, 1 tank, 1 artillery, 2 infantry
    expect: {treasuries: {Japan: 0}}
  - skip_to: combat_move
  - note: >-
      Two transports load in Japan, and one collects an infantry from Wake on the way. They must name their
      beach now, before any dice.
    rule: lhtr.transport.load_en_route
    land: [{Japan: "1 infantry, 1 artillery, 1 tank", Wake: 1 infantry}, Hawaii]
  - note: >-
      Transports roll no dice in an attack, and their cargo sinks with them, so they need an escort. One
      battleship sails with them.
    rule: lhtr.transport.no_attack_die
    move: [1 battleship, sz60, sz52]
  - note: >-
      The main fleet joins from zone 58. Its four fighters use 2 moves and keep 2, enough to land on Wake. The
      carriers stay behind.
    rule: lhtr.carrier.launch_first
    move: ["1 battleship, 1 destroyer, 4 fighters", sz58, sz52]
  - note: A submarine comes up from the south.
    rule: lhtr.move.sub_ends_hostile
    move: [1 submarine, sz45, sz52]
  - note: The bomber flies 3 spaces from Japan, which leaves just enough to get home.
    rule: lhtr.air.shared_range
    move: [1 bomber, Japan, sz52]
  - note: >-
      Each aircraft joins either the sea battle or the land battle. These three go to the island. They will have
      one move left, so both carriers must stay free to come and fetch them.
    rule: lhtr.amphib.air_assignment
    move: [3 fighters, Wake, Hawaii]
  - note: >-
      The sea battle opens with the submarines. The Japanese one misses and the American one hits. The American
      fighter on the island takes no part, but the two on the carrier do.
    rule: lhtr.sub.opening_fire
    focus: sz52
    dice: 6  1
    end_phase:
  - note: >-
      Japan puts the hit on a battleship, which can take one for nothing. Then the rest of its force fires, for
      four hits.
    rule: lhtr.combat.battleship_two_hits
    focus: sz52
    dice: 1 6 6 6  1  1  1 6
    answer: 1 battleship
    expect: {question: {kind: casualties, power: US, min: 4}}
  - note: >-
      The Americans use their own battleship's free hit, and give up the carrier, the destroyer and the
      transport. All of them still fire, and they too score four hits.
    rule: lhtr.combat.casualties_fire_back
    focus: sz52
    dice: 6  1  6  1 1  1
    answer: 1 battleship, 1 carrier, 1 destroyer, 1 transport
    expect: {question: {kind: casualties, power: Japan, min: 4}}
  - note: >-
      Japan damages its other battleship, and loses two fighters and the destroyer. (The rulebook keeps the
      destroyer and loses the submarine. But then the American submarine could not dive, as it is about to.)
    rule: lhtr.ruling.sample_b_submerge
    focus: sz52
    answer: 1 battleship [undamaged], 2 fighters, 1 destroyer
  - answer: nothing
  - note: Japan keeps its own submarine in the fight, and presses on.
    rule: lhtr.retreat.when
    focus: sz52
    answer: press on
  - note: >-
      The American submarine submerges and is out of the battle. In the second round Japan's three hits destroy
      all that is left, and the Americans hit twice in return.
    rule: lhtr.sub.defender_submerge
    focus: sz52
    dice: 6  1 1  1  6 6  1 6  1
    answer: 1 submarine
  - note: >-
      Japan gives up two more fighters. A submerged submarine blocks nothing, so the troops land. Ships that
      have just fought may not bombard. The first Japanese volley ashore scores two hits.
    rule: lhtr.amphib.bombard_clear_zone
    focus: sz52
    dice: 6  6  6  1  1 6 6
    answer: 2 fighters
    expect: {question: {kind: casualties, power: US, space: Hawaii, min: 2}}
  - note: The Americans choose two infantry, and score two hits of their own.
    rule: lhtr.combat.defender_casualties
    focus: sz52
    dice: 1 6 6 6  1
    answer: 2 infantry
  - note: >-
      Japan loses both its infantry. Its troops cannot retreat from a landing. Its fighters could, but they
      stay.
    rule: lhtr.amphib.air_withdraw
    focus: sz52
    answer: 2 infantry
  - note: In the second round two fighters hit.
    rule: lhtr.combat.hit_roll
    focus: sz52
    dice: 6  6  1 1 6
    answer: press on
  - note: The last two American infantry fall, and one of them hits.
    rule: lhtr.combat.casualties_fire_back
    focus: sz52
    dice: 1 6  6
    answer: 2 infantry
  - note: Japan loses the artillery. The tank is now its only land unit.
    rule: lhtr.combat.attacker_casualties
    focus: sz52
    answer: 1 artillery
  - note: In the third round the tank hits the American fighter, which hits back.
    rule: lhtr.combat.hit_roll
    focus: sz52
    dice: 1  6 6 6  1
    answer: press on
  - note: Japan gives up a fighter rather than the cheaper tank, because only a land unit can take the island.
    rule: lhtr.capture.needs_land_unit
    focus: sz52
    answer: 1 fighter
    expect: {owners: {Hawaii: Japan}}
  - note: Now the aircraft must land. The bomber flies home.
    rule: lhtr.noncombat.landing_territory
    move: [1 bomber, sz52, Japan]
  - note: One carrier keeps its promise and sails into the cleared zone.
    rule: lhtr.air.carrier_promise
    move: [1 carrier, sz58, sz52]
  - note: >-
      The two surviving fighters may not stay on an island just taken. They use their last move to land on the
      carrier.
    rule: lhtr.noncombat.landing_carrier
    move: [2 fighters, Hawaii, sz52]
  - note: The third fighter was lost, so the second carrier is released from its promise. It sails home.
    rule: lhtr.air.carrier_promise
    move: [1 carrier, sz58, sz61, sz60]
  - end_phase
  - note: The new land units appear in Japan.
    rule: lhtr.mobilize.land_and_bombers
    place: ["1 tank, 1 artillery, 2 infantry", Japan]
  - note: New fighters may go straight onto your own carrier, if it lies beside the factory.
    rule: lhtr.mobilize.fighters
    place: [2 fighters, sz61]
  - note: >-
      Japan collects 36 IPCs, one more for Hawaii. Its battleships are whole again, and the American submarine
      has surfaced among them.
    rule: lhtr.sub.resurface
    end_turn:
    expect:
      treasuries: {Japan: 36}
      units:
        Hawaii: {Japan: 1 tank}
        sz52: {Japan: "2 battleships, 1 submarine, 2 transports, 1 carrier, 2 fighters", US: 1 submarine}
        sz61: {Japan: "1 carrier, 2 fighters"}
        Japan: {Japan: "4 infantry, 2 artillery, 1 tank, 1 bomber"}
      damage: {sz52: {battleship: 0}}
