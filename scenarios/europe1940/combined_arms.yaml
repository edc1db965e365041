title: Combined arms
question: What do mechanized infantry, tactical bombers and AAA add to a land battle?
variant: europe1940
focus: [Poland, Eastern Poland, Belarus]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  wars: [[Germany, USSR]]
  units:
    Poland: {Germany: "1 tank, 2 mechanized infantry, 1 fighter, 3 tactical bombers"}
    Belarus: {USSR: "2 infantry, 1 AAA"}
steps:
  - note: >-
      **Mechanized infantry** fights like infantry and moves two spaces. But it cannot blitz on its own, even through
      an empty Eastern Poland.
    move: {units: 2 mechanized infantry, source: Poland, target: Belarus, via: Eastern Poland}
    refused: europe1940.move.blitz_mech
  - note: Each blitzing tank takes one along. With a single tank, the other has to stay behind.
    rule: europe1940.move.blitz_mech
    move: {units: "1 tank, 1 mechanized infantry", source: Poland, target: Belarus, via: Eastern Poland}
    expect: {owners: {Eastern Poland: Germany}}
  - note: >-
      A **tactical bomber** attacks at 3, or at 4 when it has a tank or a fighter as its partner. Here there are two
      partners for three bombers.
    rule: europe1940.unit.tactical_support
    move: {units: "1 fighter, 3 tactical bombers", source: Poland, target: Belarus, via: Eastern Poland}
  - note: >-
      **AAA** (antiaircraft artillery) fires once, before the battle, and hits on a 1. Each AAA unit has only three
      shots, so four aircraft draw three dice.
    rule: europe1940.combat.aaa_dice
    end_phase: {pause: true}
  - note: >-
      All three miss. Germany rolls one die at 1, three at 3 (the tank, the fighter and the bomber without a partner)
      and two at 4. Only the paired bombers hit, each with a 4.
    rule: europe1940.unit.tactical_support
    dice: 2 4 6   2  4 5 6  4 4
    answer:
    expect: {question: {kind: casualties, power: USSR}}
  - note: >-
      Unlike LHTR's gun, AAA is a unit that can take a hit, and it is never captured. Having fired, it is the best
      one to lose. Both infantry fire back and miss.
    rule: europe1940.combat.aaa_casualty
    dice: 3 5
    answer: 1 AAA, 1 infantry
    expect: {has: {Belarus: {USSR: "1 infantry, 0 AAA"}}, question: retreat}
