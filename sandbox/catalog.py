"""From a variant's name or folder to a ruleset."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.ruleset import ENGINE_KEYS, Ruleset
from sandbox.formats.board import built_in, read_folder
from sandbox.formats.names import Names
from sandbox.formats.notation import Notation
from sandbox.formats.options import chosen_options, overridden
from sandbox.model.errors import BadInput
from sandbox.model.variant import RuleIndex, VariantData
from sandbox.rules.common import COMMON


@cache
def _built_in_data(name: str) -> VariantData:
    return read_folder(built_in()[name])


def variant_data(variant: str | Path) -> VariantData:
    """A built-in variant by name, or the board in a folder."""
    if isinstance(variant, Path) or (
        isinstance(variant, str) and variant not in built_in() and _is_board(variant)
    ):
        return read_folder(Path(variant))
    return _built_in_data(Names("variant", dict.fromkeys(built_in(), ())).find(variant))


def _is_board(text: str) -> bool:
    try:
        return (Path(text) / "settings.yaml").is_file()
    except (OSError, ValueError):
        return False


def has_rules(name: str) -> bool:
    # The name may come from a file, so it is checked before it gets near an import.
    return name in built_in() and find_spec(f"sandbox.variants.{name}") is not None


def _mechanics(name: str, options: Mapping[str, Any]) -> list[Mechanic]:
    return list(import_module(f"sandbox.variants.{name}").mechanics(options))


def assemble(data: VariantData, options: Mapping[str, Any] | None = None) -> Ruleset:
    if not has_rules(data.settings.rules):
        raise BadInput(f"This version has no rules called {data.settings.rules!r}.")
    chosen = chosen_options(data, options)
    return Ruleset(data, chosen, _mechanics(data.settings.rules, chosen))


def saved_ruleset(data: VariantData, options: Mapping[str, Any]) -> Ruleset:
    """For a save's own data, plus whatever the rules have come to need since it was written.

    If its rules are absent, the result has only the common mechanics: enough to look, not to play.
    """
    name = data.settings.rules
    if not has_rules(name):
        known = [_built_in_data(variant).index for variant in built_in()]
        return Ruleset(_with_keys(data, COMMON, known), options, COMMON)
    current, old = _built_in_data(name), data.settings
    settings = replace(
        old,
        options=_with_missing(old.options, current.settings.options),
        thresholds=_with_missing(old.thresholds, current.settings.thresholds),
        own=_with_missing(old.own, current.settings.own),
    )
    data = replace(data, settings=settings)
    chosen = chosen_options(data, options)
    mechanics = _mechanics(name, chosen)
    return Ruleset(_with_keys(data, mechanics, [current.index]), chosen, mechanics)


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
    variant: str | Path, options: Mapping[str, Any] | None = None, overrides: Mapping[str, Any] | None = None
) -> Ruleset:
    data = variant_data(variant)
    return assemble(overridden(data, overrides) if overrides else data, options)


@lru_cache(maxsize=16)
def notation_of(rules: Ruleset) -> Notation:
    return Notation(rules.data)
