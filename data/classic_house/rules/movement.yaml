keys:
  airlift.load: classic_house.para.carry
  airlift.must_drop: classic_house.para.carry
  airlift.noncombat: classic_house.para.airlift
  air.no_suicide: classic_house.base.no_suicide
  air.reserved_carrier: classic_house.base.no_suicide
  air.shared_range: classic_house.air.return_range
  amphib.declare: classic_house.transport.combat_move
  amphib.must_land: classic_house.transport.combat_move
  canal.not_same_turn: classic_house.base.canals
  move.aa_no_combat_move: classic_house.base.land_combat_move
  move.allowance: classic_house.unit.stats
  move.attacks: classic_house.base.land_combat_move
  move.blitz_blocked: classic_house.base.blitz
  move.contested_no_load: classic_house.base.transport_combat_cargo
  move.contested_spent: classic_house.base.noncombat
  move.engage: classic_house.ruling.battle_without_block
  move.must_end_hostile: classic_house.base.land_combat_move
  move.must_stop: classic_house.base.land_combat_move
  move.sub_passage: classic_house.block.subs
  noncombat.carrier_duty: classic_house.base.landing
  noncombat.crash: classic_house.base.landing
  noncombat.land: classic_house.base.noncombat
  noncombat.landing_carrier: classic_house.base.landing
  noncombat.landing_territory: classic_house.base.landing
  noncombat.sea: classic_house.block.noncombat
  noncombat.transports: classic_house.base.transport_loading
  noncombat.who: classic_house.base.noncombat
  order.units_present: classic_house.base.adjacency
  ruling.air_needs_target: classic_house.base.no_suicide
  space.adjacency: classic_house.base.adjacency
  space.domains: classic_house.base.adjacency
  space.neutrals: classic_house.base.adjacency
  transport.allied: classic_house.sovereignty.no_foreign_boarding
  transport.capacity: classic_house.base.transport_capacity
  transport.combat_load: classic_house.base.transport_combat_cargo
  transport.load_en_route: classic_house.base.transport_loading
  transport.not_in_hostile: classic_house.block.noncombat
  transport.one_territory: classic_house.base.transport_unloading
  transport.retreat_no_unload: classic_house.base.transport_combat_cargo
  transport.stops_in_hostile: classic_house.transport.block_first
  transport.unload_ends_turn: classic_house.base.transport_unloading
  transport.whole_move: classic_house.base.transport_loading
  unit.complex_inert: classic_house.installation.fixed
rules:
  classic_house.unit.ss_troops:
    topic: Movement
    summary: SS Troops move 2 and can blitz. They are the only infantry that cannot be paratroops.
    source: '5.1'
  classic_house.air.combat_range:
    topic: Movement
    summary: 'An aircraft flies at most half its move to reach a fight: 2 for fighters, bombers and air transports,
      and 3 for jets and heavy bombers.'
    source: '3.1'
  classic_house.air.return_range:
    topic: Movement
    summary: >-
      After a fight an aircraft flies at most half its move to land. Range unused on the way out is not
      carried over.
    source: '3.1'
  classic_house.air.rebase:
    topic: Movement
    summary: An aircraft that flew no mission may use its whole move in the noncombat move.
    source: '3.1'
  classic_house.air.free_overflight:
    topic: Movement
    summary: Aircraft passing over a space meet neither interceptors nor AA fire there.
    source: 3.2; 4.3a
  classic_house.block.passage:
    topic: Movement
    summary: In the combat move a ship may use both its moves, even through zones with enemy ships, unless it is blocked.
    source: '3.3'
  classic_house.block.noncombat:
    topic: Movement
    summary: Enemy-controlled zones can be entered or crossed only in the combat move, and only then can transports
      load or unload in them.
    source: '3.3'
  classic_house.block.who:
    topic: Movement
    summary: A surface ship can be blocked by an enemy battleship, carrier, destroyer or submarine.
    source: '3.3'
  classic_house.block.one_each:
    topic: Movement
    summary: Blocking is voluntary, and each blocker stops one ship.
    source: '3.3'
  classic_house.block.unblocked:
    topic: Movement
    summary: A ship that is not blocked may sail on or stay and fight.
    source: '3.3'
  classic_house.block.forces_battle:
    topic: Movement
    summary: Any block starts a battle involving all ships in the zone. Who blocked whom has no bearing on casualties.
    source: 3.3; 4.4
  classic_house.block.subs:
    topic: Movement
    summary: Only a destroyer can block a submarine. An unblocked submarine may enter or cross any enemy-held zone.
    source: 3.3a
  classic_house.block.sub_declines:
    topic: Movement
    summary: If a submarine does not block, enemy ships may stay in its zone without a battle.
    source: 3.3a
  classic_house.block.transports:
    topic: Movement
    summary: Transports cannot block and do not control a zone. Enemy ships may share a zone with them and may cross
      it in the noncombat move.
    source: 3.3b
  classic_house.transport.block_first:
    topic: Movement
    summary: Loading and unloading are part of a transport's move and come after the defender's blocking choice in
      that zone.
    source: 3.3b
  classic_house.transport.combat_move:
    topic: Movement
    summary: A transport may make a combat move only as part of an amphibious assault.
    source: 3.3b
  classic_house.para.carry:
    topic: Movement
    summary: In the combat move an air transport may carry 1 infantry up to 2 spaces to a battle. Bombers cannot carry
      troops.
    source: 4.3d; 5.4
  classic_house.para.noncombat_drop:
    topic: Movement
    summary: An air transport may also drop an infantry in the noncombat move.
    source: '5.4'
  classic_house.para.airlift:
    topic: Movement
    summary: An air transport that is rebasing may take 1 infantry with it for up to 4 spaces.
    source: '5.4'
  classic_house.tech.long_range:
    topic: Movement
    summary: 'Long Range Aircraft: at once, all the power''s aircraft gain 2 move and 1 combat range.'
    source: '7.5'
  classic_house.sovereignty.soviet_soil:
    topic: Movement
    summary: UK and US units may not enter, cross or land in Soviet territory. Their aircraft may fly over it.
    source: '9.0'
  classic_house.sovereignty.seas_and_ports:
    topic: Movement
    summary: All three Allies may share sea zones and repair battleships at each other's ports.
    source: '9.0'
  classic_house.sovereignty.no_foreign_boarding:
    topic: Movement
    summary: No unit boards another power's transport, air transport or carrier without a command transfer first.
    source: '9.0'
  classic_house.sovereignty.axis_share:
    topic: Movement
    summary: German and Japanese units may share territories.
    source: 9.0; 9.1
  classic_house.base.adjacency:
    topic: Movement
    summary: Units move between bordering spaces on a map that joins east to west. An island and its sea zone are
      separate spaces, for aircraft too.
    source: 2nd edition
  classic_house.base.land_combat_move:
    topic: Movement
    summary: Land units enter enemy territory only in the combat move and stop there unless blitzing. All combat moves
      are finished before any battle.
    source: 2nd edition, unconfirmed
  classic_house.base.blitz:
    topic: Movement
    summary: A tank may pass through one enemy territory that has no units, taking it, and go on to a second territory.
    source: 2nd edition, unconfirmed
  classic_house.base.blitz_installations:
    topic: Movement
    summary: An AA gun or factory alone does not stop a blitz.
    source: 2nd edition
  classic_house.base.noncombat:
    topic: Movement
    summary: Units that neither made a combat move nor fought may move through friendly spaces, including those taken
      or cleared this turn.
    source: 2nd edition
  classic_house.base.landing:
    topic: Movement
    summary: Aircraft land only in territory that was friendly when the turn began or, for fighters, on a carrier.
      One that cannot land is lost.
    source: 2nd edition, unconfirmed
  classic_house.base.no_suicide:
    topic: Movement
    summary: An aircraft may not fly a mission unless it has a possible landing place afterwards.
    source: 2nd edition
  classic_house.base.carrier_capacity:
    topic: Movement
    summary: A carrier holds 2 fighters and no bombers.
    source: 2nd edition
  classic_house.base.carrier_launch:
    topic: Movement
    summary: Fighters count their range from the zone where their carrier starts, and may land on it where it ends.
    source: 2nd edition, unconfirmed
  classic_house.base.transport_capacity:
    topic: Movement
    summary: A transport holds 2 infantry or 1 tank.
    source: 2nd edition
  classic_house.base.transport_loading:
    topic: Movement
    summary: A transport may load before, during or after its move, or load and unload without moving. Boarding or
      landing is the land unit's whole move.
    source: 2nd edition, unconfirmed
  classic_house.base.transport_unloading:
    topic: Movement
    summary: Unloading ends a transport's turn. It lands in one territory in an assault, but may split its cargo between
      two friendly territories on one zone in the noncombat move.
    source: 2nd edition
  classic_house.base.transport_combat_cargo:
    topic: Movement
    summary: Only units that will fight may board in the combat move, and a transport that fought or retreated does
      not load or unload in the noncombat move.
    source: 2nd edition
  classic_house.base.canals:
    topic: Movement
    summary: >-
      Ships use the Panama Canal only if their side held Panama when the turn began, and Suez only if it
      held both Anglo-Egyptian Sudan and Syria-Iraq.
    source: 2nd edition
  classic_house.ruling.new_unit_roles:
    topic: Movement
    summary: A transport has 2 places; any infantry or an artillery takes 1, and a tank or panzer 2. Panzers blitz
      and need no technology; jets use carriers; air transports and heavy bombers do not.
    source: '5.0'
  classic_house.ruling.blocking_procedure:
    topic: Movement
    summary: >-
      Blocks are decided when the combat move ends, for every ship's first step and then for its second.
      In each zone the defenders pick which entering ships they block, and the attacker says which of
      the others stay. A ship blocks once a turn, and nothing is blocked in the zone where it starts.
    source: '3.3'
  classic_house.ruling.blocked_transport:
    topic: Movement
    summary: >-
      A blocked transport stops and loads nothing there. If that is its landing zone, its troops land
      after a won battle; otherwise they stay aboard. Other attackers that were counting on them still
      fight at least one round.
    source: 3.3b
  classic_house.ruling.battle_without_block:
    topic: Movement
    summary: >-
      With no block, a sea battle must be fought if the mover's surface ships end the combat move with
      an enemy battleship, carrier or destroyer, or if aircraft were sent there. A transport that has
      neither moved nor landed troops forces none, since the house rules let it share a zone. Any other
      battle is the mover's choice, and without one, loading and landing go ahead.
    source: 3.3; 3.3a; 4.4
  classic_house.ruling.sea_control:
    topic: Movement
    summary: 'An enemy battleship, carrier, destroyer or unsubmerged submarine controls its zone, and surface ships
      cannot enter it in the noncombat move. Submarines are kept out only by a destroyer. Option: submarines control
      nothing.'
    source: 3.3; 3.3a
  classic_house.ruling.run_the_gauntlet:
    topic: Movement
    summary: >-
      A warship that passes enemy warships in the combat move may end in an empty zone, and does not
      move again that turn. A transport that did not fight may leave an enemy-controlled zone in the
      noncombat move.
    source: '3.3'
  classic_house.ruling.return_leg:
    topic: Movement
    summary: >-
      Long Range Aircraft also adds 1 to the flight home, and lets an airlift go 6 spaces.
    source: 5.4; 7.5
  classic_house.ruling.noncombat_drop:
    topic: Movement
    summary: >-
      A noncombat drop is made within combat range, onto any friendly territory, even one taken this
      turn. The aircraft then has half its move to land. SS Troops may be airlifted but never dropped.
    source: 5.1; 5.4
  classic_house.ruling.soviet_territory:
    topic: Movement
    summary: >-
      Soviet territory is whatever the Soviet Union controls now. Soviet units may enter British and
      American territory.
    source: '9.0'
  classic_house.ruling.command_transfer:
    topic: Movement
    summary: >-
      In its noncombat move a power may give a unit to a willing ally for good, as it boards the ally's
      transport or carrier, or where the ally has an air transport with a seat for it. Elite units and
      panzers cannot be given, and the ally must have the technology and be under its limit. Option: no
      transfers.
    source: '9.0'
  classic_house.example.shared_zone:
    topic: Movement
    summary: Germany and United Kingdom both border North Sea Zone, so a bomber in either is exactly within combat
      range of the other.
    source: 3.1; 3.4
