title: Buying a country
question: How does the Pact gain Iran without firing a shot?
variant: coldwar1955
options: {event_cards: false}
exact_dice: true
position: {round: 4, power: Pact, phase: purchase}
steps:
  - edit.clock: [NATO, 3]
  - note: NATO has had three quiet rounds, and wins at five. The Pact needs to gain some land, and would rather not fight.
    rule: coldwar1955.victory.nato_clock
    focus: [Iran, Turkey, Iraq, Afghanistan]
    expect: {sql: {"select rounds from clocks where power = 'NATO'": 3}}
  - note: >-
      In its purchase phase a major may bid for a minor's territory. This is **political conquest**. It needs a land
      border, which the Pact does not have with Iraq.
    court: [Iraq, 5]
    refused: coldwar1955.conquest.target
  - note: >-
      Iran is next door. One payment costs its value, 2, plus 1 for each of the 4 Iranian units. The Pact makes five
      payments, for 30 IPCs. Each buys one face of a die.
    rule: coldwar1955.conquest.price
    court: [Iran, 5]
    expect: {treasuries: {Pact: 69}}
  - note: NATO holds Turkey, which borders Iran too. So it is asked whether to **interfere**.
    rule: coldwar1955.conquest.interfere
    end_phase:
    expect: {question: {kind: interfere, power: NATO, space: Iran}}
  - note: NATO pays 12 IPCs to cancel two of the payments. The Pact now needs a 3 or less.
    rule: coldwar1955.conquest.interfere
    answer: [{payments: 2}]
    expect: {treasuries: {NATO: 112}}
  - note: >-
      The die is rolled once new units are placed. It is a 3: Iran and its army join the Pact, and NATO's count starts
      again. On a 4 the 30 IPCs would simply be gone.
    rule: coldwar1955.conquest.success
    dice: "3"
    end_turn:
    expect:
      owners: {Iran: Pact}
      units: {Iran: {Pact: 4 infantry}}
      production: {Pact: 101}
  - note: >-
      NATO's turn ends with its clock at 0. There is a catch for the Pact: Iran now counts as one of its original
      territories, and losing it would restart the Pact's own clock.
    rule: coldwar1955.conquest.counts_as_original
    end_turn:
    expect:
      sql:
        "select rounds from clocks where power = 'NATO'": 0
        "select original_owner from spaces where space = 'Iran'": Warsaw Pact
