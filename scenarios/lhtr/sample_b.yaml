title: Japan clears the sea and lands on Hawaii
question: >-
  How does a landing go when a fleet is in the way? This is the rulebook's second sample turn, die for die,
  with one illegal choice repaired.
variant: lhtr
rules: [lhtr.example.sample_b]
exact_dice: true
position:
  board: empty
  power: Japan
  owners: {Buryatia: Japan, China: Japan, Sinkiang: Japan}
  treasuries: {Japan: 35}
  units:
    sz58: {Japan: "2 carriers, 4 fighters, 1 battleship, 1 destroyer"}
    sz45: {Japan: 1 submarine}
    sz60: {Japan: "2 transports, 1 battleship"}
    Wake: {Japan: "1 infantry, 3 fighters"}
    Japan: {Japan: "3 infantry, 2 artillery, 1 tank, 1 bomber"}
    Hawaii: {US: "4 infantry, 1 fighter"}
    sz52: {US: "1 carrier, 2 fighters, 1 battleship, 1 destroyer, 1 submarine, 1 transport"}
steps:
  - note: Three conquests in Asia bring Japan to the production of 35 that the sample assumes.
    skip_to: purchase
    expect: {production: {Japan: 35}}
  - buy: 2 fighters, 1 tank, 1 artillery, 2 infantry
    expect: {treasuries: {Japan: 0}}
  - skip_to: combat_move
  - note: >-
      The transports load in Japan, collect one more infantry from Wake on the way, and name their beach now.
    land: [{Japan: "1 infantry, 1 artillery, 1 tank", Wake: 1 infantry}, Hawaii]
  - move: [1 battleship, sz60, sz52]
  - move: ["1 battleship, 1 destroyer, 4 fighters", sz58, sz52]
  - move: [1 submarine, sz45, sz52]
  - move: [1 bomber, Japan, sz52]
  - note: These fighters will have one move left, so both carriers must stay free to come and fetch them.
    move: [3 fighters, Wake, Hawaii]
  - note: Submarines fire first. The Japanese one misses and the American one hits.
    dice: 6  1
    end_phase:
  - note: >-
      A battleship can take one hit for nothing. Then four fighters, the destroyer, the bomber and two
      battleships roll.
    dice: 1 6 6 6  1  1  1 6
    answer: 1 battleship
  - note: >-
      The US losses still fire: the transport, the destroyer and the carrier, then the fighters and the
      battleship.
    dice: 6  1  6  1 1  1
    answer: 1 battleship, 1 carrier, 1 destroyer, 1 transport
  - note: >-
      The book gives up the submarine here. Losing the destroyer instead is what lets the US submarine dive.
    answer: 1 battleship [undamaged], 2 fighters, 1 destroyer
  - answer: nothing
  - answer: press on
  - note: The US submarine submerges and is out of the battle. Japan's next three hits sink all that is left.
    dice: 6  1 1  1  6 6  1 6  1
    answer: 1 submarine
  - note: The zone is clear, so the troops land. Ships that have just fought cannot bombard.
    dice: 6  6  6  1  1 6 6  1 6 6 6  1
    answer: 2 fighters
  - answer: 2 infantry
  - answer: 2 infantry
  - dice: 6  6  1 1 6
    answer: press on
  - dice: 1 6  6
    answer: 2 infantry
  - answer: 1 artillery
  - dice: 1  6 6 6  1
    answer: press on
  - note: Japan gives up a fighter rather than the tank, because only a land unit can take the island.
    answer: 1 fighter
    expect: {owners: {Hawaii: Japan}}
  - move: [1 bomber, sz52, Japan]
  - move: [1 carrier, sz58, sz52]
  - move: [2 fighters, Hawaii, sz52]
  - note: Only two fighters came back, so the second carrier is free to go and meet the new ones.
    move: [1 carrier, sz58, sz61, sz60]
  - end_phase
  - place: ["1 tank, 1 artillery, 2 infantry", Japan]
  - place: [2 fighters, sz61]
  - end_turn:
    expect:
      treasuries: {Japan: 36}
      units:
        Hawaii: {Japan: 1 tank}
        sz52: {Japan: "2 battleships, 1 submarine, 2 transports, 1 carrier, 2 fighters", US: 1 submarine}
        sz61: {Japan: "1 carrier, 2 fighters"}
        Japan: {Japan: "4 infantry, 2 artillery, 1 tank, 1 bomber"}
      damage: {sz52: {battleship: 0}}
