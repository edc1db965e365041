"""The five tiers of victory, checked as each round ends."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Result
from sandbox.rules.turns import declare_winner
from sandbox.rules.victory import Goal, cities_for, cities_held, city_goals, city_tiers, sides
from sandbox.variants.anniversary2.names import AXIS

mechanic = Mechanic("anniversary2.victory")
TIERS = mechanic.cite("victory.tiers")

mechanic.insert("between_rounds", "victory.check", after="round.end")

MECHANICS = (mechanic,)

TITLES = {
    "armistice": "Armistice",
    "projected": "Projected Victory",
    "honorable": "Honorable Victory",
    "strategic": "Strategic Victory",
    "new_world_order": "New World Order Victory",
}
"""From the lowest to the highest."""


def _tiers(state: State, side: str, lowest: str = "armistice") -> list[Goal]:
    names = list(TITLES)[list(TITLES).index(lowest) :]
    return [
        Goal(
            side,
            state.rules.settings.thresholds[f"{name}_cities"],
            without="" if name == "new_world_order" else "extra_city",
            title=TITLES[name],
        )
        for name in names
        # The Allies start with the cities for an armistice.
        if name != "armistice" or side == AXIS
    ]


@mechanic.amend(city_tiers)
def all_five(base: Callable[..., list[Goal]], state: State) -> list[Goal]:
    return [tier for side in sides(state) for tier in _tiers(state, side)]


@mechanic.amend(city_goals)
def the_chosen_tier(base: Callable[..., list[Goal]], state: State) -> list[Goal]:
    return [_tiers(state, side, state.option("victory"))[0] for side in sides(state)]


@mechanic.step("victory.check")
def check(state: State) -> None:
    for side in sides(state):
        tiers = _tiers(state, side, state.option("victory"))
        if reached := [tier for tier in tiers if cities_held(state, tier) >= tier.needed]:
            best = reached[-1]
            cities = f"{len(cities_for(state, best))} {'standard ' if best.without else ''}victory cities"
            condition = f"{best.title}, with {cities_held(state, best)} of the {cities}"
            declare_winner(state, Result(side, condition, state.position.round), TIERS)
            return
