"""The research phase: setting each centre to work, and the Pact's aid to China."""

from typing import Final, NamedTuple

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Frame
from sandbox.model.questions import Question
from sandbox.rules.purchase import charge, spending_ban
from sandbox.rules.relations import held_all_turn
from sandbox.rules.wording import counted
from sandbox.variants.coldwar1955.core.effects import ban
from sandbox.variants.coldwar1955.core.land import operative
from sandbox.variants.coldwar1955.core.names import CHINA, PACT
from sandbox.variants.coldwar1955.science.chart import CHECKPOINT, chart
from sandbox.variants.coldwar1955.science.progress import (
    ahead,
    boxes_text,
    fill,
    filled,
    filling_ban,
    secured,
)

mechanic = Mechanic("coldwar1955.centres")
PER_CENTRE = mechanic.cite("research.per_centre")
ONE_PER_LINE = mechanic.cite("research.one_centre_per_line")
AID = mechanic.cite("research.pact_aid")
LASTING = mechanic.cite("event.lasting")

PRICES: Final = {1: 5, 2: 15}
CHINESE_CHECKPOINT_PRICE: Final = 30
AID_PRICE: Final = 15
DONE: Final = "done"

mechanic.sequence("research", "research.choose", "research.lapse")


class Work(NamedTuple):
    """What one centre does or, with `aid`, what China asks the Pact to do."""

    line: str
    boxes: int = 1
    aid: bool = False


def idle_centres(state: State) -> int:
    held = (space for space in state.board.territories if held_all_turn(state, space))
    working = sum(bool(operative(state, space, "laboratory")) for space in held)
    return max(0, working - int(state.turn_marked("centres used", 0)))


def _at_chinese_checkpoint(state: State, line: str) -> bool:
    return state.power == CHINA and ahead(state, CHINA, line)[:1] == (CHECKPOINT,)


def price(state: State, work: Work) -> int:
    """To the mover."""
    if work.aid:
        return 0
    return CHINESE_CHECKPOINT_PRICE if _at_chinese_checkpoint(state, work.line) else PRICES[work.boxes]


def label(state: State, work: Work) -> str:
    if work.aid:
        return f"{work.line}: ask the Pact for the checkpoint"
    boxes = boxes_text(state, ahead(state, state.power, work.line)[: work.boxes])
    return f"{work.line}: {boxes}, for {price(state, work)}"


def work_ban(state: State, work: Work, idle: int) -> Refusal | None:
    """Why the mover, with this many idle centres, cannot have the work done."""
    power, line = state.power, work.line
    if refusal := ban(state, power, "research", LASTING):
        return refusal
    if line in state.turn_marked("lines worked", ()):
        return Refusal(ONE_PER_LINE, f"{power} has worked on {line} already this turn.")
    if work.aid:
        return _aid_ban(state, line)
    if not idle:
        return Refusal(PER_CENTRE, f"{power} has no operative research centre left to use this turn.")
    if work.boxes not in PRICES:
        return Refusal(PER_CENTRE, f"A centre fills 1 or 2 boxes, not {work.boxes}.")
    lone_checkpoint = work.boxes == 1 and _at_chinese_checkpoint(state, line)
    if not lone_checkpoint and (refusal := filling_ban(state, power, line, work.boxes)):
        return refusal
    if (cost := price(state, work)) > (cash := state.position.treasury[power]):
        return Refusal(PER_CENTRE, f"{power} has {counted(cash, 'IPC')} and cannot pay {cost} for {line}.")
    return None


def _aid_ban(state: State, line: str) -> Refusal | None:
    if not _at_chinese_checkpoint(state, line):
        return Refusal(
            AID, f"The Pact funds only a checkpoint that is China's next box, and {line} has none."
        )
    if line in state.turn_marked("aid refused", ()):
        return Refusal(AID, f"The Pact has refused to fund {line} this turn.")
    if state.position.treasury[PACT] < AID_PRICE:
        return Refusal(AID, f"The Pact cannot pay {AID_PRICE} IPCs.")
    return ban(state, PACT, "give research aid", LASTING) or spending_ban(state, PACT)


@mechanic.step("research.choose")
def choose_work(state: State) -> None:
    power, idle = state.power, idle_centres(state)
    wishes = (w for line in chart(state.rules) for w in (Work(line), Work(line, 2), Work(line, aid=True)))
    possible = {label(state, work): work for work in wishes if not work_ban(state, work, idle)}
    if not possible:
        return
    offers = [
        {
            "label": text,
            **work._asdict(),
            "price": price(state, work),
            "fills": list(ahead(state, power, work.line)[: work.boxes]),
            "at_risk": filled(state, power, work.line) - secured(state, power, work.line),
        }
        for text, work in possible.items()
    ]
    limits = {"options": [DONE, *possible], "offers": offers, "centres": idle, "editable": True}
    prompt = f"What does {power} research? It has {counted(idle, 'idle centre')}."
    rule = state.rules.rule_id(PER_CENTRE)
    if (answer := state.ask(Question(power, "research", "choice", prompt, limits, DONE, rule=rule))) == DONE:
        return
    state.push("research.choose")
    if (work := possible[answer]).aid:
        state.push(Frame("research.aid", (work.line,)))
    else:
        _set_to_work(state, work)


def _set_to_work(state: State, work: Work) -> None:
    charge(state, state.power, price(state, work), "research", f"research in {work.line}", PER_CENTRE)
    state.mark_turn("centres used", state.turn_marked("centres used", 0) + 1)
    state.extend_turn_mark("lines worked", work.line)
    fill(state, state.power, work.line, work.boxes, PER_CENTRE)


@mechanic.step("research.aid")
def ask_the_pact(state: State, line: str) -> None:
    prompt = f"China asks for {AID_PRICE} IPCs to fill its checkpoint in {line}. Pay?"
    if choose(state, PACT, "research_aid", prompt, ["refuse", "pay"], key=AID) == "refuse":
        state.extend_turn_mark("aid refused", line)
        state.log("offer", f"{PACT} refuses to fund China's checkpoint in {line}.", AID, power=PACT)
        return
    with state.acting(PACT):
        charge(state, PACT, AID_PRICE, "research", f"China's checkpoint in {line}", AID)
    state.extend_turn_mark("lines worked", line)
    fill(state, CHINA, line, 1, AID)
