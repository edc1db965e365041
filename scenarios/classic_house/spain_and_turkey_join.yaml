title: Spain and Turkey join Germany
question: If both courtships had succeeded before the war, how soon would the Axis reach a production of 100?
variant: classic_house
position:
  owners: {Spain: Germany, Turkey: Germany}
  units: {Spain: {Germany: "3 infantry, 1 tank"}, Turkey: {Germany: "2 infantry, 1 tank"}}
  power: Germany
  phase: purchase
steps:
  - edit.homeland: [Spain, Germany]
  - edit.homeland: [Turkey, Germany]
