"""Courting neutrals, building where it is ordered by territory, ship repairs, spies, gifts and the cup."""

from collections.abc import Iterator, Mapping
from typing import Any

from sandbox.bots.general.detachments import CAPITAL_RISK
from sandbox.bots.general.purchases import site_drawback
from sandbox.bots.general.survey import Survey
from sandbox.engine.state import State
from sandbox.model.orders import Court, Order, Repair, Selection
from sandbox.model.questions import Question
from sandbox.rules.raids import enemy_facilities
from sandbox.rules.relations import allied, value_of
from sandbox.tactics.distances import within
from sandbox.variants.classic_house.movement.orders import Transfer
from sandbox.variants.classic_house.neutrals.courting import courted
from sandbox.variants.classic_house.orders import Build

_LONG_SHOTS = 0.15
"""The share of its cash that it will stake on neutrals."""
_IN_CALL = 4
"""In sea zones."""


def _capital_is_safe(state: State, power: str) -> bool:
    with state.acting(power):
        survey = Survey(state)
        capitals = filter(survey.is_own_capital, state.rules.capitals)
        return all(survey.attack_on(c, survey.defenders(state, c)).capture <= CAPITAL_RISK for c in capitals)


def next_venture(state: State, limits: Mapping[str, Any]) -> Order | None:
    """One at a time, since another power may have to answer it."""
    cash = sum(limits["treasuries"].values())
    for job in limits.get("ship_repairs", ()):
        if 2 * job["price"] <= cash:
            return Repair(job["space"], job["unit"], 1, job["power"])
    for kind, prices in limits.get("may_build", {}).items():
        reach = state.rules.unit_types[kind].traits.get("rocket")
        for site, price in prices.items() if reach else ():
            if 4 * price <= cash and any(
                enemy_facilities(state, s) for s in within(state.board, site, reach)
            ):
                return Build(kind, site)
    # A neutral's army alone is worth three times its price, which pays for the odds of 1 in 3.
    offers = sorted(limits.get("may_court", ()), key=lambda offer: len(offer["may_interfere"]))
    staked = sum(value_of(state, space) for space in courted(state))
    budget = _LONG_SHOTS * (cash + staked) - staked
    target = next((offer["territory"] for offer in offers if offer["price"] <= budget), "")
    return Court(target) if target and _capital_is_safe(state, state.power) else None


def new_works(survey: Survey, limits: Mapping[str, Any]) -> Iterator[Build]:
    """With the money left over: a factory near the front, or else a gun for a stronghold."""
    cash, types = sum(limits["treasuries"].values()), survey.state.rules.unit_types
    for kind, prices in limits.get("may_build", {}).items():
        sites = [space for space, price in prices.items() if price <= cash]
        if "factory" in types[kind].traits:
            best = min(sites, key=lambda site: site_drawback(survey, site), default="")
            if best and site_drawback(survey, best) < 0:
                yield Build(kind, best)
        elif types[kind].traits.keys() & {"anti_air", "radar"}:
            yield from (Build(kind, site) for site in survey.strongholds if site in sites)


def gift(survey: Survey, limits: Mapping[str, Any]) -> Transfer | None:
    """Troops with no front to walk to and no ship of their own in call go aboard an ally's."""
    state = survey.state
    transports = {zone for zone, ship, _ in survey.fleet if "hold" in state.profile(ship).traits}
    for offer in limits["transfers"]:
        space, zone, kind = offer["space"], offer["zone"], state.rules.unit_types[offer["unit"]]
        if not (zone and kind.domain == "land" and kind.attack) or offer["declined"]:
            continue
        stranded = survey.is_overseas(space) and space not in survey.strongholds
        unserved = transports.isdisjoint(within(state.board, zone, _IN_CALL, by_sea=True))
        if stranded and unserved and not survey.threats.against(space):
            return Transfer((Selection(kind.id, offer["max"]),), space, offer["ally"], zone)
    return None


def interfere(state: State, question: Question) -> str | None:
    cash = sum(state.position.treasury[each.name] for each in state.rules.owners[question.power].economies)
    affordable = value_of(state, question.space) <= _LONG_SHOTS * cash * 2 / 3
    return "interfere" if affordable and _capital_is_safe(state, question.power) else None


def spy(state: State, question: Question) -> str:
    return str(question.limits["options"][-1])


def send_back(state: State, question: Question) -> str | None:
    drawn = next(frame.args[0] for frame in reversed(state.position.stack) if frame.step == "turn.begin")
    return None if allied(state, question.power, drawn) else "send it back"
