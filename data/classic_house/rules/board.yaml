rules:
  classic_house.ruling.splits_on:
    topic: Board
    summary: 'On, as mapped below. Option: the unaltered board, with the Eire destroyer in North Sea Zone.'
    source: 3.0; 3.4
  classic_house.ruling.belgium:
    topic: Board
    summary: Germany gains a border with North Sea Zone and nothing else changes.
    source: '3.4'
  classic_house.ruling.four_infantry:
    topic: Board
    summary: Exactly 4 in each.
    source: '2.2'
  classic_house.board.size:
    topic: Board
    summary: 'The file has 128 spaces: 70 territories and 58 sea zones. The four splits make 62 sea zones and 132
      spaces.'
    source: '3.4'
  classic_house.board.income:
    topic: Board
    summary: 'The book gives no starting incomes. The file''s territories sum to USSR 24, Germany 32, UK 30, Japan
      25 and US 36, which equals its starting cash: Axis 57, Allies 90.'
    source: 2nd edition board
  classic_house.board.capitals:
    topic: Board
    summary: The capitals are Russia, Germany, United Kingdom, Japan and East US. There are no victory cities.
    source: '10.0'
  classic_house.board.canals:
    topic: Board
    summary: Panama joins Carribean Sea Zone and West Panama Sea Zone. Suez joins East Mediteranean Sea Zone and Red
      Sea Zone, the western half after the split.
    source: 2nd edition board
  classic_house.board.splits:
    topic: Board
    summary: Four sea zones are each cut in two, north to south, with the neighbours in the table below. No territory
      is divided, and all borders run both ways.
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
    summary: The file's 8 factories are removed. The 7 tank factories start in United Kingdom, Germany, Russia, Karelia
      S.S.R., Japan, East US and West US.
    source: 2.1a
  classic_house.board.plane_factories:
    topic: Board
    summary: The 7 plane factories start in United Kingdom, Germany, Russia, South Europe, Japan, East US and West
      US.
    source: 2.1b
  classic_house.board.ports:
    topic: Board
    summary: The 12 ports start in East US, West US, Hawaiian Islands, Japan, Philippines, India, Soviet Far East,
      Karelia S.S.R., South Europe, West Europe, Germany and United Kingdom.
    source: 2.1c
  classic_house.board.aa_guns:
    topic: Board
    summary: The 9 AA guns start in East US, West US, Japan, United Kingdom, Germany, South Europe, West Europe, Russia
      and Karelia S.S.R., the same nine as in the file.
    source: 2.1d
  classic_house.board.german_infantry:
    topic: Board
    summary: Finland Norway, Ukraine S.S.R., West Europe and East Europe start with 4 German infantry each; the file
      has 3, 3, 2 and 3.
    source: '2.2'
  classic_house.board.destroyers:
    topic: Board
    summary: 'Ten destroyers are added, one per zone. US: East US Sea Zone, West US Sea Zone. UK: Eire Sea Zone, Indian
      Ocean Sea Zone. Germany: Baltic Sea Zone (the book''s Swedish zone), Central Mediteranean Sea Zone. USSR: Soviet
      Far East Sea Zone. Japan: Philippines Sea Zone, Caroline Islands Sea Zone, Japan Sea Zone.'
    source: '5.3'
  classic_house.board.air_transports:
    topic: Board
    summary: Each power starts with 1 air transport in its capital. All other starting units are the file's.
    source: '5.4'
  classic_house.board.neutrals:
    topic: Board
    summary: The file's 14 neutrals, all worth 0 there, take the values and forces in the table below. They total
      28, which brings the board to 175.
    source: '8.0'
  classic_house.board.names:
    topic: Board
    summary: Users see the proper names in the table below, and the file's spellings are accepted as aliases.
    source: 2nd edition board
  classic_house.board.file_settings_ignored:
    topic: Board
    summary: The file's prices, unit values, technologies, turn order, victory totals (84 and 140) and neutral fee
      are not used. Its fighter defence 4, bomber move 6, transport defence 1, destroyer defence 3, artillery defence
      2 and one-hit battleship all differ from the house table.
    source: 5.0; 10.0
