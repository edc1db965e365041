title: China and the Burma Road
question: How does a power with no capital and no factory fight?
variant: global1940
focus: [India, Burma, Yunnan, Szechwan]
exact_dice: true
position:
  power: China
  phase: purchase
  owners: {Yunnan: Japan}
  units: {Yunnan: {Japan: 1 infantry}}
steps:
  - note: >-
      The **Burma Road** runs through India, Burma, Yunnan and Szechwan, and Japan has cut it at Yunnan. China may buy
      artillery only while the Allies hold all four.
    buy: 3 artillery
    refused: global1940.objective.china_artillery
  - note: Otherwise it buys nothing but infantry. (How China buys, moves and places is our reconstruction.)
    rule: global1940.base.china_purchases
    buy: 4 infantry
  - skip_to: combat_move
  - note: China attacks Yunnan. Its one fighter, the Flying Tigers, can never be replaced.
    rule: global1940.base.flying_tigers_lost
    move: ["3 infantry, 1 fighter", Szechwan, Yunnan]
  - note: The fighter hits, the defender misses, and the road is open again.
    rule: global1940.objective.china_burma_road
    dice: 3 4 6  2   5
    end_phase:
    expect: {owners: {Yunnan: China}}
  - move: [1 fighter, Yunnan, Szechwan]
  - end_phase
  - note: China needs no factory. It places any number of units in any Chinese territory, even one just taken.
    rule: global1940.base.china_placement
    place: [4 infantry, Yunnan]
    expect: {units: {Yunnan: {China: 7 infantry}}}
  - note: It collects 12 for its territories, and 6 because the road is open at this moment.
    rule: global1940.objective.china_burma_road
    end_turn:
    expect: {treasuries: {China: 18}}
