"""Tables of what play never changes."""

from sandbox.tables.definition import Record, Rows, Shelf

shelf = Shelf(fixed=True)


@shelf.table({"a": str, "b": str, "passage": str})
def links(record: Record) -> Rows:
    """A border, once."""
    for a, b in record.rules.board.links:
        passage = record.rules.passages.get((a, b))
        yield a, b, passage.name if passage else None


@shelf.table(
    {"unit": str, "name": str, "domain": str}
    | dict.fromkeys(("cost", "attack", "defense", "move", "hits"), int)
    | {"traits": list[str]}
)
def unit_types(record: Record) -> Rows:
    """A kind of unit, before any technology."""
    for unit in record.rules.data.units:
        traits = [name if value == 1 else f"{name}={value}" for name, value in unit.traits.items()]
        yield (
            unit.id,
            unit.name,
            unit.domain,
            unit.cost,
            unit.attack,
            unit.defense,
            unit.move,
            unit.hits,
            traits,
        )


@shelf.table({"power": str, "unit": str, "price": int, "most": int, "needs": list[str]})
def prices(record: Record) -> Rows:
    """A kind of unit that a power can have, before any technology."""
    for power in record.rules.powers:
        for unit in record.rules.data.units:
            if power in unit.prices or not unit.prices:
                price = record.rules.list_price(power, unit.id)
                yield power, unit.id, price, unit.limits.get(power), list(unit.needs)


@shelf.table(dict.fromkeys(("rule", "topic", "summary", "source"), str))
def rules(record: Record) -> Rows:
    """A rule in the index."""
    for rule_id, rule in record.rules.data.index.rules.items():
        yield rule_id, rule.topic or None, rule.summary, rule.source or None
