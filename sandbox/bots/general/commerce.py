"""Convoys: raided with whatever the attacks leave idle, and shifted out of the enemy's reach."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sandbox.bots.general.detachments import Detachment
from sandbox.bots.general.survey import Survey
from sandbox.model.units import size
from sandbox.rules.movement.search import flights
from sandbox.rules.relations import enemies_in
from sandbox.rules.wording import moves_left
from sandbox.tactics.sketch import Sketch
from sandbox.variants.anniversary2.convoys.orders import RaidConvoy, ShiftConvoy

ENOUGH_DICE = 4
"""More would mostly be lost to the cap."""


def _is_safe(survey: Survey, raider: Detachment, zone: str) -> bool:
    """For an aircraft, whether it can get back to its base. For a submarine, whether it is no worse off."""
    state = survey.state
    if raider.profile.domain == "air":
        return zone in flights(state, raider.unit, raider.space, moves_left(state, raider.unit) // 2 - 1)
    near = zone == raider.space or zone in state.board.sea_neighbours[raider.space]
    if not near or "submarine" not in raider.profile.traits:
        return False
    boat = [(raider.unit, 1)]
    return survey.exposure(zone, boat) <= survey.exposure(raider.space, boat) + 1


def raid_convoys(
    survey: Survey, sketch: Sketch, idle: Sequence[Detachment], limits: Mapping[str, Any]
) -> None:
    for convoy in limits.get("convoys", ()):
        zone, dice = convoy["zone"], 0
        for each in () if enemies_in(survey.state, zone) else idle:
            rolls = each.profile.traits.get("convoy", 0)
            count = min(each.count, (ENOUGH_DICE - dice) // rolls) if rolls else 0
            if not (count and _is_safe(survey, each, zone)):
                continue
            if sketch.attempt(RaidConvoy((each.selection(count),), each.space, zone, (), convoy["home"])):
                each.count -= count
                dice += count * rolls


def shifts(survey: Survey, limits: Mapping[str, Any]) -> Iterator[ShiftConvoy]:
    def danger(zone: str) -> int:
        return max(0, size(survey.threats.against(zone)) - size(survey.defenders(survey.state, zone)))

    for convoy in limits.get("convoy_shifts", ()):
        if (safest := min((convoy["zone"], *convoy["options"]), key=danger)) != convoy["zone"]:
            yield ShiftConvoy(convoy["zone"], safest, convoy["home"])
