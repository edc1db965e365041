"""Raids and rockets, for whatever the attacks leave idle."""

from collections.abc import Sequence

from sandbox.bots.general.detachments import Detachment
from sandbox.bots.sketch import Sketch
from sandbox.engine.state import State
from sandbox.model.orders import Raid, Rocket
from sandbox.rules.factories import facility_in
from sandbox.rules.relations import enemies_in, is_hostile


def _factories(state: State) -> list[str]:
    found = [s for s in state.board.territories if is_hostile(state, s) and facility_in(state, s, "factory")]
    return sorted(found, key=lambda space: -state.board.spaces[space].value)


def _factory_kind(state: State, space: str) -> str:
    factory = facility_in(state, space, "factory")
    return factory.kind if factory else ""


def _is_worth_a_raid(state: State, bomber: Detachment, space: str, sent: int) -> bool:
    """One bomber in six is lost, so the target must be able to take all the damage."""
    factory = facility_in(state, space, "factory")
    damage = 3.5 + bomber.profile.traits.get("raid_bonus", 0)
    patrolled = any("escort" in state.profile(unit).traits for unit, _ in enemies_in(state, space))
    if factory is None or patrolled or 5 * damage <= bomber.profile.cost:
        return False
    return factory.damage + (sent + 1) * damage <= state.board.spaces[space].value


def bomb(sketch: Sketch, idle: Sequence[Detachment], spared: Sequence[str]) -> None:
    """`spared` are the territories under attack, whose factories may soon be ours."""
    state = sketch.state
    targets = dict.fromkeys((space for space in _factories(state) if space not in spared), 0)
    for bomber in (each for each in idle if "raid" in each.profile.traits and each.count):
        for space in targets:
            raid = Raid((bomber.selection(1),), bomber.space, space, facility=_factory_kind(state, space))
            while (
                bomber.count
                and _is_worth_a_raid(state, bomber, space, targets[space])
                and space in bomber.routes
                and sketch.attempt(raid)
            ):
                bomber.count -= 1
                targets[space] += 1
    for site in state.board.territories if state.position.techs[state.power] else ():
        if any("rocket" in state.profile(unit).traits for unit, _ in state.own_units(site)):
            any(sketch.attempt(Rocket(site, space, _factory_kind(state, space))) for space in targets)
