"""Scrambling: aircraft at an air base join the defence of a sea zone beside it."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import Group
from sandbox.rules.accounts import log_route
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.movement.fleets import could_scramble_into
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.movement.routes import entry_ban
from sandbox.rules.relations import enemies_in, is_friendly
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import force_text, rows
from sandbox.variants.europe1940.bases import operative_base
from sandbox.variants.europe1940.names import UNTOUCHED

mechanic = Mechanic("europe1940.scramble")
WHO = mechanic.cite("scramble.who")
RETURN = mechanic.cite("scramble.return")

mechanic.insert("combat", "scramble", before="combat.begin")
mechanic.insert("combat", "scramble.return", before="stranded")


def _on_alert(state: State, territory: str, zone: str) -> list[Group]:
    return [
        (unit, count)
        for unit, count in enemies_in(state, territory)
        if "scrambles" in state.profile(unit).traits
        and operative_base(state, territory, "air_base", unit.power)
        and not entry_ban(state, unit, territory, zone)
    ]


@mechanic.amend(could_scramble_into)
def from_an_air_base(base: Callable[..., bool], state: State, zone: str) -> bool:
    return any(_on_alert(state, territory, zone) for territory in state.board.land_neighbours[zone])


@mechanic.step("scramble")
def find_scrambles(state: State) -> None:
    beachheads = {
        zone
        for target, zones in assaults(state).items()
        if state.position.opening[target] not in UNTOUCHED
        for zone in zones
    }
    frames = []
    for zone in state.board.in_order(z for z in state.board.seas if z in beachheads or will_fight(state, z)):
        for territory in state.board.land_neighbours[zone]:
            # The base's controller has the first call on its places.
            owners = dict.fromkeys(unit.power for unit, _ in _on_alert(state, territory, zone))
            for power in sorted(owners, key=lambda each: each != state.position.owner[territory]):
                frames.append(Frame("scramble.choose", (territory, zone, power)))
    state.push(*frames)


@mechanic.step("scramble.choose")
def scramble(state: State, territory: str, zone: str, power: str) -> None:
    tally = f"scrambled from {territory}"
    room = state.rules.settings.thresholds["scramble_limit"] - state.turn_marked(tally, 0)
    ready = [group for group in _on_alert(state, territory, zone) if group[0].power == power]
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
    """Those whose base has fallen stay at sea, and land as stranded aircraft do."""
    for zone in state.board.in_order(state.board.seas):
        for unit, count in state.units(zone):
            if unit.mission == "scramble" and is_friendly(state, unit.target, unit.power):
                state.remove(zone, unit, count)
                state.add(unit.target, unit.rested(), count)
                text = f"{unit.power} flies {force_text(state, [(unit, count)])} back to {unit.target}."
                state.log(
                    "returned", text, RETURN, power=unit.power, space=unit.target, units=rows([(unit, count)])
                )
