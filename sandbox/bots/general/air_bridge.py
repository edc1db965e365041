"""Unarmed aircraft fly infantry from the rear to the front, and go back for more."""

from collections.abc import Iterator, Sequence

from sandbox.bots.general.detachments import Detachment
from sandbox.bots.general.spares import spare
from sandbox.bots.general.survey import Survey
from sandbox.model.orders import Airlift
from sandbox.rules.movement.routes import attacking, is_airfield
from sandbox.tactics.distances import within
from sandbox.tactics.sketch import Sketch

WORTH_A_FLIGHT = 2.5
"""How many steps of marching a flight must save."""


def _is_unarmed(planes: Detachment) -> bool:
    return "seats" in planes.profile.traits and not planes.profile.attack


def _is_passenger(troops: Detachment) -> bool:
    traits = troops.profile.traits
    return bool(troops.count) and "light" in traits and not {"general", "no_capture"} & traits.keys()


def _safe_fields(survey: Survey, planes: Detachment) -> Iterator[str]:
    """Those in range, the nearest to the front first."""
    state = survey.state
    friendly = (s for s in planes.surroundings if state.position.owner.get(s) in survey.friends)
    for field in sorted(friendly, key=survey.to_front):
        there = [*survey.defenders(state, field), (planes.unit, 1)]
        if is_airfield(state, field) and survey.attack_on(field, there).capture < 0.2:
            yield field


def _deliver(survey: Survey, sketch: Sketch, planes: Detachment, troops: Detachment) -> None:
    number = spare(survey, sketch.state, troops, planes.count)
    for field in _safe_fields(survey, planes) if number else ():
        if survey.to_front(field) > survey.to_front(troops.space) - WORTH_A_FLIGHT:
            return
        if sketch.attempt(Airlift((troops.selection(number),), troops.space, field)):
            troops.count -= number
            planes.count -= number
            return


def _has_a_run(survey: Survey, planes: Detachment, field: str) -> bool:
    """Whether a flight from there would save infantry a march."""
    owner, goal = survey.state.position.owner, survey.to_front(field) - WORTH_A_FLIGHT
    ends = within(survey.board, field, planes.profile.move)
    return any(owner.get(end) in survey.friends and survey.to_front(end) <= goal for end in ends)


def _fetch(survey: Survey, sketch: Sketch, planes: Detachment, idle: Sequence[Detachment]) -> None:
    """To the infantry that has farthest to go; factories always have some. With none, it stays put."""
    waiting = {each.space for each in idle if _is_passenger(each) and survey.is_overseas(each.space)}
    fields = list(_safe_fields(survey, planes))
    fields.sort(key=lambda field: (-survey.to_front(field), -survey.factories.get(field, 0)))
    for field in fields:
        wanted = (field in waiting or survey.factories.get(field)) and _has_a_run(survey, planes, field)
        if not (wanted and planes.reaches(field)):
            continue
        if field == planes.space or sketch.add(planes.move(planes.count, field)):
            planes.count = 0
            return
    if planes.space in fields:
        planes.count = 0


def fly_infantry(survey: Survey, sketch: Sketch, idle: Sequence[Detachment]) -> None:
    """A freighter carries in the combat move, and any other aircraft in the noncombat move."""
    combat = attacking(survey.state)
    for planes in filter(_is_unarmed, idle):
        if combat == ("freighter" in planes.profile.traits):
            for troops in (each for each in idle if each.space == planes.space and _is_passenger(each)):
                _deliver(survey, sketch, planes, troops)
        if planes.count and not combat:
            _fetch(survey, sketch, planes, idle)
