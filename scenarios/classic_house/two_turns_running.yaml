title: Two turns running
question: How does a turn go, and how can Germany move twice before anyone replies?
variant: classic_house
focus: [Germany, Eastern Europe, Ukraine]
seed: 1  # draws Germany first in round 2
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
  - note: A territory raises half its value in infantry, rounded down. Ukraine is worth 3, so it raises one. The rest goes to Germany.
    rule: classic_house.build.infantry_limit
    place: [1 infantry, Ukraine]
    expect: {has: {Ukraine: {Germany: 5 infantry}}}
  - place: ["5 tanks, 3 infantry", Germany]
  - note: >-
      The round ends, and all five powers go back into the cup. One time in five, as here, the last to move comes
      out first. Germany moves again before anyone can reply.
    rule: classic_house.turn.refill
    dice: 5  4 6
    end_turn:
    expect: {round: 2, power: Germany, treasuries: {Germany: 32}, technologies: {Germany: [jets]}}
  - note: >-
      Every turn opens with a free research die, and a 5 or 6 is a breakthrough. Germany rolled a 5, and then 10 on
      two dice, which is Jets. It can order them at once.
    rule: [classic_house.tech.free_roll, classic_house.ruling.tech_timing]
    buy: 2 jets
    expect: {treasuries: {Germany: 12}}
