"""The new-game screen: every variant, and its options explained."""

from functools import cached_property, partial
from typing import Any

from sandbox.game import reference
from sandbox.game.game import Game, new_game
from sandbox.model.errors import BadInput
from sandbox.model.variant import MenuItem, Option
from sandbox.ui.controls import number_field, primary, segments, text_field, toggle
from sandbox.ui.desk import Desk, Panel
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, labelled, section, words


def _explained(title: str, summary: str) -> Html:
    return tag("span.grow", tag("span.name", title), tag("small", summary))


class NewGamePage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.model: Game = self.game
        """A game of the variant to start, which knows that variant's options."""
        self.options: dict[str, Any] = self.game.options
        self.seed = ""

    @cached_property
    def _variants(self) -> dict[str, tuple[str, str]]:
        return {name: (title, summary) for name, title, summary in reference.list_variants().iter_rows()}

    def _choose_variant(self, variant: str) -> None:
        self.model = new_game(variant)
        self.options = self.model.options

    def _variant(self, name: str, title: str, summary: str) -> Html:
        text = _explained(title, summary)
        return toggle(
            title, name == self.model.variant, partial(self._choose_variant, name), text, look="card"
        )

    def body(self) -> Html:
        if self.model.variant not in self._variants:
            self._choose_variant(next(iter(self._variants)))
        groups: dict[str, list[Html]] = {}
        for name, option in self.model.option_chart.items():
            groups.setdefault(option.group or "Rules", []).append(self._option(name, option))
        return join(
            section("Variant", (self._variant(name, *about) for name, about in self._variants.items())),
            hint(self.model.reconstructed) if self.model.reconstructed else None,
            labelled("Dice seed", text_field("Dice seed", self.seed, self.setter("seed"), "Any")),
            (section(group, options) for group, options in groups.items()),
        )

    def footer(self) -> Html:
        return primary("Start the new game", self._start)

    def _option(self, name: str, option: Option) -> Html:
        value, change, title = self.options[name], partial(self.options.__setitem__, name), words(name)
        text = _explained(title, option.summary)
        if isinstance(value, bool):
            return toggle(title, value, partial(change, not value), tag("span.check"), text, look="card")
        if isinstance(value, dict):
            amounts = (
                labelled(
                    e.name,
                    number_field(
                        f"{title}: {e.name}", value.get(e.name, 0), partial(value.__setitem__, e.name)
                    ),
                )
                for power in self.model.powers
                for e in self.model.owners[power].economies
            )
            return tag(".line", text, amounts)
        if option.menu:
            return join(self._menu(name, *each) for each in option.menu.items())
        if option.choices:
            return tag(".line", text, segments(title, {c: words(c) for c in option.choices}, value, change))
        field = (
            number_field(title, value, change) if isinstance(value, int) else text_field(title, value, change)
        )
        return tag(".line", text, field)

    def _menu(self, name: str, heading: str, items: dict[str, MenuItem]) -> Html:
        chosen = set(self.options[name])
        cards = (
            toggle(
                f"{words(name)}: {item.title}",
                key in chosen,
                partial(self.options.__setitem__, name, tuple(sorted(chosen ^ {key}))),
                tag("span.check"),
                _explained(item.title, self.model.rule_summary(item.rule)),
                look="card",
            )
            for key, item in items.items()
        )
        return section(f"{words(name)}: {heading}", cards)

    def _start(self) -> None:
        seed = self.seed.strip()
        if seed and not (seed.isdecimal() and len(seed) < 20):
            raise BadInput(f"The dice seed must be a whole number, or empty, not {seed!r}.")
        self.desk.open(new_game(self.model.variant, int(seed) if seed else None, self.options))
        self.desk.say("A new game has begun. The one before is kept under Game, Save and open.")
