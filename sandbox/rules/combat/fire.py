"""Rolling a volley."""

from typing import Any

from sandbox.engine.dice import roll
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.rules.combat.fire_plan import Shot, Volley, engagement, target_classes, volley
from sandbox.rules.combat.forces import ATTACKER, commanders, current, force, other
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
    battle = current(state)
    power = power or commanders(state, salvo.side)[0]
    low_luck = state.option("low_luck_aa" if salvo.anti_air else "low_luck")
    hits, rolls = (_low_luck if low_luck else _full_dice)(state, salvo, power)
    total = sum(hits.values())
    details = "; ".join(f"{r['label']}: {' '.join(map(str, r['dice'])) or 'no die'}" for r in rolls)
    # The armies of neutrals are rolled for by a power, but are not that power's.
    who = power if salvo.side == ATTACKER or _has_part(state, power) else state.position.owner[battle.space]
    state.log(
        "roll",
        f"{who} {salvo.verb} for {counted(total, 'hit')} ({details}).",
        salvo.key,
        power=power,
        space=battle.space,
        purpose=salvo.name,
        side=salvo.side,
        combat_round=battle.round,
        rolls=rolls,
    )
    if total:
        by_victims = tuple((tuple(sorted(victims)), count) for victims, count in hits.items() if count)
        state.push(Frame("casualties", (other(salvo.side), by_victims, salvo.sudden)))


def _has_part(state: State, power: str) -> bool:
    space = current(state).space
    holder = state.position.owner.get(space, power)
    return holder in state.rules.powers or any(unit.power == power for unit, _ in state.units(space))


def _label(state: State, salvo: Volley, shot: Shot) -> str:
    units = army_text(state.rules, {shot.kind: shot.number})
    if salvo.anti_air:
        units = (
            f"{counted(shot.number, 'shot')} at {units.split(' ', 1)[1]}"
            if shot.kind in shot.victims
            else counted(shot.number, "shot")
        )
    return f"{units} at {shot.value}" + (f", best of {shot.dice}" if shot.dice > 1 else "")


def _faces(state: State, salvo: Volley, power: str, count: int, labels: list[str]) -> list[int]:
    prompt = f"Roll {counted(count, 'die', 'dice')}, in this order: {'; '.join(labels)}."
    return roll(state, count, salvo.name, prompt, power=power, space=current(state).space)


def _full_dice(state: State, salvo: Volley, power: str) -> tuple[Hits, Rolls]:
    labels = [_label(state, salvo, shot) for shot in salvo.shots]
    faces = _faces(state, salvo, power, sum(shot.number * shot.dice for shot in salvo.shots), labels)
    hits: Hits = {}
    rolls: Rolls = []
    for shot, label in zip(salvo.shots, labels, strict=True):
        own, faces = faces[: shot.number * shot.dice], faces[shot.number * shot.dice :]
        scored = sum(min(own[at : at + shot.dice]) <= shot.value for at in range(0, len(own), shot.dice))
        hits[shot.victims] = hits.get(shot.victims, 0) + scored
        expected = shot.number * (1 - max(0, 1 - shot.value / 6) ** shot.dice)
        rolls.append(_record(label, shot.kind, shot.value, own, scored, expected))
    return hits, rolls


def low_luck_power(shot: Shot) -> int:
    return shot.number * min(6, shot.value + (shot.dice > 1))


def _low_luck(state: State, salvo: Volley, power: str) -> tuple[Hits, Rolls]:
    totals: Hits = {}
    present = {name for unit, _ in force(state, other(salvo.side)) for name in target_classes(state, unit)}
    for shot in salvo.shots:
        alike = next((each for each in totals if each & present == shot.victims & present), shot.victims)
        totals[alike] = totals.get(alike, 0) + low_luck_power(shot)
    rests = [f"the remainder of {total % 6}" for total in totals.values() if total % 6]
    faces = _faces(state, salvo, power, len(rests), rests)
    hits: Hits = {}
    rolls: Rolls = []
    for victims, total in totals.items():
        own = [faces.pop(0)] if total % 6 else []
        hits[victims] = total // 6 + sum(face <= total % 6 for face in own)
        rolls.append(_record(f"low luck, power {total}", "", total % 6, own, hits[victims], total / 6))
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
