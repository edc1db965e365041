title: Two turns running
question: How does a turn go, and how can Germany move twice before anyone replies?
variant: classic_house
focus: [Germany, Eastern Europe, Ukraine]
options: {turn_order: chosen}
exact_dice: true
position: {power: Germany, phase: purchase}
steps:
  - edit.cup: []
  - note: >-
      Germany is the last power out of the cup this round, and has 32 IPCs. Tanks come from a tank factory, which
      builds half of its territory's value. Germany is worth 10, so six are too many.
    buy: 6 tanks
    refused: classic_house.ruling.over_capacity
  - note: >-
      Prices differ by power: a German tank costs 4 and an American one 6. Infantry needs no factory at all, and is
      raised in any of the power's starting territories.
    rule: classic_house.build.infantry_where
    buy: 5 tanks, 4 infantry
    expect: {treasuries: {Germany: 0}}
  - skip_to: mobilize
  - note: A territory raises half its value in infantry, rounded down. Ukraine is worth 3, so it raises one.
    rule: classic_house.build.infantry_limit
    place: [1 infantry, Ukraine]
    expect: {has: {Ukraine: {Germany: 5 infantry}}}
  - note: The rest goes to Germany, and the round ends. All five powers go back into the cup.
    rule: classic_house.turn.refill
    end_turn:
    expect: {treasuries: {Germany: 32}}
  - note: >-
      One time in five, Germany comes out first, and moves again before anyone can reply. Every turn opens with a
      free research die. This one is a 5, and a 5 or 6 is a breakthrough. Two more dice total 10, which is Jets.
    rule: classic_house.tech.free_roll
    dice: 5  4 6
    answer: Germany
    expect: {round: 2, power: Germany, technologies: {Germany: [jets]}}
  - note: A technology works at once, so Germany can order jets in the same turn.
    rule: classic_house.ruling.tech_timing
    buy: 2 jets
    expect: {treasuries: {Germany: 12}}
