title: Fortify the Caucasus
question: Can you play a whole turn, and get the right units to the right place?
variant: lhtr
focus: [Ukraine, Archangel, Novosibirsk, Caucasus]
exercise:
  task: >-
    Play the first Soviet turn without attacking. End it with 9 infantry and 4 tanks in the Caucasus, and at
    least 3 infantry in Russia.
  hint:
    - Count what can walk or drive there. Whatever is still missing must be bought first, and the Caucasus factory builds four units a turn.
    - Buy 4 infantry. Bring the infantry from Kazakh, and the tanks from Russia and Archangel.
  goal:
    at_least: {Caucasus: {USSR: "9 infantry, 4 tanks"}, Russia: {USSR: 3 infantry}}
  moral: You buy at the start of a turn and place at the end, so plan the whole turn before you pay.
  solution:
    - note: Skip research and buy four infantry. The other 12 IPCs are saved.
      skip_to: purchase
    - buy: 4 infantry
    - note: With no attacks, go on to the noncombat move. Kazakh sends two infantry.
      skip_to: noncombat_move
    - move: [2 infantry, Kazakh, Caucasus]
    - note: Three tanks are within two steps.
      move: [2 tanks, Russia, Caucasus]
    - move: [1 tank, Archangel, Caucasus]
    - note: The new infantry make it nine.
      end_phase:
    - place: [4 infantry, Caucasus]
    - end_turn
  wrong:
    - skip_to: noncombat_move
    - move: [2 infantry, Kazakh, Caucasus]
    - move: ["3 infantry, 2 tanks", Russia, Caucasus]
    - move: [1 tank, Archangel, Caucasus]
