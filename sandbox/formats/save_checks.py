"""Whether what a save holds makes sense on its own board. Each check raises ValueError."""

from collections.abc import Collection, Iterable
from typing import Any

from sandbox.model.events import Event
from sandbox.model.position import Position
from sandbox.model.questions import Question
from sandbox.model.units import Stack, Unit
from sandbox.model.variant import VariantData

MAX_GROUP = 1_000_000


def check_groups(stacks: Iterable[Stack]) -> None:
    for stack in stacks:
        for _, count in stack:
            if not 0 < count <= MAX_GROUP:
                raise ValueError(f"a group has {count:,} units, and not 1 to {MAX_GROUP:,}")


def _require(names: Iterable[str], known: Collection[str], what: str) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"its variant has no {what} {name!r:.60}")


class Checks:
    def __init__(self, data: VariantData) -> None:
        powers = data.settings.powers
        self._spaces = {space.name for space in data.spaces}
        self._land = {space.name for space in data.spaces if space.kind == "land"}
        self._powers = {power.name for power in powers}
        self._owners = {*self._powers, ""}
        self._economies = {economy.name for power in powers for economy in power.economies}
        self._kinds = {unit.id for unit in data.units}

    def position(self, at: Position, change: dict[str, Any] | None) -> None:
        """Only what has changed is looked at: everything, if `change` is None."""
        changed = Position.__struct_fields__ if change is None else change
        if change is None and (at.units.keys() != self._spaces or at.owner.keys() != self._land):
            raise ValueError("its spaces are not those of the board")
        if len(at.units) != len(self._spaces) or len(at.owner) != len(self._land):
            raise ValueError("its spaces are not those of the board")
        if at.treasury.keys() != self._economies or not at.techs.keys() == at.wars.keys() == self._powers:
            raise ValueError("its powers are not those of the variant")
        if not at.stack and not at.result:
            raise ValueError("nothing comes next")
        _require([at.power], self._powers, "power")
        _require([at.actor, at.pending.power if at.pending else ""], self._owners, "power")
        _require((each.space for each in (at.battle, *at.set_aside) if each), self._spaces, "space")
        _require((purchase.kind for purchase in at.purchases), self._kinds, "unit")
        if "owner" in changed:
            _require(at.owner.values(), self._owners, "power")
        if "wars" in changed:
            _require((enemy for enemies in at.wars.values() for enemy in enemies), self._powers, "power")
        check_groups((at.units if change is None else change.get("units", {})).values())

    def events(self, events: Iterable[Event]) -> None:
        _require((event.mover for event in events), self._owners, "power")

    def units(self, units: Iterable[Unit]) -> None:
        for unit in units:
            if unit.kind not in self._kinds or unit.power not in self._powers:
                raise ValueError(f"its variant has no {unit.kind:.60} of {unit.power:.60}")

    def questions(self, questions: Iterable[Question]) -> None:
        for question in questions:
            try:
                repr(question)
            except (LookupError, TypeError):
                raise ValueError(f"the question {question.prompt!r:.60} lacks its options") from None
