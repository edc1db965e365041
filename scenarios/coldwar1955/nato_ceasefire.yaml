title: NATO is forced into a ceasefire
question: What does a war of choice, fought with nuclear weapons, cost NATO at home?
variant: coldwar1955
options: {event_cards: false}
focus: [Hong Kong, South Vietnam, Taiwan, Hunan]
position:
  power: NATO
  phase: combat_move
  add:
    Hong Kong: {NATO: 1 rocket artillery}
    Taiwan: {NATO: "2 infantry, 1 fighter"}
    Portugal: {NATO: 1 infantry}
    NP-19: {NATO: 1 destroyer}
steps:
  - note: >-
      NATO declares war on China and on North Korea, unprovoked. Each declaration costs 1 morale, and it may not
      attack either until its next turn.
    rule: coldwar1955.morale.nato_unprovoked
    declare_war: [China, North Korea]
  - note: With the 1 that every survey gives, its morale goes from 6 to 5.
    rule: coldwar1955.morale.base_gain
    end_turn:
    expect: {sql: {"select morale from powers where power = 'NATO'": 5}}
  - play: {turns: 2, bots: null}
  - skip_to: combat_move
  - note: In its next turn it widens the war to Iraq, Mongolia and North Vietnam. That is 3 more.
    rule: coldwar1955.morale.nato_unprovoked
    declare_war: [Iraq, Mongolia, North Vietnam]
  - note: In an unprovoked war each nuclear attack costs 1 as well. A rocket in Hong Kong fires on Kwangtung.
    rule: coldwar1955.morale.nato_nuclear
    nuke: [1 rocket artillery, Hong Kong, Kwangtung]
  - dice: 112233444 555666
    skip_to: noncombat_move
  - note: >-
      The survey gives 5 + 1 - 3 - 1. At 2 or less, with none of its cities in enemy hands, NATO must offer a
      **ceasefire**. China answers, and the minors go along with it.
    rule: coldwar1955.ceasefire.trigger
    skip_to: morale
    expect:
      question: {kind: ceasefire, power: China}
      sql: {"select morale from powers where power = 'NATO'": 2}
  - note: >-
      China accepts. NATO's wars end and its morale is 5 again, but it loses all that it has outside its own land and
      coasts: on Taiwan, in South Vietnam and in NP-19. A refusal would have left it at 2, and 15 IPCs poorer.
    rule: coldwar1955.ceasefire.units_abroad
    answer: accept
    expect:
      enemies: {NATO: []}
      has: {Taiwan: {NATO: "0 infantry, 0 fighters"}, South Vietnam: {NATO: 0 infantry}, NP-19: {NATO: 0 destroyers}}
      sql: {"select morale from powers where power = 'NATO'": 5}
  - skip_to: combat_move
  - note: For the next two turns, China's and the Pact's, nobody may declare war on NATO.
    declare_war: NATO
    refused: coldwar1955.ceasefire.protection
  - play: {turns: 2, bots: null}
  - skip_to: combat_move
  - note: NATO itself is bound for four turns. When its own comes round, it may start no war.
    declare_war: China
    refused: coldwar1955.ceasefire.nato_ban
  - skip_to: noncombat_move
  - note: Nor may it end a move abroad, even in friendly Spain.
    focus: [Portugal, Spain]
    move: [1 infantry, Portugal, Spain]
    refused: coldwar1955.ceasefire.movement_ban
