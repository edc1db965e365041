title: Submarines and destroyers
question: What can a submarine do, and what does a destroyer do about it?
variant: lhtr
focus: [sz7, sz2, sz3]
exact_dice: true
position:
  board: empty
  power: Germany
  phase: combat_move
  units:
    sz7: {Germany: 3 submarines}
    sz8: {UK: 1 transport}
    sz2: {UK: "1 carrier, 1 transport"}
    sz6: {UK: 1 destroyer}
    sz3: {UK: 1 transport}
steps:
  - note: >-
      Submarines slip through hostile zones. These two pass under the transport in zone 8 to attack the carrier
      and transport in zone 2.
    rule: lhtr.move.sub_passage
    move: [2 submarines, sz7, sz2, sz8]
  - note: A destroyer is the exception. The third submarine cannot get past the one in zone 6.
    move: [1 submarine, sz7, sz3, sz6]
    refused: lhtr.move.sub_passage
  - note: >-
      Submarines shoot before everyone else, in every round, and hit on 2 or less. They can hit only ships,
      never aircraft. One torpedo strikes.
    rule: lhtr.sub.opening_fire
    dice: 2 5
    end_phase:
    expect: {question: {kind: casualties, power: UK}}
  - note: >-
      Britain gives up the transport, which sinks without firing back. With a British destroyer in the battle it
      would have had its shot. The carrier fires, and sinks a submarine.
    rule: lhtr.sub.sneak_attack
    dice: 3
    answer: 1 transport
    expect: {units: {sz2: {Germany: 1 submarine, UK: 1 carrier}}}
  - note: >-
      After any round a submarine may **submerge**, which takes it out of the battle. Defending ones may do so
      too. An enemy destroyer in the battle would prevent it.
    rule: lhtr.sub.attacker_submerge
    answer: 1 submarine
    expect: {phase: noncombat_move}
  - note: >-
      It surfaces at the end of the noncombat move, still in the zone. There is no battle now. On its own turn
      Britain must fight it there or sail away in the combat move.
    rule: lhtr.sub.resurface
    end_phase:
    expect: {units: {sz2: {Germany: 1 submarine, UK: 1 carrier}}}
