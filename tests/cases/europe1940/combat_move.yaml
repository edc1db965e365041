title: Units move up to their move value, into several battles and from several sides
variant: europe1940
rules: [europe1940.move.range]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Germany: {Germany: "1 infantry, 1 tank, 1 mechanized infantry"}
    Romania: {Germany: 2 infantry}
    Western Germany: {Germany: 1 tank}
    Eastern Poland: {USSR: 1 infantry}
    sz102: {Germany: 1 destroyer}
    sz103: {Germany: 1 destroyer}
    sz118: {UK: 1 destroyer}
steps:
  - move: [1 infantry, Germany, Eastern Poland]
    refused: europe1940.move.range
  - move: [1 tank, Western Germany, Eastern Poland]
    refused: europe1940.move.range
  - move: [1 destroyer, sz102, sz118]
    refused: europe1940.move.range
  - move: ["1 tank, 1 mechanized infantry", Germany, Eastern Poland]
  - move: [1 infantry, Romania, Eastern Poland]
  - move: [1 infantry, Romania, Bessarabia]
  - move: [1 destroyer, sz103, sz118]
    expect: {battles: [Eastern Poland, Bessarabia, Sea Zone 118]}
---
title: A combat move may not end in a friendly space, but may end in an empty hostile one
variant: europe1940
rules: [europe1940.move.must_end_hostile]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: "1 infantry, 1 tank, 1 fighter, 1 strategic bomber"}
    sz107: {Germany: "1 destroyer, 1 submarine"}
steps:
  - move: [1 infantry, Poland, Germany]
    refused: europe1940.move.must_end_hostile
  - move: [1 tank, Poland, Western Germany]
    refused: europe1940.move.must_end_hostile
  - move: [1 fighter, Poland, Germany]
    refused: europe1940.move.must_end_hostile
  - move: [1 strategic bomber, Poland, Germany]
    refused: europe1940.move.must_end_hostile
  - move: [1 destroyer, sz107, sz108]
    refused: europe1940.move.must_end_hostile
  - move: [1 submarine, sz107, sz108]
    refused: europe1940.move.must_end_hostile
  - move: [1 infantry, Poland, Eastern Poland]
  - end_phase:
    expect: {owners: {Eastern Poland: Germany}}
---
title: Ships that stop off a hostile coast with no landing to join keep the phase from ending
variant: europe1940
rules: [europe1940.move.must_end_hostile]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz124: {UK: "1 battleship, 1 transport"}}
steps:
  - move: [1 battleship, sz124, sz125]
  - end_phase:
    refused: europe1940.move.must_end_hostile
  - undo
  - move: [1 transport, sz124, sz125]
  - end_phase:
    refused: europe1940.move.must_end_hostile
---
title: Surface ships stop in the first hostile zone, even in two orders, but cross friendly ones
variant: europe1940
rules: [europe1940.move.stop_on_hostile]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz102: {Germany: 2 destroyers}
    sz107: {UK: 1 cruiser}
    sz108: {UK: 1 cruiser}
steps:
  - move: [1 destroyer, sz102, sz108, sz107]
    refused: europe1940.move.stop_on_hostile
  - move: [1 destroyer, sz102, sz107]
  - move: [1 destroyer, sz107, sz108]
    refused: europe1940.move.stop_on_hostile
  - move: [1 destroyer, sz102, sz108, sz103]
    expect: {battles: [Sea Zone 107, Sea Zone 108]}
---
title: No battle is reinforced, and no unit attacks again after fighting
variant: europe1940
rules: [europe1940.move.simultaneous]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 2 tanks}, Eastern Poland: {USSR: 1 infantry}}
steps:
  - move: [1 tank, Poland, Eastern Poland]
    expect: {units: {Eastern Poland: {Germany: 1 tank, USSR: 1 infantry}}}
  - dice: 6  6
    end_phase:
    expect: {question: retreat}
  - move: [1 tank, Poland, Eastern Poland]
    refused: europe1940.turn.phases
  - dice: 3  6
    answer: press on
    expect: {owners: {Eastern Poland: Germany}}
  - move: [1 tank, Eastern Poland, Belarus]
    refused: europe1940.noncombat.who
---
title: A tank takes an empty territory as it passes, and ends in a hostile or friendly one, or back home
variant: europe1940
rules: [europe1940.move.blitz]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units:
    Poland: {Germany: 2 tanks}
    Romania: {Germany: 1 tank}
    Belarus: {USSR: 1 infantry}
steps:
  - move: [1 tank, Poland, Belarus, Baltic States]
    expect: {owners: {Baltic States: Germany}, battles: [Belarus]}
  - move: [1 tank, Poland, Slovakia/Hungary, Eastern Poland]
    expect: {owners: {Eastern Poland: Germany}, units: {Slovakia/Hungary: {Germany: 1 tank}}}
  - move: [1 tank, Romania, Romania, Bessarabia]
    expect: {owners: {Bessarabia: Germany}, units: {Romania: {Germany: 1 tank}}}
---
title: The second step of a blitz cannot be saved for the noncombat move
variant: europe1940
rules: [europe1940.move.blitz, europe1940.noncombat.who]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 tank}}
steps:
  - move: [1 tank, Poland, Eastern Poland]
  - end_phase:
    expect: {owners: {Eastern Poland: Germany}}
  - move: [1 tank, Eastern Poland, Poland]
    refused: europe1940.noncombat.who
---
title: An infantry, an AAA, a complex, an air base or a naval base each stops a blitz
variant: europe1940
rules: [europe1940.move.blitz_blocked]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 tank}, Eastern Poland: {USSR: 1 infantry}}
steps:
  - move: [1 tank, Poland, Belarus, Eastern Poland]
    refused: europe1940.move.blitz_blocked
  - edit.add: [1 AAA, Baltic States]
  - move: [1 tank, Poland, Belarus, Baltic States]
    refused: europe1940.move.blitz_blocked
  - edit.clear: Baltic States
  - edit.add: [1 minor complex, Baltic States]
  - move: [1 tank, Poland, Belarus, Baltic States]
    refused: europe1940.move.blitz_blocked
  - edit.clear: Baltic States
  - edit.add: [1 air base, Baltic States]
  - move: [1 tank, Poland, Belarus, Baltic States]
    refused: europe1940.move.blitz_blocked
  - edit.clear: Baltic States
  - edit.add: [1 naval base, Baltic States]
  - move: [1 tank, Poland, Belarus, Baltic States]
    refused: europe1940.move.blitz_blocked
  - edit.clear: Baltic States
  - move: [1 tank, Poland, Belarus, Baltic States]
    expect: {owners: {Baltic States: Germany}}
---
title: Each blitzing tank takes one mechanized infantry, from the same start to the same end
variant: europe1940
rules: [europe1940.move.blitz_mech]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "2 tanks, 3 mechanized infantry"}, Romania: {Germany: 1 mechanized infantry}}
steps:
  - move: [1 mechanized infantry, Poland, Belarus, Eastern Poland]
    refused: europe1940.move.blitz_mech
  - move: ["1 tank, 2 mechanized infantry", Poland, Belarus, Eastern Poland]
    refused: europe1940.move.blitz_mech
  - move: ["1 tank, 1 mechanized infantry", Poland, Belarus, Eastern Poland]
  - move: [1 tank, Poland, Belarus, Eastern Poland]
  - move: [1 mechanized infantry, Romania, Belarus, Eastern Poland]
    refused: europe1940.move.blitz_mech
  - move: [1 mechanized infantry, Poland, Western Ukraine, Eastern Poland]
    refused: europe1940.move.blitz_mech
  - move: [1 mechanized infantry, Poland, Belarus, Eastern Poland]
  - move: [1 mechanized infantry, Poland, Belarus, Eastern Poland]
    refused: europe1940.move.blitz_mech
    expect: {units: {Belarus: {Germany: "2 tanks, 2 mechanized infantry"}}}
---
title: A mechanized infantry cannot take a territory of its own by blitzing along another way than its tank
variant: europe1940
rules: [europe1940.move.blitz_mech]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "1 tank, 1 mechanized infantry"}}
steps:
  - move: [1 tank, Poland, Belarus, Eastern Poland]
  - move: [1 mechanized infantry, Poland, Belarus, Baltic States]
    refused: europe1940.move.blitz_mech
    expect: {owners: {Baltic States: USSR}}
---
title: A territory with a defender cannot be blitzed, however strongly it is attacked
variant: europe1940
rules: [europe1940.ruling.blitz_into_battle]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "5 infantry, 1 tank"}, Eastern Poland: {USSR: 1 AAA}}
steps:
  - move: [5 infantry, Poland, Eastern Poland]
  - move: [1 tank, Poland, Belarus, Eastern Poland]
    refused: europe1940.move.blitz_blocked
---
title: A blitzed territory is still hostile ground, so others may end there and only blitzers pass
variant: europe1940
rules: [europe1940.ruling.blitz_into_battle, europe1940.move.stop_on_hostile]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "1 infantry, 2 tanks, 1 mechanized infantry"}}
steps:
  - move: [1 tank, Poland, Belarus, Eastern Poland]
    expect: {owners: {Eastern Poland: Germany}}
  - move: [1 mechanized infantry, Poland, Western Ukraine, Eastern Poland]
    refused: europe1940.move.blitz_mech
  - move: ["1 infantry, 1 mechanized infantry", Poland, Eastern Poland]
  - move: [1 tank, Poland, Western Ukraine, Eastern Poland]
  - end_phase:
    expect:
      units: {Eastern Poland: {Germany: "1 infantry, 1 mechanized infantry"}}
      owners: {Western Ukraine: Germany, Belarus: Germany}
---
title: AAA neither attacks nor boards in the combat move, but moves afterwards
variant: europe1940
rules: [europe1940.move.aaa]
exact_dice: true
position:
  board: empty
  wars: [[Germany, USSR]]
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: "1 infantry, 2 AAA"}, sz114: {Germany: 1 transport}}
steps:
  - move: [1 AAA, Poland, Eastern Poland]
    refused: europe1940.move.aaa
  - move: [1 AAA, Poland, sz114]
    refused: europe1940.move.aaa
  - land: [1 AAA, Poland, Baltic States]
    refused: europe1940.move.aaa
  - move: [1 infantry, Poland, Eastern Poland]
  - end_phase
  - move: [1 AAA, Poland, Eastern Poland]
  - move: [1 AAA, Poland, sz114]
    expect: {units: {Eastern Poland: {Germany: "1 infantry, 1 AAA"}, sz114: {Germany: "1 transport, 1 AAA"}}}
---
title: AAA from an earlier turn rides along to an assault, and stays aboard
variant: europe1940
rules: [europe1940.move.aaa]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz124: {UK: "1 transport, 1 infantry, 1 AAA"}}
steps:
  - move: [1 transport, sz124, sz125]
  - move: [1 AAA, sz125, Norway]
    refused: europe1940.move.aaa
  - move: [1 infantry, sz125, Norway]
  - end_phase:
    expect: {units: {Norway: {UK: 1 infantry}, sz125: {UK: "1 transport, 1 AAA"}}}
  - move: [1 AAA, sz125, Norway]
    refused: europe1940.transport.noncombat
---
title: Enemy submarines and transports block neither loading, sailing nor landing
variant: europe1940
rules: [europe1940.move.ignore_subs_transports]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    Iceland: {UK: 1 infantry}
    sz123: {UK: 1 transport, Germany: "1 submarine, 1 transport"}
    sz124: {Germany: "1 submarine, 1 transport"}
    sz125: {Germany: 1 transport}
steps:
  - move: [1 infantry, Iceland, sz123]
  - move: [1 transport, sz123, sz125, sz124]
  - move: [1 infantry, sz125, Norway]
  - end_phase:
    expect:
      owners: {Norway: UK}
      units: {sz124: {Germany: "1 submarine, 1 transport"}, sz125: {UK: 1 transport, Germany: 1 transport}}
---
title: Some ships stop to attack a submarine and a transport together, while others sail on
variant: europe1940
rules: [europe1940.move.attack_subs_transports]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz102: {UK: "1 destroyer, 1 cruiser"}
    sz107: {Germany: "1 submarine, 1 transport"}
    sz108: {Germany: 1 destroyer}
steps:
  - move: [1 destroyer, sz102, sz107]
  - move: [1 cruiser, sz102, sz108, sz107]
  - end_phase:
    expect: {question: {kind: battle, options: [Sea Zone 107, Sea Zone 108]}}
  - dice: 2  2   3  3
    answer: sz107
    expect: {units: {sz107: {UK: 1 destroyer}, sz108: {UK: 1 cruiser}}}
  - move: [1 destroyer, sz107, sz103]
    refused: europe1940.noncombat.who
---
title: A ship that begins beside an enemy submarine may ignore it and sail later, or attack it and stay
variant: europe1940
rules: [europe1940.move.attack_subs_transports]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz107: {UK: 1 destroyer, Germany: 1 submarine}}
steps:
  - answer:
    expect: {question: {kind: engage, power: UK, options: [ignore, attack]}}
  - answer: ignore
  - move: [1 destroyer, sz107, sz108]
    expect: {units: {sz107: {Germany: 1 submarine}}}
  - undo
  - undo
  - dice: 2  6
    answer: attack
    expect: {units: {sz107: {UK: 1 destroyer}}}
  - move: [1 destroyer, sz107, sz108]
    refused: europe1940.noncombat.who
---
title: A submarine passes a cruiser that stops its destroyer, and fights where it ends
variant: europe1940
rules: [europe1940.move.sub_passage, europe1940.move.stop_on_hostile]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz102: {Germany: "1 destroyer, 1 submarine"}
    sz107: {UK: 1 cruiser}
    sz108: {UK: 1 cruiser}
steps:
  - move: [1 destroyer, sz102, sz108, sz107]
    refused: europe1940.move.stop_on_hostile
  - move: [1 submarine, sz102, sz108, sz107]
    expect: {battles: [Sea Zone 108]}
  - end_phase
  - dice: 2
    answer: 0
    expect: {units: {sz107: {UK: 1 cruiser}, sz108: {Germany: 1 submarine}}}
---
title: A destroyer stops a submarine, which then has to fight
variant: europe1940
rules: [europe1940.move.sub_destroyer_stop]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz102: {Germany: 1 submarine}
    sz107: {UK: 1 destroyer}
    sz108: {UK: 1 cruiser}
steps:
  - move: [1 submarine, sz102, sz108, sz107]
    refused: europe1940.move.sub_destroyer_stop
  - move: [1 submarine, sz102, sz107]
  - move: [1 submarine, sz107, sz108]
    refused: europe1940.move.sub_destroyer_stop
  - dice: 6  2
    end_phase:
    expect: {units: {sz107: {UK: 1 destroyer}}}
---
title: Ships that begin in a hostile zone stay and fight, fight elsewhere or just leave, and then are spent
variant: europe1940
rules: [europe1940.move.start_in_hostile_zone]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz107: {Germany: "1 battleship, 1 cruiser, 1 destroyer, 1 submarine", UK: 1 destroyer}
    sz108: {UK: 1 destroyer}
steps:
  - move: ["1 destroyer, 1 submarine", sz107, sz103]
  - move: [1 cruiser, sz107, sz108]
  - end_phase
  - dice: 4  6   3  6
    answer: sz107
    expect:
      units:
        sz107: {Germany: 1 battleship}
        sz108: {Germany: 1 cruiser}
        sz103: {Germany: "1 destroyer, 1 submarine"}
  - move: [1 destroyer, sz103, sz102]
    refused: europe1940.move.start_in_hostile_zone
  - move: [1 submarine, sz103, sz102]
    refused: europe1940.move.start_in_hostile_zone
  - move: [1 cruiser, sz108, sz103]
    refused: europe1940.move.start_in_hostile_zone
  - move: [1 battleship, sz107, sz103]
    refused: europe1940.noncombat.who
---
title: Aircraft leave a hostile zone with their carrier, and fight nothing
variant: europe1940
rules: [europe1940.move.start_in_hostile_zone]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz108: {UK: "1 carrier, 2 fighters", Germany: 1 destroyer}}
steps:
  - move: ["1 carrier, 1 fighter", sz108, sz107]
  - move: [1 fighter, sz108, United Kingdom]
  - end_phase:
    expect:
      phase: noncombat_move
      units:
        sz108: {Germany: 1 destroyer}
        sz107: {UK: "1 carrier, 1 fighter"}
        United Kingdom: {UK: 1 fighter}
---
title: An aircraft that its carrier leaves behind in a hostile zone fights there
variant: europe1940
rules: [europe1940.move.start_in_hostile_zone, europe1940.carrier.launch_first]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz108: {UK: "1 carrier, 1 fighter", Germany: 1 destroyer}}
steps:
  - move: [1 carrier, sz108, sz107]
  - dice: 3  6
    end_phase:
    expect: {units: {sz108: {UK: 1 fighter}}}
---
title: A transport may flee among enemy submarines, but not into another hostile zone
variant: europe1940
rules: [europe1940.move.start_in_hostile_zone, europe1940.move.attack_needs_firepower]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz108: {UK: 1 transport, Germany: 1 destroyer}
    sz107: {Germany: 1 destroyer}
    sz103: {Germany: 1 submarine}
steps:
  - move: [1 transport, sz108, sz107]
  - end_phase:
    refused: europe1940.move.attack_needs_firepower
  - undo
  - move: [1 transport, sz108, sz103]
  - end_phase:
    expect: {phase: noncombat_move, units: {sz103: {UK: 1 transport, Germany: 1 submarine}}}
---
title: A transport cannot load in its hostile zone, but may leave, load and come back to fight
variant: europe1940
rules: [europe1940.move.start_in_hostile_zone, europe1940.transport.no_hostile_zone]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {United Kingdom: {UK: 1 infantry}, sz110: {UK: "1 transport, 1 cruiser", Germany: 1 destroyer}}
steps:
  - move: [1 infantry, United Kingdom, sz110]
    refused: europe1940.transport.no_hostile_zone
  - move: [1 transport, sz110, sz109]
  - move: [1 infantry, United Kingdom, sz109]
  - move: [1 transport, sz109, sz110]
  - move: [1 infantry, sz110, Holland/Belgium]
  - dice: 3  6
    end_phase:
    expect: {owners: {Holland/Belgium: UK}}
---
title: A ship may leave an assault zone that aircraft could scramble into
variant: europe1940
rules: [europe1940.move.escape_scramble]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz97: {UK: "1 carrier, 1 transport, 1 infantry"}, Southern Italy: {Italy: 1 fighter}}
steps:
  - move: [1 infantry, sz97, Albania]
  - move: [1 carrier, sz97, sz99]
  - end_phase:
    expect: {question: scramble}
  - answer: 0
    expect: {units: {sz99: {UK: 1 carrier}}, owners: {Albania: UK}}
  - move: [1 carrier, sz99, sz98]
    refused: europe1940.noncombat.who
---
title: Aircraft may leave an assault zone open to a scramble along with their carrier
variant: europe1940
rules: [europe1940.move.escape_scramble]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz97: {UK: "1 carrier, 1 fighter, 1 transport, 1 infantry"}, Southern Italy: {Italy: 1 fighter}}
steps:
  - move: [1 infantry, sz97, Albania]
  - move: ["1 carrier, 1 fighter", sz97, sz98, sz99]
  - end_phase:
    expect: {question: scramble, units: {sz98: {UK: "1 carrier, 1 fighter"}}}
---
title: There is no scramble to flee without an assault, or without aircraft that could scramble
variant: europe1940
rules: [europe1940.move.escape_scramble]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz97: {UK: "1 carrier, 1 transport, 1 infantry"}
    Southern Italy: {Italy: "1 fighter, 1 strategic bomber"}
steps:
  - move: [1 carrier, sz97, sz98, sz99]
  - end_phase:
    refused: europe1940.move.must_end_hostile
  - undo
  - edit.remove: [1 fighter, Southern Italy]
  - move: [1 infantry, sz97, Albania]
  - move: [1 carrier, sz97, sz98, sz99]
    refused: europe1940.move.must_end_hostile
---
title: Carriers and transports attack only with a unit that can fire, and then a carrier may take the hit
variant: europe1940
rules: [europe1940.move.attack_needs_firepower]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz107: {UK: "1 carrier, 1 transport, 1 destroyer"}, sz108: {Germany: 1 cruiser}}
steps:
  - move: [1 transport, sz107, sz108]
  - end_phase:
    refused: europe1940.move.attack_needs_firepower
  - move: [1 carrier, sz107, sz108]
  - end_phase:
    refused: europe1940.move.attack_needs_firepower
  - move: [1 destroyer, sz107, sz108]
  - dice: 2  3
    end_phase:
  - answer: 1 carrier
    expect: {has: {sz108: {UK: "1 carrier [damaged], 1 destroyer, 1 transport", Germany: 0 cruisers}}}
---
title: A carrier alone cannot attack even a transport
variant: europe1940
rules: [europe1940.move.attack_needs_firepower]
exact_dice: true
position:
  board: empty
  power: UK
  phase: combat_move
  units: {sz107: {UK: 1 carrier}, sz108: {Germany: 1 transport}}
steps:
  - move: [1 carrier, sz107, sz108]
  - end_phase:
    refused: europe1940.move.attack_needs_firepower
---
title: An ally's territory and ships are open only while it agrees, but its sea zone always is
variant: europe1940
rules: [europe1940.move.sharing]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: noncombat_move
  units:
    Western Germany: {Germany: 2 infantry}
    Holland/Belgium: {Germany: 2 fighters}
    sz112: {Italy: "1 carrier, 1 transport"}
    sz113: {Germany: 1 destroyer}
steps:
  - share: [Italy, Germany, false]
  - move: [1 infantry, Western Germany, Northern Italy]
    refused: europe1940.move.sharing
  - move: [1 infantry, Western Germany, sz112]
    refused: europe1940.move.sharing
  - move: [1 fighter, Holland/Belgium, Northern Italy]
    refused: europe1940.move.sharing
  - move: [1 fighter, Holland/Belgium, sz112]
    refused: true
  - move: [1 destroyer, sz113, sz112]
  - share: [Italy, Germany, true]
  - move: [1 infantry, Western Germany, Northern Italy]
  - move: [1 infantry, Western Germany, sz112]
  - move: [1 fighter, Holland/Belgium, sz112]
  - end_phase:
    expect:
      has:
        sz112:
          Italy: "1 carrier [carrying 1 fighter], 1 transport [carrying 1 infantry]"
          Germany: 1 destroyer
---
title: Nothing but sea zones is shared with a power that is not yet at war
variant: europe1940
rules: [europe1940.move.sharing]
exact_dice: true
position:
  board: empty
  power: UK
  phase: noncombat_move
  units:
    Quebec: {UK: 1 infantry}
    sz106: {US: 1 transport}
    sz107: {UK: 1 destroyer}
steps:
  - move: [1 infantry, Quebec, sz106]
    refused: europe1940.peace.neutral_keeps_out
  - move: [1 destroyer, sz107, sz106]
  - edit.war: [US, Germany]
  - move: [1 infantry, Quebec, sz106]
    expect: {has: {sz106: {US: "1 transport [carrying 1 infantry]", UK: 1 destroyer}}}
---
title: Ships stay at sea, and a coast's troops, aircraft and ships do not join each other's battles
variant: europe1940
rules: [europe1940.unit.domains]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz104: {Germany: 1 destroyer}
    sz105: {France: 1 destroyer}
    Normandy/Bordeaux: {France: "1 infantry, 1 fighter"}
    Holland/Belgium: {Germany: 1 strategic bomber}
    sz111: {Germany: 1 battleship}
steps:
  - move: [1 battleship, sz111, Scotland]
    refused: europe1940.unit.domains
  - move: [1 destroyer, sz104, sz105]
  - move: [1 strategic bomber, Holland/Belgium, sz105]
  - dice: 6 4  6
    end_phase:
    expect:
      units:
        sz105: {Germany: "1 destroyer, 1 strategic bomber"}
        Normandy/Bordeaux: {France: "1 infantry, 1 fighter"}
