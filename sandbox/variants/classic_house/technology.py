"""The free research die, the table of breakthroughs, Espionage, and the Industrial discount."""

from collections.abc import Callable

from sandbox.engine.asking import choose
from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalEdit
from sandbox.model.position import Frame
from sandbox.rules.purchase import price
from sandbox.rules.research import gain, unknown
from sandbox.rules.turns import phase_ban
from sandbox.rules.wording import counted
from sandbox.variants.classic_house.orders import SetSpies
from sandbox.variants.classic_house.surrender import still_playing

mechanic = Mechanic("classic_house.technology")
FREE_ROLL = mechanic.cite("tech.free_roll")
TABLE = mechanic.cite("tech.table")
ESPIONAGE = mechanic.cite("tech.espionage")
COPIED = mechanic.cite("tech.espionage_result")

mechanic.insert("turn", "phase:research", before="phase:purchase")
mechanic.sequence("research", "research.free_roll", "espionage.choose")

_TABLE_LENGTH = 11
_CANNOT_BE_COPIED = ("enemy_code", "industrial")
NO_ATTEMPT = "no attempt"


@mechanic.amend(phase_ban)
def research_needs_no_capital(
    base: Callable[..., Refusal | None], state: State, phase: str
) -> Refusal | None:
    return None if phase == "research" else base(state, phase)


def _roll(state: State, count: int, purpose: str, aim: str, key: str, attempt: int = 0) -> int:
    faces = roll(state, count, f"{purpose} {attempt}", f"Roll {counted(count, 'die', 'dice')} {aim}.")
    log_dice(state, f"{state.power} rolls {' '.join(map(str, faces))} {aim}.", key, purpose, aim, faces)
    return sum(faces)


def _still_to_find(state: State) -> dict[int, str]:
    chart = state.rules.settings.technologies
    return {chart[tech].roll: tech for tech in unknown(state) if 1 <= chart[tech].roll <= _TABLE_LENGTH}


@mechanic.step("research.free_roll")
def roll_for_a_breakthrough(state: State) -> None:
    needed = state.rules.settings.thresholds["breakthrough_roll"]
    aim = f"for a breakthrough, which needs {needed} or more"
    if _still_to_find(state) and _roll(state, 1, "research", aim, FREE_ROLL) >= needed:
        state.push(Frame("research.table", (1,)))


@mechanic.step("research.table")
def look_it_up(state: State, attempt: int) -> None:
    total = _roll(state, 2, "research", "on the table of technologies", TABLE, attempt)
    place = (total - 1) % _TABLE_LENGTH + 1 if state.option("technology_by_sum") else total - 1
    if tech := _still_to_find(state).get(place):
        gain(state, tech, TABLE)
    else:
        state.push(Frame("research.table", (attempt + 1,)))


def caught_by(state: State, power: str) -> tuple[str, ...]:
    """The powers that have caught this one's spies."""
    return tuple(state.marked(f"caught the spies of {power}", ()))


def _set_caught(state: State, power: str, victim: str, *, caught: bool) -> None:
    others = tuple(each for each in caught_by(state, power) if each != victim)
    state.mark(f"caught the spies of {power}", (*others, victim) if caught else others)


def prizes(state: State) -> dict[str, tuple[str, str]]:
    """What the mover's spies could go after: the technology and its holder, by the answer's words."""
    chart, techs = state.rules.settings.technologies, state.position.techs
    return {
        f"{chart[tech].name} from {victim}": (tech, victim)
        for tech in unknown(state)
        for victim in still_playing(state)
        if tech in techs[victim]
        and tech not in _CANNOT_BE_COPIED
        and victim not in caught_by(state, state.power)
    }


@mechanic.step("espionage.choose")
def choose_a_prize(state: State) -> None:
    if "espionage" in state.position.techs[state.power]:
        offered = prizes(state)
        prompt = "Send spies? A 6 copies the technology, and a 1 ends all spying on that power."
        answer = choose(state, state.power, "espionage", prompt, [NO_ATTEMPT, *offered], key=ESPIONAGE)
        if answer in offered:
            state.push(Frame("espionage.roll", offered[answer]))


@mechanic.step("espionage.roll")
def spy(state: State, tech: str, victim: str) -> None:
    name = state.rules.settings.technologies[tech].name
    face = _roll(state, 1, "espionage", f"to copy {name} from {victim}", ESPIONAGE)
    if face == 6:
        gain(state, tech, COPIED)
    elif face == 1:
        _set_caught(state, state.power, victim, caught=True)
        state.log("research", f"{victim} catches the spies. {state.power} cannot try there again.", ESPIONAGE)
    else:
        state.log("research", "The spies come back with nothing.", ESPIONAGE)


@mechanic.order(SetSpies)
def set_spies(state: State, order: SetSpies) -> None:
    if order.power == order.victim:
        raise IllegalEdit(f"{order.power} does not spy on itself.")
    _set_caught(state, order.power, order.victim, caught=order.caught)
    state.log(
        "edit", f"Edit: {order.victim} has {'' if order.caught else 'not '}caught the spies of {order.power}."
    )


def discounted(state: State, cost: int) -> int:
    """What the mover pays for one item."""
    return cost - cost // 5 if "industrial" in state.position.techs[state.power] else cost


@mechanic.amend(price)
def industrial_discount(base: Callable[..., int], state: State, kind: str) -> int:
    return discounted(state, base(state, kind))
