title: All land units retreat together to one territory that some of them came from
variant: lhtr
rules: [lhtr.retreat.land, lhtr.retreat.all_together, lhtr.retreat.when, lhtr.retreat.air]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Eastern Europe: {Germany: 1 infantry}
    Belorussia: {Germany: 1 infantry}
    Germany: {Germany: 1 tank}
    Norway: {Germany: 1 fighter}
    Karelia: {USSR: 1 infantry}
steps:
  - move: [1 infantry, Belorussia, Karelia]
  - move: [1 tank, Germany, Karelia]
  - move: [1 fighter, Norway, Karelia]
  - dice: 6  6  6  6
    end_phase:
    expect:
      question: {kind: retreat, options: [press on, retreat to Belorussia, retreat to Eastern Europe]}
  - answer: retreat to Norway
    refused: lhtr.retreat.when
  - answer: withdraw aircraft
    refused: lhtr.retreat.when
  - answer: retreat to Belorussia
    expect:
      phase: noncombat_move
      units: {Belorussia: {Germany: "1 infantry, 1 tank"}, Karelia: {USSR: 1 infantry, Germany: 1 fighter}}
  - move: [1 tank, Belorussia, Eastern Europe]
    refused: lhtr.noncombat.who
  - move: [1 fighter, Karelia, Algeria]
    refused: lhtr.air.shared_range
  - move: [1 fighter, Karelia, Southern Europe]
    expect: {units: {Southern Europe: {Germany: 1 fighter}}}
---
title: A blitzed territory is a way back, even when the tank that crossed it is gone
variant: lhtr
rules: [lhtr.ruling.retreat_to_blitzed]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Eastern Europe: {Germany: 1 tank}
    West Russia: {Germany: 1 infantry}
    Archangel: {USSR: 1 infantry}
steps:
  - move: [1 tank, Eastern Europe, Archangel, Karelia]
  - move: [1 infantry, West Russia, Archangel]
  - dice: 6  6  2
    end_phase:
  - answer: 1 tank
    expect:
      question: {kind: retreat, options: [press on, retreat to Karelia S.S.R., retreat to West Russia]}
  - answer: retreat to Karelia
    expect: {units: {Karelia: {Germany: 1 infantry}}}
---
title: Ships retreat together to a zone that one of them entered from
variant: lhtr
rules: [lhtr.retreat.sea, lhtr.retreat.all_together]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz1: {UK: 1 destroyer}, sz6: {UK: 1 destroyer}, sz7: {UK: 1 destroyer, Germany: 1 transport}}
steps:
  - move: [1 destroyer, sz1, sz7, sz8]
  - move: [1 destroyer, sz6, sz7]
  - dice: 6 6 6  6
    end_phase:
    expect: {question: {kind: retreat, options: [press on, retreat to Sea Zone 6, retreat to Sea Zone 8]}}
  - answer: retreat to sz8
    expect: {units: {sz8: {UK: 3 destroyers}, sz7: {Germany: 1 transport}}}
---
title: A zone that was hostile when the turn began is no way back, even once it is cleared
variant: lhtr
rules: [lhtr.retreat.sea, lhtr.ruling.no_retreat_route]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz6: {Germany: "1 submarine, 1 destroyer"}
    sz7: {UK: 1 transport}
    sz12: {UK: 1 carrier}
    Algeria: {Germany: 1 fighter}
steps:
  - move: [1 destroyer, sz6, sz7]
  - move: [1 submarine, sz6, sz12, sz7]
  - move: [1 fighter, Algeria, sz12]
  - end_phase
  - dice: 3  6  6  6  6
    answer: sz7
    expect: {question: submerge}
  - dice: 6  6  6
    answer: nothing
    expect: {question: submerge}
  - answer: 1 submarine
    expect: {question: {kind: retreat, options: [press on, withdraw aircraft]}}
---
title: Ships that never moved may retreat to any zone next door that has been friendly all turn
variant: lhtr
rules: [lhtr.retreat.sea_unmoved]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz7: {UK: 1 destroyer, Germany: 1 transport}
    sz6: {Germany: 1 transport}
    sz12: {Germany: 1 transport}
    sz13: {UK: 1 destroyer}
steps:
  - move: [1 destroyer, sz13, sz12]
  - end_phase
  - dice: 3  6  6  6
    answer: sz12
    expect: {question: {kind: retreat, options: [press on, retreat to Sea Zone 8]}}
  - answer: retreat to sz8
    expect: {units: {sz8: {UK: 1 destroyer}}}
---
title: Ships do not retreat through a shut canal
variant: lhtr
rules: [lhtr.ruling.retreat_canal, lhtr.retreat.sea_unmoved]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {sz15: {Germany: 1 destroyer, UK: 1 transport}}
steps:
  - dice: 6  6
    end_phase:
    expect: {question: {kind: retreat, options: [press on, retreat to Sea Zone 14, retreat to Sea Zone 16]}}
---
title: Ships may retreat through an open canal
variant: lhtr
rules: [lhtr.ruling.retreat_canal]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz15: {UK: 1 destroyer, Germany: 1 transport}}
steps:
  - dice: 6  6
    end_phase:
    expect:
      question:
        kind: retreat
        options: [press on, retreat to Sea Zone 14, retreat to Sea Zone 16, retreat to Sea Zone 34]
---
title: A fighter with no range left is lost when its carrier retreats
variant: lhtr
rules: [lhtr.retreat.air_stranded, lhtr.retreat.air, lhtr.noncombat.crash]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  units: {Japan: {Japan: 1 fighter}, sz52: {Japan: 1 carrier}, sz55: {US: 1 transport}}
steps:
  - move: [1 fighter, Japan, sz55]
  - move: [1 carrier, sz52, sz55]
  - dice: 6  6  6
    end_phase:
  - answer: retreat to sz52
    expect: {units: {sz55: {Japan: 1 fighter, US: 1 transport}}}
  - end_phase:
    expect: {units: {sz55: {US: 1 transport}, sz52: {Japan: 1 carrier}}}
---
title: Troops cannot retreat to where only aircraft came from
variant: lhtr
rules: [lhtr.retreat.land]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Eastern Europe: {Germany: 1 infantry}
    Norway: {Germany: 1 fighter}
    sz5: {Germany: "1 carrier, 1 fighter"}
    Karelia: {USSR: 1 infantry}
steps:
  - move: [1 infantry, Eastern Europe, Karelia]
  - move: [1 fighter, Norway, Karelia]
  - move: [1 fighter, sz5, Karelia]
  - dice: 6  6 6  6
    end_phase:
    expect: {question: {kind: retreat, options: [press on, retreat to Eastern Europe]}}
