"""Where new units come from: infantry from home territories, the rest from the right installation."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import DONE
from sandbox.rules import mobilize
from sandbox.rules.factories import Depot, depots, facility_in, factories, schedule, serving, sources
from sandbox.rules.purchase import Quota, quotas
from sandbox.rules.relations import enemies_in, held_all_turn, original_owner, value_of
from sandbox.rules.wording import counted, listed
from sandbox.variants.classic_house.installations import capacity

mechanic = Mechanic("classic_house.production")
NEEDS_INSTALLATION = mechanic.cite("build.needs_installation")
INFANTRY_WHERE = mechanic.cite("build.infantry_where")
INFANTRY_LIMIT = mechanic.cite("build.infantry_limit")
ELITE = mechanic.cite("unit.elite_placement")
PORT_ZONES = mechanic.cite("build.port_zones")
DELAY = mechanic.cite("base.new_factory_delay")
ENEMY_ZONE = mechanic.cite("base.no_build_in_enemy_zone")
ON_LAND = mechanic.cite("base.no_new_fighters_on_carriers")
OVER_CAPACITY = mechanic.cite("ruling.over_capacity")


class Line(NamedTuple):
    """One kind of production, with its own room in each territory."""

    trait: str
    """Of the installation that it needs. Infantry need none."""
    builder: str
    builders: str

    def depot_in(self, territory: str) -> str:
        return f"the {self.builder} in {territory}"


INFANTRY = Line("", "infantry levy", "home territories")
SHIPS = Line("builds_sea", "port", "ports")
_BY_DOMAIN = {
    "land": Line("builds_land", "tank factory", "tank factories"),
    "air": Line("builds_air", "plane factory", "plane factories"),
    "sea": SHIPS,
}
LINES = (INFANTRY, *_BY_DOMAIN.values())


def _line_of(state: State, kind: str) -> Line | None:
    unit = state.rules.unit_types[kind]
    return INFANTRY if "infantry" in unit.traits else _BY_DOMAIN.get(unit.domain)


def _kinds(state: State, line: Line) -> tuple[str, ...]:
    return tuple([kind for kind in state.rules.unit_types if _line_of(state, kind) is line])


def _capitals(state: State) -> list[str]:
    return [economy.capital for economy in state.rules.owners[state.power].economies]


def ordered_repairs(state: State) -> dict[tuple[str, str], int]:
    """The damage that this turn's repairs will remove, by territory and installation."""
    return {(space, kind): points for space, kind, points in state.turn_marked("repairing", ())}


def output_of(state: State, line: Line, space: str) -> int:
    """How many units of this line the territory builds for the mover this turn."""
    if not held_all_turn(state, space):
        return 0
    if line is INFANTRY:
        return value_of(state, space) // 2 if original_owner(state, space) == state.power else 0
    unit = facility_in(state, space, line.trait)
    if not unit or unit.flags & DONE:
        return 0
    if state.option("repairs_first"):
        unit = replace(unit, damage=max(0, unit.damage - ordered_repairs(state).get((space, unit.kind), 0)))
    return capacity(state, space, unit)


def _sites(state: State, line: Line) -> dict[str, int]:
    """The largest first."""
    power, units = state.power, state.position.units
    held = [
        s for s, owner in state.position.owner.items() if owner == power and (line is INFANTRY or units[s])
    ]
    rooms = [(space, room) for space in held if (room := output_of(state, line, space))]
    return dict(sorted(rooms, key=lambda site: -site[1]))


@mechanic.amend(factories)
def none_builds_everything(base: Callable[..., dict[str, int]], state: State) -> dict[str, int]:
    return {}


@mechanic.amend(depots)
def one_for_each_line_and_territory(base: Callable[..., Sequence[Depot]], state: State) -> Sequence[Depot]:
    found, elite, capitals = [*base(state)], state.rules.having("elite"), _capitals(state)
    for line in LINES:
        kinds = _kinds(state, line)
        ordinary = tuple(kind for kind in kinds if kind not in elite)
        for space, room in _sites(state, line).items():
            found.append(Depot(line.depot_in(space), space, room, kinds if space in capitals else ordinary))
    return found


def unplaceable(state: State) -> int:
    """How many of the units bought would find no room."""
    waiting = mobilize.needing_factories(state)
    return schedule(state, [(p.count, list(sources(state, p.economy, p.kind))) for p in waiting]).unserved


@mechanic.amend(quotas)
def no_more_than_can_be_built(base: Callable[..., list[Quota]], state: State) -> list[Quota]:
    if state.phase != "purchase":
        return base(state)
    found, free, waiting = base(state), schedule(state, []).room, mobilize.waiting(state)

    def room_for(kinds: Sequence[str], places: Sequence[str]) -> int:
        bought = sum(waiting.get(kind, 0) for kind in kinds)
        return max(0, sum(free.get(place, 0) for place in places) - bought)

    for line in LINES:
        kinds = _kinds(state, line)
        room = room_for(kinds, [line.depot_in(space) for space in _sites(state, line)])
        why = f"The {line.builders} of {state.power} have room for {counted(room, 'more unit')} this turn"
        found.append(Quota(OVER_CAPACITY, kinds, room, why, line.builders))
    elite = state.rules.having("elite")
    room = room_for(elite, [INFANTRY.depot_in(capital) for capital in _capitals(state)])
    why = f"Elite units appear in their own capital, where {state.power} has room for {room} more"
    return [*found, Quota(ELITE, elite, room, why)]


def _no_site(state: State, line: Line, space: str) -> Refusal:
    if line is SHIPS:
        key, why = PORT_ZONES, f"{space} borders no port that {state.power} can use this turn"
    elif line is not INFANTRY and facility_in(state, space, line.trait):
        key, why = DELAY, f"{state.power} has not had the {line.builder} in {space} since its turn began"
    elif line is not INFANTRY:
        key, why = NEEDS_INSTALLATION, f"{state.power} has no {line.builder} in {space}"
    elif not held_all_turn(state, space):
        key, why = INFANTRY_WHERE, f"{state.power} has not held {space} since its turn began"
    elif original_owner(state, space) != state.power:
        key, why = INFANTRY_WHERE, f"{space} is conquered land, which raises no infantry"
    else:
        key, why = INFANTRY_LIMIT, f"{space} is worth too little to raise infantry"
    return Refusal(key, f"{why}. It can use: {listed(list(_sites(state, line))) or 'no territory'}.")


def _is_blockaded(state: State, zone: str) -> bool:
    warships = (unit for unit, _ in enemies_in(state, zone) if "hold" not in state.profile(unit).traits)
    return not state.option("build_beside_enemies") and any(warships)


@mechanic.amend(mobilize.placement_ban)
def by_line(
    base: Callable[..., Refusal | None], state: State, kind: str, count: int, space: str
) -> Refusal | None:
    line, unit = _line_of(state, kind), state.rules.unit_types[kind]
    if line is None or state.phase != "mobilize":
        return base(state, kind, count, space)
    if line is not SHIPS and space in state.board.seas:
        return Refusal(ON_LAND, f"New {unit.plural} appear on land, not in {space}.")
    if "elite" in unit.traits and space not in _capitals(state):
        return Refusal(ELITE, f"New {unit.plural} appear only in {listed(_capitals(state))}.")
    if not any(output_of(state, line, site) for site in serving(state, space)):
        return _no_site(state, line, space)
    if line is SHIPS and _is_blockaded(state, space):
        return Refusal(ENEMY_ZONE, f"{space} holds enemy warships.")
    if line is INFANTRY:
        placed = sum(n for n, sites in state.turn_marked("placed", ()) if line.depot_in(space) in sites)
        if count > (room := output_of(state, line, space) - placed):
            return Refusal(INFANTRY_LIMIT, f"{count} is too many: {space} can raise {room} more this turn.")
    return base(state, kind, count, space)


@mechanic.amend(mobilize.check_placement)
def leave_room_for_the_elite(base: Callable[..., None], state: State, before: State) -> None:
    base(state, before)
    if (left_over := unplaceable(state)) and left_over > unplaceable(before):
        raise state.refuse(ELITE, "That would use up the room that elite units need. Place those first.")


@mechanic.amend(further_limits)
def room_in_each_line(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    limits = base(state)
    if state.phase not in ("purchase", "mobilize"):
        return limits
    free, places, waiting = schedule(state, []).room, depots(state), mobilize.waiting(state)
    if state.phase == "purchase":
        room = sum(free.values()) - sum(each.count for each in mobilize.needing_factories(state))
        return limits | {"room": {each.name: room for each in state.rules.owners[state.power].economies}}
    sites = {
        kind: {each.space: free[each.name] for each in places if kind in each.kinds and free[each.name]}
        for kind in waiting
    }
    return limits | {"sites": sites}
