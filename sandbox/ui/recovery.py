"""Autosaving the games of a Workbench, and offering those that an earlier kernel left."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sandbox.game import loading
from sandbox.game.autosave import Autosave, Leftover, leftovers, working_folder
from sandbox.game.game import Game
from sandbox.model.errors import FileError
from sandbox.ui.controls import button, primary
from sandbox.ui.desk import Desk
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import section


def _when(leftover: Leftover) -> str:
    return time.strftime("%d %b, %H:%M", time.localtime(leftover.saved))


def _recover(desk: Desk, leftover: Leftover) -> None:
    desk.open(loading.load(leftover.path))
    desk.say(f"Recovered {leftover.title}. In a cell, this game is the Workbench's .game")


def autosaves_section(desk: Desk) -> Html | None:
    cards = [
        button(
            f"Recover game {number}",
            partial(_recover, desk, each),
            tag(".grow", tag("span.name", each.title), tag("small", _when(each))),
            look="card",
            title=f"Played in {each.folder}",
        )
        for number, each in enumerate(leftovers(), 1)
    ]
    return section("Autosaved", cards) if cards else None


class Recovery:
    def __init__(self, desk: Desk, give_way: Callable[[], None]) -> None:
        self._desk, self._give_way = desk, give_way
        self._autosaves: dict[Game, Autosave] = {}
        self._offers = [each for each in leftovers() if not each.offered and each.folder == working_folder()]

    def game_changed(self) -> None:
        if (game := self._desk.game) not in self._autosaves:
            self._autosaves[game] = Autosave(game, self._give_way)
        self._autosaves[game].changed()

    def flush(self) -> None:
        for autosave in self._autosaves.values():
            autosave.flush()

    def _withdraw(self) -> None:
        offers, self._offers = self._offers, []
        for each in offers:
            with suppress(FileError):
                each.stop_offering()

    def _accept(self) -> None:
        _recover(self._desk, self._offers[0])
        self._withdraw()

    def _offer(self, leftover: Leftover) -> Html:
        return tag(
            ".notice.recovery",
            tag("p", tag("b", "A game was open when the kernel stopped.")),
            tag("p", f"{leftover.title}, autosaved {_when(leftover)}. It stays under Game, Save and open."),
            tag(".pair", primary("Recover it", self._accept), button("Not now", self._withdraw)),
            role="status",
        )

    def notices(self) -> Html:
        autosave = self._autosaves.get(self._desk.game)
        problem = autosave.problem if autosave else ""
        return join(
            self._offer(self._offers[0]) if self._offers else None,
            tag(".notice.warning", f"Autosave failed. {problem}", role="alert") if problem else None,
        )
