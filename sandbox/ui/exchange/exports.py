"""Downloading what a game can be written as."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sandbox.formats.bundles import File
from sandbox.formats.names import words
from sandbox.game.game import Game
from sandbox.ui.controls import button, dropdown, glyph, segments
from sandbox.ui.desk import Desk, Panel
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, section

TABLE_FORMATS = {"csv": "CSV", "xlsx": "Excel", "parquet": "Parquet", "duckdb": "DuckDB"}
_ONE_TO_A_FILE = ("csv", "parquet")


class Export(NamedTuple):
    title: str
    summary: str
    ending: str
    tells_secrets: bool = True
    suits: Callable[[Game], object] = lambda _: True


EXPORTS = [
    Export("Report", "Map, charts and log, to read offline", "html"),
    Export("Map", "A picture that stays sharp at any size", "svg", False, lambda game: game.geometry),
    Export("Scenario", "This position, as text to edit or post", "yaml"),
    Export("Save", "The whole game, with all its lines", "json"),
]


def file_stem(game: Game) -> str:
    return "-".join(words(f"{game.variant[:30]} {game.line[:30]} round {game.round}"))


def _card(name: str, press: Callable[[], object] | None, title: str, summary: str, ending: str) -> Html:
    text = tag("span.grow", tag("span.name", title), tag("small", summary))
    return button(name, press, glyph("download"), text, tag("small", f".{ending}"), look="card")


class ExportPage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.table, self.format = "units", "csv"

    def _download(self, export: Export) -> None:
        self._offer(self.game.export, f"{file_stem(self.game)}.{export.ending}")

    def _offer(self, write: Callable[[Path], Path], name: str) -> None:
        with TemporaryDirectory() as folder:
            path = write(Path(folder, name))
            self.desk.download(File(path.name, path.read_bytes()))

    def _download_tables(self) -> None:
        from sandbox.tables.files import table_file

        tables = (self.desk.view or self.game).tables
        frames = {name: tables[name] for name in ([self.table] if self.table else tables)}
        self.desk.download(table_file(frames, self.format, self.table or file_stem(self.game)))

    def _futures(self) -> Html:
        if self.desk.futures is None or (study := self.desk.futures.study) is None:
            return Html()
        form, ending = self.format, "zip" if self.format in _ONE_TO_A_FILE else self.format
        report = partial(self._offer, study.export, "futures.html")
        tables = partial(self._offer, lambda path: study.export(path, form), f"futures.{ending}")
        return section(
            "The futures played",
            _card("Download the futures' report", report, "Report", "Results, charts and maps", "html"),
            _card("Download the futures' tables", tables, "All tables", "In the format above", ending),
        )

    def body(self) -> Html:
        hiding = self.desk.view is not None
        cards = (
            _card(
                f"Download the {each.title.lower()}",
                None if hiding and each.tells_secrets else partial(self._download, each),
                each.title,
                each.summary,
                each.ending,
            )
            for each in EXPORTS
            if each.suits(self.game)
        )
        tables = {"": "All tables"} | {name: name for name in self.game.tables.names}
        zipped = not self.table and self.format in _ONE_TO_A_FILE
        advice = "To edit, and import again"
        summary = advice if self.table in ("", "units", "spaces", "treasuries") else "Of this line, up to now"
        return join(
            section(
                "This game",
                cards,
                hint("Those that would tell secrets need “Show everything”.") if hiding else None,
            ),
            section(
                "Tables",
                segments("Format", TABLE_FORMATS, self.format, self.setter("format")),
                _card(
                    "Download the tables",
                    self._download_tables,
                    tables[self.table],
                    summary,
                    "zip" if zipped else self.format,
                ),
                aside=dropdown("Table to download", tables, self.table, self.setter("table")),
            ),
            self._futures(),
        )
