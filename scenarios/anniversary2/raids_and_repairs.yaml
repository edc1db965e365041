title: Bombs on the factory
question: What does a bombing raid do, if it takes no money?
variant: anniversary2
exact_dice: true
position:
  power: Germany
  phase: combat_move
  add: {Bulgaria Romania: {Germany: 1 bomber}}
steps:
  - note: A German bomber raids the complex in the Caucasus.
    focus: [Caucasus, Bulgaria Romania, Russia]
    raid: [1 bomber, Bulgaria Romania, Caucasus]
  - note: >-
      The AA gun misses, and the bomber rolls a 5. The Soviet treasury is untouched. Instead 5 points of **damage** stay
      on the complex, which can take up to twice the territory's value.
    rule: anniversary2.base.ic_damage
    dice: 4  5
    end_phase:
    expect: {damage: {Caucasus: {industrial complex: 5}}, treasuries: {USSR: 30}}
  - play: {turns: 1, bots: null}
  - skip_to: purchase
  - note: >-
      Each point costs one unit of output, so the Caucasus, worth 4, can build nothing. Repairs cost 1 IPC a point. The
      Soviet Union pays for three, which leaves 2 damage and room for two units.
    rule: anniversary2.base.ic_repair
    repair: {space: Caucasus, amount: 3}
    expect: {damage: {Caucasus: {industrial complex: 2}}, treasuries: {USSR: 27}}
  - buy: 3 infantry
  - skip_to: mobilize
  - note: It has also bought three infantry, and they will not all fit.
    place: [3 infantry, Caucasus]
    refused: anniversary2.base.mobilize
  - note: Two do. The third can go to Moscow. A unit that finds no place at all waits for a later turn.
    rule: anniversary2.base.unplaced
    place: [2 infantry, Caucasus]
    expect: {has: {Caucasus: {USSR: 6 infantry}}}
