"""This turn's battles taken together."""

from sandbox.model.errors import BadInput
from sandbox.ui.gauges import LIVE_RUNS, chance_row, histogram, odds_bar
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.panels.odds.report import Report
from sandbox.ui.pieces import hint, section, signed


class TurnPage(Report):
    title = "Turn"

    def worked_out(self) -> Html:
        try:
            outlook = self.game.outlook(runs=2 * LIVE_RUNS)
        except BadInput as error:
            return hint(f"{error} Make some attacks, and see here how likely they all are to succeed.")
        goals = len(outlook.goals)
        chances = (
            chance_row(f"All {n}" if n == goals > 1 else f"At least {n}", outlook.at_least(n))
            for n in range(goals, 0, -1)
        )
        battles = (
            tag(".fixture", tag("b", space), odds_bar(odds)) for space, odds in outlook.battles.items()
        )
        mean = tag("span", f"mean {signed(round(outlook.swing))} IPCs")
        return join(
            section("Battles won", chances, aside=None if outlook.exact else tag("span", "sampled")),
            section("The total trade", histogram(outlook.swing_chances), aside=mean),
            section("Each battle", battles),
        )
