"""Each power's morale, victory clock, stockpile and wars, and the state of the world around them."""

from functools import partial
from typing import Any

from sandbox.game.game import Game
from sandbox.ui.controls import button
from sandbox.ui.markup import Content, Html, join, tag
from sandbox.ui.pieces import emblem, entry, hint, power_heading, section, sentence, unit_face, weapon_title
from sandbox.ui.views.politics import sharing
from sandbox.ui.views.view import View

Row = dict[str, Any]
MORALE_TRACK = 10
_NAMED = 4


def _pips(filled: int, length: int) -> Html:
    cells = (tag("i.on" if n <= filled else "i", n) for n in range(1, length + 1))
    return tag(".pips", cells, role="img", aria_label=f"{filled} of {length}")


def _some(names: list[str]) -> str:
    return ", ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED} more" if len(names) > _NAMED else "")


class PowersView(View):
    title = "Powers"

    @classmethod
    def suits(cls, game: Game) -> bool:
        return "clocks" in game.tables.names

    def body(self) -> Html:
        game = self.game
        parts = (partial(power_heading, game), self._morale, self._clock, self._stockpile, self._wars)
        # Part by part, so that the powers' sections line up in rows.
        cells = (
            tag(".column", part(power), style=self.ink(power)) for part in parts for power in game.powers
        )
        world = (tag(".column", part) for part in (self._minors(), self._states(), self._nuclear()))
        return tag(
            ".columns.abreast",
            cells,
            tag(".banner.across", "The world"),
            world,
            style=f"--wb-count:{len(game.powers)}",
        )

    def _morale(self, power: str) -> Html:
        if (level := self.game.morale(power)) is None:
            return section("Morale", hint(f"{power} has no morale."))
        return section("Morale", _pips(level, MORALE_TRACK))

    def _clock(self, power: str) -> Html:
        lines: list[Content] = []
        for row in self.rows("clocks", power=power):
            lines += [
                _pips(row["rounds"], row["needed"]) if row["needed"] else None,
                hint(f"Goal: {row['condition']}."),
                tag("small.alarm", f"{sentence(row['setback'])}.") if row["setback"] else None,
                tag("small", f"Missing: {_some(row['missing'])}", title=", ".join(row["missing"]))
                if row["missing"]
                else None,
            ]
        return section("Victory clock", lines or hint("Out of the game."))

    def _stockpile(self, power: str) -> Html:
        if not (weapons := self.rows("stockpiles", power=power)):
            return section("Stockpile", hint("Secret."))
        rows = [
            tag(
                ".row",
                tag(".face", unit_face(self.game, power, "warhead", weapon_title(row["weapon"]))),
                tag("small", f"+{row['on_order']} on order") if row["on_order"] else None,
                tag("b", row["count"]),
            )
            for row in weapons
            if row["unlocked"] or row["count"]
        ]
        return section("Stockpile", rows or hint("It cannot build nuclear weapons yet."))

    def _wars(self, power: str) -> Html:
        game = self.game
        majors = [
            entry(
                emblem(game, other, 18),
                other,
                aside=button(
                    f"{power} offers peace to {other}",
                    partial(self.desk.order, partial(game.offer_peace, other, power)),
                    "Offer peace",
                    look="chip",
                ),
            )
            for other in game.enemies(power)
        ]
        minors = [row["minor"] for row in self.rows("minors") if power in row["wars"]]
        wars = join(majors, hint(", ".join(minors)) if minors else None)
        return join(section("At war with", wars or hint("Nobody.")), sharing(game, power))

    def _minors(self) -> Html:
        leaning: dict[str, list[str]] = {}
        for row in self.rows("minors"):
            leaning.setdefault(row["alignment"], []).append(row["minor"])
        lines = (
            entry(emblem(self.game, names[0], 18), f"{sentence(alignment)} ({len(names)})", ", ".join(names))
            for alignment, names in sorted(leaning.items())
        )
        return section("Minor powers", lines)

    def _states(self) -> Html:
        lines = [
            entry(None, row["state"], "; ".join(row["modifiers"]), tag("span.muted", f"{row['leaves_on']}+"))
            for row in self.rows("autonomous_states", held=True)
        ]
        return section("May secede", lines, aside=tag("span", "on a roll of")) if lines else Html()

    def _nuclear(self) -> Html:
        strikes = [
            entry(
                emblem(self.game, row["power"], 18),
                f"{row['source']} at {row['target']}",
                f"{row['count']} {weapon_title(row['weapon'] or 'nuclear').lower()}"
                if row["nuclear"]
                else "Shelling",
            )
            for row in self.rows("strikes")
        ]
        clouds = [
            entry(
                emblem(self.game, row["firer"], 18),
                row["space"],
                f"{weapon_title(row['weapon'])}, turns left: {row['turns_left']}",
            )
            for row in self.rows("fallout")
        ]
        return join(
            section("Strikes declared", strikes) if strikes else None,
            section("Fallout", clouds or hint("None.")),
        )
