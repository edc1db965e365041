"""Japan's kamikaze strikes on ships that attack near its islands."""

from collections.abc import Callable

from sandbox.engine.asking import pick
from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import Unit
from sandbox.rules.accounts import damage, destroy
from sandbox.rules.combat.amphibious import bombardment_limit
from sandbox.rules.movement.combat_move import assault_zones
from sandbox.rules.movement.fleets import is_surface_warship
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.relations import at_war
from sandbox.rules.wording import counted, labels, notes_on
from sandbox.variants.global1940.names import JAPAN

mechanic = Mechanic("global1940.kamikaze")
TARGETS = mechanic.cite("base.kamikaze_targets")
ROLL = mechanic.cite("base.kamikaze_roll")

HITS_ON = 2

mechanic.insert("combat", "kamikaze", "kamikaze.strike_all", before="combat.begin")


def strikes_left(state: State) -> int:
    return int(state.rules.settings.thresholds["kamikaze_strikes"] - state.marked("kamikaze spent", 0))


def _ships(state: State, zone: str) -> dict[str, Unit]:
    """Each target by name, since strikes are aimed at one ship and not at a kind."""
    groups = [group for group in state.own_units(zone) if is_surface_warship(state, group[0])]
    named = labels(state, (unit for unit, _ in groups))
    ships = [(named[unit], unit) for unit, count in groups for _ in range(count)]
    names = [name for name, _ in ships]
    return {
        name if names.count(name) == 1 else f"{name} #{names[: index + 1].count(name)}": unit
        for index, (name, unit) in enumerate(ships)
    }


@mechanic.step("kamikaze")
def find_zones(state: State) -> None:
    if at_war(state, state.power, JAPAN):
        landings = assault_zones(state)
        zones = [
            zone for zone in state.board.tagged("kamikaze") if zone in landings or will_fight(state, zone)
        ]
        state.push(*(Frame("kamikaze.aim", (zone,)) for zone in zones))


@mechanic.step("kamikaze.aim")
def aim(state: State, zone: str) -> None:
    left = strikes_left(state)
    options = [
        {
            "label": name,
            "max": left,
            "unit": unit.kind,
            "power": unit.power,
            "notes": list(notes_on(state, unit)),
        }
        for name, unit in _ships(state, zone).items()
    ]
    prompt = f"Aim kamikaze strikes at ships in {zone}? {counted(left, 'strike')} left for the game."
    if aimed := pick(
        state, JAPAN, "kamikaze", prompt, options, key=TARGETS, least=0, most=left, default={}, space=zone
    ):
        state.mark("kamikaze spent", state.marked("kamikaze spent", 0) + sum(aimed.values()))
        state.extend_turn_mark("kamikaze", (zone, tuple(aimed.items())))


@mechanic.step("kamikaze.strike_all")
def strike_all(state: State) -> None:
    state.push(*(Frame("kamikaze.strike", aimed) for aimed in state.turn_marked("kamikaze", ())))


@mechanic.step("kamikaze.strike")
def strike(state: State, zone: str, aimed: tuple[tuple[str, int], ...]) -> None:
    ships, count = _ships(state, zone), sum(strikes for _, strikes in aimed)
    order = "; ".join(f"{strikes} at the {name}" for name, strikes in aimed)
    faces = roll(
        state, count, "kamikaze", f"Roll for the kamikaze, in this order: {order}.", power=JAPAN, space=zone
    )
    for name, strikes in aimed:
        own, faces, ship = faces[:strikes], faces[strikes:], ships[name]
        hits = sum(face <= HITS_ON for face in own)
        text = f"Kamikaze strike the {name} in {zone} for {counted(hits, 'hit')} ({' '.join(map(str, own))})."
        log_dice(state, text, ROLL, "kamikaze", name, own, power=JAPAN, space=zone)
        if ship.damage + hits >= state.profile(ship).hits:
            destroy(state, zone, [(ship, 1)], f"to kamikaze in {zone}", ROLL)
        elif hits:
            damage(state, zone, [(ship, 1)], hits, f"Damaged in {zone}: the {name}.", ROLL)


@mechanic.amend(bombardment_limit)
def none_after_a_strike(base: Callable[..., int], state: State, zone: str, landed: int) -> int:
    return 0 if zone in dict(state.turn_marked("kamikaze", ())) else base(state, zone, landed)
