"""What each kind of unit gives for its price."""

from collections.abc import Iterator
from math import lcm

import polars as pl

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.units import Unit
from sandbox.model.variant import UnitType
from sandbox.odds.hypothetical import odds_if
from sandbox.odds.on_board import checked_method
from sandbox.rules.politics import suppose_war
from sandbox.rules.relations import allied
from sandbox.rules.setup import empty_board
from sandbox.tables.definition import Row

SCHEMA = pl.Schema(
    dict.fromkeys(("unit", "domain"), pl.String())
    | {"cost": pl.Int64()}
    | dict.fromkeys(("attack_per_ipc", "defense_per_ipc", "hits_per_ipc"), pl.Float64())
    | {"against": pl.String(), "budget": pl.Int64()}
    | dict.fromkeys(("attacking", "defending"), pl.Float64())
    | {"exact": pl.Boolean()}
)
SAMPLES = 200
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


def _yardstick(units: list[UnitType], at_sea: bool) -> UnitType | None:
    """The cheapest ordinary unit that can both attack and defend, and fire at aircraft."""
    able = [
        unit
        for unit in units
        if unit.domain == ("sea" if at_sea else "land")
        and unit.attack
        and unit.defense
        and not (unit.prices or unit.needs or unit.limits or "submarine" in unit.traits)
    ]
    return min(able, key=lambda unit: unit.cost, default=None)


def efficiency_rows(now: State, power: str) -> Iterator[Row]:
    """With the prices and technologies that the power has now, against an enemy that has none."""
    rules, techs = now.rules, now.position.techs[power]
    state, enemy, land, sea = _field(rules, power)
    theirs = [state.profile(Unit(enemy, kind)) for kind in rules.unit_types]
    state.position.techs = state.position.techs | {power: techs}
    method = checked_method(SAMPLES, 0, None)

    def wins(
        space: str, attackers: tuple[Unit, int], defenders: tuple[Unit, int]
    ) -> tuple[float, float, bool]:
        if space == land:
            state.position.owner = state.position.opening = state.position.owner | {land: defenders[0].power}
        odds = odds_if(state, space, attackers[0].power, [attackers], defenders=[defenders], method=method)
        return odds.attacker_wins, odds.defender_wins, odds.exact

    for kind, listed in rules.unit_types.items():
        unit = state.profile(Unit(power, kind))
        on_sale = (power in listed.prices or not listed.prices) and techs.issuperset(listed.needs)
        if not on_sale or unit.cost <= 0 or unit.domain == "facility" or not (unit.attack or unit.defense):
            continue
        row = kind, unit.domain, unit.cost, *(n / unit.cost for n in (unit.attack, unit.defense, unit.hits))
        rival, space = _yardstick(theirs, unit.domain == "sea"), sea if unit.domain == "sea" else land
        if not (rival and rival.cost > 0 and space) or enemy == power:
            yield *row, None, None, None, None, None
            continue
        step = lcm(unit.cost, rival.cost)
        budget = step * max(1, round(_BUDGET / step))
        ours, others = (Unit(power, kind), budget // unit.cost), (Unit(enemy, rival.id), budget // rival.cost)
        attacking, _, exact = wins(space, ours, others) if unit.attack else (0.0, 0.0, True)
        _, defending, also_exact = wins(space, others, ours)
        yield *row, rival.id, budget, attacking, defending, exact and also_exact
