"""The Pact leaving the game, when secession takes the last of its land."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.rules.accounts import credit, destroy
from sandbox.rules.capture import control_changed
from sandbox.rules.relations import at_war
from sandbox.rules.turns import next_power, phase_ban
from sandbox.rules.wording import counted
from sandbox.variants.coldwar1955.cards.deck import discard_hand
from sandbox.variants.coldwar1955.core.diplomacy import make_peace
from sandbox.variants.coldwar1955.core.names import PACT
from sandbox.variants.coldwar1955.home_front.facts import ELIMINATED, is_out
from sandbox.variants.coldwar1955.strikes import stockpile

mechanic = Mechanic("coldwar1955.elimination")
OUT = mechanic.cite("secession.pact_eliminated")
AFTERMATH = mechanic.cite("ruling.elimination")


@mechanic.step("elimination")
def eliminate(state: State) -> None:
    state.log("eliminated", f"{PACT} has no territory left, and is out of the game.", OUT, power=PACT)
    state.mark(ELIMINATED, (PACT,))
    for space, stack in state.position.units.items():
        if stack:
            _disband(state, space)
    if cash := state.position.treasury[PACT]:
        credit(state, PACT, -cash, "elimination", f"{PACT} loses its {counted(cash, 'IPC')}.", AFTERMATH)
    stockpile.clear(state, PACT)
    discard_hand(state, PACT)
    for enemy in state.rules.owners:
        if at_war(state, PACT, enemy):
            make_peace(state, PACT, enemy, AFTERMATH)


def _disband(state: State, space: str) -> None:
    for ship, count in state.units(space):
        if ship.power != PACT and (guests := [unit for unit in ship.cargo if unit.power == PACT]):
            state.swap(space, ship, ship.carrying(unit for unit in ship.cargo if unit.power != PACT), count)
            for guest in guests:
                state.add(space, guest, count)
    destroy(state, space, [g for g in state.units(space) if g[0].power == PACT], f"in {space}", AFTERMATH)


@mechanic.amend(next_power)
def its_turns_are_skipped(base: Callable[..., str], state: State, after: str) -> str:
    following = base(state, after)
    return base(state, following) if is_out(state, following) else following


@mechanic.amend(phase_ban)
def and_the_rest_of_its_last(base: Callable[..., Refusal | None], state: State, phase: str) -> Refusal | None:
    return Refusal(OUT, "it is out of the game") if is_out(state, state.mover) else base(state, phase)


@mechanic.amend(control_changed)
def an_edit_brings_it_back(
    base: Callable[..., None], state: State, territory: str, previous: str, key: str
) -> None:
    base(state, territory, previous, key)
    if not key and is_out(state, state.position.owner[territory]):
        state.mark(ELIMINATED, ())
