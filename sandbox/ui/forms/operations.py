"""Commando raids, strikes on anti-ship guns, and atomic strikes."""

from functools import partial
from typing import ClassVar

from sandbox.model.questions import Question
from sandbox.ui.controls import button, icon_button, segments, toggle
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.forms.moving import MoveForm
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, section, words

_ROUTES = {"": "Any way", "land": "On foot", "sea": "By sea", "air": "By air"}
_AIMS = {
    "complex": ("industrial_complex", "The complex"),
    "general": ("general", "A general"),
    "complex,general": ("general", "The complex and a general"),
    "bombs": ("atomic_bomb", "The atomic bombs alone"),
    "gun": ("anti_ship_gun", "The anti-ship gun"),
}


class _MissionForm(MoveForm):
    """A move form for one order, which offers only the units that can take part in it."""

    traits: frozenset[str] = frozenset()

    def _able(self, kind: str) -> bool:
        return not self.traits.isdisjoint(self.game.unit_types(self.question.power)[kind].traits)

    def _select(self, source: str) -> None:
        super()._select(source)
        self.options = [option for option in self.options if self._able(option["unit"])]

    def wanted(self) -> bool:
        return bool(self._sources())

    def _sources(self) -> list[str]:
        game, power = self.game, self.question.power
        return [space for space in game.forces if any(map(self._able, game.units(space).get(power, ())))]


class CommandoForm(_MissionForm):
    title = "Commandos"
    ways: ClassVar[dict[str, str]] = {"commando_raid": "Raid"}
    traits = frozenset({"commando", "raid_escort"})

    def _select(self, source: str) -> None:
        super()._select(source)
        self.by, self.heroes_escort = "", False

    def _search(self, way: str) -> list[str]:
        return self.game.commando_targets(self.picked, self.source, by=self.by) if self.picked else []

    def _go_by(self, by: str) -> None:
        self.by, self._reach = by, (None, {})

    def _choices(self) -> list[str]:
        there = self.game.commando_aims(self.aim) if self.aim in self._targets() else []
        return [aims for aims in _AIMS if set(aims.split(",")) <= set(there)]

    def _send(self, target: str) -> None:
        self.aim = target
        if len(self._choices()) < 2:
            self._raid(None)

    def _raid(self, aim: str | None) -> None:
        target, self.aim = self.aim, ""
        raid = partial(self.game.commando_raid, self.picked, self.source, target, self.via)
        self.desk.order(partial(raid, by=self.by, aim=aim, heroes_escort=self.heroes_escort))

    def _destinations(self) -> Html:
        if choices := self._choices():
            owner = self.game.owner(self.aim) or ""
            cards = (
                button(
                    f"Aim at {_AIMS[aims][1].lower()}",
                    partial(self._raid, aims),
                    self.unit_face(*_AIMS[aims], power=owner),
                    look="card",
                )
                for aims in choices
            )
            close = icon_button("Choose another target", "close", partial(self.setter("aim"), ""))
            return section(f"Aim at what in {self.aim}?", cards, aside=close)
        heroes = any(option["unit"] == "hero" and option["label"] in self.picked for option in self.options)
        role = partial(self.setter("heroes_escort"), not self.heroes_escort)
        return join(
            segments("Route", _ROUTES, self.by, self._go_by) if self.picked else None,
            toggle("Heroes go as escorts", self.heroes_escort, role) if heroes else None,
            super()._destinations(),
        )


class GunStrikeForm(_MissionForm):
    title = "Gun strike"
    ways: ClassVar[dict[str, str]] = {"strike_gun": "Strike"}
    traits = frozenset({"raid", "escort", "bombard"})

    def _search(self, way: str) -> list[str]:
        return self.game.gun_targets(self.picked, self.source) if self.picked else []

    def _send(self, target: str) -> None:
        self.desk.order(partial(self.game.strike_gun, self.picked, self.source, target, self.via))

    def body(self) -> Html:
        advice = "To destroy an anti-ship gun, send a bomber and also a cruiser or battleship against it."
        return join(hint(advice), super().body())


class AtomicForm(Form):
    title = "Atomic"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.bombs: dict[str, list[str]] = self.limits.get("bombs", {})
        """Where the bombs are, with the means of delivery from each place."""
        self.striking = "atomic_strike" in self.limits["orders"]
        self._select(next(iter(self.bombs), ""))

    def wanted(self) -> bool:
        return bool(self.bombs) if self.striking else any(map(self.game.bomb_berths, self.bombs))

    def opened(self) -> None:
        self.desk.wanted_in_sight = self.source

    def _select(self, source: str) -> None:
        self.source = source
        self._deliver_by(next(iter(self.bombs.get(source, ())), ""))

    def _show(self, source: str) -> None:
        self._select(source)
        self.opened()

    def _deliver_by(self, by: str) -> None:
        self.by = by
        self._found: list[str] | None = None

    def _targets(self) -> list[str]:
        if self._found is None:
            able = self.striking and self.by
            self._found = self.game.atomic_targets(self.source, by=self.by) if able else []
        return self._found

    def clicked(self, space: str) -> None:
        if space in self.bombs and space not in self._targets():
            self._select(space)
        elif self.striking:
            self._strike(space)
        else:
            self.game.load_bomb(self.source, space)

    def _strike(self, target: str) -> None:
        self.desk.order(partial(self.game.atomic_strike, self.source, target, by=self.by))

    def marks(self) -> Marks:
        berths = () if self.striking else tuple(self.game.bomb_berths(self.source))
        return Marks(self.source, tuple(self._targets()), berths)

    def _striking(self) -> Html:
        if not (ways := self.bombs[self.source]):
            return hint("To deliver it takes Rockets, Heavy Bombers or Super Submarines.")
        # Every sea zone is a legal target, and they would crowd out the ones worth a bomb.
        game, enemies = self.game, set(self.game.enemies(self.question.power))
        worthwhile = [s for s in self._targets() if game.owner(s) or enemies.intersection(game.units(s))]
        chips = [button(f"At {s}", partial(self._strike, s), s, look="chip.attack") for s in worthwhile]
        return section(
            "Click a target",
            segments("Delivery", {way: words(way) for way in ways}, self.by, self._deliver_by),
            tag(".chips", chips)
            if self._targets()
            else hint("It can reach nothing. Click a space to see why."),
        )

    def body(self) -> Html:
        places = (
            toggle(f"Bomb in {space}", space == self.source, partial(self._show, space), space)
            for space in self.bombs
        )
        berths = [
            button(f"Load in {zone}", partial(self.game.load_bomb, self.source, zone), zone, look="chip")
            for zone in self.game.bomb_berths(self.source)
        ]
        return join(
            section("The bomb in", tag(".chips", places)),
            self._striking() if self.striking else None,
            section("Load it onto a submarine in", tag(".chips", berths)) if berths else None,
        )
