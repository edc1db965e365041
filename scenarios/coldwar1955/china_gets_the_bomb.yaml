title: China gets the bomb
question: China has four weapons and short range missiles. Which cities can it reach, and what would follow?
variant: coldwar1955
position:
  round: 4
  power: China
  technologies: {China: [atomic_pile, standard_nuclear_weapon, srbm]}
steps:
  - edit.stockpile: [China, standard, 4]
