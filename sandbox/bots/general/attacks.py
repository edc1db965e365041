"""The combat move: give each target, the most promising first, the force that pays best."""

from collections import Counter
from math import inf

from sandbox.bots.general.appraisal import TIED_UP, Appraisal, Attack
from sandbox.bots.general.detachments import Detachment, march
from sandbox.bots.general.lifts import lift_orders, spend
from sandbox.bots.general.survey import Survey
from sandbox.model.orders import Move
from sandbox.model.units import size
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.tactics.sketch import Sketch

MOST_FORGONE = 0.3
"""The largest share of its price that a unit is expected to earn at another target."""


def _ladder(most: int, least: int, ample: int) -> list[int]:
    """Sizes of force worth comparing. Beyond an ample force, only all of it is."""
    sizes, rung = [], least
    while rung < most and rung <= ample:
        sizes.append(rung)
        rung = max(rung + 1, round(rung * 1.4))
    return [*sizes, most]


class Offensive(Appraisal):
    def __init__(self, survey: Survey) -> None:
        super().__init__(survey)
        self.made: list[Attack] = []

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
        for begun in self.made:
            del promise[begun.target]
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
            if gain <= 1:
                continue
            # No more is counted than such a target could need.
            needed = 2 * self.survey.odds.price(enemies_in(self.state, target)) + 10
            for each in self._in_reach[target]:
                earnings[each] = max(
                    earnings.get(each, 0), min(MOST_FORGONE, gain / needed) * each.profile.cost
                )
        return earnings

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
        risks = {zone: self._risks_at_sea(attack, zone) for zone in zones}
        if attack.gain <= 0 or (fork.orders and not self.sketch.keep(fork)):
            return
        for zone in (zone for zone, (alone, escorted) in risks.items() if escorted < alone):
            self._screens = {ship: zone for ship in self._warships if ship.reaches(zone)} | self._screens
        for each in units:
            each.count -= 1
        for lift in lifts:
            spend(lift)
        self.made.append(attack)
        if attack.outcome.win > 0.75:
            self.survey.threats.write_off(target)
            self._garrisons.clear()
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
            if count <= 0 or each.space == target or each in self._screens:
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
