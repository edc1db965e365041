"""Repairing and upgrading facilities."""

from functools import partial
from typing import Any

from sandbox.ui.controls import button, stepper
from sandbox.ui.desk import Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint


class RepairForm(Form):
    title = "Repair"

    def wanted(self) -> bool:
        return bool(self.limits.get("repairs"))

    def _job(self, job: dict[str, Any]) -> Html:
        space, kind, damage = job["space"], job["facility"], job["damage"]
        name = self.game.unit_types()[kind].name
        label = f"{name} in {space}"
        points = self.counts.get(label, damage)
        cash = f"{job['economy']} has {self.limits['treasuries'][job['economy']]} IPCs"
        return tag(
            ".line",
            tag(".face", self.unit_face(kind, label, f"{damage} damage · {cash}")),
            tag(
                ".pair",
                stepper(f"repairs to {label}", points, damage, partial(self.counts.__setitem__, label), 1),
                button(f"Repair {label}", partial(self.game.repair, space, kind, points), f"Repair {points}"),
            ),
        )

    def body(self) -> Html:
        return join(map(self._job, self.limits["repairs"]))

    def marks(self) -> Marks:
        return Marks(peaceful=tuple(dict.fromkeys(job["space"] for job in self.limits["repairs"])))


class UpgradeForm(Form):
    title = "Upgrade"

    def wanted(self) -> bool:
        return bool(self.limits.get("upgrades"))

    def body(self) -> Html:
        cards = (
            button(
                f"Upgrade {space}",
                partial(self.game.upgrade, space),
                tag("span.grow.name", space),
                tag("span.coin", self.limits["upgrade_cost"], title="Price in IPCs"),
                look="card",
            )
            for space in self.limits["upgrades"]
        )
        return join(hint("Click a territory below to make its minor complex a major one."), cards)

    def marks(self) -> Marks:
        return Marks(peaceful=tuple(self.limits["upgrades"]))
