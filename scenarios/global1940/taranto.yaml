# A moment of first_round.yaml.
title: Taranto or not
question: Should Britain spend its Mediterranean fleet to sink Italy's battleship, or save it?
variant: global1940
position:
  round: 1
  power: United Kingdom
  phase: purchase
  owners:
    Anhwe: Japan
    Bulgaria: Germany
    Chahar: Japan
    Finland: Germany
    France: Germany
    Hunan: Japan
    Yugoslavia: Germany
  units:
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
    Finland: {Germany: 6 infantry}
    Formosa: null
    Germany: {Germany: '11 infantry, 3 artillery, 3 AAA, 2 strategic bombers'}
    Greater Southern Germany: null
    Holland/Belgium: {Germany: 1 tactical bomber}
    Hunan: {Japan: '2 infantry, 1 artillery'}
    Japan: {Japan: '5 infantry, 1 artillery, 1 tank, 3 AAA, 2 fighters, 2 tactical bombers'}
    Jehol: {Japan: '3 infantry, 1 artillery, 1 mechanized infantry'}
    Kiangsi: {Japan: '1 infantry, 1 artillery'}
    Kwangsi: {Japan: '2 fighters, 1 tactical bomber, 2 strategic bombers'}
    Kweichow: null
    Manchuria: {Japan: '3 infantry, 1 AAA, 2 fighters, 2 tactical bombers'}
    Norway: {Germany: 1 infantry}
    Novgorod: {Soviet Union: '8 infantry, 4 artillery, 2 AAA, 1 fighter'}
    Romania: {Germany: 1 infantry}
    Russia: {Soviet Union: '5 infantry, 2 artillery, 1 mechanized infantry, 1 tank, 2 AAA, 1 fighter, 1 tactical bomber'}
    Sakha: null
    Shantung: null
    Slovakia/Hungary: {Germany: 2 infantry}
    Southern Italy: {Germany: 1 fighter, Italy: '6 infantry, 2 AAA, 2 fighters'}
    Szechwan: {China: 1 fighter}
    Ukraine: {Soviet Union: 6 infantry}
    Western Germany: {Germany: '3 AAA, 4 fighters, 3 tactical bombers, 2 strategic bombers'}
    Western United States: {United States: '2 infantry, 1 artillery, 4 mechanized infantry, 2 AAA, 1 fighter'}
    Yugoslavia: {Germany: '4 infantry, 2 artillery, 2 tanks'}
    Yunnan: {China: 11 infantry}
    Sea Zone 6: {Japan: '2 fighters, 2 tactical bombers, 2 transports, 1 submarine, 2 destroyers, 1 cruiser, 2 carriers, 1 battleship'}
    Sea Zone 10: {United States: '1 fighter, 1 tactical bomber, 1 transport, 2 destroyers, 2 carriers'}
    Sea Zone 20: {Japan: '2 transports, 1 cruiser'}
    Sea Zone 26: {United States: '1 transport, 1 submarine, 2 destroyers, 2 cruisers, 1 battleship'}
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
    UK Europe: 28
    UK Pacific: 17
    Italy: 10
    ANZAC: 10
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
  state: {turn: 6}
