"""Who has been lucky, and in which battles."""

from sandbox.ui.desk import Desk, Panel
from sandbox.ui.gauges import balance
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, entry, hint, section, signed

_BATTLES_SHOWN = 40


class LuckPage(Panel):
    title = "Luck"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.game_changed()

    def game_changed(self) -> None:
        self._body = Html()

    def body(self) -> Html:
        self._body = self._body or self._worked_out()
        return self._body

    def _worked_out(self) -> Html:
        game, luck = self.game, self.game.luck()
        if not luck.battles:
            return hint("No battle has been fought on this line yet.")
        most = max(abs(total.luck) for total in luck.totals) or 1
        powers = (
            tag(
                ".row.gauge",
                tag("span.caption", emblem(game, total.power, 14), " ", total.power),
                balance(total.luck / most),
                tag("b", signed(round(total.luck))),
            )
            for total in luck.totals
        )
        battles = (
            entry(
                emblem(game, each.attacker),
                each.space,
                f"Round {each.round} · trade {signed(each.swing)}, expected {signed(round(each.expected))}",
                tag("b.gain" if each.percentile >= 50 else "b.alarm", f"{each.percentile:.0f}"),
            )
            for each in luck.battles[: -_BATTLES_SHOWN - 1 : -1]
        )
        return join(
            section(
                "Luck in IPCs",
                powers,
                hint("Units destroyed less units lost, beyond what the odds promised."),
            ),
            section("Battles", battles, aside=tag("span", "the attacker's percentile")),
        )
