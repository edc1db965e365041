"""What raids and rockets have in common: sending bombers, a rocket's range, and the dice for damage."""

from collections.abc import Callable, Sequence

from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Raid
from sandbox.model.units import Group, Unit
from sandbox.rules.accounts import log_route
from sandbox.rules.combat.schedule import Fixture, declared
from sandbox.rules.movement.orders import legs_for, send
from sandbox.rules.movement.search import shortest
from sandbox.rules.relations import enemies_in
from sandbox.rules.wording import counted, force_text

mechanic = Mechanic("raids")
DECLARE = mechanic.cite("raid.declare")
DAMAGE = mechanic.cite("raid.damage")


def enemy_facilities(state: State, space: str) -> list[Unit]:
    return [unit for unit, _ in enemies_in(state, space) if state.rules.domain[unit.kind] == "facility"]


@RuleFunction
def raid_ban(state: State, unit: Unit, space: str, facility: str) -> Refusal | None:
    """Why this unit cannot join a raid on that space, or on that one facility in it."""
    profile = state.profile(unit)
    if "raid" not in profile.traits:
        return Refusal(DECLARE, f"{profile.plural.capitalize()} cannot raid.")
    return None


@RuleFunction
def target_ban(state: State, space: str, facility: str) -> Refusal | None:
    if any(facility in ("", unit.kind) for unit in enemy_facilities(state, space)):
        return None
    wanted = state.rules.unit_types[facility].name if facility else "industry"
    return Refusal(DECLARE, f"{space} has no enemy {wanted} to raid.")


@mechanic.order(Raid, "combat_move")
def raid(state: State, order: Raid) -> None:
    state.enforce(target_ban(state, order.target, order.facility))
    for selection in order.units:
        state.enforce(raid_ban(state, Unit(state.power, selection.kind), order.target, order.facility))
    send(state, legs_for(state, order.units, order.source, order.target, order.via), "raid", order.facility)


def rockets(state: State) -> tuple[tuple[str, str, str], ...]:
    """Those aimed this turn: from where, at where, and at which facility."""
    return tuple(state.turn_marked("rockets", ()))


def aim_rocket(state: State, launcher: Unit, source: str, target: str, facility: str, key: str) -> None:
    state.extend_turn_mark("rockets", (source, target, facility))
    text = f"{state.power} aims a rocket from {source} at {target}."
    log_route(state, [(launcher, 1)], [source, target], text, key, "rocket")


@mechanic.amend(declared)
def rockets_too(base: Callable[..., list[Fixture]], state: State) -> list[Fixture]:
    return [*dict.fromkeys(Fixture("rocket", target) for _, target, _ in rockets(state)), *base(state)]


def within_range(state: State, source: str, target: str, reach: int, open_sky: Callable[[str], bool]) -> bool:
    route = shortest(state, source, target, lambda _, there: there == target or open_sky(there))
    return route is not None and len(route) - 1 <= reach


@RuleFunction
def damage_of(state: State, faces: Sequence[int]) -> int:
    """What the dice of one raider come to."""
    return max(faces)


@RuleFunction
def roll_damage(state: State, space: str, raiders: Sequence[Group], purpose: str, key: str = DAMAGE) -> int:
    """Each raider adds the best of its dice, plus its bonus."""
    traits = [state.profile(unit).traits for unit, count in raiders for _ in range(count)]
    count = sum(each.get("raid_dice", 1) for each in traits)
    units = force_text(state, raiders)
    faces = roll(
        state, count, purpose, f"Roll {counted(count, 'die', 'dice')} for the damage of {units}.", space=space
    )
    total, left = 0, iter(faces)
    for each in traits:
        total += damage_of(state, [next(left) for _ in range(each.get("raid_dice", 1))]) + each.get(
            "raid_bonus", 0
        )
    text = f"{state.power} rolls {' '.join(map(str, faces))} for {units}: {total} damage."
    log_dice(state, text, key, purpose, units, faces, space=space)
    return total
