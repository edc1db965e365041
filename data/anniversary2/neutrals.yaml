# Our reconstruction. spaces.csv says which owner holds each neutral, setup.csv gives its army, and `wars` in
# settings.yaml says who may invade it.
strict: Strict neutrals
divided: Divided neutrals
# Each faction, and the power that it is affiliated with.
patrons:
  Pro-German neutrals: Germany
  Pro-Soviet neutrals: Soviet Union
  Pro-Japanese neutrals: Japan
  Pro-UK neutrals: United Kingdom
  Pro-Italian neutrals: Italy
  Pro-US neutrals: United States
# These ships stay off the board until their coast is attacked.
navies:
  Turkey: [{owner: Strict neutrals, unit: destroyer, count: 1}]
  Sweden: [{owner: Strict neutrals, unit: cruiser, count: 1}]
  Spain: [{owner: Pro-German neutrals, unit: destroyer, count: 1}]
