"""Tables of what has happened, turn by turn."""

from collections import Counter

import msgspec

from sandbox.engine.state import State
from sandbox.model.events import Event
from sandbox.rules.relations import city_in, original_owner, value_of
from sandbox.tables.definition import Record, Row, Rows, Shelf
from sandbox.tables.present import HOLDER_COLUMNS, POWER_COLUMNS, UNIT_COLUMNS, holder, power_row, unit_rows

shelf = Shelf(dated=True)

WHEN: dict[str, object] = {"round": int, "turn": int, "mover": str}
STOCKTAKING = ("start", "turn_end")
"""The events that carry every power's standings."""
_SPENDING = frozenset({"purchase", "research", "repair", "conquest", "management", "toll", "refund"})


def when(event: Event) -> Row:
    return event.round, event.turn, event.mover if event.turn else None


def account_of(payment: Event) -> str:
    """The column of `turns` that a money event counts in."""
    reason = payment.data["reason"]
    if reason in _SPENDING:
        return "spent"
    return "income" if payment.phase == "income" and reason != "edit" else "other"


@shelf.table(WHEN | POWER_COLUMNS | {"income": int, "spent": int, "other": int})
def turns(record: Record) -> Rows:
    """A power after a turn. Round 0 is the start."""
    flows = Counter[tuple[str, str]]()
    for _, event in record.events("money", *STOCKTAKING):
        if event.kind == "money":
            flows[event.power, account_of(event)] += event.data["amount"]
            continue
        for power, figures in event.data["standings"].items():
            moved = flows[power, "income"], -flows[power, "spent"], flows[power, "other"]
            yield *when(event), *power_row(record.rules, power, figures), *moved
        flows.clear()


@shelf.table(
    WHEN
    | dict.fromkeys(("phase", "power", "economy", "kind"), str)
    | {"amount": int, "balance": int, "space": str, "rule": str, "moment": int}
)
def money(record: Record) -> Rows:
    """A payment or a receipt."""
    root = record.path[0]
    balance = dict(root.position().treasury)
    for event in root.events:
        if event.kind == "money":
            balance[event.data["economy"]] -= event.data["amount"]
    for economy, cash in balance.items():
        yield 0, 0, None, "setup", record.rules.power_of[economy], economy, "start", cash, cash, None, None, 0
    for node, event in record.events("money"):
        economy, amount = event.data["economy"], event.data["amount"]
        balance[economy] += amount
        payment = event.phase, event.power, economy, event.data["reason"], amount, balance[economy]
        yield *when(event), *payment, event.space or None, event.rule or None, node.depth


@shelf.table(
    WHEN | dict.fromkeys(("phase", "kind", "power", "space", "text", "rule", "data"), str) | {"moment": int}
)
def events(record: Record) -> Rows:
    """Something that happened."""
    for node, event in record.events():
        what = event.phase, event.kind, event.power, event.space or None, event.text, event.rule or None
        yield *when(event), *what, msgspec.json.encode(event.data).decode(), node.depth


@shelf.table(
    WHEN | {"space": str} | HOLDER_COLUMNS | {"value": int, "victory_city": str, "original_owner": str}
)
def past_spaces(record: Record) -> Rows:
    """A territory after a turn."""
    for node, event in record.events(*STOCKTAKING):
        date, state = when(event), State(record.rules, node.position())
        holders = {name: holder(state, name) for name in ("", *record.rules.owners)}
        for space, owner in state.position.owner.items():
            city, original = city_in(state, space) or None, original_owner(state, space) or None
            yield *date, space, *holders[owner], value_of(state, space), city, original


@shelf.table(WHEN | UNIT_COLUMNS)
def past_units(record: Record) -> Rows:
    """A group of alike units after a turn."""
    for node, event in record.events(*STOCKTAKING):
        date = when(event)
        yield from (date + row for row in unit_rows(State(record.rules, node.position())))
