"""The way in: `sb.economics(game)`."""

from html import escape

import polars as pl

from sandbox.analysis.economics.figures import CHARTS, Figures
from sandbox.analysis.economics.sources import sources_of


class Economics(Figures):
    """Tables and charts of money and what it bought. Make one with `economics`."""

    def _summary(self) -> tuple[list[str], list[list[str]]]:
        wide = self.comparison().pivot("measure", index=["line", "side"], values="value")
        heads = [name.replace("_", " ").capitalize() for name in wide.columns]
        cells = [
            [line, side, *("" if n is None else f"{n:.1f}" for n in rest)]
            for line, side, *rest in wide.rows()
        ]
        return heads, cells

    def _notes(self) -> list[str]:
        stray = self.reconciliation().filter(pl.col("unexplained") != 0)
        verdict = "Income and spending account for every IPC in the treasuries."
        if not stray.is_empty():
            verdict = f"{stray['unexplained'].abs().sum()} IPCs are unexplained: see reconciliation()."
        origins = dict.fromkeys(source.provenance for source in self._sources.values())
        return [
            *(f"From {origin}." for origin in origins if origin),
            f"All but the opening figures are for a round. {verdict}",
            f"Tables, each also a chart(name): {', '.join(f'{name}()' for name in CHARTS.values())}.",
        ]

    def __repr__(self) -> str:
        heads, cells = self._summary()
        widths = [max(map(len, column)) for column in zip(heads, *cells, strict=True)]
        rows = ["  ".join(map(str.rjust, row, widths)) for row in (heads, *cells)]
        return "\n".join(["Economics", *rows, *self._notes()])

    def _repr_html_(self) -> str:
        heads, cells = self._summary()
        rows = [("th", heads), *(("td", row) for row in cells)]
        table = "".join(f"<tr>{''.join(f'<{t}>{escape(c)}</{t}>' for c in row)}</tr>" for t, row in rows)
        notes = "<br>".join(map(escape, self._notes()))
        return (
            f"<div class='tex2jax_ignore mathjax_ignore'><b>Economics</b><table>{table}</table>{notes}</div>"
        )


def economics(subject: object) -> Economics:
    """The economics of a game, `game.all_lines`, a study or a variant's name, or of a list or dict of those.

    A study is replayed first, unless it was made with `simulate(..., tables="economics")`.
    """
    return Economics(sources_of(subject))
