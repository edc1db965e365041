"""Artillery and a second fighter, bought for China while the Burma Road is open."""

from collections.abc import Callable
from typing import Any

from sandbox.engine.asking import choose, further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.rules.objectives import holds
from sandbox.rules.purchase import charge
from sandbox.rules.wording import army_text
from sandbox.variants.anniversary2.china.land import chinese_territories
from sandbox.variants.anniversary2.china.recruits import arrive, nearest_the_front
from sandbox.variants.anniversary2.names import CHINA, UK, US
from sandbox.variants.anniversary2.orders import AidChina, SetFighterReplaced

mechanic = Mechanic("anniversary2.china.aid")
REPLACE = mechanic.cite("china.fighter_replace")
FIGHTER_ROAD = mechanic.cite("china.fighter_road")
US_ARTILLERY = mechanic.cite("china.us_artillery")
UK_ARTILLERY = mechanic.cite("china.uk_artillery")
PURCHASES = mechanic.cite("ruling.china_purchases")

# After the free infantry, which must not find a territory filled by these.
mechanic.insert("turn", "china.deliver", after="china.recruit")

_ROUTES = {
    (US, "fighter"): (FIGHTER_ROAD, ("Burma", "Yunnan")),
    (US, "artillery"): (US_ARTILLERY, ("Burma", "Yunnan")),
    (UK, "artillery"): (UK_ARTILLERY, ("Burma", "Yunnan", "India")),
}
"""What each power may send, by which rule, and the territories that the Allies must hold."""


def fighter_was_replaced(state: State) -> bool:
    return bool(state.marked("chinese fighter replaced"))


def on_the_way(state: State, buyer: str) -> tuple[str, ...]:
    return tuple(state.marked(f"aid to China from {buyer}", ()))


def _ban(state: State, kind: str) -> Refusal | None:
    if (state.power, kind) not in _ROUTES:
        return Refusal(
            PURCHASES, f"{state.power} cannot buy {state.rules.unit_types[kind].plural} for China."
        )
    key, road = _ROUTES[state.power, kind]
    if kind == "fighter" and fighter_was_replaced(state):
        return Refusal(REPLACE, "China has had its one replacement fighter.")
    units = (unit for stack in state.position.units.values() for unit, _ in stack)
    if kind == "fighter" and any((unit.power, unit.kind) == (CHINA, kind) for unit in units):
        return Refusal(REPLACE, "China still has a fighter.")
    if kind in state.turn_marked("aid bought", ()):
        return Refusal(key, f"{state.power} may buy China only one artillery in a turn.")
    if missing := holds(*road, by_side=True)(state, state.power):
        return Refusal(key, f"The Burma Road is closed: the Allies lack {missing}.")
    return None


def _price(state: State, kind: str) -> int:
    return state.profile(Unit(CHINA, kind)).cost


@mechanic.order(AidChina, "purchase")
def buy(state: State, order: AidChina) -> None:
    for kind in (selection.kind for selection in order.units for _ in range(selection.count)):
        state.enforce(_ban(state, kind))
        what = f"{army_text(state.rules, {kind: 1})} for China"
        charge(state, state.power, _price(state, kind), "purchase", what, PURCHASES, units=[[CHINA, kind, 1]])
        state.extend_turn_mark("aid bought", kind)
        state.mark(f"aid to China from {state.power}", (*on_the_way(state, state.power), kind))
        if kind == "fighter":
            state.mark("chinese fighter replaced")


@mechanic.amend(further_limits)
def aid_on_offer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "purchase":
        return base(state)
    kinds = (kind for buyer, kind in _ROUTES if buyer == state.power and not _ban(state, kind))
    return {**base(state), "aid_china": {kind: _price(state, kind) for kind in kinds}}


@mechanic.step("china.deliver")
def deliver(state: State) -> None:
    """What China has no territory for waits until it has one."""
    if (waiting := on_the_way(state, state.power)) and (sites := chinese_territories(state)):
        state.position.phase = "mobilize"
        prompt = f"Where does the new Chinese {state.rules.unit_types[waiting[0]].name} go?"
        space = choose(
            state, state.power, "chinese_aid", prompt, nearest_the_front(state, sites), key=PURCHASES
        )
        arrive(state, waiting[0], 1, space, PURCHASES)
        state.mark(f"aid to China from {state.power}", waiting[1:])
        state.push("china.deliver")


@mechanic.order(SetFighterReplaced)
def set_replaced(state: State, order: SetFighterReplaced) -> None:
    state.mark("chinese fighter replaced", order.happened)
    state.log(
        "edit", f"Edit: China's fighter has {'already' if order.happened else 'not yet'} been replaced."
    )
