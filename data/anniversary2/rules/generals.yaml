rules:
  anniversary2.general.setup:
    topic: Generals
    source: Generals
    summary: Each power starts with one general in its capital, who is its national leader.
  anniversary2.general.as_infantry:
    topic: Generals
    source: Generals
    summary: A general moves, fights and takes ship as an infantry does.
  anniversary2.general.production:
    topic: Generals
    source: Generals
    summary: A new general is placed at the complex in its power's capital, and nowhere else.
  anniversary2.general.limit_field:
    topic: Generals
    source: Generals
    summary: Only one of a power's generals may be outside its capital.
  anniversary2.general.limit_capital:
    topic: Generals
    source: Generals
    summary: A capital holds at most three of its power's generals.
  anniversary2.general.command:
    topic: Generals
    source: Commander-in-Chief
    summary: With the ally's consent, a general takes allied units from its own territory into its attack.
  anniversary2.general.command_size:
    topic: Generals
    source: Commander-in-Chief
    summary: A general borrows no more units than it has in its own attacking force.
  anniversary2.general.command_once:
    topic: Generals
    source: Commander-in-Chief
    summary: Each general commands an ally's units once in a game, and is marked for it.
  anniversary2.general.command_spent:
    topic: Generals
    source: Commander-in-Chief
    summary: Units that were lent cannot attack in their owner's next turn.
  anniversary2.general.withdraw:
    topic: Generals
    source: Strategic Withdrawal
    summary: After a round of battle, a defending general can take all its power's units back by one space. Allies
      stay and fight.
  anniversary2.general.withdraw_cancelled:
    topic: Generals
    source: Strategic Withdrawal
    summary: There is no withdrawal from an attack that has a general in it.
  anniversary2.general.recall:
    topic: Generals
    source: Strategic Withdrawal
    summary: A general that has withdrawn goes to its capital in the noncombat move, and never leaves it again.
  anniversary2.general.last_casualty:
    topic: Generals
    source: Generals
    summary: A general takes a hit only when no other unit of its side can.
  anniversary2.general.loss_defending:
    topic: Generals
    source: Generals
    summary: After losing a general in another's turn, a power may buy in its next turn but places nothing.
  anniversary2.general.loss_attacking:
    topic: Generals
    source: Generals
    summary: After losing a general in its own turn, a power places nothing in that turn.
  anniversary2.general.loss_leader:
    topic: Generals
    source: Generals
    summary: After losing its leader, a power places nothing in its next turn, and must buy a general or nothing at
      all.
  anniversary2.ruling.general_command:
    topic: Generals
    source: our ruling
    summary: A joint attack is one land battle, entered overland by the general and by land or air units of one ally
      other than China. The general counts toward its own force. Lent units keep their own technologies, and artillery
      supports only its own power's infantry. The mover picks their casualties, retreats and lands them, and takes the
      territory. An ally's general cannot be borrowed.
  anniversary2.ruling.general_spent:
    topic: Generals
    source: our ruling
    summary: In their owner's next turn, units that were lent may still make a noncombat move. They always defend as
      usual.
  anniversary2.ruling.general_withdraw:
    topic: Generals
    source: our ruling
    summary: A withdrawal comes after any round, once the attacker has pressed on. It goes to one adjacent friendly
      territory, or sea zone without enemy surface warships, where no battle or landing is still to come. Guns,
      complexes and bombs stay. At sea the general must be aboard a ship in the battle. The option
      withdraw_first_round_only allows it only after round 1.
  anniversary2.ruling.general_recall:
    topic: Generals
    source: our ruling
    summary: The recall comes in the noncombat move of the same turn, over any distance, even into a capital that has
      three generals. While the enemy holds the capital, the general waits where it is. A recalled general orders no
      further withdrawal.
  anniversary2.ruling.general_death:
    topic: Generals
    source: our ruling
    summary: A general lost in any way counts, with its ship or to a raid or a blast too, but not one removed by an
      edit. Several losses ban no more turns than one, and China still gets its infantry.
  anniversary2.ruling.general_held_units:
    topic: Generals
    source: our ruling
    summary: Units that cannot be placed after a general's death are not refunded. They wait for the next turn in
      which placing is allowed.
  anniversary2.ruling.leader_loss:
    topic: Generals
    source: our ruling
    summary: A leader lost in its own turn bans placing in that turn and the next, or with the option
      leader_bans_next_turn_only in the next alone. The duty to buy a general lasts until one is bought, but not while
      the capital has no complex or three generals. The next general placed is the new leader.
  anniversary2.ruling.general_limits:
    topic: Generals
    source: our ruling
    summary: The limits on generals are checked after each order and on placing, so bring one home before sending
      another out. A general aboard a ship is outside the capital. A retreat or a withdrawal may break them.
