title: Stop the clock
question: NATO is one turn from winning, and the Pact is nearly broke. What can 8 IPCs do?
variant: coldwar1955
options: {event_cards: false}
position: {round: 5, power: Pact, phase: purchase, treasuries: {Pact: 8}}
steps:
  - edit.clock: [NATO, 4]
exercise:
  task: >-
    You are the Pact, with 8 IPCs, and NATO wins in its next turn. Make certain that it does not, without a war.
    Expect the worst from the die, and no help from China.
  focus: [Finland, Austria, Iran, Tov, North Korea]
  hint:
    - Any political conquest restarts NATO's count, however worthless the land. Look under Conquest.
    - Only six payments make the die safe, so each must cost 1 IPC. Mongolia has such land.
    - A major that borders the territory may cancel payments. Which part of Mongolia does China not touch?
  dice: "6"
  goal:
    - text: Restart NATO's clock, even on a roll of 6.
      sql: {"select setback is not null from clocks where power = 'NATO'": true}
    - text: Do it where China cannot interfere.
      owners: {Zavkhan: Pact}
    - text: Stay at peace.
      enemies: {Pact: []}
  solution:
    - note: >-
        Zavkhan is worth 0 and holds one Mongolian infantry, so a payment costs 1. It does not border China, so all six
        payments stand.
      rule: coldwar1955.conquest.price
      focus: [Zavkhan, Bayan-Olgii, Tov, Govi-Altay]
      court: [Zavkhan, 6]
      expect: {treasuries: {Pact: 2}}
    - note: Even a 6 succeeds, and NATO must count its five rounds again.
      rule: coldwar1955.victory.nato_clock
      focus: [Zavkhan, Bayan-Olgii, Tov, Govi-Altay]
      end_turn:
  wrong:
    - [court: [Finland, 2]]
    - [court: [Zavkhan, 5]]
    - [court: [Bayan-Olgii, 6]]
  moral: >-
    NATO's clock counts quiet rounds, whatever the land is worth. On our reconstructed board Mongolia is the cheapest
    way to break the quiet.
