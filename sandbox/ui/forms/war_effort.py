"""Research tokens, aid to China, and scorched earth."""

from functools import partial

from sandbox.model.questions import Question
from sandbox.rules.wording import counted, percent
from sandbox.ui.controls import button, primary, stepper, toggle
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.forms.spending import meter
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, labelled, section


class TokenForm(Form):
    title = "Tokens"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.area: str = self.limits.get("area", "")
        self.dice = 0

    def wanted(self) -> bool:
        return "tokens" in self.limits

    def _aim(self, area: str) -> None:
        """Without tokens, an area is chosen along with the first one, and let go by a second click."""
        if self.limits["tokens"]:
            self.area = area
        else:
            self.area, self.dice = ("", 0) if area == self.area else (area, max(self.dice, 1))

    def _card(self, area: str, left: list[str]) -> Html:
        chart = self.game.technology_chart
        return toggle(
            area,
            area == self.area,
            partial(self._aim, area),
            tag("span.grow", tag("span.name", area), tag("small", ", ".join(chart[t].name for t in left))),
            look="card",
            tip="\n".join(f"{chart[t].name}: {chart[t].summary}" for t in left),
        )

    def body(self) -> Html:
        areas, total = self.limits["areas"], self.limits["tokens"] + self.dice
        cards = join(self._card(area, left) for area, left in areas.items())
        if areas and self.area not in areas:
            return cards
        chance = f"{counted(total, 'token')} in all: a {percent(1 - (5 / 6) ** total)} chance this turn."
        more = stepper("tokens", self.dice, self.limits["max_dice"], self.setter("dice"))
        return join(cards, labelled("New tokens", more), hint(chance) if total else None)

    def footer(self) -> Html:
        if not self.dice and not (self.limits["tokens"] and self.area != self.limits["area"]):
            return Html()
        roll = partial(self.game.research, self.area or None, self.dice)
        return join(
            meter(self.dice * self.limits["die_cost"], sum(self.limits["treasuries"].values())),
            primary("Roll for research", partial(self.desk.order, roll)),
        )


class AidForm(Form):
    title = "China"

    def wanted(self) -> bool:
        return bool(self.limits.get("aid_china"))

    def body(self) -> Html:
        types, cash = self.game.unit_types(), sum(self.limits["treasuries"].values())
        cards = (
            button(
                f"Buy {types[kind].name} for China",
                partial(self.game.aid_china, {kind: 1}) if price <= cash else None,
                tag("span.grow.face", self.unit_face(kind, types[kind].name, power="China")),
                tag("span.coin", price, title="Price in IPCs"),
                look="card",
            )
            for kind, price in self.limits["aid_china"].items()
        )
        return join(hint("The Burma Road is open. Click a unit to buy it for China."), cards)


class DismantleForm(Form):
    title = "Dismantle"
    stays_open = False

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.space = ""
        self.items: dict[str, list[str]] = {}
        for item in self.limits.get("dismantle", ()):
            self.items.setdefault(item["space"], []).append(item["unit"])

    def wanted(self) -> bool:
        return bool(self.items)

    def clicked(self, space: str) -> None:
        self.space = space if space in self.items and space != self.space else ""

    def marks(self) -> Marks:
        return Marks(self.space or None, peaceful=tuple(self.items))

    def _row(self, kind: str) -> Html:
        name, remove = self.game.unit_types()[kind].name, partial(self.game.dismantle, {kind: 1}, self.space)
        return tag(
            ".row.unit",
            tag(".face", self.unit_face(kind, name)),
            button(f"Dismantle {name}", remove, "Dismantle", look="chip.attack"),
        )

    def body(self) -> Html:
        chips = (
            toggle(f"Dismantle in {s}", s == self.space, partial(self.clicked, s), s) for s in self.items
        )
        return join(
            hint("Remove what the enemy would capture. Nothing is refunded."),
            tag(".chips", chips),
            section(self.space, map(self._row, self.items[self.space])) if self.space else None,
        )
