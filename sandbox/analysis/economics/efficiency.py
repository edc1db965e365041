"""What each kind of unit gives for its price."""

from functools import lru_cache
from math import lcm

import polars as pl

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.units import Group, Unit
from sandbox.model.variant import UnitType
from sandbox.odds.hypothetical import odds_if
from sandbox.odds.on_board import checked_method
from sandbox.odds.result import Odds
from sandbox.rules.politics import suppose_war
from sandbox.rules.relations import allied
from sandbox.rules.setup import empty_board
from sandbox.tables.definition import Row

SCHEMA = pl.Schema(
    dict.fromkeys(("unit", "domain"), pl.String())
    | {"cost": pl.Int64()}
    | dict.fromkeys(("attack_per_ipc", "defense_per_ipc", "hits_per_ipc"), pl.Float64())
    | {"against": pl.String(), "budget": pl.Int64()}
    | dict.fromkeys(("attacking", "defending", "attack_trade", "defense_trade"), pl.Float64())
    | {"exact": pl.Boolean()}
)
_SAMPLES = 100
_BUDGET = 60


def _field(rules: Ruleset, power: str) -> tuple[State, str, str, str]:
    """An empty board, an enemy, and a plain territory and sea zone to meet it in."""
    state = State(rules, empty_board(rules, 0))
    enemy = next((other for other in rules.powers if not allied(state, power, other)), power)
    plainest = sorted(rules.data.spaces, key=lambda space: (len(space.tags), bool(space.victory_city)))
    names = [
        s.name for s in plainest if s.name not in rules.capitals and s.name not in rules.board.impassable
    ]
    land, sea = (next((n for n in names if (n in rules.board.seas) == wet), "") for wet in (False, True))
    suppose_war(state, power, enemy)
    return state, enemy, land, sea


def _on_sale(state: State, power: str) -> list[UnitType]:
    """The fighting units that a power can buy, as its technologies leave them."""
    units = (
        state.profile(Unit(power, kind))
        for kind, listed in state.rules.unit_types.items()
        if (power in listed.prices or not listed.prices)
        and state.position.techs[power].issuperset(listed.needs)
    )
    return [u for u in units if u.cost > 0 and u.domain != "facility" and (u.attack or u.defense)]


def _yardstick(units: list[UnitType], domain: str) -> UnitType | None:
    """The cheapest ordinary unit that can both attack and defend, and is no submarine."""
    able = [u for u in units if u.domain == domain and u.attack and u.defense and "submarine" not in u.traits]
    return min(able, key=lambda unit: (bool(unit.parent or unit.limits), unit.cost), default=None)


def _duel(state: State, space: str, attackers: Group, defenders: Group) -> Odds:
    if space not in state.board.seas:
        state.position.owner = state.position.opening = state.position.owner | {space: defenders[0].power}
    method = checked_method(_SAMPLES, 0, None)
    return odds_if(state, space, attackers[0].power, [attackers], defenders=[defenders], method=method)


def _trade(destroyed: float, lost: float) -> float | None:
    return destroyed / (destroyed + lost) if destroyed + lost else None


@lru_cache(maxsize=8)
def efficiency_rows(rules: Ruleset, power: str, techs: frozenset[str]) -> tuple[Row, ...]:
    """Against an enemy that has researched nothing. Kept, since sampled battles take seconds."""
    state, enemy, land, sea = _field(rules, power)
    theirs, rows = _on_sale(state, enemy), list[Row]()
    state.position.techs = state.position.techs | {power: techs}
    for unit in _on_sale(state, power):
        row = (
            unit.id,
            unit.domain,
            unit.cost,
            *(n / unit.cost for n in (unit.attack, unit.defense, unit.hits)),
        )
        domain, space = ("sea", sea) if unit.domain == "sea" else ("land", land)
        if not (rival := _yardstick(theirs, domain)) or not space or enemy == power:
            rows.append(row + (None,) * (len(SCHEMA) - len(row)))
            continue
        step = lcm(unit.cost, rival.cost)
        budget = step * max(1, round(_BUDGET / step))
        ours, others = (
            (Unit(power, unit.id), budget // unit.cost),
            (Unit(enemy, rival.id), budget // rival.cost),
        )
        attack, defense = (
            _duel(state, space, ours, others) if unit.attack else None,
            _duel(state, space, others, ours),
        )
        wins = attack.attacker_wins if attack else 0.0, defense.defender_wins
        trades = (
            _trade(attack.defender_loss, attack.attacker_loss) if attack else None,
            _trade(defense.attacker_loss, defense.defender_loss),
        )
        rows.append((*row, rival.id, budget, *wins, *trades, defense.exact and (not attack or attack.exact)))
    return tuple(rows)
