title: A transport takes any 2 land units, before, during or after its move, and lands them in one territory
variant: coldwar1955
rules:
  - coldwar1955.transport.capacity
  - coldwar1955.transport.loading
  - coldwar1955.transport.offloading
  - coldwar1955.noncombat.transports
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: noncombat_move
  units:
    Fiji: {NATO: "3 tanks, 1 AAA"}
    Papua: {NATO: 1 rocket artillery}
    New Zealand: {NATO: "2 tanks, 1 infantry"}
    SP-16: {NATO: 2 transports}
    SP-9: {NATO: 1 transport}
steps:
  - {move: ["2 tanks, 1 infantry", New Zealand, SP-9], refused: coldwar1955.transport.capacity}
  - move: [2 tanks, New Zealand, SP-9]
  - move: [1 tank, Fiji, SP-16]
  - move: [1 transport, SP-16, SP-4]
  - move: [1 rocket artillery, Papua, SP-4]
  - move: [1 transport, SP-4, SP-6]
  - move: [1 tank, SP-6, Queensland]
  - {move: [1 rocket artillery, SP-6, New South Wales], refused: coldwar1955.transport.offloading}
  - move: [1 rocket artillery, SP-6, Queensland]
  - {move: [1 transport, SP-6, SP-8], refused: coldwar1955.transport.offloading}
  - {move: [1 tank, SP-9, SP-16], refused: coldwar1955.transport.offloading}
  - end_turn:
    expect: {has: {SP-9: {NATO: "1 transport [carrying 2 tanks]"}}, units: {Queensland: {NATO: "1 tank, 1 rocket artillery"}}}
---
title: Boarding and landing each take a whole move, and neither happens in a hostile zone
variant: coldwar1955
rules: [coldwar1955.transport.whole_move, coldwar1955.transport.loading]
options: {event_cards: false}
position:
  board: empty
  power: NATO
  phase: noncombat_move
  wars: [[Pact, NATO]]
  units:
    South Australia: {NATO: 1 tank}
    Queensland: {NATO: 1 tank}
    Fiji: {NATO: 1 tank}
    SP-6: {NATO: 1 transport}
    SP-16: {NATO: "1 transport, 1 infantry", Pact: 1 destroyer}
steps:
  - move: [1 tank, South Australia, New South Wales]
  - {move: [1 tank, New South Wales, SP-6], refused: coldwar1955.transport.whole_move}
  - land: [1 tank, Queensland, New South Wales]
  - {move: [2 tanks, New South Wales, Queensland], refused: coldwar1955.transport.whole_move}
  - {move: [1 tank, Fiji, SP-16], refused: coldwar1955.transport.loading}
  - {move: [1 infantry, SP-16, Fiji], refused: coldwar1955.transport.loading}
---
title: What is loaded in a combat move must land, while older cargo may stay
variant: coldwar1955
rules:
  - coldwar1955.transport.combat_load
  - coldwar1955.ruling.transport_unloading
  - coldwar1955.amphibious.announce
  - coldwar1955.noncombat.transports
  - coldwar1955.move.aaa
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Kamchatka: {Pact: "1 infantry, 1 AAA"}
    NP-1: {Pact: "1 transport, 1 AAA"}
    NP-2: {Pact: "1 transport, 1 tank"}
steps:
  - {move: [1 AAA, Kamchatka, NP-1], refused: coldwar1955.move.aaa}
  - move: [1 infantry, Kamchatka, NP-1]
  - move: [1 transport, NP-1, NP-2]
  - {end_phase: , refused: coldwar1955.transport.combat_load}
  - move: [1 infantry, NP-2, Alaska]
  - skip_to: noncombat_move
    expect: {units: {Alaska: {Pact: 1 infantry}, NP-2: {Pact: "2 transports, 1 AAA, 1 tank"}}, owners: {Alaska: Pact}}
  - {move: [1 AAA, NP-2, Alaska], refused: coldwar1955.noncombat.transports}
  - move: [1 tank, NP-2, Alaska]
---
title: Ships and aircraft may cover a landing from an empty zone, and only a landing
variant: coldwar1955
rules: [coldwar1955.amphibious.announce, coldwar1955.move.friendly_endings]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Kamchatka: {Pact: "1 infantry, 2 fighters"}
    NP-1: {Pact: "1 transport, 2 destroyers"}
steps:
  - {move: [1 destroyer, NP-1, NP-4], refused: coldwar1955.move.must_end_hostile}
  - move: [1 destroyer, NP-1, NP-2]
  - move: [1 fighter, Kamchatka, NP-2]
  - {end_phase: , refused: coldwar1955.move.must_end_hostile}
  - land: [1 infantry, Kamchatka, Alaska]
  - skip_to: noncombat_move
    expect: {owners: {Alaska: Pact}, has: {NP-2: {Pact: 1 fighter}, Alaska: {Pact: 0 fighters}}}
  - {move: [1 destroyer, NP-2, NP-1], refused: coldwar1955.noncombat.eligible}
---
title: Aircraft sent to the sea battle take no part in the land battle
variant: coldwar1955
rules: [coldwar1955.amphibious.aircraft_split]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Kamchatka: {Pact: "1 infantry, 3 attack aircraft"}
    NP-1: {Pact: 1 transport}
    NP-2: {NATO: 1 destroyer}
    Alaska: {NATO: 1 infantry}
steps:
  - move: [2 attack aircraft, Kamchatka, NP-2]
  - move: [1 attack aircraft, Kamchatka, Alaska]
  - land: [1 infantry, Kamchatka, Alaska]
  - {dice: 6 1 1 1 1 6, skip_to: noncombat_move}
  - expect:
      units: {NP-2: {Pact: "1 transport, 2 attack aircraft"}, Alaska: {Pact: "1 infantry, 1 attack aircraft"}}
      sql: {"select count(*) from events where kind = 'lost'": 2}
---
title: A landing needs a zone that is friendly or can be cleared, by ships or by long range fire
variant: coldwar1955
rules: [coldwar1955.amphibious.launch_zone]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Murmansk: {Pact: "1 infantry, 1 rocket artillery"}
    NA-7: {Pact: "1 transport, 1 destroyer"}
    NA-6: {NATO: 1 destroyer}
steps:
  - land: {units: 1 infantry, source: Murmansk, target: Norway, zone: NA-6}
  - {end_phase: , refused: coldwar1955.amphibious.launch_zone}
  - move: [1 destroyer, NA-7, NA-6]
  - end_phase:
  - undo:
  - undo:
  - shell: [1 rocket artillery, Murmansk, NA-6]
  - {dice: 1 1, skip_to: noncombat_move}
  - expect: {owners: {Norway: Pact}}
---
title: Without an assault nothing unloads into hostile land, not even infantry into a jungle
variant: coldwar1955
rules: [coldwar1955.amphibious.launch_zone]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  wars: [[Pact, NATO]]
  units:
    SP-1: {Pact: "1 transport, 1 infantry"}
steps:
  - {move: [1 infantry, SP-1, Malaya], refused: coldwar1955.noncombat.land}
---
title: A landing past ignored submarines needs the attacker's own surface warship
variant: coldwar1955
rules: [coldwar1955.transport.submarine_escort, coldwar1955.ruling.transport_escort]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Kamchatka: {Pact: 2 infantry}
    NP-1: {Pact: "1 transport, 1 carrier, 1 submarine"}
    NP-2: {NATO: 1 submarine, China: 1 destroyer}
    NP-5: {Pact: "1 transport, 1 tank", NATO: 1 submarine}
steps:
  - land: [1 infantry, Kamchatka, Alaska]
  - {end_phase: , refused: coldwar1955.transport.submarine_escort}
  - move: [1 submarine, NP-1, NP-2]
  - end_phase:
  - answer: ignore
  - skip_to: noncombat_move
    expect: {owners: {Alaska: NATO}, log: It is called off}
  - undo:
  - undo:
  - undo:
  - undo:
  - move: [1 carrier, NP-1, NP-2]
  - skip_to: noncombat_move
    expect: {owners: {Alaska: Pact}}
  - move: [1 tank, NP-5, Vladivostok]
---
title: Assault boats need no escort
variant: coldwar1955
rules: [coldwar1955.tech.assault_boat]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  technologies: {Pact: [Assault Boat]}
  units:
    Kamchatka: {Pact: 1 infantry}
    NP-1: {Pact: 1 transport}
    NP-2: {NATO: 1 submarine}
steps:
  - land: [1 infantry, Kamchatka, Alaska]
  - skip_to: noncombat_move
    expect: {owners: {Alaska: Pact}, has: {NP-2: {NATO: 1 submarine}}}
---
title: Submarines and transports hinder nothing, and ships that stop attack them all
variant: coldwar1955
rules: [coldwar1955.move.ignore_subs_transports, coldwar1955.move.friendly_endings]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Murmansk: {Pact: 1 infantry}
    NA-7: {Pact: "2 transports, 3 destroyers", NATO: 1 submarine}
    NA-6: {NATO: "1 submarine, 1 transport"}
steps:
  - land: [1 infantry, Murmansk, Iceland]
    expect: {question: combat_move, battles: [Iceland]}
  - move: [1 transport, NA-7, NA-6]
  - {end_phase: , refused: coldwar1955.move.ignore_subs_transports}
  - undo:
  - move: [1 destroyer, NA-7, NA-3]
  - move: [1 destroyer, NA-7, NA-6]
    expect: {battles: [Iceland, NA-6]}
  - end_phase:
    expect: {question: {kind: engage, space: NA-7}}
---
title: Ships and aircraft that start in a hostile zone fight or flee, and then move no more
variant: coldwar1955
rules: [coldwar1955.move.start_in_hostile, coldwar1955.move.friendly_endings]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    NP-4: {Pact: "1 destroyer, 1 carrier, 1 fighter", NATO: 1 destroyer}
steps:
  - expect: {battles: [NP-4]}
  - move: ["1 destroyer, 1 carrier, 1 fighter", NP-4, NP-5]
    expect: {battles: []}
  - end_phase:
  - {move: [1 destroyer, NP-5, NP-6], refused: coldwar1955.move.start_in_hostile}
---
title: Transports load in a zone that has just turned hostile, but only where they start and only that turn
variant: coldwar1955
rules: [coldwar1955.war.loading_exception]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  units:
    Kamchatka: {Pact: 2 infantry}
    NP-1: {Pact: 1 transport, NATO: 1 destroyer}
    NP-5: {Pact: 1 transport}
    NP-4: {NATO: 1 destroyer}
steps:
  - declare_war: NATO
  - move: [1 infantry, Kamchatka, NP-1]
  - move: [1 transport, NP-5, NP-4]
  - {move: [1 infantry, Kamchatka, NP-4], refused: coldwar1955.transport.loading}
  - edit.turn: [Pact, combat_move]
  - {move: [1 infantry, Kamchatka, NP-1], refused: coldwar1955.transport.loading}
---
title: Riding a friend's transport takes three turns, and a later peace strands nobody
variant: coldwar1955
rules: [coldwar1955.transport.friendly_cargo, coldwar1955.ruling.both_at_war]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  wars: [[Pact, NATO]]
  units:
    Vladivostok: {Pact: 2 infantry}
    NP-5: {China: 1 transport}
steps:
  - {move: [1 infantry, Vladivostok, NP-5], refused: coldwar1955.ruling.both_at_war}
  - edit.war: [China, Taiwan]
  - move: [1 infantry, Vladivostok, NP-5]
  - {move: [1 infantry, NP-5, Kamchatka], refused: coldwar1955.transport.friendly_cargo}
  - {move: [1 transport, NP-5, NP-4], refused: true}
  - edit.turn: [China, noncombat_move]
  - move: [1 transport, NP-5, NP-1]
  - {move: [1 infantry, NP-1, Kamchatka], refused: true}
  - edit.war: [China, Taiwan, false]
  - edit.turn: [Pact, noncombat_move]
  - move: [1 infantry, NP-1, Kamchatka]
    expect: {units: {Kamchatka: {Pact: 1 infantry}}}
---
title: A bomber takes one unmoved infantry to a hostile territory and drops it
variant: coldwar1955
rules: [coldwar1955.airlift.load, coldwar1955.airlift.must_drop, coldwar1955.ruling.airlift]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    East Germany: {Pact: "2 bombers, 3 infantry, 1 tank"}
    Bavaria: {Pact: "1 bomber, 1 infantry"}
    NA-8: {NATO: 1 destroyer}
steps:
  - {airlift: [3 infantry, East Germany, Low Countries], refused: coldwar1955.airlift.load}
  - {airlift: [1 tank, East Germany, Low Countries], refused: coldwar1955.airlift.load}
  - {airlift: [1 infantry, East Germany, NA-8], refused: coldwar1955.airlift.must_drop}
  - {airlift: [1 infantry, East Germany, Bavaria], refused: coldwar1955.airlift.must_drop}
  - move: ["1 bomber, 1 infantry", Bavaria, West Germany]
  - {airlift: [1 infantry, West Germany, France], refused: coldwar1955.airlift.load}
  - undo:
  - airlift: [2 infantry, East Germany, Low Countries]
    expect: {has: {Low Countries: {Pact: "2 bombers [carrying 1 infantry]"}}}
  - {move: [1 bomber, Low Countries, NA-8], refused: coldwar1955.airlift.must_drop}
  - end_turn:
    expect: {owners: {Low Countries: Pact}, units: {Low Countries: {Pact: 2 infantry}}}
---
title: A loaded bomber that is shot down takes its cargo with it
variant: coldwar1955
rules: [coldwar1955.airlift.load]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    East Germany: {Pact: "1 bomber, 1 infantry"}
    Low Countries: {NATO: "1 AAA, 1 infantry"}
steps:
  - airlift: [1 infantry, East Germany, Low Countries]
  - {dice: 1 1 1, skip_to: noncombat_move}
  - expect: {units: {Low Countries: {NATO: "1 AAA, 1 infantry"}, East Germany: }, log: "loses 1 infantry, 1 bomber"}
---
title: A bomber ferries infantry between friendly territories, which is all the move they make
variant: coldwar1955
rules: [coldwar1955.airlift.noncombat, coldwar1955.ruling.airlift]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  wars: [[Pact, NATO]]
  units:
    Moscow: {Pact: "3 bombers, 1 infantry"}
    Gorky: {Pact: 1 infantry}
steps:
  - {airlift: [1 infantry, Moscow, Denmark], refused: coldwar1955.air.landing_territory}
  - airlift: [1 infantry, Moscow, Kamchatka]
    expect: {has: {Kamchatka: {Pact: "1 bomber [empty], 1 infantry"}}}
  - {move: [1 infantry, Kamchatka, Yakutsk], refused: coldwar1955.noncombat.eligible}
  - move: [1 infantry, Gorky, Moscow]
  - {airlift: [1 infantry, Moscow, Kamchatka], refused: coldwar1955.airlift.load}
---
title: The air transport technologies let bombers carry vehicles, and then two units, but never AAA
variant: coldwar1955
rules:
  - coldwar1955.tech.heavy_strategic_air_transport
  - coldwar1955.tech.extremely_heavy_air_transport
  - coldwar1955.ruling.air_transport_techs
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: noncombat_move
  technologies: {Pact: [Heavy Strategic Air Transport]}
  units:
    Moscow: {Pact: "3 bombers, 4 tanks, 1 mech, 1 rocket artillery, 1 AAA"}
    Crimea: {Pact: 3 tanks}
    M-10: {Pact: 1 transport}
steps:
  - {airlift: [4 tanks, Moscow, Yakutsk], refused: coldwar1955.airlift.load}
  - {airlift: [1 AAA, Moscow, Yakutsk], refused: coldwar1955.airlift.load}
  - airlift: ["1 tank, 1 mech, 1 rocket artillery", Moscow, Yakutsk]
  - undo:
  - edit.tech: [Pact, Extremely Heavy Air Transport]
  - {airlift: [1 AAA, Moscow, Yakutsk], refused: coldwar1955.airlift.load}
  - airlift: ["3 tanks, 1 mech", Moscow, Yakutsk]
    expect: {units: {Yakutsk: {Pact: "2 bombers, 3 tanks, 1 mech"}}}
  - {move: [3 tanks, Crimea, M-10], refused: coldwar1955.transport.capacity}
---
title: A crossing lands from the hostile zone at hand rather than run its blockade
variant: coldwar1955
rules: [coldwar1955.amphibious.launch_zone]
options: {event_cards: false}
position:
  board: empty
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  units:
    Kamchatka: {Pact: 1 infantry}
    NP-1: {Pact: "1 transport, 1 light cruiser"}
    NP-2: {NATO: 1 destroyer}
steps:
  - move: [1 light cruiser, NP-1, NP-2]
  - land: [1 infantry, Kamchatka, Alaska]
    expect: {question: combat_move, battles: [NP-2, Alaska]}
