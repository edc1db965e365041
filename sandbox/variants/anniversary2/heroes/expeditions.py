"""Heroes in impassable regions: they may go in, and a die decides whether they come out."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.asking import choose
from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Frame
from sandbox.model.units import Unit
from sandbox.rules.accounts import destroy
from sandbox.rules.combat.schedule import Fixture, declared
from sandbox.rules.edits import may_stand
from sandbox.rules.movement.routes import Route, attacking, entry_ban, halt, start_ban
from sandbox.rules.movement.travel import arrived
from sandbox.rules.relations import is_friendly
from sandbox.rules.wording import notes_on
from sandbox.variants.anniversary2.heroes.raising import is_hero

mechanic = Mechanic("anniversary2.expeditions")
ENTER = mechanic.cite("hero.enter_region")
ROLL = mechanic.cite("hero.region_roll")

_FINDS_THE_WAY, _SURVIVES = 2, 4
"""The highest die for each."""

mechanic.insert("combat_move", "expeditions", before="move.ready")


@mechanic.amend(may_stand)
def heroes_may(base: Callable[..., bool], state: State, unit: Unit, space: str) -> bool:
    return is_hero(state, unit) or base(state, unit, space)


@mechanic.amend(entry_ban)
def in_by_noncombat_out_by_the_die(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    """A hero's `target` is the territory that it has found the way to."""
    regions = state.board.impassable
    if here in regions and is_hero(state, unit) and there != unit.target:
        return Refusal(ROLL, f"it has found the way out to {unit.target} only.")
    if there in regions and is_hero(state, unit):
        return (
            Refusal(ENTER, f"it can enter {there} only in the noncombat move.") if attacking(state) else None
        )
    return base(state, unit, here, there)


@mechanic.amend(halt)
def no_passing_through(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if space in state.board.impassable and is_hero(state, unit):
        return Refusal(ROLL, f"it must stop in {space}.")
    return base(state, unit, space)


@mechanic.amend(start_ban)
def lost_until_the_die_says(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if space in state.board.impassable and is_hero(state, unit) and not unit.target:
        return Refusal(ROLL, f"it has not found its way out of {space} this turn.")
    return base(state, unit, space)


@mechanic.amend(arrived)
def out_again(base: Callable[..., Unit], state: State, unit: Unit, route: Route) -> Unit:
    moved = base(state, unit, route)
    return replace(moved, target="") if route[0] in state.board.impassable and is_hero(state, unit) else moved


@mechanic.amend(notes_on)
def name_the_way_out(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    notes = base(state, unit)
    return (
        (*notes, f"bound for {unit.target}")
        if unit.target and not unit.mission and is_hero(state, unit)
        else notes
    )


@mechanic.amend(declared)
def no_battles_there(base: Callable[..., list[Fixture]], state: State) -> list[Fixture]:
    return [fixture for fixture in base(state) if fixture.space not in state.board.impassable]


def _lost(state: State, region: str) -> list[Unit]:
    heroes = (group for group in state.own_units(region) if is_hero(state, group[0]))
    return [unit for unit, count in heroes if not unit.target for _ in range(count)]


@mechanic.step("expeditions")
def find_expeditions(state: State) -> None:
    regions = state.board.in_order(state.board.impassable)
    state.push(*(Frame("expeditions.roll", (r, n)) for r in regions for n in range(len(_lost(state, r)))))


@mechanic.step("expeditions.roll")
def seek_the_way_out(state: State, region: str, number: int) -> None:
    hero = _lost(state, region)[0]
    ways = [
        land
        for land in state.board.land_neighbours[region]
        if not entry_ban(state, replace(hero, target=land), region, land)
    ]
    ways.sort(key=lambda land: not is_friendly(state, land))
    prompt = f"Where does the hero in {region} make for? It finds the way on 1-2, and perishes on 5-6."
    goal = choose(state, state.power, "expedition", prompt, ways, key=ROLL, space=region) if ways else ""
    [face] = roll(state, 1, f"expedition {number}", f"Roll 1 die for the hero in {region}.", space=region)
    free = bool(goal) and face <= _FINDS_THE_WAY
    fate = f"may leave for {goal}" if free else "stays" if face <= _SURVIVES else "perishes"
    text = f"{state.power} rolls {face}: its hero in {region} {fate}."
    log_dice(state, text, ROLL, "expedition", "hero", [face], space=region)
    if free:
        state.swap(region, hero, replace(hero, target=goal))
    elif face > _SURVIVES:
        destroy(state, region, [(hero, 1)], f"in {region}", ROLL)
