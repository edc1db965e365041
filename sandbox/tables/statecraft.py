"""Tables of minor powers and declarations of war."""

from collections import Counter

from sandbox.model.units import with_cargo
from sandbox.rules.relations import alignment_of, value_of
from sandbox.tables.definition import Record, Rows, Shelf
from sandbox.variants.coldwar1955.core import diplomacy
from sandbox.variants.coldwar1955.statecraft.minors import existing, sponsor

shelf = Shelf()


@shelf.table(
    {"minor": str, "alignment": str, "land": list[str], "value": int}
    | {"units": int, "wars": list[str], "sponsor": str},
    needs="recruits",
)
def minors(record: Record) -> Rows:
    """A minor power that has land or units now."""
    rules, state = record.rules, record.state
    strength = Counter[str]()
    for stack in state.position.units.values():
        for unit, count in with_cargo(stack):
            strength[unit.power] += count * (rules.domain[unit.kind] != "facility")
    for minor in existing(state):
        if minor not in rules.powers:
            land = [space for space, owner in state.position.owner.items() if owner == minor]
            value = sum(value_of(state, space) for space in land)
            wars = [other for other in rules.owners if other in state.position.wars[minor]]
            patron = sponsor(state, minor) or None
            yield minor, alignment_of(state, minor), land, value, strength[minor], wars, patron


@shelf.table(
    {"power": str, "target": str, "provoked": bool, "round": int, "turn": int, "phase": str},
    needs="peace.answer",
)
def declarations(record: Record) -> Rows:
    """A declaration of war that still stands."""
    for made in diplomacy.declarations(record.state):
        yield made.power, made.target, made.provoked, made.round, made.turn, made.phase or None
