"""Flying and carrying troops."""

from sandbox.game.editor import Editor
from sandbox.game.queries import Queries


class AirliftOrders(Queries):
    pass


class AirliftEdits(Editor):
    pass
