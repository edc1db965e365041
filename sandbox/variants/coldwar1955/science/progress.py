"""How far each power has come along each line, and what it loses by stopping."""

from collections.abc import Iterable

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalEdit
from sandbox.rules.edits import check_between_battles
from sandbox.rules.research import gain
from sandbox.rules.wording import counted, listed
from sandbox.variants.coldwar1955.core.names import CHINA
from sandbox.variants.coldwar1955.science.chart import BLANK, CHECKPOINT, chart, is_technology
from sandbox.variants.coldwar1955.science.orders import SetResearch

mechanic = Mechanic("coldwar1955.progress")
IN_ORDER = mechanic.cite("research.in_order")
UNLOCK = mechanic.cite("research.unlock")
PREREQUISITE = mechanic.cite("research.prerequisite")
LAPSE = mechanic.cite("research.lapse")
CHINESE_CHECKPOINT = mechanic.cite("research.china_checkpoint")

mechanic.insert("game", "research.check_chart", before="game.begin")


def filled(state: State, power: str, line: str) -> int:
    return int(state.marked(f"research of {power}: {line}", 0))


def _set_filled(state: State, power: str, line: str, boxes: int) -> None:
    state.mark(f"research of {power}: {line}", boxes)


def ahead(state: State, power: str, line: str) -> tuple[str, ...]:
    """The boxes still empty."""
    return chart(state.rules)[line].boxes_of(power)[filled(state, power, line) :]


def secured(state: State, power: str, line: str) -> int:
    """How many of the filled boxes would survive a lapse."""
    boxes = chart(state.rules)[line].boxes_of(power)[: filled(state, power, line)]
    return max((number for number, box in enumerate(boxes, 1) if box != BLANK), default=0)


def boxes_text(state: State, boxes: Iterable[str]) -> str:
    plain, technologies = {BLANK: "a blank", CHECKPOINT: "a checkpoint"}, state.rules.settings.technologies
    return listed([plain.get(box) or technologies[box].name for box in boxes])


def filling_ban(state: State, power: str, line: str, count: int) -> Refusal | None:
    """Why the next boxes cannot be filled in the ordinary way, whoever pays."""
    left, needs = ahead(state, power, line), chart(state.rules)[line].needs
    if count > len(left):
        return Refusal(IN_ORDER, f"{power} has {counted(len(left), 'box', 'boxes')} left in {line}.")
    for place, box in enumerate(left[:count]):
        if box == CHECKPOINT and power == CHINA:
            return Refusal(CHINESE_CHECKPOINT, f"China must fill the checkpoint in {line} by itself.")
        known = state.position.techs[power]
        if missing := [each for each in needs.get(box, ()) if each not in known and each not in left[:place]]:
            return Refusal(PREREQUISITE, f"{boxes_text(state, [box])} needs {boxes_text(state, missing)}.")
    return None


def fill(state: State, power: str, line: str, count: int, key: str) -> None:
    boxes, total = ahead(state, power, line)[:count], filled(state, power, line) + count
    _set_filled(state, power, line, total)
    state.extend_turn_mark(f"lines advanced by {power}", line)
    text = f"{power} fills {boxes_text(state, boxes)} in {line}."
    state.log("research", text, key, power=power, line=line, filled=total)
    with state.acting(power):
        for box in boxes:
            if is_technology(box) and box not in state.position.techs[power]:
                gain(state, box, UNLOCK)


def fill_free(state: State, power: str, most: int, key: str) -> None:
    """On a line of the power's choice, as far as ordinary research could go."""
    reach = {line: _open_boxes(state, power, line, most) for line in chart(state.rules)}
    if lines := [line for line, count in reach.items() if count]:
        prompt = f"In which line does {power} fill up to {counted(most, 'free box', 'free boxes')}?"
        line = choose(state, power, "free_research", prompt, lines, key=key)
        fill(state, power, line, reach[line], key)


def _open_boxes(state: State, power: str, line: str, most: int) -> int:
    return next((count for count in range(most) if filling_ban(state, power, line, count + 1)), most)


@mechanic.step("research.check_chart")
def check_chart(state: State) -> None:
    chart(state.rules)


@mechanic.step("research.lapse")
def lapse(state: State) -> None:
    power = state.power
    advanced = state.turn_marked(f"lines advanced by {power}", ())
    for line in chart(state.rules):
        kept = secured(state, power, line)
        if line not in advanced and (lost := filled(state, power, line) - kept):
            _set_filled(state, power, line, kept)
            text = f"{power} did no work on {line}, and loses {counted(lost, 'box', 'boxes')} there."
            state.log("research", text, LAPSE, line=line, filled=kept)


@mechanic.order(SetResearch)
def edit_research(state: State, order: SetResearch) -> None:
    check_between_battles(state)
    power, line, count = order.power, order.line, order.boxes
    boxes, techs = chart(state.rules)[line].boxes_of(power), state.position.techs
    if count > len(boxes):
        raise IllegalEdit(f"For {power}, {line} has {counted(len(boxes), 'box', 'boxes')}, not {count}.")
    known = techs[power].difference(boxes).union(filter(is_technology, boxes[:count]))
    state.position.techs = {**techs, power: known}
    _set_filled(state, power, line, count)
    state.log("edit", f"Edit: {power} has filled {counted(count, 'box', 'boxes')} in {line}.")
