"""Rolling a volley."""

from typing import Any

from sandbox.engine.dice import roll
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.rules.combat.fire_plan import Shot, Volley, engagement, target_classes, volley
from sandbox.rules.combat.forces import ATTACKER, commanders, current, force, other
from sandbox.rules.relations import enemies_in
from sandbox.rules.wording import army_text, counted

mechanic = Mechanic("fire")

Hits = dict[frozenset[str], int]
Rolls = list[dict[str, Any]]


@mechanic.step("fire")
def fire_named(state: State, name: str) -> None:
    fight = engagement(state)
    salvo = volley(state, fight, name)
    if fight.side(other(salvo.side)):
        fire(state, salvo)


@RuleFunction
def fire(state: State, salvo: Volley, power: str = "") -> None:
    """Roll, log the dice, and have the other side take its casualties next."""
    if not salvo.shots:
        return
    hits = roll_volley(state, salvo, power or commanders(state, salvo.side)[0])
    if by_victims := tuple((tuple(sorted(victims)), count) for victims, count in hits.items() if count):
        state.push(Frame("casualties", (other(salvo.side), by_victims, salvo.sudden)))


def roll_volley(state: State, salvo: Volley, power: str, space: str = "") -> Hits:
    """Roll and log the dice. `space` is needed only outside a battle."""
    battle, space = state.position.battle, space or current(state).space
    low_luck = state.option("low_luck_aa" if salvo.anti_air else "low_luck")
    hits, rolls = (_low_luck if low_luck else _full_dice)(state, salvo, power, space)
    details = "; ".join(f"{r['label']}: {' '.join(map(str, r['dice'])) or 'no die'}" for r in rolls)
    who = power if salvo.side == ATTACKER else _defender(state, power, space)
    state.log(
        "roll",
        f"{who} {salvo.verb} for {counted(sum(hits.values()), 'hit')} ({details}).",
        salvo.key,
        power=power,
        space=space,
        purpose=salvo.name,
        side=salvo.side,
        combat_round=battle.round if battle else None,
        rolls=rolls if salvo.sides == 6 else [each | {"sides": salvo.sides} for each in rolls],
    )
    return hits


def _defender(state: State, power: str, space: str) -> str:
    """The forces of neutrals are rolled for by a power, but are not that power's."""
    holder = state.position.owner.get(space, "")
    if holder in state.rules.powers or any(unit.power == power for unit, _ in state.units(space)):
        return power
    neutrals = (unit.power for unit, _ in enemies_in(state, space) if unit.power not in state.rules.powers)
    return next((owner for owner in neutrals if owner != holder), holder or power)


def _label(state: State, salvo: Volley, shot: Shot) -> str:
    units = army_text(state.rules, {shot.kind: shot.number})
    if salvo.counts_dice:
        units = counted(shot.number, "die", "dice")
    elif shot.quarry:
        units = f"{units} on {shot.quarry}"
    elif shot.aimed_at:
        units = f"{counted(shot.number, 'shot')} at {units.split(' ', 1)[1]} of {shot.aimed_at}"
    elif salvo.anti_air:
        units = (
            f"{counted(shot.number, 'shot')} at {units.split(' ', 1)[1]}"
            if shot.kind in shot.victims
            else counted(shot.number, "shot")
        )
    return f"{units} at {shot.value}" + (f", best of {shot.dice}" if shot.dice > 1 else "")


def _faces(state: State, salvo: Volley, power: str, space: str, count: int, labels: list[str]) -> list[int]:
    prompt = f"Roll {counted(count, 'die', 'dice')}, in this order: {'; '.join(labels)}."
    return roll(state, count, salvo.name, prompt, power=power, space=space, sides=salvo.sides)


def _full_dice(state: State, salvo: Volley, power: str, space: str) -> tuple[Hits, Rolls]:
    labels = [_label(state, salvo, shot) for shot in salvo.shots]
    faces = _faces(state, salvo, power, space, sum(shot.number * shot.dice for shot in salvo.shots), labels)
    hits: Hits = {}
    rolls: Rolls = []
    for shot, label in zip(salvo.shots, labels, strict=True):
        own, faces = faces[: shot.number * shot.dice], faces[shot.number * shot.dice :]
        scored = sum(min(own[at : at + shot.dice]) <= shot.value for at in range(0, len(own), shot.dice))
        hits[shot.victims] = hits.get(shot.victims, 0) + scored
        expected = shot.number * (1 - max(0, 1 - shot.value / salvo.sides) ** shot.dice)
        rolls.append(_record(label, shot.kind, shot.value, own, scored, expected))
    return hits, rolls


def low_luck_power(shot: Shot, sides: int = 6) -> int:
    return shot.number * min(sides, shot.value + (shot.dice > 1))


def _low_luck(state: State, salvo: Volley, power: str, space: str) -> tuple[Hits, Rolls]:
    totals: Hits = {}
    sides, present = salvo.sides, {name for shot in salvo.shots for name in shot.victims}
    if state.position.battle:
        present = {name for u, _ in force(state, other(salvo.side)) for name in target_classes(state, u)}
    for shot in salvo.shots:
        alike = next((each for each in totals if each & present == shot.victims & present), shot.victims)
        totals[alike] = totals.get(alike, 0) + low_luck_power(shot, sides)
    rests = [f"the remainder of {total % sides}" for total in totals.values() if total % sides]
    faces = _faces(state, salvo, power, space, len(rests), rests)
    hits: Hits = {}
    rolls: Rolls = []
    for victims, total in totals.items():
        own = [faces.pop(0)] if total % sides else []
        hits[victims] = total // sides + sum(face <= total % sides for face in own)
        rolls.append(
            _record(f"low luck, power {total}", "", total % sides, own, hits[victims], total / sides)
        )
    return hits, rolls


def _record(label: str, kind: str, value: int, dice: list[int], hits: int, expected: float) -> dict[str, Any]:
    return {
        "label": label,
        "unit": kind,
        "value": value,
        "dice": dice,
        "hits": hits,
        "expected": round(expected, 4),
    }
