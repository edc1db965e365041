"""Choosing how the general plays each power."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from sandbox.bots.general.bot import General
from sandbox.ui.controls import dropdown
from sandbox.ui.desk import Desk
from sandbox.ui.markup import Html
from sandbox.ui.pieces import hint, labelled, section

_EVERYBODY = "Every power"
_AGGRESSION = {"Timid": 0.1, "Careful": 0.3, "Steady": 0.5, "Bold": 0.7, "Reckless": 0.9}
_RESEARCH = {"When rich": None, "Never": 0.0, "A tenth of its cash": 0.1, "A quarter of its cash": 0.25}


class TemperForm:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.game = desk, desk.game
        self.whose = _EVERYBODY

    def _groups(self) -> dict[str, list[str]]:
        game, sides = self.game, dict[str, list[str]]()
        for power in game.powers:
            sides.setdefault(game.owners[power].side or power, []).append(power)
        return {_EVERYBODY: game.powers} | sides | {power: [power] for power in game.powers}

    def _set(self, field: str, choices: Mapping[str, Any], title: str) -> None:
        for power in self._groups()[self.whose] if title in choices else ():
            temper = self.desk.tempers.get(power, General())
            self.desk.tempers[power] = replace(temper, **{field: choices[title]})

    def _row(self, label: str, field: str, choices: Mapping[str, Any]) -> Html:
        values = [getattr(self.desk.tempers.get(p, General()), field) for p in self._groups()[self.whose]]
        titles = [title for title, choice in choices.items() if all(value == choice for value in values)]
        options = [*choices] if titles else [*choices, "Mixed"]
        return labelled(
            label, dropdown(label, options, (*titles, "Mixed")[0], partial(self._set, field, choices))
        )

    def _theatres(self) -> dict[str, str | None]:
        ours = self._groups()[self.whose]
        others = [
            power for power in self.game.powers if not all(self.game.are_allies(power, p) for p in ours)
        ]
        return {"As it sees fit": None} | {f"{power} first": power for power in others}

    def _mixes(self) -> dict[str, dict[str, float] | None]:
        """Half of the money on one kind, and half on the cheapest troops."""
        kinds = [kind for kind in self.game.unit_types().values() if kind.attack and kind.cost]
        foot = min(
            (kind for kind in kinds if kind.domain == "land"), key=lambda kind: kind.cost, default=None
        )
        mixes: dict[str, dict[str, float] | None] = {"As needed": None}
        for kind in kinds:
            title = f"{'Only' if foot in (None, kind) else 'Half on'} {kind.plural}"
            mixes[title] = {kind.id: 1, (foot or kind).id: 1}
        return mixes

    def body(self) -> Html:
        return section(
            "General's temper",
            self._row("Aggression", "aggression", _AGGRESSION),
            self._row("Theatre", "theatre", self._theatres()),
            self._row("Purchases", "mix", self._mixes()),
            self._row("Research", "research", _RESEARCH) if "research" in self.game.order_names else None,
            hint("It applies to the runs under Futures too."),
            aside=dropdown("Temper of", list(self._groups()), self.whose, partial(setattr, self, "whose")),
        )
