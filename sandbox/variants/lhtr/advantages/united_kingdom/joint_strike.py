"""Joint Strike: for one round, British units move and fight in the turn of the United States."""

from collections.abc import Callable, Sequence

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Frame
from sandbox.model.units import Group, Unit
from sandbox.rules.capture import capture, goes_with_the_land, hand_over
from sandbox.rules.combat.antiaircraft import gun_shots
from sandbox.rules.combat.fire_plan import Shot, target_classes
from sandbox.rules.combat.forces import ATTACKER, commanders
from sandbox.rules.movement.routes import attacking
from sandbox.rules.turns import phase_ban

UK, US = "United Kingdom", "United States"
JOINT_PHASES = ("combat_move", "combat", "noncombat_move")

mechanic = Mechanic("lhtr.joint_strike")
STRIKE = mechanic.cite("advantage.joint_strike")
AGREEMENT = mechanic.cite("advantage.joint_strike_agreement")

mechanic.insert("turn", "joint_strike.offer", before="phase:research")
mechanic.insert("combat_move", "joint_strike.join", before="move.ready")
mechanic.insert("combat_move", "joint_strike.share_blitzed", after="engage")


def _is_strike_round(state: State) -> bool:
    return bool(state.marked("joint_strike") == state.position.round)


def _striking(state: State) -> bool:
    return len(state.commanded) > 1


@mechanic.step("joint_strike.offer")
def offer(state: State) -> None:
    if state.power != state.rules.powers[0] or state.marked("joint_strike"):
        return
    number = state.position.round
    prompt = f"Declare the game's one Joint Strike for round {number}? It cannot be called off."
    if choose(state, UK, "joint_strike", prompt, ["wait", "declare"], key=STRIKE) == "declare":
        state.mark("joint_strike", number)
        state.log(
            "advantage", f"{UK} declares a joint strike with {US} for round {number}.", STRIKE, power=UK
        )


@mechanic.amend(phase_ban)
def britain_waits(base: Callable[..., Refusal | None], state: State, phase: str) -> Refusal | None:
    if state.power == UK and phase in JOINT_PHASES and _is_strike_round(state):
        return Refusal(STRIKE, f"its units move with those of {US} this round")
    return base(state, phase)


@mechanic.step("joint_strike.join")
def join_forces(state: State) -> None:
    if state.power == US and _is_strike_round(state):
        state.mark_turn("partners", (UK,))
        state.log("advantage", f"Joint strike: {US} moves and fights the units of {UK} too.", STRIKE)


@mechanic.amend(commanders)
def both_decide(base: Callable[..., list[str]], state: State, side: str) -> list[str]:
    return [US, UK] if side == ATTACKER and _striking(state) else base(state, side)


@mechanic.amend(target_classes)
def by_nationality(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    classes = base(state, unit)
    if _striking(state) and state.rules.domain[unit.kind] == "air":
        return (*classes, *(f"{name} of {unit.power}" for name in classes))
    return classes


@mechanic.amend(gun_shots)
def british_aircraft_first(
    base: Callable[..., tuple[Shot, ...]], state: State, aircraft: Sequence[Group], value: int, over: str = ""
) -> tuple[Shot, ...]:
    if not _striking(state):
        return base(state, aircraft, value, over)
    return tuple(
        shot._replace(victims=frozenset(f"{name} of {power}" for name in shot.victims), aimed_at=power)
        for power in (UK, US)
        for shot in base(state, [group for group in aircraft if group[0].power == power], value, over)
    )


def _agreed_owner(state: State, space: str, enemy: str) -> str:
    """The default is the United States, unless only British troops stand there."""
    troops = {unit.power for unit, _ in state.own_units(space) if state.rules.domain[unit.kind] == "land"}
    options = [UK, US] if troops == {UK} else [US, UK]
    owner = choose(state, US, "joint_capture", f"Who takes {space}?", options, key=AGREEMENT, space=space)
    if not state.option("objections"):
        return owner
    prompt = f"Accept that {owner} takes {space}, or object and let the enemy choose?"
    if choose(state, UK, "objection", prompt, ["accept", "object"], key=AGREEMENT, space=space) == "accept":
        return owner
    prompt = f"{UK} and {US} disagree, so choose who takes {space}."
    return choose(state, enemy, "joint_capture", prompt, options, key=AGREEMENT, space=space)


@mechanic.amend(capture)
def either_may_take_it(base: Callable[..., None], state: State, space: str) -> None:
    def owner_if_taken_by(power: str) -> str:
        trial = state.trial()
        with trial.acting(power):
            base(trial, space)
        return trial.position.owner[space]

    if not _striking(state) or owner_if_taken_by(UK) == owner_if_taken_by(US):
        base(state, space)
    elif attacking(state):
        # A blitz happens in the middle of an order, where nothing can be asked.
        state.extend_turn_mark("jointly_blitzed", (space, state.position.owner[space]))
        base(state, space)
    else:
        with state.acting(_agreed_owner(state, space, state.position.owner[space])):
            base(state, space)


@mechanic.step("joint_strike.share_blitzed")
def queue_blitzed(state: State) -> None:
    state.push(
        *(Frame("joint_strike.share", tuple(each)) for each in state.turn_marked("jointly_blitzed", ()))
    )


@mechanic.step("joint_strike.share")
def share_blitzed(state: State, space: str, enemy: str) -> None:
    if _agreed_owner(state, space, enemy) == UK:
        text = f"{UK} takes {space} as its share of the joint strike."
        hand_over(state, space, UK, text, AGREEMENT, lambda unit: goes_with_the_land(state, unit))
