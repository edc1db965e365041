"""Winning by holding cities or capitals for a full round."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.position import Result
from sandbox.rules.relations import is_friendly
from sandbox.rules.turns import declare_winner
from sandbox.rules.victory import Goal, cities_held, city_goals
from sandbox.rules.wording import listed
from sandbox.variants.europe1940.names import ALLIES, AXIS

mechanic = Mechanic("europe1940.victory")
BY_CITIES = mechanic.cite("victory.axis")
BY_CAPITALS = mechanic.cite("victory.allies")
LATE_CAPITAL = mechanic.cite("victory.late_capital")
PLAY_ON = mechanic.cite("victory.play_on")

ALLIED_CAPITALS = ("Eastern United States", "United Kingdom", "France", "Russia")

mechanic.insert("turn", "victory.at_start", before="phase:purchase")
mechanic.insert("turn", "victory.at_end", after="turn.end")


class Hold(NamedTuple):
    """Something that wins for a side when it has been true for a round."""

    side: str
    text: str
    key: str
    holds: bool


@RuleFunction
def rule_for(state: State, goal: Goal) -> str:
    return BY_CITIES


@mechanic.amend(city_goals)
def eight_for_the_axis(base: Callable[..., list[Goal]], state: State) -> list[Goal]:
    return [Goal(AXIS, state.rules.settings.thresholds["victory_cities"])]


def _capitals(state: State, side: str) -> Sequence[str]:
    if side == ALLIES:
        return ALLIED_CAPITALS
    return [
        c
        for c, economy in state.rules.capitals.items()
        if state.rules.side[state.rules.power_of[economy]] == side
    ]


def _holds(state: State) -> list[Hold]:
    found = []
    for goal in city_goals(state):
        text = f"{goal.needed} victory cities" + (
            f" on the {goal.region.capitalize()} map" if goal.region else ""
        )
        found.append(
            Hold(
                goal.side,
                text,
                rule_for(state, goal),
                cities_held(state, goal) >= goal.needed,
            )
        )
    capitals = _capitals(state, AXIS)
    taken = all(state.rules.side[state.position.owner[capital]] == ALLIES for capital in capitals)
    return [
        *found,
        Hold(ALLIES, listed([state.board.spaces[c].victory_city or c for c in capitals]), BY_CAPITALS, taken),
    ]


def _win_if_at_home(state: State, hold: Hold, key: str) -> None:
    if not state.position.result and any(
        is_friendly(state, capital) for capital in _capitals(state, hold.side)
    ):
        declare_winner(
            state, Result(hold.side, f"{hold.text}, held for a full round", state.position.round), key
        )


@mechanic.step("victory.at_start")
def check_at_start(state: State) -> None:
    for hold in _holds(state):
        witnesses = state.marked(f"holding {hold.text}", ())
        if hold.holds and state.power in witnesses and state.rules.side[state.power] == hold.side:
            state.extend_turn_mark("round_held", hold.text)
            _win_if_at_home(state, hold, hold.key)


@mechanic.step("victory.at_end")
def check_at_end(state: State) -> None:
    """Only the mover's side gains ground in a turn, so a hold that is good at every turn's end is unbroken.

    Each hold keeps the powers whose turns have ended since it began.
    """
    for hold in _holds(state):
        name = f"holding {hold.text}"
        witnesses = state.marked(name, ())
        if hold.holds and hold.text in state.turn_marked("round_held", ()):
            _win_if_at_home(state, hold, LATE_CAPITAL)
        if hold.holds != bool(witnesses):
            news = (
                f"hold {hold.text}, and win if that lasts a round"
                if hold.holds
                else f"no longer hold {hold.text}"
            )
            state.log("hold", f"{hold.side}: they {news}.", PLAY_ON, side=hold.side)
        if hold.holds or witnesses:
            state.mark(name, tuple(dict.fromkeys((*witnesses, state.power))) if hold.holds else ())
