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
      United States: {purchases: {United States: {always: "1 bomber, ..."}}}
  Indian factory:
    bots:
      United Kingdom:
        opening:
          United Kingdom:
            1: |
              buy 1 industrial complex, ...
              place 1 industrial complex in India
  Manchurian factory:
    bots:
      Japan:
        opening:
          Japan:
            1: |
              buy 1 industrial complex, ...
              place 1 industrial complex in Manchuria
  # A gift, so that the luck of research does not hide what the rockets are worth.
  German rockets:
    start: {position: {technologies: {Germany: [rockets]}}}
