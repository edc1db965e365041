rules:
  anniversary2.base.tech_bonds:
    topic: War bonds and heroes
    source: TripleA
    summary: War Bonds bring one die of extra IPCs in each turn.
  anniversary2.bonds.timing:
    topic: War bonds and heroes
    source: Infrastructure
    summary: The War Bonds die is rolled, and its IPCs are received, in the purchase phase.
  anniversary2.hero.purchase:
    topic: War bonds and heroes
    source: Infrastructure
    summary: Heroes are paid for with the bond money of that turn, so one needs a die of 3 or more.
  anniversary2.hero.placement:
    topic: War bonds and heroes
    source: Infrastructure
    summary: A new hero appears in any victory city of its power. It needs no complex.
  anniversary2.hero.abilities:
    topic: War bonds and heroes
    source: Infrastructure
    summary: A hero can do all that infantry, airborne, commandos and marines can, but nothing that only a general
      can.
  anniversary2.hero.last_stand:
    topic: War bonds and heroes
    source: Infrastructure
    summary: A defending hero that is picked as a casualty fires on 3.
  anniversary2.hero.duel:
    topic: War bonds and heroes
    source: Infrastructure
    summary: Opposing heroes in a battle fight each other, apart from the other units.
  anniversary2.hero.duel_winner:
    topic: War bonds and heroes
    source: Infrastructure
    summary: The winner of a duel returns to the main battle.
  anniversary2.hero.duel_interrupted:
    topic: War bonds and heroes
    source: Infrastructure
    summary: When one side has no other units left, undecided duels end and the heroes join the main battle.
  anniversary2.hero.recruit:
    topic: War bonds and heroes
    source: Infrastructure
    summary: A hero that starts its turn in a victory city starts a recruiting drive there. The city can place
      infantry up to its value in that turn.
  anniversary2.hero.recruit_after:
    topic: War bonds and heroes
    source: Infrastructure
    summary: A drive goes on without the hero. It then places infantry up to that turn's bond die or the city's value,
      whichever is lower.
  anniversary2.hero.recruit_lost:
    topic: War bonds and heroes
    source: Infrastructure
    summary: A drive ends when its territory changes hands. A hero can start another later.
  anniversary2.hero.enter_region:
    topic: War bonds and heroes
    source: Infrastructure
    summary: A hero can enter an impassable region in the noncombat move.
  anniversary2.hero.region_roll:
    topic: War bonds and heroes
    source: Infrastructure
    summary: Each turn a die is rolled for a hero in a region. On 1-2 it may leave for the territory it chose, even to
      attack; on 3-4 it stays; on 5-6 it perishes.
  anniversary2.ruling.bond_money:
    topic: War bonds and heroes
    source: our ruling
    summary: There is one bond die a turn, as the purchase phase opens, from the turn of the discovery on. A 3 to 5
      pays for one hero and a 6 for two. The rest is ordinary cash, and the whole die still counts for recruiting.
  anniversary2.ruling.hero_placement:
    topic: War bonds and heroes
    source: our ruling
    summary: A hero can appear in any victory city held since the turn began, a captured one too, but not under a
      mushroom cloud unless at a capital's working complex. It takes no place at a complex.
  anniversary2.ruling.hero_abilities:
    topic: War bonds and heroes
    source: our ruling
    summary: A hero needs no Army technology, except Paratroopers to drop by parachute. It may both parachute and land
      from the sea, and goes on a raid as a commando or as an escort.
  anniversary2.ruling.hero_last_stand:
    topic: War bonds and heroes
    source: our ruling
    summary: The last stand is the hero's one shot of that round, after which it dies. Attacking heroes, and those hit
      without the right to fire back, get none. With the option hero_saving_roll it survives on 3 or less instead.
  anniversary2.ruling.hero_duel:
    topic: War bonds and heroes
    source: our ruling
    summary: Before the first round of a land battle heroes pair off, and spare ones fight as usual. Each fires once a
      round at its partner alone, with no artillery support; its die comes after its side's others. A winner rejoins
      in the next round, and a retreat or withdrawal ends the duel.
  anniversary2.ruling.hero_duel_end:
    topic: War bonds and heroes
    source: our ruling
    summary: Duels last while both sides have units other than duellists and generals. Spare hits from the main battle
      reach neither a duellist nor a general.
  anniversary2.ruling.hero_recruiting:
    topic: War bonds and heroes
    source: our ruling
    summary: Recruits are standard infantry at the usual price, in a city that the hero's power has held since the
      turn began. With a complex there, the city places the larger of the two limits, and damage does not lower the
      drive's. A hero that starts there gives the full value even if it then leaves.
  anniversary2.ruling.hero_region:
    topic: War bonds and heroes
    source: our ruling
    summary: The die is compulsory as each combat move opens, after the player names an adjacent territory. In a
      region a hero cannot be attacked, controls nothing, and still counts toward the limit of three.
