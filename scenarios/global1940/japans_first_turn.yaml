# A moment of first_round.yaml.
title: Japan's first turn
question: Paris has fallen. Should Japan strike south now, or keep America asleep and its 10 IPCs of trade?
variant: global1940
position:
  round: 1
  power: Japan
  phase: purchase
  owners:
    Bulgaria: Germany
    Finland: Germany
    France: Germany
    Yugoslavia: Germany
  units:
    Amur: null
    Archangel: null
    Baltic States: {Soviet Union: 1 infantry}
    Belarus: {Soviet Union: 2 infantry}
    Bulgaria: {Germany: 5 infantry}
    Buryatia: {Soviet Union: '18 infantry, 2 AAA'}
    Finland: {Germany: 6 infantry}
    Germany: {Germany: '11 infantry, 3 artillery, 3 AAA, 2 strategic bombers'}
    Greater Southern Germany: null
    Holland/Belgium: {Germany: 1 tactical bomber}
    Norway: {Germany: 1 infantry}
    Novgorod: {Soviet Union: '8 infantry, 4 artillery, 2 AAA, 1 fighter'}
    Romania: {Germany: 1 infantry}
    Russia: {Soviet Union: '5 infantry, 2 artillery, 1 mechanized infantry, 1 tank, 2 AAA, 1 fighter, 1 tactical bomber'}
    Sakha: null
    Slovakia/Hungary: {Germany: 2 infantry}
    Southern Italy: {Germany: 1 fighter, Italy: '6 infantry, 2 AAA, 2 fighters'}
    Ukraine: {Soviet Union: 6 infantry}
    Western Germany: {Germany: '3 AAA, 4 fighters, 3 tactical bombers, 2 strategic bombers'}
    Yugoslavia: {Germany: '4 infantry, 2 artillery, 2 tanks'}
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
    Japan: 26
    United States: 52
    China: 12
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
  state: {turn: 3}
