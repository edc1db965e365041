"""The atomic marker, the die that it earns, and the free build site."""

from collections.abc import Callable
from typing import Final

from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.errors import IllegalEdit
from sandbox.model.units import Unit
from sandbox.rules.accounts import log_arrival
from sandbox.rules.edits import check_between_battles
from sandbox.variants.anniversary2.atomic.clouds import has_cloud
from sandbox.variants.anniversary2.atomic.orders import SITE, SetAtomicStage
from sandbox.variants.anniversary2.names import nations
from sandbox.variants.anniversary2.research import succeeded

mechanic = Mechanic("anniversary2.atomic_discovery")
MARKER = mechanic.cite("atomic.marker")
ROLL = mechanic.cite("atomic.roll")
FAILURE = mechanic.cite("atomic.failure")
FREE_SITE = mechanic.cite("atomic.site")
NO_SITE = mechanic.cite("ruling.atomic_site")

NOTHING: Final = "nothing"
HAS_MARKER: Final = "marker"
DISCOVERED: Final = "discovered"
STAGES: Final = (NOTHING, HAS_MARKER, DISCOVERED)

mechanic.append("research.first", "atomic.roll")


def stage(state: State, power: str) -> str:
    return str(state.marked(f"{power} atomic", NOTHING))


def _set_stage(state: State, power: str, reached: str) -> None:
    state.mark(f"{power} atomic", reached)


def proving_ground(state: State, power: str) -> str:
    """The territory where the power's first site goes."""
    return str(state.rules.settings.own["test_sites"].get(power, ""))


def sites_of(state: State, power: str) -> list[str]:
    held = (space for space, owner in state.position.owner.items() if owner == power)
    return [space for space in held if any(unit.kind == SITE for unit, _ in state.units(space))]


def earn_marker(state: State, key: str) -> None:
    power = state.power
    if power in nations(state) and stage(state, power) == NOTHING:
        _set_stage(state, power, HAS_MARKER)
        state.log("atomic", f"{power} gains an atomic marker, to be rolled in its next research phase.", key)


@mechanic.amend(succeeded)
def and_a_marker(base: Callable[..., None], state: State) -> None:
    base(state)
    earn_marker(state, MARKER)


@mechanic.step("atomic.roll")
def roll_the_marker(state: State) -> None:
    power = state.power
    if stage(state, power) != HAS_MARKER:
        return
    [face] = roll(state, 1, "atomic marker", "Roll 1 die for the atomic marker.")
    log_dice(state, f"{power} rolls {face} for its atomic marker.", ROLL, "atomic", "atomic marker", [face])
    if face > state.rules.settings.thresholds["atomic_discovery"]:
        _set_stage(state, power, NOTHING)
        state.log("atomic", f"{power} discards its atomic marker.", FAILURE)
        return
    _set_stage(state, power, DISCOVERED)
    state.log("atomic", f"{power} has discovered the atomic bomb.", ROLL)
    if not sites_of(state, power):
        _open_the_first_site(state)


def _open_the_first_site(state: State) -> None:
    power, space = state.power, proving_ground(state, state.power)
    if state.position.owner.get(space) != power or has_cloud(state, space):
        text = (
            f"{power} cannot use its test site{f' in {space}' if space else ''}, and must buy a build site."
        )
        state.log("atomic", text, NO_SITE)
        return
    state.add(space, site := Unit(power, SITE))
    log_arrival(state, space, [(site, 1)], f"{power} opens an atomic build site in {space}.", FREE_SITE)


@mechanic.order(SetAtomicStage)
def edit_stage(state: State, order: SetAtomicStage) -> None:
    check_between_battles(state)
    if order.power not in nations(state):
        raise IllegalEdit(f"{order.power} does no research.")
    _set_stage(state, order.power, order.stage)
    has = {NOTHING: "no atomic marker", HAS_MARKER: "an atomic marker", DISCOVERED: "discovered the bomb"}
    state.log("edit", f"Edit: {order.power} has {has[order.stage]}.")
