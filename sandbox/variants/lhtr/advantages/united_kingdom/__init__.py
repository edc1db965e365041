"""The national advantages of the United Kingdom."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.lhtr.advantages.united_kingdom import empire, enigma, joint_strike

ADVANTAGES: dict[str, Mechanic] = {
    "radar": empire.radar,
    "joint_strike": joint_strike.mechanic,
    "enigma_decoded": enigma.mechanic,
    "mideast_oil": empire.mideast_oil,
    "french_resistance": empire.french_resistance,
    "colonial_garrison": empire.colonial_garrison,
}
