"""A convoy's guards: fought before the raid, unless submarines slip past them."""

from collections.abc import Callable, Sequence

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle, Frame
from sandbox.model.units import Group, Unit
from sandbox.rules.combat.fire_plan import Engagement, can_hit
from sandbox.rules.combat.forces import DEFENDER, current, force, has_trait, side_of
from sandbox.rules.combat.retreat import may_submerge
from sandbox.rules.combat.vouching import only_when
from sandbox.rules.movement.combat_move import may_engage
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.relations import enemies_in
from sandbox.rules.wording import force_text
from sandbox.variants.anniversary2.convoys.markers import convoys
from sandbox.variants.anniversary2.convoys.raiding import raiders

mechanic = Mechanic("anniversary2.convoy_guards")
SLIP_PAST = mechanic.cite("convoy.subs_slip_past")

_SLIPPED = "slipped past the guards"

mechanic.insert("combat_move", "convoys.approach", after="combat_move.orders")


def _is_submarine(state: State, unit: Unit) -> bool:
    return "submarine" in state.profile(unit).traits


def _is_undersea(state: State, zone: str) -> bool:
    """Whether only submarines meet there."""
    return zone in state.turn_marked(_SLIPPED, ())


_only_undersea = only_when(lambda state, battle: _is_undersea(state, battle.space))


@mechanic.step("convoys.approach")
def find_ways_past(state: State) -> None:
    zones = [
        zone
        for zone in dict.fromkeys(convoy.zone for convoy in convoys(state))
        if raiders(state, zone)
        and all(_is_submarine(state, unit) for unit, _ in state.own_units(zone))
        and (guards := enemies_in(state, zone))
        and not has_trait(state, guards, "detect")
    ]
    state.push(*(Frame("convoys.slip", (zone,)) for zone in zones))


@mechanic.step("convoys.slip")
def slip_past_or_fight(state: State, zone: str) -> None:
    surface = [group for group in enemies_in(state, zone) if not _is_submarine(state, group[0])]
    guards = force_text(state, surface)
    prompt = f"Slip past {guards} to raid the convoy in {zone}, or fight them first?"
    options = ["slip past", "fight"] if surface else ["slip past"]
    if choose(state, state.power, "slip_past", prompt, options, key=SLIP_PAST, space=zone) == "slip past":
        state.extend_turn_mark(_SLIPPED, zone)
        if surface:
            state.log("convoy", f"The submarines in {zone} slip past {guards}.", SLIP_PAST, space=zone)


@mechanic.amend(will_fight)
def raiders_meet_the_guards(base: Callable[..., bool], state: State, zone: str) -> bool:
    if _is_undersea(state, zone):
        return has_trait(state, enemies_in(state, zone), "submarine")
    return base(state, zone) or bool(raiders(state, zone) and enemies_in(state, zone))


@mechanic.amend(may_engage)
def not_those_slipped_past(base: Callable[..., bool], state: State, zone: str) -> bool:
    return not _is_undersea(state, zone) and base(state, zone)


@mechanic.amend(side_of)
@_only_undersea
def submarines_fight_alone(base: Callable[..., str], state: State, battle: Battle, unit: Unit) -> str:
    if _is_undersea(state, battle.space) and not _is_submarine(state, unit):
        return ""
    return base(state, battle, unit)


@mechanic.amend(may_submerge)
@_only_undersea
def guards_cannot_dive(base: Callable[..., bool], state: State, side: str) -> bool:
    return not (side == DEFENDER and _is_undersea(state, current(state).space)) and base(state, side)


def in_the_way(state: State, zone: str, raiding: Sequence[Group]) -> list[Group]:
    """The guards still there that could fight these raiders."""
    battle = Battle(zone, "sea")
    guards = force(state, DEFENDER, battle)
    battle = Battle(zone, "sea", detecting=(DEFENDER,) * has_trait(state, guards, "detect"))
    return [guard for guard in guards if can_hit(state, Engagement(battle, raiding, [guard]), DEFENDER)]
