"""Tables of where money came from, what it bought, and what became of that."""

from collections import Counter
from collections.abc import Iterator
from operator import itemgetter

from sandbox.engine.history import Node
from sandbox.engine.state import State
from sandbox.model.events import Event, by_battle
from sandbox.model.units import MAX_UNITS_IN_ORDER
from sandbox.rules.accounts import standings
from sandbox.rules.factories import depots, factories
from sandbox.rules.purchase import price
from sandbox.rules.relations import allied, free_economies
from sandbox.tables.definition import Record, Rows, Shelf
from sandbox.tables.fighting import value_in
from sandbox.tables.past import STOCKTAKING

shelf = Shelf(dated=True)

WHO: dict[str, object] = {"round": int, "power": str}
UNIT_PURPOSES = {"land": "Land units", "air": "Aircraft", "sea": "Ships", "facility": "Facilities"}
_PURPOSES = {
    "research": "Research",
    "repair": "Repairs",
    "conquest": "Diplomacy",
    "courting": "Diplomacy",
    "interference": "Diplomacy",
    "management": "Management",
    "toll": "Tolls",
    "refund": "Refunds",
}
_SOURCES = {
    "income": "Territory",
    "objective": "Objectives",
    "convoy": "Convoy losses",
    "raid": "Raid losses",
    "card": "Cards",
    "card_income": "Cards",
    "edit": "Edits",
}


def source_of(payment: Event) -> str:
    """A reason that is not listed, such as a house rule's, is a source under its own name."""
    reason: str = payment.data["reason"]
    return _SOURCES.get(reason, reason.replace("_", " ").capitalize())


def _is_spending(payment: Event) -> bool:
    return payment.data["reason"] == "purchase" or payment.data["reason"] in _PURPOSES


def bought(record: Record, node: Node, payment: Event) -> list[tuple[str, int, int]]:
    """The kind, count and cost of the units that a payment was for. The costs add up to the payment."""
    units, paid = payment.data.get("units", []), -payment.data["amount"]
    if not units and payment.phase == "bid":
        later = node.events[next(i for i, event in enumerate(node.events) if event is payment) :]
        units = next((event.data["units"] for event in later if event.kind == "placed"), [])
    if len(units) < 2:
        return [(kind, count, paid) for _, kind, count in units]
    state = State(record.rules, node.position())
    with state.acting(payment.power):
        weights = [price(state, kind) * count for _, kind, count in units]
    costs = [paid * weight // (sum(weights) or 1) for weight in weights]
    costs[0] += paid - sum(costs)
    return [(kind, count, cost) for (_, kind, count), cost in zip(units, costs, strict=True)]


def _purposes(record: Record, node: Node, payment: Event) -> list[tuple[str, int]]:
    reason, paid = payment.data["reason"], -payment.data["amount"]
    if reason != "purchase":
        return [(_PURPOSES[reason], paid)]
    units = [(UNIT_PURPOSES[record.rules.domain[k]], cost) for k, _, cost in bought(record, node, payment)]
    return units or [("Facilities" if payment.space else "Other purchases", paid)]


@shelf.table(WHO | {"flow": str, "item": str, "amount": int})
def cash_flows(record: Record) -> Rows:
    """A power's income from one source, or spending for one purpose, in a round."""
    sums = Counter[tuple[int, str, str, str]]()
    for node, event in record.events("money"):
        if _is_spending(event):
            for purpose, paid in _purposes(record, node, event):
                sums[event.round, event.power, "spending", purpose] += paid
        else:
            sums[event.round, event.power, "income", source_of(event)] += event.data["amount"]
    yield from ((*key, amount) for key, amount in sums.items())


@shelf.table(WHO | {"opening": int, "closing": int})
def balances(record: Record) -> Rows:
    """A power's cash before and after a round, as counted in its treasuries."""
    root, rules = record.path[0], record.rules
    opening = {p: each["treasury"] for p, each in standings(State(rules, root.position())).items()}
    for event in root.events:
        if event.kind == "money":
            opening[event.power] -= event.data["amount"]
    cash, closings = dict(opening), dict[int, dict[str, int]]()
    for _, event in record.events("money", *STOCKTAKING):
        if event.kind == "money":  # Stands only until the next count, which is at the end of the turn.
            cash = cash | {event.power: cash[event.power] + event.data["amount"]}
        else:
            cash = {power: figures["treasury"] for power, figures in event.data["standings"].items()}
        closings[event.round] = cash
    now = {power: figures["treasury"] for power, figures in standings(record.state).items()}
    closings[max(closings, default=0)] = now
    for number, closing in sorted(closings.items()):
        yield from ((number, power, opening[power], closing[power]) for power in closing)
        opening = closing


@shelf.table(WHO | {"unit": str, "domain": str, "count": int, "cost": int})
def purchases(record: Record) -> Rows:
    """Units of one kind that were bought together."""
    for node, event in record.events("money"):
        for kind, count, cost in bought(record, node, event) if event.data["reason"] == "purchase" else ():
            yield event.round, event.power, kind, record.rules.domain[kind], count, cost


def _room(state: State) -> dict[str, int]:
    """Depots are for special units, unless there is no factory to build the ordinary ones."""
    if not free_economies(state):
        return {}
    return factories(state) or {depot.name: depot.room for depot in depots(state)}


@shelf.table(WHO | {"capacity": int, "built": int})
def factory_use(record: Record) -> Rows:
    """A finished turn: how many units the mover could have placed, and did."""
    room: dict[str, int] = {}
    for node, event in record.events("phase", "turn_end"):
        if event.kind == "turn_end":
            placed = node.position().turn_marks.get("placed", ())
            built = sum(count for count, sites in placed if room.keys() & set(sites))
            unlimited = MAX_UNITS_IN_ORDER in room.values()
            yield event.round, event.mover, None if unlimited else sum(room.values()), built
            room = {}
        elif event.phase == "mobilize" and event.power == event.mover:
            room = _room(State(record.rules, node.position()))


def casualties(record: Record) -> Iterator[tuple[int | None, Event, str, int]]:
    """Each loss but for edits: its battle, its event, who inflicted it (if anyone did), and its price."""
    rules, found = record.rules, record.events("battle", "battle_end", "lost")
    openings: dict[int | None, Event] = {}
    for (node, _), (number, event) in zip(found, by_battle(event for _, event in found), strict=True):
        if event.kind == "battle":
            openings[number] = event
        if event.kind != "lost" or not (event.rule or number):
            continue
        state, opening = State(rules, node.position()), openings.get(number)
        culprit = opening.power if opening else state.power
        if allied(state, culprit, event.power):
            defenders = opening.data["defenders"] if opening else []
            holder = state.position.owner.get(event.space, "") if opening else ""
            culprit = max(defenders, key=itemgetter(2))[0] if defenders else holder
            culprit = "" if allied(state, culprit, event.power) else culprit
        yield number, event, culprit, value_in(record, event.space, event.data["units"])


@shelf.table(WHO | {"destroyed": int, "lost": int})
def exchanges(record: Record) -> Rows:
    """The price of the units that a power destroyed and lost in a round."""
    destroyed, lost = Counter[tuple[int, str]](), Counter[tuple[int, str]]()
    for _, event, culprit, value in casualties(record):
        destroyed[event.round, culprit] += value
        lost[event.round, event.power] += value
    for key in dict.fromkeys([*destroyed, *lost]):
        if key[1] in record.rules.powers:
            yield *key, destroyed[key], lost[key]
