"""Moving by mouse: a space, some of its units, and one of the destinations that light up."""

from functools import partial
from typing import Any, ClassVar

from sandbox.model.questions import Question
from sandbox.ui.controls import button, dropdown, icon_button, segments, toggle
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, section

WAYS = {
    "move": "Move",
    "land": "By sea",
    "raid": "Raid",
    "bomb": "Bomb units",
    "rocket": "Rocket",
    "airdrop": "Airdrop",
    "airlift": "Airlift",
}
"""The orders that this form gives, and their titles."""


class MoveForm(Form):
    title = "Move"
    ways: ClassVar[dict[str, str]] = WAYS

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self._select("")

    def _select(self, source: str) -> None:
        self.source, self.way, self.counts = source, "", {}
        kinds, options = list(self.game.unit_types()), self.game.movable(source) if source else []
        self.options = sorted(options, key=lambda option: kinds.index(option["unit"]))
        self.via: list[str] = []
        self.routing = False
        self.ship = ""
        """The label of the ship to board or leave, where the player has chosen one."""
        self.aim = ""
        """The target of a raid or a rocket, while its facility is being chosen."""
        self._reach: tuple[dict[str, int] | None, dict[str, list[str]]] = (None, {})

    def _domains(self) -> set[str]:
        types, picked = self.game.unit_types(), self.picked
        return {types[option["unit"]].domain for option in self.options if option["label"] in picked}

    def _search(self, way: str) -> list[str]:
        game, picked = self.game, self.picked
        if way == "rocket":
            return [] if picked else game.rocket_targets(self.source)
        if not picked:
            return []
        if way in ("land", "airlift"):
            carried = game.beaches if way == "land" else game.airlift_targets
            return carried(picked, self.source) if self._domains() == {"land"} else []
        if way == "airdrop":
            return game.drop_zones(picked, self.source)
        search = {"move": game.destinations, "raid": game.raid_targets, "bomb": game.bomb_targets}[way]
        return search(picked, self.source)

    def _ways(self) -> dict[str, list[str]]:
        """Where each order could send what is picked."""
        if self._reach[0] != self.picked:
            allowed = [way for way in self.ways if way in self.limits["orders"] and self.source]
            self._reach = self.picked, {way: found for way in allowed if (found := self._search(way))}
        return self._reach[1]

    def _way(self) -> str:
        """A rocket is aimed only on request, since clicking on from a space usually means another space."""
        ways = self._ways()
        return self.way if self.way in ways else next((way for way in ways if way != "rocket"), "")

    def _targets(self) -> dict[str, str]:
        """The lit spaces, and the order a click gives. Moving takes ship where there is no other way."""
        ways, way = self._ways(), self._way()
        beaches = ways.get("land", ()) if way == "move" and not self.ship else ()
        return dict.fromkeys(beaches, "land") | dict.fromkeys(ways.get(way, ()), way)

    def clicked(self, space: str) -> None:
        if space == self.source:
            self._select("")
        elif self.routing:
            self.via, self.routing = [*self.via, space], False
        elif self.picked or self._way():
            self._send(space)
        else:
            self._select(space)

    def _send(self, target: str) -> None:
        """An unlit target is tried too, since the refusal says why it is unlit."""
        game, way = self.game, self._targets().get(target, self._way())
        self.aim = target
        if len(self._facilities()) > 1:
            return
        self.aim = ""
        if way == "rocket":
            game.rocket(self.source, target)
        elif way == "airdrop":
            game.airdrop(self.picked, self.source, target)
        elif way == "land":
            zone = self.via[-1] if self.via else None
            self.desk.order(partial(game.land, self.picked, self.source, target, zone=zone))
        elif aboard := self._ships().get(self.ship):
            self.desk.order(partial(game.move, self.picked, self.source, target, self.via, aboard=aboard))
        else:
            order = {"raid": game.raid, "bomb": game.bomb, "airlift": game.airlift}.get(way, game.move)
            # A blockade may put a question to another power, which a bot then answers.
            self.desk.order(partial(order, self.picked, self.source, target, self.via))

    def _ships(self) -> dict[str, str]:
        """The unlike ships that the picked troops could board or leave, if there is a choice."""
        ships = (
            self.game.ships_for(self.source) if self._way() == "move" and "land" in self._domains() else {}
        )
        return ships if len(ships) > 1 else {}

    def _ship_choice(self) -> Html | None:
        titles = {"": "Any ship", **{label: label for label in self._ships()}}
        return dropdown("Aboard", titles, self.ship, self.setter("ship")) if len(titles) > 1 else None

    def _facilities(self) -> list[str]:
        """What could be singled out in the space aimed at."""
        way = self._targets().get(self.aim)
        if way not in ("raid", "rocket"):
            return []
        return self.game.facility_targets(self.source, self.aim, self.picked if way == "raid" else None)

    def _strike(self, facility: str | None) -> None:
        if self._way() == "rocket":
            self.game.rocket(self.source, self.aim, facility=facility)
        else:
            self.game.raid(self.picked, self.source, self.aim, self.via, facility=facility)

    def _aiming(self, facilities: list[str]) -> Html:
        types, owner = self.game.unit_types(), self.game.owner(self.aim) or ""
        cards = (
            button(
                f"Aim at the {types[kind].name}",
                partial(self._strike, kind),
                self.unit_face(kind, types[kind].name, power=owner),
                look="card",
            )
            for kind in facilities
        )
        later = button("Choose after the air battle", partial(self._strike, None))
        return section(
            f"Aim at what in {self.aim}?",
            cards,
            later if self._way() == "raid" and not self.limits.get("aim_at_once") else None,
            aside=icon_button("Choose another target", "close", partial(self.setter("aim"), "")),
        )

    def _show(self, source: str) -> None:
        self._select(source)
        self.desk.wanted_in_sight = source

    def marks(self) -> Marks:
        targets = self._targets()
        attack = self.game.hostile(targets)
        return Marks(self.source or None, tuple(attack), tuple(t for t in targets if t not in attack))

    def _sources(self) -> list[str]:
        return list(dict.fromkeys([*self.game.forces, *self.limits.get("launch_sites", ())]))

    def body(self) -> Html:
        if not self.source:
            chips = [button(f"From {s}", partial(self._show, s), s, look="chip") for s in self._sources()]
            if not chips:
                return hint("Nothing is left to move.")
            return section("Click a space to move from", tag(".chips", chips))
        everything = {option["label"]: option["max"] for option in self.options}
        take_all = partial(self.setter("counts"), {} if self.picked == everything else everything)
        tools = tag(
            "span.tools",
            toggle("All units", self.picked == everything, take_all, "All") if everything else None,
            icon_button("Choose another space", "close", partial(self._select, "")),
        )
        rows = [self._row(option) for option in self.options]
        nothing = hint(f"{self.question.power} has nothing here that can move.")
        return join(section(f"From {self.source}", rows or nothing, aside=tools), self._destinations())

    def _row(self, option: dict[str, Any]) -> Html:
        title, _, notes = option["label"].removesuffix("]").partition(" [")
        remark = f"{option['max']} here · {notes or self.strength(option['unit']).replace('defense', 'def.')}"
        return self.count_row(option["label"], self.unit_face(option["unit"], title, remark), option["max"])

    def _destinations(self) -> Html:
        if facilities := self._facilities():
            return self._aiming(facilities)
        ways, way, marks = self._ways(), self._way(), self.marks()
        switch = None
        if len(ways) > 1 or (len(self.ways) > 1 and ways.keys() - {"move", "land"}):
            switch = segments("Order", {each: self.ways[each] for each in ways}, way, self.setter("way"))
        if not way:
            stuck = "Nowhere is open to what you picked. Click a space to see why not."
            advice = stuck if self.picked else "Pick units, and their destinations light up."
            return join(switch, hint(advice) if self.options else None)
        chips = (
            button(f"To {space}", partial(self._send, space), space, look=f"chip.{look}")
            for look, spaces in (("attack", marks.attack), ("peaceful", marks.peaceful))
            for space in spaces
        )
        detour = toggle(
            "By way of",
            self.routing,
            partial(self.setter("routing"), not self.routing),
            "By way of…",
            tip="Click a space that the route must pass through",
        )
        return section(
            "Click a space on the way" if self.routing else "Click a destination",
            switch,
            self._ship_choice(),
            hint(f"By way of {', '.join(self.via)}") if self.via else None,
            tag(".chips", chips),
            aside=detour if way not in ("rocket", "airdrop") else None,
        )
