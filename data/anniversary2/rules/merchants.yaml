rules:
  anniversary2.merchant.eligibility:
    topic: Armored transport
    source: Merchant Marines
    summary: A power that meets one of its national objectives can buy an armored transport, and have one at a time.
  anniversary2.merchant.placement:
    topic: Armored transport
    source: Merchant Marines
    summary: An armored transport enters play beside a victory city, which needs no complex.
  anniversary2.merchant.defence:
    topic: Armored transport
    source: Merchant Marines
    summary: An armored transport defends on 1, and is a transport in every other way.
  anniversary2.merchant.disguise:
    topic: Armored transport
    source: Merchant Marines
    summary: Against an armored transport with no other surface ship, the attacker first rolls a die. On 4-6 it cannot
      be attacked this turn.
  anniversary2.ruling.merchant_purchase:
    topic: Armored transport
    source: our ruling
    summary: The objective must be met when buying, even in a game without bonuses. The city must be unbesieged and
      held since the turn began. If it has a complex, the ship takes one of its places.
  anniversary2.ruling.merchant_combat:
    topic: Armored transport
    source: our ruling
    summary: An armored transport fires in every round of defence, at aircraft too, so it is never sunk as
      defenceless. It is still a last casualty, and does not make a zone hostile.
  anniversary2.ruling.merchant_disguise:
    topic: Armored transport
    source: our ruling
    summary: There is one die for a zone in a turn. Any friendly surface ship spoils the disguise, a transport too,
      but submarines do not. The attackers' move is spent either way, and guns and blasts are not deceived.
