rules:
  anniversary2.army.pairing:
    topic: Airborne, marines and commandos
    summary: For each airborne, commando or marine, a standard infantry must be bought in the same turn.
    source: Army Doctrine
  anniversary2.airborne.drop_bonus:
    topic: Airborne, marines and commandos
    summary: Airborne that come by parachute attack on 2 in the first round. Otherwise they attack on 1.
    source: Army Doctrine
  anniversary2.airborne.no_amphibious:
    topic: Airborne, marines and commandos
    summary: Airborne cannot take part in an amphibious assault.
    source: Army Doctrine
  anniversary2.marine.landing_bonus:
    topic: Airborne, marines and commandos
    summary: Marines that come from a transport attack on 2 in the first round. Otherwise they attack on 1.
    source: Army Doctrine
  anniversary2.marine.no_parachute:
    topic: Airborne, marines and commandos
    summary: Marines cannot be dropped into an attack.
    source: Army Doctrine
  anniversary2.commando.home_defence:
    topic: Airborne, marines and commandos
    summary: In a territory that their power has held all game, commandos defend on 3 in the first round. Otherwise
      they defend on 2.
    source: Army Doctrine
  anniversary2.commando.raid:
    topic: Airborne, marines and commandos
    summary: Commandos can raid an enemy complex on foot from a neighbouring territory, from a transport or by parachute.
      They act as bombers do in a raid, and take no ground.
    source: Army Doctrine
  anniversary2.commando.escorts:
    topic: Airborne, marines and commandos
    summary: Marines and airborne may escort a commando raid, and keep their bonuses.
    source: Army Doctrine
  anniversary2.commando.interceptors:
    topic: Airborne, marines and commandos
    summary: The defender may meet a commando raid with any of the infantry in the territory.
    source: Army Doctrine
  anniversary2.commando.damage:
    topic: Airborne, marines and commandos
    summary: Each surviving commando puts one die of damage on the complex.
    source: Army Doctrine
  anniversary2.commando.return:
    topic: Airborne, marines and commandos
    summary: Raiders who survive return to where they set out from.
    source: Army Doctrine
  anniversary2.commando.exclusive:
    topic: Airborne, marines and commandos
    summary: Commandos and escorts on a raid take part in no other battle that turn.
    source: Army Doctrine
  anniversary2.commando.interceptors_fight_on:
    topic: Airborne, marines and commandos
    summary: Infantry that met a raid still defend their territory against an attack in the same turn.
    source: Army Doctrine
  anniversary2.commando.assassination:
    topic: Airborne, marines and commandos
    summary: A raid can aim at a general, with or without the complex. Damage of at least the territory's value kills
      one general of the attacker's choice.
    source: Army Doctrine
  anniversary2.commando.bodyguard:
    topic: Airborne, marines and commandos
    summary: Against a raid on a general, the infantry may bring artillery if their power has Advanced Artillery,
      and tanks if it has Mechanized Infantry.
    source: Army Doctrine
  anniversary2.ruling.pairing:
    topic: Airborne, marines and commandos
    summary: 'The infantry bought along might be used up. Our ruling: both units are paid for and placed, together or
      apart, and each takes a place in production. Generals and heroes need no partner. Option pairing_consumes_infantry.'
    source: Our reading
  anniversary2.ruling.bonus_stacking:
    topic: Airborne, marines and commandos
    summary: 'Artillery support might add to a first-round bonus. Our ruling: it does not, and supports the infantry
      without a bonus. Standard infantry and commandos can parachute or land too, and attack on 1.'
    source: Our reading
  anniversary2.ruling.commando_home:
    topic: Airborne, marines and commandos
    summary: 'A territory might count as home after being won back. Our ruling: the commando''s own power must never
      have lost it. An edit of its owner counts as a change of hands.'
    source: Our reading
  anniversary2.ruling.raid_values:
    topic: Airborne, marines and commandos
    summary: 'The book gives a commando raid no numbers. Our ruling: one round in which both sides fire at once. Commandos
      hold their fire, escorts hit on 1 or with their bonus on 2, and the defenders on 2 or with the home bonus on
      3. It takes no technology, and neither generals nor fighters intercept.'
    source: Our reading
  anniversary2.ruling.raid_routes:
    topic: Airborne, marines and commandos
    summary: 'The routes of a raid are only named. Our ruling: the sea takes a transport in a zone with no battle, and
      draws an anti-ship gun''s fire. A drop takes Paratroopers and a bomber for each raider, and only then does an
      AA gun fire. Airborne and marines may use either. Survivors go back to their territory or transport and move
      no further.'
    source: Our reading
  anniversary2.ruling.raid_total:
    topic: Airborne, marines and commandos
    summary: 'The damage of a raid with several aims might be divided. Our ruling: the full total, before the complex''s
      limit, counts against the complex, one general and any bombs alike. A raid needs at least one of them.'
    source: Our reading
  anniversary2.ruling.raid_bodyguard:
    topic: Airborne, marines and commandos
    summary: 'How infantry use artillery or tanks is not explained. Our ruling: each intercepting infantry may bring
      one, which hits on 2 or 3 and can be a casualty.'
    source: Our reading
