title: Germany takes India and its victory city
question: What happens in a battle, step by step? This is the rulebook's third sample, die for die.
variant: lhtr
focus: [Persia, India]
rules: [lhtr.example.sample_c]
exact_dice: true
position:
  power: Germany
  phase: combat_move
  owners: {Persia: Germany}
  units: {Persia: {Germany: "1 infantry, 1 tank, 1 fighter"}, India: {UK: "1 infantry, 1 tank, 1 AA gun"}}
steps:
  - note: >-
      Germany has come as far as Persia, and attacks India with an infantry, a tank and a fighter. Britain has
      an infantry, a tank and an AA gun.
    rule: lhtr.move.attacks
    move: ["1 infantry, 1 tank, 1 fighter", Persia, India]
    expect: {production: {Germany: 41, UK: 29}}
  - note: >-
      The gun shoots before anyone else, in what is called **opening fire**. Its 1 removes the fighter at once,
      without a shot in return. Then the German infantry misses and the tank hits.
    rule: lhtr.combat.opening_casualties
    dice: 1  4  2
    end_phase:
    expect: {has: {India: {Germany: 0 fighters}}}
  - note: >-
      Britain cannot put the hit on the gun, which is never a casualty. It gives up the infantry. Both defenders
      fire, and both miss.
    rule: lhtr.unit.aa_indestructible
    dice: 5  4
    answer: 1 infantry
  - note: >-
      Germany presses on. A gun fires in the first round only, even if aircraft are left. This time each side
      scores one hit.
    rule: lhtr.combat.opening_once
    dice: 1  6  2
    answer: press on
  - note: >-
      Germany loses its infantry, and the tank takes India. With it come 3 IPCs of production, the victory city
      of Calcutta, and the gun, which is now German.
    rule: lhtr.capture.equipment
    answer: 1 infantry
    expect:
      owners: {India: Germany}
      units: {India: {Germany: "1 tank, 1 AA gun"}}
      production: {Germany: 44, UK: 26}
