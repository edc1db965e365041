"""Who has been lucky, and in which battles."""

from sandbox.ui.gauges import balance
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.panels.odds.report import Report
from sandbox.ui.pieces import emblem, entry, hint, section, signed

_BATTLES_SHOWN = 40


class LuckPage(Report):
    title = "Luck"

    def worked_out(self) -> Html:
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
