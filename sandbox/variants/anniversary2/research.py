"""Research tokens, which roll every turn until one shows a 6. Focused research ties them to an area."""

from collections.abc import Callable
from typing import NamedTuple

from sandbox.engine.asking import await_orders, choose
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.errors import IllegalEdit
from sandbox.model.orders import Research
from sandbox.model.position import Frame
from sandbox.model.units import MAX_UNITS_IN_ORDER
from sandbox.rules import research, research_charts
from sandbox.rules.purchase import charge
from sandbox.rules.research_charts import IMMEDIATE
from sandbox.rules.wording import counted, listed
from sandbox.variants.anniversary2.names import nations
from sandbox.variants.anniversary2.orders import SetTokens

mechanic = Mechanic("anniversary2.research")
FOCUS = mechanic.cite("research.focus")
CAP = mechanic.cite("research.cap")
CARRY_OVER = mechanic.cite("research.carry_over")
SWITCH = mechanic.cite("research.switch")
CLEARED = mechanic.cite("research.cleared")
PICK = mechanic.cite("ruling.research_pick")
ONE_AREA = mechanic.cite("ruling.research_one_area")

mechanic.sequence("research", "research.first", "research.orders", "research.tokens")
mechanic.sequence("research.first")

MECHANICS = (research.mechanic, research_charts.mechanic, mechanic)


class Tokens(NamedTuple):
    number: int = 0
    area: str = ""


@RuleFunction
def succeeded(state: State) -> None:
    """The mover's tokens have rolled a 6."""


def tokens_of(state: State, power: str) -> Tokens:
    return Tokens(*state.marked(f"research tokens of {power}", ()))


def _set_tokens(state: State, power: str, number: int, area: str) -> None:
    state.mark(f"research tokens of {power}", (number, area if number else ""))


def _focused(state: State) -> bool:
    return bool(state.option("focused_research"))


def _in_area(state: State, area: str) -> list[str]:
    return [tech for tech, each in state.rules.settings.technologies.items() if each.area == area]


def _open_areas(state: State) -> dict[str, list[str]]:
    """The areas where the mover has something left to find, and what that is."""
    found: dict[str, list[str]] = {}
    for tech in research.unknown(state) if _focused(state) else ():
        found.setdefault(state.rules.settings.technologies[tech].area, []).append(tech)
    return found


def token_limit(state: State) -> int | None:
    return state.rules.settings.thresholds["research_tokens"] if _focused(state) else None


def _room(state: State) -> int:
    most = token_limit(state) or MAX_UNITS_IN_ORDER
    return max(0, most - tokens_of(state, state.power).number)


@mechanic.amend(research.die_cost)
def cheaper_with_factory_production(base: Callable[..., int], state: State) -> int:
    if _focused(state) and "factory_production" in state.position.techs[state.power]:
        return state.rules.settings.thresholds["cheap_research_die"]
    return base(state)


@mechanic.step("research.orders")
def take_orders(state: State) -> None:
    cost, cash = research.die_cost(state), state.position.treasury[state.power]
    held, areas = tokens_of(state, state.power), _open_areas(state)
    most = min(cash // cost, _room(state))
    if research.unknown(state) and (most or (held.number and areas.keys() - {held.area})):
        where = f" in {held.area}" if held.area else ""
        having = f"{state.power} has {counted(held.number, 'research token')}{where}. " if held.number else ""
        await_orders(
            state,
            f"{having}Buy research tokens at {counted(cost, 'IPC')} each, or pass.",
            die_cost=cost,
            max_dice=most,
            technologies=[],
            areas=areas,
            tokens=held.number,
            area=held.area,
            treasuries={state.power: cash},
        )


def _chosen_area(state: State, asked: str) -> str:
    if not _focused(state):
        if asked:
            raise state.refuse(research.DICE, "Research has no areas in this game. Give only the dice.")
        return ""
    area, areas = asked or tokens_of(state, state.power).area, list(_open_areas(state))
    if not area:
        raise state.refuse(FOCUS, f"Name the area to research: {listed(areas, 'or')}.")
    if area not in areas:
        raise state.refuse(ONE_AREA, f"{state.power} has all of {area}. Choose {listed(areas, 'or')}.")
    return area


@mechanic.order(Research, "research")
def buy_tokens(state: State, order: Research) -> None:
    held, area = tokens_of(state, state.power), _chosen_area(state, order.area)
    if order.dice > _room(state):
        reason = f"{state.power} has {counted(held.number, 'token')}, and room for {_room(state)} more."
        raise state.refuse(CAP, reason)
    if not order.dice and not held.number:
        raise state.refuse(SWITCH, f"{state.power} has no tokens to move. Buy at least one.")
    if held.number and area != held.area:
        text = f"{state.power} moves {counted(held.number, 'token')} from {held.area} to {area}."
        state.log("research", text, SWITCH)
    if order.dice:
        cost, what = order.dice * research.die_cost(state), counted(order.dice, "research token")
        charge(state, state.power, cost, "research", what, research.DICE)
    _set_tokens(state, state.power, held.number + order.dice, area)
    state.close_orders()


@mechanic.step("research.tokens")
def roll_tokens(state: State) -> None:
    number, area = tokens_of(state, state.power)
    if not number or not (area in _open_areas(state) if _focused(state) else research.unknown(state)):
        return
    if 6 in research.roll_research(state, number, "research", f"for {area or 'research'}, which needs a 6"):
        _set_tokens(state, state.power, 0, "")
        state.log("research", f"Success. {state.power} gives up its tokens.", CLEARED)
        state.push(Frame("research.pick", (area, 1)) if area else "research.chart", "research.succeeded")
    else:
        state.log("research", f"The research fails, and keeps {counted(number, 'token')}.", CARRY_OVER)


@mechanic.step("research.pick")
def pick_technology(state: State, area: str, attempt: int) -> None:
    chart, left = state.rules.settings.technologies, _open_areas(state)[area]
    if state.option("research_choice") or len(left) == 1:
        names = {chart[tech].name: tech for tech in left}
        prompt = f"Which technology of {area} is discovered?"
        found = names[choose(state, state.power, "technology", prompt, list(names), key=PICK)]
    else:
        [face] = research.roll_research(state, 1, f"pick {attempt}", f"to pick from {area}")
        whole = _in_area(state, area)
        found = whole[(face - 1) * len(whole) // 6]
    if found in left:
        research.gain(state, found, IMMEDIATE)
    else:
        state.push(Frame("research.pick", (area, attempt + 1)))


@mechanic.step("research.succeeded")
def report_success(state: State) -> None:
    succeeded(state)


@mechanic.order(SetTokens)
def set_tokens(state: State, order: SetTokens) -> None:
    power, most = order.power, state.rules.settings.thresholds["research_tokens"]
    area = order.area or tokens_of(state, power).area
    if power not in nations(state):
        raise IllegalEdit(f"{power} does no research.")
    if not _focused(state) and area:
        raise IllegalEdit("Research has no areas in this game. Give only the number of tokens.")
    if _focused(state) and order.count > most:
        raise IllegalEdit(f"A power holds at most {most} research tokens, not {order.count}.")
    if _focused(state) and order.count and not area:
        raise IllegalEdit("Name the area that the tokens are in.")
    _set_tokens(state, power, order.count, area)
    where = f" in {area}" if area and order.count else ""
    state.log("edit", f"Edit: {power} has {counted(order.count, 'research token')}{where}.")
