"""Giving a battle or a raid the result that a summary tells of, without dice."""

from collections import Counter
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from sandbox.engine.state import State
from sandbox.formats.triplea.turns import Forces, Fought
from sandbox.game.triplea.stowage import stow, transports_of
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Selection
from sandbox.model.units import COMMITTED, SUBMERGED, Group, Unit, size, with_cargo
from sandbox.rules.accounts import credit, destroy
from sandbox.rules.capture import goes_with_the_land
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, amend_battle, current, force
from sandbox.rules.combat.retreat import RETREAT, fall_back, retreat_routes, withdraw_aircraft
from sandbox.rules.edits import most_damage, take_ashore
from sandbox.rules.raids import enemy_facilities
from sandbox.rules.relations import economy_of
from sandbox.rules.selection import first
from sandbox.rules.wording import army_text, counted, force_text, listed, moves_left, rows

Flag = Callable[[str, str], None]
"""Takes a reason and a rule's id."""


def settle(state: State, told: Fought, flag: Flag) -> None:
    """End the battle that has just opened."""
    space = current(state).space
    if not any(frame.step == "battle.conclude" for frame in state.position.stack):
        raise IllegalOrder(f"The result in {space} cannot be dictated under these rules.")
    state.log("assumption", f"The result in {space} is taken from a summary.", space=space)
    _compare_sides(state, told, flag)
    apply_result(state, told, flag)
    if not told.raid:
        _part_the_sides(state, told, flag)
    amend_battle(state, assumed=True)
    state.drop_until("battle.conclude")


def apply_result(state: State, told: Fought, flag: Flag) -> None:
    """What befell the units, whether or not the rules see a battle there."""
    space = told.space
    for unit, count in _find(
        state, told, told.damaged, lambda unit: unit.damage + 1 < state.profile(unit).hits
    ):
        state.swap(space, unit, replace(unit, damage=unit.damage + 1), count)
    _remove_losses(state, told)
    for unit, count in _find(state, told, told.submerged, lambda unit: not unit.flags & SUBMERGED):
        state.swap(space, unit, unit.flagged(SUBMERGED), count)
    for kind, damage in told.bombed.items():
        _bomb(state, space, kind, damage, flag)


def _is_ours(state: State, told: str, power: str) -> bool:
    """Neutrals change their names here as they take sides, and keep them in TripleA."""
    return told == power or not {told, power} & set(state.rules.powers)


def _find(state: State, told: Fought, wanted: Forces, suits: Callable[[Unit], bool]) -> list[Group]:
    """As many as there are: first the damaged, those that cannot retreat, and those with least range."""

    def dearness(group: Group) -> tuple[bool, int, bool, int]:
        unit = group[0]
        return (
            (unit.mission == "raid") != told.raid,
            -unit.damage,
            not unit.flags & COMMITTED,
            moves_left(state, unit),
        )

    groups = sorted((group for group in state.units(told.space) if suits(group[0])), key=dearness)
    left, found = dict(groups), []
    for (power, kind), count in wanted.items():
        alike = [(u, n) for u, n in left.items() if u.kind == kind and _is_ours(state, power, u.power)]
        for unit, taken in first(alike, count):
            left[unit] -= taken
            found.append((unit, taken))
    return found


def _tally(groups: Iterable[Group]) -> Forces:
    return Counter({(str(power), str(kind)): int(count) for power, kind, count in rows(groups)})


def _kinds(forces: Forces) -> Counter[str]:
    kinds: Counter[str] = Counter()
    for (_, kind), count in forces.items():
        kinds[kind] += count
    return kinds


def _remove_losses(state: State, told: Fought) -> None:
    space, losses, how = told.space, Counter(told.losses), f"in {told.space}"
    at_sea = space in state.board.seas
    for power in dict.fromkeys(power for power, _ in losses) if at_sea else ():
        ships = [ship for ship in transports_of(state, space, power) if losses[power, ship.kind]]
        own = Counter({key: n for key, n in losses.items() if key[0] == power})
        count = sum(own[power, kind] for kind in {ship.kind for ship in ships})
        cargo = Counter({k: n for k, n in _kinds(own).items() if state.rules.domain[k] == "land"})
        if count and (sunk := stow(state, space, ships, count, cargo)):
            groups = list(Counter(sunk).items())
            if _tally(groups) <= losses:
                destroy(state, space, groups, how, "")
                losses -= _tally(with_cargo(groups))
    groups = _find(state, told, losses, lambda _: True)
    destroy(state, space, groups, how, "")
    for unit, count in with_cargo(groups):
        for key in (key for key in losses if key[1] == unit.kind and _is_ours(state, key[0], unit.power)):
            losses[key], count = max(0, losses[key] - count), max(0, count - losses[key])
    for (power, kind), count in (+losses).items():
        if not at_sea or state.rules.domain[kind] == "sea":
            missing = army_text(state.rules, {kind: count})
            raise IllegalOrder(f"{power} loses more in {space} than it has there: {missing} too many.")
        destroy(state, space, take_ashore(state, space, Selection(kind, count), power), how, "")


def _compare_sides(state: State, told: Fought, flag: Flag) -> None:
    def fighters(forces: Forces) -> Counter[str]:
        passive = ("land", "facility") if told.space in state.board.seas else ("facility",)
        kinds = _kinds(forces)
        return Counter(
            {
                kind: count
                for kind, count in kinds.items()
                if state.rules.domain[kind] not in passive and not goes_with_the_land(state, Unit("", kind))
            }
        )

    for side, listed_there in ((ATTACKER, told.attackers), (DEFENDER, told.defenders)):
        theirs, groups = fighters(listed_there), force(state, side)
        if listed_there and theirs not in (
            ours := fighters(_tally(groups)),
            fighters(_tally(with_cargo(groups))),
        ):
            here, there = army_text(state.rules, ours), army_text(state.rules, theirs)
            flag(f"The {side} in {told.space} has {here} in this game, and {there} in the summary.", "")


def _part_the_sides(state: State, told: Fought, flag: Flag) -> None:
    space, domain = told.space, state.rules.domain
    surface = "sea" if space in state.board.seas else "land"
    for forces, refuge in told.retreats:
        attackers = dict(force(state, ATTACKER))
        leaving = _find(state, told, forces, lambda u: domain[u.kind] == surface and u in attackers)  # noqa: B023
        if not leaving or refuge == space:
            continue
        if (refuge in state.board.seas) != (surface == "sea") or refuge in state.board.impassable:
            raise IllegalOrder(f"{force_text(state, leaving)} cannot be in {refuge}.")
        if refuge not in (routes := retreat_routes(state)):
            allowed = listed(routes, "or") or "nowhere"
            flag(
                f"The attackers in {space} may retreat to {allowed}, not to {refuge}.",
                state.rules.rule_id(RETREAT),
            )
        fall_back(state, leaving, refuge)
    attackers_left, defenders = force(state, ATTACKER), force(state, DEFENDER)
    won = told.winner in state.commanded
    if defenders and won and surface == "land":
        flag(f"{force_text(state, defenders)} would still defend {space}, and is removed.", "")
        destroy(state, space, defenders, f"in {space}", "")
    elif defenders and not won:
        withdraw_aircraft(state, [group for group in attackers_left if domain[group[0].kind] == "air"])
    if surface == "land" and force(state, DEFENDER) and (stuck := force(state, ATTACKER)):
        raise IllegalOrder(f"{force_text(state, stuck)} would be left in {space}, which the defenders hold.")
    left_the_field = size(attackers_left) or told.retreats or told.submerged
    amend_battle(
        state, retreated=bool(left_the_field and not force(state, ATTACKER) and force(state, DEFENDER))
    )


def _bomb(state: State, space: str, kind: str, damage: int, flag: Flag) -> None:
    """Damage stays on a facility where the rules keep it there, and otherwise comes out of the treasury."""
    targets = [unit for unit in enemy_facilities(state, space) if kind in ("", unit.kind)]
    if not targets or targets[0].power not in state.rules.powers:
        flag(f"{space} has no such enemy facility to bomb, so the damage is left out.", "")
    elif most := most_damage(state, facility := targets[0], space):
        total = min(most, facility.damage + damage)
        state.swap(space, facility, replace(facility, damage=total))
        text = f"The {state.profile(facility).name} in {space} now has {total} damage."
        hit = rows([(facility, 1)])
        state.log(
            "damaged", text, power=facility.power, space=space, units=hit, damage=total - facility.damage
        )
    else:
        victim = economy_of(state, facility.power, space)
        paid = min(damage, state.position.treasury[victim])
        text = f"{victim} loses {counted(paid, 'IPC')} to the bombing of {space}."
        credit(state, victim, -paid, "raid", text, "", space=space)
