"""Purchases and first turns that a user has fixed: reading them, and giving them as orders."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from sandbox.bots.general.storming import storm
from sandbox.bots.seat import Seat
from sandbox.engine.state import State
from sandbox.formats.notation import Notation, notation_of, whole_number
from sandbox.model.errors import BadInput, IllegalOrder, UnknownName
from sandbox.model.orders import Army, Buy, DeclareWar, Ferry, Move, Note, Order, Place, Raid, Selection
from sandbox.model.units import ACTED
from sandbox.rules.movement.routes import attacking
from sandbox.tactics.sketch import army_of

Script = Mapping[str, Mapping[int | str, str]]
"""Lines of text by power and round."""

ALWAYS = "always"
MORE = "..."
"""Ends a purchase or a list of attacks to which the general may add its own."""
ALL = "all"
"""Stands for the units of a line: every one of the power's own in that space."""
_STAND_FAST = "move nothing else"

_FORMS = {
    "buy UNITS": "purchase",
    "declare war on POWER": "combat_move",
    "attack TARGET with UNITS from SOURCE": "combat_move",
    "raid TARGET with UNITS from SOURCE": "combat_move",
    "storm TARGET at CHANCE%": "combat_move",
    "attack nothing": "combat_move",
    f"attack {MORE}": "combat_move",
    "move UNITS from SOURCE to TARGET": "noncombat_move",
    _STAND_FAST: "noncombat_move",
    "place UNITS in TARGET": "mobilize",
}
_PATTERNS = {
    form: re.compile(
        re.sub("[A-Z]+", lambda word: f"(?P<{word[0].lower()}>.+?)", re.escape(form)), re.IGNORECASE
    )
    for form in _FORMS
}


class Line(NamedTuple):
    text: str
    form: str
    parts: Mapping[str, str]


def _lines(text: str) -> list[Line]:
    found = []
    for line in filter(None, (" ".join(each.split()) for each in text.splitlines())):
        matches = ((form, match) for form, each in _PATTERNS.items() if (match := each.fullmatch(line)))
        if len(line) > 500 or not (first := next(matches, None)):
            raise BadInput(f"Cannot read {line[:80]!r}. An opening's lines are: {'; '.join(_FORMS)}.")
        if not re.fullmatch(r"\d\d?|100", first[1].groupdict().get("chance", "0")):
            raise BadInput(f"The chance in {line[:80]!r} must be a whole number from 0 to 100.")
        found.append(Line(line, first[0], first[1].groupdict()))
    return found


def _by_round(given: object, what: str, example: str) -> Script:
    wrong = BadInput(f"{what} must be text by power and round, as in {example}, not {given!r}.")
    if given is not None and not isinstance(given, Mapping):
        raise wrong
    script: dict[str, dict[int | str, str]] = {}
    for power, turns in (given or {}).items():
        rounds = dict(enumerate(turns, 1)) if isinstance(turns, list | tuple) else turns
        if not (isinstance(power, str) and isinstance(rounds, Mapping)):
            raise wrong
        if not all(isinstance(text, str) for text in rounds.values()):
            raise wrong
        script[power] = {
            ALWAYS if key == ALWAYS else whole_number(key, f"{what}: a round of {power}", 1): text
            for key, text in rounds.items()
        }
    return script


def purchase_script(given: object) -> Script:
    return _by_round(given, "Purchases", "{'Germany': {1: '1 carrier, 8 inf'}}")


def opening_script(given: object) -> Script:
    script = _by_round(given, "An opening", "{'Germany': {1: 'attack Karelia with 3 inf from Norway'}}")
    for rounds in script.values():
        for text in rounds.values():
            _lines(text)
    return script


def _for_this_turn(seat: Seat, script: Mapping[str, Any] | None) -> str:
    powers, now = notation_of(seat.rules).powers, seat.round
    turns = (rounds for power, rounds in (script or {}).items() if powers.find(power) == seat.power)
    return "\n".join(rounds.get(now, rounds.get(ALWAYS, "")) for rounds in turns)


def _army(names: Notation, text: str) -> Army:
    return names.army(text.removesuffix(MORE).rstrip(", "), may_be_empty=True)


def _all_in(state: State, space: str) -> Army:
    return army_of((unit, count) for unit, count in state.own_units(space) if state.profile(unit).move)


def _ways(names: Notation, line: Line) -> Sequence[Callable[[Army], Order]]:
    """The orders that a line may stand for. Troops go by sea where they cannot walk."""
    source, target = (
        names.spaces.find(line.parts[p]) if p in line.parts else "" for p in ("source", "target")
    )
    verb = line.form.split()[0]
    if verb == "buy":
        return [Buy]
    if verb == "place":
        return [lambda army: Place(army, target)]
    if verb == "raid":
        return [lambda army: Raid(army, source, target)]
    return [lambda army: Move(army, source, target), lambda army: Ferry(((source, army),), target)]


def _obey(seat: Seat, line: Line) -> None:
    """Dice may have left too few units or too little money. Then it does what it can, and logs why."""
    names, refusals = notation_of(seat.rules), list[IllegalOrder]()

    def taken(order: Order) -> bool:
        try:
            seat.give(order)
        except IllegalOrder as refusal:
            refusals.append(refusal)
            return False
        return True

    if "chance" in line.parts:
        storm(seat, names.spaces.find(line.parts["target"]), int(line.parts["chance"]) / 100)
        return
    if "power" in line.parts:
        if taken(DeclareWar((names.owners.find(line.parts["power"]),))):
            return
    else:
        units, ways = line.parts.get("units", ""), _ways(names, line)
        takes_all = units.casefold() == ALL and "source" in line.parts
        army = (
            _all_in(seat.view(), names.spaces.find(line.parts["source"]))
            if takes_all
            else _army(names, units)
        )
        if not army or any(taken(way(army)) for way in ways):
            return
        for each in army:
            smaller = ((Selection(each.kind, n, each.notes),) for n in range(min(each.count, 200), 0, -1))
            any(taken(way(part)) for part in smaller for way in ways if seat.limits.get("orders"))
        if takes_all:
            return
    seat.give(Note(f"{seat.power} could not do all of {line.text!r}. {refusals[0].reason}"))


def _has_begun(state: State) -> bool:
    """A phase's question comes again after another power has had a say, and a person may have begun it."""
    if state.phase == "purchase":
        return bool(state.position.purchases)
    moved = [u for space in state.position.units for u, _ in state.own_units(space) if u.came_from]
    return state.phase != "mobilize" and any(attacking(state) or not unit.flags & ACTED for unit in moved)


def follow(seat: Seat, purchases: Mapping[str, Any] | None, opening: Mapping[str, Any] | None) -> bool:
    """Give the fixed orders of this phase. Returns whether the general may go on with its own."""
    question = seat.question
    if not (question and (purchases or opening)):
        return True
    bought = [f"buy {each}" for each in _for_this_turn(seat, purchases).splitlines() if each.strip()]
    lines = _lines("\n".join([*bought, _for_this_turn(seat, opening)]))
    lines = [line for line in lines if _FORMS[line.form] == question.kind]
    for line in () if lines and _has_begun(seat.view()) else lines:
        if not seat.limits.get("orders"):
            break
        try:
            _obey(seat, line)
        except (BadInput, UnknownName) as error:
            raise BadInput(f"{seat.power}, round {seat.round}, {line.text!r}: {error}") from None
    closed = [line for line in lines if _FORMS[line.form] in ("purchase", "combat_move")]
    free = all(line.parts.keys() & {"power", "chance"} for line in closed)
    free = free or any(line.text.endswith(MORE) for line in closed)
    return free and all(line.form != _STAND_FAST for line in lines) and bool(seat.limits.get("orders"))
