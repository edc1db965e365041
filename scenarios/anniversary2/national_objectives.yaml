title: Three cheap territories
question: Why is a strip of land worth 4 IPCs worth 9 to Germany?
variant: anniversary2
exact_dice: true
focus: [Czechoslovakia Hungary, Baltic States, Belorussia, Ukraine, Eastern Ukraine]
position: {power: Germany, phase: combat_move}
steps:
  - note: >-
      June 1941. A **national objective** pays a bonus in each turn that a power meets it. Germany gets 5 IPCs for its
      home front, and 5 more for any three of the five territories between Poland and Moscow.
    rule: anniversary2.base.objective_germany_east
    expect: {production: {Germany: 31}, sql: {"select sum(amount) from objectives where power = 'Germany'": 5}}
  - note: So it attacks three at once. The Baltic States and East Poland are worth 1 each, and Ukraine 2.
    rule: anniversary2.base.objective_germany_east
    move: ["4 infantry, 1 artillery, 1 fighter", Poland, Baltic States]
  - move: [2 tanks, Poland, East Poland]
  - move: [2 tanks, Czechoslovakia Hungary, East Poland]
  - move: ["3 infantry, 1 artillery, 2 tanks", Bulgaria Romania, Ukraine]
  - note: Land battles go as in LHTR, so we skip the dice and suppose that Germany wins all three.
    end_phase:
  - resolve: {space: Baltic States, survivors: "2 infantry, 1 artillery, 1 fighter"}
  - resolve: {space: East Poland, survivors: 3 tanks}
  - resolve: {space: Ukraine, survivors: "2 infantry, 1 artillery, 2 tanks"}
    expect: {production: {Germany: 35}}
  - note: >-
      Germany collects 35 for its land and 10 for two objectives. With only two of the three territories it would have
      had at most 34 and 5. A territory worth 1 can be worth 6.
    rule: anniversary2.base.objectives
    end_turn:
    expect: {treasuries: {Germany: 76}}
