title: A battle at sea
question: What stops a fleet, and why is a battleship so hard to sink?
variant: lhtr
focus: [sz14, sz34]
exact_dice: true
position:
  power: Germany
  phase: combat_move
  owners: {Egypt: Germany, Trans-Jordan: Germany}
  units: {Egypt: {Germany: 1 infantry}, Trans-Jordan: null, sz34: {UK: 1 transport}}
steps:
  - note: >-
      Nobody owns the sea. A zone is hostile while an enemy ship is in it, and friendly otherwise. Germany would
      like to sink the British transport in zone 34, beyond the Suez Canal.
    rule: lhtr.space.sea_status
  - note: >-
      Ships move two zones, but must stop in the first hostile one. A single British destroyer in zone 15 bars
      the way. Players call this **blocking**.
    move: [1 battleship, sz14, sz34, sz15]
    refused: lhtr.move.allowance
  - note: >-
      So the battleship attacks the destroyer. A sea battle runs just as a land battle does, and the attacker
      may retreat in the same way.
    rule: lhtr.combat.where
    move: [1 battleship, sz14, sz15]
  - note: >-
      The battleship hits on 4 or less and the destroyer on 3 or less. Both hit. But it takes two hits in one
      battle to sink a battleship, and it is repaired free as soon as the battle ends.
    rule: lhtr.combat.battleship_two_hits
    dice: 4  2
    end_phase:
    expect: {units: {sz15: {Germany: 1 battleship}}, damage: {sz15: {battleship: 0}}}
  - note: >-
      The zone is friendly now, so other ships may enter it or pass through in the noncombat move. The canal
      beyond is open to a side that has held both its banks, Egypt and Trans-Jordan, since the turn began.
    rule: lhtr.canal.suez
    move: [1 transport, sz14, sz15]
    expect: {units: {sz15: {Germany: "1 battleship, 1 transport"}}}
