"""What a bomb does when it explodes. The steps run inside a battle in that space."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import ACTED, DONE, Group, Unit, census, size
from sandbox.rules.accounts import destroy
from sandbox.rules.capture import goes_with_the_land
from sandbox.rules.combat.casualties import Assignment, Hits
from sandbox.rules.combat.fire import roll_volley
from sandbox.rules.combat.fire_plan import Shot, Volley, arranged, kinds_in
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current
from sandbox.rules.damage import add_damage
from sandbox.rules.edits import most_damage
from sandbox.rules.factories import facility_in
from sandbox.rules.relations import allied, value_of
from sandbox.rules.wording import counted
from sandbox.variants.anniversary2.atomic.clouds import has_cloud, set_cloud
from sandbox.variants.anniversary2.atomic.orders import BOMB
from sandbox.variants.anniversary2.names import is_island

mechanic = Mechanic("anniversary2.blast")
EXPENDED = mechanic.cite("atomic.expended")
INSTALLATIONS = mechanic.cite("atomic.land_installations")
UNITS = mechanic.cite("atomic.land_units")
HALVED = mechanic.cite("atomic.value_halved")
REPEAT = mechanic.cite("atomic.repeat")
SHIPS = mechanic.cite("atomic.sea_ships")
ISLANDS = mechanic.cite("atomic.sea_islands")


def explode(state: State, bomb: Unit, held_in: str, *, spares_the_mover: bool = True) -> None:
    """Use up a bomb that stands loose in `held_in`, and have it go off in the battle's space next."""
    space = current(state).space
    destroy(state, held_in, [(bomb, 1)], f"as it explodes in {space}", EXPENDED)
    sides = (DEFENDER,) if spares_the_mover else (DEFENDER, ATTACKER)
    if space in state.board.seas:
        state.push("blast.sea")
    else:
        state.push("blast.land", *(Frame("blast.roll", (side,)) for side in sides))


def _is_in_flight(state: State, unit: Unit) -> bool:
    flies = state.commands(unit) and state.rules.domain[unit.kind] == "air"
    return flies and unit.flags & (ACTED | DONE) == ACTED


def _raze(state: State, territory: str, doomed: Callable[[Unit], bool], key: str) -> None:
    """A capital keeps its complex, with all the damage that it can take."""
    kept = facility_in(state, territory, "factory") if territory in state.rules.capitals else None
    lost = [group for group in state.units(territory) if group[0] != kept and doomed(group[0])]
    destroy(state, territory, lost, f"to the blast in {current(state).space}", key)
    if kept:
        most = most_damage(state, kept, territory)
        state.swap(territory, kept, capped := replace(kept, damage=min(kept.damage, most)))
        add_damage(state, territory, capped, most)


def _log_blast(state: State, text: str, key: str) -> None:
    state.mark_turn("blasts", state.turn_marked("blasts", 0) + 1)
    state.log("blast", text, key, space=current(state).space)


@mechanic.step("blast.land")
def on_land(state: State) -> None:
    space = current(state).space
    if has_cloud(state, space):
        _log_blast(state, f"{space} is struck again, and its value falls no further.", REPEAT)
    else:
        set_cloud(state, space)
        worth = counted(value_of(state, space), "IPC")
        _log_blast(state, f"A mushroom cloud stands over {space}, which is now worth {worth}.", HALVED)
    _raze(state, space, lambda unit: goes_with_the_land(state, unit), INSTALLATIONS)


@mechanic.step("blast.sea")
def at_sea(state: State) -> None:
    zone = current(state).space
    set_cloud(state, zone)
    _log_blast(state, f"A mushroom cloud stands over {zone}.", SHIPS)
    afloat = [group for group in state.units(zone) if not _is_in_flight(state, group[0])]
    destroy(state, zone, afloat, f"to the blast in {zone}", SHIPS)
    for island in state.board.land_neighbours[zone]:
        sheltered = island in state.rules.capitals and state.option("capitals_survive_sea_blasts")
        if is_island(state, island) and not sheltered:
            _raze(state, island, lambda unit: not _is_in_flight(state, unit), ISLANDS)


def _exposed(state: State, side: str) -> list[Group]:
    """The mover's side is the attacker. Its aircraft over the territory are out of harm's way."""
    return [
        (unit, count)
        for unit, count in state.units(current(state).space)
        if allied(state, state.power, unit.power) == (side == ATTACKER)
        and not (goes_with_the_land(state, unit) or _is_in_flight(state, unit))
    ]


@mechanic.step("blast.roll")
def roll_against(state: State, side: str) -> None:
    if not (exposed := _exposed(state, side)):
        return
    value = state.rules.settings.thresholds["blast_hit"]
    if tied := state.option("atomic_dice_per_unit"):
        shots = arranged(state, (Shot(k, n, value, frozenset({k})) for k, n in census(exposed).items()))
    else:
        shots = (Shot(BOMB, size(exposed), value, kinds_in(state, "land", "air")),)
    name = f"blast {state.turn_marked('blasts')} at the {side}"
    verb = "rolls the blast" + " against its own side" * (side == ATTACKER)
    salvo = Volley(name, ATTACKER, shots, UNITS, verb=verb, counts_dice=not tied)
    hits = roll_volley(state, salvo, state.power)
    if by_victims := tuple((tuple(sorted(victims)), count) for victims, count in hits.items() if count):
        state.push(Frame("blast.casualties", (side, by_victims)))


@mechanic.step("blast.casualties")
def take_the_hits(state: State, side: str, hits: Hits) -> None:
    space, exposed = current(state).space, _exposed(state, side)
    owners = dict.fromkeys(unit.power for unit, _ in exposed)
    power = max(owners, key=lambda owner: size(group for group in exposed if group[0].power == owner))
    ways = Assignment(state, side, power, hits, exposed)
    picked = ways.default
    if ways.leaves_a_choice() and not state.option("atomic_dice_per_unit"):
        picked = ways.ask(
            power, f"Take {counted(sum(picked.values()), 'hit')} from the blast in {space}.", UNITS
        )
    destroy(state, space, ways.taken(picked) or [], f"to the blast in {space}", UNITS)
