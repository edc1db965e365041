"""Edits of the research chart."""

from sandbox.model.edits import Edit


class SetResearch(Edit, frozen=True):
    name = "edit.research"
    power: str
    line: str
    boxes: int
