"""From a variant's name or folder to a ruleset."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, Sequences
from sandbox.engine.ruleset import ENGINE_KEYS, Ruleset
from sandbox.engine.state import State
from sandbox.formats.board import built_in, read_folder, read_sound_part
from sandbox.formats.board_tables import BoardTables
from sandbox.formats.bundles import File, board_folder, unzipped
from sandbox.formats.files import check_links, read_bytes
from sandbox.formats.merging import redrawn
from sandbox.formats.names import Names
from sandbox.formats.options import chosen_options, overridden
from sandbox.formats.problems import Problems
from sandbox.formats.sheets import OTHER_WORKBOOKS, SUFFIXES
from sandbox.formats.tidying import nearest
from sandbox.house import HouseRule, house_mechanics, indexed, missing_house_rules, with_house_rules
from sandbox.model.errors import BadInput
from sandbox.model.units import Unit
from sandbox.model.variant import RuleIndex, VariantData
from sandbox.rules.common import COMMON
from sandbox.rules.edits import set_down
from sandbox.rules.setup import empty_board, placements

_SPARE_TRAITS = ("last_casualty", "max_damage")
"""Read by the shared rules, though a variant's own units may not use them."""


def _keep_only_phases(sequences: Sequences) -> None:
    """The other lists name steps that only a variant provides."""
    phases = tuple(step for step in sequences["turn"] if step.startswith("phase:"))
    sequences.clear()
    sequences["turn"] = phases


_viewing = Mechanic("viewing")
_viewing.sequence_changes.append(_keep_only_phases)


@cache
def _built_in_data(name: str) -> VariantData:
    return read_folder(built_in()[name])


def variant_data(variant: str | Path) -> VariantData:
    """A built-in variant by name, or the board in a folder."""
    if isinstance(variant, Path) or (
        isinstance(variant, str) and variant not in built_in() and _is_board(variant)
    ):
        return _users_board(Path(variant))
    return _built_in_data(Names("variant", dict.fromkeys(built_in(), ())).find(variant))


def _is_board(text: str) -> bool:
    if text.casefold().endswith(".zip"):
        return True
    return "/" in text or "\\" in text or os.path.isfile(Path(text, "settings.yaml"))  # noqa: PTH113 (never raises)


def _users_board(folder: Path) -> VariantData:
    return checked_board(folder, lambda *_: None)


def checked_board(folder: Path, check_more: Callable[[VariantData, BoardTables, Path], None]) -> VariantData:
    """A user's board, checked here for what only its rules can tell."""
    if folder.suffix.casefold() == ".zip" and not os.path.isdir(folder):  # noqa: PTH112 (never raises)
        with board_folder(unzipped(File(str(folder), read_bytes(folder))), folder.stem) as unpacked:
            return checked_board(unpacked, check_more)
    check_links(folder, (".yaml", ".json", *SUFFIXES, *OTHER_WORKBOOKS))
    problems, settings = Problems(), folder / "settings.yaml"
    if data := read_sound_part(folder, tables := BoardTables(problems)):
        data = _with_settings(data)
        _check_settings(data, problems, settings)
        _check_tags(data, tables)
        for trait, holder in _traits(data).items():
            with problems.noted(tables.places.get(holder, settings)):
                _require_known("trait", trait, _known_traits(data), holder)
        # Rules cannot be assembled on broken settings, or on a board that lacks a space or unit.
        if tables.complete and not problems.concern(settings):
            with problems.noted(folder):
                _check_setup(assemble(data), tables)
        check_more(data, tables, folder)
    problems.check()
    assert data is not None
    return data


def _check_setup(rules: Ruleset, tables: BoardTables) -> None:
    state = State(rules, empty_board(rules, seed=0))
    for row in placements(state):
        with tables.problems.noted(tables.places.get(row, "setup.csv")):
            set_down(state, row.space, Unit(row.power, row.unit), row.count)


def _check_tags(data: VariantData, tables: BoardTables) -> None:
    """A board may have tags of its own, but one that is nearly the rules' is a slip."""
    known = {tag for space in _built_in_data(data.settings.rules).spaces for tag in space.tags}
    known |= {"impassable", "open_sky", *(e.tag for power in data.settings.powers for e in power.economies)}
    for space in data.spaces:
        for tag in space.tags:
            if tag not in known and (near := nearest(tag, known, 85)):
                tables.problems.add(f"{tables.places[space.name]}: unknown tag {tag!r}. Did you mean {near}?")


def _check_settings(data: VariantData, problems: Problems, file: Path) -> None:
    given, usual = data.settings, _built_in_data(data.settings.rules).settings
    for name in given.thresholds:
        with problems.noted(file):
            _require_known("threshold", name, usual.thresholds, "It")
    as_usual = replace(data, settings=replace(given, options=usual.options))
    for name, option in given.options.items():
        with problems.noted(file):
            _require_known("option", name, usual.options, "It")
            for value in (option.default, *option.choices):
                if chosen_options(as_usual, {name: value})[name] != value:
                    raise BadInput(f"The option {name} must spell {value!r} exactly as the rules do.")
    if all(power.side for power in usual.powers if power.economies):
        for power in given.powers:
            if power.economies and not power.side:
                problems.add(f"{file}: {power.name} needs a side under these rules.")


def _require_known(what: str, name: str, known: Collection[str], holder: str) -> None:
    """Misspelt, it would silently do nothing."""
    if name not in known:
        near = Names(what, dict.fromkeys(known, ())).suggestions(name)
        hint = f" Did you mean {near[0]}?" if near else ""
        raise BadInput(f"{holder} has the {what} {name!r}, which these rules do not know.{hint}")


def _known_traits(data: VariantData) -> list[str]:
    return [*_traits(_built_in_data(data.settings.rules)), *_SPARE_TRAITS]


def _check_traits(data: VariantData) -> None:
    known = _known_traits(data)
    for trait, holder in _traits(data).items():
        _require_known("trait", trait, known, holder)


def _traits(data: VariantData) -> dict[str, str]:
    """Each trait that is used, with a unit or technology that has it."""
    of_units = {trait: unit.id for unit in data.units for trait in unit.traits}
    technologies = data.settings.technologies.values()
    return {
        t: tech.name for tech in technologies for by in tech.changes.values() for t in by.traits
    } | of_units


def absent_rules(data: VariantData) -> str:
    """Why this data cannot be played here. Empty if it can."""
    name = data.settings.rules
    # The name may come from a file, so it is checked before it gets near an import.
    if name not in built_in() or find_spec(f"sandbox.variants.{name}") is None:
        return f"its rules, {name!r}, are not part of this version."
    if missing := missing_house_rules(data):
        return f"its house rule {missing[0]!r} is not defined. Run the code that defines it first."
    return ""


def _mechanics(data: VariantData, options: Mapping[str, Any]) -> list[Mechanic]:
    own = import_module(f"sandbox.variants.{data.settings.rules}").mechanics(options)
    return [*own, *house_mechanics(data)]


def assemble(data: VariantData, options: Mapping[str, Any] | None = None) -> Ruleset:
    if reason := absent_rules(data):
        raise BadInput(f"{data.name} cannot be played: {reason}")
    chosen = chosen_options(data, options)
    return Ruleset(redrawn(indexed(data), chosen), chosen, _mechanics(data, chosen))


def saved_ruleset(data: VariantData, options: Mapping[str, Any]) -> Ruleset:
    """For a save's own data, plus whatever the rules have come to need since it was written.

    If its rules are absent, the result has only the common mechanics: enough to look, not to play.
    """
    if absent_rules(data):
        known = [_built_in_data(variant).index for variant in built_in()]
        return Ruleset(_with_keys(data, COMMON, known), options, [*COMMON, _viewing])
    data = indexed(_with_settings(data))
    chosen, current = chosen_options(data, options), _built_in_data(data.settings.rules).index
    mechanics = _mechanics(data, chosen)
    return Ruleset(_with_keys(data, mechanics, [current]), chosen, mechanics)


def _with_settings(data: VariantData) -> VariantData:
    """The rules read these by name, so any that are left out come from the built-in variant."""
    given, usual = data.settings, _built_in_data(data.settings.rules).settings
    settings = replace(
        given,
        options=_with_missing(given.options, usual.options),
        thresholds=_with_missing(given.thresholds, usual.thresholds),
        own=_with_missing(given.own, usual.own),
    )
    return replace(data, settings=settings)


def _with_missing(saved: dict[str, Any], current: dict[str, Any]) -> dict[str, Any]:
    return saved | {name: value for name, value in current.items() if name not in saved}


def _with_keys(data: VariantData, mechanics: Iterable[Mechanic], sources: Iterable[RuleIndex]) -> VariantData:
    needed = ENGINE_KEYS.union(*(mechanic.keys for mechanic in mechanics))
    rules, keys = dict(data.index.rules), dict(data.index.keys)
    for source in sources:
        for key in sorted((needed - keys.keys()) & source.keys.keys()):
            keys[key] = source.keys[key]
            rules.setdefault(keys[key], source.rules[keys[key]])
    return replace(data, index=RuleIndex(rules, keys))


def ruleset(
    variant: str | Path,
    options: Mapping[str, Any] | None = None,
    overrides: Mapping[str, Any] | None = None,
    house_rules: HouseRule | Sequence[HouseRule] = (),
) -> Ruleset:
    data = variant_data(variant)
    if overrides is not None and overrides != {}:
        data = overridden(data, overrides)
        _check_traits(data)
    return assemble(with_house_rules(data, house_rules) if house_rules else data, options)
