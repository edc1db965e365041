"""A study in brief, for a terminal or a notebook."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from sandbox.analysis.summaries import Summaries
from sandbox.rules.wording import counted, percent

Cell = tuple[str, str]
"""A figure, and its interval."""
_MEASURES = {"wins": "Wins", "production": "Production", "unit_value": "Unit value"}
_NOTHING = ("", "")


class Sheet(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Cell]]]


def _sheet(title: str, cells: dict[tuple[str, str], Cell]) -> Sheet:
    lines, columns = (list(dict.fromkeys(key[part] for key in cells)) for part in (0, 1))
    return Sheet(
        title, columns, [(line, [cells.get((line, c), _NOTHING) for c in columns]) for line in lines]
    )


def _cell(value: float, low: float | None, high: float | None, form: str) -> Cell:
    return f"{value:{form}}", "" if low is None else f"{low:{form}} to {high:{form}}"


def sheets(study: Summaries) -> list[Sheet]:
    """Who won, where production ended, and how the lines differ. A sheet with nothing to say is left out."""
    wins = {
        (row["line"], row["outcome"][:1].upper() + row["outcome"][1:]): (
            percent(row["share"]),
            f"{row['low']:.0%} to {row['high']:.0%}",
        )
        for row in study.win_rates.drop_nulls("share").to_dicts()
    }
    last = {line: study._round(None, [line]) for line in study.lines}
    production = {
        (row["line"], row["side"]): _cell(row["mean"], row["low"], row["high"], ".1f")
        for row in study.spread().filter(measure="production").to_dicts()
        if row["round"] == last[row["line"]]
    }
    found = [_sheet("Who wins", wins), _sheet("Mean production at the end", production)]
    comparable = len({(study._about(line).variant, round) for line, round in last.items()}) == 1
    if len(last) > 1 and comparable:
        differences = study.differences()
        for measure, title in _MEASURES.items():
            form = "+.0%" if measure == "wins" else "+.1f"
            cells = {
                (row["line"], row["side"]): _cell(row["difference"], row["low"], row["high"], form)
                for row in differences.filter(measure=measure).to_dicts()
            }
            if measure != "wins" or any(
                share != "0%" for (_, who), (share, _) in wins.items() if who != "Unfinished"
            ):
                found.append(_sheet(f"{title} against {study.lines[0]}, on shared dice", cells))
    return [sheet for sheet in found if sheet.rows]


def notices(study: Summaries) -> list[str]:
    found, played = [], sum(study._played.values())
    if not study.complete:
        how = "Start it again with the same folder to play" if study.folder else "study.finish() plays"
        found.append(f"Stopped after {played} of {study.runs * len(study.lines)} runs. {how} the rest.")
    if (failures := study.failures).height:
        line, run, seed, _, error, _ = failures.row(0)
        found.append(
            f"{failures.height} of {counted(played, 'run')} failed: see study.failures. "
            f"The first is run {run} of {line!r}, with seed {seed}. {error}"
        )
    return found


def lineups(study: Summaries) -> list[str]:
    """Each line's bots, where the provenance cannot name them."""
    each = {line: study._about(line).lineup for line in study.lines}
    return [f"Bots of {line}: {bots}" for line, bots in each.items()] * (len(set(each.values())) > 1)


def text(study: Summaries) -> str:
    parts = [f"A study of {study.provenance()}. In brackets, 95% intervals.", *lineups(study)]
    for sheet in sheets(study):
        rows = [["", *sheet.columns]]
        rows += [[line, *(f"{a} ({b})" if b else a for a, b in cells)] for line, cells in sheet.rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        parts += ["", sheet.title, *("  " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)]
    return "\n".join(parts + [f"\n{notice}" for notice in notices(study)])


def _html_cell(figure: str, interval: str) -> str:
    small = f" <span style='opacity:.65'>({interval})</span>" if interval else ""
    return f"<td style='padding-left:20px'><b>{escape(figure)}</b>{small}</td>"


def html(study: Summaries) -> str:
    def table(sheet: Sheet) -> str:
        head = "".join(f"<th>{escape(column)}</th>" for column in sheet.columns)
        body = "".join(
            f"<tr><td style='text-align:left'>{escape(line)}</td>"
            + "".join(_html_cell(*cell) for cell in cells)
            + "</tr>"
            for line, cells in sheet.rows
        )
        title = f"<div style='margin-top:10px'><b>{escape(sheet.title)}</b></div>"
        return f"{title}<table style='margin:0'><thead><tr><th></th>{head}</tr></thead>{body}</table>"

    lead = "<br>".join(map(escape, [f"{study.provenance()}. In brackets, 95% intervals.", *lineups(study)]))
    trouble = "".join(
        f"<p style='color:#d9702b;margin-top:10px'>{escape(each)}</p>" for each in notices(study)
    )
    # The classes keep MathJax off any dollar signs in a line's name.
    tables = "".join(map(table, sheets(study)))
    return f"<div class='tex2jax_ignore mathjax_ignore'>{lead}{tables}{trouble}</div>"
