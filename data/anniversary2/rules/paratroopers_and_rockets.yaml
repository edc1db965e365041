keys:
  airlift.load: anniversary2.base.tech_paratroopers
  airlift.must_drop: anniversary2.base.tech_paratroopers
  airlift.noncombat: anniversary2.base.tech_paratroopers
  rocket.declare: anniversary2.base.tech_rockets
  rocket.limits: anniversary2.base.tech_rockets
  rocket.damage: anniversary2.base.tech_rockets
rules:
  anniversary2.base.tech_rockets:
    topic: Technologies
    summary: Rockets let one AA gun in each territory put one die of damage on an enemy complex up to 3 spaces away.
      A complex takes one rocket a turn. The path may cross the Pripet Marshes, but no other impassable region and
      no neutral.
    source: TripleA; publisher's FAQ; forums
  anniversary2.base.tech_paratroopers:
    topic: Technologies
    summary: Paratroopers let a bomber take one infantry from the territory where both start into an attack. It must
      stop in the first territory of an enemy power that it enters. AA guns fire before the drop, and a hit kills
      both.
    source: TripleA; publisher's FAQ; forums
  anniversary2.base.tech_paratroopers_battle:
    topic: Technologies
    summary: A bomber that drops infantry fights in that battle and makes no raid. Paratroops retreat with the overland
      troops or, if there are none, to any friendly neighbour.
    source: TripleA; publisher's FAQ; forums
