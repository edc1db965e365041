rules:
  classic_house.neutral.values:
    topic: Neutrals
    summary: Each neutral has the value and the native force listed under Board facts. It pays nobody until it is
      won by money or by arms.
    source: '8.0'
  classic_house.neutral.economic_reach:
    topic: Neutrals
    summary: A power may court a neutral if it controls a territory that borders it, or that borders a sea zone the
      neutral also borders.
    source: '8.1'
  classic_house.neutral.economic_attempt:
    topic: Neutrals
    summary: It pays the neutral's value in the purchase phase. After placement and income it rolls one die, and 1
      or 2 succeeds; otherwise the neutral is unchanged.
    source: '8.1'
  classic_house.neutral.economic_success:
    topic: Neutrals
    summary: On success the native force appears as that power's units, and the territory counts as one of its starting
      territories for the rest of the game.
    source: '8.1'
  classic_house.neutral.interference:
    topic: Neutrals
    summary: When the attempt is declared, one enemy power that is also next to the neutral may pay its value to interfere,
      so that only a 1 succeeds. A second enemy cannot add to this, and a failure gains the interferer nothing.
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
    summary: Any number of neutrals a turn, once each; nothing is refunded to either side; income starts next turn.
      An attempt is void if the territory stops being neutral before the roll.
    source: 8.1; 8.2
  classic_house.ruling.courting_without_capital:
    topic: Neutrals
    summary: It cannot court, interfere, repair or upgrade, but can still be joined by a violated neutral.
    source: 8.1-8.3
  classic_house.ruling.interference_reach:
    topic: Neutrals
    summary: 'The same reach as for courting, including a shared sea zone; enemies are asked in the order USSR, Germany,
      UK, Japan, US and pay from cash in hand. Option: land border only.'
    source: '8.2'
  classic_house.ruling.nearest_enemy:
    topic: Neutrals
    summary: 'The enemy power controlling a territory the fewest spaces away, over land or sea; ties go to the nearer
      capital, then to the order USSR, Germany, UK, Japan, US. Option: the enemy side chooses.'
    source: '8.3'
  classic_house.ruling.native_force:
    topic: Neutrals
    summary: It appears as the new owner's units as soon as the violating move is committed, in any phase, and defends;
      so a neutral cannot be blitzed. A native transport goes in a bordering zone of the owner's choice, even one
      with enemy ships.
    source: 8.0; 8.3
  classic_house.ruling.colonies:
    topic: Neutrals
    summary: 'Four separate neutrals. Option: the three follow Spain when it joins a power.'
    source: '8.0'
  classic_house.ruling.neutral_liberation:
    topic: Neutrals
    summary: 9.1 applies, as for any starting territory.
    source: 8.3; 9.1
  classic_house.example.courting:
    topic: Neutrals
    summary: At the start Germany may court Turkey (East Europe shares Black Sea Zone with it) for 3, and Eire (West
      Europe shares Eire Sea Zone) for 1. A roll of 2 for Turkey gives Germany the territory, 2 infantry and 1 tank,
      unless an Ally paid 3 to interfere.
    source: 8.1; 8.2
