"""What every form has."""

from functools import partial
from typing import ClassVar, Self

from sandbox.model.questions import Question, quota_room
from sandbox.ui.controls import Press, button, stepper
from sandbox.ui.desk import Desk, Panel
from sandbox.ui.markup import Content, Html, tag
from sandbox.ui.pieces import unit_face


class Form(Panel):
    """One way to answer the open question. It lasts until the game changes."""

    stays_open: ClassVar[bool] = True
    """Whether its tab stays chosen after an order, when the phase has several forms."""

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk)
        self.question = question
        self.limits = question.limits
        self.counts: dict[str, int] = {}
        """What the steppers stand at."""

    def wanted(self) -> bool:
        """Whether the limits leave anything to do with this form."""
        return True

    def opened(self) -> None:
        """Its tab was chosen."""

    def take_over(self, earlier: Self) -> None:
        """Keep what was picked on this tab before an order on another one changed the game."""

    def reminder(self) -> str:
        """What it would cost to end the phase without using this form."""
        return ""

    @property
    def picked(self) -> dict[str, int]:
        return {label: count for label, count in self.counts.items() if count}

    def count_row(
        self, label: str, face: Html, most: int, *, fill: bool = True, aside: Content = None
    ) -> Html:
        """A stepper for `counts[label]`. With `fill`, a click on the face takes all, or else none."""
        count, change = self.counts.get(label, 0), partial(self.counts.__setitem__, label)
        press: Press | None = partial(change, 0 if count == most else most) if fill else None
        return tag(
            ".row.unit.chosen" if count else ".row.unit",
            button(f"All {label}", press, face, look="face") if fill else tag(".face", face),
            aside,
            stepper(label, count, most, change),
        )

    def price_row(self, unit: str, name: str, price: int, left: int) -> Html:
        """A stepper for a unit on sale, which stops where the IPCs that are `left` run out."""
        return self.count_row(
            unit,
            self.unit_face(unit, name, self.strength(unit)),
            self.counts.get(unit, 0) + min(left // max(price, 1), quota_room(self.limits, unit, self.counts)),
            fill=False,
            aside=tag("span.coin", price, title="Price in IPCs"),
        )

    def unit_face(self, unit: str, title: str, remark: Content = None, power: str = "") -> Html:
        return unit_face(self.game, power or self.question.power, unit, title, remark)

    def strength(self, unit: str) -> str:
        profile = self.game.unit_types(self.question.power)[unit]
        if profile.domain == "facility":
            return ""
        if air := profile.traits.get("air_combat"):
            return f"att. {profile.attack} · def. {profile.defense} · air {air} · move {profile.move}"
        return f"attack {profile.attack} · defense {profile.defense} · move {profile.move}"
