"""Seas where no zone stops a ship by itself, but the enemy may. The variant says who is halted, and when."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ACTED, DONE, HALTED, Group, Unit
from sandbox.rules.movement import landing
from sandbox.rules.movement.combat_move import excused_aircraft, plan_was_wrecked
from sandbox.rules.movement.routes import attacking, halt
from sandbox.rules.wording import force_text, rows

mechanic = Mechanic("blockade")


@mechanic.amend(halt)
def no_zone_stops_a_ship_by_itself(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    return None if state.rules.domain[unit.kind] == "sea" else base(state, unit, space)


def without_landing_orders(ship: Unit) -> Unit:
    cargo = (
        replace(u, mission="", target="") if u.target and u.mission != "reinforce" else u for u in ship.cargo
    )
    return replace(ship.carrying(cargo), target="")


def halted(state: State, ship: Unit) -> Unit:
    return ship.flagged(HALTED | DONE | (ACTED if attacking(state) else 0))


def log_blockade(state: State, zone: str, ships: Sequence[Group], key: str) -> None:
    text = f"A blockade in {zone} halts {force_text(state, ships)} of {state.power}."
    state.log("blocked", text, key, space=zone, units=rows(ships))


def wreck_plans(state: State, *spaces: str) -> None:
    """The mover's units in these spaces may end the combat move with nothing to do."""
    state.extend_turn_mark(f"wrecked plans of {state.power}", *spaces)


def excuse_cut_off_aircraft(state: State) -> None:
    """Call when the blockades have had their say: a halted carrier may be where no aircraft can reach it."""
    if attacking(state) and state.turn_marked(f"wrecked plans of {state.power}"):
        state.mark_turn(f"aircraft of {state.power} cut off", landing.plan(state).lost)


@mechanic.amend(plan_was_wrecked)
def by_a_blockade(base: Callable[..., bool], state: State, space: str) -> bool:
    return space in state.turn_marked(f"wrecked plans of {state.power}", ()) or base(state, space)


@mechanic.amend(excused_aircraft)
def cut_off_from_their_carrier(base: Callable[..., int], state: State) -> int:
    return base(state) + int(state.turn_marked(f"aircraft of {state.power} cut off", 0))
