title: A coup in Spain
question: How does Germany win a neutral that it may not invade?
variant: anniversary2
exact_dice: true
position:
  power: Germany
  phase: combat_move
  technologies: {Germany: [advanced artillery]}
  add: {France: {Germany: "2 commandos, 1 fighter, 1 general"}}
steps:
  - note: >-
      In our reconstruction Spain is **divided**: one faction leans to Germany, and the other to the Soviet Union. An
      ordinary army may not enter.
    focus: [Spain, France, Gibraltar]
    move: [1 tank, France, Spain]
    refused: anniversary2.coup.party
  - note: >-
      **Commandos** may. They are special infantry that come with the technology Advanced Artillery. Two of them start
      a **coup**, and two raiders may bring one fighter.
    rule: anniversary2.coup.target
    move: ["2 commandos, 1 fighter", France, Spain]
    expect: {battles: [Spain (coup)]}
  - note: >-
      A die gives Spain's AA gun to the defenders, and it misses. The raiders and the friendly faction then fire
      together, and score two hits.
    rule: anniversary2.coup.aa_roll
    dice: 5  3 4  2 6 1 4 3 5
    end_phase:
    expect: {question: {kind: casualties, power: Soviet Union, max: 2}}
  - note: The Soviet player chooses for the other faction, and gives up its two infantry. It scores one hit in return.
    rule: anniversary2.coup.defender
    dice: 2 5 6
    answer: 2 infantry
    expect: {question: {kind: casualties, power: Germany, max: 1}}
  - note: >-
      The raiders must leave after one round, and the factions fight it out. Germany's wins. Had it lost, Spain and its
      army would have gone straight to the Soviet Union.
    rule: anniversary2.coup.one_round
    dice: 4 2 5
    answer: 1 infantry
    expect: {owners: {Spain: Pro-German neutrals}, production: {Germany: 31}, has: {France: {Germany: 2 commandos}}}
  - note: >-
      Spain is now a **friendly** neutral, which pays nobody. A German general walks in and makes it German, with its
      2 IPCs, its army and its destroyer.
    rule: anniversary2.neutral.incorporate
    move: [1 general, France, Spain]
  - answer: Sea Zone 13
    expect: {owners: {Spain: Germany}, production: {Germany: 33}, has: {sz13: {Germany: 1 destroyer}}}
