"""Flying and carrying troops."""

from collections.abc import Sequence

from sandbox.formats.notation import ArmyLike
from sandbox.game.editor import Editor
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.model.orders import Airlift


class AirliftOrders(Queries):
    def airlift(
        self, units: ArmyLike, source: str, target: str, via: str | Sequence[str] | None = None
    ) -> Log:
        """Load land units onto aircraft and fly: to drop them in an attack, or to ferry them in noncombat."""
        names = self._names
        find = names.spaces.find
        return self._give(Airlift(names.army(units), find(source), find(target), names.route(via)))


class AirliftEdits(Editor):
    pass
