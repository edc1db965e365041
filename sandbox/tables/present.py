"""Tables of the position at the cursor."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations, count

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.rules import objectives as bonuses
from sandbox.rules.accounts import standings, worth
from sandbox.rules.politics import relations
from sandbox.rules.relations import alignment_of, at_war, city_in, has_capital, original_owner, value_of
from sandbox.rules.wording import moves_left
from sandbox.tables.definition import Record, Row, Rows, Shelf

shelf = Shelf()

_FIGURES = ("treasury", "production", "unit_value", "victory_cities", "morale")
POWER_COLUMNS: dict[str, object] = {"power": str, "side": str} | dict.fromkeys(_FIGURES, int)
HOLDER_COLUMNS: dict[str, object] = dict.fromkeys(("owner", "side", "alignment", "holder"), str)
UNIT_COLUMNS: dict[str, object] = {"space": str, "power": str, "unit": str} | dict.fromkeys(
    ("count", "damage", "moves_left", "group", "carried_by", "value"), int
)
UNIT_COLUMNS["badges"] = str


def holder(state: State, name: str) -> Row:
    """The `HOLDER_COLUMNS` of a space that `name` holds."""
    if name in state.rules.powers:
        return name, state.side(name) or None, None, name
    return None, None, alignment_of(state, name) if name else None, name or None


def power_row(rules: Ruleset, power: str, figures: Mapping[str, int]) -> Row:
    return power, rules.side[power] or None, *map(figures.get, _FIGURES)


def unit_rows(state: State) -> Rows:
    numbers = count(1)
    for space, stack in state.position.units.items():
        for unit, size in stack:
            group = next(numbers)
            aboard = [(each, n * size, next(numbers), group) for each, n in Counter(unit.cargo).items()]
            for each, n, number, ship in [(unit, size, group, None), *aboard]:
                moves, value = moves_left(state, each), worth(state, each, space) * n
                badges = "; ".join(each.badges) or None
                yield space, each.power, each.kind, n, each.damage, moves, number, ship, value, badges


@shelf.table(
    {"space": str, "kind": str}
    | HOLDER_COLUMNS
    | {"value": int, "victory_city": str, "capital_of": str, "original_owner": str, "tags": list[str]}
)
def spaces(record: Record) -> Rows:
    """A space now."""
    rules, state = record.rules, record.state
    for name, space in rules.board.spaces.items():
        is_land = name in state.position.owner
        yield (
            name,
            space.kind,
            *holder(state, state.position.owner.get(name, "")),
            value_of(state, name) if is_land else 0,
            city_in(state, name) or None,
            rules.capitals.get(name),
            original_owner(state, name) or None,
            list(space.tags),
        )


@shelf.table(UNIT_COLUMNS)
def units(record: Record) -> Rows:
    """A group of alike units now."""
    return unit_rows(record.state)


@shelf.table(POWER_COLUMNS)
def powers(record: Record) -> Rows:
    """A playing power now."""
    for power, figures in standings(record.state).items():
        yield power_row(record.rules, power, figures)


@shelf.table({"economy": str, "power": str, "treasury": int, "capital": str, "capital_free": bool})
def treasuries(record: Record) -> Rows:
    """An economy's cash now."""
    rules, state = record.rules, record.state
    for name, economy in rules.economies.items():
        cash = state.position.treasury[name]
        yield name, rules.power_of[name], cash, economy.capital or None, has_capital(state, name)


@shelf.table(dict.fromkeys(("power", "technology", "name", "summary"), str))
def technologies(record: Record) -> Rows:
    """A technology that a power has now."""
    for power in record.rules.powers:
        for key, technology in record.rules.settings.technologies.items():
            if key in record.state.position.techs[power]:
                yield power, key, technology.name, technology.summary


@shelf.table({"a": str, "b": str})
def wars(record: Record) -> Rows:
    """Two playing powers at war now, once."""
    return (pair for pair in combinations(record.rules.powers, 2) if at_war(record.state, *pair))


@shelf.table(
    dict.fromkeys(("power", "economy", "objective", "rule"), str)
    | {"bonus": int, "amount": int, "missing": list[str]},
    needs="objectives.pay",
)
def objectives(record: Record) -> Rows:
    """A national objective now."""
    rules = record.rules
    for objective in bonuses.objectives(record.state):
        _, amount, missing = bonuses.progress(record.state, objective)
        economy, rule = objective.economy, rules.rule_id(objective.key)
        yield rules.power_of[economy], economy, objective.title, rule, objective.bonus, amount, missing


_RELATION: dict[str, object] = {
    "power": str,
    "other": str,
    "at_war": bool,
    "declared_by": str,
    "declared_round": int,
    "provoked": bool,
    "may_declare": bool,
    "why_not": str,
    "rule": str,
}


@shelf.table(_RELATION, needs="objectives.pay")
def politics(record: Record) -> Rows:
    """A power and one of its opponents now."""
    return iter(relations(record.state))
