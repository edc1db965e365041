"""Salvage: a free Soviet tank where an attacking tank died and the territory held."""

from collections.abc import Callable

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.rules.combat.battle import clear_battlefield
from sandbox.rules.combat.forces import current
from sandbox.variants.lhtr.advantages.common import DECLINE, USSR, add_free_units, holds_home_territory

mechanic = Mechanic("lhtr.salvage")
SALVAGE = mechanic.cite("advantage.salvage")

_TANKS_BEFORE = "tanks before the battle"

mechanic.insert("battle.land", "salvage.count_tanks", before="battle.open")


def _tanks(state: State) -> int:
    """The attacker's tanks in and around the battle, so that those that retreat are not taken for wrecks."""
    space = current(state).space
    near = (space, *state.board.land_neighbours[space])
    return sum(count for each in near for unit, count in state.own_units(each) if unit.kind == "tank")


@mechanic.step("salvage.count_tanks")
def count_tanks(state: State) -> None:
    if holds_home_territory(state, USSR, current(state).space):
        state.mark_turn(_TANKS_BEFORE, _tanks(state))


@mechanic.amend(clear_battlefield)
def look_for_wrecks(base: Callable[..., None], state: State) -> None:
    if before := state.turn_marked(_TANKS_BEFORE):
        state.mark_turn(_TANKS_BEFORE, 0)
        if _tanks(state) < before:
            state.push(Frame("salvage.offer", (current(state).space,)))
    base(state)


@mechanic.step("salvage.offer")
def offer(state: State, space: str) -> None:
    if holds_home_territory(state, USSR, space):
        prompt = f"Salvage a free tank from the wrecks in {space}?"
        if choose(state, USSR, "salvage", prompt, ["salvage", DECLINE], key=SALVAGE, space=space) != DECLINE:
            add_free_units(state, USSR, "tank", 1, space, SALVAGE)
