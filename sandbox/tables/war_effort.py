"""Tables of research tokens, units held back, sieges, and what happens once in a game."""

from sandbox.rules.reserve import reserve_of
from sandbox.rules.victory import cities_held, city_goals, city_tiers
from sandbox.tables.definition import Record, Rows, Shelf
from sandbox.variants.anniversary2.china.aid import fighter_was_replaced
from sandbox.variants.anniversary2.french_resistance import has_risen
from sandbox.variants.anniversary2.research import token_limit, tokens_of
from sandbox.variants.anniversary2.sieges import is_besieged, turns_besieged

shelf = Shelf()


@shelf.table(
    {"power": str, "tokens": int, "area": str, "limit": int, "chance": float}, needs="research.tokens"
)
def tokens(record: Record) -> Rows:
    """A power's research tokens now, and the chance that their next roll succeeds."""
    for power in record.rules.movers:
        number, area = tokens_of(record.state, power)
        yield power, number, area or None, token_limit(record.state), 1 - (5 / 6) ** number


@shelf.table({"power": str, "unit": str, "count": int, "price": int}, needs="reserve.store")
def reserves(record: Record) -> Rows:
    """Units that are bought and not yet placed."""
    for power in record.rules.movers:
        for purchase in reserve_of(record.state, power):
            yield power, purchase.kind, purchase.count, purchase.price


@shelf.table({"space": str, "power": str, "surrounded": bool, "turns": int}, needs="sieges.test")
def sieges(record: Record) -> Rows:
    """A territory that is surrounded now, or was in its holder's last turn."""
    state, turns = record.state, turns_besieged(record.state)
    for space, owner in state.position.owner.items():
        if (surrounded := is_besieged(state, space)) or space in turns:
            yield space, owner, surrounded, turns.get(space, 0)


@shelf.table(
    {"side": str, "tier": str, "needed": int, "held": int, "ends_game": bool}, needs="research.tokens"
)
def victory_tiers(record: Record) -> Rows:
    """A tier of victory that a side can reach, with the cities that count toward it now."""
    state = record.state
    for goal in city_goals(state):
        tiers = [tier for tier in city_tiers(state) if tier.side == goal.side]
        for index, tier in enumerate(tiers):
            yield tier.side, tier.title, tier.needed, cities_held(state, tier), index >= tiers.index(goal)


@shelf.table({"event": str, "happened": bool}, needs="china.recruit")
def milestones(record: Record) -> Rows:
    """Something that happens at most once in a game."""
    if record.rules.has_step("resistance.rise"):
        yield "French Resistance", has_risen(record.state)
    if record.rules.has_step("china.deliver"):
        yield "Replacement Chinese fighter", fighter_was_replaced(record.state)
