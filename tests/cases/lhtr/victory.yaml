title: Nine cities, held by two powers together, win when the round ends
variant: lhtr
rules:
  - lhtr.victory.standard
  - lhtr.victory.city_control
  - lhtr.victory.timing
  - lhtr.board.file_settings_ignored
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  owners: {Karelia: Germany, Russia: Germany}
  units: {French Indochina: {Japan: 1 infantry}}
steps:
  - move: [1 infantry, French Indochina, India]
  - end_turn:
    expect: {power: US, winner: null}
  - end_turn:
    expect: {winner: Axis}
---
title: Eight cities do not win
variant: lhtr
rules: [lhtr.victory.standard]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  owners: {Karelia: Germany, India: Japan}
steps:
  - end_turn:
    expect: {round: 2, winner: null}
---
title: A ninth city that is lost again before the round ends wins nothing
variant: lhtr
rules: [lhtr.victory.timing, lhtr.victory.city_control]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: combat_move
  owners: {Karelia: Germany, Russia: Germany}
  units: {French Indochina: {Japan: 1 infantry}, China: {US: 1 infantry}}
steps:
  - move: [1 infantry, French Indochina, India]
  - end_turn:
    expect: {winner: null, owners: {India: Japan}}
  - skip_to: combat_move
  - move: [1 infantry, China, Kwangtung]
  - end_turn:
    expect: {round: 2, winner: null}
---
title: The Allies win with nine cities too
variant: lhtr
rules: [lhtr.victory.standard, lhtr.victory.city_control]
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  owners: {Western Europe: UK, Southern Europe: USSR, Philippines: US}
steps:
  - end_turn:
    expect: {winner: Allies}
---
title: Domination needs all twelve cities
variant: lhtr
rules: [lhtr.victory.domination]
options: {victory: domination}
exact_dice: true
position:
  board: empty
  power: US
  phase: combat_move
  owners: {Western Europe: US, Southern Europe: US, Germany: USSR, Japan: US, Philippines: US}
  units: {China: {US: 1 infantry}}
steps:
  - end_turn:
    expect: {round: 2, winner: null}
  - edit.turn: [US, combat_move]
  - move: [1 infantry, China, Kwangtung]
  - end_turn:
    expect: {winner: Allies}
