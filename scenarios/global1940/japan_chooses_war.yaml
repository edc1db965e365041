title: Japan chooses war
question: What follows when Japan declares war on Britain?
variant: global1940
focus: [sz20, Celebes, Borneo]
exact_dice: true
position: {power: Japan, phase: combat_move}
steps:
  - note: >-
      Japan is at war only with China, and earns a bonus of 10 IPCs a turn from American trade. It would like the
      rich Dutch islands, but they are under British protection.
    focus: [sz20, Celebes, Borneo, Java]
    land: [1 infantry, Kiangsi, Celebes]
    refused: global1940.politics.japan_dutch
  - note: So Japan declares war on the United Kingdom. ANZAC comes in at once. France and the US do not.
    rule: global1940.politics.japan_uk_anzac
    focus: [Japan, India, New South Wales]
    declare_war: United Kingdom
    expect: {enemies: {Japan: [China, UK, ANZAC]}}
  - note: One infantry lands on Celebes, which is worth 3. In our reconstruction the Dutch have no units or turns.
    rule: global1940.base.dutch_status
    land: [1 infantry, Kiangsi, Celebes]
  - note: >-
      Japan collects 29 for its territories; a British battleship raids the convoys off Siam, and misses. Japan
      started this war, so the 10 from trade is gone for good.
    rule: global1940.objective.japan_trade
    focus: [sz20, Siam, Celebes]
    dice: 6
    end_turn:
    expect: {owners: {Celebes: Japan}, treasuries: {Japan: 55}, power: US}
  - skip_to: combat_move
  - note: >-
      It has also freed the United States, which would otherwise have waited for the end of its third turn. The US
      may declare on all three Axis powers, and its three minor complexes become major ones for nothing.
    rule: global1940.politics.us_japan_trigger
    focus: [Western United States, Eastern United States]
    declare_war: [Japan, Germany, Italy]
    expect:
      has:
        Western United States: {US: 1 major complex}
        Central United States: {US: 1 major complex}
        Eastern United States: {US: 1 major complex}
  - note: War adds 25 in bonuses to America's 52, so it collects 77. It gets them two turns sooner than it would have.
    rule: global1940.objective.us_homeland
    focus: [Western United States, Eastern United States]
    end_turn:
    expect: {treasuries: {US: 129}}
