"""Raiding the enemy's convoys, and shifting one's own."""

from functools import cached_property, partial
from typing import Any

from sandbox.model.questions import Question
from sandbox.ui.controls import button, icon_button
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, hint, section


class ConvoyRaidForm(Form):
    title = "Raid a convoy"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.source = ""

    def wanted(self) -> bool:
        return bool(self.limits.get("convoys"))

    @cached_property
    def _bases(self) -> dict[str, list[dict[str, Any]]]:
        """The spaces with units that can reach a convoy, and those units."""
        game, types = self.game, self.game.unit_types()
        found = {
            space: [
                option
                for option in game.movable(space)
                if "convoy" in types[option["unit"]].traits
                and game.convoy_targets({option["label"]: 1}, space)
            ]
            for space in game.forces
        }
        return {space: options for space, options in found.items() if options}

    def _select(self, source: str) -> None:
        self.source, self.counts = source, {}

    def _targets(self) -> list[dict[str, str]]:
        homes = self.game.convoy_targets(self.picked, self.source) if self.picked else {}
        return [convoy for convoy in self.limits["convoys"] if convoy["home"] in homes]

    def _raid(self, zone: str, home: str | None = None) -> None:
        self.game.raid_convoy(self.picked, self.source, zone, home=home)

    def clicked(self, space: str) -> None:
        if self.picked:
            self._raid(space)
        else:
            self._select(space if space in self._bases else "")

    def marks(self) -> Marks:
        if not self.source:
            return Marks(peaceful=tuple(self._bases))
        return Marks(self.source, tuple(convoy["zone"] for convoy in self._targets()))

    def _row(self, option: dict[str, Any]) -> Html:
        dice = self.game.unit_types()[option["unit"]].traits["convoy"]
        remark = f"{option['max']} here · {dice} {'die' if dice == 1 else 'dice'} each"
        return self.count_row(
            option["label"], self.unit_face(option["unit"], option["label"], remark), option["max"]
        )

    def body(self) -> Html:
        if not self._bases:
            return hint("No warship or land-based aircraft can reach a convoy with a move to spare.")
        if not self.source:
            chips = (button(f"Raid from {s}", partial(self._select, s), s, look="chip") for s in self._bases)
            return section("Click a space to raid from", tag(".chips", chips))
        cards = [
            button(
                f"Raid the convoy from {convoy['home']}",
                partial(self._raid, convoy["zone"], convoy["home"]),
                emblem(self.game, convoy["power"], 20),
                tag(
                    "span.grow",
                    tag("span.name", convoy["zone"]),
                    tag("small", f"Convoy of {convoy['power']}"),
                ),
                look="card",
            )
            for convoy in self._targets()
        ]
        advice = (
            "These cannot all reach one convoy." if self.picked else "Pick raiders, and their prey lights up."
        )
        back = icon_button("Raid from another space", "close", partial(self._select, ""))
        return join(
            section(f"From {self.source}", map(self._row, self._bases[self.source]), aside=back),
            section("Click a convoy", cards) if cards else hint(advice),
        )


class ConvoyShiftForm(Form):
    title = "Convoys"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.shifts: list[dict[str, Any]] = self.limits.get("convoy_shifts", [])

    def wanted(self) -> bool:
        return bool(self.shifts)

    def _shift(self, convoy: dict[str, Any], target: str) -> None:
        self.game.shift_convoy(convoy["zone"], target, home=convoy["home"])

    def clicked(self, space: str) -> None:
        if convoy := next((each for each in self.shifts if space in each["options"]), None):
            self._shift(convoy, space)

    def marks(self) -> Marks:
        return Marks(peaceful=tuple(dict.fromkeys(zone for each in self.shifts for zone in each["options"])))

    def _choices(self, convoy: dict[str, Any]) -> Html:
        home = convoy["home"]
        chips = (
            button(
                f"Shift the convoy from {home} to {zone}",
                partial(self._shift, convoy, zone),
                zone,
                tag("small", "home") if zone == home else None,
                look="chip.peaceful",
            )
            for zone in convoy["options"]
        )
        return section(f"Shift from {convoy['zone']} to", tag(".chips", chips))

    def body(self) -> Html:
        return join(hint("Friendly ships in a convoy's zone guard it."), map(self._choices, self.shifts))
