"""Each major's way to win, and the clocks of NATO and the Pact."""

from collections.abc import Callable
from typing import Final, NamedTuple

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.errors import IllegalEdit
from sandbox.model.position import Result
from sandbox.rules.capture import control_changed
from sandbox.rules.relations import city_in
from sandbox.rules.turns import declare_winner
from sandbox.rules.victory import Vigil, team_of, vigils
from sandbox.rules.wording import counted
from sandbox.variants.coldwar1955.core.diplomacy import align, go_to_war, is_major
from sandbox.variants.coldwar1955.core.names import CHINA, EAST, NATO, PACT
from sandbox.variants.coldwar1955.home_front.facts import is_original, lost_cities, lost_territories
from sandbox.variants.coldwar1955.home_front.orders import SetClock
from sandbox.variants.coldwar1955.statecraft.conquest import SUCCESS

mechanic = Mechanic("coldwar1955.victory")
COUNTING = mechanic.cite("ruling.clock_counting")
_KEYS: Final = {
    PACT: mechanic.cite("victory.pact"),
    NATO: mechanic.cite("victory.nato_clock"),
    CHINA: mechanic.cite("victory.china"),
}
_LENGTHS: Final = {PACT: "pact_clock", NATO: "nato_clock"}
_MAJORS_AT_WAR: Final = "majors have been at war"

mechanic.sequence("victory", "victory.clocks")


class Progress(NamedTuple):
    """How near a major is to winning. China has no clock, so its `rounds` and `needed` are None."""

    condition: str
    rounds: int | None
    needed: int | None
    setback: str
    """What has broken the streak since its last check, so that the next check will count nothing."""
    missing: list[str]
    """The territories that it must still hold or, for China, whose cities must be taken or destroyed."""


def progress(state: State, power: str) -> Progress:
    if power == CHINA:
        owners = state.position.owner.items()
        standing = [space for space, owner in owners if owner not in (PACT, CHINA) and city_in(state, space)]
        return Progress("no city stands outside communist control", None, None, "", standing)
    needed = state.rules.settings.thresholds[_LENGTHS[power]]
    rounds, setback = state.marked(f"clock of {power}", (0, ""))
    if power == PACT:
        condition = f"all its original territories held for {counted(needed, 'round')}"
        return Progress(condition, rounds, needed, setback, lost_territories(state, PACT))
    condition = f"communism contained for {counted(needed, 'round')}, and all its cities held"
    return Progress(condition, rounds, needed, setback, lost_cities(state, NATO))


def clocks_are_running(state: State) -> bool:
    return not state.option("clocks_start_at_war") or bool(state.marked(_MAJORS_AT_WAR))


@mechanic.amend(team_of)
def each_wins_alone(base: Callable[..., str], state: State, power: str) -> str:
    return power


@mechanic.amend(vigils)
def the_two_clocks(base: Callable[..., list[Vigil]], state: State) -> list[Vigil]:
    found = []
    for power in _LENGTHS if clocks_are_running(state) else ():
        now, owners = progress(state, power), state.position.owner.items()
        held = [
            s for s, owner in owners if owner == power and (power == NATO or is_original(state, power, s))
        ]
        found.append(Vigil(power, (now.needed or 0) - (now.rounds or 0), [*held, *now.missing]))
    return found


@mechanic.step("victory.clocks")
def check(state: State) -> None:
    power = state.mover
    if power in _LENGTHS:
        if not clocks_are_running(state):
            return
        _tick(state, power)
    now = progress(state, power)
    if not now.missing and (now.rounds or 0) >= (now.needed or 0):
        declare_winner(state, Result(power, now.condition, state.position.round), _KEYS[power])


def _tick(state: State, power: str) -> None:
    before = progress(state, power)
    # Land that is still lost at this check spoils the next round too, however soon it is regained.
    lasting = f"{before.missing[0]} was in other hands" if power == PACT and before.missing else ""
    setback = before.setback or lasting
    rounds = 0 if setback else (before.rounds or 0) + 1
    state.mark(f"clock of {power}", (rounds, lasting))
    why = f", as {setback}" if setback else ""
    text = f"The victory clock of {power} stands at {rounds} of {before.needed}{why}."
    state.log("clock", text, COUNTING, rounds=rounds)


def _restart(state: State, power: str, setback: str) -> None:
    _, known = state.marked(f"clock of {power}", (0, ""))
    if clocks_are_running(state) and not known:
        state.mark(f"clock of {power}", (0, setback))
        text = f"The victory clock of {power} restarts, as {setback}."
        state.log("clock", text, _KEYS[power], power=power, rounds=0)


@mechanic.amend(control_changed)
def land_changes_hands(
    base: Callable[..., None], state: State, territory: str, previous: str, key: str
) -> None:
    base(state, territory, previous, key)
    owner = state.position.owner[territory]
    if not key:
        return
    if previous == PACT and is_original(state, PACT, territory):
        _restart(state, PACT, f"it lost {territory}")
    if state.side(owner) == EAST and (state.side(previous) != EAST or key == SUCCESS):
        _restart(state, NATO, f"{territory} passed to {owner}")


@mechanic.amend(align)
def a_minor_turns_communist(
    base: Callable[..., None], state: State, minor: str, side: str, key: str, by: str = ""
) -> None:
    turns = side == EAST != state.side(minor)
    base(state, minor, side, key, by)
    if turns and key:
        _restart(state, NATO, f"{minor} turned Pro-Communist")


@mechanic.amend(go_to_war)
def majors_go_to_war(
    base: Callable[..., None], state: State, power: str, target: str, *, provoked: bool, declared: bool = True
) -> None:
    base(state, power, target, provoked=provoked, declared=declared)
    if is_major(state, power) and is_major(state, target):
        state.mark(_MAJORS_AT_WAR)


@mechanic.order(SetClock)
def edit_clock(state: State, order: SetClock) -> None:
    if order.power not in _LENGTHS:
        raise IllegalEdit(f"{order.power} has no victory clock.")
    state.log("edit", f"Edit: the victory clock of {order.power} is set to {order.rounds}.")
    state.mark(f"clock of {order.power}", (order.rounds, ""))
