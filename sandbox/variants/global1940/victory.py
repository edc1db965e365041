"""The Axis can win on either map."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.victory import Goal, city_goals
from sandbox.variants.europe1940.names import AXIS
from sandbox.variants.europe1940.victory import rule_for

mechanic = Mechanic("global1940.victory")
MAPS = {region: mechanic.cite(f"victory.axis_{region}") for region in ("europe", "pacific")}


@mechanic.amend(city_goals)
def one_for_each_map(base: Callable[..., list[Goal]], state: State) -> list[Goal]:
    return [
        Goal(AXIS, state.rules.settings.thresholds[f"victory_cities_{region}"], region) for region in MAPS
    ]


@mechanic.amend(rule_for)
def by_map(base: Callable[..., str], state: State, goal: Goal) -> str:
    return MAPS[goal.region]
