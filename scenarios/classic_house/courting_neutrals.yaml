title: Courting neutrals
question: Is it better to buy a neutral or to invade it?
variant: classic_house
focus: [Switzerland, Germany, Turkey]
exact_dice: true
position: {power: Germany, phase: purchase}
steps:
  - note: >-
      A power may **court** a neutral next door, or across one sea zone, by paying its value. Germany pays 3 for a
      chance at Switzerland.
    rule: classic_house.neutral.economic_attempt
    court: Switzerland
    expect: {treasuries: {Germany: 29}}
  - note: It pays 3 more for Turkey, across the Black Sea. But Turkey is within the Soviet Union's reach too.
    rule: classic_house.neutral.economic_reach
    focus: [Turkey, Ukraine, Caucasus]
    court: Turkey
    expect: {question: {kind: interference, power: USSR}}
  - note: The Soviet Union pays 3 of its own to **interfere**, which halves Germany's chance.
    rule: classic_house.neutral.interference
    focus: [Turkey, Ukraine, Caucasus]
    answer: interfere
    expect: {treasuries: {Germany: 26, USSR: 21}}
  - skip_to: combat_move
  - note: >-
      Germany also tries force, and sends two tanks into Spain. An invaded neutral joins the invader's nearest
      enemy on the spot, so Spain and its army are now British.
    rule: classic_house.neutral.invasion
    focus: [Spain, Western Europe, Gibraltar]
    move: [2 tanks, Western Europe, Spain]
    expect: {owners: {Spain: UK}, has: {Spain: {UK: "3 infantry, 1 tank"}}}
  - note: The attack fails, and Germany has made Britain a present of 4 IPCs a turn and four units.
    focus: [Spain, Western Europe, Gibraltar]
    dice: 4 5   1 2 4 6
    end_phase:
    expect: {production: {UK: 34}, units: {Spain: {UK: "3 infantry, 1 tank"}}}
  - note: >-
      At the end of the turn each courted neutral gets a die, and both show 2. Switzerland needed a 1 or 2, and
      joins Germany with its army. After the interference, Turkey needed a 1.
    rule: classic_house.neutral.economic_success
    dice: 2 2  3  # the last is the next power's research die
    end_turn:
    expect:
      owners: {Switzerland: Germany, Turkey: Neutrals}
      units: {Switzerland: {Germany: "2 infantry, 1 fighter"}}
