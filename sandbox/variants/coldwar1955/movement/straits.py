"""Canals and straits: who controls them, who may pass, and tolls."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import AskPassage
from sandbox.model.units import Unit
from sandbox.model.variant import Passage
from sandbox.rules.capture import control_changed
from sandbox.rules.movement.consent import ask_holders, has_opened
from sandbox.rules.movement.routes import entry_ban, hazard, passage_ban
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.purchase import charge, spending_ban
from sandbox.rules.relations import allied, at_war
from sandbox.rules.wording import counted, listed
from sandbox.variants.coldwar1955.core import effects
from sandbox.variants.coldwar1955.core.diplomacy import is_major
from sandbox.variants.coldwar1955.core.names import NATO
from sandbox.variants.coldwar1955.movement.dawn import opening_side

mechanic = Mechanic("coldwar1955.straits")
HELD = mechanic.cite("strait.start_of_turn")
SPLIT = mechanic.cite("strait.split_closed")
PERMISSION = mechanic.cite("strait.permission")
TOLL = mechanic.cite("strait.toll")
TRAPPED = mechanic.cite("strait.malacca")
BY_CARD = mechanic.cite("event.lasting")

NOBODY = "nobody"
TOLL_PER_SHIP = 3
_EGYPT = "Egypt"
_EGYPT_FELL = "turn when Egypt first fell"


def _control_of(passage: Passage) -> str:
    return f"control of the {passage.name}"


def set_controller(state: State, passage: str, controller: str, span: effects.Span) -> None:
    """Override who controls a passage, given by its name or a word of it. NOBODY shuts it."""
    [named] = [each for each in state.rules.settings.passages if passage in each.name]
    effects.impose(state, controller, _control_of(named), span, "an event card", amount=1)


def _overrides(state: State, passage: Passage) -> list[str]:
    return effects.holders(state, _control_of(passage))


@mechanic.amend(control_changed)
def control_follows_the_land(
    base: Callable[..., None], state: State, territory: str, previous: str, key: str
) -> None:
    base(state, territory, previous, key)
    if territory == _EGYPT and key and state.marked(_EGYPT_FELL) is None:
        state.mark(_EGYPT_FELL, state.position.turn)
    for passage in state.rules.settings.passages:
        if territory in passage.gates and previous in _overrides(state, passage):
            effects.lift(state, previous, _control_of(passage))


def controllers(state: State, passage: Passage) -> list[str]:
    """Those whose say counts this turn."""
    if named := _overrides(state, passage):
        return [NOBODY] if NOBODY in named else named[-1:]
    holders = list(dict.fromkeys(state.position.opening[gate] for gate in passage.gates))
    turn = state.position.turn
    never_taken = holders == [_EGYPT] and state.marked(_EGYPT_FELL, turn) >= turn
    return [NATO] if passage.gates == (_EGYPT,) and never_taken else holders


def _closure(state: State, power: str, passage: Passage) -> Refusal | None:
    """Why neither consent nor money could open it."""
    holders, shut = controllers(state, passage), f"passage through the {passage.name} is closed"
    if NOBODY in holders:
        return Refusal(BY_CARD, f"{shut} by an event card.")
    if len({opening_side(state, holder) for holder in holders} - {""}) > 1:
        return Refusal(SPLIT, f"{shut}, as each side holds one shore.")
    if enemies := [holder for holder in holders if at_war(state, power, holder)]:
        return Refusal(HELD, f"{shut}, as {listed(enemies)} controlled it when the turn began.")
    return None


def _yet_to_consent(state: State, power: str, passage: Passage) -> list[str]:
    return [
        holder
        for holder in controllers(state, passage)
        if is_major(state, holder)
        and not allied(state, power, holder)
        and not has_opened(state, holder, passage.name, power)
    ]


def _access_ban(state: State, power: str, passage: Passage) -> Refusal | None:
    if closed := _closure(state, power, passage):
        return closed
    if holders := _yet_to_consent(state, power, passage):
        needs = f"needs the consent of {listed(holders)}"
        return Refusal(PERMISSION, f"passage through the {passage.name} {needs}. Use ask_passage().")
    return None


def toll(state: State, ship: Unit, passage: Passage) -> int:
    def is_garrisoned(minor: str) -> bool:
        gates = [gate for gate in passage.gates if state.position.opening[gate] == minor]
        there = (unit for gate in gates for unit, _ in state.units(gate) if unit.power == ship.power)
        return allied(state, ship.power, minor) and any(state.rules.domain[u.kind] == "land" for u in there)

    minors = [holder for holder in controllers(state, passage) if not is_major(state, holder)]
    return 0 if ship.kind in passage.open_to or all(map(is_garrisoned, minors)) else TOLL_PER_SHIP


@mechanic.amend(passage_ban)
def by_right_consent_or_toll(
    base: Callable[..., Refusal | None], state: State, unit: Unit, passage: Passage
) -> Refusal | None:
    if unit.kind in passage.open_to:
        return None
    if refusal := _access_ban(state, unit.power, passage):
        return refusal
    due = toll(state, unit, passage)
    if due and (state.position.treasury.get(unit.power, 0) < due or spending_ban(state, unit.power)):
        return Refusal(TOLL, f"{unit.power} cannot pay the toll of {due} IPCs for the {passage.name}.")
    return None


def _zone_strait(state: State, zone: str) -> Passage | None:
    """The strait that is this very sea zone."""
    return state.rules.passages.get((zone, zone))


@mechanic.amend(entry_ban)
def into_and_out_of_a_strait(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    if state.rules.domain[unit.kind] == "sea":
        if (strait := _zone_strait(state, there)) and (refusal := passage_ban(state, unit, strait)):
            return refusal
        if (strait := _zone_strait(state, here)) and (refusal := _access_ban(state, unit.power, strait)):
            return Refusal(TRAPPED, f"it cannot leave {here}: {refusal.reason}")
    return base(state, unit, here, there)


@mechanic.amend(hazard)
def go_round_a_toll(base: Callable[..., int], state: State, unit: Unit, space: str) -> int:
    strait = _zone_strait(state, space) if state.rules.domain[unit.kind] == "sea" else None
    return base(state, unit, space) + bool(strait and toll(state, unit, strait))


@mechanic.amend(travel)
def pay_tolls(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    crossings = Counter[str]()
    for ship, count, route in legs:
        for here, there in pairwise(route if state.rules.domain[ship.kind] == "sea" else ()):
            passage = state.rules.passages.get((here, there)) or _zone_strait(state, there)
            if passage and toll(state, ship, passage):
                crossings[passage.name] += count
    for name, ships in crossings.items():
        what = f"the passage of {counted(ships, 'ship')} through the {name}"
        charge(state, state.power, ships * TOLL_PER_SHIP, "toll", what, TOLL)
    return base(state, legs, mission, target)


def _worth_asking(state: State, passage: Passage) -> bool:
    return not _closure(state, state.power, passage) and bool(_yet_to_consent(state, state.power, passage))


_ASKING_PHASES = ("combat_move", "second_strike", "noncombat_move")


@mechanic.order(AskPassage, *_ASKING_PHASES)
def ask_passage(state: State, order: AskPassage) -> None:
    passage = next(each for each in state.rules.settings.passages if each.name == order.passage)
    if closed := _closure(state, state.power, passage):
        raise state.refuse(closed.key, f"Nobody can open it: {closed.reason}")
    if not (holders := _yet_to_consent(state, state.power, passage)):
        raise state.refuse(PERMISSION, f"{state.power} needs nobody's consent to use the {passage.name}.")
    ask_holders(state, passage.name, holders, PERMISSION)


@mechanic.amend(further_limits)
def passages_to_ask_for(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase not in _ASKING_PHASES:
        return base(state)
    names = [passage.name for passage in state.rules.settings.passages if _worth_asking(state, passage)]
    return {**base(state), "may_ask_for": names}
