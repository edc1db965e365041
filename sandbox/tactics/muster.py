"""The strongest attack that the mover can make on a space, as orders that the rules have accepted."""

from collections import defaultdict
from collections.abc import Sequence

from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import Group, Unit
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.movement.routes import reach
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.rules.wording import moves_left
from sandbox.tactics.columns import Column, send, send_proven
from sandbox.tactics.distances import within
from sandbox.tactics.estimate import estimate
from sandbox.tactics.shipping import Shipping
from sandbox.tactics.sketch import Sketch


def _fights(state: State, unit: Unit) -> bool:
    """An empty transport is worth bringing only where it can take a hit for a warship."""
    profile = state.profile(unit)
    if "hold" in profile.traits and not profile.attack:
        return not unit.cargo and "last_casualty" not in profile.traits
    return bool(profile.attack or "deck" in profile.traits)


def in_range(state: State, unit: Unit, space: str, target: str) -> bool:
    """By the map alone. Ships and aircraft also count if they can get to a sea zone off the target."""
    offshore = state.rules.domain[unit.kind] != "land"
    return space in within(state.board, target, moves_left(state, unit) + offshore)


def landing_party(state: State, target: str) -> list[Group]:
    return [group for troops in assaults(state).get(target, {}).values() for group in troops]


class Muster:
    """For a position in the combat move. With `only`, attacks on other spaces are not prepared."""

    def __init__(self, state: State, only: str = "") -> None:
        self.state = state
        self._start = Sketch(state)
        self._columns: dict[str, list[Column]] = defaultdict(list)
        state.study()
        for space, stack in state.position.units.items():
            for unit, count in state.own_units(space) if stack else ():
                if _fights(state, unit) and (not only or in_range(state, unit, space, only)):
                    for target, route in reach(state, unit, space).items():
                        self._columns[target].append(Column(unit, count, route))
        self._shipping = Shipping(state, only)

    def targets(self) -> list[str]:
        """The enemy territories that troops can get to, and the enemy fleets that anything can."""
        state, seas = self.state, self.state.board.seas
        reached = {space for space in self._columns if space in seas or self._reaching(space, "land")}
        begun = {space for space, stack in state.position.units.items() if stack and state.own_units(space)}
        return [
            space
            for space in state.board.in_order(reached | begun | self._shipping.coasts)
            if (enemies_in(state, space) if space in seas else is_hostile(state, space))
        ]

    def attacks(self, target: str) -> list[Sketch]:
        """None, one, or two where it is open whether a landing should fight its way in."""
        state, surface = self.state, self._start.copy()
        if target in state.board.seas:
            send(surface, self._reaching(target, "sea"))
            return self._with_aircraft(surface, target)
        send(surface, self._reaching(target, "land"))
        zones = self._shipping.zones_off(target)
        held = [zone for zone in zones if is_hostile(state, zone)]
        for zone in zones:
            if zone not in held and self._shipping.land(surface, target, zone) and self._is_held(target):
                ships = self._reaching(zone, "sea")
                send(surface, [each for each in ships if "bombard" in state.profile(each.unit).traits])
        found = self._with_aircraft(surface, target)
        for zone in sorted(held, key=lambda each: -len(self._columns.get(each, ()))):
            if self._shipping.land(forced := surface.copy(), target, zone):
                send(forced, self._reaching(zone, "sea"))
                if attack := self._with_aircraft(forced, target, zone):
                    return found + attack
        return found

    def _reaching(self, space: str, domain: str) -> list[Column]:
        domains = self.state.rules.domain
        return [column for column in self._columns.get(space, ()) if domains[column.unit.kind] == domain]

    def _is_held(self, space: str) -> bool:
        return bool(_side(self.state, DEFENDER, space))

    def _with_aircraft(self, surface: Sketch, target: str, zone: str = "") -> list[Sketch]:
        """`zone` is a sea zone that must be cleared for the landing."""
        state, at_sea = surface.state, target in self.state.board.seas
        troops = [g for g in _side(state, ATTACKER, target) if state.rules.domain[g[0].kind] == "land"]
        if not (at_sea or troops or landing_party(state, target)):
            return []
        flights = self._reaching(target, "air") if self._is_held(target) else []
        if zone:
            flights = _shared_out(state, flights, self._reaching(zone, "air"), target, zone)
        send(attack := surface.copy(), flights)
        if not self._can_end(attack):
            # Some counted on a carrier that the battle ties down, so each must prove its landing.
            send_proven(attack := surface.copy(), flights)
        waters = zone or (target if at_sea else "")
        armed = not waters or any(state.profile(u).attack for u, _ in _side(attack.state, ATTACKER, waters))
        return [attack] if armed and self._can_end(attack) else []

    def _can_end(self, attack: Sketch) -> bool:
        return not attack.loose_ends or attack.loose_ends <= self._start.loose_ends


def _side(state: State, side: str, space: str) -> list[Group]:
    return force(state, side, Battle(space, "sea" if space in state.board.seas else "land"))


def _shared_out(
    state: State, inland: Sequence[Column], offshore: Sequence[Column], target: str, zone: str
) -> list[Column]:
    """Divide the aircraft between a landing and its sea battle, so that both are likeliest to be won."""
    ways_in = {(column.unit, column.route[0]): column for column in inland}
    ways_off = {(column.unit, column.route[0]): column for column in offshore}
    bound = [column for key, column in (ways_in | ways_off).items() if (key in ways_in) != (key in ways_off)]
    # The weakest go to sea first.
    free = sorted(
        (key for key in ways_in if key in ways_off for _ in range(ways_in[key].number)),
        key=lambda key: state.profile(key[0]).attack,
    )

    def division(at_sea: int) -> list[Column]:
        shares = ((ways_off, free[:at_sea]), (ways_in, free[at_sea:]))
        return bound + [
            ways[key]._replace(number=keys.count(key)) for ways, keys in shares for key in dict.fromkeys(keys)
        ]

    def chance(columns: list[Column]) -> float:
        fleet, army = (
            [*_side(state, ATTACKER, space), *((c.unit, c.number) for c in columns if c.route[-1] == space)]
            for space in (zone, target)
        )
        army += landing_party(state, target)
        clear = estimate(state, fleet, _side(state, DEFENDER, zone)).win
        return clear * estimate(state, army, _side(state, DEFENDER, target)).capture

    return max(map(division, range(len(free) + 1)), key=chance)
