title: The scramble
question: How can one fighter spoil a landing?
variant: europe1940
focus: [United Kingdom, sz110, sz112]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz112: {Germany: "1 battleship, 1 cruiser, 1 transport"}
    Western Germany: {Germany: "1 infantry, 1 tank"}
    United Kingdom: {UK: "2 infantry, 1 fighter"}
steps:
  - note: Germany ships an infantry and a tank to England. There is no British ship in the Channel.
    rule: europe1940.amphib.declare
    land: ["1 infantry, 1 tank", Western Germany, United Kingdom]
  - note: >-
      A battleship and a cruiser go along to bombard, one ship for each unit that lands. In 1940 their victims
      still get to fire back.
    rule: europe1940.amphib.bombard
    move: ["1 battleship, 1 cruiser", sz112, sz110]
  - note: >-
      Germany's moves are final, and now Britain has a say. An **air base** may send up to three fighters or tactical
      bombers to defend a sea zone beside it. This is called **scrambling**.
    rule: europe1940.scramble.who
    focus: [United Kingdom, sz110]
    end_phase:
    expect: {question: {kind: scramble, power: UK, space: sz110}}
  - note: >-
      The fighter goes up, so there is a sea battle. The cruiser misses, the battleship shoots the fighter down, and
      the fighter scores a hit of its own.
    rule: europe1940.scramble.fight
    dice: 5 2  3
    answer: 1 fighter
  - note: >-
      The battleship takes the hit, and the troops land. But ships that have fought cannot bombard, so the troops
      attack unsupported. They miss, and both are killed on the beach.
    rule: europe1940.amphib.bombard_cancelled
    dice: 3 4  1 2
    answer: 1 battleship
    expect:
      units: {United Kingdom: {UK: 2 infantry}}
      sql: {"select count(*) from rolls where purpose = 'bombardment'": 0}
