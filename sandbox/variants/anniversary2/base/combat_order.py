"""The order of the combat phase. The empty lists are places for the added systems to append steps to."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.combat import schedule
from sandbox.rules.combat.schedule import Fixture

mechanic = Mechanic("anniversary2.combat_order")

STAGES = {
    "atomic": ("atomic",),
    "raids": ("rocket", "raid", "commando", "gun"),
    "sea": ("sea",),
    "convoys": ("convoy",),
    "land": ("land", "coup"),
}
"""The kinds of battle, in the order fought. The steps "before.STAGE" run once, with or without a battle."""

_STAGE_OF = {kind: index for index, kinds in enumerate(STAGES.values()) for kind in kinds}
_OPENINGS = tuple(f"before.{stage}" for stage in STAGES)

mechanic.sequence(
    "combat",
    "combat.commit",
    "combat.passing_fire",
    "combat.begin",
    "combat.next",
    "combat.resistance",
    "combat.displaced",
    "stranded",
    "combat.sieges",
)
mechanic.sequence("opening.sea", "sea.disguise", "sea.flak", "sea.salvo", "overrun")
for _place in (
    *("combat.commit", "combat.passing_fire", "combat.resistance", "combat.displaced", "combat.sieges"),
    *("sea.disguise", "sea.flak", "sea.salvo"),
    *_OPENINGS,
):
    mechanic.sequence(_place)


def skip_openings(state: State) -> None:
    """For a second wave of land battles in one turn."""
    state.mark_turn("stages_opened", len(_OPENINGS))


def _stage(fixtures: list[Fixture]) -> int:
    return min((_STAGE_OF[fixture.kind] for fixture in fixtures), default=len(STAGES) - 1)


@mechanic.amend(schedule.ready)
def stage_by_stage(
    base: Callable[..., list[Fixture]], state: State, fixtures: list[Fixture]
) -> list[Fixture]:
    stage = _stage(fixtures)
    return base(state, [fixture for fixture in fixtures if _STAGE_OF[fixture.kind] == stage])


@mechanic.step("combat.next")
def open_stage_or_fight(state: State) -> None:
    opened = state.turn_marked("stages_opened", 0)
    if opened > _stage(schedule.outstanding(state)):
        schedule.next_battle(state)
    else:
        state.mark_turn("stages_opened", opened + 1)
        state.push(_OPENINGS[opened], "combat.next")
