title: A war that will not end
question: Why can a far stronger army not clear South Vietnam?
variant: coldwar1955
options: {event_cards: false}
exact_dice: true
position: {power: NATO, phase: combat_move}
steps:
  - note: >-
      The two Vietnams start at war. Both are **jungle**, marked with tufts, and four northern infantry already live
      in the South, among its six infantry and NATO's troops.
    rule: coldwar1955.setup.wars
    focus: [South Vietnam, North Vietnam, Thailand]
    expect: {has: {South Vietnam: {North Vietnam: 4 infantry, South Vietnam: 6 infantry}}}
  - note: NATO commands up to six of the South's units in its turn, with no war of its own. They attack where they stand.
    rule: coldwar1955.vietnam.south_command
    command: [South Vietnam, 6 infantry, South Vietnam]
  - note: As each round opens in a jungle, infantry may **hide**. The attacker says first.
    rule: coldwar1955.jungle.hide
    end_phase:
    expect: {question: {kind: hide, power: NATO}}
  - note: The South stays in the open. China chooses for the North.
    rule: coldwar1955.vietnam.north_defence
    answer: none
    expect: {question: {kind: hide, power: China}}
  - note: >-
      All four hide. They cannot fire and cannot be hit, so the battle ends without a die. Only napalm, a technology,
      can hit them in a battle.
    rule: coldwar1955.jungle.hidden_immune
    answer: 4 infantry
    expect: {has: {South Vietnam: {North Vietnam: 4 infantry, South Vietnam: 6 infantry}}}
  - play: {turns: 1, bots: null}
  - skip_to: purchase
  - note: China may buy the North four infantry a turn, at 3 IPCs each. NATO may do the same for the South.
    rule: coldwar1955.vietnam.north_build
    recruit: [4 infantry, North Vietnam]
    expect: {treasuries: {China: 16}}
  - note: They appear where the North's units stand among their enemies. The four guerrillas are now eight.
    rule: coldwar1955.vietnam.north_build
    end_turn:
    expect: {has: {South Vietnam: {North Vietnam: 8 infantry}}}
