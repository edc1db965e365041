"""What the map shows of a space besides its owner and its units."""

from sandbox.draw.scene import MARKS, Mark
from sandbox.engine.state import State
from sandbox.model.units import with_cargo
from sandbox.rules.relations import city_in
from sandbox.rules.wording import counted, some
from sandbox.variants.anniversary2.anti_ship_guns.crossings import crossing_notes
from sandbox.variants.anniversary2.atomic.clouds import has_cloud
from sandbox.variants.anniversary2.heroes.raising import drives
from sandbox.variants.anniversary2.neutrals.notes import neutral_notes
from sandbox.variants.anniversary2.sieges import siege_notes
from sandbox.variants.classic_house.notes import notes_on
from sandbox.variants.coldwar1955.core.land import is_jungle, jungle_damage
from sandbox.variants.coldwar1955.strikes.fallout import markers

Landmarks = tuple[tuple[Mark, ...], tuple[str, ...]]
"""The signs on a space, and the lines that explain them on its hover card."""


def _badge_notes(state: State, name: str) -> list[str]:
    badged = (group for group in with_cargo(state.units(name)) if group[0].badges)
    return [f"{unit.power}, {some(state, unit, n)}: {', '.join(unit.badges)}" for unit, n in badged]


def landmarks(state: State, name: str) -> Landmarks:
    space, notes = state.board.spaces[name], []
    marks = [mark for mark in MARKS if mark in space.tags and (mark != "jungle" or is_jungle(state, name))]
    if "jungle" in marks and (sprayed := jungle_damage(state, name)):
        notes.append(f"Herbicide damage: {sprayed}")
    if space.victory_city and not city_in(state, name):
        marks.append("ruins")
        notes.append(f"{space.victory_city} has been destroyed")
    if clouds := [marker for marker in markers(state) if marker.space == name]:
        marks.append("fallout")
        notes += [f"Fallout ({each.weapon}): {counted(each.turns_left, 'turn')} left" for each in clouds]
    if has_cloud(state, name):
        marks.append("cloud")
        notes += [f"Worth {space.value} before the blast"] * bool(space.value)
    if besieged := siege_notes(state, name):
        marks.append("siege")
        notes += besieged
    if name in drives(state):
        marks.append("recruiting")
    notes += _badge_notes(state, name)
    notes += neutral_notes(state, name)
    notes += crossing_notes(state, name)
    return tuple(marks), (*notes, *notes_on(state, name))
