title: Who may attack whom
question: Why can the Pact strike at once, while NATO must wait for a reason?
variant: coldwar1955
options: {event_cards: false}
exact_dice: true
position: {power: Pact, phase: combat_move}
steps:
  - note: Austria is a **strict neutral**, shown in cream. Without a war nobody may enter it, or even fly over it.
    focus: [Austria, West Germany, Hungary, Northern Italy]
    move: [1 tank, Hungary, Austria]
    refused: coldwar1955.minor.closed_borders
  - note: >-
      War is declared as the combat move opens, on each power by name. Austria turns **Pro-NATO**, pale green.
      The other neutrals do not care.
    rule: coldwar1955.minor.neutral_turns
    declare_war: Austria
    expect:
      sql: {"select alignment from minors where minor in ('Austria', 'Switzerland') order by minor": [Pro-NATO, strict neutral]}
  - note: The communists may attack in the turn that they declare.
    rule: coldwar1955.war.communists_no_delay
    move: ["3 infantry, 1 tank", Hungary, Austria]
    expect: {battles: [Austria]}
  - note: After the combat move the other majors may react. NATO could declare war right now, but lets the moment pass.
    rule: coldwar1955.secondstrike.declare_war
    end_phase:
    expect: {question: {kind: second_strike, power: NATO}}
  - note: Two hits against none, and Austria falls.
    dice: 1 4 6 3  5 6
    skip_to: noncombat_move
    expect: {owners: {Austria: Pact}, production: {Pact: 100}}
  - play: {turns: 1, bots: null}
  - skip_to: combat_move
  - note: In its own turn NATO declares war on China, which has done nothing. Such a declaration is **unprovoked**.
    rule: coldwar1955.war.provoked
    focus: [Hong Kong, Kwangtung, Fukien, North Vietnam]
    declare_war: China
    expect: {sql: {"select provoked from declarations where target = 'China'": false}}
  - note: It costs NATO a point of morale, and NATO may not attack China until its next turn.
    move: [2 infantry, Hong Kong, Kwangtung]
    refused: coldwar1955.war.nato_delay
  - note: The Pact is another matter. It declared war on a power of NATO's side, so this declaration is **provoked**.
    rule: coldwar1955.ruling.late_provocation
    focus: [Austria, West Germany, Hungary, Northern Italy]
    declare_war: Pact
    expect: {sql: {"select provoked from declarations where target = 'Warsaw Pact'": true}}
  - note: A provoked war costs no morale, and NATO can attack at once.
    rule: coldwar1955.war.nato_delay
    move: ["2 infantry, 1 tank", Northern Italy, Austria]
    expect: {battles: [Austria]}
