title: Spain joins the Axis
question: If Franco had come in, would Gibraltar fall, and would Spain's coast be worth defending?
variant: europe1940
# Spain leans to the Axis, so the first Axis land unit to walk in gains its 2 IPCs and six infantry.
position:
  owners: {Spain: pro-Axis}
  units: {Spain: {pro-Axis: 6 infantry}}
