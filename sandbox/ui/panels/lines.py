"""Naming, switching and comparing lines."""

from functools import partial

from sandbox.game.game import Game
from sandbox.ui.controls import button, icon_button, primary, text_field
from sandbox.ui.desk import Desk, Marks, Panel
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, grid, hint, section, words

_FIGURES = {"production": "Production", "treasury": "Cash", "unit_value": "Units", "victory_cities": "Cities"}


def _figures(game: Game) -> dict[str, str]:
    cities = any(space.victory_city for space in game.spaces.values())
    return {name: title for name, title in _FIGURES.items() if cities or name != "victory_cities"}


def _by_side(game: Game) -> dict[str, dict[str, int]]:
    totals: dict[str, dict[str, int]] = {}
    names = _figures(game)
    for power, figures in game.standings.items():
        side = totals.setdefault(game.owners[power].side or power, dict.fromkeys(names, 0))
        for name in names:
            side[name] += figures[name]
    return totals


def _figure(value: int, change: int) -> Html:
    return join(value, tag("small.gain" if change > 0 else "small.alarm", f" {change:+}") if change else None)


class LinesPanel(Panel):
    title = "Lines"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.name = ""
        self.game_changed()

    def game_changed(self) -> None:
        self.doomed = ""
        self.compared = ""

    def _end_of(self, line: str) -> Game:
        other = self.game.copy()
        other.switch(line)
        return other

    def _differences(self, other: Game) -> list[str]:
        pairs = zip(self.game.scene.spaces, other.scene.spaces, strict=True)
        return [
            mine.name
            for mine, theirs in pairs
            if mine != theirs
            and (mine.owner != theirs.owner or self.game.units(mine.name) != other.units(mine.name))
        ]

    def marks(self) -> Marks:
        return Marks(peaceful=tuple(self._differences(self._end_of(self.compared))) if self.compared else ())

    def _card(self, line: str, here: dict[str, dict[str, int]]) -> Html:
        game, current = self.game, line == self.game.line
        shown = game if current else self._end_of(line)
        where = (
            f"{shown.winner} won"
            if shown.winner
            else f"Round {shown.round} · {shown.power} · {words(shown.phase)}"
        )
        rows = (
            [join(side), *(_figure(value, value - here[side][name]) for name, value in figures.items())]
            for side, figures in _by_side(shown).items()
        )
        return tag(
            ".line.chosen" if current else ".line",
            tag(".row", text_field("Name of this line", line, game.rename) if current else self._tools(line)),
            hint(emblem(shown, shown.power, 13), " ", where),
            grid(["", *_figures(game).values()], rows),
        )

    def _tools(self, line: str) -> Html:
        if line == self.doomed:
            return join(
                tag("b.grow", f"Delete {line} for good?"),
                button("Yes, delete", partial(self.game.delete_line, line), "Delete", look="chip.attack"),
                button("Keep", partial(self.setter("doomed"), ""), look="chip"),
            )
        comparing = line == self.compared
        return join(
            tag("b.grow", line),
            button(
                f"Compare with {line}",
                partial(self.setter("compared"), "" if comparing else line),
                "Compare",
                look="chip",
                aria_pressed=str(comparing).lower(),
                title="Light up the spaces that differ",
            ),
            button(f"Switch to {line}", partial(self.game.switch, line), "Switch", look="chip"),
            icon_button(f"Delete {line}", "bin", partial(self.setter("doomed"), line)),
        )

    def body(self) -> Html:
        lines, here = self.game.lines, _by_side(self.game)
        others = [self._card(line, here) for line in lines if line != self.game.line]
        advice = hint("Step back on the timeline and act: that starts a new line and keeps this one.")
        return join(
            section("This line", self._card(self.game.line, here)),
            section("Other lines, against this one", others or advice),
        )

    def footer(self) -> Html:
        return join(
            text_field("Name of the new line", self.name, self.setter("name"), "A name for the new line"),
            primary("Branch from here", self._branch),
        )

    def _branch(self) -> None:
        self.game.switch(self.game.branch(self.name.strip() or None).line)
        self.name = ""
