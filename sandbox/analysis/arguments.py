"""The words of `sandbox simulate` as lines to play, and its results as CSV."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import polars as pl

from sandbox.analysis.experiment import Source, ends_of_lines
from sandbox.analysis.players import bot_from_text
from sandbox.analysis.sweeps import sweep
from sandbox.formats.board import built_in
from sandbox.formats.files import yaml_documents
from sandbox.game.game import BotLike, Game
from sandbox.game.loading import load
from sandbox.model.errors import BadInput


def _sources(words: Sequence[str], all_lines: bool) -> dict[str, Game | str]:
    found: dict[str, Game | str] = {}
    for word in words:
        source = word if word in built_in() or Path(word, "settings.yaml").is_file() else load(word)
        if all_lines and isinstance(source, Game):
            found |= {
                f"{word}: " * (len(words) > 1) + line: end for line, end in ends_of_lines(source).items()
            }
        else:
            found[word] = source
    return found


def _grid(flag: str, words: Sequence[str]) -> dict[str, list[Any]]:
    """From "Germany=0,3,6". Values are read as in a scenario, so a list goes in square brackets."""
    grid: dict[str, list[Any]] = {}
    for word in words:
        name, _, values = (part.strip() for part in word.partition("="))
        if not name or not values:
            raise BadInput(f"{flag} takes a name, = and values with commas between them, not {word!r}.")
        grid.setdefault(name, []).extend(yaml_documents(f"[{values}]", f"{flag} {word}")[0])
    return grid


def _bots(words: Sequence[str]) -> dict[str, list[BotLike]]:
    """From "Axis=random" or "general(aggression=0.8)". The name of the second kind is empty."""
    grid: dict[str, list[BotLike]] = {}
    for word in words:
        who, _, bot = word.partition("=") if "=" in word.partition("(")[0] else ("", "", word)
        grid.setdefault(who.strip(), []).append(bot_from_text(bot))
    return grid


def lines_and_bot(
    sources: Sequence[str],
    all_lines: bool,
    bids: Sequence[str],
    options: Sequence[str],
    prices: Sequence[str],
    bots: Sequence[str],
) -> tuple[dict[str, Source], BotLike]:
    """The lines, and the bot of every power that has no other."""
    found, players = _sources(sources, all_lines), _bots(bots)
    usual, *others = players.pop("", ["general"])
    if others:
        raise BadInput("To compare bots, say whom they play: --bot Axis=general --bot Axis=random.")
    grids = {
        "bids": _grid("--bid", bids),
        "options": _grid("--option", options),
        "prices": _grid("--price", prices),
    }
    if not players and not any(grids.values()):
        return dict(found), usual
    lines: dict[str, Source] = {}
    for name, source in found.items():
        arms = sweep(source, **grids, bots=players)
        lines |= {f"{name}: " * (len(found) > 1) + line: arm for line, arm in arms.items()}
    return lines, usual


def csv_text(frame: pl.DataFrame) -> str:
    """A spreadsheet would run text that starts like a formula, so that gets an apostrophe."""
    return frame.with_columns(pl.col(pl.String).str.replace(r"^([=+\-@\t\r])", "'$1")).write_csv().rstrip()
