title: Hold Moscow
question: Is every soldier best used in the capital itself?
variant: lhtr
focus: [Karelia, Ukraine, Russia, Novosibirsk]
position:
  board: empty
  round: 5
  phase: purchase
  owners: {Karelia: Germany, Caucasus: Germany, West Russia: USSR}
  treasuries: {USSR: 12}
  units:
    Karelia: {Germany: 6 tanks}
    Caucasus: {Germany: "3 infantry, 1 artillery"}
    Russia: {USSR: "3 infantry, 1 AA gun"}
    West Russia: {USSR: 1 infantry}
    Novosibirsk: {USSR: 1 infantry}
exercise:
  task: >-
    You are the Soviet Union, with 12 IPCs. Play your turn so that Russia has a 90% chance of holding against
    Germany's next attack.
  hint:
    - Infantry gives the most defence for the money, but even nine of them cannot stop the whole German army.
    - The tanks in Karelia have two roads to Moscow. What stops a tank halfway?
  goal: {holds: {Russia: 0.9}}
  moral: Two infantry outside the walls kept six tanks out of the battle. Before you end a turn, ask what can reach your capital.
  solution:
    - note: Buy four infantry.
      buy: 4 infantry
    - note: >-
        One infantry leaves Moscow for Archangel, and the one in West Russia stays put. Now the tanks must stop
        on either road.
      rule: lhtr.move.blitz_blocked
      skip_to: noncombat_move
    - move: [1 infantry, Russia, Archangel]
    - note: The last reserve and the new units make seven defenders against the four Germans in the Caucasus.
      move: [1 infantry, Novosibirsk, Russia]
    - end_phase
    - place: [4 infantry, Russia]
    - end_turn
  wrong:
    - buy: 4 infantry
    - skip_to: noncombat_move
    - move: [1 infantry, West Russia, Russia]
    - move: [1 infantry, Novosibirsk, Russia]
