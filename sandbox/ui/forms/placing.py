"""Placing bought units, and spending a bid."""

from functools import partial

from sandbox.model.errors import BadInput
from sandbox.model.questions import Question
from sandbox.ui.controls import button
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.forms.spending import meter
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, section


class PlaceForm(Form):
    title = "Place"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self._sites: tuple[dict[str, int], list[str]] = ({}, [])

    def _places(self) -> list[str]:
        if (picked := self.picked) != self._sites[0]:
            self._sites = picked, self.game.placements(picked) if picked else []
        return self._sites[1]

    def _cost(self) -> int:
        return sum(self.limits["prices"][unit] * count for unit, count in self.counts.items())

    def _rows(self) -> Html:
        types = self.game.unit_types()
        if "budget" not in self.limits:
            return join(
                self.count_row(unit, self.unit_face(unit, types[unit].name, f"{count} to place"), count)
                for unit, count in self.limits["units"].items()
            )
        left = self.limits["budget"] - self._cost()
        return join(
            self.price_row(unit, types[unit].name, price, left)
            for unit, price in self.limits["prices"].items()
            if price <= self.limits["budget"]
        )

    def body(self) -> Html:
        if not (rows := self._rows()):
            return Html()
        if not self.picked:
            return join(rows, hint("Pick units, and the places that can take them light up."))
        room = self.limits.get("sites", {}).get(next(iter(self.picked)), self.limits.get("factories", {}))
        chips = [
            button(
                f"Place in {space}",
                partial(self.clicked, space),
                space,
                tag("small", f"room for {room[space]}") if space in room else None,
                look="chip.peaceful",
            )
            for space in self._places()
        ]
        nowhere = hint("No one space can take all of these. Pick fewer, or click a space to see why not.")
        return join(rows, section("Click where they go", tag(".chips", chips) if chips else nowhere))

    def footer(self) -> Html:
        return meter(self._cost(), self.limits["budget"]) if "budget" in self.limits else Html()

    def marks(self) -> Marks:
        return Marks(peaceful=tuple(self._places()))

    def clicked(self, space: str) -> None:
        if not self.picked:
            raise BadInput(f"Pick the units to place in {space} first.")
        self.game.place(self.picked, space)
