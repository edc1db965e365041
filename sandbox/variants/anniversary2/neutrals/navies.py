"""The neutrals' ships. They are on the board only while they defend their coast."""

from collections import Counter
from collections.abc import Callable, Iterable

from sandbox.engine.asking import choose
from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import CAPTURED, DONE, Group, Stack, Unit, size, stacked
from sandbox.rules.accounts import log_arrival
from sandbox.rules.capture import control_changed
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.relations import enemies_in
from sandbox.rules.selection import first
from sandbox.rules.wording import counted, force_text, rows
from sandbox.variants.anniversary2.neutrals.standing import is_divided, is_neutral, is_sovereign, roster

mechanic = Mechanic("anniversary2.neutrals.navies")
ONE_COAST = mechanic.cite("neutral.navy_one_coast")
SEVERAL_COASTS = mechanic.cite("neutral.navy_several_coasts")
CAPTURE = mechanic.cite("neutral.navy_capture")
IN_PORT = mechanic.cite("ruling.neutral_navy")

ABSENT_UP_TO = 3
CAPTURED_UP_TO = 3

mechanic.append("combat.passing_fire", "navies.alarm")
mechanic.append("before.land", "navies.return")
mechanic.insert("combat", "navies.fall", after="combat.next")


def navy(state: State, territory: str) -> Stack:
    """The ships in a territory's ports."""
    printed = [(s.owner, s.unit, s.count) for s in roster(state.rules).navies.get(territory, ())]
    ships = state.marked(f"navy of {territory}", printed)
    return stacked((Unit(owner, kind), count) for owner, kind, count in ships)


def set_navy(state: State, territory: str, ships: Iterable[Group]) -> None:
    state.mark(f"navy of {territory}", tuple((u.power, u.kind, count) for u, count in stacked(ships)))


@mechanic.step("navies.alarm")
def sound_the_alarm(state: State) -> None:
    state.push(
        *(
            Frame("navies.sortie", (territory, zone))
            for territory, zones in assaults(state).items()
            if is_sovereign(state, territory) and not is_divided(state, territory)
            for zone in zones
        )
    )


@mechanic.step("navies.sortie")
def put_to_sea(state: State, territory: str, zone: str) -> None:
    if not (ships := navy(state, territory)):
        return
    key = SEVERAL_COASTS if len(state.board.sea_neighbours[territory]) > 1 else ONE_COAST
    if key == SEVERAL_COASTS:
        prompt = f"Roll for the navy of {territory}: on 4 or more it is in {zone}."
        [face] = roll(state, 1, f"navy of {territory}", prompt, space=zone)
        where = "is elsewhere" if face <= ABSENT_UP_TO else f"is in {zone}"
        text = f"{state.power} rolls {face}: the navy of {territory} {where}."
        log_dice(state, text, key, "neutral navy", f"the navy of {territory}", [face], space=zone)
        if face <= ABSENT_UP_TO:
            return
    for ship, count in ships:
        state.add(zone, ship, count)
    log_arrival(state, zone, ships, f"{territory} defends {zone} with {force_text(state, ships)}.", key)
    set_navy(state, territory, ())
    state.extend_turn_mark("sorties", (territory, zone, tuple((u.power, u.kind, n) for u, n in ships)))


@mechanic.step("navies.return")
def return_to_port(state: State) -> None:
    for territory, zone, sailed in state.turn_marked("sorties", ()):
        afloat: list[Group] = []
        for owner, kind, count in sailed:
            afloat += first((g for g in state.units(zone) if (g[0].power, g[0].kind) == (owner, kind)), count)
        for ship, count in afloat:
            state.remove(zone, ship, count)
        set_navy(state, territory, afloat)
        if afloat:
            text = f"{territory} calls {force_text(state, afloat)} back to port."
            owner = afloat[0][0].power
            state.log("converted", text, IN_PORT, power=owner, space=zone, was=rows(afloat), units=[])


@mechanic.amend(control_changed)
def note_the_fall(base: Callable[..., None], state: State, territory: str, previous: str, key: str) -> None:
    base(state, territory, previous, key)
    if is_neutral(state, previous) and (ships := navy(state, territory)):
        owner = state.position.owner[territory]
        if is_neutral(state, owner):
            set_navy(state, territory, ((Unit(owner, ship.kind), count) for ship, count in ships))
        elif key:
            state.extend_turn_mark("fallen ports", territory)
        else:
            set_navy(state, territory, ())


@mechanic.step("navies.fall")
def find_fallen_ports(state: State) -> None:
    state.push(*(Frame("navies.seize", (territory,)) for territory in state.turn_marked("fallen ports", ())))


@mechanic.step("navies.seize")
def seize_or_scuttle(state: State, territory: str) -> None:
    if not (ships := [ship for ship, count in navy(state, territory) for _ in range(count)]):
        return
    prompt = f"Roll {counted(len(ships), 'die', 'dice')} for the ships of {territory}: 1 to 3 captures one."
    faces = roll(state, len(ships), "navy capture", prompt, space=territory)
    taken = Counter(ship for ship, face in zip(ships, faces, strict=True) if face <= CAPTURED_UP_TO)
    outcome = f"{taken.total()} captured, {len(ships) - taken.total()} scuttled"
    text = f"{state.power} rolls {' '.join(map(str, faces))} for the ships of {territory}: {outcome}."
    log_dice(state, text, CAPTURE, "navy capture", f"the navy of {territory}", faces, space=territory)
    set_navy(state, territory, taken.items())
    hand_over_navy(state, territory)


def hand_over_navy(state: State, territory: str) -> None:
    """The ships in port join whoever now holds the territory."""
    if navy(state, territory):
        state.push(Frame("navies.join", (territory,)))


@mechanic.step("navies.join")
def join(state: State, territory: str) -> None:
    power = state.position.owner[territory]
    ships = [(Unit(power, ship.kind, flags=CAPTURED | DONE), count) for ship, count in navy(state, territory)]
    if not ships:
        return
    zones = sorted(state.board.sea_neighbours[territory], key=lambda z: size(enemies_in(state, z, power)))
    prompt = f"Which sea zone takes {force_text(state, ships)} from {territory}?"
    zone = choose(state, power, "navy", prompt, zones, key=IN_PORT, space=territory)
    for ship, count in ships:
        state.add(zone, ship, count)
    set_navy(state, territory, ())
    text = f"{power} gains {force_text(state, ships)} from {territory} in {zone}."
    log_arrival(state, zone, ships, text, IN_PORT)
