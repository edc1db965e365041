"""Event cards and the research chart."""

from sandbox.game.editor import Editor
from sandbox.game.queries import Queries


class CardsOrders(Queries):
    pass


class CardsEdits(Editor):
    pass
