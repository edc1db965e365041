"""Where aircraft can strike and still get home."""

from collections.abc import Iterator, Sequence, Set

from msgspec.structs import replace

from sandbox.bots.general.detachments import Detachment
from sandbox.bots.general.survey import Survey
from sandbox.model.units import ACTED, Unit
from sandbox.rules.movement.routes import is_airfield
from sandbox.rules.movement.search import flights
from sandbox.rules.wording import moves_left
from sandbox.tactics.distances import within


class Airfields:
    def __init__(self, survey: Survey, warships: Sequence[Detachment]) -> None:
        self._survey, self._state = survey, survey.state
        owner = self._state.position.owner
        self._fields = {s for s in owner if owner[s] in survey.friends and is_airfield(self._state, s)}
        self._decks = {each.space for each in warships if "deck" in each.profile.traits}
        self._sheltered: dict[str, bool] = {}
        self._ranges: dict[tuple[Unit, int], int] = {}

    def _range_home(self, plane: Unit, flown: int) -> int:
        if (plane, flown) not in self._ranges:
            with self._state.acting(self._state.position.actor, "noncombat_move"):
                tired = replace(plane.flagged(ACTED), spent=plane.spent + flown)
                self._ranges[plane, flown] = moves_left(self._state, tired)
        return self._ranges[plane, flown]

    def _is_sheltered(self, field: str, plane: Unit) -> bool:
        if field not in self._sheltered:
            troops = [g for g in self._survey.defenders(self._state, field) if g[0] != plane]
            self._sheltered[field] = self._survey.exposure(field, [*troops, (plane, 2)]) < 1
        return self._sheltered[field]

    def sorties(self, planes: Detachment, targets: Set[str]) -> Iterator[tuple[str, bool]]:
        """The targets in range, each with whether a safe landing is in range of it."""
        state, plane = self._state, planes.unit
        for space, route in flights(state, plane, planes.space, moves_left(state, plane)).items():
            if space in targets:
                around = within(state.board, space, self._range_home(plane, len(route) - 1))
                if planes.space in self._decks and not self._decks.isdisjoint(around):
                    yield space, True
                elif fields := [field for field in around if field in self._fields]:
                    yield space, any(self._is_sheltered(field, plane) for field in reversed(fields))

    def can_return(self, planes: Detachment, target: str) -> bool:
        """To a safe landing."""
        return any(sheltered for _, sheltered in self.sorties(planes, {target}))
