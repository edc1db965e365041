"""A general's attack with an ally's units."""

from functools import partial

from sandbox.model.errors import BadInput
from sandbox.model.questions import Question
from sandbox.ui.controls import button, segments
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, section


class JointAttackForm(Form):
    title = "Joint attack"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.camps = {f"{each['ally']} in {each['space']}": each for each in self.limits.get("lenders", ())}
        if self.camps:
            self._choose(next(iter(self.camps)))

    def wanted(self) -> bool:
        return bool(self.camps)

    def opened(self) -> None:
        self.desk.wanted_in_sight = self.source

    def _choose(self, camp: str) -> None:
        self.camp, self.source, self.ally = camp, self.camps[camp]["space"], self.camps[camp]["ally"]
        types = self.game.unit_types()
        self.own = [option for option in self.game.movable(self.source) if types[option["unit"]].attack]
        self.theirs = {
            f"{types[kind].name} of {self.ally}": (kind, count)
            for kind, count in self.game.units(self.source)[self.ally].items()
            if types[kind].attack and "general" not in types[kind].traits
        }
        generals = [option["label"] for option in self.own if "general" in types[option["unit"]].traits]
        self.counts = dict.fromkeys(generals[:1], 1)

    def _armies(self) -> tuple[dict[str, int], dict[str, int]]:
        """The mover's own units, and those borrowed."""
        own = {label: count for label, count in self.picked.items() if label not in self.theirs}
        return own, {self.theirs[label][0]: n for label, n in self.picked.items() if label in self.theirs}

    def _targets(self) -> list[str]:
        armies = self._armies()
        return self.game.joint_targets(*armies, self.source, ally=self.ally) if all(armies) else []

    def clicked(self, space: str) -> None:
        if not all(armies := self._armies()):
            raise BadInput(f"Pick the general and the units to borrow from {self.ally} first.")
        self.desk.order(partial(self.game.joint_attack, *armies, self.source, space, ally=self.ally))

    def marks(self) -> Marks:
        return Marks(self.source, tuple(self._targets()))

    def body(self) -> Html:
        types, (own, borrowed) = self.game.unit_types(), self._armies()
        ours = (
            self.count_row(o["label"], self.unit_face(o["unit"], o["label"], f"{o['max']} here"), o["max"])
            for o in self.own
        )
        theirs = (
            self.count_row(label, self.unit_face(kind, types[kind].name, f"{count} here", self.ally), count)
            for label, (kind, count) in self.theirs.items()
        )
        chips = [button(f"To {s}", partial(self.clicked, s), s, look="chip.attack") for s in self._targets()]
        advice = (
            "Click a space to see why they cannot go."
            if borrowed
            else "A general can do this once in a game."
        )
        tally = tag("span", f"{sum(borrowed.values())} of at most {sum(own.values())}")
        return join(
            segments("Borrow from", list(self.camps), self.camp, self._choose)
            if len(self.camps) > 1
            else None,
            section(f"From {self.source}", ours),
            section(f"Borrow from {self.ally}", theirs, aside=tally),
            section("Click the target", tag(".chips", chips)) if chips else hint(advice),
        )
