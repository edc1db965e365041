"""Scrambling: aircraft ashore join the defence of a sea zone beside them.

A variant puts the step "scramble" before its battles, and "scramble.return" before "stranded".
"""

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import Group, Unit, size
from sandbox.rules.accounts import log_route
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.movement.routes import entry_ban
from sandbox.rules.relations import enemies_in, is_friendly
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import force_text, rows

mechanic = Mechanic("scramble")
WHO = mechanic.cite("scramble.who")
RETURN = mechanic.cite("scramble.return")


@RuleFunction
def may_scramble(state: State, plane: Unit, territory: str) -> bool:
    return "scrambles" in state.profile(plane).traits


@RuleFunction
def calls_for_help(state: State, zone: str) -> bool:
    """Whether something is about to happen in this zone that aircraft may scramble against."""
    return will_fight(state, zone)


def on_alert(state: State, territory: str, zone: str) -> list[Group]:
    return [
        (unit, count)
        for unit, count in enemies_in(state, territory)
        if may_scramble(state, unit, territory) and not entry_ban(state, unit, territory, zone)
    ]


@mechanic.step("scramble")
def find_scrambles(state: State) -> None:
    frames = []
    for zone in state.board.in_order(z for z in state.board.seas if state.units(z)):
        for territory in state.board.land_neighbours[zone] if calls_for_help(state, zone) else ():
            # The territory's controller has the first call on limited places.
            owners = dict.fromkeys(unit.power for unit, _ in on_alert(state, territory, zone))
            for power in sorted(owners, key=lambda each: each != state.position.owner[territory]):
                frames.append(Frame("scramble.choose", (territory, zone, power)))
    state.push(*frames)


@mechanic.step("scramble.choose")
def scramble(state: State, territory: str, zone: str, power: str) -> None:
    ready = [group for group in on_alert(state, territory, zone) if group[0].power == power]
    tally, limit = f"scrambled from {territory}", state.rules.settings.thresholds.get("scramble_limit")
    room = limit - state.turn_marked(tally, 0) if limit else size(ready)
    attackers = force_text(state, state.own_units(zone))
    prompt = f"Scramble up to {room} from {territory} into {zone}, where {state.power} has {attackers}?"
    sent = pick_units(state, power, "scramble", prompt, ready, key=WHO, space=zone, default=0, most=room)
    for unit, count in sent:
        state.remove(territory, unit, count)
        state.add(zone, replace(unit, mission="scramble", target=territory), count)
        state.mark_turn(tally, state.turn_marked(tally, 0) + count)
    if sent:
        text = f"{power} scrambles {force_text(state, sent)} from {territory} into {zone}."
        log_route(state, sent, [territory, zone], text, WHO, "scramble", power)


@mechanic.step("scramble.return")
def fly_home(state: State) -> None:
    """Those whose territory has fallen stay at sea, and land as stranded aircraft do."""
    for zone in state.board.in_order(state.board.seas):
        for unit, count in state.units(zone):
            if unit.mission == "scramble" and is_friendly(state, unit.target, unit.power):
                state.remove(zone, unit, count)
                state.add(unit.target, unit.rested(), count)
                text = f"{unit.power} flies {force_text(state, [(unit, count)])} back to {unit.target}."
                state.log(
                    "returned", text, RETURN, power=unit.power, space=unit.target, units=rows([(unit, count)])
                )
