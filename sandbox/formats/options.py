"""Options and overrides, as users give them."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from sandbox.engine.ruleset import boosted, changed, with_heirs
from sandbox.formats.names import Names
from sandbox.formats.notation import Notation, whole_number
from sandbox.formats.tidying import loosely_typed
from sandbox.model.errors import BadInput, FileError
from sandbox.model.variant import Domain, Option, UnitChange, UnitType, VariantData


def chosen_options(data: VariantData, given: Mapping[str, Any] | None) -> dict[str, Any]:
    known = data.settings.options
    names = Names("option", dict.fromkeys(known, ()))
    if not isinstance(given, Mapping | None):
        raise BadInput(f"Options are given by name, as in {{'low_luck': True}}, not as {given!r}.")
    chosen = {names.exactly(name): value for name, value in (given or {}).items()}
    return {n: _value(data, n, o, chosen[n]) if n in chosen else o.default for n, o in known.items()}


def _value(data: VariantData, name: str, option: Option, value: Any) -> Any:
    if option.menu:
        return _from_menu(name, option, value)
    if option.choices:
        return Names(f"choice for {name}", dict.fromkeys(option.choices, ())).exactly(value)
    if isinstance(option.default, bool):
        if not isinstance(value, bool):
            raise BadInput(f"The option {name} is true or false, not {value!r}.")
        return value
    if isinstance(option.default, int):
        return whole_number(value, f"The option {name}")
    if isinstance(option.default, str):
        if not isinstance(value, str):
            raise BadInput(f"The option {name} is text, not {value!r}.")
        return value
    if not isinstance(value, Mapping):
        raise BadInput(f"The option {name} takes IPCs by power, as in {{'Germany': 9}}, not {value!r}.")
    economies = Notation(data).economies
    return {economies.find(who): whole_number(amount, f"{name} of {who}") for who, amount in value.items()}


def _from_menu(name: str, option: Option, value: Any) -> tuple[str, ...]:
    """In the menu's order. A heading stands for all under it, and "all" for everything."""
    offered = [item for items in option.menu.values() for item in items]
    if isinstance(value, str):
        value = [part for part in value.split(",") if part.strip()]
    if not isinstance(value, list | tuple | set | frozenset):
        raise BadInput(f"The option {name} takes a list of names, as in {offered[:2]}, not {value!r}.")
    headings = {heading: tuple(items) for heading, items in option.menu.items()}
    meanings = {item: (item,) for item in offered} | headings | {"all": tuple(offered), "none": ()}
    names = Names(f"choice for {name}", dict.fromkeys(meanings, ()))
    chosen = {item for each in value for item in meanings[names.find(each)]}
    return tuple(item for item in offered if item in chosen)


class _UnitOverride(UnitChange, frozen=True):
    """Changes a unit type or, with `like` or `domain`, adds one."""

    like: str = ""
    domain: Domain | None = None
    name: str = ""
    plural: str = ""


class _Overrides(Struct, omit_defaults=True, forbid_unknown_fields=True):
    units: dict[str, _UnitOverride] = {}
    prices: dict[str, int] = {}
    territories: dict[str, int] = {}
    thresholds: dict[str, int] = {}


def overridden(data: VariantData, given: Mapping[str, Any]) -> VariantData:
    try:
        overrides = loosely_typed(given, _Overrides, "overrides")
    except FileError as error:
        raise BadInput(str(error)) from None
    notation, units = Notation(data), {unit.id: unit for unit in data.units}
    prices = [(name, _UnitOverride(cost=cost)) for name, cost in overrides.prices.items()]
    for name, change in [*overrides.units.items(), *prices]:
        if change.like or change.domain:
            unit = _new_unit(name, change, units, notation)
        else:
            unit = units.get(name) or units[notation.kind(name)]
        units = with_heirs(units, within_limits(boosted(changed(unit, change), change.add)))
    values = {
        notation.spaces.find(s): whole_number(v, f"The value of {s}")
        for s, v in overrides.territories.items()
    }
    if at_sea := [space.name for space in data.spaces if space.kind == "sea" and space.name in values]:
        raise BadInput(f"{at_sea[0]} is a sea zone, which has no value.")
    names = Names("threshold", dict.fromkeys(data.settings.thresholds, ()))
    limits = {
        names.exactly(name): whole_number(n, f"The threshold {name}", 1)
        for name, n in overrides.thresholds.items()
    }
    return replace(
        data,
        units=tuple(units.values()),
        spaces=tuple(replace(space, value=values.get(space.name, space.value)) for space in data.spaces),
        settings=replace(data.settings, thresholds=data.settings.thresholds | limits),
        overrides=to_builtins(overrides),
    )


def _new_unit(kind: str, change: _UnitOverride, units: dict[str, UnitType], notation: Notation) -> UnitType:
    name = change.name or kind.replace("_", " ")
    plural = change.plural or f"{name}s"
    check_spelling(kind, name, plural)
    if kind in units:
        raise BadInput(f"There is a unit {kind} already. Leave out `like` and `domain` to change it.")
    if change.like:
        return replace(units[notation.kind(change.like)], id=kind, name=name, plural=plural, aliases=())
    if change.domain is None or change.cost is None:
        raise BadInput(f"The new unit {kind} needs a cost.")
    return UnitType(kind, name, plural, change.domain, change.cost, move=int(change.domain != "facility"))


def within_limits(unit: UnitType) -> UnitType:
    limits = {"cost": (1, 9_999), "attack": (0, 6), "defense": (0, 6), "move": (0, 20), "hits": (1, 2)}
    for field, (least, most) in limits.items():
        whole_number(getattr(unit, field), f"The {field} of {unit.id}", least, most)
    for power, price in unit.prices.items():
        whole_number(price, f"The price of {unit.id} for {power}", *limits["cost"])
    for trait, value in unit.traits.items():
        whole_number(value, f"The trait {trait} of {unit.id}", 0, 100)
    return unit


def check_spelling(kind: str, name: str, plural: str) -> None:
    """A digit or a separator in a unit's name could not be told from a count in an army."""
    if not re.fullmatch(r"[a-z]+(_[a-z]+)*", kind) or not re.fullmatch(
        r"[^\W\d][^\d,;+&\[\]]*", name + plural
    ):
        raise BadInput(f"A unit's id is lower-case words joined by _, and its name has no digits: {kind!r}.")
