"""The EDIT lines that turn one position into another."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from sandbox.engine.runner import carry_out
from sandbox.engine.state import State
from sandbox.formats.triplea.dialect import dialect_of, space_name
from sandbox.model import edits
from sandbox.model.errors import SandboxError
from sandbox.model.orders import Selection
from sandbox.model.position import Position
from sandbox.model.units import Stack, with_cargo
from sandbox.rules.movement.transports import is_light
from sandbox.rules.relations import at_war

Change = tuple[edits.Edit, str]


def corrections(state: State, goal: Position) -> Iterator[str]:
    """Each edit is made on `state` before the next is worked out, since one may bring others about."""
    for changes in (_wars, _technologies, _owners, _removals, _additions, _treasuries):
        for edit, text in changes(state, goal):
            trial = state.trial()
            try:
                carry_out(trial, edit)
            except SandboxError as error:
                yield f"COMMENT: To be done by hand: {text}. {error}"
            else:
                state.position = trial.position
                yield f"EDIT: {text}"
    yield from (f"EDIT: {text}" for text in _damage(state, goal))


def _wars(state: State, goal: Position) -> Iterator[Change]:
    name = dialect_of(state.rules).player_name
    for one, other in combinations(state.rules.powers, 2):
        if (war := other in goal.wars[one]) != at_war(state, one, other):
            change = "Neutrality to War" if war else "War to Neutrality"
            text = f"Editing Political Relationship for {name(one)} and {name(other)} from {change}"
            yield edits.SetWar(one, other, war), text


def _technologies(state: State, goal: Position) -> Iterator[Change]:
    names = dialect_of(state.rules)
    for power in state.rules.powers:
        for technology in sorted(state.position.techs[power] ^ goal.techs[power]):
            known = technology in goal.techs[power]
            text = f"Technology {names.technology_name(technology)} for {names.player_name(power)}"
            yield edits.SetTechnology(power, technology, known), f"{'Adding' if known else 'Removing'} {text}"


def _owners(state: State, goal: Position) -> Iterator[Change]:
    name = dialect_of(state.rules).player_name
    for space, owner in goal.owner.items():
        if owner and (was := state.position.owner[space]) != owner:
            text = f"Changing ownership of {space} from {name(was) if was else 'Neutral'} to {name(owner)}"
            yield edits.SetOwner(space, owner), text


def _tally(stack: Stack) -> Counter[tuple[str, str]]:
    counts: Counter[tuple[str, str]] = Counter()
    for unit, count in with_cargo(stack):
        counts[unit.power, unit.kind] += count
    return counts


def _differing(state: State, goal: Position) -> list[str]:
    return [space for space, stack in goal.units.items() if stack != state.units(space)]


def _removals(state: State, goal: Position) -> Iterator[Change]:
    names = dialect_of(state.rules)
    for space in _differing(state, goal):
        for key in sorted(_tally(state.units(space)), key=lambda key: state.rules.domain[key[1]] == "sea"):
            if (count := _tally(state.units(space))[key] - _tally(goal.units[space])[key]) > 0:
                power, kind = key
                units = names.army_text({kind: count})
                text = f"Removing units owned by {names.player_name(power)} from {space_name(space)}: {units}"
                yield edits.RemoveUnits((Selection(kind, count),), space, power), text


def _additions(state: State, goal: Position) -> Iterator[Change]:
    names = dialect_of(state.rules)
    for space in _differing(state, goal):
        order = {
            (unit.power, unit.kind): (state.rules.domain[unit.kind] != "sea", is_light(state, unit))
            for unit, _ in with_cargo(goal.units[space])
        }
        missing = _tally(goal.units[space]) - _tally(state.units(space))
        for power, kind in sorted(missing, key=order.__getitem__):
            units = names.army_text({kind: missing[power, kind]})
            text = f"Adding units owned by {names.player_name(power)} to {space_name(space)}: {units}"
            yield edits.AddUnits((Selection(kind, missing[power, kind]),), space, power), text


def _treasuries(state: State, goal: Position) -> Iterator[Change]:
    name = dialect_of(state.rules).player_name
    for economy, cash in goal.treasury.items():
        if (was := state.position.treasury[economy]) != cash:
            yield edits.SetTreasury(economy, cash), f"Changing PUs for {name(economy)} from {was} to {cash}"


def _damage(state: State, goal: Position) -> Iterator[str]:
    names = dialect_of(state.rules)

    def amounts(stack: Stack, key: tuple[str, str]) -> list[int]:
        return sorted(u.damage for u, n in stack if (u.power, u.kind) == key for _ in range(n))

    for space in _differing(state, goal):
        damaged = {(u.power, u.kind) for u, _ in (*state.units(space), *goal.units[space]) if u.damage}
        for power, kind in sorted(damaged):
            wanted = amounts(goal.units[space], (power, kind))
            if wanted and wanted != amounts(state.units(space), (power, kind)):
                sort = "bombing" if state.rules.domain[kind] == "facility" else "hit"
                units = ", ".join(f"{names.unit_name(kind)} = {amount}" for amount in wanted)
                whose = f"these {names.player_name(power)} owned units"
                yield f"Changing unit {sort} damage for {whose} to: {units} in {space_name(space)}"
