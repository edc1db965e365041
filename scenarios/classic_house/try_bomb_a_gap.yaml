title: Open the road to Moscow
question: Can one bomber and one tank take a capital?
variant: classic_house
focus: [Eastern Europe, Karelia, Russia, Caucasus]
position:
  board: empty
  power: Germany
  phase: bombing
  units:
    Eastern Europe: {Germany: 1 bomber}
    Ukraine: {Germany: 1 tank}
    Karelia: {USSR: 5 infantry}
    Caucasus: {USSR: 1 infantry}
exercise:
  task: >-
    You are Germany, in the bombing phase. Moscow, in Russia, has no defenders, but Soviet infantry bars both roads
    to it. Take it this turn. The first die that you roll will be a 3.
  hint:
    - A bomber may attack units instead of an installation, and hits on 4 or less.
    - Bombing is over before the combat move begins, and a tank can blitz through an empty territory.
  dice: [3]
  goal: {owners: {Russia: Germany}}
  moral: One infantry is not a safe roadblock here. A bomber removes it two times in three, before the tanks move.
  solution:
    - note: The bomber attacks the lone infantry and hits. Units that are bombed do not fire back.
      rule: classic_house.bombing.tactical
      bomb: [1 bomber, Eastern Europe, Caucasus]
    - skip_to: combat_move
    - note: The Caucasus is now empty, so the tank blitzes through it. Installations alone do not defend Moscow.
      rule: classic_house.base.blitz
      move: [1 tank, Ukraine, Russia, Caucasus]
    - end_phase
  wrong:
    - - bomb: [1 bomber, Eastern Europe, Karelia]
      - skip_to: combat_move
      - move: [1 tank, Ukraine, Russia, Caucasus]
    - [skip_to: combat_move, move: [1 tank, Ukraine, Caucasus]]
