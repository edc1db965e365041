title: Germany comes out of the cup first
question: With the Soviet Union yet to move, can Germany take Karelia and keep it?
variant: classic_house
position: {power: Germany, phase: purchase}
