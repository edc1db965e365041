title: The first round of Global 1940
question: How does a common opening go for all nine powers, from the fall of Paris to the raid on Taranto?
variant: global1940
rules: [global1940.turn.order, global1940.setup.france, global1940.uk.income, global1940.dutch.claim]
exact_dice: true
steps:
  # Germany
  - note: >-
      Germany has two jobs on its first turn: take Paris, and sink the Royal Navy before it gathers.
      The army does the first, and the submarines and the air force the second.
    buy: 2 bombers, 1 submarine
  - skip_to: combat_move
  - move: ["4 infantry, 2 artillery, 3 tanks", Holland, France]
  - move: ["3 infantry, 1 artillery, 4 mechanized infantry", Western Germany, France]
  - move: [3 tanks, Greater Southern Germany, France]
  - move: ["6 infantry, 2 artillery", Greater Southern Germany, Yugoslavia]
  - move: [1 tank, Romania, Yugoslavia]
  - move: ["1 tank, 1 fighter", Slovakia, Yugoslavia]
  - move: [1 submarine, sz117, sz106]
  - move: [1 submarine, sz103, sz110, sz104]
  - move: [1 submarine, sz108, sz110, sz104]
  - move: [1 fighter, Holland, sz110]
  - move: ["2 fighters, 2 tactical bombers", Western Germany, sz110]
  - move: ["1 tactical bomber, 1 bomber", Germany, sz110]
  - move: [1 submarine, sz118, sz111, sz119]
  - move: [1 submarine, sz124, sz111]
  - move: [1 battleship, sz113, sz111]
  - move: [1 fighter, Norway, sz111]
  - move: [1 tactical bomber, Western Germany, sz111]
  - move: [1 bomber, Germany, sz111]
    expect: {battles: [France, Yugoslavia, Sea Zone 106, Sea Zone 110, Sea Zone 111]}
  - note: The fighters in London and Scotland could scramble, but the odds are bad and London needs them.
    end_phase:
    expect: {question: {kind: scramble, power: UK, space: sz110}}
  - answer: none
  - answer: none
  - answer: none

  - note: >-
      Paris. Dice go to the lowest value first: eight attackers hit on 1, six on 2 (the artillery and the
      infantry it supports) and six on 3. No aircraft came, so the AAA can only soak up a hit.
    dice: 1 2 3 4 5 6 4 3  1 2 3 4 5 6  1 2 3 3 5 6
    answer: France
  - answer: 6 infantry, 1 AAA
  - note: The British have units in the battle too, so they are asked whether they agree with those losses.
    dice: 1 2 3 4 5 6 4 5  3 5  2
    answer: accept
  - answer: 4 infantry
  - dice: 2 3 5 6  1 2 3 4 5 6  1 2 3 4 5 6   2 4  1 6  5
    answer: press on
  - note: The French treasury goes to Germany, and the major complex becomes a minor one.
    answer: 2 infantry
    expect:
      owners: {France: Germany}
      units: {France: {Germany: "1 infantry, 4 mechanized infantry, 3 artillery, 6 tanks"}}
      has: {France: {Germany: 1 minor complex}}
      treasuries: {Germany: 19, France: 0}

  - note: Yugoslavia leans to the Allies, so attacking it does not disturb the strict neutrals.
    dice: 1 3 4 6  2 3 5 6  3 4 6   1 2 3 5 6
    answer: Yugoslavia
  - answer: 2 infantry
  - dice: 4 5  1 3 4 6  2 4 5   3 6
    answer: press on
    expect: {owners: {Yugoslavia: Germany, Sweden: strict}}

  - note: Off Canada a lone submarine beats the destroyer, and the defenceless transport sinks without dice.
    dice: 2  5
    answer: Sea Zone 106
    expect: {units: {sz106: {Germany: 1 submarine}}}

  - note: There is no destroyer in the Channel, so the submarines fire before everything else.
    answer: Sea Zone 110
  - dice: 1 4
    answer: none
  - answer: 1 battleship
  - dice: 2 5 6  3 4 6 5   3 5 1
    answer: accept
  - note: The last battle follows at once. Off Scotland a destroyer denies the submarines their first shot.
    dice: 2 5  3  4 6 1   5 3 2
    answer: 2 submarines
  - answer: 1 battleship, 1 submarine
    expect:
      units:
        sz110: {Germany: "3 fighters, 3 tactical bombers, 1 bomber"}
        sz111: {Germany: "1 submarine, 1 battleship, 1 fighter, 1 tactical bomber, 1 bomber"}

  - move: ["1 tactical bomber [1 left]", sz110, Holland]
  - move: ["3 fighters, 2 tactical bombers, 1 bomber", sz110, Western Germany]
  - move: ["1 fighter, 1 tactical bomber, 1 bomber", sz111, Western Germany]
  - note: A third fighter in Rome fills the air base's scramble, to make the British think twice.
    move: [1 fighter, Yugoslavia, Southern Italy]
  - note: Walking into a friendly neutral brings its income and its army.
    move: [1 infantry, Romania, Bulgaria]
  - move: [2 infantry, Norway, Finland]
  - end_phase
  - place: [2 bombers, Germany]
  - place: [1 submarine, sz112]
  - note: 19 from Paris, 39 from territory, 5 for peace with the Soviet Union and 5 for Swedish ore.
    end_turn:
    expect:
      treasuries: {Germany: 68}
      units: {Bulgaria: {Germany: 5 infantry}, Finland: {Germany: 6 infantry}}

  # Soviet Union
  - note: The Soviet Union may not fight in Europe yet. It buys foot soldiers and gathers its Siberian army.
    buy: 7 infantry, 4 artillery
  - skip_to: noncombat_move
  - move: [6 infantry, Amur, Buryatia]
  - move: ["6 infantry, 2 AAA", Sakha, Buryatia]
  - move: [2 infantry, Baltic States, Novgorod]
  - move: [1 infantry, Archangel, Belarus]
  - end_phase
  - place: [3 artillery, Novgorod]
  - place: [3 infantry, Ukraine]
  - place: ["4 infantry, 1 artillery", Russia]
  - end_turn:
    expect: {treasuries: {USSR: 37}, units: {Buryatia: {USSR: "18 infantry, 2 AAA"}}}

  # Japan
  - note: Japan fights only China for now, which keeps the US out and 10 IPCs of trade coming in.
    buy: 1 minor complex, 2 transports
  - skip_to: combat_move
  - move: ["2 infantry, 1 artillery", Jehol, Chahar]
  - move: ["3 infantry, 1 artillery", Shantung, Anhwe]
  - move: ["3 infantry, 1 artillery", Kiangsu, Anhwe]
  - move: ["3 infantry, 1 artillery", Kiangsi, Hunan]
  - move: [1 fighter, Formosa, Hunan]
  - note: Taking Yunnan cuts the Burma Road, so China can buy no artillery.
    move: ["3 infantry, 1 artillery", Kwangsi, Yunnan]
  - move: ["1 fighter, 1 tactical bomber", Kiangsu, Yunnan]
  - move: [2 bombers, Japan, Yunnan]
  - end_phase
  - dice: 3 5  2 4  1   2 6
    answer: Hunan
  - dice: 2 6  1 5  3  4 2 6   1 2 4 5
    answer: 1 infantry
  - answer: 2 infantry
    expect: {owners: {Chahar: Japan, Anhwe: Japan, Hunan: Japan, Yunnan: Japan}}
  - move: [1 fighter, Hunan, Kwangsi]
  - move: ["1 fighter, 1 tactical bomber, 2 bombers", Yunnan, Kwangsi]
  - land: ["1 infantry, 1 artillery", Japan, Kiangsi]
  - move: ["3 infantry, 1 artillery, 1 mechanized infantry", Manchuria, Jehol]
  - end_phase
  - place: [1 minor complex, Kiangsu]
  - place: [2 transports, sz6]
  - note: 30 from territory and 10 from trade.
    end_turn:
    expect: {treasuries: {Japan: 40}}

  # United States
  - note: The neutral US has no combat phases, and its three complexes place only three units each.
    buy: 1 carrier, 2 destroyers, 2 fighters
  - skip_to: noncombat_move
  - move: ["1 battleship, 1 cruiser, 1 destroyer", sz10, sz26]
  - move: [3 mechanized infantry, Central United States, Western United States]
  - end_phase
  - place: ["1 carrier, 2 destroyers", sz10]
  - place: [2 fighters, Eastern United States]
  - end_turn:
    expect: {treasuries: {US: 52}, enemies: {US: []}}

  # China
  - buy: 4 infantry
  - skip_to: combat_move
  - note: China strikes back at Yunnan. The road only has to be open when it collects to pay its 6.
    move: ["6 infantry, 1 fighter", Szechwan, Yunnan]
  - move: [2 infantry, Kweichow, Yunnan]
  - dice: 1 2 3 4 5 6 3 4  2   2 5
    end_phase:
  - answer: 1 infantry
  - move: [1 fighter, Yunnan, Szechwan]
  - end_phase
  - note: China needs no complex, and may place in a territory it has only just taken.
    place: [4 infantry, Yunnan]
  - end_turn:
    expect: {treasuries: {China: 15}, units: {Yunnan: {China: 11 infantry}}}

  # United Kingdom
  - note: London and Calcutta each spend their own money.
    buy: {units: "6 infantry, 1 fighter", economy: UK Europe}
  - buy: {units: "3 infantry, 2 artillery", economy: UK Pacific}
  - skip_to: combat_move
  - note: >-
      Taranto. The fighter from Gibraltar uses all four of its moves, which is legal only because the carrier
      could be there to take it.
    move: ["1 carrier, 1 cruiser, 1 destroyer, 1 tactical bomber", sz98, sz97, sz99]
  - move: [1 fighter, Gibraltar, sz97]
  - move: [1 fighter, Malta, sz97]
  - move: [1 bomber, United Kingdom, sz97]
  - move: [1 cruiser, sz91, sz96]
  - end_phase:
    expect: {question: {kind: scramble, power: Italy, space: sz97}}
  - note: Rome's air base sends up its limit of three, two Italian fighters and the German one.
    answer: 2 fighters
  - answer: 1 fighter
  - note: Off Malta the cruiser sinks a destroyer and its transport. Then Taranto opens with four British hits.
    dice: 2  4    2  1 5 3  4 6
    answer: Sea Zone 96
  - answer: 1 battleship [undamaged], 1 battleship [damaged], 1 cruiser, 1 fighter [Italy]
  - dice: 5  2 4 6 3
    answer: accept
  - answer: 1 carrier, 1 cruiser, 1 destroyer
  - dice: 3 6  2 4   1 5
    answer: press on
  - note: Nothing can land on a damaged carrier, so the fighter with no fuel left is the one to lose.
    answer: 1 fighter [0 left]
    expect:
      units:
        sz96: {UK: 1 cruiser}
        sz97: {UK: "1 carrier, 1 fighter, 1 tactical bomber, 1 bomber"}
        Southern Italy: {Italy: "6 infantry, 2 AAA"}
      damage: {sz97: {carrier: 1}}
  - move: ["1 fighter, 1 tactical bomber, 1 bomber", sz97, Malta]
  - move: ["2 infantry, 1 artillery, 1 tank", Alexandria, Egypt]
  - note: Persia is a friendly neutral and Sumatra is Dutch. One infantry is enough to claim each.
    land: [1 infantry, Egypt, Persia]
  - land: [1 infantry, India, Sumatra]
  - end_phase
  - place: ["6 infantry, 1 fighter", United Kingdom]
  - place: ["3 infantry, 2 artillery", India]
  - note: >-
      London gets 30 from territory and 5 for an intact empire, less 2 to the submarine off Canada, whose 5
      counts for nothing. Calcutta gets 21.
    dice: 2 5
    end_turn:
    expect: {treasuries: {UK Europe: 33, UK Pacific: 21}, owners: {Persia: UK, Sumatra: UK}}

  # Italy
  - note: What is left of the Italian fleet hunts the two British survivors.
    buy: 2 infantry, 1 artillery
  - skip_to: combat_move
  - move: ["2 infantry, 2 artillery, 1 tank", Northern Italy, Southern France]
  - move: ["3 infantry, 1 artillery, 1 mechanized infantry, 1 tank", Tobruk, Alexandria]
  - move: [1 infantry, Italian Somaliland, Kenya]
  - move: ["1 submarine, 1 destroyer", sz95, sz97]
  - move: [1 cruiser, sz95, sz96]
  - move: [1 bomber, Northern Italy, sz96]
  - end_phase
  - dice: 2 3 4 6  1   2 5
    answer: Southern France
  - answer: 1 infantry
  - dice: 5 3   4
    answer: Sea Zone 96
  - dice: 2
    answer: none
    expect: {units: {sz96: {Italy: "1 cruiser, 1 bomber"}, sz97: {Italy: "1 submarine, 1 destroyer"}}}
  - move: [1 bomber, sz96, Southern Italy]
  - end_phase
  - place: ["2 infantry, 1 artillery", Northern Italy]
  - note: >-
      14 from territory. The two French ships off Marseille deny Italy its bonus for a clear Mediterranean,
      and raid its new convoy zone for 1. The French destroyer off Kenya rolls too, and misses.
    dice: 5  1 4
    end_turn:
    expect: {treasuries: {Italy: 13}}

  # ANZAC
  - buy: 1 transport, 1 infantry
  - skip_to: noncombat_move
  - note: Sydney's naval base gives the transport the third move that it needs to reach Java.
    land: [2 infantry, New South Wales, Java]
  - move: [2 fighters, New Zealand, Queensland]
  - end_phase
  - place: [1 transport, sz62]
  - place: [1 infantry, New South Wales]
  - end_turn:
    expect: {treasuries: {ANZAC: 14}, owners: {Java: ANZAC}, power: France, phase: combat_move}

  # France
  - note: Without Paris, France neither buys nor collects, but its units still move and fight.
    skip_to: noncombat_move
  - move: [1 infantry, Syria, Trans-Jordan]
  - move: [1 destroyer, sz72, sz81]
  - end_turn:
    expect:
      round: 2
      power: Germany
      treasuries: {France: 0}
      production:
        {Germany: 39, USSR: 37, Japan: 29, US: 52, China: 9, UK: 50, Italy: 14, ANZAC: 14, France: 12}
