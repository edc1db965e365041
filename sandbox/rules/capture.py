"""Taking territory: capture, liberation and capitals."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.units import CAPTURED, DONE, Unit
from sandbox.rules.accounts import credit
from sandbox.rules.relations import allied, economy_of, has_capital
from sandbox.rules.wording import counted, force_text, rows

mechanic = Mechanic("capture")
CAPTURE = mechanic.cite("capture.production")
EQUIPMENT = mechanic.cite("capture.equipment")
LIBERATE = mechanic.cite("liberate.returns")
CARETAKER = mechanic.cite("liberate.capital_lost")
PLUNDER = mechanic.cite("capital.plunder")
FREED = mechanic.cite("capital.freed")
REVERSION = mechanic.cite("capital.reversion")


def goes_with_the_land(state: State, unit: Unit) -> bool:
    profile = state.rules.unit_types[unit.kind]
    return profile.domain == "facility" or "equipment" in profile.traits


def convert(state: State, space: str, old: Unit, new: Unit, count: int, key: str) -> None:
    """Turn units into another power's, or into another kind."""
    state.swap(space, old, new, count)
    was, now = [(old, count)], [(new, count)]
    if old.kind == new.kind:
        text = f"{new.power} takes over {force_text(state, was)} in {space}."
    else:
        text = f"In {space}, {force_text(state, was)} becomes {force_text(state, now)}."
    state.log("converted", text, key, power=new.power, space=space, was=rows(was), units=rows(now))


@RuleFunction
def control_changed(state: State, territory: str, previous: str, key: str) -> None:
    """A territory has a new controller, by the rule that `key` cites or, if it is empty, by an edit."""


def hand_over(
    state: State, space: str, owner: str, text: str, key: str, goes: Callable[[Unit], bool]
) -> None:
    """Change a territory's controller, along with the units for which `goes` holds."""
    previous = state.position.owner[space]
    state.position.owner = {**state.position.owner, space: owner}
    state.log("control", text, key, power=owner, space=space, previous=previous)
    for unit, count in state.units(space):
        if unit.power != owner and goes(unit):
            taken = replace(unit, power=owner, flags=CAPTURED | DONE)
            convert(state, space, unit, taken, count, EQUIPMENT if key else "")
    control_changed(state, space, previous, key)


@RuleFunction
def attack_made(state: State, territory: str) -> None:
    """The mover attacks a territory in any way, win or lose. Politics hang on this."""


@RuleFunction
def liberated_for(state: State, territory: str, taker: str) -> str:
    """The ally with a claim to a territory that `taker` holds. Empty if the taker keeps it."""
    original = state.board.spaces[territory].original_owner
    claims = original in state.rules.powers and original != taker and allied(state, taker, original)
    return original if claims else ""


@RuleFunction
def capture(state: State, space: str) -> None:
    """The mover takes a hostile territory, for itself or for the ally it first belonged to."""
    mover, loser = state.power, state.position.owner[space]
    capital_of = state.rules.capitals.get(space, "")
    owner, key, text = mover, CAPTURE, f"{mover} takes {space} from {loser}."
    if original := liberated_for(state, space, mover):
        if capital_of or has_capital(state, economy_of(state, original, space)):
            owner, key = original, FREED if capital_of else LIBERATE
            text = f"{mover} liberates {space} from {loser} and returns it to {original}."
        else:
            key = CARETAKER

    def is_spoil(unit: Unit) -> bool:
        return goes_with_the_land(state, unit) and not allied(state, mover, unit.power)

    hand_over(state, space, owner, text, key, is_spoil)
    if capital_of and allied(state, state.rules.power_of[capital_of], loser):
        _plunder(state, space, capital_of)
    elif capital_of and allied(state, state.rules.power_of[capital_of], owner):
        restore(state, capital_of)


def _plunder(state: State, capital: str, victim: str) -> None:
    if cash := state.position.treasury[victim]:
        taker, amount = economy_of(state, state.power, capital), counted(cash, "IPC")
        credit(state, victim, -cash, "plunder", f"{victim} loses {amount} with its capital.", PLUNDER)
        credit(state, taker, cash, "plunder", f"{taker} seizes {amount}.", PLUNDER)


@RuleFunction
def restore(state: State, economy: str) -> None:
    """A capital is free again: allies give back what they held for it."""
    power = state.rules.power_of[economy]

    def goes_back(unit: Unit) -> bool:
        # Guns taken this turn belong to whoever ends the turn in control; older ones stay as they are.
        return state.rules.domain[unit.kind] == "facility" or (
            bool(unit.flags & CAPTURED) and goes_with_the_land(state, unit)
        )

    for space, holder in state.position.owner.items():
        if liberated_for(state, space, holder) == power and economy_of(state, power, space) == economy:
            hand_over(state, space, power, f"{holder} returns {space} to {power}.", REVERSION, goes_back)
