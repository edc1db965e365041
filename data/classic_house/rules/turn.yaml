keys:
  game.phases: classic_house.base.phases
  game.separate_powers: classic_house.base.sides
  game.turn_order: classic_house.turn.random_draw
  income.collect: classic_house.base.income
rules:
  classic_house.turn.random_draw:
    topic: Turns
    summary: The next power to play is drawn at random from those that have not yet played this game round. Each draw
      is made only after the previous turn ends, so the order is never known ahead.
    source: '1.0'
  classic_house.turn.refill:
    topic: Turns
    summary: When all have played, all go back into the draw. A power may therefore play last in one game round and
      first in the next.
    source: '1.0'
  classic_house.base.sides:
    topic: Turns
    summary: Germany and Japan face the USSR, UK and US. Allies never attack each other, and each power has its own
      cash and units.
    source: 2nd edition
  classic_house.base.phases:
    topic: Turns
    summary: A turn runs technology, purchase, combat move, combat, noncombat move, placement, income.
    source: 2nd edition
  classic_house.base.income:
    topic: Turns
    summary: At the end of its turn a power collects the total value of its territories. It starts with cash equal
      to that total.
    source: 2nd edition
  classic_house.base.no_loans:
    topic: Turns
    summary: Powers cannot give or lend IPCs.
    source: 2nd edition, unconfirmed
  classic_house.base.replaced:
    topic: Turns
    summary: 'These base rules are gone: fixed turn order, paid research and its six technologies, the 15-IPC complex,
      movable AA guns, AA fire on overflight, raids that take cash, the 3-IPC neutral fee, and the Axis win at 84.'
    source: 1.0-10.0
  classic_house.ruling.phase_order:
    topic: Turns
    summary: 'A turn runs: free research die, espionage, purchase, bombing, combat move, combat, noncombat move, placement,
      income, and the rolls for courted neutrals.'
    source: 6.0; 6.1
  classic_house.ruling.first_round:
    topic: Turns
    summary: 'The first round is drawn like any other, with no limit on Soviet attacks. Option turn_order: a fixed
      order, or one that you choose turn by turn.'
    source: '1.0'
