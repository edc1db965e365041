"""Transports in the noncombat move: they fetch and deliver troops, where their escorts can follow."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sandbox.bots.general.detachments import Detachment
from sandbox.bots.general.escorts import BEARABLE, Escorts
from sandbox.bots.general.forays import Forays
from sandbox.bots.general.lifts import Lift, boarders, lift_orders, loaded, spend
from sandbox.bots.general.staff import Staff
from sandbox.bots.general.survey import SEA_STEP, THROWN_BACK
from sandbox.rules.relations import is_hostile
from sandbox.tactics.distances import FAR, within

WORTH_A_VOYAGE = 3
"""How many steps of marching a voyage must save."""
AFLOAT = 2
"""What staying aboard costs, in steps."""


class _Errand(NamedTuple):
    merit: float
    lift: Lift
    beach: str
    reward: float = 0
    """What it brings in besides the troops delivered, in IPCs."""


class Admiralty(Escorts):
    def __init__(self, staff: Staff) -> None:
        super().__init__(staff)
        self._waiting = boarders(self.state, staff.free("land"))
        self._perils: dict[str, float] = {}

    def sail(self) -> None:
        if self._new_ships:
            self._choose_a_berth()
        if not self.survey.fleet:
            return
        self._cover_the_convoys()
        transports = [each for each in self.staff.free("sea") if "hold" in each.profile.traits]
        quays = self._quays() if transports else {}
        self._send_forays(transports)
        for ship in sorted(transports, key=lambda each: -len(each.unit.cargo)):
            for _ in range(ship.count):
                self._dispatch(ship, quays)
        self._patrol()

    def _quays(self) -> Mapping[str, float]:
        """For each sea zone, how far it is from troops that want a ship."""
        survey = self.survey
        ports = {each.space: 2.0 for waiting in self._waiting.values() for each in waiting}
        ports = {port: cost for port, cost in ports.items() if survey.is_overseas(port)}
        if not survey.line:
            return survey.by_sea(ports | dict.fromkeys(survey.factories, 4.0))
        return {**survey.by_sea(ports | {survey.line.port: 0.3}), survey.line.quay: 0.0}

    def _peril(self, shore: str) -> float:
        """What the enemy would gain from each unit landed there, if all that could come did."""
        if shore not in self._perils:
            staff, coast = self.staff, self.state.board.sea_neighbours[shore]
            ships = [ship for ship in staff.free("sea") if "hold" in ship.profile.traits]
            coming = sum(s.count * s.profile.traits["hold"] for s in ships if any(map(s.reaches, coast)))
            there = self.survey.defenders(staff.sketch.state, shore)
            loss = self.survey.exposure(shore, [*there, (self.survey.trooper, coming)])
            self._perils[shore] = max(0, 3 * (loss - self.survey.exposure(shore, there)) / max(1, coming))
        return self._perils[shore]

    def _best_end(self, zone: str) -> tuple[str, float]:
        """The shore to land troops on from there, if any, and how far that leaves them from the war."""
        survey, state = self.survey, self.state
        ends = {"": survey.beaches.get(zone, FAR) + AFLOAT}
        for shore in () if is_hostile(state, zone) else state.board.land_neighbours[zone]:
            owner = self.staff.sketch.state.position.owner[shore]
            if shore in survey.claims and owner != state.power:
                ends[shore] = survey.to_claim(shore) + survey.return_leg(zone)
                continue
            cost = survey.landing_cost(shore) + survey.return_leg(zone)
            # Peril only adds to the cost, so a shore that loses without it needs no closer look.
            if owner in survey.friends and cost < min(ends.values()):
                ends[shore] = cost + min(THROWN_BACK, self._peril(shore))
        beach = min(ends, key=ends.__getitem__)
        return beach, ends[beach]

    def _errands(self, ship: Detachment, quays: Mapping[str, float]) -> Iterator[_Errand]:
        survey, state = self.survey, self.state
        # Of the routes to one zone that pass the same troops, the shortest will do.
        alike = {(r[-1], frozenset(self._waiting.keys() & r)): r for r in reversed(ship.voyages)}
        best_ends: dict[str, tuple[str, float]] = {}
        for route in reversed(alike.values()):
            zone = route[-1]
            if not ship.unit.cargo:
                yield _Errand(-quays.get(zone, FAR) - 0.01 * len(route), Lift(ship, route, ()), "")
                if self._waiting.keys().isdisjoint(route):
                    continue
            if zone not in best_ends:
                best_ends[zone] = self._best_end(zone)
            beach, cost = best_ends[zone]

            def spare(source: Detachment, left: float = cost - survey.return_leg(zone)) -> int:
                on_foot = min(survey.landing_cost(source.space), survey.to_front(source.space) + 3)
                return self._may_embark(source) if on_foot > left + WORTH_A_VOYAGE else 0

            lift = loaded(ship, route, self._waiting, spare)
            if troops := len(lift.troops):
                unclaimed = (
                    beach in survey.claims and self.staff.sketch.state.position.owner[beach] != state.power
                )
                reward = 3 * state.board.spaces[beach].value if unclaimed else troops * bool(beach)
                yield _Errand(troops * (FAR + 5 - cost) - 0.01 * len(route), lift, beach, reward)

    def _send_forays(self, transports: list[Detachment]) -> None:
        """The nearest ship that can be loaded sails for each, though never more than a third of them."""
        survey, taken = self.survey, set[str]()
        left = (sum(ship.count for ship in transports) + 1) // 3 if survey.line else 1
        for shore, longest in Forays(survey).destinations() if transports and left else ():
            if not left or shore in taken:
                continue
            voyage = survey.by_sea({shore: 0})
            lifts = [
                lift
                for ship in transports
                if ship.count and voyage.get(ship.space, FAR) <= longest + 0.01
                for route in ship.voyages
                if voyage.get(route[-1], FAR) < max(SEA_STEP, voyage[ship.space]) - 0.01
                if (lift := loaded(ship, route, self._waiting, self._can_be_spared)).troops
            ]
            lifts.sort(key=lambda lift: max(2 * SEA_STEP, voyage[lift.route[-1]]) - len(lift.troops))
            for lift in lifts[:4]:
                claimed = shore in survey.claims
                enough = claimed or len(lift.troops) > bool(self.state.units(shore))
                beach = shore if claimed and not voyage[lift.route[-1]] else ""
                alone = self._danger(lift.route[-1], [], (lift.ship.unit.carrying(()), 1))
                if enough and alone <= BEARABLE and self.staff.sketch.add(*lift_orders(lift, beach)):
                    spend(lift)
                    taken.update(within(survey.board, shore, 2))
                    left -= 1
                    break

    def _can_be_spared(self, troops: Detachment) -> int:
        return self._may_embark(troops) * (self.survey.to_front(troops.space) > 6)

    def _may_embark(self, troops: Detachment) -> int:
        """How many are not needed by a capital, or as the garrison of a city that builds no other."""
        city = self.state.board.spaces[troops.space].victory_city and troops.space not in self.survey.industry
        return 0 if troops.bounds else max(0, troops.count - 2 * bool(city))

    def _dispatch(self, ship: Detachment, quays: Mapping[str, float]) -> None:
        dangers: dict[str, float] = {}

        def added_danger(zone: str) -> float:
            if zone not in dangers:
                escorts = [(each, each.count) for each in self._warships(zone)]
                convoy = (ship.unit.carrying(()), ship.count)
                joined = min(self._danger(zone, escorts, convoy), self._danger(zone, [], convoy))
                dangers[zone] = joined - self._danger(zone, [])
            return dangers[zone]

        errands = sorted(self._errands(ship, quays), key=lambda errand: -errand.merit)
        for bearable in (BEARABLE / self.survey.temper.caution, None):
            limit = min(dangers.values(), default=0) if bearable is None else bearable
            for _, lift, beach, reward in errands:
                zone = lift.route[-1]
                if added_danger(zone) <= limit + reward and self.staff.sketch.add(*lift_orders(lift, beach)):
                    spend(lift)
                    self._escort(zone)
                    return
