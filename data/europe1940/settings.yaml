title: Europe 1940
summary: Europe 1940, second edition, with six powers, neutrals, bases and convoys.
rules: europe1940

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
    economies: [{name: Soviet Union, cash: 28, capital: Russia}]
  - name: United States
    code: US
    color: green
    side: Allies
    aliases: [USA, America, Americans, American]
    economies: [{name: United States, cash: 35, capital: Eastern United States}]
  - name: United Kingdom
    code: UK
    color: tan
    side: Allies
    aliases: [Britain, British, Great Britain]
    economies: [{name: United Kingdom, cash: 29, capital: United Kingdom}]
  - name: Italy
    code: ITA
    color: brown
    side: Axis
    aliases: [Italians, Italian]
    economies: [{name: Italy, cash: 10, capital: Southern Italy}]
  - name: France
    code: FRA
    color: blue
    side: Allies
    aliases: [French]
    economies: [{name: France, cash: 17, capital: France}]
  - {name: Strict neutrals, code: N, color: neutral, aliases: [strict, true neutrals]}
  - {name: Pro-Axis neutrals, code: NX, color: pro_axis, aliases: [pro-Axis]}
  - {name: Pro-Allies neutrals, code: NA, color: pro_allies, aliases: [pro-Allies]}
  # Neutrals that were attacked, and so joined the attacker's opponents.
  - {name: Axis minors, code: MX, color: pro_axis, side: Axis}
  - {name: Allied minors, code: MA, color: pro_allies, side: Allies}

# The last two lines make the neutrals that a side may invade hostile to it.
wars:
  - [[Germany, Italy], [United Kingdom, France]]
  - [[Germany, Italy], [Strict neutrals, Pro-Allies neutrals, Allied minors]]
  - [[Soviet Union, United States, United Kingdom, France], [Strict neutrals, Pro-Axis neutrals, Axis minors]]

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

thresholds:
  victory_cities: 8
  ussr_war_round: 4
  us_war_round: 3
  base_out_of_action: 3
  scramble_limit: 3
  upgrade_cost: 20
  french_bonus: 12
