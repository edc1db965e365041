rules:
  anniversary2.asgun.sites:
    topic: Anti-ship guns
    source: Anti-Ship Guns
    summary: The nine guns start in Gibraltar, Turkey, Norway, United Kingdom, Northwestern Europe, Caroline Islands, Malaya, Wake Island and Western Canada.
  anniversary2.asgun.fixed:
    topic: Anti-ship guns
    source: Anti-Ship Guns
    summary: An anti-ship gun is never moved, carried or bought.
  anniversary2.asgun.ownership:
    topic: Anti-ship guns
    source: Anti-Ship Guns
    summary: A gun is no casualty. It changes hands with its territory.
  anniversary2.asgun.crossings:
    topic: Anti-ship guns
    source: Anti-Ship Guns
    summary: Each hostile gun fires once at ships that cross the border it covers. On our board these are zones 12/13 for Gibraltar, 14/16 and 15/16 for Turkey, 5/6 for Norway, and 6/7 for both United Kingdom and Northwestern Europe.
  anniversary2.asgun.volley:
    topic: Anti-ship guns
    source: Anti-Ship Guns
    summary: A gun rolls one die for each ship and hits on 1. The ships do not fire back.
  anniversary2.asgun.submarines:
    topic: Anti-ship guns
    source: Anti-Ship Guns
    summary: The guns do not fire at submarines.
  anniversary2.asgun.damage_carries:
    topic: Anti-ship guns
    source: Anti-Ship Guns
    summary: A battleship that a gun has hit sails on damaged.
  anniversary2.asgun.landing:
    topic: Anti-ship guns
    source: Anti-Ship Guns
    summary: Every gun fires at the transports of a landing on its territory, but not at their escorts.
  anniversary2.asgun.cargo:
    topic: Anti-ship guns
    source: Anti-Ship Guns
    summary: Troops on a transport that a gun sinks are lost before they fight.
  anniversary2.asgun.bombardment_immune:
    topic: Anti-ship guns
    source: Anti-Ship Guns
    summary: Shore bombardment does not hit a gun.
  anniversary2.ruling.asgun_nine:
    topic: Anti-ship guns
    source: Our ruling
    summary: The nine sites are the five that the book lists with crossings and the four that it names after them. Those four cover no crossing.
  anniversary2.ruling.asgun_when:
    topic: Anti-ship guns
    source: Our ruling
    summary: The guns fire at every crossing, either way. Combat moves are fired at before the battles, noncombat moves at once, and retreats as the battle ends. With guns_fire_in_noncombat off, only combat moves are.
  anniversary2.ruling.asgun_dice:
    topic: Anti-ship guns
    source: Our ruling
    summary: Each die belongs to one ship, the dearest first. Two guns fire in turn, the second at the ships left, which gives the odds of two dice a ship. A sunk ship loses what it had aboard at the crossing, and the mover's fighters divert from a carrier that is hit.
  anniversary2.ruling.asgun_technology:
    topic: Anti-ship guns
    source: Our ruling
    summary: Its holder's Radar makes a gun hit on 2, unless radar_aids_guns is off. It never fires at aircraft or launches rockets.
  anniversary2.ruling.asgun_landing:
    topic: Anti-ship guns
    source: Our ruling
    summary: Landings are fired at after the sea battles and before any bombardment, on top of any crossing, garrison or none. Only troops that get ashore count toward the ships that may bombard.
