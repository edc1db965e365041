title: Open the road
question: Can China win back its 6 IPCs without Britain's help?
variant: global1940
focus: [India, Burma, Yunnan, Szechwan, Shensi]
position:
  board: empty
  round: 4
  power: China
  phase: combat_move
  wars: [[Japan, UK], [Japan, ANZAC]]
  treasuries: {China: 0}
  owners: {Burma: Japan, Szechwan: Japan, Shan State: Japan}
  units:
    Yunnan: {China: 2 infantry}
    Shensi: {China: "1 infantry, 1 fighter"}
    Szechwan: {Japan: 1 infantry}
    India: {UK: 3 infantry}
exercise:
  task: >-
    You are China, and Japan has cut the Burma Road in two places. Order attacks that give you at least an 85% chance
    of opening it again this turn.
  hint:
    - The road is India, Burma, Yunnan and Szechwan. Chinese units may leave China only for Kwangtung and Burma.
    - Burma is empty, so one infantry is enough there. Everything else is needed in Szechwan.
  goal:
    - {text: Burma will be taken., at_least: {Burma: {China: 1 infantry}}}
    - odds: {Szechwan: 0.85}
  moral: China may fight for Burma. The territory goes back to Britain, and the road's 6 IPCs go to China.
  solution:
    - note: Burma is one of two places outside China that its units may enter. One infantry walks in.
      rule: global1940.base.china_movement
      move: [1 infantry, Yunnan, Burma]
    - note: The other two infantry and the Flying Tigers attack Szechwan from both sides.
      rule: global1940.objective.china_burma_road
      move: [1 infantry, Yunnan, Szechwan]
    - move: ["1 infantry, 1 fighter", Shensi, Szechwan]
  wrong:
    - [move: [2 infantry, Yunnan, Burma], move: ["1 infantry, 1 fighter", Shensi, Szechwan]]
    - [move: [2 infantry, Yunnan, Szechwan], move: ["1 infantry, 1 fighter", Shensi, Szechwan]]
