"""The combat phase: which battles there are, and in what order they are fought."""

from typing import NamedTuple

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import ACTED
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.relations import is_hostile, was_hostile

mechanic = Mechanic("schedule")
ORDER = mechanic.cite("combat.order")

mechanic.sequence("combat", "combat.begin", "combat.next", "stranded")


class Fixture(NamedTuple):
    """A battle still to be fought. The steps "battle.KIND" fight it."""

    kind: str
    space: str

    @property
    def label(self) -> str:
        return self.space if self.kind in ("land", "sea") else f"{self.space} ({self.kind})"


def _attacked(state: State, territory: str) -> bool:
    battle = Battle(territory, "land")
    attackers = force(state, ATTACKER, battle)
    if not attackers:
        return False
    if is_hostile(state, territory) or force(state, DEFENDER, battle):
        return True
    # A territory that was blitzed has no battle, but guns on the way still fire at aircraft sent there.
    return was_hostile(state, territory) and any(unit.flak and unit.flags & ACTED for unit, _ in attackers)


@RuleFunction
def declared(state: State) -> list[Fixture]:
    """The battles that the combat move has brought about so far."""
    landings, forces, found = assaults(state), state.own_forces(), []
    for space in state.board.in_order({*forces, *landings}):
        own = forces.get(space, [])
        if any(unit.mission == "raid" for unit, _ in own):
            found.append(Fixture("raid", space))
        if space in state.board.seas:
            if own and will_fight(state, space):
                found.append(Fixture("sea", space))
        elif space in landings or (own and _attacked(state, space)):
            found.append(Fixture("land", space))
    return found


@RuleFunction
def unlisted_attacks(state: State) -> list[Fixture]:
    """Attacks that are declared but will be made outside the order of battles, such as strikes from afar."""
    return []


def outstanding(state: State) -> list[Fixture]:
    """The battles of this turn that have not begun, or that wait for their next round."""
    if state.phase in ("combat_move", "second_strike"):
        return declared(state)
    return [Fixture(*fixture) for fixture in state.turn_marked("battles", ())]


@RuleFunction
def ready(state: State, fixtures: list[Fixture]) -> list[Fixture]:
    """Those that may be fought next. A landing waits for the battle in its sea zone."""
    landings = assaults(state)
    return [
        fixture
        for fixture in fixtures
        if fixture.kind != "land"
        or not any(Fixture("sea", zone) in fixtures for zone in landings.get(fixture.space, ()))
    ]


def _is_walkover(state: State, fixture: Fixture) -> bool:
    battle = Battle(fixture.space, fixture.kind)
    aircraft = any(state.rules.domain[unit.kind] == "air" for unit, _ in force(state, ATTACKER, battle))
    raided = sum(other.space == fixture.space for other in outstanding(state)) > 1
    return fixture.kind == "land" and not raided and not aircraft and not force(state, DEFENDER, battle)


@mechanic.step("note_assaults")
def note_assaults(state: State) -> None:
    """They keep their place in the order of battles even when the troops drown."""
    if spaces := [space for target, zones in assaults(state).items() for space in (target, *zones)]:
        state.mark_turn("amphibious", tuple(spaces))


@mechanic.step("combat.begin")
def begin_combat(state: State) -> None:
    if fixtures := declared(state):
        state.mark_turn("battles", tuple(map(tuple, fixtures)))
        hostile = state.board.in_order(zone for zone in state.board.seas if is_hostile(state, zone))
        state.mark_turn("hostile_zones", hostile)


@mechanic.step("combat.next")
def next_battle(state: State) -> None:
    if not (fixtures := outstanding(state)):
        return
    choices = {fixture.label: fixture for fixture in ready(state, fixtures)}
    label = next((label for label, fixture in choices.items() if _is_walkover(state, fixture)), "")
    label = label or choose(
        state, state.power, "battle", "Which battle is fought next?", list(choices), key=ORDER
    )
    state.push("combat.next")
    begin(state, choices[label])


@RuleFunction
def advance_together(state: State) -> bool:
    """Whether the turn's battles are fought a round at a time, so that none need end before another."""
    return False


def single_out(state: State, space: str, *others: str) -> None:
    """On a scratch position, skip the rounds of whatever battles have no bearing on this one."""
    state.mark_turn("singled out", (space, *others, *assaults(state).get(space, ())))


def is_skipped(state: State, space: str) -> bool:
    return space not in state.turn_marked("singled out", (space,))


def begin(state: State, fixture: Fixture) -> None:
    state.mark_turn("battles", tuple(tuple(other) for other in outstanding(state) if other != fixture))
    state.position.battle = Battle(fixture.space, fixture.kind)
    state.push(f"battle.{fixture.kind}")
