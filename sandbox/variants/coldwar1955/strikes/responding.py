"""Moving out of turn: the ordinary movement rules, with the second strike's limits laid over them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, NamedTuple

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Frame
from sandbox.model.units import ACTED, CAPTURED, DONE, Unit
from sandbox.rules.movement import decks
from sandbox.rules.movement.combat_move import loose_ends, make_ready
from sandbox.rules.movement.routes import Route, end_ban, entry_ban, halt, start_ban

mechanic = Mechanic("coldwar1955.responding")
PINNED = mechanic.cite("secondstrike.pinned")
ONCE = mechanic.cite("secondstrike.once_per_turn")

COMBAT_RULES: Final = "combat_move"
NONCOMBAT_RULES: Final = "noncombat_move"


class Response(NamedTuple):
    """The move being made. `rules` names the phase whose rules it follows."""

    rules: str
    target: str
    pinned: tuple[str, ...]


def _response(state: State) -> Response | None:
    """None also while the landing of aircraft is looked ahead to, which nothing pins."""
    row = state.turn_marked("response")
    return Response(*row) if row and row[0] == state.phase else None


def has_acted(unit: Unit) -> bool:
    return bool(unit.came_from or unit.mission or unit.flags & (ACTED | DONE))


def join_responders(state: State) -> None:
    if state.power not in state.turn_marked("responders", ()):
        state.extend_turn_mark("responders", state.power)


def _stow_idle(state: State, zone: str) -> None:
    """Aircraft that were given no orders go back on deck. The mover's wait for its noncombat move."""
    if zone in state.board.seas and state.power != state.mover:
        for plane, count in decks.loose_aircraft(state, zone, state.power):
            if not has_acted(plane):
                hosts = decks.hosts_of(state, state.power, zone)
                state.remove(zone, plane, decks.put_aboard(state, zone, plane.rested(), count, hosts))


@contextmanager
def responding(state: State, response: Response, origins: Sequence[str], flying: bool) -> Iterator[None]:
    """Within this, ordinary move handlers carry out a second strike move of units in `origins`."""
    join_responders(state)
    # A blockade can finish the move in steps of its own, so the tidying up waits behind them.
    state.push(Frame("response.end", (response.rules, response.target, tuple(origins))))
    with state.acting(state.power, response.rules):
        known = set(loose_ends(state)) if response.rules == COMBAT_RULES else None
        for space in origins:
            make_ready(state, space)
            if not flying:
                _stow_idle(state, space)
        state.mark_turn("response", tuple(response))
        steps = state.position.stack
        yield
        if known is not None and state.position.stack is steps:
            for space in origins:
                _stow_idle(state, space)
            state.enforce(next((end for end in loose_ends(state) if end not in known), None))


@mechanic.step("response.end")
def end_response(state: State, rules: str, target: str, origins: Sequence[str]) -> None:
    state.mark_turn("response", ())
    for space in origins:
        _stow_idle(state, space)
    for space in state.board.spaces if rules == NONCOMBAT_RULES else ():
        for unit, count in state.own_units(space):
            flown_in = space == target and unit.flags & DONE
            earlier = unit.mission or unit.flags & CAPTURED or (unit.flags & ACTED and not flown_in)
            if has_acted(unit) and not earlier:
                state.swap(space, unit, replace(unit.flagged(DONE), mission="reinforce"), count)


@mechanic.amend(start_ban)
def only_fresh_units(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if response := _response(state):
        if has_acted(unit):
            return Refusal(ONCE, "it has moved or fired already this turn.")
        if space in response.pinned and state.rules.domain[unit.kind] == "sea":
            return Refusal(PINNED, f"it is pinned in {space}, which is under attack.")
    return base(state, unit, space)


@mechanic.amend(halt)
def no_way_through_the_fighting(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if (response := _response(state)) and space in response.pinned:
        return Refusal(PINNED, f"it cannot pass through {space}, which is under attack.")
    return base(state, unit, space)


def _without_attackers(state: State, space: str) -> State:
    """Reinforcements enter a space under attack as if the attackers had not come yet."""
    response = _response(state)
    if not (
        response
        and response.rules == NONCOMBAT_RULES
        and space == response.target
        and space in response.pinned
    ):
        return state
    trial, enemies = state.trial(), state.position.wars[state.power]
    trial.position.units[space] = tuple(g for g in state.units(space) if g[0].power not in enemies)
    return trial


@mechanic.amend(entry_ban)
def into_the_battle(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    return base(_without_attackers(state, there), unit, here, there)


@mechanic.amend(end_ban)
def ending_in_the_battle(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    return base(_without_attackers(state, route[-1]), unit, route)
