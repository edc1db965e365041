title: Habits to unlearn
question: Which things that an LHTR player takes for granted are different here?
variant: anniversary2
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: 1 infantry}
    Poland: {Germany: 1 bomber}
    sz5: {Germany: "1 transport, 1 destroyer, 2 cruisers"}
    sz6: {UK: 1 destroyer}
    sz7: {Germany: 1 cruiser}
    sz8: {UK: "1 submarine, 1 transport"}
    Baltic States: {USSR: "1 infantry, 1 AA gun"}
steps:
  - note: The German fleet attacks a British destroyer, and brings its transport along to soak up a hit.
    focus: [sz5, sz6, Germany]
    move: ["1 transport, 1 destroyer, 2 cruisers", sz5, sz6]
  - dice: 5  1 6  2
    end_phase:
    expect: {question: {kind: casualties, power: Germany}}
  - note: Each side scores a hit. But a transport can be chosen only when there is nothing else left to lose.
    answer: 1 transport
    refused: anniversary2.base.transports
  - note: So the destroyer goes down.
    answer: 1 destroyer
    expect: {units: {sz6: {Germany: "1 transport, 2 cruisers"}}}
  - note: Enemy submarines and transports do not block a sea zone. A cruiser sails past both in the noncombat move.
    rule: anniversary2.base.submarines
    focus: [sz7, sz8, sz1]
    move: [1 cruiser, sz7, sz1, sz8]
    expect: {units: {sz1: {Germany: 1 cruiser}}}
  - play: {turns: 1, bots: null}
  - edit.turn: [Germany, combat_move, 2]
  - note: >-
      A turn later one infantry lands in the Baltic States, with two **cruisers** offshore. Cruisers bombard on 3, but
      only one ship may fire for each unit that lands.
    rule: anniversary2.base.bombardment
    focus: [Germany, Karelia, Baltic States]
    move: ["1 transport, 2 cruisers", sz6, sz5]
  - land: [1 infantry, Germany, Baltic States]
  - note: >-
      The one cruiser hits. Its victim **still fires back**, and kills the invader. Nobody is left, and the territory
      stays Soviet.
    rule: anniversary2.base.bombardment
    dice: 3  4  2
    skip_to: noncombat_move
    expect: {owners: {Baltic States: USSR}, has: {Baltic States: {USSR: 0 infantry, Germany: 0 infantry}}}
  - play: {turns: 1, bots: null}
  - edit.turn: [Germany, combat_move, 3]
  - note: Later still, a bomber flies to Karelia straight over the AA gun in the Baltic States.
    raid: [1 bomber, Poland, Karelia, Baltic States]
  - note: >-
      No shot is fired, for a gun defends only its own territory. The bomber rolls a 6, but Karelia is worth 2, so its
      complex takes at most 4.
    rule: anniversary2.base.aa_no_overflight
    dice: "6"
    end_phase:
    expect: {damage: {Karelia: {industrial complex: 4}}}
