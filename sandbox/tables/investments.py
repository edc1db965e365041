"""What factories, conquests, raids and research cost, and when they had earned it back."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from statistics import fmean

from sandbox.engine.history import Node
from sandbox.engine.state import State
from sandbox.model.events import Event, by_battle
from sandbox.model.units import Unit
from sandbox.model.variant import UnitType
from sandbox.rules.raids import damage_of
from sandbox.rules.relations import allied, economy_of, value_of
from sandbox.tables.definition import Record, Rows, Shelf
from sandbox.tables.economy import WHO, bought, casualties, source_of
from sandbox.tables.fighting import value_in

shelf = Shelf(dated=True)

KINDS = ("factory", "conquest", "raid", "research")
_FACES = range(1, 7)


@dataclass
class _Investment:
    kind: str
    power: str
    subject: str
    round: int
    cost: int
    returns: list[tuple[int, float]] = field(default_factory=list)
    """Each with its round."""
    ended: int | None = None

    def payback(self) -> int | None:
        """Rounds until the returns covered the cost for good."""
        total, since = 0.0, None if self.cost else self.round
        for number, amount in sorted(self.returns, key=lambda each: each[0]):
            total += amount
            since = None if total < self.cost else number if since is None else since
        return None if since is None else since - self.round


@dataclass
class _Fight:
    node: Node
    opening: Event
    lost: int = 0
    destroyed: int = 0
    damage: int = 0
    rolls: list[Event] = field(default_factory=list)
    victims: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    """By the power that inflicted them, the price of each unit destroyed."""


class _Audit:
    def __init__(self, record: Record) -> None:
        self.record, self.rules = record, record.rules

    def state(self, node: Node) -> State:
        return State(self.rules, node.position())

    @cached_property
    def fights(self) -> list[_Fight]:
        found = self.record.events("battle", "battle_end", "damaged", "money", "roll")
        fights: dict[int | None, _Fight] = {}
        for (node, _), (number, event) in zip(found, by_battle(event for _, event in found), strict=True):
            if event.kind == "battle":
                fights[number] = _Fight(node, event)
            elif number and event.kind == "roll":
                fights[number].rolls.append(event)
            elif number and event.kind == "damaged":
                fights[number].damage += event.data.get("damage", 0)
            elif number and event.data.get("reason") == "raid":
                fights[number].damage -= event.data["amount"]
        for number, event, culprit, value in casualties(self.record):
            if fight := fights.get(number):
                by_attacker = culprit == fight.opening.power
                fight.destroyed += value * by_attacker
                fight.lost += value * (not by_attacker)
                for power, kind, count in event.data["units"]:
                    fight.victims[culprit] += [value_in(self.record, event.space, [[power, kind, 1]])] * count
        return list(fights.values())

    def factories(self) -> Iterator[_Investment]:
        paid: dict[tuple[str, str], int] = {}
        working: dict[str, dict[str, _Investment]] = {}  # By territory, then by the domain that it builds.
        for node, event in self.record.events("money", "placed", "control"):
            if event.kind == "control":
                for taken in working.pop(event.space, {}).values():
                    taken.ended = event.round
            elif event.kind == "money":
                units = bought(self.record, node, event) if event.data["reason"] == "purchase" else []
                paid |= {(event.power, kind): cost // count for kind, count, cost in units if count}
            for power, kind, count in event.data["units"] if event.kind == "placed" and event.rule else ():
                if (domains := self._builds(kind)) and (power, kind) in paid:
                    new = _Investment("factory", power, event.space, event.round, paid[power, kind] * count)
                    working.setdefault(event.space, {}).update(dict.fromkeys(domains, new))
                    yield new
                elif working and event.phase == "mobilize":
                    site = working.get(self._builder(node, event), {}).get(self.rules.domain[kind])
                    if site and site.power == power and site.round < event.round:
                        site.returns.append((event.round, self.rules.list_price(power, kind) * count))

    def _builds(self, kind: str) -> list[str]:
        """The domains of the units that a facility makes."""
        traits, domains = self.rules.unit_types[kind].traits, ["land", "air", "sea"]
        return [each for each in domains if f"builds_{each}" in traits] or domains * ("factory" in traits)

    def _builder(self, node: Node, arrival: Event) -> str:
        """Empty for a ship that either of two factories may have built."""
        if arrival.space not in self.rules.board.seas:
            return arrival.space
        state = self.state(node)
        shores = [
            land
            for land in state.board.land_neighbours[arrival.space]
            if any(u.power == arrival.power and "sea" in self._builds(u.kind) for u, _ in state.units(land))
        ]
        return shores[0] if len(shores) == 1 else ""

    def conquests(self) -> Iterator[_Investment]:
        held: dict[str, tuple[_Investment, str]] = {}
        battles = {
            (f.opening.turn, f.opening.space): f for f in self.fights if f.opening.data["battle"] == "land"
        }
        latest = None
        for node, event in self.record.events("control", "money"):
            if event.kind == "control":
                state, loser, latest = self.state(node), event.data["previous"], None
                if event.space in held and not allied(state, held[event.space][0].power, event.power):
                    held.pop(event.space)[0].ended = event.round
                by_force = loser and event.rule and event.phase in ("combat_move", "combat")
                won = allied(state, state.power, event.power) and not allied(state, state.power, loser)
                if by_force and won and state.power in self.rules.powers:
                    latest = _Investment("conquest", state.power, event.space, event.round, 0)
                    if fight := battles.get((event.turn, event.space)):
                        latest.cost, latest.returns = fight.lost, [(event.round, fight.destroyed)]
                    held[event.space] = latest, loser
                    yield latest
            elif event.data["reason"] == "plunder" and event.data["amount"] > 0 and latest:
                latest.returns.append((event.round, event.data["amount"]))
            elif event.data["reason"] == "income" and held:
                state = self.state(node)
                for space, (conquest, loser) in held.items():
                    concerned = event.power in (state.position.owner[space], loser)
                    if concerned and economy_of(state, event.power, space) == event.data["economy"]:
                        conquest.returns.append((event.round, value_of(state, space)))

    def raids(self) -> Iterator[_Investment]:
        campaigns: dict[tuple[str, str], _Investment] = {}
        for fight in self.fights:
            at = fight.opening
            if at.data["battle"] == "raid":
                fresh = _Investment("raid", at.power, at.space, at.round, 0)
                campaign = campaigns.setdefault((at.power, at.space), fresh)
                sent = sum(self.rules.list_price(p, kind) * count for p, kind, count in at.data["attackers"])
                campaign.cost = max(campaign.cost, sent)
                campaign.returns.append((at.round, fight.damage + fight.destroyed - fight.lost))
        yield from campaigns.values()

    def research(self) -> Iterator[_Investment]:
        programmes, found = dict[str, _Investment](), defaultdict[str, list[str]](list)
        for node, event in self.record.events("money", "technology"):
            if event.kind == "technology":
                found[event.power].append(self.rules.settings.technologies[event.data["technology"]].name)
            elif event.data["reason"] == "research":
                fresh = _Investment("research", event.power, "", event.round, 0)
                programmes.setdefault(event.power, fresh).cost -= event.data["amount"]
            elif event.power in programmes and found[event.power]:
                programmes[event.power].returns.append((event.round, self._cash_gain(node, event)))
        for fight in self.fights if programmes else ():
            for power, gain in self._edge(fight).items():
                if power in programmes and fight.opening.round >= programmes[power].round:
                    programmes[power].returns.append((fight.opening.round, gain))
        for power, programme in programmes.items():
            programme.subject = ", ".join(found[power]) or "Nothing yet"
            yield programme

    def _profiles(self, state: State, power: str, kind: str) -> tuple[UnitType, UnitType]:
        """With the power's technologies, and with those that it began with."""
        return state.profile(Unit(power, kind)), self._opening.profile(Unit(power, kind))

    @cached_property
    def _opening(self) -> State:
        return self.state(self.record.path[0])

    def _cash_gain(self, node: Node, payment: Event) -> int:
        if source_of(payment) == "War bonds":
            return int(payment.data["amount"])
        units = bought(self.record, node, payment) if payment.data["reason"] == "purchase" else []
        priced = [(*self._profiles(self.state(node), payment.power, kind), n) for kind, n, _ in units]
        return sum((plain.cost - improved.cost) * count for improved, plain, count in priced)

    def _edge(self, fight: _Fight) -> dict[str, float]:
        """What technology added to a fight for each power, in IPCs."""
        state, at = self.state(fight.node), fight.opening
        gains: dict[str, float] = defaultdict(float)
        if at.data["battle"] == "rocket":
            gains[at.power] += fight.damage
        elif at.data["battle"] == "raid":
            means = Counter[int]()
            for power, kind, count in at.data["attackers"]:
                for place, profile in enumerate(self._profiles(state, power, kind)):
                    means[place] += round(36 * count * _mean_damage(state, profile))
            gains[at.power] += fight.damage * (1 - means[1] / means[0]) if means[0] else 0
        for event in fight.rolls:
            number = {"attacker": "attack", "defender": "defense"}.get(event.data.get("side", ""))
            for roll in event.data["rolls"] if number and fight.victims[event.power] else ():
                if number and roll.get("unit") in self.rules.unit_types:
                    improved, plain = self._profiles(state, event.power, roll["unit"])
                    pips = (getattr(improved, number) - getattr(plain, number)) * len(roll["dice"])
                    gains[event.power] += pips / len(_FACES) * fmean(fight.victims[event.power])
        return gains


def _mean_damage(state: State, raider: UnitType) -> float:
    if "raid" not in raider.traits:
        return 0
    throws = product(_FACES, repeat=min(raider.traits.get("raid_dice", 1), 4))
    return fmean(damage_of(state, faces) for faces in throws) + raider.traits.get("raid_bonus", 0)


@shelf.table(
    WHO | {"kind": str, "subject": str, "cost": int, "returned": float, "payback": int, "ended": int}
)
def investments(record: Record) -> Rows:
    """A new factory, a conquest, a power's raids on one target, or its research."""
    audit = _Audit(record)
    found = [*audit.factories(), *audit.conquests(), *audit.raids(), *audit.research()]
    for each in sorted(found, key=lambda each: each.round):
        returned = float(sum(amount for _, amount in each.returns))
        yield each.round, each.power, each.kind, each.subject, each.cost, returned, each.payback(), each.ended
