"""A study written down as a YAML file, whose results lie in a folder beside it. See docs/experiments.md."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import Any

import msgspec
import polars as pl

from sandbox.analysis.experiment import Experiment, before_any_dice, planned
from sandbox.analysis.players import bot_from_text
from sandbox.analysis.starts import Arm, Level
from sandbox.analysis.sweeps import sweep
from sandbox.bots.roster import BOTS
from sandbox.bots.seat import Bot
from sandbox.formats.files import as_path, blaming, read_text, read_yaml, typed
from sandbox.formats.names import Names
from sandbox.formats.scenario import Scenario
from sandbox.formats.tidying import loosely_typed
from sandbox.game.game import Game
from sandbox.game.scenarios import play_scenario
from sandbox.model.errors import BadInput
from sandbox.resources import STUDIES

_WrittenBot = str | dict[str, Any]
"""As `--bot` takes it, or the settings of a general."""


class _Strict(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class _Sweep(_Strict, frozen=True):
    bids: dict[str, Any] = {}
    options: dict[str, Any] = {}
    prices: dict[str, Any] = {}
    bots: dict[str, list[_WrittenBot]] = {}


class _Line(_Strict, frozen=True):
    start: dict[str, Any] = {}
    bots: dict[str, _WrittenBot] = {}
    values: dict[str, Level] = {}
    sweep: _Sweep | None = None


class _Written(_Strict, frozen=True):
    title: str
    runs: int
    rounds: int
    question: str = ""
    seed: int = 1
    tables: list[str] = []
    start: dict[str, Any] = {}
    bots: dict[str, _WrittenBot] = {}
    lines: dict[str, _Line | None] = {}
    sweep: _Sweep | None = None


def _bot(written: _WrittenBot) -> Bot | None:
    if isinstance(written, str):
        return bot_from_text(written)
    try:
        return BOTS["general"](**written)
    except TypeError as error:
        raise BadInput(f"A general cannot be made of {written!r:.200}: {error}") from None


def _merged(shared: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Mappings combine at every depth. Anything else of the line's own replaces what is shared."""
    both = (key for key in own if isinstance(own[key], dict) and isinstance(shared.get(key), dict))
    return shared | own | {key: _merged(shared[key], own[key]) for key in both}


def _game(start: dict[str, Any], where: str) -> Game:
    return play_scenario(loosely_typed(start, Scenario, where), where)


@dataclass(frozen=True, repr=False)
class StudyRecipe:
    """How a study is set up. It shows as the text of its file."""

    path: Path
    _written: _Written

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def folder(self) -> Path:
        """Where its results are kept."""
        return self.path.with_suffix("")

    @property
    def runs(self) -> int:
        return self._written.runs

    @property
    def _digest(self) -> str:
        """Of all that decides how a run goes, so that comments and titles may be reworded."""
        playing = msgspec.structs.replace(self._written, title="", question="", runs=0)
        return sha256(ascii(msgspec.to_builtins(playing)).encode()).hexdigest()

    def _arms(self, name: str, line: _Line) -> Iterator[tuple[str, Arm]]:
        written, where = self._written, f"{self.path}, line {name!r}" if name else str(self.path)
        start = _merged(written.start, line.start)
        game = _game(start, where)
        with blaming(where):
            # A line's own bots win, even where they name a side and the shared ones a power.
            seats: dict[str, Bot | None] = {}
            for bots in (written.bots, line.bots):
                seats |= game._seats({who: _bot(bot) for who, bot in bots.items()})
            arms = {"" if name else game.variant: Arm(game)}
            if grid := line.sweep or written.sweep:
                players = {who: [*map(_bot, each)] for who, each in grid.bots.items()}
                arms = sweep(game, bids=grid.bids, options=grid.options, prices=grid.prices, bots=players)
        for swept, arm in arms.items():
            untouched = not start.get("position") and not start.get("steps")
            yield (
                ", ".join(filter(None, (name, swept))),
                Arm(
                    before_any_dice(arm.game) if untouched else arm.game,
                    seats | game._seats(arm.bots),
                    line.values | dict(arm.factors),
                ),
            )

    def _experiment(self, runs: int | None = None) -> Experiment:
        written = self._written
        lines = written.lines or {"": None}
        arms = dict(pair for name, line in lines.items() for pair in self._arms(name, line or _Line()))
        with blaming(self.path):
            runs = written.runs if runs is None else runs
            return planned(arms, runs, written.rounds, written.seed, "general", written.tables)

    def __repr__(self) -> str:
        return read_text(self.path).rstrip()

    def _repr_html_(self) -> str:
        look = (
            "max-height:26em;overflow:auto;white-space:pre-wrap;margin:0;padding:8px;border:1px solid #8884"
        )
        return f"<pre class='tex2jax_ignore mathjax_ignore' style='{look}'>{escape(repr(self))}</pre>"


def read_recipe(path: Path) -> StudyRecipe:
    return StudyRecipe(path, typed(read_yaml(path), _Written, str(path)))


def shipped_recipes() -> list[StudyRecipe]:
    return [read_recipe(path) for path in sorted(STUDIES.glob("*.yaml"))]


def is_bare_name(source: object) -> bool:
    """Whether this can only mean a shipped study, since it names nothing here."""
    path = as_path(source)
    return isinstance(source, str) and source == path.stem and not os.path.exists(path)  # noqa: PTH110


def find_recipe(source: str | os.PathLike[str]) -> StudyRecipe:
    """The recipe in this YAML file or, failing that, the shipped one of this name."""
    if (path := as_path(source)).suffix == ".yaml":
        return read_recipe(path)
    names = Names("shipped study", {each.stem: () for each in sorted(STUDIES.glob("*.yaml"))})
    return read_recipe(STUDIES / f"{names.exactly(source)}.yaml")


def list_studies() -> pl.DataFrame:
    """The studies that come with the package, which `load_study` takes by name."""
    columns = dict.fromkeys(("name", "title", "question"), pl.String)
    rows = [(each.name, each._written.title, each._written.question) for each in shipped_recipes()]
    return pl.DataFrame(rows, schema=columns, orient="row")
