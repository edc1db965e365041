"""The orders and edits of atomic warfare, and the names of its units."""

from typing import Final

from sandbox.model.edits import Edit
from sandbox.model.orders import Order

BOMB: Final = "atomic_bomb"
SITE: Final = "atomic_site"


class AtomicStrike(Order, frozen=True):
    name = "atomic_strike"
    source: str
    target: str
    by: str = ""
    """One of "rocket", "bomber" and "submarine". Empty takes the first of them that works."""
    via: tuple[str, ...] = ()


class LoadBomb(Order, frozen=True):
    """Puts a bomb aboard a super submarine."""

    name = "load_bomb"
    source: str
    zone: str = ""


class SetAtomicStage(Edit, frozen=True):
    name = "edit.atomic"
    power: str
    stage: str


class SetCloud(Edit, frozen=True):
    name = "edit.cloud"
    space: str
    present: bool
