"""The threat map, and each threat in full."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from sandbox.draw.scene import Scene
from sandbox.rules.wording import percent
from sandbox.ui.controls import button, dropdown, icon_button, primary
from sandbox.ui.desk import Desk, Marks, Panel
from sandbox.ui.gauges import odds_bar
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, hint, labelled, section, signed, unit_icon

if TYPE_CHECKING:
    from sandbox.game.analysis.threats import Threat, Threats


class ThreatsPage(Panel):
    title = "Threats"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.to = self.space = ""
        self.game_changed()

    def game_changed(self) -> None:
        """They take a second or more, so they wait to be asked for again."""
        self.threats: Threats | None = None
        self._scene: Scene | None = None

    def _teams(self) -> list[str]:
        sides = (self.game.owners[power].side for power in (self.game.power, *self.game.powers))
        return list(dict.fromkeys([*filter(None, sides), self.game.power, *self.game.powers]))

    def _work_out(self, to: str = "") -> None:
        self.to, self.space = to or self.to, ""
        threats = self.game.threats(self.to or self._teams()[0])
        self._scene, self.threats = threats.scene, threats

    def scene(self) -> Scene | None:
        return self._scene

    def clicked(self, space: str) -> None:
        self.space = "" if space == self.space else space

    def _show(self, space: str) -> None:
        self.space = self.desk.wanted_in_sight = space

    def marks(self) -> Marks:
        return Marks(self.space or None) if self.threats is not None else Marks()

    def page_key(self) -> object:
        return self.space

    def _card(self, threat: Threat) -> Html:
        remarks = [
            f"trade {signed(round(threat.swing))}",
            "dead zone" * threat.dead_zone,
            "can-opener" * bool(threat.opener),
            "after declaring war" * bool(threat.declares_war),
        ]
        return button(
            f"Threat to {threat.space}",
            partial(self._show, threat.space),
            emblem(self.game, threat.attacker),
            tag("span.grow", tag("span.name", threat.space), tag("small", " · ".join(filter(None, remarks)))),
            tag("b", percent(threat.chance)),
            look="card",
        )

    def _force(self, threat: Threat) -> Html:
        units = (
            tag(".fighters", unit_icon(self.game, threat.attacker, kind), tag("b", count), title=kind)
            for kind, count in threat.attackers.items()
        )
        return tag(".fixture", tag(".ranks", units), odds_bar(threat.odds))

    def _try(self, threat: Threat) -> None:
        self.game.switch(threat.branch().line)
        self.desk.say(f"This is the new line {self.game.line!r}, with the attack declared. Go on under Play.")

    def _in_full(self, number: int, threat: Threat) -> Html:
        first, reply = threat.opener, threat.counterattack
        answer = (
            join(hint(f"{reply.attacker} can strike back at the survivors:"), self._force(reply))
            if reply
            else None
        )
        return section(
            f"From {threat.attacker}",
            hint(f"First, {first} Both together: {percent(threat.chance)}.") if first else None,
            self._force(threat),
            answer or hint("No counterattack can reach it."),
            tag("details.hint", tag("summary", "The orders"), (tag("p", order) for order in threat.orders)),
            button(f"Try attack {number}", partial(self._try, threat), "Try this attack on a new line"),
        )

    def body(self) -> Html:
        teams = self._teams()
        chooser = labelled("Threats to", dropdown("Threats to", teams, self.to or teams[0], self._work_out))
        if self.threats is None:
            text = "The most that each enemy could bring against each space on its next turn, by legal moves."
            return join(chooser, hint(text), hint("Battles already declared are taken to go middlingly."))
        if self.space:
            back = icon_button("All threats", "close", partial(self.clicked, ""))
            found = [self._in_full(n, each) for n, each in enumerate(self.threats.against(self.space), 1)]
            return join(tag(".prompt", tag(".grow", self.space), back), found or hint("Nothing can take it."))
        return join(
            chooser, [self._card(each) for each in self.threats.worst.values()] or hint("There are none.")
        )

    def footer(self) -> Html:
        return primary("Show the threats", self._work_out) if self.threats is None else Html()
