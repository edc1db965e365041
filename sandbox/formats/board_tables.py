"""The tables of a board's folder. A faulty row is noted, and keeps its name so that no others fail by it."""

from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from sandbox.formats.names import Names
from sandbox.formats.options import check_spelling, within_limits
from sandbox.formats.problems import Problems
from sandbox.formats.rows import Columns, Row, columns_found, read_rows, whole
from sandbox.formats.sheets import read_sheets
from sandbox.model.board import MAX_SPACES, Space
from sandbox.model.errors import BadInput, FileError, UnknownName
from sandbox.model.variant import Domain, Placement, Power, Settings, UnitType
from sandbox.rules.reading import within

_SPACES = Columns(("space", "kind"), ("value", "owner", "original_owner", "victory_city", "tags", "aliases"))
_FIGURES = ("attack", "defense", "move", "hits")
_UNITS = Columns(
    ("unit", "name", "plural", "domain", "cost"),
    (*_FIGURES, "traits", "aliases", "parent", "prices", "limits", "needs"),
    synonyms={"defence": "defense"},
)


class Known:
    """Names that may differ in case, spacing and accents, but are never clipped. None takes any name."""

    def __init__(self, what: str, names: Collection[str] | None) -> None:
        self._what = what
        self._names = names

    @cached_property
    def _spellings(self) -> Names:
        return Names(self._what, dict.fromkeys(self._names or (), ()))

    def find(self, name: str) -> str:
        if self._names is None or name in self._names:
            return name
        try:
            return self._spellings.exactly(name)
        except UnknownName as error:
            hint = f" Did you mean {error.suggestions[0]}?" if error.suggestions else ""
            raise BadInput(f"there is no {self._what} {name[:80]!r}.{hint}") from None


def _aliases(cells: dict[str, str]) -> tuple[str, ...]:
    return tuple(alias.strip() for alias in cells.get("aliases", "").split(";") if alias.strip())


def _one_of(text: str, choices: tuple[str, ...], what: str) -> Any:
    if text.casefold() not in choices:
        raise BadInput(f"{what} must be {' or '.join(choices)}, not {text[:40]!r}.")
    return text.casefold()


class BoardTables:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.places: dict[Placement | str, str] = {}
        """The row of each placement, space and unit type."""
        self.spaces: dict[str, Space] = {}
        self.units: dict[str, UnitType] = {}
        self.named: dict[str, Collection[str]] = {}
        """By what they are, the names in each table that could be read to its end."""

    def _rows(self, path: Path, columns: Columns) -> Iterator[Row]:
        sheets = read_sheets(path)
        if len(sheets) > 1:
            sheets = [each for each in sheets if columns_found(each, columns) >= set(columns.required)]
        if len(sheets) != 1:
            raise FileError(f"{path}: exactly one sheet must have the columns {', '.join(columns.required)}.")
        return read_rows(sheets[0], columns, self.problems)

    def _named_rows(self, path: Path, columns: Columns) -> Iterator[Row]:
        what, names = columns.required[0], dict[str, str]()
        with self.problems.noted():
            for row in self._rows(path, columns):
                if len(names) == MAX_SPACES:
                    raise FileError(f"{row.place}: more than the limit of {MAX_SPACES:,} rows.")
                if (name := row.cells[what]).casefold() in names:
                    self.problems.add(f"{row.place}: {name} is listed twice.")
                else:
                    names[name.casefold()] = name
                    yield row
            if not names and what != "minor":
                raise FileError(f"{path}: there is no {what} under the headings.")
            self.named[what] = dict.fromkeys(names if what == "unit" else names.values())

    @property
    def complete(self) -> bool:
        """Whether every space and unit type was sound."""
        read = {"space": self.spaces.keys(), "unit": self.units.keys()}
        return all(what in self.named and len(self.named[what]) == len(read[what]) for what in read)

    def known(self, what: str) -> Known:
        return Known(what, self.named.get(what))

    def minors(self, path: Path, settings: Settings) -> Iterator[Power]:
        """Owners that take no turns, where there are too many to list in the settings."""
        sides = Known("side", sorted({power.side for power in settings.powers} | {""}))
        for place, cells in self._named_rows(path, Columns(("minor",), ("code", "side", "aliases"))):
            name, side = cells["minor"], ""
            with self.problems.noted(place):
                side = sides.find(cells.get("side", ""))
            yield Power(name, cells.get("code", name), "neutral", side, aliases=_aliases(cells))

    def read_spaces(self, path: Path, owners: Known) -> None:
        for place, cells in self._named_rows(path, _SPACES):
            before, fields = len(self.problems), dict[str, Any]()
            with self.problems.noted(place):
                fields["kind"] = _one_of(cells["kind"], ("land", "sea"), "kind")
            with self.problems.noted(place):
                fields["value"] = whole(cells.get("value", "0"), "value")
            for column in ("owner", "original_owner"):
                with self.problems.noted(place):
                    if owner := cells.get(column, cells.get("owner")):
                        fields[column] = owners.find(owner)
            if len(self.problems) > before:
                continue
            name, city = cells["space"], cells.get("victory_city", "")
            tags = tuple(cells.get("tags", "").casefold().split())
            space = Space(name, victory_city=city, tags=tags, aliases=_aliases(cells), **fields)
            if space.kind == "land" and not space.owner and "impassable" not in tags:
                self.problems.add(f"{place}: {name} needs an owner, or the tag `impassable`.")
            elif space.kind == "sea" and (space.owner or space.value or city):
                self.problems.add(
                    f"{place}: {name} is a sea zone, which has no owner, value or victory city."
                )
            else:
                self.spaces[name], self.places[name] = space, place

    def links(self, path: Path) -> tuple[tuple[str, str], ...]:
        spaces, links = self.known("space"), dict[frozenset[str], tuple[str, str]]()
        with self.problems.noted():
            for place, cells in self._rows(path, Columns(("a", "b"))):
                ends = []
                for column in "ab":
                    with self.problems.noted(place):
                        ends.append(spaces.find(cells[column]))
                if len(set(ends)) == 2:
                    links[frozenset(ends)] = (ends[0], ends[1])
                elif len(ends) == 2:
                    self.problems.add(f"{place}: {ends[0]} cannot border itself.")
            if not links and len(self.spaces) > 1 and not self.problems.concern(path):
                self.problems.add(f"{path}: there is no border under the headings.")
        return tuple(link for link in links.values() if all(end in self.spaces for end in link))

    def setup(self, path: Path, owners: Known) -> Iterator[Placement]:
        known = {"space": self.known("space"), "power": owners, "unit": self.known("unit")}
        with self.problems.noted():
            for place, cells in self._rows(path, Columns((*known, "count"))):
                fields: dict[str, Any] = {}
                for column in (*known, "count"):
                    with self.problems.noted(place):
                        text = cells[column]
                        fields[column] = known[column].find(text) if column in known else whole(text, column)
                if len(fields) == 4 and fields["space"] in self.spaces and fields["unit"] in self.units:
                    with self.problems.noted(place):
                        if self._possible(row := Placement(**fields)).count:
                            self.places[row] = place
                            yield row

    def _possible(self, row: Placement) -> Placement:
        space, unit = self.spaces[row.space], self.units[row.unit]
        if "impassable" in space.tags or unit.domain == ("sea" if space.kind == "land" else "facility"):
            raise BadInput(f"{unit.plural} cannot be in {space.name}.")
        if unit.domain == "facility" and row.power != space.owner:
            raise BadInput(f"{unit.plural} belong to the territory's owner, which is {space.owner}.")
        return row

    def read_units(self, path: Path, settings: Settings) -> None:
        for place, cells in self._named_rows(path, _UNITS):
            with self.problems.noted(place):
                unit = self._unit(cells, settings)
                check_spelling(unit.id, unit.name, unit.plural)
                self.units[unit.id], self.places[unit.id] = within_limits(unit), place

    def _unit(self, cells: dict[str, str], settings: Settings) -> UnitType:
        fields: dict[str, Any] = {c: whole(cells[c], c) for c in ("cost", *_FIGURES) if c in cells}
        pairs = [trait.partition("=") for trait in cells.get("traits", "").casefold().split()]
        traits = {name: whole(value or "1", name) for name, _, value in pairs}
        if "parent" in cells:
            standard = [kind for kind, unit in self.units.items() if not unit.parent]
            parent = self.units[Known("standard unit above it called", standard).find(cells["parent"])]
            fields = {c: getattr(parent, c) for c in _FIGURES} | fields | {"parent": parent.id}
            traits = {name: value for name, value in (parent.traits | traits).items() if value}
        return UnitType(
            cells["unit"].casefold(),
            cells["name"],
            cells["plural"],
            _one_of(cells["domain"], get_args(Domain), "domain"),
            traits=traits,
            aliases=_aliases(cells),
            needs=tuple(map(Known("technology", settings.technologies).find, cells.get("needs", "").split())),
            prices=_by_power(cells.get("prices", ""), "prices", settings),
            limits=_by_power(cells.get("limits", ""), "limits", settings),
            **fields,
        )


def _by_power(text: str, what: str, settings: Settings) -> dict[str, int]:
    """From "GER=4 JPN=5". A number without a code is for every power that is not named."""
    names = {power.code: power.name for power in settings.powers if power.economies}
    codes, found = Known("power with the code", names), dict[str, int]()
    for code, _, number in sorted(entry.rpartition("=") for entry in text.split()):
        with within(what):
            powers = [names[codes.find(code)]] if code else list(names.values())
        found |= dict.fromkeys(powers, whole(number, what))
    return {power: found[power] for power in names.values() if power in found}
