title: In a Joint Strike the UK only builds, the US moves its units, and the next round is as usual
variant: lhtr
options: {advantages: [joint_strike], objections: false}
rules: [lhtr.advantage.joint_strike, lhtr.ruling.joint_strike_details]
position:
  board: empty
  units: {sz7: {US: 1 transport}, United Kingdom: {US: 1 infantry}, Persia: {UK: 1 tank, USSR: 1 infantry}}
steps:
  - expect: {question: {kind: joint_strike, power: UK, default: wait}}
  - answer: declare
  - end_turn
  - end_turn
  - skip_to: purchase
  - buy: 1 artillery
  - end_phase:
    expect: {power: UK, phase: mobilize}
  - place: [1 artillery, United Kingdom]
  - end_turn
  - end_turn
  - skip_to: combat_move
  - note: The new British gun boards an American ship and lands in the same turn.
    land: ["1 infantry, 1 artillery", United Kingdom, Western Europe]
  - end_phase
  - answer: United States
    expect: {units: {Western Europe: {UK: 1 artillery, US: 1 infantry}}, owners: {Western Europe: US}}
  - move: [1 infantry, Persia, India]
    refused: lhtr.game.separate_powers
  - move: [1 tank, Persia, India]
    expect: {units: {India: {UK: 1 tank}}}
  - end_turn:
    expect: {round: 2, question: {kind: research, power: USSR}}
  - end_turn
  - end_turn
  - skip_to: noncombat_move
  - move: [1 tank, India, Persia]
  - end_turn
  - end_turn
  - skip_to: noncombat_move
  - move: [1 tank, Persia, India]
    refused: lhtr.game.separate_powers
---
title: A Joint Strike that is not declared is offered again next round
variant: lhtr
options: {advantages: [joint_strike], objections: false}
rules: [lhtr.advantage.joint_strike]
position: {board: empty, power: US, phase: noncombat_move, units: {India: {UK: 1 tank}}}
steps:
  - move: [1 tank, India, Persia]
    refused: lhtr.game.separate_powers
  - end_phase:
    expect: {round: 2, question: joint_strike}
  - answer: wait
    expect: {question: {kind: research, power: USSR}}
---
title: Guns roll against British aircraft first, and British artillery supports American infantry
variant: lhtr
options: {advantages: [joint_strike], objections: false}
rules: [lhtr.advantage.joint_strike_nationality, lhtr.advantage.joint_strike_agreement, lhtr.ruling.joint_strike_details]
exact_dice: true
position:
  board: empty
  units:
    Egypt: {UK: "1 artillery, 1 fighter, 1 bomber", US: "1 infantry, 1 fighter"}
    Libya: {Germany: "1 infantry, 1 AA gun"}
steps:
  - answer: declare
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - skip_to: combat_move
  - move: ["1 infantry, 1 artillery, 2 fighters, 1 bomber", Egypt, Libya]
  - note: The gun's second die is the British bomber's. The infantry's 2 is the only hit.
    dice: 6 1 6  2 6 6 6  6
    end_phase:
    expect: {question: {kind: joint_capture, power: US, options: [United States, United Kingdom]}}
  - answer: United Kingdom
    expect:
      owners: {Libya: UK}
      units: {Libya: {UK: "1 artillery, 1 fighter, 1 AA gun", US: "1 infantry, 1 fighter"}}
  - end_phase:
    expect: {has: {Libya: {UK: 0 fighters, US: 0 fighters}}, not_in_log: nowhere to land}
---
title: When the partners disagree, the enemy picks their casualties and the new owner
variant: lhtr
options: {advantages: [joint_strike], objections: true}
rules: [lhtr.advantage.joint_strike_agreement]
exact_dice: true
position:
  board: empty
  units: {Egypt: {UK: 1 tank, US: 1 infantry}, Libya: {Germany: 1 infantry}}
steps:
  - answer: declare
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - skip_to: combat_move
  - move: ["1 infantry, 1 tank", Egypt, Libya]
  - dice: 1 6  1
    end_phase:
    expect: {question: {kind: casualties, power: US}}
  - answer: 1 tank
    expect: {question: {kind: objection, power: UK}}
  - answer: object
    expect: {question: {kind: casualties, power: Germany}}
  - answer: 1 infantry
  - answer: United States
  - answer: object
    expect: {question: {kind: joint_capture, power: Germany}}
  - answer: United Kingdom
    expect: {owners: {Libya: UK}, units: {Libya: {UK: 1 tank}}}
---
title: The partners also share out what they blitz, while an ally's territory is liberated without a question
variant: lhtr
options: {advantages: [joint_strike], objections: false}
rules: [lhtr.advantage.joint_strike_agreement]
position:
  board: empty
  owners: {Caucasus: Germany}
  units: {Egypt: {UK: 1 tank}, Persia: {UK: 1 infantry}}
steps:
  - answer: declare
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - skip_to: combat_move
  - move: {units: 1 tank, source: Egypt, target: Egypt, via: Libya}
  - move: [1 infantry, Persia, Caucasus]
  - end_phase:
    expect: {question: {kind: joint_capture, space: Libya}}
  - answer: United Kingdom
    expect: {owners: {Libya: UK, Caucasus: USSR}, phase: noncombat_move}
---
title: In a Joint Strike each unit keeps its own developments, and an order can name whose troops land
variant: lhtr
options: {advantages: [joint_strike], objections: false}
rules: [lhtr.advantage.joint_strike_nationality]
exact_dice: true
position:
  board: empty
  technologies: {UK: [combined_bombardment], US: [long_range_aircraft]}
  units:
    sz7: {UK: "1 destroyer, 1 transport, 1 infantry", US: "1 destroyer, 1 transport, 1 infantry"}
    Western Europe: {Germany: 1 infantry}
    Archangel: {UK: 1 fighter, US: 1 fighter}
steps:
  - answer: declare
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - skip_to: combat_move
  - move: ["1 infantry [US]", sz7, Western Europe]
  - end_phase:
    expect: {question: {kind: bombard, max: 1}}
  - dice: 3
    answer: 1 destroyer
  - answer: United States
    expect: {units: {Western Europe: {US: 1 infantry}}}
  - move: ["1 fighter [UK]", Archangel, Belgian Congo]
    refused: lhtr.air.shared_range
  - move: ["1 fighter [US]", Archangel, Belgian Congo]
    expect: {units: {Belgian Congo: {US: 1 fighter}}}
---
title: Joint raids share one cap, and a British fighter may count on a new American carrier
variant: lhtr
options: {advantages: [joint_strike], objections: false}
rules: [lhtr.ruling.joint_strike_details]
exact_dice: true
position:
  board: empty
  units: {United Kingdom: {UK: "1 bomber, 1 fighter", US: 1 bomber}}
steps:
  - answer: declare
  - end_turn
  - end_turn
  - end_turn
  - end_turn
  - skip_to: purchase
  - buy: 1 carrier
  - end_phase
  - raid: [2 bombers, United Kingdom, Germany]
  - note: Germany has saved 40 and collected 40, and its capital is worth 10.
    dice: 6 6
    end_phase:
    expect: {treasuries: {Germany: 70}}
  - move: [1 fighter, United Kingdom, sz10]
  - end_phase
  - place: [1 carrier, sz10]
  - end_turn:
    expect: {units: {sz10: {UK: 1 fighter, US: 1 carrier}}}
