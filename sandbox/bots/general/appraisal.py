"""What an attack would bring, in IPCs."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from sandbox.bots.general.detachments import Detachment
from sandbox.bots.general.forays import Forays
from sandbox.bots.general.lifts import Lift
from sandbox.bots.general.striking_force import SKIRMISHERS, StrikingForce
from sandbox.bots.general.survey import SEA_STEP, Survey
from sandbox.bots.general.teamwork import Teamwork
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import Group, Unit, size, stacked
from sandbox.rules.combat.fire_plan import Engagement, victims
from sandbox.rules.combat.forces import ATTACKER
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.relations import enemies_in
from sandbox.rules.selection import first
from sandbox.tactics.alerts import on_alert
from sandbox.tactics.distances import FAR, within
from sandbox.tactics.estimate import Outcome

COUNTERATTACK = 0.5
"""How much of the enemy's gain from striking back is feared. It cannot strike everywhere."""
SUNK = 1.0
"""The same at sea, where a lost ship also holds up an army."""
EXPOSED = 0.55
"""The share of its price that it costs to land an aircraft within the enemy's grasp."""
TIED_UP = 0.03
"""The share of its price that it costs to keep a unit from other work."""
SETBACK = 0.45
"""The share of a force's price that its defeat costs, besides the losses."""
NEUTRAL_LOSS = 0.15
"""What a neutral's unit is worth destroying beside an enemy's, for each IPC of its territory."""
DETOUR = 0.5
"""What it costs to ship a unit one step out of its way."""
THIN_SCREEN = 9
"""What more it costs to lose an aircraft than an infantry."""
STRANDED = 1.5
"""What it costs to keep a transport from its beach for a turn."""
MISPLACED = 0.15
"""The share of its price that it costs to leave a unit one step from its best post."""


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
        self._team, self._forays = Teamwork(survey), Forays(survey)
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
        gain = outcome.defender_loss
        if owner and owner not in self.state.rules.powers:
            gain *= NEUTRAL_LOSS * min(3, survey.board.spaces[target].value)
        gain -= (survey.stakes.exchange_rate if target in survey.industry else 1) * outcome.attacker_loss
        # A defeat costs more than its casualties: it opens the front.
        stake = survey.odds.price(attackers)
        gain -= self._thin_screen(attackers, outcome.hits_taken)
        gain -= survey.temper.caution * SETBACK * (1 - outcome.win) * stake
        gain -= TIED_UP * stake + sum([self._detour(lift, target) for lift in lifts])
        if self._exposed:
            gain -= sum([EXPOSED * each.profile.cost for each in units if (each, target) in self._exposed])
        if target not in survey.board.seas:
            decisive = target in self.state.rules.capitals and outcome.capture
            prize = survey.prizes[target] + self._openings.get(target, 0)
            prize += self._forays.windfall(target, by_sea=bool(lifts))
            gain += (outcome.win if decisive else outcome.capture) * prize
            gain -= sum([self._misplacement(each, target) for each in units[SKIRMISHERS:]])
        return Attack(target, units, lifts, outcome, gain)

    def _thin_screen(self, attackers: Sequence[Group], hits: float) -> float:
        """What the average number of hits hides: with a few more, aircraft are lost and not infantry."""
        domain = self.state.rules.domain
        screen = sum([count for unit, count in attackers if domain[unit.kind] == "land"])
        if not (screen and hits) or screen == size(attackers):
            return 0
        spread = sqrt(0.7 * hits)
        return THIN_SCREEN * 0.4 * spread * exp(-1.6 * abs(screen - hits) / spread)

    def _misplacement(self, each: Detachment, target: str) -> float:
        """What it costs to end there, and not at the best post within a step."""
        if each.profile.domain != "land":
            return 0
        if (key := (each.space, target)) not in self._misplacements:
            survey = self.survey
            best = min(map(survey.to_post, (each.space, *survey.board.land_neighbours[each.space])))
            steps = min(1.5, max(0, survey.to_post(target) - best))
            awaited_overseas = each.space in survey.to_port and survey.is_backwater(target)
            self._misplacements[key] = MISPLACED * (2 if awaited_overseas else steps)
        return self._misplacements[key] * each.profile.cost

    def _detour(self, lift: Lift, target: str) -> float:
        """What it costs to take a ship and its troops off the shortest way to the war."""
        survey, start, end = self.survey, lift.route[0], lift.route[-1]
        astray = min(
            6,
            SEA_STEP * (len(lift.route) - 1)
            + survey.landing_cost(target)
            + survey.return_leg(end)
            - survey.beaches.get(start, FAR)
            - 1,
        )
        return DETOUR * len(lift.troops) * max(0, astray)

    def _promise(self, target: str) -> float:
        surface, lifts, aircraft = self._available(target)
        everything = self._weigh(target, [*surface, *aircraft], lifts)
        if everything.outcome.win < self._chance_wanted(target):
            return 0
        return max(0.01, everything.gain + TIED_UP * sum(each.profile.cost for each in everything.units))

    def _backlash(self, attack: Attack) -> float:
        """What the enemy gains from the survivors, from the ground, and from the transports."""
        survey, target, domain = self.survey, attack.target, self.state.rules.domain
        survivors = survey.odds.after(
            self._attackers(target, attack.units, attack.lifts), attack.outcome.hits_taken
        )
        left = [group for group in survivors if domain[group[0].kind] != "air"]
        if target in survey.board.seas:
            decks = sum(self.state.profile(unit).traits.get("deck", 0) * count for unit, count in left)
            wing = [g for g in survivors if "carrier_based" in self.state.profile(g[0]).traits]
            left += first(wing, decks)
            feared = SUNK * survey.exposure(target, left, target)
        else:
            feared = COUNTERATTACK * survey.exposure(target, left)
            lasting = min(survey.stakes.worth(target).lasting, 0.8 * survey.prizes[target])
            feared += 0.9 * attack.outcome.capture * survey.attack_on(target, left).capture * lasting
            feared += self._ground_given_up(attack)
        for zone in dict.fromkeys(lift.route[-1] for lift in attack.lifts):
            feared += SUNK * min(self._risks_at_sea(attack, zone))
        return feared * survey.temper.caution

    def _risks_at_sea(self, attack: Attack, zone: str) -> tuple[float, float]:
        """What the transports of a landing risk alone, and what it costs to have the fleet follow them."""
        survey, power = self.survey, self.state.power
        ships = [(lift.ship.unit.carrying(()), 1) for lift in attack.lifts if lift.route[-1] == zone]
        fleet = [
            *ships,
            *(g for g in survey.defenders(self.sketch.state, zone) if g[0].power != power or g[0].came_from),
        ]
        without = zone if zone in self._cleared else attack.target
        if not (alone := survey.exposure(zone, fleet, without)):
            return 0, 0
        stranded = 0
        if survey.line and survey.line.zone != zone:
            # The rest of the convoy cannot sail without its escorts.
            near = within(survey.board, zone, 2, by_sea=True)
            stranded = sum(ship.count for ship in self._transports if ship.space in near) - len(ships)
        return alone, survey.exposure(zone, [*fleet, *self._escorts(zone)], without) + STRANDED * stranded

    def _ground_given_up(self, attack: Attack) -> float:
        """What is lost where the attackers come from, if they could have held it and the rest cannot."""
        survey, lost, leaving = self.survey, 0.0, dict[str, list[Group]]()
        for each in dict.fromkeys(attack.units) if len(attack.units) > SKIRMISHERS else ():
            if each.profile.domain == "land":
                leaving.setdefault(each.space, []).append((each.unit, -attack.units.count(each)))
        for camp, gone in leaving.items():
            if size(gone) < -SKIRMISHERS:
                army = survey.defenders(self.state, camp)
                before, after = (
                    survey.attack_on(camp, there, attack.target).capture
                    for there in (army, stacked([*army, *gone]))
                )
                lost += (after - before) * min(15, survey.stakes.worth(camp).total)
        return lost
