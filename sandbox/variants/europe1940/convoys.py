"""Convoy disruption."""

from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import Group, with_cargo
from sandbox.rules.accounts import credit
from sandbox.rules.matching import Matching
from sandbox.rules.movement.fleets import is_warship
from sandbox.rules.relations import at_war, enemies_in, free_economies, territories_of
from sandbox.rules.wording import counted, force_text

mechanic = Mechanic("europe1940.convoys")
SUM = mechanic.cite("convoy.sum")
LOSS = mechanic.cite("convoy.conditions")

HIGHEST_FACE_THAT_COUNTS = 3

mechanic.insert("income", "convoys.find", before="income.collect")
mechanic.insert("income", "convoys.deduct", after="income.collect")


@RuleFunction
def exposed(state: State, economy: str, zone: str) -> list[str]:
    """This economy's territories that raiders in a convoy zone can cost it."""
    held = set(territories_of(state, economy))
    return [land for land in state.board.land_neighbours[zone] if land in held]


def _raiders(state: State, zone: str) -> list[Group]:
    if not any(is_warship(state, unit) for unit, _ in enemies_in(state, zone)):
        return []
    ships = [(ship.carrying(()) if ship.damage else ship, count) for ship, count in state.units(zone)]
    return [
        g
        for g in with_cargo(ships)
        if at_war(state, state.power, g[0].power) and "convoy" in state.profile(g[0]).traits
    ]


@mechanic.step("convoys.find")
def find_raided_zones(state: State) -> None:
    zones = [zone for zone in state.board.tagged("convoy") if _raiders(state, zone)]
    state.push(
        *(
            Frame("convoys.roll", (e, zone))
            for e in free_economies(state)
            for zone in zones
            if exposed(state, e, zone)
        )
    )


@mechanic.step("convoys.roll")
def roll_zone(state: State, economy: str, zone: str) -> None:
    raiders = _raiders(state, zone)
    units, power = force_text(state, raiders), raiders[0][0].power
    count = sum(state.profile(unit).traits["convoy"] * number for unit, number in raiders)
    prompt = f"Roll {counted(count, 'die', 'dice')} for {units} against the convoys of {economy} in {zone}."
    faces = roll(state, count, f"convoy of {economy}", prompt, power=power, space=zone)
    total = sum(face for face in faces if face <= HIGHEST_FACE_THAT_COUNTS)
    text = f"In {zone}, {units} against the convoys of {economy}: {' '.join(map(str, faces))}, for {total}."
    log_dice(state, text, SUM, "convoy", units, faces, power=power, space=zone)
    state.extend_turn_mark(f"convoy losses of {economy}", (zone, total))


@mechanic.step("convoys.deduct")
def deduct(state: State) -> None:
    for economy in free_economies(state):
        rolled = state.turn_marked(f"convoy losses of {economy}", ())
        demands = [(total, exposed(state, economy, zone)) for zone, total in rolled]
        losses = Matching(
            demands, {land: state.board.spaces[land].value for _, lands in demands for land in lands}
        )
        for index, (zone, _) in enumerate(rolled):
            if loss := losses.served(index):
                text = f"{economy} loses {counted(loss, 'IPC')} to convoy raiders in {zone}."
                credit(state, economy, -loss, "convoy", text, LOSS, space=zone)
