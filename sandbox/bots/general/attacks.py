"""The combat move: give each target, the most promising first, the force that pays best."""

from collections import Counter
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from sandbox.bots.general.airfields import Airfields
from sandbox.bots.general.detachments import Detachment, detachments, garrison, groups_of, march
from sandbox.bots.general.home_guard import tether
from sandbox.bots.general.lifts import Lift, boarders, lift_orders, loaded, spend
from sandbox.bots.general.survey import SEA_STEP, Survey
from sandbox.bots.general.tact import TactfulSketch
from sandbox.bots.general.teamwork import Teamwork
from sandbox.bots.general.threats import on_alert
from sandbox.engine.state import State
from sandbox.model.orders import Move
from sandbox.model.position import Battle
from sandbox.model.units import Group, size, stacked
from sandbox.rules.combat.fire_plan import Engagement, victims
from sandbox.rules.combat.forces import ATTACKER
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.tactics.distances import FAR
from sandbox.tactics.estimate import Outcome
from sandbox.tactics.sketch import Sketch

COUNTERATTACK = 0.85
"""How much of the enemy's gain from striking back is feared. It cannot strike everywhere."""
EXPOSED = 0.55
"""The share of its price that it costs to land an aircraft within the enemy's grasp."""
TIED_UP = 0.03
"""The share of its price that it costs to keep a unit from other work."""
SETBACK = 0.3
"""The share of a force's price that its defeat costs, besides the losses."""
NEUTRAL_LOSS = 0.4
"""What a neutral's unit is worth destroying, beside an enemy's."""
SKIRMISHERS = 2
"""How many of a group that the capital needs may stray from it."""


class Attack(NamedTuple):
    target: str
    units: Sequence[Detachment]
    """One entry for each unit."""
    lifts: Sequence[Lift]
    outcome: Outcome
    gain: float


def _ladder(most: int, least: int, ample: int) -> list[int]:
    """Sizes of force worth comparing. Beyond an ample force, only all of it is."""
    sizes, rung = [], least
    while rung < most and rung <= ample:
        sizes.append(rung)
        rung = max(rung + 1, round(rung * 1.4))
    return [*sizes, most]


def _submarines_absorb_hits(state: State, zone: str, aircraft: Sequence[Group]) -> bool:
    """Alone they slip away from aircraft. In a fleet they are lost first, where the rules allow it."""
    fleet = enemies_in(state, zone)
    boats = {unit.kind for unit, _ in fleet if "submarine" in state.profile(unit).traits}
    if not (aircraft and boats) or all(unit.kind in boats for unit, _ in fleet):
        return False
    return boats <= victims(state, Engagement(Battle(zone, "sea"), aircraft, fleet), ATTACKER, aircraft[0][0])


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
        self._airfields = Airfields(survey, self._warships)
        self._exposed: set[tuple[Detachment, str]] = set()
        """Aircraft, and the targets from which they cannot get back to a sheltered field."""
        self._foes: dict[tuple[str, bool], list[Group]] = {}
        self._misplacements: dict[tuple[str, str], float] = {}
        self._begun = assaults(self.state)
        self._find_targets()
        tether(survey, self.free)
        self._team = Teamwork(survey)
        self._openings = self._team.openings(self._in_reach)

    def _is_target(self, space: str) -> bool:
        if space in self.state.board.seas:
            return bool(enemies_in(self.state, space))
        return space in self.survey.prizes and is_hostile(self.state, space)

    def _is_off_limits(self, space: str) -> bool:
        """A blitz through a neutral that leans to nobody would be an attack on it."""
        owner = self.state.position.owner.get(space)
        return bool(owner) and owner not in self.survey.friends and owner not in self.survey.rivals

    def _find_targets(self) -> None:
        state, board = self.state, self.state.board
        targets = {
            space
            for space, stack in state.position.units.items()
            if (stack or space not in board.seas) and self._is_target(space)
        }
        for each in self.free:
            if each.profile.domain == "air":
                for space, sheltered in self._airfields.sorties(each, targets):
                    self._in_reach.setdefault(space, []).append(each)
                    if not sheltered:
                        self._exposed.add((each, space))
            elif each.profile.attack and not targets.isdisjoint(each.surroundings):
                for route in ((each.space,), *each.routes.values()):
                    if route[-1] in targets and not any(map(self._is_off_limits, route[1:-1])):
                        self._in_reach.setdefault(route[-1], []).append(each)
        for ship in self._transports:
            for zone in dict.fromkeys(route[-1] for route in ship.voyages):
                for shore in targets.intersection(board.land_neighbours[zone]):
                    self._in_reach.setdefault(shore, [])
        self._in_reach = {space: self._in_reach[space] for space in board.in_order(self._in_reach)}

    def prospects(self) -> list[tuple[str, float]]:
        """For each target, whose it is and what an attack with everything in reach would gain."""
        owner = self.state.position.owner
        return [
            (owner.get(target) or enemies_in(self.state, target)[0][0].power, self._promise(target))
            for target in self._in_reach
        ]

    def plan(self) -> Sketch:
        for capital in self._team.capitals:
            if capital in self._in_reach:
                self._soften(capital)
        promise = {target: self._promise(target) for target in self._in_reach}
        for attack in self.made:
            del promise[attack.target]
        for target in sorted(promise, key=lambda target: -promise[target]):
            # A landing may have been opened by a sea battle that has been planned since.
            opened = not self._cleared.isdisjoint(self.state.board.neighbours[target])
            if promise.pop(target) > 0 or opened:
                attack = self._best_attack(target, self._calls_on(promise))
                if not self._dash_through(target, attack.gain if attack else 0) and attack:
                    self._launch(attack)
        for attack in sorted(self.made, key=lambda attack: attack.outcome.win):
            self._reinforce(attack)
        self._slip_away()
        return self.sketch

    def _soften(self, capital: str) -> None:
        """Throw everything at a capital that will hold, if an ally can then take it."""
        surface, lifts, aircraft = self._available(capital)
        attack, defenders = (
            self._weigh(capital, [*surface, *aircraft], lifts),
            enemies_in(self.state, capital),
        )
        if attack.outcome.hits_dealt and attack.outcome.win < self._least_chance:
            chance = self._team.together(capital, defenders, attack.outcome)
            added = chance - self._team.follow_up(capital, defenders)
            if chance > self._least_chance + 0.15 and added > 0.25:
                self._launch(
                    attack._replace(gain=attack.outcome.profit + added * self.survey.prizes[capital])
                )

    def _calls_on(self, promise: dict[str, float]) -> dict[Detachment, float]:
        """What each unit could earn at the targets still to come, in IPCs."""
        earnings: dict[Detachment, float] = {}
        for target, gain in promise.items():
            near = self._in_reach[target] if gain > 1 else []
            # No more is counted than such a target could need.
            needed = 2 * self.survey.odds.price(enemies_in(self.state, target)) + 10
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
        for each in () if self.survey.stakes.is_last_hope(target) else self._in_reach[target]:
            if each.bounds and target not in each.bounds:
                kept[each] = max(kept[each], each.count - SKIRMISHERS)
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
        if target not in self.state.board.seas and size(enemies_in(self.state, target)) <= 3:
            # Whatever wins a skirmish is soon lost, so the cheapest go.
            surface.sort(key=lambda each: each.profile.cost > 1.5 * near[0].profile.cost)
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
                best = max(
                    loads, key=lambda lift: (len(lift.troops), lift.route[-1] in together, -len(lift.route))
                )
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
            if self.survey.odds.battle(groups_of(Counter(ships[:count]).items()), foes).win > 0.85:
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
        state = self.state
        afloat = target in state.board.seas and any(state.rules.domain[u.kind] == "sea" for u, _ in attackers)
        if (found := self._foes.get((target, afloat))) is None:
            found = self._foes[target, afloat] = on_alert(state, target) if target in state.board.seas else []
            with_submarines = afloat or _submarines_absorb_hits(state, target, attackers)
            for unit, count in enemies_in(state, target):
                if with_submarines or "submarine" not in state.profile(unit).traits:
                    planes = [each for each in unit.cargo if state.rules.domain[each.kind] == "air"]
                    found += [(unit.carrying(()) if planes else unit, count), *((p, count) for p in planes)]
        return found

    def _attackers(self, target: str, units: Sequence[Detachment], lifts: Sequence[Lift]) -> list[Group]:
        """With whatever a person has sent there already."""
        counts = {unit: count for unit, count in self.state.own_units(target) if unit.came_from}
        landing = [
            unit for groups in self._begun.get(target, {}).values() for unit, n in groups for _ in range(n)
        ]
        for unit in (
            *(each.unit for each in units),
            *(unit for lift in lifts for unit in lift.troops),
            *landing,
        ):
            counts[unit] = counts.get(unit, 0) + 1
        return list(counts.items())

    def _chance_wanted(self, target: str) -> float:
        return 0.15 if self.survey.stakes.is_last_hope(target) else self._least_chance

    def _weigh(self, target: str, units: Sequence[Detachment], lifts: Sequence[Lift]) -> Attack:
        survey, attackers = self.survey, self._attackers(target, units, lifts)
        shelling = sum(ship.profile.traits["bombard"] for ship, _ in self._gunships(lifts)) if lifts else 0
        outcome = survey.odds.battle(attackers, self._defenders(target, attackers), shelling)
        if outcome.win < self._chance_wanted(target):
            return Attack(target, units, lifts, outcome, -FAR)
        owner = self.state.position.owner.get(target)
        gain = outcome.defender_loss * (NEUTRAL_LOSS if owner and owner not in self.state.rules.powers else 1)
        gain -= (survey.stakes.exchange_rate if target in survey.industry else 1) * outcome.attacker_loss
        # A defeat costs more than its casualties: it opens the front.
        gain -= survey.temper.caution * SETBACK * (1 - outcome.win) * survey.odds.price(attackers)
        gain -= TIED_UP * survey.odds.price(attackers) + sum(self._detour(lift, target) for lift in lifts)
        if self._exposed:
            gain -= sum(EXPOSED * each.profile.cost for each in units if (each, target) in self._exposed)
        if target not in survey.board.seas:
            decisive = target in self.state.rules.capitals and outcome.capture
            prize = survey.prizes[target] + self._openings.get(target, 0)
            gain += (outcome.win if decisive else outcome.capture) * prize
            gain -= sum(self._misplacement(each, target) for each in units[SKIRMISHERS:])
        return Attack(target, units, lifts, outcome, gain)

    def _misplacement(self, each: Detachment, target: str) -> float:
        """What it costs to end there, and not at the best post within a step."""
        if each.profile.domain != "land":
            return 0
        if (key := (each.space, target)) not in self._misplacements:
            survey = self.survey
            best = min(map(survey.to_post, (each.space, *survey.board.land_neighbours[each.space])))
            self._misplacements[key] = 0.25 * min(2, max(0, survey.to_post(target) - best))
        return self._misplacements[key]

    def _detour(self, lift: Lift, target: str) -> float:
        """What it costs to take a ship and its troops off the shortest way to the war."""
        survey, start, end = self.survey, lift.route[0], lift.route[-1]
        astray = min(
            6,
            SEA_STEP * (len(lift.route) - 1)
            + survey.landing_cost(target)
            - survey.beaches.get(start, FAR)
            - 1,
        )
        farther = survey.voyage_home.get(end, 0) - max(1.4, survey.voyage_home.get(start, 0) - 1.4)
        return 0.3 * len(lift.troops) * max(0, astray) + 0.5 * min(3, max(0, farther))

    def _promise(self, target: str) -> float:
        surface, lifts, aircraft = self._available(target)
        everything = self._weigh(target, [*surface, *aircraft], lifts)
        if everything.outcome.win < self._chance_wanted(target):
            return 0
        return max(0.01, everything.gain + TIED_UP * sum(each.profile.cost for each in everything.units))

    def _backlash(self, attack: Attack) -> float:
        """What the enemy gains from the survivors, from the ground, and from the transports."""
        survey, target, domain = self.survey, attack.target, self.state.rules.domain
        left = survey.odds.after(
            self._attackers(target, attack.units, attack.lifts), attack.outcome.hits_taken
        )
        left = [group for group in left if domain[group[0].kind] != "air"]
        if target in survey.board.seas:
            feared = COUNTERATTACK * survey.exposure(
                target, [*left, *self._escorts(target, Counter(attack.units))], target
            )
        else:
            feared = COUNTERATTACK * survey.exposure(target, left)
            lasting = min(survey.stakes.worth(target).lasting, 0.8 * survey.prizes[target])
            feared += 0.9 * attack.outcome.capture * survey.attack_on(target, left).capture * lasting
        for zone in dict.fromkeys(lift.route[-1] for lift in attack.lifts):
            ships = [(lift.ship.unit.carrying(()), 1) for lift in attack.lifts if lift.route[-1] == zone]
            there = [
                (unit, count)
                for unit, count in survey.defenders(self.sketch.state, zone)
                if unit.power != self.state.power or unit.came_from
            ]
            escorts = self._escorts(zone, Counter()) if survey.deserves_the_fleet(zone, len(ships)) else []
            feared += 0.8 * survey.exposure(
                zone, [*ships, *there, *escorts], zone if zone in self._cleared else target
            )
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
        at_sea, least_chance = target in self.state.board.seas, self._chance_wanted(target)
        if target in self.state.rules.capitals:
            # There may be no second chance at a capital.
            at_best = self._weigh(target, [*surface, *aircraft], lifts).outcome.win
            least_chance = max(least_chance, at_best - 0.02)
        ample = 3 * size(enemies_in(self.state, target)) + 3
        for planes in reversed(_ladder(len(aircraft), 0, ample)) if guarded or at_sea else [0]:
            feasible = False
            for sent in reversed(_ladder(most, 0 if at_sea else 1, ample)):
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
        # Units that blitz go first, since others may follow only them.
        parts = sorted(Counter(attack.units).items(), key=lambda part: "blitz" not in part[0].profile.traits)
        units = [each for each, count in march(fork, parts, target) for _ in range(count)]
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

    def _dash_through(self, target: str, to_beat: float) -> bool:
        """A tank takes an empty territory and drives on to safety, if that pays more than staying."""
        survey, state, around = self.survey, self.state, self.state.board.land_neighbours[target]
        if target in state.board.seas or state.units(target):
            return False
        worth = survey.stakes.worth(target)
        if worth.total - 0.8 * worth.lasting * survey.attack_on(target, []).capture - 1 <= to_beat:
            return False
        kept = self._kept_back(target)
        havens = sorted((s for s in around if state.position.owner[s] in survey.friends), key=survey.to_post)
        for tank in self._in_reach[target]:
            if "blitz" in tank.profile.traits and tank.space in around and tank.count > kept[tank]:
                for haven in havens:
                    dash = Move((tank.selection(1),), tank.space, haven, (target,))
                    is_safe = haven in state.rules.capitals or survey.exposure(haven, [(tank.unit, 1)]) < 1
                    if is_safe and self.sketch.attempt(dash):
                        tank.count -= 1
                        return True
        return False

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
