title: Classic house rules
summary: House rules for the Classic game, with a random turn order, installations, dogfights and neutrals to win over. The lines that split four sea zones are our reconstruction.
reconstructed: The borders of the eight sea zones that come from splitting four, since the house rules name the zones but draw no lines.
rules: classic_house

# The order in which powers are asked when several may answer. Turns are drawn from a cup.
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
    economies: [{name: Germany, cash: 32, capital: Germany}]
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
    economies: [{name: Japan, cash: 25, capital: Japan}]
  - name: United States
    code: US
    color: green
    side: Allies
    aliases: [USA, America, Americans, American]
    economies: [{name: United States, cash: 36, capital: Eastern US}]
  - {name: Neutrals, code: N, color: neutral, aliases: [neutral]}

# The second line lets any power invade a neutral.
wars:
  - [[Germany, Japan], [Soviet Union, United Kingdom, United States]]
  - [[Soviet Union, Germany, United Kingdom, Japan, United States], [Neutrals]]

passages:
  - {name: Panama Canal, zones: [Caribbean Sea Zone, West Panama Sea Zone], gates: [Panama], rule: base.canals}
  - name: Suez Canal
    zones: [East Mediterranean Sea Zone, Red Sea Zone]
    gates: [Anglo-Egyptian Sudan, Syria-Iraq]
    rule: base.canals

# `roll` is the place in the table of breakthroughs.
technologies:
  enemy_code:
    name: Enemy Code
    roll: 1
    summary: With Espionage, once a round, send a power that was just drawn back into the cup.
  industrial:
    name: Industrial
    roll: 2
    summary: Each item costs 1 less for every full 5 IPCs of its price.
  radar:
    name: Radar
    roll: 3
    summary: AA guns can be given radar for 5 IPCs, and then hit at 2.
  espionage:
    name: Espionage
    roll: 4
    summary: Once a turn, try to copy another power's technology.
  long_range_aircraft:
    name: Long Range Aircraft
    roll: 5
    summary: Aircraft move 2 further, and so reach 1 further to fight.
    changes:
      fighter: {add: {move: 2}}
      jet: {add: {move: 2}}
      bomber: {add: {move: 2}}
      heavy_bomber: {add: {move: 2}}
      air_transport: {add: {move: 2}}
    aliases: [lra, long range]
  artillery:
    name: Artillery
    roll: 6
    summary: Tank factories can build artillery.
  supersubs:
    name: Supersubs
    roll: 7
    summary: Ports can build supersubs, which pick their targets.
    aliases: [super submarines]
  heavy_bombers:
    name: Heavy Bombers
    roll: 8
    summary: Plane factories can build heavy bombers, which roll two dice.
  jets:
    name: Jets
    roll: 9
    summary: Plane factories can build jets.
  rockets:
    name: Rockets
    roll: 10
    summary: AA guns can be given rockets for 5 IPCs, which strike installations up to 2 spaces away.
  atomic_bombs:
    name: Atomic Bombs
    roll: 11
    summary: With Heavy Bombers, each heavy bomber can drop a bomb of six dice.
    aliases: [a-bombs]

redrawings:
  unaltered_board:
    merge:
      Labrador Sea Zone: Eastern Canada Sea Zone
      Eire Sea Zone: North Sea Zone
      Arabian Sea Zone: Red Sea Zone
      Tasman Sea Zone: New Zealand Sea Zone
    close: [[Germany, North Sea Zone]]

thresholds:
  axis_production: 100
  allied_production: 130
  strong_soviet_union: 45
  breakthrough_roll: 5
  courting_roll: 2
  courting_roll_opposed: 1

options:
  # Turns, building, technology, neutrals and victory
  unaltered_board:
    default: false
    group: Board
    summary: Play on the printed board, with no sea zone split and no German coast on the North Sea.
  turn_order:
    default: cup
    choices: [cup, fixed, chosen]
    group: Turns
    summary: Who plays next is drawn from a cup, or follows the order USSR, Germany, UK, Japan, US, or is asked each time.
  technology_by_sum:
    default: false
    group: Turns
    summary: The table of technologies is read by the sum of the two dice, with 12 as Enemy Code, and not by the sum less 1.
  repairs_first:
    default: false
    group: Building
    summary: A factory or port builds as if this turn's repairs were already done.
  build_beside_enemies:
    default: false
    group: Building
    summary: New ships may be placed in a zone that holds enemy warships.
  interfere_by_land_only:
    default: false
    group: Neutrals
    summary: Only an enemy with a land border to a neutral may interfere when it is courted.
  enemies_choose_who_gains:
    default: false
    group: Neutrals
    summary: The intruder's enemies choose which of them gets a violated neutral.
  colonies_follow:
    default: false
    group: Neutrals
    summary: Angola, Mozambique and Rio de Oro follow Spain when it joins a power.
  capitals_return:
    default: false
    group: Victory
    summary: A capital that an ally retakes always goes back to its own power.
  surrender:
    default: true
    group: Victory
    summary: A power may surrender as its turn starts.
  draws:
    default: false
    group: Victory
    summary: If both sides meet a condition for victory, the game is drawn. Otherwise play goes on.

  # Movement and bombing
  submarines_control_zones:
    default: true
    group: Movement
    summary: An enemy submarine closes its sea zone to surface ships in the noncombat move.
  command_transfers:
    default: true
    group: Movement
    summary: A power may give units to an ally, whose ships and air transports can then carry them.
  bomb_ships:
    default: true
    group: Bombing
    summary: Tactical bombing may be aimed at ships as well as at territories.
  full_atomic_dice:
    default: false
    group: Bombing
    summary: The six dice of a strategic A-bomb count in full, for 6 to 36 damage, and are not halved.

  # Battles
  scramble_each_round:
    default: false
    group: Battles
    summary: The defender chooses afresh in every round which aircraft are in the air.
  paratroops_forbid_retreat:
    default: false
    group: Battles
    summary: A force with paratroops on the ground cannot retreat. Otherwise it may leave them behind.
  bombard_after_sea_battle:
    default: true
    group: Battles
    summary: Battleships may bombard even if they have fought in their zone this turn.
