title: How far can an army move?
question: Where may infantry and tanks go, and what stops them?
variant: lhtr
focus: [Archangel, Caucasus, Novosibirsk]
position: {power: USSR, phase: noncombat_move}
steps:
  - note: >-
      You are the Soviet Union, in red. Germany, in grey, is at your door, and your reserves are far to the
      east. Bring them up.
    rule: lhtr.space.territory_status
  - note: >-
      A move is a step across a border. Infantry and artillery take one step a turn, so these two infantry get
      from Kazakh to the Caucasus.
    rule: lhtr.space.adjacency
    move: [2 infantry, Kazakh, Caucasus]
    expect: {has: {Caucasus: {USSR: 5 infantry}}}
  - note: >-
      From Novosibirsk the Caucasus is two steps away. That is too far for infantry, and the order is refused. A
      refused order costs nothing and changes nothing.
    move: [2 infantry, Novosibirsk, Caucasus]
    refused: lhtr.move.allowance
  - note: >-
      A tank takes two steps. This one drives from Archangel through Russia to the Caucasus. Any number of units
      may stand in one space.
    rule: lhtr.move.allowance
    move: [1 tank, Archangel, Caucasus, Russia]
    expect: {has: {Caucasus: {USSR: 2 tanks}}}
  - note: >-
      Persia is British, and Britain is on your side. An ally's territory is **friendly**: you may stand in it
      as if it were your own, though it stays the ally's.
    rule: lhtr.space.sharing
    focus: [Ukraine, Turkey, Persia]
    move: [1 infantry, Caucasus, Persia]
    expect: {owners: {Persia: UK}, units: {Persia: {UK: 1 infantry, USSR: 1 infantry}}}
  - note: >-
      Turkey is striped because it is **neutral**. Treat a neutral as a wall: nobody enters it, and nobody flies
      over it.
    focus: [Ukraine, Turkey, Persia]
    move: [1 artillery, Caucasus, Turkey]
    refused: lhtr.space.neutrals
  - note: >-
      Ukraine belongs to the enemy, so it is **hostile**. Entering it would be an attack, and attacks are made
      earlier in the turn. The next lesson shows when.
    focus: [Ukraine, Turkey, Persia]
    move: [1 artillery, Caucasus, Ukraine]
    refused: lhtr.noncombat.land
