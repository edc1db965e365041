"""What every kind of research has in common: the phase, paying for dice, and gaining a technology."""

from sandbox.engine.asking import await_orders
from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.orders import Research
from sandbox.rules.purchase import charge
from sandbox.rules.relations import free_economies
from sandbox.rules.wording import counted

mechanic = Mechanic("research")
DICE = mechanic.cite("research.dice_cost")
SUCCESS = mechanic.cite("research.success")

mechanic.insert("turn", "phase:research", before="phase:purchase")
mechanic.sequence("research", "research.orders")


def unknown(state: State) -> list[str]:
    return [
        tech for tech in state.rules.settings.technologies if tech not in state.position.techs[state.power]
    ]


@RuleFunction
def goals(state: State) -> list[str]:
    """The technologies a research order can name. Empty where dice are bought blind."""
    return []


@RuleFunction
def die_cost(state: State) -> int:
    return state.rules.settings.thresholds["research_die"]


@mechanic.step("research.orders")
def take_orders(state: State) -> None:
    cost = die_cost(state)
    cash = {economy: state.position.treasury[economy] for economy in free_economies(state)}
    if unknown(state) and sum(cash.values()) >= cost:
        prompt = f"Buy research dice at {counted(cost, 'IPC')} each, or pass."
        most = sum(cash.values()) // max(cost, 1)
        await_orders(state, prompt, die_cost=cost, max_dice=most, technologies=goals(state), treasuries=cash)


def pay_for_dice(state: State, order: Research) -> None:
    """Unless the order divides the cost, the first treasury pays what it can and the next the rest."""
    cost, dice = die_cost(state) * order.dice, counted(order.dice, "research die", "research dice")
    shares, left = dict(order.shares), cost
    for economy in () if shares else (free := free_economies(state)):
        shares[economy] = left if economy == free[-1] else min(left, state.position.treasury[economy])
        left -= shares[economy]
    if sum(shares.values()) != cost:
        raise state.refuse(
            DICE, f"The cost of {dice} is {cost}, but the shares add up to {sum(shares.values())}."
        )
    for economy, amount in shares.items():
        if amount:
            charge(state, economy, amount, "research", dice, DICE)
    state.close_orders()


def roll_research(state: State, count: int, purpose: str, aim: str) -> list[int]:
    faces = roll(state, count, purpose, f"Roll {counted(count, 'die', 'dice')} {aim}.")
    log_dice(
        state, f"{state.power} rolls {' '.join(map(str, faces))} {aim}.", SUCCESS, "research", aim, faces
    )
    return faces


def gain(state: State, tech: str, key: str) -> None:
    techs = state.position.techs
    state.position.techs = {**techs, state.power: techs[state.power] | {tech}}
    name = state.rules.settings.technologies[tech].name
    state.log("technology", f"{state.power} now has {name}.", key, technology=tech)
