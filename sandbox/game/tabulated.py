"""A game as tables."""

from sandbox.game.queries import Queries


class Tabulated(Queries):
    pass
