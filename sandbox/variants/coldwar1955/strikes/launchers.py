"""Which units can fire at long range, how far, and at which spaces."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import HALTED, Unit
from sandbox.rules.relations import allied, at_war, blocks, held_all_turn
from sandbox.rules.wording import counted
from sandbox.variants.coldwar1955.core.diplomacy import NEEDS_WAR, attack_ban, is_major
from sandbox.variants.coldwar1955.core.land import has_tech, is_operative

mechanic = Mechanic("coldwar1955.launchers")
DECLARE = mechanic.cite("longrange.declare")
DELIVERY = mechanic.cite("nuclear.delivery")
CRUISER_FIRE = mechanic.cite("longrange.cruiser_conventional")
LAUNCHERS = mechanic.cite("ruling.launchers")
RANGE = mechanic.cite("ruling.range_counting")
SEA_TARGETS = mechanic.cite("ruling.sea_targets")
TARGETS = mechanic.cite("ruling.nuclear_targets")
CLOSED = mechanic.cite("minor.closed_borders")

ROCKETS: Final = "rocket_artillery"
_CRUISERS: Final = {"light_cruiser": 3, "heavy_cruiser": 4}
_MISSILES: Final = {"icbm": 24, "lrbm": 12, "srbm": 6}
KINDS: Final = frozenset({ROCKETS, "tank", "air_base", "submarine", *_CRUISERS})


class Gun(NamedTuple):
    reach: int = 0
    dice: int = 0
    hits_on: int = 0


def gun_of(state: State, power: str, kind: str) -> Gun:
    """A unit's conventional long range fire."""
    if kind == ROCKETS:
        return Gun(state.rules.settings.thresholds["rocket_range"], 2, 4)
    if kind == "tank" and has_tech(state, power, "long_range_missile_tank"):
        return Gun(2, 2, 4)
    if kind not in _CRUISERS:
        return Gun()
    if has_tech(state, power, "vertical_launch_system"):
        return Gun(4, 2, _CRUISERS[kind])
    return Gun(2 if has_tech(state, power, "guided_missile_cruisers") else 1, 1, _CRUISERS[kind])


def nuclear_range(state: State, power: str, kind: str) -> int:
    if kind == ROCKETS:
        return gun_of(state, power, kind).reach
    full = next((reach for tech, reach in _MISSILES.items() if has_tech(state, power, tech)), 0)
    if kind == "air_base" or (kind in _CRUISERS and has_tech(state, power, "vertical_launch_system")):
        return full
    if kind in _CRUISERS and has_tech(state, power, "guided_missile_cruisers"):
        return full // 2
    if kind == "submarine" and has_tech(state, power, "ballistic_missile_submarine"):
        return max(0, full - 2)
    return 0


def range_of(state: State, unit: Unit, nuclear: bool) -> int:
    if nuclear:
        return nuclear_range(state, unit.power, unit.kind)
    return gun_of(state, unit.power, unit.kind).reach


def launcher_ban(state: State, unit: Unit, space: str, nuclear: bool) -> Refusal | None:
    """Why this unit could not fire from there at anything."""
    plural = state.profile(unit).plural
    if not range_of(state, unit, nuclear):
        what = "deliver nuclear weapons" if nuclear else "shell at long range"
        return Refusal(DELIVERY if nuclear else DECLARE, f"the {plural} of {unit.power} cannot {what}.")
    if unit.flags & HALTED:
        return Refusal(DECLARE, "it has been halted by a blockade.")
    if unit.kind == "air_base" and not (is_operative(state, unit) and held_all_turn(state, space)):
        return Refusal(LAUNCHERS, "an air base must work, and have been held since the turn began.")
    if unit.kind in _CRUISERS:
        if unit.damage and not has_tech(state, unit.power, "vertical_launch_system"):
            return Refusal(CRUISER_FIRE, "a damaged cruiser cannot fire.")
        strangers = (u for u, _ in state.units(space) if not allied(state, unit.power, u.power))
        if not nuclear and any(blocks(state, other) for other in strangers):
            return Refusal(CRUISER_FIRE, f"{space} is not a friendly sea zone.")
    return None


def is_closed(state: State, power: str, space: str) -> bool:
    owner = state.position.owner.get(space)
    return bool(owner) and not (
        is_major(state, str(owner)) or allied(state, power, str(owner)) or at_war(state, power, str(owner))
    )


def distances(state: State, source: str, reach: int) -> dict[str, int]:
    """The other spaces within reach of the acting power's fire, which cannot cross a closed minor."""
    memo, key = state.memo(), ("line of fire", source, reach)
    if key not in memo:
        found, queue = {source: 0}, [source]
        for here in queue:
            for there in state.board.neighbours[here] if found[here] < reach else ():
                if there not in found and not is_closed(state, state.power, there):
                    found[there] = found[here] + 1
                    queue.append(there)
        del found[source]
        memo[key] = found
    within: dict[str, int] = memo[key]
    return within


def _ashore_only(state: State, unit: Unit, reach: int) -> bool:
    return not state.option("ranged_fire_at_sea") or (unit.kind in _CRUISERS and reach == 1)


def in_range(state: State, unit: Unit, source: str, targets: Iterable[str], nuclear: bool) -> list[str]:
    """Those of the targets that `range_ban` allows."""
    reach = range_of(state, unit, nuclear)
    near, barred = (
        distances(state, source, reach),
        state.board.seas if _ashore_only(state, unit, reach) else (),
    )
    return [target for target in targets if target in near and target not in barred]


def range_ban(state: State, unit: Unit, source: str, target: str, nuclear: bool) -> Refusal | None:
    reach = range_of(state, unit, nuclear)
    if source == target:
        return Refusal(DECLARE, "long range fire is aimed at another space.")
    if _ashore_only(state, unit, reach) and target in state.board.seas:
        return Refusal(SEA_TARGETS, "it can fire only at territories.")
    if target not in distances(state, source, reach):
        way = f"{target} is more than {counted(reach, 'space')} from {source}"
        return Refusal(RANGE, f"{way} by any line that avoids closed minors.")
    return None


def present_in(state: State, space: str) -> list[str]:
    """Its owner, if it has one, and the owners of the units there."""
    owners = (state.position.owner.get(space, ""), *(unit.power for unit, _ in state.units(space)))
    return [owner for owner in dict.fromkeys(owners) if owner]


def target_ban(state: State, power: str, space: str, nuclear: bool) -> Refusal | None:
    holder = state.position.owner.get(space)
    if nuclear and holder == power:
        return None
    if is_closed(state, power, space):
        return Refusal(CLOSED, f"{power} is not at war with {holder}, whose borders are closed.")
    strangers = [other for other in present_in(state, space) if not allied(state, power, other)]
    bans = [attack_ban(state, power, other) for other in strangers]
    if not bans:
        return Refusal(TARGETS if nuclear else NEEDS_WAR, f"No enemy of {power} holds or occupies {space}.")
    return bans[0] if all(bans) else None
