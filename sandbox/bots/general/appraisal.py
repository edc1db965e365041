"""What an attack would bring, in IPCs."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sandbox.bots.general.detachments import Detachment
from sandbox.bots.general.lifts import Lift
from sandbox.bots.general.striking_force import SKIRMISHERS, StrikingForce
from sandbox.bots.general.survey import SEA_STEP, Survey
from sandbox.bots.general.teamwork import Teamwork
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import Group, Unit
from sandbox.rules.combat.fire_plan import Engagement, victims
from sandbox.rules.combat.forces import ATTACKER
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.relations import enemies_in
from sandbox.tactics.alerts import on_alert
from sandbox.tactics.distances import FAR
from sandbox.tactics.estimate import Outcome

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


class Attack(NamedTuple):
    target: str
    units: Sequence[Detachment]
    """One entry for each unit."""
    lifts: Sequence[Lift]
    outcome: Outcome
    gain: float


def _submarines_absorb_hits(state: State, zone: str, aircraft: Sequence[Group]) -> bool:
    """Alone they slip away from aircraft. In a fleet they are lost first, where the rules allow it."""
    fleet = enemies_in(state, zone)
    boats = {unit.kind for unit, _ in fleet if "submarine" in state.profile(unit).traits}
    if not (aircraft and boats) or all(unit.kind in boats for unit, _ in fleet):
        return False
    return boats <= victims(state, Engagement(Battle(zone, "sea"), aircraft, fleet), ATTACKER, aircraft[0][0])


class Appraisal(StrikingForce):
    def __init__(self, survey: Survey) -> None:
        super().__init__(survey)
        self._least_chance = survey.temper.least_chance
        self._foes: dict[tuple[str, bool], list[Group]] = {}
        self._misplacements: dict[tuple[str, str], float] = {}
        self._begun = assaults(self.state)
        self._under_way: dict[str, tuple[dict[Unit, int], list[Unit]]] = {}
        self._team = Teamwork(survey)
        self._openings = self._team.openings(self._in_reach)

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
        if target not in self._under_way:
            landing = [
                unit
                for groups in self._begun.get(target, {}).values()
                for unit, n in groups
                for _ in range(n)
            ]
            self._under_way[target] = {u: n for u, n in self.state.own_units(target) if u.came_from}, landing
        there, landing = self._under_way[target]
        counts, troops = there.copy(), [unit for lift in lifts for unit in lift.troops]
        for unit in [each.unit for each in units] + troops + landing:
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
        stake = survey.odds.price(attackers)
        gain -= survey.temper.caution * SETBACK * (1 - outcome.win) * stake
        gain -= TIED_UP * stake + sum([self._detour(lift, target) for lift in lifts])
        if self._exposed:
            gain -= sum([EXPOSED * each.profile.cost for each in units if (each, target) in self._exposed])
        if target not in survey.board.seas:
            decisive = target in self.state.rules.capitals and outcome.capture
            prize = survey.prizes[target] + self._openings.get(target, 0)
            gain += (outcome.win if decisive else outcome.capture) * prize
            gain -= sum([self._misplacement(each, target) for each in units[SKIRMISHERS:]])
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
