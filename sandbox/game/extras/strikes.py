"""Long range and nuclear attacks, and the second strike."""

from sandbox.game.editor import Editor
from sandbox.game.queries import Queries


class StrikesOrders(Queries):
    pass


class StrikesEdits(Editor):
    pass
