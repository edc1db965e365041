title: A power without money
question: How does China fight with no turn, no factory and no IPCs?
variant: anniversary2
exact_dice: true
focus: [Burma, Kiangsu, Suiyuan, Chinghai]
position:
  power: US
  phase: purchase
  units: {Kiangsu: null}
steps:
  - note: >-
      The United States plays China. While the Allies hold Burma and Yunnan, the **Burma Road**, it may buy China one
      artillery a turn.
    rule: anniversary2.china.us_artillery
    aid_china: 1 artillery
    expect: {treasuries: {US: 36}}
  - note: The two make their attacks one after the other, never together. China goes first this time.
    rule: anniversary2.base.china_turn
    end_phase:
  - answer: China
    expect: {question: {kind: combat_move, power: China}}
  - note: Japan has left Kiangsu empty, and an infantry walks in.
    rule: anniversary2.base.china_liberation
    move: [1 infantry, Hupeh, Kiangsu]
  - note: Kiangsu becomes Chinese. Japan loses its 2 IPCs, and no Ally gains them.
    rule: anniversary2.base.china_no_economy
    skip_to: noncombat_move
    expect: {owners: {Kiangsu: China}, production: {Japan: 15, US: 40}}
  - note: >-
      Chinese units cannot leave China, even the fighter. On our reconstructed board the two exceptions are Korea and
      French Indo-China.
    move: [1 fighter, Yunnan, Burma]
    refused: anniversary2.base.china_bounds
  - note: >-
      China gets one free infantry for every two territories that it held as the turn began: three, for seven. They go
      wherever it has fewer than three units. The artillery arrives too.
    rule: anniversary2.base.china_infantry
    skip_to: mobilize
  - answer: {choice: {Kiangsu: 2, Hupeh: 1}}
    expect: {has: {Kiangsu: {China: 3 infantry}, Hupeh: {China: 1 infantry}}}
  - answer: Yunnan
    expect: {has: {Yunnan: {China: 1 artillery}}}
