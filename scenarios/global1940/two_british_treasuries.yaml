title: One Britain, two treasuries
question: Whose money buys India's defence?
variant: global1940
exact_dice: true
position: {power: UK, phase: purchase}
steps:
  - note: >-
      The United Kingdom has one army and one turn, but two **economies**. London has 28 IPCs and Calcutta 17, and
      neither can lend to the other. So Calcutta cannot afford two fighters.
    focus: [India, Malaya, Borneo]
    buy: {units: 2 fighters, economy: UK Pacific}
    refused: europe1940.purchase.afford
    rule: global1940.uk.purchase
  - note: London can.
    rule: global1940.uk.two_economies
    focus: [United Kingdom]
    buy: {units: 2 fighters, economy: UK Europe}
    expect: {treasuries: {UK Europe: 8, UK Pacific: 17}}
  - skip_to: noncombat_move
  - note: >-
      Britain and ANZAC can take a Dutch territory into their care by moving a land unit in, even at peace with
      Japan. Sumatra lies on the Pacific map, so its 4 IPCs go to Calcutta.
    rule: global1940.dutch.claim
    land: [1 infantry, India, Sumatra]
    expect: {owners: {Sumatra: UK}}
  - end_phase
  - note: What London bought must be placed at one of London's complexes.
    focus: [India]
    place: [2 fighters, India]
    refused: global1940.uk.mobilize
  - note: Once on the board they are simply British, and may fly east on later turns.
    rule: global1940.uk.one_force
    place: [2 fighters, United Kingdom]
  - note: >-
      Each economy collects for itself. London gets 28 and a bonus of 5 for holding all its land. Calcutta gets 17
      and Sumatra's 4.
    rule: global1940.uk.income
    focus: [United Kingdom, India, Sumatra]
    end_turn:
    expect: {treasuries: {UK Europe: 41, UK Pacific: 38}}
