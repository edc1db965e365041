"""The game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from secrets import randbelow
from typing import Any

from sandbox.bots.seat import Bot
from sandbox.catalog import ruleset
from sandbox.engine.history import History, Line, Node
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.runner import Moment, run
from sandbox.formats.notation import whole_number
from sandbox.game.analysis.calls import Analysed
from sandbox.game.autoplay import play_on
from sandbox.game.cursor import MAX_SEED
from sandbox.game.draft import Draft
from sandbox.game.exchange import Exchanged
from sandbox.game.extras.combined import Extras, FullEditor
from sandbox.game.log import Log
from sandbox.game.triplea.calls import Forum
from sandbox.house import HouseRule
from sandbox.model.position import Position, Result
from sandbox.rules.setup import opening_position
from sandbox.rules.turns import phases

BotLike = str | Bot | Callable[[Any], object] | None


class Game(Analysed, Exchanged, Forum, Extras):
    """A cursor on a history tree that it shares with its branches. Make one with `new_game` or `load`."""

    @property
    def variant(self) -> str:
        return self._rules.name

    @property
    def options(self) -> dict[str, Any]:
        return {name: dict(v) if isinstance(v, dict) else v for name, v in self._rules.options.items()}

    @property
    def seed(self) -> int:
        return self._position.seed

    @property
    def powers(self) -> list[str]:
        """The playing powers, in turn order."""
        return list(self._rules.powers)

    @property
    def phases(self) -> list[str]:
        return phases(self._state())

    @property
    def result(self) -> Result | None:
        return self._position.result

    @property
    def winner(self) -> str | None:
        return self.result.winner if self.result else None

    @property
    def edit(self) -> FullEditor:
        return FullEditor(self)

    def play(
        self,
        rounds: int | None = None,
        bots: BotLike | Mapping[str, BotLike] = "general",
        *,
        turns: int | None = None,
    ) -> Log:
        """Let bots play until `rounds` rounds (by default 1) or `turns` turns have ended, or someone wins.

        `bots` is one bot for everybody, or bots by power or side; None for a bot takes every default.
        Play also stops at a question for a power that has no entry.
        """
        seats, draft, start = self._seats(bots), self._draft(), self._position
        last_turn = None if turns is None else max(start.turn, 1) + whole_number(turns, "turns")
        ends = whole_number(rounds, "rounds") if rounds is not None else None if turns is not None else 1
        last_round = None if ends is None else max(start.round, 1) + ends

        def done(position: Position) -> bool:
            return (last_turn is not None and position.turn >= last_turn) or (
                last_round is not None and position.round >= last_round
            )

        try:
            play_on(draft, seats, done)
        except KeyboardInterrupt:
            self._commit(draft, "play")
            raise
        return self._commit(draft, "play")

    def _seats(self, bots: BotLike | Mapping[str, BotLike]) -> dict[str, Bot | None]:
        from sandbox.bots.roster import bot_named

        seats: dict[str, Bot | None] = {}
        sides = {side.casefold(): side for side in self._rules.side.values() if side}
        chosen = bots if isinstance(bots, Mapping) else dict.fromkeys(self.powers, bots)
        # Sides first, so that a power's own entry overrides its side's.
        for who, bot in sorted(chosen.items(), key=lambda item: str(item[0]).casefold() not in sides):
            side = sides.get(str(who).casefold())
            powers = [p for p in self.powers if self._rules.side[p] == side] or [self._names.powers.find(who)]
            seats |= {power: None if bot is None else bot_named(bot) for power in powers}
        hosts = {power: self._rules.owners[power].played_by for power in self.powers}
        return {power: seats[host] for power, host in hosts.items() if host in seats} | seats

    def __repr__(self) -> str:
        where = f"round {self.round}, {self.power}, {self.phase}" if not self.result else repr(self.result)
        return f"<{self._rules.settings.title}, line {self.line!r}: {where}>"


def started(rules: Ruleset, moments: Sequence[Moment]) -> Game:
    """A game whose history is these moments, with nothing to undo."""
    first, *rest = moments
    draft = Draft(rules, Node(None, {}, first.events, first.position), first.position)
    draft.extend(rest)
    tip = draft.at[0]
    tip.call = "new_game"
    line = Line("main", tip)
    return Game(rules, History([line]), line, tip)


def new_game(
    variant: str | Path = "lhtr",
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    overrides: Mapping[str, Any] | None = None,
    house_rules: HouseRule | Sequence[HouseRule] = (),
) -> Game:
    """Start a game of a variant, or of the board in a folder. Without a seed, `game.seed` is drawn."""
    rules = ruleset(variant, options, overrides, house_rules)
    seed = randbelow(1_000_000) if seed is None else whole_number(seed, "The seed", 0, MAX_SEED)
    return started(rules, run(rules, opening_position(rules, seed)))
