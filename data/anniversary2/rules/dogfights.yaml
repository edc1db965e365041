keys:
  raid.escorts: anniversary2.dogfight.escorts
  raid.interceptors: anniversary2.dogfight.interceptors
  raid.air_battle: anniversary2.dogfight.one_round
  scramble.who: anniversary2.dogfight.island_defence
  scramble.return: anniversary2.ruling.island_defence
rules:
  anniversary2.dogfight.escorts:
    topic: Dogfights
    summary: With Long-Range Aircraft or Jet Fighters, fighters from anywhere in range may escort a bombing raid.
    source: Strategic Bombing Raids
  anniversary2.dogfight.interceptors:
    topic: Dogfights
    summary: With Radar or Jet Fighters, any number of the fighters in a raided territory may rise to intercept.
    source: Strategic Bombing Raids
  anniversary2.dogfight.declaration:
    topic: Dogfights
    summary: The defender commits interceptors once the combat move is over, before any dice are rolled.
    source: Strategic Bombing Raids
  anniversary2.dogfight.aa_first:
    topic: Dogfights
    summary: The AA gun fires at escorts and bombers first. Then there is a dogfight, if interceptors rose.
    source: Strategic Bombing Raids
  anniversary2.dogfight.escort_value:
    topic: Dogfights
    summary: In a dogfight escorts hit on 1, or on 2 as jets. Bombers roll nothing.
    source: Strategic Bombing Raids
  anniversary2.dogfight.interceptor_value:
    topic: Dogfights
    summary: In a dogfight interceptors hit on 2, or on 3 as jets.
    source: Strategic Bombing Raids
  anniversary2.dogfight.one_round:
    topic: Dogfights
    summary: A dogfight lasts one round, and its casualties fire. Each side picks its own losses, bombers included.
      The bombers that are left then bomb, and fly home with the escorts in the noncombat move.
    source: Strategic Bombing Raids
  anniversary2.dogfight.exclusive:
    topic: Dogfights
    summary: An escort or interceptor takes part in no other battle that turn, even in the same territory.
    source: Strategic Bombing Raids
  anniversary2.dogfight.displaced:
    topic: Dogfights
    summary: Interceptors whose territory falls may fly 1 space to land, or 2 with Long-Range Aircraft.
    source: Strategic Bombing Raids
  anniversary2.dogfight.island_defence:
    topic: Dogfights
    summary: With both Radar and Long-Range Aircraft, fighters on an island may join the defence of friendly ships
      in its sea zone.
    source: Strategic Bombing Raids
  anniversary2.ruling.interceptor_jets:
    topic: Dogfights
    summary: 'The book credits the interceptors'' 3 to the attacker''s jets. Our ruling: the interceptor''s own power
      must have Jet Fighters.'
    source: Our reading
  anniversary2.ruling.interceptor_allies:
    topic: Dogfights
    summary: 'Allied fighters are not mentioned. Our ruling: a fighter may intercept if it is a jet, or if the territory''s
      controller has Radar. Its owner decides.'
    source: Our reading
  anniversary2.ruling.interceptor_landing:
    topic: Dogfights
    summary: 'Nothing is said of an interceptor with nowhere to go. Our ruling: it is lost unless a friendly territory
      or carrier is in reach after all battles. Interceptors do not keep their territory from being taken.'
    source: Our reading
  anniversary2.ruling.island_defence:
    topic: Dogfights
    summary: 'The book speaks once of a power''s own ships and once of allied ones. Our ruling: both count. Any number
      of fighters may go, defend on 4 and leave the island undefended. They then return, or land as interceptors do
      if the island has fallen.'
    source: Our reading
