"""Who is on which side, what the mover must hold, and what the enemy could do to it."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from sandbox.bots.general.stakes import Stakes
from sandbox.bots.general.temper import USUAL, Temper
from sandbox.bots.general.threats import Threats, turns_until
from sandbox.engine.state import State
from sandbox.model.units import Group, Unit, size
from sandbox.rules.factories import Depot, depots, factories
from sandbox.rules.politics import declaration_ban
from sandbox.rules.relations import allied, at_war, economy_of
from sandbox.tactics.estimate import NO_ATTACK, Estimator, Outcome


def _leaning(state: State, owner: str) -> str:
    """An owner's side or, for a neutral, the one side it does not resist. Empty if it resists them all."""
    sides = {state.side(power) for power in state.rules.powers}
    unopposed = sides - {state.side(enemy) for enemy in state.position.wars[owner]}
    return state.side(owner) or (unopposed.pop() if len(unopposed) == 1 else "")


def _is_rival(state: State, owner: str) -> bool:
    """At war, or on a side that will be. A neutral that leans to nobody is left alone, if it is armed."""
    theirs, ours = _leaning(state, owner), state.side(state.power)
    if owner in state.rules.powers and at_war(state, state.power, owner):
        return True
    if not theirs and at_war(state, state.power, owner):
        # By the setup, since one that has lost its army still has friends to avenge it.
        return not any(placed.power == owner for placed in state.rules.data.setup)
    return bool(theirs and ours and theirs != ours)


class Lookout:
    def __init__(self, state: State, temper: Temper = USUAL) -> None:
        self.state, self.temper = state, temper
        self.board = state.board
        rules, power = state.rules, state.power
        self.friends = frozenset(owner for owner in rules.owners if allied(state, power, owner))
        self.rivals = frozenset(owner for owner in rules.owners if _is_rival(state, owner))
        self.odds, self.stakes = Estimator(state), Stakes(state)

    @cached_property
    def threats(self) -> Threats:
        """From the rivals that are fighting, or that are free to declare war on the mover."""
        state, powers = self.state, frozenset(self.state.rules.powers)
        fighting = {power for power in powers if state.position.wars[power] & powers}
        roused = (
            rival
            for rival in self.rivals & powers
            if rival in fighting or not declaration_ban(state, rival, state.power)
        )
        return Threats(state, frozenset(roused))

    @cached_property
    def all_threats(self) -> Threats:
        """From those still at peace too. A capital is not left to their good will."""
        everybody = self.rivals.intersection(self.state.rules.powers)
        return self.threats if everybody == self.threats.powers else Threats(self.state, everybody)

    def defenders(self, state: State, space: str) -> list[Group]:
        """This side's units there, with the aircraft on its decks in the air."""
        found, friends = [], self.friends
        for group in state.position.units[space]:
            unit, count = group
            if unit.power not in friends:
                continue
            if unit.cargo and (planes := [u for u in unit.cargo if state.rules.domain[u.kind] == "air"]):
                found += [(unit.carrying(()), count), *[(plane, count) for plane in planes]]
            else:
                found.append(group)
        return found

    def attack_on(self, space: str, defenders: Sequence[Group], without: str = "") -> Outcome:
        """How the enemy's next attack there would go."""
        if space not in self.state.rules.capitals:
            return self.odds.battle(self.threats.against(space, without), defenders)
        attackers = self.all_threats.against(space, without)
        outcome, domain = self.odds.battle(attackers, defenders), self.state.rules.domain
        # For a capital the enemy gives up its aircraft before its last land unit.
        troops = any(domain[unit.kind] == "land" for unit, _ in attackers)
        return replace(outcome, capture=outcome.win) if troops else outcome

    def exposure(self, space: str, defenders: Sequence[Group], without: str = "") -> float:
        """What the enemy would gain by attacking these units, if it pays and is likely to be dared."""
        outcome = self.attack_on(space, defenders, without) if defenders else NO_ATTACK
        if outcome.win <= 0.25:
            return 0.0
        return max(0.0, outcome.profit) * min(1.0, (outcome.win - 0.25) / 0.4)

    @cached_property
    def factories(self) -> dict[str, int]:
        """Where the mover builds anything, with the room there for land units."""
        found, domain = dict(factories(self.state)), self.state.rules.domain
        for depot in self.depots:
            for_troops = any(domain[kind] == "land" for kind in depot.kinds)
            found[depot.space] = found.get(depot.space, 0) + depot.room * for_troops
        return found

    @cached_property
    def depots(self) -> Sequence[Depot]:
        return depots(self.state)

    @cached_property
    def shipyards(self) -> frozenset[str]:
        domain = self.state.rules.domain
        yards = (depot.space for depot in self.depots if any(domain[kind] == "sea" for kind in depot.kinds))
        return frozenset(yards).union(factories(self.state))

    @cached_property
    def strongholds(self) -> list[str]:
        """This side's capitals, factories and decisive cities, the mover's own first and then by worth."""
        state, owner = self.state, self.state.position.owner
        held = [
            space
            for space in self.board.territories
            if owner[space] in self.friends
            and (space in state.rules.capitals or space in self.industry or self.stakes.is_decisive(space))
        ]
        return sorted(held, key=lambda s: (not self.is_own_capital(s), -self.stakes.worth(s).total))

    @cached_property
    def industry(self) -> frozenset[str]:
        """The territories with a factory, whoever holds them."""
        kinds, units = self.state.rules.having("factory"), self.state.position.units
        return frozenset(space for space, stack in units.items() for unit, _ in stack if unit.kind in kinds)

    def is_own_capital(self, space: str) -> bool:
        rules = self.state.rules
        return space in rules.capitals and rules.power_of[rules.capitals[space]] == self.state.power

    def recruits(self, space: str) -> list[Group]:
        """The land units and aircraft bought this turn that could be placed there."""
        state, room, found = self.state, self.factories.get(space, 0), []
        for purchase in state.position.purchases if room else ():
            ashore = state.rules.domain[purchase.kind] in ("land", "air")
            paid_here = purchase.economy == economy_of(state, state.power, space)
            if ashore and paid_here and (count := min(room, purchase.count)):
                found.append((Unit(state.power, purchase.kind), count))
                room -= count
        return found

    def holders_relief(self, capital: str) -> list[Group]:
        """What an ally that moves before the main threat does can bring to its own capital."""
        state, holder = self.state, self.state.position.owner[capital]
        if holder == state.power or capital not in state.rules.capitals:
            return []
        threat = self.all_threats.against(capital)
        main = max(
            self.all_threats.powers, key=lambda p: (size(g for g in threat if g[0].power == p), p), default=""
        )
        if turns_until(state, holder) > turns_until(state, main):
            return []
        recruit = Unit(holder, self.trooper.kind)
        affordable = state.position.treasury[state.rules.capitals[capital]] // max(
            1, state.profile(recruit).cost
        )
        near = [
            g
            for camp in self.board.land_neighbours[capital]
            for g in state.units(camp)
            if g[0].power == holder
        ]
        return [
            (recruit, min(affordable, self.board.spaces[capital].value)),
            *((u, n // 2) for u, n in near if n > 1),
        ]

    @cached_property
    def trooper(self) -> Unit:
        types = self.state.rules.unit_types.values()
        kinds = [kind.id for kind in types if kind.domain == "land" and kind.attack] or [k.id for k in types]
        return Unit(self.state.power, kinds[0])
