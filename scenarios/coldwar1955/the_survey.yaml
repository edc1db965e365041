title: The morale survey
question: What moves morale, and what is a point of it worth?
variant: coldwar1955
options: {event_cards: false}
exact_dice: true
position:
  power: Pact
  phase: purchase
  units: {Hong Kong: null}
steps:
  - note: >-
      The Pact starts at morale 4. Along with its purchase it pays for **territory management**, the upkeep of its
      peoples. It pays 20 IPCs, the sum that neither raises nor lowers morale.
    rule: coldwar1955.morale.pact_management
    focus: [Moscow, East Germany, Crimea]
    manage: 20
    expect: {treasuries: {Pact: 79}}
  - note: >-
      Near the end of the turn comes the **survey**. Every survey gives 1, and peace gives another: 4 becomes 6. Each
      point above 5 adds 5 IPCs to income, so the Pact collects 99 + 5.
    rule: coldwar1955.income.morale
    end_turn:
    expect: {treasuries: {Pact: 183}, sql: {"select morale from powers where power = 'Warsaw Pact'": 6}}
  - note: NATO pays no upkeep. It gets the same two points, goes from 6 to 8, and collects 124 + 15.
    rule: coldwar1955.morale.peace
    focus: [United Kingdom, West Germany, Italy]
    end_turn:
    expect: {treasuries: {NATO: 263}, sql: {"select morale from powers where power = 'NATO'": 8}}
  - note: China has no morale, so a war costs it nothing at home. It declares war on NATO.
    rule: coldwar1955.setup.morale
    focus: [Hong Kong, Kwangtung, Fukien]
    skip_to: combat_move
  - declare_war: NATO
  - move: [3 infantry, Kwangtung, Hong Kong]
  - note: >-
      Hong Kong, left empty for this lesson, falls. It is a victory city, so China takes its value, 2 IPCs, from NATO's
      treasury. NATO's morale is still 8: it changes only at NATO's own survey.
    rule: coldwar1955.morale.survey
    end_turn:
    expect:
      owners: {Hong Kong: China}
      treasuries: {NATO: 261}
      sql: {"select morale from powers where power = 'NATO'": 8}
  - note: >-
      This time the Pact pays nothing, which costs 2. China's war is not its war, so it still gets the point for peace,
      and stays at 6.
    rule: coldwar1955.morale.pact_management
    focus: [Moscow, East Germany, Crimea]
    end_turn:
    expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 6}}
  - note: >-
      NATO's survey gives 1, nothing for peace, and takes 1 for the lost city. It stays at 8, where peace would have
      brought it to 10.
    rule: coldwar1955.morale.city_lost
    focus: [Hong Kong, Kwangtung, Fukien]
    end_turn:
    expect: {treasuries: {NATO: 398}, sql: {"select morale from powers where power = 'NATO'": 8}}
