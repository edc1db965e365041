"""War, peace and the bomb."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from sandbox.bots.general.attacks import Offensive
from sandbox.bots.general.diplomacy import LEAST_GAIN, after_declaring
from sandbox.bots.general.superpower.clocks import is_alarmed, leading_rival, rounds_to_win
from sandbox.bots.general.survey import Survey
from sandbox.engine.state import State
from sandbox.model.orders import Selection
from sandbox.model.questions import Question
from sandbox.rules.relations import allied, at_war, enemies_in
from sandbox.tactics.estimate import worth
from sandbox.variants.coldwar1955.core.names import EAST
from sandbox.variants.coldwar1955.strikes.orders import Nuke, Shell

WORTH_A_WEAPON = 40
"""In IPCs of enemy units."""


def wars_to_start(state: State, limits: Mapping[str, Any], random: Random) -> list[str]:
    """It answers a major's war, joins an ally's that pays, and starts one only to stop a rival's clock."""
    power, targets = state.power, limits["may_declare_on"]
    chosen = [each for each in targets if each in state.rules.powers and at_war(state, power, each)]
    if state.phase == "combat_move":
        chosen += [each for each in targets if each not in chosen and _pays_to_join(state, each)]
    left, rival = leading_rival(state, power)
    if state.phase != "combat_move" or not is_alarmed(left, random):
        return chosen
    if state.side(power) == EAST:
        return [*chosen, *_easiest_minor(state, targets)] if left == 1 else chosen
    # Unprovoked, it could not attack until its next turn, and by then the last round is over.
    in_time = left > 1 or rival in limits["provoked_by"]
    behind = in_time and left <= rounds_to_win(state, power)
    return [*chosen, rival] if behind and rival in targets and rival not in chosen else chosen


def _pays_to_join(state: State, foe: str) -> bool:
    allies = (power for power in state.rules.powers if allied(state, state.power, power))
    if foe not in state.rules.powers or not any(at_war(state, ally, foe) for ally in allies):
        return False
    survey = Survey(after_declaring(state, [foe]))
    held = (space for space in survey.strongholds if state.position.owner[space] == state.power)
    if any(survey.attack_on(space, survey.defenders(state, space)).capture > 0.3 for space in held):
        return False
    return sum(gain for victim, gain in Offensive(survey).prospects() if victim == foe) > LEAST_GAIN


def _easiest_minor(state: State, targets: list[str]) -> list[str]:
    owner = state.position.owner
    held = [space for space, holder in owner.items() if holder == state.power]
    beside = {owner[other] for space in held for other in state.board.land_neighbours[space]}
    minors = [each for each in targets if each in beside and each not in state.rules.powers]
    prospects = Offensive(Survey(after_declaring(state, minors))).prospects() if minors else ()
    best = max(((gain, victim) for victim, gain in prospects if victim in minors), default=None)
    return [best[1]] if best else []


def _prize(state: State, space: str) -> int:
    return sum(worth(state, unit) * count for unit, count in enemies_in(state, space))


def shelling(state: State, limits: Mapping[str, Any]) -> Iterator[Shell]:
    """Launchers that the attack had no use for fire at the richest target in range."""
    for each in limits["launchers"]:
        if each["shell"]:
            target = max(each["shell"], key=lambda space: _prize(state, space))
            if enemies_in(state, target):
                yield Shell((Selection(each["unit"], each["count"]),), each["space"], target)


def retaliation(state: State, limits: Mapping[str, Any]) -> Iterator[Nuke]:
    """It never fires first. These are its possible replies, the best first."""
    prizes = {space: _prize(state, space) for space in limits["enemy_spaces"]}
    carriers = [*limits["launchers"], *limits["bombers"]]
    for weapon in list(limits["weapons"])[:1]:
        for target in sorted(prizes, key=lambda space: -prizes[space])[:6]:
            for each in carriers if prizes[target] >= WORTH_A_WEAPON else ():
                if target in each.get("nuke", (target,)):
                    yield Nuke((Selection(each["unit"], 1),), each["space"], target, weapon)


def make_peace(state: State, question: Question) -> str:
    """Unless the war is all that keeps a rival from winning first."""
    left, _ = leading_rival(state, question.power)
    return "accept" if rounds_to_win(state, question.power) < left else "refuse"
