"""Tables of atomic warfare."""

from sandbox.model.units import size, with_cargo
from sandbox.rules.relations import value_of
from sandbox.tables.definition import Record, Rows, Shelf
from sandbox.variants.anniversary2.atomic import clouds as cloud_marks
from sandbox.variants.anniversary2.atomic.discovery import proving_ground, sites_of, stage
from sandbox.variants.anniversary2.atomic.orders import BOMB
from sandbox.variants.anniversary2.names import nations

shelf = Shelf()


@shelf.table(
    dict.fromkeys(("power", "stage", "test_site", "build_site"), str) | {"bombs": int}, needs="atomic.roll"
)
def atomic(record: Record) -> Rows:
    """A power's atomic programme now."""
    state = record.state
    bombs = [g for stack in state.position.units.values() for g in with_cargo(stack) if g[0].kind == BOMB]
    for power in nations(state):
        site, own = next(iter(sites_of(state, power)), None), size(g for g in bombs if g[0].power == power)
        yield power, stage(state, power), proving_ground(state, power) or None, site, own


@shelf.table({"space": str, "owner": str, "value_before": int, "value": int}, needs="atomic.roll")
def clouds(record: Record) -> Rows:
    """A space under a mushroom cloud now."""
    state = record.state
    for space in cloud_marks.clouds(state):
        yield space, state.position.owner.get(space), state.board.spaces[space].value, value_of(state, space)
