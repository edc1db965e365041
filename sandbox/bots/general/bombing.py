"""Raids and rockets, for whatever the attacks leave idle."""

from collections.abc import Sequence

from sandbox.bots.general.airfields import Airfields
from sandbox.bots.general.detachments import Detachment, leading
from sandbox.engine.state import State
from sandbox.model.orders import Raid, Rocket
from sandbox.model.units import Unit, size
from sandbox.rules.edits import most_damage
from sandbox.rules.factories import facility_in
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.tactics.sketch import Sketch


def _factories(state: State, spared: Sequence[str]) -> dict[str, Unit]:
    """The enemy's factories, in its richest territories first."""
    sites = dict.fromkeys(space for space, _, _ in state.find(state.rules.having("factory")))
    return {
        space: factory
        for space in sorted(sites, key=lambda space: -state.board.spaces[space].value)
        if is_hostile(state, space)
        and space not in spared
        and (factory := facility_in(state, space, "factory"))
    }


def _raid(sketch: Sketch, idle: Sequence[Detachment], fields: Airfields, space: str, factory: Unit) -> None:
    """One bomber in six is lost, so none goes whose damage the factory cannot take."""
    state, fork = sketch.state, sketch.fork()
    room = (most_damage(state, factory, space) or state.board.spaces[space].value) - factory.damage
    sent = []
    for each in idle:
        traits = each.profile.traits
        damage = 3.5 + traits.get("raid_bonus", 0)
        if "raid" in traits and "raids_bases_only" not in traits and 5 * damage > each.profile.cost:
            count = min(each.count, int(room / damage))
            if not (count > 0 and each.reaches(space) and fields.can_return(each, space)):
                continue
            if fork.add(Raid((each.selection(count),), each.space, space, facility=factory.kind)):
                sent.append((each, count))
                room -= round(count * damage)
    patrol = size(group for group in enemies_in(state, space) if "escort" in state.profile(group[0]).traits)
    if sent and patrol:
        escorts = [e for e in idle if e.count and "escort" in e.profile.traits and e.reaches(space)]
        for each, count in leading(escorts, patrol):
            if fork.add(Raid((each.selection(count),), each.space, space)):
                sent.append((each, count))
    if sum(count for _, count in sent) > patrol and sketch.keep(fork):
        for each, count in sent:
            each.count -= count


def bomb(sketch: Sketch, idle: Sequence[Detachment], fields: Airfields, spared: Sequence[str]) -> None:
    """`spared` are the territories under attack, whose factories may soon be ours."""
    state = sketch.state
    planes = [each for each in idle if each.profile.domain == "air"]
    bombers = any(each.count and "raid" in each.profile.traits for each in planes)
    targets = _factories(state, spared) if bombers or state.position.techs[state.power] else {}
    for space, factory in targets.items() if bombers else ():
        _raid(sketch, [each for each in planes if each.count], fields, space, factory)
    for site in state.board.territories if state.position.techs[state.power] else ():
        if any("rocket" in state.profile(unit).traits for unit, _ in state.own_units(site)):
            any(sketch.attempt(Rocket(site, space, factory.kind)) for space, factory in targets.items())
