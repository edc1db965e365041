# A moment of first_round.yaml.
title: Germany's second turn
question: With 68 IPCs in hand, should Germany build transports for London or tanks for Moscow?
variant: global1940
position:
  round: 2
  power: Germany
  phase: purchase
  owners:
    Alexandria: Italy
    Anhwe: Japan
    Bulgaria: Germany
    Chahar: Japan
    Finland: Germany
    France: Germany
    Hunan: Japan
    Java: ANZAC
    Kenya: Italy
    Persia: United Kingdom
    Southern France: Italy
    Sumatra: United Kingdom
    Yugoslavia: Germany
  units:
    Alexandria: {Italy: '3 infantry, 1 artillery, 1 mechanized infantry, 1 tank'}
    Amur: null
    Anhwe: {Japan: '6 infantry, 2 artillery'}
    Archangel: null
    Baltic States: {Soviet Union: 1 infantry}
    Belarus: {Soviet Union: 2 infantry}
    Bulgaria: {Germany: 5 infantry}
    Buryatia: {Soviet Union: '18 infantry, 2 AAA'}
    Central United States: {United States: '1 infantry, 1 tank, 1 strategic bomber'}
    Chahar: {Japan: '2 infantry, 1 artillery'}
    Eastern United States: {United States: '1 infantry, 1 artillery, 2 AAA, 3 fighters'}
    Egypt: {ANZAC: 2 infantry, United Kingdom: '2 infantry, 2 artillery, 1 mechanized infantry, 1 tank'}
    Finland: {Germany: 6 infantry}
    Formosa: null
    Germany: {Germany: '11 infantry, 3 artillery, 3 AAA, 2 strategic bombers'}
    Gibraltar: null
    Greater Southern Germany: null
    Holland/Belgium: {Germany: 1 tactical bomber}
    Hunan: {Japan: '2 infantry, 1 artillery'}
    India: {United Kingdom: '8 infantry, 3 artillery, 3 AAA, 1 fighter, 1 tactical bomber'}
    Italian Somaliland: null
    Japan: {Japan: '5 infantry, 1 artillery, 1 tank, 3 AAA, 2 fighters, 2 tactical bombers'}
    Java: {ANZAC: 2 infantry}
    Jehol: {Japan: '3 infantry, 1 artillery, 1 mechanized infantry'}
    Kenya: {Italy: 1 infantry}
    Kiangsi: {Japan: '1 infantry, 1 artillery'}
    Kwangsi: {Japan: '2 fighters, 1 tactical bomber, 2 strategic bombers'}
    Kweichow: null
    Malta: {United Kingdom: '1 infantry, 1 AAA, 1 fighter, 1 tactical bomber, 1 strategic bomber'}
    Manchuria: {Japan: '3 infantry, 1 AAA, 2 fighters, 2 tactical bombers'}
    New South Wales: {ANZAC: '1 infantry, 2 AAA'}
    New Zealand: {ANZAC: 1 infantry}
    Northern Italy: {Italy: '2 infantry, 1 artillery, 2 AAA'}
    Norway: {Germany: 1 infantry}
    Novgorod: {Soviet Union: '8 infantry, 4 artillery, 2 AAA, 1 fighter'}
    Persia: {United Kingdom: 3 infantry}
    Queensland: {ANZAC: '2 infantry, 1 artillery, 3 fighters'}
    Romania: {Germany: 1 infantry}
    Russia: {Soviet Union: '5 infantry, 2 artillery, 1 mechanized infantry, 1 tank, 2 AAA, 1 fighter, 1 tactical bomber'}
    Sakha: null
    Shantung: null
    Slovakia/Hungary: {Germany: 2 infantry}
    Southern France: {Italy: '1 infantry, 2 artillery, 1 tank'}
    Southern Italy: {Italy: '6 infantry, 2 AAA, 1 strategic bomber'}
    Sumatra: {United Kingdom: 1 infantry}
    Syria: null
    Szechwan: {China: 1 fighter}
    Tobruk: null
    Trans-Jordan: {France: 1 infantry}
    Ukraine: {Soviet Union: 6 infantry}
    United Kingdom: {France: '2 infantry, 1 fighter', United Kingdom: '8 infantry, 1 mechanized infantry, 4 AAA, 3 fighters'}
    Western Germany: {Germany: '3 AAA, 4 fighters, 3 tactical bombers, 2 strategic bombers'}
    Western United States: {United States: '2 infantry, 1 artillery, 4 mechanized infantry, 2 AAA, 1 fighter'}
    Yugoslavia: {Germany: '4 infantry, 2 artillery, 2 tanks'}
    Yunnan: {China: 11 infantry}
    Sea Zone 6: {Japan: '2 fighters, 2 tactical bombers, 2 transports, 1 submarine, 2 destroyers, 1 cruiser, 2 carriers, 1 battleship'}
    Sea Zone 10: {United States: '1 fighter, 1 tactical bomber, 1 transport, 2 destroyers, 2 carriers'}
    Sea Zone 20: {Japan: '2 transports, 1 cruiser'}
    Sea Zone 26: {United States: '1 transport, 1 submarine, 2 destroyers, 2 cruisers, 1 battleship'}
    Sea Zone 39: {United Kingdom: '1 destroyer, 1 cruiser'}
    Sea Zone 41: {United Kingdom: 1 transport}
    Sea Zone 42: {ANZAC: 1 transport}
    Sea Zone 72: null
    Sea Zone 80: {United Kingdom: 1 transport}
    Sea Zone 81: {France: 1 destroyer}
    Sea Zone 91: null
    Sea Zone 95: {Italy: 1 transport}
    Sea Zone 96: {Italy: 1 cruiser}
    Sea Zone 97: {Italy: '1 submarine, 1 destroyer'}
    Sea Zone 98: null
    Sea Zone 103: null
    Sea Zone 106: {Germany: 1 submarine}
    Sea Zone 108: null
    Sea Zone 110: null
    Sea Zone 111: {Germany: '1 submarine, 1 battleship [damaged]'}
    Sea Zone 112: {Germany: 1 submarine}
    Sea Zone 113: null
    Sea Zone 117: null
    Sea Zone 118: null
    Sea Zone 124: null
  treasuries:
    Germany: 68
    Soviet Union: 37
    Japan: 40
    United States: 52
    China: 15
    UK Europe: 33
    UK Pacific: 21
    Italy: 13
    ANZAC: 14
    France: 0
  groups:
    France:
    - {power: Germany, unit: air_base}
    - {power: Germany, unit: artillery, count: 3}
    - {power: Germany, unit: infantry}
    - {power: Germany, unit: mechanized_infantry, count: 4}
    - {power: Germany, unit: minor_complex}
    - {power: Germany, unit: tank, count: 6}
    Kiangsu:
    - {power: Japan, unit: minor_complex}
  state: {turn: 10}
