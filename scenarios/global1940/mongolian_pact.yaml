title: The Mongolian pact
question: What does Japan stir up by attacking Amur?
variant: global1940
focus: [Amur, Manchuria, Olgiy]
exact_dice: true
position:
  power: Japan
  phase: combat_move
  units: {Amur: {USSR: 1 infantry}}
steps:
  - note: >-
      Japan and the Soviet Union may declare war on each other in any turn. It is a separate war: in Europe the
      Soviet Union stays neutral.
    rule: global1940.politics.ussr_by_map
    declare_war: Soviet Union
    expect: {enemies: {USSR: [Japan]}}
  - note: Amur is weakly held. It also borders Mongolia, whose six territories are strict neutrals so far.
    rule: global1940.mongolia.strict
    move: ["3 infantry, 1 artillery", Manchuria, Amur]
    expect: {owners: {Ulaanbaatar: strict}}
  - note: >-
      Amur falls. But a Japanese attack on Soviet land beside Mongolia, won or lost, brings all of Mongolia and its
      six infantry over to the Soviet Union.
    rule: global1940.mongolia.pact
    dice: 3 5  2 6   4
    end_phase:
    expect:
      owners: {Amur: Japan, Olgiy: USSR, Dzavhan: USSR, Tsagaan-Olom: USSR, Central Mongolia: USSR, Spain: strict}
      units:
        Olgiy: {USSR: 2 infantry}
        Buyant-Uhaa: {USSR: 2 infantry}
        Dzavhan: {USSR: 1 infantry}
        Ulaanbaatar: {USSR: 1 infantry}
