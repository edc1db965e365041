"""The strongest attack that the mover can make on a space, as orders that the rules have accepted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

from sandbox.engine.state import State
from sandbox.model.units import Group, Unit
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force
from sandbox.rules.combat.schedule import Fixture, outstanding
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.movement.decks import deck_size, places_needed
from sandbox.rules.movement.landing import can_reach_land, will_fight
from sandbox.rules.movement.search import reach_among
from sandbox.rules.movement.travel import arrived
from sandbox.rules.relations import allied, enemies_in, is_hostile
from sandbox.rules.wording import moves_left
from sandbox.tactics.alerts import on_alert
from sandbox.tactics.columns import Column, could_be_blocked, send, send_proven
from sandbox.tactics.distances import within
from sandbox.tactics.estimate import estimate
from sandbox.tactics.foresight import battle_in
from sandbox.tactics.shipping import Shipping
from sandbox.tactics.sketch import Sketch


def _fights(state: State, unit: Unit) -> bool:
    """An empty transport is worth bringing only where it can take a hit for a warship."""
    profile = state.profile(unit)
    if "hold" in profile.traits and not profile.attack:
        return not unit.cargo and "last_casualty" not in profile.traits
    return bool(profile.attack or "deck" in profile.traits)


def landing_party(state: State, target: str) -> list[Group]:
    return [group for troops in assaults(state).get(target, {}).values() for group in troops]


class Muster:
    """For a position in the combat move, and those of `spaces` that an enemy holds or has ships in."""

    def __init__(self, state: State, spaces: Iterable[str]) -> None:
        self.state, self._start, board = state, Sketch(state), state.board
        self._wanted = [
            s for s in spaces if (enemies_in(state, s) if s in board.seas else is_hostile(state, s))
        ]
        territories = [space for space in self._wanted if space not in board.seas]
        self._shipping = Shipping(
            state, {zone for land in territories for zone in board.sea_neighbours[land]}
        )
        waters = {*self._shipping.zones, *(space for space in self._wanted if space in board.seas)}
        self._ends = {"land": set(territories), "sea": waters, "air": {*territories, *waters}}
        self._columns: dict[str, dict[str, list[Column]]] = {}

    def _gather(self, domain: str) -> dict[str, list[Column]]:
        state, ends, found = self.state, self._ends[domain], defaultdict(list)
        for space, stack in state.position.units.items() if ends else ():
            for unit, count in stack:
                if state.rules.domain[unit.kind] == domain and state.commands(unit) and _fights(state, unit):
                    near = not ends.isdisjoint(within(state.board, space, moves_left(state, unit)))
                    for end, route in reach_among(state, unit, space, ends).items() if near else ():
                        if domain != "sea" or not could_be_blocked(state, unit, route):
                            found[end].append(Column(unit, count, route))
        return found

    def _reaching(self, space: str, domain: str) -> list[Column]:
        if domain not in self._columns:
            self._columns[domain] = self._gather(domain)
        return self._columns[domain].get(space, [])

    def targets(self) -> list[str]:
        """The territories that troops can get to, and the fleets that anything can."""
        return [space for space in self._wanted if self.state.own_units(space) or self._is_in_reach(space)]

    def _is_in_reach(self, space: str) -> bool:
        if space in self.state.board.seas:
            return bool(self._reaching(space, "sea") or self._reaching(space, "air"))
        return bool(self._reaching(space, "land") or self._shipping.zones_off(space))

    def attacks(self, target: str) -> list[Sketch]:
        """Several where it is open whether a landing should fight its way in, or take an escort."""
        state, surface = self.state, self._start.copy()
        if target in state.board.seas:
            send(surface, self._reaching(target, "sea"))
            return self._with_aircraft(surface, target)
        send(surface, self._reaching(target, "land"))
        zones = self._shipping.zones_off(target)
        held = [zone for zone in zones if is_hostile(state, zone)]
        watched = [zone for zone in zones if zone not in held and on_alert(state, zone)]
        escorted = [attack for zone in watched for attack in self._escorted(surface.copy(), target, zone)]
        for zone in zones:
            if zone not in held and self._shipping.land(surface, target, zone) and self._is_held(target):
                ships = self._reaching(zone, "sea")
                send(surface, [each for each in ships if "bombard" in state.profile(each.unit).traits])
        found = self._with_aircraft(surface, target) + escorted
        for zone in sorted(
            held, key=lambda each: -len(self._reaching(each, "sea") + self._reaching(each, "air"))
        ):
            if self._shipping.land(forced := surface.copy(), target, zone):
                send(forced, self._reaching(zone, "sea"))
                if attack := self._with_aircraft(forced, target, zone):
                    return found + attack
        return found

    def _escorted(self, surface: Sketch, target: str, zone: str) -> list[Sketch]:
        """A landing with all the warships that can cover it, since the defenders can scramble."""
        if not self._shipping.land(surface, target, zone):
            return []
        send(surface, self._reaching(zone, "sea"))
        return self._with_aircraft(surface, target, zone, certain=False)

    def _is_held(self, space: str) -> bool:
        return bool(_side(self.state, DEFENDER, space))

    def _with_aircraft(
        self, surface: Sketch, target: str, zone: str = "", certain: bool = True
    ) -> list[Sketch]:
        """`zone` must be cleared for the landing. Unless that is `certain`, it is only after a scramble."""
        state, at_sea = surface.state, target in self.state.board.seas
        troops = [g for g in _side(state, ATTACKER, target) if state.rules.domain[g[0].kind] == "land"]
        if not (at_sea or troops or landing_party(state, target)):
            return []
        flights = self._reaching(target, "air") if self._is_held(target) else []
        flights = self._with_a_way_home(flights)
        if zone:
            flights = _shared_out(
                state, flights, self._with_a_way_home(self._reaching(zone, "air")), target, zone
            )
        send(attack := surface.copy(), flights)
        if not self._can_end(attack):
            # Some counted on a carrier that the battle ties down, so each must prove its landing.
            send_proven(attack := surface.copy(), flights)
        zone = zone if certain else ""
        waters = zone or (target if at_sea else "")
        armed = not waters or any(state.profile(u).attack for u, _ in _side(attack.state, ATTACKER, waters))
        if armed and waters and not will_fight(attack.state, waters):
            # The rules leave this battle to the attacker, and ask as the combat move ends.
            attack.state = attack.state.trial()
            attack.state.extend_turn_mark("engaged", waters)
        unhindered = attack.state.position.stack == self.state.position.stack
        fought = armed and (not waters or _has_battle(attack.state, waters))
        return [attack] if fought and unhindered and self._can_end(attack) else []

    @cached_property
    def _has_decks(self) -> bool:
        state = self.state
        afloat = (unit for zone in state.board.seas for unit, _ in state.units(zone))
        bought = (Unit(state.power, purchase.kind) for purchase in state.position.purchases)
        return any(deck_size(state, u) and allied(state, u.power, state.power) for u in chain(afloat, bought))

    def _with_a_way_home(self, flights: Iterable[Column]) -> list[Column]:
        """Those that might find a deck are left for the rules to judge."""
        state = self.state
        return [
            each
            for each in flights
            if (places_needed(state, each.unit) and self._has_decks)
            or can_reach_land(state, arrived(state, each.unit, each.route), each.route[-1])
        ]

    def _can_end(self, attack: Sketch) -> bool:
        return not attack.loose_ends or attack.loose_ends <= self._start.loose_ends


def _has_battle(state: State, zone: str) -> bool:
    """Units may share a sea zone with an enemy and yet be unable to bring it to battle."""
    return Fixture("sea", zone) in outstanding(state)


def _side(state: State, side: str, space: str) -> list[Group]:
    return force(state, side, battle_in(state, space))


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
        clear = estimate(state, fleet, [*_side(state, DEFENDER, zone), *on_alert(state, zone)]).win
        return clear * estimate(state, army, _side(state, DEFENDER, target)).capture

    return max(map(division, range(len(free) + 1)), key=chance)
