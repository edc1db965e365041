rules:
  anniversary2.asgun.strike_commando:
    topic: Anti-ship guns
    summary: Commandos who come on foot or by parachute destroy a gun with any damage at all.
    source: Anti-Ship Guns
  anniversary2.asgun.strike_bomber:
    topic: Anti-ship guns
    summary: A bomber destroys a gun with any damage at all, if a cruiser or battleship offshore joins the strike.
    source: Anti-Ship Guns
  anniversary2.asgun.strike_exclusive:
    topic: Anti-ship guns
    summary: Whatever takes part in a strike on a gun takes part in no other combat that turn.
    source: Anti-Ship Guns
  anniversary2.asgun.strike_defence:
    topic: Anti-ship guns
    summary: A strike on a gun meets the territory's AA gun and interceptors and, if it is made by commandos, its
      infantry.
    source: Anti-Ship Guns
  anniversary2.ruling.asgun_strike:
    topic: Anti-ship guns
    summary: 'Who needs a ship, and whether it rolls, is unclear. Our ruling: commandos need none and cannot come by
      sea. A bomber needs one in a bordering zone with no sea battle, and it rolls nothing. The damage goes to the
      gun alone. Option gun_strikes_need_ship.'
    source: Our reading
