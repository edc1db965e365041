"""The opening of the combat phase: long range attacks are checked, intercepted, rolled and suffered."""

from collections.abc import Callable

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import SUBMERGED, WITHDRAWN, size
from sandbox.rules.capture import attack_made
from sandbox.rules.combat.schedule import Fixture, declared, unlisted_attacks
from sandbox.rules.relations import enemies_in
from sandbox.rules.selection import first
from sandbox.rules.turns import turn_opened
from sandbox.variants.coldwar1955.core.diplomacy import PEACE, make_peace
from sandbox.variants.coldwar1955.core.land import has_tech, nuclear_attack_made
from sandbox.variants.coldwar1955.movement.fleets import could_clear
from sandbox.variants.coldwar1955.strikes.detonation import detonations
from sandbox.variants.coldwar1955.strikes.launchers import target_ban
from sandbox.variants.coldwar1955.strikes.ledger import (
    Strike,
    all_strikes,
    call_off,
    cancel,
    launchers,
    numbered,
    stand_down,
    strike_off,
    strikes,
    take_back_committed,
    weapon_of,
)
from sandbox.variants.coldwar1955.strikes.victims import BLAST_PROOF, is_blast_proof

mechanic = Mechanic("coldwar1955.long_range")
INTERRUPTED = mechanic.cite("longrange.interrupted")
SUB_SURFACE = mechanic.cite("tech.sub_surface_missile")
LEFTOVERS = mechanic.cite("ruling.peace_leftovers")

_BOATS_PER_DESTROYER = 2

mechanic.insert("combat", "long_range", before="combat.begin")


def _long_range(state: State) -> list[Strike]:
    return [strike for strike in strikes(state) if not strike.by_bomber]


@mechanic.amend(unlisted_attacks)
def strikes_from_afar(base: Callable[..., list[Fixture]], state: State) -> list[Fixture]:
    return [*base(state), *dict.fromkeys(Fixture("strike", strike.target) for strike in _long_range(state))]


@mechanic.step("long_range")
def begin(state: State) -> None:
    if due := _long_range(state):
        battles = {fixture.space for fixture in declared(state)}
        state.push(
            *(Frame("long_range.check", (strike.number, strike.source in battles)) for strike in due),
            "long_range.launch",
            "interception",
            "long_range.roll",
            "strike.effects",
            "long_range.end",
        )


def _free_to_dive(state: State, strike: Strike) -> int:
    """How many more of the firer's boats the enemy's destroyers leave free to submerge."""
    boats = size(
        (unit, count)
        for unit, count in state.units(strike.source)
        if (unit.power, unit.kind) == (strike.power, strike.launcher) and not unit.flags & SUBMERGED
    )
    hunters = [
        g for g in enemies_in(state, strike.source, strike.power) if "detect" in state.profile(g[0]).traits
    ]
    pinned = 0 if has_tech(state, strike.power, "quiet_submarine") else _BOATS_PER_DESTROYER * size(hunters)
    return max(0, boats - pinned)


def _dive(state: State, strike: Strike) -> int:
    """Returns how many boats stay out of the battle, and so still launch."""
    if strike.launcher != "submarine" or not has_tech(state, strike.power, "sub_surface_missile"):
        return 0
    zone, boats = strike.source, first(launchers(state, strike), _free_to_dive(state, strike))
    prompt = f"Do the submarines in {zone} submerge and launch at {strike.target}, or fight?"
    options = ["submerge and launch", "fight"]
    if (
        not boats
        or choose(state, strike.power, "launch", prompt, options, key=SUB_SURFACE, space=zone) == "fight"
    ):
        return 0
    for unit, count in boats:
        state.swap(zone, unit, unit.flagged(SUBMERGED | WITHDRAWN), count)
    return size(boats)


@mechanic.step("long_range.check")
def check(state: State, number: int, embattled: bool) -> None:
    strike = numbered(state, number)
    if strike.nuclear and is_blast_proof(
        state, strike.power, strike.target, weapon_of(state, strike), strike.facility
    ):
        cancel(state, strike, strike.shots, "only blast proof tanks are there", BLAST_PROOF)
    elif strike.launcher == "air_base":
        # Several strikes can share one base, which bears the number of only the first.
        stands = any((u.power, u.kind) == (strike.power, "air_base") for u, _ in state.units(strike.source))
        cancel(state, strike, 0 if stands else strike.shots, "it has lost the air base", INTERRUPTED)
    elif embattled:
        why = f"its units must fight in {strike.source}"
        cancel(state, strike, strike.shots - _dive(state, strike), why, INTERRUPTED)
    else:
        why = f"its units are not in {strike.source}"
        cancel(state, strike, strike.shots - size(launchers(state, strike)), why, INTERRUPTED)


@mechanic.step("long_range.launch")
def launch(state: State) -> None:
    """From here on an attack has been made, even if its missiles never arrive."""
    for strike in _long_range(state):
        with state.acting(strike.power):
            if strike.provokes and strike.target not in state.board.seas:
                attack_made(state, strike.target)
            for _ in range(strike.shots if strike.nuclear else 0):
                nuclear_attack_made(state, strike.power, strike.target, weapon_of(state, strike))


@mechanic.step("long_range.roll")
def roll_all(state: State) -> None:
    steps = []
    for strike in _long_range(state):
        shelling = [Frame("shelling.roll", (strike.number, strike.shots))]
        steps += detonations(strike.number, strike.shots) if strike.nuclear else shelling
        strike_off(state, strike.number, strike.shots)
    state.push(*steps)


@mechanic.step("long_range.end")
def end(state: State) -> None:
    for strike in all_strikes(state):
        if not strike.by_bomber:
            stand_down(state, strike.number)


@mechanic.amend(could_clear)
def by_long_range_fire(base: Callable[..., bool], state: State, zone: str) -> bool:
    return base(state, zone) or any(strike.target == zone for strike in _long_range(state))


@mechanic.amend(turn_opened)
def nothing_is_lost_to_an_edit(base: Callable[..., None], state: State) -> None:
    take_back_committed(state)
    base(state)


@mechanic.amend(make_peace)
def strikes_lapse(base: Callable[..., None], state: State, one: str, other: str, key: str = PEACE) -> None:
    base(state, one, other, key)
    for strike in strikes(state):
        former_enemy = {one: other, other: one}.get(strike.power)
        on_its_land = state.position.owner.get(strike.target) == former_enemy
        if former_enemy and (on_its_land or target_ban(state, strike.power, strike.target, strike.nuclear)):
            call_off(state, strike, f"it has made peace with {former_enemy}", LEFTOVERS)
            state.extend_turn_mark(
                "lapsed strikes", (strike.power, strike.source), (strike.power, strike.target)
            )
