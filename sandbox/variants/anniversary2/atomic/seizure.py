"""Bombs and build sites in a territory that is captured or raided."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.asking import choose
from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle, Frame
from sandbox.model.units import ACTED, DONE, Group, Unit
from sandbox.rules.accounts import destroy, log_route
from sandbox.rules.capture import capture, control_changed, convert
from sandbox.rules.combat.forces import current
from sandbox.rules.relations import enemies_in
from sandbox.rules.wording import counted
from sandbox.variants.anniversary2.atomic.blast import explode
from sandbox.variants.anniversary2.atomic.discovery import earn_marker
from sandbox.variants.anniversary2.atomic.orders import BOMB, SITE
from sandbox.variants.anniversary2.special_infantry import setting_out
from sandbox.variants.anniversary2.special_infantry.orders import BOMBS
from sandbox.variants.anniversary2.special_infantry.raiding import gets_through

mechanic = Mechanic("anniversary2.atomic_seizure")
SITE_CAPTURED = mechanic.cite("atomic.site_captured")
TRIGGER = mechanic.cite("atomic.seizure_trigger")
TAKEN = mechanic.cite("atomic.seizure_taken")
ESCAPE = mechanic.cite("atomic.seizure_escape")
DETONATES = mechanic.cite("atomic.seizure_detonates")

_OUTCOMES = {1: "take", 2: "take", 3: "take", 4: "escape", 5: "escape", 6: "explode"}


def _bombs(state: State, space: str, taker: str = "") -> list[Group]:
    return [group for group in enemies_in(state, space, taker) if group[0].kind == BOMB]


def _sites(state: State, space: str) -> list[Group]:
    return [group for group in state.units(space) if group[0].kind == SITE]


@mechanic.amend(capture)
def bombs_do_not_go_with_the_land(base: Callable[..., None], state: State, space: str) -> None:
    if sites := _sites(state, space):
        destroy(state, space, sites, f"with {space}", SITE_CAPTURED)
        earn_marker(state, SITE_CAPTURED)
    bombs = _bombs(state, space)
    for bomb, count in bombs:
        state.remove(space, bomb, count)
    base(state, space)
    for bomb, count in bombs:
        state.add(space, bomb, count)
    if bombs:
        state.push(Frame("seizure.roll", (space, state.power)))


@mechanic.amend(control_changed)
def no_site_is_handed_on(
    base: Callable[..., None], state: State, territory: str, previous: str, key: str
) -> None:
    """An ally that gets a territory back does not get the site in it."""
    if key:
        destroy(state, territory, _sites(state, territory), f"as {territory} changes hands", SITE_CAPTURED)
    base(state, territory, previous, key)


@mechanic.amend(setting_out.possible_aims)
def bombs_too(base: Callable[..., set[str]], state: State, target: str) -> set[str]:
    return base(state, target) | ({BOMBS} if _bombs(state, target) else set())


@mechanic.step(f"commando.hit.{BOMBS}")
def reach_the_bombs(state: State, damage: int) -> None:
    space = current(state).space
    if gets_through(state, space, damage):
        state.push(Frame("seizure.roll", (space, state.power)))


@mechanic.step("seizure.roll")
def roll_for_each_bomb(state: State, space: str, taker: str) -> None:
    owners = [bomb.power for bomb, count in _bombs(state, space, taker) for _ in range(count)]
    if not owners:
        return
    bombs, purpose = counted(len(owners), "atomic bomb"), "seizure" + " by raid" * bool(state.position.battle)
    faces = roll(state, len(owners), purpose, f"Roll for {bombs} in {space}.", power=taker, space=space)
    text = f"{taker} rolls {' '.join(map(str, faces))} for {bombs} in {space}."
    log_dice(state, text, TRIGGER, "seizure", bombs, faces, power=taker, space=space)
    fates = [(_OUTCOMES[face], owner) for face, owner in zip(faces, owners, strict=True)]
    for outcome, most in (("explode", 1), ("take", None), ("escape", None)):
        frames = [Frame(f"seizure.{fate}", (space, taker, owner)) for fate, owner in fates if fate == outcome]
        state.push(*frames[:most])


def _bomb_of(state: State, space: str, owner: str) -> Unit:
    return next(unit for unit, _ in state.units(space) if (unit.power, unit.kind) == (owner, BOMB))


@mechanic.step("seizure.escape")
def escape(state: State, space: str, taker: str, owner: str) -> None:
    bomb = _bomb_of(state, space, owner)
    refuges = [land for land in state.board.land_neighbours[space] if state.position.owner[land] == owner]
    if not refuges:
        destroy(state, space, [(bomb, 1)], f"in {space}, with nowhere to take it", ESCAPE)
        return
    prompt = f"The atomic bomb in {space} gets away. Where to?"
    refuge = choose(state, owner, "bomb_escape", prompt, refuges, key=ESCAPE, space=space)
    state.remove(space, bomb)
    state.add(refuge, bomb)
    text = f"{owner} gets an atomic bomb away from {space} to {refuge}."
    log_route(state, [(bomb, 1)], [space, refuge], text, ESCAPE, "retreat", owner)


@mechanic.step("seizure.take")
def take(state: State, space: str, taker: str, owner: str) -> None:
    """It is not flagged as captured, which would send it to an ally with a liberated territory."""
    seized = Unit(taker, BOMB, flags=ACTED | DONE)
    if state.position.battle:
        homes = dict.fromkeys(raider.target for raider, _ in setting_out.raiders(state, space))
        ashore_first = sorted(homes, key=lambda home: home in state.board.seas)
        prompt = f"The raiders have seized an atomic bomb in {space}. Where do they take it?"
        home = choose(state, taker, "bomb_home", prompt, ashore_first, key=TAKEN, space=space)
        seized = replace(seized, mission=setting_out.MISSION, target=home)
    convert(state, space, _bomb_of(state, space, owner), seized, 1, TAKEN)


@mechanic.step("seizure.explode")
def detonate(state: State, space: str, taker: str, owner: str) -> None:
    if not state.position.battle:
        state.position.battle = Battle(space, "atomic")
        state.push("seizure.over")
    state.log("atomic", f"An atomic bomb goes off in {space}.", DETONATES, space=space)
    explode(state, _bomb_of(state, space, owner), space, spares_the_mover=False)


@mechanic.step("seizure.over")
def clear_up(state: State) -> None:
    state.position.battle = None
