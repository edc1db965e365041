"""Buying units and research dice."""

from functools import partial
from typing import Any, Self

from sandbox.model.questions import Question, quota_room
from sandbox.ui.controls import primary, stepper, toggle
from sandbox.ui.desk import Desk
from sandbox.ui.forms.form import Form
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import die, hint, labelled, section, sentence


def meter(spent: int, cash: int, remark: str = "", *, alarming: bool = False) -> Html:
    """The running total."""
    return tag(
        ".total",
        labelled(
            join(tag("b", spent), f" of {cash} IPCs, ", tag("b", cash - spent), " left"),
            tag("span.alarm" if alarming else "span.muted", remark),
        ),
        tag(".meter", tag("i", style=f"width:{100 * spent / max(cash, 1):.0f}%")),
    )


class BuyForm(Form):
    title = "Buy"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.baskets: dict[str, dict[str, int]] = {economy: {} for economy in self.limits["treasuries"]}
        self.paying = False
        self._shop_with(next(iter(self.baskets)))

    def _shop_with(self, economy: str) -> None:
        self.economy, self.counts = economy, self.baskets[economy]

    def take_over(self, earlier: Self) -> None:
        for economy, basket in earlier.baskets.items():
            on_sale = economy in self.baskets and basket.keys() <= self.limits["prices"].keys()
            on_sale = on_sale and all(quota_room(self.limits, unit, basket) >= 0 for unit in basket)
            if on_sale and not earlier.paying and self._cost(basket) <= self.limits["treasuries"][economy]:
                self.baskets[economy].update(basket)

    def _cost(self, basket: dict[str, int]) -> int:
        return sum(self.limits["prices"][unit] * count for unit, count in basket.items())

    def body(self) -> Html:
        types, left = (
            self.game.unit_types(),
            self.limits["treasuries"][self.economy] - self._cost(self.counts),
        )
        prices, domains = self.limits["prices"], [unit.domain for unit in types.values()]
        # On land, in the air and at sea, special units come after the ordinary ones.
        in_order = sorted(prices, key=lambda k: (domains.index(types[k].domain), bool(types[k].parent)))
        rows = {unit: self.price_row(unit, types[unit].name, prices[unit], left) for unit in in_order}
        shelves = [self._shelf(quota, rows) for quota in self.limits.get("quotas", ()) if quota["title"]]
        several = len(self.baskets) > 1
        purses = {
            economy: f"{economy} · {self.limits['treasuries'][economy] - self._cost(basket)} left"
            for economy, basket in self.baskets.items()
        }
        tabs = (
            toggle(
                f"Treasury: {name}",
                name == self.economy,
                partial(self._shop_with, name),
                title,
                look="segment",
            )
            for name, title in purses.items()
        )
        return join(
            tag(".segments", tabs, role="group") if several else None, self._notices(), shelves, rows.values()
        )

    def _notices(self) -> Html:
        return join(map(hint, self.limits.get("notices", ())))

    def _shelf(self, quota: dict[str, Any], rows: dict[str, Html]) -> Html:
        """Takes the rows of the units that share this room."""
        picked = sum(self.counts.get(unit, 0) for unit in quota["units"])
        own = [rows.pop(unit) for unit in quota["units"] if unit in rows]
        return section(
            sentence(quota["title"]), own, aside=tag("span", f"{picked} of {quota['room']} places")
        )

    def footer(self) -> Html:
        cost = sum(map(self._cost, self.baskets.values()))
        types, room = self.game.unit_types(), self.limits.get("room", {}).get(self.economy)
        units = sum(count for unit, count in self.counts.items() if types[unit].domain != "facility")
        shelved = any(quota["title"] for quota in self.limits.get("quotas", ()))
        total = meter(
            self._cost(self.counts),
            self.limits["treasuries"][self.economy],
            "" if room is None or shelved else f"{units} of {room} factory places",
            alarming=room is not None and units > room,
        )
        ready = any(count for basket in self.baskets.values() for count in basket.values())
        return join(total, primary("Buy", self._buy, f"Buy for {cost} IPCs") if ready else None)

    def _buy(self) -> None:
        self.paying = True
        for economy, basket in self.baskets.items():
            if any(basket.values()):
                self.game.buy(basket, economy=economy)


class ResearchForm(Form):
    title = "Research"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.goal = ""
        self.dice = 0

    def wanted(self) -> bool:
        return "tokens" not in self.limits

    def _aim(self, goal: str) -> None:
        self.goal, self.dice = ("", 0) if goal == self.goal and self.dice else (goal, max(self.dice, 1))

    def body(self) -> Html:
        chart, goals = self.game.technology_chart, self.limits.get("technologies", ())
        cards = (
            toggle(
                chart[goal].name,
                goal == self.goal and self.dice > 0,
                partial(self._aim, goal),
                die(chart[goal].roll) if 1 <= chart[goal].roll <= 6 else None,
                tag(
                    "span.grow",
                    tag("span.name", sentence(chart[goal].name)),
                    tag("small", chart[goal].summary),
                ),
                look="card",
            )
            for goal in goals
        )
        return join(cards) if goals else self._dice()

    def _dice(self) -> Html:
        return labelled(
            "Research dice", stepper("dice", self.dice, self.limits["max_dice"], self.setter("dice"))
        )

    def _splits(self) -> dict[str, range]:
        """What each treasury after the first could pay. The first pays the rest."""
        cost, cash = self.dice * self.limits["die_cost"], self.limits["treasuries"]
        return {
            economy: range(max(0, cost - sum(cash.values()) + cash[economy]), min(cost, cash[economy]) + 1)
            for economy in list(cash)[1:]
        }

    def _shares(self) -> dict[str, int]:
        others = {
            economy: min(max(self.counts.get(economy, 0), span[0]), span[-1])
            for economy, span in self._splits().items()
        }
        rest = self.dice * self.limits["die_cost"] - sum(others.values())
        return {next(iter(self.limits["treasuries"])): rest} | others if others else {}

    def _share_rows(self) -> Html:
        splits = self._splits()
        return join(
            labelled(
                f"{economy} pays",
                stepper(
                    f"from {economy}", share, span[-1], partial(self.counts.__setitem__, economy), span[0]
                )
                if (span := splits.get(economy))
                else tag("b.fixed", share),
            )
            for economy, share in self._shares().items()
        )

    def footer(self) -> Html:
        if not self.dice:
            return Html()
        shares = {"shares": self._shares()} if self._splits() else {}
        roll = partial(self.game.research, self.goal or None, self.dice, **shares)
        cash = sum(self.limits["treasuries"].values())
        return join(
            self._dice() if self.goal else None,
            self._share_rows(),
            meter(self.dice * self.limits["die_cost"], cash),
            primary("Roll for research", partial(self.desk.order, roll)),
        )
