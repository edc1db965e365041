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
        return bool(self.limits.get("repairs") or self.limits.get("ship_repairs"))

    def _job(self, job: dict[str, Any]) -> Html:
        space, kind, damage = job["space"], job["facility"], job["damage"]
        name = self.game.unit_types()[kind].name
        label = f"{name} in {space}"
        points = self.counts.get(label, damage)
        cash = f"{job['economy']} has {self.limits['treasuries'][job['economy']]} IPCs"
        price = f" for {job['prices'][points - 1]} IPCs" if "prices" in job else ""
        return tag(
            ".line",
            tag(".face", self.unit_face(kind, label, f"{damage} damage · {cash}")),
            tag(
                ".pair",
                stepper(f"repairs to {label}", points, damage, partial(self.counts.__setitem__, label), 1),
                button(
                    f"Repair {label}",
                    partial(self.game.repair, space, kind, points),
                    f"Repair {points}{price}",
                ),
            ),
        )

    def _ship(self, job: dict[str, Any]) -> Html:
        zone, kind, power = job["space"], job["unit"], job["power"]
        label = f"{self.game.unit_types()[kind].name} in {zone}"
        remark = f"{job['count']} damaged, of {power} · takes a place in the port"
        return button(
            f"Repair {label} of {power}",
            partial(self.game.repair, zone, kind, 1, power=power),
            self.unit_face(kind, label, remark, power),
            tag("span.coin", job["price"], title="Price in IPCs"),
            look="card",
        )

    def body(self) -> Html:
        return join(
            map(self._job, self.limits["repairs"]), map(self._ship, self.limits.get("ship_repairs", ()))
        )

    def marks(self) -> Marks:
        jobs = (*self.limits["repairs"], *self.limits.get("ship_repairs", ()))
        return Marks(peaceful=tuple(dict.fromkeys(job["space"] for job in jobs)))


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
