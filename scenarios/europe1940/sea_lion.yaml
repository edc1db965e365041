title: Operation Sea Lion
question: Germany has built ten transports. Can it take London, and is London worth war with America and the Soviet Union?
variant: europe1940
# An invented round 3. The other fronts stand as in the setup.
position:
  round: 3
  power: Germany
  phase: purchase
  owners: {France: Germany, Normandy/Bordeaux: Germany, Southern France: Italy, Finland: Germany, Bulgaria: Germany}
  units:
    France: {Germany: 2 mechanized infantry}
    Normandy/Bordeaux: {Germany: "1 infantry, 2 mechanized infantry"}
    Southern France: {Italy: 2 infantry}
    Holland/Belgium: null
    Greater Southern Germany: null
    Finland: {Germany: 6 infantry}
    Bulgaria: {Germany: 5 infantry}
    Norway: {Germany: 1 infantry}
    Romania: {Germany: "1 infantry, 1 tank"}
    Slovakia/Hungary: {Germany: "2 infantry, 1 tank"}
    Poland: {Germany: "9 infantry, 2 artillery, 1 tank"}
    Germany: {Germany: "1 infantry, 3 AAA"}
    Western Germany:
      Germany: 10 infantry, 5 artillery, 5 tanks, 3 AAA, 3 fighters, 4 tactical bombers, 2 strategic bombers
    United Kingdom:
      UK: 17 infantry, 1 mechanized infantry, 4 AAA, 4 fighters, 1 strategic bomber
      France: 2 infantry, 1 fighter
    Scotland: {UK: 1 AAA}
    sz112: {Germany: "1 carrier, 1 fighter, 1 tactical bomber, 1 cruiser, 1 destroyer, 10 transports"}
    sz103: null
    sz108: null
    sz109: null
    sz110: null
    sz111: null
    sz113: null
    sz114: null
    sz117: null
    sz118: null
    sz124: null
  remove: {France: {Germany: 1 major complex}}
  add: {France: {Germany: 1 minor complex}}
  treasuries: {Germany: 52, UK: 34, France: 0}
