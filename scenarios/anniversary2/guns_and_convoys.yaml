title: Down the Channel
question: What do coastal guns and convoys add to the war at sea?
variant: anniversary2
exact_dice: true
position:
  power: Germany
  phase: combat_move
  units:
    sz6: {Germany: "1 destroyer, 1 cruiser, 1 submarine"}
steps:
  - note: >-
      The disc in Sea Zone 8 is a British **convoy**. Its place is our reconstruction. Raiding it takes a ship one move
      more than reaching its zone, so this submarine is too far away.
    focus: [sz6, sz7, sz8, United Kingdom]
    raid_convoy: [1 submarine, sz6, sz8]
    refused: anniversary2.convoy.space
  - note: The two in Sea Zone 7 are near enough.
    rule: anniversary2.convoy.raid_move
    raid_convoy: [2 submarines, sz7, sz8]
  - note: >-
      Each submarine rolls two dice, and those that show 3 or less are added up. That makes 6, but a raid costs at most
      3 IPCs. The UK pays them to the bank.
    rule: anniversary2.convoy.cap
    dice: 3 2 5 1
    end_phase:
    expect: {treasuries: {UK: 40, Germany: 31}}
  - note: >-
      The other ships follow. The dashed border in the Channel lies under Britain's **anti-ship gun**, which rolls one die at each
      surface ship that crosses, even in the noncombat move. A 1 sinks the destroyer. Submarines pass unseen.
    rule: anniversary2.asgun.volley
    dice: 4 1
    move: ["1 destroyer, 1 cruiser, 1 submarine", sz6, sz7]
    expect: {units: {sz7: {Germany: "1 cruiser, 1 submarine"}}}
  - play: {turns: 1, bots: null}
  - edit.turn: [UK, noncombat_move]
  - note: >-
      In its own noncombat move the UK shifts the convoy one zone, to where a destroyer can guard it. A convoy must
      stay in its home zone or next to it.
    rule: anniversary2.convoy.shift
    focus: [sz9, sz7, sz8]
    shift_convoy: [sz8, sz9]
    expect: {sql: {"select zone from convoys where home = 'Sea Zone 8'": Sea Zone 9}}
