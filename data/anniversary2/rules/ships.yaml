rules:
  anniversary2.improved_transport.split:
    topic: Special ships
    source: Naval Technology
    summary: An improved transport can unload into two territories in one turn.
  anniversary2.improved_transport.move_on:
    topic: Special ships
    source: Naval Technology
    summary: An improved transport can use the rest of its movement after unloading.
  anniversary2.capital_ship.bombardment:
    topic: Special ships
    source: Naval Technology
    summary: A unit hit by a capital battleship's bombardment does not fire back.
  anniversary2.capital_ship.salvo:
    topic: Special ships
    source: Naval Technology
    summary: Before the first round of a sea battle, each capital battleship on either side fires one extra die.
  anniversary2.capital_ship.salvo_duel:
    topic: Special ships
    source: Naval Technology
    summary: When both sides have capital battleships, each fires two salvo dice at once, and only those ships can be
      hit.
  anniversary2.capital_ship.general:
    topic: Special ships
    source: Naval Technology
    summary: A capital battleship can carry one general, who boards and leaves it in the noncombat move.
  anniversary2.capital_ship.one_per_zone:
    topic: Special ships
    source: Naval Technology
    summary: A power's two capital battleships cannot share a zone, though one may pass through the other's.
  anniversary2.flagship.two_hits:
    topic: Special ships
    source: Naval Technology
    summary: A flagship carrier is damaged by one hit and sunk by a second.
  anniversary2.flagship.deck_closed:
    topic: Special ships
    source: Naval Technology
    summary: Nothing lands on a damaged flagship carrier.
  anniversary2.flagship.divert:
    topic: Special ships
    source: Naval Technology
    summary: The fighters of a damaged flagship may fly one space to land, or two with Long-Range Aircraft. Those that
      find no place are lost.
  anniversary2.flagship.general:
    topic: Special ships
    source: Naval Technology
    summary: A flagship carrier can carry one general besides its fighters, who boards and leaves it in the noncombat
      move.
  anniversary2.flagship.one_per_zone:
    topic: Special ships
    source: Naval Technology
    summary: A power's two flagship carriers cannot share a zone, though one may pass through the other's.
  anniversary2.escort_cruiser.flak:
    topic: Special ships
    source: Naval Technology
    summary: Before the first round, an escort cruiser fires at up to two aircraft, hitting on 2. It then fights as a
      cruiser.
  anniversary2.depth_destroyer.pursuit:
    topic: Special ships
    source: Naval Technology
    summary: A depth destroyer gets one extra shot at submarines that withdraw from its battle.
  anniversary2.depth_destroyer.parting_shot:
    topic: Special ships
    source: Naval Technology
    summary: An attacking depth destroyer gets one extra shot as it retreats.
  anniversary2.depth_destroyer.subs_only:
    topic: Special ships
    source: Naval Technology
    summary: A depth destroyer's extra shot can sink only a submarine, which the submarines' owner picks.
  anniversary2.ruling.improved_transport:
    topic: Special ships
    source: our ruling
    summary: An improved transport has the usual hold, and loads nothing after it has unloaded. Both its assaults are
      made from the zone where its combat move ends. Each gun that it lands against fires at it, and a hit sinks all
      its cargo. It sails on in the noncombat move, unless it was in a sea battle.
  anniversary2.ruling.salvo:
    topic: Special ships
    source: our ruling
    summary: A salvo hits on 4 and only surface ships, transports last. A ship that it sinks does not fire. Spare hits
      in a duel are lost, and there is no salvo against land.
  anniversary2.ruling.zone_limit:
    topic: Special ships
    source: our ruling
    summary: The limit of one to a zone holds for each power and each of the two kinds, and is checked after each
      order and on placing. A retreat may break it. In their next turn the ships must part, and the owner is asked
      where one goes if they have not.
  anniversary2.ruling.flagship_divert:
    topic: Special ships
    source: our ruling
    summary: Attacking and defending fighters alike may divert, from a flagship that was sunk too. The mover's
      fighters that could have reached the flagship, as many as it had places, use their own range or the allowance,
      whichever is greater.
  anniversary2.ruling.escort_flak:
    topic: Special ships
    source: our ruling
    summary: Flak has two dice for each escort cruiser, but no more than there are aircraft. Their owner picks the
      losses, which do not fire. Only defenders have flak, unless the option attacking_escort_flak is on.
  anniversary2.ruling.depth_charges:
    topic: Special ships
    source: our ruling
    summary: Submarines withdraw by retreating or with a general. Each surviving depth destroyer then fires once in a
      battle, hitting on 2, with no reply.
