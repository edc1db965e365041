title: Germany has the bomb
question: Germany starts with rockets and one atomic bomb in Poland. Moscow, the Caucasus, or a fleet?
variant: anniversary2
position:
  technologies: {Germany: [rockets]}
  add: {Poland: {Germany: 1 atomic bomb}, Czechoslovakia Hungary: {Germany: 1 atomic build site}}
steps:
  - edit.atomic: [Germany, discovered]
