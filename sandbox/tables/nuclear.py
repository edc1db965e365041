"""Tables of nuclear weapons and what they leave behind."""

from sandbox.tables.definition import Record, Rows, Shelf
from sandbox.variants.coldwar1955.strikes import buying, ledger
from sandbox.variants.coldwar1955.strikes.fallout import markers
from sandbox.variants.coldwar1955.strikes.stockpile import stock
from sandbox.variants.coldwar1955.strikes.weapons import ARSENAL, is_unlocked

shelf = Shelf()


@shelf.table(
    {"power": str, "weapon": str, "count": int, "on_order": int, "unlocked": bool, "price": int},
    needs="weapons.deliver",
)
def stockpiles(record: Record) -> Rows:
    """A major's nuclear weapons of one kind now."""
    state = record.state
    for power in filter(record.sees, record.rules.powers):
        for kind, count in stock(state, power).items():
            ordered = sum(n for each, n in buying.on_order(state, power) if each == kind)
            yield (
                power,
                kind,
                count,
                ordered,
                is_unlocked(state, power, kind),
                buying.price(state, power, kind),
            )


@shelf.table(
    {"strike": int}
    | dict.fromkeys(("power", "unit", "source", "target", "facility"), str)
    | {"nuclear": bool, "weapon": str, "count": int},
    needs="long_range",
)
def strikes(record: Record) -> Rows:
    """A long range or nuclear attack that is declared and not yet resolved."""
    for each in ledger.strikes(record.state):
        aim, weapon = (each.source, each.target, each.facility or None), ledger.weapon_of(record.state, each)
        yield each.number, each.power, each.launcher, *aim, each.nuclear, weapon or None, each.shots


@shelf.table({"space": str, "firer": str, "weapon": str, "losses": int, "turns_left": int}, needs="fallout")
def fallout(record: Record) -> Rows:
    """A fallout marker now."""
    for marker in markers(record.state):
        yield *marker[:3], ARSENAL[marker.weapon].fallout_losses, marker.turns_left
