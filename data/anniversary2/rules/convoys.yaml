rules:
  anniversary2.convoy.markers:
    topic: Convoys
    source: Convoy Disruption
    summary: Each convoy belongs to one power and starts in its home zone. Only an enemy's active convoy can be
      raided.
  anniversary2.convoy.space:
    topic: Convoys
    source: Convoy Disruption
    summary: For a raider, a convoy marker counts as one more sea zone to enter.
  anniversary2.convoy.raid_move:
    topic: Convoys
    source: Convoy Disruption
    summary: A raid takes a warship or aircraft sent onto the marker as its combat move. Being in the zone is not
      enough.
  anniversary2.convoy.dice:
    topic: Convoys
    source: Convoy Disruption
    summary: A raiding battleship, cruiser or destroyer rolls one die, and a submarine or aircraft two.
  anniversary2.convoy.no_carriers:
    topic: Convoys
    source: Convoy Disruption
    summary: Carriers and the aircraft that fly from them cannot raid convoys.
  anniversary2.convoy.damage:
    topic: Convoys
    source: Convoy Disruption
    summary: The raiders' dice of 1 to 3 are added up. Higher ones count for nothing.
  anniversary2.convoy.cap:
    topic: Convoys
    source: Convoy Disruption
    summary: A raid costs at most 3 IPCs.
  anniversary2.convoy.payment:
    topic: Convoys
    source: Convoy Disruption
    summary: The convoy's owner pays the loss to the bank, once. The raider gets none of it.
  anniversary2.convoy.guards:
    topic: Convoys
    source: Convoy Disruption
    summary: Friendly ships in a convoy's zone guard it without moving, and are fought before the raid.
  anniversary2.convoy.subs_slip_past:
    topic: Convoys
    source: Convoy Disruption
    summary: Where the guards have no destroyer, submarines may slip past the surface ships.
  anniversary2.convoy.undersea_battle:
    topic: Convoys
    source: Convoy Disruption
    summary: Submarines that slip past must first sink every guarding submarine, in a battle of submarines alone.
  anniversary2.convoy.several:
    topic: Convoys
    source: Convoy Disruption
    summary: A power can raid several convoys in one turn.
  anniversary2.convoy.inactive_income:
    topic: Convoys
    source: Convoy Disruption
    summary: When a power's production is down to half its starting figure, its convoys go home and become inactive.
  anniversary2.convoy.inactive_coast:
    topic: Convoys
    source: Convoy Disruption
    summary: So do the convoys of a power that has no coastal territory but islands.
  anniversary2.convoy.reactivate:
    topic: Convoys
    source: Convoy Disruption
    summary: Inactive convoys sail again once production is back at its starting figure.
  anniversary2.convoy.shift:
    topic: Convoys
    source: Maritime Countermeasures
    summary: In its noncombat move a power can shift each convoy by one zone, staying in or next to the convoy's home.
  anniversary2.ruling.convoy_space:
    topic: Convoys
    source: our ruling
    summary: A marker touches only its own zone. A raider needs one move in hand to enter it, even if guards stop it.
      Ships come back to the zone free, and aircraft for one more move.
  anniversary2.ruling.convoy_cap:
    topic: Convoys
    source: our ruling
    summary: The cap of 3 holds for each marker in each raider's turn, or with the option convoy_cap_per_round in each
      game round.
  anniversary2.ruling.convoy_payment:
    topic: Convoys
    source: our ruling
    summary: The loss is paid at once from cash, and what cannot be paid lapses. With the option
      convoy_loss_from_income it comes out of the next income.
  anniversary2.ruling.convoy_guards:
    topic: Convoys
    source: our ruling
    summary: Raiders roll if they have neither retreated nor submerged, and no guard is left that could hit them.
      Submerged guards, a disguised armored transport, and submarines that face only aircraft do not stop a raid.
  anniversary2.ruling.convoy_undersea:
    topic: Convoys
    source: our ruling
    summary: Slipping past is open only when every attacker in the zone is a submarine. In the undersea battle both
      sides fire at once and the guards cannot submerge. Raiders that retreat or submerge give up the raid.
  anniversary2.ruling.convoy_inactive:
    topic: Convoys
    source: our ruling
    summary: An inactive convoy can be neither raided nor shifted, and no convoy yields income. Production is the
      value of territories without bonuses, checked on every change. To sail again also takes a coast that is not an
      island's.
  anniversary2.ruling.convoy_shift:
    topic: Convoys
    source: our ruling
    summary: A convoy shifts one zone a turn, into hostile zones too and safe from guns, but not through a closed
      canal. Convoys may share a zone, and each raider picks one.
