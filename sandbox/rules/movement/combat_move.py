"""The combat move phase, and what must be true before it can end."""

from collections.abc import Iterator

from sandbox.engine.asking import await_orders, choose
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Frame
from sandbox.model.units import BOARDED, ESCAPED, Group, Unit
from sandbox.rules.movement import decks, landing
from sandbox.rules.movement.orders import NO_SUICIDE
from sandbox.rules.movement.routes import MUST_END_HOSTILE
from sandbox.rules.movement.transports import COMBAT_LOAD
from sandbox.rules.relations import enemies_in
from sandbox.rules.wording import force_text

mechanic = Mechanic("combat_move")
ENGAGE = mechanic.cite("move.engage")
NEEDS_TARGET = mechanic.cite("ruling.air_needs_target")

mechanic.sequence("combat_move", "move.ready", "combat_move.orders", "engage")


@RuleFunction
def make_ready(state: State, space: str) -> None:
    """Get the mover's units in a space ready to move. Doing it twice changes nothing."""
    if space in state.board.seas:
        decks.launch(state, space, state.commanded)


@mechanic.step("move.ready")
def ready_all(state: State) -> None:
    for space, stack in state.position.units.items():
        if stack:
            make_ready(state, space)


@mechanic.step("combat_move.orders")
def take_orders(state: State) -> None:
    await_orders(state, "Move units into the spaces you want to attack.")
    state.enforce(next(loose_ends(state), None))


def firepower(state: State, zone: str) -> list[Unit]:
    return [unit for unit, _ in state.own_units(zone) if state.profile(unit).attack]


@RuleFunction
def may_engage(state: State, zone: str) -> bool:
    return bool(enemies_in(state, zone) and firepower(state, zone))


@RuleFunction
def means_to_attack(state: State, zone: str) -> bool:
    """Whether an optional battle in this zone is fought by default."""
    return False


@mechanic.step("engage")
def find_optional_battles(state: State) -> None:
    zones = [
        zone for zone in state.board.zones if may_engage(state, zone) and not landing.will_fight(state, zone)
    ]
    state.push(*(Frame("engage.choose", (zone,)) for zone in zones))


@mechanic.step("engage.choose")
def attack_or_ignore(state: State, zone: str) -> None:
    trial = state.trial()
    trial.extend_turn_mark("engaged", zone)
    # A battle would tie down a carrier there, which aircraft may be counting on.
    options = ["ignore"] if next(loose_ends(trial), None) else ["ignore", "attack"]
    prompt = f"Attack or ignore {force_text(state, enemies_in(state, zone))} in {zone}?"
    usual = options[-1] if means_to_attack(state, zone) else "ignore"
    if (
        choose(state, state.power, "engage", prompt, options, key=ENGAGE, default=usual, space=zone)
        == "attack"
    ):
        state.extend_turn_mark("engaged", zone)


def assaults(state: State) -> dict[str, dict[str, list[Group]]]:
    """The troops named for landings, by target and then by sea zone."""
    found: dict[str, dict[str, list[Group]]] = {}
    units = state.position.units
    for zone in state.board.zones:
        for ship, count in units[zone]:
            for unit in ship.cargo:
                if unit.mission == "assault":
                    found.setdefault(unit.target, {}).setdefault(zone, []).append((unit, count))
    return found


def assault_zones(state: State) -> set[str]:
    return {zone for zones in assaults(state).values() for zone in zones}


@RuleFunction
def has_business(state: State, unit: Unit, space: str) -> bool:
    """Whether a ship or aircraft that made a combat move has a reason to be where it ended."""
    if unit.mission:
        return True
    if state.rules.domain[unit.kind] == "sea":
        return bool(enemies_in(state, space) or unit.flags & ESCAPED) or space in assault_zones(state)
    if any(
        state.rules.domain[u.kind] != "facility" and "equipment" not in state.profile(u).traits
        for u, _ in enemies_in(state, space)
    ):
        return True
    with_troops = any(state.rules.domain[u.kind] == "land" for u, _ in state.own_units(space))
    return with_troops or space in assaults(state)


@RuleFunction
def plan_was_wrecked(state: State, space: str) -> bool:
    """Whether another power's act may have left the mover's units there with nothing to do."""
    return False


@RuleFunction
def excused_aircraft(state: State) -> int:
    """How many aircraft have lost their landing place through another power's act."""
    return 0


@RuleFunction
def loose_ends(state: State) -> Iterator[Refusal]:
    """Whatever keeps the combat move from ending."""
    for space, own in state.own_forces().items():
        if not any(unit.came_from or unit.cargo for unit, _ in own) or plan_was_wrecked(state, space):
            continue
        if unlanded := [(u, n) for ship, n in own for u in ship.cargo if u.flags & BOARDED and not u.mission]:
            troops = force_text(state, unlanded)
            yield Refusal(
                COMBAT_LOAD, f"Still aboard in {space}: {troops}. Land them in an assault, or undo."
            )
        for domain, key in (("sea", MUST_END_HOSTILE), ("air", NEEDS_TARGET)):
            moved = [g for g in own if g[0].came_from and state.rules.domain[g[0].kind] == domain]
            if idle := [group for group in moved if not has_business(state, group[0], space)]:
                units = force_text(state, idle)
                yield Refusal(
                    key, f"{units} in {space}: there is no battle or landing to join. Move on, or undo."
                )
    if (plan := landing.plan(state)).lost > excused_aircraft(state):
        yield Refusal(
            NO_SUICIDE, f"{plan.doomed(state)} would have nowhere to land, even if every attack won."
        )
