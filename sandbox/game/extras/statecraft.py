"""Peace, minor powers, political conquest and facilities."""

from sandbox.game.editor import Editor
from sandbox.game.queries import Queries


class StatecraftOrders(Queries):
    pass


class StatecraftEdits(Editor):
    pass
