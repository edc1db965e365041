"""Victory cities, counted when the round ends."""

from collections.abc import Callable
from fractions import Fraction

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Result
from sandbox.rules.accounts import standings
from sandbox.rules.turns import declare_winner
from sandbox.rules.victory import Goal, cities_held, city_goals, sides

mechanic = Mechanic("lhtr.victory")
CONDITIONS = {name: mechanic.cite(f"victory.{name}") for name in ("standard", "domination")}

mechanic.insert("between_rounds", "victory.check", after="round.end")


def _all_cities(state: State) -> int:
    return sum(bool(space.victory_city) for space in state.board.spaces.values())


@mechanic.amend(city_goals)
def same_for_both_sides(base: Callable[..., list[Goal]], state: State) -> list[Goal]:
    usual = state.rules.settings.thresholds["victory_cities"]
    needed = _all_cities(state) if state.option("victory") == "domination" else usual
    return [Goal(side, max(needed, 1)) for side in sides(state)]


@mechanic.step("victory.check")
def check(state: State) -> None:
    goal = max(city_goals(state), key=lambda each: cities_held(state, each))
    if (held := cities_held(state, goal)) < goal.needed:
        return
    growth = _growth(state, goal.side) if state.option("individual_winner") else {}
    result = Result(
        goal.side,
        f"{held} of the {_all_cities(state)} victory cities",
        state.position.round,
        tuple(power for power in growth if growth[power] == max(growth.values())),
        {power: float(percent) for power, percent in growth.items()},
    )
    declare_winner(state, result, CONDITIONS[state.option("victory")])


def _growth(state: State, side: str) -> dict[str, Fraction]:
    growth = {}
    for power, figures in standings(state).items():
        at_start = sum(space.value for space in state.board.spaces.values() if space.owner == power)
        if state.rules.side[power] == side and at_start:
            growth[power] = (Fraction(figures["production"], at_start) - 1) * 100
    return growth
