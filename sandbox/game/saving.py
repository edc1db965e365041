"""Saving a game."""

from sandbox.game.queries import Queries


class Saved(Queries):
    pass
