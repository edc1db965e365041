"""Tables of sovereign neutrals and of the sea borders under guns."""

from sandbox.model.units import size
from sandbox.rules.relations import value_of
from sandbox.rules.wording import force_text
from sandbox.tables.definition import Record, Rows, Shelf
from sandbox.variants.anniversary2.anti_ship_guns.crossings import manned_crossings
from sandbox.variants.anniversary2.neutrals.navies import navy
from sandbox.variants.anniversary2.neutrals.recovery import recovering
from sandbox.variants.anniversary2.neutrals.standing import garrison, patron_of, sovereigns, stance

shelf = Shelf()


@shelf.table(
    {"space": str, "holder": str, "value": int, "affiliated_with": list[str], "hostile_to": list[str]}
    | {"units": int, "navy": str, "recovering": bool},
    needs="neutrals.check",
)
def neutrals(record: Record) -> Rows:
    """A neutral territory that is still sovereign."""
    state = record.state
    for space in sovereigns(state):
        holder, army, ships = state.position.owner[space], garrison(state, space), navy(state, space)
        patrons = {patron_of(state, owner) for owner in (holder, *(unit.power for unit, _ in army))}
        yield (
            space,
            holder,
            value_of(state, space),
            [power for power in state.rules.powers if power in patrons],
            [power for power in state.rules.powers if stance(state, space, power) == "belligerent"],
            size(army),
            force_text(state, ships) if ships else None,
            space in recovering(state),
        )


@shelf.table({"a": str, "b": str, "gun": str, "holder": str}, needs="crossings.fire")
def crossings(record: Record) -> Rows:
    """A sea border, once for each anti-ship gun that covers it."""
    for border, site, holder in manned_crossings(record.state):
        yield *border, site, holder
