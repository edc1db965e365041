"""The combat move: give each target, the most promising first, the force that pays best."""

from collections import Counter
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from sandbox.bots.general.detachments import Detachment, detachments, garrison, groups_of
from sandbox.bots.general.lifts import Lift, boarders, lift_orders, loaded, spend
from sandbox.bots.general.survey import Survey
from sandbox.bots.general.tact import TactfulSketch
from sandbox.bots.general.threats import on_alert
from sandbox.engine.state import State
from sandbox.model.units import ACTED, Group, Unit, size, stacked
from sandbox.rules.movement.routes import flights, is_airfield
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.rules.wording import moves_left
from sandbox.tactics.distances import FAR, spread
from sandbox.tactics.estimate import Outcome, estimate, survivors, worth
from sandbox.tactics.sketch import Sketch

COUNTERATTACK = 0.55
"""How much of the enemy's gain from striking back is feared. It cannot strike everywhere."""
EXPOSED = 0.35
"""The share of its price that it costs to land an aircraft within the enemy's grasp."""
TIED_UP = 0.03
"""The share of its price that it costs to keep a unit from other work."""


class Attack(NamedTuple):
    target: str
    units: Sequence[Detachment]
    """One entry for each unit."""
    lifts: Sequence[Lift]
    outcome: Outcome
    gain: float


def _ladder(most: int, least: int) -> list[int]:
    """Sizes of force worth comparing."""
    sizes, rung = [], least
    while rung < most:
        sizes.append(rung)
        rung = max(rung + 1, round(rung * 1.4))
    return [*sizes, most]


def _range_home(state: State, plane: Unit, flown: int) -> int:
    with state.acting(state.position.actor, "noncombat_move"):
        return moves_left(state, replace(plane.flagged(ACTED), spent=plane.spent + flown))


class Offensive:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.state = survey, survey.state
        self.sketch: Sketch = TactfulSketch(survey.state)
        self._least_chance = survey.temper.least_chance
        self.made: list[Attack] = []
        self.free = [each for each in detachments(self.state) if not each.unit.came_from]
        self._waiting = boarders(self.state, self.free)
        self._transports = [each for each in self.free if "hold" in each.profile.traits]
        self._warships = [e for e in self.free if e.profile.domain == "sea" and e not in self._transports]
        self._in_reach: dict[str, list[Detachment]] = {}
        self._cleared: set[str] = set()
        self._garrisons: dict[tuple[str, str], dict[Detachment, int]] = {}
        self._posted: dict[str, list[Detachment]] = {}
        for each in self.free:
            if each.profile.domain == "land" and each.space in survey.strongholds:
                self._posted.setdefault(each.space, []).append(each)
        self._exposed: set[tuple[Detachment, str]] = set()
        """Aircraft, and the targets from which they cannot get back to a sheltered field."""
        self._find_targets()

    def _is_target(self, space: str) -> bool:
        if space in self.state.board.seas:
            return bool(enemies_in(self.state, space))
        return space in self.survey.prizes and is_hostile(self.state, space)

    def _is_off_limits(self, space: str) -> bool:
        """A blitz through a neutral that leans to nobody would be an attack on it."""
        owner = self.state.position.owner.get(space)
        return bool(owner) and owner not in self.survey.friends and owner not in self.survey.rivals

    def _is_sheltered(self, field: str) -> bool:
        state, rivals = self.state, self.survey.rivals
        beside = [group for other in state.board.land_neighbours[field] for group in state.units(other)]
        enemies = size(group for group in beside if group[0].power in rivals)
        return not enemies or size(state.units(field)) > enemies + 3

    def _find_targets(self) -> None:
        state, board = self.state, self.state.board
        fields = {space: 0 for space in board.territories if is_airfield(state, space)}
        decks = {each.space: 0 for each in self._warships if "deck" in each.profile.traits}
        to_land = spread(fields, board.neighbours.__getitem__)
        sheltered = {space: 0 for space in fields if self._is_sheltered(space)}
        to_shelter = spread(sheltered, board.neighbours.__getitem__)
        to_deck = spread(decks, board.neighbours.__getitem__)
        for each in self.free:
            if each.profile.domain == "air":
                fuel, spaces = moves_left(state, each.unit), []
                for space, route in flights(state, each.unit, each.space, fuel).items():
                    left = _range_home(state, each.unit, len(route) - 1)
                    on_deck = each.space in decks and to_deck[space] <= left
                    if on_deck or to_land.get(space, FAR) <= left:
                        spaces.append(space)
                        if not on_deck and to_shelter.get(space, FAR) > left:
                            self._exposed.add((each, space))
            else:
                routes = [(each.space,), *each.routes.values()] if each.profile.attack else []
                spaces = [route[-1] for route in routes if not any(map(self._is_off_limits, route[1:-1]))]
            for space in filter(self._is_target, spaces):
                self._in_reach.setdefault(space, []).append(each)
        for ship in self._transports:
            for zone in dict.fromkeys(route[-1] for route in ship.voyages):
                for shore in filter(self._is_target, board.land_neighbours[zone]):
                    self._in_reach.setdefault(shore, [])

    def prospects(self) -> list[tuple[str, float]]:
        """For each target, whose it is and what an attack with everything in reach would gain."""
        owner = self.state.position.owner
        return [
            (owner.get(target) or enemies_in(self.state, target)[0][0].power, self._promise(target))
            for target in self._in_reach
        ]

    def plan(self) -> Sketch:
        promise = {target: self._promise(target) for target in self._in_reach}
        for target in sorted(promise, key=lambda target: -promise[target]):
            # A landing may have been opened by a sea battle that has been planned since.
            opened = not self._cleared.isdisjoint(self.state.board.neighbours[target])
            if (promise.pop(target) > 0 or opened) and (
                attack := self._best_attack(target, self._calls_on(promise))
            ):
                self._launch(attack)
        for attack in sorted(self.made, key=lambda attack: attack.outcome.win):
            self._reinforce(attack)
        self._slip_away()
        return self.sketch

    def _calls_on(self, promise: dict[str, float]) -> dict[Detachment, float]:
        """What each unit could earn at the targets still to come, in IPCs."""
        earnings: dict[Detachment, float] = {}
        for target, gain in promise.items():
            near = self._in_reach[target] if gain > 1 else []
            # No more is counted than such a target could need.
            needed = 2 * sum(worth(self.state, unit) * n for unit, n in enemies_in(self.state, target)) + 10
            for each in near:
                earnings[each] = max(earnings.get(each, 0), min(0.3, gain / needed) * each.profile.cost)
        return earnings

    # What could be sent

    def _kept_back(self, target: str) -> Counter[Detachment]:
        """The garrisons of the strongholds, which need not fear the units that this attack destroys."""
        kept: Counter[Detachment] = Counter()
        for space, troops in self._posted.items():
            without = target if target in self.state.board.land_neighbours[space] else ""
            if (space, without) not in self._garrisons:
                there = self.survey.defenders(self.sketch.state, space)
                staying = stacked([*there, *((each.unit, -each.count) for each in troops)])
                self._garrisons[space, without] = dict(garrison(self.survey, space, staying, troops, without))
            kept.update(self._garrisons[space, without])
        return kept

    def _available(self, target: str) -> tuple[list[Detachment], list[Lift], list[Detachment]]:
        """Surface units, transport loads and aircraft, one entry each, in the order they would be sent."""
        near = [each for each in self._in_reach[target] if each.count]
        busy = Counter[Detachment]() if target in self.state.board.seas else self._kept_back(target)
        mixed = [
            ((index + 0.1 * each.profile.cost) / spare * (each.space != target), each)
            for each in near
            if each.profile.domain != "air"
            for spare in [each.count - busy[each]]
            for index in range(spare)
        ]
        surface = [each for _, each in sorted(mixed, key=lambda entry: entry[0])]
        busy.update(surface)
        aircraft = [each for each in near if each.profile.domain == "air" for _ in range(each.count)]
        return surface, self._lifts(target, busy), aircraft

    def _lifts(self, target: str, busy: Counter[Detachment]) -> list[Lift]:
        state, lifts = self.state, list[Lift]()
        coast = () if target in state.board.seas else state.board.sea_neighbours[target]
        zones = [zone for zone in coast if self._transports and self._cover(zone) is not None]
        for ship in self._transports if zones else ():
            routes = [route for route in ship.voyages if route[-1] in zones]
            for _ in range(ship.count if routes else 0):
                loads = [loaded(ship, route, self._waiting, lambda e: e.count - busy[e]) for route in routes]
                together = {lift.route[-1] for lift in lifts}
                best = max(loads, key=lambda lift: (len(lift.troops), lift.route[-1] in together))
                if not best.troops:
                    break
                lifts.append(best)
                busy.update(source for _, source in best.pickups)
        return sorted(lifts, key=lambda lift: -len(lift.troops))

    def _cover(self, zone: str) -> list[Detachment] | None:
        """The warships that a landing from this zone needs with it. None if there are too few."""
        state = self.state
        if zone in self._cleared:
            return []
        if is_hostile(state, zone):
            return None
        foes = [*enemies_in(state, zone), *on_alert(state, zone)]
        ships = [s for s in self._warships if foes and s.reaches(zone) for _ in range(s.count)][::-1]
        for count in range(1, len(ships) + 1):
            if estimate(state, groups_of(Counter(ships[:count]).items()), foes).win > 0.85:
                return ships[:count]
        return None if any(state.profile(unit).defense for unit, _ in foes) else []

    def _gunships(self, lifts: Sequence[Lift]) -> list[tuple[Detachment, str]]:
        """The ships that can bombard for these landings, and from where."""
        zones = [lift.route[-1] for lift in lifts if lift.route[-1] not in self._cleared]
        return [
            (ship, zones[0])
            for ship in self._warships
            if zones and "bombard" in ship.profile.traits and ship.reaches(zones[0])
            for _ in range(ship.count)
        ][: 2 * len(zones)]

    # What it would bring

    def _defenders(self, target: str, attackers: Sequence[Group]) -> list[Group]:
        state, found = self.state, []
        hunted = any("detect" in state.profile(unit).traits for unit, _ in attackers)
        afloat = any(state.rules.domain[unit.kind] == "sea" for unit, _ in attackers)
        for unit, count in enemies_in(state, target):
            # Submarines slip away from aircraft.
            if hunted or afloat or "submarine" not in state.profile(unit).traits:
                planes = [each for each in unit.cargo if state.rules.domain[each.kind] == "air"]
                found += [(unit.carrying(()) if planes else unit, count), *((p, count) for p in planes)]
        return found + on_alert(state, target) if target in state.board.seas else found

    def _attackers(self, target: str, units: Sequence[Detachment], lifts: Sequence[Lift]) -> list[Group]:
        """With whatever a person has sent there already."""
        sent = [group for group in self.state.own_units(target) if group[0].came_from]
        troops = Counter(unit for lift in lifts for unit in lift.troops)
        return [*sent, *groups_of(Counter(units).items()), *troops.items()]

    def _weigh(self, target: str, units: Sequence[Detachment], lifts: Sequence[Lift]) -> Attack:
        state, attackers = self.state, self._attackers(target, units, lifts)
        shelling = sum(ship.profile.traits["bombard"] for ship, _ in self._gunships(lifts)) if lifts else 0
        outcome = estimate(state, attackers, self._defenders(target, attackers), shelling)
        gain = outcome.profit - TIED_UP * sum(worth(state, unit) * count for unit, count in attackers)
        gain -= sum(EXPOSED * each.profile.cost for each in units if (each, target) in self._exposed)
        if target not in state.board.seas:
            decisive = target in state.rules.capitals and outcome.capture
            gain += (outcome.win if decisive else outcome.capture) * self.survey.prizes[target]
        return Attack(target, units, lifts, outcome, gain if outcome.win >= self._least_chance else -FAR)

    def _promise(self, target: str) -> float:
        surface, lifts, aircraft = self._available(target)
        everything = self._weigh(target, [*surface, *aircraft], lifts)
        if everything.outcome.win < self._least_chance:
            return 0
        return max(0.01, everything.gain + TIED_UP * sum(each.profile.cost for each in everything.units))

    def _backlash(self, attack: Attack) -> float:
        """What the enemy gains from the survivors, and from the transports that brought them."""
        survey, target = self.survey, attack.target
        left = survivors(self.state, self._attackers(target, attack.units, attack.lifts), attack.outcome)
        if target in self.state.board.seas:
            left += self._escorts(target, Counter(attack.units))
        feared = COUNTERATTACK * survey.exposure(target, left)
        for zone in dict.fromkeys(lift.route[-1] for lift in attack.lifts):
            ships = [(lift.ship.unit.carrying(()), 1) for lift in attack.lifts if lift.route[-1] == zone]
            there = [
                (unit, count)
                for unit, count in survey.defenders(self.sketch.state, zone)
                if unit.power != self.state.power or unit.came_from
            ]
            feared += 0.8 * survey.exposure(zone, [*ships, *there, *self._escorts(zone, Counter())], target)
        return feared * survey.temper.caution

    def _escorts(self, zone: str, busy: Counter[Detachment]) -> list[Group]:
        """The warships that could follow in the noncombat move, with the aircraft on their decks."""
        ships = [ship for ship in self._warships if ship.count > busy[ship] and ship.reaches(zone)]
        decks = {ship.space for ship in ships if "deck" in ship.profile.traits}
        planes = [(e.unit, e.count) for e in self.free if e.profile.domain == "air" and e.space in decks]
        return [*((ship.unit, ship.count - busy[ship]) for ship in ships), *(g for g in planes if g[1])]

    def _best_attack(self, target: str, elsewhere: dict[Detachment, float]) -> Attack | None:
        surface, lifts, aircraft = self._available(target)
        aircraft.sort(key=lambda each: ((each, target) in self._exposed, elsewhere.get(each, 0)))
        best, best_merit, most = None, -inf, len(surface) + len(lifts)
        guarded = any(self.state.profile(unit).defense for unit, _ in enemies_in(self.state, target))
        at_sea, least_chance = target in self.state.board.seas, self._least_chance
        if target in self.state.rules.capitals:
            # There may be no second chance at a capital.
            at_best = self._weigh(target, [*surface, *aircraft], lifts).outcome.win
            least_chance = max(self._least_chance, at_best - 0.01)
        for planes in reversed(_ladder(len(aircraft), 0)) if guarded or at_sea else [0]:
            feasible = False
            for sent in reversed(_ladder(most, 0 if at_sea else 1)):
                units = [*surface[:sent], *aircraft[:planes]]
                attack = self._weigh(target, units, lifts[: max(0, sent - len(surface))])
                if attack.outcome.win < least_chance:
                    break
                feasible = True
                forgone = sum(elsewhere.get(each, 0) for each in units)
                if attack.gain > 0 and attack.gain - forgone > best_merit:
                    gain = attack.gain - self._backlash(attack)
                    if gain > 0 and gain - forgone > best_merit:
                        best, best_merit = attack._replace(gain=gain), gain - forgone
            if not feasible:
                break
        return best

    # Orders

    def _launch(self, attack: Attack) -> None:
        """Give the orders. If the rules refuse some, go ahead only if the rest are enough."""
        fork, target = self.sketch.fork(), attack.target
        lifts = [lift for lift in attack.lifts if fork.add(*lift_orders(lift, target))]
        units: list[Detachment] = []
        # Units that blitz go first, since others may follow only them.
        for each, count in sorted(
            Counter(attack.units).items(), key=lambda p: "blitz" not in p[0].profile.traits
        ):
            if each.space == target or fork.add(each.move(count, target)):
                units += [each] * count
        if (len(units), len(lifts)) != (len(attack.units), len(attack.lifts)):
            attack = self._weigh(target, units, lifts)
        shelled = any(self.state.profile(unit).defense for unit, _ in enemies_in(self.state, target))
        zones = dict.fromkeys(lift.route[-1] for lift in lifts)
        support = [(ship, zone) for zone in zones for ship in self._cover(zone) or ()]
        for ship, zone in support or (self._gunships(lifts) if shelled else ()):
            if units.count(ship) < ship.count and (ship.space == zone or fork.add(ship.move(1, zone))):
                units.append(ship)
        if attack.gain <= 0 or (fork.orders and not self.sketch.keep(fork)):
            return
        for each in units:
            each.count -= 1
        for lift in lifts:
            spend(lift)
        self.made.append(attack)
        if attack.outcome.win > 0.85 and target in self.state.board.seas:
            self._cleared.add(target)

    def _slip_away(self) -> None:
        """Ships that begin among enemies would have to fight them."""
        state, fought = self.state, {attack.target for attack in self.made}
        for ship in (*self._warships, *self._transports):
            if ship.count and ship.space not in fought and is_hostile(state, ship.space):
                refuges = [zone for zone in ship.routes if not enemies_in(state, zone)]
                refuges.sort(key=lambda zone: size(self.survey.threats.against(zone)))
                if any(self.sketch.attempt(ship.move(ship.count, zone)) for zone in refuges):
                    ship.count = 0

    def _reinforce(self, attack: Attack) -> None:
        """Units with nothing better to do join wherever they save more than they risk."""
        target, kept = attack.target, self._kept_back(attack.target)
        attack = self._weigh(target, attack.units, attack.lifts)
        for each in self._in_reach[target]:
            count = each.count - kept[each]
            if each.profile.domain == "land":
                count = min(count, size(enemies_in(self.state, target)))
            if count <= 0 or each.space == target:
                continue
            more = self._weigh(target, [*attack.units, *[each] * count], attack.lifts)
            gain = more.gain - attack.gain
            if each.profile.domain == "air":
                gain += TIED_UP * each.profile.cost * count
            elif gain > 0:
                gain -= self._backlash(more) - self._backlash(attack)
            if gain > 0.3 and self.sketch.attempt(each.move(count, target)):
                attack = more
                each.count -= count
