# The rule index, in our own words. `source` is the place in the rulebook.
# A key that the code cites, such as move.blitz, stands for lhtr.move.blitz unless `keys` says otherwise.
keys:
  mobilize.own_economy: lhtr.mobilize.eligible_complex
  mobilize.own_economy_site: lhtr.mobilize.new_complex
  move.engage: lhtr.ruling.fighter_in_contested_zone
  move.must_stop: lhtr.move.allowance
  combat.last_resort: lhtr.ruling.unassignable_hits
rules:
  lhtr.game.sides:
    topic: Powers, rounds and victory
    summary: Germany and Japan form the Axis; the USSR, UK and US form the Allies. Powers on one side can never
      attack each other.
    source: Your World at War; Phase 3
  lhtr.game.separate_powers:
    topic: Powers, rounds and victory
    summary: Up to five people play, and one person may run several powers. Each power still has its own cash, units
      and turn.
    source: The Combatants
  lhtr.game.turn_order:
    topic: Powers, rounds and victory
    summary: A round is USSR, Germany, UK, Japan, US, then the victory check. If nobody has won, a new round starts.
    source: Order of Play
  lhtr.game.phases:
    topic: Powers, rounds and victory
    summary: 'A turn runs through seven phases in fixed order: research, purchase, combat move, combat, noncombat
      move, mobilize, income.'
    source: Order of Play
  lhtr.game.optional_phases:
    topic: Powers, rounds and victory
    summary: A power may pass on every phase except income, which it must take when entitled to it.
    source: Order of Play
  lhtr.victory.standard:
    topic: Powers, rounds and victory
    summary: A side wins by holding at least 9 of the 12 victory cities. This is the default.
    source: How the War Is Won
  lhtr.victory.domination:
    topic: Powers, rounds and victory
    summary: 'Option, fixed before play: a side needs all 12 victory cities.'
    source: How the War Is Won
  lhtr.victory.timing:
    topic: Powers, rounds and victory
    summary: Victory is tested only after the US turn. Reaching the number earlier in the round and dropping below
      it again wins nothing.
    source: Check for Victory
  lhtr.victory.city_control:
    topic: Powers, rounds and victory
    summary: A victory city counts for whichever power controls its territory, and the powers of a side add their
      cities together.
    source: Capturing a Victory City
  lhtr.victory.individual:
    topic: Powers, rounds and victory
    summary: 'Option, off by default: on the winning side, the individual winner has the greatest percentage growth,
      (final production / starting production - 1) x 100.'
    source: Appendix III A
  lhtr.space.adjacency:
    topic: Spaces
    summary: Units move between spaces that share a border. The map joins east to west but not north to south.
    source: Spaces on the Game Board
  lhtr.space.territory_status:
    topic: Spaces
    summary: A territory is friendly if your side controls it, hostile if the other side does, and otherwise neutral.
    source: Spaces on the Game Board
  lhtr.space.sea_status:
    topic: Spaces
    summary: A sea zone is hostile when it holds any enemy unit, even a lone transport or surfaced submarine, and
      friendly otherwise. Submerged submarines do not count.
    source: Spaces on the Game Board
  lhtr.space.neutrals:
    topic: Spaces
    summary: Neutral territories cannot be attacked, entered or flown over. They yield no income and never change
      hands.
    source: Neutral Territories
  lhtr.space.islands:
    topic: Spaces
    summary: An island is a territory lying wholly within one sea zone; an island group is a single territory.
    source: Islands
  lhtr.space.domains:
    topic: Spaces
    summary: Land units fight only in territories and go to sea only as cargo. Ships never enter territories.
    source: Appendix I
  lhtr.space.sharing:
    topic: Spaces
    summary: Powers on one side may share territories, sea zones, carrier decks and transports.
    source: Phase 3
  lhtr.canal.panama:
    topic: Spaces
    summary: Ships cross between SZ 19 and SZ 20 only if their side held Panama when their turn began.
    source: Canals
  lhtr.canal.suez:
    topic: Spaces
    summary: Ships cross between SZ 15 and SZ 34 only if their side held both Anglo-Egypt and Trans-Jordan when
      their turn began; two different allies may hold them. With one on each side, nobody crosses.
    source: Canals
  lhtr.canal.not_same_turn:
    topic: Spaces
    summary: A canal taken this turn stays shut to the taker for the rest of the turn, noncombat move included.
    source: Canals
  lhtr.canal.land:
    topic: Spaces
    summary: 'A canal is not a space and costs nothing to cross by land: Anglo-Egypt borders Trans-Jordan, and Panama
      is one territory.'
    source: Canals
  lhtr.unit.stats:
    topic: Units
    summary: Every power uses the same costs and values (see the unit_types table), and there is no limit on how
      many units it owns.
    source: Appendix I
  lhtr.unit.artillery_support:
    topic: Units
    summary: In an attack each artillery lifts one infantry from 1 to 2; infantry beyond the number of artillery
      stay at 1.
    source: Artillery Supporting Infantry
  lhtr.unit.no_support_on_defence:
    topic: Units
    summary: Artillery gives defending infantry nothing.
    source: Appendix I, Artillery
  lhtr.unit.complex_inert:
    topic: Units
    summary: A complex does not move, fight, take hits or board a transport, and it is never destroyed.
    source: Appendix I, Industrial Complexes
  lhtr.unit.aa_indestructible:
    topic: Units
    summary: An AA gun cannot be taken as a casualty. It leaves play only by sinking with its transport.
    source: Appendix I, Anti-aircraft Guns
  lhtr.unit.aa_ownership:
    topic: Units
    summary: An AA gun moved into an ally's territory still belongs to the power that moved it.
    source: Appendix I, Anti-aircraft Guns
  lhtr.research.choose_one:
    topic: Research
    summary: A power names exactly one development to pursue this turn, before it buys dice.
    source: Phase 1, Step 1
  lhtr.research.dice_cost:
    topic: Research
    summary: Research dice cost 5 IPCs each, in any affordable number. They are all rolled together and none is
      kept for a later turn.
    source: Phase 1, Steps 2-3
  lhtr.research.success:
    topic: Research
    summary: 'Research succeeds if any die shows exactly the development''s number: 1 Jet Fighters, 2 Rockets, 3
      Super Submarines, 4 Long-Range Aircraft, 5 Combined Bombardment, 6 Heavy Bombers. Other numbers give nothing,
      and there is no second try that turn.'
    source: Phase 1, Step 3
  lhtr.research.delay:
    topic: Research
    summary: A new development starts working in that turn's mobilize phase. It does not help that turn's moves
      or battles, but does apply in the enemy turns that follow.
    source: Phase 1, Step 4
  lhtr.research.not_shared:
    topic: Research
    summary: Several powers may hold the same development, but each benefits only its own units, old and new, even
      in a mixed force.
    source: Phase 1
  lhtr.tech.jet_defence:
    topic: Research
    summary: 'Jet Fighters: fighters defend at 5; attack stays 3.'
    source: Weapons Developments 1
  lhtr.tech.jet_aa_immunity:
    topic: Research
    summary: 'Jet Fighters: AA guns do not fire at the power''s fighters. Its bombers are fired at as usual.'
    source: Appendix I, Fighters
  lhtr.tech.rockets:
    topic: Research
    summary: 'Rockets: the power''s AA guns may make rocket strikes and keep their ordinary role as well.'
    source: Weapons Developments 2
  lhtr.tech.super_subs:
    topic: Research
    summary: 'Super Submarines: submarines attack and defend at 3.'
    source: Weapons Developments 3
  lhtr.tech.long_range:
    topic: Research
    summary: 'Long-Range Aircraft: fighters move 6 and bombers 8.'
    source: Weapons Developments 4
  lhtr.tech.combined_bombardment:
    topic: Research
    summary: 'Combined Bombardment: destroyers may bombard at 3, under all the limits that bind battleships.'
    source: Weapons Developments 5; Appendix I, Destroyers
  lhtr.tech.heavy_combat:
    topic: Research
    summary: 'Heavy Bombers: each bomber rolls two dice and scores one hit at most, when either die is 4 or lower
      in attack, or 1 in defence.'
    source: Appendix I, Bombers
  lhtr.tech.heavy_raid:
    topic: Research
    summary: 'Heavy Bombers: in a raid each bomber rolls two dice and does the higher one plus 1 in damage (2 to
      7), still subject to the cap.'
    source: Appendix I, Bombers
  lhtr.purchase.pay:
    topic: Purchase
    summary: A power may buy any mix of units it can pay for in full, whatever it started with. Unspent cash is
      kept.
    source: Phase 2
  lhtr.purchase.held_off_board:
    topic: Purchase
    summary: Bought units wait off the board and take no part in anything until the mobilize phase.
    source: Phase 2, Step 3
  lhtr.move.attacks:
    topic: Combat move
    summary: Any number of units may attack any number of hostile spaces, and units from several spaces may converge
      on one.
    source: Phase 3
  lhtr.move.allowance:
    topic: Combat move
    summary: A land or sea unit moves no further than its move value. It may cross friendly spaces but stops on
      entering a hostile one, apart from blitzing tanks and submarines.
    source: Phase 3
  lhtr.move.empty_hostile:
    topic: Combat move
    summary: Entering an enemy territory is a combat move even if nothing defends it.
    source: Phase 3
  lhtr.move.must_end_hostile:
    topic: Combat move
    summary: A combat move must finish in a hostile space. The three exceptions are a tank that has blitzed, ships
      joining an amphibious assault from a friendly zone, and ships leaving a hostile zone to avoid battle.
    source: Phase 3
  lhtr.move.simultaneous:
    topic: Combat move
    summary: All combat moves count as simultaneous and are complete before any die is rolled. Nothing moves again
      after fighting in this phase, and no battle is reinforced once begun.
    source: Phase 3; Phase 4
  lhtr.move.one_combat:
    topic: Combat move
    summary: A unit fights in one battle a turn; being shot at by AA guns on the way does not use that up.
    source: Phase 3
  lhtr.move.blitz:
    topic: Combat move
    summary: A tank may pass through one empty hostile territory and go on to a second territory, which may be hostile,
      friendly or the one it left. Both steps are made in the combat move.
    source: Phase 3, Tanks and Blitzing; Appendix I, Tanks
  lhtr.move.blitz_control:
    topic: Combat move
    summary: The blitzed territory changes hands, and production changes with it, as the tank passes through.
    source: Phase 3, Tanks and Blitzing
  lhtr.move.blitz_blocked:
    topic: Combat move
    summary: Any enemy unit in the first territory stops the tank, even a lone AA gun or complex.
    source: Phase 3, Tanks and Blitzing
  lhtr.move.aa_no_combat_move:
    topic: Combat move
    summary: An AA gun neither moves nor boards in the combat move. One loaded on an earlier turn may ride along
      on its transport.
    source: Appendix I, Anti-aircraft Guns
  lhtr.move.contested_start:
    topic: Combat move
    summary: 'Ships that begin the turn in a zone with enemy units must do one of four things: stay and fight; leave,
      load if they wish, and fight elsewhere; leave, load and come back to fight; or just leave.'
    source: Phase 3
  lhtr.move.contested_spent:
    topic: Combat move
    summary: Whichever of the four they do, those ships do nothing in the noncombat move.
    source: Phase 3
  lhtr.move.contested_no_load:
    topic: Combat move
    summary: A transport cannot load in the contested zone where it starts.
    source: Phase 3
  lhtr.move.sub_passage:
    topic: Combat move
    summary: A submarine may pass through a hostile zone without fighting, but must stop in a zone with an enemy
      destroyer.
    source: Phase 3, Submarines
  lhtr.move.sub_ends_hostile:
    topic: Combat move
    summary: A submarine that finishes its combat move in a hostile zone must fight there.
    source: Phase 3, Submarines
  lhtr.air.overflight:
    topic: Aircraft and carriers
    summary: Aircraft cross hostile territories and sea zones without stopping.
    source: Phase 3, Air Units
  lhtr.air.shared_range:
    topic: Aircraft and carriers
    summary: One move allowance covers both the combat and the noncombat move, so whatever is spent reaching a battle
      is unavailable for landing. A bomber with range 6 can never attack 6 spaces away.
    source: Phase 3
  lhtr.air.counting:
    topic: Aircraft and carriers
    summary: Each space entered costs 1. An island and its sea zone are separate spaces in both directions, and
      a carrier fighter starts in the carrier's zone at no cost.
    source: Appendix I, Air Units
  lhtr.air.path_recorded:
    topic: Aircraft and carriers
    summary: The mover states each aircraft's exact route, since the route fixes the AA fire it meets and the range
      it has left.
    source: Phase 3, Antiaircraft Guns
  lhtr.air.no_suicide:
    topic: Aircraft and carriers
    summary: A combat move is illegal unless the mover can show, before any dice, one way for all its attacking
      aircraft to land this turn.
    source: Appendix I, Air Units
  lhtr.air.best_case_proof:
    topic: Aircraft and carriers
    summary: That plan may assume that every attacking die hits and every defending die misses, so it may rely on
      a sea zone being cleared. It may not rely on a carrier retreating.
    source: Appendix I, Air Units
  lhtr.air.full_range_to_sea:
    topic: Aircraft and carriers
    summary: A fighter may spend its whole range reaching a sea battle if a carrier could be in that zone by the
      end of the mobilize phase.
    source: Phase 3
  lhtr.air.reserved_carrier:
    topic: Aircraft and carriers
    summary: A carrier whose noncombat move is part of the landing plan cannot move in the combat move.
    source: Appendix I, Air Units
  lhtr.air.carrier_promise:
    topic: Aircraft and carriers
    summary: That carrier must then make the declared move, unless the fighter has been lost or has landed somewhere
      else.
    source: Appendix I, Air Units
  lhtr.air.where_they_defend:
    topic: Aircraft and carriers
    summary: Aircraft in a territory defend only that territory, never the sea zone beside or around it. Fighters
      on a carrier defend only the sea zone.
    source: Appendix I, Air Units; Amphibious Assaults
  lhtr.air.attack_anywhere:
    topic: Aircraft and carriers
    summary: Fighters and bombers may attack in territories and in sea zones, with or without other units. A bomber
      defends only in a territory.
    source: Appendix I, Air Units
  lhtr.carrier.capacity:
    topic: Aircraft and carriers
    summary: A carrier holds two fighters, its own or an ally's, and nothing else.
    source: Appendix I, Aircraft Carriers
  lhtr.carrier.launch_first:
    topic: Aircraft and carriers
    summary: The owner's fighters take off from the zone where the carrier starts and move separately; they may
      attack from there or wait for the noncombat move. The carrier's move never adds to their range.
    source: Phase 3, Aircraft Carriers
  lhtr.carrier.guest_cargo:
    topic: Aircraft and carriers
    summary: 'An ally''s fighters on a carrier making a combat move are cargo: they do not fire, cannot be taken
      as casualties, and sink with it.'
    source: Phase 3, Aircraft Carriers
  lhtr.carrier.guest_own_turn:
    topic: Aircraft and carriers
    summary: A fighter takes off from or lands on an ally's carrier only in the fighter's own turn, when that carrier
      cannot move.
    source: Multinational Forces; Appendix I, Aircraft Carriers
  lhtr.carrier.land_at_end:
    topic: Aircraft and carriers
    summary: Fighters land on a carrier only in the zone where it finishes moving, whichever phase it moved in.
      A landing ends movement for both.
    source: Phase 3, Aircraft Carriers; Phase 5
  lhtr.carrier.defending_fighters:
    topic: Aircraft and carriers
    summary: 'When a carrier is attacked, all fighters on it, allies'' included, are airborne: they fire and can
      be casualties, though not of submarines.'
    source: Appendix I, Aircraft Carriers
  lhtr.carrier.stranded_defenders:
    topic: Aircraft and carriers
    summary: 'A defending fighter whose carrier sank must find a free friendly deck in the same zone, or a friendly
      territory or free deck one space away; otherwise it is lost (who chooses: defender).'
    source: Appendix I, Fighters
  lhtr.carrier.stranded_timing:
    topic: Aircraft and carriers
    summary: Those fighters move after the turn's last battle and before the attacker's noncombat move.
    source: Appendix I, Fighters
  lhtr.transport.capacity:
    topic: Transports
    summary: A transport holds one infantry, artillery, tank or AA gun, plus one more infantry.
    source: Appendix I, Transports
  lhtr.transport.load_en_route:
    topic: Transports
    summary: It may load from bordering territories in any friendly zone it occupies before, during or after its
      move, so two units may come from two places.
    source: Appendix I, Transports
  lhtr.transport.whole_move:
    topic: Transports
    summary: 'Boarding or landing uses up a land unit''s move: it cannot walk before boarding or after landing.
      It may board and land in one turn on its own power''s transport.'
    source: Appendix I, Transports
  lhtr.transport.stops_in_hostile:
    topic: Transports
    summary: A transport that enters a hostile zone stops and joins the sea battle. The zone it starts in does not
      stop it.
    source: Phase 3, Transports
  lhtr.transport.not_in_hostile:
    topic: Transports
    summary: No loading or unloading happens in a hostile zone. A zone whose only enemies are submerged submarines
      is fine.
    source: Appendix I, Transports
  lhtr.transport.combat_load:
    topic: Transports
    summary: Units may board in the combat move only to land in a hostile territory that same turn, and all who
      board then must land.
    source: Phase 3, Transports; Appendix I, Transports
  lhtr.transport.old_cargo:
    topic: Transports
    summary: Cargo that was aboard at the start of the turn may join an assault or stay aboard, unit by unit.
    source: Appendix I, Transports
  lhtr.transport.stay_loaded:
    topic: Transports
    summary: Cargo may finish the turn at sea only if it boarded on an earlier turn, boarded in the noncombat move,
      or its transport retreated.
    source: Phase 3, Transports; Appendix I, Transports
  lhtr.transport.one_territory:
    topic: Transports
    summary: A transport unloads into one territory a turn, in combat or not, and never onto another transport.
    source: Appendix I, Transports
  lhtr.transport.unload_ends_turn:
    topic: Transports
    summary: After unloading, a transport cannot move, load or unload again that turn.
    source: Appendix I, Transports
  lhtr.transport.bridging:
    topic: Transports
    summary: A transport may load and unload without leaving its friendly zone, still limited to one load and one
      destination.
    source: Appendix I, Transports
  lhtr.transport.retreat_no_unload:
    topic: Transports
    summary: A transport that retreats keeps its cargo and cannot unload that turn.
    source: Appendix I, Transports
  lhtr.transport.cargo_inert:
    topic: Transports
    summary: Cargo does not fire, cannot absorb hits, and is destroyed with the transport carrying it.
    source: Phase 4, Step 1
  lhtr.transport.no_attack_die:
    topic: Transports
    summary: A transport may attack, even alone, and may be a casualty, but rolls no die when attacking. It defends
      at 1.
    source: Appendix I, Transports
  lhtr.transport.allied:
    topic: Transports
    summary: On an ally's transport, units board in their own turn, the ship moves or stays in its owner's turn,
      and the units land in a later turn of their own. That landing may be an assault.
    source: Multinational Forces
  lhtr.combat.where:
    topic: Battles
    summary: There is a battle in every space where the mover's units are with enemy units after the combat move.
    source: Phase 4
  lhtr.combat.order:
    topic: Battles
    summary: 'Battles are fought one at a time, each to its end, in the order the attacker picks (who chooses: attacker).
      Overflight AA fire comes before the battle those aircraft are bound for, and a sea battle before the landing
      that depends on it.'
    source: Phase 4
  lhtr.combat.steps:
    topic: Battles
    summary: 'A cycle is: opening fire, removal of its casualties, attacker''s fire, defender''s fire, removal of
      casualties, then withdrawals. Cycles repeat until the battle ends.'
    source: Combat Sequence Steps
  lhtr.combat.hit_roll:
    topic: Battles
    summary: Each unit rolls one die a cycle and hits at its attack or defence value. Units of equal value roll
      together, and a unit that fired in opening fire does not fire again that cycle.
    source: Phase 4, Steps 4-5
  lhtr.combat.defender_casualties:
    topic: Battles
    summary: 'Once all the attacker''s dice are rolled, the defender assigns each hit to a unit of its choosing,
      before rolling its own dice (who chooses: defender).'
    source: Phase 4, Step 4
  lhtr.combat.casualties_fire_back:
    topic: Battles
    summary: Defenders hit by ordinary fire still roll that cycle.
    source: Phase 4, Steps 4-5
  lhtr.combat.attacker_casualties:
    topic: Battles
    summary: 'Once all the defender''s dice are rolled, the attacker assigns those hits among its own units (who chooses:
      attacker). Both sides'' casualties then leave play.'
    source: Phase 4, Steps 5-6
  lhtr.combat.opening_casualties:
    topic: Battles
    summary: Units hit by AA fire or bombardment are removed at once and never fire.
    source: Phase 4, Step 3
  lhtr.combat.opening_once:
    topic: Battles
    summary: AA fire, bombardment and rockets belong to the first cycle only. In later cycles only submarines have
      opening fire.
    source: Phase 4, Step 7
  lhtr.combat.battleship_two_hits:
    topic: Battles
    summary: A battleship's first hit only damages it, and it fights on at full value. A second hit in the same
      battle sinks it.
    source: Battleship Damage
  lhtr.combat.battleship_repair:
    topic: Battles
    summary: A damaged battleship that survives is whole again, free, as soon as that battle ends.
    source: Battleship Damage
  lhtr.combat.end:
    topic: Battles
    summary: 'After each cycle, check in this order: the attacker withdraws everything; the defender submerges its
      last units; one or both sides have nothing left. Any of these ends the battle.'
    source: Phase 4, Step 7
  lhtr.combat.winner:
    topic: Battles
    summary: The side with units still in the battle wins. Withdrawn and submerged units do not count.
    source: Condition C
  lhtr.combat.joint_defence:
    topic: Battles
    summary: All units of the defending side in the space defend together, each with its own power's values.
    source: Multinational Defense
  lhtr.combat.joint_casualties:
    topic: Battles
    summary: 'Allied defenders agree on their casualties; if they cannot, the attacker picks (who chooses: defenders,
      then attacker).'
    source: Multinational Defense
  lhtr.combat.no_joint_attack:
    topic: Battles
    summary: Only the moving power's units attack. An ally's units in the zone do not fire or take hits, and an
      ally's destroyer does nothing against defending submarines.
    source: Multinational Attacks Prohibited
  lhtr.aa.fire:
    topic: AA fire
    summary: An enemy AA gun rolls one die for each aircraft attacking its territory, once, and every 1 destroys
      an aircraft.
    source: Phase 4, Step 2
  lhtr.aa.overflight:
    topic: AA fire
    summary: A gun also fires each time an aircraft crosses its territory in the combat move. Guns are resolved
      in the order met, and survivors fly on.
    source: Phase 4, Step 2
  lhtr.aa.one_gun:
    topic: AA fire
    summary: Only one gun fires from a territory, however many are there and whoever owns them.
    source: Phase 4, Step 2; Appendix I
  lhtr.aa.groups:
    topic: AA fire
    summary: Aircraft bound for the same battle are one group. The gun rolls for the group's fighters and then for
      its bombers, and a hit stays within the type it was rolled for.
    source: Phase 4, Step 2
  lhtr.aa.owner_picks:
    topic: AA fire
    summary: 'Within a type, the aircraft''s owner picks which is lost, which matters when their remaining ranges
      differ (who chooses: attacker).'
    source: Phase 4, Step 2
  lhtr.aa.not_in_noncombat:
    topic: AA fire
    summary: AA guns never fire during the noncombat move.
    source: Phase 5
  lhtr.sub.opening_fire:
    topic: Submarines in battle
    summary: Attacking and defending submarines fire in the opening step of every cycle, with or without destroyers
      present.
    source: Phase 4, Step 2
  lhtr.sub.simultaneous:
    topic: Submarines in battle
    summary: 'Attacking submarines roll first, but a defending submarine they hit still takes its shot. Each side
      picks its own casualties (who chooses: defender, then attacker).'
    source: Phase 4, Step 2
  lhtr.sub.sea_targets_only:
    topic: Submarines in battle
    summary: Submarine hits can fall only on ships. Any ship or aircraft can hit a submarine.
    source: Appendix I, Submarines
  lhtr.sub.sneak_attack:
    topic: Submarines in battle
    summary: If the victim's side has no destroyer in the battle, ships sunk by submarines are removed before they
      can fire.
    source: Phase 4, Step 3
  lhtr.sub.destroyer_warning:
    topic: Submarines in battle
    summary: If the victim's side has a destroyer in the battle, those ships fire at their usual step and go at
      the end of the cycle. A submarine that has already fired gets no second shot.
    source: Submarine Casualties and Destroyers
  lhtr.sub.attacker_submerge:
    topic: Submarines in battle
    summary: 'After any cycle, any number of attacking submarines may submerge while the rest of the force fights
      on (who chooses: attacker).'
    source: Condition A
  lhtr.sub.defender_submerge:
    topic: Submarines in battle
    summary: 'If the attacker has not withdrawn everything, any number of defending submarines may then submerge,
      whatever else is defending (who chooses: defender).'
    source: Condition B
  lhtr.sub.destroyer_prevents_submerge:
    topic: Submarines in battle
    summary: No submarine submerges while an enemy destroyer remains in the battle. An attacking one may still retreat
      on the surface.
    source: Appendix I, Submarines
  lhtr.sub.submerged_state:
    topic: Submarines in battle
    summary: A submerged submarine stays in the zone and is out of the battle for good. Enemy ships may enter, cross,
      load and unload there.
    source: Appendix I, Submarines
  lhtr.sub.resurface:
    topic: Submarines in battle
    summary: All submerged submarines surface when that turn's noncombat move ends. No battle results, but the zone
      is contested when a power with ships there next moves.
    source: Phase 5
  lhtr.retreat.when:
    topic: Withdrawal
    summary: 'The attacker may withdraw after any full cycle, and only while enemy units remain in the battle (who chooses:
      attacker). Defenders never retreat.'
    source: Condition A
  lhtr.retreat.all_together:
    topic: Withdrawal
    summary: All attackers withdraw at once. The only exceptions are submerging submarines and aircraft in an amphibious
      assault.
    source: Condition A
  lhtr.retreat.land:
    topic: Withdrawal
    summary: 'All land units go to the same friendly territory, which must be one that some of them crossed the
      border from (who chooses: attacker).'
    source: Land Combat Withdrawals
  lhtr.retreat.sea:
    topic: Withdrawal
    summary: 'All ships go to one bordering zone from which at least one of the original attacking ships entered,
      and which was friendly when the turn began (who chooses: attacker).'
    source: Sea Combat Withdrawals
  lhtr.retreat.sea_unmoved:
    topic: Withdrawal
    summary: 'If every attacking ship began in the battle zone and never moved, they may go together to any bordering
      friendly zone that was also friendly when the turn began (who chooses: attacker).'
    source: Sea Combat Withdrawals
  lhtr.retreat.subs:
    topic: Withdrawal
    summary: 'When the rest withdraw, each submarine must either submerge, if allowed, or leave with the other ships
      (who chooses: attacker).'
    source: Sea Combat Withdrawals
  lhtr.retreat.air:
    topic: Withdrawal
    summary: Withdrawing aircraft stay over the battle space and fly off in the noncombat move on their remaining
      range, each to its own landing place.
    source: Air Units, under Condition A
  lhtr.retreat.air_stranded:
    topic: Withdrawal
    summary: A fighter that was counting on a carrier in the battle zone and has no range left is lost if the fleet
      retreats and no deck arrives.
    source: Air Units, under Condition A
  lhtr.amphib.declare:
    topic: Amphibious assaults
    summary: The target, a hostile coastal territory or island, is named in the combat move. Landing is the only
      way cargo enters a hostile territory.
    source: Amphibious Assaults
  lhtr.amphib.sea_first:
    topic: Amphibious assaults
    summary: If the landing zone is hostile, all the mover's ships there, transports included, first fight all enemy
      ships and carrier fighters there. Troops land only when every defender has been destroyed or has submerged.
    source: Amphibious Assaults
  lhtr.amphib.must_land:
    topic: Amphibious assaults
    summary: Once the zone is clear, every surviving unit named for the assault must land.
    source: Amphibious Assaults
  lhtr.amphib.no_land_retreat:
    topic: Amphibious assaults
    summary: If even one unit lands from the sea, no attacking land unit in that battle may retreat, including those
      that came overland.
    source: Amphibious Assaults, under Condition A
  lhtr.amphib.air_withdraw:
    topic: Amphibious assaults
    summary: 'After any cycle the attacking aircraft may leave the land battle, all together, while the troops fight
      on (who chooses: attacker).'
    source: Condition A ii
  lhtr.amphib.failed_landing:
    topic: Amphibious assaults
    summary: If nobody lands, because the cargo sank or the fleet withdrew, the overland and air units sent against
      the target must still fight one cycle. It is an ordinary battle, so they may then retreat.
    source: Amphibious Assaults
  lhtr.amphib.air_assignment:
    topic: Amphibious assaults
    summary: Each attacking aircraft is assigned to the sea battle or the land battle in the combat move, and cannot
      switch or do both.
    source: Amphibious Assaults
  lhtr.amphib.bombard:
    topic: Amphibious assaults
    summary: 'Each battleship in the zone of an unloading transport may fire once, at 4, in the first cycle''s opening
      fire. The number of troops landed does not limit the shots, the defender picks the casualties (who chooses: defender),
      and the ship is never at risk.'
    source: Offshore Bombardment
  lhtr.amphib.bombard_clear_zone:
    topic: Amphibious assaults
    summary: Ships bombard only from a zone that was friendly when the turn began and saw no sea battle.
    source: Offshore Bombardment
  lhtr.amphib.bombard_once:
    topic: Amphibious assaults
    summary: 'A ship supports one assault a turn; with landings in two territories from its zone, its owner picks
      which (who chooses: attacker).'
    source: Offshore Bombardment
  lhtr.raid.declare:
    topic: Raids and rockets
    summary: Only bombers may raid, and only an enemy complex. The raid is a battle of its own, in which nothing
      defends except the AA gun.
    source: Strategic Bombing Raids
  lhtr.raid.damage:
    topic: Raids and rockets
    summary: After AA fire, each surviving bomber rolls one die, and the complex's controller pays the total to
      the bank. The complex is unharmed.
    source: Strategic Bombing Raids
  lhtr.raid.cap:
    topic: Raids and rockets
    summary: Raids and rockets together take from one complex, in one turn, no more than its territory's income
      value.
    source: Strategic Bombing Raids
  lhtr.raid.cash_floor:
    topic: Raids and rockets
    summary: The victim pays no more than the cash it has, and no debt is carried forward.
    source: Strategic Bombing Raids
  lhtr.raid.separate_attack:
    topic: Raids and rockets
    summary: The territory may also be attacked normally that turn, but not by the raiding bombers, which land in
      the noncombat move.
    source: Strategic Bombing Raids
  lhtr.rocket.declare:
    topic: Raids and rockets
    summary: Rocket strikes are declared in the combat move, against an enemy complex no more than 3 spaces from
      the gun.
    source: Rocket Strikes
  lhtr.rocket.limits:
    topic: Raids and rockets
    summary: In one turn, one gun at most fires from each territory and one rocket at most strikes each complex.
    source: Rocket Strikes
  lhtr.rocket.damage:
    topic: Raids and rockets
    summary: A rocket cannot be stopped. It rolls one die in opening fire, and the victim pays that much to the
      bank, within the raid cap and its cash.
    source: Rocket Strikes; Phase 4, Step 3
  lhtr.capture.needs_land_unit:
    topic: Capture, liberation and capitals
    summary: The attacker takes a territory only by winning with an infantry, artillery or tank alive there. If
      only aircraft survive, or both sides are wiped out, the owner keeps it.
    source: Phase 4, Step 8
  lhtr.capture.production:
    topic: Capture, liberation and capitals
    summary: On capture, the territory's value is added to the new controller's production and taken from the old
      one's.
    source: Phase 4, Step 8
  lhtr.capture.equipment:
    topic: Capture, liberation and capitals
    summary: Every AA gun and any complex there is captured intact and belongs to whoever controls the territory
      at the end of the turn.
    source: Phase 4, Step 8; Appendix I
  lhtr.capture.aa_stays:
    topic: Capture, liberation and capitals
    summary: A captured AA gun cannot move in that turn.
    source: Phase 4, Step 8
  lhtr.liberate.returns:
    topic: Capture, liberation and capitals
    summary: Taking a territory that began the game as an ally's hands it back to that ally, with its income, AA
      guns and complex. The ally may build there on its next turn; the liberator may not.
    source: Liberating a Territory
  lhtr.liberate.capital_lost:
    topic: Capture, liberation and capitals
    summary: If that ally's capital is enemy-held at the end of the turn, the taker keeps the territory, its income,
      its guns and the use of its complex until the capital is freed.
    source: Liberating a Territory
  lhtr.capital.plunder:
    topic: Capture, liberation and capitals
    summary: Taking an enemy capital is an ordinary capture, and in addition all that power's cash passes at once
      to the taker.
    source: Capturing and Liberating Capitals
  lhtr.capital.lost:
    topic: Capture, liberation and capitals
    summary: 'A power whose capital is enemy-held keeps its other territories and units but plays only the combat
      move, combat and noncombat move: no research, purchase, mobilization or income.'
    source: Capturing and Liberating Capitals
  lhtr.capital.freed:
    topic: Capture, liberation and capitals
    summary: A freed capital returns to its owner with the complex and guns in it, and the owner collects income
      again from its next income phase.
    source: Capturing and Liberating Capitals
  lhtr.capital.reversion:
    topic: Capture, liberation and capitals
    summary: When a capital is freed, its power's original territories held by allies return to it with their complexes.
      AA guns outside the capital keep their current owners.
    source: Capturing and Liberating Capitals
  lhtr.noncombat.who:
    topic: Noncombat move
    summary: Units that neither made a combat move nor fought may move now. Aircraft that did either use what range
      they have left.
    source: Phase 5
  lhtr.noncombat.land:
    topic: Noncombat move
    summary: Land units, AA guns included, move only through and into friendly territories, which include those
      taken this turn. Even an empty hostile territory is closed.
    source: Phase 5
  lhtr.noncombat.sea:
    topic: Noncombat move
    summary: Surface ships move only through and into friendly zones, which include those cleared this turn.
    source: Phase 5
  lhtr.noncombat.subs:
    topic: Noncombat move
    summary: A submarine may cross a hostile zone that has no enemy destroyer, but may not stop in any hostile zone.
    source: Phase 5
  lhtr.noncombat.transports:
    topic: Noncombat move
    summary: A transport may load, move and unload some or all cargo into one friendly territory, unless it loaded,
      moved, unloaded or fought earlier in the turn.
    source: Phase 5
  lhtr.noncombat.landing_territory:
    topic: Noncombat move
    summary: Any aircraft may land in a territory that was friendly when the turn began. None may land in one captured
      or liberated this turn, whether or not it fought.
    source: Phase 5
  lhtr.noncombat.landing_carrier:
    topic: Noncombat move
    summary: A fighter, never a bomber, may land on a friendly carrier with a free place.
    source: Phase 5
  lhtr.noncombat.landing_new_carrier:
    topic: Noncombat move
    summary: A fighter may finish in a sea zone beside its power's usable complex if a carrier bought this turn
      will be placed there with room for it.
    source: Phase 5
  lhtr.noncombat.carrier_duty:
    topic: Noncombat move
    summary: If a fighter can be saved only by a carrier moving, staying put or being placed, and a carrier is able
      to, it must. No aircraft may be flown on purpose out of reach of a landing place.
    source: Phase 5
  lhtr.noncombat.crash:
    topic: Noncombat move
    summary: An aircraft with no legal landing place when the phase ends is destroyed.
    source: Phase 5; Phase 4, Step 7
  lhtr.mobilize.eligible_complex:
    topic: Mobilize
    summary: New units enter through complexes that the power has controlled since its turn began, so not one captured
      or placed this turn.
    source: Phase 6
  lhtr.mobilize.limit:
    topic: Mobilize
    summary: Each complex brings in at most as many units a turn as its territory's income value, with land, sea
      and air counted together.
    source: Restrictions on Placement
  lhtr.mobilize.excess_lost:
    topic: Mobilize
    summary: Bought units that cannot be placed are lost.
    source: Restrictions on Placement
  lhtr.mobilize.no_allied_complex:
    topic: Mobilize
    summary: An ally's complex cannot be used. One taken from the enemy while that ally's capital was enemy-held
      is the taker's own for the time being.
    source: Restrictions on Placement
  lhtr.mobilize.land_and_bombers:
    topic: Mobilize
    summary: Land units and bombers appear in the complex's territory, never aboard a ship.
    source: Restrictions on Placement
  lhtr.mobilize.sea:
    topic: Mobilize
    summary: Ships appear in a zone bordering the complex's territory. The zone may be hostile, and no battle results
      this turn.
    source: Restrictions on Placement
  lhtr.mobilize.fighters:
    topic: Mobilize
    summary: Fighters appear in the complex's territory or on the power's own carrier, old or new, in a bordering
      zone. An ally's carrier cannot take them.
    source: Restrictions on Placement
  lhtr.mobilize.new_complex:
    topic: Mobilize
    summary: A new complex goes in a territory worth at least 1 that the power has controlled since its turn began
      and that has no complex.
    source: Restrictions on Placement
  lhtr.income.collect:
    topic: Income
    summary: The power adds to its cash the total value of the territories it now controls, including this turn's
      gains.
    source: Phase 7
  lhtr.income.no_transfers:
    topic: Income
    summary: Powers cannot give or lend each other IPCs.
    source: Phase 7
  lhtr.ruling.sample_b_submerge:
    topic: Rulings
    summary: 'Sample B lets the US submarine submerge while a Japanese destroyer is still fighting, against the
      rule. Our ruling: the rule stands and that choice is refused; our scenario of Sample B has Japan lose the destroyer
      instead.'
    source: Appendix II B
  lhtr.ruling.sample_b_income:
    topic: Rulings
    summary: 'Sample B gives Japan 35 IPCs and has it collect 36, while Japan starts at 30. Our ruling: it is a mid-game
      position with production 35, not the setup.'
    source: Appendix II B
  lhtr.ruling.skipped_dice:
    topic: Rulings
    summary: 'Samples A, B and C stop rolling once every defender is hit, though the rule has every unit roll. Our ruling:
      all dice are rolled and spare hits are wasted.'
    source: Appendix II; Phase 4, Step 4
  lhtr.ruling.bombard_targets:
    topic: Rulings
    summary: 'Phase 4 lets bombardment hit land and air units; the unit profiles mention only land units. Our ruling:
      the defender may lose either, and must lose aircraft if nothing else is left. Option: land units only.'
    source: Offshore Bombardment; Appendix I
  lhtr.ruling.bombard_zone:
    topic: Rulings
    summary: 'One passage requires a zone friendly at the turn''s start, another only that no sea battle took place;
      the latter also cites opening fire as step 1 instead of step 2. Our ruling: both conditions apply.'
    source: Offshore Bombardment; Amphibious Assaults
  lhtr.ruling.sea_entry:
    topic: Rulings
    summary: 'The sea-unit profile forbids entering hostile zones and then says doing so starts a battle. Our ruling:
      the ban is for the noncombat move only.'
    source: Appendix I, Sea Units
  lhtr.ruling.jets_no_dice:
    topic: Rulings
    summary: 'Jets are said both to be unhittable by AA and not to be fired at. Our ruling: no AA die is rolled for
      them.'
    source: Weapons Developments 1; Appendix I
  lhtr.ruling.own_fighter_cargo:
    topic: Rulings
    summary: 'One line makes a fighter that has not taken off cargo, while others say the owner''s fighters always
      launch first. Our ruling: they always launch; only allies'' fighters are ever cargo.'
    source: Appendix I, Air Units and Fighters
  lhtr.ruling.sub_retreat_time:
    topic: Rulings
    summary: 'Submarines may retreat only after the "final" cycle, which is undefined. Our ruling: it is the cycle
      after which the whole force withdraws; they cannot leave on the surface while others fight on.'
    source: Sea Combat Withdrawals
  lhtr.ruling.purchase_after_liberation:
    topic: Rulings
    summary: 'A power with a freed capital cannot "yet" buy, with no end date given. Our ruling: there is no extra
      ban; it buys in its next purchase phase with whatever cash it has, usually none.'
    source: Capturing and Liberating Capitals
  lhtr.ruling.reversion_wording:
    topic: Rulings
    summary: 'The territories that revert are described as controlled by the freed power yet held by its allies.
      Our ruling: read this as originally controlled.'
    source: Capturing and Liberating Capitals
  lhtr.ruling.allied_complex:
    topic: Rulings
    summary: 'The complex profile suggests an ally''s complex is usable whenever that ally''s capital has fallen;
      Phase 6 also requires taking it from the enemy. Our ruling: Phase 6.'
    source: Appendix I; Restrictions on Placement
  lhtr.ruling.waiting_fighters:
    topic: Rulings
    summary: 'Unlanded fighters die when the noncombat move ends, yet may wait for a carrier placed later. Our ruling:
      those waiting are spared, the carrier must be placed there, and its deck and a place in the complex''s limit
      are reserved.'
    source: Phase 5
  lhtr.ruling.bid:
    topic: Rulings
    summary: 'The book has no bid or other balancing. Our ruling: none. Option: before round 1 a power spends its bid
      on units at list price, placed in its own territories or in sea zones where it has units, and banks the rest.'
    source: Set Up
  lhtr.ruling.repeat_research:
    topic: Rulings
    summary: 'Nothing covers researching a development already held. Our ruling: refused.'
    source: Phase 1
  lhtr.ruling.overbuy:
    topic: Rulings
    summary: 'Buying is unlimited and unplaceable units are lost, with no word on refunds. Our ruling: the purchase
      is allowed with a warning, the owner picks what goes unplaced, and nothing is refunded. Option: refund.'
    source: Phase 2; Phase 6
  lhtr.ruling.placement_count:
    topic: Rulings
    summary: 'What counts against a complex''s limit is not spelt out. Our ruling: AA guns, ships and fighters put
      on carriers count; new complexes and free units from advantages do not. In a zone touching two complexes the
      owner says which builds each unit.'
    source: Phase 6
  lhtr.ruling.walk_in:
    topic: Rulings
    summary: 'No time is given for taking an undefended territory. Our ruling: a blitzed one falls at once; one where
      units stop falls in the combat phase, with no dice except AA fire at any attacking aircraft.'
    source: Phase 3; Phase 4
  lhtr.ruling.air_needs_target:
    topic: Rulings
    summary: 'Aircraft sent where there is nothing to fight are not covered. Our ruling: an aircraft may end a combat
      move only where there is an enemy fighting unit, a complex it is raiding, or an attack by its own land units.'
    source: Phase 3
  lhtr.ruling.fighter_in_contested_zone:
    topic: Rulings
    summary: 'A fighter that stays with a carrier in a contested zone is not covered. Our ruling: it joins the battle
      there as an attacker, having used no range.
      If its carrier has sailed without it, its owner chooses between attacking and waiting for the noncombat move.'
    source: Phase 3, Aircraft Carriers
  lhtr.ruling.support_recount:
    topic: Rulings
    summary: 'It is not said when infantry and artillery are paired. Our ruling: afresh each cycle, among survivors.'
    source: Artillery Supporting Infantry
  lhtr.ruling.unassignable_hits:
    topic: Rulings
    summary: 'Hits with no legal victim are not covered. Our ruling: a side must assign hits so that as many as possible
      land, and the rest are wasted.'
    source: Phase 4
  lhtr.ruling.destroyer_timing:
    topic: Rulings
    summary: 'A destroyer sunk mid-cycle is not covered. Our ruling: one present when the cycle starts gives its warning
      for that whole cycle, but only one that survives the cycle prevents submerging.'
    source: Phase 4, Steps 3 and 7
  lhtr.ruling.nothing_to_hide_from:
    topic: Rulings
    summary: 'Submerging is not covered when the enemy has just been wiped out. Our ruling: the battle is over and
      nobody submerges or retreats.'
    source: Phase 4, Step 7
  lhtr.ruling.retreat_to_blitzed:
    topic: Rulings
    summary: 'It is unclear whether a territory blitzed this turn is a retreat route. Our ruling: yes, if a tank entered
      the battle from it. Routes opened by units since destroyed also count.'
    source: Land Combat Withdrawals
  lhtr.ruling.no_retreat_route:
    topic: Rulings
    summary: 'Ships may have no legal zone to retreat to. Our ruling: then the force cannot withdraw while any unsubmerged
      ship of it remains.'
    source: Sea Combat Withdrawals
  lhtr.ruling.retreat_canal:
    topic: Rulings
    summary: 'Retreat through a canal is not covered. Our ruling: only through one open to that side this turn. Aircraft
      and rockets ignore canal control.'
    source: Canals
  lhtr.ruling.empty_sea_move:
    topic: Rulings
    summary: 'One optional rule mentions ships making a combat move into an empty zone, which Phase 3 mostly forbids.
      Our ruling: that means only the Phase 3 exceptions, for assaults and escapes.'
    source: U.K. 3; Phase 3
  lhtr.ruling.aa_simultaneous:
    topic: Rulings
    summary: 'A gun that was flown over might be captured in an earlier battle of the same turn. Our ruling: it still
      fires, since ownership at the combat move decides.'
    source: Phase 4
  lhtr.ruling.aa_which_gun:
    topic: Rulings
    summary: 'With several guns in a territory, the one that fires is not named. Our ruling: the best one, whichever
      ally owns it. A gun aboard a transport never fires.'
    source: Phase 4, Step 2
  lhtr.ruling.raid_and_attack:
    topic: Rulings
    summary: 'A raid and an attack on one territory have no stated order. Our ruling: the raid and any rocket come
      first, and the gun fires separately at each group. Option: the attacker picks the order.'
    source: Strategic Bombing Raids
  lhtr.ruling.cap_per_turn:
    topic: Rulings
    summary: 'The damage cap is per "turn". Our ruling: one power''s turn, so the UK and US can each reach it in one
      round.'
    source: Strategic Bombing Raids
  lhtr.ruling.rocket_path:
    topic: Rulings
    summary: 'The route of a rocket is not described. Our ruling: count land and sea spaces by the shortest route that
      avoids neutrals; AA guns do not fire at it. Option: it may cross neutrals.'
    source: Rocket Strikes
  lhtr.ruling.rocket_then_move:
    topic: Rulings
    summary: 'It is not said whether a gun that launched may move afterwards. Our ruling: no, it has fought. A gun
      may launch from an ally''s territory but not from a transport.'
    source: Rocket Strikes; Phase 5
  lhtr.ruling.cargo_identity:
    topic: Rulings
    summary: 'Ships of one type differ by what they carry. Our ruling: cargo and guest fighters belong to a particular
      ship, and a casualty choice names the ship (who chooses: owner).'
    source: Phase 4, Step 1
  lhtr.ruling.assault_from_contested:
    topic: Rulings
    summary: 'A loaded transport starting in a contested zone is not covered. Our ruling: it may stay, fight and then
      land its cargo, with no bombardment. Troops on an ally''s transport likewise land only after their own power
      has cleared the zone.'
    source: Phase 3
  lhtr.ruling.stranded_landing:
    topic: Rulings
    summary: 'A stranded defender''s choices are not tied to that turn''s results. Our ruling: the territory must be
      friendly after all battles; if decks are short, the fighters'' owners pick which are lost (who chooses: defender).'
    source: Appendix I, Fighters
  lhtr.ruling.carrier_duty_conflict:
    topic: Rulings
    summary: 'Losses may leave too few carriers to keep every promise. Our ruling: the mover must save as many fighters
      as possible and chooses among plans that do.'
    source: Phase 5
  lhtr.ruling.new_carrier_hostile:
    topic: Rulings
    summary: 'A fighter waiting for a new carrier in a hostile zone is not covered. Our ruling: allowed, since ships
      may be built there.'
    source: Phase 5; Phase 6
  lhtr.ruling.liberation_timing:
    topic: Rulings
    summary: 'Liberation depends on the capital''s status at the end of the turn, but income comes before that.
      Our ruling: settle it once all battles are over, so the order of battles makes no difference.'
    source: Liberating a Territory
  lhtr.ruling.plunder_cases:
    topic: Rulings
    summary: 'Unusual capital captures are not covered. Our ruling: cash is taken every time a power loses its own
      capital, and never from an occupier who loses it. A taker whose own capital is enemy-held keeps the cash but
      cannot spend it yet.'
    source: Capturing and Liberating Capitals
  lhtr.ruling.disagreement:
    topic: Rulings
    summary: 'Allies "agreeing" has no procedure. Our ruling: the defender with most units there proposes (ties by
      turn order), and any other owner present may object, which passes the choice to the attacker. Option: no objections.'
    source: Multinational Defense
  lhtr.ruling.individual_tie:
    topic: Rulings
    summary: 'Ties and players with several powers are not covered. Our ruling: powers are ranked, not people; equal
      percentages share the win, and a negative one can win.'
    source: Appendix III A
  lhtr.board.size:
    topic: Board facts
    summary: 'The board has 143 spaces: 79 territories and 64 sea zones. The book prints no borders, values or setup,
      so these facts come from the TripleA map makers'' LHTR game.'
    source: Set Up
  lhtr.board.income:
    topic: Board facts
    summary: Starting production and starting cash are both USSR 24, Germany 40, UK 30, Japan 30, US 42.
    source: Set Up
  lhtr.board.victory_cities:
    topic: Board facts
    summary: The Allies start with Moscow, Leningrad, London, Calcutta, Washington and Los Angeles; the Axis with
      Berlin, Paris, Rome, Tokyo, Shanghai and Manila.
    source: How the War Is Won
  lhtr.board.capitals:
    topic: Board facts
    summary: The capitals are Russia, Germany, United Kingdom, Japan and Eastern United States.
    source: Capturing and Liberating Capitals
  lhtr.board.canals:
    topic: Board facts
    summary: Panama joins SZ 19 and SZ 20; Suez joins SZ 15 and SZ 34.
    source: Canals
  lhtr.board.neutrals:
    topic: Board facts
    summary: 'There are 16 neutrals: Afghanistan, Angola, Argentina, Eire, Himalaya, Mongolia, Mozambique, Peru,
      Rio de Oro, Sahara, Saudi Arabia, Spain, Sweden, Switzerland, Turkey, Venezuela.'
    source: Neutral Territories
  lhtr.board.islands:
    topic: Board facts
    summary: The 13 islands are Borneo, Caroline Islands, East Indies, Greenland, Hawaiian Islands, Midway, New
      Guinea, New Zealand, Okinawa, Philippine Islands, Solomon Islands, Wake Island and West Indies.
    source: Islands
  lhtr.board.spot_checks:
    topic: Board facts
    summary: 'The board agrees with the book''s stray figures: 3 infantry start in Germany; Gibraltar is worth 0,
      West Russia 2, Eastern Canada 3, India 3 and Caucasus 4; the top value is 12.'
    source: Set Up; Appendices I-II
  lhtr.board.names:
    topic: Board facts
    summary: Spaces, powers and units go by their proper names, and TripleA's spellings are accepted too.
    source: TripleA game file
  lhtr.board.file_settings_ignored:
    topic: Board facts
    summary: 'Where TripleA''s LHTR game differs from the book, the book is followed: 9 cities win and not 10, the
      owner picks AA casualties, and there is no Industrial Technology and no air battle.'
    source: TripleA game file
  lhtr.example.sample_a:
    topic: Worked examples
    summary: The book's first sample turn, the Soviet capture of West Russia, replays die for die in the scenario
      lhtr/sample_a.
    source: Appendix II A
  lhtr.example.sample_b:
    topic: Worked examples
    summary: The book's second sample turn, a sea battle and a landing on Hawaii, replays in the scenario lhtr/sample_b
      with one illegal choice repaired.
    source: Appendix II B
  lhtr.example.sample_b_as_printed:
    topic: Worked examples
    summary: With the book's own cycle 1 losses (a battleship hit, the submarine and 2 fighters), Japan's destroyer
      survives and the US request to submerge is refused.
    source: Appendix II B
  lhtr.example.sample_c:
    topic: Worked examples
    summary: The book's third sample, the fall of India, replays die for die in the scenario lhtr/sample_c.
    source: Appendix II C
  lhtr.example.artillery:
    topic: Worked examples
    summary: 5 infantry attacking with 2 artillery roll 4 dice at 2 and 3 dice at 1.
    source: Appendix I, Infantry
  lhtr.example.plunder:
    topic: Worked examples
    summary: Germany takes Russia while the USSR has 18 IPCs. Soviet cash becomes 0 and German cash rises by 18
      at once.
    source: Capturing and Liberating Capitals
  lhtr.example.complex_limit:
    topic: Worked examples
    summary: A complex in Eastern Canada places 3 units in a turn and refuses a fourth.
    source: Appendix I, Industrial Complexes
  lhtr.example.individual:
    topic: Worked examples
    summary: Production that grows from 25 to 40 scores 60 percent. No power really starts at 25.
    source: Appendix III A
  lhtr.order.units_present:
    topic: Orders
    summary: An order can name only units that the power has in that space.
    source: Ours
  lhtr.advantage.selection:
    topic: National advantages
    summary: Off by default. The players agree a number, and each power picks that many of its own six advantages.
      The option `advantages` lists the picks, in any combination.
    source: Appendix III B
  lhtr.advantage.not_shared:
    topic: National advantages
    summary: An advantage never helps an ally's units.
    source: Appendix III B
  lhtr.advantage.home_territory:
    topic: National advantages
    summary: An advantage tied to a power's starting territories (red for the USSR, gray for Germany, tan for the
      UK) works in one only while that power controls it.
    source: Appendix III B
  lhtr.advantage.russian_winter:
    topic: National advantages
    summary: Once a game, in its income phase, the USSR may call a winter. Its infantry defend at 3 until its next
      turn starts.
    source: U.S.S.R. 1
  lhtr.advantage.nonaggression_treaty:
    topic: National advantages
    summary: 'The first time Japan attacks a Soviet-controlled territory, the USSR may add 4 free infantry before
      combat to a Soviet-controlled territory that borders a Japanese-controlled one, the target included (who chooses:
      USSR, in Japan''s turn). The advantage is forfeited if the USSR attacks Japan first.'
    source: U.S.S.R. 2
  lhtr.advantage.mobile_industry:
    topic: National advantages
    summary: Each Soviet complex may move 1 territory in the noncombat move only. It may build that turn, up to
      its new territory's value, if the USSR held both it and that territory when the turn began; a captor cannot
      move it.
    source: U.S.S.R. 3
  lhtr.advantage.salvage:
    topic: National advantages
    summary: 'When the USSR keeps a red territory against an attack in which at least one attacking tank died, it
      may add 1 free tank there (who chooses: USSR).'
    source: U.S.S.R. 4
  lhtr.advantage.lend_lease:
    topic: National advantages
    summary: In each of its mobilize phases the USSR may turn one UK land unit and one US land unit standing in
      red territories into Soviet units of the same types.
    source: U.S.S.R. 5
  lhtr.advantage.trans_siberian_railway:
    topic: National advantages
    summary: In the noncombat move, Soviet infantry, artillery and AA guns may move 2 along the line Russia, Novosibirsk,
      Yakut S.S.R., Buryatia S.S.R.
    source: U.S.S.R. 6
  lhtr.advantage.u_boat_interdiction:
    topic: National advantages
    summary: The UK and the US each collect 1 IPC less for every German submarine on the board at their income phase.
    source: Germany 1
  lhtr.advantage.atlantic_wall:
    topic: National advantages
    summary: In an amphibious assault on a gray territory, German infantry defend at 3 in the first cycle.
    source: Germany 2
  lhtr.advantage.panzerblitz:
    topic: National advantages
    summary: When Germany destroys all of a territory's defenders in one cycle, or takes it without a fight, the
      surviving tanks of that attack may each move 1 territory in the noncombat move.
    source: Germany 3
  lhtr.advantage.wolf_packs:
    topic: National advantages
    summary: Attacking German submarines hit at 3 (4 with Super Submarines) in each cycle that starts with at least
      two of them in the battle. They may come from different zones, destroyers do not cancel it, and defence is
      unchanged.
    source: Germany 4
  lhtr.advantage.luftwaffe_dive_bomber:
    topic: National advantages
    summary: In the first cycle of a land battle with no defending fighter, attacking German fighters hit at 5.
      They face AA fire as usual, their victims fire back, and later cycles use 3.
    source: Germany 5
  lhtr.advantage.german_scientists:
    topic: National advantages
    summary: German research dice cost 4 IPCs.
    source: Germany 6
  lhtr.advantage.radar:
    topic: National advantages
    summary: A UK-owned AA gun in a tan territory hits at 2.
    source: U.K. 1
  lhtr.advantage.joint_strike:
    topic: National advantages
    summary: 'Once a game, before the Soviet turn of a round, the UK may declare a joint strike, which cannot be
      cancelled (who chooses: UK, between rounds). The UK skips its combat move, combat and noncombat move that round,
      and the US moves and fights UK units along with its own in those phases.'
    source: U.K. 2
  lhtr.advantage.joint_strike_agreement:
    topic: National advantages
    summary: 'In a joint strike the UK and US agree on their casualties and on who gets each captured territory;
      failing that, the enemy chooses (who chooses: UK and US, then defender).'
    source: U.K. 2
  lhtr.advantage.joint_strike_nationality:
    topic: National advantages
    summary: In a joint strike AA dice are rolled separately by nationality, all UK dice first, and each unit has
      only its own power's developments and advantages.
    source: U.K. 2
  lhtr.advantage.enigma_decoded:
    topic: National advantages
    summary: 'Once a game, between Germany''s combat move and its battles, the UK may shift any number of its units
      from one space to a bordering space that the Allies held when the turn began (who chooses: UK, in Germany''s
      turn).'
    source: U.K. 3
  lhtr.advantage.enigma_limits:
    topic: National advantages
    summary: At least one end of that move must be under German attack; German ships entering an empty zone are
      not an attack. A move out of an attacked space must leave at least one unit there.
    source: U.K. 3
  lhtr.advantage.mideast_oil:
    topic: National advantages
    summary: A UK aircraft that lands in Anglo Egypt, Trans-Jordan or Persia in the noncombat move may fly on for
      up to its full move again.
    source: U.K. 4
  lhtr.advantage.french_resistance:
    topic: National advantages
    summary: Once a game, in its mobilize phase, the UK may add 3 free infantry to Western Europe if any Allied
      power controls it.
    source: U.K. 5
  lhtr.advantage.colonial_garrison:
    topic: National advantages
    summary: 'The UK starts with an extra complex in a tan territory worth at least 1 that has none (who chooses: UK,
      at setup).'
    source: U.K. 6
  lhtr.advantage.tokyo_express:
    topic: National advantages
    summary: Each Japanese destroyer can carry 1 infantry under the transport loading and unloading rules. With
      Combined Bombardment it may unload and bombard in the same assault.
    source: Japan 1
  lhtr.advantage.kamikaze:
    topic: National advantages
    summary: 'Once in each Japanese turn, before the first cycle of a sea battle in SZ 58, 59, 60 or 61, Japan may
      name one Allied ship other than a submarine and roll two dice, each 1 being a hit (who chooses: attacker). No
      aircraft is used or lost.'
    source: Japan 2
  lhtr.advantage.kamikaze_effects:
    topic: National advantages
    summary: A ship sunk that way is gone before the battle; a battleship enters damaged after one hit and sinks
      after two. Fighters from a sunk carrier still defend.
    source: Japan 2
  lhtr.advantage.naval_night_fighting:
    topic: National advantages
    summary: Japanese battleships roll two dice in the first cycle of every sea battle, attacking or defending.
    source: Japan 3
  lhtr.advantage.most_powerful_battleships:
    topic: National advantages
    summary: Japanese battleships attack and defend at 5.
    source: Japan 4
  lhtr.advantage.dug_in_defenders:
    topic: National advantages
    summary: Japanese infantry defend at 3 on islands.
    source: Japan 5
  lhtr.advantage.banzai:
    topic: National advantages
    summary: An attack made with infantry alone (bombardment is allowed) may be declared a banzai attack in the
      combat move. The infantry attack at 2 in the first cycle only and can never withdraw.
    source: Japan 6
  lhtr.advantage.island_bases:
    topic: National advantages
    summary: US aircraft may count an island and its sea zone as one space.
    source: U.S. 1
  lhtr.advantage.chinese_divisions:
    topic: National advantages
    summary: In each of its mobilize phases the US may add 1 free infantry to one of China, Sinkiang or Kwantung
      that it controls, on top of its purchases.
    source: U.S. 2
  lhtr.advantage.marines:
    topic: National advantages
    summary: US infantry attack at 2 in the first cycle of an amphibious assault's land battle. Artillery does not
      raise that to 3.
    source: U.S. 3
  lhtr.advantage.mechanized_infantry:
    topic: National advantages
    summary: US infantry move 2 and can blitz like tanks.
    source: U.S. 4
  lhtr.advantage.fast_carriers:
    topic: National advantages
    summary: US carriers move 3.
    source: U.S. 5
  lhtr.advantage.war_economy:
    topic: National advantages
    summary: 'US ships and aircraft cost 1 IPC less: fighter 9, bomber 14, battleship 23, destroyer 11, carrier
      15, submarine 7, transport 7.'
    source: U.S. 6
  lhtr.ruling.advantage_choice:
    topic: Rulings
    summary: 'No order or secrecy is given for choosing. Our ruling: they are named openly when the game is started,
      0 to 6 for each power, and the numbers may differ.'
    source: Appendix III B
  lhtr.ruling.winter_scope:
    topic: Rulings
    summary: 'Russian Winter names no area. Our ruling: Soviet infantry anywhere. Option: red territories only.'
    source: U.S.S.R. 1
  lhtr.ruling.treaty_trigger:
    topic: Rulings
    summary: '"Attack" is undefined for the treaty. Our ruling: Japan triggers it by any attack, blitz, raid or rocket
      on a Soviet-controlled territory, but not by overflight or sea battle; the USSR forfeits it by any attack
      on Japanese territory or units.'
    source: U.S.S.R. 2
  lhtr.ruling.treaty_placement:
    topic: Rulings
    summary: 'Splitting and timing are not covered. Our ruling: all 4 infantry go in one territory after Japan''s combat
      move, judged by control at that moment; if none qualifies or the USSR declines, the chance is gone.'
    source: U.S.S.R. 2
  lhtr.ruling.mobile_industry_limits:
    topic: Rulings
    summary: 'No destination rule is given. Our ruling: a Soviet-controlled territory that has no complex at that
      moment, and never by sea. Complexes the USSR captured may move too, but not in the turn of capture.'
    source: U.S.S.R. 3
  lhtr.ruling.salvage_timing:
    topic: Rulings
    summary: 'Timing is not given. Our ruling: one tank per battle, added when it ends, including when the attacker
      retreats or both sides are wiped out.'
    source: U.S.S.R. 4
  lhtr.ruling.lend_lease_units:
    topic: Rulings
    summary: 'Consent and unit types are not given. Our ruling: infantry, artillery, tanks and AA guns; either conversion
      may be made without the other; the owner may refuse (who chooses: UK or US).'
    source: U.S.S.R. 5
  lhtr.ruling.railway_path:
    topic: Rulings
    summary: 'It is unclear how much of the move must be on the line. Our ruling: start, middle and end, all Soviet-controlled.'
    source: U.S.S.R. 6
  lhtr.ruling.interdiction_floor:
    topic: Rulings
    summary: 'Submarines may outnumber the income. Our ruling: collection stops at 0; saved cash and the production
      level are untouched.'
    source: Germany 1
  lhtr.ruling.panzerblitz_scope:
    topic: Rulings
    summary: 'The tanks and moves that qualify are unclear. Our ruling: tanks standing in the territory so taken, even
      if they have moved 2 or landed from the sea, may step into any friendly territory but not board a ship.'
    source: Germany 3
  lhtr.ruling.dive_bomber_check:
    topic: Rulings
    summary: 'The moment for checking for defending fighters is not given. Our ruling: the start of the battle, so
      one killed by bombardment still cancels the bonus. Defending bombers do not cancel it.'
    source: Germany 5
  lhtr.ruling.joint_strike_details:
    topic: Rulings
    summary: 'Several interactions are not covered. Our ruling: "start of turn" means the US turn; UK units placed
      this round may take part; the two powers'' ships, decks, artillery support and destroyers work as one force;
      raids share one cap. The US does not move Soviet units.'
    source: U.K. 2
  lhtr.ruling.enigma_details:
    topic: Rulings
    summary: 'Legal moves are not spelt out. Our ruling: land units and aircraft go between territories, and ships
      between sea zones with their cargo and fighters; nothing loads or unloads, no AA fires, and a blitzed territory
      is closed. An Allied-held zone is one with no Axis unit at the turn''s start, and the unit left behind must
      be a UK fighting unit.'
    source: U.K. 3
  lhtr.ruling.mideast_oil_once:
    topic: Rulings
    summary: 'Nothing stops endless hops. Our ruling: once per aircraft a turn, from a territory the UK has controlled
      since the turn began, and only after flying into it.'
    source: U.K. 4
  lhtr.ruling.free_units_timing:
    topic: Rulings
    summary: 'French Resistance and Chinese Divisions do not say when control is needed. Our ruling: at placement,
      so a territory taken this turn qualifies; no complex is needed, and a power without its capital gets neither.'
    source: U.K. 5; U.S. 2
  lhtr.ruling.tokyo_express_combat:
    topic: Rulings
    summary: 'A loaded destroyer''s fighting is not covered. Our ruling: it fights normally, its infantry sinks with
      it, it carries only Japanese infantry, and it counts as an unloading transport for others'' bombardment.'
    source: Japan 1
  lhtr.ruling.kamikaze_clears:
    topic: Rulings
    summary: 'The strike may sink the only defender. Our ruling: that was still a sea battle, so a landing goes ahead
      without bombardment. Cargo sinks with a transport.'
    source: Japan 2
  lhtr.ruling.japanese_battleships:
    topic: Rulings
    summary: 'The two battleship advantages do not mention bombardment or double hits. Our ruling: both night-fighting
      dice can hit, but bombardment rolls one die; Most Powerful Battleships bombard at 5.'
    source: Japan 3-4
  lhtr.ruling.island_list:
    topic: Rulings
    summary: 'Islands are not listed. Our ruling: the 13 territories under Board facts; Japan, United Kingdom, Australia
      and French Madagascar touch several zones and are not islands.'
    source: Islands; Japan 5
  lhtr.ruling.island_bases_scope:
    topic: Rulings
    summary: 'The rule covers all islands, while its example assumes friendly ones. Our ruling: all islands, for movement
      cost only; AA fire and defence are unchanged. Option: friendly islands only.'
    source: U.S. 1
  lhtr.ruling.marines_scope:
    topic: Rulings
    summary: 'It is not said whether the infantry must come by sea. Our ruling: all US infantry in the battle qualify,
      provided someone actually lands.'
    source: U.S. 3
  lhtr.example.island_bases:
    topic: Worked examples
    summary: With Island Bases and both islands friendly, a US fighter flies from Midway to East Indies for 4, by
      SZ 56, 52, 45, 47 and 37. Without it the trip costs 6.
    source: U.S. 1
