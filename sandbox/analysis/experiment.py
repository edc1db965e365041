"""What is to be played: lines, how many runs of each, for how long, and what to keep."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from sandbox.analysis.players import Bots
from sandbox.analysis.starts import Arm, Start, start_of
from sandbox.formats.names import Names
from sandbox.formats.notation import several, whole_number
from sandbox.game.cursor import MAX_SEED
from sandbox.game.game import Game, new_game
from sandbox.game.tabulated import AllLines
from sandbox.model.errors import BadInput

Source = Game | Arm | str | Path
Lines = Source | AllLines | Mapping[str, Source] | Sequence[Source]

ALWAYS_KEPT = ("outcomes", "turns", "standings", "handovers")
ECONOMIC_TABLES = ("cash_flows", "balances", "purchases", "factory_use", "exchanges", "investments")
"""What `tables="economics"` stands for."""
MAX_RUNS, MAX_ROUNDS = 10_000_000, 1_000


class Task(NamedTuple):
    line: int
    """Its place among the experiment's starts."""
    run: int


@dataclass(frozen=True)
class Experiment:
    starts: tuple[Start, ...]
    runs: int
    rounds: int
    seed: int
    extra_tables: tuple[str, ...]

    @property
    def lines(self) -> list[str]:
        return [start.about.line for start in self.starts]

    @property
    def tables(self) -> tuple[str, ...]:
        return (*ALWAYS_KEPT, *self.extra_tables)

    def seed_of(self, run: int) -> int:
        """The same on every line. Its 15 digits at most are what a spreadsheet keeps."""
        return int.from_bytes(sha256(f"run|{self.seed}|{run}".encode()).digest()[:6])

    def last_round(self, line: int) -> int:
        return self.starts[line].about.first_round + self.rounds - 1


def before_any_dice(game: Game) -> Game:
    """A new game, wound back so that each run draws its own first card or first mover."""
    game.goto(0)
    return game


def _arm(source: object) -> Arm:
    if isinstance(source, str | Path):
        return Arm(before_any_dice(new_game(source, seed=0)))
    arm = source if isinstance(source, Arm) else Arm(source)  # type: ignore[arg-type]
    if not isinstance(arm.game, Game):
        raise BadInput(f"A line to simulate is a game or a variant's name, not {arm.game!r:.80}.")
    return arm


def ends_of_lines(game: Game) -> dict[str, Game]:
    ends = {line: game.copy() for line in game.lines}
    for line, end in ends.items():
        end.switch(line)
    return ends


def _named_arms(lines: Lines) -> dict[str, Arm]:
    if isinstance(lines, AllLines):
        lines = ends_of_lines(lines._game)  # type: ignore[arg-type]
    if isinstance(lines, Mapping):
        pairs = [(name, _arm(source)) for name, source in lines.items()]
    else:
        arms = [(source, _arm(source)) for source in several(lines)]
        pairs = [(a.game.variant if isinstance(s, str | Path) else a.game.line, a) for s, a in arms]
    if not pairs:
        raise BadInput("Give at least one line to simulate.")
    named: dict[str, Arm] = {}
    for name, arm in pairs:
        if not isinstance(name, str) or not name.strip() or len(name) > 200 or not name.isprintable():
            raise BadInput(f"A line's name is text of 1 to 200 printable characters, not {name!r:.220}.")
        if name in named:
            raise BadInput(
                f"Two lines are called {name!r}. Name them, as in {{'base': game, 'bold': other}}."
            )
        named[name] = arm
    return named


def planned(
    lines: Lines, runs: int, rounds: int, seed: int, bots: Bots, tables: str | Iterable[str] = ()
) -> Experiment:
    """Checks everything that can be checked before a run is played."""
    runs, rounds = whole_number(runs, "runs", 1, MAX_RUNS), whole_number(rounds, "rounds", 1, MAX_ROUNDS)
    seed, arms = whole_number(seed, "The seed", 0, MAX_SEED), _named_arms(lines)
    offered = [*ALWAYS_KEPT, "economics", *(name for arm in arms.values() for name in arm.game.tables.names)]
    names = Names("table", dict.fromkeys(offered, ()))
    extra = {names.exactly(table) for table in several(tables)} - set(ALWAYS_KEPT)
    if "economics" in extra:
        extra = extra - {"economics"} | set(ECONOMIC_TABLES)
    starts = tuple(start_of(name, arm, bots) for name, arm in arms.items())
    return Experiment(starts, runs, rounds, seed, tuple(sorted(extra)))
