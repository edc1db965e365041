keys:
  amphib.bombard: classic_house.amphib.bombardment
  amphib.failed_landing: classic_house.amphib.sea_first
  carrier.stranded_defenders: classic_house.ruling.defender_landing
  combat.attacker_casualties: classic_house.base.casualties
  combat.battleship_two_hits: classic_house.unit.battleship_two_hits
  combat.defender_casualties: classic_house.base.casualties
  combat.end: classic_house.base.dice
  combat.hit_roll: classic_house.base.dice
  combat.joint_casualties: classic_house.base.joint_defence
  combat.last_resort: classic_house.ruling.hit_allocation
  combat.order: classic_house.combat.lockstep
  combat.steps: classic_house.ruling.round_sequence
  combat.where: classic_house.combat.lockstep
  retreat.air: classic_house.ruling.attacker_retreat
  retreat.when: classic_house.retreat.sequence
  ruling.stranded_landing: classic_house.ruling.defender_landing
  ruling.unassignable_hits: classic_house.ruling.hit_allocation
  sub.opening_fire: classic_house.sub.phase_one
  sub.submerged_state: classic_house.ruling.submerge_details
rules:
  classic_house.unit.destroyer_plain:
    topic: Battles
    summary: Destroyers are ordinary warships apart from blocking submarines, hitting silent ones and stopping them
      submerging. They do not cancel a submarine's phase 1 shot and cannot bombard.
    source: 3.3a; 4.4a; 5.3
  classic_house.unit.battleship_two_hits:
    topic: Battles
    summary: A battleship's first hit damages it and its second sinks it. The damage lasts, across battles and turns,
      until paid for.
    source: '5.2'
  classic_house.unit.battleship_damaged:
    topic: Battles
    summary: A damaged battleship attacks at 2 and defends at 3, cannot bombard, and has no AA die.
    source: 5.0; 5.2
  classic_house.unit.battleship_aa:
    topic: Battles
    summary: An undamaged battleship has one AA die as well as its ordinary shot.
    source: '5.2'
  classic_house.air.interception:
    topic: Battles
    summary: Defending fighters and jets may intercept aircraft that come to attack or bomb their own space, which
      brings on a dogfight.
    source: '3.2'
  classic_house.combat.lockstep:
    topic: Battles
    summary: 'All of a turn''s battles advance together: every battle plays its current round before any plays the
      next.'
    source: '4.0'
  classic_house.combat.two_phases:
    topic: Battles
    summary: A round has two phases. AA fire, submarine fire, shore bombardment and shore defence are phase 1; all
      other fire is phase 2.
    source: '4.1'
  classic_house.combat.phase_one_kills:
    topic: Battles
    summary: A unit destroyed in phase 1 does not fire in phase 2.
    source: '4.1'
  classic_house.retreat.sequence:
    topic: Battles
    summary: At the start of each round after the first, the attacker says whether it retreats. If it stays, the defender
      may retreat.
    source: '4.2'
  classic_house.retreat.all_or_none:
    topic: Battles
    summary: A side's units in a battle all stay or all retreat.
    source: '4.2'
  classic_house.retreat.attacker_origin:
    topic: Battles
    summary: Each retreating attacker goes back to the very space it entered from, so a force gathered from several
      spaces splits up again.
    source: '4.2'
  classic_house.retreat.amphibious:
    topic: Battles
    summary: Troops that landed from the sea may retreat, and must do so onto their transports.
    source: '4.2'
  classic_house.retreat.defender:
    topic: Battles
    summary: Retreating defenders all go to one friendly territory that is not under attack at that moment.
    source: 4.0; 4.2
  classic_house.retreat.defender_by_sea:
    topic: Battles
    summary: Defenders may instead all retreat onto friendly transports in one bordering sea zone.
    source: '4.2'
  classic_house.retreat.scrambled:
    topic: Battles
    summary: Scrambled aircraft may retreat up to half their move.
    source: '4.2'
  classic_house.scramble.choice:
    topic: Battles
    summary: When a space with aircraft is attacked, their owner chooses which fighters and jets scramble. Bombers
      and air transports never scramble.
    source: '4.3'
  classic_house.scramble.grounded:
    topic: Battles
    summary: An unscrambled aircraft does not fire but can be a casualty.
    source: '4.3'
  classic_house.aa.every_round:
    topic: Battles
    summary: An AA gun fires in phase 1 of every round, only at enemy aircraft making a ground assault.
    source: 4.3a
  classic_house.aa.dice_limit:
    topic: Battles
    summary: An AA gun rolls one die for each aircraft making a ground assault, up to half the territory's value,
      rounded up.
    source: 4.3a
  classic_house.dogfight.separate:
    topic: Battles
    summary: When both sides have aircraft in a battle they fight a dogfight, whose hits and casualties are kept apart
      from the surface battle.
    source: 4.3b
  classic_house.dogfight.commit:
    topic: Battles
    summary: The side with fewer aircraft puts them all in the dogfight. The other side sends each of its surplus
      aircraft to the dogfight or to a ground assault.
    source: 4.3b
  classic_house.dogfight.each_round:
    topic: Battles
    summary: Aircraft are counted and assigned afresh every round.
    source: 4.3b
  classic_house.dogfight.holding:
    topic: Battles
    summary: With no enemy aircraft up, an aircraft may still be assigned to the dogfight; it then neither fires nor
      can be hit that round.
    source: 4.3b
  classic_house.assault.choose_target:
    topic: Battles
    summary: An aircraft making a ground assault picks the enemy land unit or ship it fires at.
    source: 4.3c
  classic_house.assault.rolled_first:
    topic: Battles
    summary: Ground assaults are phase 2 fire, rolled before the rest of that phase so that other hits go to other
      units. Their victims still fire that round.
    source: 4.3c
  classic_house.assault.exposed:
    topic: Battles
    summary: An assaulting aircraft can be a casualty of the surface battle, but its target gets no aimed shot back
      at it.
    source: 4.3c
  classic_house.kamikaze.dive:
    topic: Battles
    summary: A Japanese fighter or jet making a ground assault may dive on its target, adding 2 to its value (attacking
      fighter 5, jet 6). It is destroyed whether it hits or not.
    source: 4.3e
  classic_house.kamikaze.suppresses:
    topic: Battles
    summary: The unit dived on does not fire that round, hit or not.
    source: 4.3e
  classic_house.para.unarmed:
    topic: Battles
    summary: An air transport never rolls a die, but can be a casualty.
    source: '5.4'
  classic_house.para.drop:
    topic: Battles
    summary: The infantry drops only when its aircraft makes a ground assault, which exposes the aircraft to AA fire.
    source: 4.3d
  classic_house.para.bonus:
    topic: Battles
    summary: A paratrooper fires in the round it drops and has +1 attack for the whole battle.
    source: 4.3d
  classic_house.para.no_retreat:
    topic: Battles
    summary: A dropped paratrooper can never retreat.
    source: 4.3d
  classic_house.sub.phase_one:
    topic: Battles
    summary: Submarines of both sides fire in phase 1 of every round.
    source: 4.4a
  classic_house.sub.hold_fire:
    topic: Battles
    summary: In any round a submarine may hold its fire. Then only destroyers and aircraft can hit it that round;
      if it fires, any ship can too.
    source: 4.4a
  classic_house.sub.submerge:
    topic: Battles
    summary: A submarine may leave a battle by submerging, but only if the enemy has no destroyer and no aircraft
      in it.
    source: 4.4a
  classic_house.amphib.sea_first:
    topic: Battles
    summary: Where there is a sea battle, nobody lands from that zone until every defending ship is sunk or has left
      the battle.
    source: '4.4'
  classic_house.amphib.lockstep:
    topic: Battles
    summary: A landing battle runs round by round alongside all other battles.
    source: 4.4b
  classic_house.amphib.shore_defence:
    topic: Battles
    summary: In the first round in which troops come ashore, any or all defending land units may take their shot in
      phase 1 at defence +1, instead of in phase 2.
    source: 4.4b
  classic_house.amphib.shore_defence_targets:
    topic: Battles
    summary: Shore defence can hit only units landing from ships, not overland troops, paratroops or aircraft.
    source: 4.4b
  classic_house.amphib.bombardment:
    topic: Battles
    summary: In phase 1 of the round in which transports unload, each undamaged battleship in their zone may bombard.
      It hits at 4 if any defender is using shore defence, and at 2 if none is.
    source: 4.4b; 5.2
  classic_house.tech.artillery_no_capture:
    topic: Battles
    summary: Artillery cannot take a territory. If it is the only land unit left to a winning attacker, it must withdraw
      and the territory does not change hands.
    source: '7.6'
  classic_house.tech.supersubs:
    topic: Battles
    summary: 'Supersubs: the power may build supersubs, which follow all submarine rules and also pick their targets.'
    source: '7.7'
  classic_house.tech.jets:
    topic: Battles
    summary: 'Jets: the power may build jets, which follow the fighter rules with better values.'
    source: '7.9'
  classic_house.base.dice:
    topic: Battles
    summary: A unit rolls one die a round and hits at its value; a value of 0 rolls nothing. A battle goes on until
      a side is gone or retreats.
    source: 2nd edition
  classic_house.base.casualties:
    topic: Battles
    summary: The side that is hit picks its casualties, and units hit by ordinary fire still fire that round.
    source: 2nd edition, unconfirmed
  classic_house.base.aa_hit:
    topic: Battles
    summary: An AA die hits on a 1, and the aircraft's owner picks the loss.
    source: 2nd edition
  classic_house.base.subs_and_aircraft:
    topic: Battles
    summary: Submarines cannot hit aircraft.
    source: 2nd edition, unconfirmed
  classic_house.base.joint_defence:
    topic: Battles
    summary: Allied units in one space defend together and agree on casualties, or else the attacker picks. Only the
      moving power's units attack.
    source: 2nd edition, unconfirmed
  classic_house.base.cargo:
    topic: Battles
    summary: Cargo does not fire or take hits, and sinks with its ship.
    source: 2nd edition, unconfirmed
  classic_house.ruling.round_sequence:
    topic: Battles
    summary: >-
      A round opens with the attacker's retreats in every battle, and then the defender's. Then each battle in
      turn has its landings, the assignment of aircraft, silent submarines and shore defence, phase 1, dives and
      targets, ground assaults and drops, the dogfight, other fire, and the removal of casualties. The attacker
      goes first in each step. It orders the battles in the first round, and that order holds.
    source: 4.0-4.4
  classic_house.ruling.phase_one_simultaneous:
    topic: Battles
    summary: >-
      All phase 1 fire is simultaneous, so a bombarded shore defender or a torpedoed submarine still takes its
      phase 1 shot.
    source: '4.1'
  classic_house.ruling.hit_allocation:
    topic: Battles
    summary: A side picks casualties once it has seen all the dice of that step, must let as many hits land as possible,
      and wastes the rest.
    source: 4.1; 4.4a
  classic_house.ruling.damage_timing:
    topic: Battles
    summary: >-
      A battleship weakens at the end of the phase in which it is hit. So a phase 1 hit lowers its phase 2 shot,
      and a phase 2 hit does not.
    source: '5.2'
  classic_house.ruling.undefended:
    topic: Battles
    summary: >-
      An undefended territory falls before round 1 to a unit that can capture, unless there is a landing or a
      drop to wait for. Nobody can retreat to it.
    source: '4.0'
  classic_house.ruling.under_attack:
    topic: Battles
    summary: A space is under attack while its battle is open or a landing there is pending. The test is made after
      that round's attacker retreats and before any defender moves.
    source: 4.0; 4.2
  classic_house.ruling.defender_retreat:
    topic: Battles
    summary: >-
      Defenders retreat one space, which all of them must be allowed to enter. Ships need a zone with no battle,
      no enemy control and no enemy landing still to be made from it. Unscrambled aircraft go along, by land or
      on their carrier. The attacker then takes the territory, if it has a unit that can.
    source: '4.2'
  classic_house.ruling.evacuation:
    topic: Battles
    summary: >-
      Defenders taken off by sea need their own power's transports, with room for every land unit, in one zone
      with no battle or enemy control. Unscrambled aircraft are left behind and lost.
    source: '4.2'
  classic_house.ruling.attacker_retreat:
    topic: Battles
    summary: >-
      Retreating aircraft leave the battle and fly home in the noncombat move. Ships that never moved go
      together to a bordering zone with no battle or enemy control, or stay put if there is none. Troops return
      to the transport that brought them.
    source: '4.2'
  classic_house.ruling.late_landing:
    topic: Battles
    summary: >-
      A landing that waits on a sea battle is made in the round after that battle ends. Overland and air
      attackers fight from round 1, and the land battle stays open meanwhile. The attacker's retreat from either
      battle calls the landing off. Nobody retreats from a battle before it has had a round.
    source: 4.4; 4.4b
  classic_house.ruling.late_landing_unopposed:
    topic: Battles
    summary: >-
      Troops whose land battle is won before they arrive land unopposed.
    source: 4.4b
  classic_house.ruling.bombardment_details:
    topic: Battles
    summary: >-
      A battleship bombards once a turn, even after a sea battle unless `bombard_after_sea_battle` is off. The
      defender gives each hit to a land unit or an unscrambled aircraft.
    source: 4.4b
  classic_house.ruling.submerge_details:
    topic: Battles
    summary: >-
      From round 2, each submarine may submerge just before its side decides on a retreat, whatever the rest do.
      Aircraft on deck do not prevent it. It stays in the zone, ignored, until the turn ends.
    source: 4.4a
  classic_house.ruling.supersub_targets:
    topic: Battles
    summary: >-
      A supersub names its target before any torpedo is rolled. It may be any ship but a submarine that is
      holding its fire.
    source: '7.7'
  classic_house.ruling.stalemate:
    topic: Battles
    summary: After a round in which no die is rolled and no troops land or are waiting on another battle, the battle
      ends; land attackers retreat and ships stay where they are.
    source: 4.3b; 4.4a
  classic_house.ruling.artillery_withdrawal:
    topic: Battles
    summary: >-
      Artillery that wins alone goes back to where it came from, or to its transport.
    source: '7.6'
  classic_house.ruling.dogfight_values:
    topic: Battles
    summary: >-
      In a dogfight each aircraft rolls one die at its defence value: fighter 3, jet 4, bomber 1, heavy bomber
      2, air transport none. Fire is simultaneous, and owners pick their losses from the dogfight. An override
      of the trait `air_combat` gives a unit another value.
    source: 4.3b; 7.8
  classic_house.ruling.dogfight_matching:
    topic: Battles
    summary: The larger side matches the smaller one for one, and equal forces commit everything. Air transports count
      as aircraft; unscrambled ones do not.
    source: 4.3b
  classic_house.ruling.scramble_once:
    topic: Battles
    summary: >-
      Intercepting and scrambling are one choice in a battle. It is made for each aircraft, on carriers too,
      before the first round, and holds unless `scramble_each_round` is on.
    source: 3.2; 4.3
  classic_house.ruling.bomber_defence:
    topic: Battles
    summary: >-
      A bomber's defence value is used only in dogfights. On the ground it never fires.
    source: 4.3; 5.0
  classic_house.ruling.defender_assault:
    topic: Battles
    summary: Scrambled surplus aircraft may assault too, at their defence value, and Japanese ones may dive.
    source: 4.3b; 4.3c; 4.3e
  classic_house.ruling.assault_targets:
    topic: Battles
    summary: >-
      All the targets of ground assaults are named after phase 1 and before any of their dice, and spare hits on
      a target are wasted. Shots at alike targets are spread over them; undamaged battleships are named one by
      one. Unscrambled aircraft can be named only when no land unit or ship is left.
    source: 4.3c
  classic_house.ruling.surface_hits_on_aircraft:
    topic: Battles
    summary: Every surface unit's hit, the target's included, goes in one pool, and the owner may put such hits on
      assaulting or unscrambled aircraft but never on those in the dogfight.
    source: 4.3c
  classic_house.ruling.holding_limit:
    topic: Battles
    summary: A side left with only airborne aircraft, and facing none, must assault with at least one or retreat.
    source: 4.3b
  classic_house.ruling.battleship_aa:
    topic: Battles
    summary: >-
      A battleship's AA die hits at 1. It is rolled in phase 1 of each round in which an enemy aircraft assaults
      in its zone, whichever side attacks, and once against bombers there. Radar does not help it.
    source: '5.2'
  classic_house.ruling.kamikaze_details:
    topic: Battles
    summary: Dives are declared after phase 1, so an aircraft shot down stops nobody firing and a phase 1 shot is
      not undone. A diver cannot also absorb a hit, and it still needs a landing place when it sets out.
    source: 4.3e
  classic_house.ruling.defender_landing:
    topic: Battles
    summary: >-
      Scrambled aircraft land where they stood, if they have not retreated and there is room. Otherwise they
      need a friendly territory or an own carrier that is not under attack, within half their move and across no
      neutral, or they are lost. Unscrambled aircraft sink with their carrier.
    source: 4.2; 4.3
  classic_house.ruling.paratroop_details:
    topic: Battles
    summary: >-
      A paratrooper starts in its aircraft's territory and must not have moved. It is cargo until dropped: it
      dies with the aircraft, and goes home with it if never dropped. It drops after AA fire, can be a casualty
      that round, and can capture.
    source: 4.3d
  classic_house.ruling.paratroop_left_behind:
    topic: Battles
    summary: >-
      A force may retreat and leave its paratroops to fight on alone, unless `paratroops_forbid_retreat` is on.
    source: 4.2; 4.3d
