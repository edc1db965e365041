rules:
  anniversary2.base.objectives:
    topic: National objectives
    summary: A power that holds its capital adds to its income the bonus of each objective that it then meets. An
      option switches them off.
    source: TripleA
  anniversary2.base.objective_germany_core:
    topic: National objectives
    summary: Germany gains 5 while the Axis hold Germany, France, Northwestern Europe, Poland, Czechoslovakia Hungary
      and Bulgaria Romania.
    source: TripleA
  anniversary2.base.objective_germany_east:
    topic: National objectives
    summary: Germany gains 5 while the Axis hold three of Baltic States, East Poland, Belorussia, Ukraine and Eastern
      Ukraine.
    source: TripleA
  anniversary2.base.objective_germany_cities:
    topic: National objectives
    summary: Germany gains 5 while the Axis hold Karelia S.S.R., Caucasus or both.
    source: TripleA
  anniversary2.base.objective_soviet_archangel:
    topic: National objectives
    summary: The Soviet Union gains 5 while it holds Archangel itself and no ally has units in a territory that it
      holds.
    source: TripleA
  anniversary2.base.objective_soviet_europe:
    topic: National objectives
    summary: The Soviet Union gains 10 while the Allies hold three of Norway, Finland, Poland, Bulgaria Romania, Czechoslovakia
      Hungary and Balkans.
    source: TripleA
  anniversary2.base.objective_japan_mainland:
    topic: National objectives
    summary: Japan gains 5 while the Axis hold Manchuria with Korea, Kiangsu and French Indo-China Thailand.
    source: TripleA
  anniversary2.base.objective_japan_islands:
    topic: National objectives
    summary: Japan gains 5 while the Axis hold four of Kwangtung, East Indies, Borneo, Philippine Islands, New Guinea
      and Solomon Islands.
    source: TripleA
  anniversary2.base.objective_japan_outer:
    topic: National objectives
    summary: Japan gains 5 while the Axis hold any of Hawaiian Islands, Australia and India.
    source: TripleA
  anniversary2.base.objective_uk_empire:
    topic: National objectives
    summary: The UK gains 5 while the Allies hold both halves of Canada, Gibraltar, Egypt, Australia and Union of
      South Africa.
    source: TripleA
  anniversary2.base.objective_uk_japan:
    topic: National objectives
    summary: The UK gains 5 while the Allies hold any of Japan, Okinawa, Iwo Jima, Formosa, Caroline Islands and French
      Indo-China Thailand.
    source: TripleA
  anniversary2.base.objective_uk_europe:
    topic: National objectives
    summary: The UK gains 5 while the Allies hold France or Balkans.
    source: TripleA
  anniversary2.base.objective_italy_sea:
    topic: National objectives
    summary: Italy gains 5 while the Axis hold Italy, Balkans, Morocco Algeria and Libya, with no enemy surface warship
      in zones 13, 14 and 15.
    source: TripleA
  anniversary2.base.objective_italy_shores:
    topic: National objectives
    summary: Italy gains 5 while the Axis hold three of Egypt, Trans-Jordan, France and Gibraltar.
    source: TripleA
  anniversary2.base.objective_us_home:
    topic: National objectives
    summary: The US gains 5 while the Allies hold Western, Central and Eastern United States.
    source: TripleA
  anniversary2.base.objective_us_pacific:
    topic: National objectives
    summary: The US gains 5 while the Allies hold three of Midway, Wake Island, Hawaiian Islands and Solomon Islands.
    source: TripleA
  anniversary2.base.objective_us_philippines:
    topic: National objectives
    summary: The US gains 5 while the Allies hold Philippine Islands.
    source: TripleA
  anniversary2.base.objective_us_france:
    topic: National objectives
    summary: The US gains 5 while the Allies hold France.
    source: TripleA
  anniversary2.victory.split_objectives:
    topic: National objectives
    summary: A territory that the map divides counts for an objective only with all its parts. On our board, Korea
      is a part of Manchuria.
    source: Victory Conditions
  anniversary2.ruling.split_any:
    topic: National objectives
    summary: Where an objective needs only some of a list, a divided territory counts as one, and only when the side
      holds every part.
    source: Our reading
  anniversary2.base.victory_cities:
    topic: Victory
    summary: Of the 18 standard victory cities the Axis start with 6 and the Allies with 12.
    source: TripleA
  anniversary2.base.victory_check:
    topic: Victory
    summary: Victory is checked only as a round ends, after the US turn. The usual target is 15 cities.
    source: Fan wiki; TripleA
  anniversary2.victory.tiers:
    topic: Victory
    summary: 12 victory cities are an Armistice, 13 a Projected Victory, 15 an Honorable Victory, 18 a Strategic Victory
      and 25 a New World Order Victory.
    source: Victory Conditions
  anniversary2.victory.extra_cities:
    topic: Victory
    summary: The seven extra victory cities count only toward the New World Order. Which seven they are is our reconstruction.
    source: Victory Conditions
  anniversary2.victory.extra_city_uses:
    topic: Victory
    summary: For heroes, recruiting and the armored transport, the extra cities are victory cities like any other.
    source: Victory Conditions
  anniversary2.ruling.victory_target:
    topic: Victory
    summary: 'The game ends when a side has an Honorable Victory or better as a round ends, and the result names its
      highest tier. Option: any tier as the target.'
    source: Our reading
  anniversary2.ruling.armistice:
    topic: Victory
    summary: Only the Axis can earn an Armistice, since the Allies start with 12 cities. With that target the Allies
      need 13.
    source: Our reading
