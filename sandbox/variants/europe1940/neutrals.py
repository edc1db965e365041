"""Neutral territories: friendly, unfriendly and strict."""

from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Army, Ferry, Move
from sandbox.model.units import Group, Unit
from sandbox.rules.capture import attack_made, hand_over
from sandbox.rules.movement import landing, transports
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.movement.ferry import ferry
from sandbox.rules.movement.orders import move
from sandbox.rules.movement.routes import NONCOMBAT_LAND, attacking, entry_ban, halt
from sandbox.rules.movement.travel import Leg, travel
from sandbox.variants.europe1940.names import JOINED, LEANING, OPPOSITE, STRICT, UNTOUCHED

mechanic = Mechanic("europe1940.neutrals")
NO_ATTACK = mechanic.cite("neutral.friendly_no_attack")
FRIENDLY_SKY = mechanic.cite("neutral.friendly_no_overflight")
CLAIM = mechanic.cite("neutral.friendly_claim")
STOP = mechanic.cite("neutral.friendly_stop")
UNFRIENDLY_SKY = mechanic.cite("neutral.unfriendly_no_overflight")
JOINS_ENEMY = mechanic.cite("neutral.joins_enemy")
LATE_CLAIM = mechanic.cite("neutral.claim_after_failure")
STRICT_FLIP = mechanic.cite("neutral.strict_flip")
NO_TRANSIT = mechanic.cite("ruling.claimed_neutral_no_transit")


def _friendly(state: State, power: str) -> str:
    return LEANING[state.rules.side[power]]


def can_claim(state: State, unit: Unit) -> bool:
    return state.rules.domain[unit.kind] == "land" and "anti_air" not in state.profile(unit).traits


@mechanic.amend(entry_ban)
def neutral_borders(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    refusal = base(state, unit, here, there)
    if refusal and refusal.key == NONCOMBAT_LAND and state.position.owner[there] in UNTOUCHED:
        return Refusal(refusal.key, f"{there} is neutral, and can be entered only by attacking it.")
    if refusal or state.position.opening.get(there) not in UNTOUCHED:
        return refusal
    owner, flies, friendly = (
        state.position.owner[there],
        state.rules.domain[unit.kind] == "air",
        _friendly(state, unit.power),
    )
    if owner == friendly:
        if flies:
            return Refusal(FRIENDLY_SKY, f"aircraft may not enter {there}, a friendly neutral.")
        if attacking(state):
            return Refusal(NO_ATTACK, f"{there} is a friendly neutral. Claim it in the noncombat move.")
        if not can_claim(state, unit) and state.turn_marked("claiming") != there:
            return Refusal(CLAIM, f"{state.profile(unit).plural} cannot claim {there}.")
    elif flies and state.position.opening[there] == friendly and unit.power == state.power:
        return Refusal(NO_TRANSIT, f"{there} was neutral until this turn, so aircraft may not enter it yet.")
    elif flies and owner in UNTOUCHED and not attacking(state):
        return Refusal(UNFRIENDLY_SKY, f"aircraft may enter {there} only to attack it.")
    return None


@mechanic.amend(halt)
def no_passing_through(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    was = state.position.opening.get(space)
    if was == _friendly(state, unit.power):
        claimed = state.position.owner[space] != was and not unit.came_from
        return Refusal(
            NO_TRANSIT if claimed else STOP, f"it must stop in {space}, which began the turn neutral."
        )
    if (
        was == JOINED[state.rules.side[unit.power]]
        and state.position.owner[space] != was
        and unit in dict(state.units(space))
        and unit.came_from
    ):
        return Refusal(STOP, f"it has claimed {space}, and must stay there.")
    if was in UNTOUCHED and attacking(state) and state.rules.domain[unit.kind] == "air":
        return Refusal(UNFRIENDLY_SKY, f"aircraft may not pass over {space}, which is neutral.")
    return base(state, unit, space)


def realign(state: State, space: str, owner: str, text: str, key: str) -> None:
    """Move a territory, with its standing army, from one non-playing owner to a new owner."""
    former = state.position.owner[space]
    hand_over(state, space, owner, text, key, lambda unit: unit.power == former)


@RuleFunction
def claim(state: State, territory: str, *, staying: bool) -> None:
    """Troops that can claim a territory have entered it in the noncombat move."""
    side, owner = state.rules.side[state.power], state.position.owner[territory]
    if owner == LEANING[side] or (owner == JOINED[side] and staying):
        key = CLAIM if owner == LEANING[side] else LATE_CLAIM
        realign(state, territory, state.power, f"{state.power} claims {territory}.", key)


def _with_claimants(state: State, army: Army, target: str, carry_out: Callable[[], None]) -> None:
    """AAA may enter a friendly neutral in the same order as the troops that claim it."""
    kinds = {
        can_claim(state, Unit(state.power, each.kind))
        for each in army
        if state.rules.domain[each.kind] == "land"
    }
    if len(kinds) < 2:
        return carry_out()
    state.mark_turn("claiming", target)
    carry_out()
    return state.mark_turn("claiming", "")


@mechanic.order(Move, "noncombat_move")
def move_together(state: State, order: Move) -> None:
    _with_claimants(state, order.units, order.target, lambda: move(state, order))


@mechanic.order(Ferry, "noncombat_move")
def land_together(state: State, order: Ferry) -> None:
    army = tuple(selection for _, troops in order.units for selection in troops)
    _with_claimants(state, army, order.target, lambda: ferry(state, order))


@mechanic.amend(travel)
def walking_in_claims(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    moved = base(state, legs, mission, target)
    for leg in legs:
        if not attacking(state) and can_claim(state, leg.unit):
            for space in leg.route[1:]:
                claim(state, space, staying=space == leg.route[-1])
    return moved


@mechanic.amend(transports.report_landing)
def landing_claims(
    base: Callable[..., None], state: State, groups: Sequence[Group], zone: str, territory: str
) -> None:
    base(state, groups, zone, territory)
    if not attacking(state) and any(can_claim(state, unit) for unit, _ in groups):
        claim(state, territory, staying=True)


@RuleFunction
def takes_offence(state: State, neutral: str, attacked: str) -> bool:
    """Whether one strict neutral turns against the mover for attacking another."""
    return True


@mechanic.amend(attack_made)
def neutrals_take_sides(base: Callable[..., None], state: State, territory: str) -> None:
    base(state, territory)
    owner, side = state.position.owner[territory], OPPOSITE[state.rules.side[state.power]]
    if owner not in UNTOUCHED:
        return
    realign(state, territory, JOINED[side], f"{territory} is attacked and joins the {side}.", JOINS_ENEMY)
    # Judged by how the turn began, so that the order of two attacks on strict neutrals changes nothing.
    if state.position.opening[territory] == STRICT:
        for space, holder in state.position.owner.items():
            if holder == STRICT and takes_offence(state, space, territory):
                realign(state, space, LEANING[side], f"{space} now leans to the {side}.", STRICT_FLIP)


@mechanic.amend(landing.best_case)
def attacked_neutrals_open(base: Callable[..., None], state: State, outlook: landing.Outlook) -> None:
    joined = JOINED[OPPOSITE[state.rules.side[state.power]]]
    owner = state.position.owner
    attacked = [s for s in (*state.own_forces(), *assaults(state)) if owner.get(s) in UNTOUCHED]
    if attacked:
        state.position.owner = {**state.position.owner, **dict.fromkeys(attacked, joined)}
    base(state, outlook)
