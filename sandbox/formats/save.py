"""The save format: a whole game with its own board, units and options. See docs/file-formats.md."""

import json
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from sandbox.engine.history import Line, Node
from sandbox.formats.board import check_references
from sandbox.formats.files import typed, write_atomically
from sandbox.formats.json_text import (
    OverLimit,
    PagedList,
    check_pages,
    check_shape,
    check_unpacked,
    compact,
    unpaged,
)
from sandbox.formats.packing import Packer
from sandbox.formats.save_checks import Checks, check_groups
from sandbox.formats.tree import Record, TreeCodec, nodes_of
from sandbox.model.board import MAX_SPACES
from sandbox.model.errors import FileError
from sandbox.model.position import Frame
from sandbox.model.questions import Question
from sandbox.model.units import Unit
from sandbox.model.variant import VariantData

SIGNATURE = "aa-sandbox save"
FORMAT = 2
ENGINE_REVISION = 1
"""Raise it when a step's arguments, answers or marks change meaning: older saves then restart their phase."""
PLAIN_BYTES = 4 * 2**20
"""A history longer than this is written as compressed pages."""
_NODES_DEPTH, _TABLES_DEPTH = 2, 3


class Save(NamedTuple):
    data: VariantData
    options: dict[str, Any]
    lines: list[Line]
    line: Line
    node: Node
    undone: bool
    """Whether the cursor is behind the end of its line only because of undo."""
    outdated: frozenset[Node]
    """The nodes whose frames an older engine made."""


class _Cursor(Struct, forbid_unknown_fields=True):
    line: str
    node: int
    undone: bool


class _Game(Struct, forbid_unknown_fields=True):
    cursor: _Cursor
    lines: dict[str, int]
    options: dict[str, Any]
    variant: VariantData
    tables: dict[str, list[Any]]
    nodes: list[Any]


def checksum(game: Any) -> str:
    """Of the content and not the bytes, so that indenting or re-encoding a file does it no harm."""
    return sha256(compact(game)).hexdigest()


class SaveWriter:
    """Writes one game again and again, packing only what is new. Moments since dropped stay in the file."""

    def __init__(self, between_moments: Callable[[], None] = lambda: None) -> None:
        self._between_moments = between_moments
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._packer = Packer()
        self._codec = TreeCodec(self._packer)
        self._numbers: dict[Node, int] = {}
        self._nodes = PagedList(_NODES_DEPTH)
        self._tables = {name: PagedList(_TABLES_DEPTH) for name in self._packer.tables}
        self._variant = b""

    def content(self, save: Save, where: str) -> bytes:
        try:
            self._pack(save)
            return self._document(save)
        except (TypeError, ValueError, RecursionError) as error:
            self._start_afresh()
            cause = f"the game is {error}" if isinstance(error, OverLimit) else error
            raise FileError(f"{where}: not saved, because {cause}.") from None

    def _pack(self, save: Save) -> None:
        for node, record in self._codec.pack((line.tip for line in save.lines), self._numbers, save.outdated):
            self._between_moments()
            check_groups(node.change.get("units", {}).values())
            self._nodes.append(msgspec.to_builtins(record, str_keys=True))
        for name, rows in self._packer.tables.items():
            for row in rows[self._tables[name].rows :]:
                self._between_moments()
                self._tables[name].append(row)
        if not self._variant:
            self._variant = compact(msgspec.to_builtins(save.data, str_keys=True))

    def _document(self, save: Save) -> bytes:
        lists = (self._nodes, *self._tables.values())
        # Each page adds a bracket, and has a row at least.
        check_unpacked(size := sum(each.size + each.rows for each in lists), max(each.rows for each in lists))
        cursor = _Cursor(save.line.name, self._numbers[save.node], save.undone)
        lines = {line.name: self._numbers[line.tip] for line in save.lines}
        start = msgspec.to_builtins(
            {"cursor": cursor, "lines": lines, "options": save.options}, str_keys=True
        )
        parts = [b'%b,"variant":%b,"tables":' % (compact(start)[:-1], self._variant)]
        check_shape(parts[0], inside=1)
        for number, (name, table) in enumerate(self._tables.items()):
            parts += [
                b"," if number else b"{",
                compact(name),
                b":",
                *table.parts(compressed=size > PLAIN_BYTES),
            ]
        game = b"".join([*parts, b'},"nodes":', *self._nodes.parts(compressed=size > PLAIN_BYTES), b"}"])
        header = {"file": SIGNATURE, "format": FORMAT, "engine": ENGINE_REVISION}
        return b'%b,"game":%b}\n' % (compact(header | {"checksum": sha256(game).hexdigest()})[:-1], game)


def write_save(path: Path, save: Save) -> None:
    write_atomically(path, SaveWriter().content(save, str(path)))


def save_text(save: Save, where: str) -> str:
    return SaveWriter().content(save, where).decode()


def is_save(text: str) -> bool:
    return text.lstrip().startswith("{") and f'"{SIGNATURE}"' in text[:200]


def parse_save(text: str, where: str) -> Save:
    try:
        return _parsed(text, where)
    except OverLimit as error:
        raise FileError(f"{where}: {error}.") from None
    except MemoryError:
        pass  # Raised below, once what was half built has been let go.
    raise FileError(f"{where}: there is not enough memory to open it.")


def _parsed(text: str, where: str) -> Save:
    document = _document(text, where)
    damaged = f"{where}: the save is damaged"
    game = typed(document["game"], _Game, damaged)
    if len(game.variant.spaces) > MAX_SPACES:
        raise OverLimit(f"over the limit of {MAX_SPACES:,} spaces")
    check_references(game.variant, damaged)
    nodes, outdated = _nodes(game, damaged)
    lines = {name: Line(name, nodes[tip]) for name, tip in game.lines.items() if 0 <= tip < len(nodes)}
    line, at = lines.get(game.cursor.line), game.cursor.node
    if len(lines) < len(game.lines) or line is None or not 0 <= at < len(nodes):
        raise FileError(f"{damaged}: a line or the cursor points at nothing.")
    if line.tip.ancestor(nodes[at].depth) is not nodes[at]:
        raise FileError(f"{damaged}: the cursor is not on its line.")
    outdated = frozenset(nodes) if document["engine"] < ENGINE_REVISION else outdated
    return Save(game.variant, game.options, [*lines.values()], line, nodes[at], game.cursor.undone, outdated)


def _document(text: str, where: str) -> dict[str, Any]:
    foreign = FileError(
        f"{where}: not a save of aa-sandbox." if text.strip() else f"{where}: the file is empty."
    )
    check_shape(text.encode(errors="replace"))
    try:
        document = json.loads(text)
    except ValueError as error:
        if not is_save(text):
            raise foreign from None
        raise FileError(f"{where}: the save is cut short or damaged ({error}).") from None
    if not isinstance(document, dict) or document.get("file") != SIGNATURE:
        raise foreign
    for key, newest in (("format", FORMAT), ("engine", ENGINE_REVISION)):
        if type(number := document.get(key)) is not int or number < 0:
            raise FileError(f"{where}: the save is damaged: it has no {key} number.")
        if number > newest:
            raise FileError(
                f"{where}: saved by a newer version ({key} {number}; this one reads up to {newest}). "
                "Update aa-sandbox."
            )
    if "game" not in document or document.get("checksum") != checksum(document["game"]):
        raise FileError(f"{where}: the save is damaged or was edited: its checksum does not match.")
    return document


def _nodes(game: _Game, damaged: str) -> tuple[list[Node], frozenset[Node]]:
    """All of them, and those marked as outdated."""
    nodes, outdated, checks = list[Node](), set[Node](), Checks(game.variant)
    try:
        check_pages([game.nodes, *game.tables.values()])
        packer = Packer({name: list(unpaged(rows, _TABLES_DEPTH)) for name, rows in game.tables.items()})
        records = (msgspec.convert(row, Record) for row in unpaged(game.nodes, _NODES_DEPTH))
        for node, position, record in TreeCodec(packer).unpack(records):
            checks.position(position, node.change if node.parent else None)
            checks.events(node.events)
            nodes.append(node)
            if record.outdated:
                outdated.add(node)
        checks.units(packer.unpacked[Unit].values())
        checks.questions(packer.unpacked[Question].values())
    except OverLimit:
        raise
    except (ValueError, TypeError, LookupError, RecursionError, msgspec.ValidationError) as error:
        raise FileError(f"{damaged} at node {len(nodes)}: {error}.") from None
    return nodes, frozenset(outdated)


def nodes_running(lines: Iterable[Line], is_gone: Callable[[Frame], bool]) -> frozenset[Node]:
    """The nodes that have such a frame waiting."""
    found: set[Node] = set()
    for node in nodes_of(line.tip for line in lines):
        stack = node.change.get("stack") if node.parent else node.position().stack
        if node.parent in found if stack is None else any(map(is_gone, stack)):
            found.add(node)
    return frozenset(found)
