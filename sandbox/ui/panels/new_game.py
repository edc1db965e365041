"""The new-game screen: every variant, and its options explained."""

from functools import cache, cached_property, partial
from typing import Any

from sandbox.game import reference
from sandbox.game.game import Game, new_game
from sandbox.model.errors import BadInput
from sandbox.model.variant import MenuItem, Option
from sandbox.ui.controls import number_field, primary, segments, text_field, toggle
from sandbox.ui.desk import Desk, Panel
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, labelled, section, sentence, words


def _explained(title: str, summary: str) -> Html:
    return tag("span.grow", tag("span.name", title), tag("small", summary))


def _whole(what: str, text: str) -> int:
    if not (text.isdecimal() and len(text) < 20):
        raise BadInput(f"{what} must be a whole number, or empty, not {text!r}.")
    return int(text)


@cache
def _usual_prices(variant: str) -> dict[str, tuple[str, str]]:
    """Each unit's name, and its price or the range of the powers' prices."""
    game = new_game(variant)
    charts = [game.unit_types(power) for power in game.powers]
    prices = {}
    for unit, kind in game.unit_types().items():
        # An installation has no price, only a multiple of its territory's value.
        if "installation" not in kind.traits:
            costs = sorted(chart.get(unit, kind).cost for chart in charts)
            prices[unit] = sentence(kind.name), " to ".join(map(str, dict.fromkeys((costs[0], costs[-1]))))
    return prices


class NewGamePage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.model: Game = self.game
        """A game of the variant to start, which knows that variant's options."""
        self.options: dict[str, Any] = self.game.options
        self.seed = ""
        self.prices: dict[str, str] = {}

    @cached_property
    def _variants(self) -> dict[str, tuple[str, str]]:
        return {name: (title, summary) for name, title, summary in reference.list_variants().iter_rows()}

    def _choose_variant(self, variant: str) -> None:
        self.model = new_game(variant)
        self.options, self.prices = self.model.options, {}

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
            self._price_list(),
        )

    def _price_list(self) -> Html:
        rows = (
            labelled(
                name,
                text_field(
                    f"Price of {unit}", self.prices.get(unit, ""), partial(self._reprice, unit), usual
                ),
            )
            for unit, (name, usual) in _usual_prices(self.model.variant).items()
        )
        return section(
            "Prices", hint("What if a unit cost more, or less? Fill in only those to change."), rows
        )

    def _reprice(self, unit: str, price: str) -> None:
        self.prices[unit] = price.strip()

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
        variant = self.model.variant
        seed = _whole("The dice seed", self.seed.strip()) if self.seed.strip() else None
        prices = {
            unit: _whole(f"{_usual_prices(variant)[unit][0]}: the price", price)
            for unit, price in self.prices.items()
            if price
        }
        self.desk.open(new_game(variant, seed, self.options, {"prices": prices} if prices else None))
        self.desk.say("A new game has begun. The one before is kept under Game, Save and open.")
