"""From a variant's name or folder to a ruleset."""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from sandbox.engine.ruleset import Ruleset
from sandbox.formats.board import built_in, read_folder
from sandbox.formats.names import Names
from sandbox.formats.notation import Notation
from sandbox.formats.options import chosen_options, overridden
from sandbox.model.errors import BadInput
from sandbox.model.variant import VariantData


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


def assemble(data: VariantData, options: Mapping[str, Any] | None = None) -> Ruleset:
    if data.settings.rules not in built_in():
        raise BadInput(f"This version has no rules called {data.settings.rules!r}.")
    chosen = chosen_options(data, options)
    return Ruleset(data, chosen, import_module(f"sandbox.variants.{data.settings.rules}").mechanics(chosen))


def ruleset(
    variant: str | Path, options: Mapping[str, Any] | None = None, overrides: Mapping[str, Any] | None = None
) -> Ruleset:
    data = variant_data(variant)
    return assemble(overridden(data, overrides) if overrides else data, options)


@lru_cache(maxsize=16)
def notation_of(rules: Ruleset) -> Notation:
    return Notation(rules.data)
