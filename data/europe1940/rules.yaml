# The rule index, in our own words. `source` is the place in the rulebook or, for a ruling, what it follows:
# the rules forums, TripleA, or our own reading. `keys` maps the keys that shared code cites to these rules.
keys:
  mobilize.own_economy: europe1940.mobilize.eligible_complex
  mobilize.own_economy_site: europe1940.mobilize.facility
  move.engage: europe1940.move.attack_subs_transports
  game.phases: europe1940.turn.phases
  game.turn_order: europe1940.turn.order
  game.separate_powers: europe1940.multi.no_joint_attack
  purchase.pay: europe1940.purchase.afford
  purchase.held_off_board: europe1940.purchase.held
  ruling.overbuy: europe1940.mobilize.refund
  ruling.bid: europe1940.option.bid
  space.adjacency: europe1940.map.adjacency
  space.neutrals: europe1940.map.impassable
  space.domains: europe1940.unit.domains
  canal.not_same_turn: europe1940.canal.start_of_turn
  unit.complex_inert: europe1940.facility.inert
  move.attacks: europe1940.move.range
  move.allowance: europe1940.move.range
  move.must_stop: europe1940.move.stop_on_hostile
  move.aa_no_combat_move: europe1940.move.aaa
  move.contested_spent: europe1940.move.start_in_hostile_zone
  move.contested_no_load: europe1940.transport.no_hostile_zone
  move.sub_passage: europe1940.move.sub_destroyer_stop
  air.shared_range: europe1940.air.total_range
  air.no_suicide: europe1940.air.landing_proof
  air.reserved_carrier: europe1940.air.landing_proof
  ruling.air_needs_target: europe1940.move.must_end_hostile
  ruling.waiting_fighters: europe1940.air.follow_through
  transport.unload_ends_turn: europe1940.transport.one_offload
  transport.one_territory: europe1940.transport.one_offload
  transport.stops_in_hostile: europe1940.transport.no_hostile_zone
  transport.not_in_hostile: europe1940.transport.no_hostile_zone
  transport.combat_load: europe1940.transport.combat_load_must_land
  transport.retreat_no_unload: europe1940.transport.noncombat
  noncombat.transports: europe1940.transport.noncombat
  noncombat.landing_territory: europe1940.air.land_territory
  noncombat.landing_carrier: europe1940.air.land_carrier
  noncombat.carrier_duty: europe1940.air.save_most
  noncombat.crash: europe1940.air.crash
  capture.aa_stays: europe1940.neutral.friendly_army
  capture.production: europe1940.capture.income
  capture.equipment: europe1940.capture.facilities
  liberate.returns: europe1940.capture.liberate
  liberate.capital_lost: europe1940.capture.caretaker
  capital.freed: europe1940.capital.liberated
  capital.reversion: europe1940.capital.liberated
  carrier.stranded_defenders: europe1940.carrier.defenders_land
  ruling.stranded_landing: europe1940.ruling.stranded_from_where
  combat.where: europe1940.combat.one_at_a_time
  combat.steps: europe1940.combat.round
  combat.hit_roll: europe1940.combat.roll
  combat.attacker_casualties: europe1940.combat.choose_casualties
  combat.defender_casualties: europe1940.combat.choose_casualties
  combat.joint_casualties: europe1940.multi.casualty_dispute
  combat.battleship_two_hits: europe1940.unit.capital_ship
  combat.last_resort: europe1940.transport.chosen_last
  ruling.unassignable_hits: europe1940.combat.max_hits
  sub.opening_fire: europe1940.sub.surprise_strike
  sub.submerged_state: europe1940.sub.submerge
  retreat.when: europe1940.combat.retreat
  retreat.air: europe1940.combat.retreat_air
  amphib.must_land: europe1940.amphib.landing
  raid.declare: europe1940.raid.targets
  mobilize.no_allied_complex: europe1940.mobilize.eligible_complex
  mobilize.limit: europe1940.mobilize.capacity
  mobilize.excess_lost: europe1940.mobilize.refund
  mobilize.land_and_bombers: europe1940.mobilize.land
  mobilize.fighters: europe1940.mobilize.air
  mobilize.new_complex: europe1940.mobilize.facility
  income.collect: europe1940.income.total
rules:
  europe1940.setup.sides:
    topic: Powers, setup and turn order
    summary: There are six powers. Germany and Italy are the Axis; the United Kingdom (UK), France, the Soviet Union
      (USSR) and the United States (US) are the Allies.
    source: Summary of Play
  europe1940.setup.players:
    topic: Powers, setup and turn order
    summary: Two to five people play. One person may run several powers, but only powers of one side, and each of
      them keeps its own money, units and turn.
    source: Setup
  europe1940.setup.france_player:
    topic: Powers, setup and turn order
    summary: France is a full, separate power run by whoever plays the US or the UK. Its units stay French and keep
      fighting after Paris falls; there is no Vichy rule.
    source: The Political Situation, France
  europe1940.setup.income:
    topic: Powers, setup and turn order
    summary: 'Opening income and opening treasury are both: Germany 30, USSR 28, US 35, UK 29, Italy 10, France
      17.'
    source: Setup
  europe1940.setup.units:
    topic: Powers, setup and turn order
    summary: Opening control and units are those of the board data. Nothing caps how many units of a type may exist
      or share a space.
    source: Setup
  europe1940.turn.order:
    topic: Powers, setup and turn order
    summary: A round is one turn each for Germany, USSR, US, UK, Italy and France, in that order.
    source: Order of Play
  europe1940.turn.phases:
    topic: Powers, setup and turn order
    summary: 'A turn runs through six phases in fixed order: Purchase and Repair, Combat Move, Conduct Combat, Noncombat
      Move, Mobilize, Collect Income. An order that belongs to another phase is refused.'
    source: Order of Play
  europe1940.turn.voluntary:
    topic: Powers, setup and turn order
    summary: A power may pass without buying, moving or attacking, but it cannot decline income that it is able
      to collect.
    source: Order of Play
  europe1940.turn.peace_skips_combat:
    topic: Powers, setup and turn order
    summary: A power that is at war with nobody, and declares no war, has no Combat Move or Conduct Combat phase.
    source: Order of Play
  europe1940.turn.no_research:
    topic: Powers, setup and turn order
    summary: Europe 1940 on its own has no research phase and no technologies.
    source: Setup, Research & Development Chart
  europe1940.map.adjacency:
    topic: Spaces
    summary: Units step only between spaces that share a border; touching at a corner is not enough (United Kingdom
      and SZ 111 are not neighbours).
    source: Spaces on the Game Board
  europe1940.map.original_controller:
    topic: Spaces
    summary: A territory's original controller is the power printed on it, with Canada counted as UK. This never
      changes, and territories that start neutral have none.
    source: Territories
  europe1940.map.territory_status:
    topic: Spaces
    summary: To a given power a territory is friendly (held by it or a friendly power), hostile (held by a power
      it is at war with) or neutral (held by nobody, or by an opposing power it is not yet fighting).
    source: Territories
  europe1940.map.sea_status:
    topic: Spaces
    summary: A sea zone is hostile to a power only while it holds a surface warship of a power it is at war with.
      Submarines, transports and ships of powers it is at peace with leave the zone friendly.
    source: Sea Zones
  europe1940.map.impassable:
    topic: Spaces
    summary: No unit, aircraft included, may enter or cross the Sahara or the Pripet Marshes.
    source: Territories
  europe1940.map.caspian:
    topic: Spaces
    summary: The Caspian is an ordinary sea zone bordering Caucasus, Kazakhstan, Turkmenistan, Eastern Persia, Persia
      and Northwest Persia, with no link to any other sea zone.
    source: Sea Zones
  europe1940.map.islands:
    topic: Spaces
    summary: An island (or island group) is one territory whose only neighbours are sea zones. Two islands in one
      zone, such as Sicily and Sardinia, are separate territories with no land link.
    source: Islands
  europe1940.map.control_persists:
    topic: Spaces
    summary: A territory left empty stays with its controller until an enemy captures it.
    source: Phase 2
  europe1940.canal.list:
    topic: Canals and straits
    summary: 'Five passages are gated: Suez (SZ 81-98; Egypt and Trans-Jordan), Panama (SZ 64-89; Central America),
      Turkish Straits (SZ 99-100; Turkey), Gibraltar (SZ 91-92; Gibraltar) and Danish Straits (SZ 112-113; Denmark).
      A passage is not a space and costs no extra movement.'
    source: Canals and Narrow Straits
  europe1940.canal.start_of_turn:
    topic: Canals and straits
    summary: Ships may use a passage if any power of their side held it when the turn began. One captured this turn
      stays shut for the rest of the turn, noncombat moves included.
    source: Canals and Narrow Straits
  europe1940.canal.closed:
    topic: Canals and straits
    summary: A passage is shut to a power's ships while an enemy at war with it, or a neutral territory, controls
      it. The Turkish Straits are therefore shut to all until Turkey is taken.
    source: Canals and Narrow Straits
  europe1940.canal.suez_split:
    topic: Canals and straits
    summary: Suez belongs to a side only when that side holds both Egypt and Trans-Jordan (different allies may
      hold them). With one on each side, no ship passes.
    source: Canals and Narrow Straits
  europe1940.canal.permission:
    topic: Canals and straits
    summary: 'If the controller is not on the mover''s side but is not at war with it, ships pass only with the
      controller''s consent, which can be refused. (who chooses: controlling power)'
    source: Canals and Narrow Straits
  europe1940.canal.gibraltar_subs:
    topic: Canals and straits
    summary: Submarines of every power pass between SZ 91 and SZ 92 whoever holds Gibraltar. They have no such right
      at the other four passages.
    source: Canals and Narrow Straits
  europe1940.canal.air:
    topic: Canals and straits
    summary: Aircraft ignore all five passages, whoever controls them.
    source: Canals and Narrow Straits
  europe1940.canal.land:
    topic: Canals and straits
    summary: Land units walk between Egypt and Trans-Jordan as usual, and Central America and Turkey are each a
      single territory. Crossing the Gibraltar or Danish straits takes a transport.
    source: Canals and Narrow Straits
  europe1940.politics.initial:
    topic: War and peace
    summary: At the start Germany and Italy are each at war with the UK and France. The US and the USSR are at war
      with nobody.
    source: The Political Situation
  europe1940.politics.declare_timing:
    topic: War and peace
    summary: A power declares war on its own turn, as Combat Move opens and before any unit has moved, and only
      on a power of the other side that the political rules let it fight. It need not then attack.
    source: Phase 2, Declaring War
  europe1940.politics.declare_effect:
    topic: War and peace
    summary: War starts at once. The new enemy's territories, and zones holding its surface warships, are hostile
      for the whole of that same Combat Move.
    source: Phase 2, Declaring War
  europe1940.politics.declare_loading:
    topic: War and peace
    summary: In the Combat Move in which it goes to war, a power's transports may load in the zone where they began
      even though the declaration has just made it hostile. They may not load in any other hostile zone.
    source: Phase 2, Declaring War
  europe1940.politics.declared_upon:
    topic: War and peace
    summary: The target of a declaration is immediately at war with the declarer and with nobody else. Any further
      declarations this frees it to make wait for its own turn.
    source: Phase 2, Declaring War
  europe1940.politics.provoked:
    topic: War and peace
    summary: Each declaration is recorded as provoked (it answers another power's direct aggression, or a political
      rule allowed it because of something another power did) or else as unprovoked.
    source: Phase 2, Declaring War
  europe1940.politics.germany:
    topic: War and peace
    summary: Germany may declare war on the US, the USSR or both in any of its turns. War with one changes nothing
      with the other.
    source: The Political Situation, Germany
  europe1940.politics.italy:
    topic: War and peace
    summary: Italy may declare on the US, the USSR or both in any of its turns, independently of each other. Neither
      Axis power is drawn in by the other's declaration.
    source: The Political Situation, Italy
  europe1940.politics.ussr_turn4:
    topic: War and peace
    summary: Unless freed earlier, the USSR may not declare war in its first three turns. From its fourth turn it
      may declare on either or both Axis powers.
    source: The Political Situation, The Soviet Union
  europe1940.politics.ussr_attacked:
    topic: War and peace
    summary: Once either Axis power has declared war on it, the USSR may declare on the other from its next Combat
      Move.
    source: The Political Situation, The Soviet Union
  europe1940.politics.ussr_london:
    topic: War and peace
    summary: If the Axis captures United Kingdom (London), the USSR may declare war from its next turn.
    source: The Political Situation, The Soviet Union
  europe1940.politics.us_triggers:
    topic: War and peace
    summary: The US may not declare war until an Axis power has declared on it, captured London, or captured a territory
      in North America. From its next turn after any of these it may declare on any Axis powers.
    source: The Political Situation, The United States
  europe1940.politics.us_turn3:
    topic: War and peace
    summary: 'As Collect Income opens on its third turn, the US may declare on any Axis powers it is not yet fighting.
      This is the one declaration made outside Combat Move, and it counts for that turn''s objectives. (who chooses:
      US)'
    source: The Political Situation, The United States
  europe1940.politics.us_fleet_limit:
    topic: War and peace
    summary: While the US is neutral, its ships may finish a move only in zones that border a US territory (at the
      start SZ 64, 89, 101 and 121). Passing through other zones is allowed.
    source: The Political Situation, The United States
  europe1940.politics.us_patrol:
    topic: War and peace
    summary: Neutral US warships, submarines included, may also finish in SZ 102; US transports may not.
    source: The Political Situation, The United States
  europe1940.peace.ships_ignore:
    topic: War and peace
    summary: Ships of powers not at war with each other may share a zone and never block each other's movement or
      loading.
    source: Phase 2, Powers Not at War with One Another
  europe1940.peace.no_attack:
    topic: War and peace
    summary: A power may not attack a territory that is controlled by a power it is at peace with, nor one that
      contains any unit of such a power, even if an enemy controls it.
    source: Phase 2, Powers Not at War with One Another
  europe1940.peace.mixed_sea_zone:
    topic: War and peace
    summary: A sea zone holding both enemy units and units of a power at peace with the attacker may be attacked.
      The latter neither fire, take hits nor affect submarines, and no new war results.
    source: Phase 2, Powers Not at War with One Another
  europe1940.peace.neutral_no_neutrals:
    topic: War and peace
    summary: A neutral power's land and air units may not enter or cross any neutral territory, including those that
      favour its side. A power is neutral while at war with nobody; in Global, the Soviet Union is judged map by map.
    source: Phase 2, Powers Not at War with One Another
  europe1940.peace.neutral_stays_home:
    topic: War and peace
    summary: A neutral power's units may not enter or overfly another power's territory, board its transports or
      carriers, or use its naval bases for range or repair.
    source: Phase 2, Powers Not at War with One Another
  europe1940.peace.neutral_keeps_out:
    topic: War and peace
    summary: No other power, future allies included, may enter or overfly a neutral power's territories, board its
      ships or use its naval bases.
    source: Phase 2, Powers Not at War with One Another
  europe1940.neutral.kinds:
    topic: Neutral territories
    summary: Each neutral territory is pro-Allies, pro-Axis or strict. One that leans to a side is a friendly neutral
      for that side and an unfriendly neutral for the other.
    source: Neutral Territories
  europe1940.neutral.separate:
    topic: Neutral territories
    summary: 'Neutrals are attacked without a declaration, and each stands alone: invading Northwest Persia does
      nothing to Persia.'
    source: Neutral Territories
  europe1940.neutral.army:
    topic: Neutral territories
    summary: A neutral's standing army is the number of infantry printed on it (possibly none). It appears, free,
      the first time the territory is invaded or claimed.
    source: Neutral Territories
  europe1940.neutral.friendly_no_attack:
    topic: Neutral territories
    summary: A friendly neutral cannot be attacked, and cannot be entered or crossed during Combat Move.
    source: Friendly Neutrals; Phase 2
  europe1940.neutral.friendly_no_overflight:
    topic: Neutral territories
    summary: Aircraft may neither fly over nor land in a friendly neutral.
    source: Friendly Neutrals; Phase 4
  europe1940.neutral.friendly_claim:
    topic: Neutral territories
    summary: The first power at war to move infantry, artillery, mechanized infantry or a tank into a friendly neutral
      in Noncombat Move takes control of it and its income. AAA cannot claim it.
    source: Friendly Neutrals; Land Units
  europe1940.neutral.friendly_stop:
    topic: Neutral territories
    summary: A land unit that enters a friendly neutral stops there even with movement left.
    source: Friendly Neutrals
  europe1940.neutral.friendly_army:
    topic: Neutral territories
    summary: On a claim, the standing army becomes the claimant's infantry. These cannot move until that power's
      next turn.
    source: Friendly Neutrals
  europe1940.neutral.unfriendly_attack:
    topic: Neutral territories
    summary: An unfriendly neutral can be entered only as a combat move, and is taken only when its whole army is
      dead and an attacking land unit survives. The captor gains control and its income.
    source: Unfriendly Neutrals
  europe1940.neutral.unfriendly_no_overflight:
    topic: Neutral territories
    summary: Aircraft may enter an unfriendly or strict neutral only to attack it, never to pass over it.
    source: Unfriendly Neutrals
  europe1940.neutral.joins_enemy:
    topic: Neutral territories
    summary: 'A neutral that is attacked stops being neutral at once and sides with the attacker''s opponents. A
      power of that side handles its army in the battle, but the infantry do not become that power''s. (who chooses:
      defending side)'
    source: Unfriendly Neutrals
  europe1940.neutral.failed_attack:
    topic: Neutral territories
    summary: If the attack does not capture it, the territory stays without a controller and pays nobody. Its surviving
      infantry stay put and losses are not restored.
    source: Unfriendly Neutrals
  europe1940.neutral.claim_after_failure:
    topic: Neutral territories
    summary: A neutral that beat off an attack can be claimed by the side that it joined, with whatever infantry
      survive, as a friendly neutral is.
    source: Unfriendly Neutrals
  europe1940.neutral.strict:
    topic: Neutral territories
    summary: A strict neutral counts as an unfriendly neutral for both sides, so it can be gained only by invasion.
    source: Strict Neutrals
  europe1940.neutral.strict_flip:
    topic: Neutral territories
    summary: Any attack on a strict neutral, won or lost, immediately makes every other strict neutral lean to the
      attacker's opponents, for all purposes.
    source: Strict Neutrals
  europe1940.neutral.after_control:
    topic: Neutral territories
    summary: 'Once a power controls a former neutral it is an ordinary territory with no original controller: whoever
      takes it keeps it (it is never liberated), and it can never hold a major complex.'
    source: Strict Neutrals
  europe1940.unit.stats:
    topic: Units
    summary: Every unit has the kind, cost, attack, defense, move and hits in the unit_types table.
    source: Unit Profiles
  europe1940.unit.domains:
    topic: Units
    summary: Land units fight only in territories and ships only in sea zones, and ships never enter a territory.
      Aircraft attack in both, but defend at sea only from a carrier or by scrambling.
    source: Unit Profiles
  europe1940.unit.artillery_support:
    topic: Units
    summary: Each attacking artillery lifts one attacking infantry or mechanized infantry from 1 to 2. There is
      no such support on defense.
    source: Artillery
  europe1940.unit.tactical_support:
    topic: Units
    summary: An attacking tactical bomber hits on 4 instead of 3 when paired with an attacking fighter or tank,
      one partner for each bomber. It always defends at 3.
    source: Tactical Bombers
  europe1940.unit.one_pairing:
    topic: Units
    summary: 'A unit is in only one pair at any moment, but may pair differently later in the turn: a mechanized
      infantry can blitz with a tank and then be supported by artillery while that tank boosts a tactical bomber.'
    source: Combined Arms
  europe1940.unit.capital_ship:
    topic: Units
    summary: A first hit on a battleship or carrier, a surprise strike included, only damages it; a second sinks
      it. Damage lasts through later battles and turns until repaired.
    source: Battleships; Aircraft Carriers
  europe1940.purchase.afford:
    topic: Purchase and repair
    summary: A power may order any number of any units, paying from its treasury, and cannot spend more than it
      has. What it does not spend carries over.
    source: Phase 1
  europe1940.purchase.held:
    topic: Purchase and repair
    summary: Bought units wait off the board and can do nothing until Mobilize.
    source: Phase 1
  europe1940.purchase.repair_facility:
    topic: Purchase and repair
    summary: While buying, and from the same money, a power may remove any amount of damage from its own facilities at
      1 IPC a point. The repair counts for the rest of this turn.
    source: Phase 1
  europe1940.purchase.repair_ship:
    topic: Purchase and repair
    summary: The moving power's damaged battleships and carriers are repaired free if their zone borders an operative
      naval base of its own or of a friendly power, including one repaired in this phase. Ships are repaired at
      no other time.
    source: Phase 1; Naval Bases
  europe1940.purchase.upgrade:
    topic: Purchase and repair
    summary: For 20 IPCs a minor complex becomes a major one, if it stands in a territory worth 3 or more that is
      originally the buyer's and that it has held since the turn began.
    source: Industrial Complexes
  europe1940.purchase.upgrade_damaged:
    topic: Purchase and repair
    summary: A damaged minor complex can be upgraded only if all its damage is paid off with the same purchase.
    source: Industrial Complexes
  europe1940.move.range:
    topic: Combat move
    summary: A unit moves through adjacent spaces up to its move value. Any number of units may attack any number
      of spaces, arriving from different directions.
    source: Phase 2
  europe1940.move.must_end_hostile:
    topic: Combat move
    summary: A combat move must finish in a hostile space (occupied or not) or in a neutral under attack. The only
      other endings allowed are after a blitz, escaping combat, joining an amphibious assault, and attacking submarines
      or transports.
    source: Phase 2
  europe1940.move.stop_on_hostile:
    topic: Combat move
    summary: Land units stop in the first hostile territory they enter unless blitzing, and ships other than submarines
      stop in the first hostile sea zone. Friendly spaces may be crossed on the way.
    source: Phase 2
  europe1940.move.simultaneous:
    topic: Combat move
    summary: All combat moves are complete before any battle. No unit fights and then makes another combat move
      (apart from troops landing after a sea battle), and no battle is reinforced.
    source: Phase 2
  europe1940.move.blitz:
    topic: Combat move
    summary: A tank may pass through a hostile territory with nothing in it, taking control as it goes, and finish
      its second step in a hostile or friendly territory, even the one it left. Both steps are made in Combat Move.
    source: Phase 2, Tanks, Mechanized Infantry, and Blitzing
  europe1940.move.blitz_blocked:
    topic: Combat move
    summary: Any enemy unit in the first territory, even a lone AAA, complex, air base or naval base, ends the move
      there.
    source: Phase 2, Tanks, Mechanized Infantry, and Blitzing
  europe1940.move.blitz_mech:
    topic: Combat move
    summary: Each blitzing tank may take one mechanized infantry along, and the two must take the same route. Without
      a tank, mechanized infantry stops in the first hostile territory.
    source: Mechanized Infantry
  europe1940.move.aaa:
    topic: Combat move
    summary: AAA never attacks and does not move or load in Combat Move. One loaded in an earlier turn may ride
      along on its transport, but is not landed in an assault.
    source: AAA
  europe1940.move.ignore_subs_transports:
    topic: Combat move
    summary: Enemy submarines and transports block neither movement nor loading and offloading (but see europe1940.amphib.sub_escort).
    source: Phase 2
  europe1940.move.attack_subs_transports:
    topic: Combat move
    summary: In a zone whose only enemies are submarines and transports, the mover attacks all of them or none,
      with ships or aircraft that arrive or were already there. Units that attack stop there; others may sail on.
    source: Phase 2
  europe1940.move.sub_passage:
    topic: Combat move
    summary: A submarine may pass through a hostile zone that has no enemy destroyer. If it finishes its combat
      move in a hostile zone, there is a battle.
    source: Phase 2, Submarines
  europe1940.move.sub_destroyer_stop:
    topic: Combat move
    summary: A submarine that enters a zone with an enemy destroyer stops there, and in Combat Move must fight.
    source: Phase 2, Submarines; Destroyers
  europe1940.move.start_in_hostile_zone:
    topic: Combat move
    summary: 'Ships that begin the turn in a hostile zone must do one of four things: stay and fight; leave and
      fight elsewhere; leave, load and come back to fight; or leave without fighting. Whichever they do, they cannot
      move in Noncombat Move. Aircraft on their carriers may leave without fighting too.'
    source: Phase 2, Sea Units Starting in Hostile Sea Zones
  europe1940.move.escape_scramble:
    topic: Combat move
    summary: Ships and their aircraft may also use their combat move just to leave a zone into which the defender
      could scramble against an amphibious assault.
    source: Phase 2
  europe1940.move.attack_needs_firepower:
    topic: Combat move
    summary: Carriers and transports may join a sea attack and take hits, but only together with at least one unit
      that has an attack value. Transports alone may still land troops from a friendly zone with no enemy submarine.
    source: Phase 2, Aircraft Carriers; Transports
  europe1940.move.sharing:
    topic: Combat move
    summary: 'Powers of one side may share territories, carriers and transports only if both are at war and both
      agree. Sea zones can be shared whatever their status. (who chooses: host power)'
    source: Phase 2
  europe1940.air.counting:
    topic: Aircraft
    summary: Every border crossed costs one movement point, so an island and its sea zone count separately. A carrier's
      aircraft start in its zone and pay nothing for that zone.
    source: Air Units
  europe1940.air.total_range:
    topic: Aircraft
    summary: An aircraft's move value covers Combat Move and Noncombat Move together.
    source: Phase 2, Air Units
  europe1940.air.overflight:
    topic: Aircraft
    summary: Aircraft cross hostile territories and sea zones freely in both movement phases, and AAA does not fire
      at aircraft that only pass over.
    source: Air Units
  europe1940.air.landing_proof:
    topic: Aircraft
    summary: A set of combat moves is legal only if some way exists for all the attacking aircraft to land this
      turn together. The proof may assume that every attacking die hits and every defending die misses.
    source: Air Units
  europe1940.air.landing_by_carrier:
    topic: Aircraft
    summary: A fighter or tactical bomber may spend all its range reaching a sea battle if a carrier space could
      be there by the end of Mobilize, through a combat move, a noncombat move or a newly bought carrier.
    source: Phase 2, Air Units; Air Units
  europe1940.air.no_planned_retreat:
    topic: Aircraft
    summary: The landing proof may not rely on a carrier retreating from a battle.
    source: Air Units
  europe1940.air.no_guarantee_in_battle:
    topic: Aircraft
    summary: 'Once battles begin, the attacker may retreat a carrier or assign hits to it even if that strands aircraft.
      (who chooses: attacker)'
    source: Air Units
  europe1940.air.follow_through:
    topic: Aircraft
    summary: A carrier move or placement that an aircraft relied on must be carried out, unless that aircraft died
      or landed elsewhere, or a battle failed to open the carrier's route.
    source: Air Units
  europe1940.air.save_most:
    topic: Aircraft
    summary: In Noncombat Move and Mobilize the power must give a landing place to as many aircraft as it can, moving,
      holding or placing carriers as needed. It may not fly an aircraft to where it cannot land.
    source: Air Units; Phase 4
  europe1940.air.land_territory:
    topic: Aircraft
    summary: Aircraft land only in territories that were friendly when the turn began, so not in one captured, liberated
      or claimed this turn.
    source: Phase 4
  europe1940.air.land_carrier:
    topic: Aircraft
    summary: A fighter or tactical bomber may land on an undamaged own or friendly carrier with a free space, provided
      both finish in the same zone, in whichever phase the carrier got there. Strategic bombers never do.
    source: Phase 4; Aircraft Carriers
  europe1940.air.land_new_carrier:
    topic: Aircraft
    summary: A fighter or tactical bomber may finish in a zone, even a hostile one, next to a usable complex of
      its power, if a carrier bought this turn is then placed there for it.
    source: Phase 4
  europe1940.air.crash:
    topic: Aircraft
    summary: An aircraft with no legal landing place when Noncombat Move ends is destroyed.
    source: Phase 4
  europe1940.carrier.capacity:
    topic: Carriers
    summary: A carrier holds two aircraft, fighters or tactical bombers in any mix, belonging to its own or a friendly
      power.
    source: Aircraft Carriers
  europe1940.carrier.launch_first:
    topic: Carriers
    summary: On their owner's turn, aircraft take off before the carrier moves and count range from its starting
      zone; it never carries them. They may stay behind when it attacks and fly in Noncombat Move.
    source: Phase 2, Aircraft Carriers
  europe1940.carrier.guest_cargo:
    topic: Carriers
    summary: On the carrier owner's turn an ally's aircraft are cargo. They travel with the ship, neither fire nor
      take hits, and sink with it.
    source: Phase 2, Aircraft Carriers
  europe1940.carrier.guest_launch:
    topic: Carriers
    summary: On their own turn guest aircraft fly from the ally's carrier as usual, while that carrier stays where
      it is.
    source: Multinational Forces
  europe1940.carrier.defend_aloft:
    topic: Carriers
    summary: When an undamaged carrier is attacked, all its aircraft, guests included, defend as ordinary units,
      even against submarines they cannot hit. They do not go down with it.
    source: Aircraft Carriers
  europe1940.carrier.damaged_no_flights:
    topic: Carriers
    summary: Nothing takes off from or lands on a damaged carrier. Aircraft that meant to land there must find another
      place.
    source: Aircraft Carriers
  europe1940.carrier.trapped_guests:
    topic: Carriers
    summary: Guest aircraft that were cargo when the carrier was damaged cannot leave, attack or defend until it
      is repaired, and are lost if it sinks.
    source: Aircraft Carriers
  europe1940.carrier.defenders_land:
    topic: Carriers
    summary: 'Defending aircraft return to their own carrier if it is undamaged. Otherwise each takes a free space
      on a friendly carrier in that zone, or flies one space to a friendly territory or carrier, or is destroyed.
      (who chooses: aircraft''s owner)'
    source: Aircraft Carriers
  europe1940.transport.capacity:
    topic: Transports
    summary: A transport holds one land unit of any type plus one infantry. Facilities and aircraft cannot be carried.
    source: Transports
  europe1940.transport.load_en_route:
    topic: Transports
    summary: A transport may load in any friendly zone of its route, before, between or after its steps, and from
      different territories.
    source: Transports
  europe1940.transport.no_hostile_zone:
    topic: Transports
    summary: Nothing is loaded or offloaded in a hostile zone. A transport that sails into one stops and is part
      of the sea battle.
    source: Transports; Phase 2, Transports
  europe1940.transport.whole_move:
    topic: Transports
    summary: 'Boarding, landing or both use up a land unit''s entire move: it may not walk before boarding or after
      landing.'
    source: Transports
  europe1940.transport.one_offload:
    topic: Transports
    summary: In a turn a transport offloads into only one territory, never onto another transport, and afterwards
      cannot move, load or offload again.
    source: Transports
  europe1940.transport.bridging:
    topic: Transports
    summary: A transport may load and offload without leaving its friendly zone, within the same capacity and one-territory
      limits.
    source: Transports
  europe1940.transport.combat_load_must_land:
    topic: Transports
    summary: Every unit loaded in Combat Move must be landed in that turn's amphibious assault, unless the transport
      retreats from the sea battle.
    source: Phase 2, Transports; Transports
  europe1940.transport.earlier_cargo:
    topic: Transports
    summary: In an assault the owner may land any, all or none of its own units that were already aboard when the
      turn began.
    source: Transports
  europe1940.transport.stay_aboard:
    topic: Transports
    summary: Cargo may end the turn at sea only if it was loaded in an earlier turn, in Noncombat Move, or for an
      assault from which the transport retreated.
    source: Transports
  europe1940.transport.noncombat:
    topic: Transports
    summary: In Noncombat Move a transport may move, load, and land any part of its cargo in one friendly territory,
      but only if it did not load, move, offload or fight earlier in the turn. A transport that retreated lands
      nothing.
    source: Phase 4; Transports
  europe1940.transport.cargo_inert:
    topic: Transports
    summary: Cargo neither fires nor takes hits at sea, and is destroyed with the particular transport that carries
      it.
    source: Transports
  europe1940.transport.allied:
    topic: Transports
    summary: To use an ally's transport (both powers at war), troops board on their own turn, ride on the ally's
      turn and land, peacefully or in an assault, on a later turn of their own. They cannot board and land in one
      turn even if the ship stays still.
    source: Multinational Forces; Transports
  europe1940.facility.inert:
    topic: Facilities
    summary: Facilities never move, attack, defend or absorb hits in a battle, and are never destroyed. Only raids
      damage them.
    source: Industrial Complexes and Bases
  europe1940.facility.inoperative:
    topic: Facilities
    summary: An air or naval base with 3 or more damage gives no benefit at all; with 2 or less it works fully.
    source: Air Bases; Naval Bases
  europe1940.facility.air_range:
    topic: Facilities
    summary: Aircraft taking off from a friendly territory with an operative air base get 1 extra movement point
      for the turn (5 for fighters and tactical bombers, 7 for strategic bombers). Aircraft on carriers beside it
      do not.
    source: Air Bases
  europe1940.facility.naval_range:
    topic: Facilities
    summary: Ships that start in any zone bordering an operative own or friendly naval base may move 3 instead of
      2, in either movement phase.
    source: Naval Bases
  europe1940.scramble.timing:
    topic: Scrambling
    summary: 'Scrambles are declared after all combat moves, assaults and aircraft assignments are final and before
      any battle. The attacker cannot change anything in reply. (who chooses: defender)'
    source: Phase 2, Scramble
  europe1940.scramble.who:
    topic: Scrambling
    summary: From each island or coastal territory with an operative air base, up to 3 fighters and tactical bombers
      in total may fly to adjacent sea zones. Strategic bombers may not.
    source: Phase 2, Scramble
  europe1940.scramble.when:
    topic: Scrambling
    summary: A scramble needs either friendly units under attack in the zone, or an amphibious assault launched
      from it. The assault may be aimed at another territory, and no defending ship need be present.
    source: Phase 2, Scramble
  europe1940.scramble.per_base:
    topic: Scrambling
    summary: 'The limit is 3 for each territory: two bases beside one zone may send 6, and one base beside several
      zones divides its 3 as it likes. (who chooses: defender)'
    source: Phase 2, Scramble
  europe1940.scramble.fight:
    topic: Scrambling
    summary: Scrambled aircraft are ordinary defenders of that zone and cannot retreat. They fight nowhere else
      that turn, not even in their home territory.
    source: Phase 2, Scramble
  europe1940.scramble.return:
    topic: Scrambling
    summary: 'Survivors go back to the territory they came from. If it was captured, each flies one space to a friendly
      territory or carrier, or is lost. (who chooses: aircraft''s owner)'
    source: Phase 2, Scramble
  europe1940.combat.order:
    topic: Order of combat, and bombing raids
    summary: All raids are resolved first, then all amphibious assaults, then all other battles.
    source: Phase 3
  europe1940.combat.one_at_a_time:
    topic: Order of combat, and bombing raids
    summary: 'The attacker picks the order of battles, and each is finished before the next begins. (who chooses: attacker)'
    source: General Combat
  europe1940.raid.targets:
    topic: Order of combat, and bombing raids
    summary: Strategic bombers may raid enemy complexes, air bases and naval bases; tactical bombers only the two
      kinds of base. Both types may hit the same base together.
    source: Strategic and Tactical Bombing Raids
  europe1940.raid.exclusive:
    topic: Order of combat, and bombing raids
    summary: A bomber either raids or fights that turn, never both, and a raider flies home in Noncombat Move.
    source: Strategic and Tactical Bombing Raids
  europe1940.raid.escorts:
    topic: Order of combat, and bombing raids
    summary: Fighters (never tactical bombers) in range may be sent as escorts, from any territory or carrier. An
      escort fights in no other battle that turn, even if nobody intercepts.
    source: Strategic and Tactical Bombing Raids
  europe1940.raid.interceptors:
    topic: Order of combat, and bombing raids
    summary: 'Between Combat Move and the first battle, each owner of fighters in a raided territory may commit
      any number as interceptors; no air base is needed. They then take no part in any other battle, including one
      for that territory. (who chooses: defender)'
    source: Strategic and Tactical Bombing Raids
  europe1940.raid.air_battle:
    topic: Order of combat, and bombing raids
    summary: 'If anyone intercepts, the territory has one air battle of one round, however many facilities are targeted.
      Each raiding bomber, escort and interceptor rolls a die and hits on 1, and each side picks its own losses.
      (who chooses: both sides)'
    source: Strategic and Tactical Bombing Raids
  europe1940.raid.escorts_withdraw:
    topic: Order of combat, and bombing raids
    summary: After the air battle, escorts do nothing more. They face no antiaircraft fire and wait in the territory
      for Noncombat Move.
    source: Strategic and Tactical Bombing Raids
  europe1940.raid.assign_targets:
    topic: Order of combat, and bombing raids
    summary: 'Surviving bombers are divided among the territory''s facilities after the air battle and before antiaircraft
      fire. (who chooses: attacker)'
    source: Strategic and Tactical Bombing Raids
  europe1940.raid.facility_fire:
    topic: Order of combat, and bombing raids
    summary: 'Each facility rolls one die for every bomber assigned to it, with no upper limit, and each 1 removes
      one of those bombers before it bombs. AAA units do not fire at raids. (who chooses: attacker picks the losses)'
    source: Strategic and Tactical Bombing Raids
  europe1940.raid.damage:
    topic: Order of combat, and bombing raids
    summary: Each surviving bomber adds one die of damage to its target, plus 2 for a strategic bomber. No IPCs
      change hands.
    source: Strategic and Tactical Bombing Raids
  europe1940.raid.damage_cap:
    topic: Order of combat, and bombing raids
    summary: Damage never goes above 20 on a major complex or 6 on a minor complex or base; any excess is dropped.
    source: Strategic and Tactical Bombing Raids
  europe1940.raid.interceptors_land:
    topic: Order of combat, and bombing raids
    summary: 'Surviving interceptors stay in their territory. If it is captured that turn, each flies one space
      to a friendly territory or carrier, or is lost. (who chooses: aircraft''s owner)'
    source: Strategic and Tactical Bombing Raids
  europe1940.amphib.declare:
    topic: Amphibious assaults
    summary: An assault, alone or together with overland attackers, must be announced in Combat Move, and is the
      only way to land troops in a hostile territory. Moving its transports and supporting ships is a combat move
      even in an empty zone.
    source: Phase 2, Amphibious Assaults
  europe1940.amphib.zone_must_clear:
    topic: Amphibious assaults
    summary: The assaulting transport must finish in a zone that borders the target and is either friendly or one
      that the attacker's units there could clear in a sea battle.
    source: Phase 2, Transports
  europe1940.amphib.cover:
    topic: Amphibious assaults
    summary: Ships and aircraft may finish a combat move in a friendly assault zone to guard against a possible
      scramble.
    source: Phase 2, Amphibious Assaults
  europe1940.amphib.air_split:
    topic: Amphibious assaults
    summary: Each attacking aircraft is committed in Combat Move to the sea zone or to the territory, and fights
      only there. Defending aircraft in the territory join the sea battle only by scrambling.
    source: Amphibious Assaults, Air Units
  europe1940.amphib.sub_escort:
    topic: Amphibious assaults
    summary: Troops cannot land for an assault from a zone with an ignored enemy submarine unless the attacker has
      a warship of its own there when Combat Move ends. Any warship will do; aircraft and allies' ships will not.
    source: Phase 2, Transports
  europe1940.amphib.sea_battle:
    topic: Amphibious assaults
    summary: 'A sea battle comes first if the zone has defending surface warships or scrambled aircraft. Against
      only submarines and transports the attacker chooses whether to have one. (who chooses: attacker)'
    source: Amphibious Assaults, Step 1
  europe1940.amphib.all_ships_fight:
    topic: Amphibious assaults
    summary: If there is a sea battle, all the attacker's and the defenders' ships in the zone are in it, including
      submarines and transports that the attacker had meant to ignore.
    source: Amphibious Assaults, Step 1
  europe1940.amphib.bombard:
    topic: Amphibious assaults
    summary: 'Before the land battle, battleships and cruisers in the landing zone may each fire once at the territory,
      hitting on 4 and 3 respectively. (who chooses: attacker picks the ships)'
    source: Amphibious Assaults, Step 2
  europe1940.amphib.bombard_cancelled:
    topic: Amphibious assaults
    summary: Any combat in the zone rules out bombardment from it, even one against a single scrambled aircraft,
      a submarine or defenseless transports.
    source: Amphibious Assaults, Step 2
  europe1940.amphib.bombard_limit:
    topic: Amphibious assaults
    summary: 'No more ships may bombard a territory than there are units landing in it from the sea. Each ship supports
      one assault, and ships may be divided among assaults made from their zone. (who chooses: attacker)'
    source: Amphibious Assaults, Step 2
  europe1940.amphib.bombard_casualties:
    topic: Amphibious assaults
    summary: 'Units hit by bombardment still fire in the first round of the land battle and are then removed. (who chooses:
      defender picks them)'
    source: Amphibious Assaults, Step 2
  europe1940.amphib.landing:
    topic: Amphibious assaults
    summary: Troops land if there was no sea battle, or if it left no defenders other than transports and submerged
      submarines.
    source: Amphibious Assaults, Step 3
  europe1940.amphib.failed_landing:
    topic: Amphibious assaults
    summary: If no troops get ashore, the overland units and aircraft sent against the territory must still fight
      one round before they may retreat. If there are none, the assault simply ends.
    source: Amphibious Assaults, Step 3
  europe1940.amphib.seaborne_no_retreat:
    topic: Amphibious assaults
    summary: 'Units that came by sea never retreat from the land battle, so the attacker says whether each loss
      is a seaborne or an overland unit. (who chooses: attacker)'
    source: Amphibious Assaults, Step 3
  europe1940.amphib.partial_retreat:
    topic: Amphibious assaults
    summary: 'After any round, all overland units and all aircraft may withdraw at once, the land units to one territory
      that an overland attacker came from. The seaborne units fight on. (who chooses: attacker)'
    source: Amphibious Assaults, Step 3
  europe1940.combat.unopposed:
    topic: General combat
    summary: A hostile territory that is empty, or has only facilities and AAA, is taken by land units without dice,
      and the AAA is destroyed.
    source: General Combat; AAA
  europe1940.combat.aaa_dice:
    topic: General combat
    summary: Once, just before round one, defending AAA rolls as many dice as the smaller of 3 for each AAA unit
      and the number of attacking aircraft.
    source: AAA
  europe1940.combat.aaa_hits:
    topic: General combat
    summary: 'Each 1 destroys an attacking aircraft, which never gets to fire. (who chooses: attacker picks which)'
    source: AAA
  europe1940.combat.aaa_casualty:
    topic: General combat
    summary: AAA rolls nothing in normal rounds, but may be chosen as a casualty like any other unit.
    source: AAA
  europe1940.combat.round:
    topic: General combat
    summary: 'Each round goes: submarine step (at sea), attacker fires, defender fires, defender''s losses are removed,
      end or retreat check. There is no limit on rounds.'
    source: General Combat
  europe1940.combat.roll:
    topic: General combat
    summary: Every unit with a combat value rolls one six-sided die a round, and hits on that value or less.
    source: General Combat, Steps 3 and 4
  europe1940.combat.choose_casualties:
    topic: General combat
    summary: 'A side assigns hits to its own units only after all the opposing dice of that step have been rolled.
      (who chooses: the side hit)'
    source: General Combat, Steps 3 and 4
  europe1940.combat.return_fire:
    topic: General combat
    summary: Defenders chosen as casualties of the attacker's normal fire still shoot in that round.
    source: General Combat, Step 4
  europe1940.combat.max_hits:
    topic: General combat
    summary: Hits must be assigned so that as many as possible take effect. An assignment that wastes a submarine's
      or an aircraft's hit when another would not is refused.
    source: General Combat, Steps 3 and 4
  europe1940.combat.reevaluate:
    topic: General combat
    summary: Support pairs and the presence of destroyers are worked out afresh for each round. A loss changes them
      only from the next round.
    source: General Combat, Step 5
  europe1940.combat.end:
    topic: General combat
    summary: The battle is over as soon as one side, or both, has nothing left that can fire or retreat. This is
      checked before the attacker is offered a retreat.
    source: General Combat, Step 6
  europe1940.combat.retreat:
    topic: General combat
    summary: 'At the end of a round the attacker may break off with its whole force; the defender never may. (who chooses:
      attacker)'
    source: General Combat, Step 6
  europe1940.combat.retreat_where:
    topic: General combat
    summary: 'Retreating land or sea units all go to one adjacent friendly space from which at least one attacking
      land or sea unit (alive or since lost) entered the battle. A sea zone must also have been friendly when the
      turn began. (who chooses: attacker)'
    source: General Combat, Step 6
  europe1940.combat.retreat_air:
    topic: General combat
    summary: Retreating aircraft stay over the battle space and fly out in Noncombat Move on the range they have
      left.
    source: General Combat, Step 6
  europe1940.sub.submerge:
    topic: Submarines, destroyers and transports in battle
    summary: 'At the start of each round, if no enemy destroyer is in the battle, any or all of a side''s submarines
      may submerge. They leave the battle for good and stay in the zone, even if their side later retreats. (who chooses:
      each owner)'
    source: General Combat, Step 2
  europe1940.sub.decide_first:
    topic: Submarines, destroyers and transports in battle
    summary: The attacker and then the defender choose between striking and submerging before any die of the round
      is rolled.
    source: General Combat, Step 2
  europe1940.sub.surprise_strike:
    topic: Submarines, destroyers and transports in battle
    summary: In every round with no enemy destroyer in the battle, submarines fire ahead of everything else (attacking
      at 2, defending at 1) and not again that round. Ships they sink do not fire in the normal steps.
    source: General Combat, Step 2
  europe1940.sub.strikes_simultaneous:
    topic: Submarines, destroyers and transports in battle
    summary: If both sides strike, a defending submarine hit by the attacker's strike still makes its own before
      losses are removed.
    source: General Combat, Step 2
  europe1940.sub.destroyer_cancels:
    topic: Submarines, destroyers and transports in battle
    summary: One destroyer in the battle stops all enemy submarines from striking first or submerging; they fire
      with the rest of their side.
    source: Destroyers
  europe1940.sub.cannot_hit_air:
    topic: Submarines, destroyers and transports in battle
    summary: A submarine's hit can never be put on an aircraft.
    source: Submarines
  europe1940.sub.air_needs_destroyer:
    topic: Submarines, destroyers and transports in battle
    summary: An aircraft's hit can be put on a submarine only if a destroyer of the aircraft's side is in the battle.
    source: Submarines
  europe1940.transport.chosen_last:
    topic: Submarines, destroyers and transports in battle
    summary: A hit goes on a transport only when no other unit can legally take it. Aircraft without a destroyer
      thus hit transports while submarines are still afloat.
    source: Transports
  europe1940.transport.defenseless:
    topic: Submarines, destroyers and transports in battle
    summary: Defending transports are all destroyed, with their cargo and without dice, when the attacker can hit
      them and no remaining defender and attacker can hit each other. This counts as a battle for the ships that
      do it.
    source: Defenseless Transports
  europe1940.transport.lone_destroyed:
    topic: Submarines, destroyers and transports in battle
    summary: Aircraft or ships with an attack value that finish a combat move among enemy transports and nothing
      else destroy them all without dice, unless they are ignoring them to support a landing. Ships that do so have
      fought, so they neither bombard nor move again.
    source: Transports
  europe1940.transport.attacking_alone:
    topic: Submarines, destroyers and transports in battle
    summary: 'Attacking transports left without protection may retreat. If they have nowhere to go they are destroyed
      like defenseless ones. (who chooses: attacker)'
    source: Defenseless Transports
  europe1940.transport.standoff:
    topic: Submarines, destroyers and transports in battle
    summary: 'When each side has only transports left, none is destroyed, and the attacker''s may stay or, if able,
      retreat. (who chooses: attacker)'
    source: General Combat, Step 6
  europe1940.multi.no_joint_attack:
    topic: Several powers in one space
    summary: Only the moving power's units attack. Its allies' units in the zone do not fire or take hits, and their
      destroyers have no effect on defending submarines.
    source: Multinational Forces
  europe1940.multi.joint_defense:
    topic: Several powers in one space
    summary: All units in an attacked space whose powers are at war with the attacker defend as one force.
    source: Multinational Forces
  europe1940.multi.casualty_dispute:
    topic: Several powers in one space
    summary: 'Defenders run by different players agree on their losses; if they cannot, the attacker chooses. (who chooses:
      defenders, failing that attacker)'
    source: Multinational Forces
  europe1940.capture.land_unit:
    topic: Capture, liberation and capitals
    summary: The attacker takes a territory only by winning with at least one infantry, artillery, mechanized infantry
      or tank alive. If only aircraft survive, or both sides are wiped out, control does not change.
    source: General Combat, Step 7
  europe1940.capture.income:
    topic: Capture, liberation and capitals
    summary: On a change of control the territory's value moves at once from the old controller's income to the
      new one's.
    source: General Combat, Step 7
  europe1940.capture.facilities:
    topic: Capture, liberation and capitals
    summary: Facilities change hands with the territory and keep their damage. The captor gets no production, range
      or repair from them until its next turn.
    source: General Combat, Step 7
  europe1940.capture.downgrade:
    topic: Capture, liberation and capitals
    summary: A captured major complex at once becomes a minor one, with any damage above 6 removed. It stays minor
      after liberation until its original owner pays to upgrade it.
    source: General Combat, Step 7; Liberating a Territory
  europe1940.capture.liberate:
    topic: Capture, liberation and capitals
    summary: A territory taken from the enemy whose original controller is on the captor's side goes back to that
      power, along with its facilities and income.
    source: Liberating a Territory
  europe1940.capture.caretaker:
    topic: Capture, liberation and capitals
    summary: A territory is not liberated if its original controller's capital is enemy-held at the end of the turn.
      The captor keeps it, collects its income, and can use its facilities from its next turn.
    source: Liberating a Territory
  europe1940.capital.list:
    topic: Capture, liberation and capitals
    summary: The capitals are Germany (Berlin), Southern Italy (Rome), Russia (Moscow), Eastern United States (Washington),
      United Kingdom (London) and France (Paris).
    source: How the War Is Won
  europe1940.capital.plunder:
    topic: Capture, liberation and capitals
    summary: Capturing an enemy power's own capital immediately hands that power's whole treasury to the captor,
      even if the captor's capital is itself occupied.
    source: Capturing and Liberating Capitals
  europe1940.capital.lost:
    topic: Capture, liberation and capitals
    summary: A power whose capital is enemy-held plays only Combat Move, Conduct Combat and Noncombat Move. It keeps
      its other territories but buys, repairs, places and collects nothing.
    source: Capturing and Liberating Capitals
  europe1940.capital.liberated:
    topic: Capture, liberation and capitals
    summary: When a capital is freed, it and all of that power's original territories held by its allies return
      to it at once, with their facilities, and the power can collect income again.
    source: Capturing and Liberating Capitals
  europe1940.capital.no_plunder_on_liberation:
    topic: Capture, liberation and capitals
    summary: Freeing a capital takes no money from the power that occupied it.
    source: Capturing and Liberating Capitals
  europe1940.capital.france_bonus:
    topic: Capture, liberation and capitals
    summary: 'The first time the territory France is liberated, and only then, France immediately places there free
      units of its choice costing up to 12 IPCs in total. (who chooses: France)'
    source: The Political Situation, France
  europe1940.noncombat.who:
    topic: Noncombat move
    summary: Land and sea units may move only if they neither moved in Combat Move nor fought. Aircraft use whatever
      range they have left, all of it if they have not flown.
    source: Phase 4
  europe1940.noncombat.stranded_first:
    topic: Noncombat move
    summary: 'Stranded defending aircraft (carrier damaged or sunk, or home territory captured) make their one-space
      landing before the moving power makes any noncombat move. (who chooses: aircraft''s owner)'
    source: Phase 4
  europe1940.noncombat.land:
    topic: Noncombat move
    summary: Land units may move into and through friendly territories, including ones captured this turn. They
      may not enter a hostile territory, even an empty one, or an unfriendly or strict neutral.
    source: Phase 4
  europe1940.noncombat.sea:
    topic: Noncombat move
    summary: Surface ships and transports may not enter or cross a hostile zone. They may cross, or stop in, one
      that has only enemy submarines and transports, and no battle follows.
    source: Phase 4
  europe1940.noncombat.subs:
    topic: Noncombat move
    summary: Submarines may cross or stop in hostile zones without a battle, but must stop on entering one with
      an enemy destroyer.
    source: Phase 4
  europe1940.mobilize.eligible_complex:
    topic: Mobilize
    summary: 'Units enter only through a complex that the power itself has held since the turn began: not one captured
      or built this turn, and never an ally''s.'
    source: Phase 5
  europe1940.mobilize.capacity:
    topic: Mobilize
    summary: In one turn a major complex places at most 10 land, air and sea units in total, and a minor one 3,
      whatever the territory is worth.
    source: Phase 5
  europe1940.mobilize.damage:
    topic: Mobilize
    summary: Each point of damage lowers the number of units that a complex can place by one, down to zero.
    source: Phase 5
  europe1940.mobilize.upgrade_turn:
    topic: Mobilize
    summary: A complex upgraded this turn still places at most 3 units.
    source: Phase 5
  europe1940.mobilize.land:
    topic: Mobilize
    summary: Land units and strategic bombers appear in the complex's territory, never aboard a ship.
    source: Phase 5, Restrictions on Placement
  europe1940.mobilize.sea:
    topic: Mobilize
    summary: Ships appear in a zone next to the complex. The zone may be hostile, and no battle is fought this turn.
    source: Phase 5, Restrictions on Placement
  europe1940.mobilize.air:
    topic: Mobilize
    summary: Fighters and tactical bombers appear in the complex's territory, or on a free space of the power's
      own carrier, new or old, in an adjacent zone (hostile or not). An ally's carrier cannot receive them.
    source: Phase 5, Restrictions on Placement
  europe1940.mobilize.facility:
    topic: Mobilize
    summary: A new facility goes in a territory the power has held since the turn began. It needs no complex there
      and uses none of a complex's capacity.
    source: Phase 5, Restrictions on Placement
  europe1940.mobilize.one_of_each:
    topic: Mobilize
    summary: A territory holds at most one complex, one air base and one naval base.
    source: Phase 5, Restrictions on Placement
  europe1940.mobilize.major_site:
    topic: Mobilize
    summary: A major complex needs a territory worth 3 or more that is originally the builder's.
    source: Phase 5, Restrictions on Placement
  europe1940.mobilize.minor_site:
    topic: Mobilize
    summary: A minor complex needs a territory worth 2 or more, which may be a conquest or a former neutral.
    source: Phase 5, Restrictions on Placement
  europe1940.mobilize.no_island_complex:
    topic: Mobilize
    summary: No complex may be built on an island.
    source: Phase 5, Restrictions on Placement
  europe1940.mobilize.base_site:
    topic: Mobilize
    summary: An air base may go in any controlled territory, and a naval base in any that borders a sea zone, whatever
      its value.
    source: Industrial Complexes and Bases
  europe1940.mobilize.refund:
    topic: Mobilize
    summary: 'Bought units that exceed what can be placed are cancelled and their price refunded; they are not kept
      for a later turn. (who chooses: buyer picks which)'
    source: Phase 5, Restrictions on Placement
  europe1940.income.total:
    topic: Income and convoys
    summary: A power adds to its treasury the value of the territories it now controls (Canada's for the UK), plus
      objective bonuses, minus convoy losses.
    source: Phase 6
  europe1940.income.no_capital:
    topic: Income and convoys
    summary: A power whose capital is enemy-held gets no income or bonuses, and no convoy dice are rolled against
      it.
    source: Phase 6
  europe1940.income.no_transfer:
    topic: Income and convoys
    summary: Money is never lent or given between powers, and only a territory's controller is paid for it.
    source: Phase 6; Multinational Forces
  europe1940.convoy.conditions:
    topic: Income and convoys
    summary: In a power's Collect Income, a zone is raided if it is a convoy zone, borders a territory that power
      controls, and holds a warship of a power at war with it. The victim's and its allies' ships there make no
      difference.
    source: Conduct Convoy Disruptions
  europe1940.convoy.automatic:
    topic: Income and convoys
    summary: The engine finds every raided zone itself, as a fixed step of Collect Income, and rolls the dice before
      any money is paid.
    source: Conduct Convoy Disruptions
  europe1940.convoy.dice:
    topic: Income and convoys
    summary: Each enemy battleship, cruiser and destroyer there rolls 1 die, and each submarine and carrier-based
      aircraft 2. Carriers and transports roll none.
    source: Conduct Convoy Disruptions
  europe1940.convoy.sum:
    topic: Income and convoys
    summary: Dice showing 1, 2 or 3 are added up at face value to give the loss; 4, 5 and 6 count for nothing.
    source: Conduct Convoy Disruptions
  europe1940.convoy.zone_cap:
    topic: Income and convoys
    summary: A zone's loss is at most the total value of the victim's own territories bordering it.
    source: Conduct Convoy Disruptions
  europe1940.convoy.territory_cap:
    topic: Income and convoys
    summary: Over all zones together, no territory loses more than its own value.
    source: Conduct Convoy Disruptions
  europe1940.convoy.each_victim:
    topic: Income and convoys
    summary: The same ships raid each enemy power with a territory on that zone, with new dice in each one's turn.
      Nobody receives the lost money.
    source: Conduct Convoy Disruptions
  europe1940.objective.timing:
    topic: National objectives
    summary: Objectives are always in play. Each pays in every one of its power's Collect Income phases in which
      it holds at that moment, unless marked as once only.
    source: National Objectives and Bonus Income
  europe1940.objective.germany_trade:
    topic: National objectives
    summary: Germany gets 5 while it is not at war with the USSR.
    source: National Objectives, Germany
  europe1940.objective.germany_cities:
    topic: National objectives
    summary: At war with the USSR, Germany gets 5 for each of Novgorod, Volgograd and Russia that Germany itself
      controls.
    source: National Objectives, Germany
  europe1940.objective.germany_caucasus:
    topic: National objectives
    summary: At war with the USSR, Germany gets 5 if any Axis power controls Caucasus.
    source: National Objectives, Germany
  europe1940.objective.germany_egypt:
    topic: National objectives
    summary: At war with the UK and France, Germany gets 5 if Egypt is Axis-controlled and has a German land unit
      in it.
    source: National Objectives, Germany
  europe1940.objective.germany_ore:
    topic: National objectives
    summary: At war with the UK and France, Germany gets 5 if it controls Denmark and Norway, and Sweden neither
      leans to the Allies nor is controlled by one of them.
    source: National Objectives, Germany
  europe1940.objective.germany_oil:
    topic: National objectives
    summary: At war with the UK and France, Germany gets 2 for each of Iraq, Persia and Northwest Persia that it
      controls.
    source: National Objectives, Germany
  europe1940.objective.ussr_novosibirsk:
    topic: National objectives
    summary: At war, the USSR gets 9 if it controls Novosibirsk.
    source: National Objectives, Soviet Union
  europe1940.objective.ussr_lend_lease:
    topic: National objectives
    summary: 'At war, the USSR gets 5 if all three hold: no Axis warship (submarines count, transports do not) is
      in SZ 125, it controls Archangel, and no other Ally has a unit in any originally Soviet territory.'
    source: National Objectives, Soviet Union
  europe1940.objective.ussr_spread:
    topic: National objectives
    summary: At war, the USSR gets 3 for each territory it controls that began the game German, Italian or pro-Axis
      neutral.
    source: National Objectives, Soviet Union
  europe1940.objective.ussr_berlin:
    topic: National objectives
    summary: At war, the USSR gets 10, once in the game, the first time it controls Germany (Berlin).
    source: National Objectives, Soviet Union
  europe1940.objective.us_homeland:
    topic: National objectives
    summary: At war, the US gets 20 if it controls Eastern United States and Central United States.
    source: National Objectives, United States
  europe1940.objective.us_americas:
    topic: National objectives
    summary: At war, the US gets 5 if it controls South Eastern Mexico, Central America and West Indies.
    source: National Objectives, United States
  europe1940.objective.uk_empire:
    topic: National objectives
    summary: At war, the UK gets 5 if it controls every one of its original territories, including Canada and those
      worth 0.
    source: National Objectives, United Kingdom
  europe1940.objective.italy_sea:
    topic: National objectives
    summary: At war, Italy gets 5 if no Allied surface warship is in any of SZ 92 to SZ 99. Submarines and transports
      do not spoil it.
    source: National Objectives, Italy
  europe1940.objective.italy_empire:
    topic: National objectives
    summary: At war, Italy gets 5 if the Axis controls three or more of Gibraltar, Southern France, Greece and Egypt.
    source: National Objectives, Italy
  europe1940.objective.italy_africa:
    topic: National objectives
    summary: At war, Italy gets 5 if the Axis controls all of Morocco, Algeria, Tunisia, Libya, Tobruk and Alexandria.
    source: National Objectives, Italy
  europe1940.objective.italy_oil:
    topic: National objectives
    summary: At war, Italy gets 2 for each of Iraq, Persia and Northwest Persia that Italy itself controls.
    source: National Objectives, Italy
  europe1940.victory.cities:
    topic: Victory
    summary: There are 11 victory cities. The Axis starts with Berlin, Rome and Warsaw; the Allies with Washington,
      London, Paris, Moscow, Ottawa, Cairo, Leningrad and Stalingrad.
    source: How the War Is Won
  europe1940.victory.axis:
    topic: Victory
    summary: The Axis wins at the start of an Axis power's turn if it has held 8 or more victory cities at every
      moment since that power's previous turn ended, and it holds Berlin or Rome. They need not have been the same
      8 throughout.
    source: Winning the Game
  europe1940.victory.allies:
    topic: Victory
    summary: The Allies win at the start of an Allied power's turn if they have held both Berlin and Rome at every
      moment since that power's previous turn ended, and they hold Washington, London, Paris or Moscow.
    source: Winning the Game
  europe1940.victory.late_capital:
    topic: Victory
    summary: If a side passes the holding test but has none of its own capitals, it still wins if the moving power
      frees one by the end of that turn.
    source: Winning the Game
  europe1940.victory.play_on:
    topic: Victory
    summary: Taking the last Axis capital, or an eighth city, does not end the game. Plunder and income apply as
      usual, and the other side has a round to break the hold, which restarts the count.
    source: Capturing and Liberating Capitals
  europe1940.ruling.war_permanent:
    topic: Rulings
    summary: A war never ends, and a right to declare war, once gained, is kept even if its cause is undone (London
      retaken, say).
    source: Ours
  europe1940.ruling.us_may_wait:
    topic: Rulings
    summary: The US need not declare on turn 3. If it does not, it may declare at the start of any later Combat
      Move.
    source: TripleA for the first sentence; ours for the second
  europe1940.ruling.north_america:
    topic: Rulings
    summary: North America means the five Canadian territories, Eastern United States, Central United States, Southeast
      Mexico, Central America, West Indies and Greenland.
    source: Ours
  europe1940.ruling.overfly_at_peace:
    topic: Rulings
    summary: Aircraft may overfly the territory of an opposing power they are not at war with, provided neither
      power is a neutral power. They may not land there, and land units may not enter.
    source: Forum
  europe1940.ruling.canal_consent:
    topic: Rulings
    summary: 'A neutral power belongs to no side for canals, so it both needs and gives consent. Consent covers
      one power for one turn, and Suez needs it from every holder that is not the mover''s ally. (who chooses: controlling
      power) No consent opens a Suez that is split between the sides.'
    source: Forum for the first sentence; ours for the second
  europe1940.ruling.consent_default:
    topic: Rulings
    summary: Consent to share with an ally is assumed unless the host has withheld it; consent to use a canal is
      assumed refused unless given.
    source: Ours
  europe1940.ruling.raid_is_attack:
    topic: Rulings
    summary: A raid is an attack for political purposes, so a territory that may not be attacked may not be raided.
    source: Ours
  europe1940.ruling.attacked_neutral_open:
    topic: Rulings
    summary: 'A neutral that has been attacked may be overflown by both sides from that turn''s Noncombat Move on.
      The side it joined treats it as friendly from the next turn: it may land aircraft there (gaining no control)
      and pass through.'
    source: Forum; TripleA
  europe1940.ruling.neutral_attack_kinds:
    topic: Rulings
    summary: An attack by aircraft alone, or entering a neutral that has no army, counts as attacking it. An announced
      landing whose troops never get ashore, with no other attacker, does not.
    source: Ours
  europe1940.ruling.blitz_empty_neutral:
    topic: Rulings
    summary: A tank may blitz through an unfriendly or strict neutral that has no army, since entering makes it
      an empty enemy territory.
    source: Ours
  europe1940.ruling.claimed_neutral_no_transit:
    topic: Rulings
    summary: For the rest of the turn in which a friendly neutral is claimed, other land units (AAA too) may move
      in but not through, and aircraft may not cross it. AAA may never enter it unclaimed.
    source: TripleA; forum
  europe1940.ruling.sweden_attacked:
    topic: Rulings
    summary: For the ore objective, a Sweden that joined the Allies after a failed Axis attack counts as leaning
      to the Allies.
    source: Ours
  europe1940.ruling.blitz_into_battle:
    topic: Rulings
    summary: A territory that held an enemy unit when the phase began cannot be blitzed, whatever else attacks it.
      A territory blitzed this phase is still hostile ground for other units' combat moves, so they stop there unless
      they too blitz.
    source: Ours
  europe1940.ruling.lone_aaa:
    topic: Rulings
    summary: AAA with no other defender does not fire, and is destroyed even by an attack of aircraft alone (which
      captures nothing).
    source: Ours, from General Combat and AAA
  europe1940.ruling.aaa_left_last:
    topic: Rulings
    summary: If only AAA is left after a round, the battle ends with no retreat. The AAA is destroyed if any attacker
      survives, and lives otherwise.
    source: Ours
  europe1940.ruling.bombard_then_aaa:
    topic: Rulings
    summary: Bombardment precedes AAA fire, and an AAA unit chosen as a bombardment casualty still fires. Bombardment
      can be taken on any defending land or air unit.
    source: Ours
  europe1940.ruling.bombard_per_zone:
    topic: Rulings
    summary: When troops land from several zones, each zone's bombarding ships are limited by the units landed from
      that zone. A ship that bombards cannot move in Noncombat Move.
    source: Ours
  europe1940.ruling.support_automatic:
    topic: Rulings
    summary: The engine forms as many support pairs as it can each round, among the moving power's units only. Pairing
      has no effect in an air battle or raid.
    source: Ours
  europe1940.ruling.damaged_full_strength:
    topic: Rulings
    summary: A damaged battleship or carrier moves, fires, bombards, blocks and raids convoys exactly as an undamaged
      one does.
    source: Ours
  europe1940.ruling.no_retreat_route:
    topic: Rulings
    summary: If no attacking land or sea unit entered from an adjacent space that qualifies, those units cannot
      retreat; aircraft still may. A territory blitzed on the way in qualifies, and so does a zone with only enemy
      submarines or transports.
    source: Ours, from General Combat, Step 6
  europe1940.ruling.stalemate:
    topic: Rulings
    summary: 'If neither side can hit anything of the other (aircraft against submarines only), the battle ends.
      The attacker''s ships may stay or retreat. (who chooses: attacker)'
    source: Ours
  europe1940.ruling.transport_last_overall:
    topic: Rulings
    summary: Among the assignments that use the most hits, only those that sink the fewest transports are legal.
      A defender cannot spend a ship's hit on a cruiser so as to push aircraft hits past a submarine onto its transports.
    source: Ours
  europe1940.ruling.all_present_fight:
    topic: Rulings
    summary: If there is any battle in a sea zone, every ship of the moving power that is there when Combat Move
      ends takes part, whether it moved or not.
    source: Ours, from General Combat, Step 1
  europe1940.ruling.scramble_owner:
    topic: Rulings
    summary: 'An aircraft may scramble, from its own or an ally''s base, or intercept only if its power is at war
      with the attacker. The 3 places at a base are shared among all owners, and the base''s controller settles
      any dispute. (who chooses: each owner)'
    source: Ours
  europe1940.ruling.scramble_no_trigger:
    topic: Rulings
    summary: Ships that merely pass, stop, or ignore submarines and transports allow no scramble, nor does an assault
      on a territory that was neutral when the turn began.
    source: Forum; ours for ignored submarines and transports
  europe1940.ruling.scramble_idle_ships:
    topic: Rulings
    summary: The attacker's ships that stayed in an assault zone must fight if the defender scrambles, and then
      cannot move. If nobody scrambles and they neither moved nor bombarded, they may still make a noncombat move.
    source: Forum
  europe1940.ruling.scramble_lone_transports:
    topic: Rulings
    summary: 'Transports alone facing a scramble take one round of fire, and survivors may then retreat. Those that
      cannot or do not are destroyed, and no troops land. (who chooses: attacker)'
    source: Forum
  europe1940.ruling.scramble_allied_transport:
    topic: Rulings
    summary: Troops assaulting from an ally's transport land only if the attacker's own units destroy any scrambled
      aircraft. Otherwise they stay aboard, and neither they nor the transport is harmed.
    source: Ours; TripleA's notes forbid the attempt when unescorted
  europe1940.ruling.stranded_from_where:
    topic: Rulings
    summary: 'A stranded aircraft''s one space is counted from where it fought: the sea zone if it scrambled or
      was on a carrier, the territory if it intercepted. The landing place must be friendly after all battles.'
    source: Ours
  europe1940.ruling.raider_on_carrier:
    topic: Rulings
    summary: A raiding tactical bomber or an escort may land on a carrier, although the raid section mentions only
      territories.
    source: Ours
  europe1940.ruling.disabled_base_fires:
    topic: Rulings
    summary: A facility fires at raiders however damaged it is, and may be raided even when at its cap.
    source: Ours
  europe1940.ruling.scramble_before_damage:
    topic: Rulings
    summary: Scrambles are fixed before raids are rolled, so knocking out an air base does not undo that turn's
      scramble.
    source: TripleA
  europe1940.ruling.captured_base_allies:
    topic: Rulings
    summary: A captured or liberated base works for the captor's side from the very next power's turn, scrambling
      included.
    source: Ours, from Industrial Complexes and Bases
  europe1940.ruling.no_capital_no_repair:
    topic: Rulings
    summary: A power without its capital does not get free ship repairs either, because it skips the whole phase.
      Its bases still serve its side.
    source: Ours, from Capturing and Liberating Capitals
  europe1940.ruling.capital_freed_own_turn:
    topic: Rulings
    summary: A power that frees its own capital collects income in that same turn, having bought nothing.
    source: Ours
  europe1940.ruling.plunder_again:
    topic: Rulings
    summary: Every enemy capture of a capital takes whatever its original owner then has, including money plundered
      while it was without one.
    source: Ours
  europe1940.ruling.caretaker_only_by_capture:
    topic: Rulings
    summary: An ally cannot take over a capital-less power's territory by walking in; only territory won from the
      enemy changes hands.
    source: Ours, from Liberating a Territory
  europe1940.ruling.reverted_facilities:
    topic: Rulings
    summary: Territory returning from an ally's care brings every facility in it, including ones the ally built,
      and is not a capture.
    source: Ours
  europe1940.ruling.france_bonus_units:
    topic: Rulings
    summary: France's free units are land or air units, and any part of the 12 not used is lost. They also come
      if France frees Paris itself, and cannot move that turn.
    source: Ours
  europe1940.ruling.must_place:
    topic: Rulings
    summary: A power must place as many of its bought units as it can; it may not hold back a placeable unit for
      a refund. A facility or upgrade with no legal site is refunded.
    source: TripleA for the first sentence; ours for the second
  europe1940.ruling.shared_zone_capacity:
    topic: Rulings
    summary: Each unit placed at sea counts against one adjacent eligible complex of the owner's choice. An aircraft
      placed on a carrier needs capacity too, but not at the same complex as the carrier.
    source: Ours
  europe1940.ruling.convoy_overlap:
    topic: Rulings
    summary: When raided zones share territories, the loss is the largest total that the zone and territory caps
      allow, whatever order the zones are rolled in.
    source: Ours
  europe1940.ruling.convoy_aircraft:
    topic: Rulings
    summary: Aircraft roll convoy dice only from an undamaged carrier and only if their own power is at war with
      the victim. Carriers roll nothing, although the Sea Units section says all warships can disrupt. An enemy
      warship must be in the zone as well.
    source: Ours
  europe1940.ruling.convoy_caption:
    topic: Rulings
    summary: 'The book''s picture caption limits a submarine in SZ 97 to 2 IPCs against Italy. The rule text prevails:
      its two dice can cost up to 6.'
    source: Ours
  europe1940.ruling.objective_any_axis_ship:
    topic: Rulings
    summary: An Axis warship in SZ 125 spoils the Soviet objective even if its owner is not at war with the USSR.
    source: Forum; TripleA
  europe1940.ruling.objective_neutral_ships:
    topic: Rulings
    summary: A neutral US's or USSR's warships are not Allied warships for Italy's sea objective.
    source: Ours, from Powers Not at War with One Another
  europe1940.ruling.objective_spread_scope:
    topic: Rulings
    summary: 'The Soviet 3-IPC objective covers exactly 21 territories: Germany''s 9, Italy''s 9 (African and island
      ones included), Bulgaria, Finland and Iraq. Strict neutrals that later turned pro-Axis do not count.'
    source: TripleA
  europe1940.ruling.objective_land_unit:
    topic: Rulings
    summary: AAA is a land unit for objectives that ask for one; aircraft are not.
    source: Ours, from Land Units
  europe1940.ruling.berlin_bonus_timing:
    topic: Rulings
    summary: The Soviet 10 for Berlin is paid in the first Collect Income that the USSR plays while controlling
      it; it is not used up by a turn without Moscow.
    source: Ours
  europe1940.ruling.board_links:
    topic: Rulings
    summary: Eire borders Scotland, so neither Eire nor United Kingdom is an island. Poland does not border SZ 115,
      and Central America does not border Venezuela.
    source: Forum for Eire; ours for the rest
  europe1940.option.bid:
    topic: Options
    summary: 'The book has no bid. Option: before round 1 a power spends its bid on units at list price, placed
      in its own territories or in sea zones where it has units, and banks the rest.'
    source: Ours
  europe1940.order.units_present:
    topic: Orders
    summary: An order can name only units that the power has in that space.
    source: Ours
