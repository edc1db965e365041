"""Counting victory cities."""

from typing import NamedTuple

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.state import State


class Goal(NamedTuple):
    """A number of victory cities, or a combined production, that wins the game for a side."""

    side: str
    needed: int
    region: str = ""
    """Only cities in spaces with this tag count."""
    without: str = ""
    """Cities in spaces with this tag do not."""
    title: str = ""


class Vigil(NamedTuple):
    """Territories that a power must hold for some more rounds to win."""

    power: str
    rounds_left: int
    territories: list[str]


def sides(state: State) -> list[str]:
    return list(dict.fromkeys(state.rules.side[power] for power in state.rules.powers))


@RuleFunction
def team_of(state: State, power: str) -> str:
    """Who wins when this power does: its side or, where each plays for itself, the power alone."""
    return state.rules.side[power] or power


@RuleFunction
def city_goals(state: State) -> list[Goal]:
    return []


@RuleFunction
def production_goals(state: State) -> list[Goal]:
    return []


@RuleFunction
def vigils(state: State) -> list[Vigil]:
    return []


@RuleFunction
def city_tiers(state: State) -> list[Goal]:
    """The goals, with any lesser and greater results that have a name."""
    return city_goals(state)


def cities_for(state: State, goal: Goal) -> list[str]:
    """The territories whose cities count toward a goal."""
    return [
        name
        for name, space in state.board.spaces.items()
        if space.victory_city and goal.region in ("", *space.tags) and goal.without not in space.tags
    ]


def cities_held(state: State, goal: Goal) -> int:
    return sum(
        state.rules.side.get(state.position.owner[name]) == goal.side for name in cities_for(state, goal)
    )
