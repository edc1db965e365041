"""States leaving the Pact when its morale is at the bottom."""

from typing import Final

from msgspec.structs import replace

from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import DONE, size
from sandbox.rules.accounts import log_route
from sandbox.rules.capture import convert
from sandbox.rules.relations import at_war
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import force_text
from sandbox.variants.coldwar1955.core.diplomacy import align, make_peace
from sandbox.variants.coldwar1955.core.land import cities_of
from sandbox.variants.coldwar1955.core.names import NATO, PACT, STRICT_NEUTRAL
from sandbox.variants.coldwar1955.core.relocation import mobile_units
from sandbox.variants.coldwar1955.home_front.morale import SECESSION_AT, morale
from sandbox.variants.coldwar1955.home_front.unrest import (
    GERMANY,
    autonomous_states,
    modifiers,
    record_secession,
)
from sandbox.variants.coldwar1955.statecraft.minors import cede

mechanic = Mechanic("coldwar1955.secession")
ROLL = mechanic.cite("secession.roll")
LAST_CITY = mechanic.cite("secession.last_city")
NEW_MINOR = mechanic.cite("secession.new_minor")
UNITS = mechanic.cite("secession.units")
EAST_GERMANY = mechanic.cite("secession.east_germany")
NATO_MOVES_IN = mechanic.cite("secession.nato_moves_in")

LEAVES_ON: Final = 12
MOST_UNITS: Final = 5
"""That join the new minor in each territory, and that NATO may send in each of its two moves."""
_NATO_ADVANCES: Final = (("West Germany", "East Germany"), ("East Germany", "Bavaria"))

mechanic.insert("morale", "secession.begin", after="morale.survey")


@mechanic.step("secession.begin")
def queue_rolls(state: State) -> None:
    if state.mover == PACT and morale(state, PACT) == SECESSION_AT:
        state.push(*(Frame("secession.roll", (name,)) for name in autonomous_states(state)))


@mechanic.step("secession.roll")
def roll_for(state: State, name: str) -> None:
    territories = autonomous_states(state)[name]
    if any(state.position.owner[space] != PACT for space in territories):
        return
    changes, space = modifiers(state, name), territories[0]
    needed = LEAVES_ON - sum(change.amount for change in changes)
    why = f" ({'; '.join(f'{change.amount:+} {change.cause}' for change in changes)})" if changes else ""
    prompt = f"Roll a twelve-sided die for {name}, which leaves on {needed} or more."
    [face] = roll(state, 1, "secession", prompt, space=space, sides=12)
    text = f"{name} rolls {face}, and needs {needed} to leave{why}."
    log_dice(state, text, ROLL, "secession", name, [face], space=space)
    if face < needed:
        return
    cities = cities_of(state, PACT)
    if len(cities) == 1 and cities[0] in territories:
        text = f"{name} stays, as it has the last city of {PACT}."
        state.log("secession", text, LAST_CITY, space=space, name=name, leaves=False)
    else:
        state.push(Frame("secession.leave", (name,)))


@mechanic.step("secession.leave")
def leave(state: State, name: str) -> None:
    territories = autonomous_states(state)[name]
    heir, key = (NATO, EAST_GERMANY) if name == GERMANY else (name, NEW_MINOR)
    state.log("secession", f"{name} leaves {PACT}.", key, space=territories[0], name=name, leaves=True)
    record_secession(state, name)
    if heir != NATO:
        _start_afresh(state, heir)
    for space in territories:
        cede(state, space, heir, key)
    collapsed = PACT not in state.position.owner.values()
    for_each = []
    for space in territories:
        if heir != NATO:
            for_each.append(Frame("secession.divide", (space, heir, collapsed)))
        guests = dict.fromkeys(unit.power for unit, _ in state.units(space) if unit.power != heir)
        for_each += [Frame("go_home", (space, guest, key if heir == NATO else UNITS)) for guest in guests]
    advances = [Frame("secession.advance", move) for move in _NATO_ADVANCES if heir == NATO]
    state.push(*for_each, *advances, *(["elimination"] if collapsed else []))


def _start_afresh(state: State, minor: str) -> None:
    """A state that was retaken still has the wars and the leaning of its first freedom."""
    for enemy in state.rules.owners:
        if at_war(state, minor, enemy):
            make_peace(state, minor, enemy, NEW_MINOR)
    if state.side(minor):
        align(state, minor, STRICT_NEUTRAL, NEW_MINOR)


@mechanic.step("secession.divide")
def divide_garrison(state: State, space: str, minor: str, everyone: bool) -> None:
    garrison = sorted(mobile_units(state, space, PACT), key=lambda group: state.profile(group[0]).cost)
    count = size(garrison) if everyone else min(MOST_UNITS, size(garrison))
    joining = pick_units(
        state,
        PACT,
        "secession",
        f"Which {count} units in {space} join {minor}? The rest withdraw.",
        garrison,
        key=UNITS,
        space=space,
        default=count,
        least=count,
        most=count,
    )
    for unit, number in joining:
        # A minor lacks the armour that lets a tank survive damage.
        convert(state, space, unit, replace(unit.rested(), power=minor, damage=0), number, UNITS)


@mechanic.step("secession.advance")
def advance(state: State, source: str, target: str) -> None:
    prompt = f"Move up to {MOST_UNITS} units from {source} into {target}?"
    there = mobile_units(state, source, NATO)
    groups = pick_units(
        state, NATO, "advance", prompt, there, key=NATO_MOVES_IN, space=source, default=0, most=MOST_UNITS
    )
    for unit, count in groups:
        state.remove(source, unit, count)
        state.add(target, unit.rested().flagged(DONE), count)
    if groups:
        log_route(
            state,
            groups,
            [source, target],
            f"NATO moves {force_text(state, groups)} from {source} to {target}.",
            NATO_MOVES_IN,
            "noncombat",
            NATO,
        )
