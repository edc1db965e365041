"""The effects that add, remove, damage or hand over units."""

from typing import Any, Final

from msgspec.structs import replace

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.errors import BadInput
from sandbox.model.units import Group, Unit, census, size
from sandbox.rules.accounts import destroy, log_arrival
from sandbox.rules.capture import convert
from sandbox.rules.factories import facility_class
from sandbox.rules.reading import one_of
from sandbox.rules.selection import first, pick_units
from sandbox.rules.wording import army_text, counted, force_text
from sandbox.variants.coldwar1955.cards.grammar import LASTING, Parameter, Reader, Source, Vocabulary
from sandbox.variants.coldwar1955.cards.parameters import COUNT, POWER, RECEIVER, SPACE, TERRITORY, named
from sandbox.variants.coldwar1955.core.land import damage_facility
from sandbox.variants.coldwar1955.core.relocation import mobile_units

UNIT_EFFECTS: Final = Vocabulary()
effect = UNIT_EFFECTS.word

SPLIT: Final = "event.split_units"
REPLACE: Final = "event.replace_units"

Counts = tuple[tuple[str, int], ...]
_DOMAINS: Final = {"land units": ("land",), "aircraft": ("air",), "ships": ("sea",), "units": ()}


def _counts(reader: Reader, value: Any) -> Counts:
    if not isinstance(value, dict) or not value:
        raise BadInput(f"units are counts by kind, as in {{infantry: 3, tank: 1}}, not {value!r}.")
    kinds = reader.rules.unit_types
    return tuple((one_of(kind, kinds, "unit"), COUNT.read(reader, n)) for kind, n in value.items())


def _check_room(rules: Ruleset, _: str, space: str, counts: Counts) -> None:
    for kind, count in counts:
        profile = rules.unit_types[kind]
        if (profile.domain == "sea") != (space in rules.board.seas):
            raise BadInput(f"{profile.plural} cannot be placed in {space}.")
        if profile.domain == "facility" and count > 1:
            raise BadInput(f"a territory holds only one {profile.name}.")


_UNITS = Parameter("units", _counts, lambda rules, counts: army_text(rules, dict(counts)))


@effect("add", POWER, SPACE, _UNITS, says="{0} gets {2} in {1}", check=_check_room)
def add(state: State, source: Source, power: str, space: str, counts: Counts) -> None:
    for kind, count in counts:
        if state.rules.domain[kind] != "facility" or _has_site(state, power, space, kind):
            group = (Unit(power, kind), count)
            state.add(space, *group)
            text = f"{power} gets {force_text(state, [group])} in {space}."
            log_arrival(state, space, [group], text, LASTING)


def _has_site(state: State, power: str, territory: str, kind: str) -> bool:
    built = {facility_class(state, unit.kind) for unit, _ in state.units(territory)}
    return state.position.owner[territory] == power and facility_class(state, kind) not in built


def _losses(reader: Reader, value: Any) -> Counts | int | str:
    if isinstance(value, str):
        return one_of(value, _DOMAINS, "group of units")
    return _counts(reader, value) if isinstance(value, dict) else int(COUNT.read(reader, value))


def _say_losses(rules: Ruleset, losses: Counts | int | str) -> str:
    if isinstance(losses, int):
        return f"{counted(losses, 'unit')} of its choice"
    return f"all its {losses}" if isinstance(losses, str) else army_text(rules, dict(losses))


@effect("remove", POWER, SPACE, Parameter("units", _losses, _say_losses), says="{0} loses {2} in {1}")
def remove(state: State, source: Source, power: str, space: str, losses: Counts | int | str) -> None:
    own = sorted(mobile_units(state, space, power), key=lambda group: state.profile(group[0]).cost)
    if isinstance(losses, int):
        count = min(losses, size(own))
        prompt = f"{source.card}: which {counted(count, 'unit')} does {power} lose in {space}?"
        lost = pick_units(
            state,
            power,
            "card_losses",
            prompt,
            own,
            key=LASTING,
            space=space,
            default=count,
            least=count,
            most=count,
        )
    elif isinstance(losses, str):
        lost = [g for g in own if not _DOMAINS[losses] or state.rules.domain[g[0].kind] in _DOMAINS[losses]]
    else:
        there = [group for group in state.units(space) if group[0].power == power]
        lost = [group for kind, count in losses for group in _some_of(there, kind, count)]
    destroy(state, space, lost, f"in {space}, to {source.card}", LASTING)


def _some_of(groups: list[Group], kind: str, count: int) -> list[Group]:
    return first((group for group in groups if group[0].kind == kind), count)


def _hand_to(state: State, space: str, groups: list[Group], power: str, key: str) -> None:
    for unit, count in groups:
        if unit.power != power:
            convert(state, space, unit, replace(unit, power=power), count, key)


def _check_odd_share(_: Ruleset, space: str, giver: str, taker: str, odd_to: str) -> None:
    if odd_to not in ("", giver, taker):
        raise BadInput(f"the odd units in {space} go to {giver} or {taker}, not to {odd_to}.")


def _say_split(_: Ruleset, space: str, giver: str, taker: str, odd_to: str) -> str:
    odd = f"odd ones go to {odd_to or giver}"
    return f"half of each type of the units of {giver} in {space} join {taker} ({odd})"


@effect(
    "split", SPACE, POWER, RECEIVER, RECEIVER._replace(optional=True), says=_say_split, check=_check_odd_share
)
def split(state: State, source: Source, space: str, giver: str, taker: str, odd_to: str) -> None:
    own = mobile_units(state, space, giver)
    for kind, count in census(own).items():
        _hand_to(state, space, _some_of(own, kind, (count + (odd_to == taker)) // 2), taker, SPLIT)


@effect("replace", SPACE, POWER, RECEIVER, says="the units of {1} in {0} join {2}")
def replace_units(state: State, source: Source, space: str, giver: str, taker: str) -> None:
    _hand_to(state, space, mobile_units(state, space, giver), taker, REPLACE)


_FACILITY = named(
    "facility",
    lambda rules: ["complex", *(kind for kind, domain in rules.domain.items() if domain == "facility")],
    say=lambda rules, kind: kind if kind == "complex" else rules.unit_types[kind].name,
)


@effect("damage", TERRITORY, _FACILITY, COUNT, says="the {1} in {0} takes {2} damage")
def damage(state: State, source: Source, territory: str, facility: str, points: int) -> None:
    kinds = state.rules.having("factory") if facility == "complex" else (facility,)
    for unit, _ in state.units(territory):
        if unit.kind in kinds:
            damage_facility(state, territory, unit, points, LASTING)
