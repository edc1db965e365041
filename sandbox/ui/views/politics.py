"""Who is at war, who may declare, who shares, and what the objectives pay."""

from functools import partial
from typing import Any

from sandbox.game.game import Game
from sandbox.ui.controls import button, toggle
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, hint, labelled, rule_note, section
from sandbox.ui.views.view import PowerView

Row = dict[str, Any]


def sharing(game: Game, host: str) -> Html:
    chips = [
        toggle(
            f"{host} shares with {guest}",
            welcome,
            partial(game.share, host, guest, not welcome),
            tag("span.check"),
            guest,
        )
        for guest, welcome in game.guests(host).items()
    ]
    return section("Shares its land and ships with", tag(".chips", chips)) if chips else Html()


class PoliticsView(PowerView):
    title = "Politics"

    @classmethod
    def suits(cls, game: Game) -> bool:
        return "politics" in game.tables.names

    def body(self) -> Html:
        tables = self.game.tables
        relations = tables["politics"].to_dicts()
        objectives = self._objectives(tables["objectives"].to_dicts()) if "objectives" in tables else None
        return tag(
            ".columns",
            tag(".column", self._matrix(relations), self._neutrals()),
            tag(".column", self._relations(relations), sharing(self.game, self.power)),
            tag(".column", objectives) if objectives else None,
        )

    def _matrix(self, relations: list[Row]) -> Html:
        game, by_pair = self.game, {(row["power"], row["other"]): row for row in relations}

        def cell(power: str, other: str) -> Html:
            if (row := by_pair.get((power, other))) is None:
                return tag("td")
            return tag("td", _stance(row), title=f"{power} and {other}: {_story(row)}")

        rows = (
            tag(
                "tr.chosen" if power == self.power else "tr",
                tag(
                    "th",
                    button(
                        f"Politics of {power}",
                        partial(self.setter("power"), power),
                        emblem(game, power),
                        game.owners[power].code,
                        look="face",
                        title=power,
                    ),
                ),
                (cell(power, other) for other in game.powers),
            )
            for power in game.powers
        )
        head = tag("tr", tag("th"), (tag("th", emblem(game, power)) for power in game.powers))
        key = (tag("span", tag(f"i.stance.{look}"), " ", title) for look, title in _STANCES.items())
        return section(
            "Wars", tag("table.matrix", head, rows), tag(".legend", key), aside=tag("span", "Click a power")
        )

    def _relations(self, relations: list[Row]) -> Html:
        question = self.game.pending
        ours = question is not None and question.power == self.power and not self.desk.bot_to_move
        now = question.limits.get("may_declare_on", ()) if question and ours else ()
        lines = (
            tag(
                ".entry",
                emblem(self.game, row["other"], 18),
                tag(".grow", tag("span.name", row["other"]), tag("small", _story(row))),
                button(
                    f"Declare war on {row['other']}",
                    partial(self.desk.order, partial(self.game.declare_war, row["other"])),
                    "Declare war",
                    look="chip.attack",
                )
                if row["other"] in now
                else _stance(row),
                title=rule_note(self.game, row["rule"] or ""),
            )
            for row in relations
            if row["power"] == self.power
        )
        return section(f"{self.power} and its opponents", lines)

    def _neutrals(self) -> Html:
        game, held = self.game, dict[str, list[str]]()
        for space, alignment in game.tables["spaces"].select("space", "alignment").drop_nulls().iter_rows():
            held.setdefault(alignment, []).append(space)
        lines = [
            tag(
                ".entry",
                emblem(game, owner, 18),
                tag(".grow", tag("span.name", f"{owner} ({len(spaces)})"), tag("small", ", ".join(spaces))),
            )
            for owner, spaces in sorted(held.items(), key=lambda item: len(item[1]))
        ]
        return section("Neutrals", lines) if lines else Html()

    def _objectives(self, objectives: list[Row]) -> Html:
        own = [row for row in objectives if row["power"] == self.power]
        lines = [
            tag(
                ".entry.met" if row["amount"] else ".entry",
                labelled(
                    join(
                        tag("span.name", row["objective"]),
                        tag("small", f"For {row['economy']}") if row["economy"] != self.power else None,
                        tag("small", f"Missing: {'; '.join(row['missing'])}") if row["missing"] else None,
                    ),
                    tag("b.gain", f"+{row['amount']}") if row["amount"] else tag("span.muted", row["bonus"]),
                ),
                title=rule_note(self.game, row["rule"]),
            )
            for row in own
        ]
        total = tag("span", f"{sum(row['amount'] for row in own)} IPCs as things stand")
        return section("Objectives", lines or hint(f"{self.power} has none."), aside=total)


_STANCES = {"war": "At war", "free": "May declare", "bound": "May not"}


def _stance(row: Row) -> Html:
    look = "war" if row["at_war"] else "free" if row["may_declare"] else "bound"
    return tag(f"i.stance.{look}", role="img", aria_label=_STANCES[look])


def _story(row: Row) -> str:
    if not row["at_war"]:
        return row["why_not"] or "At peace."
    if not row["declared_by"]:
        return "At war."
    cause = "provoked" if row["provoked"] else "unprovoked"
    return f"At war: {row['declared_by']} declared in round {row['declared_round']}, {cause}."
