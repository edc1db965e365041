"""Giving units to an ally that can carry them."""

from functools import partial
from typing import Any

from sandbox.ui.controls import button
from sandbox.ui.desk import Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.markup import Html, join
from sandbox.ui.pieces import hint, section


class TransferForm(Form):
    title = "Transfer"
    stays_open = False

    def wanted(self) -> bool:
        return bool(self.limits.get("transfers"))

    def _group(self, space: str, ally: str, zone: str, offers: list[dict[str, Any]]) -> Html:
        types, way = self.game.unit_types(), f"from {space} to {ally} in {zone or space}"
        labels = {offer["unit"]: f"{types[offer['unit']].name} {way}" for offer in offers}
        rows = [
            self.count_row(
                labels[o["unit"]],
                self.unit_face(o["unit"], types[o["unit"]].name, f"up to {o['max']}"),
                o["max"],
            )
            for o in offers
        ]
        army = {kind: self.picked[label] for kind, label in labels.items() if label in self.picked}
        give = partial(self.desk.order, partial(self.game.transfer, army, space, ally, zone or None))
        return section(
            f"From {space}",
            hint(f"Aboard the ships of {ally} in {zone}" if zone else f"For the air transports of {ally}"),
            rows,
            button(f"Give units {way}", give, f"Give to {ally}") if army else None,
        )

    def body(self) -> Html:
        groups: dict[tuple[str, str, str], list[dict[str, Any]]] = {}
        for offer in self.limits["transfers"]:
            groups.setdefault((offer["space"], offer["ally"], offer["zone"]), []).append(offer)
        return join(
            hint("An ally carries only its own units. Those that you give it are its own for good."),
            (self._group(*key, offers) for key, offers in groups.items()),
        )

    def marks(self) -> Marks:
        places = (offer["zone"] or offer["space"] for offer in self.limits["transfers"])
        return Marks(peaceful=tuple(dict.fromkeys(places)))
