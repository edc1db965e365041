rules:
  classic_house.bombing.own_phase:
    topic: Bombing
    summary: Bombers fly missions only in the bombing phase, never in ordinary attacks. Each flies one a turn, either
      strategic or tactical.
    source: 6.0; 6.3
  classic_house.bombing.sequence:
    topic: Bombing
    summary: First the bombers are sent; then the defender chooses interceptors from the target space; then, only
      if intercepted, the attacker may send escorts; then comes the dogfight.
    source: 6.0; 6.1
  classic_house.bombing.escorts:
    topic: Bombing
    summary: Escorts are fighters or jets within combat range of the target. They can do nothing more that turn, in
      combat or noncombat.
    source: '6.1'
  classic_house.bombing.interceptors_reused:
    topic: Bombing
    summary: Aircraft that intercepted may scramble again in the same turn's combat.
    source: '6.1'
  classic_house.bombing.clear_sky:
    topic: Bombing
    summary: No bomb falls until every interceptor has been destroyed or has broken off.
    source: '6.1'
  classic_house.bombing.aa:
    topic: Bombing
    summary: >-
      Once the sky is clear, the bombers face one round of AA fire. Escorts do not.
    source: '6.1'
  classic_house.bombing.strategic:
    topic: Bombing
    summary: 'A strategic run aims at one installation: a tank factory, plane factory, port or AA gun. A bomber does
      one die of damage to it.'
    source: '6.2'
  classic_house.bombing.damage_effect:
    topic: Bombing
    summary: Each damage point lowers the territory's value by 1 for that installation only, cutting its builds or
      its AA dice. Income, infantry and other installations are unaffected.
    source: '6.2'
  classic_house.bombing.destroyed:
    topic: Bombing
    summary: A factory whose damage reaches the territory's value is removed.
    source: '6.2'
  classic_house.bombing.tactical:
    topic: Bombing
    summary: In a tactical run a bomber rolls one die and hits at 4. The defender picks the casualty from its units
      there.
    source: '6.3'
  classic_house.tech.heavy_bombers:
    topic: Bombing
    summary: 'Heavy Bombers: the power may build heavy bombers. They roll two dice of strategic damage, roll two dice
      at 4 in a tactical run, and hit at 2 in dogfights.'
    source: 6.3; 7.8
  classic_house.tech.rockets:
    topic: Bombing
    summary: 'Rockets: the power may upgrade its AA guns for 5 IPCs each. In the bombing phase each upgraded gun may
      fire once, up to 2 spaces, for 1 to 3 damage to an installation.'
    source: '7.10'
  classic_house.tech.rockets_damaged_gun:
    topic: Bombing
    summary: Damage to a gun does not weaken its rockets.
    source: '7.10'
  classic_house.tech.atomic_needs_heavy:
    topic: Bombing
    summary: Atomic Bombs work only together with Heavy Bombers. Each heavy bomber may then drop one A-bomb a turn.
    source: '7.11'
  classic_house.tech.atomic_strategic:
    topic: Bombing
    summary: A strategic A-bomb rolls 6 dice for 6 to 18 damage.
    source: '7.11'
  classic_house.tech.atomic_tactical:
    topic: Bombing
    summary: A tactical A-bomb rolls 6 dice that each hit at 4, and the defender picks the casualties.
    source: '7.11'
  classic_house.ruling.bombing_declaration:
    topic: Bombing
    summary: All missions and rockets, with their targets, are declared together; all interceptions follow, then all
      escorts; each space is then resolved in the attacker's order, rockets last. One space's bombers form one group.
    source: 6.0; 6.1
  classic_house.ruling.bombing_dogfight:
    topic: Bombing
    summary: >-
      In a raid all bombers, escorts and interceptors fight, round after round. After each round the
      attacker may abort, and then the interceptors may break off and land where they are or within half
      their move.
    source: '6.1'
  classic_house.ruling.bombing_aa:
    topic: Bombing
    summary: >-
      Against a raid an AA gun rolls one die for each bomber, up to its usual limit, before any damage
      is done.
    source: 4.3a; 6.1
  classic_house.ruling.bombing_landing:
    topic: Bombing
    summary: Bombers and escorts fly their return leg at the end of the bombing phase; an escort that lands on a carrier
      fixes it in place for the turn.
    source: '6.1'
  classic_house.ruling.any_installation_destroyed:
    topic: Bombing
    summary: >-
      Ports and AA guns are destroyed by damage just as factories are. Spare damage is wasted, and a
      replacement costs the full price.
    source: 6.2; 7.4
  classic_house.ruling.tactical_details:
    topic: Bombing
    summary: >-
      A heavy bomber's tactical run rolls two dice, and each can hit. Ships can be bombed too, and their
      carriers' aircraft may intercept. The victims do not fire back. Option: land targets only.
    source: 6.3; 5.0
  classic_house.ruling.rocket_details:
    topic: Bombing
    summary: >-
      A rocket does one die of damage, halved and rounded up, to an enemy installation, and meets no
      interceptor or AA fire. Its range counts land and sea spaces, and it offends no neutral. A gun may
      have both radar and rockets.
    source: '7.10'
  classic_house.ruling.atomic_dice:
    topic: Bombing
    summary: >-
      Each die of a strategic A-bomb is halved and rounded up, which gives the house rules' 6 to 18. An
      A-bomb is free, and replaces the bomber's usual load. Option: the dice count in full.
    source: '7.11'
