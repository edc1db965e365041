"""What the HTML report of a study says."""

from sandbox.analysis import report
from sandbox.analysis.pictures import Pictures
from sandbox.draw.page import Cell, Section, Table, page
from sandbox.rules.wording import counted, listed

_MOST_MAPS = 4


def _lines(study: Pictures) -> Table:
    rows = study.table("lines").drop("seed")
    columns = [name.replace("_", " ").capitalize() for name in rows.columns]
    cells = [[Cell("" if value is None else value) for value in row] for row in rows.iter_rows()]
    return Table("", columns, cells, words=len(columns))


def study_report(study: Pictures) -> bytes:
    results = [
        Table(
            sheet.title,
            ["Line", *sheet.columns],
            [[Cell(n), *(Cell(a, b and f"({b})") for a, b in row)] for n, row in sheet.rows],
        )
        for sheet in report.sheets(study)
    ]
    starts = {line: study.start(line) for line in study.lines}
    spread = study.spread()
    played = [line for line in study.lines if line in spread["line"]]
    measures = [m for m in ("production", "unit_value", "victory_cities", "morale") if m in spread["measure"]]
    last_rounds = {study._round(None, [line]) for line in played}
    compared = len(played) == len(starts) > 1 and len(last_rounds) == 1
    mapped = [line for line in played if starts[line].geometry]
    more = f" The first {_MOST_MAPS} lines are shown." if len(mapped) > _MOST_MAPS else ""
    sections = [
        Section(
            "Results", "In brackets, 95% intervals.", results, charts=[study.win_chart()] if played else []
        ),
        Section("Differences", charts=[study.difference_chart()] if compared else []),
        Section("Round by round", charts=[study.fan_chart(measure) for measure in measures]),
        Section(
            "The board at the end",
            f"Who most often holds each territory.{more}",
            pictures=[study.map(line=line) for line in mapped[:_MOST_MAPS]],
        ),
        Section("What was played", tables=[_lines(study)]),
    ]
    titles = list(dict.fromkeys(game.title for game in starts.values()))
    invented = dict.fromkeys(f"Reconstruction: {g.reconstructed}" for g in starts.values() if g.reconstructed)
    lead = f"An experiment on {counted(len(starts), 'line')}, played by bots"
    return page(listed(titles), lead, [study.provenance()], [*report.notices(study), *invented], sections)
