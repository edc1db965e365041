title: Germany at the gates of Moscow
question: >-
  In this invented fifth round, should Germany storm Moscow now, or wait a turn for its second wave while the
  Soviet Union builds?
variant: lhtr
focus: [Eastern Europe, Archangel, Novosibirsk, Caucasus]
position:
  round: 5
  power: Germany
  owners: {Karelia: Germany, Caucasus: Germany, Norway: UK, Buryatia: Japan, Soviet Far East: Japan, Yakut: Japan}
  treasuries: {Germany: 43, USSR: 15, UK: 33, Japan: 33}
  units:
    Russia: {USSR: "17 infantry, 2 artillery, 3 tanks, 2 fighters, 1 AA gun", UK: 1 fighter}
    Archangel: {USSR: 1 infantry}
    West Russia: {Germany: "12 infantry, 3 artillery, 7 tanks"}
    Caucasus: {Germany: "2 infantry, 1 AA gun"}
    Karelia: {Germany: 1 infantry}
    Ukraine: {Germany: "5 infantry, 2 fighters"}
    Norway: {UK: "3 infantry, 1 tank"}
    Buryatia: null
    Soviet Far East: null
    Yakut: {Japan: "4 infantry, 1 tank"}
