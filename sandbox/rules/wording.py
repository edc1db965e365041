"""Putting units into words. The labels made here can be typed back as orders."""

from collections.abc import Iterable, Mapping, Sequence

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.units import COMMITTED, DONE, Group, Unit, tally
from sandbox.model.variant import VariantData


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(words: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    return ">99%" if 0.99 < chance < 1 - 1e-12 else "<1%" if 0 < chance < 0.01 else f"{chance:.0%}"


def _in_table_order(data: VariantData, counts: Mapping[str, int]) -> str:
    return ", ".join([counted(counts[u.id], u.name, u.plural) for u in data.units if counts.get(u.id)])


def army_text(rules: Ruleset, counts: Mapping[str, int]) -> str:
    """As in "3 infantry, 1 tank"."""
    return _in_table_order(rules.data, counts) or "nothing"


def force_text(state: State, groups: Iterable[Group]) -> str:
    return army_text(state.rules, tally(groups))


def some(state: State, unit: Unit, count: int = 1) -> str:
    return army_text(state.rules, {unit.kind: count})


def rows(groups: Iterable[Group]) -> list[list[str | int]]:
    """Units as events record them: power, kind and count."""
    counts: dict[tuple[str, str], int] = {}
    for unit, count in groups:
        counts[unit.power, unit.kind] = counts.get((unit.power, unit.kind), 0) + count
    return [[power, kind, count] for (power, kind), count in counts.items()]


@RuleFunction
def moves_left(state: State, unit: Unit) -> int:
    left = 0 if unit.flags & DONE else state.profile(unit).move - unit.spent
    return left if left > 0 else 0


def moves_note(moves: int) -> str:
    return f"{counted(moves, 'move')} left"


def cargo_note(data: VariantData, counts: Mapping[str, int]) -> str:
    return f"carrying {_in_table_order(data, counts)}" if counts else "empty"


def guest_note(power: str) -> str:
    return f"with {power} aboard"


@RuleFunction
def notes_on(state: State, unit: Unit) -> tuple[str, ...]:
    """Whatever may tell this unit from others of its kind."""
    profile = state.profile(unit)
    notes = [unit.power]
    if profile.hits > 1:
        notes.append("damaged" if unit.damage else "undamaged")
    if "hold" in profile.traits or "deck" in profile.traits:
        notes.append(cargo_note(state.rules.data, tally((each, 1) for each in unit.cargo or unit.aloft)))
        guests = dict.fromkeys(each.power for each in unit.cargo or unit.aloft if each.power != unit.power)
        notes += map(guest_note, guests)
        if unit.target:
            notes.append(f"bound for {unit.target}")
    if state.commands(unit) and (profile.domain == "air" or not state.position.battle):
        notes.append(moves_note(moves_left(state, unit)))
    if state.position.battle and profile.domain == "land" and state.commands(unit):
        notes.append("cannot retreat" if unit.flags & COMMITTED else "can retreat")
    return (*notes, *unit.badges)


def labels(state: State, units: Iterable[Unit]) -> dict[Unit, str]:
    """A label for each unit, with only the notes that matter among these: "transport [empty]"."""
    notes = {unit: notes_on(state, unit) for unit in units}
    common: dict[str, set[str]] = {}
    for unit, own in notes.items():
        common[unit.kind] = common.get(unit.kind, set(own)) & set(own)
    several_powers = len({unit.power for unit in notes}) > 1
    result = {}
    for unit, own in notes.items():
        shown = [
            note
            for note in own
            if note not in common[unit.kind]
            or note.startswith(("carrying", "damaged"))
            or (several_powers and note == unit.power)
        ]
        name = state.rules.unit_types[unit.kind].name
        result[unit] = f"{name} [{'; '.join(shown)}]" if shown else name
    return result
