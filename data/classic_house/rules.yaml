# The rule index, in our own words, with a file for each topic in rules/. `source` is the section of the house rules.
# A key that the code cites, such as build.capacity, stands for classic_house.build.capacity unless `keys` says otherwise.
rules:
  classic_house.ruling.bid:
    topic: Turns
    summary: 'Option: before round 1 a power spends its bid on units at its own prices, placed in its territories or in
      sea zones where it has units, and banks the rest. A bid buys no installations.'
    source: Common practice
