# The rule index, in our own words. `source` is when the rule applies. `keys` maps the keys that shared code
# cites to these rules.
keys:
  mobilize.own_economy: coldwar1955.mobilize.own_complexes
  mobilize.own_economy_site: coldwar1955.mobilize.facilities
  game.phases: coldwar1955.turn.phases
  game.turn_order: coldwar1955.turn.order
  game.separate_powers: coldwar1955.setup.three_players
  capital.lost: coldwar1955.capture.plays_on
  purchase.pay: coldwar1955.purchase.units
  purchase.held_off_board: coldwar1955.purchase.units
  ruling.overbuy: coldwar1955.ruling.unplaced_units
  ruling.bid: coldwar1955.option.bid
  space.adjacency: coldwar1955.map.adjacency
  space.neutrals: coldwar1955.map.islands
  space.domains: coldwar1955.units.domains
  canal.not_same_turn: coldwar1955.strait.start_of_turn
  unit.complex_inert: coldwar1955.facility.passive
  move.attacks: coldwar1955.move.must_end_hostile
  move.must_stop: coldwar1955.move.allowance
  move.engage: coldwar1955.move.ignore_subs_transports
  move.blitz_blocked: coldwar1955.move.blitz_stopped
  move.aa_no_combat_move: coldwar1955.move.aaa
  move.contested_spent: coldwar1955.move.start_in_hostile
  move.contested_no_load: coldwar1955.transport.loading
  move.sub_passage: coldwar1955.block.submarines
  air.shared_range: coldwar1955.air.range
  air.no_suicide: coldwar1955.air.landing_plan
  air.reserved_carrier: coldwar1955.air.landing_plan
  ruling.air_needs_target: coldwar1955.move.must_end_hostile
  ruling.waiting_fighters: coldwar1955.air.must_rescue
  transport.load_en_route: coldwar1955.transport.loading
  transport.unload_ends_turn: coldwar1955.transport.offloading
  transport.one_territory: coldwar1955.transport.offloading
  transport.stops_in_hostile: coldwar1955.block.non_blockers
  transport.not_in_hostile: coldwar1955.transport.loading
  transport.retreat_no_unload: coldwar1955.transport.offloading
  transport.allied: coldwar1955.transport.friendly_cargo
  noncombat.who: coldwar1955.noncombat.eligible
  noncombat.landing_territory: coldwar1955.air.landing_territory
  noncombat.landing_carrier: coldwar1955.air.landing_carrier
  noncombat.carrier_duty: coldwar1955.air.must_rescue
  noncombat.crash: coldwar1955.air.no_landing
  capture.aa_stays: coldwar1955.noncombat.eligible
  capture.equipment: coldwar1955.capture.facilities
  liberate.returns: coldwar1955.ruling.no_liberation
  liberate.capital_lost: coldwar1955.ruling.no_liberation
  capital.plunder: coldwar1955.capture.capital
  capital.freed: coldwar1955.ruling.no_liberation
  capital.reversion: coldwar1955.ruling.no_liberation
  carrier.stranded_defenders: coldwar1955.noncombat.stranded
  ruling.stranded_landing: coldwar1955.noncombat.stranded
  combat.where: coldwar1955.combat.battle_order
  combat.order: coldwar1955.combat.battle_order
  combat.steps: coldwar1955.combat.sequence
  combat.hit_roll: coldwar1955.combat.fire_at_surface
  combat.attacker_casualties: coldwar1955.combat.fire_at_surface
  combat.defender_casualties: coldwar1955.combat.fire_at_surface
  combat.joint_casualties: coldwar1955.combat.multinational
  combat.battleship_two_hits: coldwar1955.combat.two_hit_units
  combat.last_resort: coldwar1955.transport.any_casualty
  ruling.unassignable_hits: coldwar1955.ruling.mixed_hits
  sub.opening_fire: coldwar1955.combat.surprise_strike
  sub.submerged_state: coldwar1955.combat.submerged
  retreat.when: coldwar1955.combat.retreat_surface
  retreat.air: coldwar1955.combat.retreat_air
  amphib.declare: coldwar1955.amphibious.announce
  amphib.must_land: coldwar1955.amphibious.zone_cleared
  amphib.failed_landing: coldwar1955.amphibious.failed_landing
  amphib.bombard: coldwar1955.longrange.cruiser_conventional
  mobilize.eligible_complex: coldwar1955.mobilize.own_complexes
  mobilize.no_allied_complex: coldwar1955.mobilize.own_complexes
  mobilize.limit: coldwar1955.mobilize.capacity
  mobilize.excess_lost: coldwar1955.ruling.unplaced_units
  mobilize.land_and_bombers: coldwar1955.mobilize.land_and_sea
  mobilize.sea: coldwar1955.mobilize.land_and_sea
  mobilize.fighters: coldwar1955.mobilize.aircraft
  mobilize.new_complex: coldwar1955.mobilize.facilities
  income.collect: coldwar1955.income.base
  purchase.upgrade: coldwar1955.facility.upgrade
  purchase.upgrade_damaged: coldwar1955.facility.upgrade
  mobilize.one_of_each: coldwar1955.facility.one_each
  mobilize.major_site: coldwar1955.facility.major_complex_site
  mobilize.minor_site: coldwar1955.facility.minor_complex_site
  mobilize.base_site: coldwar1955.facility.other_sites
  ruling.must_place: coldwar1955.ruling.unplaced_units
  move.blitz_mech: coldwar1955.move.mech_blitz
rules:
  coldwar1955.setup.three_players:
    topic: Powers, sides and setup
    summary: There are three majors, each run by its own player, and only one of them can win.
    source: Setup
  coldwar1955.setup.sides:
    topic: Powers, sides and setup
    summary: NATO and the Pro-NATO minors form one side; the Pact, China and the Pro-Communist minors form the other.
      Strict neutrals belong to neither.
    source: Setup
  coldwar1955.setup.communists_never_fight:
    topic: Powers, sides and setup
    summary: The Pact and China can never declare war on or attack each other, although they compete for the win.
    source: Any
  coldwar1955.setup.income:
    topic: Powers, sides and setup
    summary: Starting production is China 28, Pact 99, NATO 124, and each treasury opens with that same amount.
    source: Setup
  coldwar1955.setup.morale:
    topic: Powers, sides and setup
    summary: NATO opens at morale 6 and the Pact at 4. China has no morale.
    source: Setup
  coldwar1955.setup.stockpile:
    topic: Powers, sides and setup
    summary: NATO and the Pact each open with 4 standard and 2 thermonuclear weapons and may buy and use both kinds.
      China has no weapons and may do neither until it researches them.
    source: Setup
  coldwar1955.setup.wars:
    topic: Powers, sides and setup
    summary: The only war at the start is North Vietnam against South Vietnam.
    source: Setup
  coldwar1955.setup.deck:
    topic: Powers, sides and setup
    summary: The 60 event cards are shuffled into one shared deck whose order nobody can see (hidden).
    source: Setup
  coldwar1955.setup.no_unit_limit:
    topic: Powers, sides and setup
    summary: There is no cap on the number of units, stacks or weapons that a major may own.
    source: Any
  coldwar1955.turn.order:
    topic: Turn order and time
    summary: A round is one turn each for the Pact, NATO and China, in that order.
    source: Any
  coldwar1955.turn.phases:
    topic: Turn order and time
    summary: 'A turn runs: 1 Event Card, 2 Research, 3 Purchase and Repair, 4 Combat Move, 5 Second Strike Move,
      6 Conduct Combat, 7 Noncombat Move, 8 Mobilization, 9 Survey Morale, 10 Collect Income, 11 Check for Victory.'
    source: Any
  coldwar1955.turn.voluntary:
    topic: Turn order and time
    summary: A player may pass on every action, but cannot refuse income that is due.
    source: Any
  coldwar1955.turn.n_rounds:
    topic: Turn order and time
    summary: An effect lasting N rounds covers the present turn and ends when the same power has finished N-1 further
      turns of its own.
    source: Any
  coldwar1955.turn.next_complete_turn:
    topic: Turn order and time
    summary: An effect for the "next complete turn" starts when the next power's turn opens, or, if a power is named,
      when that power's next turn opens, and ends with that turn.
    source: Any
  coldwar1955.turn.next_complete_round:
    topic: Turn order and time
    summary: An effect for the "next complete round" runs from the opening of the Pact's next turn to the close
      of the Chinese turn that follows it.
    source: Any
  coldwar1955.victory.check:
    topic: Victory
    summary: A major wins only in Phase 11 of its own turn, if its condition holds then; the other two lose.
    source: Phase 11
  coldwar1955.victory.china:
    topic: Victory
    summary: China wins when every city outside communist control has been destroyed, neutral cities included.
    source: Phase 11
  coldwar1955.victory.pact:
    topic: Victory
    summary: The Pact wins after 8 rounds in a row of holding every one of its original territories. Losing one,
      however briefly, restarts the count.
    source: Phase 11
  coldwar1955.victory.nato_clock:
    topic: Victory
    summary: NATO needs 5 rounds in a row in which no territory turned Pro-Communist or passed to a communist power.
      Either event restarts the count.
    source: Phase 11
  coldwar1955.victory.nato_cities:
    topic: Victory
    summary: To win, NATO must also hold each of its original territories that contains a city.
    source: Phase 11
  coldwar1955.map.adjacency:
    topic: Spaces
    summary: Two spaces are adjacent when they share a border; touching at a corner is not enough.
    source: Any
  coldwar1955.map.territory_value:
    topic: Spaces
    summary: A territory yields its printed value, 0 to 9 IPCs, to its controller. Its original controller is the
      power that holds it at setup.
    source: Any
  coldwar1955.map.territory_status:
    topic: Spaces
    summary: To a given power a territory is friendly (held by itself or a friendly major or minor), hostile (held
      by a power it is at war with) or neutral (anything else).
    source: Any
  coldwar1955.map.sea_status:
    topic: Spaces
    summary: A sea zone is hostile if it has surface warships of a power you are at war with, neutral if it has
      those of a non-friendly power you are at peace with, and otherwise friendly. Submarines and unarmed transports
      do not affect this.
    source: Any
  coldwar1955.map.islands:
    topic: Spaces
    summary: A named island or island group is one territory whose units are all together, and one sea zone may
      hold several. Unnamed islands cannot be entered.
    source: Any
  coldwar1955.map.empty_control:
    topic: Spaces
    summary: A territory stays with its controller when the last unit leaves.
    source: Any
  coldwar1955.map.sharing:
    topic: Spaces
    summary: 'Friendly powers may share territories, sea zones, carriers and transports if each agrees; minors always
      agree (who chooses: host major).'
    source: Phases 4, 5, 7
  coldwar1955.block.surface:
    topic: Naval blocking
    summary: 'When ships try to pass through a hostile or neutral sea zone, a power there may halt up to 1 surface
      ship for each surface warship it has in the zone; the rest sail on. It may always halt fewer or none (who chooses:
      blocking power).'
    source: Phases 4, 5, 7
  coldwar1955.block.submarines:
    topic: Naval blocking
    summary: 'Only destroyers halt submarines: up to 2 each, on top of the 1 surface ship that each may halt (who chooses:
      blocking power).'
    source: Phases 4, 5, 7
  coldwar1955.block.who_stops:
    topic: Naval blocking
    summary: 'The owner of the passing fleet picks which ships stay behind, meeting the surface and submarine counts
      separately; it may leave more (who chooses: moving power).'
    source: Phases 4, 5, 7
  coldwar1955.block.peacetime:
    topic: Naval blocking
    summary: 'Blocking works between powers at peace: halted ships end their move and share the zone without fighting.
      If the powers are at war, ships halted in a combat move must fight there.'
    source: Phases 4, 5, 7
  coldwar1955.block.non_blockers:
    topic: Naval blocking
    summary: Submarines never block, nor do transports without Assault Boat. Transports count as surface ships and
      can be halted.
    source: Phases 4, 5, 7
  coldwar1955.strait.controllers:
    topic: Canals and straits
    summary: 'Control of a passage follows its territories: Suez, Egypt; Panama Canal, Panama; Turkish Straits,
      Turkey; Gibraltar, Gibraltar and Morocco; Danish Straits, Denmark and Norway; Dover, United Kingdom and Normandy;
      Malacca, Malaya and Sumatra.'
    source: Any
  coldwar1955.strait.start_of_turn:
    topic: Canals and straits
    summary: Ships may use a passage that their side held when the turn opened. One captured this turn cannot be
      used yet, and one held by an enemy at war is shut.
    source: Phases 4, 5, 7
  coldwar1955.strait.split_closed:
    topic: Canals and straits
    summary: A two-territory strait with one shore held by each side is shut to everyone's ships.
    source: Phases 4, 5, 7
  coldwar1955.strait.permission:
    topic: Canals and straits
    summary: 'To use a passage held by an opposing major with which it is at peace, a power must ask and may be
      refused (who chooses: controlling major).'
    source: Phases 4, 5, 7
  coldwar1955.strait.toll:
    topic: Canals and straits
    summary: A passage held by a minor of any alignment costs 3 IPCs per ship, taken from the treasury in the phase
      of the crossing.
    source: Phases 4, 5, 7
  coldwar1955.strait.toll_waived:
    topic: Canals and straits
    summary: No toll is due if the minor is friendly and the crossing power has land units in the controlling territory.
    source: Phases 4, 5, 7
  coldwar1955.strait.suez:
    topic: Canals and straits
    summary: NATO counts as the controller of Suez, without owning Egypt, until Egypt is captured or a card says
      otherwise.
    source: Any
  coldwar1955.strait.malacca:
    topic: Canals and straits
    summary: The Malacca strait is sea zone I-7 itself, so control governs entry to the zone. Ships inside when
      their power loses control cannot leave.
    source: Phases 4, 5, 7
  coldwar1955.strait.gibraltar_submarines:
    topic: Canals and straits
    summary: Any power's submarines pass Gibraltar whoever holds it.
    source: Phases 4, 5, 7
  coldwar1955.strait.aircraft:
    topic: Canals and straits
    summary: Aircraft fly between the sea zones of a passage whoever holds it.
    source: Phases 4, 5, 7
  coldwar1955.strait.land_crossing:
    topic: Canals and straits
    summary: Canals and the Turkish Straits lie within one territory and cost land units nothing. Land units need
      transports to cross the other straits.
    source: Phases 4, 5, 7
  coldwar1955.jungle.stops_vehicles:
    topic: Jungles
    summary: Any land unit other than infantry ends its move in the first jungle it enters, even a friendly one.
    source: Phases 4, 5, 7
  coldwar1955.jungle.infantry_movement:
    topic: Jungles
    summary: 'Infantry may move into and through a hostile jungle as though it were friendly, whatever units are
      there, in all three movement phases. In noncombat movement they enter a hostile jungle only on foot.'
    source: Phases 4, 5, 7
  coldwar1955.jungle.infantry_no_block:
    topic: Jungles
    summary: A jungle defended by nothing but infantry does not count as hostile for the purpose of halting movement.
    source: Phases 4, 5
  coldwar1955.jungle.surface_penalty:
    topic: Jungles
    summary: In a jungle battle every surface unit except infantry has -1 surface attack and -1 surface defence.
    source: Phase 6
  coldwar1955.jungle.air_defence_penalty:
    topic: Jungles
    summary: Air defence dice of surface units in a jungle hit on one less, normally 1 in place of 2.
    source: Phase 6
  coldwar1955.jungle.attack_aircraft_penalty:
    topic: Jungles
    summary: Attack aircraft aiming at surface units in a jungle have -1 surface attack and defence.
    source: Phase 6
  coldwar1955.jungle.aircraft_need_base:
    topic: Jungles
    summary: Without an air base in the jungle, aircraft cannot land there, scramble there, or leave if they began
      the turn there.
    source: Phases 4 to 7
  coldwar1955.jungle.bomber_half_dice:
    topic: Jungles
    summary: 'A conventional payload dropped in a jungle rolls half its dice: 2, not 4, against units or facilities.'
    source: Phase 6
  coldwar1955.jungle.paratroopers:
    topic: Jungles
    summary: Units dropped into a jungle do not roll in the round after the drop and never get the +1 drop bonus.
    source: Phase 6
  coldwar1955.jungle.hide:
    topic: Jungles
    summary: 'As each round of a jungle battle opens, any infantry on either side may hide, which takes it out of
      that round (who chooses: each infantry''s controller).'
    source: Phase 6
  coldwar1955.jungle.hidden_immune:
    topic: Jungles
    summary: Hiding infantry cannot be hit except by an attack that says so (only napalm does), and may go on sharing
      the territory with enemies. Its presence is public.
    source: Phase 6
  coldwar1955.jungle.facility_cost:
    topic: Jungles
    summary: A facility built in a jungle costs 5 IPCs extra. Sites are chosen only in Phase 8, so the 5 are paid in
      Phase 3 with clear_site, which names the facility and the territory. Without that the facility cannot go there,
      a facility left unplaced goes there by default, and a site left unused is refunded at the end of Phase 8.
    source: Phase 3
  coldwar1955.jungle.repair_cost:
    topic: Jungles
    summary: Facility repairs in a jungle cost 2 IPCs per point.
    source: Phase 3
  coldwar1955.jungle.destroyed:
    topic: Jungles
    summary: A jungle accumulates herbicide damage, and at 10 points the territory becomes ordinary terrain for
      good. A jungle is not a facility.
    source: Phase 6
  coldwar1955.jungle.revealed:
    topic: Jungles
    summary: 'When a jungle is destroyed with opposing units in it, the exposed infantry get the choices of
      units that start in a hostile space, in the next Phase 5 or on their own next turn, whichever is sooner
      (who chooses: exposed power). A minor''s exposed infantry get no choice in Phase 5.'
    source: Phases 4, 5
  coldwar1955.war.needed_to_attack:
    topic: War and peace
    summary: A power may attack or invade only powers it is at war with. Each minor is a separate power for this.
    source: Phases 4, 5
  coldwar1955.war.declare:
    topic: War and peace
    summary: The mover may declare war on any power not on its side, before making any combat move. The target's
      territories and warship zones turn hostile to it at once.
    source: Phase 4
  coldwar1955.war.no_repeat:
    topic: War and peace
    summary: A power cannot declare war again on the same target until peace has been made in between.
    source: Phases 4, 5
  coldwar1955.war.target_must_answer:
    topic: War and peace
    summary: 'A major that is declared upon is not thereby at war in return; its first chance to declare is Phase
      5 of that turn (who chooses: target).'
    source: Phase 5
  coldwar1955.war.provoked:
    topic: War and peace
    summary: A declaration is provoked if it answers a declaration on the declarer or its side, or if a rule or
      card grants it because of another power's act. All others are unprovoked.
    source: Phases 4, 5
  coldwar1955.war.nato_delay:
    topic: War and peace
    summary: After an unprovoked declaration NATO may not invade or attack that power until a NATO turn opens with
      the war already on. Provoked declarations carry no delay.
    source: Phase 4
  coldwar1955.war.communists_no_delay:
    topic: War and peace
    summary: The Pact and China may attack in the turn they declare, and lose no morale for declaring.
    source: Phase 4
  coldwar1955.war.loading_exception:
    topic: War and peace
    summary: In the Combat Move phase in which a power goes to war, its transports may load in the zone they start
      in even though it has just turned hostile.
    source: Phase 4
  coldwar1955.war.peace:
    topic: War and peace
    summary: 'Two majors at war may agree on peace at any moment outside battle resolution, and it takes effect
      immediately (who chooses: both majors).'
    source: Any
  coldwar1955.war.minor_peace_offer:
    topic: War and peace
    summary: 'A peace offered by a minor through a card ends the war if accepted before that turn is over, and lapses
      otherwise (who chooses: each major offered).'
    source: Any
  coldwar1955.war.bystander_choice:
    topic: War and peace
    summary: 'If an attacked space also holds units of a power at peace with the attacker, that power chooses whether
      they fight. Fighting starts no war and earns no provoked declaration (who chooses: bystander).'
    source: Phase 6
  coldwar1955.war.bystander_abstains:
    topic: War and peace
    summary: 'Abstaining units do not fire and come last as casualties. Once all the fighting defenders of a territory
      are dead, they withdraw to a friendly territory not attacked this turn or are lost (who chooses: bystander).'
    source: Phase 6
  coldwar1955.ceasefire.trigger:
    topic: NATO ceasefire
    summary: At morale 2 or less NATO must offer a ceasefire to all powers it is at war with, unless an enemy holds
      one of NATO's cities.
    source: Phase 9
  coldwar1955.ceasefire.answer:
    topic: NATO ceasefire
    summary: 'A major at war with NATO may accept or refuse, and minors follow the majors'' answer (who chooses: enemy
      majors).'
    source: Phase 9
  coldwar1955.ceasefire.disagreement:
    topic: NATO ceasefire
    summary: 'If the Pact and China are both at war with NATO and answer differently, NATO settles the answer for
      both (who chooses: NATO).'
    source: Phase 9
  coldwar1955.ceasefire.units_abroad:
    topic: NATO ceasefire
    summary: On acceptance, NATO land and air units in any territory NATO does not control are removed, friendly
      minors' territory included.
    source: Phase 9
  coldwar1955.ceasefire.shared_territory:
    topic: NATO ceasefire
    summary: On acceptance, NATO units that share a territory with enemy land units, hiding or not, are removed
      and that enemy takes the territory.
    source: Phase 9
  coldwar1955.ceasefire.ships:
    topic: NATO ceasefire
    summary: On acceptance, NATO ships in zones that touch no NATO territory are removed with everything aboard.
    source: Phase 9
  coldwar1955.ceasefire.peace_and_morale:
    topic: NATO ceasefire
    summary: On acceptance all of NATO's wars end in both directions and its morale becomes 5, before income is
      collected.
    source: Phase 9
  coldwar1955.ceasefire.protection:
    topic: NATO ceasefire
    summary: Nobody may declare war on NATO during the next 2 turns.
    source: Phases 4, 5
  coldwar1955.ceasefire.nato_ban:
    topic: NATO ceasefire
    summary: NATO may not declare war during the next 4 turns, except on a power that has since declared on NATO.
    source: Phases 4, 5
  coldwar1955.ceasefire.movement_ban:
    topic: NATO ceasefire
    summary: While that ban lasts, NATO units may not end a move in a territory NATO does not control or in a sea
      zone that touches no NATO territory.
    source: Phases 4, 5, 7
  coldwar1955.minor.alignments:
    topic: Minor powers
    summary: A minor is Pro-NATO, Pro-Communist (friendly to both the Pact and China) or strict neutral. It has
      a standing army but takes no turn.
    source: Any
  coldwar1955.minor.whole_power:
    topic: Minor powers
    summary: War is declared on a minor as a whole, so it covers all of that minor's territories.
    source: Phase 4
  coldwar1955.minor.friendly_access:
    topic: Minor powers
    summary: A friendly minor cannot be attacked. Units may enter, cross and stay in its land in noncombat movement,
      which changes neither its control nor its alignment.
    source: Phase 7
  coldwar1955.minor.friendly_bases:
    topic: Minor powers
    summary: A friendly minor's air and naval bases give their movement bonus and can repair ships, but cannot otherwise
      be used as one's own (no missile launches, for example).
    source: Phases 3, 4, 5, 7
  coldwar1955.minor.closed_borders:
    topic: Minor powers
    summary: Unless at war with it, nobody may enter, overfly, attack or fire a long range attack across an unfriendly
      or strict neutral minor.
    source: Phases 4, 5, 7
  coldwar1955.minor.neutral_turns:
    topic: Minor powers
    summary: Declaring war on a strict neutral makes that minor, and no other, friendly to the opposite side.
    source: Phase 4
  coldwar1955.minor.defence:
    topic: Minor powers
    summary: 'An invaded minor''s army defends alongside any friendly units that choose to help. A player of the
      side it leans to rolls and takes its casualties for that battle alone (who chooses: that player).'
    source: Phase 6
  coldwar1955.minor.capture:
    topic: Minor powers
    summary: A minor's territory falls only once every unit there that is unfriendly to the attacker is gone. The
      capturing major takes it and adds its value to production, except as the Indochina rules allow.
    source: Phase 6
  coldwar1955.minor.rebuild:
    topic: Minor powers
    summary: A major may pay to replace a minor's losses, in unit types that the minor began with, never taking
      it above its starting number of units.
    source: Phase 3
  coldwar1955.minor.rebuild_placement:
    topic: Minor powers
    summary: Rebuilt infantry may go in any territory the minor holds; other types need a territory with that minor's
      industrial complex. Nobody may build a complex for a minor.
    source: Phase 8
  coldwar1955.vietnam.region:
    topic: Indochina and the Vietnam proxies
    summary: Indochina is Thailand (ordinary NATO land), Cambodia (an ordinary strict neutral), North Vietnam (Pro-Communist)
      and South Vietnam (Pro-NATO). Units of these minors keep their own nationality even when alignments coincide.
    source: Setup
  coldwar1955.vietnam.north_command:
    topic: Indochina and the Vietnam proxies
    summary: On China's turn, China may move and attack with up to 6 North Vietnamese units as though they were
      its own.
    source: Phases 4, 6, 7
  coldwar1955.vietnam.north_area:
    topic: Indochina and the Vietnam proxies
    summary: North Vietnamese units may enter only North and South Vietnam, until a card or a handover opens Cambodia
      or Thailand.
    source: Phases 4, 7
  coldwar1955.vietnam.north_defence:
    topic: Indochina and the Vietnam proxies
    summary: 'China decides whether North Vietnamese units defend where they have a choice, such as hiding in jungle
      (who chooses: China).'
    source: Phase 6
  coldwar1955.vietnam.north_build:
    topic: Indochina and the Vietnam proxies
    summary: China may buy up to 4 North Vietnamese infantry a turn. They are placed in a territory that then holds
      both a North Vietnamese unit and units unfriendly to or at war with North Vietnam.
    source: Phases 3, 8
  coldwar1955.vietnam.north_undeclared:
    topic: Indochina and the Vietnam proxies
    summary: North Vietnamese units may attack powers they are at peace with. No war results, and a declaration
      made in reply is unprovoked.
    source: Phases 4, 6
  coldwar1955.vietnam.north_capture:
    topic: Indochina and the Vietnam proxies
    summary: When North Vietnamese units wipe out every hostile unit in a territory, North Vietnam, not China, takes
      it.
    source: Phase 6
  coldwar1955.vietnam.china_handover:
    topic: Indochina and the Vietnam proxies
    summary: 'On capturing Thailand, Cambodia or South Vietnam while friendly with North Vietnam, China may give
      it to North Vietnam. One capturing Chinese land unit then becomes a North Vietnamese unit of the same type,
      and the territory joins the area those units may enter (who chooses: China).'
    source: Phase 6
  coldwar1955.vietnam.north_defects:
    topic: Indochina and the Vietnam proxies
    summary: If China keeps such a territory, North Vietnam turns Pro-NATO at once, and NATO takes over moving,
      building, attacking and defending with it under the same limits.
    source: Phase 6
  coldwar1955.vietnam.south_command:
    topic: Indochina and the Vietnam proxies
    summary: On NATO's turn, NATO may move and attack with up to 6 South Vietnamese units, within North and South
      Vietnam only.
    source: Phases 4, 6, 7
  coldwar1955.vietnam.south_declares:
    topic: Indochina and the Vietnam proxies
    summary: NATO may have South Vietnam declare war whenever NATO itself could declare.
    source: Phases 4, 5
  coldwar1955.vietnam.south_defence:
    topic: Indochina and the Vietnam proxies
    summary: 'NATO decides whether South Vietnamese units defend where they have a choice (who chooses: NATO).'
    source: Phase 6
  coldwar1955.vietnam.south_build:
    topic: Indochina and the Vietnam proxies
    summary: NATO may buy up to 4 South Vietnamese infantry a turn, placed in South Vietnam, even beyond that minor's
      starting strength.
    source: Phases 3, 8
  coldwar1955.vietnam.south_capture:
    topic: Indochina and the Vietnam proxies
    summary: When South Vietnamese units wipe out every hostile unit in a territory, South Vietnam, not NATO, takes
      it.
    source: Phase 6
  coldwar1955.vietnam.nato_handover:
    topic: Indochina and the Vietnam proxies
    summary: 'On capturing North Vietnam while friendly with South Vietnam, NATO may give it to South Vietnam, turning
      one capturing NATO land unit into a South Vietnamese unit of the same type (who chooses: NATO).'
    source: Phase 6
  coldwar1955.vietnam.south_defects:
    topic: Indochina and the Vietnam proxies
    summary: If NATO keeps North Vietnam, South Vietnam turns Pro-Communist at once, and China takes over all of
      NATO's powers over it under the same limits.
    source: Phase 6
  coldwar1955.event.draw:
    topic: Event cards
    summary: The mover draws until it holds 3 cards, counting those passed to it or kept. Hands are private (hidden).
    source: Phase 1
  coldwar1955.event.play_and_pass:
    topic: Event cards
    summary: The mover plays one card, resolves as much of it as can be done now, then gives one of the other two
      to each opponent, choosing who gets which (hidden from the third player).
    source: Phase 1
  coldwar1955.event.decline:
    topic: Event cards
    summary: A mover that cannot or will not play keeps one card and gives one to each opponent.
    source: Phase 1
  coldwar1955.event.requirements:
    topic: Event cards
    summary: A card with requirements is playable only while all of them are met; a card with none is always playable.
    source: Phase 1
  coldwar1955.event.lasting:
    topic: Event cards
    summary: A played card stays public and does not return to the deck. Its lasting effects, which may add or alter
      rules, apply until the expiry it states.
    source: Any
  coldwar1955.event.split_units:
    topic: Event cards
    summary: A card that splits a force halves each unit type separately, and the share it names gets every odd
      unit.
    source: Phase 1
  coldwar1955.event.replace_units:
    topic: Event cards
    summary: A card that replaces units swaps each for one of the same type under the new owner.
    source: Phase 1
  coldwar1955.research.per_centre:
    topic: Research
    summary: 'Each operative research centre may be used once a turn: 5 IPCs fills 1 box, or 15 IPCs fills 2 consecutive
      boxes.'
    source: Phase 2
  coldwar1955.research.in_order:
    topic: Research
    summary: A box can be filled only if it opens a line or follows a filled box.
    source: Phase 2
  coldwar1955.research.one_centre_per_line:
    topic: Research
    summary: Two centres may not work on the same line in one turn.
    source: Phase 2
  coldwar1955.research.unlock:
    topic: Research
    summary: Filling a named box gives that power the technology for the rest of the game.
    source: Phase 2
  coldwar1955.research.prerequisite:
    topic: Research
    summary: A technology with a listed prerequisite cannot be researched before that prerequisite.
    source: Phase 2
  coldwar1955.research.lapse:
    topic: Research
    summary: A started line that gets no work in a turn loses all boxes after its latest technology or checkpoint,
      or all its boxes if it has neither.
    source: Phase 2
  coldwar1955.research.checkpoint:
    topic: Research
    summary: For NATO and the Pact a checkpoint costs the same as any other box and serves only as a fall-back point.
    source: Phase 2
  coldwar1955.research.china_checkpoint:
    topic: Research
    summary: China cannot fill a checkpoint at the ordinary prices. On its own it pays 30 IPCs, which is that centre's
      whole work for the turn.
    source: Phase 2
  coldwar1955.research.pact_aid:
    topic: Research
    summary: 'China may ask the Pact to fund checkpoints. For each one it agrees to, the Pact pays 15 IPCs from
      its treasury and China fills the box (who chooses: Pact).'
    source: Phase 2
  coldwar1955.research.charts:
    topic: Research
    summary: NATO and the Pact have the same chart. China has two extra pages that come before it and hold the China-only
      technologies.
    source: Phase 2
  coldwar1955.purchase.sequence:
    topic: Purchase and repair
    summary: 'The order is: units, nuclear weapons, repairs, political conquest, territory management, payment,
      setting purchases aside, carrying out repairs, demolition.'
    source: Phase 3
  coldwar1955.purchase.units:
    topic: Purchase and repair
    summary: The mover may buy any units it can pay for and keep the change. Nothing bought is usable before Phase
      8.
    source: Phase 3
  coldwar1955.purchase.nuclear:
    topic: Purchase and repair
    summary: The mover may buy any number of nuclear weapons of kinds it has unlocked.
    source: Phase 3
  coldwar1955.purchase.repair_facility:
    topic: Purchase and repair
    summary: Facility damage is removed at 1 IPC per point, in any amount, with effect in this phase.
    source: Phase 3
  coldwar1955.purchase.repair_ships:
    topic: Purchase and repair
    summary: The mover's damaged carriers and heavy cruisers are repaired free in a zone served by an operative
      friendly naval base whose territory also has an operative industrial complex. A base restored this turn does
      not count.
    source: Phase 3
  coldwar1955.purchase.management:
    topic: Purchase and repair
    summary: 'The Pact alone chooses a territory management payment each turn: 0, 10, 20, 40, 60 or 80 IPCs.'
    source: Phase 3
  coldwar1955.purchase.demolish:
    topic: Purchase and repair
    summary: The mover may remove any facilities it controls, at no cost and with no refund.
    source: Phase 3
  coldwar1955.conquest.target:
    topic: Political conquest
    summary: The mover may bid for any territory that borders one of its own and is held by a minor it is not at
      war with.
    source: Phase 3
  coldwar1955.conquest.price:
    topic: Political conquest
    summary: One payment costs the territory's value (halved for a friendly minor, doubled for an unfriendly one),
      plus 1 for each unit there that is not the payer's, minus 1 for each that is.
    source: Phase 3
  coldwar1955.conquest.payments:
    topic: Political conquest
    summary: Up to 6 payments may be made per territory per turn, all at once, and several territories may be bid
      for. Payments are neither refunded nor carried over.
    source: Phase 3
  coldwar1955.conquest.interfere:
    topic: Political conquest
    summary: 'Before Phase 3 ends, another major that borders the territory and is at peace with the minor may make
      up to 6 payments, priced from its own point of view. Each cancels one of the bidder''s (who chooses: each other
      major).'
    source: Phase 3
  coldwar1955.conquest.roll:
    topic: Political conquest
    summary: For each territory bid for, roll one six-sided die. The bid succeeds on a result no higher than the
      number of uncancelled payments.
    source: Phase 8
  coldwar1955.conquest.voided:
    topic: Political conquest
    summary: There is no roll if the territory was invaded or affected by an event card this turn.
    source: Phase 8
  coldwar1955.conquest.success:
    topic: Political conquest
    summary: On success the bidder takes that territory and its value, and the minor's units in it become the bidder's,
      type for type.
    source: Phase 8
  coldwar1955.conquest.eviction:
    topic: Political conquest
    summary: 'Hostile or opposite-side units there must at once move one space to a territory friendly to them,
      or are lost (who chooses: their owner).'
    source: Phase 8
  coldwar1955.conquest.counts_as_original:
    topic: Political conquest
    summary: A territory won this way counts as one of the winner's originals for major complexes, morale and victory.
    source: Any
  coldwar1955.move.must_end_hostile:
    topic: Combat movement
    summary: A combat move ends in a hostile space, occupied or not. It may pass through friendly spaces, and one
      target may be entered from several.
    source: Phase 4
  coldwar1955.move.friendly_endings:
    topic: Combat movement
    summary: A combat move may end in a friendly space only for a unit that fires at long range, has blitzed, is
      leaving a hostile sea zone, is making or covering an amphibious assault, or is attacking lone submarines or
      transports.
    source: Phase 4
  coldwar1955.move.allowance:
    topic: Combat movement
    summary: A land or sea unit moves up to its move value. A land unit stops on entering a hostile territory unless
      it blitzes or the jungle rules apply.
    source: Phase 4
  coldwar1955.move.simultaneous:
    topic: Combat movement
    summary: All combat moves count as made together, before any fighting. No unit moves on after a battle, apart
      from landing troops after an assault's sea battle.
    source: Phase 4
  coldwar1955.move.ignore_subs_transports:
    topic: Combat movement
    summary: Enemy submarines and unarmed transports do not hinder movement or loading. Ships may stop to attack
      them, and must then attack all of them, while other ships pass on.
    source: Phase 4
  coldwar1955.move.start_in_hostile:
    topic: Combat movement
    summary: Units that open the phase sharing a space with enemies (other than submarines, unarmed transports or
      jungle infantry) must stay and fight, leave and fight elsewhere, leave and return to fight, or, at sea, leave
      without fighting. They then get no noncombat move.
    source: Phase 4
  coldwar1955.move.forced_war:
    topic: Combat movement
    summary: If the units sharing that space were unfriendly or neutral land units, war with their owner begins
      at once. For morale it counts as a provoked declaration by that owner.
    source: Phase 4
  coldwar1955.move.blitz:
    topic: Combat movement
    summary: A tank may pass through empty hostile territories within its move, capturing each as it goes, and end
      in a friendly or hostile one.
    source: Phases 4, 5
  coldwar1955.move.blitz_stopped:
    topic: Combat movement
    summary: Any enemy unit, AAA and facilities included, stops a blitz in that territory.
    source: Phases 4, 5
  coldwar1955.move.mech_blitz:
    topic: Combat movement
    summary: Each blitzing tank may take along one mechanized infantry that starts and ends where it does.
    source: Phases 4, 5
  coldwar1955.move.aaa:
    topic: Combat movement
    summary: AAA never attacks and makes no combat move, except as cargo loaded in an earlier turn. In Phase 5 it
      may reinforce but not counter-attack.
    source: Phases 4, 5
  coldwar1955.air.range:
    topic: Aircraft and carriers
    summary: An aircraft spends 1 point per border crossed, from a single allowance for the whole turn. An island
      and its sea zone are separate spaces, and a carrier's zone is the starting space.
    source: Phases 4 to 7
  coldwar1955.air.overflight:
    topic: Aircraft and carriers
    summary: Aircraft pass through hostile spaces freely and draw air defence fire only where they attack.
    source: Phases 4, 5, 7
  coldwar1955.air.landing_plan:
    topic: Aircraft and carriers
    summary: An attack is legal only if all attacking aircraft could land afterwards, assuming perfect dice and
      counting carrier moves and new carriers, but not carrier retreats.
    source: Phases 4, 5
  coldwar1955.air.plan_not_binding_in_battle:
    topic: Aircraft and carriers
    summary: In battle a carrier may retreat or be taken as a loss even if that strands aircraft.
    source: Phase 6
  coldwar1955.air.must_rescue:
    topic: Aircraft and carriers
    summary: After combat the mover must land as many aircraft as it can. A carrier move or placement promised for
      a landing must be made unless the aircraft is dead or safe, or the route stayed blocked.
    source: Phases 7, 8
  coldwar1955.air.landing_territory:
    topic: Aircraft and carriers
    summary: Aircraft land only in territory that has been friendly since the turn opened, so never in land just
      captured or just won by political conquest.
    source: Phase 7
  coldwar1955.air.landing_carrier:
    topic: Aircraft and carriers
    summary: Fighters and attack aircraft may land on a friendly carrier with room that ends its move in their zone,
      or wait in a zone, even a hostile one, where a carrier bought this turn will be placed.
    source: Phase 7
  coldwar1955.air.no_landing:
    topic: Aircraft and carriers
    summary: An aircraft with no legal landing place when Phase 7 ends is destroyed.
    source: Phase 7
  coldwar1955.air.no_coastal_defence:
    topic: Aircraft and carriers
    summary: Aircraft in a territory defend that territory alone and never a neighbouring sea zone.
    source: Phase 6
  coldwar1955.carrier.capacity:
    topic: Aircraft and carriers
    summary: A carrier holds 2 aircraft, fighters or attack aircraft. A friendly power's aircraft may be aboard
      if both powers are at war.
    source: Any
  coldwar1955.carrier.launch:
    topic: Aircraft and carriers
    summary: The owner's aircraft take off before the carrier moves and travel separately. They may instead stay
      in the starting zone and move in Phase 7.
    source: Phase 4
  coldwar1955.carrier.attack:
    topic: Aircraft and carriers
    summary: A carrier may join an attack and absorb hits only if a unit with a surface attack value attacks with
      it.
    source: Phase 4
  coldwar1955.carrier.guests:
    topic: Aircraft and carriers
    summary: Guest aircraft are cargo on an attacking carrier and sink with it. They fight only when the carrier
      is defending.
    source: Phase 6
  coldwar1955.carrier.damaged:
    topic: Aircraft and carriers
    summary: A damaged carrier cannot launch, scramble or receive aircraft. Those still aboard are trapped as cargo
      until it is repaired.
    source: Any
  coldwar1955.transport.capacity:
    topic: Transports, airlift and amphibious assaults
    summary: A transport carries any 2 land units and never a facility. Cargo does not fight and is lost with the
      ship.
    source: Any
  coldwar1955.transport.loading:
    topic: Transports, airlift and amphibious assaults
    summary: 'A transport may load in friendly sea zones before, during or after its move, or without moving. It
      cannot load or unload in a hostile zone. A neutral zone serves as a friendly one does.'
    source: Phases 4, 5, 7
  coldwar1955.transport.whole_move:
    topic: Transports, airlift and amphibious assaults
    summary: 'Boarding or leaving a transport uses all of a land unit''s movement: it cannot walk beforehand or
      afterwards.'
    source: Phases 4, 5, 7
  coldwar1955.transport.offloading:
    topic: Transports, airlift and amphibious assaults
    summary: A transport unloads into only one territory a turn, never onto another transport, and is then finished
      for the turn. One that retreated cannot unload.
    source: Phases 6, 7
  coldwar1955.transport.combat_load:
    topic: Transports, airlift and amphibious assaults
    summary: Units loaded in a combat move must all be landed in an assault that turn unless the transport retreats.
      The owner's cargo from earlier turns may land or stay aboard.
    source: Phases 4, 6
  coldwar1955.transport.friendly_cargo:
    topic: Transports, airlift and amphibious assaults
    summary: 'With both powers at war and willing, one may ride the other''s transport: board on its own turn, be
      carried on the owner''s, and land on a later turn of its own (who chooses: transport owner).'
    source: Phases 4, 7
  coldwar1955.transport.submarine_escort:
    topic: Transports, airlift and amphibious assaults
    summary: A transport cannot land an assault from a zone with ignored enemy submarines unless a surface warship
      of the attacker is there at the end of combat movement.
    source: Phase 4
  coldwar1955.transport.defenceless:
    topic: Transports, airlift and amphibious assaults
    summary: Transports with no armed friend in the battle are all destroyed at once if the enemy has a unit able
      to hit them.
    source: Phase 6
  coldwar1955.transport.any_casualty:
    topic: Transports, airlift and amphibious assaults
    summary: Transports may be taken as casualties at any point; they need not be last.
    source: Phase 6
  coldwar1955.airlift.load:
    topic: Transports, airlift and amphibious assaults
    summary: A bomber may take on 1 infantry at the start of its combat move if neither has moved this turn. The
      infantry is cargo and dies with the bomber.
    source: Phases 4, 5
  coldwar1955.airlift.must_drop:
    topic: Transports, airlift and amphibious assaults
    summary: A bomber loaded in a combat move must attack a hostile territory, never a sea zone, and drop its cargo
      at the first chance. It can drop nothing else.
    source: Phases 4, 6
  coldwar1955.airlift.noncombat:
    topic: Transports, airlift and amphibious assaults
    summary: In noncombat movement a bomber may ferry cargo between friendly territories.
    source: Phase 7
  coldwar1955.amphibious.announce:
    topic: Transports, airlift and amphibious assaults
    summary: An assault can be fought only if announced during combat movement, and its ships' moves are combat
      moves even in an empty zone. Overland and airborne units may join it, and extra units may be sent to cover
      the zone against a second strike.
    source: Phase 4
  coldwar1955.amphibious.launch_zone:
    topic: Transports, airlift and amphibious assaults
    summary: Assaulting transports must end their move in a zone that is friendly or that this turn's fighting could
      make friendly. An assault is the only way to unload into hostile territory.
    source: Phase 4
  coldwar1955.amphibious.sea_battle:
    topic: Transports, airlift and amphibious assaults
    summary: 'Defending surface warships or aircraft in the zone force a sea battle first, with all ships and aircraft
      there. Lone submarines or unarmed transports may be ignored (who chooses: attacker).'
    source: Phase 6
  coldwar1955.amphibious.zone_cleared:
    topic: Transports, airlift and amphibious assaults
    summary: Troops land only once the zone is clear of all defenders not ignored, whether by battle or by long
      range fire.
    source: Phase 6
  coldwar1955.amphibious.aircraft_split:
    topic: Transports, airlift and amphibious assaults
    summary: Each attacking aircraft is assigned in advance to either the sea battle or the land battle and cannot
      switch.
    source: Phase 4
  coldwar1955.amphibious.failed_landing:
    topic: Transports, airlift and amphibious assaults
    summary: If no seaborne troops get ashore, the other units sent against the territory must still fight one round
      before they may retreat. With no such units the assault is over.
    source: Phase 6
  coldwar1955.amphibious.no_retreat:
    topic: Transports, airlift and amphibious assaults
    summary: Seaborne and airborne land units can never retreat; overland units and aircraft in the same battle
      can.
    source: Phase 6
  coldwar1955.longrange.declare:
    topic: Long range attacks
    summary: A long range attack names the firing unit and the target space when declared. The unit does not enter
      that space.
    source: Phases 4, 5
  coldwar1955.longrange.exclusive:
    topic: Long range attacks
    summary: A unit fires at long range at most once a turn, and cannot also fight or end its combat move in a space
      where there will be a battle.
    source: Phases 4, 5
  coldwar1955.longrange.interrupted:
    topic: Long range attacks
    summary: If a second strike move brings a battle to the firing unit, its attack is cancelled and it fights normally.
    source: Phase 5
  coldwar1955.longrange.move_first:
    topic: Long range attacks
    summary: Rocket artillery, submarines, cruisers and tanks that can fire at long range may make a combat move
      and then fire.
    source: Phase 4
  coldwar1955.longrange.rocket_conventional:
    topic: Long range attacks
    summary: Rocket artillery declares its attack as conventional or nuclear. A conventional one rolls 2 dice that
      hit on 4.
    source: Phases 4, 6
  coldwar1955.longrange.cruiser_conventional:
    topic: Long range attacks
    summary: A cruiser in a friendly, not merely neutral, sea zone may shell an adjacent territory with 1 die, hitting
      on 3 (light) or 4 (heavy). No landing is needed, and a damaged cruiser cannot fire.
    source: Phases 4, 6
  coldwar1955.longrange.air_base_missile:
    topic: Long range attacks
    summary: With a missile technology, each air base may launch 1 nuclear ballistic missile a turn at units or
      facilities within range (6, 12 or 24 spaces).
    source: Phases 4, 5
  coldwar1955.longrange.order:
    topic: Long range attacks
    summary: The mover's declared attacks are rolled first, then those declared in Phase 5. Losses come off only
      after all are rolled, so a launcher that is hit still fires.
    source: Phase 6
  coldwar1955.longrange.casualties:
    topic: Long range attacks
    summary: 'The side that is hit picks its own losses, dividing them among its powers by agreement, and they are
      removed before any battle and do not fire back (who chooses: targeted powers).'
    source: Phase 6
  coldwar1955.longrange.facility_damage:
    topic: Long range attacks
    summary: Long range damage to facilities is applied, and destroyed facilities are removed, before any battle.
    source: Phase 6
  coldwar1955.nuclear.stockpile:
    topic: Nuclear weapons
    summary: Weapons bought this turn join the stockpile in Phase 8, and only stockpiled weapons can be fired. The
      stockpile has no place on the map and its contents are private (hidden).
    source: Phase 8
  coldwar1955.nuclear.declare:
    topic: Nuclear weapons
    summary: A nuclear attack names its delivering unit and target space and commits one weapon. Opponents see that
      it is nuclear but not its kind until it is resolved (hidden).
    source: Phases 4, 5
  coldwar1955.nuclear.delivery:
    topic: Nuclear weapons
    summary: Bombers and rocket artillery can deliver weapons from the start; air bases, cruisers and submarines
      need technology. Bombers' weapons are resolved in battle step 8 and all others with long range attacks.
    source: Phase 6
  coldwar1955.nuclear.replaces_combat:
    topic: Nuclear weapons
    summary: A unit that makes a nuclear attack gives up its ordinary attack.
    source: Phase 6
  coldwar1955.nuclear.target_kinds:
    topic: Nuclear weapons
    summary: Standard, salted and thermonuclear weapons are aimed at either units or a facility; enhanced radiation
      only at units; electromagnetic pulse (EMP) only at facilities.
    source: Phases 4 to 6
  coldwar1955.nuclear.standard:
    topic: Nuclear weapons
    summary: A standard weapon rolls 15 dice. Against units they hit on 4; against a facility their total is the
      damage.
    source: Phase 6
  coldwar1955.nuclear.salted:
    topic: Nuclear weapons
    summary: A salted weapon rolls 10 dice. Against units they hit on 4; against a facility their total is the damage.
    source: Phase 6
  coldwar1955.nuclear.thermonuclear:
    topic: Nuclear weapons
    summary: A thermonuclear weapon rolls 30 dice. Against units they hit on 5; against a facility their total is
      the damage.
    source: Phase 6
  coldwar1955.nuclear.enhanced_radiation:
    topic: Nuclear weapons
    summary: An enhanced radiation weapon rolls 30 dice that hit on 5. Each hit goes to a different unit and kills
      it, even a two-hit unit, and there is no fallout.
    source: Phase 6
  coldwar1955.nuclear.emp:
    topic: Nuclear weapons
    summary: 'An EMP weapon rolls nothing and raises every unhardened facility in the territory to its inoperative
      level: 40 damage for a major complex, 12 for the others. It leaves no fallout.'
    source: Phase 6
  coldwar1955.nuclear.spill:
    topic: Nuclear weapons
    summary: 'Hits left over once the hostile units are gone fall on the firer''s own and friendly units in that
      space (who chooses: their owners).'
    source: Phase 6
  coldwar1955.nuclear.rocket_split:
    topic: Nuclear weapons
    summary: When rocket artillery fires a weapon into a space that holds friendly units, the hits are shared equally
      between the two sides, and an odd hit goes to the enemy.
    source: Phase 6
  coldwar1955.nuclear.destroy_city:
    topic: Nuclear weapons
    summary: 'After a standard, salted or thermonuclear weapon goes off in a territory with a city, the firer may
      destroy the city, which then ceases to exist for every rule (who chooses: firer).'
    source: Phase 6
  coldwar1955.fallout.standard:
    topic: Nuclear weapons
    summary: A standard detonation leaves a marker that removes 2 units at the start of each of the next 2 turns,
      and is gone after the second.
    source: Start of turn
  coldwar1955.fallout.salted:
    topic: Nuclear weapons
    summary: A salted detonation leaves a marker that removes 2 units at the start of each of the next 10 turns,
      and is gone after the tenth.
    source: Start of turn
  coldwar1955.fallout.thermonuclear:
    topic: Nuclear weapons
    summary: A thermonuclear detonation leaves a marker that removes 1 unit at the start of the next turn, and is
      gone after it.
    source: Start of turn
  coldwar1955.fallout.victims:
    topic: Nuclear weapons
    summary: 'Fallout takes units hostile to the firer; if there are none, neutral units; if there are none of those
      either, friendly ones (who chooses: the units'' owner, or for a minor a player of its side).'
    source: Start of turn
  coldwar1955.fallout.stacks:
    topic: Nuclear weapons
    summary: Each marker acts and expires separately, whether its weapon was aimed at units or at a facility.
    source: Start of turn
  coldwar1955.payload.one_per_turn:
    topic: Bomber payloads
    summary: 'A bomber drops at most one payload a turn. Apart from nuclear weapons and cargo, the payload need
      not be chosen until battle step 2 (who chooses: bomber''s owner).'
    source: Phase 6
  coldwar1955.payload.legal_targets:
    topic: Bomber payloads
    summary: A payload against units needs surface units in the space, one against facilities needs a facility,
      and paratroopers need a territory. Bombers in one battle may choose differently.
    source: Phase 6
  coldwar1955.payload.conventional_units:
    topic: Bomber payloads
    summary: 'A conventional payload against units rolls 4 dice that hit on 6, and the bomber''s owner picks the
      victims (who chooses: bomber''s owner).'
    source: Phase 6
  coldwar1955.payload.conventional_facility:
    topic: Bomber payloads
    summary: A conventional payload against a facility rolls 4 dice and deals their total as damage to the facility
      named in step 2.
    source: Phase 6
  coldwar1955.payload.nuclear:
    topic: Bomber payloads
    summary: A power cannot drop more nuclear payloads in a space than it declared for it during movement. Step
      2 shows which bombers are dropping them but not the kinds (hidden).
    source: Phase 6
  coldwar1955.payload.paratroopers:
    topic: Bomber payloads
    summary: Dropped units enter the territory in step 8 and fight from the next round. In that round they have
      +1 to each combat value they possess.
    source: Phase 6
  coldwar1955.secondstrike.window:
    topic: Second strike
    summary: 'Between combat movement and combat, powers may react to this turn''s triggers only. Every reaction
      is optional and cannot be saved for later (who chooses: each entitled power).'
    source: Phase 5
  coldwar1955.secondstrike.declare_war:
    topic: Second strike
    summary: 'If a major declared war on anyone this turn, another major may declare war on it, and that counts
      as provoked (who chooses: other majors).'
    source: Phase 5
  coldwar1955.secondstrike.missiles:
    topic: Second strike
    summary: 'A power whose territory is the target of a nuclear attack this turn may fire back with as many long
      range nuclear weapons as it can launch, from units that do not move first (who chooses: targeted power).'
    source: Phase 5
  coldwar1955.secondstrike.bombers:
    topic: Second strike
    summary: 'That power may also send any number of bombers on nuclear attacks, moving as in Phase 4 (who chooses:
      targeted power).'
    source: Phase 5
  coldwar1955.secondstrike.escorts:
    topic: Second strike
    summary: Any number of aircraft may escort those bombers, by any legal route. Escorts may fight in the air and
      be casualties until the bombers have dropped, but never attack surface units.
    source: Phases 5, 6
  coldwar1955.secondstrike.groups:
    topic: Second strike
    summary: 'That power may also move up to 6 groups of any size, each to reinforce or to counter-attack. A group''s
      units share a starting space and a destination but not necessarily a route (who chooses: targeted power).'
    source: Phase 5
  coldwar1955.secondstrike.pinned:
    topic: Second strike
    summary: A group cannot start in or pass through a space that is under attack or is a long range target.
    source: Phase 5
  coldwar1955.secondstrike.reinforce:
    topic: Second strike
    summary: Reinforcements move by noncombat rules, using their own transports and bombers if wanted, and fight
      as defenders. They end in a friendly space or one under direct attack.
    source: Phase 5
  coldwar1955.secondstrike.reinforce_limits:
    topic: Second strike
    summary: Reinforcements may not end in a space that is only a long range target, nor in a space that their own
      power is attacking this turn.
    source: Phase 5
  coldwar1955.secondstrike.counter_attack:
    topic: Second strike
    summary: Counter-attackers move by combat rules, with blitzes, landings and drops allowed, and fight as attackers.
      They must end in a hostile space, which may already be under attack but cannot be their own territory.
    source: Phase 5
  coldwar1955.secondstrike.friend_attacked:
    topic: Second strike
    summary: 'For each nuclear attack on a friendly power this turn, a power may make one nuclear attack, by unmoved
      long range units or by bombers with escorts. It gets no groups (who chooses: friendly major).'
    source: Phase 5
  coldwar1955.secondstrike.once_per_turn:
    topic: Second strike
    summary: A unit or facility that has already moved or fired this turn can do neither in this phase.
    source: Phase 5
  coldwar1955.secondstrike.chain:
    topic: Second strike
    summary: 'A reaction can trigger further reactions, the mover''s included. The phase ends when all players have
      passed since the latest action, and a player who passed may act again only after a fresh trigger (who chooses:
      all majors).'
    source: Phase 5
  coldwar1955.combat.phase_order:
    topic: Combat
    summary: 'The phase runs: long range attacks, their casualties, amphibious assaults, then all other battles.'
    source: Phase 6
  coldwar1955.combat.battle_order:
    topic: Combat
    summary: 'Battles are fought one at a time to the end, in the order the attacker picks, and nothing joins one
      after it starts (who chooses: mover).'
    source: Phase 6
  coldwar1955.combat.walkover:
    topic: Combat
    summary: A territory that is empty, or has only facilities and AAA without AAA Weapon Versatility, is settled
      without dice, and the AAA is destroyed.
    source: Phase 6
  coldwar1955.combat.sequence:
    topic: Combat
    summary: 'The steps are: 1 scramble, 2 targets and payloads, 3 submarine strike or submerge, 4 air defence,
      5 fire at air units, 6 fire at surface units, 7 remove losses, 8 payloads, 9 losses and damage, 10 press or
      retreat, 11 conclude. Steps 1 to 10 repeat each round.'
    source: Phase 6
  coldwar1955.combat.scramble:
    topic: Combat
    summary: 'Step 1: each round the defender may put grounded fighters and attack aircraft into the air, where
      they stay for the battle. Bombers cannot scramble (who chooses: each defending major).'
    source: Phase 6
  coldwar1955.combat.scramble_limit:
    topic: Combat
    summary: The defending side may scramble 6 aircraft a round in a territory, or 18 minus the base's damage if
      it has an operative air base there.
    source: Phase 6
  coldwar1955.combat.scramble_minor:
    topic: Combat
    summary: A minor's aircraft scramble automatically whenever they can.
    source: Phase 6
  coldwar1955.combat.scramble_carrier:
    topic: Combat
    summary: 'All aircraft on undamaged defending carriers may scramble at once. Any left aboard are cargo, which
      cannot be chosen as a loss and sinks with the ship (who chooses: aircraft''s owner).'
    source: Phase 6
  coldwar1955.combat.air_or_surface:
    topic: Combat
    summary: Attacking aircraft, scrambled aircraft and aircraft that arrived as Phase 5 reinforcements are air
      units. Ships, land units and grounded aircraft are surface units; grounded aircraft cannot fire but can be
      losses.
    source: Phase 6
  coldwar1955.combat.choose_targets:
    topic: Combat
    summary: 'Step 2: each round every unit aims at either air units, with its air combat value, or surface units,
      with its attack or defence value. A unit with no usable value does not fire but can still be a loss (who chooses:
      both sides).'
    source: Phase 6
  coldwar1955.combat.air_battle:
    topic: Combat
    summary: 'When both sides have air units, the side with fewer commits all of them to the air battle and the
      other commits at least as many; with equal numbers all are committed (who chooses: larger side).'
    source: Phase 6
  coldwar1955.combat.air_roles:
    topic: Combat
    summary: Committed aircraft, bombers included, aim at air units that round. Uncommitted fighters and attack
      aircraft aim at surface units, and uncommitted bombers must announce a payload, after all other targets are
      set.
    source: Phase 6
  coldwar1955.combat.submarine_choice:
    topic: Combat
    summary: 'Step 3: before any dice, each free submarine either makes a surprise strike or submerges, and the
      attacker declares first (who chooses: attacker, then defender).'
    source: Phase 6
  coldwar1955.combat.destroyers_pin:
    topic: Combat
    summary: 'Each enemy destroyer denies 2 submarines both of those options; they fire in step 6 instead. Submarines
      beyond that number stay free (who chooses: submarines'' owner picks which).'
    source: Phase 6
  coldwar1955.combat.surprise_strike:
    topic: Combat
    summary: 'Strikes hit on 2 when attacking and 1 when defending. Both sides roll, then the victims, chosen among
      ships not submerged, are removed or damaged before step 4; a striker does not fire again that round (who chooses:
      side hit).'
    source: Phase 6
  coldwar1955.combat.submerged:
    topic: Combat
    summary: A submerged submarine cannot fire or be hit that round. In a later round it may surface or be forced
      up by destroyers.
    source: Phase 6
  coldwar1955.combat.air_defence:
    topic: Combat
    summary: 'Step 4: each AAA rolls 3 dice that hit on 2, attacker''s units first and then defender''s. Each hit
      removes an enemy air unit before it can fire (who chooses: aircraft''s owner).'
    source: Phase 6
  coldwar1955.combat.facility_air_defence:
    topic: Combat
    summary: Each bomber that aims at a facility draws 3 more air defence dice, rolled apart, whose hits fall only
      on such bombers. Ordinary air defence can hit those bombers too.
    source: Phase 6
  coldwar1955.combat.fire_at_air:
    topic: Combat
    summary: 'Step 5: units aiming at air roll one die each, attacker first, and hit on their air combat value.
      Hits fall only on enemy air units, and spare hits are lost (who chooses: side hit).'
    source: Phase 6
  coldwar1955.combat.fire_at_surface:
    topic: Combat
    summary: 'Step 6: units aiming at the surface roll one die each, attacker first, and hit on their attack or
      defence value. Hits fall only on enemy surface units, and spare hits are lost (who chooses: side hit).'
    source: Phase 6
  coldwar1955.combat.remove_losses:
    topic: Combat
    summary: 'Step 7: units hit in steps 5 and 6 are removed only now, so they still fire in those steps. A bomber
      removed here drops nothing.'
    source: Phase 6
  coldwar1955.combat.two_hit_units:
    topic: Combat
    summary: A carrier or heavy cruiser is damaged by its first hit and sunk by its second. Damage lasts until it
      is repaired.
    source: Phase 6
  coldwar1955.combat.aircraft_vs_submarines:
    topic: Combat
    summary: Fighters' hits can never go to submarines. Attack aircraft and bombers can hit any submarine that is
      not submerged, with no destroyer needed.
    source: Phase 6
  coldwar1955.combat.tank_air_pairing:
    topic: Combat
    summary: Each attack aircraft paired with its own tank has surface attack and defence 5 in place of 4.
    source: Phase 6
  coldwar1955.combat.drop_order:
    topic: Combat
    summary: 'Step 8: nuclear kinds are revealed, then payloads fall in this order: on units (attacker''s, then
      defender''s), on facilities, paratroopers.'
    source: Phase 6
  coldwar1955.combat.payload_losses:
    topic: Combat
    summary: 'Step 9: payload victims are removed or damaged, facility and jungle damage is added, and anything
      at its limit is disabled or destroyed.'
    source: Phase 6
  coldwar1955.combat.multinational:
    topic: Combat
    summary: 'Several powers may attack or defend together and share out losses by agreement; minors always agree.
      If they cannot agree, the enemy shares out the losses (who chooses: allied powers, else enemy).'
    source: Phase 6
  coldwar1955.combat.picking:
    topic: Combat
    summary: 'Where a rule lets the firing side pick casualties, that side names the victims in place of their owner
      (who chooses: firing side).'
    source: Phase 6
  coldwar1955.combat.end:
    topic: Combat
    summary: 'Step 10: the battle ends once a side has no unit left that can fire at a valid target or retreat.
      If only one side has units left, it wins.'
    source: Phase 6
  coldwar1955.combat.stalemate:
    topic: Combat
    summary: 'If neither side can hurt the other, the attacker may stay in the space or retreat (who chooses: attacker).'
    source: Phase 6
  coldwar1955.combat.retreat_surface:
    topic: Combat
    summary: 'Only the attacker retreats. It may withdraw any of its surface units, leaving the rest to fight, to
      an adjacent space that is friendly and was so when the turn opened (who chooses: attacker).'
    source: Phase 6
  coldwar1955.combat.retreat_air:
    topic: Combat
    summary: 'Any attacking aircraft may retreat to a space that has been friendly since the turn opened and is
      within its unused movement, which the retreat uses up space by space (who chooses: attacker).'
    source: Phase 6
  coldwar1955.capture.needs_land_unit:
    topic: Capture
    summary: 'Step 11: a winning attacker takes the territory only with a surviving infantry, mechanized infantry,
      rocket artillery or tank. With only aircraft left, or with both sides wiped out, control does not change.'
    source: Phase 6
  coldwar1955.capture.production:
    topic: Capture
    summary: The captor's production rises, and the loser's falls, by the territory's value.
    source: Phase 6
  coldwar1955.capture.facilities:
    topic: Capture
    summary: Facilities change hands with their damage. They give no production, repairs or movement bonus until
      the captor's next turn.
    source: Phase 6
  coldwar1955.capture.capital:
    topic: Capture
    summary: Capturing an enemy capital takes its original owner's whole treasury. If that owner still holds another
      capital, the victory city rule applies instead.
    source: Phase 6
  coldwar1955.capture.victory_city:
    topic: Capture
    summary: Capturing a victory city takes IPCs equal to the territory's value from its original owner's treasury,
      as far as that treasury reaches.
    source: Phase 6
  coldwar1955.capture.plays_on:
    topic: Capture
    summary: A power that loses its capital stays in the game, and keeps collecting income while it holds any other
      city.
    source: Any
  coldwar1955.noncombat.eligible:
    topic: Noncombat movement
    summary: The mover may move units that neither moved in Phase 4 or 5 nor fought this turn. Aircraft that did
      may spend what is left of their range.
    source: Phase 7
  coldwar1955.noncombat.responders_land:
    topic: Noncombat movement
    summary: 'The phase opens with other powers landing their surviving Phase 5 aircraft on their remaining range;
      any that cannot are lost (who chooses: aircraft''s owner).'
    source: Phase 7
  coldwar1955.noncombat.stranded:
    topic: Noncombat movement
    summary: 'Defending aircraft whose carrier was sunk or damaged may move 1 space to friendly land or a carrier,
      or are lost. The mover''s enemies do this as the phase opens and its friends as it closes (who chooses: aircraft''s
      owner).'
    source: Phase 7
  coldwar1955.noncombat.land:
    topic: Noncombat movement
    summary: Land units may move through and into friendly territory, including land captured this turn, but not
      hostile territory, even if empty (jungle infantry excepted).
    source: Phase 7
  coldwar1955.noncombat.sea:
    topic: Noncombat movement
    summary: Surface ships may use friendly zones freely and neutral zones subject to blocking, but may not enter
      hostile zones.
    source: Phase 7
  coldwar1955.noncombat.submarines:
    topic: Noncombat movement
    summary: Submarines may enter and cross hostile zones. One halted by a destroyer stays there, and no battle
      happens before the next Conduct Combat phase.
    source: Phase 7
  coldwar1955.noncombat.transports:
    topic: Noncombat movement
    summary: Transports that have not made a combat move, fought or unloaded may load and unload at friendly coasts,
      or stay at sea with cargo.
    source: Phase 7
  coldwar1955.mobilize.own_complexes:
    topic: Mobilization
    summary: New combat units enter only through complexes that the mover has held since the turn opened, never
      a friend's.
    source: Phase 8
  coldwar1955.mobilize.capacity:
    topic: Mobilization
    summary: A major complex places up to 20 combat units a turn and a minor one up to 6. A complex being upgraded
      this turn still places only 6.
    source: Phase 8
  coldwar1955.mobilize.damage:
    topic: Mobilization
    summary: Every full 2 points of damage cut a complex's capacity by 1, down to 0.
    source: Phase 8
  coldwar1955.mobilize.land_and_sea:
    topic: Mobilization
    summary: Land units appear in the complex's territory, never aboard ship. Ships appear in an adjacent zone,
      even a hostile one, without a battle.
    source: Phase 8
  coldwar1955.mobilize.aircraft:
    topic: Mobilization
    summary: Aircraft appear in the complex's territory or, if able to use one, on the mover's own new or existing
      carrier in an adjacent zone, never on a friend's.
    source: Phase 8
  coldwar1955.mobilize.facilities:
    topic: Mobilization
    summary: A new facility goes in territory held since the turn opened, islands included. It needs no complex
      and uses no capacity.
    source: Phase 8
  coldwar1955.facility.one_each:
    topic: Facilities
    summary: A territory holds at most one complex, one air base, one naval base and one research centre.
    source: Phase 8
  coldwar1955.facility.passive:
    topic: Facilities
    summary: Facilities never move, attack, defend or serve as casualties. They roll only their air defence, against
      bombers that raid facilities.
    source: Any
  coldwar1955.facility.minor_complex_site:
    topic: Facilities
    summary: A minor complex needs a territory worth 2 or more.
    source: Phase 8
  coldwar1955.facility.major_complex_site:
    topic: Facilities
    summary: A major complex needs one of the builder's original territories worth 3 or more.
    source: Phase 8
  coldwar1955.facility.upgrade:
    topic: Facilities
    summary: For 20 IPCs a minor complex on a legal major site becomes a major one. Any damage on it must be repaired
      in the same purchase.
    source: Phases 3, 8
  coldwar1955.facility.other_sites:
    topic: Facilities
    summary: An air base may go in any of the builder's territories, a naval base only on a coast, and a research
      centre only where a city stands.
    source: Phase 8
  coldwar1955.facility.outlives_site:
    topic: Facilities
    summary: A facility keeps working if its territory's value drops or its city is destroyed, but cannot be rebuilt
      while the site requirement is unmet.
    source: Any
  coldwar1955.facility.damage_levels:
    topic: Facilities
    summary: A major complex is inoperative from 40 damage and destroyed at 80. Every other facility is inoperative
      from 12 and destroyed at 24.
    source: Any
  coldwar1955.facility.inoperative:
    topic: Facilities
    summary: 'An inoperative facility gives none of its benefits: no production, repairs, research, movement bonus
      or extra scrambling.'
    source: Any
  coldwar1955.facility.air_base_range:
    topic: Facilities
    summary: Aircraft taking off from a territory with an operative friendly air base get +2 movement. Aircraft
      on a carrier offshore do not.
    source: Phases 4, 5, 7
  coldwar1955.facility.naval_base_range:
    topic: Facilities
    summary: An operative naval base serves every sea zone its territory touches, and friendly ships that start
      there get +2 movement.
    source: Phases 4, 5, 7
  coldwar1955.morale.survey:
    topic: Morale
    summary: NATO and the Pact adjust morale in their own Phase 9, counting everything since their previous survey,
      on whoever's turn it happened. China skips the phase.
    source: Phase 9
  coldwar1955.morale.bounds:
    topic: Morale
    summary: Morale never goes below 1 or above 10.
    source: Phase 9
  coldwar1955.morale.base_gain:
    topic: Morale
    summary: Every survey gives +1.
    source: Phase 9
  coldwar1955.morale.peace:
    topic: Morale
    summary: +1 if the power has been in no war at any moment since its last turn ended.
    source: Phase 9
  coldwar1955.morale.enemy_army_gone:
    topic: Morale
    summary: +1 if a power it was at war with when this turn opened lost its last unit during this turn.
    source: Phase 9
  coldwar1955.morale.enemy_land_gone:
    topic: Morale
    summary: +1 if a power it was at war with when this turn opened has lost all the territories it held then.
    source: Phase 9
  coldwar1955.morale.enemy_city_destroyed:
    topic: Morale
    summary: +1 if a city held by a power it is at war with was destroyed, by anyone.
    source: Phase 9
  coldwar1955.morale.city_captured:
    topic: Morale
    summary: +1 for every victory city it captured.
    source: Phase 9
  coldwar1955.morale.capital_captured:
    topic: Morale
    summary: +2 for every capital it captured.
    source: Phase 9
  coldwar1955.morale.city_lost:
    topic: Morale
    summary: -1 if a victory city it held was captured.
    source: Phase 9
  coldwar1955.morale.capital_lost:
    topic: Morale
    summary: -2 if a capital it held was captured.
    source: Phase 9
  coldwar1955.morale.own_city_destroyed:
    topic: Morale
    summary: -1 if a city it held was destroyed.
    source: Phase 9
  coldwar1955.morale.nato_unprovoked:
    topic: Morale
    summary: 'NATO: -1 for every unprovoked declaration it made.'
    source: Phase 9
  coldwar1955.morale.nato_long_war:
    topic: Morale
    summary: 'NATO: -1 if it is still in a war that it declared unprovoked 3 or more rounds ago.'
    source: Phase 9
  coldwar1955.morale.nato_nuclear:
    topic: Morale
    summary: 'NATO: -1 for every non-salted nuclear attack it made on territory held by a power it went to war with
      unprovoked.'
    source: Phase 9
  coldwar1955.morale.nato_salted:
    topic: Morale
    summary: 'NATO: -2 for every salted attack it made on such territory.'
    source: Phase 9
  coldwar1955.morale.nato_nuclear_home:
    topic: Morale
    summary: 'NATO: -3 for every nuclear attack it made on one of its own original territories.'
    source: Phase 9
  coldwar1955.morale.nato_razed_own_city:
    topic: Morale
    summary: 'NATO: -5 for every one of its starting cities that it destroyed itself.'
    source: Phase 9
  coldwar1955.morale.pact_management:
    topic: Morale
    summary: 'Pact: this turn''s management payment gives -2 for 0 IPCs, -1 for 10, nothing for 20, +1 for 40, +2
      for 60 and +3 for 80.'
    source: Phase 9
  coldwar1955.morale.pact_minor_army_gone:
    topic: Morale
    summary: 'Pact: a further +1 if a Pro-NATO minor it was at war with lost its last unit, unless communist aggression
      is what made that minor Pro-NATO.'
    source: Phase 9
  coldwar1955.morale.pact_minor_land_gone:
    topic: Morale
    summary: 'Pact: a further +1 if such a minor, at war with it when this turn opened, has lost all the territories
      it held then.'
    source: Phase 9
  coldwar1955.morale.pact_nuclear_home:
    topic: Morale
    summary: 'Pact: -1 for every nuclear attack it made on one of its own original territories.'
    source: Phase 9
  coldwar1955.morale.pact_razed_own_city:
    topic: Morale
    summary: 'Pact: -3 for every one of its starting cities that it destroyed itself.'
    source: Phase 9
  coldwar1955.morale.cards:
    topic: Morale
    summary: Event cards may also change morale.
    source: Phases 1, 9
  coldwar1955.secession.trigger:
    topic: Secession
    summary: If the Pact ends its survey at morale 1, it rolls for each autonomous state that still belongs to it
      and whose territories it holds in full.
    source: Phase 9
  coldwar1955.secession.order:
    topic: Secession
    summary: States roll one at a time in a fixed order, from Ukraine to Poland, and each result is applied before
      the next roll.
    source: Phase 9
  coldwar1955.secession.roll:
    topic: Secession
    summary: A state leaves if one twelve-sided die plus all its modifiers comes to 12 or more.
    source: Phase 9
  coldwar1955.secession.mod_low_morale:
    topic: Secession
    summary: +1 for each complete round since Pact morale was last above 1.
    source: Phase 9
  coldwar1955.secession.mod_neglect:
    topic: Secession
    summary: +1 for each round since the Pact last paid anything for territory management.
    source: Phase 9
  coldwar1955.secession.mod_cities_lost:
    topic: Secession
    summary: +1 for each original Pact victory city that NATO now holds, Berlin excepted.
    source: Phase 9
  coldwar1955.secession.mod_free_neighbour:
    topic: Secession
    summary: +1 for each adjacent state that has left, at any time, and is held by neither NATO nor the Pact.
    source: Phase 9
  coldwar1955.secession.mod_once_nato:
    topic: Secession
    summary: +1 if NATO has ever held any of the state's territory.
    source: Phase 9
  coldwar1955.secession.mod_nato_border:
    topic: Secession
    summary: +1 for each NATO-held territory that borders the state.
    source: Phase 9
  coldwar1955.secession.mod_recent:
    topic: Secession
    summary: For each state that left in the previous round, +2 if it is adjacent and +1 if it is not.
    source: Phase 9
  coldwar1955.secession.mod_city_razed:
    topic: Secession
    summary: +2 if a Pact nuclear attack destroyed a city in the state, and -2 if a NATO one did.
    source: Phase 9
  coldwar1955.secession.mod_moscow:
    topic: Secession
    summary: +2 if the Pact does not hold Moscow.
    source: Phase 9
  coldwar1955.secession.mod_nato_attacks:
    topic: Secession
    summary: -1 per NATO attack on the state's land so far in the game.
    source: Phase 9
  coldwar1955.secession.last_city:
    topic: Secession
    summary: A state that contains the Pact's only remaining city never leaves.
    source: Phase 9
  coldwar1955.secession.new_minor:
    topic: Secession
    summary: A state that leaves becomes a new strict neutral minor with all its territories, and the Pact loses
      their income.
    source: Phase 9
  coldwar1955.secession.units:
    topic: Secession
    summary: 'In each of its territories 5 Pact units, or all if there are fewer, join the new minor. The others
      move to the nearest Pact territory (who chooses: Pact).'
    source: Phase 9
  coldwar1955.secession.pact_eliminated:
    topic: Secession
    summary: If the Pact has no other territory, all its units there join the new minor and the Pact is out of the
      game.
    source: Phase 9
  coldwar1955.secession.east_germany:
    topic: Secession
    summary: If the German Democratic Republic leaves, East Germany and Bavaria pass to NATO, and every Pact unit
      there moves to the nearest Pact territory.
    source: Phase 9
  coldwar1955.secession.nato_moves_in:
    topic: Secession
    summary: 'NATO may then advance up to 5 of its West German units into East Germany, and send up to 5 from there
      into Bavaria (who chooses: NATO).'
    source: Phase 9
  coldwar1955.income.base:
    topic: Income
    summary: The mover adds its production, the total value of the territories it controls, to its treasury.
    source: Phase 10
  coldwar1955.income.morale:
    topic: Income
    summary: NATO and the Pact gain 5 IPCs for each point of morale above 5 and lose 5 for each point below, using
      the morale just surveyed.
    source: Phase 10
  coldwar1955.income.cards:
    topic: Income
    summary: Cards in play may raise or lower income, and cards may add to or take from a treasury directly.
    source: Phases 1, 10
  coldwar1955.income.no_cities:
    topic: Income
    summary: A power whose cities are all in other hands, and which holds no other, collects nothing and cannot
      spend outside its own turn.
    source: Phase 10
  coldwar1955.income.carry_over:
    topic: Income
    summary: Unspent IPCs carry over. Payments made on other powers' turns (tolls, interference, research aid) come
      from the same treasury.
    source: Any
  coldwar1955.units.stats:
    topic: Units
    summary: Before technology and terrain, every unit has the cost and values in the unit_types table.
    source: Any
  coldwar1955.units.domains:
    topic: Units
    summary: Land units fight only in territories, ships only in sea zones, and aircraft in both.
    source: Any
  coldwar1955.units.ship_classes:
    topic: Units
    summary: Heavy cruisers, carriers, light cruisers and destroyers are surface warships. A transport is a surface
      ship but no warship, and a submarine is a warship but no surface ship.
    source: Any
  coldwar1955.units.aaa:
    topic: Units
    summary: AAA has no attack or defence roll, but may be taken as a casualty.
    source: Phase 6
  coldwar1955.tech.chaff:
    topic: Technologies
    summary: China only. Each of its aircraft in a battle takes 1 air defence die away from a hostile minor's unit
      there.
    source: Phase 6
  coldwar1955.tech.jaff:
    topic: Technologies
    summary: Each of its aircraft in a battle takes 1 air defence die away from a hostile unit, and enemies cannot
      pick the victims of their air defence hits.
    source: Phase 6
  coldwar1955.tech.chill:
    topic: Technologies
    summary: Works as JAFF does, but Doppler Pulse does not cancel it.
    source: Phase 6
  coldwar1955.tech.anti_radiation_missile:
    topic: Technologies
    summary: 'For every 3 surface casualties its aircraft cause in one round, it may require 1 of them to be a unit
      with air defence dice (who chooses: firing side).'
    source: Phase 6
  coldwar1955.tech.inertial_navigation_system:
    topic: Technologies
    summary: 'Replaces Anti-Radiation Missile with a ratio of 1 in every 2 (who chooses: firing side).'
    source: Phase 6
  coldwar1955.tech.alarm:
    topic: Technologies
    summary: 'It may require every surface casualty its aircraft cause to be a unit with air defence dice, while
      any remain (who chooses: firing side).'
    source: Phase 6
  coldwar1955.tech.multi_spectral_camouflage:
    topic: Technologies
    summary: Long range attack dice and air defence dice rolled against its units hit on one less.
    source: Phase 6
  coldwar1955.tech.next_generation_jammer:
    topic: Technologies
    summary: 'Each of its aircraft in a battle limits one enemy unit to a single air defence die that hits on 1
      (who chooses: aircraft''s owner).'
    source: Phase 6
  coldwar1955.tech.atomic_pile:
    topic: Technologies
    summary: China only. Each territory with a city is worth 1 more IPC while China holds it.
    source: Phase 10
  coldwar1955.tech.nuclear_powered_boat:
    topic: Technologies
    summary: All its ships get +1 movement.
    source: Phases 4, 5, 7
  coldwar1955.tech.quiet_submarine:
    topic: Technologies
    summary: Destroyers can neither halt its submarines nor stop them submerging. They still deny surprise strikes.
    source: Phases 4 to 7
  coldwar1955.tech.hunter_killer_submarine:
    topic: Technologies
    summary: 'It picks the victims of its submarines'' hits and may pick submerged submarines (who chooses: submarines''
      owner).'
    source: Phase 6
  coldwar1955.tech.lead_cooled_submarine_reactor:
    topic: Technologies
    summary: 'Its submarines may submerge straight after a surprise strike. If its side has only submarines, one
      that submerges is out for the rest of the battle, unless the enemy can hit submerged boats (who chooses: submarines''
      owner).'
    source: Phase 6
  coldwar1955.tech.silent_submarines:
    topic: Technologies
    summary: Its submarines may make surprise strikes however many destroyers are present.
    source: Phase 6
  coldwar1955.tech.napalm_bomb:
    topic: Technologies
    summary: 'New payload against units: 2 dice that hit on 6 and can hit hiding infantry. In a jungle, 2 more such
      dice are rolled in step 8 of the next round, even if the bomber has gone.'
    source: Phase 6
  coldwar1955.tech.srbm:
    topic: Technologies
    summary: Its air bases may launch nuclear ballistic missiles with range 6.
    source: Phases 4, 5
  coldwar1955.tech.lrbm:
    topic: Technologies
    summary: Its air base missile range is 12.
    source: Phases 4, 5
  coldwar1955.tech.icbm:
    topic: Technologies
    summary: Its air base missile range is 24.
    source: Phases 4, 5
  coldwar1955.tech.anti_ballistic_missile:
    topic: Technologies
    summary: 'When missiles are aimed at a territory that holds or borders its AAA, it may spend stockpiled weapons
      to cancel missiles aimed there: a standard cancels 1, a salted 1, a thermonuclear 3 and an enhanced radiation
      5. A salted one leaves its fallout marker in that territory (who chooses: technology''s owner).'
    source: Phase 6
  coldwar1955.tech.asat:
    topic: Technologies
    summary: 'It may switch off another power''s Smart Rocks whenever it likes (who chooses: technology''s owner).'
    source: Phase 6
  coldwar1955.tech.smart_rocks:
    topic: Technologies
    summary: 'It may cancel any other power''s ballistic missile, anywhere, at no cost. Anti-ballistic interceptions
      cannot be cancelled (who chooses: technology''s owner).'
    source: Phase 6
  coldwar1955.tech.brilliant_pebbles:
    topic: Technologies
    summary: 'Works as Smart Rocks does, but ASAT cannot switch it off (who chooses: technology''s owner).'
    source: Phase 6
  coldwar1955.tech.manpads:
    topic: Technologies
    summary: Its infantry gain air combat 1.
    source: Phase 6
  coldwar1955.tech.manual_missile_guidance:
    topic: Technologies
    summary: Its rocket artillery gets +1 attack and +1 defence, and their long range dice hit on one more.
    source: Phase 6
  coldwar1955.tech.doppler_pulse:
    topic: Technologies
    summary: Other powers' JAFF has no effect on it.
    source: Phase 6
  coldwar1955.tech.fire_and_forget_infrared_system:
    topic: Technologies
    summary: 'It picks the victims of its air defence hits and of its rocket artillery''s conventional long range
      hits (who chooses: technology''s owner).'
    source: Phase 6
  coldwar1955.tech.improved_nuclear_rocket_accuracy:
    topic: Technologies
    summary: Its rocket artillery's nuclear hits are no longer shared with friendly units; only leftover hits spill,
      as for other weapons.
    source: Phase 6
  coldwar1955.tech.aaa_weapon_versatility:
    topic: Technologies
    summary: Its AAA gains surface defence 1, so it fights when alone and is not removed automatically.
    source: Phase 6
  coldwar1955.tech.mixed_arms_aaa:
    topic: Technologies
    summary: For each enemy air unit aiming at surface units this round, one of its air defence units rolls 1 extra
      die.
    source: Phase 6
  coldwar1955.tech.ratac:
    topic: Technologies
    summary: 'When enemy rocket artillery declares conventional fire on a territory holding its rocket artillery,
      it may answer in Phase 5 with conventional long range fire at the shooters. Each piece still fires only once
      a turn (who chooses: technology''s owner).'
    source: Phase 5
  coldwar1955.tech.guided_missile_cruisers:
    topic: Technologies
    summary: Both its cruiser types have air combat 3 and conventional range 2. Undamaged ones may launch nuclear
      ballistic missiles at half its air base range.
    source: Phases 4 to 6
  coldwar1955.tech.vertical_launch_system:
    topic: Technologies
    summary: Its cruisers shell at range 4 with 2 dice and launch missiles at full air base range. Damaged heavy
      cruisers may fire at long range.
    source: Phases 4 to 6
  coldwar1955.tech.fire_control_system:
    topic: Technologies
    summary: Its surface warships get +1 surface attack and +1 surface defence.
    source: Phase 6
  coldwar1955.tech.integrated_weapons_system:
    topic: Technologies
    summary: Its surface warships get +1 to every combat value they have, and its light cruisers and destroyers
      gain 2 air defence dice.
    source: Phase 6
  coldwar1955.tech.advanced_anti_air_cruiser:
    topic: Technologies
    summary: Needs Anti-Ballistic Missile. Its light cruisers have 3 air defence dice and intercept missiles as
      AAA does.
    source: Phase 6
  coldwar1955.tech.ballistic_missile_submarine:
    topic: Technologies
    summary: Each of its submarines may launch 1 nuclear ballistic missile a turn at air base range minus 2. If
      the boat fights or submerges that turn, the launch is cancelled and the weapon goes back to the stockpile.
    source: Phases 4 to 6
  coldwar1955.tech.sub_surface_missile:
    topic: Technologies
    summary: Its submarines may submerge, or stay submerged, without cancelling a launch.
    source: Phases 5, 6
  coldwar1955.tech.anti_ballistic_missile_submarine:
    topic: Technologies
    summary: Needs Anti-Ballistic Missile. Its submarines intercept missiles as AAA does.
    source: Phase 6
  coldwar1955.tech.mirv:
    topic: Technologies
    summary: On its own turn each of its air bases may launch up to 15 missiles, of any mix of kinds, all at one
      territory.
    source: Phase 4
  coldwar1955.tech.hot_atgm:
    topic: Technologies
    summary: A hit from its rocket artillery destroys any tank outright. Each of its rocket artillery in a battle
      also gives one enemy tank -1 defence.
    source: Phase 6
  coldwar1955.tech.sadarm:
    topic: Technologies
    summary: 'When land units invade a territory that its rocket artillery defends, the attacker at once loses 1
      unit per piece, up to 5 per territory (who chooses: attacker picks the losses).'
    source: Phase 6
  coldwar1955.tech.assault_boat:
    topic: Technologies
    summary: Its transports are surface warships with attack 2, defence 2 and air combat 1. They block, make a zone
      hostile, and need no escort to land past submarines.
    source: Any
  coldwar1955.tech.rainbow_herbicide:
    topic: Technologies
    summary: 'New payload, for jungles only: 1 point of jungle damage in step 9, with no roll.'
    source: Phase 6
  coldwar1955.tech.nbc_protection:
    topic: Technologies
    summary: 'It may waive fallout losses in a territory where its units are all mechanized infantry, tanks or rocket
      artillery (who chooses: technology''s owner).'
    source: Start of turn
  coldwar1955.tech.standard_nuclear_weapon:
    topic: Technologies
    summary: China only; needs Atomic Pile. China may buy and use standard weapons.
    source: Phases 3 to 6
  coldwar1955.tech.thermonuclear_weapon:
    topic: Technologies
    summary: China only. China may buy and use thermonuclear weapons.
    source: Phases 3 to 6
  coldwar1955.tech.salted_nuclear_weapon:
    topic: Technologies
    summary: It may buy and use salted weapons.
    source: Phases 3 to 6
  coldwar1955.tech.enhanced_radiation_weapon:
    topic: Technologies
    summary: It may buy and use enhanced radiation weapons.
    source: Phases 3 to 6
  coldwar1955.tech.nuclear_electromagnetic_pulse_weapon:
    topic: Technologies
    summary: It may buy and use EMP weapons.
    source: Phases 3 to 6
  coldwar1955.tech.radiation_hardening:
    topic: Technologies
    summary: Needs NBC Protection. For 5 IPCs each, paid in Phase 3 and applied in Phase 8, it may make facilities
      immune to EMP.
    source: Phases 3, 8
  coldwar1955.tech.highly_advanced_composite_armor:
    topic: Technologies
    summary: Its tanks get +1 defence.
    source: Phase 6
  coldwar1955.tech.reactive_armor:
    topic: Technologies
    summary: Its tanks take 2 hits. A damaged tank in a territory with an operative friendly complex is repaired
      free in Phase 3 of the complex's owner, or of the tank's owner if the complex is a minor power's.
    source: Phases 3, 6
  coldwar1955.tech.extremely_advanced_composite_armor:
    topic: Technologies
    summary: For each enemy rocket artillery in the battle, one of its tanks gets +1 defence.
    source: Phase 6
  coldwar1955.tech.non_explosive_reactive_armor:
    topic: Technologies
    summary: Its damaged tanks are repaired, wherever they are, in Phase 8 of every power's turn.
    source: Phase 8
  coldwar1955.tech.nuclear_blast_proof_armor:
    topic: Technologies
    summary: Where the only units in a territory are its tanks, other powers can aim no nuclear weapon at them except
      enhanced radiation.
    source: Phases 4 to 6
  coldwar1955.tech.infantry_fighting_vehicle:
    topic: Technologies
    summary: Its mechanized infantry has attack 2.
    source: Phase 6
  coldwar1955.tech.improved_apc:
    topic: Technologies
    summary: Each of its mechanized infantry may take 1 infantry along for its whole move, blitzes included, and
      may blitz without a tank.
    source: Phases 4, 5, 7
  coldwar1955.tech.faasv:
    topic: Technologies
    summary: Its rocket artillery gets +1 movement, and each piece gives +1 attack to one infantry or mechanized
      infantry in the same territory.
    source: Phases 4 to 7
  coldwar1955.tech.smoothbore:
    topic: Technologies
    summary: Its tanks get +1 attack.
    source: Phase 6
  coldwar1955.tech.long_range_missile_tank:
    topic: Technologies
    summary: Its tanks may make conventional long range attacks at range 2, with 2 dice that hit on 4.
    source: Phases 4, 6
  coldwar1955.tech.depleted_uranium_ammunition:
    topic: Technologies
    summary: Its tanks get another +1 attack.
    source: Phase 6
  coldwar1955.tech.carrier_based_bombers:
    topic: Technologies
    summary: 'Each of its carriers may hold 1 bomber in place of its 2 other aircraft, but not both. A bomber
      uses only its owner''s carriers, and only when it carries nothing.'
    source: Any
  coldwar1955.tech.first_generation_vtol:
    topic: Technologies
    summary: Its fighters may land in and leave jungles that have no air base.
    source: Phases 4 to 7
  coldwar1955.tech.second_generation_vtol:
    topic: Technologies
    summary: Its fighters get +1 surface attack and defence, and its attack aircraft may use jungles that have no
      air base.
    source: Phases 4 to 7
  coldwar1955.tech.third_generation_vtol:
    topic: Technologies
    summary: Its bombers and attack aircraft get +1 air combat, and its bombers may use jungles that have no air
      base. Its jungle paratroopers fight in the round after the drop and keep the +1.
    source: Phases 4 to 7
  coldwar1955.tech.fourth_generation_vtol:
    topic: Technologies
    summary: Each of its carriers holds 4 fighters or attack aircraft, or 2 bombers, or 1 bomber and 2 of the others.
    source: Any
  coldwar1955.tech.supersonic_bomber:
    topic: Technologies
    summary: Its bombers have move 16 and +1 air combat.
    source: Phases 4 to 7
  coldwar1955.tech.heavy_strategic_air_transport:
    topic: Technologies
    summary: Its bombers may carry and drop a mechanized infantry, rocket artillery or tank in place of an infantry.
    source: Phases 4 to 7
  coldwar1955.tech.extremely_heavy_air_transport:
    topic: Technologies
    summary: Its bombers may carry and drop 2 land units of any type but AAA.
    source: Phases 4 to 7
  coldwar1955.tech.supercruise:
    topic: Technologies
    summary: All its aircraft get +4 movement.
    source: Phases 4, 5, 7
  coldwar1955.tech.have_blue_aerial_camouflage:
    topic: Technologies
    summary: Enemy air combat rolls against its units hit on one less.
    source: Phase 6
  coldwar1955.tech.stealth_attack_aircraft:
    topic: Technologies
    summary: Needs CHILL and Multi-Spectral Camouflage. In their first round of a battle its attack aircraft face
      no scramble, air battle, air defence or air combat fire, provided that every aircraft with them has the stealth
      technology for its own type.
    source: Phase 6
  coldwar1955.tech.stealth_air_domination_fighter:
    topic: Technologies
    summary: 'Its fighters get the same first-round protection on the same condition. Each one aiming at air units
      also rolls no die and picks 2 enemy air units as casualties in step 5 (who chooses: fighters'' owner).'
    source: Phase 6
  coldwar1955.tech.stealth_bomber:
    topic: Technologies
    summary: Its bombers get the same first-round protection on the same condition, and lose it as soon as they
      have dropped their payloads.
    source: Phase 6
  coldwar1955.ruling.die_size:
    topic: Rulings
    summary: 'The combat die is never named, and values of 6 cannot miss on a d6. Our ruling: d6 everywhere but the
      secession d12, because the combat strips stop at 6 and 4d6 tops out at exactly the 24 that destroys a facility;
      a value of 6 always hits, and its die is still drawn. Option: d12 for to-hit rolls only.'
    source: Any
  coldwar1955.ruling.value_limits:
    topic: Rulings
    summary: 'Stacked modifiers have no order or limits. Our ruling: apply "becomes N" effects, then add and subtract,
      then hold the result between 1 and the die size; a bonus never creates a value that the unit lacks. Option:
      a floor of 0.'
    source: Phase 6
  coldwar1955.ruling.nuclear_prices:
    topic: Rulings
    summary: 'The book has no prices, so these are our own: standard 24, salted 33, thermonuclear 50, enhanced radiation
      50, EMP 25, about two thirds of the damage that each can expect to do. Option: each price.'
    source: Phase 3
  coldwar1955.ruling.phase_count:
    topic: Rulings
    summary: 'The book says nine phases, lists eleven, and misnumbers some steps and cross-references. Our ruling:
      the eleven phases, with demolition as the last step of Phase 3; the automatic parts (drawing and passing cards,
      fallout, the survey, the victory check) cannot be skipped.'
    source: Any
  coldwar1955.ruling.leftover_names:
    topic: Rulings
    summary: 'Names from other editions survive in places. Our ruling: "battleship" is the heavy cruiser, "tactical
      bomber" the attack aircraft, "artillery" the rocket artillery, and the "land units" said to land on a carrier
      are aircraft; the 10 and 3 printed on complexes mean nothing.'
    source: Any
  coldwar1955.ruling.city_counts:
    topic: Rulings
    summary: 'NATO''s "seven" cities are eight names and the Pact''s "six" are seven. Our ruling: the names are right
      (8, 7 and 3), those two counts simply leave out the capital, and the total of 22 includes the 3 capitals,
      matching the 22 research centre markers.'
    source: Setup
  coldwar1955.ruling.extra_cities:
    topic: Rulings
    summary: 'New Delhi, Tokyo and San Francisco are cited as victory cities but are on nobody''s list. Our ruling:
      New Delhi and Tokyo belong to minors, San Francisco is a slip for Los Angeles, and the last two are the project''s
      choice.'
    source: Setup
  coldwar1955.ruling.idle_victory:
    topic: Rulings
    summary: 'As written, NATO wins if nothing happens for 5 rounds and the Pact if it is left alone for 8. Our ruling:
      keep this, since it is what forces the communists to expand and NATO to strike back; if everyone passes, NATO
      wins in round 5. Option: both clock lengths, and starting the clocks only at the first war between majors.'
    source: Phase 11
  coldwar1955.ruling.clock_counting:
    topic: Rulings
    summary: 'The book does not say how streaks are counted. Our ruling: at each of its own Phase 11 checks a power
      adds 1 if its streak was unbroken since its previous check (or since setup), and otherwise goes to 0. An
      edit never restarts a count.'
    source: Phase 11
  coldwar1955.ruling.nato_clock_events:
    topic: Rulings
    summary: 'What restarts NATO''s count is loosely put. Our ruling: any territory passing to the Pact, China or a
      Pro-Communist minor from anyone else, any political conquest by the Pact or China, and any minor turning Pro-Communist,
      even through NATO''s own declaration; secession does not.'
    source: Any
  coldwar1955.ruling.pact_originals:
    topic: Rulings
    summary: 'It is unclear whether lost states still count. Our ruling: land lost to secession or to a card
      remains original, so the Pact''s count stays at 0 until it is regained. Land that a major started with
      stays original to it even if a rival wins it by political conquest.'
    source: Phase 11
  coldwar1955.ruling.communist_power:
    topic: Rulings
    summary: '"Communist power" in China''s condition is undefined. Our ruling: the Pact or China only, so a Pro-Communist
      minor''s city must be taken or destroyed.'
    source: Phase 11
  coldwar1955.ruling.destroyed_cities:
    topic: Rulings
    summary: 'The effect of destruction on other rules is not spelled out. Our ruling: the territory keeps its value
      and facilities, yields no plunder or morale, and drops out of NATO''s city condition; income stops only when
      a power holds no standing city and another power holds one of its standing cities.'
    source: Any
  coldwar1955.ruling.no_liberation:
    topic: Rulings
    summary: 'There is no liberation rule. Our ruling: the captor keeps what it takes, even a friend''s original
      land, and plunder is paid only when a city is taken directly from its original major owner. Option: land
      returns to a friendly original owner. Nothing returns to an eliminated Pact.'
    source: Phase 6
  coldwar1955.ruling.elimination:
    topic: Rulings
    summary: 'What follows the Pact''s elimination is unstated. Our ruling: its remaining units, treasury and stockpile
      vanish, its cards are shuffled into the deck and its turns are skipped; no major is eliminated in any other
      way.'
    source: Phase 9
  coldwar1955.ruling.declaration_timing:
    topic: Rulings
    summary: 'Declarations are placed at the start of Conduct Combat, yet must precede combat moves. Our ruling: they
      are made at the start of Phase 4.'
    source: Phase 4
  coldwar1955.ruling.one_way_war:
    topic: Rulings
    summary: 'The status of a target that has not declared back is unclear. Our ruling: it defends, blocks and reinforces
      normally but cannot attack; minors declare back automatically; for morale and the ceasefire, a declaration
      in either direction is a war.'
    source: Any
  coldwar1955.ruling.late_provocation:
    topic: Rulings
    summary: 'Provocation has no time limit. Our ruling: a declaration is provoked as long as its target has a war,
      declared by that target, running against the declarer or a power on its side; the opening Vietnam war provokes
      nobody.'
    source: Phases 4, 5
  coldwar1955.ruling.nato_delay_scope:
    topic: Rulings
    summary: 'NATO''s one-round wait could forbid retaliation. Our ruling: it never limits defence or Phase 5 reactions,
      and it does not bind South Vietnam.'
    source: Phases 4, 5
  coldwar1955.ruling.pact_china_friendly:
    topic: Rulings
    summary: 'The two are "not exactly allies" but share a side. Our ruling: they are friendly for every rule, need
      each other''s consent to enter territory, and keep separate wars, money and technology.'
    source: Any
  coldwar1955.ruling.neutral_major_borders:
    topic: Rulings
    summary: 'Passage is barred expressly only over minors. Our ruling: land units and aircraft may not enter or overfly
      an opposing major at peace either, but long range fire may cross it.'
    source: Phases 4, 5, 7
  coldwar1955.ruling.forced_war_scope:
    topic: Rulings
    summary: 'The automatic war between units sharing a space conflicts with peaceful sharing at sea. Our ruling: it
      applies on land only, and never where one of the two parties is only jungle infantry.'
    source: Phase 4
  coldwar1955.ruling.peace_leftovers:
    topic: Rulings
    summary: 'Units left in a former enemy''s land after an agreed peace are not covered. Our ruling: they move at
      once to the nearest territory of their own (who chooses: owner); declared but unresolved attacks lapse and their
      weapons are returned.'
    source: Any
  coldwar1955.ruling.ceasefire_text:
    topic: Rulings
    summary: 'The ceasefire is printed twice with different terms. Our ruling: ships are removed as in the first version,
      the movement ban limits where moves end as in the second, only NATO''s units are removed, and the ban lifts
      with the declaration ban or when NATO is at war again.'
    source: Phase 9
  coldwar1955.ruling.ceasefire_timing:
    topic: Rulings
    summary: 'Neither the moment of the offer nor the result of refusal is given. Our ruling: it is tested at the end
      of each NATO survey; refusal changes nothing, minors alone always accept, with no war there is no offer, and
      the Vietnams'' own war goes on.'
    source: Phase 9
  coldwar1955.ruling.ceasefire_turns:
    topic: Rulings
    summary: 'The 2 and 4 "turns" might mean rounds. Our ruling: single powers'' turns, as the book defines the word,
      counted from the turn after acceptance. Option: rounds.'
    source: Any
  coldwar1955.ruling.ceasefire_shared_land:
    topic: Rulings
    summary: 'The shared-territory clause could hand over a third party''s land. Our ruling: control changes only in
      NATO-held territory, only enemies at war with NATO count, and with several the one with most land units gets
      it (ties go by turn order, minors last).'
    source: Phase 9
  coldwar1955.ruling.strict_neutral_entry:
    topic: Rulings
    summary: 'The sentence on entering strict neutrals is garbled. Our ruling: no entry, overflight or fire across
      without war; overflight is simply illegal and never changes an alignment.'
    source: Phases 4, 5, 7
  coldwar1955.ruling.minor_commander:
    topic: Rulings
    summary: 'It is not said which communist player acts for a minor. Our ruling: NATO acts for Pro-NATO minors, China
      for North Vietnam and the Pact for other Pro-Communist ones; a strict neutral''s choices go to the first opponent,
      in turn order, of the power harming it.'
    source: Any
  coldwar1955.ruling.minor_rebuild:
    topic: Rulings
    summary: 'The text both limits and frees the unit types, and names no payer. Our ruling: a major on the
      minor''s side pays list price, only starting types may be built, and the cap is on the total number of
      units. Units other than infantry need a complex that is operative.'
    source: Phase 3
  coldwar1955.ruling.minor_transit:
    topic: Rulings
    summary: 'Friendly minors are opened only for noncombat moves, and one passage lets aircraft land anywhere
      "not unfriendly". Our ruling: combat and Phase 5 moves may cross friendly minors too, and aircraft may land
      there but never in a strict neutral. Aircraft cannot land in a minor that turned friendly this turn.'
    source: Phases 4, 5, 7
  coldwar1955.ruling.vietnam_slips:
    topic: Rulings
    summary: 'The South''s section says "for extra" infantry and names the North as the power NATO commands. Our ruling:
      "four", and South Vietnam; the six movable units are that Vietnam''s own, not any minor''s.'
    source: Any
  coldwar1955.ruling.vietnam_builds:
    topic: Rulings
    summary: 'Price and limits are missing. Our ruling: 3 IPCs each from the sponsor, 4 a turn in total, ignoring the
      starting-strength cap for both Vietnams; the South''s need it to hold South Vietnam.'
    source: Phases 3, 8
  coldwar1955.ruling.vietnam_six_units:
    topic: Rulings
    summary: 'It is unclear what the 6 counts. Our ruling: distinct units that move or attack in the turn, including
      those attacking where they stand; proxies make no Phase 5 moves and use none of the sponsor''s technology.'
    source: Phases 4, 7
  coldwar1955.ruling.vietnam_mixed_capture:
    topic: Rulings
    summary: 'Joint captures and the reach of a defection are not covered. Our ruling: if a sponsor''s land unit survives,
      the sponsor chooses handover or keeping, and otherwise the proxy takes the land; a defection carries the minor''s
      territories too and ends its wars with its new side; political conquest, cards and the ceasefire cause none.'
    source: Phase 6
  coldwar1955.ruling.conquest_neutral_price:
    topic: Rulings
    summary: 'Strict neutrals are said to be treated as unfriendly, yet the price has an unmodified case. Our ruling:
      they cost face value, and "hostile" in the interference price means unfriendly. Option: double.'
    source: Phase 3
  coldwar1955.ruling.conquest_rounding:
    topic: Rulings
    summary: 'Halves and prices below 1 are not covered. Our ruling: round the half up, do not count facilities as
      units, and charge at least 1 IPC a payment.'
    source: Phase 3
  coldwar1955.ruling.conquest_procedure:
    topic: Rulings
    summary: 'Adjacency and the order of bidding are open. Our ruling: a land border is required; bids are public and
      final, then the others interfere in turn order; the roll follows unit placement, and a declaration of war
      by the bidder on that minor also voids it.'
    source: Phases 3, 8
  coldwar1955.ruling.blocking_budget:
    topic: Rulings
    summary: 'Blocking is not defined for fleets that move separately. Our ruling: each blocker''s allowance is for
      the whole phase, ships that end their move there anyway do not use it up, ships leaving their starting
      zone cannot be halted, and a minor blocks in full when at war and never otherwise. A blockade is settled
      order by order.'
    source: Phases 4, 5, 7
  coldwar1955.ruling.blocked_plans:
    topic: Rulings
    summary: 'A block can wreck a declared move. Our ruling: a halted ship''s assault or long range attack is
      cancelled, its cargo stays aboard, and its weapon is returned. A block excuses ships in the halting zone
      and at the fleet''s destination from having a battle or a landing, and an assault left without its escort
      is called off.'
    source: Phases 4, 5
  coldwar1955.ruling.strait_mixed_holders:
    topic: Rulings
    summary: 'Straits shared with minors are not covered. Our ruling: an aligned minor counts for its side; failing
      closure, every opposing major holder must consent, and one toll per ship and crossing goes to the bank if
      any holder is a minor (which never refuses in peace). Submarines at Gibraltar pay nothing, and Suez has no
      toll while NATO controls it.'
    source: Phases 4, 5, 7
  coldwar1955.ruling.malacca_trap:
    topic: Rulings
    summary: '"Loses control" is vague for ships that entered by toll. Our ruling: ships in I-7 are trapped exactly
      when their power could not now enter it, and leaving is free. Lack of money for a toll traps no ship.'
    source: Phases 4, 5, 7
  coldwar1955.ruling.map_names:
    topic: Rulings
    summary: 'Panama''s Caribbean side is given as NP-23, and several names are misspelled. Our ruling: NA-23; Malaya,
      Volgograd and Sunda Islands, with "Maylay", "Volograd" and "Suda Island" accepted as aliases.'
    source: Setup
  coldwar1955.ruling.transport_escort:
    topic: Rulings
    summary: 'One passage asks for any warship of the attacker, another for a friendly surface warship at any unloading.
      Our ruling: an attacker''s surface warship, for assaults only.'
    source: Phase 4
  coldwar1955.ruling.transport_unloading:
    topic: Rulings
    summary: 'One passage makes a transport land both its units, another lets old cargo stay. Our ruling: old cargo
      may stay, and whatever lands goes to one territory.'
    source: Phase 6
  coldwar1955.ruling.both_at_war:
    topic: Rulings
    summary: 'Sharing ships requires "both powers at war" without saying with whom. Our ruling: each must be at war
      with some power when boarding, and a later peace strands nobody.'
    source: Phases 4, 7
  coldwar1955.ruling.airlift:
    topic: Rulings
    summary: 'One passage lets a bomber load any land unit and another only infantry, and ferrying has no detail.
      Our ruling: infantry only before technology; in Phase 7 the cargo boards where the bomber starts, leaves where
      it lands, and makes no other move; cargo not dropped flies home with the bomber.'
    source: Phases 4, 7
  coldwar1955.ruling.jungle_penalty:
    topic: Rulings
    summary: 'The wording could mean reduced by one or reduced to one. Our ruling: by one. Option: to one.'
    source: Phase 6
  coldwar1955.ruling.jungle_capture:
    topic: Rulings
    summary: 'It is not said whether hiding infantry prevent capture. Our ruling: they do not in a major''s territory,
      but they do in a minor''s and against a Vietnamese attacker, where the book demands that all be cleared; hiding
      or passing infantry never capture. Option: they never prevent it.'
    source: Phase 6
  coldwar1955.ruling.hiding_duration:
    topic: Rulings
    summary: 'Hiding is defined only inside a battle. Our ruling: the attacker declares first; infantry sharing a jungle
      with opposing land units outside battle count as hiding, all other infantry are exposed to long range fire,
      and fallout takes both; sharing forces no battle.'
    source: Any
  coldwar1955.ruling.jungle_vehicles:
    topic: Rulings
    summary: 'Infantry-only jungles do not block, yet vehicles stop in every jungle. Our ruling: vehicles still stop,
      and cannot blitz through.'
    source: Phases 4, 5
  coldwar1955.ruling.jungle_details:
    topic: Rulings
    summary: 'Several interactions are open. Our ruling: an inoperative air base still counts as an airstrip; VTOL
      aircraft may also scramble without one; napalm, nuclear and long range dice are not reduced; facility air
      defence is not reduced; an upgrade pays no surcharge; jungle damage cannot be repaired.'
    source: Any
  coldwar1955.ruling.rocket_range:
    topic: Rulings
    summary: 'Rocket artillery has no stated range. Our ruling: 2 spaces for both kinds of fire, the figure given for
      the tanks that copy it. Option: any range.'
    source: Phases 4, 5
  coldwar1955.ruling.range_counting:
    topic: Rulings
    summary: 'Range is never defined. Our ruling: borders crossed on the shortest path over land and sea that avoids
      closed minors; straits do not matter.'
    source: Phases 4, 5
  coldwar1955.ruling.sea_targets:
    topic: Rulings
    summary: 'Targets are called territories, yet ranged fire is said to clear sea zones. Our ruling: every long range
      attack but range-1 cruiser fire may be aimed at a sea zone, only nuclear ones can hit submarines, and fallout
      works at sea. Option: territories only.'
    source: Phases 4 to 6
  coldwar1955.ruling.cruiser_missile_range:
    topic: Rulings
    summary: 'Guided Missile Cruisers gives full range, but Vertical Launch System then raises it to full, and the
      main text says half to full. Our ruling: half (3, 6 or 12), then full.'
    source: Phases 4, 5
  coldwar1955.ruling.launchers:
    topic: Rulings
    summary: 'It is not said what launching requires. Our ruling: an air base must be the firer''s own, operative and
      held since the turn opened, and may fire even while its territory is invaded; ships need SRBM or better to
      have any range; MIRV is for air bases only.'
    source: Phases 4, 5
  coldwar1955.ruling.nuclear_targets:
    topic: Rulings
    summary: 'The legal targets are not listed, though morale implies firing on one''s own land. Our ruling: any space
      that is the firer''s own, or is held or occupied by a power it is at war with, even if empty; an attack on
      facilities names one, and excess damage is lost.'
    source: Phases 4, 5
  coldwar1955.ruling.nuclear_victims:
    topic: Rulings
    summary: 'It is not said who absorbs a blast. Our ruling: surface units only, so aircraft that flew this turn are
      safe; hostile units first (a two-hit unit absorbs 2), then non-friendly bystanders, then friends; owners choose,
      even against a bomber.'
    source: Phase 6
  coldwar1955.ruling.rocket_split_shortfall:
    topic: Rulings
    summary: 'The equal split fails when a side runs out. Our ruling: hits that one side cannot absorb pass to the
      other.'
    source: Phase 6
  coldwar1955.ruling.bomber_weapons:
    topic: Rulings
    summary: 'The payload count as worded allows one too many, and undropped weapons are not covered. Our ruling: each
      weapon belongs to one named bomber, is lost unrevealed if that bomber dies, and returns to the stockpile if
      it survives without dropping; the bomber may still fire in an air battle.'
    source: Phase 6
  coldwar1955.ruling.interception:
    topic: Rulings
    summary: 'The timing of cancellation is open. Our ruling: after Phase 5 and before any dice, with kinds still hidden:
      Smart Rocks or Brilliant Pebbles (ASAT may answer), then anti-ballistic fire, each in turn order. A cancelled
      weapon is spent and has no effect, but still counts for morale; an interception is not a nuclear attack.'
    source: Phase 6
  coldwar1955.ruling.ballistic_scope:
    topic: Rulings
    summary: 'What counts as ballistic, and how often it can be stopped, is unclear. Our ruling: air base, cruiser
      and submarine launches are ballistic, while rocket artillery and bombers are not; there is no limit per AAA
      or on Smart Rocks. Option: a cap per turn on free cancellations.'
    source: Phase 6
  coldwar1955.ruling.emp_floor:
    topic: Rulings
    summary: 'EMP against a facility that is already worse off is not covered. Our ruling: it never lowers damage and
      never destroys.'
    source: Phase 6
  coldwar1955.ruling.fallout_clock:
    topic: Rulings
    summary: 'Fallout "turns" might be rounds. Our ruling: every power''s turn counts, and losses come before Phase
      1. Option: only the firer''s turns.'
    source: Start of turn
  coldwar1955.ruling.fallout_details:
    topic: Rulings
    summary: '"Hostile" has no stated viewpoint and short counts are not covered. Our ruling: judged from the firer
      at that moment; each marker, oldest first, draws on one class only; two-hit units die outright; facilities
      and cargo are exempt; losses waived by NBC Protection, on any turn, pass to nobody.'
    source: Start of turn
  coldwar1955.ruling.second_strike_trigger:
    topic: Rulings
    summary: 'The overview suggests that any attack lets the enemy move, but the phase grants groups only after
      a nuclear attack. Our ruling: nuclear only, and declaring one is enough. Option: any attack grants the 6 groups.'
    source: Phase 5
  coldwar1955.ruling.second_strike_order:
    topic: Rulings
    summary: 'No order of reactions is given. Our ruling: majors are asked in turn order, starting after the mover,
      until all pass in a row; the 6 groups are per power per turn, and each attack on a friend pays for one reply
      per responder.'
    source: Phase 5
  coldwar1955.ruling.second_strike_war:
    topic: Rulings
    summary: 'It is not said whether retaliation needs a war, or what attacks at sea or on minors allow. Our ruling:
      it needs one, and a power entitled to retaliate may declare, provoked, on the firer; a nuclear attack on a
      power''s ships counts as one on its territory, and friendly minors count as friends.'
    source: Phase 5
  coldwar1955.ruling.second_strike_battles:
    topic: Rulings
    summary: 'Battles with an attacker other than the mover are not sequenced. Our ruling: the mover orders all battles,
      each attacker makes its own choices and can capture, and a group entering a space that its side defends is
      a reinforcement. In a joint attack the survivor with most land units captures, ties going to the first to
      declare.'
    source: Phase 6
  coldwar1955.ruling.air_defence_rounds:
    topic: Rulings
    summary: 'The attacker is named as rolling twice, and repetition is unclear. Our ruling: the second roll is the
      defender''s, air defence fires in every round, its dice are not capped by the number of aircraft, and the
      owner picks the losses. Option: first round only.'
    source: Phase 6
  coldwar1955.ruling.facility_dice:
    topic: Rulings
    summary: 'Step 4 can be read as 3 dice per bomber, per facility or both. Our ruling: 3 per raiding bomber, from
      the facility it attacks, even if inoperative. Option: 3 per attacked facility.'
    source: Phase 6
  coldwar1955.ruling.raid_without_defenders:
    topic: Rulings
    summary: 'The no-dice shortcut would skip bombing and drops. Our ruling: if any bomber is to drop on a facility
      or jungle, or carries a nuclear weapon, a normal round is fought first, with AAA firing; otherwise paratroopers
      simply land.'
    source: Phase 6
  coldwar1955.ruling.scramble_disabled_base:
    topic: Rulings
    summary: 'An inoperative base is said to allow no scrambling. Our ruling: only its bonus is lost, and the limit
      of 6 applies.'
    source: Phase 6
  coldwar1955.ruling.target_order:
    topic: Rulings
    summary: 'It is not said who declares targets first. Our ruling: the attacker, in the open, and then the defender;
      air hits may fall on any enemy air unit, committed or not.'
    source: Phase 6
  coldwar1955.ruling.spent_bombers:
    topic: Rulings
    summary: 'A bomber that has dropped has no stated role. Our ruling: it remains an air unit, which counts for the
      air battle and can be a loss, until it retreats; a bomber with no legal payload drops nothing.'
    source: Phase 6
  coldwar1955.ruling.defending_strike_hits:
    topic: Rulings
    summary: 'The defender''s strike paragraph counts the attacker''s hits by mistake. Our ruling: it counts the defender''s,
      and strikes use the submarine''s current values.'
    source: Phase 6
  coldwar1955.ruling.endless_battles:
    topic: Rulings
    summary: 'Hiding and submerging could prolong a battle for ever. Our ruling: at step 10 it ends if one side has
      only hidden or submerged units that the other cannot hit or force up, or if no hit is possible either way.
      Pending napalm is always rolled first.'
    source: Phase 6
  coldwar1955.ruling.unanswered_air_attack:
    topic: Rulings
    summary: 'Most land units cannot hit aircraft, so an air-only attack could kill any stack without risk, while
      the end-of-battle test suggests that it stops. Our ruling: at step 10 the battle ends, and the defenders survive,
      if they can neither hit nor scramble against any attacker and only aircraft are attacking; a bomber with an
      undropped payload gets one more round first. Option: fight on.'
    source: Phase 6
  coldwar1955.ruling.aircraft_hold_ground:
    topic: Rulings
    summary: 'It is unclear whether defending aircraft alone hold a territory. Our ruling: scrambled aircraft do, and
      fire each round until they die or the attacker leaves; attackers that can neither hit them nor retreat are
      destroyed. Defenders that cannot fire at all (AAA, bombers, aircraft unable to scramble) are destroyed once
      left alone against land units.'
    source: Phase 6
  coldwar1955.ruling.retreat_destinations:
    topic: Rulings
    summary: 'Unlike other editions, no origin is required. Our ruling: as written, units may scatter to any qualifying
      spaces, except one with an unfought battle or behind a shut strait.'
    source: Phase 6
  coldwar1955.ruling.bystander_casualties:
    topic: Rulings
    summary: 'Abstainers are both last casualties and forced to withdraw. Our ruling: they absorb only hits left over
      in the round when the last fighting defender dies, then withdraw one space; at sea they stay.'
    source: Phase 6
  coldwar1955.ruling.mixed_hits:
    topic: Rulings
    summary: 'Restricted, picked and ordinary hits can arise together. Our ruling: picked hits are assigned first,
      then the owner assigns the rest so that as many as possible count.'
    source: Phase 6
  coldwar1955.ruling.ship_repair:
    topic: Rulings
    summary: 'One passage needs only a naval base, three need a complex as well. Our ruling: both. Option: a naval
      base alone. A complex restored this turn counts, though a base does not.'
    source: Phase 3
  coldwar1955.ruling.research_timing:
    topic: Rulings
    summary: 'Timing is not given. Our ruling: a technology works at once; lapses are applied at the end of Phase 2,
      whatever the cause; a centre must be operative and held when the turn opens; charts are public.'
    source: Phase 2
  coldwar1955.ruling.research_aid:
    topic: Rulings
    summary: 'It is not said whether Pact aid uses a Chinese centre. Our ruling: it does not, but it fills only the
      next box of a line and is that line''s work for the turn.'
    source: Phase 2
  coldwar1955.ruling.jamming:
    topic: Rulings
    summary: 'The stacking of jamming is open. Our ruling: Chaff, JAFF and CHILL give at most one die per aircraft
      between them and may strip a unit to 0; the order is Mixed Arms AAA, Next Generation Jammer, then those; facilities
      count as units, after all others.'
    source: Phase 6
  coldwar1955.ruling.doppler_scope:
    topic: Rulings
    summary: 'Doppler Pulse could switch JAFF off against everybody. Our ruling: only against the Doppler owner''s
      dice.'
    source: Phase 6
  coldwar1955.ruling.tech_dice_scope:
    topic: Rulings
    summary: 'It is unclear which dice technologies modify. Our ruling: Multi-Spectral Camouflage and Manual Missile
      Guidance also change nuclear long range to-hit rolls but never damage totals; a protective technology applies
      only if every possible victim has it; tanks'' long range fire gets no rocket artillery technology.'
    source: Phase 6
  coldwar1955.ruling.pairing_limits:
    topic: Rulings
    summary: 'Extremely Advanced Composite Armor has no number, and pairings have no cap. Our ruling: +1, and each
      unit is affected at most once by each pairing effect, re-paired every round among one power''s own units.'
    source: Phase 6
  coldwar1955.ruling.sadarm_timing:
    topic: Rulings
    summary: 'The timing and victims are open. Our ruling: once, before round 1, from attacking land units on the ground,
      each killed outright.'
    source: Phase 6
  coldwar1955.ruling.napalm_victims:
    topic: Rulings
    summary: 'Who assigns napalm hits is unstated. Our ruling: the bomber''s owner, as for conventional bombs (who chooses:
      bomber''s owner).'
    source: Phase 6
  coldwar1955.ruling.blast_proof_check:
    topic: Rulings
    summary: 'The moment of the test is open. Our ruling: both at declaration and at resolution; a weapon barred at
      resolution is returned, and facilities there may always be attacked.'
    source: Phases 4 to 6
  coldwar1955.ruling.air_transport_techs:
    topic: Rulings
    summary: 'The two airlift technologies speak of "transports". Our ruling: they mean bombers.'
    source: Any
  coldwar1955.ruling.stealth_fighter_rolls:
    topic: Rulings
    summary: 'The text removes "air defense rolls" that fighters never had, and gives no count per fighter. Our ruling:
      it replaces the air combat roll, with 2 victims for each fighter, in every round. Option: 2 per battle round
      in total.'
    source: Phase 6
  coldwar1955.ruling.stealth_scope:
    topic: Rulings
    summary: 'Stealth is not explained for attacks that include ground or sea units. Our ruling: those units do not
      spoil it, and the defender may not scramble in that round at all; stealth also silences a raided facility''s
      dice.'
    source: Phase 6
  coldwar1955.ruling.unprovoked_penalty:
    topic: Rulings
    summary: 'The number is missing from NATO''s declaration penalty. Our ruling: -1 each, with South Vietnam''s declarations
      costing nothing. Option: any number.'
    source: Phase 9
  coldwar1955.ruling.morale_arithmetic:
    topic: Rulings
    summary: 'Stacking is open. Our ruling: add every modifier and then limit to 1..10 once; "if" lines count once
      a survey and "for every" lines per event; general and power-specific lines stack; a capital earns only the
      capital line. Option: "if" lines count per event.'
    source: Phase 9
  coldwar1955.ruling.morale_scope:
    topic: Rulings
    summary: 'Several lines lack a subject or a date. Our ruling: only NATO''s own nuclear attacks cost it morale;
      a war declared in round R costs the long-war point at every survey from round R+3; proxies'' wars are not
      the sponsor''s; recapture counts as capture, but secession, cards and political conquest do not. Nor does
      land ceded in a ceasefire. A war with a power that has neither land nor units counts as over, for the
      ceasefire too.'
    source: Phase 9
  coldwar1955.ruling.management_amounts:
    topic: Rulings
    summary: 'One passage allows any payment from 0 to 80, another five fixed sums, and 20 has no listed effect.
      Our ruling: only 0 and the five sums, with 20 giving no change.'
    source: Phase 3
  coldwar1955.ruling.secession_nato_territories:
    topic: Rulings
    summary: 'A bonus for each NATO territory anywhere would make every state leave. Our ruling: only NATO territories
      that border the state, each counted once.'
    source: Phase 9
  coldwar1955.ruling.secession_counters:
    topic: Rulings
    summary: 'The counters are loosely defined. Our ruling: low morale is the number of directly preceding surveys
      that ended at 1; neglect is the number of unpaid Pact turns in a row, this one included; states leaving
      earlier in this survey are not "previous round"; NATO attacks count once per territory per turn, long
      range included; Moscow gives only its own +2. A free neighbour is a state that seceded and of which NATO
      and the Pact hold nothing.'
    source: Phase 9
  coldwar1955.ruling.secession_units:
    topic: Rulings
    summary: 'The cap of five and "nearest" are ambiguous. Our ruling: five per territory, facilities staying and
      not counted; nearest is by borders crossed over any spaces, with the Pact breaking ties; Chinese units
      there leave the same way; a state that is retaken in full rolls again. Chinese units go to the nearest
      Chinese territory.'
    source: Phase 9
  coldwar1955.ruling.secession_germany:
    topic: Rulings
    summary: 'The state is given two names, and NATO has no units in East Germany to send on. Our ruling: it is one
      state, the two moves are made in order so that the same units may go on, and no capture, plunder or morale
      results.'
    source: Phase 9
  coldwar1955.ruling.money_floor:
    topic: Rulings
    summary: 'Negative sums are not covered. Our ruling: income and treasuries stop at 0, and a voluntary payment that
      cannot be met is illegal.'
    source: Any
  coldwar1955.ruling.unplaced_units:
    topic: Rulings
    summary: 'Buying more than can be placed is not covered. Our ruling: whatever cannot be placed is refunded at the
      end of Phase 8, and whatever can be placed must be.'
    source: Phase 8
  coldwar1955.ruling.major_site:
    topic: Rulings
    summary: 'A major complex needs land held "since the start of the game" in one passage and merely original land
      in another. Our ruling: original land, even if it was once lost and retaken.'
    source: Phase 8
  coldwar1955.ruling.secrecy:
    topic: Rulings
    summary: 'A hidden stockpile is only recommended, and hands are not mentioned. Our ruling: hands, the deck, stockpiles
      and the kinds of weapon bought are private, while treasuries and the total spent are public. Option: everything
      open, for what-if study.'
    source: Any
  coldwar1955.ruling.empty_deck:
    topic: Rulings
    summary: 'An exhausted deck is not covered. Our ruling: there is no reshuffle; the mover uses what it holds, may
      play one, and passes at most one to each opponent. Option: play without event cards.'
    source: Phase 1
  coldwar1955.option.bid:
    topic: Options
    summary: 'The book has no bid. Option: before round 1 a power spends its bid on units at list price, placed
      in its own territories or in sea zones where it has units, and banks the rest.'
    source: Ours
  coldwar1955.order.units_present:
    topic: Orders
    summary: An order can name only units that the power has in that space.
    source: Ours
