"""AA guns also fire at the aircraft that fly over them in the combat move."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import Unit
from sandbox.rules.combat.antiaircraft import best_gun, flak_class, gun_shots, is_exposed
from sandbox.rules.combat.fire import fire
from sandbox.rules.combat.fire_plan import Volley, target_classes
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force
from sandbox.rules.combat.vouching import plain, solved_as
from sandbox.rules.movement.routes import Route, attacking, crossed, hazard
from sandbox.rules.movement.travel import arrived
from sandbox.rules.relations import enemies_in

mechanic = Mechanic("lhtr.overflight")
OVERFLIGHT = mechanic.cite("aa.overflight")


def _gun_in(state: State, space: str) -> int:
    return 0 if space in state.board.seas else best_gun(state, enemies_in(state, space), space)


@mechanic.amend(hazard)
def avoid_guns(base: Callable[..., int], state: State, unit: Unit, space: str) -> int:
    return _gun_in(state, space) if is_exposed(state, unit) else base(state, unit, space)


@mechanic.amend(arrived)
def note_guns_overflown(base: Callable[..., Unit], state: State, unit: Unit, route: Route) -> Unit:
    moved = base(state, unit, route)
    if not (attacking(state) and is_exposed(state, unit)):
        return moved
    guns = [space for space in crossed(unit, route) if _gun_in(state, space)]
    for space in guns:
        # The gun fires as it stood in the combat move, even if it is captured before then.
        state.mark_turn(f"gun in {space}", (_gun_in(state, space), state.position.owner[space]))
    return replace(moved, flak=(*unit.flak, *guns))


@mechanic.amend(target_classes)
@plain
def by_next_gun(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    return (*base(state, unit), flak_class(unit.kind, unit.flak[0])) if unit.flak else base(state, unit)


@mechanic.step("flak")
@solved_as("idle")
def fire_at_overflights(state: State, fired: int = 0) -> None:
    """One gun at a time, in the order met. A gun waits for all the aircraft that will pass it."""
    exposed = [group for group in force(state, ATTACKER) if group[0].flak]
    if not exposed:
        return
    ahead = {space for unit, _ in exposed for space in unit.flak[1:]}
    over = min((unit.flak[0] for unit, _ in exposed), key=lambda space: space in ahead)
    value, owner = state.turn_marked(f"gun in {over}")
    shots = gun_shots(state, [group for group in exposed if group[0].flak[0] == over], value, over)
    state.log(
        "overflight",
        f"The gun in {over} fires at aircraft bound for {current(state).space}.",
        OVERFLIGHT,
        space=over,
    )
    state.push("remove_struck", Frame("flak.pass", (over,)), Frame("flak", (fired + 1,)))
    fire(
        state,
        Volley(f"overflight {fired + 1}", DEFENDER, shots, OVERFLIGHT, sudden=True, anti_air=True),
        owner,
    )


@mechanic.step("flak.pass")
def fly_on(state: State, over: str) -> None:
    for unit, count in force(state, ATTACKER):
        if unit.flak[:1] == (over,):
            state.swap(current(state).space, unit, replace(unit, flak=unit.flak[1:]), count)
