"""The books of a noncombat move: which units have a task, and where they will end up."""

from collections.abc import Iterable

from sandbox.bots.general.detachments import Detachment, detachments, march
from sandbox.bots.general.survey import Survey
from sandbox.bots.general.tact import TactfulSketch
from sandbox.model.units import Group


class Staff:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.state = survey, survey.state
        self.sketch = TactfulSketch(survey.state)
        self._by_space: dict[str, list[Detachment]] = {}
        self._by_domain: dict[str, list[Detachment]] = {}
        for each in detachments(survey.state):
            self._by_space.setdefault(each.space, []).append(each)
            self._by_domain.setdefault(each.profile.domain, []).append(each)

    def free(self, domain: str) -> list[Detachment]:
        return [each for each in self._by_domain.get(domain, ()) if each.count]

    def free_in(self, space: str) -> list[Detachment]:
        return [each for each in self._by_space.get(space, ()) if each.count]

    def settled(self, space: str) -> list[Group]:
        """This side's units that are sure to end the turn there."""
        groups = self.survey.defenders(self.sketch.state, space)
        if space not in self._by_space:
            return groups
        counts = {each.unit: each.count for each in self._by_space[space]}
        return [(unit, left) for unit, count in groups if (left := count - counts.get(unit, 0)) > 0]

    def send(self, parts: Iterable[tuple[Detachment, int]], space: str) -> None:
        """Give units their place for this turn, which may be where they are."""
        for each, count in march(self.sketch, [part for part in parts if part[1]], space):
            each.count -= count
