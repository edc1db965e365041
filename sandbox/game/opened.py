"""A game that came from a save."""

import inspect
from operator import attrgetter

from sandbox.formats.doubt import doubting
from sandbox.game.game import Game

_ALSO = ("_give", "_repr_html_", "__repr__")


class OpenedGame(Game):
    """The same as any other, but for naming its file when what that held makes a call fail."""


for _name, _member in inspect.getmembers(Game):
    if _name in _ALSO or not _name.startswith("_"):
        if inspect.isfunction(_member):
            setattr(OpenedGame, _name, doubting(_member, attrgetter("_rules")))
        elif isinstance(_member, property) and _member.fget:
            setattr(OpenedGame, _name, _member.getter(doubting(_member.fget, attrgetter("_rules"))))
