"""The parts of a scenario that give a position exactly: its `groups` and its `state`."""

import json
from collections.abc import Iterable
from hashlib import sha256
from itertools import groupby
from typing import Any

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from sandbox.engine.state import State
from sandbox.formats.files import typed
from sandbox.formats.notation import notation_of, whole_number
from sandbox.formats.packing import Packer
from sandbox.formats.save import ENGINE_REVISION
from sandbox.formats.scenario import Group, Snapshot, Start
from sandbox.model import units
from sandbox.model.errors import BadInput, IllegalEdit
from sandbox.model.position import Position
from sandbox.model.units import MAX_UNITS_IN_ORDER, Stack, Unit, size, stacked, with_cargo
from sandbox.rules.edits import check_between_battles

_LASTING = ("power", "kind", "damage", "cargo", "badges")
_STATED = ("seed", "owner", "units", "treasury", "techs", "wars", "power", "round", "turn", "phase", "sides")
_FIELDS = {field.name: field.type for field in inspect.type_info(Position).fields}  # type: ignore[attr-defined]
_IN_TURN = [name for name in _FIELDS if name not in (*_STATED, "marks", "opening", "pending")]
"""What only a `moment` holds. A new field of `Position` joins them by itself."""


def _seal(*content: Any) -> str:
    return sha256(json.dumps(msgspec.to_builtins(content), sort_keys=True).encode()).hexdigest()[:12]


# Groups


def written_groups(stack: Iterable[units.Group]) -> list[Group]:
    return [
        Group(
            unit.power,
            unit.kind,
            count,
            unit.damage,
            list(unit.badges),
            written_groups((each, len(list(alike))) for each, alike in groupby(unit.cargo)),
            {name: value for name, value in msgspec.to_builtins(unit).items() if name not in _LASTING},
        )
        for unit, count in stack
    ]


def read_groups(state: State, groups: list[Group], *, aboard: bool = False) -> Stack:
    names, read = notation_of(state.rules), []
    for group in groups:
        if aboard and group.cargo:
            raise BadInput("Cargo cannot have cargo of its own.")
        cargo = read_groups(state, group.cargo, aboard=True)
        lasting = {"power": names.owners.find(group.power), "kind": names.kind(group.unit)}
        unit = typed(group.this_turn | lasting, Unit, "this_turn")
        unit = replace(unit, damage=group.damage, badges=tuple(sorted(group.badges)))
        unit = unit.carrying(each for each, count in cargo for _ in range(count))
        read.append((unit, whole_number(group.count, "A count", 0, 100 if aboard else MAX_UNITS_IN_ORDER)))
    if size(with_cargo(read)) > MAX_UNITS_IN_ORDER:
        raise BadInput(f"That is more than the {MAX_UNITS_IN_ORDER:,} units that one edit may name.")
    return stacked(read)


# The lasting state


def written_state(position: Position) -> Snapshot:
    marks = Packer().codec(_FIELDS["marks"]).pack(position.marks)
    seal = _seal(marks, position.sides) if marks or position.sides else ""
    return Snapshot(position.turn, position.sides, marks, seal)


def lay_ground(state: State, start: Start, snapshot: Snapshot) -> None:
    """Owners, wars and marks as they are written, with none of what follows from an edit."""
    names, position = notation_of(state.rules), state.position
    if (snapshot.marks or snapshot.sides or snapshot.seal) and snapshot.seal != _seal(
        snapshot.marks, snapshot.sides
    ):
        raise BadInput("The marks or sides under `state` were altered. Change them with `edit.` steps.")
    position.marks, position.sides = Packer().codec(_FIELDS["marks"]).unpack(snapshot.marks), snapshot.sides
    for pairs, at_war in ((start.wars, True), (start.peace, False)):
        for pair in pairs:
            one, other = map(names.owners.find, pair)
            if one == other:
                raise IllegalEdit(f"{one} cannot be at war or at peace with itself.")
            for power, enemy in ((one, other), (other, one)):
                enemies = position.wars[power]
                position.wars = position.wars | {power: enemies | {enemy} if at_war else enemies - {enemy}}
    for name, power in start.owners.items():
        if (space := names.spaces.find(name)) in state.board.seas:
            raise IllegalEdit(f"{space} cannot have an owner.")
        owner = power and names.owners.find(power)
        position.owner = position.owner | {space: owner}
        position.units[space] = stacked(
            (replace(unit, power=owner) if state.rules.domain[unit.kind] == "facility" else unit, count)
            for unit, count in state.units(space)
            if owner
        )
    position.opening = position.owner


# The moment within a turn


def _moment_seal(moment: dict[str, Any], position: Position) -> str:
    moved = [(space, u) for space, stack in position.units.items() for u, _ in stack if u != u.rested()]
    content = {name: value for name, value in moment.items() if name != "seal"}
    return _seal(ENGINE_REVISION, content, position.round, position.power, position.phase, moved)


def _board_seal(position: Position) -> str:
    return _seal(
        position.units,
        position.owner,
        *({p: sorted(s) for p, s in d.items()} for d in (position.techs, position.wars)),
    )


def _editable(state: State) -> bool:
    try:
        check_between_battles(state)
    except IllegalEdit:
        return False
    return state.position.pending is not None or state.position.result is not None


def written_moment(state: State) -> dict[str, Any]:
    position, packer = state.position, Packer()
    moment = {
        name: packer.codec(_FIELDS[name]).pack(value)
        for name in _IN_TURN
        if (value := getattr(position, name))
    }
    moment["opening"] = {s: owner for s, owner in position.opening.items() if owner != position.owner[s]}
    moment |= {"tables": packer.tables, "asking": position.pending is not None, "editable": _editable(state)}
    moment["board"] = _board_seal(position)
    return moment | {"seal": _moment_seal(moment, position)}


def enter_moment(state: State, moment: dict[str, Any]) -> bool:
    """The position must have its units, round, power and phase. Returns whether its board was altered."""
    position, advice = state.position, "Delete `moment` to start the phase afresh."
    if moment.get("seal") != _moment_seal(moment, position):
        raise BadInput(
            "`moment` is from another version, or was altered, or does not go with this round, power, phase "
            f"or the units that have `this_turn`. {advice}"
        )
    altered: bool = moment["board"] != _board_seal(position)
    if altered and not moment["editable"]:
        raise BadInput(f"The board cannot be changed in the middle of a battle or a choice. {advice}")
    packer = Packer(moment["tables"])
    for name in moment.keys() & _IN_TURN:
        setattr(position, name, packer.codec(_FIELDS[name]).unpack(moment[name]))
    position.opening = position.owner | moment["opening"]
    if not position.stack or not all(state.rules.has_step(frame.step) for frame in position.stack):
        raise BadInput(f"`moment` waits on a step that these rules do not have. {advice}")
    return altered
