title: Germany has built a carrier in the Baltic
question: Should Britain attack the Baltic fleet anyway, land in Norway, or build up a fleet of its own?
variant: lhtr
focus: [United Kingdom, Norway, Germany, Karelia]
position:
  power: UK
  owners: {West Russia: USSR}
  treasuries: {USSR: 26, Germany: 38}
  units:
    West Russia: {USSR: "6 infantry, 1 artillery, 3 tanks"}
    Archangel: null
    Karelia: {USSR: 1 infantry}
    Russia: {USSR: "8 infantry, 2 fighters, 1 AA gun"}
    Caucasus: {USSR: "9 infantry, 1 artillery, 1 tank, 1 AA gun"}
    Kazakh: null
    Novosibirsk: null
    Evenki: null
  remove: {Norway: {Germany: 1 fighter}, Germany: {Germany: 1 fighter}}
  add: {sz5: {Germany: "1 carrier, 2 fighters"}, Germany: {Germany: 8 infantry}}
