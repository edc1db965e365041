"""Assigning hits, and taking the casualties off the board."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from sandbox.engine.asking import choose, pick
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.units import CASUALTY, COMMITTED, HIT, STRUCK, Group, Unit, size, stacked
from sandbox.rules.accounts import destroy
from sandbox.rules.combat.fire_plan import target_classes
from sandbox.rules.combat.forces import ATTACKER, commanders, current, force, other, takes_ground, worth
from sandbox.rules.decrees import standing_orders
from sandbox.rules.matching import Matching
from sandbox.rules.selection import picked_groups, unit_options
from sandbox.rules.wording import counted, force_text, moves_left, rows

mechanic = Mechanic("casualties")
ATTACKER_PICKS = mechanic.cite("combat.attacker_casualties")
DEFENDER_PICKS = mechanic.cite("combat.defender_casualties")
JOINT = mechanic.cite("combat.joint_casualties")
TWO_HITS = mechanic.cite("combat.battleship_two_hits")
MOST_HITS = mechanic.cite("ruling.unassignable_hits")
LAST_RESORT = mechanic.cite("combat.last_resort")
REMOVAL = mechanic.cite("combat.steps")

Hits = Sequence[tuple[Sequence[str], int]]
"""Counts of hits, by the target classes they may fall on."""


def last_resort(state: State, unit: Unit) -> int:
    """A unit takes a hit only when none of a lower rank can. Most have rank 0."""
    return state.profile(unit).traits.get("last_casualty", 0)


@RuleFunction
def last_resort_rule(state: State, unit: Unit) -> str:
    return LAST_RESORT


def in_order_of_loss(state: State, groups: Sequence[Group], power: str, side: str) -> list[Group]:
    """Every hit these units could take, as the unit that takes it, in the order `power` prefers."""
    orders = standing_orders(state, power)

    def reluctance(group: Group) -> tuple[int, ...]:
        unit, profile = group[0], state.profile(group[0])
        listed = orders.losses.index(unit.kind) if unit.kind in orders.losses else len(orders.losses)
        worth = profile.cost + sum(state.profile(carried).cost for carried in unit.cargo)
        value = profile.attack if side == ATTACKER else profile.defense
        sinks = unit.damage + 1 >= profile.hits
        stuck = bool(unit.flags & COMMITTED)
        return (
            last_resort(state, unit),
            sinks,
            listed,
            worth,
            value,
            not stuck,
            moves_left(state, unit),
            unit.damage,
        )

    slots = [
        (replace(unit, damage=damage), count)
        for unit, count in groups
        for damage in range(unit.damage, state.profile(unit).hits)
    ]
    return sorted(stacked(slots), key=reluctance)


class Assignment:
    """The ways in which one side may take some hits.

    `groups` stand in for the side's own units. With `picked` the firer chooses, and so wants the dearest.
    With `outright` one hit destroys any unit.
    """

    def __init__(
        self,
        state: State,
        side: str,
        power: str,
        hits: Hits,
        groups: Sequence[Group] | None = None,
        *,
        picked: bool = False,
        outright: bool = False,
    ) -> None:
        self.state = state
        self.room = {index: count for index, (_, count) in enumerate(hits)}
        self.hits = hits
        self.outright = outright
        groups = force(state, side) if groups is None else groups
        self.standing = {u: n for u, n in groups if not u.flags & CASUALTY and self._open_to(u)}
        slots = in_order_of_loss(state, list(self.standing.items()), power, side)
        if outright:
            slots = [(unit, self.standing[unit]) for unit, _ in slots if unit in self.standing]
        if picked:
            slots.sort(key=lambda group: (-self._worth_of_a_hit(group[0]), group[0].damage))
        self.options, self.behind = unit_options(state, slots)
        demands = [(option["label"], option["max"]) for option in self.options]
        on_foot = [i for i, option in enumerate(self.options) if state.rules.domain[option["unit"]] == "land"]
        captors = [i for i in on_foot if takes_ground(state, self.behind[demands[i][0]][0][0])]
        if side == ATTACKER and captors and not picked:
            # One unit that can capture outlasts the land units that cannot or, if so ordered, everything.
            until = len(demands) if standing_orders(state, power).keep_land_unit else on_foot[-1] + 1
            label, count = demands[captors[-1]]
            demands[captors[-1]] = (label, count - 1)
            demands.insert(until, (label, 1))
        matching = self._match(demands)
        self.default = dict.fromkeys(self.behind, 0)
        for index, (label, _) in enumerate(demands):
            self.default[label] += matching.served(index)
        self.spare = tuple((hits[index][0], count) for index, count in matching.room.items() if count)

    def _worth_of_a_hit(self, unit: Unit) -> float:
        return worth(self.state, [(unit, 1)]) / (1 if self.outright else self.state.profile(unit).hits)

    def _open_to(self, unit: Unit) -> list[int]:
        classes = target_classes(self.state, unit)
        return [i for i, (victims, _) in enumerate(self.hits) if any(name in victims for name in classes)]

    def _match(self, demands: Sequence[tuple[str, int]]) -> Matching[int]:
        return Matching([(n, self._open_to(self.behind[label][0][0])) for label, n in demands], self.room)

    def _last_resorts(self, picked: Mapping[str, int], rank: int) -> int:
        return size(g for g in picked_groups(self.behind, picked) if last_resort(self.state, g[0]) >= rank)

    def taken(self, picked: Mapping[str, int]) -> list[Group] | None:
        """The units hit, undamaged ones first; None if a ship would sink without its earlier hits."""
        there, taken = dict(self.standing), []
        for label in sorted(picked, key=lambda label: self.behind[label][0][0].damage):
            wanted = picked[label]
            for unit, _ in self.behind[label]:
                if count := min(wanted, there.get(unit, 0)):
                    hurt = replace(unit, damage=unit.damage + 1)
                    there[unit] -= count
                    there[hurt] = there.get(hurt, 0) + (0 if self.outright else count)
                    taken.append((unit, count))
                    wanted -= count
            if wanted:
                return None
        return taken

    def flaw(self, picked: Mapping[str, int]) -> Refusal | None:
        if self.taken(picked) is None:
            return Refusal(TWO_HITS, "A ship must be damaged before a further hit can sink it.")
        if self._match(list(picked.items())).unserved:
            return Refusal(MOST_HITS, "Some of these hits cannot fall on the units picked.")
        ranks = {unit: last_resort(self.state, unit) for unit, _ in picked_groups(self.behind, picked)}
        for unit, rank in sorted(ranks.items(), key=lambda item: -item[1]):
            if rank and self._last_resorts(picked, rank) > self._last_resorts(self.default, rank):
                plural = self.state.profile(unit).plural.capitalize()
                reason = f"{plural} take a hit only when nothing else can."
                return Refusal(last_resort_rule(self.state, unit), reason)
        return None

    def leaves_a_choice(self) -> bool:
        usual = self.default
        return any(
            not self.flaw({**usual, lost: usual[lost] - 1, spare["label"]: usual[spare["label"]] + 1})
            for lost in usual
            for spare in self.options
            if usual[lost] and spare["label"] != lost and usual[spare["label"]] < spare["max"]
        )

    def ask(self, power: str, prompt: str, key: str, kind: str = "casualties") -> dict[str, int]:
        state, total = self.state, sum(self.default.values())
        picked = pick(
            state,
            power,
            kind,
            prompt,
            self.options,
            key=key,
            least=total,
            most=total,
            default=self.default,
            space=current(state).space,
        )
        state.enforce(self.flaw(picked))
        return picked


@mechanic.step("casualties")
def take_hits(state: State, side: str, hits: Hits, sudden: bool) -> None:
    ways = Assignment(state, side, commanders(state, side)[0], hits)
    key = ATTACKER_PICKS if side == ATTACKER else DEFENDER_PICKS
    wound(state, agreed_losses(state, side, ways, key), STRUCK if sudden else HIT, key)


def agreed_losses(state: State, side: str, ways: Assignment, key: str) -> list[Group]:
    """The units that a side gives the hits to, or its enemy does if its powers disagree."""
    space, (power, *partners) = current(state).space, commanders(state, side)
    picked = ways.default
    if ways.leaves_a_choice():
        total = counted(sum(picked.values()), "hit")
        picked = ways.ask(power, f"Take {total} in {space}.", key)
        if state.option("objections") and any(_objects(state, ally, ways, picked) for ally in partners):
            prompt = f"The {side}s of {space} disagree, so assign their {total}."
            picked = ways.ask(commanders(state, other(side))[0], prompt, JOINT)
    return ways.taken(picked) or []


def _objects(state: State, ally: str, ways: Assignment, picked: Mapping[str, int]) -> bool:
    proposal = ", ".join(f"{count} {label}" for label, count in picked.items() if count)
    prompt = f"Accept these casualties, or object and let the enemy pick: {proposal}?"
    return (
        choose(state, ally, "objection", prompt, ["accept", "object"], key=JOINT, space=current(state).space)
        == "object"
    )


def wound(state: State, taken: Sequence[Group], flag: int, key: str, *, outright: bool = False) -> None:
    """Give each of these units one hit. Those that it destroys are flagged, and leave later."""
    space = current(state).space
    damaged, doomed = [], []
    for unit, count in taken:
        if not outright and unit.damage + 1 < state.profile(unit).hits:
            state.swap(space, unit, replace(unit, damage=unit.damage + 1), count)
            damaged.append((unit, count))
        else:
            state.swap(space, unit, unit.flagged(flag), count)
            doomed.append((unit, count))
    if damaged:
        text = f"Damaged in {space}: {force_text(state, damaged)}."
        state.log("damaged", text, TWO_HITS, power=damaged[0][0].power, space=space, units=rows(damaged))
    if doomed and flag == HIT:
        text = f"Hit in {space}: {force_text(state, doomed)}."
        state.log("hit", text, key, power=doomed[0][0].power, space=space, units=rows(doomed))


def _remove(state: State, flags: int) -> None:
    space = current(state).space
    destroy(state, space, [g for g in state.units(space) if g[0].flags & flags], f"in {space}", REMOVAL)


@mechanic.step("remove_struck")
def remove_struck(state: State) -> None:
    _remove(state, STRUCK)


@mechanic.step("remove_casualties")
def remove_casualties(state: State) -> None:
    _remove(state, CASUALTY)
