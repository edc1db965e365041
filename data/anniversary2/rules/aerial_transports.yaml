rules:
  anniversary2.airlift.carry:
    topic: Aerial transport
    summary: In the combat move an aerial transport can fly one infantry from the territory where both start to any
      territory where a bomber could land.
    source: Combat Aviation
  anniversary2.airlift.above_flak:
    topic: Aerial transport
    summary: No AA gun fires at an aerial transport.
    source: Combat Aviation
  anniversary2.airlift.intercepted:
    topic: Aerial transport
    summary: Over the territory of an enemy with Radar and Jet Fighters, the fighters there may each roll once at
      an aerial transport, and hit on 2.
    source: Combat Aviation
  anniversary2.airlift.destroyed:
    topic: Aerial transport
    summary: If that enemy has Long-Range Aircraft too, the aerial transport is lost with no roll.
    source: Combat Aviation
  anniversary2.airlift.no_escort:
    topic: Aerial transport
    summary: An aerial transport cannot be escorted.
    source: Combat Aviation
  anniversary2.airlift.no_drop:
    topic: Aerial transport
    summary: An aerial transport cannot put its passenger into a battle.
    source: Combat Aviation
  anniversary2.ruling.airlift_move:
    topic: Aerial transport
    summary: 'A peaceful flight is made in the combat move. Our ruling: a loaded flight is made only then, to a territory
      friendly since the turn began, and arrives before the battles. The passenger is any kind of infantry, does nothing
      more that turn and is lost with the aircraft. An empty one flies in the noncombat move. Improved Shipyards leave
      its price at 7.'
    source: Our reading
  anniversary2.ruling.airlift_interception:
    topic: Aerial transport
    summary: 'A territory has no technologies. Our ruling: its controller''s count, and one of its own fighters must
      be there. Each rolls once at each transport and can still fight that turn. Neutrals'' guns do not fire at it,
      but their fighters and sanctions apply.'
    source: Our reading
  anniversary2.ruling.airlift_on_ground:
    topic: Aerial transport
    summary: 'A unit with no defence has no place in a land battle. Our ruling: it is the last casualty but for generals,
      and is destroyed without dice when alone. It cannot attack, raid or carry an atomic bomb.'
    source: Our reading
