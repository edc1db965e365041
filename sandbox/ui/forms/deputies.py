"""Moves that are not the mover's own: a second strike's groups, and a sponsored minor's units."""

from functools import partial
from typing import Any

from sandbox.model.questions import Question
from sandbox.ui.controls import button, segments
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.forms.moving import MoveForm
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, section

RESPONSES = {"reinforce": "Reinforce", "counter_attack": "Counter-attack", "escort": "Escort"}
_CARRIERS = {"": "Overland", "sea": "By sea", "air": "By air"}


class ResponseForm(MoveForm):
    title = "Move groups"
    ways = RESPONSES

    def _select(self, source: str) -> None:
        super()._select(source)
        self.by = ""

    def wanted(self) -> bool:
        bombing = self.game.tables["strikes"].filter(power=self.question.power, nuclear=True)
        # With no group left, the last one may still be added to.
        moved = any(e.kind == "move" and e.power == self.question.power for e in self.game.latest)
        return bool(self.limits.get("groups_left") or bombing.height or moved)

    def _carrier(self) -> str:
        return self.by if self._domains() == {"land"} else ""

    def _search(self, way: str) -> list[str]:
        if not self.picked or (way == "escort" and self._domains() != {"air"}):
            return []
        return self.game.response_targets(way, self.picked, self.source, self._carrier())

    def _carry(self, by: str) -> None:
        self.by, self._reach = by, (None, {})

    def _send(self, target: str) -> None:
        game, way = self.game, self._way()
        if way == "escort":
            give = partial(game.escort, self.picked, self.source, target, self.via)
        else:
            order = game.counter_attack if way == "counter_attack" else game.reinforce
            give = partial(order, self.picked, self.source, target, self.via, by=self._carrier() or None)
        self.desk.order(give)

    def body(self) -> Html:
        return join(hint(f"Groups left to move: {self.limits['groups_left']}."), super().body())

    def _destinations(self) -> Html:
        carriers = segments("Carried", _CARRIERS, self.by, self._carry)
        return join(carriers if self._domains() == {"land"} else None, super()._destinations())


class CommandForm(Form):
    title = "Command"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.posts: dict[str, dict[str, Any]] = {
            space: proxy
            for proxy in self.limits.get("proxies", ())
            for space in proxy["area"]
            if proxy["orders_left"] and proxy["minor"] in self.game.units(space)
        }
        """The spaces that hold a sponsored minor's units, each with that minor's limits."""
        self.source = next(iter(self.posts), "")

    def wanted(self) -> bool:
        return bool(self.posts)

    def _select(self, source: str) -> None:
        self.source, self.counts, self.desk.wanted_in_sight = source, {}, source

    def opened(self) -> None:
        self.desk.wanted_in_sight = self.source

    def _targets(self) -> list[str]:
        minor = self.posts[self.source]["minor"]
        return self.game.command_targets(minor, self.picked, self.source) if self.picked else []

    def clicked(self, space: str) -> None:
        if self.picked:
            self.game.command(self.posts[self.source]["minor"], self.picked, self.source, space)
        elif space in self.posts:
            self._select(space)

    def marks(self) -> Marks:
        targets = tuple(self._targets())
        attacking = self.question.kind == "combat_move"
        return Marks(self.source, targets if attacking else (), () if attacking else targets)

    def body(self) -> Html:
        proxy, types = self.posts[self.source], self.game.unit_types()
        minor, left = proxy["minor"], proxy["orders_left"]
        rows = (
            self.count_row(
                kind, self.unit_face(kind, types[kind].name, f"{count} here", minor), min(count, left)
            )
            for kind, count in self.game.units(self.source)[minor].items()
            if types[kind].domain != "facility"
        )
        chips = [
            button(f"To {s}", partial(self.clicked, s), "Attack here" if s == self.source else s, look="chip")
            for s in self._targets()
        ]
        advice = (
            "Click a space to see why they cannot go." if self.picked else "Pick units to give orders to."
        )
        return join(
            segments("From", list(self.posts), self.source, self._select) if len(self.posts) > 1 else None,
            section(f"Units of {minor}", rows, aside=tag("span", f"{left} more may move")),
            section("Click a destination", tag(".chips", chips)) if chips else hint(advice),
        )
