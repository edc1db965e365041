"""The option under which both of a heavy bomber's dice count."""

from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules import raids
from sandbox.rules.combat.fire_plan import Engagement, Volley, volley
from sandbox.rules.combat.forces import ATTACKER

mechanic = Mechanic("anniversary2.heavy_bombers")

MECHANICS = (mechanic,)


@mechanic.amend(volley)
def each_die_can_hit(base: Callable[..., Volley], state: State, fight: Engagement, name: str) -> Volley:
    salvo = base(state, fight, name)
    if name != ATTACKER or all(shot.dice == 1 for shot in salvo.shots):
        return salvo
    shots = tuple(shot._replace(number=shot.number * shot.dice, dice=1) for shot in salvo.shots)
    return salvo._replace(shots=shots, counts_dice=True)


@mechanic.amend(raids.damage_of)
def each_die_does_damage(base: Callable[..., int], state: State, faces: Sequence[int]) -> int:
    return sum(faces)
