"""Setting up a whole position at once, from groups that say exactly what each ship carries."""

from collections import Counter

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.edits import SetPosition
from sandbox.model.errors import IllegalEdit
from sandbox.model.units import Stack, Unit, with_cargo
from sandbox.rules import edits
from sandbox.rules.accounts import log_arrival
from sandbox.rules.movement import airlift, decks, transports
from sandbox.rules.relations import at_war
from sandbox.rules.wording import counted, force_text, listed, rows

mechanic = Mechanic("arranging")


@RuleFunction
def badges_for(state: State, unit: Unit) -> tuple[str, ...]:
    """The badges that this unit could wear."""
    return ()


def check_unit(state: State, unit: Unit, space: str) -> None:
    """Its damage and badges, wherever it stands."""
    plural = state.profile(unit).plural
    if not 0 <= unit.damage <= (most := edits.most_damage(state, unit, space)):
        raise IllegalEdit(f"The damage of {plural} runs from 0 to {most}, not {unit.damage}.")
    if odd := [badge for badge in unit.badges if badge not in badges_for(state, unit)]:
        known = listed(badges_for(state, unit), "or") if badges_for(state, unit) else "none"
        raise IllegalEdit(f"{plural.capitalize()} have no badge {odd[0][:40]!r}. They can have {known}.")


def has_room(state: State, holder: Unit) -> bool:
    domain = state.rules.domain
    troops = [unit for unit in holder.cargo if domain[unit.kind] == "land"]
    places = [decks.places_needed(state, unit) for unit in holder.cargo if domain[unit.kind] == "air"]
    if len(troops) + len(places) < len(holder.cargo) or any(unit.cargo for unit in holder.cargo):
        return False
    if not all(places) or sum(places) > decks.deck_size(state, holder):
        return False
    if domain[holder.kind] == "air":
        return len(troops) <= airlift.seats(state, holder)
    return not troops or (
        transports.takes_passengers(state, holder) and transports.fits(state, holder, troops)
    )


def check_cargo(state: State, holder: Unit) -> None:
    name = state.profile(holder).name
    if holder.cargo and not has_room(state, holder):
        raise IllegalEdit(f"One {name} cannot carry {force_text(state, Counter(holder.cargo).items())}.")
    if enemies := [unit.power for unit in holder.cargo if at_war(state, unit.power, holder.power)]:
        raise IllegalEdit(f"A {name} of {holder.power} cannot carry units of its enemy {enemies[0]}.")


def set_down_loaded(state: State, space: str, unit: Unit, count: int) -> None:
    """Like `set_down`, for a unit that may come with cargo. An aircraft in mid-move needs no deck."""
    for each in (unit, *unit.cargo):
        check_unit(state, each, space)
    check_cargo(state, unit)
    moving = state.phase in edits.MOVING_PHASES and state.commands(unit)
    if moving and state.rules.domain[unit.kind] == "air" and space in state.board.seas:
        state.add(space, unit, count)
    else:
        edits.set_down(state, space, unit, count)


def _census(stack: Stack) -> Counter[Unit]:
    counts = Counter[Unit]()
    for unit, count in with_cargo(stack):
        counts[Unit(unit.power, unit.kind)] += count
    return counts


@mechanic.order(SetPosition)
def set_position(state: State, order: SetPosition) -> None:
    edits.check_between_battles(state)
    for owner in order.owners:
        edits.set_owner(state, owner)
    for treasury in order.treasuries:
        edits.set_treasury(state, treasury)
    changed = {space: stack for space, stack in order.units if stack != state.units(space)}
    state.log("edit", f"Edit: a table changes the units in {counted(len(changed), 'space')}.")
    for space, stack in changed.items():
        before, after = _census(state.units(space)), _census(stack)
        state.position.units[space] = stack
        for power in dict.fromkeys(unit.power for unit in (*before, *after)):
            if gone := [group for group in (before - after).items() if group[0].power == power]:
                text = f"{power} loses {force_text(state, gone)} in {space} to an edit."
                state.log("lost", text, power=power, space=space, units=rows(gone))
            if come := [group for group in (after - before).items() if group[0].power == power]:
                log_arrival(state, space, come, f"{force_text(state, come)} added to {space}.", "")
    edits.refresh(state)
