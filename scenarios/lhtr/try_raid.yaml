title: A perfect night for bombing
question: Where do three bombers do the most damage?
variant: lhtr
focus: [United Kingdom, Germany, Southern Europe]
position:
  power: UK
  phase: combat_move
  units: {United Kingdom: {UK: "2 infantry, 3 bombers, 1 AA gun"}}
exercise:
  task: >-
    You are Britain. Tonight every die will be a 6, so the guns miss and the bombs strike home. Take 16 of
    Germany's 40 IPCs.
  dice: 6 6 6 6 6 6 6 6 6 6 6 6
  hint:
    - Pick the bombers, choose Raid, and click a factory.
    - No factory loses more in a turn than its territory is worth, and Germany has two factories.
  goal: {figures_at_most: {Germany: {treasury: 24}}}
  moral: Damage above the territory's value is wasted. With real dice, weigh that against the extra gun on the way to Rome.
  solution:
    - note: Two bombers raid Germany, which is worth 10. A third would add nothing.
      rule: lhtr.raid.cap
      raid: [2 bombers, United Kingdom, Germany]
    - note: The third raids Southern Europe, which is worth 6.
      raid: [1 bomber, United Kingdom, Southern Europe]
    - note: Germany pays 10 + 6.
      skip_to: noncombat_move
  wrong:
    - raid: [3 bombers, United Kingdom, Germany]
