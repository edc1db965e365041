title: Three units, sixteen IPCs
question: Can Italy nearly double its income without firing a shot?
variant: europe1940
focus: [Gibraltar, Morocco, Northern Italy, Iraq, Egypt]
position:
  board: empty
  round: 4
  power: Italy
  phase: combat_move
  treasuries: {Italy: 0}
  owners: {Tunisia: Italy, Alexandria: Italy, Egypt: Italy, Trans-Jordan: Italy, Southern France: Germany}
  units:
    Tunisia: {Italy: 1 tank}
    Trans-Jordan: {Italy: 1 infantry}
    Southern Italy: {Italy: 1 infantry}
    sz95: {Italy: 1 transport}
exercise:
  task: >-
    You are Italy, and as things stand you will collect 19 IPCs. You have a tank, two infantry and a transport.
    Make both your combat and your noncombat moves, and collect 35.
  hint:
    - Italy gets 5 if the Axis holds all of North Africa from Morocco to Alexandria, and 2 if it holds Iraq.
    - It gets 5 more if the Axis holds three of Gibraltar, Southern France, Greece and Egypt.
    - Iraq leans to the Axis, so it must wait for the noncombat move.
  goal: {figures_at_least: {Italy: {treasury: 35}}, text: Collect 35 IPCs at the end of this turn.}
  moral: Gibraltar is worth 0 on the map and 5 to Italy. Read the objectives before you choose a target.
  solution:
    - note: The tank blitzes through Algeria to Morocco. They are worth 1 each, and complete North Africa for 5 more.
      rule: europe1940.objective.italy_africa
      move: [1 tank, Tunisia, Morocco, Algeria]
    - note: With Egypt and Southern France, Gibraltar makes three of the four places on Italy's list. That is 5 more.
      rule: europe1940.objective.italy_empire
      land: [1 infantry, Southern Italy, Gibraltar]
    - skip_to: noncombat_move
    - note: The other infantry leaves Syria alone and claims Iraq, which is worth 2 and pays 2 more for its oil.
      rule: europe1940.objective.italy_oil
      move: [1 infantry, Trans-Jordan, Iraq]
    - note: That is 18 from territory and 17 in bonuses, of which 5 is for a Mediterranean clear of Allied warships.
      end_turn:
      expect: {treasuries: {Italy: 35}}
  wrong:
    - - move: [1 tank, Tunisia, Morocco, Algeria]
      - land: [1 infantry, Southern Italy, Gibraltar]
      - move: [1 infantry, Trans-Jordan, Syria]
    - - move: [1 tank, Tunisia, Algeria]
      - land: [1 infantry, Southern Italy, Morocco]
      - skip_to: noncombat_move
      - move: [1 infantry, Trans-Jordan, Iraq]
