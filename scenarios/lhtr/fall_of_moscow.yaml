title: Moscow falls, and is freed
question: What happens to a power that loses its capital?
variant: lhtr
focus: [West Russia, Russia, Caucasus]
position:
  power: Germany
  phase: combat_move
  owners: {Caucasus: Germany}
  treasuries: {USSR: 18, Germany: 0}
  units:
    Russia: {USSR: 1 AA gun}
    Caucasus: null
    West Russia: {Germany: 1 tank}
    Persia: {UK: 1 infantry}
    Sinkiang: {US: 2 tanks}
steps:
  - note: >-
      Moscow, in the territory of Russia, has been left without troops. The Soviet Union has 18 IPCs in hand,
      and Germany none.
    rule: lhtr.board.capitals
    move: [1 tank, West Russia, Russia]
  - note: >-
      Whoever takes a capital also takes all its owner's cash. Germany gets the 18 IPCs, along with the
      territory, the factory and the gun.
    rule: lhtr.capital.plunder
    end_phase:
    expect: {owners: {Russia: Germany}, treasuries: {USSR: 0, Germany: 18}}
  - note: >-
      Germany collects its income on top. The Soviet Union is still in the game. It keeps its other land, and
      may move and fight, but it cannot collect income, buy or research.
    rule: lhtr.capital.lost
    end_turn:
  - skip_to: combat_move
  - note: It is Britain's turn. An infantry walks into the Caucasus, which Germany took earlier and left empty.
    rule: lhtr.move.empty_hostile
    move: [1 infantry, Persia, Caucasus]
  - note: >-
      Land that began the game as an ally's normally goes straight back to that ally. This is called
      **liberation**. But while Moscow is lost, Britain keeps the Caucasus and its income.
    rule: lhtr.liberate.capital_lost
    end_phase:
    expect: {owners: {Caucasus: UK}, production: {UK: 34}}
  - note: Japan passes. Then two American tanks drive through Kazakh to attack Moscow.
    rule: lhtr.move.allowance
    end_turn:
  - end_turn
  - skip_to: combat_move
  - move: [2 tanks, Sinkiang, Russia, Kazakh]
  - note: >-
      They win, and Moscow is Soviet again. So is the Caucasus, which Britain was only minding. The stolen money
      does not come back, and the Soviet Union must first collect income before it has any to spend.
    rule: lhtr.capital.reversion
    dice: 2 5  6
    end_phase:
    expect: {owners: {Russia: USSR, Caucasus: USSR}, production: {UK: 30}, treasuries: {USSR: 0}}
