"""Which units a strike can harm, and who chooses among them."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sandbox.engine.asking import choose, pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import ACTED, AIRBORNE, CASUALTY, HIDING, SUBMERGED, Group, Unit, size
from sandbox.rules.accounts import destroy
from sandbox.rules.combat.casualties import JOINT, TWO_HITS, Assignment
from sandbox.rules.combat.fire_plan import target_classes
from sandbox.rules.combat.forces import DEFENDER
from sandbox.rules.relations import allied, at_war
from sandbox.rules.wording import counted, force_text, rows
from sandbox.variants.coldwar1955.core.diplomacy import is_major
from sandbox.variants.coldwar1955.core.land import has_tech, is_jungle
from sandbox.variants.coldwar1955.strikes.weapons import EMP, RADIATION

mechanic = Mechanic("coldwar1955.victims")
BLAST_PROOF = mechanic.cite("tech.nuclear_blast_proof_armor")


class Parties(NamedTuple):
    """Units as a firer sees them."""

    hostile: list[Group]
    neutral: list[Group]
    friendly: list[Group]


def parties(state: State, firer: str, groups: Sequence[Group]) -> Parties:
    found = Parties([], [], [])
    for group in groups:
        owner = group[0].power
        found[0 if at_war(state, firer, owner) else 2 if allied(state, firer, owner) else 1].append(group)
    return found


def _is_flying(state: State, unit: Unit, space: str) -> bool:
    if state.rules.domain[unit.kind] != "air":
        return False
    return bool(
        unit.flags & (AIRBORNE | ACTED) or unit.came_from or unit.mission or space in state.board.seas
    )


def _is_concealed(state: State, unit: Unit, space: str) -> bool:
    if state.position.battle:
        return bool(unit.flags & (HIDING | SUBMERGED))
    if "on_foot" not in state.profile(unit).traits or not is_jungle(state, space):
        return False
    on_land = (other for other, _ in state.units(space) if state.rules.domain[other.kind] == "land")
    return any(at_war(state, unit.power, other.power) for other in on_land)


def exposed(state: State, space: str) -> list[Group]:
    """The surface units that a blast would reach."""
    return [
        (unit, count)
        for unit, count in state.units(space)
        if state.rules.domain[unit.kind] != "facility"
        and not (unit.flags & CASUALTY or _is_flying(state, unit, space) or _is_concealed(state, unit, space))
    ]


def is_blast_proof(state: State, firer: str, space: str, weapon: str, facility: str) -> bool:
    there = [unit for unit, _ in exposed(state, space)]
    if facility or weapon in (RADIATION, EMP) or len({unit.power for unit in there}) != 1:
        return False
    owner = there[0].power
    armoured = owner != firer and has_tech(state, owner, "nuclear_blast_proof_armor")
    return armoured and all(unit.kind == "tank" for unit in there)


def capacity(state: State, groups: Sequence[Group], outright: bool) -> int:
    """How many hits it takes to destroy them all."""
    return sum(n * (1 if outright else state.profile(unit).hits - unit.damage) for unit, n in groups)


def _owners(state: State, groups: Sequence[Group]) -> list[str]:
    """Majors before minors, and the one with most units first."""
    owners = dict.fromkeys(unit.power for unit, _ in groups)
    return sorted(owners, key=lambda o: (not is_major(state, o), -size(g for g in groups if g[0].power == o)))


class Losses(NamedTuple):
    """Hits from one cause. `cause` reads on from "to", as in "fallout"."""

    space: str
    firer: str
    cause: str
    key: str
    outright: bool = False
    firer_picks: bool = False

    def choose(self, state: State, groups: Sequence[Group], hits: int) -> list[Group]:
        """The units that take the hits, a unit once for each hit."""
        if not (groups and hits):
            return []
        owner, *partners = _owners(state, groups)
        anything = sorted({name for unit, _ in groups for name in target_classes(state, unit)})
        chooser = self.firer if self.firer_picks else owner
        ways = Assignment(
            state,
            DEFENDER,
            chooser,
            [(anything, hits)],
            groups,
            picked=self.firer_picks,
            outright=self.outright,
        )
        if not ways.leaves_a_choice():
            return ways.taken(ways.default) or []
        # Who speaks for a strict neutral depends on who harms it.
        with state.acting(self.firer):
            picked = self._ask(state, ways, chooser, self.key)
            may_object = partners if state.option("objections") and not self.firer_picks else []
            if any(self._objects(state, ally, picked) for ally in may_object if is_major(state, ally)):
                picked = self._ask(state, ways, self.firer, JOINT)
        return ways.taken(picked) or []

    def _ask(self, state: State, ways: Assignment, power: str, key: str) -> dict[str, int]:
        total = sum(ways.default.values())
        picked = pick(
            state,
            power,
            "casualties",
            f"Assign {counted(total, 'hit')} from {self.cause} in {self.space}.",
            ways.options,
            key=key,
            least=total,
            most=total,
            default=ways.default,
            space=self.space,
        )
        state.enforce(ways.flaw(picked))
        return picked

    def _objects(self, state: State, ally: str, picked: dict[str, int]) -> bool:
        proposal = ", ".join(f"{count} {label}" for label, count in picked.items() if count)
        prompt = f"Accept these casualties, or object and let {self.firer} pick: {proposal}?"
        options = ["accept", "object"]
        return choose(state, ally, "objection", prompt, options, key=JOINT, space=self.space) == "object"

    def suffer(self, state: State, taken: Sequence[Group]) -> None:
        space, damaged, doomed = self.space, [], []
        for unit, count in taken:
            if self.outright or unit.damage + 1 >= state.profile(unit).hits:
                doomed.append((unit, count))
            else:
                state.swap(space, unit, replace(unit, damage=unit.damage + 1), count)
                damaged.append((unit, count))
        if damaged:
            text = f"Damaged in {space}: {force_text(state, damaged)}."
            state.log("damaged", text, TWO_HITS, power=damaged[0][0].power, space=space, units=rows(damaged))
        destroy(state, space, doomed, f"in {space}, to {self.cause}", self.key)

    def inflict(self, state: State, groups: Sequence[Group], hits: int) -> None:
        self.suffer(state, self.choose(state, groups, hits))
