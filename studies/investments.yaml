title: Bombers, factories and rockets
question: Does an investment leave its side with more army and cash after five rounds?
runs: 72
rounds: 5
tables: [units, investments]
# Low luck takes some of the noise out of battles. Raids and rockets keep their dice.
start: {variant: lhtr, options: {low_luck: true}}
lines:
  Usual play:
  American bombers:
    bots:
      United States:
        opening:
          United States:
            always: |
              buy 1 bomber, ...
              raid Germany with 2 bombers from United Kingdom
              attack ...
              move 1 bomber from Eastern United States to United Kingdom
              place 1 bomber in Eastern United States
  South African factory:
    bots:
      United Kingdom:
        opening:
          United Kingdom:
            1: |
              buy 1 industrial complex, ...
              place 1 industrial complex in Union of South Africa
  Kwangtung factory:
    bots:
      Japan:
        opening:
          Japan:
            1: |
              buy 1 industrial complex, ...
              place 1 industrial complex in Kwangtung
  # A gift, so that the luck of research does not hide what the rockets are worth.
  German rockets:
    start: {position: {technologies: {Germany: [rockets]}}}
