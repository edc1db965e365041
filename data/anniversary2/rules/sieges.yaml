rules:
  anniversary2.siege.definition:
    topic: Siege
    summary: A territory is besieged when enemy units stand on every land border and in every sea zone beside it.
    source: Territorial Siege
  anniversary2.siege.islands:
    topic: Siege
    summary: An island is never besieged.
    source: Territorial Siege
  anniversary2.siege.neutral_relief:
    topic: Siege
    summary: A neighbour with friendly or strict neutral units keeps a territory from being besieged.
    source: Territorial Siege
  anniversary2.siege.timing:
    topic: Siege
    summary: Losses are rolled as the besieged power's own combat phase ends, if the ring is still closed.
    source: Territorial Siege
  anniversary2.siege.dice:
    topic: Siege
    summary: A siege rolls one die for losses in its first turn, and one more in each turn that follows. The besieged
      power picks the units.
    source: Territorial Siege
  anniversary2.siege.reset:
    topic: Siege
    summary: After a turn with the ring broken, a new siege starts again at one die.
    source: Territorial Siege
  anniversary2.siege.immune:
    topic: Siege
    summary: Advanced infantry is never lost to a siege.
    source: Territorial Siege
  anniversary2.siege.no_production:
    topic: Siege
    summary: A complex that is besieged in the mobilize phase places nothing.
    source: Territorial Siege
  anniversary2.siege.refund:
    topic: Siege
    summary: Bought units that a siege leaves with nowhere to go are returned for their price.
    source: Territorial Siege
  anniversary2.ruling.siege_die:
    topic: Siege
    summary: 'The dice add up to the number of units lost. Option: each die removes one unit on 3 or less.'
    source: Our reading
  anniversary2.ruling.siege_ring:
    topic: Siege
    summary: 'Each bordering territory must be impassable, hold only neutrals hostile to the besieged, or be enemy-held
      with an enemy land or air combat unit in it. Each bordering zone needs an enemy surface warship. At least one
      neighbour must hold an enemy power''s units. Option: empty enemy land is enough.'
    source: Our reading
  anniversary2.ruling.siege_count:
    topic: Siege
    summary: The count belongs to the territory and is tested only in its holder's turn, China's in the US turn. It
      starts again if the ring is open then, or the territory changes hands. Allied land and air units there can be
      lost too.
    source: Our reading
  anniversary2.ruling.siege_advanced:
    topic: Siege
    summary: Advanced infantry is airborne, commandos, marines, heroes and generals. Guns, complexes and bombs are
      not lost either. Spare losses lapse, and an emptied territory keeps its owner.
    source: Our reading
  anniversary2.ruling.siege_production:
    topic: Siege
    summary: A siege also stops recruiting and new heroes, but not China's placing. The power uses its other complexes
      first, picks the units to return, and gets back what it paid.
    source: Our reading
