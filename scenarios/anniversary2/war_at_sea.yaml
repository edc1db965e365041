title: Wolves and sheep
question: What has changed for submarines and transports since LHTR?
variant: anniversary2
exact_dice: true
focus: [sz6, sz7, sz8]
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    United Kingdom: {UK: 2 fighters}
    sz8: {UK: 1 destroyer}
    sz7: {Germany: 1 submarine}
    sz6: {Germany: 2 transports}
steps:
  - note: >-
      A fighter flies against two German transports. In LHTR they could shoot it down. Here a transport has no defence
      at all.
    rule: anniversary2.base.transports
    move: [1 fighter, United Kingdom, sz6]
  - note: With no warship to guard them, both are sunk without a die.
    rule: anniversary2.base.transports
    end_phase:
    expect: {has: {sz6: {Germany: 0 transports}}}
  - move: [1 fighter, sz6, United Kingdom]
  - play: {turns: 1, bots: null}
  - edit.turn: [UK, combat_move, 2]
  - note: >-
      A turn later the UK hunts the submarine. Aircraft cannot hit one by themselves, and it could dive before a shot is
      fired.
    rule: anniversary2.base.submarines
    move: [1 fighter, United Kingdom, sz7]
  - note: So a **destroyer** comes too. With it there the submarine cannot dive or strike first, and the fighter can hit.
    rule: anniversary2.base.submarines
    move: [1 destroyer, sz8, sz7]
  - note: The destroyer misses and the fighter hits. The submarine fires back, but it now defends on 1, and its 2 misses.
    rule: anniversary2.base.unit_stats
    dice: 5 3  2
    end_phase:
    expect: {units: {sz7: {UK: "1 destroyer, 1 fighter"}}}
