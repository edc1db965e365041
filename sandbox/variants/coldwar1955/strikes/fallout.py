"""Fallout markers, which take units as each turn opens."""

from typing import Final, NamedTuple

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.rules.wording import counted
from sandbox.variants.coldwar1955.core.land import has_tech
from sandbox.variants.coldwar1955.strikes.victims import Losses, parties
from sandbox.variants.coldwar1955.strikes.weapons import ARSENAL

mechanic = Mechanic("coldwar1955.fallout")
KEYS = {kind: mechanic.cite(f"fallout.{kind}") for kind, weapon in ARSENAL.items() if weapon.fallout_turns}
VICTIMS = mechanic.cite("fallout.victims")
NBC = mechanic.cite("tech.nbc_protection")

_SEALED: Final = ("mechanized_infantry", "tank", "rocket_artillery")

mechanic.insert("turn", "fallout", after="turn.opening")


class Marker(NamedTuple):
    space: str
    firer: str
    weapon: str
    turns_left: int


def markers(state: State) -> list[Marker]:
    """Oldest first."""
    return [Marker(*row) for row in state.marked("fallout", ())]


def contaminate(state: State, space: str, firer: str, weapon: str) -> None:
    kind = ARSENAL[weapon]
    if kind.fallout_turns:
        state.mark("fallout", (*state.marked("fallout", ()), (space, firer, weapon, kind.fallout_turns)))
        toll = f"{counted(kind.fallout_losses, 'unit')} a turn for {counted(kind.fallout_turns, 'turn')}"
        text = f"Fallout in {space} will take {toll}."
        state.log("fallout", text, KEYS[weapon], power=firer, space=space, weapon=weapon)


@mechanic.step("fallout")
def age_markers(state: State) -> None:
    if not (before := markers(state)):
        return
    due = [m for m in before if m.firer == state.mover or not state.option("fallout_on_firers_turns")]
    after = [m._replace(turns_left=m.turns_left - 1) if m in due else m for m in before]
    state.mark("fallout", tuple(tuple(marker) for marker in after if marker.turns_left))
    state.push(*(Frame("fallout.take", (m.space, m.firer, m.weapon)) for m in due))


def _waives(state: State, power: str, space: str) -> bool:
    own = [u for u, _ in state.units(space) if u.power == power and state.rules.domain[u.kind] != "facility"]
    if not has_tech(state, power, "nbc_protection") or any(unit.kind not in _SEALED for unit in own):
        return False
    prompt = f"Waive the fallout losses of {power} in {space}?"
    if choose(state, power, "nbc_protection", prompt, ["waive", "suffer"], key=NBC, space=space) != "waive":
        return False
    text = f"NBC Protection keeps the units of {power} in {space} safe."
    state.log("fallout_waived", text, NBC, power=power, space=space)
    return True


@mechanic.step("fallout.take")
def take_units(state: State, space: str, firer: str, weapon: str) -> None:
    there = [group for group in state.units(space) if state.rules.domain[group[0].kind] != "facility"]
    groups = next(filter(None, parties(state, firer, there)), [])
    owners = list(dict.fromkeys(unit.power for unit, _ in groups))
    safe = [power for power in owners if _waives(state, power, space)]
    if safe != owners:
        losses = Losses(space, firer, "fallout", VICTIMS, outright=True)
        taken = losses.choose(state, groups, ARSENAL[weapon].fallout_losses)
        losses.suffer(state, [group for group in taken if group[0].power not in safe])
