"""The position editor. Every change is made at once, logged, and undone like an order."""

from collections.abc import Callable
from functools import partial

from sandbox.draw.scene import Facility, SpaceView
from sandbox.model.units import MAX_UNITS_IN_ORDER
from sandbox.ui.controls import button, dropdown, number_field, segments, stepper, toggle
from sandbox.ui.desk import Desk, Marks, Panel
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.panels.edit_atomic import cloud
from sandbox.ui.panels.edit_cup import homeland
from sandbox.ui.panels.edit_powers import SECRET_PAGES, Page, alignment, pages_for
from sandbox.ui.panels.edit_war_effort import siege
from sandbox.ui.pieces import emblem, event_line, hint, labelled, problem_list, section, unit_face, words

_CHIPS_SHOWN = 16


class EditPanel(Panel):
    title = "Edit"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.page, self.space, self.power = "Space", "", self.game.power
        self.game_changed()

    def game_changed(self) -> None:
        game = self.game
        self.mover, self.round = game.power, max(game.round, 1)
        self.phase = game.phase if game.phase in game.phases else game.phases[0]

    def clicked(self, space: str) -> None:
        self.page, self.space = "Space", space
        if space:
            self.power = self.game.owner(space) or next(iter(self.game.units(space)), self.game.power)

    def marks(self) -> Marks:
        return Marks(self.space or None)

    def body(self) -> Html:
        pages: dict[str, Callable[[], Html]] = {
            "Space": self._space,
            "Money": self._money,
            **{title: partial(self._of_a_power, page) for title, page in pages_for(self.game).items()},
            "Turn": self._turn,
        }
        return join(
            segments("Edit", list(pages), self.page, self.setter("page")),
            problem_list("This position could not arise in play", self.game.problems),
            pages[self.page](),
        )

    def footer(self) -> Html:
        edits = [event for event in self.desk.seen(self.game.latest) if event.kind == "edit"]
        if not edits:
            return Html()
        return join(event_line(self.game, edits[-1]), button("Undo this edit", self.game.undo))

    def _powers(self, powers: list[str]) -> Html:
        game, choose = self.game, self.setter("power")
        return tag(
            ".chips",
            (
                toggle(
                    f"Edit for {power}",
                    power == self.power,
                    partial(choose, power),
                    emblem(game, power, 14),
                    game.owners[power].code,
                    tip=power,
                )
                for power in powers
            ),
        )

    def _owners(self) -> Html:
        game = self.game
        if len(game.owners) <= _CHIPS_SHOWN:
            return self._powers(list(game.owners))
        here = [*game.powers, game.owner(self.space) or self.power, *game.units(self.space), self.power]
        chooser = dropdown("Edit for", list(game.owners), self.power, self.setter("power"))
        return join(self._powers(list(dict.fromkeys(here))), chooser)

    def _space(self) -> Html:
        game, space = self.game, self.space
        chooser = self.space_chooser("Space to edit", space)
        if not space:
            return join(chooser, hint("Or click one on the map, then change its owner and its units."))
        at_sea, held = game.spaces[space].kind == "sea", game.owner(space)
        present = game.units(space).get(self.power, {})
        owner = (
            labelled("Owner", dropdown("Owner", list(game.owners), held, partial(game.edit.owner, space)))
            if held
            else None
        )
        types = [t for t in game.unit_types().values() if t.domain != ("facility" if at_sea else "sea")]
        rows = (
            tag(
                ".row.unit.chosen" if unit.id in present else ".row.unit",
                tag(".face", unit_face(game, self.power, unit.id, unit.name)),
                self._damage(unit.id) if unit.id in present and unit.hits > 1 else None,
                stepper(
                    unit.id, present.get(unit.id, 0), MAX_UNITS_IN_ORDER, partial(self._recount, unit.id)
                ),
            )
            for unit in sorted(types, key=lambda unit: at_sea and unit.domain != "sea")
        )
        works = [
            self._facility_damage(item)
            for item in {each.kind: each for each in self._view().facilities}.values()
            if game.most_damage(item.kind, space)
        ]
        clear = button("Clear", partial(game.edit.clear, space) if game.units(space) else None, look="chip")
        return join(
            chooser,
            owner,
            homeland(game, space),
            siege(game, space),
            alignment(game, held) if held else None,
            cloud(game, space),
            section("Damage", works) if works else None,
            section(f"Units of {self.power}", self._owners(), rows, aside=clear),
        )

    def _view(self) -> SpaceView:
        return next(view for view in self.game.scene.spaces if view.name == self.space)

    def _facility_damage(self, item: Facility) -> Html:
        game, kind = self.game, self.game.unit_types()[item.kind]
        change = partial(game.edit.damage, {kind.id: 1}, self.space)
        return tag(
            ".row.unit",
            tag(".face", unit_face(game, game.owner(self.space) or self.power, kind.id, kind.name)),
            stepper(f"damage to {kind.name}", item.damage, game.most_damage(kind.id, self.space), change),
        )

    def _damage(self, unit: str) -> Html:
        own = [stack for stack in self._view().stacks if (stack.power, stack.unit) == (self.power, unit)]
        hurt, count = sum(stack.damaged for stack in own), sum(stack.count for stack in own)
        units, damage = (f"1 {unit} [undamaged]", 1) if hurt < count else (f"{count} {unit}", 0)
        change = partial(self.game.edit.damage, units, self.space, damage, self.power)
        return toggle(f"Damage {unit}", bool(hurt), change, f"{hurt} damaged")

    def _recount(self, unit: str, count: int) -> None:
        change = count - self.game.units(self.space).get(self.power, {}).get(unit, 0)
        edit = self.game.edit
        (edit.add if change > 0 else edit.remove)({unit: abs(change)}, self.space, self.power)

    def _money(self) -> Html:
        game = self.game
        return join(
            labelled(
                join(emblem(game, power), " ", name),
                button(f"Take 1 from {name}", partial(change, cash - 1) if cash else None, "-1", look="chip"),
                number_field(f"Treasury of {name}", cash, change),
                button(f"Give 1 to {name}", partial(change, cash + 1), "+1", look="chip"),
            )
            for power in game.powers
            for name in (economy.name for economy in game.owners[power].economies)
            for cash, change in [(game.treasury(name), partial(game.edit.treasury, name))]
        )

    def _of_a_power(self, page: Page) -> Html:
        game = self.game
        self.power = self.power if self.power in game.powers else game.power
        hidden = self.page in SECRET_PAGES and not self.desk.sees(self.power)
        secret = hint(f"That is the secret of {self.power}. Choose Show everything to edit it.")
        return join(self._powers(game.powers), secret if hidden else page(game, self.power))

    def _turn(self) -> Html:
        game = self.game
        movers = [power for power in game.powers if not game.owners[power].played_by]
        return join(
            labelled("Power", dropdown("Power to move", movers, self.mover, self.setter("mover"))),
            labelled(
                "Phase",
                dropdown("Phase", {p: words(p) for p in game.phases}, self.phase, self.setter("phase")),
            ),
            labelled("Round", stepper("rounds", self.round, self.round + 1, self.setter("round"), 1)),
            hint("The turn starts afresh. Units bought but not placed are refunded."),
            button("Start this turn", partial(game.edit.turn, self.mover, self.phase, self.round)),
        )
