title: Missiles, and what stops them
question: Can NATO shield London from the Pact's missiles?
variant: coldwar1955
options: {event_cards: false}
exact_dice: true
position:
  power: Pact
  phase: combat_move
  wars: [[Pact, NATO]]
  technologies: {Pact: [srbm], NATO: [anti_ballistic_missile]}
steps:
  - note: >-
      With the technology SRBM, each air base can launch one missile a turn, up to 6 spaces. This one is aimed at a
      **facility**, London's major complex, in place of the troops.
    rule: coldwar1955.longrange.air_base_missile
    focus: [United Kingdom, East Germany]
    nuke: {units: 1 air base, source: East Germany, target: United Kingdom, weapon: standard, facility: major complex}
  - note: A second follows from Leningrad, in case one is shot down.
    focus: [United Kingdom, East Germany]
    nuke: {units: 1 air base, source: Leningrad, target: United Kingdom, weapon: standard, facility: major complex}
  - note: >-
      NATO holds its fire. But it has the Anti-Ballistic Missile, and AAA in London, so it may spend its own warheads
      to stop these. It sees two missiles, and not what kind they are.
    rule: coldwar1955.tech.anti_ballistic_missile
    end_phase:
  - end_phase:
    expect: {question: {kind: interceptors, power: NATO, space: United Kingdom}}
  - note: >-
      NATO spends one standard weapon, which stops one missile. The other lands. Against a facility the 15 dice are
      **added up**: 51 damage. A major complex stops working at 40, and is destroyed at 80.
    rule: coldwar1955.facility.damage_levels
    focus: [United Kingdom, Low Countries, Scotland]
    answer: [{standard: 1}]
  - dice: 111 22 333 44 555 66
    answer:
    expect: {damage: {United Kingdom: {major complex: 51}}, question: {kind: destroy_city, power: Pact}}
  - note: >-
      After a blast the firer may **destroy the city** there, for good. The territory keeps its value. NATO will lose
      a point of morale, but it also has one city fewer that it must hold.
    rule: coldwar1955.nuclear.destroy_city
    answer: destroy
    expect: {production: {NATO: 124}, sql: {"select victory_cities from powers where power = 'NATO'": 7}}
