title: One warhead
question: How can the Pact reach London with no bombers?
variant: coldwar1955
options: {event_cards: false}
position:
  power: Pact
  phase: research
  remove: {Moscow: {Pact: 2 bombers}}
  treasuries: {Pact: 15}
exercise:
  task: >-
    You are the Pact, with 15 IPCs and no bombers. This turn, aim one weapon that will very likely destroy the major
    complex in the United Kingdom. That takes 80 damage.
  focus: [United Kingdom, East Germany]
  hint:
    - A technology works in the turn that you gain it. Which line gives air bases something to launch?
    - A die averages 3.5. How many dice does 80 damage need?
    - Declare war first. Then choose Nuclear, click an air base's territory, and aim at the complex.
  goal:
    - text: Aim at the major complex in the United Kingdom.
      sql: {"select count(*) > 0 from strikes where target = 'United Kingdom' and facility = 'major_complex'": true}
    - text: Use a single weapon, and one that is large enough.
      sql: {"select weapon, count from strikes where nuclear": [[thermonuclear, 1]]}
  solution:
    - note: Two boxes of Ballistic missiles cost exactly 15, and give SRBM at once.
      rule: coldwar1955.tech.srbm
      develop: [Ballistic missiles, 2]
    - note: The Pact declares war, and may attack in the same turn.
      rule: coldwar1955.war.communists_no_delay
      skip_to: combat_move
    - declare_war: NATO
    - note: A standard weapon's 15 dice average about 52. A thermonuclear weapon's 30 average 105.
      rule: coldwar1955.nuclear.thermonuclear
      nuke: {units: 1 air base, source: East Germany, target: United Kingdom, weapon: thermonuclear, facility: major complex}
  wrong:
    - - skip_to: combat_move
      - declare_war: NATO
      - nuke: [1 rocket artillery, East Germany, United Kingdom, thermonuclear]
    - - develop: [Ballistic missiles, 2]
      - skip_to: combat_move
      - declare_war: NATO
      - nuke: {units: 1 air base, source: East Germany, target: United Kingdom, weapon: standard, facility: major complex}
  moral: On our reconstructed chart, missiles are one turn's research away. So is NATO's answer.
