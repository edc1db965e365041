title: Anniversary II
summary: The fan expansion Anniversary Edition II on the Anniversary 1941 game, with six powers and China.
rules: anniversary2
include: [convoys, neutrals, crossings]
reconstructed: >-
  The expansion's map was not available. Malaya, Korea, three impassable regions, the neutrals, convoys, test sites,
  China's expansion, seven extra victory cities and the special units' prices are our additions to Anniversary 1941.

# In turn order. China has no turn or money of its own: it is played in the turn of the United States.
powers:
  - name: Germany
    code: GER
    color: gray
    side: Axis
    aliases: [Germans, German]
    economies: [{name: Germany, cash: 31, capital: Germany}]
  - name: Soviet Union
    code: USSR
    color: red
    side: Allies
    aliases: [Russia, Russians, Russian, Soviets, Soviet, SU]
    economies: [{name: Soviet Union, cash: 30, capital: Russia}]
  - name: Japan
    code: JPN
    color: orange
    side: Axis
    aliases: [Japanese]
    economies: [{name: Japan, cash: 17, capital: Japan}]
  - name: United Kingdom
    code: UK
    color: tan
    side: Allies
    aliases: [Britain, British, Great Britain]
    economies: [{name: United Kingdom, cash: 43, capital: United Kingdom}]
  - name: Italy
    code: ITA
    color: brown
    side: Axis
    aliases: [Italians, Italian]
    economies: [{name: Italy, cash: 10, capital: Italy}]
  - name: United States
    code: US
    color: green
    side: Allies
    aliases: [USA, America, Americans, American]
    economies: [{name: United States, cash: 40, capital: Eastern United States}]
  - name: China
    code: CHN
    color: violet
    side: Allies
    aliases: [Chinese]
    played_by: United States
    economies: [{name: China, cash: 0}]
  - {name: Strict neutrals, code: N, color: neutral, aliases: [strict]}
  - {name: Divided neutrals, code: ND, color: pro_axis}
  - {name: Unarmed neutrals, code: NU, color: neutral}
  - {name: Pro-German neutrals, code: NG, color: pale-gray}
  - {name: Pro-Soviet neutrals, code: NS, color: pale-red}
  - {name: Pro-Japanese neutrals, code: NJ, color: pale-orange}
  - {name: Pro-UK neutrals, code: NB, color: pale-tan}
  - {name: Pro-Italian neutrals, code: NI, color: pale-brown}
  - {name: Pro-US neutrals, code: NA, color: pale-green}

# The last two entries say which neutrals are no friends of a side.
wars:
  - [[Germany, Japan, Italy], [Soviet Union, United Kingdom, United States, China]]
  - - [Germany, Japan, Italy]
    - [Strict neutrals, Divided neutrals, Unarmed neutrals, Pro-Soviet neutrals, Pro-UK neutrals, Pro-US neutrals]
  - - [Soviet Union, United Kingdom, United States, China]
    - [Strict neutrals, Divided neutrals, Unarmed neutrals, Pro-German neutrals, Pro-Japanese neutrals, Pro-Italian neutrals]

passages:
  - {name: Suez Canal, zones: [Sea Zone 15, Sea Zone 34], gates: [Egypt, Trans-Jordan], rule: base.suez}
  - {name: Panama Canal, zones: [Sea Zone 19, Sea Zone 20], gates: [Panama], rule: base.panama}

# In an area, a die of 1-2, 3-4 or 5-6 gives the first, second or third technology.
# `chart` and `roll` place a technology on the two charts used without focused research.
# A change to a unit also holds for the special units that have it as their parent.
technologies:
  paratroopers:
    name: Paratroopers
    area: Army Doctrine
    roll: 3
    summary: A bomber can carry one infantry into an attack. Allows airborne units.
    changes: {bomber: {traits: {seats: 1}}}
  advanced_artillery:
    name: Advanced Artillery
    area: Army Doctrine
    roll: 1
    summary: Each artillery supports two infantry. Allows commandos.
    changes: {artillery: {traits: {support: 2}}}
  mechanized_infantry:
    name: Mechanized Infantry
    area: Army Doctrine
    roll: 6
    summary: Each tank can take one infantry along for a move of two spaces. Allows marines.
    changes: {tank: {traits: {tows: 1}}}
    aliases: [mech]
  super_submarines:
    name: Super Submarines
    area: Naval Technology
    chart: 2
    roll: 1
    summary: Submarines attack at 3, and can carry an atomic bomb.
    changes: {submarine: {attack: 3, traits: {bomb_bay: 1}}}
    aliases: [super subs]
  shipyards:
    name: Improved Shipyards
    area: Naval Technology
    chart: 2
    roll: 3
    summary: Ships cost less. Allows improved transports, capital battleships and flagship carriers.
    changes:
      battleship: {cost: 17}
      carrier: {cost: 11}
      cruiser: {cost: 10}
      destroyer: {cost: 7}
      transport: {cost: 6}
      submarine: {cost: 5}
  radar:
    name: Radar
    area: Naval Technology
    chart: 2
    roll: 4
    summary: AA guns hit on 2, and fighters can intercept raids. Allows escort cruisers and depth destroyers.
    changes: {aa_gun: {traits: {anti_air: 2}}, anti_ship_gun: {traits: {anti_ship: 2}}}
  jet_fighters:
    name: Jet Fighters
    area: Combat Aviation
    chart: 2
    roll: 2
    summary: Fighters attack at 4, and can escort and intercept raids.
    changes: {fighter: {attack: 4, traits: {escort: 1, air_battle: 2, interceptor: 3}}}
    aliases: [jets, jet power]
  long_range_aircraft:
    name: Long-Range Aircraft
    area: Combat Aviation
    chart: 2
    roll: 5
    summary: Fighters move 6 and bombers 8, and fighters can escort raids.
    changes: {fighter: {move: 6, traits: {escort: 1}}, bomber: {move: 8}}
    aliases: [lra]
  heavy_bombers:
    name: Heavy Bombers
    area: Combat Aviation
    chart: 2
    roll: 6
    summary: Attacking and raiding bombers roll two dice and keep the better. They can carry an atomic bomb.
    changes: {bomber: {traits: {attack_dice: 2, raid_dice: 2, bomb_bay: 1}}}
  factory_production:
    name: Increased Factory Production
    area: Infrastructure
    roll: 4
    summary: Complexes in territories worth 3 or more place 2 more units. Repairs cost half, and research tokens 4.
    changes: {industrial_complex: {traits: {extra_output: 2, repair: 2}}}
  rockets:
    name: Rockets
    area: Infrastructure
    roll: 2
    summary: One AA gun in each territory can strike a complex up to 3 spaces away. Atomic bombs can be fired as far.
    changes: {aa_gun: {traits: {rocket: 3}}, atomic_bomb: {traits: {rocket_range: 3}}}
  war_bonds:
    name: War Bonds
    area: Infrastructure
    roll: 5
    summary: One die of extra money each turn. Allows heroes.

parts:
  Manchuria: [Korea]

thresholds:
  convoy_cap: 3
  generals_in_capital: 3
  generals_in_field: 1
  atomic_discovery: 1
  blast_hit: 5
  research_die: 5
  cheap_research_die: 4
  research_tokens: 6
  chinese_territories: 2  # for each free infantry
  chinese_stack: 3  # with this many Chinese units, a territory gets no new infantry
  french_infantry: 4
  vichy_infantry: 2
  armistice_cities: 12
  projected_cities: 13
  honorable_cities: 15
  strategic_cities: 18
  new_world_order_cities: 25

options:
  victory:
    default: honorable
    choices: [armistice, projected, honorable, strategic, new_world_order]
    summary: The tier that ends the game, at 12, 13, 15 or 18 standard victory cities, or at all 25.
  objectives:
    default: true
    summary: National objectives pay their bonuses.
  focused_research:
    default: true
    group: Added systems
    summary: Research tokens are committed to one of four areas, six at most. Off, they are unlimited and a success is rolled on one of two charts.
  special_infantry:
    default: true
    group: Added systems
    summary: Airborne, marines and commandos, with commando raids.
  special_ships:
    default: true
    group: Added systems
    summary: Improved transports, capital battleships, flagship carriers, escort cruisers and depth destroyers.
  aerial_transports:
    default: true
    group: Added systems
    summary: Aerial transports, which fly one infantry between friendly territories.
  armored_transports:
    default: true
    group: Added systems
    summary: One armed and disguised transport for each power that meets a national objective.
  generals:
    default: true
    group: Added systems
    summary: Generals, who lead allies, withdraw armies and are costly to lose.
  heroes:
    default: true
    group: Added systems
    summary: Heroes, bought with war bonds, and the recruiting that they start.
  atomic_warfare:
    default: true
    group: Added systems
    summary: Atomic research, build sites and bombs.
  anti_ship_guns:
    default: true
    group: Added systems
    summary: Nine coastal guns that fire on passing ships and on landings.
  convoys:
    default: true
    group: Added systems
    summary: Movable convoy markers that ships and aircraft can raid.
  dogfights:
    default: true
    group: Added systems
    summary: Escorts and interceptors in bombing raids, and fighters that defend an island's sea zone.
  neutrals:
    default: true
    group: Added systems
    summary: Neutrals have armies and leanings, and can be entered, invaded or won over. Off, they are impassable.
  coups:
    default: true
    group: Added systems
    summary: Raiders can start a coup in a divided neutral. Needs neutrals.
  sieges:
    default: true
    group: Added systems
    summary: A surrounded territory loses units each turn and cannot produce.
  french_resistance:
    default: true
    group: Added systems
    summary: The first Allied capture of France raises French, Legion and Vichy infantry.
  scorched_earth:
    default: true
    group: Added systems
    summary: A power may dismantle its own guns, complexes and build sites.
  chinese_aid:
    default: true
    group: Added systems
    summary: The US and the UK may buy China artillery and a second fighter while the Burma Road is open.
  chinese_expansion:
    default: true
    group: Added systems
    summary: Chinese units may also take Korea and French Indo-China Thailand.
  research_choice:
    default: false
    group: Rulings
    summary: A research success gives the technology of your choice from the area, in place of a die.
  heavy_bombers_both_dice:
    default: false
    group: Rulings
    summary: Both dice of a heavy bomber count, in place of the better one.
  one_armored_transport:
    default: false
    group: Rulings
    summary: There is a single armored transport in the whole game, in place of one for each power.
  siege_dice:
    default: pips
    choices: [pips, hits]
    group: Rulings
    summary: A siege die removes as many units as it shows, or with hits one unit on 3 or less.
  siege_by_control:
    default: false
    group: Rulings
    summary: Enemy control of an empty territory is enough to close its part of a siege ring.
  atomic_dice_per_unit:
    default: false
    group: Rulings
    summary: Each blast die is tied to one unit, so the defender chooses no casualties.
  capitals_survive_sea_blasts:
    default: false
    group: Rulings
    summary: A blast at sea leaves an island capital untouched.
  guns_fire_in_noncombat:
    default: true
    group: Rulings
    summary: Anti-ship guns also fire at noncombat moves and retreats.
  radar_aids_guns:
    default: true
    group: Rulings
    summary: Radar makes anti-ship guns hit on 2.
  gun_strikes_need_ship:
    default: false
    group: Rulings
    summary: Commandos too need a cruiser or battleship to destroy an anti-ship gun.
  convoy_cap_per_round:
    default: false
    group: Rulings
    summary: A convoy marker loses at most 3 IPCs in a game round, in place of in each raider's turn.
  convoy_loss_from_income:
    default: false
    group: Rulings
    summary: Convoy losses come out of the next income, in place of cash on hand.
  withdraw_first_round_only:
    default: false
    group: Rulings
    summary: A general may order a withdrawal only after the first round of a battle.
  leader_bans_next_turn_only:
    default: false
    group: Rulings
    summary: A leader killed while attacking bans placing only in the next turn.
  slow_neutral_recovery:
    default: false
    group: Rulings
    summary: A neutral gets its infantry back a full game round later, in place of after the next turn.
  sanction_per_neutral:
    default: false
    group: Rulings
    summary: Sanctions cost 1 IPC for each neutral overflown, in place of 1 in all.
  one_round_coups:
    default: false
    group: Rulings
    summary: A coup stops after one round, and changes nothing unless a faction is destroyed.
  pairing_consumes_infantry:
    default: false
    group: Rulings
    summary: The infantry bought along with an airborne, commando or marine is used up.
  attacking_escort_flak:
    default: false
    group: Rulings
    summary: Attacking escort cruisers fire at aircraft too.
  hero_saving_roll:
    default: false
    group: Rulings
    summary: A hero picked as a casualty survives on 3 or less, in place of firing a last shot.

own:
  # Where each power's first atomic build site goes.
  test_sites:
    Germany: Czechoslovakia Hungary
    Soviet Union: Kazakh S.S.R.
    Japan: Korea
    United Kingdom: Australia
    Italy: Libya
    United States: Central United States
  # A unit is neither set up nor sold while its option is off.
  unit_options:
    airborne: special_infantry
    commando: special_infantry
    marine: special_infantry
    hero: heroes
    general: generals
    atomic_bomb: atomic_warfare
    atomic_site: atomic_warfare
    anti_ship_gun: anti_ship_guns
    aerial_transport: aerial_transports
    armored_transport: armored_transports
    improved_transport: special_ships
    depth_destroyer: special_ships
    escort_cruiser: special_ships
    flagship_carrier: special_ships
    capital_battleship: special_ships
