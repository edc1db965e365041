title: A fleet for 16 IPCs
question: Can a fighter land on a carrier that has not been built yet?
variant: lhtr
focus: [United Kingdom, Norway, Germany, Eastern Europe]
position:
  power: Germany
  phase: purchase
  treasuries: {Germany: 16}
exercise:
  task: >-
    You are Germany, with only 16 IPCs, and British aircraft threaten your ships in zone 5. End this turn with a
    carrier and two fighters there.
  hint:
    - You cannot afford new fighters, but you have six already.
    - A fighter may end its noncombat move at sea, if a carrier that you have bought will be placed under it.
  goal: {at_least: {sz5: {Germany: "1 carrier, 2 fighters"}}}
  moral: The fighters must fly out before the carrier is placed. Once you are mobilizing, it is too late to move them.
  solution:
    - note: All the money goes on the carrier.
      buy: 1 carrier
    - note: In the noncombat move, two fighters fly out and wait over the Baltic.
      rule: lhtr.noncombat.landing_new_carrier
      skip_to: noncombat_move
    - move: [1 fighter, Germany, sz5]
    - move: [1 fighter, Norway, sz5]
    - note: The carrier is launched beneath them.
      rule: lhtr.mobilize.sea
      end_phase:
    - place: [1 carrier, sz5]
    - end_turn
  wrong:
    - buy: 1 carrier
    - skip_to: mobilize
    - place: [1 carrier, sz5]
