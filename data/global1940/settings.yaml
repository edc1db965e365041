title: Global 1940
summary: Global 1940, second edition, with Europe and the Pacific joined and nine powers.
rules: global1940

# In turn order. Those without an economy take no turns: they only hold land and armies.
powers:
  - name: Germany
    code: GER
    color: gray
    side: Axis
    aliases: [Germans, German]
    economies: [{name: Germany, cash: 30, capital: Germany}]
  - name: Soviet Union
    code: USSR
    color: red
    side: Allies
    aliases: [Russia, Russians, Russian, Soviets, Soviet, SU]
    economies: [{name: Soviet Union, cash: 37, capital: Russia}]
  - name: Japan
    code: JPN
    color: orange
    side: Axis
    aliases: [Japanese]
    economies: [{name: Japan, cash: 26, capital: Japan}]
  - name: United States
    code: US
    color: green
    side: Allies
    aliases: [USA, America, Americans, American]
    economies: [{name: United States, cash: 52, capital: Eastern United States}]
  - name: China
    code: CHN
    color: violet
    side: Allies
    aliases: [Chinese]
    economies: [{name: China, cash: 12}]
  - name: United Kingdom
    code: UK
    color: tan
    side: Allies
    aliases: [Britain, British, Great Britain]
    economies:
      - {name: UK Europe, cash: 28, capital: United Kingdom, aliases: [Europe, London]}
      - {name: UK Pacific, cash: 17, capital: India, tag: uk_pacific, aliases: [Pacific, Calcutta, India]}
  - name: Italy
    code: ITA
    color: brown
    side: Axis
    aliases: [Italians, Italian]
    economies: [{name: Italy, cash: 10, capital: Southern Italy}]
  - name: ANZAC
    code: ANZ
    color: teal
    side: Allies
    aliases: [Australia]
    economies: [{name: ANZAC, cash: 10, capital: New South Wales}]
  - name: France
    code: FRA
    color: blue
    side: Allies
    aliases: [French]
    economies: [{name: France, cash: 19, capital: France}]
  - {name: Strict neutrals, code: N, color: neutral, aliases: [strict, true neutrals]}
  - {name: Pro-Axis neutrals, code: NX, color: pro_axis, aliases: [pro-Axis]}
  - {name: Pro-Allies neutrals, code: NA, color: pro_allies, aliases: [pro-Allies]}
  # Neutrals that were attacked, and so joined the attacker's opponents.
  - {name: Axis minors, code: MX, color: pro_axis, side: Axis}
  - {name: Allied minors, code: MA, color: pro_allies, side: Allies}
  - {name: Dutch, code: NL, color: dutch, side: Allies}

# The last two lines make the neutrals that a side may invade hostile to it.
wars:
  - [[Germany, Italy], [United Kingdom, ANZAC, France, Dutch]]
  - [[Japan], [China]]
  - [[Germany, Japan, Italy], [Strict neutrals, Pro-Allies neutrals, Allied minors]]
  - [[Soviet Union, United States, China, United Kingdom, ANZAC, France], [Strict neutrals, Pro-Axis neutrals, Axis minors]]

passages:
  - {name: Suez Canal, zones: [Sea Zone 81, Sea Zone 98], gates: [Egypt, Trans-Jordan], rule: canal.suez_split}
  - {name: Panama Canal, zones: [Sea Zone 64, Sea Zone 89], gates: [Central America], rule: canal.closed}
  - {name: Turkish Straits, zones: [Sea Zone 99, Sea Zone 100], gates: [Turkey], rule: canal.closed}
  - {name: Danish Straits, zones: [Sea Zone 112, Sea Zone 113], gates: [Denmark], rule: canal.closed}
  - name: Strait of Gibraltar
    zones: [Sea Zone 91, Sea Zone 92]
    gates: [Gibraltar]
    rule: canal.closed
    open_to: [submarine]

technologies:
  advanced_artillery:
    name: Advanced Artillery
    roll: 1
    summary: Each artillery supports two infantry or mechanized infantry.
    changes: {artillery: {traits: {support: 2}}}
  rockets:
    name: Rockets
    roll: 2
    summary: Each air base can strike a facility up to 4 spaces away.
    changes: {air_base: {traits: {rocket: 4}}}
  paratroopers:
    name: Paratroopers
    roll: 3
    summary: Each air base can fly 2 infantry into an attack up to 3 spaces away.
    changes: {infantry: {traits: {airdrop: 3}}}
  factory_production:
    name: Increased Factory Production
    roll: 4
    summary: Major complexes place 12 and minor ones 4, and both are repaired at half price.
    changes:
      major_complex: {traits: {factory: 12, repair: 2}}
      minor_complex: {traits: {factory: 4, repair: 2}}
  war_bonds:
    name: War Bonds
    roll: 5
    summary: One die of extra income each turn.
  improved_mechanized_infantry:
    name: Improved Mechanized Infantry
    roll: 6
    summary: Mechanized infantry blitzes alone, and attacks at 2 beside a tank.
    changes: {mechanized_infantry: {traits: {blitz: 1, tank_supported: 1}}}
  super_submarines:
    name: Super Submarines
    chart: 2
    roll: 1
    summary: Submarines attack at 3.
    changes: {submarine: {attack: 3}}
    aliases: [super subs]
  jet_fighters:
    name: Jet Fighters
    chart: 2
    roll: 2
    summary: Fighters attack at 4, and hit on 2 in air battles.
    changes: {fighter: {attack: 4, traits: {air_battle: 2}}}
    aliases: [jets, jet power]
  shipyards:
    name: Improved Shipyards
    chart: 2
    roll: 3
    summary: Ships cost less.
    changes:
      battleship: {cost: 17}
      carrier: {cost: 13}
      cruiser: {cost: 9}
      destroyer: {cost: 7}
      transport: {cost: 6}
      submarine: {cost: 5}
  radar:
    name: Radar
    chart: 2
    roll: 4
    summary: AAA and facilities hit aircraft on 2.
    changes:
      aaa: {traits: {anti_air: 2}}
      minor_complex: {traits: {self_defense: 2}}
      major_complex: {traits: {self_defense: 2}}
      air_base: {traits: {self_defense: 2}}
      naval_base: {traits: {self_defense: 2}}
  long_range_aircraft:
    name: Long-Range Aircraft
    chart: 2
    roll: 5
    summary: All aircraft move 1 further.
    changes: {fighter: {move: 5}, tactical_bomber: {move: 5}, bomber: {move: 7}}
    aliases: [lra]
  heavy_bombers:
    name: Heavy Bombers
    chart: 2
    roll: 6
    summary: Attacking and raiding strategic bombers roll two dice and keep the better.
    changes: {bomber: {traits: {attack_dice: 2, raid_dice: 2}}}

thresholds:
  victory_cities_europe: 8
  victory_cities_pacific: 6
  ussr_war_round: 4
  us_war_round: 3
  base_out_of_action: 3
  scramble_limit: 3
  upgrade_cost: 20
  french_bonus: 12
  kamikaze_strikes: 6
  research_die: 5

options:
  research:
    default: false
    summary: Each turn opens with a research phase, for the twelve technologies.
