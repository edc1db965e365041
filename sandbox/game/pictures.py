"""A game as a map."""

from sandbox.game.queries import Queries


class Pictured(Queries):
    pass
