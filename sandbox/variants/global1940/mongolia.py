"""Mongolia, and its pact with the Soviet Union."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.capture import attack_made
from sandbox.variants.europe1940.names import ALLIES, AXIS, JOINED, LEANING, STRICT, USSR
from sandbox.variants.europe1940.neutrals import realign, takes_offence
from sandbox.variants.global1940.names import JAPAN

mechanic = Mechanic("global1940.mongolia")
PACT = mechanic.cite("mongolia.pact")
VOID = mechanic.cite("mongolia.pact_void")

mechanic.insert("combat", "mongolia.pact", before="scramble.return")


def _is_mongolian(state: State, space: str) -> bool:
    return "mongolia" in state.board.spaces[space].tags


@mechanic.amend(takes_offence)
def pro_axis_only_by_soviet_attack(
    base: Callable[..., bool], state: State, neutral: str, attacked: str
) -> bool:
    if _is_mongolian(state, neutral) and state.rules.side[state.power] != AXIS:
        return state.power == USSR and _is_mongolian(state, attacked)
    return base(state, neutral, attacked)


@mechanic.amend(attack_made)
def attacks_on_the_border(base: Callable[..., None], state: State, territory: str) -> None:
    owner = state.position.owner[territory]
    on_the_border = any(_is_mongolian(state, space) for space in state.board.neighbours[territory])
    if state.power == JAPAN and owner == USSR and on_the_border:
        state.mark_turn(PACT)
    if state.power == USSR and (territory == "Korea" or (owner == JAPAN and on_the_border)):
        strict = any(state.position.owner[space] == STRICT for space in state.board.tagged("mongolia"))
        if strict and not state.marked(VOID):
            state.mark(VOID)
            state.log("pact", f"By attacking {territory}, {USSR} loses its pact with Mongolia.", VOID)
    base(state, territory)


@mechanic.step("mongolia.pact")
def honour_the_pact(state: State) -> None:
    if state.turn_marked(PACT) and not state.marked(VOID):
        for space in state.board.tagged("mongolia"):
            if state.position.owner[space] in (STRICT, LEANING[ALLIES], JOINED[ALLIES]):
                realign(state, space, USSR, f"{space} joins {USSR} under the Mongolian pact.", PACT)
