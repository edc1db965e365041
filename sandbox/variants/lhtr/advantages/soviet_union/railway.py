"""Trans-Siberian Railway: slow Soviet units move two territories along the line."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.rules.movement.combat_move import make_ready
from sandbox.rules.movement.routes import Route, end_ban
from sandbox.rules.movement.travel import arrived
from sandbox.rules.wording import listed
from sandbox.variants.lhtr.advantages.common import USSR

mechanic = Mechanic("lhtr.trans_siberian_railway")
PATH = mechanic.cite("ruling.railway_path")

_LINE = ("Russia", "Novosibirsk", "Yakut S.S.R.", "Buryatia S.S.R.")
_PASSENGERS = ("infantry", "artillery", "aa_gun")


def _may_ride(state: State, unit: Unit) -> bool:
    entitled = unit.power == USSR and unit.kind in _PASSENGERS
    return entitled and state.phase == "noncombat_move" and state.profile(unit).move == 1


def _on_the_line(state: State, spaces: Iterable[str]) -> bool:
    return all(space in _LINE and state.position.owner[space] == USSR for space in spaces)


@mechanic.amend(make_ready)
def lend_a_move(base: Callable[..., None], state: State, space: str) -> None:
    base(state, space)
    if _on_the_line(state, [space]):
        for unit, count in state.own_units(space):
            if _may_ride(state, unit) and not (unit.flags or unit.came_from):
                state.swap(space, unit, replace(unit, spent=-1), count)


@mechanic.amend(end_ban)
def second_move_by_rail_only(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    if _may_ride(state, unit) and (len(route) > 2 or unit.came_from) and not _on_the_line(state, route):
        return Refusal(PATH, f"it moves 2 only within {listed(_LINE)}, where {USSR} controls them.")
    return base(state, unit, route)


@mechanic.amend(arrived)
def leaving_the_line_ends_the_move(base: Callable[..., Unit], state: State, unit: Unit, route: Route) -> Unit:
    moved = base(state, unit, route)
    return replace(moved, spent=1) if _may_ride(state, unit) and not _on_the_line(state, route) else moved
