# The rule index, in our own words; it goes on in rules/. `source` is the section of the expansion's book or, for a
# base rule, what it rests on. `keys` maps the keys that shared code cites to these rules.
keys:
  aa.fire: anniversary2.base.aa_fire
  air.no_suicide: anniversary2.base.land_air_moves
  air.reserved_carrier: anniversary2.base.land_air_moves
  air.shared_range: anniversary2.base.land_air_moves
  amphib.bombard: anniversary2.base.bombardment
  amphib.declare: anniversary2.base.amphibious
  amphib.failed_landing: anniversary2.base.amphibious
  amphib.must_land: anniversary2.base.amphibious
  amphib.sub_escort: anniversary2.base.amphibious
  amphib.zone_must_clear: anniversary2.base.amphibious
  canal.not_same_turn: anniversary2.canal.start_of_turn
  capital.freed: anniversary2.base.capture
  capital.lost: anniversary2.base.capture
  capital.plunder: anniversary2.base.capture
  capital.reversion: anniversary2.base.capture
  capture.aa_stays: anniversary2.base.aa_unit
  capture.equipment: anniversary2.base.aa_unit
  capture.production: anniversary2.base.capture
  carrier.stranded_defenders: anniversary2.base.stranded_fighters
  carrier.trapped_guests: anniversary2.base.multinational
  combat.attacker_casualties: anniversary2.base.battle
  combat.battleship_two_hits: anniversary2.base.battleship
  combat.defender_casualties: anniversary2.base.battle
  combat.end: anniversary2.base.battle
  combat.hit_roll: anniversary2.base.battle
  combat.joint_casualties: anniversary2.base.multinational
  combat.last_resort: anniversary2.base.transports
  combat.order: anniversary2.ruling.combat_order
  combat.steps: anniversary2.base.battle
  combat.where: anniversary2.base.battle
  game.phases: anniversary2.base.phases
  game.separate_powers: anniversary2.base.multinational
  game.turn_order: anniversary2.base.turn_order
  income.collect: anniversary2.base.income
  liberate.capital_lost: anniversary2.base.capture
  liberate.returns: anniversary2.base.capture
  mobilize.eligible_complex: anniversary2.base.mobilize
  mobilize.excess_lost: anniversary2.base.unplaced
  mobilize.fighters: anniversary2.base.mobilize
  mobilize.land_and_bombers: anniversary2.base.mobilize
  mobilize.limit: anniversary2.base.mobilize
  mobilize.new_complex: anniversary2.base.mobilize
  mobilize.no_allied_complex: anniversary2.base.mobilize
  mobilize.own_economy: anniversary2.base.mobilize
  mobilize.own_economy_site: anniversary2.base.mobilize
  mobilize.sea: anniversary2.base.mobilize
  move.aa_no_combat_move: anniversary2.base.aa_unit
  move.allowance: anniversary2.base.land_air_moves
  move.attack_needs_firepower: anniversary2.base.battle
  move.attacks: anniversary2.base.land_air_moves
  move.blitz_blocked: anniversary2.base.land_air_moves
  move.contested_no_load: anniversary2.base.transports
  move.contested_spent: anniversary2.base.land_air_moves
  move.engage: anniversary2.base.submarines
  move.must_end_hostile: anniversary2.base.land_air_moves
  move.must_stop: anniversary2.base.land_air_moves
  move.sub_passage: anniversary2.base.submarines
  noncombat.carrier_duty: anniversary2.base.land_air_moves
  noncombat.crash: anniversary2.base.land_air_moves
  noncombat.land: anniversary2.base.land_air_moves
  noncombat.landing_carrier: anniversary2.base.land_air_moves
  noncombat.landing_territory: anniversary2.base.land_air_moves
  noncombat.sea: anniversary2.base.land_air_moves
  noncombat.transports: anniversary2.base.transports
  noncombat.who: anniversary2.base.land_air_moves
  order.units_present: anniversary2.base.land_air_moves
  purchase.by_power: anniversary2.units.prerequisites
  purchase.needs_technology: anniversary2.units.prerequisites
  purchase.unit_limit: anniversary2.units.limits
  purchase.held_off_board: anniversary2.base.mobilize
  purchase.pay: anniversary2.base.income
  purchase.repair_facility: anniversary2.base.ic_repair
  raid.damage: anniversary2.base.ic_damage
  raid.damage_cap: anniversary2.base.ic_damage
  raid.declare: anniversary2.base.ic_damage
  research.dice_cost: anniversary2.base.research_tokens
  research.success: anniversary2.base.research_tokens
  retreat.air: anniversary2.base.battle
  retreat.when: anniversary2.base.battle
  ruling.air_needs_target: anniversary2.base.land_air_moves
  ruling.bid: anniversary2.option.bid
  ruling.overbuy: anniversary2.base.unplaced
  ruling.stranded_landing: anniversary2.base.stranded_fighters
  ruling.unassignable_hits: anniversary2.base.battle
  ruling.waiting_fighters: anniversary2.base.mobilize
  space.adjacency: anniversary2.base.land_air_moves
  space.domains: anniversary2.base.land_air_moves
  space.neutrals: anniversary2.map.impassable
  sub.opening_fire: anniversary2.base.submarines
  sub.submerged_state: anniversary2.base.submarines
  transport.allied: anniversary2.base.multinational
  transport.attacking_alone: anniversary2.base.transports
  transport.capacity: anniversary2.base.transports
  transport.combat_load: anniversary2.base.transports
  transport.defenseless: anniversary2.base.transports
  transport.load_en_route: anniversary2.base.transports
  transport.not_in_hostile: anniversary2.base.transports
  transport.one_territory: anniversary2.base.transports
  transport.retreat_no_unload: anniversary2.base.transports
  transport.stops_in_hostile: anniversary2.base.transports
  transport.unload_ends_turn: anniversary2.base.transports
  transport.whole_move: anniversary2.base.transports
  unit.complex_inert: anniversary2.base.land_air_moves
rules:
  anniversary2.base.turn_order:
    topic: Turn and economy
    summary: A round is Germany, the Soviet Union, Japan, the UK, Italy, then the US with China. Germany, Japan and
      Italy are the Axis, at war with the rest from the start.
    source: TripleA; forums
  anniversary2.base.phases:
    topic: Turn and economy
    summary: A turn is research, purchase and repair, combat move, combat, noncombat move, mobilize, income.
    source: TripleA
  anniversary2.base.setup:
    topic: Turn and economy
    summary: 'The 1941 setup. Cash starts equal to production: Germany 31, the Soviet Union 30, Japan 17, the UK 43,
      Italy 10, the US 40.'
    source: TripleA; forums
  anniversary2.base.unit_stats:
    topic: Turn and economy
    summary: 'The 13 standard units have Anniversary prices and values: a tank costs 5, an AA gun 6, and a carrier
      14 with a single hit.'
    source: TripleA; fan wiki
  anniversary2.base.income:
    topic: Turn and economy
    summary: A power that holds its capital collects the value of its territories. It spends only its own money, and
      cannot give any to an ally.
    source: TripleA; the ban is unconfirmed
  anniversary2.base.capture:
    topic: Turn and economy
    summary: Land units take a territory, or free it for the ally that first owned it if that ally holds its capital.
      Taking a capital takes its owner's cash, and that power cannot collect, buy or research until it is freed.
    source: TripleA; forums; details unconfirmed
  anniversary2.base.mobilize:
    topic: Turn and economy
    summary: 'Bought units go to complexes held since the turn began, up to the territory''s value: ships into any
      zone beside it, and fighters also onto the power''s own carriers there. A new complex needs a territory of some
      value, held as long, that has none.'
    source: TripleA; forums
  anniversary2.base.unplaced:
    topic: Turn and economy
    summary: Bought units that are not placed wait for a later turn.
    source: TripleA
  anniversary2.base.ic_damage:
    topic: Turn and economy
    summary: Each raiding bomber that gets past the AA gun puts one die of damage on the complex, up to twice the
      territory's value in all. No money is taken.
    source: Fan wiki; TripleA
  anniversary2.base.ic_capacity:
    topic: Turn and economy
    summary: A complex places one unit fewer for each point of damage, down to none.
    source: Fan wiki
  anniversary2.base.ic_repair:
    topic: Turn and economy
    summary: In the purchase phase 1 IPC removes one point of damage at once. A captured complex keeps its damage.
    source: Fan wiki; the last point is unconfirmed
  anniversary2.option.bid:
    topic: Turn and economy
    summary: Before round 1 a power spends its bid on units, placed in its own territories or in sea zones where it
      has units, and banks the rest.
    source: Tournament practice
  anniversary2.base.land_air_moves:
    topic: Movement and combat
    summary: Units move up to their allowance. A combat move ends in a hostile space, and a noncombat move enters
      none. A tank blitzes through a territory with no unit, gun or complex. Aircraft must be able to land within
      their range, on ground that was friendly when the turn began or, two fighters to each, on a carrier.
    source: TripleA
  anniversary2.map.impassable:
    topic: Movement and combat
    summary: Nothing enters or crosses an impassable space.
    source: TripleA
  anniversary2.base.battle:
    topic: Movement and combat
    summary: Each round the attacker fires, the defender picks casualties and fires with them, losses leave, and the
      attacker presses on or retreats the way it came. No hit is wasted that some unit could take.
    source: TripleA; forums
  anniversary2.base.artillery:
    topic: Movement and combat
    summary: Each attacking artillery raises one infantry to 2.
    source: TripleA
  anniversary2.base.multinational:
    topic: Movement and combat
    summary: Allies defend together and agree on their casualties, but attack apart. They may use each other's carriers
      and transports.
    source: TripleA; forums
  anniversary2.base.aa_fire:
    topic: Movement and combat
    summary: Before a battle or raid, one AA gun in the territory rolls a die for each attacking aircraft and hits
      on 1. Fighters and bombers are rolled for apart. A complex has no guns of its own.
    source: TripleA; rolling by type is unconfirmed
  anniversary2.base.aa_no_overflight:
    topic: Movement and combat
    summary: A power's AA gun never fires at aircraft that only fly over it.
    source: TripleA; fan wiki
  anniversary2.base.aa_unit:
    topic: Movement and combat
    summary: An AA gun moves only in the noncombat move, is never a casualty, and is captured with its territory.
    source: TripleA; forums
  anniversary2.base.submarines:
    topic: Movement and combat
    summary: Unless an enemy destroyer is there, a submarine strikes first or submerges, and passes through hostile
      zones. It blocks nobody and cannot hit aircraft. Aircraft hit it only with a destroyer on their side.
    source: TripleA; fan wiki; publisher's FAQ
  anniversary2.base.transports:
    topic: Movement and combat
    summary: A transport carries one land unit and one infantry, loads only in friendly zones, and unloads into one
      territory, which ends its turn. It blocks nobody, is the last casualty, and is destroyed without dice when defenceless.
    source: TripleA; fan wiki; publisher's FAQ
  anniversary2.base.amphibious:
    topic: Movement and combat
    summary: A landing is declared in the combat move and follows any battle in its sea zone, which must be won. Troops
      from the sea cannot retreat; those that came overland, and aircraft, can.
    source: TripleA
  anniversary2.base.bombardment:
    topic: Movement and combat
    summary: Battleships (4) and cruisers (3) that fought no sea battle fire once for a landing, one ship at most
      for each unit landed. Their victims still fire back.
    source: TripleA; fan wiki
  anniversary2.base.battleship:
    topic: Movement and combat
    summary: A battleship sinks on its second hit, and is otherwise repaired for nothing.
    source: TripleA
  anniversary2.base.stranded_fighters:
    topic: Movement and combat
    summary: Defending fighters whose carrier sinks may fly one space to land, or are lost.
    source: TripleA; forums
  anniversary2.base.suez:
    topic: Movement and combat
    summary: Ships pass between zones 15 and 34 only if their side held Egypt and Trans-Jordan when the turn began.
    source: TripleA; forums
  anniversary2.base.panama:
    topic: Movement and combat
    summary: Ships pass between zones 19 and 20 only if their side held Panama when the turn began.
    source: TripleA; forums
  anniversary2.canal.start_of_turn:
    topic: Movement and combat
    summary: A canal cannot be used in the turn it is captured.
    source: TripleA; forums
  anniversary2.base.open_straits:
    topic: Movement and combat
    summary: The Baltic, Gibraltar and the Black Sea are open to every fleet.
    source: TripleA
  anniversary2.units.stats:
    topic: Units
    summary: Each unit has the price, combat values, movement and hits in the unit table.
    source: Throughout
  anniversary2.units.prerequisites:
    topic: Units
    summary: A special unit is sold only to a power that has the technologies it needs.
    source: Army Doctrine to Infrastructure
  anniversary2.units.limits:
    topic: Units
    summary: A power cannot buy more of a special unit than its limit. A lost unit frees its place.
    source: Throughout
  anniversary2.ruling.prices:
    topic: General rulings
    summary: A special unit that the book does not price costs what its parent unit costs that power. Overrides can
      change any price.
    source: Our reading
  anniversary2.ruling.inheritance:
    topic: General rulings
    summary: A special unit counts as its parent for every rule that does not say otherwise. Generals, heroes, airborne,
      commandos and marines are infantry for artillery, transports and Mechanized Infantry.
    source: Our reading
  anniversary2.ruling.limits:
    topic: General rulings
    summary: 'Limits are per power, and count units bought but not yet placed. Option: one armored transport for the
      whole game.'
    source: Our reading
  anniversary2.ruling.cosmetic:
    topic: General rulings
    summary: Replacement pieces, arrows and task force boxes change nothing in play. A technology covers the units
      that a power already has, its capital's complex included.
    source: Our reading
  anniversary2.ruling.page_references:
    topic: General rulings
    summary: The book's page numbers are read as meaning the nearest fitting section, so a commando raid follows the
      dogfight procedure.
    source: Our reading
  anniversary2.ruling.combat_order:
    topic: General rulings
    summary: 'Combat goes: interceptors are committed; guns fire at those who passed them; atomic strikes; rockets
      and raids; sea battles, then convoy dice; landings, land battles and coups; French Resistance; displaced aircraft
      land; sieges. The attacker orders the battles within a step.'
    source: Our reading
  anniversary2.ruling.sea_battle_order:
    topic: General rulings
    summary: A sea battle opens with the disguise die, then escort cruiser flak, then the salvo, and only then its
      first round.
    source: Our reading
  anniversary2.ruling.island:
    topic: General rulings
    summary: 'An island is a territory whose only neighbour is one sea zone: Japan is one, and the United Kingdom,
      Australia and Madagascar are not. The tag `island` in spaces.csv decides.'
    source: Our reading
  anniversary2.ruling.repair:
    topic: General rulings
    summary: Damaged battleships and flagship carriers are repaired as the turn ends, so all the hits of one turn
      add up.
    source: Our reading
  anniversary2.ruling.china_not_a_nation:
    topic: General rulings
    summary: China has no general, convoy, research, test site or special unit, and gains nothing from the technology
      of its allies.
    source: Our reading
  anniversary2.base.research_tokens:
    topic: Research
    summary: A token costs 5 IPCs and rolls one die every turn until some die shows a 6, when all are discarded.
    source: Fan wiki; TripleA
