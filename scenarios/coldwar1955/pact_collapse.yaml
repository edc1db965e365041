title: The Warsaw Pact falls apart
question: What if the Pact goes to war and stops feeding its people?
variant: coldwar1955
options: {event_cards: false}
position: {power: Pact, phase: combat_move}
steps:
  - note: >-
      The Pact has paid nothing for territory management, which costs 2 morale a turn. In peace that is just made
      good, by the 1 that every survey gives and the 1 for peace. Now it declares war on Iran.
    declare_war: Iran
  - note: Iran turns Pro-NATO, and the Pact's morale slips from 4 to 3.
    end_turn:
    expect: {sql: {"select morale from powers where power = 'Warsaw Pact'": 3}}
  - note: Another round of the same brings it to 2, and takes 15 IPCs off its income.
    play: {turns: 5, bots: null}
    expect: {round: 3, power: Pact, sql: {"select morale from powers where power = 'Warsaw Pact'": 2}}
  - skip_to: noncombat_move
  - note: >-
      At morale 1 each of the twelve states rolls a twelve-sided die, and leaves on 12 or more. Three turns of
      neglect add 3, and each NATO territory on its border adds 1. Ukraine leaves on a 9. Belorussia, which now has
      a free neighbour, needs only 8. The others hold, some by a single point.
    dice: [9, 7, 8, 8, 2, 7, 3, 6, 7, 6, 1, 6]
    end_turn:
    expect:
      owners: {Crimea: Ukrainian SSR, Belorussia: Belorussian SSR, Georgia: Pact, East Poland: Pact}
      production: {Pact: 88}
  - note: >-
      Their garrisons have gone with them. The Pact's victory clock is back at 0 until it retakes both, and the
      table autonomous_states shows how the rest stand.
    play: {turns: 2, bots: null}
    expect:
      units: {Belorussia: {Belorussian SSR: "1 infantry, 1 mechanized infantry, 1 tank"}}
      sql: {"select rounds from clocks where power = 'Warsaw Pact'": 0}
  - skip_to: noncombat_move
  - note: >-
      A round later neglect adds 4 and low morale 1, and each of last round's secessions adds 1, or 2 next door.
      No state needs more than 5. All ten roll a 5, and leave. East Germany and Bavaria pass to NATO. Elsewhere
      five units in each territory join the new state, and any others withdraw.
    dice: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5]
    end_turn:
    expect:
      owners: {East Germany: NATO, Bavaria: NATO, East Poland: Polish People's Republic, Moscow: Pact}
      production: {Pact: 57}
      sql: {"select count(*) from autonomous_states where held": 0}
  - note: >-
      Russia is left, with Czechoslovakia and Albania cut off. Secession does not restart NATO's clock, so NATO
      wins in round 5. Try a branch from round 3 in which the Pact calls manage(20).
    play: {turns: 4, bots: null}
    expect: {winner: NATO, round: 5}
