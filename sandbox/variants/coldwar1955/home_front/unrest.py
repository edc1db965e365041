"""The Pact's autonomous states, and what is added to the roll of each to secede."""

from collections.abc import Callable, Iterator
from typing import Final

import msgspec

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.errors import BadInput
from sandbox.rules.capture import attack_made, control_changed
from sandbox.variants.coldwar1955.core.effects import in_force
from sandbox.variants.coldwar1955.core.land import nuclear_attack_made, raze_city
from sandbox.variants.coldwar1955.core.names import NATO, PACT
from sandbox.variants.coldwar1955.home_front.facts import lost_cities
from sandbox.variants.coldwar1955.home_front.morale import Change
from sandbox.variants.coldwar1955.home_front.survey import LOW_SURVEYS, UNPAID_TURNS

mechanic = Mechanic("coldwar1955.unrest")
LOW_MORALE = mechanic.cite("secession.mod_low_morale")
NEGLECT = mechanic.cite("secession.mod_neglect")
CITIES_LOST = mechanic.cite("secession.mod_cities_lost")
FREE_NEIGHBOUR = mechanic.cite("secession.mod_free_neighbour")
ONCE_NATO = mechanic.cite("secession.mod_once_nato")
NATO_BORDER = mechanic.cite("secession.mod_nato_border")
RECENT = mechanic.cite("secession.mod_recent")
CITY_RAZED = mechanic.cite("secession.mod_city_razed")
MOSCOW = mechanic.cite("secession.mod_moscow")
NATO_ATTACKS = mechanic.cite("secession.mod_nato_attacks")
CARD = mechanic.cite("event.lasting")

GERMANY: Final = "German Democratic Republic"
"""The one state that joins NATO, and so is no minor."""
_BERLIN: Final = "Berlin"
_SECESSIONS: Final = "secessions"
_HELD_BY_NATO: Final = "states' land once held by NATO"
_ATTACKED: Final = "states' land attacked by NATO"
_RAZED: Final = "cities razed, and by whom"

mechanic.insert("game", "unrest.check_states", before="game.begin")


class _AutonomousState(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    territories: tuple[str, ...]


def autonomous_states(state: State) -> dict[str, tuple[str, ...]]:
    """Their territories, in the order in which they roll."""
    try:
        states = msgspec.convert(state.rules.settings.own.get("states") or [], list[_AutonomousState])
    except msgspec.ValidationError as error:
        raise BadInput(f"states.yaml: {error}.") from None
    return {each.name: each.territories for each in states}


@mechanic.step("unrest.check_states")
def check_states(state: State) -> None:
    for name, territories in autonomous_states(state).items():
        if name != GERMANY and (name not in state.rules.owners or name in state.rules.powers):
            raise BadInput(f"states.yaml: {name!r} must be in minors.csv too, so that it can secede.")
        if not territories:
            raise BadInput(f"states.yaml: {name} has no territories.")
        if unknown := [space for space in territories if space not in state.position.owner]:
            raise BadInput(f"states.yaml, {name}: there is no territory {unknown[0]!r}.")


def record_secession(state: State, name: str) -> None:
    state.mark(_SECESSIONS, (*state.marked(_SECESSIONS, ()), (name, state.position.round)))


def modifiers(state: State, name: str) -> list[Change]:
    """Those that are not zero."""
    states = autonomous_states(state)
    border = {there for here in states[name] for there in state.board.land_neighbours[here]} - {*states[name]}
    changes = (
        *_of_the_pact(state),
        *_of_other_states(state, states, border),
        *_of_its_own(state, states[name], border),
        *(Change(e.amount, e.source, CARD) for e in in_force(state, PACT, "secession roll", name)),
    )
    return [change for change in changes if change.amount]


def _of_the_pact(state: State) -> Iterator[Change]:
    owner, capital = state.position.owner, state.rules.economies[PACT].capital
    yield Change(max(0, state.marked(LOW_SURVEYS, 0) - 1), "rounds of low morale", LOW_MORALE)
    yield Change(state.marked(UNPAID_TURNS, 0), "rounds of neglect", NEGLECT)
    for space in lost_cities(state, PACT):
        city = state.board.spaces[space].victory_city
        if owner[space] == NATO and space != capital and city != _BERLIN:
            yield Change(1, f"NATO holds {city}", CITIES_LOST)
    yield Change(2 * (owner[capital] != PACT), f"{capital} is lost", MOSCOW)


def _of_other_states(state: State, states: dict[str, tuple[str, ...]], border: set[str]) -> Iterator[Change]:
    secessions = state.marked(_SECESSIONS, ())
    for other in dict.fromkeys(name for name, _ in secessions):
        adjacent = not border.isdisjoint(states[other])
        if adjacent and all(state.position.owner[space] not in (NATO, PACT) for space in states[other]):
            yield Change(1, f"its neighbour {other} is free", FREE_NEIGHBOUR)
        if (other, state.position.round - 1) in secessions:
            yield Change(2 if adjacent else 1, f"{other} left last round", RECENT)


def _of_its_own(state: State, territories: tuple[str, ...], border: set[str]) -> Iterator[Change]:
    once_held = any(space in territories for space in state.marked(_HELD_BY_NATO, ()))
    yield Change(int(once_held), "once held by NATO", ONCE_NATO)
    facing = sum(state.position.owner[space] == NATO for space in border)
    yield Change(facing, "NATO territories on its border", NATO_BORDER)
    firers = {firer for space, firer in state.marked(_RAZED, ()) if space in territories}
    yield Change(2 * (PACT in firers), "the Pact destroyed its city", CITY_RAZED)
    yield Change(-2 * (NATO in firers), "NATO destroyed its city", CITY_RAZED)
    attacks = sum(space in territories for space, _ in state.marked(_ATTACKED, ()))
    yield Change(-attacks, "attacks by NATO", NATO_ATTACKS)


def _remember(state: State, mark: str, space: str, fact: object) -> None:
    known = state.marked(mark, ())
    if fact not in known and any(space in land for land in autonomous_states(state).values()):
        state.mark(mark, (*known, fact))


@mechanic.amend(control_changed)
def nato_arrives(base: Callable[..., None], state: State, territory: str, previous: str, key: str) -> None:
    base(state, territory, previous, key)
    if state.position.owner[territory] == NATO:
        _remember(state, _HELD_BY_NATO, territory, territory)


@mechanic.amend(attack_made)
def nato_attacks(base: Callable[..., None], state: State, territory: str) -> None:
    base(state, territory)
    if state.power == NATO:
        _remember(state, _ATTACKED, territory, (territory, state.position.turn))


@mechanic.amend(nuclear_attack_made)
def nato_fires(base: Callable[..., None], state: State, firer: str, space: str, weapon: str) -> None:
    base(state, firer, space, weapon)
    if firer == NATO:
        _remember(state, _ATTACKED, space, (space, state.position.turn))


@mechanic.amend(raze_city)
def remember_the_firer(base: Callable[..., None], state: State, space: str, firer: str) -> None:
    base(state, space, firer)
    _remember(state, _RAZED, space, (space, firer))
