"""The map or, for a board that has none, a list of its spaces."""

from collections.abc import Callable
from functools import partial

from sandbox.draw.scene import Scene, SpaceView
from sandbox.ui.controls import toggle
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.map_widget import MapWidget
from sandbox.ui.markup import Html, tag
from sandbox.ui.pieces import emblem, unit_icon
from sandbox.ui.views.view import View


class BoardView(View):
    title = "Map"

    def __init__(
        self, desk: Desk, perform: Callable[[Callable[[], object]], None], click: Callable[[str], None]
    ) -> None:
        super().__init__(desk)
        self.lit = Marks()
        self._instead: Scene | None = None
        self._click, self._stale, self._followed = click, False, self._action()
        geometry = self.game.geometry
        self.widget = self.map = MapWidget(geometry, self.game.scene) if geometry else None
        if self.map:
            self.map.add_class("wb-map")
            self.map.on_click(lambda space: perform(partial(click, space)))
            if self._followed:
                self.map.look_around(self._followed)

    def _action(self) -> str:
        """Where to look: at the battle, or else at the mover's capital."""
        battle, economies = self.game.battle, self.game.owners[self.game.power].economies
        return battle.space if battle else economies[0].capital if economies else ""

    def game_changed(self) -> None:
        self._stale = True

    def show_instead(self, scene: Scene | None) -> None:
        self._instead, self._stale = scene, self._stale or scene is not self._instead

    def update(self) -> None:
        if self.map is None:
            return
        self.map.selected = self.lit.selected
        self.map.highlight(attack=self.lit.attack, peaceful=self.lit.peaceful)
        if self._stale:
            self.map.scene, self._stale = self._instead or self.game.scene, False
            self._follow()
        if space := self.desk.wanted_in_sight:
            self.map.reveal(space)
            self.desk.wanted_in_sight = ""

    def _follow(self) -> None:
        """Pan to a battle as it opens and to a capital as its turn begins, but not back after a battle."""
        starting = not any(event.kind in ("move", "battle") for event in self.game.turn_log)
        if (self.game.battle or starting) and (space := self._action()) != self._followed:
            self._followed = self.desk.wanted_in_sight = space

    def _card(self, space: SpaceView) -> Html:
        game, name = self.game, space.name
        units = [(stack.power, stack.unit, stack.count) for stack in space.stacks]
        units += [(space.owner, each.kind, 1) for each in space.facilities if space.owner]
        look = "attack" if name in self.lit.attack else "peaceful" if name in self.lit.peaceful else ""
        return toggle(
            name,
            name == self.lit.selected,
            partial(self._click, name),
            tag(
                "span.row",
                emblem(game, space.owner) if space.owner else None,
                tag("span.name.grow", name),
                tag("span.coin", space.value) if space.value else None,
            ),
            tag(
                "span.chips",
                (tag("span", count, " ", unit_icon(game, power, unit)) for power, unit, count in units),
            ),
            look=f"card.{look}",
        )

    def body(self) -> Html:
        return Html() if self.map else tag(".spaces", map(self._card, self.game.scene.spaces))
