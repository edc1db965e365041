title: Nine cities
question: When exactly is the game won?
variant: lhtr
focus: [Persia, India, French Indochina]
position:
  round: 6
  power: Japan
  phase: combat_move
  owners: {Karelia: Germany, Russia: Germany}
  units:
    Karelia: {Germany: 2 infantry}
    Russia: {Germany: 4 tanks}
    India: null
    French Indochina: {Japan: 2 infantry}
    Persia: {US: 1 tank}
steps:
  - note: >-
      The Axis holds its own six victory cities, and Leningrad and Moscow too. It needs nine. Japan marches into
      India for Calcutta.
    rule: lhtr.victory.city_control
    move: [1 infantry, French Indochina, India]
  - note: >-
      That makes nine, but the game goes on. Cities are counted only at the end of a round, after the American
      turn.
    rule: lhtr.victory.timing
    end_turn:
    expect: {owners: {India: Japan}, power: US, winner: null}
  - skip_to: combat_move
  - note: >-
      So the United States always has one last chance. Any Axis city would do, and one tank can reach Calcutta.
    rule: lhtr.victory.timing
    move: [1 tank, Persia, India]
  - note: >-
      The tank misses and the infantry hits. Had it gone the other way, India would have been liberated for
      Britain, and the war would have gone on.
    rule: lhtr.liberate.returns
    dice: 5  2
    end_phase:
    expect: {units: {India: {Japan: 1 infantry}}, winner: null}
  - note: The round ends with nine cities in Axis hands. Germany and Japan win together.
    rule: lhtr.victory.standard
    end_turn:
    expect: {winner: Axis}
