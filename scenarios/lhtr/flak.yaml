title: Through the flak
question: When does an antiaircraft gun fire?
variant: lhtr
focus: [Ukraine, Kazakh]
exact_dice: true
position:
  power: Germany
  phase: combat_move
  units:
    Ukraine: {Germany: 2 fighters}
    Caucasus: {USSR: "3 infantry, 2 AA guns"}
    Kazakh: {USSR: 1 infantry}
steps:
  - note: >-
      Two German fighters set out for a lone infantry in Kazakh, by way of the Caucasus. It has two antiaircraft
      guns, or **AA guns**. A gun fires at aircraft that attack its territory, or fly over it on the way to an
      attack.
    rule: lhtr.aa.overflight
    move: [2 fighters, Ukraine, Kazakh, Caucasus]
  - note: >-
      A gun rolls one die for each aircraft, and a 1 destroys it. Only one gun in a territory fires, so there
      are two dice, not four. One fighter goes down. The other wins its battle, but Germany has lost 10 IPCs to
      destroy 3.
    rule: lhtr.aa.one_gun
    dice: 1 4  2  6
    skip_to: noncombat_move
    expect: {units: {Kazakh: {Germany: 1 fighter}}}
  - note: >-
      It flies home over the same guns, and nothing happens. Guns never fire in the noncombat move, which is
      also the only time they can move themselves.
    rule: lhtr.aa.not_in_noncombat
    move: [1 fighter, Kazakh, Ukraine, Caucasus]
    expect: {units: {Ukraine: {Germany: 1 fighter}}}
