title: Misplayed rules of war and peace
question: What is wrong with each of these natural-looking orders?
variant: europe1940
exact_dice: true
position: {power: Germany, phase: combat_move, units: {Normandy/Bordeaux: null}}
steps:
  - note: Can a fighter take a short cut over Switzerland? No aircraft may cross a neutral, whichever way it leans.
    focus: [Western Germany, Switzerland, France]
    move: {units: 1 fighter, source: Western Germany, target: France, via: Switzerland}
    refused: europe1940.neutral.unfriendly_no_overflight
  - note: Can Germany claim Finland in the combat move? A friendly neutral is entered only in the noncombat move.
    focus: [Norway, Finland]
    move: [1 infantry, Norway, Finland]
    refused: europe1940.neutral.friendly_no_attack
  - move: [1 infantry, Holland/Belgium, Normandy/Bordeaux]
  - note: An infantry has marched into Normandy. Can Germany still declare war? Not once any unit has moved.
    focus: [Normandy/Bordeaux, Poland, Eastern Poland]
    declare_war: Soviet Union
    refused: europe1940.politics.declare_timing
  - skip_to: noncombat_move
  - note: In the noncombat move, can the tank drive through Bulgaria to Albania? It must stop in the neutral.
    focus: [Romania, Bulgaria, Albania]
    move: {units: 1 tank, source: Romania, target: Albania, via: Bulgaria}
    refused: europe1940.neutral.friendly_stop
  - move: [1 tank, Romania, Bulgaria]
  - note: The tank has claimed Bulgaria. Can the four new infantry march at once? They wait until next turn.
    focus: [Romania, Bulgaria, Albania]
    move: [4 infantry, Bulgaria, Romania]
    refused: europe1940.neutral.friendly_army
  - note: Can a fighter land there? Only on ground that was friendly when the turn began, and Bulgaria was neutral.
    focus: [Slovakia/Hungary, Bulgaria]
    move: [1 fighter, Slovakia/Hungary, Bulgaria]
    refused: europe1940.ruling.claimed_neutral_no_transit
  - edit.turn: [UK, noncombat_move]
  - note: On Britain's turn, can a bomber fly in to help the Soviet Union? A neutral power admits nobody.
    focus: [United Kingdom, Novgorod]
    move: [1 bomber, United Kingdom, Novgorod]
    refused: europe1940.peace.neutral_keeps_out
