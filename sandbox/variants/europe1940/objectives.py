"""Europe's national objectives."""

from collections.abc import Callable, Sequence

from sandbox.engine.state import State
from sandbox.rules.movement.fleets import is_surface_warship, is_warship
from sandbox.rules.objectives import (
    Objective,
    at_peace_with,
    at_war_with_any,
    at_war_with_anyone,
    holds,
    holds_all,
    land_unit_in,
    named,
    offering,
)
from sandbox.rules.relations import allied, economy_of
from sandbox.rules.wording import listed
from sandbox.variants.europe1940.names import ALLIES, AXIS, FRANCE, GERMANY, ITALY, LEANING, UK, US, USSR
from sandbox.variants.europe1940.peace import is_neutral

OIL = named("Iraq", "Persia", "Northwest Persia")
MEDITERRANEAN = [f"Sea Zone {number}" for number in range(92, 100)]
ARCTIC_ROUTE = "Sea Zone 125"

_IN_THE_EAST = at_war_with_any(USSR)
_IN_THE_WEST = (at_war_with_any(UK), at_war_with_any(FRANCE))
AGAINST_THE_EUROPEAN_AXIS = at_war_with_any(GERMANY, ITALY)


def original_territories(economy: str) -> Callable[[State], Sequence[str]]:
    def spaces(state: State) -> Sequence[str]:
        power = state.rules.power_of[economy]
        own = [name for name, space in state.board.spaces.items() if space.original_owner == power]
        return [name for name in own if economy_of(state, power, name) == economy]

    return spaces


def _sweden_trades(state: State, power: str) -> str:
    owner = state.position.owner["Sweden"]
    return (
        "a Sweden that is not with the Allies"
        if owner == LEANING[ALLIES] or state.rules.side[owner] == ALLIES
        else ""
    )


def _arctic_route_open(state: State, power: str) -> str:
    raided = any(
        is_warship(state, u) and state.rules.side[u.power] == AXIS for u, _ in state.units(ARCTIC_ROUTE)
    )
    return f"{ARCTIC_ROUTE} free of Axis warships" if raided else ""


def _no_allied_troops(state: State, power: str) -> str:
    hosting = [
        space
        for space in original_territories(USSR)(state)
        if any(unit.power != power and allied(state, power, unit.power) for unit, _ in state.units(space))
    ]
    return f"no Allied units in {listed(hosting)}" if hosting else ""


def _axis_homelands(state: State) -> Sequence[str]:
    return [
        name for name, space in state.board.spaces.items() if space.owner in (GERMANY, ITALY, LEANING[AXIS])
    ]


def _mediterranean_clear(state: State, power: str) -> str:
    patrolled = [
        zone
        for zone in MEDITERRANEAN
        if any(
            is_surface_warship(state, u)
            and not allied(state, power, u.power)
            and not is_neutral(state, u.power, zone)
            for u, _ in state.units(zone)
        )
    ]
    return f"no Allied surface warship in {listed(patrolled)}" if patrolled else ""


ON_BOTH_BOARDS = (
    Objective("objective.germany_trade", GERMANY, "Trade with the Soviet Union", 5, (at_peace_with(USSR),)),
    Objective(
        "objective.germany_cities",
        GERMANY,
        "Soviet cities",
        5,
        (_IN_THE_EAST,),
        named("Novgorod", "Volgograd", "Russia"),
    ),
    Objective(
        "objective.germany_caucasus",
        GERMANY,
        "Caucasus oil",
        5,
        (_IN_THE_EAST, holds("Caucasus", by_side=True)),
    ),
    Objective(
        "objective.germany_egypt",
        GERMANY,
        "Presence in Egypt",
        5,
        (*_IN_THE_WEST, holds("Egypt", by_side=True), land_unit_in("Egypt")),
    ),
    Objective(
        "objective.germany_ore",
        GERMANY,
        "Swedish ore",
        5,
        (*_IN_THE_WEST, holds("Denmark", "Norway"), _sweden_trades),
    ),
    Objective("objective.germany_oil", GERMANY, "Middle Eastern oil", 2, _IN_THE_WEST, OIL),
    Objective(
        "objective.ussr_lend_lease",
        USSR,
        "Lend-lease",
        5,
        (AGAINST_THE_EUROPEAN_AXIS, _arctic_route_open, holds("Archangel"), _no_allied_troops),
    ),
    Objective(
        "objective.ussr_spread",
        USSR,
        "Axis territories taken",
        3,
        (AGAINST_THE_EUROPEAN_AXIS,),
        _axis_homelands,
    ),
    Objective(
        "objective.ussr_berlin",
        USSR,
        "The fall of Berlin",
        10,
        (AGAINST_THE_EUROPEAN_AXIS, holds("Germany")),
        once=True,
    ),
    Objective(
        "objective.italy_sea", ITALY, "The Mediterranean", 5, (at_war_with_anyone, _mediterranean_clear)
    ),
    Objective(
        "objective.italy_empire",
        ITALY,
        "A Mediterranean empire",
        5,
        (
            at_war_with_anyone,
            holds("Gibraltar", "Southern France", "Greece", "Egypt", by_side=True, at_least=3),
        ),
    ),
    Objective(
        "objective.italy_africa",
        ITALY,
        "North Africa",
        5,
        (
            at_war_with_anyone,
            holds("Morocco", "Algeria", "Tunisia", "Libya", "Tobruk", "Alexandria", by_side=True),
        ),
    ),
    Objective("objective.italy_oil", ITALY, "Middle Eastern oil", 2, (at_war_with_anyone,), OIL),
)

_EUROPE_ONLY = (
    Objective(
        "objective.ussr_novosibirsk", USSR, "Siberian industry", 9, (at_war_with_anyone, holds("Novosibirsk"))
    ),
    Objective(
        "objective.us_homeland",
        US,
        "The homeland",
        20,
        (at_war_with_anyone, holds("Eastern United States", "Central United States")),
    ),
    Objective(
        "objective.us_americas",
        US,
        "The Americas",
        5,
        (at_war_with_anyone, holds("South Eastern Mexico", "Central America", "West Indies")),
    ),
    Objective(
        "objective.uk_empire",
        UK,
        "The empire intact",
        5,
        (at_war_with_anyone, holds_all(original_territories(UK))),
    ),
)

mechanic = offering("europe1940.objectives", (*ON_BOTH_BOARDS, *_EUROPE_ONLY))
