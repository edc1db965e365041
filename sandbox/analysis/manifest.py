"""What a study's folder says of the experiment that made it. See docs/experiments.md."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
import polars as pl

from sandbox.analysis.experiment import MAX_ROUNDS, MAX_RUNS, Experiment
from sandbox.analysis.starts import About, Start
from sandbox.analysis.stores import write_parquet
from sandbox.formats.files import read_text, typed, write_atomically
from sandbox.model.errors import FileError

MANIFEST, STARTS = "study.json", "starts.parquet"
SIGNATURE, FORMAT = "aa-sandbox study", 1


class _Manifest(msgspec.Struct):
    file: str
    format: int
    runs: Annotated[int, msgspec.Meta(ge=1, le=MAX_RUNS)]
    rounds: Annotated[int, msgspec.Meta(ge=1, le=MAX_ROUNDS)]
    seed: int
    # They become the names of folders and of SQL tables.
    extra_tables: tuple[Annotated[str, msgspec.Meta(pattern=r"\A[a-z][a-z0-9_]*\Z")], ...]
    lines: Annotated[list[About], msgspec.Meta(min_length=1)]


def has_study(folder: Path) -> bool:
    """False for a folder that is free for one. Anything else is refused, so that nothing is overwritten."""
    if (folder / MANIFEST).is_file():
        return True
    # What a kill in the first moments can leave.
    if folder.is_dir() and any(p.name != STARTS and not p.name.startswith(".") for p in folder.iterdir()):
        raise FileError(f"{folder}: holds other files, and a study needs a folder of its own.")
    return False


def write_manifest(folder: Path, experiment: Experiment) -> None:
    # One column of saves, which compress to little more than one, since they hold the same board.
    write_parquet(
        folder / STARTS, pl.DataFrame({"save": [start.save for start in experiment.starts]}), level=12
    )
    sizes, lines = (experiment.runs, experiment.rounds, experiment.seed), [s.about for s in experiment.starts]
    manifest = _Manifest(SIGNATURE, FORMAT, *sizes, experiment.extra_tables, lines)
    write_atomically(folder / MANIFEST, f"{json.dumps(msgspec.to_builtins(manifest), indent=1)}\n".encode())


def read_manifest(folder: Path) -> Experiment:
    path = folder / MANIFEST
    try:
        document = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise FileError(f"{path}: damaged: {error}.") from None
    if not isinstance(document, dict) or document.get("file") != SIGNATURE:
        raise FileError(f"{path}: not the description of a study.")
    if document.get("format") != FORMAT:
        raise FileError(f"{path}: not in format {FORMAT}, which this version reads. Update aa-sandbox.")
    found = typed(document, _Manifest, str(path))
    try:
        saves = pl.read_parquet(folder / STARTS, glob=False, hive_partitioning=False)["save"]
        starts = tuple(Start(about, save) for about, save in zip(found.lines, saves, strict=True))
    except (OSError, ValueError, pl.exceptions.PolarsError) as error:
        raise FileError(f"{folder / STARTS}: missing or damaged: {error}") from None
    return Experiment(starts, found.runs, found.rounds, found.seed, found.extra_tables)


def differences(there: Experiment, asked: Experiment) -> Iterator[str]:
    """Why the runs of one cannot go with those of the other. Their number may differ."""
    for what, old, new in (
        ("its lines are", there.lines, asked.lines),
        ("its seed is", there.seed, asked.seed),
        ("its rounds are", there.rounds, asked.rounds),
        ("its extra tables are", list(there.extra_tables), list(asked.extra_tables)),
    ):
        if old != new:
            yield f"{what} {old}, not {new}"
    for theirs, ours in zip(
        *([start.about for start in each.starts] for each in (there, asked)), strict=False
    ):
        if theirs.bots != ours.bots:
            yield f"its line {theirs.line!r} is played by {theirs.lineup}, not {ours.lineup}"
        if theirs.digest != ours.digest:
            yield f"its line {theirs.line!r} has another position, history or rules"
