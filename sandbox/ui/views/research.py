"""The research chart of one power. While it is choosing, a click on a lit box pays for it."""

from functools import partial
from itertools import groupby
from typing import Any

from sandbox.game.game import Game
from sandbox.ui.controls import button, segments
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.views.view import PowerView

Row = dict[str, Any]
_KEY = {
    "secure": "Filled",
    "filled": "Filled, not yet secure",
    "checkpoint": "Checkpoint",
    "offered": "On offer",
}


class ResearchView(PowerView):
    title = "Research"

    @classmethod
    def suits(cls, game: Game) -> bool:
        return "research" in game.tables.names

    def _offers(self) -> dict[tuple[str, int], Row]:
        question, desk = self.game.pending, self.desk
        if not question or question.power != self.power or desk.bot_to_move or not desk.sees(self.power):
            return {}
        return {(o["line"], o["boxes"]): o for o in question.limits.get("offers", ()) if not o["aid"]}

    def _box(self, box: Row, offer: Row | None) -> Html:
        chart, tip = self.game.technology_chart, box["kind"].capitalize()
        if box["technology"]:
            needs = ", ".join(chart[each].name for each in box["needs"])
            tip = chart[box["technology"]].summary + (f" Needs {needs}." if needs else "")
        look = f"box.{box['kind']}." + ("secure" if box["secure"] else "filled" if box["filled"] else "")
        if offer is None:
            return tag(f"span.{look}", box["name"], title=tip)
        fill = partial(self.desk.order, partial(self.game.answer, offer["label"], pause=True))
        name, tip = f"Fill {box['line']} to box {box['box']}", f"{offer['price']} IPCs. {tip}"
        return button(name, fill, box["name"] or "", look=f"{look}.offered", title=tip)

    def body(self) -> Html:
        offers, lines = self._offers(), []
        for line, own in groupby(self.rows("research", power=self.power), lambda box: box["line"]):
            boxes = list(own)
            done = sum(box["filled"] for box in boxes)
            cells = (self._box(box, offers.get((line, box["box"] - done))) for box in boxes)
            lines.append(tag(".strand", tag("b", line), tag(".boxes", cells)))
        key = (tag("span", tag(f"span.box.{look}"), " ", title) for look, title in _KEY.items())
        chooser = segments("Research of", self.game.powers, self.power, self.setter("power"))
        return join(
            tag(".toolbar", chooser, tag(".grow"), tag(".legend", key), style=self.ink(self.power)),
            tag(".strands", lines, style=self.ink(self.power)),
        )
