"""The Rockets technology: damage to a complex, by a path that avoids closed regions and neutrals."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules import rockets
from sandbox.variants.anniversary2.base.combat import damage_complex

mechanic = Mechanic("anniversary2.rockets")


@mechanic.amend(rockets.open_to_rockets)
def not_over_neutrals(base: Callable[..., bool], state: State, space: str) -> bool:
    if "open_sky" in state.board.spaces[space].tags or space in state.board.seas:
        return True
    return base(state, space) and state.position.owner[space] in state.rules.powers


@mechanic.amend(rockets.rocket_lands)
def on_the_complex(base: Callable[..., None], state: State, space: str, damage: int) -> None:
    damage_complex(state, space, damage)


MECHANICS: tuple[Mechanic, ...] = (rockets.mechanic, mechanic)
