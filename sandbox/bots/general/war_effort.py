"""Research tokens, aid to an ally, scorched earth, and moving a partner's units."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from sandbox.bots.general.survey import Survey
from sandbox.bots.general.upkeep import dice_for
from sandbox.engine.state import State
from sandbox.model.orders import Research, Selection
from sandbox.model.units import with_cargo
from sandbox.rules.factories import factories
from sandbox.variants.anniversary2.orders import AidChina, Dismantle

TOKENS_KEPT = 2
LOST_FOR_SURE = 0.9


def tokens(state: State, limits: Mapping[str, Any], share: float | None) -> Research | None:
    """Tokens are never wasted, so a rich power keeps a few, in the area that improves most of its army."""
    cash, held, areas = sum(limits["treasuries"].values()), limits["tokens"], limits["areas"]
    rich = cash >= min(8 * limits["die_cost"], 5 * sum(factories(state).values()) + limits["die_cost"])
    dice = (
        int(rich and held < TOKENS_KEPT and limits["max_dice"] > 0)
        if share is None
        else dice_for(share, limits)
    )
    if not dice and not (held and areas and limits["area"] not in areas):
        return None
    own = [
        g for stack in state.position.units.values() for g in with_cargo(stack) if g[0].power == state.power
    ]
    chart = state.rules.settings.technologies

    def promise(area: str) -> float:
        improved = (
            state.profile(u).cost * n for t in areas[area] for u, n in own if u.kind in chart[t].changes
        )
        return sum(improved) / len(areas[area])

    return Research(dice, area=max(areas, key=promise, default=""))


def aid(limits: Mapping[str, Any]) -> Iterator[AidChina]:
    """It arrives at the front at once, which nothing built at home does."""
    for kind, price in limits.get("aid_china", {}).items():
        if 4 * price <= sum(limits["treasuries"].values()):
            yield AidChina((Selection(kind, 1),))


def scorch(state: State, limits: Mapping[str, Any]) -> Iterator[Dismantle]:
    """A factory that is sure to be captured, unless it is in a capital or new units need it."""
    survey, bought = Survey(state), sum(purchase.count for purchase in state.position.purchases)
    room = sum(survey.factories.values())
    for item in limits["dismantle"]:
        space, kind = item["space"], item["unit"]
        if "factory" not in state.rules.unit_types[kind].traits or space in state.rules.capitals:
            continue
        output, garrison = (
            survey.factories.get(space, 0),
            [*survey.defenders(state, space), *survey.recruits(space)],
        )
        if room - output >= bought and survey.attack_on(space, garrison).capture > LOST_FOR_SURE:
            room -= output
            yield Dismantle((Selection(kind, 1),), space)


def as_partner(state: State, partner: str) -> State:
    """The position as the partner would see it if it moved its units itself."""
    return State(state.rules, replace(state.position.copy(), actor=partner, purchases=()))
