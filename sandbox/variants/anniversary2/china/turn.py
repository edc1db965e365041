"""China attacks apart from the United States, before or after it, and they share the noncombat move."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from sandbox.engine.asking import choose
from sandbox.engine.dice import FRESH_DICE
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Frame
from sandbox.rules.combat.schedule import Fixture, declared
from sandbox.rules.movement.combat_move import loose_ends
from sandbox.rules.turns import PHASES
from sandbox.variants.anniversary2.base.combat_order import skip_openings
from sandbox.variants.anniversary2.names import CHINA, US

mechanic = Mechanic("anniversary2.china.turn")
ORDER = mechanic.cite("base.china_turn")

mechanic.insert("turn", "china.first", before="phase:combat_move")
mechanic.insert("turn", "china.second", after="phase:combat")
mechanic.insert("noncombat_move", "china.join", before="move.ready")
mechanic.append("noncombat_move", "china.part")
mechanic.sequence("china.attack", "china.moves", "china.battles", "combat.sieges")

_OWN_MARKS = (FRESH_DICE, "battles", "hostile_zones", "stages_opened")


def _has_units(state: State) -> bool:
    return any(
        u.power == CHINA and state.profile(u).attack for s in state.position.units.values() for u, _ in s
    )


def _attack(state: State) -> None:
    """China starts with no marks, so that nothing the United States declared is taken for its own."""
    position = state.position
    state.push("china.attack", Frame("china.done", (tuple(position.turn_marks.items()),)))
    position.actor, position.turn_marks = CHINA, {FRESH_DICE: CHINA}


@mechanic.step("china.first")
def choose_the_order(state: State) -> None:
    if state.power == US and _has_units(state):
        prompt = "Who makes its combat move and fights its battles first?"
        if choose(state, US, "attack_order", prompt, [US, CHINA], key=ORDER) == CHINA:
            _attack(state)


@mechanic.step("china.second")
def attack_if_still_to_come(state: State) -> None:
    if state.power == US and not state.turn_marked("china has attacked"):
        _attack(state)


@mechanic.step("china.moves")
def move_if_able(state: State) -> None:
    if _has_units(state):
        state.position.phase = "combat_move"
        state.log("phase", "Combat move phase of China.", ORDER)
        state.push("combat_move")


@mechanic.step("china.battles")
def fight(state: State) -> None:
    if state.phase == "combat_move":
        state.log("phase", "Combat phase of China.", PHASES)
    state.position.phase = "combat"
    skip_openings(state)
    state.push("combat.begin", "combat.next")


@mechanic.step("china.done")
def hand_back(state: State, earlier: Sequence[tuple[str, Any]]) -> None:
    marks = dict(earlier)
    for name, value in state.position.turn_marks.items():
        if name not in _OWN_MARKS:
            both_lists = isinstance(value, tuple) and isinstance(marks.get(name), tuple)
            marks[name] = (*marks[name], *value) if both_lists else value
    state.position.actor, state.position.turn_marks = "", marks | {"china has attacked": True}


@mechanic.amend(declared)
def only_its_own_battles(base: Callable[..., list[Fixture]], state: State) -> list[Fixture]:
    return declared.default(state) if state.power == CHINA else base(state)


@mechanic.amend(loose_ends)
def only_its_own_moves(base: Callable[..., Iterator[Refusal]], state: State) -> Iterator[Refusal]:
    return loose_ends.default(state) if state.power == CHINA else base(state)


@mechanic.step("china.join")
def share_the_noncombat_move(state: State) -> None:
    if state.power == US:
        state.mark_turn("partners", (CHINA,))


@mechanic.step("china.part")
def part_again(state: State) -> None:
    if state.power == US:
        state.mark_turn("partners", ())
