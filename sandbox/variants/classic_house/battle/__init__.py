"""Battles."""

from sandbox.engine.mechanic import Mechanic

mechanic = Mechanic("classic_house.battle")
mechanic.sequence("opening.land")
mechanic.sequence("opening.sea")
mechanic.sequence("round.land", "fire:attacker", "fire:defender", "remove_casualties", "retreat")
mechanic.sequence(
    "round.sea",
    "fire:attacker_submarines",
    "fire:defender_submarines",
    "remove_struck",
    "fire:attacker",
    "fire:defender",
    "remove_casualties",
    "retreat",
)

MECHANICS = (mechanic,)
