"""Rounds, turns and phases."""

from collections.abc import Callable
from sys import intern

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.runner import never_now
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalEdit
from sandbox.model.orders import Order
from sandbox.model.position import Frame, Result
from sandbox.model.units import Unit, is_rested
from sandbox.rules.accounts import standings
from sandbox.rules.relations import free_economies

mechanic = Mechanic("turns")
TURN_ORDER = mechanic.cite("game.turn_order")
PHASES = mechanic.cite("game.phases")
NO_CAPITAL = mechanic.cite("capital.lost")

ECONOMIC_PHASES = frozenset({"research", "purchase", "mobilize", "income"})
DRAW_PHASE = "draw"
"""The phase between two turns, where who moves next has yet to be settled."""

mechanic.sequence("game", "game.begin", "round.begin")
mechanic.sequence(
    "turn",
    "phase:purchase",
    "phase:combat_move",
    "phase:combat",
    "phase:noncombat_move",
    "phase:mobilize",
    "phase:income",
    "turn.end",
)
mechanic.sequence("between_rounds", "round.end", "round.begin")


def phases(state: State) -> list[str]:
    return [
        step.removeprefix("phase:") for step in state.rules.sequences["turn"] if step.startswith("phase:")
    ]


@RuleFunction
def next_power(state: State, after: str) -> str:
    """Who moves after this power, or first if `after` is empty. Empty when the round is over."""
    order = (*state.rules.movers, "")
    return order[order.index(after) + 1] if after else order[0]


@RuleFunction
def order_is_known(state: State) -> bool:
    """Whether the powers take their turns in an order that can be counted on."""
    return True


@RuleFunction
def place_in_round(state: State) -> int:
    """How many turns of this round come before the mover's."""
    return state.rules.movers.index(state.mover)


@RuleFunction
def phase_ban(state: State, phase: str) -> Refusal | None:
    """Why the mover does not play a phase this turn."""
    if phase in ECONOMIC_PHASES and not free_economies(state):
        return Refusal(NO_CAPITAL, "its capital is held by the enemy")
    return None


@mechanic.amend(never_now)
def phase_is_not_played(
    base: Callable[..., Refusal | None], state: State, order: Order, phases: tuple[str, ...]
) -> Refusal | None:
    turn = state.rules.sequences["turn"]
    bans = {phase: phase_ban(state, phase) for phase in phases if f"phase:{phase}" in turn}
    for phase, ban in bans.items():
        if ban and all(bans.values()):
            return Refusal(ban.key, _skipping(state, phase, ban))
    return base(state, order, phases)


def _skipping(state: State, phase: str, ban: Refusal) -> str:
    return f"{state.power} has no {phase.replace('_', ' ')} phase, as {ban.reason}."


@mechanic.step("game.begin")
def begin_game(state: State) -> None:
    state.log("start", f"A game of {state.rules.settings.title} begins.", standings=standings(state))


@mechanic.step("round.begin")
def begin_round(state: State) -> None:
    state.position.round += 1
    state.push(Frame("turn.begin", (next_power(state, ""),)))


@mechanic.step("round.resume")
def resume_round(state: State, number: int, power: str, phase: str, turn: int = 1) -> None:
    """Start play in the middle of a game."""
    state.position.round, state.position.turn = number, turn - 1
    state.push(Frame("turn.begin", (power, phase)))


@mechanic.step("round.end")
def end_round(state: State) -> None:
    state.log("round_end", f"Round {state.position.round} ends.", TURN_ORDER)


@RuleFunction
def turn_opened(state: State) -> None:
    """For noting how things stand. Unlike a step, it runs even when a turn is started at a later phase."""


def log_turn(state: State) -> None:
    text = f"Round {state.position.round}: it is the turn of {state.mover}."
    state.log("turn", text, TURN_ORDER, place=place_in_round(state))


def log_phase(state: State) -> None:
    state.log("phase", f"{state.phase.replace('_', ' ').capitalize()} phase.", PHASES)


@mechanic.step("turn.begin")
def begin_turn(state: State, power: str, from_phase: str = "") -> None:
    if host := state.rules.owners[power].played_by:
        raise IllegalEdit(f"{power} has no turn of its own. It is played in the turn of {host}.")
    position = state.position
    position.turn += 1
    position.power, position.actor = power, ""
    position.phase = "start"
    position.opening = position.owner
    position.turn_marks = {}
    log_turn(state)
    turn_opened(state)
    steps = state.rules.sequences["turn"]
    state.push(*steps[steps.index(f"phase:{from_phase}") if from_phase else 0 :], "turn.next")


@mechanic.step("act_as")
def act_as(state: State, power: str = "") -> None:
    """The steps that follow are another power's, until this runs again with no name."""
    state.position.actor = power


@mechanic.step("phase")
def begin_phase(state: State, phase: str) -> None:
    if ban := phase_ban(state, phase):
        state.log("skipped", _skipping(state, phase, ban), ban.key, skipped=phase)
    else:
        state.position.phase = intern(phase)
        log_phase(state)
        state.push(phase)


def rest_units(state: State) -> None:
    for space, stack in state.position.units.items():
        if stack and not is_rested(stack):
            state.update(space, Unit.rested)


@mechanic.step("turn.end")
def end_turn(state: State) -> None:
    rest_units(state)
    state.log("turn_end", f"{state.power} ends its turn.", standings=standings(state))


@mechanic.step("turn.next")
def pass_turn(state: State) -> None:
    following = next_power(state, state.power)
    state.push(Frame("turn.begin", (following,)) if following else "between_rounds")


def declare_winner(state: State, result: Result, key: str) -> None:
    state.position.result = result
    state.log("victory", repr(result), key, winner=result.winner)
