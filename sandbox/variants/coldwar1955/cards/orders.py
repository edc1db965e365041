"""Edits of the cards."""

from sandbox.model.edits import Edit


class SetHand(Edit, frozen=True):
    name = "edit.hand"
    power: str
    cards: tuple[str, ...]
