title: America has the bomb
question: With two heavy bombers and atomic bombs in Britain, should the US aim at Germany's factories or at its army?
variant: classic_house
position:
  technologies: {US: [heavy bombers, atomic bombs]}
  add: {United Kingdom: {US: "2 heavy bombers, 2 fighters"}}
  power: US
  phase: purchase
