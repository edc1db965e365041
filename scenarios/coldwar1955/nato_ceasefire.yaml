title: NATO is forced into a ceasefire
question: What does a war of choice, fought with nuclear weapons, cost NATO at home?
variant: coldwar1955
options: {event_cards: false}
position:
  power: NATO
  phase: combat_move
  add:
    Hong Kong: {NATO: 3 rocket artillery}
    Taiwan: {NATO: "2 infantry, 1 fighter"}
    Portugal: {NATO: 1 infantry}
    NP-19: {NATO: 1 destroyer}
steps:
  - note: >-
      NATO declares on China and on North Korea, unprovoked. Each costs 1 morale, and it may not attack either
      until its next turn.
    declare_war: [China, North Korea]
  - note: With the 1 that every survey gives, its morale goes from 6 to 5.
    play: {turns: 3, bots: null}
    expect: {round: 2, power: NATO, sql: {"select morale from powers where power = 'NATO'": 5}}
  - skip_to: combat_move
  - note: It widens the war to Mongolia.
    declare_war: Mongolia
  - note: In an unprovoked war each nuclear attack costs 1 more. NATO fires on Kwangtung from Hong Kong.
    nuke: [3 rocket artillery, Hong Kong, Kwangtung]
  - skip_to: noncombat_move
  - note: >-
      The survey gives 5 + 1 - 3 - 1. At 2 or less, with none of its cities in enemy hands, NATO must offer a
      ceasefire. China answers, and the minors go along with it.
    end_phase:
  - skip_to: morale
    expect:
      question: {kind: ceasefire, power: China}
      sql: {"select morale from powers where power = 'NATO'": 2}
  - note: >-
      China accepts. Every war of NATO's ends and its morale is 5 again, but it loses all that it has outside its
      own land and coasts: on Taiwan, in South Vietnam and in NP-19. Refusing would have left it at 2, and 15 IPCs
      poorer each turn.
    answer: accept
    expect:
      enemies: {NATO: []}
      has: {Taiwan: {NATO: "0 infantry, 0 fighters"}, South Vietnam: {NATO: 0 infantry}, NP-19: {NATO: 0 destroyers}}
      sql: {"select morale from powers where power = 'NATO'": 5}
  - skip_to: combat_move
  - note: For two turns nobody may declare war on NATO.
    declare_war: NATO
    refused: coldwar1955.ceasefire.protection
  - play: {turns: 2, bots: null}
  - skip_to: combat_move
  - note: For four turns NATO may start no war, nor end a move abroad.
    declare_war: China
    refused: coldwar1955.ceasefire.nato_ban
  - skip_to: noncombat_move
  - move: [1 infantry, Portugal, Spain]
    refused: coldwar1955.ceasefire.movement_ban
