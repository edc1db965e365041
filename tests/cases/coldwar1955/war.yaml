title: Each minor needs its own declaration, which covers all its land
variant: coldwar1955
rules: [coldwar1955.war.needed_to_attack, coldwar1955.minor.whole_power, coldwar1955.war.communists_no_delay]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  units: {Murmansk: {Warsaw Pact: 3 infantry}, Georgia: {Warsaw Pact: 2 infantry}, Finland: , Lapland: , Iran: }
steps:
  - {move: [1 infantry, Murmansk, Finland], refused: true}
  - declare_war: Finland
  - {move: [1 infantry, Georgia, Iran], refused: true}
  - {move: [1 infantry, Georgia, Turkey], refused: true}
  - move: [1 infantry, Murmansk, Finland]
  - move: [1 infantry, Murmansk, Lapland]
  - end_turn:
    expect:
      owners: {Finland: Warsaw Pact, Lapland: Warsaw Pact, Iran: Iran}
      sql: {"select count(*) from events where rule like '%nato_unprovoked' or data like '%nato_unprovoked%'": 0}
---
title: War is declared on the other side, in Phase 4, before any move
variant: coldwar1955
rules: [coldwar1955.war.declare, coldwar1955.ruling.declaration_timing]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: purchase
  units: {Bulgaria: {Warsaw Pact: 1 infantry}}
steps:
  - {declare_war: NATO, refused: coldwar1955.turn.phases}
  - skip_to: combat_move
  - {declare_war: Iraq, refused: coldwar1955.war.declare}
  - {declare_war: Warsaw Pact, refused: coldwar1955.war.declare}
  - {declare_war: Ukrainian SSR, refused: coldwar1955.war.declare}
  - declare_war: NATO
  - move: [1 infantry, Bulgaria, Greece]
    expect: {battles: [Greece]}
  - {declare_war: Iran, refused: coldwar1955.war.declare}
  - skip_to: noncombat_move
  - {declare_war: Iran, refused: coldwar1955.turn.phases}
---
title: A refused target undoes the whole declaration
variant: coldwar1955
rules: [coldwar1955.war.declare]
options: {event_cards: false}
exact_dice: true
position: {power: China, phase: combat_move}
steps:
  - {declare_war: [Burma, Mongolia], refused: coldwar1955.war.declare}
  - expect: {sql: {"select alignment, len(wars) from minors where minor = 'Burma'": [[strict neutral, 0]]}}
---
title: The communists never fight each other
variant: coldwar1955
rules: [coldwar1955.setup.communists_never_fight, coldwar1955.setup.sides]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: China, phase: combat_move, units: {Manchuria: {China: 1 tank}}}
steps:
  - {declare_war: Warsaw Pact, refused: coldwar1955.setup.communists_never_fight}
  - {declare_war: North Korea, refused: coldwar1955.war.declare}
  - {move: [1 tank, Manchuria, Irkutsk], refused: true}
  - declare_war: [NATO, Japan, Nepal]
  - edit.turn: [Warsaw Pact, combat_move]
  - {declare_war: China, refused: coldwar1955.setup.communists_never_fight}
  - edit.turn: [NATO, combat_move]
  - {declare_war: Japan, refused: coldwar1955.war.declare}
  - declare_war: [Mongolia, Iran]
---
title: The communists share land but not wars, money or technology
variant: coldwar1955
rules: [coldwar1955.ruling.pact_china_friendly]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: China
  phase: combat_move
  wars: [[Warsaw Pact, NATO]]
  technologies: {Warsaw Pact: [faasv]}
  units: {Kwangtung: {China: 1 tank}, Manchuria: {China: "1 infantry, 1 rocket artillery"}}
steps:
  - {move: [1 tank, Kwangtung, Hong Kong], refused: true}
  - skip_to: noncombat_move
  - {move: [1 rocket artillery, Manchuria, Kiangsu], refused: true}
  - share: [Warsaw Pact, China, false]
  - {move: [1 infantry, Manchuria, Irkutsk], refused: true}
  - share: [Warsaw Pact, China, true]
  - move: [1 infantry, Manchuria, Irkutsk]
  - end_turn:
    expect: {owners: {Irkutsk: Warsaw Pact}, enemies: {China: []}, treasuries: {China: 56, Warsaw Pact: 99}}
---
title: A war is declared again only after a peace
variant: coldwar1955
rules: [coldwar1955.war.no_repeat]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: Warsaw Pact, phase: combat_move}
steps:
  - declare_war: NATO
  - {declare_war: NATO, refused: coldwar1955.war.no_repeat}
  - edit.turn: [Warsaw Pact, combat_move]
  - {declare_war: NATO, refused: coldwar1955.war.no_repeat}
  - offer_peace: NATO
  - answer: accept
  - declare_war: NATO
    expect: {enemies: {Warsaw Pact: [NATO]}}
---
title: A major that has not declared back may not attack, and may do so at once when it has
variant: coldwar1955
rules:
  - coldwar1955.war.target_must_answer
  - coldwar1955.ruling.one_way_war
  - coldwar1955.war.provoked
  - coldwar1955.war.nato_delay
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: Warsaw Pact, phase: combat_move, units: {Greece: {NATO: 1 infantry}}}
steps:
  - declare_war: NATO
  - end_turn:
    expect: {sql: {"select power, target, provoked from declarations": [[Warsaw Pact, NATO, false]]}}
  - skip_to: combat_move
  - {move: [1 infantry, Greece, Albania], refused: coldwar1955.war.target_must_answer}
  - declare_war: Warsaw Pact
    expect: {sql: {"select provoked from declarations where power = 'NATO'": true}}
  - move: [1 infantry, Greece, Albania]
  - end_turn:
    expect: {owners: {Albania: NATO}}
---
title: The target's first chance to declare is the second strike
variant: coldwar1955
rules: [coldwar1955.war.target_must_answer]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: Warsaw Pact, phase: combat_move}
steps:
  - declare_war: NATO
  - end_phase:
    expect: {question: {kind: second_strike, power: NATO}}
  - declare_war: Warsaw Pact
    expect: {sql: {"select phase, provoked from declarations where power = 'NATO'": [[second_strike, true]]}}
---
title: A target that has not declared back still defends
variant: coldwar1955
rules: [coldwar1955.ruling.one_way_war]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: Warsaw Pact
  phase: combat_move
  units: {Greece: {NATO: 1 infantry}, Albania: {Warsaw Pact: 1 infantry}}
steps:
  - declare_war: NATO
  - move: [1 infantry, Albania, Greece]
  - dice: "2 2"
    end_turn:
    expect: {units: {Greece: {NATO: 1 infantry}, Albania: }}
---
title: A war on a friend provokes for as long as it runs, and the Vietnams' war provokes nobody
variant: coldwar1955
rules: [coldwar1955.war.provoked, coldwar1955.ruling.late_provocation]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: Warsaw Pact, phase: combat_move}
steps:
  - declare_war: Japan
  - edit.turn: [NATO, combat_move, 4]
  - declare_war: [Warsaw Pact, China, North Vietnam]
    expect:
      sql:
        select target, provoked from declarations where power = 'NATO':
          [[Warsaw Pact, true], [China, false], [North Vietnam, false]]
---
title: A war that has ended provokes no more
variant: coldwar1955
rules: [coldwar1955.ruling.late_provocation]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: Warsaw Pact, phase: combat_move}
steps:
  - declare_war: NATO
  - offer_peace: NATO
  - answer: accept
  - edit.turn: [NATO, combat_move]
  - declare_war: Warsaw Pact
    expect: {sql: {"select power, provoked from declarations": [[NATO, false]]}}
---
title: NATO waits a round after an unprovoked declaration
variant: coldwar1955
rules: [coldwar1955.war.nato_delay]
options: {event_cards: false}
exact_dice: true
position: {board: empty, power: NATO, phase: combat_move, units: {Greece: {NATO: 1 infantry}}}
steps:
  - declare_war: Warsaw Pact
  - {move: [1 infantry, Greece, Albania], refused: coldwar1955.war.nato_delay}
  - end_turn
  - end_turn
  - end_turn
  - skip_to: combat_move
  - move: [1 infantry, Greece, Albania]
    expect: {round: 2, battles: [Albania]}
---
title: A strict neutral that is declared on joins the other side, alone
variant: coldwar1955
rules: [coldwar1955.minor.neutral_turns]
options: {event_cards: false}
exact_dice: true
position: {power: Warsaw Pact, phase: combat_move}
steps:
  - declare_war: Iran
  - edit.turn: [NATO, combat_move]
  - declare_war: [Syria, Iraq]
    expect:
      sql:
        select minor, alignment from minors where minor in ('Afghanistan', 'Iran', 'Iraq', 'Syria') order by 1:
          [[Afghanistan, strict neutral], [Iran, Pro-NATO], [Iraq, Pro-Communist], [Syria, Pro-Communist]]
        select alignment from spaces where space = 'Iran': Pro-NATO
---
title: A friendly minor's bases lend range and repair ships
variant: coldwar1955
rules: [coldwar1955.minor.friendly_bases]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: purchase
  add: {NP-7: {NATO: "1 carrier [damaged]"}, Japan: {NATO: 1 fighter}, South Korea: {NATO: 1 fighter}, NP-12: {NATO: 1 destroyer}}
steps:
  - skip_to: noncombat_move
    expect:
      damage: {NP-7: {carrier: 0}}
      sql:
        select space, moves_left from units where power = 'NATO' and unit in ('fighter', 'carrier', 'destroyer') order by 1:
          [[Japan, 10], [NP-12, 4], [NP-7, 6], [South Korea, 8]]
---
title: A friendly minor's air base launches no missiles
variant: coldwar1955
rules: [coldwar1955.minor.friendly_bases]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, China]]
  technologies: {NATO: [srbm]}
  units: {Kiangsu: {China: 1 infantry}}
steps:
  - {nuke: [1 air base, Japan, Kiangsu, standard], refused: true}
  - edit.owner: [Japan, NATO]
  - nuke: [1 air base, Japan, Kiangsu, standard]
---
title: NATO's wait does not hold back its answer to a nuclear attack
variant: coldwar1955
rules: [coldwar1955.ruling.nato_delay_scope]
options: {event_cards: false}
exact_dice: true
position:
  board: empty
  power: NATO
  phase: combat_move
  wars: [[NATO, China]]
  owners: {Bulgaria: China}
  units:
    Turkey: {NATO: 1 rocket artillery}
    Bulgaria: {China: 1 infantry}
    Greece: {NATO: 1 infantry}
    Bavaria: {Warsaw Pact: 1 rocket artillery}
    West Germany: {NATO: 1 infantry}
steps:
  - declare_war: Warsaw Pact
  - {move: [1 infantry, Greece, Albania], refused: coldwar1955.war.nato_delay}
  - nuke: [1 rocket artillery, Turkey, Bulgaria, standard]
  - end_phase
  - end_phase
  - declare_war: NATO
  - nuke: [1 rocket artillery, Bavaria, West Germany, standard]
  - end_phase
  - counter_attack: [1 infantry, Greece, Albania]
    expect: {units: {Albania: {NATO: 1 infantry}}}
