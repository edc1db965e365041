title: Misplayed house rules
question: What is wrong with each of these natural-looking orders?
variant: classic_house
exact_dice: true
position:
  power: Germany
  phase: combat_move
  owners: {Caucasus: Germany}
  units: {Caucasus: {Germany: 1 infantry}}
steps:
  - note: Can the bomber help to attack Karelia? Bombers attack only in the bombing phase.
    focus: [Germany, Karelia]
    move: [1 bomber, Germany, Karelia]
    refused: classic_house.bombing.own_phase
  - note: >-
      A fighter has four moves. Can it fly three from Germany to Russia, and land with the last? Never more than half on the way out,
      nor on the way home.
    focus: [Southern Europe, Karelia, Russia]
    move: {units: 1 fighter, source: Germany, target: Russia}
    refused: classic_house.air.combat_range
  - edit.turn: [Germany, purchase]
  - buy: 1 infantry
  - skip_to: mobilize
  - note: Germany has conquered the Caucasus. Can it raise infantry there? Conquered land raises none.
    focus: [Caucasus, Ukraine]
    place: [1 infantry, Caucasus]
    refused: classic_house.build.infantry_where
  - place: [1 infantry, Germany]
  - edit.turn: [UK, noncombat_move]
  - note: Can British fighters help to defend Karelia? The Soviet Union lets no ally stand on its soil.
    focus: [United Kingdom, Karelia]
    move: [2 fighters, United Kingdom, Karelia]
    refused: classic_house.sovereignty.soviet_soil
  - edit.add: [1 infantry, United Kingdom, US]
  - edit.turn: [US, noncombat_move]
  - note: >-
      Can an American infantry board a British transport? Only after a **command transfer**, which we take to mean
      handing it over to Britain for good.
    focus: [United Kingdom, North Sea Zone]
    move: [1 infantry, United Kingdom, North Sea Zone]
    refused: classic_house.sovereignty.no_foreign_boarding
