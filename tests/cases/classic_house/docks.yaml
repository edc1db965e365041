variant: classic_house
title: Repairs alone can fill a port
rules: [classic_house.repair.battleship]
position:
  power: Germany
  phase: purchase
  treasuries: {Germany: 99}
  units: {Central Mediterranean: {Germany: "4 battleships [damaged]"}}
steps:
  - note: The port has 3 places.
    repair: [Central Mediterranean, battleship, 3]
  - {repair: [Central Mediterranean, battleship, 1], refused: classic_house.repair.battleship}
