"""Russian Winter: once a game, Soviet infantry defend at 3 for a round."""

from collections.abc import Callable

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import Unit
from sandbox.rules.combat.fire_plan import strength
from sandbox.rules.combat.forces import DEFENDER
from sandbox.rules.turns import turn_opened
from sandbox.variants.lhtr.advantages.common import USSR, holds_home_territory

mechanic = Mechanic("lhtr.russian_winter")
WINTER = mechanic.cite("advantage.russian_winter")

_MARK = "russian winter"
_DEFENSE = 3

mechanic.insert("income", "winter.offer", after="income.collect")


@mechanic.step("winter.offer")
def offer(state: State) -> None:
    if state.power != USSR or state.marked(_MARK):
        return
    prompt = "Declare the game's one severe winter? Soviet infantry defend at 3 until the next Soviet turn."
    if choose(state, USSR, "russian_winter", prompt, ["wait", "declare"], key=WINTER) == "declare":
        state.mark(_MARK, "raging")
        state.log("advantage", f"{USSR} declares a severe winter.", WINTER)


@mechanic.amend(turn_opened)
def thaw(base: Callable[..., None], state: State) -> None:
    base(state)
    if state.power == USSR and state.marked(_MARK) == "raging":
        state.mark(_MARK, "over")
        state.log("advantage", "The severe winter is over.", WINTER)


@mechanic.amend(strength)
def infantry_hold(base: Callable[..., int], state: State, battle: Battle, side: str, unit: Unit) -> int:
    value = base(state, battle, side, unit)
    if (side, unit.power, unit.kind) != (DEFENDER, USSR, "infantry") or state.marked(_MARK) != "raging":
        return value
    if state.option("winter_at_home_only") and not holds_home_territory(state, USSR, battle.space):
        return value
    return max(value, _DEFENSE)
