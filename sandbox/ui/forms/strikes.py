"""Long range fire and nuclear attacks: a space, its launchers, a weapon and a target."""

from functools import partial
from typing import ClassVar

from sandbox.model.questions import Question
from sandbox.ui.controls import button, icon_button, segments, stepper, toggle
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, labelled, section, weapon_title


class ShellForm(Form):
    title = "Shell"
    nuclear: ClassVar[bool] = False

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.weapon = next(iter(self.limits.get("weapons", ())), "") if self.nuclear else ""
        self._select("")

    def wanted(self) -> bool:
        # Out of turn nothing may move first, so only those already in range count.
        in_range = any(launcher["shell"] for launcher in self.limits.get("launchers", ()))
        return in_range or (self._may_move and bool(self.limits.get("enemy_spaces")))

    @property
    def _may_move(self) -> bool:
        return "move" in self.limits["orders"]

    def _select(self, source: str) -> None:
        self.source, self.post, self.aim, self.missiles, self.routing = source, "", "", 1, False
        self.options = self.game.launchers(source, nuclear=self.nuclear) if source else {}
        self.counts = {}
        self._found: tuple[object, list[str]] = (None, [])

    def _in_range(self, among: list[str], missiles: int) -> list[str]:
        return self.game.targets_in_range(
            self.picked, self.source, among, self.weapon, move_to=self.post, missiles=missiles
        )

    def _targets(self) -> list[str]:
        if (asked := (self.picked, self.weapon, self.post, self.missiles)) != self._found[0]:
            found = self._in_range(self.limits["enemy_spaces"], self.missiles) if self.picked else []
            self._found = asked, found
        return self._found[1]

    def _sources(self) -> list[str]:
        return list(dict.fromkeys(each["space"] for each in self.limits["launchers"] if each["shell"]))

    def clicked(self, space: str) -> None:
        if self.routing:
            self.post, self.routing = "" if space == self.source else space, False
        elif space == self.source:
            self._select("")
        elif self.picked:
            self._send(space)
        else:
            self._select(space)

    def _show(self, source: str) -> None:
        self._select(source)
        self.desk.wanted_in_sight = source

    def _send(self, target: str) -> None:
        self.game.shell(self.picked, self.source, target, move_to=self.post or None)

    def marks(self) -> Marks:
        if not self.source:
            return Marks(peaceful=tuple(self._sources()))
        return Marks(self.source, tuple(self._targets()), (self.post,) if self.post else ())

    def _arming(self) -> Html:
        return Html()

    def body(self) -> Html:
        if not self.source:
            chips = [button(f"From {s}", partial(self._show, s), s, look="chip") for s in self._sources()]
            further = hint("Units elsewhere can move first and then fire.") if self._may_move else None
            return section("Click a space to fire from", tag(".chips", chips), further)
        types = self.game.unit_types()
        rows = [
            self.count_row(kind, self.unit_face(kind, types[kind].name, f"{count} here"), count)
            for kind, count in self.options.items()
        ]
        close = icon_button("Choose another space", "close", partial(self._select, ""))
        nothing = hint(f"{self.question.power} has nothing here that can make such an attack.")
        return join(
            section(f"From {self.source}", rows or nothing, aside=close),
            join(self._arming(), self._targeting()) if rows else None,
        )

    def _targeting(self) -> Html:
        if not self.picked:
            return hint("Pick units, and their targets light up.")
        chips = [button(f"At {s}", partial(self._send, s), s, look="chip.attack") for s in self._targets()]
        move = toggle(
            "Move first", self.routing, partial(self.setter("routing"), not self.routing), "Move first…"
        )
        return section(
            "Click where they fire from" if self.routing else "Click a target",
            hint(f"Firing from {self.post}") if self.post else None,
            tag(".chips", chips) if chips else hint("Nothing is in range. Click a space to see why not."),
            aside=move if self._may_move else None,
        )


class NuclearForm(ShellForm):
    title = "Nuclear"
    nuclear = True

    def wanted(self) -> bool:
        return bool(self.weapon and self.limits.get("enemy_spaces"))

    def _sources(self) -> list[str]:
        launchers = (each for each in self.limits["launchers"] if each["nuke"])
        return sorted({each["space"] for each in (*launchers, *self.limits["bombers"])})

    def _send(self, target: str) -> None:
        self.aim = target

    def _launch(self, facility: str | None) -> None:
        self.game.nuke(
            self.picked,
            self.source,
            self.aim,
            self.weapon,
            facility=facility,
            move_to=self.post or None,
            missiles=self.missiles,
        )

    def _arming(self) -> Html:
        stock = self.limits["weapons"]
        titles = {kind: f"{weapon_title(kind)} ({count})" for kind, count in stock.items()}
        salvo = self.missiles > 1 or (self.picked and self._in_range(self._targets()[:1], 2))
        missiles = stepper("missiles", self.missiles, stock[self.weapon], self.setter("missiles"), 1)
        return join(
            segments("Weapon", titles, self.weapon, self.setter("weapon")),
            labelled("Missiles from each", missiles) if salvo else None,
        )

    def _targeting(self) -> Html:
        if not (self.aim and self.picked):
            return super()._targeting()
        types = self.game.unit_types()
        cards = (
            button(
                f"Strike the {types[kind].name}",
                partial(self._launch, kind),
                self.unit_face(kind, f"The {types[kind].name}", power=owner),
                look="card",
            )
            for owner, units in self.game.units(self.aim).items()
            for kind in units
            if types[kind].domain == "facility"
        )
        face = self.unit_face("warhead", "The units")
        return section(
            f"Strike what in {self.aim}?",
            button("Strike the units", partial(self._launch, None), face, look="card"),
            cards,
            aside=icon_button("Choose another target", "close", partial(self.setter("aim"), "")),
        )
