title: A bombing raid
question: How does a bomber attack the enemy's money?
variant: lhtr
focus: [Germany, Caucasus]
exact_dice: true
position:
  power: Germany
  phase: combat_move
  units: {Germany: {Germany: "3 infantry, 3 bombers, 1 AA gun"}}
steps:
  - note: >-
      Instead of joining a battle, bombers may **raid** an enemy factory. Germany sends three against the
      Caucasus. The troops there cannot fire at them, and neither could fighters.
    rule: lhtr.raid.declare
    raid: [3 bombers, Germany, Caucasus]
    expect: {treasuries: {USSR: 24}}
  - note: >-
      The AA gun rolls a die for each bomber, and destroys one. The other two roll a die each for damage: 5 and
      4. But a raid takes no more in a turn than the territory is worth, so the Soviet Union pays the bank 4
      IPCs, not 9.
    rule: lhtr.raid.cap
    dice: 3 1 6  5 4
    end_phase:
    expect: {treasuries: {USSR: 20}, has: {Caucasus: {Germany: 2 bombers}}}
  - note: >-
      The bombers land as usual, and the factory is unharmed. Germany has lost 15 IPCs to take 4. Pick a richer
      target, or send fewer bombers.
    rule: lhtr.raid.damage
    move: [2 bombers, Caucasus, Balkans]
    expect: {has: {Caucasus: {USSR: 1 industrial complex}}}
