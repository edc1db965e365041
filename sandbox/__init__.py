"""A what-if sandbox for Axis & Allies. Start with `new_game`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sandbox.game.game import Game, new_game
from sandbox.house import Case, HouseRule
from sandbox.model.errors import (
    BadInput,
    ExpectationFailed,
    FileError,
    IllegalEdit,
    IllegalOrder,
    SandboxError,
    SandboxWarning,
    UnknownName,
)

if TYPE_CHECKING:
    from sandbox.analysis.comparisons import compare
    from sandbox.analysis.economics.overview import economics
    from sandbox.analysis.findings import averages, estimate, say, slope
    from sandbox.analysis.recipes import list_studies
    from sandbox.analysis.study import Study, load_study, simulate
    from sandbox.analysis.sweeps import sweep
    from sandbox.bots.general.bot import General
    from sandbox.draw.curves import plot
    from sandbox.draw.readable import show
    from sandbox.game import charting as charts
    from sandbox.game.loading import load
    from sandbox.game.reference import find_rules, list_bots, list_scenarios, list_variants
    from sandbox.game.triplea.importing import load_triplea
    from sandbox.odds.calculator import battle_odds
    from sandbox.odds.waves import wave_odds
    from sandbox.tables.files import write_tables
    from sandbox.tables.reading import read_tables
    from sandbox.ui.teaching.exercise import Exercise
    from sandbox.ui.teaching.lesson import Lesson
    from sandbox.ui.workbench import Workbench

__all__ = [
    "BadInput",
    "Case",
    "Exercise",
    "ExpectationFailed",
    "FileError",
    "Game",
    "General",
    "HouseRule",
    "IllegalEdit",
    "IllegalOrder",
    "Lesson",
    "SandboxError",
    "SandboxWarning",
    "Study",
    "UnknownName",
    "Workbench",
    "averages",
    "battle_odds",
    "charts",
    "compare",
    "economics",
    "estimate",
    "find_rules",
    "list_bots",
    "list_scenarios",
    "list_studies",
    "list_variants",
    "load",
    "load_study",
    "load_triplea",
    "new_game",
    "plot",
    "read_tables",
    "say",
    "show",
    "simulate",
    "slope",
    "sweep",
    "wave_odds",
    "write_tables",
]

# Loaded on first use, since tables, odds and widgets are slow to import. Name: module.
_LAZY = {
    "Exercise": "sandbox.ui.teaching.exercise",
    "General": "sandbox.bots.general.bot",
    "Lesson": "sandbox.ui.teaching.lesson",
    "Study": "sandbox.analysis.study",
    "Workbench": "sandbox.ui.workbench",
    "averages": "sandbox.analysis.findings",
    "battle_odds": "sandbox.odds.calculator",
    "charts": "sandbox.game.charting",
    "economics": "sandbox.analysis.economics.overview",
    "compare": "sandbox.analysis.comparisons",
    "estimate": "sandbox.analysis.findings",
    "say": "sandbox.analysis.findings",
    "plot": "sandbox.draw.curves",
    "slope": "sandbox.analysis.findings",
    "find_rules": "sandbox.game.reference",
    "list_bots": "sandbox.game.reference",
    "list_scenarios": "sandbox.game.reference",
    "list_studies": "sandbox.analysis.recipes",
    "list_variants": "sandbox.game.reference",
    "load": "sandbox.game.loading",
    "load_triplea": "sandbox.game.triplea.importing",
    "load_study": "sandbox.analysis.study",
    "show": "sandbox.draw.readable",
    "simulate": "sandbox.analysis.study",
    "sweep": "sandbox.analysis.sweeps",
    "read_tables": "sandbox.tables.reading",
    "wave_odds": "sandbox.odds.waves",
    "write_tables": "sandbox.tables.files",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'sandbox' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)


def __dir__() -> list[str]:
    return sorted({*__all__, *_LAZY})
