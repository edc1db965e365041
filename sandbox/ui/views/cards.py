"""The event cards: each power's hand, those in force, and those played."""

from typing import Any

from sandbox.game.game import Game
from sandbox.ui.markup import Content, Html, join, tag
from sandbox.ui.pieces import entry, hint, power_heading, section, sentence, signed
from sandbox.ui.views.view import View

Row = dict[str, Any]


def _card(card: Row, remark: Content = None) -> Html:
    title = tag(".row", tag("span.name.grow", card["card"]), tag("small", card["year"]))
    return tag(".card.playing", title, tag("span.wording", card["text"]), remark)


def _effect(row: Row) -> str:
    subject = f" ({row['subject']})" if row["subject"] else ""
    what = (
        f"{row['effect']}{subject} {signed(row['amount'])}"
        if row["amount"]
        else f"may not {row['effect']}{subject}"
    )
    start = "" if row["active"] else f", from {row['first_mover']} in round {row['first_round']}"
    end = f", through {row['last_mover']} in round {row['last_round']}" if row["last_round"] else ", for good"
    return sentence(f"{row['power']}: {what}" if row["power"] else what) + start + end


class CardsView(View):
    title = "Cards"

    @classmethod
    def suits(cls, game: Game) -> bool:
        return "cards" in game.tables.names and game.tables["cards"].height > 0

    def body(self) -> Html:
        powers = self.game.powers
        cells = (
            tag(".column", part(p), style=self.ink(p)) for part in (self._hand, self._played) for p in powers
        )
        return tag(".columns.abreast", cells, self._other_effects(), style=f"--wb-count:{len(powers)}")

    def _hand(self, power: str) -> Html:
        cards = [
            _card(
                card,
                None
                if card["playable"] or power != self.game.power
                else tag("small.alarm", "Not playable now"),
            )
            for card in self.rows("cards", place="hand", power=power)
        ]
        empty = hint("No cards." if self.desk.sees(power) else "Secret.")
        return join(power_heading(self.game, power), section("In hand", cards or empty))

    def _played(self, power: str) -> Html:
        played = sorted(self.rows("cards", place="played", power=power), key=lambda card: -card["round"])
        lasting = [
            _card(
                card, (tag("small.gain", _effect(row)) for row in self.rows("effects", source=card["card"]))
            )
            for card in played
            if card["in_force"]
        ]
        spent = [
            entry(None, card["card"], card["text"], tag("small", f"Round {card['round']}"))
            for card in played
            if not card["in_force"]
        ]
        return join(section("In play", lasting or hint("None.")), section("Played", spent) if spent else None)

    def _other_effects(self) -> Html:
        cards = {card["card"] for card in self.rows("cards", place="played")}
        lines = [
            entry(None, sentence(row["source"]), _effect(row))
            for row in self.rows("effects")
            if row["source"] not in cards
        ]
        return tag(".column", section("Also in force", lines)) if lines else Html()
