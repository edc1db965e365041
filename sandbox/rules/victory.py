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


def cities_held(state: State, side: str, region: str = "") -> int:
    return sum(
        bool(space.victory_city) and state.rules.side.get(state.position.owner[name]) == side
        for name in state.board.territories
        if (space := state.board.spaces[name]).victory_city and (not region or region in space.tags)
    )
