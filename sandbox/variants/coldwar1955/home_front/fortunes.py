"""How a power's wars have gone, as its survey of morale sees it: peace, beaten enemies and long wars."""

from collections.abc import Callable, Iterator
from typing import Final

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.turns import turn_opened
from sandbox.variants.coldwar1955.core.diplomacy import (
    PEACE,
    align,
    declarations,
    go_to_war,
    is_major,
    make_peace,
)
from sandbox.variants.coldwar1955.core.names import EAST, NATO, PACT, WEST
from sandbox.variants.coldwar1955.home_front.facts import armed_powers, living_enemies
from sandbox.variants.coldwar1955.home_front.morale import OPENING, Change
from sandbox.variants.coldwar1955.home_front.news import is_war_of_choice

mechanic = Mechanic("coldwar1955.fortunes")
AT_PEACE = mechanic.cite("morale.peace")
ARMY_GONE = mechanic.cite("morale.enemy_army_gone")
LAND_GONE = mechanic.cite("morale.enemy_land_gone")
MINOR_ARMY_GONE = mechanic.cite("morale.pact_minor_army_gone")
MINOR_LAND_GONE = mechanic.cite("morale.pact_minor_land_gone")
LONG_WAR = mechanic.cite("morale.nato_long_war")

LONG_WAR_ROUNDS: Final = 3
_OPENING_ENEMIES: Final = "enemies as the turn opened"
_ARMED_OPENING_ENEMIES: Final = "armed enemies as the turn opened"
_ARMED_FOES: Final = "armed enemies of the Pact since its survey"
_DRIVEN_WEST: Final = "Pro-NATO through communist aggression"

mechanic.insert("turn", "fortunes.turn_end", before="turn.end")


def fortunes(state: State) -> Iterator[Change]:
    """Of the mover."""
    power, enemies = state.mover, living_enemies(state, state.mover)
    if not enemies and not state.marked(f"war since the turn of {power}"):
        yield Change(1, "at peace", AT_PEACE)
    for enemy in _disarmed(state, state.turn_marked(_ARMED_OPENING_ENEMIES, ())):
        yield Change(1, f"{enemy} lost its last unit", ARMY_GONE)
    overrun = [enemy for enemy in state.turn_marked(_OPENING_ENEMIES, ()) if _is_overrun(state, enemy)]
    for enemy in overrun:
        yield Change(1, f"{enemy} lost all its land", LAND_GONE)
    if power == PACT:
        for enemy in _disarmed(state, state.marked(_ARMED_FOES, ())):
            if _chose_the_west(state, enemy):
                yield Change(1, f"Pro-NATO {enemy} lost its last unit", MINOR_ARMY_GONE)
        for enemy in overrun:
            if _chose_the_west(state, enemy):
                yield Change(1, f"Pro-NATO {enemy} lost all its land", MINOR_LAND_GONE)
    for made in declarations(state) if power == NATO else ():
        is_long = state.position.round - made.round >= LONG_WAR_ROUNDS
        if made.power == NATO and is_long and made.target in enemies and is_war_of_choice(state, made.target):
            yield Change(-1, f"unprovoked war with {made.target} since round {made.round}", LONG_WAR)


def _disarmed(state: State, powers: tuple[str, ...]) -> list[str]:
    armed = armed_powers(state) if powers else set()
    return [power for power in powers if power not in armed]


def _is_overrun(state: State, power: str) -> bool:
    held = [space for space, owner in state.position.opening.items() if owner == power]
    return bool(held) and all(state.position.owner[space] != power for space in held)


def _chose_the_west(state: State, power: str) -> bool:
    is_western_minor = not is_major(state, power) and state.side(power) == WEST
    return is_western_minor and power not in state.marked(_DRIVEN_WEST, ())


def _armed_enemies(state: State, power: str) -> tuple[str, ...]:
    wars = state.position.wars[power]
    armed = armed_powers(state) & wars if wars else set()
    return tuple(enemy for enemy in state.rules.owners if enemy in armed)


def _note_armed_foes(state: State) -> None:
    known = state.marked(_ARMED_FOES, ())
    if new := [enemy for enemy in _armed_enemies(state, PACT) if enemy not in known]:
        state.mark(_ARMED_FOES, (*known, *new))


@mechanic.amend(turn_opened)
def take_stock(base: Callable[..., None], state: State) -> None:
    base(state)
    _note_armed_foes(state)
    if state.mover in OPENING:
        state.mark_turn(_OPENING_ENEMIES, tuple(living_enemies(state, state.mover)))
        state.mark_turn(_ARMED_OPENING_ENEMIES, _armed_enemies(state, state.mover))


@mechanic.step("fortunes.turn_end")
def start_afresh(state: State) -> None:
    if state.mover in OPENING:
        _note_whether_at_war(state, state.mover)
    if state.mover == PACT:
        state.mark(_ARMED_FOES, _armed_enemies(state, PACT))


def _note_whether_at_war(state: State, power: str) -> None:
    state.mark(f"war since the turn of {power}", bool(living_enemies(state, power)))


@mechanic.amend(go_to_war)
def peace_is_broken(
    base: Callable[..., None], state: State, power: str, target: str, *, provoked: bool, declared: bool = True
) -> None:
    base(state, power, target, provoked=provoked, declared=declared)
    for party in (power, target):
        if party in OPENING:
            state.mark(f"war since the turn of {party}")
    if PACT in (power, target) and state.position.round:
        _note_armed_foes(state)


@mechanic.amend(make_peace)
def war_is_over(base: Callable[..., None], state: State, one: str, other: str, key: str = PEACE) -> None:
    base(state, one, other, key)
    if PACT in (one, other) and (foes := state.marked(_ARMED_FOES, ())):
        survivors = armed_powers(state) & {one, other}
        state.mark(_ARMED_FOES, tuple(foe for foe in foes if foe not in survivors))
    for party in (one, other):
        # A war that is edited away never happened.
        if party in OPENING and not key:
            _note_whether_at_war(state, party)


@mechanic.amend(align)
def remember_who_is_to_blame(
    base: Callable[..., None], state: State, minor: str, side: str, key: str, by: str = ""
) -> None:
    turned = state.side(minor) != side
    attacked = state.side(minor) == "" and side == WEST and state.side(by) == EAST
    base(state, minor, side, key, by)
    if turned:
        others = [each for each in state.marked(_DRIVEN_WEST, ()) if each != minor]
        state.mark(_DRIVEN_WEST, (*others, minor) if attacked else tuple(others))
