"""Tables of units, owners and treasuries as a position. See docs/import-export.md."""

import warnings
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from sandbox.engine.state import State
from sandbox.formats.notation import notation_of
from sandbox.formats.problems import Problems
from sandbox.formats.rows import Columns, Row, columns_found, read_rows, whole
from sandbox.formats.sheets import Sheet
from sandbox.formats.tidying import key_form
from sandbox.model.edits import SetOwner, SetPosition, SetTreasury
from sandbox.model.errors import BadInput, FileError, SandboxWarning
from sandbox.model.units import MAX_UNITS_IN_ORDER, Stack, Unit
from sandbox.rules.arranging import has_room, set_down_loaded
from sandbox.rules.edits import check_between_battles, set_owner
from sandbox.rules.movement.transports import is_light
from sandbox.rules.wording import moves_left

_WHEN = ("branch", "round", "turn")
"""Tables of several lines or turns have these, and must be filtered down to one."""
_PLACES = dict.fromkeys(("territory", "zone", "location"), "space")
_POWERS = dict.fromkeys(("owner", "nation", "country", "player"), "power")
_UNITS = Columns(
    ("space", "power", "unit", "count"),
    ("damage", "moves_left", "group", "carried_by", "badges", *_WHEN),
    ("value", "mover"),
    _PLACES | _POWERS | {"type": "unit", "unit_type": "unit", "quantity": "count", "qty": "count"},
    open=True,
)
_SPACES = Columns(
    ("space",),
    ("owner", "holder", *_WHEN),
    ("kind", "side", "alignment", "value", "victory_city", "capital_of", "original_owner", "tags", "mover"),
    _PLACES,
    open=True,
)
_TREASURIES = Columns(
    ("economy", "treasury"),
    _WHEN,
    ("power", "capital", "capital_free"),
    {"power": "economy", "cash": "treasury", "ipcs": "treasury"},
    open=True,
)
KINDS = ("units", "spaces", "treasuries")


class _Entry(NamedTuple):
    place: str
    unit: Unit
    number: int
    moves_left: int | None = None
    group: str = ""
    carried_by: str = ""


def kind_of(sheet: Sheet) -> str:
    """Which of `KINDS` its headings suggest. Empty if none."""
    if columns_found(sheet, _TREASURIES) >= set(_TREASURIES.required):
        return "treasuries"
    headings = columns_found(sheet, _SPACES)
    if {"space", "owner"} <= headings <= {"", "notes", "space", *_SPACES.optional, *_SPACES.ignored}:
        return "spaces"
    return "units" if len(columns_found(sheet, _UNITS) & set(_UNITS.required)) > 1 else ""


def sorted_out(sheets: Sequence[Sheet]) -> dict[str, Sheet]:
    """By kind. A whole export goes by its tables' names, and anything else by its headings."""
    if len(sheets) == 1:
        return {kind_of(sheets[0]) or "units": sheets[0]}
    titled = {key_form(sheet.title): sheet for sheet in sheets}
    if len(titled) == len(sheets) and titled.keys() >= set(KINDS):
        return {kind: titled[kind] for kind in KINDS}
    found: dict[str, Sheet] = {}
    passed_over = []
    for sheet in sheets:
        if (kind := kind_of(sheet)) in found:
            raise FileError(f"{found[kind].place} and {sheet.place} both look like {kind}. Keep one of them.")
        found |= {kind: sheet} if kind else {}
        if not kind and columns_found(sheet, _UNITS):
            passed_over.append(sheet.place)
    if found and passed_over:
        notice = f"Not read, since it has no units, owners or cash: {'; '.join(passed_over[:5])}."
        warnings.warn(notice, SandboxWarning, stacklevel=2)
    if not found:
        places = "; ".join(sheet.place for sheet in sheets[:5])
        raise FileError(f"Nothing has the columns {', '.join(_UNITS.required)}: {places}.")
    return found


def read_position(state: State, sheets: Mapping[str, Sheet]) -> SetPosition:
    """The edit that these tables stand for, worked out on `state`. Raises every problem at once."""
    check_between_battles(state)
    reader, parts = _Reader(state), dict[str, Any]()
    for kind, field, read in (
        ("spaces", "owners", reader.owners),
        ("treasuries", "treasuries", reader.treasuries),
        ("units", "units", reader.stacks),
    ):
        with reader.problems.noted():
            parts[field] = tuple(read(sheets[kind])) if kind in sheets else ()
    reader.problems.check()
    return SetPosition(**parts)


class _Reader:
    def __init__(self, state: State) -> None:
        self.state, self.problems, names = state, Problems(), notation_of(state.rules)
        self._cells: dict[str, Callable[[str], Any]] = {
            "space": cache(names.spaces.find),
            **dict.fromkeys(("power", "owner", "holder"), cache(names.owners.find)),
            "economy": names.economies.find,
            "unit": names.kind,
            "treasury": partial(whole, what="treasury", most=1_000_000),
            "badges": lambda text: tuple(sorted({b.strip() for b in text.casefold().split(";")} - {""})),
            **dict.fromkeys(("group", "carried_by"), _label),
            **dict.fromkeys(_WHEN, str),
        }

    def _rows(self, sheet: Sheet, columns: Columns) -> Iterator[tuple[str, dict[str, Any]]]:
        first: Row | None = None
        before = len(self.problems)
        for row in read_rows(sheet, columns, self.problems):
            first, values = first or row, {}
            if mixed := [name for name in _WHEN if row.cells.get(name) != first.cells.get(name)]:
                raise FileError(f"{row.place}: another {mixed[0]} begins. Keep the rows of one position.")
            for column, text in row.cells.items():
                with self.problems.noted(row.place):
                    values[column] = (
                        self._cells[column](text) if column in self._cells else whole(text, column)
                    )
            if len(values) == len(row.cells):
                yield row.place, values
        if first is None and len(self.problems) == before:
            raise FileError(f"{sheet.place}: there is nothing under the headings.")

    def _each_once(self, sheet: Sheet, columns: Columns) -> Iterator[tuple[str, dict[str, Any]]]:
        seen = set()
        for place, row in self._rows(sheet, columns):
            if (name := row[columns.required[0]]) in seen:
                self.problems.add(f"{place}: {name} is listed twice.")
            seen.add(name)
            yield place, row

    def owners(self, sheet: Sheet) -> Iterator[SetOwner]:
        if not columns_found(sheet, _SPACES) & {"owner", "holder"}:
            raise FileError(f"{sheet.place}: no column named owner.")
        for place, row in self._each_once(sheet, _SPACES):
            present = self.state.position.owner.get(row["space"])
            # An exported table names the owner twice, and a player changes only one of the two.
            new = {row[column] for column in ("owner", "holder") if column in row} - {present}
            with self.problems.noted(place):
                if len(new) > 1:
                    raise BadInput(f"the owner is {row['owner']}, but the holder is {row['holder']}.")
                if new:
                    set_owner(self.state, edit := SetOwner(row["space"], new.pop()))
                    yield edit

    def treasuries(self, sheet: Sheet) -> Iterator[SetTreasury]:
        for _, row in self._each_once(sheet, _TREASURIES):
            if row["treasury"] != self.state.position.treasury[row["economy"]]:
                yield SetTreasury(row["economy"], row["treasury"])

    def _unit_rows(self, sheet: Sheet) -> Iterator[tuple[str, dict[str, Any]]]:
        """A table may also have a column for each kind of unit, in place of `unit` and `count`."""
        kinds = self.state.rules.unit_types
        spellings = {key_form(s): u.id for u in kinds.values() for s in (u.name, u.plural, *u.aliases)}
        wide = Columns(("space", "power"), tuple(kinds), ("total", "value"), spellings | _PLACES | _POWERS)
        if "unit" in columns_found(sheet, _UNITS) or not columns_found(sheet, wide) & kinds.keys():
            yield from self._rows(sheet, _UNITS)
            return
        for place, row in self._rows(sheet, wide):
            yield from ((place, row | {"unit": kind, "count": row[kind]}) for kind in kinds if kind in row)

    def stacks(self, sheet: Sheet) -> Iterator[tuple[str, Stack]]:
        entries: dict[str, list[_Entry]] = {space: [] for space in self.state.board.spaces}
        total, before = 0, len(self.problems)
        for place, row in self._unit_rows(sheet):
            if (total := total + row["count"]) > MAX_UNITS_IN_ORDER:
                raise FileError(
                    f"{place}: more than the {MAX_UNITS_IN_ORDER:,} units that one edit may name."
                )
            unit = Unit(row["power"], row["unit"], row.get("damage", 0), badges=row.get("badges", ()))
            links = row.get("group", ""), row.get("carried_by", "")
            entries[row["space"]].append(_Entry(place, unit, row["count"], row.get("moves_left"), *links))
        # A row that could not be read may be the ship that others wait for.
        doubtful, badged = len(self.problems) > before, "badges" in columns_found(sheet, _UNITS)
        for space, listed in entries.items():
            self._fill(space, self._loaded(space, listed, doubtful=doubtful), badged=badged)
            yield space, self.state.units(space)

    def _loaded(self, space: str, entries: list[_Entry], *, doubtful: bool) -> Iterator[_Entry]:
        """What stands in the space, with the cargo that names it shared out as evenly as it fits."""
        holders = [entry for entry in entries if not entry.carried_by]
        groups = Counter(holder.group for holder in holders if holder.number)
        cargo: dict[str, list[_Entry]] = {}
        for entry in (entry for entry in entries if entry.carried_by and entry.number):
            if (rows := groups[entry.carried_by]) == 1:
                cargo.setdefault(entry.carried_by, []).append(entry)
            elif rows or not doubtful:
                which = "more than one row" if rows else "no ship"
                self.problems.add(
                    f"{entry.place}: carried by group {entry.carried_by}, which is {which} in {space}."
                )
        for holder in (holder for holder in holders if holder.number):
            ships = deque([holder.unit] * holder.number)
            for entry in sorted(
                cargo.get(holder.group, ()), key=lambda each: is_light(self.state, each.unit)
            ):
                for _ in range(entry.number):
                    # The emptiest ship is first. One that is overfull is refused when it is set down.
                    ship = ships.popleft()
                    ships.append(ship := ship.carrying((*ship.cargo, entry.unit)))
                    if len(ship.cargo) > 8 and not has_room(self.state, ship):
                        break
            yield from (holder._replace(unit=ship, number=count) for ship, count in Counter(ships).items())

    def _fill(self, space: str, entries: Iterator[_Entry], *, badged: bool) -> None:
        """Units that stood there already stay as they were, with what they have done this turn."""
        state, new = self.state, []
        present = Counter(dict(state.units(space)))
        state.position.units[space] = ()
        for entry in entries:
            wanted = entry.number
            alike = [unit for unit in present if _as_listed(unit, badged=badged) == entry.unit]
            for unit in sorted(alike, key=lambda unit: moves_left(state, unit) != entry.moves_left):
                kept = min(wanted, present[unit])
                state.add(space, unit, kept)
                present[unit], wanted = present[unit] - kept, wanted - kept
            new += [entry._replace(number=wanted)] if wanted else []
        domain = state.rules.domain
        for entry in sorted(new, key=lambda e: (domain[e.unit.kind] != "sea", is_light(state, e.unit))):
            with self.problems.noted(entry.place):
                set_down_loaded(state, space, entry.unit, entry.number)


def _label(text: str) -> str:
    """A group may be a number, written in any way, or a name."""
    try:
        return str(whole(text, "group", 10**9))
    except BadInput:
        return text.casefold()


def _as_listed(unit: Unit, *, badged: bool) -> Unit:
    plain = unit.rested().carrying(_as_listed(each, badged=badged) for each in unit.cargo)
    return plain if badged else replace(plain, badges=())
