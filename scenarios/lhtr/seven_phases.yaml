title: A turn without a shot fired
question: What does a power do in its turn, and in what order?
variant: lhtr
focus: [Belorussia, Archangel, Russia, Caucasus]
position:
  units: {West Russia: null}
steps:
  - note: >-
      The Soviet Union starts the game with 24 IPCs, the game's money. To keep dice out of this first turn, we
      have taken the German army out of West Russia.
    rule: lhtr.game.phases
    expect: {treasuries: {USSR: 24}, production: {USSR: 24, Germany: 40}}
  - note: Phase 1 is **research**, a gamble on better weapons. Most turns pass it by, and so do we.
    rule: lhtr.game.optional_phases
    skip_to: purchase
  - note: >-
      Phase 2 is the **purchase**. Three infantry at 3 IPCs and three tanks at 5 use up all 24. The new units
      wait off the board, so they cannot help this turn.
    rule: lhtr.purchase.held_off_board
    buy: 3 infantry, 3 tanks
    expect: {treasuries: {USSR: 0}, has: {Russia: {USSR: "3 infantry, 2 tanks"}}}
  - skip_to: combat_move
  - note: >-
      Phase 3 is the **combat move**, when you make all your attacks. Walking into enemy land counts as an
      attack even when nobody is there.
    rule: lhtr.move.empty_hostile
    move: ["3 infantry, 1 tank", Archangel, West Russia]
  - note: >-
      Phase 4 is **combat**. With no defenders there is nothing to roll for, and West Russia turns red. It is
      worth 2, so Soviet production rises from 24 to 26, and Germany's falls to 38.
    rule: lhtr.capture.production
    end_phase:
    expect: {owners: {West Russia: USSR}, production: {USSR: 26, Germany: 38}, phase: noncombat_move}
  - note: >-
      Phase 5 is the **noncombat move**, for units that have not yet moved or fought. They travel through
      friendly land, and West Russia now counts as friendly.
    rule: lhtr.noncombat.land
    move: ["3 infantry, 1 artillery", Russia, West Russia]
  - note: >-
      The tank has used only one of its two steps, but it attacked. A land unit that attacks is finished for the
      turn.
    move: [1 tank, West Russia, Karelia]
    refused: lhtr.noncombat.who
  - end_phase
  - note: >-
      Phase 6 is **mobilizing**. The units you bought appear at one of your factories, the black symbols on the
      map. The rules call a factory an **industrial complex**.
    rule: lhtr.mobilize.eligible_complex
    place: ["3 infantry, 3 tanks", Russia]
    expect: {has: {Russia: {USSR: "3 infantry, 5 tanks"}}}
  - note: >-
      Phase 7 is **income**. You collect your production, the total value of your territories. That makes 26
      IPCs to spend next turn, and now it is Germany's go.
    rule: lhtr.income.collect
    end_turn:
    expect: {treasuries: {USSR: 26}, power: Germany}
