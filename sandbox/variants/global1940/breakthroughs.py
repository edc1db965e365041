"""Optional research: a 6 is a breakthrough, and a second die picks the technology from a chart."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Research
from sandbox.model.position import Frame
from sandbox.rules import research
from sandbox.rules.research_charts import BREAKTHROUGH
from sandbox.rules.turns import phase_ban
from sandbox.variants.global1940.names import CHINA

mechanic = Mechanic("global1940.breakthroughs")
NOT_CHINA = mechanic.cite("research.china")


@mechanic.amend(phase_ban)
def china_never_researches(base: Callable[..., Refusal | None], state: State, phase: str) -> Refusal | None:
    if phase == "research" and state.power == CHINA:
        return Refusal(NOT_CHINA, "it never researches")
    return base(state, phase)


@mechanic.order(Research, "research")
def buy_dice(state: State, order: Research) -> None:
    if order.technology:
        raise state.refuse(
            BREAKTHROUGH, "Research cannot be aimed here. Give only the dice, as in research(dice=2)."
        )
    research.pay_for_dice(state, order)
    state.push(Frame("research.roll", (order.dice,)))


@mechanic.step("research.roll")
def roll_for_a_six(state: State, dice: int) -> None:
    if 6 in research.roll_research(state, dice, "research", "for a breakthrough, which needs a 6"):
        state.push("research.chart")
    else:
        state.log("research", "The research fails.", research.DICE)
