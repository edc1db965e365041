rules:
  anniversary2.scorched.dismantle:
    topic: Scorched earth
    summary: In its noncombat move a power may remove its own AA guns, anti-ship guns, complexes and atomic build
      sites.
    source: Scorched Earth
  anniversary2.scorched.unused:
    topic: Scorched earth
    summary: Nothing that was used this turn can be dismantled.
    source: Scorched Earth
  anniversary2.ruling.scorched_used:
    topic: Scorched earth
    summary: Used means moved, fired or repaired. What was captured this turn cannot be dismantled, a capital's complex
      can, and nothing is refunded. A dismantled complex or site builds nothing that turn.
    source: Our reading
