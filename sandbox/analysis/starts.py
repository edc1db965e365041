"""Where the runs of one line start, in a form that can go to another process or into a file."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import msgspec
from msgspec.structs import replace

from sandbox.analysis.players import Bots, Seats, bot_text, lineup_text
from sandbox.engine.history import Line
from sandbox.formats.save import Save, parse_save, save_text
from sandbox.game.game import Game
from sandbox.game.loading import restore
from sandbox.house import Recipe, defining
from sandbox.model.errors import BadInput
from sandbox.rules.victory import team_of

Level = bool | int | float | str


@dataclass(frozen=True)
class Arm:
    """One line of an experiment: a position, any bots of its own, and the values that a sweep gave it."""

    game: Game
    bots: Bots = field(default_factory=dict)
    factors: Mapping[str, Level] = field(default_factory=dict)


class About(msgspec.Struct, frozen=True):
    """What can be said of a line without opening its game."""

    line: str
    variant: str
    digest: str
    """Of the rules, the position and the way to it."""
    first_round: int
    teams: dict[str, list[str]]
    """Those who can win, each with its powers."""
    colours: dict[str, str]
    bots: dict[str, str]
    factors: dict[str, Level]

    @property
    def lineup(self) -> str:
        return lineup_text(self.bots, self.teams)


@dataclass(frozen=True)
class Start:
    about: About
    save: str
    recipes: tuple[Recipe, ...] = ()
    seats: Seats | None = None
    """None for a line from a file, if its bots are somebody's own."""

    def open(self) -> Game:
        where = f"the line {self.about.line!r}"
        with defining(self.recipes):
            return restore(parse_save(self.save, where), where)

    def fresh_seats(self) -> Seats:
        """New bots for each run, so that what one remembers cannot reach the next."""
        if self.seats is None:
            raise BadInput(
                f"The line {self.about.line!r} was played by {self.about.lineup}, and a saved study can make "
                "only the built-in bots again. Give yours: load_study(folder, bots=[MyBot()])."
            )
        return deepcopy(self.seats)


def _digest(game: Game) -> str:
    # The game's own seed is left out, since every run replaces it.
    facts: Any = game._rules.data, game.options, replace(game._position, seed=0), [e.text for e in game.log]
    return sha256(ascii(msgspec.to_builtins(facts, order="deterministic")).encode()).hexdigest()


def start_of(name: str, arm: Arm, bots: Bots) -> Start:
    """The line as it is now. Later changes to its game or its bots do not reach it."""
    game, rules, state = arm.game, arm.game._rules, arm.game._draft().state
    seats = game._seats("general") | game._seats(bots) | game._seats(arm.bots)
    try:
        seats = deepcopy(seats)
    except Exception as error:
        raise BadInput(
            f"Each run needs its own copy of the bots, and one cannot be copied: {error}"
        ) from None
    teams: dict[str, list[str]] = {}
    for power in rules.powers:
        teams.setdefault(team_of(state, power), []).append(power)
    about = About(
        name,
        game.variant,
        _digest(game),
        max(game.round, 1),
        teams,
        {power: rules.owners[power].color for power in rules.powers},
        {power: bot_text(seats[power]) for power in rules.powers},
        dict(arm.factors),
    )
    line = Line(name, game._node)
    save = Save(rules.data, rules.options, [line], line, line.tip, False, frozenset())
    return Start(about, save_text(save, f"The line {name!r}"), tuple(rules.recipes), seats)
