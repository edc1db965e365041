title: Missiles in Cuba
question: The Pact has a missile base within range of Washington. Should NATO invade, strike first, or let its clock run?
variant: coldwar1955
position:
  round: 3
  power: NATO
  owners: {Cuba: Pact}
  technologies: {Pact: [srbm], NATO: [srbm]}
  units: {Cuba: {Pact: "4 infantry, 1 AAA, 1 fighter"}, NA-23: {Pact: 2 submarines}}
  add: {Cuba: {Pact: 1 air base}}
steps:
  - edit.clock: [Pact, 3]
