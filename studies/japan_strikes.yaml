title: When Japan should strike
question: In which round should Japan attack the Western Allies?
runs: 45
rounds: 6
tables: [cash_flows, politics]
start: {variant: global1940}
# Nobody takes the choice out of Japan's hands, until the US may declare at the end of its third turn.
bots:
  United Kingdom: {war_in: {Japan: 4}}
  ANZAC: {war_in: {Japan: 4}}
  France: {war_in: {Japan: 4}}
  Soviet Union: {war_in: {Japan: never}}
  Germany: {war_in: {Soviet Union: 2, United States: 4}}
  Italy: {war_in: {Soviet Union: 2, United States: 4}}
lines:
  J1:
    values: {strikes_in: 1}
    bots:
      Japan: {war_in: {United Kingdom: 1, ANZAC: 1, United States: 1, France: 1, Soviet Union: never}}
  J2:
    values: {strikes_in: 2}
    bots:
      Japan: {war_in: {United Kingdom: 2, ANZAC: 2, United States: 2, France: 2, Soviet Union: never}}
  J3:
    values: {strikes_in: 3}
    bots:
      Japan: {war_in: {United Kingdom: 3, ANZAC: 3, United States: 3, France: 3, Soviet Union: never}}
  J4:
    values: {strikes_in: 4}
    bots:
      Japan: {war_in: {United Kingdom: 4, ANZAC: 4, United States: 4, France: 4, Soviet Union: never}}
