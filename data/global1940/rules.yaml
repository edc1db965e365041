# What Global adds to Europe's rule index. The Pacific rulebook was not available, so the rules under
# "Base rules" rest on the sources that each names.
parent: europe1940
replaces:
- europe1940.setup.sides
- europe1940.setup.players
- europe1940.setup.france_player
- europe1940.setup.income
- europe1940.setup.units
- europe1940.turn.order
- europe1940.turn.no_research
- europe1940.politics.initial
- europe1940.politics.germany
- europe1940.politics.italy
- europe1940.politics.ussr_turn4
- europe1940.politics.ussr_attacked
- europe1940.politics.ussr_london
- europe1940.politics.us_triggers
- europe1940.politics.us_turn3
- europe1940.politics.us_fleet_limit
- europe1940.politics.us_patrol
- europe1940.capital.list
- europe1940.capital.france_bonus
- europe1940.victory.cities
- europe1940.victory.axis
- europe1940.victory.allies
- europe1940.ruling.north_america
- europe1940.objective.germany_trade
- europe1940.objective.germany_cities
- europe1940.objective.germany_caucasus
- europe1940.objective.germany_egypt
- europe1940.objective.germany_ore
- europe1940.objective.germany_oil
- europe1940.objective.ussr_novosibirsk
- europe1940.objective.ussr_lend_lease
- europe1940.objective.ussr_spread
- europe1940.objective.ussr_berlin
- europe1940.objective.us_homeland
- europe1940.objective.us_americas
- europe1940.objective.uk_empire
- europe1940.objective.italy_sea
- europe1940.objective.italy_empire
- europe1940.objective.italy_africa
- europe1940.objective.italy_oil
keys:
  mobilize.own_economy: global1940.uk.mobilize
  mobilize.own_economy_site: global1940.ruling.uk_facility_site
  game.turn_order: global1940.turn.order
  politics.ussr_turn4: global1940.politics.ussr_europe
  politics.us_fleet_limit: global1940.politics.us_atlantic
  politics.us_patrol: global1940.politics.us_atlantic
  victory.axis: global1940.victory.axis_europe
  research.dice_cost: global1940.research.dice
  research.success: global1940.research.breakthrough
rules:
  global1940.setup.sides:
    topic: Powers, setup and board
    summary: There are nine powers. Germany, Japan and Italy are the Axis; the UK, ANZAC, France and China are the
      Allies, joined by the US and the USSR, which start neutral.
    source: Global Rules, Political Situation
  global1940.setup.players:
    topic: Powers, setup and board
    summary: Two to six people play. Two split Axis and Allies. A third takes the UK, ANZAC and France from the
      USSR, US and China. With four the Allies are USSR with France, US with China, and UK with ANZAC. A fifth takes
      Japan, and a sixth Italy.
    source: Global Rules, Number of Players
  global1940.setup.france:
    topic: Powers, setup and board
    summary: France remains a separate power with its own money, run by the player of the UK or of the USSR. There
      is no Vichy rule.
    source: Global Rules, France
  global1940.setup.income:
    topic: Powers, setup and board
    summary: 'Opening income and treasury are: Germany 30, USSR 37, Japan 26, US 52, China 12, UK Europe 28, UK
      Pacific 17, Italy 10, ANZAC 10, France 19.'
    source: Global Rules, Setup
  global1940.setup.units:
    topic: Powers, setup and board
    summary: The opening position is the Europe and Pacific setups together, as given by the board data.
    source: Global Rules, Setup
  global1940.setup.extra_units:
    topic: Powers, setup and board
    summary: On top of the Europe and Pacific setups, the USSR has 6 infantry each in Amur, Sakha and Buryatia and 2
      AAA in Sakha, and Egypt has 2 ANZAC infantry and one UK infantry fewer.
    source: Global Rules, Setup
  global1940.turn.order:
    topic: Powers, setup and board
    summary: A round goes Germany, USSR, Japan, US, China, UK, Italy, ANZAC, France, whoever plays them.
    source: Global Rules, Order of Play
  global1940.map.joined:
    topic: Powers, setup and board
    summary: The two boards form one map that wraps east to west, and crossing either seam is an ordinary step.
      Every space still belongs to the Europe map or the Pacific map.
    source: Global Rules, Setup
  global1940.map.land_links:
    topic: Powers, setup and board
    summary: Across the American seam, Alberta Saskatchewan Manitoba borders British Columbia, Central United States
      borders Western United States, and South Eastern Mexico borders Mexico.
    source: Global Rules, Movement between Maps
  global1940.map.sea_links:
    topic: Powers, setup and board
    summary: Across the American seam, SZ 64 borders SZ 11, 28 and 51; SZ 65 borders SZ 51; and SZ 66 borders SZ 51
      and 52.
    source: Global Rules, Movement between Maps
  global1940.uk.two_economies:
    topic: The United Kingdom's two economies
    summary: 'The UK is one power with one turn, but has two incomes and two treasuries: Europe, with London (United
      Kingdom) as its capital, and Pacific, with Calcutta (India).'
    source: Global United Kingdom Rules
  global1940.uk.territory_split:
    topic: The United Kingdom's two economies
    summary: Any territory the UK controls, conquests included, belongs to the economy of the map it lies on.
    source: Global United Kingdom Rules
  global1940.uk.split_exceptions:
    topic: The United Kingdom's two economies
    summary: West India belongs to the Pacific economy, and North American territories on the Pacific map belong
      to the Europe economy.
    source: Global United Kingdom Rules
  global1940.uk.purchase:
    topic: The United Kingdom's two economies
    summary: Each economy pays for its own units and repairs, and neither can use the other's money.
    source: Global United Kingdom Rules
  global1940.uk.one_force:
    topic: The United Kingdom's two economies
    summary: All UK units move, attack and defend as one power, whichever economy bought them.
    source: Global United Kingdom Rules
  global1940.uk.mobilize:
    topic: The United Kingdom's two economies
    summary: Units are placed only through complexes of the economy that bought them.
    source: Global United Kingdom Rules
  global1940.uk.income:
    topic: The United Kingdom's two economies
    summary: Each economy collects separately, with its own objective bonus and the convoy losses of its own territories.
    source: Global United Kingdom Rules
  global1940.uk.capital_plunder:
    topic: The United Kingdom's two economies
    summary: When the Axis takes London or Calcutta, the captor gets that economy's treasury and not the other's.
    source: Global United Kingdom Rules
  global1940.uk.capital_lost:
    topic: The United Kingdom's two economies
    summary: An economy whose capital is Axis-held collects, spends and repairs nothing, while the other carries
      on as usual.
    source: Global United Kingdom Rules
  global1940.uk.no_cross_collection:
    topic: The United Kingdom's two economies
    summary: The free economy never receives income from the occupied economy's territories, even ones the UK wins
      back.
    source: Global United Kingdom Rules
  global1940.uk.caretaker:
    topic: The United Kingdom's two economies
    summary: Another Ally that retakes an original UK territory keeps it for as long as that territory's own regional
      capital is Axis-held. If that capital is free, the territory is liberated whatever has happened to the other.
    source: Global United Kingdom Rules
  global1940.uk.axis_plunder:
    topic: The United Kingdom's two economies
    summary: Money the UK takes from Berlin or Rome goes to the Europe treasury, and from Tokyo to the Pacific treasury,
      even if that economy's capital is occupied.
    source: Global United Kingdom Rules
  global1940.politics.initial:
    topic: War and peace
    summary: At the start Germany and Italy are each at war with the UK, ANZAC and France, and Japan is at war with
      China. There are no other wars.
    source: Global Rules, Political Situation
  global1940.politics.germany:
    topic: War and peace
    summary: Germany may declare on the US, the USSR or China in any of its turns, and each of those wars is independent
      of the others.
    source: Global Rules, Germany
  global1940.politics.italy:
    topic: War and peace
    summary: Italy may declare on the US, the USSR or China in any of its turns, and each of those wars is independent
      of the others.
    source: Global Rules, Italy
  global1940.politics.ussr_europe:
    topic: War and peace
    summary: Unless freed earlier, the USSR may not declare on Germany or Italy before its fourth turn.
    source: Global Rules, Soviet Union
  global1940.politics.ussr_europe_early:
    topic: War and peace
    summary: The USSR is freed to declare on Germany and Italy if either of them declares on it, or if any Axis power
      captures London. War with Japan does not free it.
    source: Global Rules, Soviet Union
  global1940.politics.ussr_japan:
    topic: War and peace
    summary: The USSR may declare on Japan in any of its turns.
    source: Global Rules, Soviet Union
  global1940.politics.ussr_by_map:
    topic: War and peace
    summary: The USSR stays under all neutral-power restrictions on the Europe map until it is at war with Germany
      or Italy, and on the Pacific map until it is at war with Japan.
    source: Global Rules, Soviet Union
  global1940.politics.japan:
    topic: War and peace
    summary: Japan may declare on the UK, ANZAC, the US, France or the USSR in any of its turns.
    source: Global Rules, Japan
  global1940.politics.japan_uk_anzac:
    topic: War and peace
    summary: A Japanese declaration on the UK or on ANZAC puts Japan at war with both at once.
    source: Global Rules, Japan
  global1940.politics.japan_independent:
    topic: War and peace
    summary: Japan's war with France or with the USSR has no effect on its relations with the US, nor the other
      way round.
    source: Global Rules, Japan
  global1940.politics.japan_fleet_limit:
    topic: War and peace
    summary: Until it is at war with the US, Japan's ships may not finish a move within 2 sea zones of Western United
      States or Alaska, which rules out SZ 1, 2, 3, 8, 9, 10, 11 and 12.
    source: Global Rules, Japan
  global1940.politics.japan_dutch:
    topic: War and peace
    summary: Japan may attack Dutch territories only while at war with the UK and ANZAC, which treat such an attack
      as war on themselves.
    source: Global Rules, Japan; United Kingdom; ANZAC
  global1940.politics.china_entry:
    topic: War and peace
    summary: For Japan, any other Ally's moving units into China is an act of war. The US, the UK and ANZAC may
      not enter or overfly China until they are at war with Japan.
    source: Global Rules, Japan; United States; United Kingdom; ANZAC
  global1940.politics.us_pacific:
    topic: War and peace
    summary: Until it is at war with Japan, the US may not finish a ship's move in a zone bordering any territory
      Japan then controls (at the start SZ 6, 17, 19, 20, 22, 32, 33, 34, 36 and 37).
    source: Global Rules, United States
  global1940.politics.us_atlantic:
    topic: War and peace
    summary: Until it is at war with Germany or Italy, US ships on the Europe map may finish a move only beside
      a US territory or, for warships but not transports, in SZ 102. War with Japan alone does not lift this.
    source: Global Rules, United States
  global1940.politics.us_triggers:
    topic: War and peace
    summary: The US may not declare war until an Axis power has declared on it, captured London, or captured a territory
      in North America. From its next turn it may then declare on any Axis powers.
    source: Global Rules, United States
  global1940.politics.us_japan_trigger:
    topic: War and peace
    summary: An unprovoked Japanese declaration on the UK or ANZAC frees the US to declare on any Axis powers from its
      next turn. A war that the UK or ANZAC started does not.
    source: Global Rules, United States
  global1940.politics.us_turn3:
    topic: War and peace
    summary: 'If still at peace when Collect Income opens on its third turn, the US may declare on any Axis powers
      then, in time for that turn''s objectives. (who chooses: US)'
    source: Global Rules, United States
  global1940.politics.china:
    topic: War and peace
    summary: China may declare on Germany or Italy only after one of them has declared on China or moved units into
      a territory that Chinese units may enter. Each of China's wars is independent of the others.
    source: Global Rules, China
  global1940.politics.uk_japan:
    topic: War and peace
    summary: The UK may declare on Japan in any of its turns, and this puts ANZAC at war with Japan too.
    source: Global Rules, United Kingdom
  global1940.politics.anzac_japan:
    topic: War and peace
    summary: ANZAC may declare on Japan in any of its turns, and this puts the UK at war with Japan too.
    source: Global Rules, ANZAC
  global1940.politics.france_japan:
    topic: War and peace
    summary: France may declare on Japan in any of its turns. It is not drawn in by the UK's or ANZAC's war, and
      draws nobody in.
    source: Global Rules, France
  global1940.dutch.entry:
    topic: Dutch territories
    summary: UK and ANZAC units may make noncombat moves into a Dutch territory that the Axis has not captured,
      whether or not they are at war with Japan.
    source: Global Rules, United Kingdom; ANZAC
  global1940.dutch.claim:
    topic: Dutch territories
    summary: The UK or ANZAC takes control of a Dutch territory that the Axis has not captured, and its income, by
      moving land units in.
    source: Global Rules, United Kingdom; ANZAC
  global1940.dutch.after_capture:
    topic: Dutch territories
    summary: Once the Axis has captured a Dutch territory, whichever power takes it afterwards keeps it.
    source: Global Rules, United Kingdom
  global1940.mongolia.strict:
    topic: Mongolia
    summary: Olgiy, Dzavhan, Tsagaan Olom, Central Mongolia, Ulaanbaatar and Buyant-Uhaa are strict neutrals, with
      exceptions for the USSR. A Japanese attack on one while it is strict turns all other strict neutrals pro-Allies.
    source: Global Rules, Additional Rules
  global1940.mongolia.never_pro_axis:
    topic: Mongolia
    summary: The Mongolian territories turn pro-Axis only if the USSR attacks one of them. Any other Allied attack on
      a strict neutral leaves them strict.
    source: Global Rules, Additional Rules
  global1940.mongolia.pact:
    topic: Mongolia
    summary: If Japan attacks a Soviet-controlled territory bordering Mongolia, win or lose and whoever began the
      war, Mongolia passes to the USSR when that Conduct Combat phase ends.
    source: Global Rules, Additional Rules
  global1940.mongolia.pact_scope:
    topic: Mongolia
    summary: The pact transfers each Mongolian territory that is strict, pro-Allies, or Allied after a failed Japanese
      attack, and turns its remaining army into Soviet infantry. Those already controlled by a power are unaffected.
    source: Global Rules, Additional Rules
  global1940.mongolia.pact_void:
    topic: Mongolia
    summary: The pact is lost for good if the USSR attacks Korea, or a Japanese-controlled territory bordering Mongolia,
      while Mongolia is still strict. A Soviet declaration of war alone does not end it.
    source: Global Rules, Additional Rules
  global1940.capital.list:
    topic: Capitals and US industry
    summary: Besides Europe's six capitals there are Japan (Tokyo), India (Calcutta, for the UK's Pacific economy)
      and New South Wales (Sydney, for ANZAC). China has none.
    source: Global Rules; Sydney from the TripleA file
  global1940.capital.san_francisco:
    topic: Capitals and US industry
    summary: Western United States is not a capital, so losing it costs the US no treasury and no phases.
    source: Global Rules, Additional Rules
  global1940.capital.france_bonus:
    topic: Capitals and US industry
    summary: 'As in Europe, the first liberation of the territory France lets France place up to 12 IPCs of free
      units there at once. (who chooses: France)'
    source: Global Rules, France
  global1940.us.minor_complexes:
    topic: Capitals and US industry
    summary: The complexes in Eastern, Central and Western United States start as minor ones. Before the war they
      can be upgraded at the usual price.
    source: Global Rules, Additional Rules
  global1940.us.war_upgrade:
    topic: Capitals and US industry
    summary: The moment the US is at war with anyone, its complexes in Eastern, Central and Western United States
      become major at no cost and can place 10 units each straight away.
    source: Global Rules, Additional Rules
  global1940.objective.germany_trade:
    topic: National objectives
    summary: Germany gets 5 while it is not at war with the USSR.
    source: Global Rules, Germany
  global1940.objective.germany_cities:
    topic: National objectives
    summary: At war with the USSR, Germany gets 5 for each of Novgorod, Volgograd and Russia that Germany itself
      controls.
    source: Global Rules, Germany
  global1940.objective.germany_caucasus:
    topic: National objectives
    summary: At war with the USSR, Germany gets 5 if any Axis power, Japan included, controls Caucasus.
    source: Global Rules, Germany
  global1940.objective.germany_egypt:
    topic: National objectives
    summary: At war with the UK and France, Germany gets 5 if Egypt is Axis-controlled and has a German land unit
      in it.
    source: Global Rules, Germany
  global1940.objective.germany_ore:
    topic: National objectives
    summary: At war with the UK and France, Germany gets 5 if it controls Denmark and Norway, and Sweden neither
      leans to the Allies nor is controlled by one of them.
    source: Global Rules, Germany
  global1940.objective.germany_oil:
    topic: National objectives
    summary: At war with the UK and France, Germany gets 2 for each of Iraq, Persia and Northwest Persia that it
      controls.
    source: Global Rules, Germany
  global1940.objective.ussr_lend_lease:
    topic: National objectives
    summary: At war with Germany or Italy, the USSR gets 5 if no Axis warship is in SZ 125, it controls Archangel,
      and no other Ally has a unit in any originally Soviet territory on either map.
    source: Global Rules, Soviet Union
  global1940.objective.ussr_spread:
    topic: National objectives
    summary: At war with Germany or Italy, the USSR gets 3 for each territory it controls that began the game German,
      Italian or pro-Axis neutral. Japanese territories do not count.
    source: Global Rules, Soviet Union
  global1940.objective.ussr_berlin:
    topic: National objectives
    summary: At war with Germany or Italy, the USSR gets 10, once in the game, the first time it controls Germany
      (Berlin).
    source: Global Rules, Soviet Union
  global1940.objective.japan_trade:
    topic: National objectives
    summary: Japan gets 10 while it is not at war with the US, has never attacked French Indo-China, and has never
      made an unprovoked declaration on the UK or ANZAC.
    source: Global Rules, Japan
  global1940.objective.japan_perimeter:
    topic: National objectives
    summary: At war with at least one Western Ally (US, UK, ANZAC, France), Japan gets 5 if the Axis controls all
      of Guam, Midway, Wake Island, Gilbert Islands and Solomon Islands.
    source: Global Rules, Japan
  global1940.objective.japan_centers:
    topic: National objectives
    summary: At war with a Western Ally, Japan gets 5 for each of India, New South Wales, Hawaiian Islands and Western
      United States that the Axis controls.
    source: Global Rules, Japan
  global1940.objective.japan_resources:
    topic: National objectives
    summary: At war with a Western Ally, Japan gets 5 if the Axis controls all of Sumatra, Java, Borneo and Celebes.
    source: Global Rules, Japan
  global1940.objective.us_homeland:
    topic: National objectives
    summary: At war with anyone, the US gets 10 if it controls Eastern, Central and Western United States.
    source: Global Rules, United States
  global1940.objective.us_outposts:
    topic: National objectives
    summary: At war, the US gets 5 if it controls all of Alaska, Aleutian Islands, Hawaiian Islands, Johnston Island
      and Line Islands.
    source: Global Rules, United States
  global1940.objective.us_americas:
    topic: National objectives
    summary: At war, the US gets 5 if it controls all of Mexico, South Eastern Mexico, Central America and West
      Indies.
    source: Global Rules, United States
  global1940.objective.us_philippines:
    topic: National objectives
    summary: At war, the US gets 5 if it controls Philippines.
    source: Global Rules, United States
  global1940.objective.us_france:
    topic: National objectives
    summary: At war, the US gets 5 if it has a land unit in the territory France.
    source: Global Rules, United States
  global1940.objective.china_burma_road:
    topic: National objectives
    summary: At war, China gets 6 if the Burma Road is open, meaning that Allied powers control all of India, Burma,
      Yunnan and Szechwan.
    source: Global Rules, China
  global1940.objective.china_artillery:
    topic: National objectives
    summary: China may buy artillery only while the Burma Road is open.
    source: Global Rules, China
  global1940.objective.uk_europe:
    topic: National objectives
    summary: At war with Germany or Italy, the Europe economy gets 5 if the UK controls all of that economy's original
      territories (British Columbia is one; West India is not).
    source: Global Rules, United Kingdom
  global1940.objective.uk_pacific:
    topic: National objectives
    summary: At war with Japan, the Pacific economy gets 5 if the UK controls Kwangtung and Malaya.
    source: Global Rules, United Kingdom
  global1940.objective.italy_sea:
    topic: National objectives
    summary: At war, Italy gets 5 if no Allied surface warship is in any of SZ 92 to SZ 99.
    source: Global Rules, Italy
  global1940.objective.italy_empire:
    topic: National objectives
    summary: At war, Italy gets 5 if the Axis controls three or more of Gibraltar, Southern France, Greece and Egypt.
    source: Global Rules, Italy
  global1940.objective.italy_africa:
    topic: National objectives
    summary: At war, Italy gets 5 if the Axis controls all of Morocco, Algeria, Tunisia, Libya, Tobruk and Alexandria.
    source: Global Rules, Italy
  global1940.objective.italy_oil:
    topic: National objectives
    summary: At war, Italy gets 2 for each of Iraq, Persia and Northwest Persia that Italy itself controls.
    source: Global Rules, Italy
  global1940.objective.anzac_malaya:
    topic: National objectives
    summary: At war with Japan, ANZAC gets 5 if it holds every territory it began with and Malaya is in any Ally's
      hands.
    source: Global Rules, ANZAC
  global1940.objective.anzac_perimeter:
    topic: National objectives
    summary: At war with Japan, ANZAC gets 5 if Allied powers control all of Dutch New Guinea, New Guinea, New Britain
      and Solomon Islands. A Dutch New Guinea that is still Dutch does not count.
    source: Global Rules, ANZAC
  global1940.victory.axis_europe:
    topic: Victory
    summary: The Axis wins by holding 8 of the Europe map's 11 victory cities for a full round, if it then holds
      Berlin, Rome or Tokyo.
    source: Global Rules, How the War Is Won
  global1940.victory.axis_pacific:
    topic: Victory
    summary: The Axis also wins by holding 6 of the Pacific map's 8 victory cities for a full round, with the same
      capital condition. Cities on different maps are never added together.
    source: Global Rules, How the War Is Won
  global1940.victory.allies:
    topic: Victory
    summary: The Allies win by holding Berlin, Rome and Tokyo together for a full round, if they then hold Washington,
      London, Paris or Moscow. Calcutta and Sydney do not qualify.
    source: Global Rules, How the War Is Won
  global1940.research.optional:
    topic: Research and development (optional)
    summary: Research is a game option, off by default. When on, it is a new first phase of the turn, ahead of Purchase
      and Repair.
    source: 'Optional Rule: Research and Development'
  global1940.research.china:
    topic: Research and development (optional)
    summary: China never researches.
    source: 'Optional Rule: Research and Development'
  global1940.research.dice:
    topic: Research and development (optional)
    summary: A power buys any number of research dice at 5 IPCs each and then rolls them all. Without a 6 the money
      is gone and nothing carries over.
    source: Research and Development, Steps 1 and 2
  global1940.research.breakthrough:
    topic: Research and development (optional)
    summary: 'One or more 6s give exactly one breakthrough. The power then picks chart 1 or chart 2 and rolls one
      die for the technology. (who chooses: researching power, after seeing the success)'
    source: Research and Development, Step 3
  global1940.research.immediate:
    topic: Research and development (optional)
    summary: A technology works from the moment it is gained, including for that turn's purchases and moves, and
      is permanent.
    source: Research and Development, Step 4
  global1940.research.not_shared:
    topic: Research and development (optional)
    summary: Several powers may gain the same technology, but it helps only the units and facilities of a power
      that has it.
    source: Research and Development, Step 4
  global1940.research.uk:
    topic: Research and development (optional)
    summary: 'The UK''s two economies may divide the cost of dice in any way, and the result serves the whole UK.
      (who chooses: UK)'
    source: Global United Kingdom Rules
  global1940.tech.advanced_artillery:
    topic: Research and development (optional)
    summary: Chart 1, roll 1. Each attacking artillery lifts up to two infantry or mechanized infantry, in any mix,
      to attack 2.
    source: Breakthrough Chart 1
  global1940.tech.rockets:
    topic: Research and development (optional)
    summary: 'Chart 1, roll 2. In the raid step each of the power''s operative air bases may fire once at an enemy
      complex or base up to 4 spaces away, adding one die of damage. (who chooses: attacker)'
    source: Breakthrough Chart 1
  global1940.tech.rockets_route:
    topic: Research and development (optional)
    summary: A rocket's route of at most 4 spaces may not cross a neutral territory.
    source: Breakthrough Chart 1
  global1940.tech.paratroopers:
    topic: Research and development (optional)
    summary: Chart 1, roll 3. From each territory with an air base, up to 2 of the power's infantry may fly to an
      enemy-controlled territory at most 3 spaces away, by a route open to aircraft.
    source: Breakthrough Chart 1
  global1940.tech.paratroopers_need_ground:
    topic: Research and development (optional)
    summary: The drop is legal only if the power's land units also attack that territory overland or from the sea.
    source: Breakthrough Chart 1
  global1940.tech.paratroopers_aaa:
    topic: Research and development (optional)
    summary: 'AAA in the target fires at paratroopers as if they were aircraft, so they add to its dice count and
      can be its casualties. (who chooses: attacker picks the losses)'
    source: Breakthrough Chart 1
  global1940.tech.paratroopers_retreat:
    topic: Research and development (optional)
    summary: Paratroopers may retreat only if land units attacked overland with them, and then by one of those routes,
      even if those units have since fallen.
    source: Breakthrough Chart 1
  global1940.tech.factory_production:
    topic: Research and development (optional)
    summary: Chart 1, roll 4. The power's major complexes place up to 12 units and its minor ones 4. The damage
      caps stay at 20 and 6.
    source: Breakthrough Chart 1
  global1940.tech.factory_repair:
    topic: Research and development (optional)
    summary: With Increased Factory Production, 1 IPC removes 2 damage from a complex. Bases still cost 1 IPC a point.
    source: Breakthrough Chart 1
  global1940.tech.war_bonds:
    topic: Research and development (optional)
    summary: Chart 1, roll 5. In each of its Collect Income phases the power gains one die roll of extra IPCs.
    source: Breakthrough Chart 1
  global1940.tech.improved_mech:
    topic: Research and development (optional)
    summary: Chart 1, roll 6. A mechanized infantry attacks at 2 when paired with a tank, as well as when paired
      with artillery.
    source: Breakthrough Chart 1
  global1940.tech.improved_mech_blitz:
    topic: Research and development (optional)
    summary: With Improved Mechanized Infantry, mechanized infantry can blitz with no tank.
    source: Breakthrough Chart 1
  global1940.tech.super_subs:
    topic: Research and development (optional)
    summary: Chart 2, roll 1. Submarines attack at 3, in surprise strikes too, and still defend at 1.
    source: Breakthrough Chart 2
  global1940.tech.jet_fighters:
    topic: Research and development (optional)
    summary: Chart 2, roll 2. Fighters attack at 4; their defense stays 4.
    source: Breakthrough Chart 2
  global1940.tech.jet_air_battle:
    topic: Research and development (optional)
    summary: With Jet Fighters, escorting and intercepting fighters hit on 1 or 2 in an air battle.
    source: Breakthrough Chart 2
  global1940.tech.shipyards:
    topic: Research and development (optional)
    summary: 'Chart 2, roll 3. Ships cost: battleship 17, carrier 13, cruiser 9, destroyer 7, transport 6, submarine
      5.'
    source: Breakthrough Chart 2
  global1940.tech.radar:
    topic: Research and development (optional)
    summary: Chart 2, roll 4. The power's AAA and its facilities hit aircraft on 1 or 2.
    source: Breakthrough Chart 2
  global1940.tech.long_range:
    topic: Research and development (optional)
    summary: Chart 2, roll 5. All the power's aircraft get 1 more movement point, on top of any air base bonus.
    source: Breakthrough Chart 2
  global1940.tech.heavy_bombers:
    topic: Research and development (optional)
    summary: Chart 2, roll 6. An attacking strategic bomber rolls two dice and keeps the better one, in a battle
      (so at most one hit) or for raid damage. It defends with one die.
    source: Breakthrough Chart 2
  global1940.base.china_separate:
    topic: Base rules
    summary: China is a separate power with its own turn, income and treasury, though another Ally's player runs
      it.
    source: Wiki; TripleA
  global1940.base.china_territories:
    topic: Base rules
    summary: 'China is the original controller of 18 territories: its 12 opening ones, and Manchuria, Jehol, Shantung,
      Kiangsu, Kiangsi and Kwangsi, which Japan holds at the start. Any Ally that takes one liberates it to China,
      and Japan may not build a major complex in one.'
    source: TripleA
  global1940.base.china_purchases:
    topic: Base rules
    summary: China buys only infantry, and artillery when the Burma Road allows. It never buys other units or facilities.
    source: Wiki; TripleA
  global1940.base.china_placement:
    topic: Base rules
    summary: China needs no complex. It places any number of new units in any originally Chinese territory it controls,
      even one taken this turn.
    source: Quoted; wiki; TripleA
  global1940.base.china_no_capital:
    topic: Base rules
    summary: China has no capital, so it is never plundered and never skips phases. If it loses all its territory
      it keeps its money for later.
    source: TripleA gives it an uncapturable capital to the same effect; wording unconfirmed
  global1940.base.china_movement:
    topic: Base rules
    summary: Chinese units may enter only the 18 Chinese territories, Kwangtung and Burma, so they never board a
      ship.
    source: Wiki; TripleA
  global1940.base.china_kwangtung_burma:
    topic: Base rules
    summary: When China retakes Kwangtung or Burma it goes back to the UK, unless Calcutta is Axis-held, in which
      case China holds it and is paid for it. China cannot place units or use a complex there.
    source: Forum
  global1940.base.china_complex_removed:
    topic: Base rules
    summary: A complex in an originally Chinese territory is removed from play when China gains control of it, whoever
      built it and whoever freed it. Bases stay.
    source: Forum; wiki; TripleA
  global1940.base.china_no_convoy:
    topic: Base rules
    summary: China never suffers convoy losses.
    source: TripleA
  global1940.base.flying_tigers:
    topic: Base rules
    summary: China starts with one fighter, in Szechwan, that is Chinese in every respect. It cannot leave the territories
      open to Chinese units even in mid-flight, so it never enters a sea zone.
    source: Quoted; TripleA
  global1940.base.flying_tigers_lost:
    topic: Base rules
    summary: If China's one fighter is destroyed, it cannot be replaced.
    source: Quoted; wiki
  global1940.base.kamikaze_stock:
    topic: Base rules
    summary: Japan has 6 kamikaze strikes for the whole game, available from the start. They are not units, cannot
      be bought, and each is spent whether it hits or misses.
    source: TripleA; forum
  global1940.base.kamikaze_zones:
    topic: Base rules
    summary: Strikes are possible only in SZ 6 (Japan), 17 (Iwo Jima), 19 (Okinawa), 20 (Formosa), 22 (Marianas)
      and 35 (Philippines), whoever holds those islands.
    source: TripleA file; its notes leave out Philippines
  global1940.base.kamikaze_when:
    topic: Base rules
    summary: 'Japan may strike on an Ally''s turn, once combat moves are final and before any battle, in a zone
      where that Ally is attacking or launching an amphibious assault. Passing ships and noncombat moves give no
      chance to strike. (who chooses: Japan)'
    source: TripleA; forum
  global1940.base.kamikaze_targets:
    topic: Base rules
    summary: 'Japan names every target, and the number of strikes on each, before rolling any. Only surface warships
      can be targets, never submarines or transports. (who chooses: Japan)'
    source: Forum; TripleA
  global1940.base.kamikaze_roll:
    topic: Base rules
    summary: Each strike hits its named ship on 1 or 2, and surplus hits are wasted. A ship sunk this way is gone
      before the battle, and a capital ship needs two hits as usual.
    source: TripleA; forum
  global1940.base.kamikaze_bombardment:
    topic: Base rules
    summary: Any strike in a zone, even a miss, rules out bombardment from that zone this turn.
    source: TripleA; that a miss is enough is unconfirmed
  global1940.base.kamikaze_not_battle:
    topic: Base rules
    summary: A strike is not a sea battle. It allows no retreat, does not itself stop the landing, and leaves ships
      that have not moved or fought free to make a noncombat move.
    source: Forum
  global1940.base.kamikaze_carrier:
    topic: Base rules
    summary: A struck carrier's own aircraft are already airborne. Guest aircraft are cargo, trapped if it is damaged
      and lost if it sinks.
    source: Forum
  global1940.base.dutch_status:
    topic: Base rules
    summary: Sumatra, Java, Celebes and Dutch New Guinea start Dutch, as does Suriname on the Europe map. The Dutch
      have no turn, units or income, and their territories are not neutrals, so attacking them turns no strict neutral.
    source: TripleA; Suriname has no second source
  global1940.base.dutch_other_allies:
    topic: Base rules
    summary: Other Allies that are at war may enter and land in Dutch territories, but gain control only by taking
      one from the Axis.
    source: Forum
  global1940.base.french_territories:
    topic: Base rules
    summary: French Indo-China and New Hebrides are ordinary French territories. Japan must be at war with France
      to attack them, and Allies cannot claim them by walking in.
    source: TripleA; quoted
  global1940.base.himalayas:
    topic: Base rules
    summary: No unit, aircraft included, may enter or cross the Himalayas, and nobody controls them.
    source: TripleA
  global1940.base.victory_cities:
    topic: Base rules
    summary: 'The Pacific map has 8 victory cities: Tokyo and Shanghai, which Japan starts with, and Hong Kong,
      Manila, Calcutta, Sydney, Honolulu and San Francisco.'
    source: TripleA
  global1940.base.anzac:
    topic: Base rules
    summary: ANZAC is an ordinary power with its capital in New South Wales. It cannot attack together with the
      UK or share money with it.
    source: TripleA
  global1940.ruling.north_america:
    topic: Rulings
    summary: North America is Europe's list plus British Columbia, Alaska, Aleutian Islands, Western United States
      and Mexico. This serves both for US entry into the war and for the UK's economies.
    source: Ours
  global1940.ruling.yukon:
    topic: Rulings
    summary: The book's Yukon is treated as part of British Columbia.
    source: TripleA
  global1940.ruling.china_entry_all:
    topic: Rulings
    summary: '"China" means the 18 originally Chinese territories, whoever holds them. France and the USSR also
      need to be at war with Japan to enter or overfly them; such a move is refused rather than starting a war.'
    source: Forum; TripleA
  global1940.ruling.japan_unprovoked:
    topic: Rulings
    summary: Because no Ally at peace with Japan may move into China, every declaration on the UK or ANZAC that Japan
      makes while still at peace with them is unprovoked, even if it is already fighting the US.
    source: Ours
  global1940.ruling.japan_indochina:
    topic: Rulings
    summary: Merely declaring on France does not cost Japan its 10 IPCs. Any combat move into French Indo-China
      does, for good, whatever the result.
    source: Ours
  global1940.ruling.us_partial_war:
    topic: Rulings
    summary: Once at war with any Axis power the US is no longer a neutral power anywhere, and may declare on the
      rest at the start of any of its Combat Moves. The two fleet limits and the ban on entering China each last
      until the war they name.
    source: Ours
  global1940.ruling.fleet_limit_stay:
    topic: Rulings
    summary: The fleet limits restrict where a move ends. A ship that finds itself in a barred zone because a territory
      changed hands may stay, and ships may pass through barred zones. A retreat is not bound by them.
    source: Ours
  global1940.ruling.us_upgrade_details:
    topic: Rulings
    summary: The free upgrade covers whichever of the three the US controls, keeps any damage, and happens once.
      An upgrade bought earlier in the same turn is refunded. A turn-3 declaration comes after Mobilize, so that
      turn's limit was 3.
    source: Ours
  global1940.ruling.ussr_space_map:
    topic: Rulings
    summary: The USSR's map-by-map limits go by the map of the space being entered, overflown or used, and they
      keep its allies out of Soviet territory on that map too.
    source: Ours
  global1940.ruling.dutch_claim_units:
    topic: Rulings
    summary: AAA and aircraft may enter a Dutch territory without claiming it. Aircraft may land in it in the turn
      it is claimed, as it was already friendly.
    source: Forum for AAA; ours for aircraft
  global1940.ruling.dutch_claimed:
    topic: Rulings
    summary: A claimed Dutch territory is not original UK or ANZAC territory, cannot be taken over by the other
      of the two, and can receive a facility only from the next turn.
    source: TripleA for facilities; ours for the rest
  global1940.ruling.dutch_europe_axis:
    topic: Rulings
    summary: Germany and Italy, being at war with the UK from the start, may attack Dutch territories at any time.
    source: Ours
  global1940.ruling.dutch_no_calcutta:
    topic: Rulings
    summary: The UK may still claim a Dutch territory while the capital of the economy it would join is occupied;
      it just earns nothing.
    source: Ours
  global1940.ruling.burma_road_timing:
    topic: Rulings
    summary: The road is checked at China's purchase for artillery, and again at its Collect Income for the 6 IPCs.
    source: TripleA
  global1940.ruling.china_nowhere_to_place:
    topic: Rulings
    summary: If China controls no Chinese territory at Mobilize, its purchase is refunded.
    source: Ours
  global1940.ruling.china_declare_scope:
    topic: Rulings
    summary: One provocation by Germany or Italy frees China to declare on both. Only units that end a move in such
      a territory provoke; overflight does not.
    source: Ours
  global1940.ruling.mongolia_attack_kinds:
    topic: Rulings
    summary: For the pact and for its loss, any attack counts, including one by aircraft alone, a raid, or entering
      an empty territory. Control is judged when the attack is made.
    source: Ours
  global1940.ruling.mongolia_other_ally:
    topic: Rulings
    summary: If an Ally other than the USSR attacks a Mongolian territory, that one territory joins the Axis, the
      rest of Mongolia stays strict, and strict neutrals elsewhere turn pro-Axis.
    source: Ours
  global1940.ruling.japan_complex:
    topic: Rulings
    summary: The island ban stops new complexes only. Japan keeps its opening major complex, and may upgrade it
      again after a capture and liberation.
    source: TripleA
  global1940.ruling.uk_ship_repair:
    topic: Rulings
    summary: A UK ship at a UK naval base is repaired only if that base's economy has its capital. At an ally's
      base it is repaired if either UK capital is free.
    source: Ours
  global1940.ruling.uk_facility_site:
    topic: Rulings
    summary: A facility is bought by, and its repairs are paid by, the economy that the territory belongs to.
    source: Ours
  global1940.ruling.uk_convoy:
    topic: Rulings
    summary: The two economies are separate convoy victims, each capped by its own territories.
    source: Ours
  global1940.ruling.uk_one_capital:
    topic: Rulings
    summary: While one UK capital is occupied, the UK itself still takes back its own original territories of that
      economy, and earns nothing from them. Only London counts for the US and Soviet right to declare war.
    source: Ours
  global1940.ruling.reaction_order:
    topic: Rulings
    summary: Scrambles, interceptors and kamikaze strikes are all declared before any die is rolled. Strikes are
      then rolled first, ahead of raids.
    source: Forum; ours for the joint declaration
  global1940.ruling.kamikaze_whose_ships:
    topic: Rulings
    summary: Only the moving power's ships can be struck, and only if it is at war with Japan. Japan may strike
      even without its capital.
    source: Ours
  global1940.ruling.kamikaze_escort:
    topic: Rulings
    summary: The escort needed against an ignored submarine is checked when Combat Move ends, so the troops still
      land if a strike then sinks it.
    source: Ours, from Phase 2, Transports; one forum post says otherwise
  global1940.ruling.victory_timing:
    topic: Rulings
    summary: A full round is measured as in Europe, separately for each map, and europe1940.victory.late_capital
      applies. The checks are made at the turns of all of a side's powers.
    source: Ours; TripleA
  global1940.ruling.research_duplicate:
    topic: Rulings
    summary: A breakthrough roll showing a technology already held is rolled again on the same chart. A completed
      chart cannot be picked.
    source: Ours
  global1940.ruling.research_no_capital:
    topic: Rulings
    summary: A power or economy whose capital is occupied cannot pay for research, but its technologies keep working.
      Neutral powers may research.
    source: Ours
  global1940.ruling.rockets:
    topic: Rulings
    summary: Rockets cannot be intercepted or fired at, get no +2, obey the damage caps, and may not cross impassable
      areas or a neutral power's land. Several may hit one facility, and all targets are named before any is rolled.
    source: TripleA for several on one target; ours for the rest
  global1940.ruling.paratroopers_base:
    topic: Rulings
    summary: The air base must be operative and may be an ally's. The infantry must start there and not otherwise
      move, and both units from one base go to one target. Range 3 is never extended.
    source: Forum for an ally's base; TripleA for one target; ours for the rest
  global1940.ruling.paratroopers_alone:
    topic: Rulings
    summary: If the accompanying landing fails, paratroopers still fight and cannot retreat. They do not count towards
      the bombardment limit.
    source: Ours
  global1940.ruling.factory_repair_rounding:
    topic: Rulings
    summary: Half-price repair is totalled over all of a treasury's complexes and rounded up. A complex upgraded
      this turn places 4.
    source: Ours
  global1940.ruling.war_bonds_uk:
    topic: Rulings
    summary: 'The UK rolls one die for war bonds and divides the result as it likes between economies that hold
      their capitals. (who chooses: UK)'
    source: Ours; TripleA's notes allow a split by editing
  global1940.ruling.improved_mech_pairing:
    topic: Rulings
    summary: 'A tank lifts either one mechanized infantry or one tactical bomber in a round, not both, and mechanized
      infantry never exceeds 2. By default tanks go to bombers first. (who chooses: attacker)'
    source: Ours, from Combined Arms
  global1940.ruling.heavy_bombers:
    topic: Rulings
    summary: In a raid a heavy bomber does its higher die plus 2. In an air battle it rolls a single die.
    source: Ours
  global1940.ruling.radar_mixed:
    topic: Rulings
    summary: When AAA with and without radar defend together, the radar units' shots are used first, up to 3 each,
      within the usual total.
    source: Ours
  global1940.ruling.long_range_stranded:
    topic: Rulings
    summary: Long range does not lengthen the one-space landing of stranded defenders, or a scramble.
    source: Ours
