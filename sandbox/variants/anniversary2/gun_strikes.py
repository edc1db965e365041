"""Strikes on anti-ship guns: by commandos, or by bombers with a cruiser or battleship offshore."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.runner import carry_out
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Army, Order
from sandbox.model.units import ACTED, BOMBARDED, Group, Unit
from sandbox.rules import raids
from sandbox.rules.accounts import destroy, log_route
from sandbox.rules.combat.forces import ATTACKER, current, force
from sandbox.rules.movement.combat_move import loose_ends
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.movement.orders import legs_for, send
from sandbox.rules.movement.routes import start_ban
from sandbox.rules.movement.search import find_route
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.rules.selection import select
from sandbox.rules.wording import force_text
from sandbox.variants.anniversary2.special_infantry import setting_out
from sandbox.variants.anniversary2.special_infantry.orders import GUN, CommandoRaid

mechanic = Mechanic("anniversary2.gun_strikes")
BY_COMMANDO = mechanic.cite("asgun.strike_commando")
BY_BOMBER = mechanic.cite("asgun.strike_bomber")
EXCLUSIVE = mechanic.cite("asgun.strike_exclusive")
RULING = mechanic.cite("ruling.asgun_strike")

SUPPORT = "gun strike"
"""The mission of a ship. Its `aim` is the territory."""

mechanic.insert("battle.raid", "gun.bomb", before="raid.bomb")


class StrikeGun(Order, frozen=True):
    """Sends bombers, escorts, commandos or a supporting ship against a gun."""

    name = "strike_gun"
    units: Army
    source: str
    target: str
    via: tuple[str, ...] = ()


def guns_in(state: State, space: str) -> list[Group]:
    return [group for group in enemies_in(state, space) if "anti_ship" in state.profile(group[0]).traits]


def _bombers(state: State, space: str) -> list[Group]:
    kinds = state.rules.having("anti_ship")
    return [
        (unit, count)
        for unit, count in state.own_units(space)
        if unit.mission == "raid" and unit.target in kinds and "raid" in state.profile(unit).traits
    ]


def _supporting(state: State, target: str) -> list[str]:
    """The zones from which a ship joins the strike on this territory."""
    return [
        zone
        for zone in state.board.sea_neighbours[target]
        if any((ship.mission, ship.aim) == (SUPPORT, target) for ship, _ in state.own_units(zone))
    ]


@mechanic.order(StrikeGun, "combat_move")
def strike_gun(state: State, order: StrikeGun) -> None:
    source, target = order.source, order.target
    if not (guns := guns_in(state, target)):
        raise state.refuse(BY_BOMBER, f"{target} has no enemy anti-ship gun.")
    troops, aircraft, ships = (
        tuple(each for each in order.units if state.rules.domain[each.kind] in domains)
        for domains in (("land", "facility"), ("air",), ("sea",))
    )
    if troops:
        carry_out(state, CommandoRaid(troops, source, target, aims=(GUN,), via=order.via))
    for selection in aircraft:
        state.enforce(raids.raid_ban(state, Unit(state.power, selection.kind), target, guns[0][0].kind))
    if aircraft:
        send(state, legs_for(state, aircraft, source, target, order.via), "raid", guns[0][0].kind)
    if ships:
        _support(state, ships, source, target, order.via)


def _support(state: State, ships: Army, source: str, target: str, via: Sequence[str]) -> None:
    """A ship that is not off the coast sails to the last space of `via`, or else to a quiet zone there."""
    if not (coast := state.board.sea_neighbours[target]):
        raise state.refuse(BY_BOMBER, f"{target} has no coast, so no ship can join a strike on its gun.")
    zones = [via[-1]] if via and via[-1] in coast else [source] if source in coast else coast
    by_calm = sorted(zones, key=lambda zone: (is_hostile(state, zone), bool(enemies_in(state, zone))))

    def voyage(ship: Unit) -> tuple[str, ...] | Refusal:
        if "bombard" not in state.profile(ship).traits:
            return Refusal(BY_BOMBER, "only a cruiser or battleship can join a strike on a gun.")
        if by_calm == [source]:
            return start_ban(state, ship, source) or (source,)
        routes = [find_route(state, ship, source, zone, [v for v in via if v != zone]) for zone in by_calm]
        return next((route for route in routes if not isinstance(route, Refusal)), routes[0])

    for ship, count, route in select(state, ships, state.own_units(source), source, voyage):
        [there] = travel(state, [Leg(ship, count, route)]) if len(route) > 1 else [ship]
        assigned = replace(there, mission=SUPPORT, aim=target).flagged(ACTED | BOMBARDED)
        state.swap(route[-1], there, assigned, count)
        text = f"{state.power} aims {force_text(state, [(ship, count)])} at the gun in {target}."
        log_route(state, [(ship, count)], [route[-1], target], text, BY_BOMBER, "rocket")


def _commandos_go_for(state: State, target: str) -> bool:
    return GUN in setting_out.aims_of(state, target)


@mechanic.amend(loose_ends)
def strikes_are_whole(base: Callable[..., Iterator[Refusal]], state: State) -> Iterator[Refusal]:
    yield from base(state)
    ships_for_all = state.option("gun_strikes_need_ship")
    for target in (space for space in state.board.territories if guns_in(state, space)):
        zones, commandos = _supporting(state, target), _commandos_go_for(state, target)
        if not zones and (_bombers(state, target) or (commandos and ships_for_all)):
            reason = f"The strike on the gun in {target} needs a cruiser or battleship offshore."
            yield Refusal(BY_BOMBER if _bombers(state, target) else RULING, reason)
        if zones and not (_bombers(state, target) or commandos):
            yield Refusal(BY_BOMBER, f"Ships alone cannot harm the gun in {target}. Send a bomber too.")
        for zone in zones:
            if will_fight(state, zone):
                yield Refusal(
                    EXCLUSIVE, f"The ship aimed at the gun in {target} would be in a battle in {zone}."
                )


def _silence(state: State, space: str, key: str) -> None:
    destroy(state, space, guns_in(state, space), f"to the strike on {space}", key)


@mechanic.step("gun.bomb")
def bomb_the_gun(state: State) -> None:
    """The ship may have been sunk on its way."""
    space = current(state).space
    bombers = [group for group in _bombers(state, space) if group in force(state, ATTACKER)]
    if not (bombers and guns_in(state, space)):
        return
    if not _supporting(state, space):
        state.log(
            "warning", f"With no ship offshore, the gun in {space} is unharmed.", BY_BOMBER, space=space
        )
    elif raids.roll_damage(state, space, bombers, "gun strike", BY_BOMBER):
        _silence(state, space, BY_BOMBER)


@mechanic.amend(setting_out.possible_aims)
def the_gun_too(base: Callable[..., set[str]], state: State, target: str) -> set[str]:
    return base(state, target) | ({GUN} if guns_in(state, target) else set())


@mechanic.amend(setting_out.route_ban)
def not_under_its_barrel(
    base: Callable[..., Refusal | None], state: State, aims: Sequence[str], by: str
) -> Refusal | None:
    if GUN in aims and by == "sea":
        return Refusal(RULING, "Commandos reach a gun overland or by parachute, never from the sea.")
    return base(state, aims, by)


@mechanic.step(f"commando.hit.{GUN}")
def blow_up_the_gun(state: State, damage: int) -> None:
    space = current(state).space
    if damage and (_supporting(state, space) or not state.option("gun_strikes_need_ship")):
        _silence(state, space, BY_COMMANDO)


MECHANICS: tuple[Mechanic, ...] = (mechanic,)
