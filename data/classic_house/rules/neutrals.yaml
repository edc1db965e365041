rules:
  classic_house.neutral.values:
    topic: Neutrals
    summary: Each neutral has a value and a native force, which the map shows. It pays nobody until it is won by money
      or by arms.
    source: '8.0'
  classic_house.neutral.economic_reach:
    topic: Neutrals
    summary: A power may court a neutral if it controls a territory that borders it, or that borders a sea zone the
      neutral also borders.
    source: '8.1'
  classic_house.neutral.economic_attempt:
    topic: Neutrals
    summary: A power that courts a neutral pays the neutral's value in the purchase phase. After placement and income
      it rolls one die, and wins the neutral on 1 or 2.
    source: '8.1'
  classic_house.neutral.economic_success:
    topic: Neutrals
    summary: A courted neutral that joins a power brings its native force, and counts as one of that power's starting
      territories for the rest of the game.
    source: '8.1'
  classic_house.neutral.interference:
    topic: Neutrals
    summary: When a neutral is courted, one enemy that is also next to it may pay its value to interfere, so that
      only a 1 succeeds. A failure gains the interferer nothing.
    source: '8.2'
  classic_house.neutral.invasion:
    topic: Neutrals
    summary: Any power may invade a neutral, with no fee. The neutral at once joins the invader's nearest enemy and
      counts as that power's starting territory for the rest of the game.
    source: '8.3'
  classic_house.neutral.conquered:
    topic: Neutrals
    summary: An invader that wins holds the neutral as conquered land. If it is liberated, it goes back to the power
      it joined.
    source: '8.3'
  classic_house.neutral.airspace:
    topic: Neutrals
    summary: Flying over a neutral makes it join the nearest enemy just as an invasion does.
    source: '8.3'
  classic_house.ruling.courting_limits:
    topic: Neutrals
    summary: A power may court any number of neutrals in a turn, once each. Nothing is refunded to either side, and
      income starts next turn. An attempt is void if the territory stops being neutral before the roll.
    source: 8.1; 8.2
  classic_house.ruling.courting_without_capital:
    topic: Neutrals
    summary: A power without its capital cannot court, interfere, repair or upgrade, but a violated neutral can still
      join it.
    source: 8.1-8.3
  classic_house.ruling.interference_reach:
    topic: Neutrals
    summary: 'Interfering takes the same reach as courting, a shared sea zone included. Enemies are asked in the order
      USSR, Germany, UK, Japan, US, and pay from cash in hand. Option interfere_by_land_only: a land border is needed.'
    source: '8.2'
  classic_house.ruling.nearest_enemy:
    topic: Neutrals
    summary: 'The nearest enemy is the one that holds a territory the fewest spaces from the neutral, over land or
      sea. Ties go to the nearer capital, then to the order USSR, Germany, UK, Japan, US. Option enemies_choose_who_gains:
      their side may pass it on as the phase ends.'
    source: '8.3'
  classic_house.ruling.native_force:
    topic: Neutrals
    summary: A native force stands on the board from the start, so a neutral cannot be blitzed. It becomes the new
      owner's with the violating move, in any phase, and defends. A native transport appears as that phase ends, in
      a bordering zone of the owner's choice, even one with enemy ships.
    source: 8.0; 8.3
  classic_house.ruling.colonies:
    topic: Neutrals
    summary: 'Spain, Angola, Mozambique and Rio de Oro are four separate neutrals. Option colonies_follow: the other
      three follow Spain when it joins a power.'
    source: '8.0'
  classic_house.ruling.neutral_liberation:
    topic: Neutrals
    summary: A former neutral is liberated like any starting territory, so only the UK and the US return one to each
      other.
    source: 8.3; 9.1
  classic_house.example.courting:
    topic: Neutrals
    summary: At the start Germany may court Turkey, across Black Sea Zone, for 3, and Eire, across Eire Sea Zone,
      for 1. A roll of 2 for Turkey gives Germany the territory, 2 infantry and 1 tank, unless an Ally paid 3 to interfere.
    source: 8.1; 8.2
