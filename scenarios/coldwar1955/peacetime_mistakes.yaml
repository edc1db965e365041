title: Habits to unlearn
question: Which orders look right to an LHTR player, and are refused here?
variant: coldwar1955
options: {event_cards: false}
position:
  power: Pact
  phase: combat_move
  add:
    NA-6: {NATO: 1 light cruiser}
    Yunnan: {Pact: 1 tank}
steps:
  - note: NATO is the Pact's rival, but there is no war until somebody declares one.
    focus: [West Germany, East Germany, Bavaria]
    move: [2 tanks, East Germany, West Germany]
    refused: coldwar1955.ruling.neutral_major_borders
  - note: The Pact and China compete for the win, yet they can never fight each other.
    focus: [Manchuria, Vladivostok, Irkutsk]
    declare_war: China
    refused: coldwar1955.setup.communists_never_fight
  - note: The Pact declares war on Austria and moves in.
    focus: [Austria, Hungary, Yugoslavia]
    declare_war: Austria
  - move: ["3 infantry, 1 tank", Hungary, Austria]
  - note: Now it is too late to add Yugoslavia. All declarations come before the first move.
    declare_war: Yugoslavia
    refused: coldwar1955.war.declare
  - note: Austria falls, and the noncombat move begins.
    dice: 1 4 6 3  5 6
    skip_to: noncombat_move
    expect: {owners: {Austria: Pact}}
  - note: A tank moves 4, but it cannot drive through North Vietnam. Even a friendly jungle stops all but infantry.
    focus: [North Vietnam, Yunnan, Kwangtung]
    move: [1 tank, Yunnan, Kwangtung, North Vietnam]
    refused: coldwar1955.jungle.stops_vehicles
  - note: Aircraft cannot land in a jungle that has no air base.
    move: [1 fighter, Vladivostok, North Vietnam]
    refused: coldwar1955.jungle.aircraft_need_base
  - note: NATO holds Turkey. Even in peace the Black Sea fleet must ask before it uses the strait, and may be told no.
    focus: [Turkey, M-10, M-9]
    move: [1 destroyer, M-10, M-9]
    refused: coldwar1955.strait.permission
  - note: Warships can **block** in peace too. The Pact sends a destroyer past a NATO cruiser, and NATO is asked.
    rule: coldwar1955.block.peacetime
    focus: [NA-7, NA-6, NA-5]
    move: [1 destroyer, NA-7, NA-5]
    expect: {question: {kind: block, power: NATO}}
  - note: >-
      NATO halts it. But a warship halts only one surface ship, in war as in peace, so a lone picket cannot stop a fleet as
      it does in LHTR.
    rule: coldwar1955.block.surface
    answer: [{surface ship: 1}]
    expect: {has: {NA-6: {Pact: 1 destroyer}}}
