"""Research aimed at one development, which starts to work in the mobilize phase."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.orders import Research
from sandbox.model.position import Frame
from sandbox.rules import research
from sandbox.rules.wording import listed

mechanic = Mechanic("lhtr.developments")
CHOOSE_ONE = mechanic.cite("research.choose_one")
REPEAT = mechanic.cite("ruling.repeat_research")
DELAY = mechanic.cite("research.delay")

mechanic.insert("mobilize", "research.take_effect", before="mobilize.orders")


@mechanic.amend(research.goals)
def any_not_yet_held(base: Callable[..., list[str]], state: State) -> list[str]:
    return research.unknown(state)


@mechanic.order(Research, "research")
def buy_dice(state: State, order: Research) -> None:
    technologies = state.rules.settings.technologies
    if not order.technology:
        open_ones = listed([technologies[tech].name for tech in research.unknown(state)], "or")
        raise state.refuse(CHOOSE_ONE, f"Name the development to research: {open_ones}.")
    if order.technology not in research.unknown(state):
        raise state.refuse(REPEAT, f"{state.power} already has {technologies[order.technology].name}.")
    research.pay_for_dice(state, order)
    state.push(Frame("research.roll", (order.technology, order.dice)))


@mechanic.step("research.roll")
def roll_for(state: State, tech: str, dice: int) -> None:
    technology = state.rules.settings.technologies[tech]
    aim = f"for {technology.name}, which needs a {technology.roll}"
    if technology.roll in research.roll_research(state, dice, "research", aim):
        state.mark_turn("discovered", tech)
        state.log("research", f"Success: {technology.name} will work from the mobilize phase.", DELAY)
    else:
        state.log("research", "The research fails.", research.SUCCESS)


@mechanic.step("research.take_effect")
def take_effect(state: State) -> None:
    if tech := state.turn_marked("discovered"):
        research.gain(state, tech, DELAY)
