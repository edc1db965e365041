title: Conquest on tiptoe
question: How much can Japan take without waking America?
variant: global1940
focus: [Amur, Siam, Shan State, Chahar, Kwangtung]
position:
  board: empty
  power: Japan
  phase: combat_move
  treasuries: {Japan: 0}
  units:
    Siam: {Japan: 1 infantry}
    Kwangsi: {Japan: 1 infantry}
    Korea: {Japan: 1 infantry}
    Hunan: {China: 4 infantry}
exercise:
  task: >-
    You are Japan, and as things stand you will collect 36 IPCs. Empty land of four powers lies next to your three
    infantry. Collect at least 38 this turn, and give the United States no right to declare war.
  hint:
    - Ten of your 36 come from trade. An attack on French Indo-China ends it, and so does declaring war on Britain.
    - You are already at war with China. One other war costs neither the trade nor the peace with America.
  goal:
    - {figures_at_least: {Japan: {treasury: 38}}, text: Collect 38 IPCs or more.}
    - text: The US still may not declare war.
      sql: {"select count(*) from politics where power = 'United States' and (may_declare or at_war)": 0}
  moral: America overlooks a war on China or the Soviet Union. But attacking Amur brings Mongolia in against you.
  solution:
    - note: War with the Soviet Union changes nothing between Japan and the US.
      rule: global1940.politics.japan_independent
      declare_war: Soviet Union
    - note: Amur and Yunnan are worth 1 each. The infantry in Siam stays put, for both its neighbours would cost 10.
      rule: global1940.objective.japan_trade
      move: [1 infantry, Korea, Amur]
    - move: [1 infantry, Kwangsi, Yunnan]
    - note: Japan collects 28 and 10. Mongolia has joined the Soviet Union, which is the price of Amur.
      rule: global1940.mongolia.pact
      end_turn:
      expect: {treasuries: {Japan: 38}, owners: {Olgiy: USSR}}
  wrong:
    - - declare_war: France
      - move: [1 infantry, Siam, French Indo-China]
      - move: [1 infantry, Kwangsi, Yunnan]
    - - declare_war: United Kingdom
      - move: [1 infantry, Kwangsi, Kwangtung]
      - move: [1 infantry, Siam, Shan State]
    - [move: [1 infantry, Kwangsi, Yunnan]]
