rules:
  classic_house.ruling.splits_on:
    topic: Board
    summary: 'The board changes are in force, with lines of our own drawing. Option unaltered_board: the printed board,
      with the Eire destroyer in North Sea Zone.'
    source: 3.0; 3.4
  classic_house.ruling.belgium:
    topic: Board
    summary: Giving Belgium to Germany adds a border between Germany and North Sea Zone, and changes nothing else.
    source: '3.4'
  classic_house.ruling.four_infantry:
    topic: Board
    summary: Germany starts with exactly 4 infantry in each of Finland-Norway, Ukraine, Western Europe and Eastern
      Europe.
    source: '2.2'
  classic_house.board.size:
    topic: Board
    summary: The board has 70 territories and 62 sea zones, four more zones than the printed one.
    source: '3.4'
  classic_house.board.income:
    topic: Board
    summary: 'Starting production and cash are USSR 24, Germany 32, UK 30, Japan 25 and US 36: Axis 57, Allies 90.'
    source: 2nd edition board
  classic_house.board.capitals:
    topic: Board
    summary: The capitals are Russia, Germany, United Kingdom, Japan and Eastern US. There are no victory cities.
    source: '10.0'
  classic_house.board.canals:
    topic: Board
    summary: Panama joins Caribbean Sea Zone and West Panama Sea Zone. Suez joins East Mediterranean Sea Zone and
      Red Sea Zone.
    source: 2nd edition board
  classic_house.board.splits:
    topic: Board
    summary: 'Four sea zones are cut in two from north to south: Eastern Canada and Labrador, Eire and North, Red
      and Arabian, Tasman and New Zealand. The lines are our reconstruction.'
    source: '3.4'
  classic_house.board.germany_coast:
    topic: Board
    summary: Germany borders North Sea Zone as well as Baltic Sea Zone, so its port serves both and it shares a zone
      with United Kingdom.
    source: '3.4'
  classic_house.board.british_fleet:
    topic: Board
    summary: 'UK ships in a split zone start in its eastern half: the battleship and transport in North Sea Zone,
      and the Canadian transport in Labrador Sea Zone.'
    source: '3.4'
  classic_house.board.tank_factories:
    topic: Board
    summary: Tank factories start in United Kingdom, Germany, Russia, Karelia, Japan, Eastern US and Western US.
    source: 2.1a
  classic_house.board.plane_factories:
    topic: Board
    summary: Plane factories start in United Kingdom, Germany, Russia, Southern Europe, Japan, Eastern US and Western
      US.
    source: 2.1b
  classic_house.board.ports:
    topic: Board
    summary: Ports start in Eastern US, Western US, Hawaiian Islands, Japan, Philippines, India, Soviet Far East,
      Karelia, Southern Europe, Western Europe, Germany and United Kingdom.
    source: 2.1c
  classic_house.board.aa_guns:
    topic: Board
    summary: AA guns start in Eastern US, Western US, Japan, United Kingdom, Germany, Southern Europe, Western Europe,
      Russia and Karelia.
    source: 2.1d
  classic_house.board.german_infantry:
    topic: Board
    summary: Finland-Norway, Ukraine, Western Europe and Eastern Europe start with 4 German infantry each, in place
      of 3, 3, 2 and 3.
    source: '2.2'
  classic_house.board.destroyers:
    topic: Board
    summary: 'Ten destroyers are added, one in each of these sea zones. US: Eastern US, Western US. UK: Eire, India.
      Germany: Baltic, Central Mediterranean. USSR: Soviet Far East. Japan: Philippines, Caroline Islands, Japan.'
    source: '5.3'
  classic_house.board.air_transports:
    topic: Board
    summary: Each power starts with 1 air transport in its capital. All other starting units are the second edition's.
    source: '5.4'
  classic_house.board.neutrals:
    topic: Board
    summary: The 14 neutrals are worth 28 together, which brings the board to 175. Argentina-Chile and Sweden have
      a transport besides the force on the map.
    source: '8.0'
  classic_house.board.names:
    topic: Board
    summary: Spaces go by their proper names, and also answer to TripleA's spellings, such as Columbia for Venezuela-Colombia.
    source: 2nd edition board
  classic_house.board.file_settings_ignored:
    topic: Board
    summary: The second edition's prices, unit values, technologies, turn order, victory totals and neutral fee are
      not used.
    source: 5.0; 10.0
