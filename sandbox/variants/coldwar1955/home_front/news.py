"""Noting, as they happen, the events that will count at a survey of morale."""

from collections.abc import Callable, Iterator
from typing import Final

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.capture import CAPTURE, control_changed
from sandbox.rules.relations import at_war, city_in
from sandbox.variants.coldwar1955.core.diplomacy import declaration, go_to_war
from sandbox.variants.coldwar1955.core.land import is_capital, nuclear_attack_made, raze_city
from sandbox.variants.coldwar1955.core.names import NATO, PACT
from sandbox.variants.coldwar1955.home_front.facts import is_original, started_with
from sandbox.variants.coldwar1955.home_front.morale import OPENING, Change, report

mechanic = Mechanic("coldwar1955.news")
CITY_CAPTURED = mechanic.cite("morale.city_captured")
CAPITAL_CAPTURED = mechanic.cite("morale.capital_captured")
CITY_LOST = mechanic.cite("morale.city_lost")
CAPITAL_LOST = mechanic.cite("morale.capital_lost")
ENEMY_CITY_DESTROYED = mechanic.cite("morale.enemy_city_destroyed")
OWN_CITY_DESTROYED = mechanic.cite("morale.own_city_destroyed")
UNPROVOKED = mechanic.cite("morale.nato_unprovoked")
NUCLEAR = mechanic.cite("morale.nato_nuclear")
SALTED = mechanic.cite("morale.nato_salted")
mechanic.cite("morale.cards")

_FIRING_AT_HOME: Final = {
    NATO: (-3, mechanic.cite("morale.nato_nuclear_home")),
    PACT: (-1, mechanic.cite("morale.pact_nuclear_home")),
}
_RAZING_ITS_OWN: Final = {
    NATO: (-5, mechanic.cite("morale.nato_razed_own_city")),
    PACT: (-3, mechanic.cite("morale.pact_razed_own_city")),
}


def is_war_of_choice(state: State, target: str) -> bool:
    """Whether NATO is in a war with this power that it declared unprovoked."""
    made = declaration(state, NATO, target)
    return bool(made and made.phase and not made.provoked)


@mechanic.amend(control_changed)
def cities_change_hands(
    base: Callable[..., None], state: State, territory: str, previous: str, key: str
) -> None:
    base(state, territory, previous, key)
    if key == CAPTURE and (city := city_in(state, territory)):
        capital = is_capital(state, territory)
        points, won, lost = (2, CAPITAL_CAPTURED, CAPITAL_LOST) if capital else (1, CITY_CAPTURED, CITY_LOST)
        report(state, state.power, Change(points, f"captured {city}", won))
        report(state, previous, Change(-points, f"lost {city}", lost))


@mechanic.amend(raze_city)
def cities_burn(base: Callable[..., None], state: State, space: str, firer: str) -> None:
    city, holder = city_in(state, space), state.position.owner[space]
    base(state, space, firer)
    if not city:
        return
    report(state, holder, Change(-1, f"{city} was destroyed", OWN_CITY_DESTROYED))
    for power in OPENING:
        if at_war(state, power, holder):
            report(state, power, Change(1, f"the enemy's {city} was destroyed", ENEMY_CITY_DESTROYED))
    if firer in _RAZING_ITS_OWN and started_with(state, firer, space):
        points, key = _RAZING_ITS_OWN[firer]
        report(state, firer, Change(points, f"destroyed its own {city}", key))


@mechanic.amend(nuclear_attack_made)
def weapons_are_fired(base: Callable[..., None], state: State, firer: str, space: str, weapon: str) -> None:
    base(state, firer, space, weapon)
    if space not in state.board.seas:
        for change in _outcry(state, firer, space, weapon):
            report(state, firer, change)


def _outcry(state: State, firer: str, territory: str, weapon: str) -> Iterator[Change]:
    if firer == NATO and is_war_of_choice(state, state.position.owner[territory]):
        if weapon == "salted":
            yield Change(-2, f"salted attack on {territory} in an unprovoked war", SALTED)
        else:
            yield Change(-1, f"nuclear attack on {territory} in an unprovoked war", NUCLEAR)
    if firer in _FIRING_AT_HOME and is_original(state, firer, territory):
        points, key = _FIRING_AT_HOME[firer]
        yield Change(points, f"nuclear attack on its own {territory}", key)


@mechanic.amend(go_to_war)
def nato_declares(
    base: Callable[..., None], state: State, power: str, target: str, *, provoked: bool, declared: bool = True
) -> None:
    base(state, power, target, provoked=provoked, declared=declared)
    if power == NATO and is_war_of_choice(state, target):
        penalty = state.option("unprovoked_penalty")
        report(state, NATO, Change(-penalty, f"declared war on {target} unprovoked", UNPROVOKED))
