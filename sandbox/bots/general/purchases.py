"""What to buy: first for the capital's safety, then the ships that an army overseas needs, then troops."""

from collections import Counter
from collections.abc import Callable, Mapping

from sandbox.bots.general.detachments import CAPITAL_RISK
from sandbox.bots.general.distances import FAR, within
from sandbox.bots.general.survey import Survey
from sandbox.model.units import Group, Unit, size, with_cargo
from sandbox.model.variant import UnitType
from sandbox.rules.factories import facility_in
from sandbox.rules.mobilize import site_ban
from sandbox.rules.relations import economy_of, is_hostile

AIR_SHARE = 0.25
"""The share of an army's value that it likes to have in aircraft."""


def harbour(survey: Survey, sites: list[str], ships: list[Group]) -> str:
    """The best zone beside these factories for new ships: safe, near troops without a front, near a beach."""
    state = survey.state

    def drawback(berth: tuple[str, str]) -> float:
        site, zone = berth
        there = survey.defenders(state, zone)
        danger = survey.exposure(zone, [*there, *ships]) - survey.exposure(zone, there)
        company = min(3, size(group for group in there if group[0].power == state.power) / 2)
        inland = not survey.is_overseas(site)
        return danger + survey.beaches.get(zone, FAR) + 5 * inland + 8 * is_hostile(state, zone) - company

    berths = [(site, zone) for site in sites for zone in state.board.sea_neighbours[site]]
    return min(berths, key=drawback)[1] if berths else ""


def factory_sites(survey: Survey, kind: str, economy: str) -> list[str]:
    """Safe territories near the front where this factory may go, the best first."""
    state = survey.state
    sites = [
        space
        for space, owner in state.position.owner.items()
        if owner == state.power
        and state.board.spaces[space].value >= 2
        and survey.to_front(space) < 7
        and economy_of(state, owner, space) == economy
        and not facility_in(state, space, "factory")
        and not site_ban(state, kind, space)
        and survey.attack_on(space, survey.defenders(state, space)).capture < 0.1
    ]
    return sorted(sites, key=lambda space: survey.to_front(space) - 2 * state.board.spaces[space].value)


class Quartermaster:
    """Spends one treasury."""

    def __init__(self, survey: Survey, economy: str, cash: int, room: int, prices: Mapping[str, int]) -> None:
        self.survey, self.state, self.economy = survey, survey.state, economy
        self.cash, self.room, self.prices = cash, room, prices
        self.basket: Counter[str] = Counter()
        self.catalogue = [self.state.profile(Unit(self.state.power, kind)) for kind in prices]
        self.sites = {
            site: output
            for site, output in survey.factories.items()
            if economy_of(self.state, self.state.power, site) == economy
        }

    def shop(self) -> Counter[str]:
        self._defend_the_capital()
        front_room = sum(output for site, output in self.sites.items() if not self.survey.is_overseas(site))
        if not self.basket:
            self._build_a_factory(front_room)
        if any(self.survey.is_overseas(site) for site in self.sites):
            self._raise_troops(min(front_room, self.room), self.cash // 2)
            self._fit_out_a_fleet()
        if self.cash >= 24 and self._lacks_aircraft():
            self._take(self._aircraft())
        self._raise_troops(self.room, self.cash)
        return +self.basket

    def _best(self, domain: str, merit: Callable[[UnitType], float]) -> UnitType | None:
        """The unit with the most merit for its price, if any has some."""
        kinds = [kind for kind in self.catalogue if kind.domain == domain and merit(kind) > 0]
        return max(kinds, key=lambda kind: merit(kind) / max(1, self.prices[kind.id]), default=None)

    def _take(self, kind: UnitType | None) -> bool:
        if kind is None or self.prices[kind.id] > self.cash or self.room < 1:
            return False
        self.basket[kind.id] += 1
        self.cash -= self.prices[kind.id]
        self.room -= kind.domain != "facility"
        return True

    def _bought(self, *domains: str) -> list[Group]:
        domain = self.state.rules.domain
        return [(Unit(self.state.power, k), n) for k, n in self.basket.items() if n and domain[k] in domains]

    def _footsoldier(self) -> UnitType | None:
        return self._best("land", lambda kind: kind.defense and kind.defense + 2)

    def _aircraft(self) -> UnitType | None:
        return self._best("air", lambda kind: kind.attack + kind.defense)

    def _defend_the_capital(self) -> None:
        capital = self.state.rules.economies[self.economy].capital
        held = self.survey.defenders(self.state, capital) if capital in self.sites else None
        for _ in range(self.sites[capital] if held is not None else 0):
            risk = self.survey.attack_on(capital, [*(held or ()), *self._bought("land")]).capture
            if risk <= CAPITAL_RISK or not self._take(self._footsoldier()):
                return

    def _build_a_factory(self, front_room: int) -> None:
        factory = self._best("facility", lambda kind: "factory" in kind.traits)
        overseas = any(self.survey.is_overseas(site) for site in self.sites)
        if (
            factory
            and self.cash >= self.prices[factory.id] + 14 + front_room * (4 if overseas else 4.5)
            and factory_sites(self.survey, factory.id, self.economy)
        ):
            self._take(factory)

    def _lacks_aircraft(self) -> bool:
        state, value = self.state, Counter[str]()
        for stack in state.position.units.values():
            for unit, count in with_cargo(stack):
                if unit.power == state.power:
                    value[state.rules.domain[unit.kind]] += state.profile(unit).cost * count
        return value["air"] < AIR_SHARE * (value["air"] + value["land"])

    def _raise_troops(self, room: int, budget: int) -> None:
        """Mostly cheap units, a third of them with more punch, and dearer ones when factories are short."""
        if not (foot := self._footsoldier()):
            return
        guns = self._best("land", lambda kind: "support" in kind.traits) or foot
        armour = self._best("land", lambda kind: kind.attack**2 * kind.move) or foot
        mix, chosen = (foot, foot, guns, foot, armour, foot, armour), list[UnitType]()
        for kind in (mix[index % len(mix)] for index in range(room)):
            if affordable := next((each for each in (kind, foot) if self.prices[each.id] <= budget), None):
                chosen.append(affordable)
                budget -= self.prices[affordable.id]
        # A transport takes only one heavy unit, so an army for shipping keeps half its foot soldiers.
        kept = len(chosen) // 2 if any(map(self.survey.is_overseas, self.sites)) else len(chosen) // 4
        for better in filter(None, (armour, guns, self._aircraft())):
            for index in sorted(range(len(chosen)), key=lambda i: self.prices[chosen[i].id])[kept:]:
                if 0 < (extra := self.prices[better.id] - self.prices[chosen[index].id]) <= budget:
                    chosen[index], budget = better, budget - extra
        for kind in chosen:
            self._take(kind)

    # The fleet

    def _fit_out_a_fleet(self) -> None:
        survey, state = self.survey, self.state
        transport, foot = self._best("sea", lambda kind: kind.traits.get("hold", 0)), self._footsoldier()
        ports = [site for site in self.sites if survey.is_overseas(site)]
        if not (
            transport and foot and (zone := harbour(survey, ports, [(Unit(state.power, transport.id), 1)]))
        ):
            return
        if not self._guard(zone, transport):
            return
        troops, places = self._troops_and_places(ports)
        hold = transport.traits["hold"]
        while True:
            if troops >= places + hold:
                places += hold
                bought = self._take(transport)
            else:
                troops += 1
                bought = self.cash >= self.prices[transport.id] + self.prices[foot.id] and self._take(foot)
            if not bought:
                break
        # The foot soldiers only stood in for the troops, which are chosen last.
        stand_ins = max(0, self.basket[foot.id] - self._needed_at_home)
        self.basket[foot.id] -= stand_ins
        self.cash, self.room = self.cash + stand_ins * self.prices[foot.id], self.room + stand_ins

    def _troops_and_places(self, ports: list[str]) -> tuple[int, int]:
        """The troops that wait at these ports, and the room on transports that can be there next turn."""
        state, board = self.state, self.state.board
        self._needed_at_home = self.basket[foot.id] if (foot := self._footsoldier()) else 0
        camps = dict.fromkeys(camp for port in ports for camp in (port, *board.land_neighbours[port]))
        troops = sum(
            count
            for camp in camps
            for unit, count in state.own_units(camp)
            if state.rules.domain[unit.kind] == "land" and state.profile(unit).attack
        )
        quays = {zone for port in ports for zone in board.sea_neighbours[port]}
        places = sum(
            count * ship_type.traits.get("hold", 0)
            for zone, ship, count in self.survey.fleet
            if not quays.isdisjoint(within(board, zone, (ship_type := state.profile(ship)).move, by_sea=True))
        )
        return troops - len(ports), places

    def _guard(self, zone: str, transport: UnitType) -> bool:
        """Buy escorts until a convoy is safe at home and off a beach. Returns whether it is at home."""
        survey, state = self.survey, self.state
        near = within(state.board, zone, transport.move, by_sea=True)
        fleet = [(Unit(state.power, transport.id), 1)]
        for there in near:
            fleet += [g for g in survey.defenders(state, there) if g[0].power == state.power or there == zone]
        ahead = within(state.board, zone, 2 * transport.move, by_sea=True)
        beachhead = min(ahead, key=lambda there: survey.beaches.get(there, FAR))

        def danger(there: str, *more: Group) -> float:
            return survey.attack_on(there, [*fleet, *self._bought("sea", "air"), *more]).profit

        warships = [k for k in self.catalogue if k.domain == "sea" and k.defense and "hold" not in k.traits]
        for there, reserve in ((zone, 0), (beachhead, self.cash // 3)):
            while (now := danger(there)) > 0:
                relief = {
                    kind.id: (
                        now
                        - danger(there, *self._crewed(kind))
                        + 0.5 * self.prices[kind.id] * self._heft(kind)
                    )
                    / self.prices[kind.id]
                    for kind in warships
                    if self.prices[kind.id] <= self.cash - reserve
                }
                best = max(relief, key=relief.__getitem__, default="")
                if not (best and self._take(state.profile(Unit(state.power, best)))):
                    break
                fleet += self._crewed(state.profile(Unit(state.power, best)))[1:]
        return danger(zone) <= 3

    def _heft(self, kind: UnitType) -> float:
        crew = sum(self.state.profile(unit).defense * count for unit, count in self._crewed(kind))
        return (crew + 2 * kind.hits) / self.prices[kind.id]

    def _crewed(self, ship: UnitType) -> list[Group]:
        """A new ship, with the aircraft that could land on it from the ground."""
        state = self.state
        planes = [
            (unit, 1)
            for territory in state.board.territories
            if "deck" in ship.traits
            for unit, count in state.own_units(territory)
            if "carrier_based" in state.profile(unit).traits
            for _ in range(count)
        ]
        taken = self.basket[ship.id] * ship.traits.get("deck", 0)
        return [(Unit(state.power, ship.id), 1), *planes[taken:][: ship.traits.get("deck", 0)]]
