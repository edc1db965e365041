"""Tables of battles and dice."""

from collections import Counter
from collections.abc import Iterator
from operator import itemgetter
from typing import Any

from sandbox.engine.ruleset import Ruleset
from sandbox.model.events import Event, by_battle
from sandbox.model.units import Unit
from sandbox.rules.accounts import worth
from sandbox.rules.wording import army_text
from sandbox.tables.definition import Record, Row, Rows, Shelf
from sandbox.tables.past import WHEN, when

shelf = Shelf(dated=True)

Units = list[list[Any]]


def _by_battle(record: Record, *kinds: str) -> Iterator[tuple[int | None, Event]]:
    return by_battle(event for _, event in record.events("battle", "battle_end", *kinds))


def _army(rules: Ruleset, units: Units) -> str:
    counts = Counter[str]()
    for _, kind, count in units:
        counts[kind] += count
    return army_text(rules, counts)


def value_in(record: Record, space: str, units: Units) -> int:
    """What an installation costs may depend on where it stands."""
    return sum(worth(record.state, Unit(power, kind), space) * count for power, kind, count in units)


def _battle(record: Record, number: int, events: list[Event]) -> Row:
    rules, opening = record.rules, events[0]
    end = events[-1].data if events[-1].kind == "battle_end" else {}
    attackers, defenders = opening.data["attackers"], opening.data["defenders"]
    lost = [row for event in events if event.kind == "lost" for row in event.data["units"]]
    # Allied cargo that sinks with the attacker's ships is the attacker's loss.
    enemies = {power for power, _, _ in defenders}
    # A raid on an installation may have no defenders.
    enemies |= {power for power, kind, _ in lost if rules.domain[kind] == "facility"}
    sides = {rules.side[power] for power in enemies} - {""}
    if opening.data["battle"] in ("raid", "commando"):
        # A raid's victims need not have been among its defenders.
        enemies = {power for power, _, _ in lost} - {power for power, _, _ in attackers}
        enemies -= {power for power in enemies if rules.side[power] == rules.side[opening.power] != ""}
    theirs = [row for row in lost if row[0] in enemies or rules.side[row[0]] in sides]
    defender_loss = value_in(record, opening.space, theirs)
    attacker_loss = value_in(record, opening.space, lost) - defender_loss
    return (
        *when(opening),
        number,
        opening.space,
        opening.data["battle"],
        opening.power,
        max(defenders, key=itemgetter(2))[0] if defenders else None,
        end.get("outcome"),
        end.get("captured"),
        end.get("assumed"),
        sum(event.kind == "battle_round" for event in events),
        _army(rules, attackers),
        _army(rules, defenders),
        *(_army(rules, end[side]) if end else None for side in ("attackers", "defenders")),
        attacker_loss,
        defender_loss,
        defender_loss - attacker_loss,
    )


@shelf.table(
    WHEN
    | {"battle": int}
    | dict.fromkeys(("space", "kind", "attacker", "defender", "outcome"), str)
    | {"captured": bool, "assumed": bool, "rounds": int}
    | dict.fromkeys(("attackers", "defenders", "attackers_left", "defenders_left"), str)
    | dict.fromkeys(("attacker_loss", "defender_loss", "swing"), int)
)
def battles(record: Record) -> Rows:
    """A battle or a raid."""
    told: dict[int, list[Event]] = {}
    for number, event in _by_battle(record, "lost", "battle_round"):
        if number is not None:
            told.setdefault(number, []).append(event)
    for number, events in told.items():
        yield _battle(record, number, events)


@shelf.table(
    WHEN
    | {"battle": int, "combat_round": int}
    | dict.fromkeys(("space", "power", "role", "purpose", "label", "unit"), str)
    | {"hits_on": int, "dice": list[int], "hits": int, "expected": float}
)
def rolls(record: Record) -> Rows:
    """Dice rolled together for the same number."""
    for number, event in _by_battle(record, "roll"):
        data = event.data
        for roll in data["rolls"] if event.kind == "roll" else ():
            yield (
                *when(event),
                number,
                data.get("combat_round"),
                event.space or None,
                event.power,
                data.get("side"),
                data["purpose"],
                roll["label"],
                roll.get("unit") or None,
                roll.get("value"),
                list(roll["dice"]),
                roll.get("hits"),
                roll.get("expected"),
            )


@shelf.table(WHEN | {"battle": int, "space": str, "power": str, "unit": str, "count": int, "value": int})
def losses(record: Record) -> Rows:
    """Units of one kind that left the game together."""
    for number, event in _by_battle(record, "lost"):
        for row in event.data["units"] if event.kind == "lost" else ():
            yield *when(event), number, event.space, *row, value_in(record, event.space, [row])
