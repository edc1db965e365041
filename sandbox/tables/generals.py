"""Tables of generals, recruiting drives and convoys."""

from sandbox.tables.definition import Record, Rows, Shelf
from sandbox.variants.anniversary2.convoys import markers
from sandbox.variants.anniversary2.generals.losses import ban_next, ban_now, owes_leader
from sandbox.variants.anniversary2.generals.staff import BADGES, posts
from sandbox.variants.anniversary2.heroes.raising import drives
from sandbox.variants.anniversary2.names import nations

shelf = Shelf()


@shelf.table(
    {"power": str, "space": str, "aboard": str, "leader": bool, "has_commanded": bool, "recalled": bool},
    needs="generals.appoint",
)
def generals(record: Record) -> Rows:
    """A general now."""
    for power in record.rules.powers:
        for space, general, ship in posts(record.state, power):
            yield power, space, ship and ship.kind, *(badge in general.badges for badge in BADGES)


@shelf.table(
    {"power": str, "banned_now": bool, "banned_next_turn": bool, "must_buy": bool}, needs="generals.appoint"
)
def mourning(record: Record) -> Rows:
    """What lost generals still cost a power: turns without placing, and the duty to buy another."""
    state = record.state
    for power in nations(state):
        yield power, bool(ban_now(state, power)), bool(ban_next(state, power)), owes_leader(state, power)


@shelf.table({"space": str, "power": str}, needs="expeditions")
def recruiting(record: Record) -> Rows:
    """A recruiting drive now."""
    for space in drives(record.state):
        yield space, record.state.position.owner[space]


@shelf.table(
    {"power": str, "home": str, "zone": str, "active": bool, "lane": list[str]}, needs="convoys.review"
)
def convoys(record: Record) -> Rows:
    """A convoy marker now, and the zones where it may be."""
    for convoy in markers.convoys(record.state):
        yield *convoy, list(markers.lane(record.state, convoy.home))
