"""Editing what the neutrals keep off the board."""

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.edits import Edit
from sandbox.model.errors import IllegalEdit
from sandbox.model.orders import Army
from sandbox.model.units import Unit
from sandbox.rules.edits import check_between_battles
from sandbox.rules.wording import force_text
from sandbox.variants.anniversary2.neutrals.navies import navy, set_navy
from sandbox.variants.anniversary2.neutrals.standing import is_neutral, is_sovereign, set_offender

mechanic = Mechanic("anniversary2.neutrals.edits")


class SetSanctions(Edit, frozen=True):
    name = "edit.sanctions"
    power: str
    imposed: bool


class SetNavy(Edit, frozen=True):
    """With no `owner`, the ships are those of whoever has the navy now, or else holds the territory."""

    name = "edit.navy"
    territory: str
    ships: Army
    owner: str


@mechanic.order(SetSanctions)
def set_sanctions(state: State, order: SetSanctions) -> None:
    check_between_battles(state)
    set_offender(state, order.power, order.imposed)
    state.log(
        "edit", f"Edit: the strict neutrals are {'' if order.imposed else 'not '}hostile to {order.power}."
    )


@mechanic.order(SetNavy)
def replace_navy(state: State, order: SetNavy) -> None:
    check_between_battles(state)
    territory = order.territory
    if not (is_sovereign(state, territory) and state.board.sea_neighbours[territory]):
        raise IllegalEdit(f"{territory} is not a neutral with a coast, so it can have no navy.")
    owner = order.owner or next(
        (ship.power for ship, _ in navy(state, territory)), state.position.owner[territory]
    )
    if not is_neutral(state, owner):
        raise IllegalEdit(f"The navy of {territory} cannot belong to {owner}, which is no neutral.")
    ships = [(Unit(owner, selection.kind), selection.count) for selection in order.ships]
    if others := [group for group in ships if state.rules.domain[group[0].kind] != "sea"]:
        raise IllegalEdit(f"A navy has only ships, and not {force_text(state, others)}.")
    set_navy(state, territory, ships)
    state.log("edit", f"Edit: the navy of {territory} is {force_text(state, ships)}.", space=territory)
