title: Misplayed rules of units and bases
question: What is wrong with each of these natural-looking orders?
variant: europe1940
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
  owners: {Denmark: UK, Sweden: Germany}
  units:
    Poland: {Germany: "2 tanks, 1 AAA"}
    Baltic States: {USSR: 1 AAA}
    Western Germany: {Germany: 2 infantry}
    Norway: {Germany: 1 infantry}
    Sweden: {Germany: 1 infantry}
    sz113: {Germany: 1 cruiser}
    sz125: {Germany: 1 transport}
    sz111: {UK: 1 submarine}
steps:
  - note: Can a tank blitz through a lone AAA? Any unit stops a blitz, and so does a factory or a base.
    focus: [Poland, Baltic States, Belarus]
    move: {units: 1 tank, source: Poland, target: Belarus, via: Baltic States}
    refused: europe1940.move.blitz_blocked
  - note: Can AAA join an attack, to soak up a hit? It moves only in the noncombat move.
    focus: [Poland, Eastern Poland]
    move: [1 AAA, Poland, Eastern Poland]
    refused: europe1940.move.aaa
  - move: [1 tank, Poland, Eastern Poland]
  - move: [1 infantry, Western Germany, Denmark]
  - skip_to: noncombat_move
  - note: >-
      A tank has taken Eastern Poland, using one of its two moves. Can it drive home with the other? Only aircraft
      move in both phases.
    focus: [Poland, Eastern Poland]
    move: [1 tank, Eastern Poland, Poland]
    refused: europe1940.noncombat.who
  - note: >-
      Germany has also retaken Denmark, which controls the way out of the Baltic. Can the cruiser leave? A strait
      or a canal serves the side that held it when the turn began.
    focus: [sz113, Denmark, sz112]
    move: [1 cruiser, sz113, sz112]
    refused: europe1940.canal.start_of_turn
  - edit.turn: [Germany, purchase, 2]
  - buy: 1 major complex
  - skip_to: mobilize
  - note: >-
      Later, Germany buys a major complex. Can it go in Sweden, a conquest worth 3? Only a minor one can. A major complex needs
      one of the power's original territories, worth 3 or more.
    focus: [Sweden, Norway]
    place: [1 major complex, Sweden]
    refused: europe1940.mobilize.major_site
  - place: [1 major complex, Romania]
  - edit.turn: [Germany, combat_move, 3]
  - land: {units: 1 infantry, source: Norway, target: Scotland, zone: sz111}
  - note: >-
      A transport may sail past a submarine, and this one is bound for Scotland. But can it land troops under the
      submarine's nose? Only with a warship of its own beside it, so Germany cannot end its combat move like this.
    focus: [Norway, sz111, Scotland]
    end_phase:
    refused: europe1940.amphib.sub_escort
