"""A neutral joins a power: its army changes colour, and its land counts as that power's own from then on."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.errors import IllegalEdit
from sandbox.model.position import Frame
from sandbox.model.units import Unit
from sandbox.rules.accounts import log_arrival
from sandbox.rules.capture import control_changed, convert, hand_over
from sandbox.rules.edits import check_between_battles
from sandbox.rules.relations import is_hostile, original_owner
from sandbox.rules.wording import some
from sandbox.variants.classic_house.orders import SetHomeland

mechanic = Mechanic("classic_house.joining")
NATIVE_FORCE = mechanic.cite("ruling.native_force")
COLONIES = mechanic.cite("ruling.colonies")

_SHIP = "transport"


def is_neutral(state: State, space: str) -> bool:
    owner = state.position.owner.get(space)
    return bool(owner) and owner not in state.rules.powers


def has_native_ship(state: State, space: str) -> bool:
    return "native_transport" in state.board.spaces[space].tags and bool(state.board.sea_neighbours[space])


@mechanic.amend(original_owner)
def the_power_it_joined(base: Callable[..., str], state: State, territory: str) -> str:
    return str(state.marked(f"homeland {territory}") or base(state, territory))


@mechanic.amend(control_changed)
def neutral_again(base: Callable[..., None], state: State, territory: str, previous: str, key: str) -> None:
    if is_neutral(state, territory):
        state.mark(f"homeland {territory}", "")
    base(state, territory, previous, key)


def following(state: State, space: str) -> list[str]:
    """The neutrals that go where this one goes."""
    leads = state.option("colonies_follow") and "colonial_power" in state.board.spaces[space].tags
    return [colony for colony in state.board.tagged("colony") if leads and is_neutral(state, colony)]


def join(state: State, space: str, power: str, text: str, key: str) -> None:
    """Its ship, if it has one, waits for the step `neutrals.launch`, which may have to ask where."""
    colonies = following(state, space)
    transfer(state, space, power, text, key)
    if has_native_ship(state, space):
        state.extend_turn_mark("native ships", space)
    for colony in colonies:
        join(state, colony, power, f"{colony} follows {space} and joins {power}.", COLONIES)


def transfer(state: State, space: str, power: str, text: str, key: str) -> None:
    previous = state.position.owner[space]
    state.mark(f"homeland {space}", power)
    hand_over(state, space, power, text, key, lambda unit: False)
    for unit, count in state.units(space):
        if unit.power == previous:
            convert(state, space, unit, replace(unit, power=power), count, NATIVE_FORCE)


@mechanic.step("neutrals.launch")
def launch_ships(state: State) -> None:
    state.push(*(Frame("neutrals.ship", (space,)) for space in state.turn_marked("native ships", ())))
    state.mark_turn("native ships", ())


@mechanic.step("neutrals.ship")
def launch_ship(state: State, space: str) -> None:
    power = original_owner(state, space)
    ship = Unit(power, _SHIP)
    zones = sorted(state.board.sea_neighbours[space], key=lambda zone: is_hostile(state, zone, power))
    prompt = f"Where does the {state.profile(ship).name} of {space} go?"
    zone = choose(state, power, "native_ship", prompt, zones, key=NATIVE_FORCE, space=space)
    state.add(zone, ship)
    log_arrival(
        state, zone, [(ship, 1)], f"{space} gives {power} {some(state, ship)} in {zone}.", NATIVE_FORCE
    )


@mechanic.order(SetHomeland)
def set_homeland(state: State, order: SetHomeland) -> None:
    check_between_battles(state)
    if order.space in state.board.seas or is_neutral(state, order.space):
        raise IllegalEdit(f"No power holds {order.space}, so it cannot count as anybody's own.")
    state.mark(f"homeland {order.space}", order.power)
    text = f"Edit: {order.space} counts as a starting territory of {order.power}."
    state.log("edit", text, space=order.space)
