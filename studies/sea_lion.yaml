title: Sea Lion or Barbarossa
question: After Paris, should Germany go for London or for Moscow?
runs: 90
rounds: 7
tables: [battles]
start: {variant: europe1940}
lines:
  # Both lines make the same attacks in round 1, and so roll the same dice in them.
  Barbarossa:
    bots:
      Italy: {war_in: {Soviet Union: 2}}
      Germany:
        war_in: {Soviet Union: 2}
        opening:
          Germany:
            1: |
              attack France with 4 inf, 2 art, 3 tanks from Holland
              attack France with 3 inf, 1 art, 4 mech from Western Germany
              attack France with 3 tanks from Greater Southern Germany
              attack sz110 with 1 sub from sz103
              attack sz110 with 1 sub from sz108
              attack sz110 with 1 fighter from Holland
              attack sz110 with 2 fighters, 3 tactical bombers from Western Germany
              attack sz110 with 1 strategic bomber from Germany
              attack sz111 with 1 sub from sz118
              attack sz111 with 1 sub from sz124
              attack sz111 with 1 battleship from sz113
              attack sz111 with 1 fighter from Norway
              attack sz111 with 1 strategic bomber, 1 tactical bomber from Germany
              attack sz106 with 1 sub from sz117
              attack Yugoslavia with 6 inf, 2 art from Greater Southern Germany
              attack Yugoslavia with 1 inf, 1 tank, 1 fighter from Slovakia
              attack Yugoslavia with 1 tank from Romania
              attack Yugoslavia with 1 tactical bomber from Poland
  Sea Lion:
    bots:
      # Britain sees the fleet being built, and spends two turns' money on London.
      United Kingdom:
        opening:
          United Kingdom:
            1: |
              buy 6 inf, 1 fighter
              place 6 inf, 1 fighter in United Kingdom
            2: |
              buy 9 inf, ...
              place 9 inf in United Kingdom
      Italy: {war_in: {Soviet Union: 4}}
      Germany:
        war_in: {Soviet Union: 4}
        opening:
          Germany:
            1: |
              buy 1 carrier, 1 destroyer, 1 sub
              attack France with 4 inf, 2 art, 3 tanks from Holland
              attack France with 3 inf, 1 art, 4 mech from Western Germany
              attack France with 3 tanks from Greater Southern Germany
              attack sz110 with 1 sub from sz103
              attack sz110 with 1 sub from sz108
              attack sz110 with 1 fighter from Holland
              attack sz110 with 2 fighters, 3 tactical bombers from Western Germany
              attack sz110 with 1 strategic bomber from Germany
              attack sz111 with 1 sub from sz118
              attack sz111 with 1 sub from sz124
              attack sz111 with 1 battleship from sz113
              attack sz111 with 1 fighter from Norway
              attack sz111 with 1 strategic bomber, 1 tactical bomber from Germany
              attack sz106 with 1 sub from sz117
              attack Yugoslavia with 6 inf, 2 art from Greater Southern Germany
              attack Yugoslavia with 1 inf, 1 tank, 1 fighter from Slovakia
              attack Yugoslavia with 1 tank from Romania
              attack Yugoslavia with 1 tactical bomber from Poland
              move all from sz114 to sz112
              move all from sz110 to Western Germany
              move 1 fighter from Yugoslavia to Greater Southern Germany
              move 1 tactical bomber from Yugoslavia to Greater Southern Germany
              move 1 inf from Norway to Finland
              move 1 inf from Romania to Bulgaria
              move nothing else
              place 1 carrier, 1 destroyer, 1 sub in sz112
            2: |
              buy 9 transports, ...
              attack Holland with 3 tanks from France
              attack Normandy with 2 art, 4 mech, 3 tanks from France
              attack Normandy with 2 tactical bombers from Western Germany
              move all from France to Western Germany
              move 11 inf, 3 art from Germany to Western Germany
              move all from Greater Southern Germany to Western Germany
              move all from Yugoslavia to Romania
              move all from sz111 to sz112
              move all from sz110 to sz112
              move 2 tactical bombers from Normandy to Western Germany
              move nothing else
              place 9 transports in sz112
            3: storm United Kingdom at 50%
            4: storm United Kingdom at 50%
