rules:
  anniversary2.atomic.marker:
    topic: Atomic warfare
    summary: A research success also brings an atomic marker.
    source: Atomic Warfare
  anniversary2.atomic.roll:
    topic: Atomic warfare
    summary: In its next research phase a power rolls one die for its atomic marker, and a 1 discovers the bomb.
    source: Atomic Warfare
  anniversary2.atomic.failure:
    topic: Atomic warfare
    summary: Any other roll discards the marker.
    source: Atomic Warfare
  anniversary2.atomic.site:
    topic: Atomic warfare
    summary: The discovery opens a build site in the power's test site territory. Bombs are built only at a build
      site.
    source: Atomic Warfare
  anniversary2.atomic.price:
    topic: Atomic warfare
    summary: A bomb costs 12 IPCs, and a power builds one a turn at most.
    source: Atomic Warfare
  anniversary2.atomic.site_captured:
    topic: Atomic warfare
    summary: A build site is destroyed when its territory changes hands. An enemy that takes it gains an atomic marker.
    source: Atomic Warfare
  anniversary2.atomic.site_rebuild:
    topic: Atomic warfare
    summary: The discovery is never lost. A power with no build site may buy another for 5 IPCs.
    source: Atomic Warfare
  anniversary2.atomic.no_transfer:
    topic: Atomic warfare
    summary: A bomb never passes to another power as a gift or with a liberated territory.
    source: Atomic Warfare
  anniversary2.atomic.seizure_trigger:
    topic: Atomic warfare
    summary: One die is rolled for each bomb in a territory that is captured, or where commandos do damage of at least
      its value.
    source: Atomic Warfare
  anniversary2.atomic.seizure_taken:
    topic: Atomic warfare
    summary: On 1 to 3 the bomb becomes the attacker's. It stays in a captured territory, and goes home with a raider
      after a raid.
    source: Atomic Warfare
  anniversary2.atomic.seizure_escape:
    topic: Atomic warfare
    summary: On 4 or 5 its owner moves the bomb to a neighbouring territory of its own. With none, the bomb is lost.
    source: Atomic Warfare
  anniversary2.atomic.seizure_detonates:
    topic: Atomic warfare
    summary: On 6 the bomb goes off where it stands.
    source: Atomic Warfare
  anniversary2.atomic.move_ground:
    topic: Atomic warfare
    summary: 'A bomb moves as an AA gun does: one space in the noncombat move, or by transport.'
    source: Deployment; Delivery
  anniversary2.atomic.move_bomber:
    topic: Atomic warfare
    summary: A heavy bomber can carry a bomb from the territory where both began the turn.
    source: Deployment; Delivery
  anniversary2.atomic.move_submarine:
    topic: Atomic warfare
    summary: A super submarine can load a bomb from a territory beside the zone where it began the turn.
    source: Deployment; Delivery
  anniversary2.atomic.deliver_bomber:
    topic: Atomic warfare
    summary: A heavy bomber that gets through as on a bombing raid drops its bomb on a territory or sea zone. The
      target needs no complex.
    source: Deployment; Delivery
  anniversary2.atomic.bomber_shot_down:
    topic: Atomic warfare
    summary: The bomb of a bomber that is shot down is lost, and does not explode.
    source: Deployment; Delivery
  anniversary2.atomic.deliver_rocket:
    topic: Atomic warfare
    summary: With Rockets, a bomb can be fired at a territory or sea zone up to 3 spaces away.
    source: Deployment; Delivery
  anniversary2.atomic.deliver_submarine:
    topic: Atomic warfare
    summary: A super submarine can fire its bomb at any territory or sea zone next to its own zone.
    source: Deployment; Delivery
  anniversary2.atomic.destroyer_blocks:
    topic: Atomic warfare
    summary: An enemy destroyer in the submarine's zone cancels the launch. One in the target zone changes nothing.
    source: Deployment; Delivery
  anniversary2.atomic.land_installations:
    topic: Atomic warfare
    summary: A blast on land destroys the AA guns, anti-ship gun, build site, bombs and complex there, with no dice.
    source: Detonation
  anniversary2.atomic.land_units:
    topic: Atomic warfare
    summary: One die is rolled for each other enemy unit in the territory, and hits on 5 or less. The defender picks
      the casualties.
    source: Detonation
  anniversary2.atomic.expended:
    topic: Atomic warfare
    summary: A bomb explodes only once.
    source: Detonation
  anniversary2.atomic.no_return_fire:
    topic: Atomic warfare
    summary: The casualties of a blast do not fire.
    source: Detonation
  anniversary2.atomic.value_halved:
    topic: Atomic warfare
    summary: A blast on land leaves a mushroom cloud, which halves the territory's value, rounded down, for good and
      for every owner.
    source: Detonation
  anniversary2.atomic.repeat:
    topic: Atomic warfare
    summary: A territory can be struck any number of times, and its value is halved only the first time.
    source: Detonation
  anniversary2.atomic.capital:
    topic: Atomic warfare
    summary: A capital keeps its complex through a blast, with damage of twice its new value.
    source: Detonation
  anniversary2.atomic.no_new_ic:
    topic: Atomic warfare
    summary: No complex can be built under a cloud.
    source: Detonation
  anniversary2.atomic.no_recruiting:
    topic: Atomic warfare
    summary: A victory city under a cloud recruits no infantry.
    source: Detonation
  anniversary2.atomic.sea_ships:
    topic: Atomic warfare
    summary: A blast at sea sinks every ship in the zone, with no dice, and leaves a cloud.
    source: Detonation
  anniversary2.atomic.sea_islands:
    topic: Atomic warfare
    summary: A blast at sea also destroys everything on the islands in that zone.
    source: Detonation
  anniversary2.ruling.atomic_marker:
    topic: Atomic warfare
    summary: 'Markers might add up, or be rolled at once. Our ruling: a power holds one at most, and gets none after
      the discovery. Its die is free, comes before the research tokens and is no research success, so a marker always
      waits for a later turn.'
    source: Our reading
  anniversary2.ruling.atomic_site:
    topic: Atomic warfare
    summary: 'The test site may be lost or struck. Our ruling: then there is no free site. A bought site goes in any
      territory without a cloud that was held since the turn began, and works from the next turn. A free one works
      at once.'
    source: Our reading
  anniversary2.ruling.atomic_build:
    topic: Atomic warfare
    summary: 'The book does not relate a site to complexes. Our ruling: a bomb needs no complex, takes no place in production
      and can be built under siege. The ban on placing that follows a general''s death holds it back too.'
    source: Our reading
  anniversary2.ruling.atomic_ownership:
    topic: Atomic warfare
    summary: 'Bombs are never given up, yet can be seized. Our ruling: a seized bomb stays its captor''s, who can deliver
      it by any means it has without the discovery, and learns nothing from it.'
    source: Our reading
  anniversary2.ruling.atomic_movement:
    topic: Atomic warfare
    summary: 'Moving as an AA gun might need Rockets. Our ruling: it does not. A heavy bomber or super submarine carries
      one bomb, can ferry it in the noncombat move and is lost with it. A bomb never defends and is never a casualty.'
    source: Our reading
  anniversary2.ruling.atomic_rocket:
    topic: Atomic warfare
    summary: 'The rocket rules assume a gun and a complex. Our ruling: a bomb is fired from its territory with no gun,
      uses that territory''s launch for the turn and cannot be stopped. Its path may cross the Pripet Marshes, but
      no other impassable region and no neutral.'
    source: Our reading
  anniversary2.ruling.atomic_bomber:
    topic: Atomic warfare
    summary: 'The defences against an atomic bomber are listed only in part. Our ruling: over land it may be escorted
      and intercepted, and draws an AA die of its own. At sea only escort cruisers fire at it. It makes no other attack
      and survives its blast. Other bombers sent to that territory fly with it, and bomb after the blast.'
    source: Our reading
  anniversary2.ruling.atomic_submarine:
    topic: Atomic warfare
    summary: 'A negated launch might lose the bomb. Our ruling: destroyers are looked for before any sea battle, and
      the bomb stays aboard. The submarine may move first, cannot aim at its own zone, and fights only if a battle
      is declared there.'
    source: Our reading
  anniversary2.ruling.atomic_targets:
    topic: Atomic warfare
    summary: 'The book lists no targets. Our ruling: any territory of an enemy, any sea zone, or a neutral that the power
      could invade, which counts as an attack on it.'
    source: Our reading
  anniversary2.ruling.atomic_dice:
    topic: Atomic warfare
    summary: 'The blast dice might be tied to units. Our ruling: the hits are pooled, and the defender picks casualties
      with generals last. The striker''s own attackers are unharmed and fight whatever is left. Option atomic_dice_per_unit.'
    source: Our reading
  anniversary2.ruling.atomic_sea:
    topic: Atomic warfare
    summary: 'The book names no side for a blast at sea. Our ruling: all ships of both sides go down, submarines too,
      with their cargo and fighters. Only the mover''s aircraft in flight are spared. Islands keep their owner and
      value and get no cloud, convoy markers stay, and a cloud at sea does nothing.'
    source: Our reading
  anniversary2.ruling.atomic_island_capital:
    topic: Atomic warfare
    summary: 'A blast at sea would erase an island capital. Our ruling: its units die, and its complex stays with full
      damage at the unchanged value. Option capitals_survive_sea_blasts.'
    source: Our reading
  anniversary2.ruling.atomic_seizure:
    topic: Atomic warfare
    summary: 'Several bombs, and the victims of a 6, are not covered. Our ruling: all dice are rolled, then come escapes,
      takings and at most one blast. That blast is rolled against each side in turn, sparing only the mover''s aircraft,
      and the territory stays with its captor. A bomb for which raiders have no room aboard is lost.'
    source: Our reading
  anniversary2.ruling.atomic_value:
    topic: Atomic warfare
    summary: 'The book halves only the income. Our ruling: the halved value also sets a complex''s output and damage
      limit, what a commando raid must reach, and production for convoys. A victory city still counts, and a new strike
      on a capital restores its full damage.'
    source: Our reading
