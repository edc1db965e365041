title: A pretext
question: Which card lets NATO attack today?
variant: coldwar1955
position: {power: NATO}
steps:
  - edit.hand: [NATO, [Taiwan Strait shelling, Coup in Phnom Penh, Gulf of Tonkin]]
exercise:
  task: >-
    You are NATO, and no major has declared a war. Send NATO's own units into an attack on China or North
    Vietnam this very turn.
  focus: [North Vietnam, South Vietnam, Hong Kong, Taiwan]
  hint:
    - NATO can attack at once only after a provoked declaration. Two of the cards allow one.
    - Read when each card takes effect. Then play it, end the research and the purchase, declare war and move.
  goal:
    - text: Declare a provoked war.
      sql: {"select count(*) > 0 from declarations where power = 'NATO' and provoked": true}
    - text: Attack with a NATO unit.
      sql:
        "select count(*) > 0 from units join spaces using (space) where power = 'NATO' and holder in ('China', 'North Vietnam')": true
  solution:
    - note: Gulf of Tonkin works at once. Taiwan Strait shelling would give its pretext only in the next round.
      rule: coldwar1955.turn.next_complete_round
      play_card: Gulf of Tonkin
    - note: The declaration is provoked, so it costs no morale and brings no delay.
      rule: coldwar1955.war.provoked
      skip_to: combat_move
    - declare_war: North Vietnam
    - note: The attack goes in. Whether a jungle is a wise place for it is another question.
      move: ["2 infantry, 1 tank", South Vietnam, North Vietnam]
  wrong:
    - - play_card: Taiwan Strait shelling
      - skip_to: combat_move
      - declare_war: China
      - move: [2 infantry, Hong Kong, Kwangtung]
    - - skip_to: combat_move
      - declare_war: North Vietnam
  moral: A card that you do not play goes to a rival. Think twice before you pass NATO a pretext.
