title: What wakes America?
question: Which German move brings the United States in early?
variant: europe1940
focus: [Newfoundland/Labrador, Iceland, Eastern Poland]
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz117: {Germany: "1 transport, 1 infantry"}
    sz112: {Germany: "1 transport, 1 infantry"}
    Poland: {Germany: 1 infantry}
exercise:
  task: It is round 1. After which one of these German attacks may the United States declare war on its first turn?
  hint: America minds where the Axis goes, and not how much the land is worth.
  goal:
    text: The United States may declare war.
    sql: {"select may_declare from politics where power = 'United States' and other = 'Germany'": true}
  moral: Three things free the US early. They are a declaration on it, the fall of London, and the loss of any part of North America.
  choices:
    - text: Declare war on the Soviet Union, and take Eastern Poland
      note: That frees the Soviet Union to fight Italy too, but it is nothing to America.
      steps: [declare_war: Soviet Union, move: [1 infantry, Poland, Eastern Poland], end_phase]
    - text: Take Scotland
      note: London itself must fall. Scotland is a territory of its own.
      steps: [move: [1 transport, sz112, sz111], move: [1 infantry, sz111, Scotland], end_phase]
    - text: Take Iceland
      note: Iceland is halfway there, but it is not in North America.
      steps: [move: [1 transport, sz117, sz123], move: [1 infantry, sz123, Iceland], end_phase]
    - text: Take Newfoundland, which is worth nothing
      note: It is British and pays nothing, but it is in North America.
      steps: [move: [1 transport, sz117, sz116], move: [1 infantry, sz116, Newfoundland/Labrador], end_phase]
