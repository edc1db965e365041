"""A study as charts and as a map. Plotly is loaded only for a chart."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

import polars as pl
from msgspec.structs import replace

from sandbox.analysis.recording import MEASURES, Holding
from sandbox.analysis.summaries import QUANTILES, By, Summaries
from sandbox.draw.palette import THEMES, Theme
from sandbox.draw.scene import Scene, Shade, SpaceView
from sandbox.formats.names import Names
from sandbox.model.errors import BadInput
from sandbox.rules.wording import percent

if TYPE_CHECKING:
    import plotly.graph_objects as go

    from sandbox.draw.picture import Picture

_NOT_WON = {"unfinished": "#3f8fd0", "drawn": "#8b56ac", "failed": "#d0309a"}


def _title(measure: str) -> str:
    return measure.replace("_", " ").capitalize()


def _check_theme(theme: Theme) -> None:
    if theme not in THEMES:
        raise BadInput(f"The theme is 'light' or 'dark', not {theme!r}.")


class Pictures(Summaries):
    def _colours(self, lines: Iterable[str], by: By) -> dict[str, str]:
        colours: dict[str, str] = {}
        for about in map(self._about, lines):
            teams = {team: about.colours[powers[0]] for team, powers in about.teams.items()}
            colours = (teams if by == "side" else about.colours) | colours
        return colours

    def _measured(self, table: pl.DataFrame, measure: str, known: Iterable[str]) -> tuple[str, pl.DataFrame]:
        measure = Names("measure", dict.fromkeys(known, ())).find(measure)
        if table.is_empty():
            raise BadInput("There is nothing to chart, since no run has been played to its end.")
        if (rows := table.filter(measure=measure)).is_empty():
            raise BadInput(
                f"There is no {measure} here, but: {', '.join(table['measure'].unique(maintain_order=True))}."
            )
        return measure, rows

    def fan_chart(
        self,
        measure: str = "production",
        by: By = "side",
        lines: str | Iterable[str] | None = None,
        theme: Theme = "light",
    ) -> go.Figure:
        """How production, treasury, unit_value, victory_cities or morale spreads out, round by round."""
        from sandbox.draw.fans import Fan, fan_chart

        _check_theme(theme)
        chosen = self._chosen(lines)
        measure, rows = self._measured(self.spread(by), measure, MEASURES)
        panels = {
            line: [
                Fan(str(group), own["round"].to_list(), {name: own[name].to_list() for name in QUANTILES})
                for (group,), own in rows.filter(line=line).partition_by(by, as_dict=True).items()
            ]
            for line in chosen
        }
        subtitles = "The median, in bands that hold 50% and 90% of the runs", self.provenance(chosen)
        colours = {group: key for group, key in self._colours(chosen, by).items() if group in rows[by]}
        return fan_chart(_title(measure), subtitles, panels, colours, theme)

    def win_chart(self, theme: Theme = "light") -> go.Figure:
        """`win_rates` as dots with whiskers."""
        from sandbox.draw.fans import Estimate, interval_chart

        _check_theme(theme)
        rows = self.win_rates.drop_nulls("share").select("line", "outcome", "share", "low", "high")
        colours = self._colours(self.lines, "side") | {
            k: v for k, v in _NOT_WON.items() if k in rows["outcome"]
        }
        subtitles = "Share of the runs, with 95% intervals", self.provenance()
        return interval_chart(
            "Who wins", subtitles, [*map(Estimate._make, rows.rows())], colours, theme, shares=True
        )

    def difference_chart(
        self,
        measure: str = "production",
        baseline: str | None = None,
        by: By = "side",
        round: int | None = None,
        theme: Theme = "light",
    ) -> go.Figure:
        """`differences` in wins or in one measure, as dots with whiskers."""
        from sandbox.draw.fans import Estimate, interval_chart

        _check_theme(theme)
        measure, rows = self._measured(self.differences(baseline, by, round), measure, ("wins", *MEASURES))
        estimates = [*map(Estimate._make, rows.select("line", by, "difference", "low", "high").rows())]
        title = f"{_title(measure)} after round {rows['round'][0]}, against {rows['baseline'][0]}"
        subtitles = "Mean difference on shared dice, with 95% intervals", self.provenance()
        colours = self._colours(self.lines, by)
        return interval_chart(
            title, subtitles, estimates, colours, theme, shares=measure == "wins", signed=True
        )

    def scene(self, holder: str | None = None, line: str | None = None, round: int | None = None) -> Scene:
        """What `map` draws."""
        line = self.lines[self._place(line)]
        game, round = self.start(line), self._round(round, [line])
        spaces, runs = self._holdings(line, round)
        if not runs:
            raise BadInput(f"There is nothing to map, since no run of {line!r} has been played to its end.")
        owners, state = game._rules.owners, game._state()
        sides = dict.fromkeys(filter(None, map(state.side, game.powers)), ())
        names = Names("power or side", sides | {p: (owners[p].code, *owners[p].aliases) for p in game.powers})
        who = None if holder is None else names.find(holder)

        def shown(space: SpaceView) -> SpaceView:
            held, owner = spaces.get(space.name, Counter[Holding]()), space.owner
            # The units are those of the start, and would mislead.
            bare = replace(space, stacks=(), facilities=(), convoys=(), notes=_notes(held, runs))
            if not held:
                return bare
            usual = min(held, key=lambda holding: (-held[holding], holding[0] or ""))[0]
            if who:
                count = sum(n for holding, n in held.items() if who in holding)
                gained = who not in (owner, state.side(owner or ""))
                return replace(bare, owner=usual, shade=Shade(count / runs, gained) if count else None)
            count = sum(n for (name, _), n in held.items() if name == usual)
            return replace(
                bare, owner=usual, shade=Shade(count / runs, tinted=False) if count < runs else None
            )

        start = game.scene
        return Scene(
            tuple(map(shown, start.spaces)),
            start.styles,
            shading=f"Held by {who}" if who else "",
            stripes="Not theirs at the start",
            caption=f"After round {round} of {line}: {self.provenance(line)}",
        )

    def map(
        self,
        holder: str | None = None,
        line: str | None = None,
        round: int | None = None,
        focus: str | Iterable[str] = (),
        theme: Theme = "light",
        *,
        width: int = 1100,
    ) -> Picture:
        """Each territory's usual holder after a round, or how often one side or power holds it."""
        scene = self.scene(holder, line, round)
        return self.start(line)._picture(scene, scene.caption, focus, theme, width)


def _notes(held: Counter[Holding], runs: int) -> tuple[str, ...]:
    holders = Counter[str]()
    for (holder, _), count in held.items():
        holders[holder or "Nobody"] += count
    ranked = sorted(holders.items(), key=lambda item: (-item[1], item[0]))
    return tuple(f"{holder}: {percent(count / runs)} of the runs" for holder, count in ranked)
