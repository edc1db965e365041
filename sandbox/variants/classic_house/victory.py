"""Victory by capitals or by production, tested when a round ends, and the points that it brings."""

from collections.abc import Callable, Iterator, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Result
from sandbox.rules.accounts import standings
from sandbox.rules.relations import free_economies
from sandbox.rules.turns import declare_winner
from sandbox.rules.victory import Goal, production_goals
from sandbox.rules.wording import listed
from sandbox.variants.classic_house.surrender import surrendered

mechanic = Mechanic("classic_house.victory")
BY_CAPITALS = {
    "Axis": mechanic.cite("victory.axis_capitals"),
    "Allies": mechanic.cite("victory.allied_capitals"),
}
BY_PRODUCTION = {
    "Axis": mechanic.cite("victory.axis_economic"),
    "Allies": mechanic.cite("victory.allied_economic"),
}
BOTH = mechanic.cite("ruling.both_sides_win")
SCORE = mechanic.cite("score.base")

mechanic.insert("between_rounds", "victory.check", after="round.end")

USSR, UK, US = "Soviet Union", "United Kingdom", "United States"
_MUST_FALL = (("Axis", (UK, USSR)), ("Axis", (US,)), ("Allies", ("Germany", "Japan")))
_HALF = 0.5


@mechanic.amend(production_goals)
def one_for_each_side(base: Callable[..., list[Goal]], state: State) -> list[Goal]:
    thresholds = state.rules.settings.thresholds
    return [Goal("Axis", thresholds["axis_production"]), Goal("Allies", thresholds["allied_production"])]


def _has_fallen(state: State, power: str) -> bool:
    return power in state.rules.powers and (power in surrendered(state) or not free_economies(state, power))


def _claims(state: State) -> Iterator[tuple[str, str, str]]:
    """Each condition that is met: the side, the words for it, and its rule."""
    for side, powers in _MUST_FALL:
        if all(_has_fallen(state, power) for power in powers):
            yield side, f"the fall of {listed(powers)}", BY_CAPITALS[side]
    figures = standings(state)
    for goal in production_goals(state):
        total = sum(own["production"] for power, own in figures.items() if state.side(power) == goal.side)
        if total >= goal.needed:
            yield goal.side, f"a combined production of {total}", BY_PRODUCTION[goal.side]


@mechanic.step("victory.check")
def check(state: State) -> None:
    claims, number = list(_claims(state)), state.position.round
    winners = {side for side, _, _ in claims}
    if len(winners) == 1:
        side, condition, key = claims[0]
        points = {power: _points(state, power) for power in state.rules.powers if state.side(power) == side}
        told = listed([f"{power} {score:g}" for power, score in points.items()])
        state.log("score", f"Victory points: {told}.", SCORE, points=points)
        declare_winner(state, Result(side, condition, number), key)
    elif winners and state.option("draws"):
        declare_winner(state, Result("Nobody", "both sides met a condition, which is a draw", number), BOTH)
    elif winners:
        state.log("warning", "Both sides meet a condition for victory, so play goes on.", BOTH)


def _points(state: State, winner: str) -> float:
    if winner in surrendered(state):
        return 0
    soviet = standings(state)[USSR]["production"] if USSR in state.rules.powers else 0
    overshadowed = winner in (UK, US) and soviet >= state.rules.settings.thresholds["strong_soviet_union"]
    return 1 - _HALF * (not free_economies(state, winner)) - _HALF * overshadowed


def score(state: State, powers: Sequence[str]) -> float:
    """The victory points of the person who ran these powers. None until the game is won."""
    result, handicap = state.position.result, _HALF * (len(powers) > 1)
    winners = [power for power in powers if result and state.side(power) == result.winner]
    return float(sum(max(0, _points(state, power) - handicap) for power in winners))
