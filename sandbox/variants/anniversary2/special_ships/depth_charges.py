"""A depth destroyer's extra shot at submarines, when they or it leave the battle."""

from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import Unit
from sandbox.rules.combat.fire import fire
from sandbox.rules.combat.fire_plan import Shot, Volley, arranged, target_classes
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force, has_trait, other
from sandbox.rules.combat.retreat import RETREAT_TO, WITHDRAW_AIRCRAFT, break_off, withdraw
from sandbox.rules.combat.vouching import only_with
from sandbox.variants.anniversary2.generals.withdrawal import pursue

mechanic = Mechanic("anniversary2.depth_charges")
PURSUIT = mechanic.cite("depth_destroyer.pursuit")
PARTING_SHOT = mechanic.cite("depth_destroyer.parting_shot")

_DROPPED = "depth charges dropped"


def _is_submarine(state: State, unit: Unit) -> bool:
    return "submarine" in state.profile(unit).traits


@mechanic.amend(target_classes)
@only_with("depth_charges")
def by_owner(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    classes = base(state, unit)
    return (*classes, f"submarine of {unit.power}") if _is_submarine(state, unit) else classes


def _charges(state: State, side: str, key: str, power: str = "") -> list[Frame]:
    """The step in which a side drops its charges on the other's submarines, or on those of one power."""
    boats = (unit for unit, _ in force(state, other(side)) if _is_submarine(state, unit))
    owners = tuple(dict.fromkeys(unit.power for unit in boats if power in ("", unit.power)))
    spent = (current(state).space, side) in state.turn_marked(_DROPPED, ())
    armed = has_trait(state, force(state, side), "depth_charges") and not spent
    return [Frame("depth_charges", (side, owners, key))] if owners and armed else []


@mechanic.step("depth_charges")
def drop(state: State, side: str, owners: Sequence[str], key: str) -> None:
    state.extend_turn_mark(_DROPPED, (current(state).space, side))
    boats = frozenset(f"submarine of {owner}" for owner in owners)
    shots = (
        Shot(u.kind, n, state.profile(u).traits.get("depth_charges", 0), boats) for u, n in force(state, side)
    )
    name = f"depth_charges_{side}"
    fire(state, Volley(name, side, arranged(state, shots), key, sudden=True, verb="drops depth charges"))


@mechanic.amend(break_off)
@only_with("depth_charges")
def as_the_attacker_retreats(base: Callable[..., None], state: State, way: str) -> None:
    by_sea = current(state).kind == "sea" and way.startswith(RETREAT_TO)
    if by_sea and (charges := _charges(state, ATTACKER, PARTING_SHOT) + _charges(state, DEFENDER, PURSUIT)):
        state.push(*charges, "remove_struck", Frame("depth_charges.retreat", (way,)))
    else:
        base(state, way)


@mechanic.step("depth_charges.retreat")
def retreat_what_is_left(state: State, way: str) -> None:
    ships = any(state.rules.domain[unit.kind] == "sea" for unit, _ in force(state, ATTACKER))
    withdraw(state, way if ships else WITHDRAW_AIRCRAFT)


@mechanic.amend(pursue)
def as_a_general_withdraws(base: Callable[..., None], state: State, power: str) -> None:
    base(state, power)
    if charges := _charges(state, ATTACKER, PURSUIT, power):
        state.push(*charges, "remove_struck")
