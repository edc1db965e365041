"""Morale and territory management."""

from sandbox.game.editor import Editor
from sandbox.game.queries import Queries


class MoraleOrders(Queries):
    pass


class MoraleEdits(Editor):
    pass
