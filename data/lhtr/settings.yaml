title: LHTR 2.0
summary: The Revised 1942 board under the Larry Harris Tournament Rules 2.0.
rules: lhtr

# In turn order.
powers:
  - name: Soviet Union
    code: USSR
    color: red
    side: Allies
    aliases: [Russia, Russians, Russian, Soviets, Soviet, SU]
    economies: [{name: Soviet Union, cash: 24, capital: Russia}]
  - name: Germany
    code: GER
    color: gray
    side: Axis
    aliases: [Germans, German]
    economies: [{name: Germany, cash: 40, capital: Germany}]
  - name: United Kingdom
    code: UK
    color: tan
    side: Allies
    aliases: [Britain, British, Great Britain]
    economies: [{name: United Kingdom, cash: 30, capital: United Kingdom}]
  - name: Japan
    code: JPN
    color: orange
    side: Axis
    aliases: [Japanese]
    economies: [{name: Japan, cash: 30, capital: Japan}]
  - name: United States
    code: US
    color: green
    side: Allies
    aliases: [USA, America, Americans, American]
    economies: [{name: United States, cash: 42, capital: Eastern United States}]

wars:
  - [[Germany, Japan], [Soviet Union, United Kingdom, United States]]

passages:
  - {name: Panama Canal, zones: [Sea Zone 19, Sea Zone 20], gates: [Panama], rule: canal.panama}
  - {name: Suez Canal, zones: [Sea Zone 15, Sea Zone 34], gates: [Anglo-Egypt, Trans-Jordan], rule: canal.suez}

technologies:
  jet_fighters:
    name: Jet Fighters
    roll: 1
    summary: Fighters defend at 5, and AA guns do not fire at them.
    changes: {fighter: {defense: 5, traits: {evades_aa: 1}}}
    aliases: [jets, jet power]
  rockets:
    name: Rockets
    roll: 2
    summary: AA guns can strike an industrial complex up to 3 spaces away.
    changes: {aa_gun: {traits: {rocket: 3}}}
  super_submarines:
    name: Super Submarines
    roll: 3
    summary: Submarines attack and defend at 3.
    changes: {submarine: {attack: 3, defense: 3}}
    aliases: [super subs]
  long_range_aircraft:
    name: Long-Range Aircraft
    roll: 4
    summary: Fighters move 6 and bombers 8.
    changes: {fighter: {move: 6}, bomber: {move: 8}}
    aliases: [lra]
  combined_bombardment:
    name: Combined Bombardment
    roll: 5
    summary: Destroyers bombard at 3.
    changes: {destroyer: {traits: {bombard: 3}}}
  heavy_bombers:
    name: Heavy Bombers
    roll: 6
    summary: Bombers roll two dice and keep the better, adding 1 in a raid.
    changes: {bomber: {traits: {attack_dice: 2, defense_dice: 2, raid_dice: 2, raid_bonus: 1}}}

thresholds:
  victory_cities: 9
  research_die: 5

options:
  victory:
    default: standard
    choices: [standard, domination]
    summary: Standard needs 9 of the 12 victory cities; domination needs them all.
  individual_winner:
    default: false
    summary: Name the power on the winning side whose production grew most.
  bombard_land_only:
    default: false
    summary: Bombardment cannot hit aircraft.
  refund_unplaced:
    default: false
    summary: Units that cannot be placed are refunded instead of lost.
  raids_first:
    default: true
    summary: Raids and rockets come before the attack on the same territory. If off, the attacker picks.
  rockets_cross_neutrals:
    default: false
    summary: Rockets may fly over neutral territories.
  winter_at_home_only:
    default: false
    summary: Russian Winter works only in the Soviet Union's own starting territories.
  island_bases_friendly_only:
    default: false
    summary: Island Bases works only for islands that the Allies control.
  advantages:
    default: []
    summary: The national advantages in play, in any combination.
    menu:
      Soviet Union:
        russian_winter: {title: Russian Winter, rule: lhtr.advantage.russian_winter}
        nonaggression_treaty: {title: Nonaggression Treaty, rule: lhtr.advantage.nonaggression_treaty}
        mobile_industry: {title: Mobile Industry, rule: lhtr.advantage.mobile_industry}
        salvage: {title: Salvage, rule: lhtr.advantage.salvage}
        lend_lease: {title: Lend-Lease, rule: lhtr.advantage.lend_lease}
        trans_siberian_railway: {title: Trans-Siberian Railway, rule: lhtr.advantage.trans_siberian_railway}
      Germany:
        u_boat_interdiction: {title: U-Boat Interdiction, rule: lhtr.advantage.u_boat_interdiction}
        atlantic_wall: {title: Atlantic Wall, rule: lhtr.advantage.atlantic_wall}
        panzerblitz: {title: Panzerblitz, rule: lhtr.advantage.panzerblitz}
        wolf_packs: {title: Wolf Packs, rule: lhtr.advantage.wolf_packs}
        luftwaffe_dive_bomber: {title: Luftwaffe Dive Bomber, rule: lhtr.advantage.luftwaffe_dive_bomber}
        german_scientists: {title: German Scientists, rule: lhtr.advantage.german_scientists}
      United Kingdom:
        radar: {title: Radar, rule: lhtr.advantage.radar}
        joint_strike: {title: Joint Strike, rule: lhtr.advantage.joint_strike}
        enigma_decoded: {title: Enigma Decoded, rule: lhtr.advantage.enigma_decoded}
        mideast_oil: {title: Mideast Oil, rule: lhtr.advantage.mideast_oil}
        french_resistance: {title: French Resistance, rule: lhtr.advantage.french_resistance}
        colonial_garrison: {title: Colonial Garrison, rule: lhtr.advantage.colonial_garrison}
      Japan:
        tokyo_express: {title: Tokyo Express, rule: lhtr.advantage.tokyo_express}
        kamikaze: {title: Kamikaze, rule: lhtr.advantage.kamikaze}
        naval_night_fighting: {title: Naval Night Fighting, rule: lhtr.advantage.naval_night_fighting}
        most_powerful_battleships: {title: Most Powerful Battleships, rule: lhtr.advantage.most_powerful_battleships}
        dug_in_defenders: {title: Dug-In Defenders, rule: lhtr.advantage.dug_in_defenders}
        banzai: {title: Banzai, rule: lhtr.advantage.banzai}
      United States:
        island_bases: {title: Island Bases, rule: lhtr.advantage.island_bases}
        chinese_divisions: {title: Chinese Divisions, rule: lhtr.advantage.chinese_divisions}
        marines: {title: Marines, rule: lhtr.advantage.marines}
        mechanized_infantry: {title: Mechanized Infantry, rule: lhtr.advantage.mechanized_infantry}
        fast_carriers: {title: Fast Carriers, rule: lhtr.advantage.fast_carriers}
        war_economy: {title: War Economy, rule: lhtr.advantage.war_economy}
