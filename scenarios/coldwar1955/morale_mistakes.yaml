title: Slips on the home front
question: Which morale rules are the easiest to get wrong?
variant: coldwar1955
options: {event_cards: false}
exact_dice: true
position:
  round: 5
  power: Pact
  phase: purchase
  wars: [[Pact, NATO]]
  owners: {Hong Kong: Pact}
  units: {Hong Kong: {Pact: 2 infantry}}
steps:
  - edit.morale: [Pact, 3]
  - edit.morale: [NATO, 1]
  - note: >-
      A long war has left the Pact at morale 3 and NATO at 1. The Pact offers 30 IPCs for management, but only 0, 10,
      20, 40, 60 and 80 will do.
    focus: [Moscow, East Germany, Crimea]
    manage: 30
    refused: coldwar1955.ruling.management_amounts
  - note: >-
      It pays nothing, and falls to 2. No state rolls to leave. The danger line is 1 for the Pact, and 2 is NATO's.
    rule: coldwar1955.secession.trigger
    end_turn:
    expect: {production: {Pact: 101}, sql: {"select morale from powers where power = 'Warsaw Pact'": 2}}
  - skip_to: purchase
  - note: NATO would gladly pay to cheer its people up. Only the Pact can buy morale.
    focus: [United Kingdom, West Germany, Italy]
    manage: 80
    refused: coldwar1955.purchase.management
  - note: >-
      NATO ends its survey at 2, and still offers no ceasefire. It fights on for as long as an enemy holds one of its
      cities, and the Pact is in Hong Kong.
    rule: coldwar1955.ceasefire.trigger
    focus: [Hong Kong, Kwangtung, Fukien]
    end_turn:
    expect: {enemies: {NATO: [Pact]}, sql: {"select morale from powers where power = 'NATO'": 2}}
