title: Submarines on the convoy routes
question: How much of Britain's income can four submarines sink?
variant: europe1940
focus: [sz106, sz109, sz119, United Kingdom]
exact_dice: true
position:
  power: UK
  phase: noncombat_move
  treasuries: {UK: 0}
  units: {sz109: {Germany: 3 submarines}, sz119: {Germany: 1 submarine}, sz106: {Germany: 1 destroyer},
          sz117: null, sz118: null, sz108: null, sz124: null}
steps:
  - note: >-
      Britain is about to collect 29 for its territories and a bonus of 5. But German warships lie in three **convoy
      zones** that touch its land. They do not have to attack: being there is enough.
    rule: europe1940.convoy.conditions
    expect: {production: {UK: 29}}
  - note: >-
      A submarine rolls two dice and a destroyer one. A 1, 2 or 3 costs that many IPCs, and the rest miss. In Sea
      Zone 109 the dice come to 9, but Britain's two territories on that zone are worth only 8.
    rule: europe1940.convoy.zone_cap
    dice: 5   3 3 2 1 4 6   2 2
    end_phase:
    expect: {treasuries: {UK: 26}}
  - note: >-
      The submarine in Sea Zone 119 rolled 4 IPCs' worth for nothing, because Scotland cannot lose its 2 twice.
      Britain collects 34 less 8, which is 26. Germany gets none of the money.
    rule: europe1940.convoy.territory_cap
    focus: [sz109, sz119, Scotland]
    expect: {treasuries: {UK: 26, Germany: 30}}
