rules:
  anniversary2.region.dardanelles:
    topic: Impassable regions
    source: Neutral Regions
    summary: Until a power takes Turkey, its gun fires at everybody's surface ships on their way into or out of the Black Sea.
  anniversary2.region.impassable:
    topic: Impassable regions
    source: Neutral Regions
    summary: No unit but a hero can enter the Himalaya, Tian Shan, the Ural Mountains or the Sahara.
  anniversary2.region.pripet:
    topic: Impassable regions
    source: Neutral Regions
    summary: Aircraft may fly over the Pripet Marshes. Of land units, only a hero can enter them.
  anniversary2.ruling.region_overflight:
    topic: Impassable regions
    source: Our ruling
    summary: Aircraft cross no region except the Pripet Marshes, and land in none.
  anniversary2.neutral.kinds:
    topic: Neutrals
    source: Neutral Territories
    summary: A neutral is strict, or affiliated with one power, which makes it friendly to that power's side and belligerent to the other. A divided neutral has a faction of each side.
  anniversary2.neutral.recovery:
    topic: Neutrals
    source: Neutral Territories
    summary: A neutral that survives an attack gets its infantry back after the next power's turn. Its other units stay lost.
  anniversary2.neutral.belligerent_flak:
    topic: Neutrals
    source: Belligerent Neutrals
    summary: A belligerent neutral's AA gun fires at the other side's aircraft as they pass over, even if a faction friendly to them is there too.
  anniversary2.neutral.belligerent_dogfight:
    topic: Neutrals
    source: Belligerent Neutrals
    summary: A belligerent neutral's fighters rise against aircraft that pass over. The mover picks its own losses.
  anniversary2.neutral.belligerent_entry:
    topic: Neutrals
    source: Belligerent Neutrals
    summary: Units can enter a belligerent neutral only by attacking it.
  anniversary2.neutral.friendly_no_attack:
    topic: Neutrals
    source: Friendly Neutrals
    summary: A neutral that is friendly to a side cannot be attacked by that side.
  anniversary2.neutral.friendly_overflight:
    topic: Neutrals
    source: Friendly Neutrals
    summary: The whole side may fly over a friendly neutral, free and unharmed.
  anniversary2.neutral.friendly_landing:
    topic: Neutrals
    source: Friendly Neutrals
    summary: Only its affiliated power's aircraft may land in a friendly neutral. They leave only in a noncombat move.
  anniversary2.neutral.friendly_entry:
    topic: Neutrals
    source: Friendly Neutrals
    summary: Only its affiliated power's land units may enter a friendly neutral, coming and going in noncombat moves. Without a general they gain neither control nor income.
  anniversary2.neutral.strict_control:
    topic: Neutrals
    source: Strict Neutrals
    summary: A strict neutral's territory is won by invasion alone. A general who pays its toll is only a guest.
  anniversary2.neutral.strict_toll:
    topic: Neutrals
    source: Strict Neutrals
    summary: Anybody may enter a strict neutral in peace for half the price of each unit, rounded up.
  anniversary2.neutral.strict_exit:
    topic: Neutrals
    source: Strict Neutrals
    summary: Units lodged in a strict neutral leave only in a noncombat move.
  anniversary2.neutral.strict_flak:
    topic: Neutrals
    source: Strict Neutrals
    summary: A strict neutral's AA gun fires at passing aircraft that have not paid the toll.
  anniversary2.neutral.strict_sanction:
    topic: Neutrals
    source: Strict Neutrals
    summary: Flying over a strict neutral without paying costs 1 IPC when income is collected, gun or no gun.
  anniversary2.neutral.incorporate:
    topic: Neutrals
    source: Accessions; Generals
    summary: A general who enters a neutral of its own power's faction in the noncombat move wins the territory, its income and its units.
  anniversary2.neutral.incorporate_empty:
    topic: Neutrals
    source: Accessions
    summary: A general wins a neutral that has no ground units in the same way.
  anniversary2.neutral.annex:
    topic: Neutrals
    source: Annexations
    summary: A strict or belligerent neutral can be invaded, and falls when its last defender does.
  anniversary2.neutral.navy_one_coast:
    topic: Neutrals
    source: Neutral Territories
    summary: A neutral with one sea zone meets every landing with its ships.
  anniversary2.neutral.navy_several_coasts:
    topic: Neutrals
    source: Neutral Territories
    summary: Where a neutral has several sea zones, its ships meet a landing on a roll of 4 to 6.
  anniversary2.neutral.navy_capture:
    topic: Neutrals
    source: Annexations
    summary: Each ship that a fallen neutral has left joins the conqueror on 1 to 3, and is otherwise scuttled.
  anniversary2.neutral.strict_turn_hostile:
    topic: Neutrals
    source: Annexations
    summary: A power that attacks a strict neutral has all of them against it for good. Its allies do not.
  anniversary2.neutral.lasting_sanction:
    topic: Neutrals
    source: Annexations
    summary: That power also loses 1 IPC each turn while at least 3 strict neutrals are left.
  anniversary2.neutral.gains_aa:
    topic: Neutrals
    source: Neutral Territories
    summary: A neutral without an AA gun gets one at the end of a turn in which its airspace was violated.
  anniversary2.neutral.no_ic:
    topic: Neutrals
    source: Neutral Territories
    summary: A territory that began the game neutral never takes an industrial complex.
  anniversary2.ruling.neutral_who_is_fired_on:
    topic: Neutrals
    source: Our ruling
    summary: A faction fires at the enemies of the power it favours, so the one gun of a divided neutral fires at both sides.
  anniversary2.ruling.neutral_overflight:
    topic: Neutrals
    source: Our ruling
    summary: Each crossing, in either move, draws AA fire on 1 and then one round against belligerent fighters, which hit on 2. Passing fighters reply on 1, or 2 as jets. A strict neutral's fighters rise only against a power that has attacked one. A noncombat flight goes round neutrals if it can, unless you name its way.
  anniversary2.ruling.neutral_divided:
    topic: Neutrals
    source: Our ruling
    summary: Nobody may invade, enter or incorporate a divided neutral. Only a coup changes it.
  anniversary2.ruling.neutral_recovery:
    topic: Neutrals
    source: Our ruling
    summary: At the end of the turn after the attack, the neutral is brought back to the infantry of its setup. With the option slow_neutral_recovery that takes a full round.
  anniversary2.ruling.neutral_toll:
    topic: Neutrals
    source: Our ruling
    summary: Tolls go to the bank from cash, at list prices. Land units enter only in the noncombat move, and stop. An aircraft pays once a turn for each neutral, to cross or to land, and staying is free. An attack cannot count on a landing that is still to be paid for.
  anniversary2.ruling.neutral_sanction:
    topic: Neutrals
    source: Our ruling
    summary: All sanctions together cost at most 1 IPC a turn, from the turn of the offence. With the option sanction_per_neutral each neutral overflown costs 1.
  anniversary2.ruling.neutral_hostile_strict:
    topic: Neutrals
    source: Our ruling
    summary: To a power that has attacked one of them, strict neutrals are belligerent. They take no toll from it and do not relieve its sieges, but its units may still leave.
  anniversary2.ruling.neutral_guests:
    topic: Neutrals
    source: Our ruling
    summary: Units lodged in a neutral defend it against their enemies and sit out their own side's invasion. Nobody enters in peace where an enemy is lodged.
  anniversary2.ruling.neutral_commander:
    topic: Neutrals
    source: Our ruling
    summary: An invaded neutral's losses are picked by its affiliated power or, if it is strict, by the invader's next enemy to play. It has no technology and never retreats.
  anniversary2.ruling.neutral_incorporation:
    topic: Neutrals
    source: Our ruling
    summary: A general alone is enough. The units won cannot move that turn, and the income counts at once. A neutral with no units can be overflown freely, or taken by a combat move of a side that it does not favour, without offence.
  anniversary2.ruling.neutral_navy:
    topic: Neutrals
    source: Our ruling
    summary: A neutral's ships are off the board except while they fight a landing, with one die for each zone until they appear. Their new owner puts them in a bordering zone of its choice.
  anniversary2.ruling.neutral_after_capture:
    topic: Neutrals
    source: Our ruling
    summary: A former neutral belongs to whoever took it last, and is never liberated. Turkey's gun then fires only at its holder's enemies.
  anniversary2.ruling.neutral_violation:
    topic: Neutrals
    source: Our ruling
    summary: Airspace is violated by an overflight that is neither paid for nor friendly, and by an air attack that leaves the neutral sovereign. The new gun does not fire that turn, and a neutral with no units gets none.
