"""Letting bots play."""

import gc
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from random import Random

from sandbox.bots.seat import Bot
from sandbox.game.draft import Draft
from sandbox.game.seat import Seat
from sandbox.model.position import Position

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Play makes many objects and hardly any cycles, so the collector's usual rounds find nothing."""
    usual = gc.get_threshold()
    if not 0 < usual[0] < _OBJECTS_BETWEEN_COLLECTIONS:
        yield
        return
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_collecting_seldom()
def play_on(draft: Draft, bots: Mapping[str, Bot | None], done: Callable[[Position], bool]) -> None:
    """Play until `done`, victory, or a question for a power that is not in `bots`. None takes defaults."""
    while not draft.position.result and not done(draft.position):
        before, question = draft.position, draft.position.pending
        if question and question.power not in bots:
            return
        if question and question.form != "dice" and (bot := bots[question.power]):
            # Keyed by the moment, so that a copy or a reloaded save is played the same way.
            random = Random(f"bot|{before.seed}|{before.round}|{question.power}|{draft.stamp}")
            bot.play(Seat(draft.rules, lambda: draft.position, draft.give, random))
        now = draft.position
        still_open = (
            question and question.form == "orders" and now.stack == before.stack and now.turn == before.turn
        )
        if not now.result and (now is before or (still_open and now.power == before.power)):
            draft.give()
