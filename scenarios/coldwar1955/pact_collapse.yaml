title: The Warsaw Pact falls apart
question: What if the Pact goes to war and stops feeding its people?
variant: coldwar1955
options: {event_cards: false}
focus: [East Germany, Moscow, Georgia, Karelia, Omsk]
position: {power: Pact, phase: combat_move}
steps:
  - note: >-
      The Pact has paid nothing for territory management, which costs 2 morale a turn. In peace the survey's 2 points
      just make that good. Now it declares war on Iran.
    rule: coldwar1955.morale.pact_management
    declare_war: Iran
  - note: Without the point for peace, its morale slips from 4 to 3.
    rule: coldwar1955.morale.peace
    end_turn:
    expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 3}}
  - play: {turns: 2, bots: null}
  - note: Another round of the same brings it to 2, and takes 15 IPCs off its income.
    rule: coldwar1955.income.morale
    end_turn:
    expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 2}}
  - play: {turns: 2, bots: null}
  - skip_to: noncombat_move
  - note: >-
      At morale 1 each state rolls a twelve-sided die, and **secedes** on 12 or more. Three unpaid turns add 3, so
      Ukraine leaves on a 9. Belorussia then has a free neighbour, and needs only 8. The others hold.
    rule: coldwar1955.secession.roll
    dice: [9, 7, 8, 8, 2, 7, 3, 6, 7, 6, 1, 6]
    end_turn:
    expect:
      owners: {Crimea: Ukrainian SSR, Belorussia: Belorussian SSR, Georgia: Pact, East Poland: Pact}
      production: {Pact: 88}
  - play: {turns: 2, bots: null}
  - skip_to: noncombat_move
  - note: >-
      Both are now strict neutrals, and up to five units in each territory have gone with them. The Pact's victory
      clock stays at 0 until it retakes all that land.
    rule: coldwar1955.secession.units
    focus: [Belorussia, Western Ukraine, Eastern Ukraine, Crimea]
    expect:
      units: {Belorussia: {Belorussian SSR: "1 infantry, 1 mechanized infantry, 1 tank"}}
      sql: {"select rounds from clocks where power = 'Warsaw Pact'": 0}
  - note: >-
      A round later neglect adds 4 and low morale 1, and each of last round's secessions adds 1, or 2 next door.
      All ten roll a 5, which is enough. East Germany and Bavaria pass straight to NATO.
    rule: coldwar1955.secession.east_germany
    dice: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5]
    end_turn:
    expect:
      owners: {East Germany: NATO, Bavaria: NATO, East Poland: Polish People's Republic, Moscow: Pact}
      production: {Pact: 57}
      sql: {"select count(*) from autonomous_states where held": 0}
  - play: {turns: 3, bots: null}
  - note: >-
      Russia is left, with Czechoslovakia and Albania cut off. Secession does not restart NATO's clock, so NATO
      wins in round 5 without a shot.
    rule: coldwar1955.victory.nato_clock
    end_turn:
    expect: {winner: NATO, round: 5}
