"""Mushroom clouds: the halved value of a territory, and the complex that can never be built there."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalEdit
from sandbox.rules.edits import check_between_battles, most_damage
from sandbox.rules.factories import facility_in
from sandbox.rules.mobilize import site_ban
from sandbox.rules.relations import value_of
from sandbox.variants.anniversary2.atomic.orders import SITE, SetCloud

mechanic = Mechanic("anniversary2.clouds")
NO_NEW_COMPLEX = mechanic.cite("atomic.no_new_ic")
NO_NEW_SITE = mechanic.cite("ruling.atomic_site")


def clouds(state: State) -> tuple[str, ...]:
    return tuple(state.marked("clouds", ()))


def has_cloud(state: State, space: str) -> bool:
    return space in state.marked("clouds", ())


def set_cloud(state: State, space: str, *, present: bool = True) -> None:
    others = [each for each in clouds(state) if each != space]
    state.mark("clouds", state.board.in_order([*others, space] if present else others))


@mechanic.amend(value_of)
def halved(base: Callable[..., int], state: State, territory: str) -> int:
    value = base(state, territory)
    return value // 2 if has_cloud(state, territory) else value


@mechanic.amend(site_ban)
def nothing_is_built_there(
    base: Callable[..., Refusal | None], state: State, kind: str, space: str
) -> Refusal | None:
    if has_cloud(state, space):
        return Refusal(
            NO_NEW_SITE if kind == SITE else NO_NEW_COMPLEX, f"{space} lies under a mushroom cloud."
        )
    return base(state, kind, space)


@mechanic.order(SetCloud)
def edit_cloud(state: State, order: SetCloud) -> None:
    check_between_battles(state)
    space = order.space
    if space in state.board.impassable:
        raise IllegalEdit(f"{space} cannot have a cloud.")
    set_cloud(state, space, present=order.present)
    if factory := facility_in(state, space, "factory"):
        state.swap(
            space, factory, replace(factory, damage=min(factory.damage, most_damage(state, factory, space)))
        )
    state.log("edit", f"Edit: {space} has {'a' if order.present else 'no'} mushroom cloud.", space=space)
