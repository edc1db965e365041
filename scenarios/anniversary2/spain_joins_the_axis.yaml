title: Spain joins the Axis
question: With Spain and its army on Germany's side from the start, is Gibraltar worth taking for its gun and two objectives?
variant: anniversary2
position:
  owners: {Spain: Germany}
  units: {Spain: {Germany: "4 infantry, 1 fighter, 1 AA gun"}}
  add: {Gibraltar: {UK: 2 infantry}}
