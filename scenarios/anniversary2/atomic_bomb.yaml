title: From laboratory to mushroom cloud
question: How long is the road to an atomic bomb, and what does one do?
variant: anniversary2
exact_dice: true
position: {power: Germany, phase: research}
steps:
  - note: Germany discovers Rockets. Every discovery also earns an **atomic marker**, which is one chance at the bomb.
    rule: anniversary2.atomic.marker
    focus: [Germany, Czechoslovakia Hungary, Russia]
    dice: 6  3
    research: [Infrastructure, 1]
    expect: {technologies: {Germany: [rockets]}, sql: {"select stage from atomic where power = 'Germany'": marker}}
  - dice: "1"
    play: {turns: 6, bots: null}
  - note: >-
      Next turn the marker is rolled, once, and needs a 1. Germany is lucky, and gets a **build site** in
      Czechoslovakia. Each power's site has a fixed place, which is our reconstruction.
    rule: anniversary2.atomic.roll
    expect: {round: 2, has: {Czechoslovakia Hungary: {Germany: 1 atomic build site}}}
  - note: A bomb costs 12 IPCs. Germany can build one a turn, and only at the site.
    rule: anniversary2.atomic.price
    skip_to: purchase
  - buy: 1 atomic bomb
  - end_turn
  - play: {turns: 5, bots: null}
    expect: {round: 3, has: {Czechoslovakia Hungary: {Germany: 1 atomic bomb}}}
  - skip_to: combat_move
  - note: >-
      It takes Rockets, Heavy Bombers or Super Submarines to deliver one. A rocket flies 3 spaces and cannot be stopped.
      Moscow is 4 away.
    atomic_strike: [Czechoslovakia Hungary, Russia]
    refused: anniversary2.atomic.deliver_rocket
  - note: The Caucasus is just within range.
    focus: [Czechoslovakia Hungary, Caucasus, Russia]
    atomic_strike: [Czechoslovakia Hungary, Caucasus]
  - note: >-
      The complex and the gun are gone without a roll. One die is rolled for each of the four infantry, and three hit
      on 5 or less. The Caucasus is worth 2 in place of 4 for good, and can never have a complex again.
    rule: anniversary2.atomic.value_halved
    dice: 2 5 6 3
    end_phase:
    expect:
      has: {Caucasus: {USSR: "1 infantry, 0 AA guns, 0 industrial complexes"}}
      production: {USSR: 28}
