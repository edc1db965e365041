rules:
  anniversary2.coup.target:
    topic: Coups
    source: Coups; Army Doctrine
    summary: Raiders can make a combat move into a neutral that holds both a friendly and a belligerent faction, and attack beside the friendly one.
  anniversary2.coup.party:
    topic: Coups
    source: Army Doctrine
    summary: A coup needs a commando or a hero. Its other land units can be only commandos, heroes, airborne and marines, each with its usual bonus.
  anniversary2.coup.fighters:
    topic: Coups
    source: Army Doctrine
    summary: A coup may have one fighter for every two raiders.
  anniversary2.coup.bombers:
    topic: Coups
    source: Army Doctrine
    summary: Bombers join a coup in any number, but only to drop raiders.
  anniversary2.coup.factions:
    topic: Coups
    source: Coups
    summary: The factions share the neutral's infantry evenly. Each keeps its own other units.
  anniversary2.coup.defender:
    topic: Coups
    source: Coups
    summary: The power that the belligerent faction favours commands it in the battle.
  anniversary2.coup.aa_roll:
    topic: Coups
    source: Coups
    summary: If the neutral has an AA gun, a die gives it to the attackers on 1 to 3 and to the defenders on 4 to 6.
  anniversary2.coup.one_round:
    topic: Coups
    source: Coups; Army Doctrine
    summary: After one round the raiders must leave, by land or on their transports.
  anniversary2.coup.success:
    topic: Coups
    source: Coups
    summary: A coup succeeds if the belligerents are destroyed and a unit of the friendly faction lives. All the neutral's infantry then recover as friendly.
  anniversary2.coup.failure:
    topic: Coups
    source: Coups
    summary: If the belligerents win, their power gains the territory and its recovered army at once, without a general.
  anniversary2.ruling.coup_length:
    topic: Coups
    source: Our ruling
    summary: The factions fight on alone until one is destroyed. If both are, both recover. With the option one_round_coups the battle stops when the raiders leave.
  anniversary2.ruling.coup_result:
    topic: Coups
    source: Our ruling
    summary: Success leaves a friendly neutral that recovers as usual and still needs a general. Failure restores the infantry at once. The losing faction's ships are removed.
  anniversary2.ruling.coup_party:
    topic: Coups
    source: Our ruling
    summary: Any power on the friendly faction's side may try. Fighters round down, and an odd infantry joins the defenders. A raider needs a friendly neighbour or its own transport to leave by, and is lost if it has none by then.
  anniversary2.ruling.coup_aircraft:
    topic: Coups
    source: Our ruling
    summary: The gun fires once, before the first round, at all the other party's aircraft, neutral ones too. A faction's artillery supports only its own infantry. Bombers fight in the raiders' round, and the attacker may lose raiders or friendly neutrals.
