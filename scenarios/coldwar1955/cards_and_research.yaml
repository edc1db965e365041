title: A card, then the laboratories
question: What happens in a turn before anything is bought?
variant: coldwar1955
steps:
  - edit.hand: [Pact, [Tsar Bomba, Sputnik, Moon landing]]
  - note: >-
      A turn opens with **event cards**. The mover draws until it holds three. The deck is our reconstruction, and
      the Pact has drawn Tsar Bomba, Sputnik and Moon landing.
    rule: coldwar1955.event.draw
    focus: [Moscow, Leningrad, Volgograd]
    expect: {question: {kind: play_card, options: [no card, Tsar Bomba, Sputnik]}}
  - note: Some cards have a requirement. Nobody can play Moon landing until NATO has long range missiles.
    play_card: Moon landing
    refused: coldwar1955.event.requirements
  - note: The Pact may play one card. Tsar Bomba adds a third thermonuclear weapon to its stockpile.
    rule: coldwar1955.event.play_and_pass
    play_card: Tsar Bomba
    expect:
      sql: {"select count from stockpiles where power = 'Warsaw Pact' and weapon = 'thermonuclear'": 3}
  - note: >-
      The other two are **given away**, one to each opponent. NATO gets Sputnik, a card that helps only the Pact, and
      China gets Moon landing. Had the Pact played nothing, it could have kept one.
    rule: coldwar1955.event.play_and_pass
    answer: Sputnik
    expect:
      phase: research
      sql: {"select power, card from cards where place = 'hand' order by 1": [[China, Moon landing], [NATO, Sputnik]]}
  - note: >-
      Research needs no dice. The chart, also our reconstruction, has lines of boxes. Each **research centre** fills
      one box for 5 IPCs, or two for 15. The second box of this line is SRBM, a short range missile.
    rule: coldwar1955.research.per_centre
    develop: [Ballistic missiles, 2]
    expect: {treasuries: {Pact: 84}, technologies: {Pact: [SRBM]}}
  - note: The Pact has three centres, but each must work on a different line.
    develop: Ballistic missiles
    refused: coldwar1955.research.one_centre_per_line
  - note: So the second centre starts on Tank guns, where the first two boxes are blank.
    rule: coldwar1955.research.in_order
    develop: [Tank guns, 2]
    expect: {treasuries: {Pact: 69}, technologies: {Pact: [SRBM]}}
  - play: {turns: 3, bots: null}
    expect: {round: 2, power: Pact}
  - note: >-
      A round later the Pact does no research, and those 15 IPCs are wasted. A line that gets no work **falls back** to
      its last technology, or to a safe box called a checkpoint. SRBM stays, and Tank guns is empty again.
    rule: coldwar1955.research.lapse
    skip_to: purchase
    expect:
      technologies: {Pact: [SRBM]}
      sql: {"select count(*) from research where filled and line = 'Tank guns'": 0}
