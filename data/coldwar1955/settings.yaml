title: Cold War 1955
summary: A fan variant for three players, with morale, event cards and nuclear weapons. Its board, cards, research chart and weapon prices are our reconstruction.
reconstructed: The board, the setup, the event cards, the research chart and the prices of nuclear weapons are our own, since the rulebook does not contain them.
rules: coldwar1955

# In turn order. The minor powers are in minors.csv.
powers:
  - name: Warsaw Pact
    code: PACT
    color: red
    side: Communist
    aliases: [Pact, USSR, Soviet Union, Soviets]
    economies: [{name: Warsaw Pact, cash: 99, capital: Moscow}]
  - name: NATO
    code: NATO
    color: green
    side: NATO
    economies: [{name: NATO, cash: 124, capital: Eastern United States}]
  - name: China
    code: PRC
    color: orange
    side: Communist
    aliases: [Communist China, Chinese]
    economies: [{name: China, cash: 28, capital: Kiangsu}]

wars:
  - [[North Vietnam], [South Vietnam]]

passages:
  - {name: Panama Canal, zones: [NP-34, NA-23], gates: [Panama], rule: strait.start_of_turn}
  - {name: Suez Canal, zones: [I-1, M-12], gates: [Egypt], rule: strait.start_of_turn}
  - {name: Turkish Straits, zones: [M-9, M-10], gates: [Turkey], rule: strait.start_of_turn}
  - {name: Danish Straits, zones: [B-1, B-2], gates: [Denmark, Norway], rule: strait.start_of_turn}
  - {name: Strait of Dover, zones: [NA-9, NA-10], gates: [United Kingdom, Normandy], rule: strait.start_of_turn}
  - {name: Strait of Malacca, zones: [I-7, I-7], gates: [Malaya, Sumatra], rule: strait.malacca}
  - name: Strait of Gibraltar
    zones: [NA-22, M-4]
    gates: [Gibraltar, Morocco]
    rule: strait.start_of_turn
    open_to: [submarine]

include:
  - states
  - cards
  - chart

thresholds:
  jungle_destroyed_at: 10
  upgrade_cost: 20
  nato_clock: 5
  pact_clock: 8
  rocket_range: 2
  price_standard: 24
  price_salted: 33
  price_thermonuclear: 50
  price_enhanced_radiation: 50
  price_emp: 25

options:
  hit_die:
    default: d6
    choices: [d6, d12]
    summary: The die for to-hit rolls. The book never names it.
  values_may_reach_zero:
    default: false
    summary: Penalties can lower a combat value to 0, and not just to 1.
  jungle_reduces_to_one:
    default: false
    summary: Jungle penalties lower a value to 1, and not by 1.
  hiding_never_holds_land:
    default: false
    summary: Hiding infantry never prevent a capture, even in a minor's land.
  air_defense_first_round_only:
    default: false
    summary: Air defence fires in the first round only.
  facility_dice_per_facility:
    default: false
    summary: A raided facility rolls 3 dice in all, and not 3 for each bomber.
  air_attack_fights_on:
    default: false
    summary: Aircraft may go on attacking defenders that cannot hit back.
  stealth_two_per_round:
    default: false
    summary: Stealth fighters pick 2 victims a round between them, and not 2 each.
  ranged_fire_at_sea:
    default: true
    summary: Long range attacks may be aimed at sea zones.
  free_cancellations:
    default: 0
    summary: How many missiles Smart Rocks or Brilliant Pebbles may cancel in a turn; 0 means any number.
  fallout_on_firers_turns:
    default: false
    summary: Fallout acts and ages only on its firer's turns.
  any_attack_grants_groups:
    default: false
    summary: Any attack, not only a nuclear one, lets its target move 6 groups in the second strike.
  clocks_start_at_war:
    default: false
    summary: The victory clocks start only at the first war between majors.
  ceasefire_in_rounds:
    default: false
    summary: The ceasefire's bans of 2 and 4 turns last that many rounds.
  unprovoked_penalty:
    default: 1
    summary: The morale that each unprovoked declaration costs NATO.
  morale_counts_per_event:
    default: false
    summary: Morale changes that the book words with "if" count once for each event.
  event_cards:
    default: true
    summary: Play with the event cards.
  open_information:
    default: false
    summary: Hands and stockpiles are open to everyone, bots included.
  liberation:
    default: false
    summary: Land taken from the enemy goes back to a friendly original owner. In the book the captor keeps it.
  repair_without_complex:
    default: false
    summary: A naval base repairs ships even where there is no industrial complex.
  neutrals_cost_double:
    default: false
    summary: Political conquest prices a strict neutral as it does an unfriendly minor.

technologies:
  chaff: {name: Chaff, summary: China only. Each of its aircraft in a battle takes 1 air defence die away from a
      hostile minor's unit there.}
  jaff: {name: JAFF, summary: 'Each of its aircraft in a battle takes 1 air defence die away from a hostile unit,
      and enemies cannot pick the victims of their air defence hits.'}
  chill: {name: CHILL, summary: 'Works as JAFF does, but Doppler Pulse does not cancel it.'}
  anti_radiation_missile: {name: Anti-Radiation Missile, summary: 'For every 3 surface casualties its aircraft cause
      in one round, it may require 1 of them to be a unit with air defence dice.'}
  inertial_navigation_system: {name: Inertial Navigation System, summary: Replaces Anti-Radiation Missile with a
      ratio of 1 in every 2.}
  alarm: {name: ALARM, summary: 'It may require every surface casualty its aircraft cause to be a unit with air
      defence dice, while any remain.'}
  multi_spectral_camouflage: {name: Multi-Spectral Camouflage, summary: Long range attack dice and air defence dice
      rolled against its units hit on one less.}
  next_generation_jammer: {name: Next Generation Jammer, summary: Each of its aircraft in a battle limits one enemy
      unit to a single air defence die that hits on 1.}
  atomic_pile: {name: Atomic Pile, summary: China only. Each territory with a city is worth 1 more IPC while China
      holds it.}
  nuclear_powered_boat:
    name: Nuclear Powered Boat
    summary: All its ships get +1 movement.
    changes:
      light_cruiser:
        add: {move: 1}
      heavy_cruiser:
        add: {move: 1}
      destroyer:
        add: {move: 1}
      carrier:
        add: {move: 1}
      submarine:
        add: {move: 1}
      transport:
        add: {move: 1}
  quiet_submarine: {name: Quiet Submarine, summary: Destroyers can neither halt its submarines nor stop them submerging.
      They still deny surprise strikes.}
  hunter_killer_submarine: {name: Hunter-Killer Submarine, summary: It picks the victims of its submarines' hits
      and may pick submerged submarines.}
  lead_cooled_submarine_reactor: {name: Lead Cooled Submarine Reactor, summary: 'Its submarines may submerge straight
      after a surprise strike. If its side has only submarines, one that submerges is out for the rest of the battle,
      unless the enemy can hit submerged boats.'}
  silent_submarines: {name: Silent Submarines, summary: Its submarines may make surprise strikes however many destroyers
      are present.}
  napalm_bomb: {name: Napalm Bomb, summary: 'New payload against units: 2 dice that hit on 6 and can hit hiding
      infantry. In a jungle, 2 more such dice are rolled in step 8 of the next round, even if the bomber has gone.'}
  srbm: {name: SRBM, summary: Its air bases may launch nuclear ballistic missiles with range 6.}
  lrbm: {name: LRBM, summary: Its air base missile range is 12.}
  icbm: {name: ICBM, summary: Its air base missile range is 24.}
  anti_ballistic_missile: {name: Anti-Ballistic Missile, summary: 'When missiles are aimed at a territory that holds
      or borders its AAA, it may spend stockpiled weapons to cancel missiles aimed there: a standard cancels 1,
      a salted 1, a thermonuclear 3 and an enhanced radiation 5. A salted one leaves its fallout marker in that
      territory.'}
  asat: {name: ASAT, summary: It may switch off another power's Smart Rocks whenever it likes.}
  smart_rocks: {name: Smart Rocks, summary: 'It may cancel any other power''s ballistic missile, anywhere, at no
      cost. Anti-ballistic interceptions cannot be cancelled.'}
  brilliant_pebbles: {name: Brilliant Pebbles, summary: 'Works as Smart Rocks does, but ASAT cannot switch it off.'}
  manpads:
    name: MANPADS
    summary: Its infantry gain air combat 1.
    changes:
      infantry:
        traits: {air_combat: 1}
  manual_missile_guidance:
    name: Manual Missile Guidance
    summary: Its rocket artillery gets +1 attack and +1 defence, and their long range dice hit on one more.
    changes:
      rocket_artillery:
        add: {attack: 1, defense: 1}
  doppler_pulse: {name: Doppler Pulse, summary: Other powers' JAFF has no effect on it.}
  fire_and_forget_infrared_system: {name: Fire and Forget Infrared System, summary: It picks the victims of its
      air defence hits and of its rocket artillery's conventional long range hits.}
  improved_nuclear_rocket_accuracy: {name: Improved Nuclear Rocket Accuracy, summary: 'Its rocket artillery''s nuclear
      hits are no longer shared with friendly units; only leftover hits spill, as for other weapons.'}
  aaa_weapon_versatility:
    name: AAA Weapon Versatility
    summary: Its AAA gains surface defence 1, so it fights when alone and is not removed automatically.
    changes:
      aaa: {defense: 1}
  mixed_arms_aaa: {name: Mixed Arms AAA, summary: 'For each enemy air unit aiming at surface units this round, one
      of its air defence units rolls 1 extra die.'}
  ratac: {name: RATAC, summary: 'When enemy rocket artillery declares conventional fire on a territory holding its
      rocket artillery, it may answer in Phase 5 with conventional long range fire at the shooters. Each piece still
      fires only once a turn.'}
  guided_missile_cruisers:
    name: Guided Missile Cruisers
    summary: Both its cruiser types have air combat 3 and conventional range 2. Undamaged ones may launch nuclear
      ballistic missiles at half its air base range.
    changes:
      light_cruiser:
        traits: {air_combat: 3}
      heavy_cruiser:
        traits: {air_combat: 3}
  vertical_launch_system: {name: Vertical Launch System, summary: Its cruisers shell at range 4 with 2 dice and
      launch missiles at full air base range. Damaged heavy cruisers may fire at long range.}
  fire_control_system:
    name: Fire Control System
    summary: Its surface warships get +1 surface attack and +1 surface defence.
    changes:
      light_cruiser:
        add: {attack: 1, defense: 1}
      heavy_cruiser:
        add: {attack: 1, defense: 1}
      destroyer:
        add: {attack: 1, defense: 1}
      carrier:
        add: {attack: 1, defense: 1}
      transport:
        add: {attack: 1, defense: 1}
  integrated_weapons_system:
    name: Integrated Weapons System
    summary: Its surface warships get +1 to every combat value they have, and its light cruisers and destroyers
      gain 2 air defence dice.
    changes:
      light_cruiser:
        add: {attack: 1, defense: 1, air_combat: 1}
        traits: {air_defense: 2}
      heavy_cruiser:
        add: {attack: 1, defense: 1, air_combat: 1}
      destroyer:
        add: {attack: 1, defense: 1, air_combat: 1}
        traits: {air_defense: 2}
      carrier:
        add: {attack: 1, defense: 1, air_combat: 1}
      transport:
        add: {attack: 1, defense: 1, air_combat: 1}
  advanced_anti_air_cruiser:
    name: Advanced Anti-Air Cruiser
    summary: Needs Anti-Ballistic Missile. Its light cruisers have 3 air defence dice and intercept missiles as
      AAA does.
    changes:
      light_cruiser:
        traits: {air_defense: 3}
  ballistic_missile_submarine: {name: Ballistic Missile Submarine, summary: 'Each of its submarines may launch 1
      nuclear ballistic missile a turn at air base range minus 2. If the boat fights or submerges that turn, the
      launch is cancelled and the weapon goes back to the stockpile.'}
  sub_surface_missile: {name: Sub-Surface Missile, summary: 'Its submarines may submerge, or stay submerged, without
      cancelling a launch.'}
  anti_ballistic_missile_submarine: {name: Anti-Ballistic Missile Submarine, summary: Needs Anti-Ballistic Missile.
      Its submarines intercept missiles as AAA does.}
  mirv: {name: MIRV, summary: 'On its own turn each of its air bases may launch up to 15 missiles, of any mix of
      kinds, all at one territory.'}
  hot_atgm: {name: HOT ATGM, summary: A hit from its rocket artillery destroys any tank outright. Each of its rocket
      artillery in a battle also gives one enemy tank -1 defence.}
  sadarm: {name: SADARM, summary: 'When land units invade a territory that its rocket artillery defends, the attacker
      at once loses 1 unit per piece, up to 5 per territory.'}
  assault_boat:
    name: Assault Boat
    summary: Its transports are surface warships with attack 2, defence 2 and air combat 1. They block, make a zone
      hostile, and need no escort to land past submarines.
    changes:
      transport:
        attack: 2
        defense: 2
        traits: {air_combat: 1, warship: 1}
  rainbow_herbicide: {name: Rainbow Herbicide, summary: 'New payload, for jungles only: 1 point of jungle damage
      in step 9, with no roll.'}
  nbc_protection: {name: NBC Protection, summary: 'It may waive fallout losses in a territory where its units are
      all mechanized infantry, tanks or rocket artillery.'}
  standard_nuclear_weapon: {name: Standard Nuclear Weapon, summary: China only; needs Atomic Pile. China may buy
      and use standard weapons.}
  thermonuclear_weapon: {name: Thermonuclear Weapon, summary: China only. China may buy and use thermonuclear weapons.}
  salted_nuclear_weapon: {name: Salted Nuclear Weapon, summary: It may buy and use salted weapons.}
  enhanced_radiation_weapon: {name: Enhanced Radiation Weapon, summary: It may buy and use enhanced radiation weapons.}
  nuclear_electromagnetic_pulse_weapon: {name: Nuclear Electromagnetic Pulse Weapon, summary: It may buy and use
      EMP weapons.}
  radiation_hardening: {name: Radiation Hardening, summary: 'Needs NBC Protection. For 5 IPCs each, paid in Phase
      3 and applied in Phase 8, it may make facilities immune to EMP.'}
  highly_advanced_composite_armor:
    name: Highly Advanced Composite Armor
    summary: Its tanks get +1 defence.
    changes:
      tank:
        add: {defense: 1}
  reactive_armor:
    name: Reactive Armor
    summary: Its tanks take 2 hits. A damaged tank in a territory with an operative friendly complex is repaired
      free in Phase 3 of the complex's owner, or of the tank's owner if the complex is a minor power's.
    changes:
      tank: {hits: 2}
  extremely_advanced_composite_armor: {name: Extremely Advanced Composite Armor, summary: 'For each enemy rocket
      artillery in the battle, one of its tanks gets +1 defence.'}
  non_explosive_reactive_armor: {name: Non-Explosive Reactive Armor, summary: 'Its damaged tanks are repaired, wherever
      they are, in Phase 8 of every power''s turn.'}
  nuclear_blast_proof_armor: {name: Nuclear Blast Proof Armor, summary: 'Where the only units in a territory are
      its tanks, other powers can aim no nuclear weapon at them except enhanced radiation.'}
  infantry_fighting_vehicle:
    name: Infantry Fighting Vehicle
    summary: Its mechanized infantry has attack 2.
    changes:
      mechanized_infantry: {attack: 2}
  improved_apc:
    name: Improved APC
    summary: Each of its mechanized infantry may take 1 infantry along for its whole move, blitzes included, and
      may blitz without a tank.
    changes:
      mechanized_infantry:
        traits: {blitz: 1}
  faasv:
    name: FAASV
    summary: Its rocket artillery gets +1 movement, and each piece gives +1 attack to one infantry or mechanized
      infantry in the same territory.
    changes:
      rocket_artillery:
        add: {move: 1}
        traits: {support: 1}
  smoothbore:
    name: Smoothbore
    summary: Its tanks get +1 attack.
    changes:
      tank:
        add: {attack: 1}
  long_range_missile_tank: {name: Long Range Missile Tank, summary: 'Its tanks may make conventional long range
      attacks at range 2, with 2 dice that hit on 4.'}
  depleted_uranium_ammunition:
    name: Depleted Uranium Ammunition
    summary: Its tanks get another +1 attack.
    changes:
      tank:
        add: {attack: 1}
  carrier_based_bombers: {name: Carrier Based Bombers, summary: 'Each of its carriers may hold 1 bomber in place
      of its 2 other aircraft, but not both.'}
  first_generation_vtol: {name: First Generation VTOL, summary: Its fighters may land in and leave jungles that
      have no air base.}
  second_generation_vtol:
    name: Second Generation VTOL
    summary: Its fighters get +1 surface attack and defence, and its attack aircraft may use jungles that have no
      air base.
    changes:
      fighter:
        add: {attack: 1, defense: 1}
  third_generation_vtol:
    name: Third Generation VTOL
    summary: Its bombers and attack aircraft get +1 air combat, and its bombers may use jungles that have no air
      base. Its jungle paratroopers fight in the round after the drop and keep the +1.
    changes:
      bomber:
        add: {air_combat: 1}
      attack_aircraft:
        add: {air_combat: 1}
  fourth_generation_vtol: {name: Fourth Generation VTOL, summary: 'Each of its carriers holds 4 fighters or attack
      aircraft, or 2 bombers, or 1 bomber and 2 of the others.'}
  supersonic_bomber:
    name: Supersonic Bomber
    summary: Its bombers have move 16 and +1 air combat.
    changes:
      bomber:
        move: 16
        add: {air_combat: 1}
  heavy_strategic_air_transport: {name: Heavy Strategic Air Transport, summary: 'Its bombers may carry and drop
      a mechanized infantry, rocket artillery or tank in place of an infantry.'}
  extremely_heavy_air_transport: {name: Extremely Heavy Air Transport, summary: Its bombers may carry and drop 2
      land units of any type but AAA.}
  supercruise:
    name: Supercruise
    summary: All its aircraft get +4 movement.
    changes:
      fighter:
        add: {move: 4}
      attack_aircraft:
        add: {move: 4}
      bomber:
        add: {move: 4}
  have_blue_aerial_camouflage: {name: Have Blue Aerial Camouflage, summary: Enemy air combat rolls against its units
      hit on one less.}
  stealth_attack_aircraft: {name: Stealth Attack Aircraft, summary: 'Needs CHILL and Multi-Spectral Camouflage.
      In their first round of a battle its attack aircraft face no scramble, air battle, air defence or air combat
      fire, provided that every aircraft with them has the stealth technology for its own type.'}
  stealth_air_domination_fighter: {name: Stealth Air Domination Fighter, summary: Its fighters get the same first-round
      protection on the same condition. Each one aiming at air units also rolls no die and picks 2 enemy air units
      as casualties in step 5.}
  stealth_bomber: {name: Stealth Bomber, summary: 'Its bombers get the same first-round protection on the same condition,
      and lose it as soon as they have dropped their payloads.'}
