title: Worked example 1, a marker that a turn later opens a site and builds a bomb
variant: anniversary2
rules:
  - anniversary2.atomic.marker
  - anniversary2.atomic.roll
  - anniversary2.atomic.site
  - anniversary2.atomic.price
  - anniversary2.ruling.atomic_marker
  - anniversary2.ruling.atomic_site
  - anniversary2.ruling.atomic_build
exact_dice: true
position:
  board: empty
  power: Soviet Union
  phase: research
steps:
  - dice: 1 6 6  2
    research: {technology: Infrastructure, dice: 3}
    expect: {sql: {"select stage from atomic where power = 'Soviet Union'": marker}}
  - buy: 1 atomic bomb
    refused: true
  - end_turn
  - dice: "1"
    edit.turn: [Soviet Union, research]
    expect: {has: {Kazakh: {Soviet Union: 1 atomic build site}}, treasuries: {Soviet Union: 50}}
  - skip_to: purchase
  - buy: 2 atomic bombs
    refused: anniversary2.atomic.price
  - buy: 1 atomic bomb
    expect: {treasuries: {Soviet Union: 38}}
  - buy: 1 atomic bomb
    refused: anniversary2.atomic.price
  - skip_to: mobilize
  - place: [1 atomic bomb, Russia]
    refused: anniversary2.atomic.site
  - place: [1 atomic bomb, Kazakh]
    expect: {units: {Kazakh: {Soviet Union: 1 atomic bomb}}}
---
title: A 2 discards the marker, which is not rolled again
variant: anniversary2
rules: [anniversary2.atomic.roll, anniversary2.atomic.failure]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: purchase
steps:
  - edit.atomic: [Germany, marker]
  - dice: "2"
    edit.turn: [Germany, research]
    expect: {sql: {"select stage from atomic where power = 'Germany'": nothing}}
  - edit.turn: [Germany, research]
    expect: {has: {Czechoslovakia Hungary: {Germany: 0 atomic build sites}}}
---
title: A power that has the bomb earns no marker
variant: anniversary2
rules: [anniversary2.ruling.atomic_marker]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: research
steps:
  - edit.atomic: [Germany, discovered]
  - dice: 6  1
    research: {technology: Infrastructure, dice: 1}
    expect: {sql: {"select stage from atomic where power = 'Germany'": discovered}}
---
title: With its test site lost, a power buys a site, which works from the next turn
variant: anniversary2
rules: [anniversary2.atomic.site_rebuild, anniversary2.ruling.atomic_site]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: purchase
  owners: {Czechoslovakia Hungary: Soviet Union}
steps:
  - buy: 1 atomic build site
    refused: true
  - edit.atomic: [Germany, marker]
  - edit.cloud: Poland
  - dice: "1"
    edit.turn: [Germany, research]
  - skip_to: purchase
  - buy: 2 atomic build sites
    refused: anniversary2.atomic.site_rebuild
  - buy: 1 atomic build site
    expect: {treasuries: {Germany: 26}}
  - buy: 1 atomic bomb
    refused: true
  - skip_to: mobilize
  - place: [1 atomic build site, Poland]
    refused: anniversary2.ruling.atomic_site
  - place: [1 atomic build site, Finland]
  - end_turn
  - edit.turn: [Germany, purchase]
  - buy: 1 atomic build site
    refused: anniversary2.atomic.site_rebuild
  - buy: 1 atomic bomb
  - end_turn:
    expect: {units: {Finland: {Germany: 1 atomic bomb}}}
---
title: A bought site may share a complex's territory, or go where no complex could
variant: anniversary2
rules: [anniversary2.ruling.atomic_site]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  owners: {Gibraltar: Germany, Switzerland: Germany}
steps:
  - edit.atomic: [Germany, discovered]
  - buy: 1 atomic build site
  - skip_to: mobilize
  - place: [1 atomic build site, Germany]
  - undo
  - place: [1 atomic build site, Gibraltar]
  - undo
  - place: [1 atomic build site, Switzerland]
    expect: {has: {Switzerland: {Germany: 1 atomic build site}}}
---
title: A test site under a cloud gives no free site
variant: anniversary2
rules: [anniversary2.ruling.atomic_site]
exact_dice: true
position:
  board: empty
  power: Japan
  phase: purchase
steps:
  - edit.atomic: [Germany, marker]
  - edit.cloud: Czechoslovakia Hungary
  - dice: "1"
    edit.turn: [Germany, research]
    expect: {sql: {"select stage, build_site from atomic where power = 'Germany'": [[discovered, null]]}}
---
title: A bomb takes no place in a complex that shares its territory
variant: anniversary2
rules: [anniversary2.ruling.atomic_build]
exact_dice: true
position:
  board: empty
  power: Soviet Union
  phase: purchase
  add: {Karelia: {Soviet Union: 1 atomic build site}}
steps:
  - buy: "1 atomic bomb, 2 infantry"
  - skip_to: mobilize
  - place: ["1 atomic bomb, 2 infantry", Karelia]
    expect: {units: {Karelia: {Soviet Union: "1 atomic bomb, 2 infantry"}}}
---
title: A besieged site still builds
variant: anniversary2
rules: [anniversary2.ruling.atomic_build]
exact_dice: true
position:
  board: empty
  power: United Kingdom
  phase: purchase
  owners: {Persia: Japan, Burma: Japan, Afghanistan: Japan}
  units: {India: {United Kingdom: "1 atomic build site, 1 industrial complex"}, Persia: {Japan: 1 tank}, Burma: {Japan: 1 tank}, Afghanistan: {Japan: 1 tank}, Sea Zone 35: {Japan: 1 cruiser}}
steps:
  - buy: "1 atomic bomb, 1 infantry"
  - skip_to: mobilize
  - place: [1 infantry, India]
    refused: anniversary2.siege.no_production
  - place: [1 atomic bomb, India]
---
title: A dead general holds the bomb back
variant: anniversary2
rules: [anniversary2.ruling.atomic_build]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: purchase
  units: {Poland: {Germany: "1 general, 1 atomic build site"}, East Poland: {Soviet Union: 1 tank}}
steps:
  - buy: 1 atomic bomb
  - skip_to: combat_move
  - move: [1 general, Poland, East Poland]
  - dice: 6  1
    end_turn:
    expect: {units: {Poland: null}, treasuries: {Soviet Union: 30}, power: Soviet Union}
---
title: A captured site is destroyed, and earns its captor one marker, while its loser keeps the discovery
variant: anniversary2
rules: [anniversary2.atomic.site_captured, anniversary2.atomic.site_rebuild]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units: {Poland: {Germany: 1 infantry}, East Poland: {Soviet Union: 1 atomic build site}}
steps:
  - edit.atomic: [Soviet Union, discovered]
  - move: [1 infantry, Poland, East Poland]
  - end_phase:
    expect:
      has: {East Poland: {Germany: 0 atomic build sites, Soviet Union: 0 atomic build sites}}
      sql: {select stage from atomic limit 2: [marker, discovered]}
