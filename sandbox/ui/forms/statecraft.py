"""Spending on other things than one's own units: morale, weapons, minors and building sites."""

from functools import partial
from typing import Any

from sandbox.model.questions import Question
from sandbox.ui.controls import button, dropdown, primary, stepper, toggle
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.forms.spending import meter
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, hint, labelled, section, signed, weapon_title

_DIE_FACES = 6


class SpendingForm(Form):
    stays_open = False

    @property
    def cash(self) -> int:
        return sum(self.limits["treasuries"].values())

    def priced_row(self, label: str, face: Html, price: int, spent: int, most: int | None = None) -> Html:
        affordable = self.counts.get(label, 0) + (self.cash - spent) // max(price, 1)
        coin = tag("span.coin", price, title="Price in IPCs")
        return self.count_row(label, face, min(affordable, most or affordable), fill=False, aside=coin)


class ManageForm(SpendingForm):
    title = "Manage"

    def wanted(self) -> bool:
        return any(offer["amount"] for offer in self.limits.get("management", ()))

    def reminder(self) -> str:
        unpaid = next(offer["morale"] for offer in self.limits["management"] if not offer["amount"])
        return f"No territory management yet: {signed(unpaid)} morale."

    def body(self) -> Html:
        cards = (
            button(
                f"Pay {offer['amount']} for management",
                partial(self.game.manage, offer["amount"]),
                tag("span.grow.name", f"Pay {offer['amount']} IPCs"),
                tag("b.alarm" if offer["morale"] < 0 else "b.gain", f"{signed(offer['morale'])} morale"),
                look="card",
            )
            for offer in self.limits["management"]
            if offer["amount"]
        )
        return section(
            "Territory management", hint("One payment a turn. It counts in the morale phase."), cards
        )


class WeaponsForm(SpendingForm):
    title = "Weapons"

    def wanted(self) -> bool:
        return bool(self.limits.get("weapon_prices"))

    def _cost(self) -> int:
        return sum(self.limits["weapon_prices"][kind] * count for kind, count in self.counts.items())

    def body(self) -> Html:
        own = self.game.tables["stockpiles"].filter(power=self.question.power).to_dicts()
        stock = {row["weapon"]: f"{row['count']} ready · {row['on_order']} on order" for row in own}
        return join(
            self.priced_row(
                kind, self.unit_face("warhead", weapon_title(kind), stock[kind]), price, self._cost()
            )
            for kind, price in self.limits["weapon_prices"].items()
        )

    def footer(self) -> Html:
        buy = primary("Buy weapons", self._buy, f"Buy weapons for {self._cost()} IPCs")
        return join(meter(self._cost(), self.cash), buy if self.picked else None)

    def _buy(self) -> None:
        for kind, count in self.picked.items():
            self.game.buy_weapons(kind, count)


class RecruitForm(SpendingForm):
    title = "Recruit"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.offers = {f"{o['unit']} for {o['minor']}": o for o in self.limits.get("recruits", ())}

    def wanted(self) -> bool:
        return bool(self.offers)

    def _cost(self) -> int:
        return sum(self.offers[label]["price"] * count for label, count in self.counts.items())

    def _row(self, label: str, offer: dict[str, Any]) -> Html:
        name, remark = self.game.unit_types()[offer["unit"]].name, f"{offer['minor']} · up to {offer['max']}"
        face = self.unit_face(offer["unit"], name, remark, offer["minor"])
        return self.priced_row(label, face, offer["price"], self._cost(), offer["max"])

    def body(self) -> Html:
        return join(self._row(*each) for each in self.offers.items())

    def footer(self) -> Html:
        buy = primary("Recruit", self._recruit, f"Recruit for {self._cost()} IPCs")
        return join(meter(self._cost(), self.cash), buy if self.picked else None)

    def _recruit(self) -> None:
        armies: dict[str, dict[str, int]] = {}
        for label, count in self.picked.items():
            armies.setdefault(self.offers[label]["minor"], {})[self.offers[label]["unit"]] = count
        for minor, army in armies.items():
            self.game.recruit(army, minor)


class ConquestForm(SpendingForm):
    title = "Conquest"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.offers = {o["territory"]: o for o in self.limits.get("conquests", ()) if o["price"] <= self.cash}
        self.territory, self.payments = "", 1

    def wanted(self) -> bool:
        return bool(self.offers)

    def clicked(self, space: str) -> None:
        self.territory, self.payments = space if space in self.offers and space != self.territory else "", 1

    def _show(self, space: str) -> None:
        self.clicked(space)
        self.desk.wanted_in_sight = space

    def marks(self) -> Marks:
        return Marks(self.territory or None, peaceful=tuple(self.offers))

    def body(self) -> Html:
        cards = (
            toggle(
                f"Court {territory}",
                territory == self.territory,
                partial(self._show, territory),
                emblem(self.game, offer["minor"]),
                tag("span.grow.name", territory),
                tag("span.coin", offer["price"], title="The price of one payment"),
                look="card",
            )
            for territory, offer in self.offers.items()
        )
        return section("Political conquest", hint("Each payment wins on one more face of the die."), cards)

    def footer(self) -> Html:
        if not self.territory:
            return Html()
        price = self.offers[self.territory]["price"]
        most = min(_DIE_FACES, self.cash // price)
        return join(
            labelled(
                f"Payments: {self.payments} in {_DIE_FACES}, if no rival cancels any",
                stepper("payments", self.payments, most, self.setter("payments"), 1),
            ),
            meter(self.payments * price, self.cash),
            primary(
                "Bid", partial(self.game.court, self.territory, self.payments), f"Bid for {self.territory}"
            ),
        )


class SitesForm(Form):
    """Demolishing and hardening facilities, and clearing jungle for them."""

    title = "Sites"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        built = (site["space"] for site in self.limits.get("facilities", ()))
        self.sites = sorted({*built, *self.limits.get("jungle_sites", ())})
        self.space = ""

    def wanted(self) -> bool:
        return bool(self.sites)

    def clicked(self, space: str) -> None:
        self.space = self.desk.wanted_in_sight = space if space in self.sites else ""

    def marks(self) -> Marks:
        return Marks(self.space or None, peaceful=tuple(self.sites))

    def _row(self, kind: str, *verbs: str) -> Html:
        game, name = self.game, self.game.unit_types()[kind].name
        orders = {"Harden": game.harden, "Demolish": game.demolish, "Clear": game.clear_site}
        chips = (button(f"{v}: {name}", partial(orders[v], kind, self.space), v, look="chip") for v in verbs)
        return tag(".row.unit", tag(".face", self.unit_face(kind, name)), chips)

    def body(self) -> Html:
        sites = {"": "Choose a territory…"} | {space: space for space in self.sites}
        chooser = dropdown("Site", sites, self.space, self.clicked)
        if not self.space:
            return join(chooser, hint("Demolish or harden a facility, or clear jungle to build one."))
        standing = [
            self._row(site["facility"], *["Harden"] * (site in self.limits.get("may_harden", ())), "Demolish")
            for site in self.limits["facilities"]
            if site["space"] == self.space
        ]
        clearings = [self._row(kind, "Clear") for kind in self.game.clearings(self.space)]
        return join(chooser, standing, section("Pay to clear jungle for", clearings) if clearings else None)
