# TripleA's names for things. Each stands for the first in its list that a variant has.
# Where two stand for the same thing, the first is the one we write. Other names are read as ours.

players:
  Germans: [Germany]
  Russians: [Soviet Union]
  Japanese: [Japan]
  British: [United Kingdom]
  Americans: [United States]
  Italians: [Italy]
  Chinese: [China]
  French: [France]
  UK_Pacific: [UK Pacific]
  Neutral_Axis: [Pro-Axis neutrals]
  Neutral_Allies: [Pro-Allies neutrals]
  Neutral_True: [Strict neutrals]
  Mongolians: [Strict neutrals]

# Who holds the land of a strict neutral once it is a friend of this side.
leanings: {Axis: Pro-Axis neutrals, Allies: Pro-Allies neutrals}

units:
  infantry: [infantry]
  artillery: [artillery]
  mech_infantry: [mechanized_infantry]
  armour: [tank]
  aaGun: [aa_gun, aaa]
  fighter: [fighter]
  tactical_bomber: [tactical_bomber]
  bomber: [bomber]
  transport: [transport]
  submarine: [submarine]
  destroyer: [destroyer]
  cruiser: [cruiser]
  carrier: [carrier]
  battleship: [battleship]
  factory: [industrial_complex, tank_factory]
  factory_minor: [minor_complex]
  factory_major: [major_complex]
  factory_upgrade: [major_complex]
  airfield: [air_base]
  harbour: [naval_base]

# As a summary names them, and as a game file does.
technologies:
  Super subs: [super_submarines, supersubs]
  superSub: [super_submarines, supersubs]
  Jet Power: [jet_fighters, jets]
  Shipyards: [shipyards]
  AA Radar: [radar]
  Long Range Aircraft: [long_range_aircraft]
  longRangeAir: [long_range_aircraft]
  Heavy Bomber: [heavy_bombers]
  Improved Artillery Support: [advanced_artillery]
  Rockets Advance: [rockets]
  rocket: [rockets]
  Paratroopers: [paratroopers]
  Airborne_Forces: [paratroopers]
  Increased Factory Production: [factory_production]
  War Bonds: [war_bonds]
  Mechanized Infantry: [mechanized_infantry, improved_mechanized_infantry]
  Improved_Mech_Inf: [mechanized_infantry, improved_mechanized_infantry]
  Industrial Technology: [industrial]
  Destroyer Bombard: [combined_bombardment]

# TripleA's switches, and the option that each sets.
switches:
  Low Luck: low_luck
  Low Luck for AntiAircraft: low_luck_aa
  Tech Development: research

# Resources that count down from a threshold, and the mark that holds how many are spent.
stocks:
  SuicideAttackTokens: {threshold: kamikaze_strikes, mark: kamikaze spent}

# The variants whose board TripleA has. A file with another title goes by its territories.
boards:
  lhtr: {title: World War II Revised LHTR}
  europe1940: {title: World War II Europe 1940 2nd Edition}
  global1940: {title: World War II Global 1940 2nd Edition}
  anniversary2: {title: World War II v3 1941}
  classic_house:
    title: World War II Classic
    options: {unaltered_board: true, turn_order: fixed}
