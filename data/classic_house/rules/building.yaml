keys:
  purchase.by_power: classic_house.unit.stats
  purchase.needs_technology: classic_house.unit.needs_technology
  purchase.unit_limit: classic_house.unit.max
  mobilize.eligible_complex: classic_house.build.needs_installation
  mobilize.excess_lost: classic_house.base.unplaced_lost
  mobilize.fighters: classic_house.base.no_new_fighters_on_carriers
  mobilize.land_and_bombers: classic_house.base.no_new_fighters_on_carriers
  mobilize.limit: classic_house.build.capacity
  mobilize.new_complex: classic_house.installation.where
  mobilize.no_allied_complex: classic_house.base.new_factory_delay
  mobilize.own_economy: classic_house.build.needs_installation
  mobilize.own_economy_site: classic_house.installation.where
  mobilize.sea: classic_house.build.port_zones
  purchase.held_off_board: classic_house.base.purchase
  purchase.pay: classic_house.base.purchase
  ruling.overbuy: classic_house.ruling.over_capacity
  ruling.waiting_fighters: classic_house.base.no_new_fighters_on_carriers
rules:
  classic_house.unit.stats:
    topic: Units and building
    summary: Fighting values are the same for all powers, and prices are not. Marines, commandos, home guard, SS troops
      and panzers each belong to one power. The table prices lists them all.
    source: '5.0'
  classic_house.unit.needs_technology:
    topic: Units and building
    summary: Artillery, jets, heavy bombers and supersubs can be bought only by a power holding the matching technology.
    source: '5.0'
  classic_house.unit.max:
    topic: Units and building
    summary: A power may have at most 2 elite infantry, 2 panzers, 2 heavy bombers, 3 supersubs and 4 jets. The test
      is made at purchase, on units in play plus units ordered.
    source: '5.0'
  classic_house.unit.elite_placement:
    topic: Units and building
    summary: Every power but Japan has one elite infantry type (Marines, Commandos, Home Guard, SS Troops). They enter
      play only in their power's capital.
    source: '5.1'
  classic_house.build.needs_installation:
    topic: Units and building
    summary: 'Every unit other than infantry needs the right installation: a tank factory for tanks, panzers and artillery;
      a plane factory for all five aircraft types; a port for all ships.'
    source: 2.0; 2.1a-c
  classic_house.build.capacity:
    topic: Units and building
    summary: Each factory or port builds up to half its territory's value a turn, rounded up. Starting and capital
      factories have the same limit.
    source: '2.1'
  classic_house.build.infantry_where:
    topic: Units and building
    summary: Infantry need no factory, but appear only in the power's own starting territories or neutrals that have
      become its own. They cannot be raised in conquered land.
    source: 2.0; 2.2
  classic_house.build.infantry_limit:
    topic: Units and building
    summary: A territory raises up to half its value in infantry a turn, rounded down, so one worth 0 or 1 raises
      none.
    source: '2.2'
  classic_house.build.port_zones:
    topic: Units and building
    summary: A port stands in a territory, belongs to that territory's controller, and serves every bordering sea
      zone alike.
    source: 2.1c
  classic_house.installation.cost:
    topic: Units and building
    summary: A new port, tank factory or plane factory costs 4 times the territory's value, and an AA gun 2 times.
    source: '2.1'
  classic_house.installation.where:
    topic: Units and building
    summary: An installation can be built, with no factory needed, in any territory the power controls, conquered
      or not, unless its value is 0.
    source: 2.1; 2.1d
  classic_house.installation.fixed:
    topic: Units and building
    summary: 'Installations, AA guns included, are not units: they never move or board ships, and their owner cannot
      scrap them.'
    source: 2.1; 2.1d
  classic_house.repair.battleship:
    topic: Units and building
    summary: A damaged battleship in a zone bordering a friendly port can be repaired. The port's owner pays, and
      the repair uses one of that port's builds for the turn.
    source: '5.2'
  classic_house.repair.battleship_idle:
    topic: Units and building
    summary: A battleship neither moves nor fights in the turn it is repaired.
    source: '5.2'
  classic_house.repair.installation:
    topic: Units and building
    summary: Removing damage costs 2 IPCs a point from a factory or port and 1 a point from an AA gun. It takes effect
      when new units are placed.
    source: '6.2'
  classic_house.base.purchase:
    topic: Units and building
    summary: Purchases are paid in full when ordered and enter play at placement. Unspent cash is kept.
    source: 2nd edition, unconfirmed
  classic_house.base.unplaced_lost:
    topic: Units and building
    summary: A bought unit that cannot be placed is lost.
    source: 2nd edition
  classic_house.base.new_factory_delay:
    topic: Units and building
    summary: A factory builds only for a power that has held it since the turn began, and never for an ally.
    source: 2nd edition
  classic_house.base.no_build_in_enemy_zone:
    topic: Units and building
    summary: 'New ships cannot be placed in a zone that holds enemy warships. Option build_beside_enemies: they can.'
    source: 2nd edition
  classic_house.base.no_new_fighters_on_carriers:
    topic: Units and building
    summary: New aircraft appear on land, never on a carrier, and no fighter may wait at sea for a carrier not yet
      built.
    source: 2nd edition
  classic_house.ruling.one_of_each:
    topic: Units and building
    summary: A territory holds one of each of the four installations, each with its own capacity, apart from the infantry
      limit. A port needs a coast, and its zones share its capacity.
    source: '2.1'
  classic_house.ruling.build_timing:
    topic: Units and building
    summary: Installations and infantry need a territory held since the turn began. New installations and upgrades
      appear at placement and cannot build that turn; a captured port waits like a captured factory.
    source: 2.1; 2.2
  classic_house.ruling.over_capacity:
    topic: Units and building
    summary: A purchase is refused if the power could not build it all this turn.
    source: '2.1'
  classic_house.ruling.build_beside_transports:
    topic: Units and building
    summary: Enemy transports alone do not keep new ships out of a zone.
    source: 3.3b
  classic_house.ruling.elite_limit:
    topic: Units and building
    summary: Elite infantry count against their capital's infantry limit, and lost ones may be replaced.
    source: '5.1'
  classic_house.ruling.heavy_artillery:
    topic: Units and building
    summary: The "heavy artillery" of section 2.1a is the artillery unit, which gives infantry no support.
    source: 2.1a; 7.6
  classic_house.ruling.no_markers:
    topic: Units and building
    summary: Only elite infantry, panzers, jets, heavy bombers and supersubs are limited in number.
    source: '5.0'
  classic_house.ruling.damaged_row:
    topic: Units and building
    summary: The prices given for a damaged battleship, half those of a new one, are for its repair. A damaged ship
      cannot be bought.
    source: 5.0; 5.2
  classic_house.ruling.repair_procedure:
    topic: Units and building
    summary: A port's owner orders the repair of a battleship in its own purchase phase, at its own price, and an
      ally's ship needs the ally's consent. The repair is finished at placement, and the ship stays out of any battle
      in its zone that turn.
    source: '5.2'
  classic_house.ruling.repair_then_build:
    topic: Units and building
    summary: 'An installation builds at its damaged capacity in the turn it is repaired. Partial repair is allowed,
      and damage stays on a captured installation. Option repairs_first: repairs count first.'
    source: '6.2'
  classic_house.example.damaged_factory:
    topic: Units and building
    summary: The tank factory in United Kingdom, worth 8, builds 4 units a turn with up to 1 damage and 3 with 2.
      It is removed at 8.
    source: '6.2'
  classic_house.example.infantry_limits:
    topic: Units and building
    summary: At the start, the most infantry each power can raise in a turn is USSR 11, Germany 14, UK 9, Japan 9
      and US 16.
    source: '2.2'
  classic_house.example.installation_prices:
    topic: Units and building
    summary: In India (value 3) a factory costs 12 and builds 2 a turn; an AA gun costs 6 and rolls at most 2 dice.
      Nothing can be built in Gibraltar.
    source: 2.1; 4.3a
