rules:
  classic_house.tech.free_roll:
    topic: Technology
    summary: Each turn starts with one free die, and 5 or 6 is a breakthrough. The roll cannot be bought, repeated
      or modified.
    source: '7.0'
  classic_house.tech.table:
    topic: Technology
    summary: 'A breakthrough is found with two dice. From a sum of 2 to 12: Enemy Code, Industrial, Radar, Espionage,
      Long Range Aircraft, Artillery, Supersubs, Heavy Bombers, Jets, Rockets, Atomic Bombs. One that the power has
      already is rolled again.'
    source: '7.0'
  classic_house.tech.enemy_code:
    topic: Technology
    summary: Once a game round, a power with both Enemy Code and Espionage may send any power just drawn, itself included,
      back into the draw.
    source: '7.1'
  classic_house.tech.industrial:
    topic: Technology
    summary: 'Industrial: each item bought costs 1 less for every full 5 IPCs of its price. The discount is per item,
      not on the total.'
    source: '7.2'
  classic_house.tech.industrial_repairs:
    topic: Technology
    summary: For the Industrial discount, all the damage repaired on one installation in a turn is one item.
    source: '7.2'
  classic_house.tech.espionage:
    topic: Technology
    summary: 'Espionage: once a turn, after the free roll, the power may try to copy one technology from any other
      power, ally or enemy. On one die, 6 succeeds, 2 to 5 fails, and 1 fails and bars any further attempt on that
      power for the rest of the game.'
    source: '7.3'
  classic_house.tech.espionage_result:
    topic: Technology
    summary: A copied technology works at once, and its first holder keeps it. Enemy Code and Industrial cannot be
      copied.
    source: '7.3'
  classic_house.tech.radar:
    topic: Technology
    summary: 'Radar: the power may upgrade its AA guns for 5 IPCs each. An upgraded gun hits at 2.'
    source: '7.4'
  classic_house.tech.upgrades_lost:
    topic: Technology
    summary: Radar and rocket upgrades vanish when their gun is bombed out.
    source: 7.4; 7.10
  classic_house.tech.upgrades_captured:
    topic: Technology
    summary: Upgrades on a captured gun stay on it, but work only once the new owner has that technology.
    source: 7.4; 7.10
  classic_house.tech.artillery:
    topic: Technology
    summary: 'Artillery: the power may build artillery at tank factories. A transport carries up to 2, and they cannot
      fire while aboard.'
    source: '7.6'
  classic_house.ruling.tech_table_dice:
    topic: Technology
    summary: 'The table of technologies runs from 1 to 11, so it is read with the sum of two dice less 1. Option technology_by_sum:
      the sum itself, with 12 as Enemy Code.'
    source: '7.0'
  classic_house.ruling.tech_timing:
    topic: Technology
    summary: Every technology works at once, for that turn's purchases too, and Espionage may be used in the turn
      it is found. Units in play are never converted.
    source: '7.0'
  classic_house.ruling.tech_prerequisite:
    topic: Technology
    summary: Enemy Code or Atomic Bombs found before its partner is kept, dormant, and counts as a duplicate. A power
      with all 11 technologies stops rolling; one without its capital still rolls.
    source: 7.1; 7.11
  classic_house.ruling.enemy_code_details:
    topic: Technology
    summary: A power sent back by Enemy Code may be drawn again, and the last power of a round cannot be sent back.
      Holders are asked in the order USSR, Germany, UK, Japan, US, and another holder may send back the redraw.
    source: '7.1'
  classic_house.ruling.espionage_details:
    topic: Technology
    summary: A spy names its victim, and a technology that the victim has and it lacks, before the roll.
    source: '7.3'
  classic_house.ruling.industrial_scope:
    topic: Technology
    summary: It is the Industrial discount that is rounded down, not the price. It covers units, installations, upgrades
      and repairs.
    source: '7.2'
  classic_house.example.industrial:
    topic: Technology
    summary: With Industrial, prices of 4, 5, 9, 10 and 20 become 4, 4, 8, 8 and 16. Repairing 3 damage on one factory
      costs 5; repairing 2 on one factory and 1 on another costs 6.
    source: '7.2'
