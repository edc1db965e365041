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
from sandbox.formats.files import MAX_NESTING, nests_too_deep, typed, write_atomically
from sandbox.formats.packing import Packer
from sandbox.formats.tree import Record, TreeCodec, nodes_of
from sandbox.model.errors import FileError
from sandbox.model.position import Frame, Position
from sandbox.model.units import Unit
from sandbox.model.variant import VariantData

SIGNATURE = "aa-sandbox save"
FORMAT = 1
ENGINE_REVISION = 1
"""Raise it when a step's arguments, answers or marks change meaning: older saves then restart their phase."""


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
    nodes: list[Record]


def _text(value: Any) -> str:
    # The standard encoder, since it escapes even the broken Unicode that a note or a name may hold.
    return json.dumps(value, separators=(",", ":"))


def checksum(game: Any) -> str:
    """Of the content and not the bytes, so that indenting or re-encoding a file does it no harm."""
    return sha256(_text(game).encode()).hexdigest()


def write_save(path: Path, save: Save) -> None:
    write_atomically(path, save_text(save, str(path)).encode())


def save_text(save: Save, where: str) -> str:
    packer, nodes = Packer(), nodes_of(line.tip for line in save.lines)
    try:
        records = list(TreeCodec(packer).pack(nodes, save.outdated))
    except TypeError as error:
        raise FileError(f"{where}: not saved, because {error}.") from None
    cursor = _Cursor(save.line.name, nodes[save.node], save.undone)
    lines = {line.name: nodes[line.tip] for line in save.lines}
    game = msgspec.to_builtins(
        _Game(cursor, lines, save.options, save.data, packer.tables, records), str_keys=True
    )
    header = {"file": SIGNATURE, "format": FORMAT, "engine": ENGINE_REVISION, "checksum": checksum(game)}
    document = {**header, "game": game}
    if nests_too_deep(document):
        raise FileError(f"{where}: not saved, because the game is nested more than {MAX_NESTING} deep.")
    return f"{_text(document)}\n"


def is_save(text: str) -> bool:
    return text.lstrip().startswith("{") and f'"{SIGNATURE}"' in text[:200]


def parse_save(text: str, where: str) -> Save:
    document = _document(text, where)
    damaged = f"{where}: the save is damaged"
    game = typed(document["game"], _Game, damaged)
    check_references(game.variant, damaged)
    nodes = _nodes(game, damaged)
    lines = {name: Line(name, nodes[tip]) for name, tip in game.lines.items() if 0 <= tip < len(nodes)}
    line, at = lines.get(game.cursor.line), game.cursor.node
    if len(lines) < len(game.lines) or line is None or not 0 <= at < len(nodes):
        raise FileError(f"{damaged}: a line or the cursor points at nothing.")
    if line.tip.ancestor(nodes[at].depth) is not nodes[at]:
        raise FileError(f"{damaged}: the cursor is not on its line.")
    older = document["engine"] < ENGINE_REVISION
    outdated = frozenset(n for n, record in zip(nodes, game.nodes, strict=True) if older or record.outdated)
    return Save(game.variant, game.options, [*lines.values()], line, nodes[at], game.cursor.undone, outdated)


def _document(text: str, where: str) -> dict[str, Any]:
    too_deep = FileError(f"{where}: nested more than {MAX_NESTING} deep.")
    foreign = FileError(
        f"{where}: not a save of aa-sandbox." if text.strip() else f"{where}: the file is empty."
    )
    try:
        document = json.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        if not is_save(text):
            raise foreign from None
        raise FileError(f"{where}: the save is cut short or damaged ({error}).") from None
    if nests_too_deep(document):
        raise too_deep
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


def _nodes(game: _Game, damaged: str) -> list[Node]:
    packer, check = Packer(game.tables), _position_check(game.variant)
    nodes: list[Node] = []
    try:
        for node, position in TreeCodec(packer).unpack(game.nodes):
            check(position, node.change.get("units", {}) if node.parent else position.units)
            nodes.append(node)
    except (ValueError, TypeError, RecursionError) as error:
        raise FileError(f"{damaged} at node {len(nodes)}: {error}.") from None
    kinds, powers = {unit.id for unit in game.variant.units}, {p.name for p in game.variant.settings.powers}
    for unit in packer.unpacked[Unit].values():
        if unit.kind not in kinds or unit.power not in powers:
            raise FileError(f"{damaged}: its variant has no {unit.kind} of {unit.power}.")
    return nodes


def _position_check(data: VariantData) -> Callable[[Position, dict[str, Any]], None]:
    spaces = {space.name for space in data.spaces}
    land = {space.name for space in data.spaces if space.kind == "land"}
    powers = {power.name for power in data.settings.powers}
    economies = {economy.name for power in data.settings.powers for economy in power.economies}

    def check(at: Position, changed_units: dict[str, Any]) -> None:
        if at.units.keys() != spaces or at.owner.keys() != land:
            raise ValueError("its spaces are not those of the board")
        if at.power not in powers or not {*at.owner.values()} <= {*powers, ""}:
            raise ValueError("it names a power that the variant lacks")
        if at.treasury.keys() != economies or at.techs.keys() != powers or at.wars.keys() != powers:
            raise ValueError("its powers are not those of the variant")
        if not at.stack and not at.result:
            raise ValueError("nothing comes next")
        if any(count < 1 for stack in changed_units.values() for _, count in stack):
            raise ValueError("a group has no units")

    return check


def nodes_running(lines: Iterable[Line], is_gone: Callable[[Frame], bool]) -> frozenset[Node]:
    """The nodes that have such a frame waiting."""
    found: set[Node] = set()
    for node in nodes_of(line.tip for line in lines):
        stack = node.change.get("stack") if node.parent else node.position().stack
        if node.parent in found if stack is None else any(map(is_gone, stack)):
            found.add(node)
    return frozenset(found)
