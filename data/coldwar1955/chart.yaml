# The research chart. It is our reconstruction: the rulebook describes the technologies but has no chart.
# A box is `o` (blank), `X` (a checkpoint) or a technology of settings.yaml. China fills `china` first.
# Of the prerequisites, those of ballistic_missile_submarine, mirv and hot_atgm are ours too.
- name: Countermeasures
  china: [o, chaff, X]
  boxes: [o, jaff, o, chill, o, anti_radiation_missile, o, inertial_navigation_system, o, alarm, X,
    multi_spectral_camouflage, o, next_generation_jammer]
- name: Nuclear propulsion
  china: [o, atomic_pile, X]
  boxes: [o, nuclear_powered_boat, o, quiet_submarine, o, hunter_killer_submarine, X,
    lead_cooled_submarine_reactor, o, silent_submarines]
- name: Incendiaries
  china: [X]
  boxes: [o, napalm_bomb]
- name: Ballistic missiles
  china: [o, X]
  boxes: [o, srbm, o, lrbm, o, X, icbm, o, anti_ballistic_missile, o, asat, o, X, o, smart_rocks, o, X,
    brilliant_pebbles]
- name: Guided missiles
  china: [X]
  boxes: [o, manpads, o, manual_missile_guidance, o, doppler_pulse, X, fire_and_forget_infrared_system, o,
    improved_nuclear_rocket_accuracy]
- name: Air defence and radar
  china: [X]
  boxes: [o, aaa_weapon_versatility, o, mixed_arms_aaa, o, ratac]
- name: Surface fleet
  china: [o, X]
  boxes: [o, X, guided_missile_cruisers, o, vertical_launch_system, o, fire_control_system, o, X,
    integrated_weapons_system, o, advanced_anti_air_cruiser]
  needs:
    advanced_anti_air_cruiser: [anti_ballistic_missile]
- name: Missile submarines
  china: [o, X]
  boxes: [o, X, ballistic_missile_submarine, o, sub_surface_missile, o, anti_ballistic_missile_submarine]
  needs:
    ballistic_missile_submarine: [srbm]
    anti_ballistic_missile_submarine: [anti_ballistic_missile]
- name: Multiple warheads
  china: [o, X]
  boxes: [o, X, o, mirv]
  needs:
    mirv: [icbm]
- name: Anti-armour
  china: [X]
  boxes: [o, hot_atgm, o, X, sadarm]
  needs:
    hot_atgm: [manual_missile_guidance]
- name: Landing craft
  china: [X]
  boxes: [o, o, assault_boat]
- name: Chemical
  china: [X]
  boxes: [o, rainbow_herbicide, o, nbc_protection]
- name: Warheads
  china: [o, X, standard_nuclear_weapon, o, X, thermonuclear_weapon]
  boxes: [o, salted_nuclear_weapon, o, X, enhanced_radiation_weapon, o,
    nuclear_electromagnetic_pulse_weapon, o, radiation_hardening]
  needs:
    standard_nuclear_weapon: [atomic_pile]
    radiation_hardening: [nbc_protection]
- name: Armour
  china: [X]
  boxes: [o, highly_advanced_composite_armor, o, X, o, reactive_armor, o,
    extremely_advanced_composite_armor, o, non_explosive_reactive_armor, o, X, nuclear_blast_proof_armor]
- name: Mechanized forces
  china: [X]
  boxes: [o, infantry_fighting_vehicle, o, improved_apc, o, faasv]
- name: Tank guns
  china: [X]
  boxes: [o, o, smoothbore, o, X, long_range_missile_tank, o, depleted_uranium_ammunition]
- name: Carrier and VTOL aircraft
  china: [o, X]
  boxes: [o, carrier_based_bombers, o, first_generation_vtol, o, second_generation_vtol, X,
    third_generation_vtol, o, fourth_generation_vtol]
- name: Heavy aircraft
  china: [o, X]
  boxes: [o, supersonic_bomber, o, heavy_strategic_air_transport, X, extremely_heavy_air_transport, o,
    supercruise]
- name: Stealth
  china: [o, X]
  boxes: [o, X, have_blue_aerial_camouflage, o, X, stealth_attack_aircraft, o, X,
    stealth_air_domination_fighter, o, stealth_bomber]
  needs:
    stealth_attack_aircraft: [chill, multi_spectral_camouflage]
