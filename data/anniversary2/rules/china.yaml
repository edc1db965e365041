rules:
  anniversary2.base.china_turn:
    topic: China
    summary: The US player runs China in the US turn. One of the two makes its combat move and fights its battles
      before the other, in the order that player picks. They share the noncombat move and mobilize phases.
    source: Forums
  anniversary2.base.china_no_economy:
    topic: China
    summary: China has no money, capital, research or complexes; a complex on land that it gains is removed. Its territories
      pay only an Axis holder.
    source: TripleA; fan wiki; forums; the removal is unconfirmed
  anniversary2.base.china_infantry:
    topic: China
    summary: China gets one free infantry for every two territories that it holds in the US purchase phase.
    source: TripleA; forums
  anniversary2.base.china_placement:
    topic: China
    summary: They go into territories that China holds, new ones included, with fewer than three Chinese units before
      placing began. Any number may go into one.
    source: TripleA; fan wiki; the last point is unconfirmed
  anniversary2.base.china_bounds:
    topic: China
    summary: Chinese units, the fighter too, stay in the seven starting territories, Manchuria, Kiangsu, Kwangtung
      and the territories of its expansion. They never go to sea.
    source: TripleA; forums
  anniversary2.base.china_liberation:
    topic: China
    summary: Manchuria and Kiangsu go to China whichever Ally takes them. Kwangtung goes to the UK even when China
      takes it.
    source: TripleA; forums
  anniversary2.china.fighter_replace:
    topic: China
    summary: Once in a game, while China has no fighter, the US may buy it one.
    source: Chinese Air Corp.
  anniversary2.china.fighter_road:
    topic: China
    summary: That fighter needs Burma and Yunnan in Allied hands.
    source: Chinese Air Corp.
  anniversary2.china.fighter_place:
    topic: China
    summary: The new fighter goes into any Chinese territory, with no complex.
    source: Chinese Air Corp.
  anniversary2.china.us_artillery:
    topic: China
    summary: While the Allies hold Burma and Yunnan, the US may buy China one artillery each turn.
    source: Chinese Munitions
  anniversary2.china.uk_artillery:
    topic: China
    summary: While the Allies hold Burma, Yunnan and India, the UK may buy China one artillery each turn too, placed
      in the UK's mobilize phase.
    source: Chinese Munitions
  anniversary2.china.expansion:
    topic: China
    summary: Chinese units may also enter Korea and French Indo-China Thailand, and China holds them if it takes them.
      The choice of these two is our reconstruction.
    source: Chinese Expansion
  anniversary2.china.expansion_infantry:
    topic: China
    summary: While China holds them, they count toward its new infantry.
    source: Chinese Expansion
  anniversary2.ruling.china_purchases:
    topic: China
    summary: The buyer pays 10 for the fighter and 4 for an artillery, and the road must be open only at that moment.
      The units are Chinese, go into any territory China holds however full, and take no place at a complex.
    source: Our reading
  anniversary2.ruling.china_roundel:
    topic: China
    summary: China gains a territory of its expansion only by taking it itself; another Ally that takes one keeps
      it. Chinese units may enter it whoever holds it.
    source: Our reading
