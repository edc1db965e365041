"""The survey of morale, and what morale does to income."""

from collections.abc import Callable, Iterable
from typing import Final

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalEdit
from sandbox.rules.accounts import standings
from sandbox.rules.turns import phase_ban
from sandbox.rules.wording import listed
from sandbox.variants.coldwar1955.core.names import PACT
from sandbox.variants.coldwar1955.economy.income import Adjustment, adjustments
from sandbox.variants.coldwar1955.home_front import fortunes, news
from sandbox.variants.coldwar1955.home_front import morale as track
from sandbox.variants.coldwar1955.home_front.management import MORALE_FOR, paid
from sandbox.variants.coldwar1955.home_front.morale import HIGHEST, LOWEST, PAR, SECESSION_AT, Change, morale
from sandbox.variants.coldwar1955.home_front.orders import SetMorale

mechanic = Mechanic("coldwar1955.survey")
SURVEY = mechanic.cite("morale.survey")
BOUNDS = mechanic.cite("morale.bounds")
BASE_GAIN = mechanic.cite("morale.base_gain")
MANAGEMENT = mechanic.cite("morale.pact_management")
INCOME = mechanic.cite("income.morale")

IPCS_PER_POINT: Final = 5
LOW_SURVEYS: Final = "surveys in a row at the lowest morale"
UNPAID_TURNS: Final = "turns in a row without territory management"

_ONCE_A_SURVEY: Final = frozenset(
    {
        fortunes.ARMY_GONE,
        fortunes.LAND_GONE,
        fortunes.MINOR_ARMY_GONE,
        fortunes.MINOR_LAND_GONE,
        fortunes.LONG_WAR,
        news.CITY_LOST,
        news.CAPITAL_LOST,
        news.ENEMY_CITY_DESTROYED,
        news.OWN_CITY_DESTROYED,
    }
)

mechanic.sequence("morale", "morale.survey")


def modifiers(state: State) -> list[Change]:
    """What the mover's survey would count if it were held now."""
    changes = [
        Change(1, "every survey", BASE_GAIN),
        *fortunes.fortunes(state),
        *track.news(state, state.mover),
    ]
    if state.mover == PACT:
        cause = f"paid {paid(state) or 'nothing'} for territory management"
        changes.append(Change(MORALE_FOR[paid(state)], cause, MANAGEMENT))
    return changes if state.option("morale_counts_per_event") else _merged(changes)


def _merged(changes: Iterable[Change]) -> list[Change]:
    lines: dict[str | int, list[Change]] = {}
    for index, change in enumerate(changes):
        lines.setdefault(change.key if change.key in _ONCE_A_SURVEY else index, []).append(change)
    return [
        line[0]._replace(cause=listed(list(dict.fromkeys(change.cause for change in line))))
        for line in lines.values()
    ]


@mechanic.step("morale.survey")
def survey(state: State) -> None:
    power, before, changes = state.mover, morale(state, state.mover), modifiers(state)
    assert before is not None
    total = before + sum(change.amount for change in changes)
    level = min(max(total, LOWEST), HIGHEST)
    if level != total:
        changes.append(Change(level - total, f"the track ends at {level}", BOUNDS))
    track.set_morale(state, power, level, changes, SURVEY)
    track.forget_news(state, power)
    if power == PACT:
        state.mark(LOW_SURVEYS, state.marked(LOW_SURVEYS, 0) + 1 if level <= SECESSION_AT else 0)
        state.mark(UNPAID_TURNS, 0 if paid(state) else state.marked(UNPAID_TURNS, 0) + 1)


@mechanic.amend(phase_ban)
def china_has_no_survey(base: Callable[..., Refusal | None], state: State, phase: str) -> Refusal | None:
    if phase == "morale" and morale(state, state.mover) is None:
        return Refusal(SURVEY, "it has no morale")
    return base(state, phase)


@mechanic.amend(adjustments)
def morale_pays(base: Callable[..., list[Adjustment]], state: State) -> list[Adjustment]:
    level = morale(state, state.power)
    if level is None:
        return base(state)
    return [*base(state), Adjustment(IPCS_PER_POINT * (level - PAR), "morale", f"morale {level}", INCOME)]


@mechanic.amend(standings)
def with_morale(base: Callable[..., dict[str, dict[str, int]]], state: State) -> dict[str, dict[str, int]]:
    figures = base(state)
    for power in figures:
        if (level := morale(state, power)) is not None:
            figures[power]["morale"] = level
    return figures


@mechanic.order(SetMorale)
def edit_morale(state: State, order: SetMorale) -> None:
    before = morale(state, order.power)
    if before is None:
        raise IllegalEdit(f"{order.power} has no morale.")
    if not LOWEST <= order.level <= HIGHEST:
        raise IllegalEdit(f"Morale runs from {LOWEST} to {HIGHEST}, so it cannot be {order.level}.")
    state.log("edit", f"Edit: the morale of {order.power} is set to {order.level}.")
    track.set_morale(state, order.power, order.level, [Change(order.level - before, "edit", "")], "")
    if order.power == PACT and order.level > SECESSION_AT:
        state.mark(LOW_SURVEYS, 0)
