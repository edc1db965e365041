title: Where new units appear
question: How many units can a factory build, and where do ships and new factories go?
variant: lhtr
focus: [United Kingdom, sz8]
position:
  power: UK
  phase: purchase
  treasuries: {UK: 50}
steps:
  - note: >-
      Britain has saved up 50 IPCs. It buys a factory for 15, a destroyer for 12 and seven infantry for 21. The
      2 IPCs left over are kept for next turn.
    rule: lhtr.purchase.pay
    buy: 1 industrial complex, 1 destroyer, 7 infantry
    expect: {treasuries: {UK: 2}}
  - skip_to: mobilize
  - note: >-
      A new factory can go in any territory worth at least 1 that has none, and that you have held since the
      turn began. India is close to the fighting in Asia.
    rule: lhtr.mobilize.new_complex
    place: [1 industrial complex, India]
  - note: It builds nothing until next turn. The same goes for a factory that you have just captured.
    focus: [India]
    place: [3 infantry, India]
    refused: lhtr.mobilize.eligible_complex
  - note: Nor can Britain borrow the Soviet factory in the Caucasus. Allies share neither factories nor money.
    focus: [Caucasus]
    place: [3 infantry, Caucasus]
    refused: lhtr.mobilize.no_allied_complex
  - note: >-
      Ships appear in any sea zone that touches the factory's territory. Even a hostile zone will do, and there
      is no battle this turn.
    rule: lhtr.mobilize.sea
    place: [1 destroyer, sz8]
    expect: {units: {sz8: {UK: 1 destroyer, Germany: 1 submarine}}}
  - note: >-
      A factory builds as many units a turn as its territory is worth, ships included. The United Kingdom is
      worth 8, so the destroyer and seven infantry just fit. An eighth infantry would have been lost, with no
      refund.
    rule: lhtr.mobilize.limit
    place: [7 infantry, United Kingdom]
    expect: {has: {United Kingdom: {UK: 9 infantry}}}
  - note: >-
      Income is added to what was saved: 2 + 30 = 32 IPCs. Next turn India, worth 3, can build three units.
    rule: lhtr.income.collect
    end_turn:
    expect: {treasuries: {UK: 32}}
